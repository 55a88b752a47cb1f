"""Recent decisions and what they turned out to be worth, by TD(λ)."""

import numpy as np

from engine.bots.features import POINTS_UNIT
from engine.bots.network import Floats
from engine.bots.outlook import Ints
from training.compiled import compiled
from training.learner import Learner

LAMBDA = 0.75
"""How far a decision is judged by what then happened, and not by the next decision's estimate."""
NO_ROW = -1


@compiled
def _pass_back(lasts: Ints, results: Floats, earlier: Ints, estimates: Floats, targets: Floats) -> None:
    for index in range(len(lasts)):
        row, worth = lasts[index], results[index]
        while row != NO_ROW:
            targets[row] = worth
            # Measured from the best move's value, so that an exploring move does not taint those before it.
            worth = estimates[row, 0] + LAMBDA * (worth - estimates[row, 1])
            row = earlier[row]


class Memory:
    """A ring of rows. Each seat's rows in a hand form a chain, and have no target until the hand ends."""

    def __init__(self, rows: int, width: int) -> None:
        self._features = np.zeros((rows, width), np.float32)
        self._deeds, self._earlier = np.zeros((2, rows), np.int64)
        self._estimates = np.zeros((rows, 2), np.float32)
        self._targets = np.full(rows, np.nan, np.float32)
        self._written = 0

    def add(self, features: Floats, deeds: Ints | int, targets: Floats | float) -> Ints:
        rows = (self._written + np.arange(len(features))) % len(self._targets)
        self._written += len(rows)
        self._features[rows], self._deeds[rows], self._targets[rows] = features, deeds, targets
        return rows

    def add_pending(self, features: Floats, deeds: Ints, earlier: Ints, best: Floats, chosen: Floats) -> Ints:
        rows = self.add(features, deeds, np.nan)
        self._earlier[rows], self._estimates[rows, 0], self._estimates[rows, 1] = earlier, best, chosen
        return rows

    def settle(self, lasts: Ints, results: Floats) -> None:
        _pass_back(lasts, results, self._earlier, self._estimates, self._targets)

    def teach(self, learner: Learner, chance: np.random.Generator, batch: int, rate: float) -> None:
        rows = chance.integers(min(self._written, len(self._targets)), size=batch)
        rows = rows[~np.isnan(self._targets[rows])]
        picked = np.arange(len(rows)), self._deeds[rows]

        def error_of(outputs: Floats) -> Floats:
            error = np.zeros_like(outputs)
            error[picked] = outputs[picked] - self._targets[rows] / POINTS_UNIT
            return error

        if len(rows):
            learner.learn(self._features.take(rows, axis=0), error_of, rate)
