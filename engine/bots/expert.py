"""Expert: puts a value in points on every legal move, and plays the best."""

from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, look_ahead
from engine.bots.tactics import danger, is_dragging, must_draw, refusal
from engine.cards import cards_in
from engine.moves import DISCARDS, DRAW, KNOCKS, TAKE, Move
from engine.position import Position
from engine.table import Phase


def move_values(position: Position) -> dict[Move, float]:
    """The hand points that Expert expects from each legal move."""
    table, unseen = position.table, position.unseen
    if must_draw(table):
        return {DRAW: 0.0}
    choosing = table.phase is not Phase.DISCARD
    pickup = table.pile[-1] if choosing else table.pickup
    outlook = look_ahead(position.hand | 1 << table.pile[-1] if choosing else position.hand, unseen)
    after = outlook.after.take(cards_in(unseen), axis=1)
    burden = ((after >> COST_SHIFT) + 7 * (after & LOOSE_COUNT) - 40 * (after == 0)).sum(axis=1)
    other_count = max(4, 50 - 3 * table.discards)
    values, refusing = {}, 0.0
    for card, cost, total in zip(outlook.cards.tolist(), outlook.cost.tolist(), burden.tolist(), strict=True):
        worth, left = (other_count + 10 - total / after.shape[1]) / 2, cost >> COST_SHIFT
        if card == pickup:
            refusing = worth + 3
            continue
        values[DISCARDS[card]] = worth - danger(card, unseen, position.other_took) / 30
        if left <= position.rules.knock_limit:
            values[KNOCKS[card]] = other_count - left + (position.rules.knock_bonus if left else 50)
    if choosing:
        return {TAKE: refusing - 1 if is_dragging(table) else max(values.values()), refusal(table): refusing}
    return values


def best_of(values: dict[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def play(position: Position) -> Move:
    return best_of(move_values(position))
