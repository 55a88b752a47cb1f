"""Small neural networks in whole numbers, so that every machine gets the very same answer.

Inputs are rounded to whole numbers and weights are whole numbers. Their sums stay far below 2**53, so
float64 adds them exactly in any order, whatever the BLAS.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Network: TypeAlias = Callable[[Floats], Floats]
"""Maps the last axis from inputs to outputs."""

WEIGHT_UNIT = 4096
SIGNAL_UNIT = 4096
CHANCE_UNIT = 1024

# The logistic curve without exp, whose last digit differs between machines: a step is odds × 17/16.
_LOGIT_STEP = 0.0606246
_STEPS = 128
_RISING = [round(CHANCE_UNIT * 17**step / (17**step + 16**step)) for step in range(_STEPS + 1)]
_CHANCES = (np.array([CHANCE_UNIT - up for up in _RISING[:0:-1]] + _RISING) / CHANCE_UNIT).astype(np.float32)


def chances(logits: Floats) -> Floats:
    """Probabilities in 1,024ths, coarse enough for float32 to sum them exactly."""
    found: Floats = _CHANCES.take((logits / _LOGIT_STEP + (_STEPS + 0.5)).astype(np.int64), mode="clip")
    return found


@dataclass(frozen=True)
class WholeNetwork:
    """Dense layers with ReLU between them."""

    layers: tuple[tuple[NDArray[np.float64], NDArray[np.float64]], ...]

    @staticmethod
    def from_arrays(arrays: Mapping[str, NDArray[Any]], name: str) -> "WholeNetwork":
        """Layer N is the array `name_N`: a row for each input, then a row of biases."""
        stored = [arrays[key] / WEIGHT_UNIT for key in sorted(arrays) if key.startswith(f"{name}_")]
        return WholeNetwork(tuple((layer[:-1], layer[-1] * SIGNAL_UNIT) for layer in stored))

    def __call__(self, inputs: Floats) -> Floats:
        signal = np.rint(inputs * SIGNAL_UNIT).astype(np.float64).reshape(-1, inputs.shape[-1])
        for depth, (weights, bias) in enumerate(self.layers):
            if depth:
                np.rint(np.maximum(signal, 0.0, out=signal), out=signal)
            signal = signal.dot(weights)
            signal += bias
        return (signal / SIGNAL_UNIT).astype(np.float32).reshape(*inputs.shape[:-1], -1)
