"""Values as Python source, for repro scripts and graph modes."""

from __future__ import annotations

import math
from typing import Any

from harness.model.describe import MAX_SHOWN
from harness.model.dialect import Dialect
from harness.model.values import DType, NdArray, Tensor, Value, View

_MAX_SPELT = 10_000  # elements


def value_source(value: Value, dialect: Dialect) -> str:
    if isinstance(value, (list, tuple)):
        items = ", ".join(value_source(item, dialect) for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, Tensor):
        built = dialect.tensor.format(array_source(value))
        if value.dtype == "bfloat16":
            return dialect.cast.format(built, dialect.dtype.format("bfloat16"))
        return built
    if isinstance(value, View):
        return view_source(value, value_source(value.base, dialect), dialect)
    if isinstance(value, NdArray):
        return array_source(value.tensor)
    if isinstance(value, DType):
        return dialect.dtype.format(value.name)
    return plain_source(value)


def view_source(view: View, base: str, dialect: Dialect) -> str:
    """A view of the tensor that `base` spells."""
    if view.index:
        base += f"[{', '.join(map(index_text, view.index))}]"
    return dialect.transpose.format(base, list(view.axes)) if view.axes else base


def index_text(index: int | slice) -> str:
    """An index as it is written between square brackets."""
    if isinstance(index, int):
        return str(index)
    ends = (index.start, index.stop, index.step)
    return ":".join("" if end is None else str(end) for end in ends).removesuffix(":")


def array_source(tensor: Tensor) -> str:
    dtype = "float32" if tensor.dtype == "bfloat16" else tensor.dtype
    if tensor.is_filled:
        return f"np.full({tensor.shape}, {plain_source(tensor.numbers()[0])}, {dtype!r})"
    if not tensor.size:
        return f"np.zeros({tensor.shape}, {dtype!r})"
    if tensor.size > MAX_SHOWN and (period := _period(tensor)):
        block = plain_source(tensor.elements.ravel()[:period].tolist())
        return f"np.resize(np.array({block}, {dtype!r}), {tensor.shape})"
    return f"np.array({plain_source(tensor.elements.tolist())}, {dtype!r})"


def is_brief(tensor: Tensor) -> bool:
    """Whether a script can spell a tensor out in a few pages."""
    return tensor.size <= _MAX_SPELT or tensor.is_filled or bool(_period(tensor))


def _period(tensor: Tensor) -> int | None:
    """After how many elements a tensor repeats itself, if that is soon."""
    data, width = tensor.elements.tobytes(), tensor.elements.itemsize
    steps = range(width, width * min(MAX_SHOWN, tensor.size), width)
    return next((step // width for step in steps if data.startswith(data[step:])), None)


def plain_source(thing: Any) -> str:
    if isinstance(thing, list):
        return f"[{', '.join(map(plain_source, thing))}]"
    if isinstance(thing, complex):
        return f"complex({plain_source(thing.real)}, {plain_source(thing.imag)})"
    if isinstance(thing, float) and not math.isfinite(thing):
        return f"float('{thing}')"
    return repr(thing)
