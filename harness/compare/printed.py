"""Compares what an example printed with what its docs show, as values rather than as text."""

import cmath
import re
from typing import Literal, NamedTuple

Match = Literal["same", "different", "unclear"]

RELATIVE = 2e-3  # docs show results of inputs that they have rounded, and of other devices
NEAR_ZERO = 1e-5  # rounding noise, as a share of the largest number shown
CANCELLED = 2e-4  # what a difference of two rounded inputs is off by

_NOISE = re.compile(
    r"\b(?:place|device)=(?:\w{0,20}\([^()]{0,80}\)|'[^']{0,80}'|[\w:]+)"
    r"|\b(?:stop_gradient|requires_grad|name|layout)=[\w.']+|\bgrad_fn=<[^<>]{0,80}>"
    r"|\b0x[0-9a-f]{6,}|Parameter containing:|(?:(?<=\s)|^)#.*"
)
_SHAPE = re.compile(r"\b(?:shape|size) ?= ?[\[(]([\d, ]{0,200})[\])]")
_DTYPE = re.compile(r"\bdtype ?= ?(?:[a-z]{1,12}\.)?'?([\w<>|=]+(?:\[\w+\])?)'?")
_REAL = r"(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf)"
_TOKEN = re.compile(
    r"(?P<gap>\.\.\.)"
    rf"|(?P<complex>(?:[-+]?{_REAL} {{0,20}}[-+]{{1,2}} ?|[-+])?{_REAL}j)(?!\w)"
    rf"|(?P<real>[-+]?{_REAL})(?![a-z_\d])"
    r"|(?P<word>\w+)"
)
_SYNONYMS = {
    **{"long": "int64", "double": "float64", "half": "float16", "short": "int16"},
    **{"cfloat": "complex64", "cdouble": "complex128", "bool_": "bool"},
    **{"fp16": "float16", "fp32": "float32", "fp64": "float64", "bf16": "bfloat16"},
}
_REPR_WORDS = {"tensor", "array", "value", "size", "np"}
_SIZED_DTYPE = re.compile(r"(?:b?float|u?int|complex)\d+|bool")
_MAX_NUMBER_CHARS = 60


class _Number(NamedTuple):
    value: complex
    step: float  # one unit in the last digit shown
    whole: bool


class _Output(NamedTuple):
    runs: list[list[_Number]]  # split where "..." leaves some out
    words: list[str]
    shapes: list[list[str]]
    dtypes: list[str]
    nestings: set[int]


def compare_printed(shown: str, printed: str, *, any_order_or_sign: bool = False) -> Match:
    """Whether printed output is the same as what the docs show, different, or unclear.

    `any_order_or_sign` is for results that are not unique, such as eigenvectors.
    """
    if shown.split() == printed.split():
        return "same"
    want, got = _read(shown), _read(printed)
    numbers = [number for run in got.runs for number in run]
    if not any(want.runs) and not numbers:
        return _compare_words(want, got)
    if not any(want.runs) or not numbers:
        return "unclear"  # prose, or an object with no values in its repr
    if len(got.runs) > 1 and list(map(len, got.runs)) != list(map(len, want.runs)):
        return "unclear"
    runs = want.runs
    if any_order_or_sign and len(runs) == 1:
        runs, numbers = [_magnitudes(runs[0])], _magnitudes(numbers)
    if not _numbers_agree(runs, numbers):
        # Prose among the output, or an old format that shows a factor before an array.
        foreign = set(want.words) - set(got.words) - _REPR_WORDS
        return "unclear" if len(foreign) > 1 or re.search(r"\* *\n? *\[", shown) else "different"
    for ours, theirs in ((want.shapes, got.shapes), (want.dtypes, got.dtypes)):
        if len(ours) == len(theirs) and ours != theirs:
            return "different"
    return "same" if len(runs) > 1 or want.nestings & got.nestings else "different"


