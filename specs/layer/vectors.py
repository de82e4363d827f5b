"""The formula of parameters that are flattened together."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def joined(a: NDArray[Any], b: NDArray[Any]) -> NDArray[Any]:
    """The elements of a, and then those of b."""
    return np.concatenate([a.ravel(), b.ravel()])
