"""Stepping through a finished match, saving its log, and checking its deal."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.pages.frames import frame_of
from app.pages.opening import Opened, paced, review_if_prompt
from app.pages.rendering import is_htmx, render
from app.web.visits import Visiting
from engine.deal import commitment
from engine.hand import Seat
from engine.log import Log
from engine.replay import Step
from engine.review import Decision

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


@paced
def _step(recording: Opened, hand: int = 1, move: int = 0) -> Step:
    return recording.step(hand, move)


AtStep = Annotated[Step, Depends(_step)]


async def _decisions(visit: Visiting, recording: Opened, step: AtStep) -> tuple[Decision, ...]:
    """The review is not asked for until one of the player's moves is on show."""
    review = await review_if_prompt(visit, recording) if step.seat is Seat.PLAYER else None
    return review.decisions if review else ()


@router.get("")
@paced
def show_step(
    request: Request,
    recording: Opened,
    step: AtStep,
    decisions: Annotated[tuple[Decision, ...], Depends(_decisions)],
    bot: bool = False,
) -> Response:
    hand, move = step.after.hand_number, step.number
    return render(
        "after/step.html" if is_htmx(request) else "after/replay.html",
        recording=recording,
        frame=frame_of(step, recording.level.title(), bot),
        hand=hand,
        move=move,
        show_bot=bot,
        to=_neighbours(recording.log, hand, move),
        decision=next((one for one in decisions if (one.hand, one.move) == (hand, move)), None),
        next_mistake=next((one for one in decisions if one.mistake and (one.hand, one.move) > (hand, move)), None),
    )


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
    return render("after/fair.html", recording=recording, terms=terms, commitment=commitment(terms.seed))
