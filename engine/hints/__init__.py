"""Expert's move, and a reason for it that the player can check against the cards in sight."""

from typing import NamedTuple

from engine.bots import expert
from engine.errors import IllegalMoveError
from engine.hints.drawing import why_leave, why_take
from engine.hints.knocking import why_knock, why_play_on
from engine.hints.throwing import why_throw
from engine.melds import deadwood_after_throws
from engine.moves import Action, Move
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
    if move.action is Action.TAKE:
        return why_take(position)
    if move.action is Action.KNOCK:
        return why_knock(position, move.card)
    if move.action is not Action.DISCARD:
        return why_leave(position)
    throws = deadwood_after_throws(position.hand)
    count = min(left for card, left in throws.items() if card != position.table.pickup)
    if count <= position.rules.knock_limit:
        return why_play_on(position, move.card, count)
    return why_throw(position, move.card)
