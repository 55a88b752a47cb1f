"""A rating from decisions alone: the points given up a hand, put on Elo's scale. `python -m bench.rating` fits it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.log import Log

SCALE_VERSION = 1
"""Raised with any change to the figures below, so that stored ratings are worked out again."""
RATED_MATCHES, PROVISIONAL_MATCHES = 20, 5
LOWEST = 100

FLAWLESS, POINT = 1800, 30.0
RESIGNING = 10.0
"""What a resignation adds to the points given up. The unfinished hand adds its losses too, but is not counted."""
LEVEL_RATINGS = {"easy": 1450, "medium": 1530, "hard": 1620, "expert": 1800}


class Showing(NamedTuple):
    """One match's part in a rating."""

    cost: float
    weight: float


class Rating(NamedTuple):
    value: int
    matches: int

    @property
    def provisional(self) -> bool:
        return self.matches <= PROVISIONAL_MATCHES


def showing_of(log: Log, losses: Sequence[float], level: str) -> Showing:
    """The player's, given the loss of each of their decisions against this level."""
    return Showing(sum(losses) + RESIGNING * log.resigned, len(log.hands) - log.resigned)


def rating_of(showings: Sequence[Showing]) -> Rating | None:
    """From matches in the order played."""
    latest = showings[-RATED_MATCHES:]
    if not latest:
        return None
    cost, weight = map(sum, zip(*latest, strict=True))
    return Rating(max(round(FLAWLESS - POINT * cost / weight), LOWEST) if weight else LOWEST, len(latest))
