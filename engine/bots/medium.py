"""Medium, the tidy player: keeps the cards that the next draw is likeliest to help, and knocks early."""

from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, look_ahead
from engine.bots.tactics import danger, take_to_meld
from engine.cards import cards_in
from engine.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from engine.position import Position
from engine.table import Phase

LOOSE_CARD_POINTS = 5
"""What a loose card costs beyond its points: it has yet to be melded or thrown."""
KNOCKING_POINTS = 10
"""What it is worth to come within a knock."""
FEED_POINTS = 3
"""The price of a throw that the other hand is sure to meld."""
EARLY_DISCARDS, LATE_COUNT = 16, 7
"""Any knock will do until the hand has seen this many discards. Later, a high one is too often undercut."""


def play(position: Position) -> Move:
    if position.table.phase is not Phase.DISCARD:
        return take_to_meld(position)
    if position.has_big_gin:
        return BIG_GIN
    unseen, limit = position.unseen, position.knock_limit
    outlook = look_ahead(position.hand, unseen)
    after = outlook.after.take(cards_in(unseen), axis=1)
    deadwood = after >> COST_SHIFT
    burdens = deadwood + LOOSE_CARD_POINTS * (after & LOOSE_COUNT) - KNOCKING_POINTS * (deadwood <= limit)
    prospects = 100 * burdens.sum(axis=1) // after.shape[1]
    rows = zip(outlook.cards.tolist(), (outlook.cost >> COST_SHIFT).tolist(), prospects.tolist(), strict=True)
    throws = [
        (left, prospect + FEED_POINTS * danger(card, unseen, position.other_took), card)
        for card, left, prospect in rows
        if card != position.table.pickup
    ]
    least, _, lowest = min(throws)
    if least <= (limit if position.table.discards < EARLY_DISCARDS else min(LATE_COUNT, limit)):
        return KNOCKS[int(lowest)]
    return DISCARDS[int(min((prospect, left, card) for left, prospect, card in throws)[2])]
