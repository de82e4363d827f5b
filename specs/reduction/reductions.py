"""Formulas and domains for reductions. A function of `lanes` works along their last axis."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_DRAWS = 10**6  # the bound that the specs give `positions` for picking elements
_FEW_FACTORS = 8
_EDGE_MARGIN = 0.01  # of a bin's width


def _is_whole(dtype: str) -> bool:
    """Whether the dtype holds no fraction and no NaN."""
    return "int" in dtype or dtype == "bool"


def _few(draws: Array) -> Array:
    """A mask that hits about half of the longest lanes."""
    return np.asarray(draws < 0.7 * _DRAWS / max([1, *draws.shape]))


def mostly_zero(x: Array, draws: Array) -> Array:
    """x with so few elements left that a long lane may be all zero."""
    return np.where(_few(draws) | ~np.isfinite(x), x, 0)


def rarely_zero(x: Array, draws: Array) -> Array:
    """x with so few zeros put in that a long lane may have none."""
    return np.where(_few(draws) & np.isfinite(x), 0, x)


def factors(x: Array, dtype: str) -> Array:
    """x with most elements near 1 in size, so that a long product stays in range."""
    if x.size <= _FEW_FACTORS:
        return x
    if _is_whole(dtype):
        is_kept = np.arange(x.size).reshape(x.shape) % (x.size // 4 + 1) == 1
        return np.where(is_kept, x, np.where(x < 0, -1, 1))
    size = 1 + (abs(x) % 1 - 0.5) * min(1, 4 / math.sqrt(x.size))
    return np.where(np.isfinite(x) & (x != 0), x / abs(x) * size, x)


def with_nans(x: Array, mask: Array, dtype: str) -> Array:
    """x with NaN under the mask, but only on every other element, so that no lane is all NaN."""
    if _is_whole(dtype) or min(x.shape, default=0) < 2:
        return x
    return np.where(mask & (np.indices(x.shape).sum(0) % 2 == 0), np.nan, x)


def resized(shape: Sequence[int], axis: int, length: int) -> list[int]:
    """The shape with another length on one axis."""
    if not shape:
        raise ValueError("a 0-d tensor has no axis")
    return [length if at == axis % len(shape) else n for at, n in enumerate(shape)]


def selected(x: Array, mask: Array | bool, otherwise: Any) -> Array:
    """x under the mask, and one number elsewhere. An argument named `where` hides that function."""
    return np.where(mask, x, otherwise)


def _need_elements(lanes: Array) -> None:
    """No docs say what a slice without elements gives."""
    if not lanes.shape[-1]:
        raise ValueError("a slice has no elements")


def _first(mask: Array) -> Array:
    """The position of each lane's first true element."""
    length = mask.shape[-1]
    return np.asarray(np.minimum.reduce(np.where(mask, np.arange(length), length), -1))


def _at(lanes: Array, positions: Array) -> Array:
    """One element of each lane."""
    return np.take_along_axis(lanes, np.asarray(positions)[..., None], -1)[..., 0]


def _holding(lanes: Array, values: Array) -> Array:
    """Which elements equal their lane's value. NaN equals NaN."""
    values = np.asarray(values)[..., None]
    return np.asarray((lanes == values) | (np.isnan(lanes) & np.isnan(values)))


def _with_positions(lanes: Array, values: Array) -> tuple[Array, Array]:
    """Each lane's value and where it lies, or -1 where it occurs more than once."""
    mask = _holding(lanes, values)
    return values, np.where(mask.sum(-1) == 1, _first(mask), -1)


def open_at_ties(pair: tuple[Array, Array]) -> tuple[Array, Array | None]:
    """Values and positions. The positions are left open if a tie has made any of them -1."""
    values, positions = pair
    return values, None if (positions < 0).any() else positions


def first_largest(lanes: Array) -> Array:
    """The position of the first maximum."""
    return _first(_holding(lanes, np.maximum.reduce(lanes, -1)))


def largest_and_position(lanes: Array) -> tuple[Array, Array]:
    """The maximum and where it lies."""
    return _with_positions(lanes, np.maximum.reduce(lanes, -1))


def smallest_and_position(lanes: Array) -> tuple[Array, Array]:
    """The minimum and where it lies."""
    return _with_positions(lanes, np.minimum.reduce(lanes, -1))


def running_max(lanes: Array) -> Array:
    """The maximum so far, over a window that doubles in each step."""
    result, reach = lanes.copy(), 1
    while reach < lanes.shape[-1]:
        result[..., reach:] = np.maximum(result[..., reach:], result[..., :-reach])
        reach *= 2
    return result


