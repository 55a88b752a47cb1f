"""Pages that explain: how to play, and the API."""

from fastapi import APIRouter, Request, Response

from app.pages.narration import reckoning
from app.pages.rendering import render
from app.pages.scene import spread_of
from app.services import matches
from app.services.results import MULTIPLIERS
from app.web.visits import Visiting
from engine.cards import parse_card, parse_cards
from engine.hand import Hand, Seat
from engine.moves import DRAW, KNOCKS, PASS
from engine.rules import STANDARD, VOID_STOCK

router = APIRouter()


def _example(player: str, bot: str) -> dict[str, object]:
    """Played by the engine, so that the pictures and their sums cannot drift from the rules."""
    top = [parse_card(code) for code in f"{player} {bot}".split()]
    hand = Hand.deal(STANDARD, (*top, *(card for card in range(52) if card not in top)), Seat.BOT)
    for move in (PASS, PASS, DRAW, KNOCKS[hand.stock[0]]):
        hand = hand.play(move)
    assert hand.showdown
    return {"showdown": hand.showdown, "reckoning": reckoning(hand.showdown, hand.table, "The bot")}


_EXAMPLES = {
    "knock": _example("5H 6H 7H 8H JC JD JH JS 2S 5D", "2C 3C 4C 9D 9S 9C KS 6D 4S 3D"),
    "layoff": _example("5H 6H 7H JC JD JS AS 2S 3S 6D", "2C 3C 4C QD QS QC 8H 9H JH KS"),
    "undercut": _example("5H 6H 7H JC JD JS AS 2S 3S 8D", "2C 3C 4C 5C QD QS QC QH 2D 3H"),
    "gin": _example("5H 6H 7H 8H JC JD JS AS 2S 3S", "2C 3C 4C QD QS QC 9H 4D 2D 3H"),
}


@router.get("/how-to-play")
def show_how_to_play(visit: Visiting) -> Response:
    return render(
        "how_to_play.html",
        unfinished=matches.current(visit),
        examples=_EXAMPLES,
        mask=parse_cards,
        spread_of=spread_of,
        multipliers=MULTIPLIERS,
        void_stock=VOID_STOCK,
    )


@router.get("/docs")
def show_api_docs(request: Request) -> Response:
    return render("api.html", spec=request.app.openapi())
