"""Positions as arrays. Play passes one through the same code as a replay's dozens."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.network import Floats
from engine.bots.outlook import Ints
from engine.bots.tactics import is_dragging, is_plain_draw
from engine.cards import mask_of
from engine.moves import NO_CARD, PASS, TAKE
from engine.position import Position
from engine.rules import CLASSIC, STANDARD, Rules
from engine.table import Phase

THREW, PASSED, TOOK = range(3)
TRAINED_RULES = (STANDARD, CLASSIC)
"""All that Expert 1 knows. Under any other terms it is shown the nearer of these."""


class Stage(IntEnum):
    THROW = 0
    DRAW = 1
    FIRST_OFFER = 2
    SECOND_OFFER = 3


class Sight(NamedTuple):
    """What the seat to move can see. With the pile's card on offer, the hand is shown as if it were taken."""

    hand: Ints
    pickup: Ints
    stage: Ints
    buried: Ints
    own_took: Ints
    other_took: Ints
    stock: Ints
    shuns_pile: Ints
    """Whether the pile's card is to be taken for a knock or not at all."""
    rules: Ints
    """An index into `TRAINED_RULES`."""
    own_need: Ints
    """The points still needed to win the match."""
    other_need: Ints
    other_turns: Ints
    other_moves: Ints
    """By `THREW`, `PASSED` or `TOOK`, and card: the other player's turn on which it did so, or 0."""

    @staticmethod
    def of(*positions: Position) -> "Sight":
        other_turns, other_moves = zip(*map(_other_history, positions), strict=True)
        numbers = [(*_numbers(position), turns) for position, turns in zip(positions, other_turns, strict=True)]
        return Sight._make((*np.array(numbers, np.int64).T, np.array(other_moves)))


class Scoring(NamedTuple):
    """How each game's hand is scored."""

    limit: Ints
    gin_bonus: Ints
    knock_bonus: Ints
    undercut_bonus: Ints
    stake: Ints
    """What its points are multiplied by."""

    @staticmethod
    def of(*positions: Position) -> "Scoring":
        rows = [_scoring(position.rules, position.knock_limit, position.multiplier) for position in positions]
        return Scoring._make(np.array(rows).T)

    @staticmethod
    def as_trained(sight: Sight) -> "Scoring":
        """What Expert 1 takes it to be."""
        return Scoring._make(_TRAINED_SCORING[sight.rules].T)


def _scoring(rules: Rules, limit: int, stake: int) -> tuple[int, ...]:
    return limit, rules.gin_bonus, rules.knock_bonus, rules.undercut_bonus, stake


_TRAINED_SCORING = np.array([_scoring(rules, rules.knock_limit, 1) for rules in TRAINED_RULES])


def _numbers(position: Position) -> tuple[int, ...]:
    """A sight's fields, up to the other player's history."""
    table = position.table
    if table.phase is Phase.DISCARD:
        stage, pickup = Stage.THROW, NO_CARD if table.pickup is None else table.pickup
    else:
        offer = Stage.SECOND_OFFER if position.dealer else Stage.FIRST_OFFER
        stage, pickup = Stage.DRAW if table.phase is Phase.DRAW else offer, table.pile[-1]
    taken = 0 if pickup == NO_CARD else 1 << pickup
    return (
        position.hand | taken,
        pickup,
        stage,
        mask_of(table.pile) & ~taken,
        position.own_took | taken,
        position.other_took,
        table.stock,
        stage is not Stage.THROW and (is_dragging(table) or is_plain_draw(position)),
        position.rules.knock_bonus > 0 and position.knock_limit <= CLASSIC.knock_limit,
        position.target - position.scores[0],
        position.target - position.scores[1],
    )


def _other_history(position: Position) -> tuple[int, Ints]:
    turns, moves = 0, np.zeros((3, 52), np.int64)
    top, others_move = position.upcard, position.dealer
    for move in position.moves:
        card = move.card
        if card != NO_CARD:
            top = card
            if others_move:
                turns += 1
                moves[THREW, card] = turns
        elif others_move:
            moves[TOOK if move == TAKE else PASSED, top] = turns + 1
        others_move ^= card != NO_CARD or move == PASS
    return turns, moves


def spread(masks: Ints) -> Floats:
    """Sets of cards as a further axis of 52 zeros and ones."""
    octets = np.ascontiguousarray(masks, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=52, bitorder="little").astype(np.float32)


def columns(*values: NDArray[Any]) -> Floats:
    """Arrays of one shape, with one axis or two, side by side on a new last axis."""
    stacked = np.array(values, np.float32)
    return stacked.T if stacked.ndim == 2 else stacked.transpose(1, 2, 0)
