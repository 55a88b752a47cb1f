"""Starting a practice match, and the review after each of its hands. It is played at the table, like any other."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.display.rendering import redirect, render
from app.display.reviews.decision_layout import costliest
from app.pages.forms import Typed
from app.pages.history.finished_match import Opened, paced
from app.pages.terms import ChosenTerms
from app.services.learning import practice
from app.web.queues import PAGE_QUEUE
from app.web.visits import Visiting

router = APIRouter()


@router.post("/practice")
def start_practice(request: Request, visit: Visiting, chosen: ChosenTerms, level: Typed = "easy") -> Response:
    return redirect(request, f"/play/{practice.start(visit, level, *chosen)}")


@router.get("/practice")
def back_to_practice(request: Request, visit: Visiting) -> Response:
    latest = practice.latest(visit)
    return redirect(request, f"/play/{latest.id}" if latest else "/")


@router.post("/matches/{ref}/practice")
@paced
def play_it_out(
    request: Request,
    visit: Visiting,
    recording: Opened,
    hand: Annotated[int, Form()] = 1,
    move: Annotated[int, Form()] = 0,
    level: Typed = "easy",
) -> Response:
    return redirect(request, f"/play/{practice.play_it_out(visit, recording, hand, move, level)}")


@router.post("/practice/{match_id}/again")
def practise_again(request: Request, visit: Visiting, match_id: str) -> Response:
    return redirect(request, f"/play/{practice.again(visit, match_id)}")


@router.get("/practice/{match_id}/origin")
def back_to_the_replay(request: Request, visit: Visiting, match_id: str) -> Response:
    origin = practice.origin_of(visit, match_id)
    if origin is None:
        return redirect(request, "/")
    return redirect(request, origin.board or f"/matches/{origin.ref}?hand={origin.hand}&move={origin.move}")


@router.get("/practice/{match_id}/review")
async def show_review_of_hand(request: Request, visit: Visiting, match_id: str) -> Response:
    found = await PAGE_QUEUE.run(practice.review_of_hand, visit, match_id)
    if found is None:
        return redirect(request, f"/play/{match_id}")
    worst = costliest(found.review.decisions)
    return render("learning/practice_review.html", **found._asdict(), costliest=worst)
