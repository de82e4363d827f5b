"""Which float dtype's rounding a comparison excuses."""

from collections.abc import Collection

import numpy as np

from harness.compare.policies import Policy, Precision
from harness.model.dtypes import ANY_DTYPE, ITEM_SIZES, cast, precision_of
from harness.model.values import (
    DType,
    Inputs,
    Tensor,
    leaves,
)

COARSEST_FIRST = ("bfloat16", "float16", "float32", "float64")


def precision_for(wanted: Tensor, got: Tensor, policy: Policy, inputs: Inputs) -> str | None:
    """The float dtype whose rounding is excused. None where the numbers must be exact."""
    own = [found for one in (wanted, got) if (found := precision_of(one.dtype))]
    if policy.precision is Precision.COARSEST:
        return min(own + _float_dtypes(inputs, Tensor), key=COARSEST_FIRST.index) if own else None
    precision = precision_of(wanted.dtype)
    if wanted.dtype == ANY_DTYPE:
        precision = _working_precision(own[0], inputs) if own else None
    if policy.precision is Precision.EVIDENT and precision == "float64":
        fits = (_fits_float32(one) for one in (wanted, got))
        return "float32" if wanted.dtype != ANY_DTYPE and all(fits) else precision
    return precision


def narrowed_to(dtypes: Collection[str], inputs: Inputs) -> Inputs:
    """The inputs, with a stand-in tensor for each of some float dtypes that is coarser than all.

    A call that spells out a narrower dtype may round to it. A wider one adds no digits.
    """
    if not dtypes:
        return inputs
    coarsest = min(map(COARSEST_FIRST.index, ["float64", *_float_dtypes(inputs, Tensor)]))
    narrower = (name for name in dtypes if precision_of(name) in COARSEST_FIRST[:coarsest])
    return {**inputs, **{f"<{name}>": Tensor.of(name, (), [0]) for name in narrower}}


def _fits_float32(tensor: Tensor) -> bool:
    return np.array_equal(cast(tensor.array, "complex64"), tensor.array, equal_nan=True)


def _working_precision(returned: str, inputs: Inputs) -> str:
    """The precision that a call's inputs ask for, so that a narrow result cannot excuse itself.

    A dtype argument decides. Otherwise the result may take any precision from the coarsest to the
    finest of the float tensors. With none, it needs float32, or float16 for 8-bit integers.
    """
    asked = _float_dtypes(inputs, DType) or _float_dtypes(inputs, Tensor)
    if not asked:
        given = leaves(list(inputs.values()))
        sizes = {ITEM_SIZES[leaf.dtype] for leaf in given if isinstance(leaf, Tensor)}
        asked = ["float16" if sizes == {1} else "float32", "float64"]
    ranks = [COARSEST_FIRST.index(dtype) for dtype in asked]
    return COARSEST_FIRST[min(max(COARSEST_FIRST.index(returned), min(ranks)), max(ranks))]


def _float_dtypes(inputs: Inputs, kind: type[Tensor] | type[DType]) -> list[str]:
    given = (leaf for leaf in leaves(list(inputs.values())) if isinstance(leaf, kind))
    names = (leaf.name if isinstance(leaf, DType) else leaf.dtype for leaf in given)
    return [found for name in names if (found := precision_of(name))]
