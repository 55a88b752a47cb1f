"""A hand played to its end under the standard rules, by quick players that see only their own cards."""

from typing import NamedTuple

import numpy as np

from engine.bots import hard
from engine.bots.outlook import COST_SHIFT, IMPOSSIBLE, LOOSE_COST, LOOSE_COUNT, Ints, melding_cards
from engine.bots.tactics import PARTNERS
from engine.cards import FULL_DECK
from engine.moves import NO_CARD
from engine.rules import MOST_DISCARDS, STANDARD, VOID_STOCK
from training.compiled import compiled
from training.solver import cost_on_taking, knock_points, solve

TEXTBOOK, EAGER, PATIENT, GIN_ONLY = range(4)
"""Throws for least deadwood and knocks at once; or throws as Hard does, and knocks at once, as Hard does, or late."""
DRAWING, TAKING, DISCARDING, KNOCKING, CHOOSING = range(5)
"""How a playout's first turn goes. Every later turn is one of `CHOOSING`."""

_LIMIT = STANDARD.knock_limit
_BONUSES = (STANDARD.gin_bonus, STANDARD.knock_bonus, STANDARD.undercut_bonus)
_PLAN = hard.LIE_LOW
_PAIRS = np.array([[1 << a | 1 << b for a, b in pairs] + [-1] * (6 - len(pairs)) for pairs in PARTNERS])
_DE_BRUIJN = 0x03F79D71B4CB0A89
_BIT_AT = np.zeros(64, np.int64)
_BIT_AT[[_DE_BRUIJN << card >> 58 & 63 for card in range(52)]] = range(52)


class Start(NamedTuple):
    """What is known of the position. Pairs are the solver's, then the other player's."""

    hand: int
    top: int
    buried: int
    """The pile, without a top card that is there to be taken."""
    took: tuple[int, int]
    need: tuple[int, int]
    discards: int


@compiled
def _lowest(cards: int) -> int:
    return int(_BIT_AT[int(cards & -cards) * _DE_BRUIJN >> 58 & 63])


@compiled
def _burden(cost: int) -> int:
    count = cost >> COST_SHIFT
    hopes = _PLAN.knock * (count <= _LIMIT) + _PLAN.low_count * (count <= hard.LOW_COUNT) + _PLAN.gin * (count == 0)
    return count + _PLAN.loose_card * (cost & LOOSE_COUNT) - hopes


@compiled
def _prospects(kept: int, cost: int, unseen: int) -> tuple[float, int]:
    """The mean burden after one more draw, and the number of draws that give gin."""
    melding = melding_cards(kept) & unseen
    idle, nine, total, draws, gins = unseen ^ melding, cost_on_taking(kept, _lowest(kept)), 0, 0, 0
    for rank in range(13):
        copies = (idle >> rank & 1) + (idle >> rank + 13 & 1) + (idle >> rank + 26 & 1) + (idle >> rank + 39 & 1)
        total += copies * _burden(min(cost, nine + LOOSE_COST[rank]))
        draws += copies
    while melding:
        after = cost_on_taking(kept, _lowest(melding))
        melding &= melding - 1
        total, draws, gins = total + _burden(after), draws + 1, gins + (after == 0)
    return total / draws, gins


@compiled
def _danger(card: int, unseen: int, other_took: int) -> float:
    total = 0.0
    for index in range(6):
        pair = _PAIRS[card, index]
        if pair & (unseen | other_took) == pair:
            total += 0.09 if pair & unseen == pair else 0.35 if pair & unseen else 1.0
    return min(total, 1.0)


@compiled
def _knocking_count(style: int, need: int, gins: int, discards: int, stock: int) -> int:
    if style <= EAGER or need <= hard.FINISHING_POINTS:
        return _LIMIT
    if style == GIN_ONLY or gins >= hard.MANY_GIN_CARDS:
        return hard.LATE_COUNT if stock <= VOID_STOCK + 1 else 0
    if discards < (hard.EARLY_DISCARDS if gins else hard.MIDDLE_DISCARDS):
        return _LIMIT
    if not gins:
        return hard.LOW_COUNT
    return hard.LATE_COUNT if stock <= hard.LATE_STOCK else 0


