"""Values as Python source, for call texts and repro scripts."""

from __future__ import annotations

from dataclasses import dataclass

from harness.model.values import Element, Value, nested


@dataclass(frozen=True)
class Dialect:
    """How a script spells a framework's basics. Each `{}` takes Python source."""

    setup: str = ""  # imports and settings; numpy is already imported as np
    tensor: str = "{}"  # from an ndarray
    dtype: str = "np.{}"  # from a dtype's name
    cast: str = "{}.astype({})"
    transpose: str = "{}.transpose({})"
    shares_memory: str = "np.shares_memory({}, {})"
    invoke: str = ""  # in modes other than eager, defines invoke(function, *tensors)


_PLAIN = Dialect()


def value_source(value: Value, dialect: Dialect = _PLAIN) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value_source(item, dialect) for item in value)}]"
    if not isinstance(value, dict):
        return repr(value)
    if "tensor" in value:
        if value["tensor"] != "bfloat16":
            return dialect.tensor.format(_array_source(value))
        wide = dialect.tensor.format(_array_source({**value, "tensor": "float32"}))
        return dialect.cast.format(wide, dialect.dtype.format("bfloat16"))
    if "view" in value:
        return view_source(value, value_source(value["view"], dialect), dialect)
    ((tag, content),) = value.items()
    if tag in ("tuple", "slice"):
        items = [value_source(item, dialect) for item in content]
        inside = ", ".join(items) + ("," if len(items) == 1 else "")
        return f"({inside})" if tag == "tuple" else f"slice({inside})"
    if tag == "ndarray":
        return _array_source(content)
    if tag == "dtype":
        return dialect.dtype.format(content)
    if tag in ("ref", "star"):
        return f"*{content}" if tag == "star" else str(content)
    return _element_source(content)


def view_source(view: Value, base: str, dialect: Dialect) -> str:
    """A view of the tensor that `base` spells."""
    if view["index"]:
        base += f"[{', '.join(_index_source(index) for index in view['index'])}]"
    return dialect.transpose.format(base, view["axes"]) if view["axes"] else base


def _index_source(index: Value) -> str:
    if isinstance(index, int):
        return str(index)
    return ":".join("" if end is None else str(end) for end in index["slice"]).removesuffix(":")


def _array_source(tensor: Value) -> str:
    dtype, shape = tensor["tensor"], tuple(tensor["shape"])
    if "fill" in tensor:
        return f"np.full({shape}, {_element_source(tensor['fill'])}, {dtype!r})"
    if not tensor["data"]:
        return f"np.zeros({shape}, {dtype!r})"
    rows = nested([_Bare(_element_source(element)) for element in tensor["data"]], shape)
    return f"np.array({rows!r}, {dtype!r})"


def _element_source(element: Element) -> str:
    if isinstance(element, list):
        return f"complex({_element_source(element[0])}, {_element_source(element[1])})"
    return f"float({element!r})" if isinstance(element, str) else repr(element)


class _Bare(str):
    """Source text that a list's repr leaves unquoted."""

    def __repr__(self) -> str:
        return str(self)
