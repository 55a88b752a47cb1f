"""The table."""

from contextlib import suppress
from urllib.parse import quote

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from app.display.friends.origins import onward_of
from app.display.gardens.garden_view import sprig_after
from app.display.matches import table_template
from app.display.matches.endings import ending_of
from app.display.rendering import is_htmx, redirect, render
from app.errors import ConflictError, ForbiddenError, NotFoundError, UnusableError
from app.pages.friends.invites import waiting_room
from app.pages.friends.rematches import Rivalry as Rivalry
from app.pages.friends.rematches import rivalry_of
from app.services.clubs.whereabouts import club_of_challenge
from app.services.daily import days
from app.services.friends import chat
from app.services.gardens import accounts, signing_in
from app.services.logs import checking
from app.services.matches import play, seats
from app.services.matches.views import MatchView, Stage
from app.site import Visit
from app.web.share_links import public_url
from app.web.visits import Visiting
from engine.coach.hints import Advice
from engine.messages import message

router = APIRouter(prefix="/play/{match_id}")


def _unseated(request: Request, visit: Visit, match_id: str, not_yours: NotFoundError) -> Response:
    # People share the address of their result screen. For anyone else it is the replay.
    with suppress(ConflictError, NotFoundError):
        return redirect(request, f"/matches/{checking.finished_log(visit.site, match_id).id}")
    if day := days.day_if_finished(visit.site, match_id):  # which is still sealed
        return redirect(request, f"/daily/{day}")
    with suppress(NotFoundError):
        view = seats.elsewhere(visit, match_id)
        if view.phase is not Stage.OVER:
            if is_htmx(request):
                return redirect(request, f"/play/{view.id}")
            return render("friends/elsewhere.html", view=view)
    if not is_htmx(request):
        return render("players/not_your_match.html", not_yours.status, signed_out=signing_in.take_notice(visit))
    if signing_in.has_notice(visit):  # the whole page takes the cards away, and says why
        return redirect(request, f"/play/{quote(match_id, safe='')}")
    raise not_yours


def _table(
    request: Request, visit: Visit, view: MatchView, status: int = 200, notice: str = "", hint: Advice | None = None
) -> Response:
    if view.phase is Stage.INVITE or (view.phase is Stage.OVER and not view.result):
        if is_htmx(request):
            return redirect(request, f"/play/{view.id}")
        club = club_of_challenge(visit, view.invite) if view.invite and view.origin else None
        return waiting_room(request, view, onward_of(visit, view) if view.called_off else None, club)
    with_friend = view.kind.between_people
    return render(
        table_template.TEMPLATE if is_htmx(request) else "matches/page.html",
        status,
        **table_template.values_for(view, notice, hint),
        garden=accounts.own_garden(visit) if view.result and view.kind.recorded and not with_friend else None,
        rivalry=rivalry_of(visit, view) if view.result and with_friend else None,
        sprig=sprig_after(visit, view.id) if view.result and view.kind.recorded else None,
        phrases=chat.PHRASES,
        longest_line=chat.LONGEST_LINE,
        watch_link=public_url(request, f"/watch/{view.id}") if with_friend and not is_htmx(request) else "",
        ending=ending_of(view),
    )


@router.post("")
async def _post_move(request: Request, visit: Visiting) -> Response:
    async with request.form(max_files=0) as form:
        move, seq = str(form.get("move", "")), str(form.get("seq", ""))
    return await to_thread.run_sync(play_move, request, visit, request.path_params["match_id"], move, seq)


def play_move(request: Request, visit: Visit, match_id: str, move: str = "", seq: str = "") -> Response:
    """Whatever is wrong with a move, the answer is the true table and the reason."""
    try:
        if not (seq.isdecimal() and len(seq) < 10):
            raise UnusableError(message("move_without_turn", "That move did not say which turn it was for."))
        view = play.move(visit, match_id, move, int(seq))
    except (ConflictError, UnusableError) as refusal:
        return _table(request, visit, play.show(visit, match_id), refusal.status, str(refusal))
    except NotFoundError as not_yours:
        if not signing_in.has_notice(visit):
            seats.elsewhere(visit, match_id)  # raises, unless the seat has passed to another of the player's browsers
        return _unseated(request, visit, match_id, not_yours)
    return _table(request, visit, view) if is_htmx(request) else redirect(request, f"/play/{view.id}")


@router.get("")
def show_table(request: Request, visit: Visiting, match_id: str, seen: int | None = None) -> Response:
    """`seen` is the seq that an open page has, when it asks whether it has fallen behind."""
    try:
        view = play.show(visit, match_id)
    except NotFoundError as not_yours:
        return _unseated(request, visit, match_id, not_yours)
    # The answer to a rematch changes the result's page, but not this match.
    if seen == view.seq and is_htmx(request) and not view.rematch_id:
        return Response(status_code=204)
    return _table(request, visit, view)


@router.get("/hint")
def show_hint(request: Request, visit: Visiting, match_id: str) -> Response:
    view = play.get(visit, match_id)
    try:
        return _table(request, visit, view, hint=play.give_hint(visit, view))
    except (ConflictError, ForbiddenError) as refusal:
        return _table(request, visit, view, refusal.status, str(refusal))


@router.get("/sheet")
def show_score_sheet(visit: Visiting, match_id: str) -> Response:
    return render("matches/sheet.html", view=play.get(visit, match_id))
