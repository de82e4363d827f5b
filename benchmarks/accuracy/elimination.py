"""The formula of inv.yaml."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def inverse(x: NDArray[Any]) -> NDArray[Any]:
    """Gauss-Jordan elimination with row swaps."""
    size = len(x)
    rows = np.concatenate([x, np.eye(size, dtype=x.dtype)], axis=1)
    for column in range(size):
        pivot = column + int(np.argmax(abs(rows[column:, column])))
        if abs(rows[pivot, column]) < 1e-12:
            raise ValueError("the matrix is singular")
        rows[[column, pivot]] = rows[[pivot, column]]
        scaled = rows[column] / rows[column, column]
        rows = rows - rows[:, column, None] * scaled
        rows[column] = scaled
    return rows[:, size:]
