"""Formulas for the logic ops, and inputs on which both of their answers come up.

Independent random floats are hardly ever equal, close, zero or NaN.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_EPSILONS = {
    "bfloat16": 2.0**-7,
    "float16": 2.0**-10,
    "float32": 2.0**-23,
    "float64": 2.0**-52,
    "complex64": 2.0**-23,
    "complex128": 2.0**-52,
}
# Distances as shares of the tolerance. With a wide rtol, 0.9 and 1.1 show which side it scales.
_INSIDE = (0.9, 0, -0.9, 0.5)
_EITHER_SIDE = (0.9, 1.1, 0, -1.1, -0.9, 3, -0.5)
_STRAY_SHARES = {"first": 0, "middle": 0.5, "last": 1}


def common_bits(x: Array, y: Array) -> Array:
    """The whole numbers whose two's complement bits are the products of those of x and y."""
    return _from_bits(_bits(x) * _bits(y))


def either_bit(x: Array, y: Array) -> Array:
    """The whole numbers that have each bit of x and each of y."""
    return _from_bits(np.maximum(_bits(x), _bits(y)))


def differing_bits(x: Array, y: Array) -> Array:
    """The whole numbers that have the bits in which x and y differ."""
    return _from_bits(_bits(x) != _bits(y))


def is_close(x: Array, y: Array, rtol: float, atol: float, equal_nan: bool) -> Array:
    """Whether each pair is within the tolerance. The docs disagree on infinities."""
    if np.isinf(x).any() or np.isinf(y).any():
        raise ValueError("the inequality is for finite numbers")
    both_nan = np.isnan(x) & np.isnan(y)
    return np.where(both_nan, equal_nan, abs(x - y) <= atol + rtol * abs(y))


def width(dtype: str) -> int:
    """How many bits an integer dtype has."""
    return np.dtype(dtype).itemsize * 8


def alike(drawn: Array, other: Array, dtype: str) -> Array:
    """The drawn tensor, with some elements equal to the other's and some just beside them."""
    same, turn = np.resize(other, drawn.shape), _cycle(range(5), drawn)
    beside = same * (1 - 4 * _EPSILONS[dtype]) if dtype in _EPSILONS else same - np.sign(same)
    mirrored = np.conj(same) if np.iscomplexobj(same) else drawn
    made = np.select([turn == 0, turn == 2, turn == 3], [same, beside, mirrored], drawn)
    return np.where(np.isfinite(drawn) & np.isfinite(same), made, drawn)


def around_bound(drawn: Array, y: Array, rtol: float, atol: float, dtype: str) -> Array:
    """A tensor of the drawn shape whose elements lie on both sides of the tolerance around y."""
    return _at_distances(drawn, y, _cycle(_EITHER_SIDE, drawn), rtol, atol, dtype)


def inside_bound(drawn: Array, y: Array, rtol: float, atol: float, stray: str, dtype: str) -> Array:
    """A tensor of the drawn shape within the tolerance around y, but for one stray element."""
    shares = _cycle(_INSIDE, drawn)
    if stray in _STRAY_SHARES and shares.size:
        shares.flat[int(_STRAY_SHARES[stray] * (shares.size - 1))] = 1.1
    return _at_distances(drawn, y, shares, rtol, atol, dtype)


def with_stray(drawn: Array, y: Array, stray: str) -> Array:
    """y, but for one stray element that is taken from the drawn tensor."""
    made = y.copy()
    if stray in _STRAY_SHARES and made.size:
        at = int(_STRAY_SHARES[stray] * (made.size - 1))
        made.flat[at] = drawn.flat[at]
    return made


def with_nans(x: Array, dtype: str) -> Array:
    """x, with NaN in every seventh place for a real float dtype. A complex NaN binds no result."""
    return np.where((_cycle(range(7), x) == 2) & ("float" in dtype), np.nan, x)


def with_specials(x: Array, chosen: Array, dtype: str) -> Array:
    """x, with NaN and the infinities in the chosen places if the dtype has them."""
    specials: list[complex] = [np.nan, np.inf, -np.nan, -np.inf]
    if np.iscomplexobj(x):
        specials += [complex(1, np.nan), complex(1, np.inf), complex(np.inf, np.nan)]
    is_replaced = chosen & np.isfinite(x) & (dtype in _EPSILONS)
    return np.where(is_replaced, _cycle(specials, x), x)


def with_zeros(x: Array, chosen: Array) -> Array:
    """x, with zero in the chosen places. Some complex elements lose only one part."""
    turn = _cycle(range(3), x)
    thinned = np.select([turn == 0, turn == 1], [x.real, x - x.real], x)
    made = np.where(chosen, 0, thinned if np.iscomplexobj(x) else x)
    return np.where(np.isfinite(x), made, x)


def _bits(x: Array) -> Array:
    """The 64 bits of each whole number, along a new last axis."""
    return np.unpackbits(x.astype(np.int64)[..., None].copy().view(np.uint8), -1)


def _from_bits(bits: Array) -> Array:
    return np.ascontiguousarray(np.packbits(bits, -1)).view(np.int64)[..., 0]


def _cycle(items: Any, like: Array) -> Array:
    """The items over and over, in the shape of a tensor."""
    return np.array(items)[np.arange(like.size) % len(items)].reshape(like.shape)


def _at_distances(
    drawn: Array, y: Array, shares: Array, rtol: float, atol: float, dtype: str
) -> Array:
    """y moved by shares of the tolerance. A drawn NaN or infinity stays."""
    centre = np.resize(y, drawn.shape)
    step = shares * (atol + rtol * abs(centre))
    if dtype in _EPSILONS:
        moved = centre + step * ((0.6 + 0.8j) if np.iscomplexobj(centre) else 1)
    else:
        least, most = (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
        moved = np.clip(centre + np.trunc(step) + np.sign(shares) * (abs(shares) > 1), least, most)
    return np.where(np.isfinite(drawn) & np.isfinite(centre), moved, drawn)
