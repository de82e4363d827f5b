"""Values and observations as JSON data, for result files and baselines.

docs/reports.md gives the format. Decoding damaged data raises one of `DAMAGE`.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from harness.model.observation import (
    OVERRUN,
    Crashed,
    Failed,
    Inspected,
    Missing,
    Observation,
    Raised,
    Returned,
    Sharing,
    Skipped,
    TimedOut,
    Unsupported,
    changed_by,
    message_of,
)
from harness.model.values import (
    Digest,
    DType,
    Inputs,
    NdArray,
    Opaque,
    Tensor,
    Value,
    View,
    abridged,
    seen_through,
)

Json = Any
DAMAGE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, RecursionError)


def encode_value(value: Value) -> Json:
    if isinstance(value, Tensor):
        return _encode_tensor(value)
    if isinstance(value, (list, tuple)):
        items = [encode_value(item) for item in value]
        return items if isinstance(value, list) else {"tuple": items}
    if isinstance(value, complex):
        return {"complex": _element(value)}
    if isinstance(value, float) and not math.isfinite(value):
        return {"float": _element(value)}
    if isinstance(value, slice):
        return {"slice": [value.start, value.stop, value.step]}
    if isinstance(value, Digest):
        return _encode_digest(value)
    if isinstance(value, View):
        index = [encode_value(item) for item in value.index]
        return {"view": encode_value(value.base), "index": index, "axes": list(value.axes)}
    if isinstance(value, NdArray):
        return {"ndarray": encode_value(value.tensor)}
    if isinstance(value, DType):
        return {"dtype": value.name}
    return {"object": value.type_name} if isinstance(value, Opaque) else value


def _encode_digest(value: Digest) -> Json:
    data: Json = {"tensor": value.dtype, "shape": list(value.shape), "digest": value.digest}
    if value.sketch:
        data["sketch"] = [list(sums) for sums in value.sketch]
    if value.steps:
        data["steps"] = [[_element(number), *counts] for number, *counts in value.steps]
    return data


def _encode_tensor(tensor: Tensor) -> Json:
    if tensor.is_long and not tensor.is_filled:
        return encode_value(abridged(tensor))
    elements = tensor.numbers()
    if tensor.elements.dtype.kind not in "biu":
        elements = [_element(number) for number in elements]
    if tensor.is_filled:
        return {"tensor": tensor.dtype, "shape": list(tensor.shape), "fill": elements[0]}
    return {"tensor": tensor.dtype, "shape": list(tensor.shape), "data": elements}


def _element(number: complex) -> Json:
    if isinstance(number, float):
        return number if math.isfinite(number) else str(number)
    if isinstance(number, complex):
        return [_element(number.real), _element(number.imag)]
    return number


def decode_value(data: Json) -> Value:
    if isinstance(data, list):
        return [decode_value(item) for item in data]
    if not isinstance(data, dict):
        plain: Value = data
        return plain
    if "digest" in data:
        sketch = tuple((float(total), float(size)) for total, size in data.get("sketch", ()))
        steps = tuple((float(at), int(low), int(high)) for at, low, high in data.get("steps", ()))
        return Digest(str(data["tensor"]), tuple(data["shape"]), str(data["digest"]), sketch, steps)
    if "tensor" in data:
        return _decode_tensor(data)
    if "view" in data:
        index = (item if isinstance(item, int) else slice(*item["slice"]) for item in data["index"])
        view = View(_decode_tensor(data["view"]), tuple(index), tuple(data["axes"]))
        seen_through(view)  # fails if the index or the axes do not fit
        return view
    return _decode_tagged(data)


def _decode_tagged(data: dict[str, Json]) -> Value:
    if "tuple" in data:
        return tuple(decode_value(item) for item in data["tuple"])
    if "ndarray" in data:
        return NdArray(_decode_tensor(data["ndarray"]))
    if "slice" in data:
        return slice(*data["slice"])
    if "dtype" in data:
        return DType(str(data["dtype"]))
    if "object" in data:
        return Opaque(str(data["object"]))
    return _number(data["float"] if "float" in data else data["complex"])


def _decode_tensor(data: Json) -> Tensor:
    if "fill" in data:
        return Tensor.filled(data["tensor"], data["shape"], _number(data["fill"]))
    return Tensor.of(data["tensor"], data["shape"], map(_number, data["data"]))


def _number(element: Json) -> complex:
    if isinstance(element, list):
        return complex(float(element[0]), float(element[1]))
    return element if isinstance(element, (int, float)) else float(element)


def encode_inputs(inputs: Inputs) -> Json:
    return {name: encode_value(value) for name, value in inputs.items()}


def decode_inputs(data: Json) -> dict[str, Value]:
    return {name: decode_value(value) for name, value in data.items()}


def encode_observation(observed: Observation) -> dict[str, Json]:
    data: dict[str, Json] = {"status": observed.status}
    if isinstance(observed, Returned):
        data["value"] = encode_value(observed.value)
        if observed.shares is not None:
            data["shares"] = observed.shared_inputs
    elif isinstance(observed, Raised):
        data.update(type=observed.type, bases=list(observed.bases), message=observed.message)
    elif isinstance(observed, Crashed):
        data.update(_encode_crash(observed))
    elif isinstance(observed, TimedOut):
        data["seconds"] = observed.seconds
    elif isinstance(observed, Inspected):
        data.update(value=None, message=observed.message)
    else:
        data["message"] = message_of(observed)
    if changed := changed_by(observed):
        data["changed"] = encode_inputs(changed)
    return data


def _encode_crash(crash: Crashed) -> dict[str, Json]:
    if crash.guarded:
        return {"guarded": True, "message": OVERRUN}
    death = {"signal": crash.signal} if crash.signal else {"exit": crash.exit}
    return {**death, "repeats": crash.repeats} if crash.repeats > 1 else death


def decode_observation(data: Mapping[str, Json]) -> Observation:
    status, message = data.get("status"), str(data.get("message", ""))
    changed = decode_inputs(data.get("changed", {}))
    if status == "returned" and not (message and data.get("value") is None):
        shares = dict.fromkeys(map(str, data["shares"]), Sharing.ALL) if "shares" in data else None
        return Returned(decode_value(data.get("value")), changed, shares)
    if status == "raised":
        return Raised(str(data["type"]), message, tuple(data.get("bases", ())), changed)
    if status == "crash":
        repeats, guarded = int(data.get("repeats", 1)), bool(data.get("guarded"))
        return Crashed(data.get("signal"), data.get("exit"), repeats, guarded)
    if status == "timeout":
        return TimedOut(data["seconds"] + 0)  # fails unless it is a number
    for kind in (Unsupported, Missing, Skipped, Failed):
        if status == kind.status:
            return kind(message)
    return Inspected(message)
