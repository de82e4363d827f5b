"""The small functions that a regression test carries with it, as text."""

import re

from harness.model.dialect import Dialect
from harness.report.scripts.call import widened

# Each uses only those above it.
_HELPERS = {
    "dtype_of": """\
def dtype_of(value):
    if not hasattr(value, "dtype"):
        return f"Python {type(value).__name__}"
    return str(value.dtype).split(".")[-1].lower()""",
    "array_of": '''\
def array_of(value):
    """A tensor or a number as an array of Python numbers."""
    if not hasattr(value, "dtype"):
        return np.array(value, object)
    value = WIDENED if dtype_of(value) == "bfloat16" else value
    return np.array(value.tolist(), object).reshape(tuple(value.shape))''',
    "shape_of": """\
def shape_of(value):
    if isinstance(value, (int, float, complex)):
        return ()
    return tuple(value.shape) if hasattr(value, "tolist") else None""",
    "holds": '''\
def holds(value, wanted, tolerance=0, floor=0):
    """NaN matches NaN. The tolerance is relative to the wanted element, and absolute at zero."""
    wanted = np.array(wanted, object)
    return shape_of(value) == wanted.shape and all(
        got == right or (got != got and right != right)
        or abs(got - right) < tolerance * (max(abs(other if other == other else right), floor) or 1)
        for one, other in zip(array_of(value).flat, wanted.flat)
        for got, right in ((one.real, other.real), (one.imag, other.imag))
    )''',
    "error_of": '''\
def error_of(call):
    """The names of the class that a call raises and of its bases. Empty if it returns."""
    try:
        call()
    except Exception as error:
        return [kind.__name__.lstrip("_") for kind in type(error).__mro__]
    return []''',
}
NAMES = frozenset(_HELPERS)


def helpers_for(text: str, dialect: Dialect) -> list[str]:
    """The definitions that some text needs."""
    needed: list[str] = []
    for name, source in reversed(_HELPERS.items()):
        if re.search(rf"\b{name}\(", "\n".join([text, *needed])):
            needed.insert(0, source.replace("WIDENED", widened(dialect, "value")))
    return needed
