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


def one_hot(scores: Array) -> Array:
    """One at each sample's greatest score, and zero elsewhere."""
    is_greatest = np.arange(scores.shape[1]) == scores.argmax(1, keepdims=True)
    return np.asarray(is_greatest, scores.dtype)


def signs(numbers: Array) -> Array:
    """Targets of 1 and -1, in the dtype of some numbers."""
    return np.where(numbers < 0, -1, 1).astype(numbers.dtype)


def softplus(x: Array) -> Array:
    """The log of one plus the exponential, with no step that can overflow."""
    return np.asarray(np.maximum(x, 0) + np.log1p(np.exp(-abs(x))))


def logistic_loss(x: Array, target: Array, positive_weight: Array | int = 1) -> Array:
    """Minus the log-sigmoids of x and of minus x, mixed in the proportion target."""
    if np.isinf(x).any():
        raise ValueError("the docs' forms of this loss disagree at an infinite logit")
    return np.asarray(positive_weight * target * softplus(-x) + (1 - target) * softplus(x))


def sigmoid_focal(x: Array, target: Array, alpha: float, gamma: float) -> Array:
    """The logistic loss, with each label's term scaled by a power of the other's probability."""
    if np.isinf(x).any():
        raise ValueError("the docs multiply an infinite log by zero")
    if_positive, if_negative = softplus(-x), softplus(x)
    positive = alpha * np.exp(-gamma * if_negative) * if_positive
    negative = (1 - alpha) * np.exp(-gamma * if_positive) * if_negative
    return np.asarray(target * positive + (1 - target) * negative)


def adaptive_log_softmax(head: Array, tail: Array, target: Array) -> tuple[Array, Array]:
    """Each target's log-probability, and the loss. The head's last score is the tail's cluster."""
    frequent = log_softmax(head)
    classes = np.concatenate([frequent[:, :-1], frequent[:, -1:] + log_softmax(tail)], 1)
    picked = np.take_along_axis(classes, target[:, None], 1)[:, 0]
    return picked, np.asarray(-picked.mean())


def stirling(count: Array) -> Array:
    """Stirling's approximation of the log of the factorial, and zero for counts up to one."""
    safe = np.maximum(count, 1)
    return np.where(count > 1, safe * np.log(safe) - safe + np.log(2 * np.pi * safe) / 2, 0)


def multi_margin(
    x: Array, target: Array, p: int, margin: float, weight: Array | None, reduction: str
) -> Array:
    """The mean over the classes of the hinge of each other class against the sample's own."""
    own = np.take_along_axis(x, target[:, None], 1)
    is_other = np.arange(x.shape[1]) != target[:, None]
    losses = np.where(is_other, np.maximum(0, margin - own + x) ** p, 0).sum(1) / x.shape[1]
    return reduced(losses if weight is None else weight[target] * losses, reduction)


def multilabel_margin(x: Array, target: Array, reduction: str) -> Array:
    """The hinges of each class that a sample lacks against each label, over the class count."""
    is_listed = np.logical_and.accumulate(target >= 0, 1)
    is_label = ((target[:, :, None] == np.arange(x.shape[1])) & is_listed[:, :, None]).any(1)
    hinges = np.maximum(0, 1 - (x[:, :, None] - x[:, None, :]))
    is_pair = is_label[:, :, None] & ~is_label[:, None, :]
    return reduced(np.where(is_pair, hinges, 0).sum((1, 2)) / x.shape[1], reduction)


def _by_class(vector: Array, x: Array) -> Array:
    """A vector with one element a class, shaped to broadcast against x."""
    return vector.reshape(-1, *[1] * (x.ndim - 2))
