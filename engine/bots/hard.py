"""Hard, the patient player: weighs each card against the next draw, feeds no pickups, and knocks early or low."""

from typing import NamedTuple

from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints, look_ahead
from engine.bots.tactics import danger, is_dragging, is_dull, must_draw, refusal, take_to_meld
from engine.cards import cards_in
from engine.moves import BIG_GIN, DISCARDS, KNOCKS, TAKE, Move
from engine.position import Position
from engine.rules import Rules
from engine.table import Phase


class Plan(NamedTuple):
    """What each thing counts for in a hand's burden, in points of deadwood after the next draw."""

    loose_card: int
    knock: int
    """Coming within one."""
    low_count: int
    gin: int
    feeding: int
    """A first throw that the other hand is sure to meld."""
    present_percent: int
    """The deadwood held now."""


LIE_LOW = Plan(loose_card=4, knock=10, low_count=10, gin=70, feeding=3, present_percent=25)
"""A low count undercuts a player who knocks early, and gin beats one who waits."""
RACE = Plan(loose_card=2, knock=25, low_count=0, gin=0, feeding=2, present_percent=0)
"""For rules under which a knock earns as large a bonus as gin."""

LOW_COUNT, LATE_COUNT, LATE_STOCK = 4, 2, 8
EARLY_DISCARDS, MIDDLE_DISCARDS = 6, 8
"""Early on the other player's count is high, and any knock pays. A hand with no gin in sight has a while longer."""
MANY_GIN_CARDS = 4
FINISHING_POINTS = 8
"""About what a knock brings. That close to the target, there is nothing more to wait for."""


def play(position: Position) -> Move:
    if position.has_big_gin:
        return BIG_GIN
    return _throw(position) if position.table.phase is Phase.DISCARD else _draw(position)


def _plan(rules: Rules) -> Plan:
    return RACE if rules.knock_bonus else LIE_LOW


def _burden(costs: Ints, position: Position) -> Ints:
    plan, count = _plan(position.rules), costs >> COST_SHIFT
    limit = position.knock_limit
    hopes = plan.knock * (count <= limit) + plan.low_count * (count <= min(LOW_COUNT, limit)) + plan.gin * (count == 0)
    burden: Ints = count + plan.loose_card * (costs & LOOSE_COUNT) - hopes
    return burden


def _draw(position: Position) -> Move:
    """Take the pile's card if it lowers the count, and does more good than an average card from the stock."""
    table, unseen, top = position.table, position.unseen, position.table.pile[-1]
    if must_draw(table) or is_dragging(table) or is_dull(position.hand, top, table.stock):
        return take_to_meld(position)
    outlook, draws = look_ahead(position.hand | 1 << top, unseen), cards_in(unseen)
    as_it_is = outlook.cards == top
    now, taking = outlook.cost[as_it_is][0], outlook.cost[~as_it_is].min()
    drawing = _burden(outlook.after[as_it_is].take(draws), position).sum()
    better = taking >> COST_SHIFT < now >> COST_SHIFT and _burden(taking, position) * len(draws) < drawing
    return TAKE if better or taking == 0 else refusal(table)


def _throw(position: Position) -> Move:
    unseen, took, plan = position.unseen, position.other_took, _plan(position.rules)
    outlook, draws = look_ahead(position.hand, unseen), cards_in(unseen)
    after = outlook.after.take(draws, axis=1)
    counts = outlook.cost >> COST_SHIFT
    burdens = 100 * _burden(after, position).sum(axis=1) // len(draws) + plan.present_percent * counts
    # The longer the hand, the likelier that a card which melds there also ends it.
    feeding = plan.feeding + position.table.discards**2 // 25
    rows = zip(
        outlook.cards.tolist(), counts.tolist(), burdens.tolist(), (after == 0).sum(axis=1).tolist(), strict=True
    )
    throws = [
        (burden + feeding * danger(card, unseen, took), count, card, gin_cards)
        for card, count, burden, gin_cards in rows
        if card != position.table.pickup
    ]
    _, _, best, gin_cards = min(throws)
    least, _, lowest = min((count, price, card) for price, count, card, _ in throws)
    knocks = least <= min(_knocking_count(position, gin_cards), position.knock_limit)
    return KNOCKS[int(lowest)] if knocks else DISCARDS[int(best)]


def _knocking_count(position: Position, gin_cards: int) -> int:
    """The highest count to knock on, when playing on would leave this many unseen cards that give gin."""
    rules, table = position.rules, position.table
    if rules.knock_bonus or position.scores[0] + FINISHING_POINTS >= position.target:
        return position.knock_limit
    if gin_cards >= MANY_GIN_CARDS:
        return 0
    if table.discards < (EARLY_DISCARDS if gin_cards else MIDDLE_DISCARDS):
        return position.knock_limit
    if not gin_cards:
        return LOW_COUNT
    return LATE_COUNT if table.stock <= LATE_STOCK else 0
