"""Writes values in a spec's notation: the inverse of `parse_value`."""

import json
import math
import re

import numpy as np

from harness.model.dtypes import precision_of, round_to
from harness.model.source import index_text
from harness.model.values import Digest, DType, NdArray, Opaque, Tensor, Value, View
from harness.yamlfile import plain_scalar

MAX_REPEATED = 12  # equal elements, beyond which a tensor is written by shape


def value_text(value: Value) -> str:
    """One line of YAML. Raises ValueError for a value that no spec can give."""
    match value:
        case list():
            return f"[{', '.join(map(value_text, value))}]"
        case tuple():
            return f"{{tuple: {value_text(list(value))}}}"
        case str():
            is_word = re.fullmatch(r"[A-Za-z_][\w-]*", value, re.ASCII)
            return value if is_word and plain_scalar(value) == value else quoted(value)
        case Tensor():
            return f"{{{value.dtype}: {_tensor_text(value)}}}"
        case View(base, index, axes):
            steps: list[Value] = [i if isinstance(i, int) else index_text(i) for i in index]
            parts: dict[str, Value] = {"view": base, "index": steps, "axes": list(axes)}
            return f"{{{', '.join(f'{key}: {value_text(v)}' for key, v in parts.items() if v)}}}"
        case NdArray(tensor):
            return f"{{ndarray: {value_text(tensor)}}}"
        case DType(name):
            return f"{{dtype: {name}}}"
        case slice():
            return f"{{slice: {value_text(index_text(value))}}}"
        case Digest() | Opaque():
            raise ValueError("a spec has no notation for this value")
    return "null" if value is None else _number_text(value, "float64")


def quoted(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped)


def _tensor_text(tensor: Tensor) -> str:
    shape = list(tensor.shape)
    elements = [_number_text(number, tensor.dtype) for number in tensor.numbers()]
    if not elements:
        return f"{{shape: {shape}}}"
    if tensor.size > MAX_REPEATED and len(set(elements)) == 1:
        return f"{{shape: {shape}, fill: {elements[0]}}}"
    return str(np.array(elements, object).reshape(shape).tolist()).replace("'", "")


def _number_text(number: complex, dtype: str) -> str:
    if isinstance(number, complex):
        real, imaginary = (_number_text(part, dtype) for part in (number.real, number.imag))
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    if isinstance(number, float) and not math.isfinite(number):
        return str(number)
    if isinstance(number, float) and (precision := precision_of(dtype)) and precision != "float64":
        # The shortest decimal that the dtype stores as the same number.
        stored = round_to(precision, number)
        decimals = [float(f"{number:.{digits}g}") for digits in range(1, 18)]
        number = next(decimal for decimal in decimals if round_to(precision, decimal) == stored)
    return json.dumps(number)
