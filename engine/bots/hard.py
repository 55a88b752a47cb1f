"""Hard, the patient player: builds towards gin, avoids feeding pickups, and knocks early or low."""

from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, look_ahead
from engine.bots.tactics import danger, take_to_meld
from engine.cards import cards_in
from engine.moves import DISCARDS, KNOCKS, Move
from engine.position import Position
from engine.table import Phase

# A throw is judged in points of deadwood expected after the next draw. These are the other terms.
LOOSE_CARD_POINTS = 7
GIN_POINTS = 40
FEED_POINTS = 7

EARLY_DISCARDS = 8
"""Until the hand has seen this many discards the other player's count is high, and any knock pays."""
LOW_COUNT = 1
LAST_STOCK = 5
LAST_COUNT = 4
"""With the stock nearly gone there is no gin to wait for, but the other count is low too."""
FINISHING_POINTS = 10
"""About what a knock brings. That close to the target, there is nothing to gain from gin."""


def play(position: Position) -> Move:
    if position.table.phase is not Phase.DISCARD:
        return take_to_meld(position)
    unseen = position.unseen
    outlook, draws = look_ahead(position.hand, unseen), cards_in(unseen)
    after = outlook.after.take(draws, axis=1)
    burden = (after >> COST_SHIFT) + LOOSE_CARD_POINTS * (after & LOOSE_COUNT) - GIN_POINTS * (after == 0)
    rows = zip(
        outlook.cards.tolist(),
        (outlook.cost >> COST_SHIFT).tolist(),
        burden.sum(axis=1).tolist(),
        strict=True,
    )
    throws = [
        (left, 100 * total + FEED_POINTS * len(draws) * danger(card, unseen, position.other_took), card)
        for card, left, total in rows
        if card != position.table.pickup
    ]
    least, _, lowest = min(throws)
    if least <= _knocking_count(position):
        return KNOCKS[int(lowest)]
    return DISCARDS[int(min((total, left, card) for left, total, card in throws)[2])]


def _knocking_count(position: Position) -> int:
    rules, table = position.rules, position.table
    finishing = position.scores[0] + FINISHING_POINTS >= position.target
    # Where a knock earns the same bonus as gin, waiting gains little.
    if table.discards < EARLY_DISCARDS or finishing or rules.knock_bonus:
        return rules.knock_limit
    return LAST_COUNT if table.stock <= LAST_STOCK else LOW_COUNT
