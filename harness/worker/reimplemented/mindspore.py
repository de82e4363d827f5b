from __future__ import annotations

import math
from typing import Any

import mindspore
from mindspore import ops


def fills(x: Any, value: Any) -> Any:
    """The published contract of `ops.fills`, which has no CPU kernel."""
    if not isinstance(x, mindspore.Tensor):
        raise TypeError(f"x must be a Tensor, not {type(x).__name__}")
    if isinstance(value, mindspore.Tensor):
        if value.ndim:
            raise ValueError(f"a Tensor value must have rank 0, not {value.ndim}")
        value = value.item()
    if not isinstance(value, (int, float)):
        raise TypeError(f"value must be an int, a float or a Tensor, not {type(value).__name__}")
    result = ops.full_like(x, value)
    stored = ops.full((), value, dtype=x.dtype).item()
    if x.is_floating_point():
        fits = math.isfinite(stored) == math.isfinite(value)
    else:
        fits = math.isfinite(value) and stored == int(value)
    if not fits:
        raise RuntimeError(f"{value} cannot be converted to {x.dtype}")
    return result
