"""What a hand's result is worth to the match.

Early on, a point is a point. Near the target, points beyond it are worth nothing and the ones that reach it
are worth a great deal. Worth is the change in the chance of winning the match, scaled to read as points.
"""

import numpy as np

from engine.bots.network import Floats
from engine.bots.outlook import Ints
from engine.bots.sight import Sight

HORIZON = 100
"""A player who needs more than this is taken to need just this."""
MOST_POINTS = 100
YARDSTICK = 25
"""Winning this many points instead of losing them is always worth twice this many."""

_RESULTS = np.arange(-MOST_POINTS, MOST_POINTS + 1)
_GAINS, _LOSSES = np.maximum(_RESULTS, 0), np.maximum(-_RESULTS, 0)


def worth_curves(equity: Floats, sight: Sight, stakes: Ints | int = 1) -> Floats:
    """For each game, the worth of each result from `-MOST_POINTS` up, in sixteenths of a point.

    `equity` is the chance of winning the match by rule set, own need and the other's need. Where `stakes`
    doubles a hand, results and their worth are both counted before the doubling.
    """
    times = np.reshape(stakes, (-1, 1))
    own = np.maximum(np.minimum(np.maximum(sight.own_need, 1), HORIZON)[:, None] - times * _GAINS, 0)
    other = np.maximum(np.minimum(np.maximum(sight.other_need, 1), HORIZON)[:, None] - times * _LOSSES, 0)
    chance = equity.take((sight.rules[:, None] * (HORIZON + 1) + own) * (HORIZON + 1) + other)
    swing = chance[:, MOST_POINTS + YARDSTICK] - chance[:, MOST_POINTS - YARDSTICK]
    worth = (chance - chance[:, MOST_POINTS, None]) * (2 * YARDSTICK / swing[:, None])
    curves: Floats = np.rint(16 * np.minimum(np.maximum(worth, -MOST_POINTS), MOST_POINTS)) / 16
    return curves


def worth_of(curves: Floats, points: Ints) -> Floats:
    """The worth of results whose first axis is the game. Points lost are negative."""
    middles = np.arange(MOST_POINTS, curves.size, curves.shape[1]).reshape(-1, *(1,) * (points.ndim - 1))
    worth: Floats = curves.take(middles + np.minimum(np.maximum(points, -MOST_POINTS), MOST_POINTS))
    return worth
