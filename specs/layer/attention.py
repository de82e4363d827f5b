"""Formulas of attention. The last two axes are the positions and the features."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def shares(q: Array, k: Array, mask: Array | None, causal: bool, scale: float | None) -> Array:
    """The softmax of each query's scaled products with the keys.

    A mask of truth values marks the keys that take part, and one of numbers is added.
    """
    scores = q @ k.swapaxes(-1, -2) * (q.shape[-1] ** -0.5 if scale is None else scale)
    if causal:
        if mask is not None:
            raise ValueError("the docs rule out a mask beside the causal one")
        mask = np.tri(*scores.shape[-2:], dtype=bool)
    if mask is not None:
        scores = scores + (np.where(mask, 0, -np.inf) if mask.dtype == bool else mask)
    largest = scores.max(-1, keepdims=True)
    if not np.isfinite(largest).all():
        raise ValueError("the softmax of this row is undefined")
    powers = np.exp(scores - largest)
    return np.asarray(powers / powers.sum(-1, keepdims=True))


def attended(
    q: Array, k: Array, v: Array, mask: Array | None, causal: bool, scale: float | None
) -> Array:
    """The values, mixed for each query in the shares of their keys."""
    return np.asarray(shares(q, k, mask, causal, scale) @ v)


def multi_head(
    inputs: tuple[Array, Array, Array],
    inward: tuple[Array, Array],
    outward: tuple[Array, Array],
    heads: int,
    mask: Array | None,
) -> tuple[Array, Array]:
    """The output and each head's shares, for inputs with the batch first.

    `inward` is the weights of query, key and value, stacked as rows, and their biases.
    """
    parts = zip(inputs, np.split(inward[0], 3), np.split(inward[1], 3), strict=True)
    q, k, v = (
        (x @ weight.T + bias).reshape(*x.shape[:2], heads, -1).swapaxes(1, 2)
        for x, weight, bias in parts
    )
    each = shares(q, k, mask, False, None)
    joined = (each @ v).swapaxes(1, 2).reshape(inputs[0].shape)
    return joined @ outward[0].T + outward[1], each


def time_first(
    q: Array,
    k: Array,
    v: Array,
    w_in: Array,
    b_in: Array,
    w_out: Array,
    b_out: Array,
    heads: int,
    mask: Array | None,
    ignored: Array | None,
    batch_first: bool,
    average: bool,
) -> tuple[Array, Array]:
    """Multi-head attention where time leads by default, and true marks the keys to leave out."""
    if not batch_first:
        q, k, v = (one.swapaxes(0, 1) for one in (q, k, v))
    added = np.zeros((), q.dtype)
    for one in (mask, None if ignored is None else ignored[:, None, None]):
        if one is not None:
            added = added + (np.where(one, -np.inf, 0) if one.dtype == bool else one)
    y, each = multi_head((q, k, v), (w_in, b_in), (w_out, b_out), heads, added)
    return y if batch_first else y.swapaxes(0, 1), each.mean(1) if average else each


def one_projection(
    q: Array, k: Array, v: Array, w_out: Array, b_out: Array, heads: int, mask: Array | None
) -> tuple[Array, Array]:
    """Multi-head attention with the batch first, whose projections are all `x @ w_out + b_out`."""
    inward = np.tile(w_out.T, (3, 1)), np.tile(b_out, 3)
    return multi_head((q, k, v), inward, (w_out.T, b_out), heads, mask)
