"""An exact look one draw ahead: for each throw from eleven cards, the hand after each card that may come.

A hand's *cost* is 16 × its deadwood + its number of loose cards, so one minimum finds both.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.cards import ACES, CLUBS, POINTS, Card, Cards, cards_in, rank_of
from engine.melds import SUIT_DEADWOOD, neighbours, run_cards
from engine.melds import set_ranks as set_ranks

Ints: TypeAlias = NDArray[np.int64]

COST_SHIFT = 4
LOOSE_COUNT = (1 << COST_SHIFT) - 1
IMPOSSIBLE = 2047
"""Dearer than any hand, and small enough to share 63 bits with a set of cards."""
LOOSE_COST = np.array(POINTS, np.int64) << COST_SHIFT | 1
HIGHEST_FIRST = sorted(range(52), key=rank_of, reverse=True)
_SUIT_SHIFTS = np.array([0, 13, 26, 39], np.int64)[:, None, None]


def _suit_tables() -> tuple[Ints, Ints]:
    suits = np.arange(1 << 13)
    loose = [(suit ^ run_cards(suit)).bit_count() for suit in range(1 << 13)]
    cost = np.array(SUIT_DEADWOOD, np.int64) << COST_SHIFT | np.array(loose, np.int64)
    savings = [np.where(suits >> rank & 1, cost - cost[suits ^ 1 << rank], -IMPOSSIBLE) for rank in range(13)]
    return cost, np.max(savings, axis=0)


SUIT_COST, SUIT_SAVING = _suit_tables()
"""For each holding of one suit: its cost, and the most that throwing one of its cards saves."""


class Outlook(NamedTuple):
    """One row for each throw, highest rank first. A batch of outlooks has a further leading axis."""

    cards: Ints
    cost: Ints
    """Of the ten cards kept."""
    outside_sets: Ints
    """Those of the ten that are in runs or loose."""
    after: Ints
    """By row and card drawn: the cost once the best card has been thrown again."""


def pair_ranks(hand: Cards) -> Cards:
    """The ranks that the hand has two or more of, as clubs."""
    clubs, diamonds, hearts, spades = hand & CLUBS, hand >> 13 & CLUBS, hand >> 26 & CLUBS, hand >> 39
    return clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)


def melding_cards(hand: Cards) -> Cards:
    """The cards outside the hand that would make three of a rank, or three in a row, with two of it."""
    gaps = hand << 1 & hand >> 1 & (CLUBS >> 2 << 1) * ACES
    return (pair_ranks(hand) * ACES | gaps | neighbours(hand & neighbours(hand))) & ~hand


def _set_choices(hand: Cards) -> list[Cards]:
    """Every way to take sets, even poor ones, since a throw may spoil the good ones."""
    ranks, choices = set_ranks(hand), [0]
    while ranks:
        group = hand & (ranks & -ranks) * ACES
        ranks &= ranks - 1
        sets = [group]
        if group.bit_count() == 4:
            sets += [group ^ 1 << card for card in cards_in(group)]
        choices += [chosen | extra for chosen in choices for extra in sets]
    return choices


def look_ahead(hand: Cards, unseen: Cards) -> Outlook:
    """The outlook of eleven cards. `after` holds only for the unseen cards."""
    cards = np.array([card for card in HIGHEST_FIRST if hand >> card & 1], np.int64)
    # A card that melds with nothing can only replace a loose one, so only the others need solving.
    draws: list[Card] = cards_in(melding_cards(hand) & unseen)
    choices, for_sets = _set_choices(hand), pair_ranks(hand) * ACES
    starts, rests = [0], [hand ^ chosen for chosen in choices]
    for draw in draws:
        held = hand | 1 << draw
        starts.append(len(rests))
        for chosen in _set_choices(held) if for_sets >> draw & 1 else choices:
            rests.append(held ^ chosen)
    throws = 1 << cards
    kept = np.array(rests, np.int64)[:, None] ^ throws
    suits = kept >> _SUIT_SHIFTS & CLUBS
    cost = SUIT_COST.take(suits).sum(axis=0)
    cost_after = cost - SUIT_SAVING.take(suits).max(axis=0)
    thrown_from_set = (kept & throws).astype(bool)
    cost[thrown_from_set] = cost_after[thrown_from_set] = IMPOSSIBLE

    undrawn = len(choices)
    best = (cost[:undrawn] << 52 | kept[:undrawn]).min(axis=0)
    now, least = best >> 52, np.minimum.reduceat(cost_after, starts)
    after = np.minimum(now[:, None], least[0][:, None] + LOOSE_COST)
    after[:, draws] = least[1:].T
    return Outlook(cards, now, best & (1 << 52) - 1, after)
