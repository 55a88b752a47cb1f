"""Easy, the textbook player: takes the pile only to meld, throws for least deadwood, knocks at once."""

from engine.cards import POINTS
from engine.melds import arrange, deadwood_after_throws, least_deadwood
from engine.moves import DISCARDS, KNOCKS, TAKE, Move
from engine.position import Position
from engine.table import Phase


def play(position: Position) -> Move:
    if position.table.phase is Phase.DISCARD:
        throws = deadwood_after_throws(position.hand)
        card = min(
            throws.keys() - {position.table.pickup}, key=lambda card: (throws[card], -POINTS[card], card)
        )
        return KNOCKS[card] if throws[card] <= position.rules.knock_limit else DISCARDS[card]
    legal = position.legal_moves()
    return TAKE if TAKE in legal and _top_card_melds(position) else legal[-1]


def _top_card_melds(position: Position) -> bool:
    top = position.table.pile[-1]
    with_top = position.hand | 1 << top
    if arrange(with_top).loose >> top & 1:
        return False
    left = min(deadwood for card, deadwood in deadwood_after_throws(with_top).items() if card != top)
    return left < least_deadwood(position.hand)
