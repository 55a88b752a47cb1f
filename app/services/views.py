"""A match as its player may see it. Routes and templates get this, and never the match itself."""

from enum import StrEnum
from typing import NamedTuple

from app.services.match_store import StoredMatch
from app.services.results import Result
from engine.cards import Card
from engine.deal import commitment
from engine.hand import Seat, Showdown
from engine.match import Match
from engine.position import Position
from engine.rules import RULES, Rules
from engine.scoring import Sheet


class Stage(StrEnum):
    """What the API calls a match's phase."""

    CUT = "cut"
    OFFER = "offer"
    DRAW = "draw"
    DISCARD = "discard"
    SHOWDOWN = "showdown"
    OVER = "over"


class MatchView(NamedTuple):
    id: str
    seq: int
    level: str
    rules: Rules
    target: int
    commitment: str
    cut: str | None = None
    phase: Stage = Stage.CUT
    hand_number: int = 0
    sheet: Sheet = ()
    position: Position | None = None
    """None before the cut."""
    drawn: Card | None = None
    """The card that the player has just drawn or taken."""
    showdown: Showdown | None = None
    resigned: bool = False
    result: Result | None = None

    def legal(self) -> list[str]:
        if self.position is None:
            return ["cut"]
        if self.phase is Stage.OVER:
            return []
        playing = ["next"] if self.phase is Stage.SHOWDOWN else map(str, self.position.legal_moves())
        return [*playing, "resign"]


def view_of(stored: StoredMatch, match: Match | None, result: Result | None = None) -> MatchView:
    fixed = (stored.id, stored.seq, stored.level, RULES[stored.rules], stored.target, commitment(stored.seed))
    if match is None:
        return MatchView(*fixed)
    hand = match.hand
    return MatchView(
        *fixed,
        cut=stored.cut,
        phase=Stage.OVER if match.over else Stage.SHOWDOWN if hand.showdown else Stage(hand.table.phase),
        hand_number=match.hand_number,
        sheet=match.sheet,
        position=match.position(Seat.PLAYER),
        drawn=hand.drawn if match.turn is Seat.PLAYER else None,
        showdown=hand.showdown,
        resigned=match.resigned,
        result=result,
    )
