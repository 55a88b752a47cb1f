"""The answers that the networks learn from, which need a look at the hidden hand."""

import numpy as np

from engine.bots.belief import (
    CARD_GUESSES,
    DEADWOOD_STEPS,
    GINS,
    HELD,
    LAYS_OFF,
    LOOSE,
    LOOSE_STEPS,
    OPENS,
    WANTED,
)
from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints
from engine.melds import run_cards
from training.compiled import compiled
from training.solver import cost_on_taking, knock_points, layoffs_among, solve

_DEADWOOD_STEPS, _LOOSE_STEPS = np.array(DEADWOOD_STEPS), np.array(LOOSE_STEPS)


@compiled
def card_truths(hands: Ints, cards: Ints) -> Floats:
    truths = np.zeros((len(hands), CARD_GUESSES), np.float32)
    for index in range(len(hands)):
        hand, card, truth = hands[index], cards[index], truths[index]
        cost, outside_sets = solve(hand)
        if hand >> card & 1:
            truth[HELD], truth[LOOSE] = 1, (outside_sets ^ run_cards(outside_sets)) >> card & 1
            continue
        then = cost_on_taking(hand, card)
        wanted = then & LOOSE_COUNT < cost & LOOSE_COUNT
        truth[WANTED] = wanted
        truth[OPENS] = wanted and then >> COST_SHIFT <= 10
        truth[GINS] = then == 0
        truth[LAYS_OFF] = layoffs_among(hand, outside_sets, 1 << card) != 0
    return truths


@compiled
def count_truths(hands: Ints) -> Floats:
    split = len(_DEADWOOD_STEPS)
    truths = np.zeros((len(hands), split + len(_LOOSE_STEPS)), np.float32)
    for index in range(len(hands)):
        cost = solve(hands[index])[0]
        for step in range(split):
            truths[index, step] = cost >> COST_SHIFT <= _DEADWOOD_STEPS[step]
        for step in range(len(_LOOSE_STEPS)):
            truths[index, split + step] = cost & LOOSE_COUNT <= _LOOSE_STEPS[step]
    return truths


@compiled
def knock_truths(rules: Ints, knockers: Ints, defenders: Ints) -> Ints:
    points = np.empty(len(rules), np.int64)
    for index in range(len(rules)):
        points[index] = knock_points(rules[index], knockers[index], defenders[index])
    return points
