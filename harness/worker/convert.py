"""Model values to a framework's objects, and back."""

from __future__ import annotations

import hashlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from harness.model.dtypes import COMPLEX_PARTS, DTYPES
from harness.model.values import MAX_LISTED, Value, from_element, number_of, scalar, to_element
from harness.worker.adapter import Adapter
from harness.worker.errors import NotAvailable


def to_array(tensor: Value) -> NDArray[Any]:
    dtype = "float32" if tensor["tensor"] == "bfloat16" else tensor["tensor"]
    if "fill" in tensor:
        return np.full(tensor["shape"], from_element(tensor["fill"]), dtype)
    data = tensor["data"]
    if dtype in COMPLEX_PARTS:
        data = [from_element(element) for element in data]
    return np.array(data, dtype).reshape(tensor["shape"])


def build(adapter: Adapter, value: Value, names: dict[str, Any]) -> Any:
    """The object for a value or a term. `names` holds the inputs that a term refers to."""
    if type(value) is list:
        return build_items(adapter, value, names)
    if type(value) is not dict:
        return value
    if "ref" in value:
        return names[value["ref"]]
    if "tensor" in value:
        _require_dtype(adapter, value["tensor"])
        tensor = adapter.tensor(to_array(value))
        return adapter.cast(tensor, "bfloat16") if value["tensor"] == "bfloat16" else tensor
    if "view" in value:
        return take_view(adapter, value, build(adapter, value["view"], names))
    if "tuple" in value:
        return tuple(build_items(adapter, value["tuple"], names))
    if "dtype" in value:
        _require_dtype(adapter, value["dtype"])
        return adapter.dtype(value["dtype"])
    if "ndarray" in value:
        return to_array(value["ndarray"])
    return slice(*value["slice"]) if "slice" in value else number_of(value)


def build_items(adapter: Adapter, values: Any, names: dict[str, Any]) -> list[Any]:
    items = []
    for value in values:
        if type(value) is dict and "star" in value:
            items += names[value["star"]]
        else:
            items.append(build(adapter, value, names))
    return items


def take_view(adapter: Adapter, view: Value, base: Any) -> Any:
    if view["index"]:
        base = base[tuple(build_items(adapter, view["index"], {}))]
    return adapter.transpose(base, view["axes"]) if view["axes"] else base


def _require_dtype(adapter: Adapter, dtype: str) -> None:
    if dtype in adapter.lacks_dtypes:
        raise NotAvailable("unsupported", f"{adapter.framework} has no {dtype}")


def encode(adapter: Adapter, thing: Any) -> Value:
    """The value for whatever an op returned."""
    if adapter.is_tensor(thing):
        return encode_array(*adapter.read(thing))
    if isinstance(thing, (np.ndarray, np.generic)):
        return encode_array(thing.dtype.name, np.asarray(thing))
    dtype = adapter.dtype_name(thing)
    if dtype:
        return {"dtype": dtype}
    if thing is None:
        return None
    if isinstance(thing, str):
        return thing.encode(errors="backslashreplace").decode()
    kind: Any
    for kind in (bool, int, float, complex):
        if isinstance(thing, kind):
            return scalar(kind(thing))  # a subclass would not unpickle in the harness
    if isinstance(thing, (list, tuple)) and len(thing) <= MAX_LISTED:
        items = [encode(adapter, item) for item in thing]
        return items if isinstance(thing, list) else {"tuple": items}
    return {"object": type(thing).__name__}


def encode_array(dtype: str, array: NDArray[Any]) -> Value:
    # An extension's dtype may borrow a known name, yet its elements would not unpickle.
    if dtype not in DTYPES or array.dtype.isbuiltin == 2:
        return {"object": f"tensor of {dtype}"}
    value: Value = {"tensor": dtype, "shape": list(array.shape)}
    flat = array.ravel()
    if flat.size <= MAX_LISTED:
        numbers = flat.tolist()
        plain = array.dtype.kind in "biu"
        value["data"] = numbers if plain else [to_element(number) for number in numbers]
    elif (flat == flat[0]).all() or (flat != flat).all():
        value["fill"] = to_element(flat[0].item())
    else:
        value["digest"] = hashlib.sha256(flat.data).hexdigest()[:16]
    return value
