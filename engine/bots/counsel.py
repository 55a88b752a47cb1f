"""All that the current Expert makes of a position. Hints, reviews and puzzles ask here, and nowhere else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.bots import LEVELS, expert
from engine.bots.appraisal import EQUITY_UNIT
from engine.bots.belief import DEADWOOD_STEPS, HELD, LOOSE, WANTED
from engine.bots.network import Floats
from engine.bots.stakes import HORIZON, YARDSTICK
from engine.cards import POINTS, cards_in
from engine.melds import arrange, direct_layoffs, least_deadwood
from engine.moves import Action, Move
from engine.position import Position
from engine.rules import Rules

TAG = LEVELS["expert"].tag


class Counsel(NamedTuple):
    values: dict[Move, float]
    """For each legal move, hand points as they weigh for the match. The first of the highest is Expert's move."""
    undercut: float | None
    """The chance that the lowest knock would be undercut, where one is legal."""
    held: list[float]
    """By card, the chance that it is in the other hand."""
    wanted: list[float]
    """By card of one's own hand, the chance that it would meld in the other."""
    at_most: dict[int, float]
    """By deadwood, rising: the chance that the other hand has no more."""
    level_chance: float
    """The chance of winning the match after a move that is worth 0."""
    chance_a_point: float

    def chance_after(self, move: Move) -> float:
        """The chance of winning the match."""
        return min(max(self.level_chance + self.chance_a_point * self.values[move], 0.0), 1.0)


def chance_at(rules: Rules, target: int, scores: tuple[int, int]) -> float:
    """The chance that the seat with the first score wins the match, before the next deal."""
    own, other = (max(target - score, 0) for score in scores)
    shrink = HORIZON / max(own, other, HORIZON)
    needs = (need and max(round(need * shrink), 1) for need in (own, other))
    return float(expert.brain().equity[int(rules.knock_bonus > 0), *needs])


def consult(position: Position) -> Counsel:
    """For the seat to move."""
    return next(consult_each([position]))


def consult_each(positions: Sequence[Position]) -> Iterator[Counsel]:
    """In batches, it is several times as fast."""
    for position, (values, cards, at_most) in zip(positions, expert.readings_of_each(positions), strict=True):
        rules, target, (own, other) = position.rules, position.target, position.scores
        steps = dict(zip(DEADWOOD_STEPS, np.maximum.accumulate(at_most).tolist(), strict=False))
        swing = chance_at(rules, target, (own + YARDSTICK, other)) - chance_at(rules, target, (own, other + YARDSTICK))
        yield Counsel(
            values,
            _undercut(position, values, cards, steps),
            cards[:, HELD].tolist(),
            cards[:, WANTED].tolist(),
            steps,
            chance_at(rules, target, position.scores),
            max(swing, 1 / EQUITY_UNIT) / (2 * YARDSTICK),
        )


def _undercut(position: Position, values: dict[Move, float], cards: Floats, at_most: dict[int, float]) -> float | None:
    """The other hand is low enough as it is, or once it has laid a loose card off."""
    kept = [position.hand ^ 1 << move.card for move in values if move.action is Action.KNOCK]
    if not kept:
        return None
    laid = arrange(min(kept, key=least_deadwood))
    if not laid.deadwood:
        return 0.0

    def within(count: int) -> float:
        return float(np.interp(count, list(at_most), list(at_most.values())))

    safe = 1 - within(laid.deadwood)
    for card in cards_in(direct_layoffs(laid)):
        safe -= float(cards[card, LOOSE]) * (within(laid.deadwood + POINTS[card]) - within(laid.deadwood))
    return 1 - max(safe, 0.0)
