"""The distributions that a spec can name. docs/random.md lists them."""

import importlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.model.dtypes import Array


@dataclass(frozen=True)
class Law:
    """A distribution function, and the values that can be drawn."""

    cdf: Callable[[Array], Any]  # for low <= x <= high, and whole x if `is_whole`
    low: float = -math.inf
    high: float = math.inf
    is_whole: bool = False
    excludes_high: bool = False
    atoms: Sequence[float] = ()  # if any, the only values

    def shares(self, x: Array) -> Array:
        """The chance of a draw that is no larger than x."""
        inside = np.clip(np.floor(x) if self.is_whole else x, self.low, self.high)
        return np.where(x < self.low, 0, np.where(x >= self.high, 1, self.cdf(inside)))

    def allows(self, x: Array, slack: Array) -> Array:
        """Whether each x can be drawn, if rounding may have moved it by its `slack`."""
        allowed: Array = np.isfinite(x) & (x + slack >= self.low) & (x - slack <= self.high)
        if self.atoms:
            allowed &= (abs(x - np.array(self.atoms)[:, None]) <= slack).any(0)
        if self.is_whole:
            allowed &= x == np.floor(x)
        return allowed & (x < self.high) if self.excludes_high else allowed


def _special() -> Any:
    return importlib.import_module("scipy.special")  # it is slow to import


def _require(condition: bool, what: str) -> None:
    if not condition:
        raise ValueError(f"it needs {what}")


def uniform(low: float, high: float) -> Law:
    _require(low < high, "low < high")
    return Law(lambda x: (x - low) / (high - low), low, high)


def uniform_below(low: float, high: float) -> Law:
    return Law(uniform(low, high).cdf, low, high, excludes_high=True)


def normal(mean: float, std: float) -> Law:
    _require(std > 0, "std > 0")
    return Law(lambda x: _special().ndtr((x - mean) / std))


def truncated_normal(mean: float, std: float, low: float, high: float) -> Law:
    _require(low < high, "low < high")
    whole = normal(mean, std).cdf
    ends = np.array([low, high])
    return Law(lambda x: (whole(x) - whole(ends)[0]) / np.diff(whole(ends)), low, high)


def log_normal(mean: float, std: float) -> Law:
    of_log = normal(mean, std).cdf
    return Law(lambda x: of_log(np.log(x)), 0)


def exponential(rate: float) -> Law:
    _require(rate > 0, "rate > 0")
    return Law(lambda x: -np.expm1(-rate * x), 0)


def gamma(shape: float, rate: float) -> Law:
    _require(shape > 0 and rate > 0, "shape > 0 and rate > 0")
    return Law(lambda x: _special().gammainc(shape, rate * x), 0)


def beta(a: float, b: float) -> Law:
    _require(a > 0 and b > 0, "a > 0 and b > 0")
    return Law(lambda x: _special().betainc(a, b, x), 0, 1)


def cauchy(median: float, scale: float) -> Law:
    _require(scale > 0, "scale > 0")
    return Law(lambda x: 0.5 + np.arctan((x - median) / scale) / math.pi)


def laplace(mean: float, scale: float) -> Law:
    _require(scale > 0, "scale > 0")
    return Law(lambda x: 0.5 - np.sign(x - mean) * np.expm1(-abs(x - mean) / scale) / 2)


def gumbel(mode: float, scale: float) -> Law:
    _require(scale > 0, "scale > 0")
    return Law(lambda x: np.exp(-np.exp((mode - x) / scale)))


def logistic(mean: float, scale: float) -> Law:
    _require(scale > 0, "scale > 0")
    return Law(lambda x: 1 / (1 + np.exp((mean - x) / scale)))


def student_t(df: float, median: float, scale: float) -> Law:
    _require(df > 0 and scale > 0, "df > 0 and scale > 0")
    return Law(lambda x: _special().stdtr(df, (x - median) / scale))


def integers(low: float, high: float) -> Law:
    _require(low < high, "low < high")
    return Law(lambda k: (k - low + 1) / (high - low), low, high - 1, True)


def binomial(n: float, p: float) -> Law:
    _require(n >= 0 and 0 <= p <= 1, "n >= 0 and 0 <= p <= 1")
    return Law(lambda k: _special().betainc(n - k, k + 1, 1 - p), n * (p == 1), n * (p > 0), True)


def poisson(rate: float) -> Law:
    _require(rate >= 0, "rate >= 0")
    return Law(lambda k: _special().gammaincc(k + 1, rate), 0, math.inf if rate else 0, True)


def geometric(p: float, first: float) -> Law:
    _require(0 < p < 1, "0 < p < 1")
    return Law(lambda k: 1 - (1 - p) ** (k - first + 1), first, is_whole=True)


def choice(values: Sequence[float], weights: Sequence[float]) -> Law:
    _require(len(values) == len(weights), "a weight for each value")
    _require(min(weights) >= 0 and sum(weights) > 0, "weights >= 0, and not all 0")
    chances = np.array(weights) / sum(weights)
    atoms = [value for value, weight in zip(values, weights, strict=True) if weight]
    return Law(lambda x: (x[:, None] >= values) @ chances, min(atoms), max(atoms), atoms=atoms)


def categorical(weights: Sequence[float]) -> Law:
    return choice(range(len(weights)), weights)


def bernoulli(p: float) -> Law:
    _require(0 <= p <= 1, "0 <= p <= 1")
    return categorical([1 - p, p])


_ALL: tuple[Callable[..., Law], ...] = (
    *(uniform, uniform_below, normal, truncated_normal, log_normal, exponential, gamma, beta),
    *(cauchy, laplace, gumbel, logistic, student_t),
    *(integers, binomial, poisson, geometric, choice, categorical, bernoulli),
)
LAWS = {law.__name__: law for law in _ALL}
