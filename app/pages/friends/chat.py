"""Around the table: news of the other person, talk, and calling off, clearing or moving a match."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.display import language
from app.display.friends.clock_words import clock_state
from app.display.friends.match_status import call_to as call_to
from app.display.matches.table_template import table_in_play
from app.display.rendering import is_htmx, redirect, render
from app.errors import ConflictError, ForbiddenError, UnusableError
from app.pages.forms import Ticked, Typed
from app.pages.friends.rematches import accept_rematch as accept_rematch
from app.pages.friends.rematches import ask_for_rematch as ask_for_rematch
from app.pages.friends.rematches import offer_mark
from app.services.friends import chat, clearing, rematches
from app.services.matches import play, seats
from app.web.streams import events_of
from app.web.visits import Visiting

router = APIRouter(prefix="/play/{match_id}")


@router.get("/events")
async def follow(request: Request, visit: Visiting, match_id: str, away: bool = False) -> Response:
    draw_table = None if away else lambda: table_in_play(play.get(visit, match_id))
    return await events_of(request, visit, match_id, chatter=True, attending=not away, draw_table=draw_table)


@router.get("/company")
def tell_of_company(visit: Visiting, match_id: str) -> Response:
    """All that can change at a table without its `seq`."""
    view = play.get(visit, match_id)
    talk, offer = chat.talk(visit, view.id, view.seat), rematches.latest_offer(visit, view)
    theirs = [line for line in talk.lines if not line.own]
    return JSONResponse(
        {
            "seq": view.seq,
            "call": call_to(view, offer),
            "here": talk.other_is_here,
            "said": {"phrase": language.say(theirs[-1].words), "at": theirs[-1].said_at.isoformat()}
            if theirs
            else None,
            "lines": [
                {"number": line.number, "own": line.own, "words": language.say(line.words)} for line in talk.lines
            ],
            "muted": talk.muted,
            "rematch": offer_mark(offer),
            "clock": clock_state(view.clock) if view.clock else None,
        }
    )


@router.post("/say")
def say(visit: Visiting, match_id: str, phrase: Typed = "", text: Typed = "") -> Response:
    """A refusal is plain text, for the script to show beside what was typed."""
    try:
        if phrase:
            chat.say(visit, match_id, phrase)
        else:
            chat.write(visit, match_id, text)
    except (ConflictError, ForbiddenError, UnusableError, chat.TooSoonError) as refusal:
        return Response(language.say(refusal), refusal.status, refusal.headers, media_type="text/plain")
    return Response(status_code=204)


@router.post("/mute")
def mute(visit: Visiting, match_id: str, muted: Ticked = True) -> Response:
    chat.mute(visit, match_id, muted=muted)
    return Response(status_code=204)


@router.post("/withdraw")
def withdraw(request: Request, visit: Visiting, match_id: str, after: Typed = "") -> Response:
    """Never a resignation: if the cards have come out meanwhile, this leads to the table.

    `after` is the id of the match on whose result a rematch was declined, to go back to.
    """
    view = seats.elsewhere(visit, match_id)
    if view.position is None:
        with suppress(ConflictError, UnusableError):
            seats.resume(visit, view.id, make_room=True)
            play.move(visit, view.id, "withdraw", view.seq)
    if not seats.elsewhere(visit, view.id).called_off:
        return redirect(request, f"/play/{view.id}")
    return redirect(request, f"/play/{play.get(visit, after).id}" if after else "/")


@router.post("/clear")
def clear(request: Request, visit: Visiting, match_id: str) -> Response:
    try:
        clearing.clear(visit, match_id)
    except ConflictError as refusal:
        if is_htmx(request):  # which shows it in the dialog that asked
            raise
        return render(
            "friends/not_cleared.html", refusal.status, view=seats.elsewhere(visit, match_id), why=str(refusal)
        )
    return redirect(request, "/")


@router.post("/resume")
def resume(request: Request, visit: Visiting, match_id: str) -> Response:
    view = seats.elsewhere(visit, match_id)
    with suppress(ConflictError):  # it has ended, as its page will say
        seats.resume(visit, view.id, make_room=True)
    return redirect(request, f"/play/{view.id}")
