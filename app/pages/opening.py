"""What the pages about a finished match share: opening it from its address, and getting its review."""

from typing import Annotated

from fastapi import Depends

from app.services import recordings
from app.services.recordings import Recording
from app.web import lanes
from app.web.visits import Visiting
from engine.review import Review


def _open(visit: Visiting, ref: str) -> Recording:
    return recordings.open_recording(visit, ref)


Opened = Annotated[Recording, Depends(_open)]


async def review_of(visit: Visiting, recording: Opened) -> Review:
    if recording.stored:
        return await lanes.review_of(visit, recording.ref)
    return await lanes.REPLAY_LANE.run(recordings.review_brought, visit, recording.log)


Reviewed = Annotated[Review, Depends(review_of)]
