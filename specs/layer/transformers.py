"""Formulas of the transformer layers, with the batch first and without dropout.

Three matrices serve as all the weights and one vector as all the biases. The matrices are
symmetric, so it does not matter which way round a framework stores them.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

Array = NDArray[Any]
Block = Callable[[Array], Array]
HEADS = 2


def symmetric(a: Array) -> Array:
    """Each matrix with its upper triangle mirrored."""
    return np.asarray(np.triu(a) + np.triu(a, 1).swapaxes(-1, -2))


def encoded(
    x: Array, w: Array, b: Array, mask: Array | None, activation: str, eps: float, norm_first: bool
) -> Array:
    """Self-attention, and then the feed-forward network."""
    blocks = [_attention(None, w, b, mask), _feed_forward(w, b, activation)]
    return _residual(x, blocks, eps, norm_first)


def decoded(
    x: Array,
    memory: Array,
    w: Array,
    b: Array,
    masks: tuple[Array | None, Array | None],
    activation: str,
    eps: float,
    norm_first: bool,
) -> Array:
    """Self-attention, attention over the memory, and then the feed-forward network."""
    own, across = _attention(None, w, b, masks[0]), _attention(memory, w, b, masks[1])
    return _residual(x, [own, across, _feed_forward(w, b, activation)], eps, norm_first)


def _residual(x: Array, blocks: Sequence[Block], eps: float, norm_first: bool) -> Array:
    def norm(y: Array) -> Array:
        centred = y - y.mean(-1, keepdims=True)
        return np.asarray(centred / np.sqrt((centred**2).mean(-1, keepdims=True) + eps))

    for block in blocks:
        x = x + block(norm(x)) if norm_first else norm(x + block(x))
    return x


def _attention(memory: Array | None, w: Array, b: Array, mask: Array | None) -> Block:
    """The matrices project query, key and value, and the first also the result."""

    def block(x: Array) -> Array:
        source = x if memory is None else memory
        q, k, v = (
            (one @ weight + b).reshape(*one.shape[:2], HEADS, -1).swapaxes(1, 2)
            for one, weight in zip((x, source, source), w, strict=True)
        )
        scores = q @ k.swapaxes(-1, -2) / q.shape[-1] ** 0.5 + (0 if mask is None else mask)
        powers = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = powers / powers.sum(-1, keepdims=True) @ v
        return np.asarray(mixed.swapaxes(1, 2).reshape(x.shape) @ w[0] + b)

    return block


def _feed_forward(w: Array, b: Array, activation: str) -> Block:
    """The second matrix, the activation, and the third."""

    def block(x: Array) -> Array:
        y = x @ w[1] + b
        share = y > 0 if activation == "relu" else special.ndtr(y.astype(np.float64))
        return np.asarray((y * share) @ w[2] + b)

    return block
