"""Sparring partners: rule-of-thumb players whose habits are drawn afresh for each match."""

import numpy as np

from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints, melding_cards
from engine.bots.tactics import PARTNERS
from engine.cards import POINTS
from training.compiled import compiled
from training.solver import cost_on_taking, fill_outlook, solve

FORESIGHT, LOOSE_WEIGHT, GIN_WEIGHT, CAUTION, WHIM, GREED, EARLY_DISCARDS, LATE_COUNT = range(8)
"""A style: how far the next draw counts against the present deadwood; the points put on a loose card, on gin
and on feeding the other hand; the noise in its judgement; the saving for which it takes a card that does not
meld; how long it knocks freely; and the count that it waits for after that."""
HABITS = 8

_PAIRS = np.array([[1 << a | 1 << b for a, b in pairs] + [-1] * (6 - len(pairs)) for pairs in PARTNERS])
_POINTS = np.array(POINTS)
_NEVER = 99
TEXTBOOK = np.array([0, 0, 0, 0, 0.01, _NEVER, 0, 10], np.float32)


def draw_styles(chance: np.random.Generator, count: int) -> Floats:
    """Keen knockers, and patient ones down to those that only go for gin."""
    styles = np.empty((count, HABITS), np.float32)
    styles[:, FORESIGHT] = chance.choice([0.1, 0.7, 1], count, p=[0.1, 0.2, 0.7])
    styles[:, LOOSE_WEIGHT] = chance.uniform(0, 12, count)
    styles[:, GIN_WEIGHT] = chance.uniform(0, 80, count)
    styles[:, CAUTION] = chance.uniform(-3, 14, count).clip(0)
    styles[:, WHIM] = chance.choice([0.05, 0.5, 2], count, p=[0.5, 0.35, 0.15])
    styles[:, GREED] = chance.choice([_NEVER, 7, 4], count, p=[0.8, 0.13, 0.07])
    styles[:, EARLY_DISCARDS] = chance.choice([0, 6, 8, 12], count, p=[0.2, 0.35, 0.3, 0.15])
    styles[:, LATE_COUNT] = chance.choice([0, 1, 3, 5, 7, 10], count, p=[0.45, 0.1, 0.1, 0.1, 0.05, 0.2])
    return styles


@compiled
def wants(style: Floats, hand: int, top: int) -> bool:
    now, then = solve(hand)[0], cost_on_taking(hand, top)
    saving = (now >> COST_SHIFT) - (then >> COST_SHIFT)
    melds = melding_cards(hand) >> top & 1 and then & LOOSE_COUNT < now & LOOSE_COUNT
    return bool(saving > 0 and (melds or saving >= style[GREED]))


@compiled
def _danger(card: int, unseen: int, other_took: int) -> float:
    total = 0.0
    for pair in _PAIRS[card]:
        if pair & (unseen | other_took) == pair:
            total += 0.09 if pair & unseen == pair else 0.45 if pair & unseen else 1.0
    return min(total, 1.0)


@compiled
def choose_throw(
    style: Floats, hand: int, pickup: int, unseen: int, other_took: int, knock_at: int, whims: Floats
) -> tuple[int, bool]:
    """The card to throw, and whether to knock with it."""
    rows: Ints = np.empty((3, 11), np.int64)
    after = np.empty((11, 52), np.int64)
    fill_outlook(hand, unseen, rows[0], rows[1], rows[2], after)
    best, best_burden, lowest, least = 0, np.inf, 0, 1000
    for row in range(11):
        card, deadwood = rows[0, row], rows[1, row] >> COST_SHIFT
        if card == pickup:
            continue
        if deadwood < least:
            lowest, least = card, deadwood
        points, loose, gins, draws = 0, 0, 0, 0
        for draw in range(52):
            live, cost = unseen >> draw & 1, after[row, draw]
            points += live * (cost >> COST_SHIFT)
            loose += live * (cost & LOOSE_COUNT)
            gins += live * (cost == 0)
            draws += live
        ahead = (points + style[LOOSE_WEIGHT] * loose - style[GIN_WEIGHT] * gins) / draws
        burden = style[FORESIGHT] * ahead + (1 - style[FORESIGHT]) * deadwood - _POINTS[card] / 50
        burden += style[CAUTION] * _danger(card, unseen, other_took) + style[WHIM] * whims[row]
        if burden < best_burden:
            best, best_burden = card, burden
    return (lowest, True) if least <= knock_at else (best, False)