def _read(text: str) -> _Output:
    text = _NOISE.sub(" ", text).lower()
    # Spares the patterns below a long scan from every digit.
    text = re.sub(rf"\d{{{_MAX_NUMBER_CHARS},}}", lambda m: m[0][:_MAX_NUMBER_CHARS], text)
    shapes = [re.findall(r"\d+", shape) for shape in _SHAPE.findall(text)]
    dtypes = [_SYNONYMS.get(name, name) for name in _DTYPE.findall(text)]
    text = _DTYPE.sub(" ", _SHAPE.sub(" ", text))
    runs: list[list[_Number]] = [[]]
    words = []
    for token in _TOKEN.finditer(text):
        word = token[0].rstrip("_")
        if token.lastgroup == "gap":
            runs.append([])
        elif word in ("true", "false"):
            runs[-1].append(_Number(word == "true", 0, whole=True))
        elif token.lastgroup == "word":
            words.append(_SYNONYMS.get(word, word))
        else:
            runs[-1].append(_number(word))
    # A tuple and a list of the same items are one output.
    lists, tuples = text.count("["), len(re.findall(r"(?<![\w.])\((?![^(),]{0,80}j\))", text))
    sized = [name for name in dtypes if _SIZED_DTYPE.fullmatch(name)]
    return _Output(runs, words, shapes, sized, set(range(lists, lists + tuples + 1)))


def _number(text: str) -> _Number:
    text = text.replace(" ", "").replace("+-", "-").replace("--", "+").replace("++", "+")
    value = complex(text.replace("-+", "-"))
    steps = [
        float(f"1e{int(exponent[:4] or 0) - len(digits)}")
        for digits, exponent in re.findall(r"\.(\d+)(?:e([-+]?\d+))?", text)
    ]
    return _Number(value, max(steps, default=0), whole=text.lstrip("+-").isdecimal())


def _magnitudes(numbers: list[_Number]) -> list[_Number]:
    sizes = [number._replace(value=abs(number.value)) for number in numbers]
    return sorted(sizes, key=lambda number: number.value.real)


def _numbers_agree(runs: list[list[_Number]], numbers: list[_Number]) -> bool:
    sizes = [abs(n.value) for run in runs for n in run if cmath.isfinite(n.value)]
    largest = max(sizes, default=0)
    noise = NEAR_ZERO * min(max(largest, 1), 1e3) + CANCELLED * min(largest, 1)

    def fits(run: list[_Number], at: int) -> bool:
        there = numbers[at : at + len(run)]
        return len(there) == len(run) and all(map(_close, run, there, [noise] * len(run)))

    if len(runs) == 1:
        return len(runs[0]) == len(numbers) and fits(runs[0], 0)
    first, *middle, last = runs
    at, end = len(first), len(numbers) - len(last)
    for run in middle:
        at = next((n for n in range(at, end + 1) if fits(run, n)), len(numbers) + 1) + len(run)
    return at <= end and fits(first, 0) and fits(last, end)


def _close(shown: _Number, printed: _Number, noise: float) -> bool:
    if not (cmath.isfinite(shown.value) and cmath.isfinite(printed.value)):
        return shown.value == printed.value or (
            cmath.isnan(shown.value) and cmath.isnan(printed.value)
        )
    if shown.whole and printed.whole:
        return shown.value == printed.value
    # Some docs cut digits off, others round. A short decimal may equally be exact.
    digits = max(shown.step, printed.step if printed.step <= 1e-3 else 0)
    slack = digits if digits < 0.01 else digits / 2
    return abs(shown.value - printed.value) <= slack + noise + RELATIVE * abs(shown.value)


def _compare_words(want: _Output, got: _Output) -> Match:
    if want.words == got.words and want.shapes == got.shapes:
        return "same"
    if len(want.shapes) == len(got.shapes) and want.shapes != got.shapes:
        return "different"
    ours, theirs = ([w for w in side.words if _SIZED_DTYPE.fullmatch(w)] for side in (want, got))
    if ours and len(ours) == len(theirs):
        return "same" if ours == theirs else "different"
    return "unclear"
