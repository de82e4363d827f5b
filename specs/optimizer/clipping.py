"""Gradient clipping."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def by_norm(x: Array, y: Array, limit: float, order: float) -> tuple[Array, Array]:
    """Two vectors, scaled together so that their joint norm is at most `limit`."""
    sizes = abs(np.concatenate([x, y]))
    norm = sizes.max() if np.isinf(order) else (sizes**order).sum() ** (1 / order)
    scale = limit / max(norm, limit)
    return x * scale, y * scale
