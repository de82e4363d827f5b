"""Tensors built from the positions of their elements, so that numpy does not judge itself."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def _counting(count: int) -> Array:
    """The whole numbers from 0, short of a count."""
    return np.asarray(np.indices([count])[0])


# Formulas


def filled(shape: Sequence[int], value: float) -> Array:
    """One value everywhere."""
    return np.full(shape, value, np.longdouble)


def held_in_array(data: Any) -> Array:
    """A tensor as it is, or the numbers in nested lists."""
    return data if isinstance(data, np.ndarray) else np.zeros((), np.longdouble) + data


def diagonals(rows: int, columns: int) -> Array:
    """For each element of a matrix, how far it lies above the main diagonal."""
    return np.asarray(_counting(columns) - _counting(rows)[:, None])


def on_diagonal(x: Array, offset: int, fill: Any) -> Array:
    """The smallest square matrix that has a vector on one diagonal, and a fill value elsewhere."""
    side, at = len(x) + abs(offset), _counting(len(x))
    result = np.full((side, side), fill, x.dtype)
    result[at + max(-offset, 0), at + max(offset, 0)] = x
    return result


def embedded(x: Array, offset: int, first: int, second: int) -> Array:
    """Each vector along the last axis on a diagonal of its own matrix, on two given axes."""
    side, at = x.shape[-1] + abs(offset), _counting(x.shape[-1])
    result = np.zeros((*x.shape[:-1], side, side), x.dtype)
    result[..., at + max(-offset, 0), at + max(offset, 0)] = x
    return np.moveaxis(result, (-2, -1), (first, second))


def places(mask: Array) -> Array:
    """The rows, and under them the columns, of a matrix's true elements in reading order."""
    return np.asarray(np.indices(mask.shape)[:, mask])


def powers(x: Array, columns: int | None, increasing: bool) -> Array:
    """A row of consecutive powers for each element. By default there are as many as elements."""
    exponents = _counting(len(x) if columns is None else columns)
    return np.asarray(x[:, None] ** (exponents if increasing else exponents[::-1]))


def from_diagonal(x: Array, offset: int) -> Array:
    """One diagonal of a matrix. No docs cover an offset past the corner."""
    rows, columns = x.shape
    if offset and not -rows < offset < columns:
        raise ValueError("the matrix has no such diagonal")
    return np.asarray(x[diagonals(rows, columns) == offset])


def stepped(start: Any, stop: Any, step: Any) -> Array:
    """start plus each multiple of step that stays short of stop."""
    first = np.longdouble(start)
    count = math.ceil((np.longdouble(stop) - first) / step)
    return np.asarray(first + _counting(count) * np.longdouble(step))


def spaced(start: Any, stop: Any, num: int, endpoint: bool = True) -> Array:
    """num evenly spaced values from start, which reach stop or else end one step short of it."""
    first, steps = np.longdouble(start), max(num - endpoint, 1)
    return np.asarray(first + _counting(num) * (np.longdouble(stop) - first) / steps)


def grids(vectors: Sequence[Array], indexing: str) -> tuple[Array, ...]:
    """Each vector repeated along the others' axes. With xy, the first two axes change places."""
    places = np.indices([len(vector) for vector in vectors])
    if indexing == "xy" and len(vectors) > 1:
        places = places.swapaxes(1, 2)
    return tuple(vector[at] for vector, at in zip(vectors, places, strict=True))


def one_hot(x: Array, classes: int, on_value: Any = 1, off_value: Any = 0, axis: int = -1) -> Array:
    """A new axis with one place a class. A count of -1 is the largest class plus one."""
    count = int(x.max()) + 1 if classes == -1 else classes
    marked = np.where(x[..., None] == _counting(count), np.longdouble(on_value), off_value)
    return np.moveaxis(marked, -1, axis)


# Parts of domains


def held(number: Any, dtype: str) -> Any:
    """A number, provided that it is one of the dtype's where that is an integer dtype."""
    if "int" in dtype:
        limits = np.iinfo(dtype)
        if number % 1 or not limits.min <= number <= limits.max:
            raise ValueError(f"{dtype} cannot hold {number}")
    return number


def stop_after(count: int, start: Any, step: Any, on_grid: bool, dtype: str) -> Any:
    """A stop that gives so many values. It is on their grid only where no rounding can move it."""
    end = held(start + count * step, dtype)
    if on_grid and start % 0.25 == step % 0.25 == 0:
        return end
    return end - (int(step / 2) if "int" in dtype else step / 2)


def last_exponent(count: int, start: Any, base: Any, dtype: str) -> float:
    """The stop that gives so many whole exponents, provided that the dtype holds the powers."""
    stop = float(start + count - 1)
    held(float(held(base, dtype)) ** stop, dtype)
    return stop
