"""The review of a finished match."""

from typing import NamedTuple

from fastapi import APIRouter, Response

from app.display.charts import chance_chart, score_chart
from app.display.history.match_words import review_headline
from app.display.matches.narration import Beat
from app.display.matches.seat_names import cast_of
from app.display.rendering import render
from app.display.reviews import review_text
from app.display.reviews.decision_layout import COSTLIEST, NOTICEABLE_POINTS, costliest
from app.pages.history.finished_match import Opened, Reviewed, paced
from app.pages.learning.try_again import Puzzle, show_answer, show_puzzle, try_a_move
from app.services.reviews.decision_view import faced_at
from engine.coach.review import MISTAKE_POINTS, Decision
from engine.replay import replay, steps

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


class Entry(NamedTuple):
    decision: Decision
    played: Beat


@router.get("/review")
@paced
def show_review(recording: Opened, review: Reviewed) -> Response:
    at = {(step.after.hand_number, step.number): step for step in steps(recording.log)}
    entries = [Entry(one, Beat.of(at[one.hand, one.move].before.hand.table, one.played)) for one in review.decisions]
    verdict = replay(recording.log, check_bot=False).seen_by(recording.seat)
    mistakes = [decision for decision in review.decisions if decision.mistake]
    cast = cast_of(recording)
    return render(
        "reviews/review.html",
        recording=recording,
        cast=cast,
        review=review,
        headline=review_headline(recording, cast, verdict),
        entries=entries,
        skill_words=review_text.skill_words(review.in_whole_points[0], cast),
        costliest=[(one, faced_at(at[one.hand, one.move])) for one in costliest(review.decisions)],
        chances=chance_chart(recording.log, review, recording.seat),
        mistakes=mistakes,
        mistake_points=MISTAKE_POINTS,
        chart=score_chart(verdict.hands, len(recording.log.hands), recording.log.terms.target, mistakes),
    )
