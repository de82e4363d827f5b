"""Formulas of the recurrent layers. Time is the first axis, and a state has one row a sample."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
State = tuple[Array, ...]  # the hidden state, and for an LSTM the cell's after it


def step(kind: str, x: Array, start: Array | None, *weights: Array) -> State:
    """The next state of a cell. `start` stacks the parts of the last one, and is zero if absent."""
    w_ih, w_hh, b_ih, b_hh = weights
    if start is None:
        start = np.zeros((2, *x.shape[:-1], w_hh.shape[1]), x.dtype)
    return _CELLS[kind](x @ w_ih.T + b_ih, start[0] @ w_hh.T + b_hh, tuple(start))


def unrolled(kind: str, x: Array, start: Array | None, *weights: Array) -> State:
    """One layer's hidden state at each time, and then each part of its last state."""
    outputs, last = _run(kind, x, None if start is None else start[:, 0], weights)
    return outputs, *last[:, None]


def both_ways(kind: str, x: Array, start: Array, inward: Sequence[Array], *shared: Array) -> State:
    """The same for stacked layers of two directions, which differ only in their input weights."""
    lasts = []
    for at in range(0, len(inward), 2):
        ahead, first = _run(kind, x, start[:, at], (inward[at], *shared))
        back, second = _run(kind, x[::-1], start[:, at + 1], (inward[at + 1], *shared))
        x = np.concatenate([ahead, back[::-1]], -1)
        lasts += [first, second]
    return x, *np.stack(lasts, 1)


def _run(kind: str, x: Array, state: Array | None, weights: Sequence[Array]) -> tuple[Array, Array]:
    states = []
    for row in x:
        state = np.stack(step(kind, row, state, *weights))
        states.append(state)
    return np.stack(states)[:, 0], states[-1]


def _sigmoid(x: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-x)))


def _gru(new: Array, old: Array, state: State) -> State:
    (new_r, new_z, new_n), (old_r, old_z, old_n) = np.split(new, 3, -1), np.split(old, 3, -1)
    keep = _sigmoid(new_z + old_z)
    return ((1 - keep) * np.tanh(new_n + _sigmoid(new_r + old_r) * old_n) + keep * state[0],)


def _lstm(new: Array, old: Array, state: State) -> State:
    admit, keep, candidate, show = np.split(new + old, 4, -1)
    cell = _sigmoid(keep) * state[1] + _sigmoid(admit) * np.tanh(candidate)
    return _sigmoid(show) * np.tanh(cell), cell


_CELLS: dict[str, Callable[[Array, Array, State], State]] = {
    "tanh": lambda new, old, _: (np.tanh(new + old),),
    "relu": lambda new, old, _: (np.maximum(new + old, 0),),
    "gru": _gru,
    "lstm": _lstm,
}
