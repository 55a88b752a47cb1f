"""Easy, the textbook player: takes the pile only to meld, throws for least deadwood, knocks at once."""

from engine.bots.tactics import take_to_meld
from engine.cards import POINTS
from engine.melds import deadwood_after_throws
from engine.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from engine.position import Position
from engine.table import Phase


def play(position: Position) -> Move:
    if position.table.phase is not Phase.DISCARD:
        return take_to_meld(position)
    if position.has_big_gin:
        return BIG_GIN
    throws = deadwood_after_throws(position.hand)
    card = min(throws.keys() - {position.table.pickup}, key=lambda card: (throws[card], -POINTS[card], card))
    return KNOCKS[card] if throws[card] <= position.knock_limit else DISCARDS[card]
