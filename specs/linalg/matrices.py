"""Formulas and input domains for linear algebra. The last two axes hold the matrices."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def adjoint(x: Array) -> Array:
    """The conjugate transpose."""
    return x.conj().swapaxes(-1, -2)


def product(x: Array, y: Array) -> Array:
    """The matrix product. A vector is a row on the left and a column on the right."""
    if y.ndim == 1:
        return np.asarray((x * y).sum(-1))
    if x.ndim == 1:
        return np.asarray((x[:, None] * y).sum(-2))
    return np.asarray((x[..., None] * y[..., None, :, :]).sum(-2))


def kronecker(x: Array, y: Array) -> Array:
    """Along each axis, element i of x times element j of y goes to i * len(y) + j."""
    if x.size * y.size > 2**18:
        raise ValueError("the product is too large to work out")
    rank = max(x.ndim, y.ndim)
    left, right = ((1,) * (rank - one.ndim) + one.shape for one in (x, y))
    blocks = x.reshape([n for length in left for n in (length, 1)])
    within = y.reshape([n for length in right for n in (1, length)])
    return np.reshape(blocks * within, [m * n for m, n in zip(left, right, strict=True)])


def cross(x: Array, y: Array, axis: int | None = None) -> Array:
    """The right-handed cross product along an axis, or else along the first of length three."""
    axis = x.shape.index(3) if axis is None else axis
    x, y = x.swapaxes(axis, -1), y.swapaxes(axis, -1)
    second, third = [1, 2, 0], [2, 0, 1]
    crossed: Array = x[..., second] * y[..., third] - x[..., third] * y[..., second]
    return crossed.swapaxes(axis, -1)


def trace(x: Array, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    """The sum of the elements whose position on axis2 is that on axis1 plus the offset."""
    x = np.moveaxis(x, (axis1, axis2), (-2, -1))
    rows = np.arange(max(0, -offset), min(x.shape[-2], x.shape[-1] - offset))
    return np.asarray(x[..., rows, rows + offset].sum(-1))


def einstein_sum(equation: str, operands: Sequence[Array]) -> Array:
    """Multiply the operands with one axis for each label, and sum those not in the output."""
    inputs, arrow, output = equation.replace("...", "").partition("->")
    labels = sorted(set(inputs) - {","})
    kept = list(output) if arrow else [one for one in labels if inputs.count(one) == 1]
    order = kept + [one for one in labels if one not in kept]
    terms: Array = np.ones((), operands[0].dtype)
    for term, x in zip(inputs.split(","), operands, strict=True):
        lengths = dict(zip(term, x.shape[x.ndim - len(term) :], strict=True))
        grid = np.indices([lengths.get(one, 1) for one in order], sparse=True)
        index: tuple[Any, ...] = (..., *(grid[order.index(one)] for one in term))
        terms = terms * x[index]
    return np.asarray(terms.sum(tuple(range(len(kept) - len(order), 0))))


def term_shape(equation: str, operand: int, i: int, j: int, k: int) -> list[int]:
    """A shape for one operand of an equation in i, j and k. Ellipses differ, and broadcast."""
    term = [*equation.partition("->")[0].replace("...", ".").split(","), "", ""][operand]
    lengths = {"i": [i], "j": [j], "k": [k], ".": [3] if operand else [2, 1]}
    return [length for label in term for length in lengths[label]]


def operands_of(equation: str, *tensors: Array) -> list[Array]:
    """As many of the tensors as the equation has operands."""
    return list(tensors[: equation.count(",") + 1])


def _finite(x: Array) -> Array:
    """Refuse NaN and infinity, with which the result depends on the order of the steps."""
    if not np.isfinite(x).all():
        raise ValueError("the matrix is not finite")
    return x


def _identity_like(x: Array) -> Array:
    """One identity matrix for each matrix."""
    return np.broadcast_to(np.eye(x.shape[-1], dtype=x.dtype), x.shape)


def _eliminated(a: Array, b: Array) -> tuple[Array, Array]:
    """Gauss-Jordan elimination: the solution, and the pivots, each negated by a swap of rows."""
    n, batch = a.shape[-1], np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    joined = np.concatenate([np.broadcast_to(m, batch + m.shape[-2:]) for m in (a, b)], -1)
    rows = _finite(joined).reshape(np.prod(batch, dtype=int), *joined.shape[-2:])
    each, pivots = np.arange(len(rows)), np.ones((len(rows), n), rows.dtype)
    for k in range(n):
        best = k + abs(rows[:, k:, k]).argmax(-1)
        chosen = rows[each, best]
        rows[each, best] = rows[:, k]
        pivot = chosen[:, k]
        pivots[:, k] = np.where(best == k, pivot, -pivot)
        scaled = chosen[:, k:] / np.where(pivot == 0, 1, pivot)[:, None]
        rows[:, :, k:] -= rows[:, :, k, None] * scaled[:, None]
        rows[:, k, k:] = scaled
    return rows[..., n:].reshape(batch + b.shape[-2:]), pivots.reshape(*batch, n)


def solution(a: Array, b: Array) -> Array:
    """The matrix that a times gives b."""
    found, pivots = _eliminated(a, b)
    if not pivots.all():
        raise ValueError("the matrix is singular")
    return found


def inverse(x: Array) -> Array:
    """The matrix that x times gives the identity."""
    return solution(x, _identity_like(x))


def determinant(x: Array) -> Array:
    """The product of the signed pivots."""
    return np.asarray(_eliminated(x, x[..., :0])[1].prod(-1))


def sign_and_log(x: Array) -> tuple[Array, Array]:
    """The determinant's sign, as an integer where it is real, and the log of its magnitude."""
    pivots = _eliminated(x, x[..., :0])[1]
    sign = np.sign(pivots).prod(-1)
    return sign if x.dtype.kind == "c" else sign.astype(np.int64), np.log(abs(pivots)).sum(-1)


