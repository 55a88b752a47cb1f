"""Expert's word on a move, for where the cards in sight settle nothing."""

from engine.bots.counsel import Counsel
from engine.hints.reasons import Kind, Reason
from engine.moves import Move

CLOSE_POINTS = 1.0
"""Moves this near each other are as good as equal."""


def best_of(counsel: Counsel) -> Move:
    """Expert's own move."""
    return max(counsel.values, key=counsel.values.__getitem__)


def margin(counsel: Counsel, move: Move) -> Reason:
    lead = counsel.values[move] - max(value for other, value in counsel.values.items() if other != move)
    if abs(lead) <= CLOSE_POINTS:
        return Reason(Kind.CLOSE)
    return Reason(Kind.AHEAD if lead > 0 else Kind.BEHIND, numbers=(round(abs(lead)),))
