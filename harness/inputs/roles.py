"""What an argument is for, as far as its name and value tell."""

import re

from harness.inputs.tensors import (
    all_tensors,
    listed,
    tensors_in,
)
from harness.model.dtypes import INTEGER_RANGES
from harness.model.values import (
    Inputs,
    Value,
    number_of,
)

AXIS = re.compile(r"(?i)ax[ei]s|dim|^perm|^source$|^destination$")
_INDEX = re.compile(r"(?i)ind(ex|ic)|idx|^inds?$|ids$|label|target|pivot|^perm|sorter")
_OPERAND = re.compile(
    r"(?i)[abxy]\d?|arg\d|other|\w*val(?:ue)?s?|fill|m(?:in|ax)|low|high|exponent|alpha|scalar"
    r"|divisor"
)


def is_index(name: str, value: Value) -> bool:
    first = next(tensors_in(value), None)
    integral = first and all(found.dtype in INTEGER_RANGES for found in tensors_in(value))
    return bool(integral and _INDEX.search(name))


def is_operand(name: str, value: Value) -> bool:
    """Whether an argument may be a number to compute with, and not a position or a count."""
    if isinstance(value, bool) or AXIS.search(name) or is_index(name, value):
        return False
    if type(value) is int:
        return bool(_OPERAND.fullmatch(name))
    return bool(listed(value)) or number_of(value) is not None


def data_names(inputs: Inputs) -> list[str]:
    """The tensor arguments that have the dtype of the first, which must often stay alike."""
    firsts = {n: t for n, v in inputs.items() if (t := next(tensors_in(v), None))}
    dtypes = {n: t.dtype for n, t in firsts.items() if not is_index(n, inputs[n])}
    return [name for name, dtype in dtypes.items() if dtype == next(iter(dtypes.values()))]


def indexed_length(name: str, inputs: Inputs) -> int:
    """The length of the axis that an index most likely runs along.

    Where no argument names the axis, it is the longest length, which is surely too large an index.
    """
    others = all_tensors({key: value for key, value in inputs.items() if key != name})
    shape = (others[0].shape if others else ()) or (1,)
    for key, axis in inputs.items():
        if AXIS.search(key) and type(axis) is int and -len(shape) <= axis < len(shape):
            return int(shape[axis])
    return int(max(shape))


def points_outside(inputs: Inputs) -> bool:
    """Whether an index seems to lie outside its axis."""
    return any(
        not -length <= position < length
        for name, value in inputs.items()
        if is_index(name, value)
        for length in [indexed_length(name, inputs)]
        for index in tensors_in(value)
        for position in index.numbers()
    )
