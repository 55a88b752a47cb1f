"""The chance of winning a match from each score, given how hands tend to end."""

import numpy as np

from engine.bots.network import Floats
from engine.bots.stakes import HORIZON, MOST_POINTS
from engine.rules import RULES


def first_guess() -> Floats:
    """By rule set and points from `-MOST_POINTS` up, a smooth stand-in for a few hundred hands' results."""
    sizes = np.abs(np.arange(-MOST_POINTS, MOST_POINTS + 1))
    return np.tile(10 * np.exp(-sizes / 22), (len(RULES), 1)).astype(np.float32)


def equity_table(results: Floats) -> Floats:
    """By rule set, own need and the other's need. `results` counts hands, laid out like `first_guess`."""
    table = np.zeros((len(results), HORIZON + 1, HORIZON + 1))
    table[:, 0] = 1
    points = np.arange(1, MOST_POINTS + 1)
    for equity, counts in zip(table, results, strict=True):
        wins, losses = counts[MOST_POINTS + points], counts[MOST_POINTS - points]
        scored = wins.sum() + losses.sum()
        for own in range(1, HORIZON + 1):
            by_winning = wins @ equity[np.maximum(own - points, 0)]
            for other in range(1, HORIZON + 1):
                by_losing = losses @ equity[own, np.maximum(other - points, 0)]
                equity[own, other] = (by_winning[other] + by_losing) / scored
    return table.clip(0, 1).astype(np.float32)