def running_max_and_position(lanes: Array) -> tuple[Array, Array]:
    """The maximum so far and where it lies, or -1 where it has been reached again."""
    values = running_max(lanes)
    is_record = (lanes == values) | np.isnan(lanes)
    positions = running_max(np.where(is_record, np.arange(lanes.shape[-1]), 0))
    is_again = (lanes[..., 1:] == values[..., :-1]) | np.isnan(values[..., :-1])
    positions[..., 1:][is_again] = -1
    return values, positions


def running_min_and_position(lanes: Array) -> tuple[Array, Array]:
    """The minimum so far and where it lies, or -1 where it has been reached again."""
    values, positions = running_max_and_position(-lanes)
    return -values, positions


def running_log_sum(lanes: Array) -> Array:
    """The log of the sum of the exponentials so far."""
    return np.asarray(np.logaddexp.accumulate(lanes, -1))


def strips(y: Array, x: Array | None, dx: Any, axis: int) -> Array:
    """The area between each two neighbours. The points are x, or else dx apart."""
    lanes = np.moveaxis(y, axis, -1)
    _need_elements(lanes)
    if x is not None:
        points = x if x.ndim == 1 else np.moveaxis(x, axis, -1)
        dx = points[..., 1:] - points[..., :-1]
    return np.asarray(np.moveaxis((lanes[..., 1:] + lanes[..., :-1]) * dx / 2, -1, axis))


def _counted(lanes: Array) -> Array:
    """How many elements of each lane are not NaN. There must be some."""
    _need_elements(lanes)
    counts = np.asarray((~np.isnan(lanes)).sum(-1))
    if not counts.all():
        raise ValueError("a slice has nothing but NaN")
    return counts


def nan_mean(lanes: Array) -> Array:
    """The mean of the elements that are not NaN."""
    return np.asarray(np.where(np.isnan(lanes), 0, lanes).sum(-1) / _counted(lanes))