@compiled
def _wants(hand: int, top: int, knock_at: int) -> bool:
    """Whether the pile's card melds and lowers the count, or brings a knock."""
    now, then = solve(hand)[0], cost_on_taking(hand, top)
    gains = then & LOOSE_COUNT < now & LOOSE_COUNT or then >> COST_SHIFT <= knock_at
    return then >> COST_SHIFT < now >> COST_SHIFT and gains


@compiled
def _weigh_throws(
    hand: int, pickup: int, unseen: int, other_took: int, discards: int, looks_ahead: bool, costs: Ints
) -> tuple[int, int, int]:
    """The throw that leaves the least, the best one to play on with, and the draws that would then give gin."""
    throwable = cards = hand if pickup == NO_CARD else hand ^ 1 << pickup
    least, lowest = IMPOSSIBLE, 0
    while cards:
        card = _lowest(cards)
        cards &= cards - 1
        costs[card] = solve(hand ^ 1 << card)[0]
        if costs[card] < least:
            least, lowest = costs[card], card
    best, best_burden, best_gins = lowest, np.inf, 0
    cards = throwable if looks_ahead and least else 0
    while cards:
        card = _lowest(cards)
        cards &= cards - 1
        # Breaking a meld is seldom right, and leaving it untried saves most of the time.
        if costs[card] & LOOSE_COUNT <= (least & LOOSE_COUNT) + 1:
            burden, gins = _prospects(hand ^ 1 << card, costs[card], unseen)
            burden += _PLAN.present_percent / 100 * (costs[card] >> COST_SHIFT)
            burden += (_PLAN.feeding + discards**2 // 25) * _danger(card, unseen, other_took)
            if burden < best_burden:
                best, best_burden, best_gins = card, burden, gins
    return lowest, best, best_gins


@compiled
def _play_out(start: Start, deed: int, card: int, other: int, stock: Ints, style: int, costs: Ints) -> int:
    hand, top, buried, (took, other_took), (need, other_need), discards = start
    own_style, sign, drawn = PATIENT, 1, 0
    while True:
        if deed not in (DISCARDING, KNOCKING):
            if deed == CHOOSING:
                knock_at = _knocking_count(own_style, need, 1, discards, len(stock) - drawn)
                deed = TAKING if _wants(hand, top, knock_at) else DRAWING
            if deed == TAKING:
                hand, took, pickup = hand | 1 << top, took | 1 << top, top
            else:
                hand, buried, pickup, drawn = hand | 1 << stock[drawn], buried | 1 << top, NO_CARD, drawn + 1
            unseen = FULL_DECK & ~(hand | buried | other_took)
            lowest, card, gins = _weigh_throws(hand, pickup, unseen, other_took, discards, own_style != TEXTBOOK, costs)
            if costs[lowest] >> COST_SHIFT <= _knocking_count(own_style, need, gins, discards, len(stock) - drawn):
                deed, card = KNOCKING, lowest
        hand ^= 1 << card
        if deed == KNOCKING:
            return sign * knock_points(*_BONUSES, hand, other)
        top, discards, deed = card, discards + 1, CHOOSING
        if len(stock) - drawn <= VOID_STOCK or discards >= MOST_DISCARDS:
            return 0
        hand, other, took, other_took = other, hand, other_took, took & hand
        own_style, style, need, other_need, sign = style, own_style, other_need, need, -sign


@compiled
def play_worlds(start: Start, deed: int, card: int, hands: Ints, stocks: Ints, styles: Ints) -> Ints:
    """The solver's points in each world, after a first move. The solver goes on as `PATIENT`."""
    points, costs = np.empty(len(hands), np.int64), np.empty(52, np.int64)
    for world in range(len(hands)):
        points[world] = _play_out(start, deed, card, hands[world], stocks[world], styles[world], costs)
    return points
