"""Small changes to a call's arguments that might make a check hold. The likeliest come first."""

import contextlib
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from harness.docs.clauses import listed_dtypes
from harness.docs.raises.logic import MAIN, Argument, Check, Measure, Term, owner
from harness.inputs.arguments import Arguments, Inapplicable, Unknown
from harness.inputs.tensors import converted, listed, replaced, resized, tensor_dtype
from harness.inputs.truth import AXIS_MARGIN, DTYPE_FAMILIES, NAMES_AN_AXIS, subject_of_kind
from harness.model.dtypes import DTYPES
from harness.model.values import DType, Inputs, Tensor, Value, items_of, with_items

COMMON_DTYPES = ("float64", "float32", "int32", "int64", "bool")
UNLISTED_TEXT, WRONG_TEXT, WRONG_NUMBER = "unlisted", "text", 1.5
_MAX_RANK = 9
_MAX_LENGTH = 4096
_MAX_SIZE = 2**20
_SAMPLES: dict[str, Value] = {"float": 2.0, "number": 2.0, "int": 1, "bool": True, "none": None}
_QUOTED = re.compile(r"""['"](\w{1,40})['"]""")
_TAKES_SEQUENCES = re.compile(r"tuple|list|sequence")


def edits(check: Check, arguments: Arguments) -> Iterator[Inputs]:
    for position, term in enumerate(check.terms):
        argument = owner(term)
        if isinstance(argument, Argument) and arguments.name_of(argument) in arguments.values:
            with contextlib.suppress(Unknown, Inapplicable):
                yield from _Editor(arguments, arguments.name_of(argument)).edits(check, position)
    if len(check.terms) == 2 and all(_measure_name(term) == "axis" for term in check.terms):
        # Two axes that span the whole tensor cannot change places by moving one.
        names = [str(getattr(owner(term), "name", "")) for term in check.terms]
        yield from (dict(zip(names, axes, strict=True)) for axes in ((1, 0), (0, 1)))


def settings(check: Check, arguments: Arguments) -> Iterator[Inputs]:
    """For "`mode` is not 'pad' and ...", the other modes that the parameter's entry quotes."""
    argument = check.terms[0] if check.name == "in" and check.negated else None
    if isinstance(argument, Argument) and (entry := arguments.entries.get(argument.name)):
        yield from ({argument.name: text} for text in _QUOTED.findall(entry.description))


def wrong_type(valid: Value, allowed: str) -> Value:
    """A value of none of the types that some lower-case text names."""
    takes_lists = any(word in allowed for word in ("list", "sequence", "array"))
    if (tensor := listed(valid)) and not takes_lists:
        rows: Value = tensor.elements.reshape(tensor.shape or 1).tolist()
        return rows
    return WRONG_NUMBER if "str" in allowed else WRONG_TEXT


def with_rank(tensor: Tensor, rank: int) -> Tensor:
    """The tensor with leading axes of length 1 added, or with leading axes dropped."""
    extra = rank - len(tensor.shape)
    return resized(tensor, (1,) * extra + tensor.shape[max(0, -extra) :])


def _measure_name(term: Term) -> str | None:
    return term.name if isinstance(term, Measure) else None


