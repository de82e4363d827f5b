"""Writes model values in a spec's notation: the inverse of `parse_value`."""

import json
import re

from harness.model.dtypes import COMPLEX_PARTS, round_to
from harness.model.values import Element, Value, nested
from harness.yamlfile import plain_scalar

MAX_REPEATED = 12  # equal elements, beyond which a tensor is written by shape


def value_text(value: Value) -> str:
    """One line of YAML. Raises ValueError for a value that no spec can give."""
    if isinstance(value, list):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, str):
        is_word = re.fullmatch(r"[A-Za-z_][\w-]*", value, re.ASCII) and plain_scalar(value) == value
        return value if is_word else quoted(value)
    if not isinstance(value, dict):
        return json.dumps(value)
    if "tensor" in value and "digest" not in value:
        return f"{{{value['tensor']}: {_tensor_text(value)}}}"
    if "view" in value:
        index = [_slice_text(item) if isinstance(item, dict) else item for item in value["index"]]
        parts = {"view": value["view"], "index": index, "axes": value["axes"]}
        return f"{{{', '.join(f'{key}: {value_text(v)}' for key, v in parts.items() if v)}}}"
    tag, content = next(iter(value.items()))
    if tag in ("float", "complex"):
        return _element_text(content, "float64")
    if tag in ("tuple", "dtype", "ndarray", "slice"):
        return f"{{{tag}: {value_text(_slice_text(value) if tag == 'slice' else content)}}}"
    raise ValueError("a spec has no notation for this value")


def quoted(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped)


def _slice_text(value: Value) -> str:
    return ":".join("" if end is None else str(end) for end in value["slice"]).removesuffix(":")


def _tensor_text(tensor: Value) -> str:
    dtype, shape = tensor["tensor"], list(tensor["shape"])
    elements = [_element_text(e, dtype) for e in tensor.get("data", [tensor.get("fill")])]
    if not elements:
        return f"{{shape: {shape}}}"
    if "fill" in tensor or (len(elements) > MAX_REPEATED and len(set(elements)) == 1):
        return f"{{shape: {shape}, fill: {elements[0]}}}"
    return str(nested(elements, shape)).replace("'", "")


def _element_text(element: Element, dtype: str) -> str:
    if isinstance(element, list):
        real, imaginary = (_element_text(part, COMPLEX_PARTS.get(dtype, dtype)) for part in element)
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    if isinstance(element, float) and dtype in ("float16", "bfloat16", "float32"):
        # The shortest decimal that the dtype stores as the same number.
        decimals = (float(f"{element:.{digits}g}") for digits in range(1, 18))
        element = next(d for d in decimals if round_to(dtype, d) == round_to(dtype, element))
    return element if isinstance(element, str) else json.dumps(element)
