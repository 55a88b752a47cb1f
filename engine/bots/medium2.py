"""Medium 2: as tidy as Medium 1, but it minds a low limit, and knocks whenever that could win the match."""

from engine.bots.medium import EARLY_DISCARDS, FEED_POINTS, KNOCKING_POINTS, LATE_COUNT, LOOSE_CARD_POINTS
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, look_ahead
from engine.bots.tactics import danger, deadwood_on_taking, must_draw, take_to_meld
from engine.cards import cards_in
from engine.moves import BIG_GIN, DISCARDS, KNOCKS, TAKE, Move
from engine.position import Position
from engine.table import Phase

LOW_LIMIT, RARE_KNOCK_POINTS = 9, 4
"""Each point that the limit is below this makes a knock rarer, and coming within one worth that much more."""
LIKELY_LEAD, GREATEST_LEAD = 10, 40
"""The difference in deadwood that a knock can be expected to find, and the most that it finds late in a hand."""


def play(position: Position) -> Move:
    if position.has_big_gin:
        return BIG_GIN
    return _throw(position) if position.table.phase is Phase.DISCARD else _draw(position)


def _wins_match(position: Position, lead: int) -> bool:
    return position.scores[0] + (lead + position.rules.knock_bonus) * position.multiplier >= position.target


def _draw(position: Position) -> Move:
    table = position.table
    finishing = _wins_match(position, LIKELY_LEAD) and not must_draw(table)
    if finishing and deadwood_on_taking(position.hand, table.pile[-1]) <= position.knock_limit:
        return TAKE
    return take_to_meld(position)


def _throw(position: Position) -> Move:
    table, unseen, limit = position.table, position.unseen, position.knock_limit
    outlook = look_ahead(position.hand, unseen)
    after = outlook.after.take(cards_in(unseen), axis=1)
    deadwood, knocking = after >> COST_SHIFT, KNOCKING_POINTS + RARE_KNOCK_POINTS * max(LOW_LIMIT - limit, 0)
    burdens = deadwood + LOOSE_CARD_POINTS * (after & LOOSE_COUNT) - knocking * (deadwood <= limit)
    prospects = 100 * burdens.sum(axis=1) // after.shape[1]
    # A low limit makes hands long, and late in one a card that melds in the other hand often ends it.
    feeding = FEED_POINTS + table.discards**2 // 25
    rows = zip(outlook.cards.tolist(), (outlook.cost >> COST_SHIFT).tolist(), prospects.tolist(), strict=True)
    throws = [
        (left, prospect + feeding * danger(card, unseen, position.other_took), card)
        for card, left, prospect in rows
        if card != table.pickup
    ]
    least, _, lowest = min(throws)
    any_knock = table.discards < EARLY_DISCARDS or _wins_match(position, GREATEST_LEAD)
    if least <= (limit if any_knock else min(LATE_COUNT, limit)):
        return KNOCKS[int(lowest)]
    return DISCARDS[int(min((prospect, left, card) for left, prospect, card in throws)[2])]
