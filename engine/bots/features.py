"""What Expert's value network is told about each of the eleven ways to keep ten cards."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bots.belief import (
    CARD_POINTS,
    DEADWOOD_STEPS,
    GINS,
    LAYS_OFF,
    LOOSE,
    OPENS,
    WANTED,
    Belief,
)
from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints, Outlook
from engine.bots.sight import TRAINED_RULES, Sight, Stage, columns, spread
from engine.bots.stakes import MOST_POINTS, worth_of
from engine.bots.tactics import PARTNERS
from engine.cards import ACES, CLUBS, FULL_DECK
from engine.melds import neighbours, run_cards

Parts: TypeAlias = list[NDArray[Any]]

KNOCK_LIMITS = np.array([rules.knock_limit for rules in TRAINED_RULES])
POINTS_UNIT = 25
"""The value network counts in this many points."""

_NOWHERE = 52
_SLOTS = 5
_RESULTS_SHOWN = MOST_POINTS + np.array([-70, -45, -32, -16, -8, -3, 3, 8, 16, 32, 45, 70])
_STOCK_STEPS = np.array([2, 3, 4, 5, 6, 8, 12])
_NEED_STEPS = np.array([12, 25, 50, 75, 99])
_OWN_DEADWOOD_STEPS = np.array([0, 1, 2, 3, 5, 7, 10])
_OWN_LOOSE_STEPS = np.array([1, 2, 3, 4, 5])
_NEXT_DEADWOOD_STEPS = np.array([0, 2, 5, 10], np.int16)[:, None, None]
_NEXT_LOOSE_STEPS = np.array([1, 2], np.int16)[:, None, None]
_TYPICAL_DEADWOOD = np.array([1, 2, 3, 4, 5, 6, 9, 12, 17, 25, 37, 55])
"""The other hand's, below, between and above `DEADWOOD_STEPS`."""
_STAGES = np.array([Stage.DRAW, Stage.FIRST_OFFER, Stage.SECOND_OFFER])


def _meld_tables() -> tuple[Ints, Ints]:
    partners, thirds = np.full((2, 6, 52), _NOWHERE), np.full((2, 52, 52), _NOWHERE)
    for card, pairs in enumerate(PARTNERS):
        for index, (first, second) in enumerate(pairs):
            partners[:, index, card] = first, second
            for held, missing in ((first, second), (second, first)):
                thirds[int(thirds[0, card, held] != _NOWHERE), card, held] = missing
    return partners, thirds.reshape(2, -1)


def _knock_results() -> Ints:
    """By rule set, own deadwood and the other's typical deadwood: the points from knocking."""
    own = np.arange(KNOCK_LIMITS.max() + 1)[:, None]
    lead = _TYPICAL_DEADWOOD - own
    return np.array(
        [
            lead + np.where(own == 0, rules.gin_bonus, np.where(lead > 0, rules.knock_bonus, -rules.undercut_bonus))
            for rules in TRAINED_RULES
        ]
    )


_PARTNERS, _THIRDS = _meld_tables()
_KNOCK_RESULTS = _knock_results()