def stacked(parts: Sequence[Array]) -> Array:
    """The parts along a new first axis."""
    return np.stack(parts)


def power(x: Array, n: int) -> Array:
    """The product of n copies of x or, for a negative n, of its inverse."""
    factor = inverse(x) if n < 0 else _finite(x) if n > 2 else x
    result = factor if n else _identity_like(x)
    for _ in range(abs(n) - 1):
        result = product(result, factor)
    return result


def cholesky(x: Array, upper: bool) -> Array:
    """The lower triangular L for which L times its adjoint is x, or with upper that adjoint."""
    rest, lower = _finite(x).copy(), np.zeros_like(x)
    for k in range(x.shape[-1]):
        pivot = rest[..., k, k, None].real
        if (pivot <= 0).any():
            raise ValueError("the matrix is not positive-definite")
        column = lower[..., k:, k] = rest[..., k:, k] / np.sqrt(pivot)
        rest[..., k:, k:] -= column[..., None] * column[..., None, :].conj()
    return adjoint(lower) if upper else lower


def singular_values(x: Array) -> Array:
    """The largest eigenvalues of [[0, x], [adjoint(x), 0]], in descending order."""
    *batch, m, n = x.shape
    joined = np.zeros((*batch, m + n, m + n), x.dtype)
    joined[..., :m, m:], joined[..., m:, :m] = _finite(x), adjoint(x)
    rough = np.linalg.eigh(joined.astype(complex if x.dtype.kind == "c" else float))[1]
    vectors = rough[..., ::-1][..., : min(m, n)].astype(x.dtype)
    # A Rayleigh quotient has twice the digits of its vector, so float64 vectors are enough.
    return np.asarray(
        abs((vectors.conj() * (joined @ vectors)).sum(-2)) / (abs(vectors) ** 2).sum(-2)
    )


def shifted_cube(x: Array) -> Array:
    """x times its adjoint times x, plus twice the sum of its cubed singular values."""
    cubes = (singular_values(x) ** 3).sum(-1)
    return np.asarray(x @ adjoint(x) @ x + 2 * cubes[..., None, None])


def norm(x: Array, p: Any, axes: Sequence[int], keepdims: bool) -> Array:
    """The matrix norm of order p, with the rows along the first of the axes."""
    planes = np.moveaxis(x, axes, (-2, -1))
    if p == "fro":
        found = np.sqrt((abs(planes) ** 2).sum((-2, -1)))
    elif p == "nuc":
        found = singular_values(planes).sum(-1)
    else:
        sums = abs(planes).sum(-1 if np.isinf(p) else -2)
        sizes = singular_values(planes) if abs(p) == 2 else sums
        found = sizes.max(-1) if p > 0 else sizes.min(-1)
    return np.expand_dims(found, tuple(axes)) if keepdims else np.asarray(found)


def eigenvalues(x: Array) -> Array:
    """Those of a Hermitian matrix, ascending: singular values, once a shift makes all positive."""
    shift = abs(x).sum(-1).max(-1, keepdims=True, initial=0)
    return np.asarray(singular_values(x + shift[..., None] * _identity_like(x))[..., ::-1] - shift)


def rank(x: Array, atol: Any, rtol: Any, dtype: str) -> Array:
    """How many singular values exceed both tolerances. By default rtol follows the dtype."""
    if rtol is None:
        rtol = 0 if atol else max(x.shape[-2:]) * np.finfo(dtype).eps
    values = singular_values(x)
    return np.asarray((values > np.maximum(atol or 0, rtol * values[..., :1])).sum(-1))


def condition(x: Array, p: Any) -> Array:
    """The norm of x times that of its inverse."""
    return np.asarray(norm(x, p, (-2, -1), False) * norm(pseudo_inverse(x), p, (-2, -1), False))


def pseudo_inverse(x: Array) -> Array:
    """That of a matrix of full rank, from the normal equations."""
    if x.shape[-2] < x.shape[-1]:
        return adjoint(pseudo_inverse(adjoint(x)))
    return solution(adjoint(x) @ x, adjoint(x))


def exponential(x: Array) -> Array:
    """The power series of a small fraction of x, squared back up."""
    halvings = int(np.log2(1 + abs(_finite(x)).sum(-1).max(initial=0))) + 3
    small, excess = x / 2**halvings, np.zeros_like(x)  # the series less its first term
    for k in range(12, 0, -1):
        excess = (small + small @ excess) / k
    for _ in range(halvings):
        excess = 2 * excess + excess @ excess
    return np.asarray(excess + _identity_like(x))


def conditioned(x: Array) -> Array:
    """x with its singular values raised by a ninth of the largest, so that its rank is clear."""
    left, values, right = np.linalg.svd(x.astype(complex if x.dtype.kind == "c" else float), False)
    return np.asarray((left * (values + (values[..., :1] + 1) / 9)[..., None, :]) @ right, x.dtype)


def invertible(x: Array, dtype: str) -> Array:
    """x itself, unless rounding to the dtype could make it singular."""
    epsilon = {"bfloat16": 2**-7, "float16": 2**-10, "float64": 2**-52, "complex128": 2**-52}
    reach = (abs(inverse(x)) @ abs(x)).sum(-1) * epsilon.get(dtype, 2**-23)
    if (reach >= 1).any():
        raise ValueError("the matrix is singular at this precision")
    return x


def positive_definite(x: Array) -> Array:
    """x times its adjoint, with a diagonal raised enough to outlast rounding."""
    gram = x @ adjoint(_finite(x))
    gram = (gram + adjoint(gram)) / 2
    return np.asarray(gram + _identity_like(x) * (1 + np.floor(gram.real / 64)))
