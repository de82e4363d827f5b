"""Formulas of the losses. Classes lie along the second axis."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def reduced(losses: Array, reduction: str) -> Array:
    """The losses themselves, or their sum, or that divided by their number or by the batch's."""
    if reduction == "none":
        return losses
    if reduction == "batchmean" and not losses.ndim:
        raise ValueError("a 0-d tensor has no batch axis")
    count = losses.shape[0] if reduction == "batchmean" else losses.size
    return np.asarray(losses.sum() / (1 if reduction == "sum" else count))


def binary_cross_entropy(
    x: Array, target: Array, weight: Array | None, reduction: str, least_log: float = -np.inf
) -> Array:
    """Minus the logs of x and of one less x, mixed in the proportion target."""
    log_yes, log_no = np.maximum(np.log(x), least_log), np.maximum(np.log1p(-x), least_log)
    losses = -(target * log_yes + (1 - target) * log_no)
    return reduced(losses if weight is None else weight * losses, reduction)


def divergence(x: Array, target: Array, reduction: str, log_target: bool) -> Array:
    """Each target probability times the amount by which its log exceeds x."""
    losses = np.exp(target) * (target - x) if log_target else target * (np.log(target) - x)
    return reduced(losses, reduction)


def huber(difference: Array, bound: float) -> Array:
    """Half the square below the bound, and beyond it the tangent there."""
    distance = abs(difference)
    return np.where(distance < bound, distance**2 / 2, bound * (distance - bound / 2))


def log_softmax(x: Array) -> Array:
    """The log of each class's probability. log1p keeps the digits of a nearly certain one."""
    if (x == np.inf).any():
        raise ValueError("a softmax with an infinite logit is infinity over infinity")
    shifted = x - x.max(1, keepdims=True)
    is_largest = _by_class(np.arange(x.shape[1]), x) == x.argmax(1, keepdims=True)
    others = np.where(is_largest, 0, np.exp(shifted)).sum(1, keepdims=True)
    return np.asarray(shifted - np.log1p(others))


def negative_log_likelihood(
    x: Array, target: Array, weight: Array | None, ignore: int, reduction: str
) -> Array:
    """Minus each sample's weighted element at its class. The mean divides by the weights used."""
    is_class = (target >= 0) & (target < x.shape[1])
    classes = np.where(is_class, target, 0)
    picked = np.where(is_class, np.take_along_axis(x, classes[:, None], 1)[:, 0], 0)
    weights = np.where(is_class, 1 if weight is None else weight[classes], 0)
    if not np.isfinite(weights * picked)[target == ignore].all():
        raise ValueError("the docs multiply an ignored loss by zero, and this one is not finite")
    weights = weights * (target != ignore)
    losses = -weights * picked
    if reduction == "mean":
        return np.asarray(losses.sum() / weights.sum())
    return reduced(losses, reduction)


def soft_cross_entropy(x: Array, target: Array, weight: Array | None, reduction: str) -> Array:
    """Minus the log-softmax of x, added up over the classes in the proportions target."""
    shares = target if weight is None else target * _by_class(weight, x)
    return reduced(-(shares * log_softmax(x)).sum(1), reduction)


def smoothed_cross_entropy(x: Array, target: Array, smoothing: float, reduction: str) -> Array:
    """The cross entropy with a mixture of each sample's class and the uniform distribution."""
    is_target = _by_class(np.arange(x.shape[1]), x) == target[:, None]
    mixture = (1 - smoothing) * is_target + smoothing / x.shape[1]
    return soft_cross_entropy(x, mixture, None, reduction)


def distributions(shares: Array) -> Array:
    """Positive numbers scaled so that each sample's add up to one."""
    return np.asarray(shares / shares.sum(1, keepdims=True))


def _by_class(vector: Array, x: Array) -> Array:
    """A vector with one element a class, shaped to broadcast against x."""
    return vector.reshape(-1, *[1] * (x.ndim - 2))
