"""The one line by which a finding is known in an issue tracker."""

import re

from harness.model.observation import Crashed, Raised, TimedOut
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.model.values import Digest, DType, NdArray, Tensor, Value, items_of, seen_through
from harness.oracles.formula import FollowsFormula
from harness.oracles.raises import Raises
from harness.report.summary import source_of
from harness.report.wording import brief

MAX_TITLE = 150
_FEW = 2  # elements or items that a title spells out
_ELEMENT = re.compile(r"element \d+ is (.+), not (\S+)")
_LONG_FLOAT = re.compile(r"-?\d+\.\d{7,}(?:e[-+]\d+)?")


def bug_title(result: Result) -> str:
    """The API, what it does wrong, and as many of the inputs as fit."""
    if source_of(result) == "audit" and result.mismatch:
        place = result.api if result.check != "reference" else result.where
        return brief(f"Docs of {place}: {result.mismatch.partition('; ')[0]}", MAX_TITLE)
    title, joint = brief(f"{result.api} {_symptom(result)}", MAX_TITLE), " for "
    # An option such as `reduce="mul"` says the most, and must not be the one left out.
    given = [(name, value) for name, value in result.inputs.items() if name != "cotangents"]
    for name, value in sorted(given, key=lambda pair: not isinstance(pair[1], str | DType)):
        piece = joint + _argument(name, value)
        if len(title + piece) <= MAX_TITLE:
            title, joint = title + piece, ", "
    return title


def _symptom(result: Result) -> str:
    observed, raises = result.observed, result.expected.find(Raises)
    backward = " in the backward pass" * (result.check == "gradient")
    promised = " or ".join(raises.classes) if raises else None
    if isinstance(observed, TimedOut):
        return f"hangs{backward}"
    if isinstance(observed, Crashed):
        if observed.guarded:
            return f"writes outside a tensor's buffer{backward}"
        return f"kills the process ({observed.signal or f'status {observed.exit}'}){backward}"
    if result.verdict == "unenforced":
        return f"does not raise the documented {promised}" if raises else "accepts invalid input"
    if isinstance(observed, Raised) and (result.reason or "raised").startswith("raised"):
        instead = f" instead of {promised}" if raises else ""
        return f"raises {observed.type}{instead}{backward}"
    formula = result.expected.find(FollowsFormula)
    reason = re.split(r"; (?:if the spec|pick one)", result.reason or "")[0]
    what = "gradient" if backward else "result"
    if result.unstable:
        return f"gives a {what} that changes from run to run"
    if found := _ELEMENT.search(reason):
        short = [_LONG_FLOAT.sub(lambda n: f"{float(n[0]):.6g}", one) for one in found.groups()]
        got, wanted = short if short[0] != short[1] else found.groups()
        return f"gives a wrong {what} ({got} instead of {wanted})"
    if formula and formula.symptom is Symptom.IGNORED_OUT:
        return "does not write its result to out"
    if reason.startswith(("dtype ", "shape ")):
        return f"gives a {what} of {_parenthesised(reason).replace(', not ', ' instead of ')}"
    return f"does not do as documented ({brief(_parenthesised(reason), 70)})"


def _parenthesised(text: str) -> str:
    """Lists as tuples, since Markdown would need their brackets escaped."""
    return re.sub(r"\[(-?\d+)\]", r"[\1,]", text).replace("[", "(").replace("]", ")")


def _argument(name: str, value: Value) -> str:
    value = value.tensor if isinstance(value, NdArray) else seen_through(value)
    if isinstance(value, Tensor) and 0 < value.size <= _FEW:
        numbers = ", ".join(f"{n:.6g}" if type(n) is float else str(n) for n in value.numbers())
        return f"{value.dtype} {name}=" + (f"({numbers})" if value.size > 1 else numbers)
    if isinstance(value, Tensor | Digest):
        return f"{value.dtype} {name} of shape {value.shape}"
    if (items := items_of(value)) and not all(isinstance(one, int | float) for one in items):
        return f"{name} of length {len(items)}"
    return f"{name}={value.name if isinstance(value, DType) else _parenthesised(repr(value))}"
