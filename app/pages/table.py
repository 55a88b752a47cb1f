"""The table."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.errors import ConflictError, ForbiddenError, NotFoundError, UnusableError
from app.pages.rendering import is_htmx, redirect, render
from app.pages.scene import scene_of
from app.services import gardens, logs, matches
from app.services.results import MULTIPLIERS
from app.services.views import MatchView
from app.site import Visit
from app.web.visits import Visiting
from engine.hints import Hint

router = APIRouter(prefix="/play/{match_id}")


def _table(
    request: Request, visit: Visit, view: MatchView, status: int = 200, notice: str = "", hint: Hint | None = None
) -> Response:
    return render(
        "table/table.html" if is_htmx(request) else "table/page.html",
        status,
        view=view,
        scene=scene_of(view),
        notice=notice,
        hint=hint,
        url=f"/play/{view.id}",
        has_hints=view.has_hints,
        puzzle=None,
        profile=gardens.profile(visit) if view.result else None,
        multiplier=MULTIPLIERS.get(view.level),
    )


@router.post("")
def play_move(
    request: Request,
    visit: Visiting,
    match_id: str,
    move: Annotated[str, Form()] = "",
    seq: Annotated[str, Form()] = "",
) -> Response:
    """Whatever is wrong with a move, the answer is the true table and the reason."""
    try:
        if not (seq.isdecimal() and len(seq) < 10):
            raise UnusableError("That move did not say which turn it was for.")
        view = matches.move(visit, match_id, move, int(seq))
    except (ConflictError, UnusableError) as refusal:
        return _table(request, visit, matches.get(visit, match_id), refusal.status, str(refusal))
    return _table(request, visit, view) if is_htmx(request) else redirect(request, f"/play/{view.id}")


@router.get("")
def show_table(request: Request, visit: Visiting, match_id: str, seen: int | None = None) -> Response:
    """`seen` is the seq that an open page has, when it asks whether it has fallen behind."""
    try:
        view = matches.get(visit, match_id)
    except NotFoundError as not_yours:
        # People share the address of their result screen. For anyone else it is the replay.
        try:
            return redirect(request, f"/matches/{logs.finished_log(visit.site, match_id).id}")
        except (ConflictError, NotFoundError):
            raise not_yours from None
    if seen == view.seq and is_htmx(request):
        return Response(status_code=204)
    return _table(request, visit, view)


@router.get("/hint")
def show_hint(request: Request, visit: Visiting, match_id: str) -> Response:
    view = matches.get(visit, match_id)
    try:
        return _table(request, visit, view, hint=matches.give_hint(visit, view))
    except (ConflictError, ForbiddenError) as refusal:
        return _table(request, visit, view, refusal.status, str(refusal))


@router.get("/sheet")
def show_score_sheet(visit: Visiting, match_id: str) -> Response:
    return render("table/sheet.html", view=matches.get(visit, match_id))
