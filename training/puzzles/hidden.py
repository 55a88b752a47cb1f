"""Hidden hands that fit the play so far.

Cards drawn one by one would seldom make melds, so whole hands are sampled, by a Markov chain that swaps a card
at a time. Its weights are fitted until the hands agree with Expert's read of the play: how likely each card is to
be held, each throw to be melded, and each count of deadwood.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bots.outlook import COST_SHIFT, Ints, melding_cards
from engine.cards import ACES, CLUBS, FULL_DECK
from engine.melds import neighbours, run_cards
from engine.rules import HAND_SIZE
from training.compiled import compiled
from training.solver import solve

Reals: TypeAlias = NDArray[np.float64]

CHAINS = 12
FITTING_ROUNDS, FITTING_LOOKS, STEPS_A_LOOK = 36, 6, 50
STEPS_A_HAND = 300
_REFUSED_YET_WANTED, _TAKEN_YET_LOOSE, _UNCLAIMED_GIN, _A_POINT = -3.0, -2.0, -50.0, -0.1
"""The log odds against hands that sit ill with the other player's moves, and against each point of deadwood."""


class Evidence(NamedTuple):
    """What the play so far says of the other hand."""

    known: int
    unseen: Ints
    own: Ints
    refused: int
    """The cards that it passed up or threw on its last turn."""
    held: Reals
    """By card, the chance that it is there."""
    wanted: Reals
    """By card, the chance that it would meld there."""
    band_of: Ints
    """By deadwood, an index into `bands`."""
    bands: Reals
    """The chance of each range of deadwood."""


class Weights(NamedTuple):
    """Log weights, one for each chance of the evidence."""

    held: Reals
    wanted: Reals
    bands: Reals


@compiled
def shape_of(hand: int) -> tuple[int, int, int]:
    """A hand's deadwood, its loose cards, and the cards that would make or lengthen a meld in it."""
    cost, outside_sets = solve(hand)
    runs, sets = run_cards(outside_sets), hand ^ outside_sets
    loose, set_ranks = outside_sets ^ runs, (sets | sets >> 13 | sets >> 26 | sets >> 39) & CLUBS
    return cost >> COST_SHIFT, loose, (melding_cards(loose) | neighbours(runs) | set_ranks * ACES) & FULL_DECK & ~hand


@compiled
def _walk(evidence: Evidence, weights: Weights, order: Ints, hidden: int, dice: Reals) -> int:
    """Move a chain on by a step for each pair of dice. Its hand is the first `hidden` cards of `order`."""
    known, own, refused, band_of = evidence.known, evidence.own, evidence.refused, evidence.band_of
    held, wanted, bands = weights

    def fitness_of(hand: int) -> float:
        """The hand's log weight, but for that of its single cards."""
        deadwood, loose, wants = shape_of(hand)
        total: float = bands[band_of[deadwood]] + _A_POINT * deadwood + _UNCLAIMED_GIN * (deadwood == 0)
        total += _REFUSED_YET_WANTED * (wants & refused != 0) + _TAKEN_YET_LOOSE * (loose & known != 0)
        for index in range(len(own)):
            total += wanted[own[index]] * (wants >> own[index] & 1)
        return total

    hand = known
    for index in range(hidden):
        hand |= 1 << order[index]
    fitness, spare = fitness_of(hand), len(order) - hidden
    for step in range(0, len(dice), 2):
        place = dice[step] * hidden
        out, into = int(place), hidden + int((place - int(place)) * spare)
        trial = hand ^ 1 << order[out] ^ 1 << order[into]
        trial_fitness = fitness_of(trial)
        gain = trial_fitness - fitness + held[order[into]] - held[order[out]]
        if gain > 0 or (gain > -12 and dice[step + 1] < np.exp(gain)):
            hand, fitness, order[out], order[into] = trial, trial_fitness, order[into], order[out]
    return hand


@compiled
def _look(evidence: Evidence, weights: Weights, orders: Ints, hidden: int, dice: Reals) -> tuple[Reals, Reals, Reals]:
    """How often the chains show each thing that the evidence has a chance for."""
    held, wanted, bands = np.zeros(52), np.zeros(52), np.zeros(len(evidence.bands))
    for look in range(len(dice)):
        hand = _walk(evidence, weights, orders[look % len(orders)], hidden, dice[look])
        deadwood, _, wants = shape_of(hand)
        bands[evidence.band_of[deadwood]] += 1
        for card in range(52):
            held[card] += hand >> card & 1
            wanted[card] += wants >> card & 1
    return held / len(dice), wanted / len(dice), bands / len(dice)


@compiled
def _deal(evidence: Evidence, weights: Weights, orders: Ints, hidden: int, dice: Reals) -> tuple[Ints, Ints]:
    hands, stocks = np.empty(len(dice), np.int64), np.empty((len(dice), orders.shape[1] - hidden), np.int64)
    for world in range(len(dice)):
        order = orders[world % len(orders)]
        hands[world] = _walk(evidence, weights, order, hidden, dice[world])
        stocks[world] = order[hidden:]
    return hands, stocks


def _correction(aim: Reals, seen: Reals, damping: float = 0.03) -> Reals:
    return np.clip((aim - seen) / ((aim + seen) / 2 * (1 - (aim + seen) / 2) + damping), -2, 2)


class Dealer:
    """One fit to the evidence. Hands from one dealer are correlated, and those from two are independent."""

    def __init__(self, evidence: Evidence, chance: np.random.Generator) -> None:
        self._evidence, self._chance = evidence, chance
        self._hidden = HAND_SIZE - evidence.known.bit_count()
        self._orders = chance.permuted(np.tile(evidence.unseen, (CHAINS, 1)), axis=1)
        odds = np.clip(evidence.held, 0.002, 0.98)
        self._weights = weights = Weights(np.log(odds / (1 - odds)) / 2, np.zeros(52), np.zeros(len(evidence.bands)))
        for done in range(FITTING_ROUNDS):
            dice = chance.random((CHAINS * FITTING_LOOKS, 2 * STEPS_A_LOOK))
            held, wanted, bands = _look(evidence, weights, self._orders, self._hidden, dice)
            pace = 1 - done / FITTING_ROUNDS
            weights.held[:] += 0.25 * pace * _correction(evidence.held, held)
            weights.wanted[:] += 0.2 * pace * _correction(evidence.wanted, wanted)
            weights.bands[:] += 0.7 * pace * _correction(evidence.bands, bands, 0.015)

    def deal(self, worlds: int) -> tuple[Ints, Ints]:
        """For each world, the other hand and the stock, top first."""
        dice = self._chance.random((worlds, 2 * STEPS_A_HAND))
        hands, stocks = _deal(self._evidence, self._weights, self._orders, self._hidden, dice)
        return hands, self._chance.permuted(stocks, axis=1)


@compiled
def deadwoods(hands: Ints) -> Ints:
    counts = np.empty(len(hands), np.int64)
    for index in range(len(hands)):
        counts[index] = solve(hands[index])[0] >> COST_SHIFT
    return counts
