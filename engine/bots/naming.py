"""A network's inputs, kept together with their names until they are joined into one array."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bots.network import Floats
from engine.bots.sight import columns


class Part(NamedTuple):
    names: tuple[str, ...]
    values: NDArray[Any]
    """The last axis has one input for each name."""


Parts: TypeAlias = list[Part]


@cache
def one_each(stem: str, endings: Sequence[object]) -> tuple[str, ...]:
    return tuple(f"{stem}_{ending}" for ending in endings)


def named(**values: NDArray[Any]) -> Part:
    return Part(tuple(values), columns(*values.values()))


def steps(name: str, values: NDArray[Any], bounds: tuple[int, ...]) -> Part:
    """Whether the value is at most each bound."""
    return Part(one_each(f"{name}_at_most", bounds), values[..., None] <= bounds)


def names_of(parts: Parts) -> tuple[str, ...]:
    return sum((part.names for part in parts), ())


def joined(parts: Parts) -> Floats:
    return np.concatenate([part.values for part in parts], axis=-1, dtype=np.float32)


def for_every_row(parts: Parts, rows: int = 11) -> Part:
    """Inputs by game alone, repeated for each of its rows."""
    return Part(names_of(parts), joined(parts)[:, None].repeat(rows, axis=1))
