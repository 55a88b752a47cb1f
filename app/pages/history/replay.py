"""Stepping through a finished match, saving its log, and checking its deal."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.display.board_address import board_address
from app.display.charts import chance_chart
from app.display.history.match_words import last_words
from app.display.history.replay_frames import Frame, frame_of
from app.display.matches.seat_names import cast_of
from app.display.rendering import is_htmx, render
from app.display.reviews.decision_layout import ringed, study_of
from app.errors import UnusableError
from app.pages.history.finished_match import Opened, paced, review_if_prompt, review_of
from app.services.history.recordings import Recording
from app.services.reviews import reviewing
from app.web.visits import Visiting
from engine.cards import Cards
from engine.coach.review import Decision, Review
from engine.deal import commitment
from engine.log import Log
from engine.match import Match
from engine.replay import ReplayStep

router = APIRouter(prefix="/matches/{ref}")


def _neighbours(log: Log, hand: int, move: int) -> dict[str, tuple[int, int] | None]:
    """Where each of the replay's buttons leads, as a hand and a move."""
    hand_before = (hand - 1, 0) if hand > 1 else None
    end_before = (hand - 1, len(log.hands[hand - 2])) if hand > 1 else None
    hand_after = (hand + 1, 0) if hand < len(log.hands) else None
    last = len(log.hands[hand - 1])
    return {
        "back_hand": (hand, 0) if move else hand_before,
        "back": (hand, move - 1) if move else end_before,
        "forward": (hand, move + 1) if move < last else hand_after,
        "forward_hand": hand_after or ((hand, last) if move < last else None),
    }


def _next_mistake(decisions: tuple[Decision, ...], hand: int, move: int) -> Decision | None:
    return next((one for one in decisions if one.mistake and (one.hand, one.move) > (hand, move)), None)


def _starts(turns: list[int], move: int) -> list[int]:
    """The moves after which Play it out may start, the likelier first. Each leaves the player something to decide."""
    before = [move - 1] if move - 1 in turns else []
    after = [move] if turns and move <= turns[-1] else []
    return before + after or turns[-1:] or [0]


def _on_board(recording: Recording, step: ReplayStep, turns: dict[int, Match]) -> str | None:
    """The decision that this step shows. At a deal, or where that is still sealed, it is the player's nearest one."""
    if step.seat is not None and (step.seat is recording.seat or not recording.sealed):
        return board_address(step.before.position(step.seat))
    if turns:
        nearest = next((number for number in turns if number >= step.number), max(turns))
        return board_address(turns[nearest].position(recording.seat))
    return None if recording.sealed else board_address(step.after.position(step.after.hand.turn))


def _with_rings(frame: Frame, named: Cards) -> Frame:
    pile = frame.match.hand.table.pile
    spreads = ringed(frame.spreads[0], named), frame.spreads[1]
    return frame._replace(spreads=spreads, pile_named=bool(pile and named >> pile[-1] & 1))


def _why_no_review(log: Log) -> str | None:
    try:
        reviewing.check_length(log)
    except UnusableError as refusal:
        return str(refusal)
    return None


async def _decisions(
    visit: Visiting, recording: Opened, move: int = 0, seek: bool = False
) -> tuple[Decision, ...] | None:
    """None while the review is not at hand. A deal does not wait for it, so that the replay opens at once."""
    if _why_no_review(recording.log):
        return None
    if seek:
        return (await review_of(visit, recording)).decisions
    review = await review_if_prompt(visit, recording) if move > 0 else None
    return review.decisions if review else None


Decisions = Annotated[tuple[Decision, ...] | None, Depends(_decisions)]


@paced
def _step(recording: Opened, decisions: Decisions, hand: int = 1, move: int = 0, seek: bool = False) -> ReplayStep:
    """`seek` goes on to the next mistake, if there is one."""
    sought = _next_mistake(decisions or (), hand, move) if seek else None
    return recording.step(sought.hand, sought.move) if sought else recording.step(hand, move)


AtStep = Annotated[ReplayStep, Depends(_step)]


@router.get("")
@paced
def show_step(
    request: Request,
    recording: Opened,
    step: AtStep,
    decisions: Decisions,
    bot: bool = False,
    seek: bool = False,
    analysis: bool = False,
) -> Response:
    known, cast = decisions or (), cast_of(recording)
    bot = bot and not recording.sealed
    hand, move = step.after.hand_number, step.number
    decision = next((one for one in known if (one.hand, one.move) == (hand, move)), None)
    told = decision.explanation(step.before.position(recording.seat)) if decision else None
    frame, turns = frame_of(step, cast.other, bot, recording.seat, cast.player), recording.own_turns(step)
    return render(
        "history/step.html" if is_htmx(request) else "history/replay.html",
        recording=recording,
        cast=cast,
        frame=_with_rings(frame, told.named) if told else frame,
        told=told,
        play_from=_starts(list(turns), move),
        on_board=_on_board(recording, step, turns),
        no_review=_why_no_review(recording.log),
        hand=hand,
        move=move,
        show_bot=bot,
        analysing=analysis,
        study=study_of(step, recording.seat, sealed=bool(recording.sealed), bot=recording.log.bot)
        if analysis
        else None,
        own_move=step.seat is recording.seat,
        to=_neighbours(recording.log, hand, move),
        decision=decision,
        reviewed=decisions is not None,
        next_mistake=_next_mistake(known, hand, move),
        sought_in_vain=seek and decisions is not None and not (decision and decision.mistake),
        whole_page=not is_htmx(request),
        last_words=last_words(recording, cast),
    )


@router.get("/graph")
@paced
def show_graph(recording: Opened, review: Annotated[Review | None, Depends(review_if_prompt)]) -> Response:
    """The replay asks again at its next step, if the review is not ready."""
    if review is None:
        return Response(status_code=204)
    chart = chance_chart(recording.log, review, recording.seat)
    return render("history/strip.html", chart=chart, cast=cast_of(recording))


@router.get("/log")
@paced
def download_log(recording: Opened) -> Response:
    name = f"gin-garden-{commitment(recording.log.terms.seed)[:8]}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(json.dumps(recording.log.to_json()) + "\n", headers=headers, media_type="application/json")


@router.get("/fair")
@paced
def show_fair_deal(recording: Opened) -> Response:
    """The page states the server's claims. Its script checks them."""
    terms = recording.log.terms
    return render("history/fair.html", recording=recording, terms=terms, commitment=commitment(terms.seed))
