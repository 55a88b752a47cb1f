"""Expert's move, and a reason for it that the player can check against the cards in sight."""

from typing import NamedTuple

from engine.bots import expert
from engine.cards import label
from engine.errors import IllegalMoveError
from engine.melds import least_deadwood
from engine.moves import NO_CARD, Move
from engine.position import Position


class Hint(NamedTuple):
    move: Move
    why: str


def hint(position: Position) -> Hint:
    """Raises `IllegalMoveError` if this seat has nothing to decide."""
    if not position.to_move:
        raise IllegalMoveError("there is nothing to decide just now")
    move = expert.play(position)
    return Hint(move, explain(position, move))


def explain(position: Position, move: Move) -> str:
    """One or two sentences in favour of a legal move."""
    if move.card == NO_CARD:
        return f"The pile offers the {label(position.table.pile[-1])}: {move.action}."
    left = least_deadwood(position.hand ^ 1 << move.card)
    return f"{move.action.capitalize()} the {label(move.card)}: it leaves {left} deadwood."
