"""Hard, the patient player: weighs each card against the next draw, feeds no pickups, and knocks early or low."""

from typing import NamedTuple

from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints, look_ahead
from engine.bots.tactics import danger, is_dragging, is_dull, must_draw, refusal, take_to_meld
from engine.cards import cards_in
from engine.moves import DISCARDS, KNOCKS, TAKE, Move
from engine.position import Position
from engine.table import Phase


class Plan(NamedTuple):
    """What each thing counts for in a hand's burden, in points of deadwood after the next draw."""

    loose_card: int
    knock: int
    """Coming within one."""
    feeding: int
    """A throw that the other hand is sure to meld."""
    present_percent: int
    """The deadwood held now."""


LIE_LOW = Plan(loose_card=3, knock=0, feeding=6, present_percent=25)
"""A low count undercuts a player who knocks early."""
RACE = Plan(loose_card=4, knock=12, feeding=4, present_percent=0)
"""For rules under which a knock earns as large a bonus as gin."""

EARLY_DISCARDS = 6
"""Until the hand has seen this many discards the other player's count is high, and any knock pays."""
LATE_STOCK, LATE_COUNT = 8, 2
"""With this little stock left, it stops waiting for gin or an undercut and knocks on this count."""
FINISHING_POINTS = 8
"""About what a knock brings. That close to the target, there is nothing more to wait for."""


def play(position: Position) -> Move:
    return _throw(position) if position.table.phase is Phase.DISCARD else _draw(position)


def _burden(costs: Ints, plan: Plan = LIE_LOW) -> Ints:
    burden: Ints = (costs >> COST_SHIFT) + plan.loose_card * (costs & LOOSE_COUNT)
    return burden


def _draw(position: Position) -> Move:
    """Take the pile's card if it lowers the count, and does more good than an average card from the stock."""
    table, unseen, top = position.table, position.unseen, position.table.pile[-1]
    if must_draw(table) or is_dragging(table) or is_dull(position.hand, top, table.stock):
        return take_to_meld(position)
    outlook, draws = look_ahead(position.hand | 1 << top, unseen), cards_in(unseen)
    as_it_is = outlook.cards == top
    now, taking = outlook.cost[as_it_is][0], outlook.cost[~as_it_is].min()
    drawing = _burden(outlook.after[as_it_is].take(draws)).sum()
    better = taking >> COST_SHIFT < now >> COST_SHIFT and _burden(taking) * len(draws) < drawing
    return TAKE if better or taking == 0 else refusal(table)


def _throw(position: Position) -> Move:
    unseen, took = position.unseen, position.other_took
    outlook, draws = look_ahead(position.hand, unseen), cards_in(unseen)
    plan, after = RACE if position.rules.knock_bonus else LIE_LOW, outlook.after.take(draws, axis=1)
    hopes = plan.knock * (after >> COST_SHIFT <= position.rules.knock_limit)
    ahead = 100 * (_burden(after, plan) - hopes).sum(axis=1) // len(draws)
    rows = zip(outlook.cards.tolist(), (outlook.cost >> COST_SHIFT).tolist(), ahead.tolist(), strict=True)
    throws = [
        (left, burden + plan.present_percent * left + plan.feeding * danger(card, unseen, took), card)
        for card, left, burden in rows
        if card != position.table.pickup
    ]
    least, _, lowest = min(throws)
    if least <= _knocking_count(position):
        return KNOCKS[int(lowest)]
    return DISCARDS[int(min((price, left, card) for left, price, card in throws)[2])]


def _knocking_count(position: Position) -> int:
    rules, table = position.rules, position.table
    finishing = position.scores[0] + FINISHING_POINTS >= position.target
    if table.discards < EARLY_DISCARDS or finishing or rules.knock_bonus:
        return rules.knock_limit
    return LATE_COUNT if table.stock <= LATE_STOCK else 0
