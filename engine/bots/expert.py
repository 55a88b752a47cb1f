"""Expert: a trained network puts a value in points on every legal move, and the best one is played."""

from functools import cache
from pathlib import Path

import numpy as np

from engine.bots.appraisal import DISCARD, KNOCK, REFUSE, Brain, appraise
from engine.bots.outlook import Outlook, look_ahead
from engine.bots.sight import Sight
from engine.bots.tactics import is_plain_draw, must_draw, refusal
from engine.moves import DISCARDS, DRAW, KNOCKS, TAKE, Move
from engine.position import Position
from engine.table import Phase

WEIGHTS = Path(__file__).with_name("expert.npz")


@cache
def brain() -> Brain:
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return Brain.from_arrays(arrays)


def move_values(position: Position) -> dict[Move, float]:
    """What Expert expects from each legal move, in hand points as `stakes` weighs them for the match."""
    if not position.to_move:
        return {}
    sight = Sight.of(position)
    outlook = look_ahead(int(sight.hand[0]), position.unseen | position.other_took)
    values = appraise(brain(), sight, Outlook._make(field[None] for field in outlook)).values[0]
    if position.table.phase is not Phase.DISCARD:
        refusing = {refusal(position.table): float(values[:, REFUSE].max())}
        return refusing if must_draw(position.table) else refusing | {TAKE: float(values[:, :REFUSE].max())}
    return {
        moves[card]: value
        for moves, deed in ((KNOCKS, KNOCK), (DISCARDS, DISCARD))
        for card, value in zip(outlook.cards.tolist(), values[:, deed].tolist(), strict=True)
        if value > -np.inf
    }


def best_of(values: dict[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def play(position: Position) -> Move:
    if must_draw(position.table) or is_plain_draw(position):
        return DRAW
    return best_of(move_values(position))
