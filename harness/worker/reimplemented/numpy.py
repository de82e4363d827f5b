from __future__ import annotations

from typing import Any

import numpy as np


def index_fill(x: Any, index: Any, axis: int, value: Any) -> Any:
    return index_fill_(x.copy(), index, axis, value)


def index_fill_(x: Any, index: Any, axis: int, value: Any) -> Any:
    np.moveaxis(x, axis, 0)[index] = value
    return x


def masked_fill(x: Any, mask: Any, value: Any) -> Any:
    result = x.copy()
    np.copyto(result, value, casting="unsafe", where=mask)
    return result
