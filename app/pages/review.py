"""The review of a finished match."""

from typing import NamedTuple

from fastapi import APIRouter, Response

from app.pages.cast import cast_of
from app.pages.charts import score_chart
from app.pages.narration import Beat
from app.pages.opening import Opened, Reviewed, paced
from app.pages.rendering import render
from app.pages.try_again import Puzzle, show_answer, show_puzzle, try_a_move
from engine.replay import replay, steps
from engine.review import MISTAKE_POINTS, Decision

__all__ = [
    "COSTLIEST",
    "NOTICEABLE_POINTS",
    "Entry",
    "Puzzle",
    "router",
    "show_answer",
    "show_puzzle",
    "show_review",
    "try_a_move",
]

router = APIRouter(prefix="/matches/{ref}")

COSTLIEST = 3
NOTICEABLE_POINTS = 0.1


class Entry(NamedTuple):
    decision: Decision
    played: Beat


@router.get("/review")
@paced
def show_review(recording: Opened, review: Reviewed) -> Response:
    tables = {(step.after.hand_number, step.number): step.before.hand.table for step in steps(recording.log)}
    entries = [Entry(found, Beat.of(tables[found.hand, found.move], found.played)) for found in review.decisions]
    verdict = replay(recording.log, check_bot=False).seen_by(recording.seat)
    costly = sorted(
        (entry for entry in entries if entry.decision.loss >= NOTICEABLE_POINTS), key=lambda entry: -entry.decision.loss
    )
    mistakes = [decision for decision in review.decisions if decision.mistake]
    return render(
        "after/review.html",
        recording=recording,
        cast=cast_of(recording),
        review=review,
        verdict=verdict,
        entries=entries,
        costliest=costly[:COSTLIEST],
        mistakes=mistakes,
        mistake_points=MISTAKE_POINTS,
        chart=score_chart(verdict.hands, len(recording.log.hands), recording.log.terms.target, mistakes),
    )