def _situation(sight: Sight, belief: Belief, curves: Floats) -> Floats:
    """All that is the same whichever card goes."""
    parts: Parts = [
        belief.count_inputs,
        belief.at_most,
        curves[:, _RESULTS_SHOWN] / 50,
        sight.stock[:, None] <= _STOCK_STEPS,
        # The score also hints at the other player's habits: one that only goes for gin never has under 25.
        sight.other_need[:, None] <= _NEED_STEPS,
        sight.own_need[:, None] <= _NEED_STEPS,
        columns(sight.stock & 1, np.bitwise_count(sight.own_took) / 3),
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _standing(sight: Sight, outlook: Outlook, belief: Belief, curves: Floats, runs: Any) -> Parts:
    """The ten cards as they are, and what would come of the hand ending now."""
    deadwood, loose = outlook.cost >> COST_SHIFT, outlook.cost & LOOSE_COUNT
    games = np.arange(len(deadwood))[:, None]
    at_most = belief.at_most[:, : len(DEADWOOD_STEPS)]
    between = np.zeros((len(at_most), len(_TYPICAL_DEADWOOD), 1), np.float32)
    between[:, :-1, 0], between[:, -1] = at_most, 1
    between[:, 1:, 0] -= at_most
    results = _KNOCK_RESULTS[sight.rules]
    worth_and_undercut = np.concatenate([worth_of(curves, results), results < 0], axis=1, dtype=np.float32)
    knocks = (worth_and_undercut @ between).reshape(len(games), 2, -1)
    can_knock, count = deadwood <= KNOCK_LIMITS[sight.rules, None], np.minimum(deadwood, knocks.shape[2] - 1)
    in_runs = np.bitwise_count(runs)
    in_sets = 10 - loose - in_runs
    melds = np.bitwise_count(runs & ~(runs << 1)) + in_sets // 3
    numbers = columns(
        deadwood / 30,
        np.minimum(deadwood, 14) / 10,
        loose / 5,
        in_runs / 5,
        melds / 2,
        (10 - loose - 3 * melds) / 2,
        can_knock,
        can_knock * knocks[games, 0, count] / POINTS_UNIT,
        can_knock * knocks[games, 1, count],
        (knocks[:, 0, :1] / 50).repeat(11, axis=1),
        worth_of(curves, -25 - deadwood) / 50,
        worth_of(curves, np.minimum(6 - deadwood, 0)) / 30,
    )
    return [numbers, deadwood[..., None] <= _OWN_DEADWOOD_STEPS, loose[..., None] <= _OWN_LOOSE_STEPS]


def _next_card(sight: Sight, outlook: Outlook, belief: Belief, runs: Any) -> Parts:
    """What the next card may do, weighed by its chance of being in the stock or loose in the other hand."""
    games = len(runs)
    sets = sight.hand[:, None] ^ 1 << outlook.cards ^ outlook.outside_sets
    set_ranks = (sets | sets >> 13 | sets >> 26 | sets >> 39) & CLUBS
    after = outlook.after.astype(np.int16)[:, None]
    deadwood, loose = after >> COST_SHIFT, after & LOOSE_COUNT
    melded = (outlook.cost & LOOSE_COUNT).astype(np.int16)[:, None, :, None] - loose
    extends = spread((neighbours(runs) | set_ranks * ACES) & FULL_DECK)[:, None]
    effects = [
        deadwood <= _NEXT_DEADWOOD_STEPS,
        loose <= _NEXT_LOOSE_STEPS,
        melded > 0,
        melded > 1,
        extends,
        deadwood,
        loose,
    ]
    loose_there = belief.cards[..., LOOSE]
    weights = np.ascontiguousarray(columns(belief.in_stock, loose_there, loose_there * CARD_POINTS))
    totals = np.concatenate(effects, axis=1, dtype=np.float32).reshape(games, -1, 52) @ weights
    totals = totals.reshape(games, -1, 11, 3).transpose(3, 0, 2, 1)
    from_stock = totals[0] / belief.in_stock.sum(axis=1)[:, None, None]
    gains = columns(
        ((outlook.cost >> COST_SHIFT) - from_stock[..., -2]) / 4,
        (outlook.cost & LOOSE_COUNT) - from_stock[..., -1],
        totals[0, ..., 0] / 2,
        totals[2, ..., -3] / 4,
    )
    return [from_stock[..., :-2] * 4, totals[1, ..., :-2], gains]


def _single_cards(sight: Sight, outlook: Outlook, belief: Belief, loose: Ints) -> Parts:
    """The card thrown, the highest loose cards one by one, and all the loose cards together."""
    cards, games = outlook.cards, np.arange(len(loose))[:, None]
    coming = np.zeros((len(loose), _NOWHERE + 1), np.float32)
    coming[:, :_NOWHERE] = belief.in_stock
    thirds = _THIRDS.take(cards[:, :, None] * 52 + cards[:, None], axis=1) + games[:, None] * (_NOWHERE + 1)
    is_loose = (loose[..., None] >> cards[:, None] & 1).astype(np.float32)
    outs = is_loose @ coming.take(thirds).sum(axis=0) * is_loose
    partners = coming.take(_PARTNERS.take(cards, axis=2) + games * (_NOWHERE + 1))
    room = np.floor((partners[0] * partners[1]).sum(axis=0) * 64) / 128
    guesses, points = belief.cards[games, cards], CARD_POINTS[cards] / 8
    wanted, gins, lays_off = guesses[..., WANTED] * 2, guesses[..., GINS] * 8, guesses[..., LAYS_OFF]
    facts = np.ascontiguousarray(columns(points, room, wanted, gins, lays_off * points * 2))

    highest = np.argsort(-is_loose, axis=2, kind="stable")[..., :_SLOTS]
    in_rows = highest + np.arange(0, is_loose.size, 11).reshape(-1, 11, 1)
    slots = facts.reshape(-1, facts.shape[2]).take(highest + 11 * games[:, None], axis=0)
    slots *= is_loose.take(in_rows)[..., None]
    stranded = is_loose * (outs < 0.25)
    refusing = cards == sight.pickup[:, None]
    others = columns(
        guesses[..., OPENS] * 4,
        sight.own_took[:, None] >> cards & 1,
        stranded.sum(axis=2) / 3,
        (outs * points[:, None]).sum(axis=2) / 8,
    )
    return [
        facts[..., :4],
        slots.reshape(len(loose), 11, -1),
        outs.take(in_rows) / 2,
        is_loose @ facts / 4,
        stranded @ facts / 2,
        others,
        (refusing * sight.stage[:, None])[..., None] == _STAGES,
    ]


def describe(sight: Sight, outlook: Outlook, belief: Belief, curves: Floats) -> Floats:
    """The value network's inputs, by game and row of the outlook."""
    # The engine's bit tricks work on arrays of card sets just as they do on one.
    outside_sets: Any = outlook.outside_sets
    runs = run_cards(outside_sets)
    parts = [
        _situation(sight, belief, curves)[:, None].repeat(11, axis=1),
        *_standing(sight, outlook, belief, curves, runs),
        *_next_card(sight, outlook, belief, runs),
        *_single_cards(sight, outlook, belief, outside_sets ^ runs),
    ]
    return np.concatenate(parts, axis=2, dtype=np.float32)
