"""The review of a finished match, and trying one of its decisions again."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Request, Response

from app.errors import NotFoundError, sentence
from app.pages.cast import Cast, cast_of
from app.pages.charts import score_chart
from app.pages.narration import Beat
from app.pages.opening import Opened, Reviewed, paced
from app.pages.rendering import is_htmx, render
from app.pages.scene import scene_of
from app.services.kinds import BOT, FRIEND
from app.services.recordings import Recording
from app.services.views import MatchView, Stage
from engine.analysis import analyse
from engine.deal import commitment
from engine.errors import GameError
from engine.moves import Move, parse_move
from engine.replay import replay, steps
from engine.review import MISTAKE_POINTS, Decision, judge

router = APIRouter(prefix="/matches/{ref}")

COSTLIEST = 3
NOTICEABLE_POINTS = 0.1


class Entry(NamedTuple):
    decision: Decision
    played: Beat


class Puzzle(NamedTuple):
    recording: Recording
    hand: int
    move: int
    tried: bool
    """The answer is offered only once a move has been picked."""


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


def _comparison(view: MatchView, pick: Move, played: Move, cast: Cast) -> str:
    """How the pick compares, without giving Expert's move away."""
    assert view.position
    picked, original = judge(view.position, pick), judge(view.position, played)
    if pick == picked.best:
        return "Yes! That is Expert’s move too."
    cost = (
        f"give up about {picked.loss:.1f} points" if picked.loss >= NOTICEABLE_POINTS else "do about as well as Expert"
    )
    against = f"{cast.whose} move in the match gave up {original.loss:.1f}."
    if pick == played:
        against = f"It is what {cast.you} played."
    return f"If you {Beat.of(view.position.table, pick).to_do}, you {cost}. {against}"


def _puzzle(
    request: Request, recording: Recording, hand: int, move: int, pick: str | None = None, answer: bool = False
) -> Response:
    step = recording.step(hand, move)
    if step.seat is not recording.seat or step.move is None or (step.after.hand_number, step.number) != (hand, move):
        raise NotFoundError("That move was not one of the player’s.")
    match, position = step.before, step.before.position(recording.seat)
    view = MatchView(
        *("", 0, recording.level, position.rules, position.target, commitment(match.terms.seed)),
        phase=Stage(position.table.phase),
        hand_number=hand,
        position=position,
        drawn=match.hand.drawn,
        kind=FRIEND if recording.friend else BOT,
        names=(None, cast_of(recording).other),
    )
    notice, status, hint = "", 200, None
    if pick is not None:
        try:
            notice = _comparison(view, parse_move(pick), step.move, cast_of(recording))
        except GameError as error:
            notice, status = sentence(error), 422
    if answer:
        hint = analyse(position, step.move).advice
    return render(
        "table/table.html" if is_htmx(request) else "table/page.html",
        status,
        view=view,
        scene=scene_of(view),
        notice=notice,
        hint=hint,
        url=f"/matches/{recording.ref}/try/{hand}/{move}",
        puzzle=Puzzle(recording, hand, move, tried=answer or (pick is not None and status == 200)),
    )


@router.get("/try/{hand}/{move}")
@paced
def show_puzzle(request: Request, recording: Opened, hand: int, move: int) -> Response:
    return _puzzle(request, recording, hand, move)


@router.post("/try/{hand}/{move}")
@paced
def try_a_move(
    request: Request, recording: Opened, hand: int, move: int, pick: Annotated[str, Form(alias="move")] = ""
) -> Response:
    """Nothing is stored."""
    return _puzzle(request, recording, hand, move, pick)


@router.get("/try/{hand}/{move}/hint")
@paced
def show_answer(request: Request, recording: Opened, hand: int, move: int) -> Response:
    return _puzzle(request, recording, hand, move, answer=True)
