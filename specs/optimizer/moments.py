"""Adam and its relatives. Each row of `gradients` is one step's."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Pair = tuple[float, float]


class Moments:
    """The running means of the gradient and of its square, which start at zero."""

    def __init__(self, x: Array, betas: Pair) -> None:
        self.betas, self.steps = betas, 0
        self.mean = self.square = self.peak = np.zeros_like(x)

    def add(self, g: Array) -> None:
        """Take in one step's gradient."""
        first, second = self.betas
        self.steps += 1
        self.mean = first * self.mean + (1 - first) * g
        self.square = second * self.square + (1 - second) * g * g
        self.peak = np.maximum(self.peak, self.square)

    def root(self, amsgrad: bool = False) -> Array:
        """The root of the mean square or, for AMSGrad, of the greatest that it has been."""
        return np.sqrt(self.peak if amsgrad else self.square)

    @property
    def mean_bias(self) -> float:
        """What the mean is divided by to undo its start at zero."""
        return 1 - self.betas[0] ** self.steps

    @property
    def root_bias(self) -> Any:
        """The same for the root."""
        return np.sqrt(1 - self.betas[1] ** self.steps)


def decayed(x: Array, g: Array, lr: float, decay: float, decoupled: bool) -> tuple[Array, Array]:
    """The parameter and its gradient, with the weight decay in one of them."""
    return (x - lr * decay * x, g) if decoupled else (x, g + decay * x)


def adam(
    x: Array,
    gradients: Array,
    lr: float,
    betas: Pair,
    eps: float,
    weight_decay: float,
    amsgrad: bool,
    decoupled: bool,
) -> Array:
    """`eps` is added to the corrected root."""
    moments = Moments(x, betas)
    for given in gradients:
        x, g = decayed(x, given, lr, weight_decay, decoupled)
        moments.add(g)
        root = moments.root(amsgrad) / moments.root_bias
        x = x - lr * moments.mean / moments.mean_bias / (root + eps)
    return x


def adam_by_rate(
    x: Array,
    gradients: Array,
    lr: float,
    betas: Pair,
    eps: float,
    amsgrad: bool,
    penalty: float = 0,
    decay: float = 0,
    corrects: bool = True,
) -> Array:
    """Any correction goes into the rate, which also multiplies the decoupled `decay`."""
    moments = Moments(x, betas)
    for given in gradients:
        moments.add(given + penalty * x)
        rate = lr * moments.root_bias / moments.mean_bias if corrects else lr
        x = x - rate * (moments.mean / (moments.root(amsgrad) + eps) + decay * x)
    return x


def adamax(
    x: Array, gradients: Array, lr: float, betas: Pair, eps: float, weight_decay: float, place: str
) -> Array:
    """`eps` is added to the `new` magnitude, to the `old` norm, or only to the `divisor`."""
    moments, norm = Moments(x, betas), np.zeros_like(x)
    new, old, divisor = (eps * (place == one) for one in ("new", "old", "divisor"))
    for given in gradients:
        g = given + weight_decay * x
        moments.add(g)
        norm = np.maximum(betas[1] * norm + old, abs(g) + new)
        x = x - lr * moments.mean / moments.mean_bias / (norm + divisor)
    return x


def nadam(
    x: Array,
    gradients: Array,
    lr: float,
    betas: Pair,
    eps: float,
    weight_decay: float,
    decoupled: bool,
    momentum_decay: float,
) -> Array:
    """The mean is weighted by the next step's momentum, and the gradient by this one's."""
    moments = Moments(x, betas)
    steps = np.arange(1, len(gradients) + 2, dtype=x.dtype)
    mu = betas[0] * (1 - 0.96 ** (steps * momentum_decay) / 2)
    bias = 1 - np.cumprod(mu)
    for t, given in enumerate(gradients):
        x, g = decayed(x, given, lr, weight_decay, decoupled)
        moments.add(g)
        ahead = mu[t + 1] * moments.mean / bias[t + 1] + (1 - mu[t]) * g / bias[t]
        x = x - lr * ahead / (moments.root() / moments.root_bias + eps)
    return x


def radam(
    x: Array,
    gradients: Array,
    lr: float,
    betas: Pair,
    eps: float,
    weight_decay: float,
    decoupled: bool,
) -> Array:
    """The root is used only once the mean square spans more than five steps."""
    moments, limit = Moments(x, betas), 2 / (1 - betas[1]) - 1
    for t, given in enumerate(gradients, 1):
        x, g = decayed(x, given, lr, weight_decay, decoupled)
        moments.add(g)
        update = moments.mean / moments.mean_bias
        span = limit - 2 * t * betas[1] ** t / (1 - betas[1] ** t)
        if span > 5:
            ratio = (span - 4) * (span - 2) * limit / ((limit - 4) * (limit - 2) * span)
            update = update * np.sqrt(ratio) * moments.root_bias / (moments.root() + eps)
        x = x - lr * update
    return x


def first_lamb_step(
    x: Array, g: Array, lr: float, betas: Pair, eps: float, weight_decay: float
) -> Array:
    """Each moment is divided by its own rate, and the step is `lr` times as long as x."""
    moments = Moments(x, betas)
    moments.add(g)
    update = moments.mean / betas[0] / (np.sqrt(moments.square / betas[1]) + eps) + weight_decay * x
    if not (x.any() and update.any()):
        raise ValueError("a norm is zero")
    return np.asarray(x - lr * np.sqrt((x * x).sum() / (update * update).sum()) * update)