class _Editor:
    """The changes to one argument, some of which take the tensors that are like it along."""

    def __init__(self, arguments: Arguments, name: str) -> None:
        self.arguments, self.name = arguments, name
        self.value, self.declared = arguments.values[name], arguments.declared(name)
        self.items = items_of(self.value)
        self.entry = arguments.entries.get(name)

    def edits(self, check: Check, position: int) -> Iterator[Inputs]:
        term = check.terms[position]
        measure = _measure_name(term)
        if self.declared.startswith("dict") and "dict" not in check.values:
            return  # it is about the keys or the values, and a call cannot hold a dict
        if check.name == "kind":
            yield from self._of_kind(check)
        elif measure == "dtype":
            yield from self._in_dtypes(self._related_dtypes())
        elif measure in ("shape", "last-two") or check.name == "square":
            yield from self._reshaped()
        elif check.name == "invertible" and isinstance(self.value, Tensor):
            yield {self.name: Tensor.filled(self.value.dtype, self.value.shape, 0)}
        elif check.name == "repeats":
            items = self.items or (0,)
            yield {self.name: self._sequence([items[0]] * max(2, len(items)))}
        elif check.name == "empty":
            yield from self._set(self._samples() if check.negated else self._empties())
        else:
            for wanted in self._wanted(check, position):
                yield from self._assigned(term, wanted)

    def _set(self, values: Iterable[Value]) -> Iterator[Inputs]:
        return ({self.name: value} for value in values)

    def _sequence(self, items: Iterable[Value]) -> Value:
        if self.items is not None:
            return with_items(self.value, items)
        return (
            list(items) if "list" in self.declared and "tuple" not in self.declared else (*items,)
        )

    def _samples(self) -> Iterator[Value]:
        """Values of the declared type, for an argument that the example leaves out."""
        for word in re.findall(r"[a-z]+", self.declared):
            if _SAMPLES.get(word) is not None:
                yield _SAMPLES[word] if self._takes_scalars() else self._sequence([_SAMPLES[word]])

    def _takes_scalars(self) -> bool:
        outside = re.sub(
            r"(?:tuple|list|sequence) ?(?:[\[(][^\])]*[\])]|of \w+)", "", self.declared
        )
        is_named = re.search(r"int|float|number|bool|scalar", outside)
        return bool(is_named) or not _TAKES_SEQUENCES.search(self.declared)

    def _empties(self) -> Iterator[Value]:
        if "optional" in self.declared or "可选" in self.declared:
            yield None
        elif self.items is not None:
            yield self._sequence([])
        elif isinstance(self.value, Tensor):
            yield resized(self.value, (0, *self.value.shape[1:]))

    # Types and dtypes

    def _of_kind(self, check: Check) -> Iterator[Inputs]:
        kinds = [str(kind) for kind in check.values]
        term, of_dtype = subject_of_kind(check)
        named = [dtype for kind in kinds for dtype in DTYPE_FAMILIES.get(kind, [kind])]
        dtypes = [dtype for dtype in named if dtype in DTYPES]
        is_about_dtype = bool(dtypes) and "tensor" not in kinds and bool(tensor_dtype(self.value))
        if not check.negated:
            usual_first = sorted(dtypes, key=lambda dtype: dtype not in COMMON_DTYPES)
            if is_about_dtype or self.name == "dtype":
                yield from self._in_dtypes(usual_first[:2])
            yield from self._set(self._of_types(kinds))
        elif kinds == ["none"]:
            yield from self._set(self._samples())
        elif is_about_dtype:
            declared = listed_dtypes(self.entry, self.arguments.device) if self.entry else []
            others = (*COMMON_DTYPES, "complex64")
            yield from self._in_dtypes([one for one in others if one not in (*dtypes, *declared)])
        elif self.items and (
            _measure_name(term) or (of_dtype and not {"tuple", "list"} & {*kinds})
        ):
            allowed = " ".join(kinds)
            wrong = WRONG_NUMBER if allowed == "int" and "float" not in self.declared else None
            items = (wrong or wrong_type(item, allowed) for item in self.items)
            yield {self.name: self._sequence(items)}
        elif not _measure_name(term):
            yield {self.name: wrong_type(self.value, f"{self.declared} {' '.join(kinds)}")}

    def _of_types(self, kinds: Sequence[str]) -> Iterator[Value]:
        for kind in kinds:
            if kind in _SAMPLES:
                yield _SAMPLES[kind]
            elif kind in ("tuple", "list"):
                # One item for each side of an image, but no axis twice.
                items = self.items or [self._scalar()] * (
                    1 if NAMES_AN_AXIS.search(self.name) else 2
                )
                yield tuple(items) if kind == "tuple" else list(items)
            elif kind == "tensor" and all(type(one) is int for one in self.items or [self.value]):
                numbers: Any = self.items or [self.value]
                yield Tensor.of("int64", [len(numbers)] if self.items else [], numbers)

    def _scalar(self) -> Value:
        if isinstance(self.value, int | float):
            return self.value
        return 2.0 if "float" in self.declared and "int" not in self.declared else 1

    def _related_dtypes(self) -> list[str]:
        """Other dtypes of the argument's family, those that the docs list first."""
        own = tensor_dtype(self.value) or ""
        family = next((dtypes for dtypes in DTYPE_FAMILIES.values() if own in dtypes), ())
        declared = listed_dtypes(self.entry, self.arguments.device) if self.entry else []
        others = [one for one in (*COMMON_DTYPES, "float16") if one in family and one != own]
        return sorted(others, key=lambda dtype: dtype not in declared)

    def _in_dtypes(self, dtypes: Sequence[str]) -> Iterator[Inputs]:
        own, values = tensor_dtype(self.value), self.arguments.values
        for dtype in dtypes:
            if own is None:
                yield from self._set([DType(dtype)] if self.name == "dtype" else [])
                continue
            yield {key: converted(v, dtype) for key, v in values.items() if tensor_dtype(v) == own}
            yield {self.name: converted(self.value, dtype)}
            if self.items:
                yield {self.name: self._with_last(converted(self.items[-1], dtype))}

    # Shapes

    def _with_last(self, item: Value) -> Value:
        return self._sequence([*(self.items or ())[:-1], item])

    def _tensor(self) -> Tensor | None:
        """The argument, or the last of its items, if that is a tensor."""
        return listed(self.items[-1] if self.items else self.value)

    def _with_shape(self, shape: Sequence[int]) -> Iterator[Inputs]:
        tensor = self._tensor()
        if tensor is None or min(shape, default=0) < 0 or math.prod(shape) > _MAX_SIZE:
            return
        if self.items:
            yield {self.name: self._with_last(resized(tensor, shape))}
            return
        yield {
            key: resized(other, shape)
            for key, other in self.arguments.values.items()
            if isinstance(other, Tensor) and other.shape == tensor.shape
        }
        yield {self.name: resized(tensor, shape)}

    def _reshaped(self) -> Iterator[Inputs]:
        """One axis longer. Those longer than 1 come first, as the result will not broadcast."""
        if tensor := self._tensor():
            shape = tensor.shape
            for axis in sorted(range(len(shape)), key=lambda axis: (shape[axis] == 1, -axis)):
                yield from self._with_extent(axis, shape[axis] + 1)
            for length in (2, 3, 5):
                yield from self._with_shape((*shape[:-1], length))
        elif self.items:
            for length in (len(self.items) + 1, len(self.items) - 1):
                yield from self._with_length(length)

    def _with_extent(self, axis: int, length: int) -> Iterator[Inputs]:
        if (tensor := self._tensor()) and -len(tensor.shape) <= axis < len(tensor.shape):
            shape = list(tensor.shape)
            shape[axis] = length
            yield from self._with_shape(shape)

    def _with_rank(self, rank: int) -> Iterator[Inputs]:
        if (tensor := self._tensor()) and 0 <= rank <= _MAX_RANK:
            yield from self._with_shape(with_rank(tensor, rank).shape)

    def _with_length(self, length: int) -> Iterator[Inputs]:
        if 0 <= length <= _MAX_LENGTH and (self.items or _TAKES_SEQUENCES.search(self.declared)):
            items = self.items or [self._scalar()]
            yield {self.name: self._sequence([*items, *[items[-1]] * length][:length])}

    # Numbers and text

    def _wanted(self, check: Check, position: int) -> list[Value]:
        """Values for a term, at and around whatever it is compared with."""
        term = check.terms[position]
        if check.name == "in" and not check.negated:
            return list(check.values)
        if check.name == "axis":
            return [self.arguments.number(Measure("rank", MAIN)) + AXIS_MARGIN]
        if any(isinstance(value, bool) for value in check.values):
            return [True, False]
        marks = [value for value in check.values if not isinstance(value, str)]
        if check.values and not marks:
            return [UNLISTED_TEXT]
        for other in (*check.terms[:position], *check.terms[position + 1 :], term):
            with contextlib.suppress(Unknown, Inapplicable):
                values = self.arguments.with_stand_ins().each(other)
                marks += [one for one in values if isinstance(one, int | float)]
        marks = [mark for mark in marks if math.isfinite(mark)]
        if check.name == "in":
            marks.sort(reverse=True)
        elif check.name == "divisible":
            marks.reverse()  # near its present value
        if _measure_name(term) in (None, "elements") and self._holds_floats():
            return [float(mark + step) for mark in marks[:4] for step in (0, 0.5, -0.5)]
        return [int(mark) + step for mark in marks[:4] for step in (0, 1, -1)]

    def _holds_floats(self) -> bool:
        first = self.items[0] if self.items else self.value
        if isinstance(first, Tensor):
            return first.dtype in DTYPE_FAMILIES["float"]
        return type(first) is float or ("float" in self.declared and "int" not in self.declared)

    def _assigned(self, term: Term, wanted: Any) -> Iterator[Inputs]:
        """The changes that give a term a value."""
        measure = _measure_name(term)
        if measure in (None, "elements", "axis"):
            yield from self._set(self._holding(wanted))
        elif not isinstance(term, Measure) or type(wanted) is not int:
            return
        elif measure == "item":
            at = int(self.arguments.number(0 if term.at is None else term.at))
            if _measure_name(term.of) == "shape":
                yield from self._with_extent(at, wanted)
            elif self.items and -len(self.items) <= at < len(self.items):
                items = list(self.items)
                items[at] = wanted
                yield {self.name: self._sequence(items)}
        elif measure == "sum" and self.items:
            last: Any = self.items[-1]
            yield {self.name: self._with_last(last + wanted - self.arguments.number(term))}
        elif measure == "rank" and self._tensor():
            yield from self._with_rank(wanted)
        elif isinstance(self.value, Tensor):
            yield from self._with_rank(wanted) if measure == "length" else ()
            yield from self._with_extent(0, wanted)
            yield from self._with_shape([wanted]) if not self.value.shape else ()
        else:
            yield from self._with_length(wanted)

    def _holding(self, wanted: Any) -> Iterator[Value]:
        if isinstance(self.value, Tensor):
            if listed(self.value) and not isinstance(wanted, str):
                yield replaced(self.value, slice(-1, None), wanted)
        elif self.items:
            yield self._with_last(wanted)
        elif self.value is None and not self._takes_scalars():
            yield self._sequence([wanted])
        elif "tensor" not in self.declared or self.value is not None:
            yield wanted
