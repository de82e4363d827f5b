"""Formulas and input domains for triangular matrices and the factorisations that store them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_CLEAR_LEAD = 1.001  # of a pivot over the next candidate


def _diagonal(x: Array) -> Array:
    """A mask of the diagonal of each matrix."""
    return np.eye(x.shape[-2], x.shape[-1], dtype=np.bool_)


def half(x: Array, upper: bool, unit: bool = False) -> Array:
    """One triangle of x, with ones on the diagonal if it is a unit one."""
    kept = np.triu(x) if upper else np.tril(x)
    return np.where(_diagonal(x), 1, kept) if unit else kept


def hermitian(x: Array, side: str) -> Array:
    """The matrix that one triangle, L or U, stands for."""
    off = np.triu(x, 1) if side == "U" else np.tril(x, -1)
    return np.asarray(off + off.conj().swapaxes(-1, -2) + x.real * np.eye(x.shape[-1]))


def firm(x: Array) -> Array:
    """x with a real diagonal of 1 or more, and the rest so small that no solution overflows."""
    return np.where(_diagonal(x), 1 + abs(x), x / 4)


def swaps(draws: Array) -> Array:
    """Pivots that count from 1. Each names its own row or a later one."""
    rows = np.arange(draws.shape[-1])
    return np.asarray(rows + draws % (len(rows) - rows) + 1)


def permutation(pivots: Array, rows: int) -> Array:
    """The matrix that undoes the swaps of rows."""
    order = np.broadcast_to(np.arange(rows), (*pivots.shape[:-1], rows)).copy()
    for k in range(pivots.shape[-1]):
        other = pivots[..., k, None].astype(np.int64) - 1
        moved = np.take_along_axis(order, other, -1)
        np.put_along_axis(order, other, order[..., k, None].copy(), -1)
        order[..., k, None] = moved
    return np.asarray(np.arange(rows)[:, None] == order[..., None, :]).astype(np.int64)


def unpacked(lu: Array, pivots: Array) -> tuple[Array, Array, Array]:
    """P, L and U."""
    k = min(lu.shape[-2:])
    lower, upper = half(lu[..., :k], False, unit=True), half(lu[..., :k, :], True)
    return permutation(pivots, lu.shape[-2]), lower, upper


def multiplied_out(lu: Array, pivots: Array) -> Array:
    """The matrix that has these factors."""
    order, lower, upper = unpacked(lu, pivots)
    return np.asarray(order @ lower @ upper)


def packed(x: Array) -> tuple[Array, Array]:
    """Elimination on the largest element of each column: L and U in one, and pivots from 1."""
    *batch, m, n = x.shape
    rows = x.reshape(np.prod(batch, dtype=int), m, n).copy()
    each, pivots = np.arange(len(rows)), np.zeros((len(rows), min(m, n)), np.int64)
    for k in range(min(m, n)):
        sizes = abs(rows[:, k:, k])
        largest = sizes.max(-1, keepdims=True)
        if not largest.all() or ((sizes * _CLEAR_LEAD >= largest).sum(-1) > 1).any():
            raise ValueError("there is no single best pivot")
        best = pivots[:, k] = k + sizes.argmax(-1)
        rows[each, best], rows[:, k] = rows[:, k].copy(), rows[each, best]
        rows[:, k + 1 :, k] /= rows[:, k, k, None]
        rows[:, k + 1 :, k + 1 :] -= rows[:, k + 1 :, k, None] * rows[:, k, None, k + 1 :]
    return rows.reshape(x.shape), pivots.reshape(*batch, min(m, n)) + 1


def reflected(x: Array, tau: Array) -> Array:
    """The first columns of the product of the reflections that lie below the diagonal of x."""
    vectors = half(x, False, unit=True)
    result = np.broadcast_to(np.eye(*x.shape[-2:], dtype=x.dtype), x.shape)
    for k in reversed(range(tau.shape[-1])):
        vector = vectors[..., k, None]
        along = (vector.conj() * result).sum(-2, keepdims=True)
        result = result - tau[..., k, None, None] * vector * along
    return result


def applied(x: Array, tau: Array, y: Array, left: bool, transpose: bool) -> Array:
    """y times the whole product of the reflections, or its adjoint, from either side."""
    square = np.zeros((*x.shape[:-1], x.shape[-2]), x.dtype)
    square[..., : x.shape[-1]] = x
    q = reflected(square, tau)
    q = q.conj().swapaxes(-1, -2) if transpose else q
    return np.asarray(q @ y if left else y @ q)
