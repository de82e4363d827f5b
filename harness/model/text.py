"""Values, observations and expectations in words, the same in every report."""

from __future__ import annotations

import functools
import re

from harness.model.case import Expectation
from harness.model.observation import Observation
from harness.model.source import value_source
from harness.model.values import Value, from_element, number_of, seen_through

MAX_SHOWN = 120  # elements of a tensor

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Text with its control characters spelled out, safe for a terminal and for XML."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def describe_value(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(describe_value, value))}]"
    if not isinstance(value, dict):
        return repr(value)
    if "tensor" in value:
        return _describe_tensor(value)
    if "view" in value:
        return f"{describe_value(seen_through(value))}, a view of {describe_value(value['view'])}"
    if "ndarray" in value:
        return f"ndarray {describe_value(value['ndarray'])}"
    if "tuple" in value:
        items = value["tuple"]
        return f"({', '.join(map(describe_value, items))}{',' * (len(items) == 1)})"
    if "dtype" in value:
        return f"dtype {value['dtype']}"
    if "object" in value:
        return f"a {value['object']}"
    return value_source(value) if "slice" in value else repr(number_of(value))


def _describe_tensor(tensor: Value) -> str:
    head = f"{tensor['tensor']}{tensor['shape']}"
    if "fill" in tensor:
        return f"{head} all {from_element(tensor['fill'])}"
    if "data" not in tensor:
        return f"{head} with digest {tensor['digest']}"
    elements = tensor["data"]
    if len(elements) > MAX_SHOWN:
        return f"{head} starting {[from_element(element) for element in elements[:MAX_SHOWN]]}"
    if not elements:
        return f"{head} []"
    # Only a complex element prints otherwise than the number that it stands for.
    numbers = map(from_element, elements) if list in map(type, elements) else elements
    return f"{head} {_layout(*tensor['shape']) % tuple(numbers)}"


@functools.lru_cache(maxsize=1024)
def _layout(*shape: int) -> str:
    """Nested lists with a `%s` for each element. Reports describe every value of a run."""
    return f"[{', '.join([_layout(*shape[1:])] * shape[0])}]" if shape else "%s"


def describe_observation(observed: Observation) -> str:
    status, message = observed.get("status"), observed.get("message", "")
    if status == "returned":
        value = observed.get("value")
        text = message if message and value is None else describe_value(value)
    elif status == "raised":
        text = f"raises {observed['type']}: {message}"
    elif status == "crash":
        text = _describe_crash(observed)
    elif status == "timeout":
        text = f"no answer within {observed['seconds']:g} s"
    else:
        text = message
    for name, value in observed.get("changed", {}).items():
        text += f"; {name} becomes {describe_value(value)}"
    if "shares" in observed:
        text += f"; shares memory with {', '.join(observed['shares']) or 'no input'}"
    return text


def _describe_crash(observed: Observation) -> str:
    if observed.get("guarded"):
        return str(observed["message"])
    if "signal" in observed:
        death = f"killed by {observed['signal']}"
    else:
        death = f"exited with status {observed['exit']}"
    return f"{death} within {observed['repeats']} calls" if "repeats" in observed else death


def describe_expectation(expect: Expectation | None) -> str:
    if not expect:
        return "an answer or an error; the documentation is silent"
    return "; ".join(_describe_clause(key, wanted) for key, wanted in expect.items())


_CLAUSES = {
    "equals": "{}",
    "documented": "{}",
    "close": "close to {}",
    "unordered": "{} in any order",
    "sums_to": "elements that add up to {}",
    "like": "the dtype and shape of {}",
    "view_of": "shares memory with {}",
    "copy_of": "shares no memory with {}",
    "forbidden": "an error",
    "signed_zeros": "zeros with those signs",
}


def _describe_clause(key: str, wanted: Value) -> str:
    if key == "raises":
        return f"raises {' or '.join(wanted)}"
    if key == "unchanged":
        return f"{', '.join(wanted)} unchanged"
    if key == "after":
        return "; ".join(f"{name} becomes {describe_value(v)}" for name, v in wanted.items())
    if key in ("outputs", "one_of"):
        parts = [f"({describe_expectation(part) if part else 'anything'})" for part in wanted]
        return " or ".join(parts) if key == "one_of" else f"outputs {', '.join(parts)}"
    shown = wanted if isinstance(wanted, str) and key != "equals" else describe_value(wanted)
    return _CLAUSES[key].format(shown) if key in _CLAUSES else f"{key} {shown}"
