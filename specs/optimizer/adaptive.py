"""Optimizers that divide by the size of past gradients. Each row of `gradients` is one step's."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def adagrad(
    x: Array,
    gradients: Array,
    lr: float,
    eps: float,
    initial: float,
    weight_decay: float,
    lr_decay: float = 0,
) -> Array:
    """The squares add up from `initial`."""
    total = np.full_like(x, initial)
    for step, given in enumerate(gradients):
        g = given + weight_decay * x
        total = total + g * g
        x = x - lr / (1 + step * lr_decay) * g / (np.sqrt(total) + eps)
    return x


def adadelta(
    x: Array, gradients: Array, lr: float, rho: float, eps: float, weight_decay: float
) -> Array:
    """The gradient is scaled by the size of past updates over that of past gradients."""
    squares = updates = np.zeros_like(x)
    for given in gradients:
        g = given + weight_decay * x
        squares = rho * squares + (1 - rho) * g * g
        update = g * np.sqrt((updates + eps) / (squares + eps))
        updates = rho * updates + (1 - rho) * update * update
        x = x - lr * update
    return x


def rmsprop(
    x: Array,
    gradients: Array,
    lr: float,
    rho: float,
    momentum: float,
    centered: bool,
    weight_decay: float,
    inside: float = 0,
    outside: float = 0,
) -> Array:
    """`inside` is added under the root, and `outside` to it."""
    squares = mean = velocity = np.zeros_like(x)
    for given in gradients:
        g = given + weight_decay * x
        squares = rho * squares + (1 - rho) * g * g
        mean = rho * mean + (1 - rho) * g
        spread = squares - mean * mean if centered else squares
        velocity = momentum * velocity + g / (np.sqrt(spread + inside) + outside)
        x = x - lr * velocity
    return x
