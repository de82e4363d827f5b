"""The initial weights that involve no chance."""

import math

import numpy as np
from numpy.typing import NDArray

_GAINS = {"tanh": 5 / 3, "relu": math.sqrt(2), "selu": 3 / 4}


def constant(shape: tuple[int, ...], value: float) -> NDArray[np.longdouble]:
    return np.full(shape, value, np.longdouble)


def dirac(shape: tuple[int, ...], groups: int) -> NDArray[np.longdouble]:
    """Ones where each group's output channel d meets the centre of input channel d."""
    outputs, inputs, *kernel = shape
    if outputs % groups:
        raise ValueError("the groups must have equally many output channels")
    weight = constant(shape, 0)
    matches = np.arange(outputs)[:, None] % (outputs // groups) == np.arange(inputs)
    centre = (slice(length // 2, length // 2 + 1) for length in kernel)
    weight[:, :, *centre] = matches.reshape(outputs, inputs, *[1] * len(kernel))
    return weight


def gain(nonlinearity: str, slope: float) -> float:
    if nonlinearity == "leaky_relu":
        return math.sqrt(2 / (1 + slope**2))
    return _GAINS.get(nonlinearity, 1.0)
