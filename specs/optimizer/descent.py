"""Optimizers that follow the gradient or its sign. Each row of `gradients` is one step's."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Pair = tuple[float, float]


def sgd(
    x: Array,
    gradients: Array,
    lr: float,
    momentum: float,
    weight_decay: float,
    nesterov: bool,
    dampening: float = 0,
) -> Array:
    """The first gradient becomes the velocity as it is, and later ones are dampened."""
    if nesterov and (dampening or not momentum):
        raise ValueError("Nesterov's method needs a momentum and no dampening")
    velocity = np.zeros_like(x)
    for step, given in enumerate(gradients):
        g = given + weight_decay * x
        velocity = momentum * velocity + (1 - dampening) * g if step else g
        x = x - lr * (g + momentum * velocity if nesterov else velocity)
    return x


def averaged(x: Array, gradients: Array, lr: float, batches: int, weight_decay: float) -> Array:
    """Each step follows the mean of the latest `batches` gradients."""
    for end in range(1, len(gradients) + 1):
        x = x - lr * (gradients[max(0, end - batches) : end].mean(0) + weight_decay * x)
    return x


def rprop(x: Array, gradients: Array, lr: float, etas: Pair, step_sizes: Pair) -> Array:
    """A gradient that has changed its sign counts as zero."""
    size, previous = np.full_like(x, lr), np.zeros_like(x)
    for g in gradients:
        agreement = previous * g
        size = np.where(agreement > 0, np.minimum(size * etas[1], step_sizes[1]), size)
        size = np.where(agreement < 0, np.maximum(size * etas[0], step_sizes[0]), size)
        previous = np.where(agreement < 0, 0, g)
        x = x - size * np.sign(previous)
    return x
