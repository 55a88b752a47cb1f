"""A finished match, move by move, against Expert. Each move is judged from what its player could see."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.bots import LEVELS, expert
from engine.errors import IllegalMoveError
from engine.hand import Seat
from engine.hints import explain
from engine.log import Log
from engine.moves import Move, parse_move
from engine.position import Position
from engine.replay import steps

REVIEW_VERSION = f"1+{LEVELS['expert'].tag}"
"""Changes whenever a review of the same log would, so that stored ones can be redone."""
MISTAKE_POINTS = 3.0
"""A smaller loss is within the error of Expert's own estimates."""


class Judgement(NamedTuple):
    played: Move
    best: Move
    loss: float
    """The points that `played` is expected to give up against `best`."""
    why: str
    """The reason for `best`."""

    @property
    def mistake(self) -> bool:
        return self.loss >= MISTAKE_POINTS


class Decision(NamedTuple):
    """A judgement and its place in the log, counted from 1."""

    hand: int
    move: int
    played: Move
    best: Move
    loss: float
    why: str

    @property
    def judgement(self) -> Judgement:
        return Judgement(self.played, self.best, self.loss, self.why)

    @property
    def mistake(self) -> bool:
        return self.judgement.mistake

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"played": str(self.played), "best": str(self.best), "mistake": self.mistake}

    @staticmethod
    def from_json(entry: dict[str, Any]) -> "Decision":
        played, best = parse_move(entry["played"]), parse_move(entry["best"])
        return Decision(entry["hand"], entry["move"], played, best, entry["loss"], entry["why"])


class Review(NamedTuple):
    decisions: tuple[Decision, ...]
    """The reviewed seat's, wherever there was more than one legal move."""
    luck: float
    """The part of that seat's margin that skill does not account for."""
    skill: float
    """The other seat's summed loss minus this one's."""

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"decisions": [decision.to_json() for decision in self.decisions]}

    @staticmethod
    def from_json(document: dict[str, Any]) -> "Review":
        decisions = tuple(map(Decision.from_json, document["decisions"]))
        return Review(decisions, document["luck"], document["skill"])


def _best_and_loss(choices: list[tuple[Position, Move]]) -> Iterator[tuple[Move, float]]:
    evident = [move == expert.plain_move(position) for position, move in choices]
    valued = expert.values_of_each([position for (position, _), skip in zip(choices, evident, strict=True) if not skip])
    for (_, move), skip in zip(choices, evident, strict=True):
        values = {move: 0.0} if skip else next(valued)
        best = expert.best_of(values)
        # Sixteenths add up exactly, so luck and skill make the margin with no rounding left over.
        yield best, round((values[best] - values[move]) * 16) / 16


def judge(position: Position, move: Move) -> Judgement:
    """How a move compares with Expert's. Raises `IllegalMoveError`."""
    if move not in position.legal_moves():
        raise IllegalMoveError(f"{move} is not a legal move here")
    best, loss = next(_best_and_loss([(position, move)]))
    return Judgement(move, best, loss, explain(position, best))


def review(log: Log, seat: Seat = Seat.PLAYER) -> Review:
    """The match as that seat played it. Raises `LogError` if the log breaks the rules."""
    places, choices, scores = [], [], (0, 0)
    for number, mover, move, before, after in steps(log):
        scores = after.scores
        if mover is not None and move is not None and len(before.hand.legal_moves()) > 1:
            places.append((mover, before.hand_number, number))
            choices.append((before.position(mover), move))
    decisions, skill = [], 0.0
    for (mover, hand, number), (position, move), (best, loss) in zip(
        places, choices, _best_and_loss(choices), strict=True
    ):
        skill += -loss if mover == seat else loss
        if mover == seat:
            decisions.append(Decision(hand, number, move, best, loss, explain(position, best)))
    return Review(tuple(decisions), scores[seat] - scores[1 - seat] - skill, skill)
