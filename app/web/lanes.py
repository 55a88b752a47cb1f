"""Queues for slow work. Requests wait here without a thread, so other players' moves always find one free."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread

from app.services import reviews
from app.site import Visit
from engine.review import Review

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    """Runs one job at a time in each process."""

    def __init__(self) -> None:
        self._limiter = CapacityLimiter(1)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await to_thread.run_sync(partial(job, *args, **kwargs), limiter=self._limiter)


KEY_LANE = Lane()
"""Hashing a key takes 16 MB."""
REPLAY_LANE = Lane()
"""Log checks and reviews each keep a core busy."""


async def review_of(visit: Visit, match_id: str) -> Review:
    kept = await to_thread.run_sync(reviews.kept, visit.site, match_id)
    return kept or await REPLAY_LANE.run(reviews.work_out, visit, match_id)
