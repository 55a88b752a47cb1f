"""Both people's reviews of one match, on one page."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response

from app.display.matches.narration import Beat
from app.display.rendering import redirect, render
from app.pages.history.finished_match import Opened, Reviewed, paced
from app.services.history.recordings import SIDE
from app.web import queues
from app.web.visits import Visiting
from engine.coach.review import Decision, Review
from engine.replay import replay, steps

router = APIRouter()

COSTLIEST = 3


class Side(NamedTuple):
    name: str | None
    path: str
    score: int
    review: Review
    mistakes: list[tuple[Decision, Beat]]
    """Costliest first."""

    @property
    def loss(self) -> float:
        return sum(decision.loss for decision in self.review.decisions)

    @property
    def luck(self) -> int:
        """Rounded as in the whole review."""
        return self.review.in_whole_points[1]


async def _other_review(visit: Visiting, recording: Opened) -> Review | None:
    return await queues.review_of(visit, recording.log.id or "", recording.seat.other) if recording.friend else None


@router.get("/matches/{ref}/both")
@paced
def show_both(
    request: Request, recording: Opened, own: Reviewed, theirs: Annotated[Review | None, Depends(_other_review)]
) -> Response:
    if theirs is None:
        return redirect(request, f"/matches/{recording.ref}/review")
    log, seat = recording.log, recording.seat
    tables = {(step.after.hand_number, step.number): step.before.hand.table for step in steps(log)}
    scores, sides = replay(log).scores, []
    for place, name, review in ((seat, recording.player, own), (seat.other, recording.friend, theirs)):
        worst = sorted((found for found in review.decisions if found.mistake), key=lambda found: -found.loss)
        mistakes = [(found, Beat.of(tables[found.hand, found.move], found.played)) for found in worst]
        sides.append(Side(name, f"/matches/{log.id}{SIDE}{place.value}", scores[place], review, mistakes))
    return render("reviews/side_by_side.html", recording=recording, sides=sides, costliest=COSTLIEST)
