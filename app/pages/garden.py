"""The garden page: create, restore, get a new key, leave, delete."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from starlette.concurrency import run_in_threadpool

from app.errors import ConflictError, NotFoundError, RefusalError, TooManyError, UnusableError
from app.pages.rendering import is_htmx, redirect, render
from app.services import gardens
from app.site import Visit
from app.web.lanes import KEY_LANE
from app.web.visits import Visiting

router = APIRouter(prefix="/garden")

_FIELD_REFUSALS = (ConflictError, NotFoundError, TooManyError, UnusableError)


async def _page(visit: Visit, status: int = 200, **context: object) -> Response:
    return render("garden/page.html", status, profile=await run_in_threadpool(gardens.profile, visit), **context)


async def _refused(
    request: Request, visit: Visit, form: str, typed: str, refusal: RefusalError, *, ask_to_switch: bool = False
) -> Response:
    """The form again, with the typing kept and the reason beside the field."""
    state = {form: {"typed": typed, "error": str(refusal), "ask_to_switch": ask_to_switch}}
    if is_htmx(request):
        response = render(f"garden/{form}.html", refusal.status, **state)
    else:
        response = await _page(visit, refusal.status, **state)
    if refusal.retry_after is not None:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


async def _new_key(request: Request, visit: Visit, planted: gardens.Planted) -> Response:
    """Swapped into the page, so that a reload cannot post again and replace the key just written down."""
    if not is_htmx(request):
        return await _page(visit, planted=planted)
    response = render("garden/new_key.html", planted=planted)
    response.headers.update({"HX-Retarget": "#garden", "HX-Reswap": "innerHTML"})
    return response


@router.get("")
async def show_garden(visit: Visiting) -> Response:
    return await _page(visit)


@router.post("")
async def create(request: Request, visit: Visiting, name: Annotated[str, Form()] = "") -> Response:
    try:
        return await _new_key(request, visit, await KEY_LANE.run(gardens.create, visit, name))
    except _FIELD_REFUSALS as refusal:
        return await _refused(request, visit, "name_form", name, refusal)


@router.post("/restore")
async def restore(
    request: Request, visit: Visiting, key: Annotated[str, Form()] = "", switch: Annotated[bool, Form()] = False
) -> Response:
    try:
        await KEY_LANE.run(gardens.restore, visit, key, switch=switch)
    except _FIELD_REFUSALS as refusal:
        in_another = isinstance(refusal, ConflictError)
        return await _refused(request, visit, "key_form", key, refusal, ask_to_switch=in_another)
    return redirect(request, "/garden")


@router.post("/key")
async def replace_key(request: Request, visit: Visiting) -> Response:
    return await _new_key(request, visit, await KEY_LANE.run(gardens.replace_key, visit))


@router.post("/leave")
def leave(request: Request, visit: Visiting) -> Response:
    gardens.leave(visit)
    return redirect(request, "/garden")


@router.post("/delete")
def delete(request: Request, visit: Visiting) -> Response:
    gardens.delete_own(visit)
    return redirect(request, "/garden")
