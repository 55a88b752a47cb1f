"""Which move the learner makes. It must also try moves that it thinks poor, since a review has to price them."""

import numpy as np

from engine.bots.appraisal import KNOCK
from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints

PLAIN_SHARE = 0.02
SUSPECT_GAP, SUSPECT_SHARE = 8, 0.3
"""A plain move that is valued this far below the best is tried this often. Otherwise a value that has once fallen
far too low keeps the learner away, and is never put right."""

_PLAIN_LEANINGS = np.array([0, -1000, 6])
"""For discarding, knocking and refusing. Knocks are learned without being made."""


def choose(chance: np.random.Generator, values: Floats, costs: Ints) -> Ints:
    """For each table, an index into its flattened values."""
    tables, flat = np.arange(len(values)), values.reshape(len(values), -1)
    liked, plain = _nudged_best(chance, values), _plain_move(chance, values, costs)
    suspect = flat[tables, plain] < flat.max(axis=1) - SUSPECT_GAP
    trying = chance.random(len(tables)) < np.where(suspect, SUSPECT_SHARE, PLAIN_SHARE)
    has_gin = costs.min(axis=1) == 0
    return np.where(trying & ~has_gin, plain, liked)


def _nudged_best(chance: np.random.Generator, values: Floats) -> Ints:
    """Mostly a nudge between near equals; now and then a blunder."""
    sizes = chance.choice([0.3, 2, 15], (len(values), 1, 1), p=[0.94, 0.05, 0.01])
    noise = sizes * chance.standard_normal(values.shape)
    noise[..., KNOCK] += chance.normal(0, 1.5, (len(values), 1))
    return _highest(values + noise)


def _plain_move(chance: np.random.Generator, values: Floats, costs: Ints) -> Ints:
    """What a person might do: play on, with little deadwood and few loose cards."""
    burdens = (costs >> COST_SHIFT) + 3 * (costs & LOOSE_COUNT)
    liking = _PLAIN_LEANINGS - burdens[..., None] + chance.normal(0, 2, values.shape)
    return _highest(np.where(np.isfinite(values), liking, -np.inf))


def _highest(scores: Floats) -> Ints:
    indexes: Ints = scores.reshape(len(scores), -1).argmax(axis=1)
    return indexes
