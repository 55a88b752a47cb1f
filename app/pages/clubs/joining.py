"""The way in to clubs: the list of one's own, starting one, and joining by a link. Each can also name a garden."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from app.display.rendering import redirect
from app.errors import RefusalError
from app.pages.forms import Typed, form_page
from app.services.clubs import founding, whereabouts
from app.services.gardens import accounts
from app.services.labels import clean_label
from app.services.players.garden_devices import OutOfDateError
from app.site import Visit
from app.web.queues import KEY_QUEUE
from app.web.visits import Visiting

router = APIRouter(prefix="/clubs")


class Newcomer(NamedTuple):
    """What someone with no garden adds to the form: a name for a new one, or the key to their own."""

    garden_name: Typed = ""
    key: Typed = ""
    secret: Typed = ""


Arriving = Annotated[Newcomer, Depends()]


async def _with_a_garden(request: Request, visit: Visit, newcomer: Newcomer, enter: Callable[[], str]) -> Response:
    """`enter` gives the club's id. A new garden's key is shown whether or not that succeeds."""
    planted = None
    if newcomer.key.strip():
        await KEY_QUEUE.run(accounts.restore, visit, newcomer.key)
    elif newcomer.garden_name:
        order = accounts.KeyOrder(newcomer.secret) if newcomer.secret else None
        with suppress(OutOfDateError):  # they have a garden by now, from another tab
            planted = await KEY_QUEUE.run(accounts.create, visit, newcomer.garden_name, order=order)
    if planted is None:
        return redirect(request, f"/clubs/{await run_in_threadpool(enter)}")
    try:
        onward, problem = f"/clubs/{await run_in_threadpool(enter)}", None
    except RefusalError as refusal:
        onward, problem = "/clubs", refusal
    keeping = await run_in_threadpool(_keeping, visit)
    return form_page("clubs/welcome.html", problem, planted=planted, keeping=keeping, onward=onward)


def _keeping(visit: Visit) -> accounts.Keeping | None:
    garden = accounts.own_garden(visit)
    return accounts.keeping(visit, garden.id) if garden else None


def _clubs_page(visit: Visit, name: str, newcomer: Newcomer, problem: RefusalError | None = None) -> Response:
    own = {"clubs": founding.mine(visit), "running": whereabouts.running_tournaments(visit)}
    garden = accounts.own_garden(visit)
    return form_page("clubs/list.html", problem, **own, garden=garden, name=name, newcomer=newcomer)


@router.get("")
def show_clubs(visit: Visiting) -> Response:
    return _clubs_page(visit, "", Newcomer())


@router.post("")
async def start_club(request: Request, visit: Visiting, newcomer: Arriving, name: Typed = "") -> Response:
    try:
        clean_label(name)  # before a garden is made for it
        return await _with_a_garden(request, visit, newcomer, lambda: founding.create(visit, name, newcomer.secret))
    except RefusalError as refusal:
        return await run_in_threadpool(_clubs_page, visit, name, newcomer, refusal)


def _invitation(
    request: Request, visit: Visit, code: str, newcomer: Newcomer, problem: RefusalError | None = None
) -> Response:
    invitation = founding.look_up(visit, code)
    if invitation.own_club:
        return redirect(request, f"/clubs/{invitation.own_club}")
    garden = accounts.own_garden(visit)
    return form_page("clubs/join.html", problem, invitation=invitation, garden=garden, newcomer=newcomer)


@router.api_route("/join/{code}", methods=["GET", "HEAD"])
def show_invitation(request: Request, visit: Visiting, code: str) -> Response:
    return _invitation(request, visit, code, Newcomer())


@router.post("/join/{code}")
async def join_club(request: Request, visit: Visiting, code: str, newcomer: Arriving) -> Response:
    await run_in_threadpool(founding.look_up, visit, code)  # before a garden is made for it
    try:
        return await _with_a_garden(request, visit, newcomer, lambda: founding.join(visit, code))
    except RefusalError as refusal:
        return await run_in_threadpool(_invitation, request, visit, code, newcomer, refusal)
