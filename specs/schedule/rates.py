"""The learning rate in each of some epochs, which count from 0."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Epochs = Sequence[int]


def times(epochs: Epochs) -> Array:
    """The epochs as an array, for a schedule that is one expression."""
    return np.array(epochs, np.longdouble)


def multi_step(epochs: Epochs, lr: float, milestones: Epochs, gamma: float) -> Array:
    """One factor for each milestone that has been reached."""
    return np.asarray(lr * gamma ** (times(epochs)[:, None] >= times(milestones)).sum(1))


def cosine(share: Array, lr: float, floor: float) -> Array:
    """Half a wave, from `lr` where `share` is 0 to `floor` where it is 1."""
    return np.asarray(floor + (lr - floor) * (1 + np.cos(np.pi * share)) / 2)


def warm_restarts(epochs: Epochs, lr: float, period: int, growth: int, floor: float) -> Array:
    """Each half wave is `growth` times as long as the one before."""
    elapsed, length = times(epochs), times([period] * len(epochs))
    while (over := elapsed >= length).any():
        elapsed, length = elapsed - over * length, np.where(over, length * growth, length)
    return cosine(elapsed / length, lr, floor)


def polynomial(
    epochs: Epochs, lr: float, period: int, power: float, floor: float = 0, cycle: bool = False
) -> Array:
    """With `cycle`, the period stretches to the next of its multiples."""
    t = times(epochs)
    length = period * np.maximum(1, np.ceil(t / period)) if cycle else period
    return np.asarray(floor + (lr - floor) * (1 - np.minimum(t / length, 1)) ** power)


def cyclic(epochs: Epochs, lr: float, peak: float, up: int, down: int | None, mode: str) -> Array:
    """Triangles over `lr`. In the mode `triangular2`, each is half as high as the one before."""
    down = down or up
    cycle, t = np.divmod(times(epochs), up + down)
    height = (peak - lr) / (2**cycle if mode == "triangular2" else 1)
    return np.asarray(lr + height * np.minimum(t / up, (up + down - t) / down))


def on_plateau(
    metrics: Sequence[float],
    lr: float,
    mode: str,
    factor: float,
    patience: int,
    threshold: float,
    threshold_mode: str,
    cooldown: int,
    floor: float,
    eps: float,
) -> Array:
    """The rate after each metric. It falls after more than `patience` epochs with no new best."""
    sign = 1 if mode == "max" else -1
    best, waited, resting, rates = metrics[0], 0, 0, [lr]
    for metric in metrics[1:]:
        improves = sign * (metric - best) > threshold * (best if threshold_mode == "rel" else 1)
        best = metric if improves else best
        waited = 0 if improves or resting else waited + 1
        resting = max(0, resting - 1)
        if waited > patience:
            lower = max(lr * factor, floor)
            lr, waited, resting = lower if lr - lower > eps else lr, 0, cooldown
        rates.append(lr)
    return np.array(rates, np.longdouble)
