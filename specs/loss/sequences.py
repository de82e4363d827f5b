"""Losses of label sequences. Classes lie along the last axis."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def log_probabilities(logits: Array) -> Array:
    """The log-softmax over the classes."""
    shifted = logits - logits.max(-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(-1, keepdims=True)))


def ctc(
    x: Array,
    target: Array,
    x_lengths: Array,
    target_lengths: Array,
    blank: int,
    reduction: str,
    zero_infinity: bool,
) -> Array:
    """Minus the log of the probability of each target, unreduced or added up. Frames come first."""
    probabilities = _target_probabilities(np.exp(x), target, x_lengths, target_lengths, blank)
    losses = -np.log(np.where(zero_infinity & (probabilities == 0), 1, probabilities))
    return np.asarray(losses.sum() if reduction == "sum" else losses)


def transducer(x: Array, target: Array, blank: int) -> Array:
    """Minus the log of the probability of each whole target. x is by sample, frame and label."""
    blanks = np.exp(x[..., blank])
    labels = np.exp(np.take_along_axis(x[:, :, :-1], target[:, None, :, None], 3)[..., 0])
    reached = np.zeros_like(blanks[:, 0])
    reached[:, 0] = 1
    for frame in range(x.shape[1]):
        for label in range(target.shape[1]):
            reached[:, label + 1] += reached[:, label] * labels[:, frame, label]
        reached *= blanks[:, frame]
    return np.asarray(-np.log(reached[:, -1]))


def _target_probabilities(
    frames: Array, target: Array, x_lengths: Array, target_lengths: Array, blank: int
) -> Array:
    """The forward recursion of Graves et al., over the labels with a blank around each."""
    states = np.full((len(target), 2 * target.shape[1] + 1), blank)
    states[:, 1::2] = target
    may_skip = states[:, 2:] != states[:, :-2]  # never between blanks or equal labels
    reached = np.zeros(states.shape, frames.dtype)
    reached[:, 0] = 1
    for step, frame in enumerate(frames):
        moved = reached.copy()
        moved[:, 1:] += reached[:, :-1]
        moved[:, 2:] += reached[:, :-2] * may_skip
        emitted = moved * np.take_along_axis(frame, states, 1)
        reached = np.where(step < x_lengths[:, None], emitted, reached)
    from_the_end = 2 * target_lengths[:, None] - np.arange(states.shape[1])
    return np.asarray((reached * ((from_the_end == 0) | (from_the_end == 1))).sum(1))
