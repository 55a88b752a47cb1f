"""Playing through the API."""

from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from app.api import schemas
from app.api.schemas import problems
from app.errors import NotFoundError
from app.services import matches
from app.services.views import MatchView
from app.web.visits import Visiting
from engine.cards import CODES, Card, codes_of
from engine.hand import Showdown
from engine.replay import hand_score_json

router = APIRouter(prefix="/api/matches", tags=["Matches"])

_NOT_YOURS = {404: "There is no such match, or it is another device's."}
_UNDEALT = {"scores": [0, 0], "dealer": False, "upcard": None, "hand": [], "moves": []}


def _code(card: Card | None) -> str | None:
    return None if card is None else CODES[card]


def _showdown_json(showdown: Showdown) -> dict[str, Any]:
    hands = [
        {
            "melds": [codes_of(meld) for meld in laydown.melds],
            "layoffs": [CODES[layoff.card] for layoff in laydown.layoffs],
            "loose": codes_of(laydown.loose),
            "deadwood": laydown.deadwood,
        }
        for laydown in showdown.hands
    ]
    return {**hand_score_json(showdown.score), "hands": hands}


def _answer(view: MatchView, status: int = 200) -> Response:
    """Built by hand, since validating a model would cost each move a second trip to a thread."""
    position = view.position
    body = {
        "id": view.id,
        "seq": view.seq,
        "level": view.level,
        "commitment": view.commitment,
        "cut": view.cut,
        "phase": view.phase.value,
        "legal": view.legal(),
        **(position.to_json() if position else {"rules": view.rules.name, "target": view.target, **_UNDEALT}),
        "hand_number": view.hand_number,
        "pile_top": _code(position.table.pile_top) if position else None,
        "stock": position.table.stock if position else 0,
        "drawn": _code(view.drawn),
        "took": codes_of(position.other_took) if position else [],
        "showdown": _showdown_json(view.showdown) if view.showdown else None,
        "result": view.result.to_json() if view.result else None,
    }
    return JSONResponse(body, status)


@router.post(
    "/{match_id}/moves",
    response_model=schemas.Match,
    responses=problems({**_NOT_YOURS, 409: "`seq` is not the match's.", 422: "The move is illegal."}),
)
def play_a_move(visit: Visiting, match_id: str, body: schemas.NewMove) -> Response:
    """Answers once the move and the bot's reply are committed."""
    return _answer(matches.move(visit, match_id, body.move, body.seq))


@router.post(
    "",
    status_code=201,
    response_model=schemas.Match,
    responses=problems({409: "A match that has been cut is unfinished."}),
)
def start_a_match(visit: Visiting, body: schemas.NewMatch) -> Response:
    """The match waits for its cut. It replaces an uncut one, with a fresh seed."""
    return _answer(matches.start(visit, **body.model_dump(exclude_none=True)), 201)


@router.get("/current", response_model=schemas.Match, responses=problems({404: "There is none."}))
def get_the_unfinished_match(visit: Visiting) -> Response:
    view = matches.current(visit)
    if view is None:
        raise NotFoundError("This device has no unfinished match.")
    return _answer(view)


@router.get("/{match_id}", response_model=schemas.Match, responses=problems(_NOT_YOURS))
def get_a_match(visit: Visiting, match_id: str) -> Response:
    return _answer(matches.get(visit, match_id))


@router.get(
    "/{match_id}/hint",
    responses=problems({**_NOT_YOURS, 403: "The level is hard or expert.", 409: "There is nothing to decide."}),
)
def get_a_hint(visit: Visiting, match_id: str) -> schemas.Hint:
    """Expert's move and the reason for it. The move is not played."""
    hint = matches.hint(visit, match_id)
    return schemas.Hint(move=str(hint.move), why=hint.why)
