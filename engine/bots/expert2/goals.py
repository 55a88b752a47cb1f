"""A look several draws ahead: the ways in which a hand could come to two melds, three melds, or gin.

A *way* is a set of one to three unseen cards that would complete the goal. It counts for the chance that all of
them are in the stock, and for each throw that the goal can spare.
"""

from itertools import combinations

import numpy as np

from engine.bots.network import Floats
from engine.bots.outlook import Ints
from engine.cards import ACES, FULL_DECK, Cards, cards_in, mask_of

WAY_NAMES = ("two_melds_1", "two_melds_2", "three_melds_1", "three_melds_2", "three_melds_3", "gin_1", "gin_2", "gin_3")
"""Each goal, with the number of cards missing."""
MOST_MISSING, MOST_MISSING_IN_ONE = 3, 2

_SETS = [
    mask_of(cards) for rank in range(13) for size in (3, 4) for cards in combinations(cards_in(ACES << rank), size)
]
_RUNS = [(1 << size) - 1 << low for size in (3, 4, 5) for low in range(52) if low % 13 + size <= 13]
MELDS = np.array(_SETS + _RUNS, np.int64)
"""Longer runs are two of these."""
MELD_CARDS = np.bitwise_count(MELDS).astype(np.int64)
_TWO_MELDS, _THREE_MELDS, _GIN = (goal << 52 for goal in range(3))
_FIRST_KINDS = np.array([WAY_NAMES.index(name) for name in ("two_melds_1", "three_melds_1", "gin_1")])


def _joined(firsts: Ints, seconds: Ints, unseen: Cards, most_missing: int = MOST_MISSING) -> Ints:
    """Each of the first with each of the second, where they share no card and together miss few enough."""
    both = firsts[:, None] | seconds
    # Two melds of one list are joined in one order only.
    apart = (firsts[:, None] & seconds == 0) & (firsts is not seconds or firsts[:, None] < seconds)
    joined: Ints = both[apart & (np.bitwise_count(both & unseen) <= most_missing)]
    return joined


def ways_to_goals(hand: Cards, unseen: Cards, throws: Ints, in_stock: Floats) -> Floats:
    """By throw and `WAY_NAMES`. Products of three chances are exact in float64."""
    in_reach = (MELDS & ~(hand | unseen) == 0) & (np.bitwise_count(MELDS & unseen) <= MOST_MISSING_IN_ONE)
    melds, sizes = MELDS[in_reach], MELD_CARDS[in_reach]
    threes, fours, fives = melds[sizes == 3], melds[sizes == 4], melds[sizes == 5]
    # Of three melds that miss three cards in all, some two miss at most two.
    twos = _joined(threes, threes, unseen, MOST_MISSING - 1)
    found = [twos | _TWO_MELDS, _joined(twos, threes, unseen) | _THREE_MELDS, _joined(twos, fours, unseen) | _GIN]
    if len(whole_fours := fours[fours & unseen == 0]):
        found.append(_joined(_joined(whole_fours, threes, unseen), threes, unseen) | _GIN)
    goals = np.concatenate([*found, _joined(fives, fives, unseen) | _GIN])
    goals = goals[goals & unseen != 0]
    if not len(goals):
        return np.zeros((len(throws), len(WAY_NAMES)), np.float32)
    goals = goals[(goals & ~hand).argsort()]
    ways = goals & ~hand
    starts = np.flatnonzero(np.concatenate([[True], ways[1:] != ways[:-1]]))
    spare, ways = np.bitwise_or.reduceat(hand & ~goals, starts), ways[starts]

    missing, chance = ways & FULL_DECK, np.ones(len(ways))
    kinds = _FIRST_KINDS[ways >> 52] + np.bitwise_count(missing) - 1
    chances = np.concatenate([in_stock, np.ones(1)])
    for _ in range(MOST_MISSING):
        lowest = missing & -missing
        chance *= chances[np.bitwise_count(lowest - 1 & FULL_DECK)]
        missing ^= lowest
    by_kind = (kinds[:, None] == np.arange(len(WAY_NAMES))) * chance[:, None]
    totals: Floats = ((spare >> throws[:, None] & 1).astype(np.float64) @ by_kind).astype(np.float32)
    return totals
