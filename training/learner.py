"""A dense ReLU network in float32, and how it learns."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.bots.network import WEIGHT_UNIT, Floats

_MOMENTUM, _SCALE_MEMORY, _AVERAGING, _DECAY = 0.9, 0.99, 0.02, 0.01
_STEPS_BETWEEN_AXES = 40
_LARGEST_WEIGHT = np.iinfo(np.int16).max / WEIGHT_UNIT


class _Layer:
    """Weights, with the biases as a last row, moved by Adam along the gradient's own principal axes (SOAP).

    Many features nearly repeat one another, and what sets two throws apart lies in their small differences.
    Adam along the plain axes is slow to find those.
    """

    def __init__(self, weights: Floats) -> None:
        self.weights, self.average = weights, weights.copy()
        self._momentum, self._scale = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size)) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]
        self._steps = 0

    def descend(self, gradient: Floats, rate: float) -> None:
        if self._steps % 4 == 0:
            for spread, latest in zip(self._spreads, (gradient @ gradient.T, gradient.T @ gradient), strict=True):
                spread += 0.02 * (latest - spread)
        if self._steps % _STEPS_BETWEEN_AXES == 0:
            self._find_axes()
        self._steps += 1
        left, right = self._axes
        # The tiny terms keep idle units' running means out of the denormal range, where arithmetic is slow.
        self._momentum += (1 - _MOMENTUM) * (gradient - self._momentum) + 1e-15
        self._scale += (1 - _SCALE_MEMORY) * ((left.T @ gradient @ right) ** 2 - self._scale) + 1e-20
        step = left @ (left.T @ self._momentum @ right / (np.sqrt(self._scale) + 1e-6)) @ right.T
        self.weights *= 1 - rate * _DECAY
        self.weights -= rate * (1 - _SCALE_MEMORY**self._steps) ** 0.5 * step
        self.weights.clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=self.weights)
        self.average += _AVERAGING * (self.weights - self.average)

    def _find_axes(self) -> None:
        axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self._spreads]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._axes, self._scale = axes, left @ self._scale @ right.T


def _signals(layers: list[Floats], inputs: Floats) -> list[Floats]:
    signals = [inputs]
    for layer in layers:
        signal = signals[-1] @ layer[:-1]
        signal += layer[-1]
        signals.append(signal if layer is layers[-1] else signal.clip(0, 1e9, out=signal))
    return signals


class Learner:
    """Answers with a running average of its weights, which is steadier than the latest ones."""

    def __init__(self, chance: np.random.Generator, sizes: Sequence[int]) -> None:
        weights = [chance.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in pairwise(sizes)]
        weights[-1] *= 0.1
        self._layers = [_Layer(layer.astype(np.float32)) for layer in weights]

    def __call__(self, inputs: Floats) -> Floats:
        outputs = _signals([layer.average for layer in self._layers], inputs.reshape(-1, inputs.shape[-1]))[-1]
        return outputs.reshape(*inputs.shape[:-1], -1)

    def learn(self, inputs: Floats, error_of: Callable[[Floats], Floats], rate: float) -> None:
        """One step downhill. `error_of` gives the slope of the loss at the outputs."""
        signals = _signals([layer.weights for layer in self._layers], inputs)
        error = error_of(signals.pop()) / len(inputs)
        for layer, signal in zip(self._layers[::-1], signals[::-1], strict=True):
            gradient = np.vstack([signal.T @ error, error.sum(axis=0)])
            if signal is not inputs:
                error = error @ layer.weights[:-1].T
                error *= signal > 0
            layer.descend(gradient, rate)

    def learn_chances(self, inputs: Floats, truths: Floats, rate: float) -> None:
        self.learn(inputs, lambda logits: (1 + np.tanh(logits / 2)) / 2 - truths, rate)

    def to_arrays(self, name: str) -> dict[str, NDArray[np.int16]]:
        """As `WholeNetwork.from_arrays` reads them."""
        return {
            f"{name}_{depth}": np.rint(layer.average * WEIGHT_UNIT).astype(np.int16)
            for depth, layer in enumerate(self._layers)
        }