def _middles(lanes: Array, skips_nan: bool) -> tuple[Array, Array]:
    """The lower and the upper middle value, which are one for an odd count."""
    counts, ordered = _counted(lanes), np.sort(lanes, -1)  # NaN sorts last
    is_spoiled = (counts < lanes.shape[-1]) & (not skips_nan)
    lower, upper = _at(ordered, (counts - 1) // 2), _at(ordered, counts // 2)
    return np.where(is_spoiled, np.nan, lower), np.where(is_spoiled, np.nan, upper)


def median(lanes: Array, skips_nan: bool = False) -> Array:
    """The middle value, or the mean of the two middle values."""
    lower, upper = _middles(lanes, skips_nan)
    return np.where(lower == upper, lower, (lower + upper) / 2)


def lower_median(lanes: Array, skips_nan: bool = False) -> Array:
    """The middle value, or the lower of the two middle values."""
    return _middles(lanes, skips_nan)[0]


def lower_median_and_position(lanes: Array, skips_nan: bool = False) -> tuple[Array, Array]:
    """The lower median and where it lies."""
    return _with_positions(lanes, lower_median(lanes, skips_nan))


def quantile(lanes: Array, q: Any, method: str = "linear") -> Array:
    """The value at position q * (n - 1) in sorted order."""
    _need_elements(lanes)
    ordered, last = np.sort(lanes, -1), lanes.shape[-1] - 1
    position = np.clip(q, 0, 1) * last
    below = int(position)
    fraction = position - below
    lower, following = ordered[..., below], ordered[..., min(below + 1, last)]
    if np.isinf(lower).any() or np.isinf(following).any():
        raise ValueError("the docs' ways to interpolate disagree beside an infinity")
    if method == "nearest" and fraction == 0.5:
        raise ValueError("the docs break this tie in different ways")
    share = {
        "linear": fraction,
        "lower": 0,
        "higher": int(fraction > 0),
        "midpoint": (fraction > 0) / 2,
        "nearest": int(fraction > 0.5),
    }[method]
    return np.where(np.isnan(ordered[..., -1]), np.nan, lower + (following - lower) * share)


def nan_quantile(lanes: Array, q: Any) -> Array:
    """The value at position q * (n - 1) in sorted order, among the n elements that are not NaN."""
    if np.isinf(lanes).any():
        raise ValueError("the docs' ways to interpolate disagree beside an infinity")
    last, ordered = _counted(lanes) - 1, np.sort(lanes, -1)
    position = np.clip(np.longdouble(q), 0, 1) * last
    below = np.asarray(position).astype(np.int64)
    lower, following = _at(ordered, below), _at(ordered, np.minimum(below + 1, last))
    return np.asarray(lower + (following - lower) * (position - below))


def quantiles(x: Array, q: Array, axis: int | None, keepdim: bool) -> Array:
    """One quantile for each share in q, along a new first axis."""
    lanes = x.ravel() if axis is None else np.moveaxis(x, axis, -1)
    kept = [1] * x.ndim if axis is None else resized(x.shape, axis, 1)
    result = np.stack([quantile(lanes, share) for share in q])
    return result.reshape(len(q), *kept) if keepdim else result


def variance(lanes: Array, correction: Any) -> Array:
    """The squared deviations from the mean, added and divided by the count less the correction."""
    count = lanes.shape[-1]
    if count <= correction:
        raise ValueError("the divisor is not positive")
    deviations = lanes - lanes.sum(-1, keepdims=True) / count
    return np.asarray((abs(deviations) ** 2).sum(-1) / (count - correction))


def covariance(
    x: Array, correction: int, fweights: Array | None = None, aweights: Array | None = None
) -> Array:
    """The weighted covariance of each pair of rows."""
    ones = np.ones(x.shape[1], x.dtype)
    importance = ones if aweights is None else aweights
    weights = importance * (ones if fweights is None else fweights)
    total = weights.sum()
    deviations = x - (x * weights).sum(1, keepdims=True) / total
    divisor = total - correction * (weights * importance).sum() / total
    return np.asarray((deviations * weights) @ deviations.T / divisor)


def correlation(x: Array) -> Array:
    """The covariance of each pair of rows, over the product of their standard deviations."""
    if (x.max(1) == x.min(1)).any():
        raise ValueError("a variable is constant")
    matrix = covariance(x, 1)
    spread = np.sqrt(matrix.diagonal())
    return np.asarray(matrix / spread / spread[:, None])


def differences(x: Array, n: int, axis: int, prepend: Array | None, append: Array | None) -> Array:
    """Each element taken from the next, n times over, once the ends are joined on."""
    parts = [part for part in (prepend, x, append) if part is not None]
    lanes = np.moveaxis(np.concatenate(parts, axis), axis, -1)
    if n > lanes.shape[-1]:
        raise ValueError("the axis cannot get shorter by n")
    for _ in range(n):
        lanes = lanes[..., 1:] - lanes[..., :-1]
    return np.moveaxis(lanes, -1, axis)


def _totals(bins: Array, length: int, weights: Array | None) -> Array:
    """How many elements, or how much weight, each bin gets."""
    totals = np.zeros(length, np.longdouble)
    np.add.at(totals, bins, 1 if weights is None else weights)
    return totals


def occurrences(x: Array, weights: Array | None, minlength: int) -> Array:
    """The count or the weight of each whole number, up to the largest or to minlength."""
    bins = np.rint(x).astype(np.int64)
    return _totals(bins, max(bins.max(initial=-1) + 1, minlength), weights)


def equal_edges(x: Array, bins: int, low: Any = 0, high: Any = 0) -> Array:
    """The edges of equal bins between the bounds, or across the data if both are zero."""
    if low == high == 0:
        low, high = x.min(), x.max()
    if not (np.isfinite(high - low) and low < high):
        raise ValueError("there is no range to divide")
    edges = low + (high - low) * np.arange(bins + 1, dtype=x.dtype) / bins
    edges[-1] = high
    return np.asarray(edges)


def heights(x: Array, edges: Array, weights: Array | None = None, density: bool = False) -> Array:
    """Each bin's count, weight or density. The outer edges are inside, and the rest is ignored."""
    is_inside, widths = (x >= edges[0]) & (x <= edges[-1]), edges[1:] - edges[:-1]
    past_edges = x[is_inside][:, None] - edges[1:-1]
    if (abs(past_edges) < _EDGE_MARGIN * widths.min()).any():
        raise ValueError("only numpy says which bin gets an element on an inner edge")
    inside = None if weights is None else weights[is_inside]
    totals = _totals((past_edges > 0).sum(1), len(widths), inside)
    return np.asarray(totals / totals.sum() / widths) if density else totals


def grid_heights(x: Array, bins: Any, weights: Array | None, density: bool) -> Array:
    """Each cell's count, weight or density, with equal bins across each column of the points."""
    counts = [bins] * x.shape[1] if isinstance(bins, int) else bins
    cells, volume = np.zeros(len(x), np.int64), np.longdouble(1)
    for column, count in zip(x.T, counts, strict=True):
        edges = equal_edges(column, count)
        width, past_edges = edges[1] - edges[0], column[:, None] - edges[1:-1]
        if (abs(past_edges) < _EDGE_MARGIN * width).any():
            raise ValueError("rounding decides which bin gets a point on an inner edge")
        cells, volume = cells * count + (past_edges > 0).sum(1), volume * width
    totals = _totals(cells, math.prod(counts), weights).reshape(counts)
    return np.asarray(totals / totals.sum() / volume) if density else totals
