"""The lobby, and starting a match from it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.errors import ConflictError
from app.pages.rendering import redirect, render
from app.pages.terms import Extras
from app.services import gardens, matches, records
from app.services.results import MULTIPLIERS
from app.web.visits import Visiting

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
def show_lobby(visit: Visiting) -> Response:
    unfinished = matches.current(visit)
    if unfinished:
        usual = records.Choice(unfinished.level, unfinished.rules.name, unfinished.target, unfinished.rules.house)
    else:
        usual = records.last_choice(visit)
    return render(
        "lobby.html",
        unfinished=unfinished if unfinished and unfinished.position else None,
        usual=usual,
        profile=gardens.profile(visit),
        multipliers=MULTIPLIERS,
    )


@router.get("/play")
def back_to_the_table(request: Request, visit: Visiting) -> Response:
    unfinished = matches.current(visit)
    return redirect(request, f"/play/{unfinished.id}" if unfinished else "/")


@router.post("/play")
def start_match(
    request: Request,
    visit: Visiting,
    level: Annotated[str, Form()] = "easy",
    rules: Annotated[str, Form()] = "standard",
    target: Annotated[int | str, Form()] = 100,
    resign: Annotated[str, Form()] = "",
    extras: Annotated[Extras, Depends()] = Extras(),  # noqa: B008 (it is immutable)
) -> Response:
    """`resign` is the id of the match that the player has agreed to give up for this one."""
    chosen = extras.complete(rules, target)
    try:
        view = matches.start(visit, level, *chosen)
    except ConflictError:
        # The new match's terms have passed, so nothing is given up for a match that cannot start.
        unfinished = matches.current(visit)
        if unfinished and unfinished.id != resign:
            terms = {"level": level, **chosen.fields}
            return render("start_anew.html", 409, unfinished=unfinished, terms=terms)
        if unfinished:
            matches.move(visit, unfinished.id, "resign", unfinished.seq)
        view = matches.start(visit, level, *chosen)
    return redirect(request, f"/play/{view.id}")
