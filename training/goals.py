"""`engine.bots.expert2.goals` as loops: the ways to two melds, three melds and gin that are a few cards off."""

import numpy as np

from engine.bots.expert2.goals import MELD_CARDS, MELDS, MOST_MISSING, MOST_MISSING_IN_ONE
from engine.bots.network import Floats
from engine.bots.outlook import Ints
from training.compiled import compiled, inner
from training.solver import count_of

_SLOTS = 8192
_SCATTER = 8179


@compiled
def new_notes() -> Ints:
    """A hash table: by slot, a goal and its missing cards, then the cards it can spare. Last, the slots in use."""
    return np.zeros((3, _SLOTS), np.int64)


@inner
def _note(notes: Ints, used: int, goal: int, cards: int, hand: int) -> int:
    if not cards & ~hand:
        return used
    key = cards & ~hand | goal << 52
    slot = key % _SCATTER
    while notes[0, slot] and notes[0, slot] != key:
        slot = (slot + 1) % _SLOTS
    if not notes[0, slot]:
        notes[0, slot], notes[2, used], used = key, slot, used + 1
    notes[1, slot] |= hand & ~cards
    return used


@compiled
def _lowest(cards: int) -> int:
    return int(_BY_REMAINDER[(cards & -cards) % 53])


_BY_REMAINDER = np.argsort([0] + [(1 << card) % 53 for card in range(52)]) - 1


@compiled
def fill_goals(notes: Ints, hand: int, unseen: int, cards: Ints, in_stock: Floats, ways: Floats) -> None:
    """`ways` is by row, goal and the number of cards missing, less one."""
    # By size and cards missing, the melds within reach.
    melds, counts = np.empty((3, MOST_MISSING_IN_ONE + 1, 64), np.int64), np.zeros((3, 3), np.int64)
    for index in range(len(MELDS)):
        meld, size = MELDS[index], MELD_CARDS[index] - 3
        missing = count_of(meld & unseen)
        if not meld & ~(hand | unseen) and missing <= MOST_MISSING_IN_ONE:
            melds[size, missing, counts[size, missing]] = meld
            counts[size, missing] += 1
    used = 0
    for size in (0, 2):
        for first_missing in range(MOST_MISSING // 2 + 1):
            for first in range(counts[size, first_missing]):
                one = melds[size, first_missing, first]
                for missing in range(first_missing, min(MOST_MISSING_IN_ONE, MOST_MISSING - first_missing) + 1):
                    far = first_missing + missing == MOST_MISSING
                    if far and not size and not counts[1, 0]:
                        continue
                    for second in range(first + 1 if missing == first_missing else 0, counts[size, missing]):
                        two = melds[size, missing, second]
                        if one & two:
                            continue
                        if size or not far:
                            used = _note(notes, used, size, one | two, hand)
                        for last_size in range(0 if size else 2):
                            left = min(MOST_MISSING_IN_ONE, MOST_MISSING - first_missing - missing)
                            for last_missing in range(0 if last_size else missing, left + 1):
                                for last in range(counts[last_size, last_missing]):
                                    three = melds[last_size, last_missing, last]
                                    if not (one | two) & three:
                                        used = _note(notes, used, 1 + last_size, one | two | three, hand)
    ways[:] = 0
    for place in range(used):
        slot = notes[2, place]
        goal, wanted, weight, missing = notes[0, slot] >> 52, notes[0, slot] & (1 << 52) - 1, np.float32(1), -1
        while wanted:
            weight, wanted, missing = weight * in_stock[_lowest(wanted)], wanted & wanted - 1, missing + 1
        for row in range(11):
            ways[row, goal * MOST_MISSING + missing - (goal > 0)] += weight * (notes[1, slot] >> cards[row] & 1)
        notes[0, slot] = notes[1, slot] = 0
