"""How much better a draw was than the rest of the stock would have been.

Each measure averages exactly zero, whatever was played before. So taking any multiple of it out of a hand's result
leaves the result's expectation alone, and removes much of the noise that the value network must see through.
"""

import numpy as np

from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, LOOSE_COUNT, Ints
from training.compiled import inner
from training.solver import cost_on_taking

DRAW_LUCK = 6


@inner
def add_draw_luck(luck: Floats, hand: int, stock: Ints, limit: int) -> None:
    """For drawing the stock's first card."""
    for place in range(len(stock)):
        cost = cost_on_taking(hand, stock[place])
        deadwood, loose = cost >> COST_SHIFT, cost & LOOSE_COUNT
        weight = np.float32((place == 0) - 1 / len(stock))
        luck[0] += weight * (cost == 0)
        luck[1] += weight * (loose <= 1)
        luck[2] += weight * (loose <= 2)
        luck[3] += weight * (deadwood <= limit)
        luck[4] -= weight * deadwood**0.5 / 2
        luck[5] -= weight * loose / 3
