"""Kinds of move that the value network is not trusted with. `python -m training.playouts` settles which."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bots.appraisal import DISCARD, KNOCK, NARROWLY, REFUSE
from engine.bots.belief import DEADWOOD_STEPS
from engine.bots.network import Floats
from engine.bots.outlook import COST_SHIFT, IMPOSSIBLE, LOOSE_COUNT, Ints

Marks: TypeAlias = NDArray[np.bool_]
"""By game, row of the outlook and thing to do: whether the move is of some kind."""

BREAK_LOOSE, BREAK_DEADWOOD = 3, 8
"""A throw breaks a meld if it leaves this many more loose cards, and this much more deadwood, than it need."""
LATE_STOCK = 10
"""From here on, a safe throw may be worth a meld."""
GIFT_DEADWOOD = 15
STALLING_STOCK = 6
_LAYOFF_ALLOWANCE, _SLIM_CHANCE = 4, 1 / 16
_DEEDS, _DEADWOOD_STEPS = np.arange(3), np.array(DEADWOOD_STEPS)


class Choices(NamedTuple):
    """What tells the kinds of move apart, by game and then by row of the outlook."""

    cost: Ints
    is_pickup: NDArray[np.bool_]
    on_offer: NDArray[np.bool_]
    """Whether the pickup is still on the pile."""
    stock: Ints
    winning_lead: Ints
    at_most: Floats

    @property
    def least(self) -> Ints:
        least: Ints = np.where(self.is_pickup, IMPOSSIBLE, self.cost).min(axis=1, keepdims=True)
        return least

    @property
    def extra_deadwood(self) -> Ints:
        return (self.cost >> COST_SHIFT) - (self.least >> COST_SHIFT)


def winning_lead(need: Ints, stake: Ints, knock_bonus: Ints) -> Ints:
    """The least lead in deadwood with which a knock would win the match."""
    return np.maximum(-(-need // stake) - knock_bonus, 1)


def marks(rows: NDArray[np.bool_], deed: int) -> Marks:
    return rows[..., None] & (deed == _DEEDS)


def breaking_a_meld(choices: Choices) -> Marks:
    loosened = (choices.cost & LOOSE_COUNT) - (choices.least & LOOSE_COUNT)
    return marks((loosened >= BREAK_LOOSE) & (choices.extra_deadwood >= BREAK_DEADWOOD), DISCARD)


def leaving_a_gift(choices: Choices) -> Marks:
    return marks(choices.extra_deadwood >= GIFT_DEADWOOD, REFUSE)


def taking_idly(choices: Choices) -> Marks:
    """Taking a card that neither lowers the count nor melds, with the void too far off to play for."""
    as_it_is = (choices.cost * choices.is_pickup).sum(axis=1, keepdims=True)
    helps = (choices.cost >> COST_SHIFT < as_it_is >> COST_SHIFT) | (
        choices.cost & LOOSE_COUNT < as_it_is & LOOSE_COUNT
    )
    idle = choices.on_offer & (choices.stock > STALLING_STOCK) & ~helps.any(axis=1)
    return marks(idle[:, None] & ~choices.is_pickup, DISCARD)


def passing_up_the_match(choices: Choices, values: Floats) -> Marks:
    """Playing on when a knock is all but sure to end it. With a big lead, the network barely tells the two apart."""
    steps = _DEADWOOD_STEPS.searchsorted(
        (choices.least[:, 0] >> COST_SHIFT) + choices.winning_lead - 1 + _LAYOFF_ALLOWANCE
    )
    falling_short = choices.at_most[np.arange(len(steps)), np.minimum(steps, len(DEADWOOD_STEPS) - 1)]
    sure = (steps < len(DEADWOOD_STEPS)) & (falling_short <= _SLIM_CHANCE) & (values[..., KNOCK].max(axis=1) > -np.inf)
    passing: Marks = sure[:, None, None] & (_DEEDS != KNOCK)
    return passing


def overrule(values: Floats, choices: Choices) -> None:
    """Put each move of those kinds behind the best of the others, so that the best value is always the move."""
    early = (choices.stock > LATE_STOCK)[:, None, None]
    barred = breaking_a_meld(choices) & early | passing_up_the_match(choices, values)
    if barred.any():
        best_allowed = np.where(barred, -np.inf, values).max(axis=(1, 2), keepdims=True)
        np.minimum(values, best_allowed - NARROWLY, out=values, where=barred)
