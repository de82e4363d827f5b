"""A call's arguments as the docs see them, and the values of the terms that the docs speak of."""

import dataclasses
import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from harness.docs.model import Entry
from harness.docs.raises.logic import MAIN, Argument, Arithmetic, Measure, Term
from harness.model.values import DType, Inputs, Opaque, Tensor, Value, items_of, seen_through

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_MAX_ELEMENTS = 4096
_STAND_INS = ("x", "input", "input_x", "tensor")


class Unknown(Exception):
    """A term's value cannot be told, so a condition on it may or may not hold."""


class Inapplicable(Exception):
    """A term has no value, as None has no shape, so no condition on it holds."""


@dataclass(frozen=True)
class Arguments:
    values: Inputs  # those passed, and the known defaults of the others
    main: str = ""  # the parameter that the docs call "the input"
    entries: Mapping[str, Entry] = field(default_factory=dict)
    device: str = "cpu"
    # The "length" or "size" of a tensor is its rank to some authors, and its extent to others.
    length_is_rank: bool = False

    def changed(self, changes: Inputs) -> "Arguments":
        return dataclasses.replace(self, values={**self.values, **changes})

    def name_of(self, argument: Argument) -> str:
        return self.main if argument == MAIN else argument.name

    def with_stand_ins(self) -> "Arguments":
        """These arguments, and the main tensor under the names that a formula may give it."""
        stand_ins = dict.fromkeys(_STAND_INS, self.values.get(self.main))
        return dataclasses.replace(self, values={**stand_ins, **self.values})

    def declared(self, name: str) -> str:
        """The type that the docs give a parameter, in lower case."""
        return self.entries[name].type.lower() if name in self.entries else ""

    def each(self, term: Term) -> list[Any]:
        """A term's values. There are several where it speaks of a sequence's elements."""
        if isinstance(term, Argument):
            name = self.name_of(term)
            if name not in self.values or isinstance(self.values[name], Opaque):
                raise Unknown
            return [seen_through(self.values[name])]
        if isinstance(term, Arithmetic):
            return [_ARITHMETIC[term.operator](self.number(term.left), self.number(term.right))]
        if isinstance(term, Measure):
            return [one for value in self.each(term.of) for one in self._measure(term, value)]
        return [term]

    def number(self, term: Term) -> int | float:
        first, *others = self.each(term) or [None]
        if first is None:
            raise Inapplicable
        if not isinstance(first, int | float) or any(other != first for other in others):
            raise Unknown
        return first

    def _measure(self, measure: Measure, value: Value) -> list[Any]:
        name, items = measure.name, items_of(value)
        if value is None:
            raise Inapplicable
        if name == "item":
            return [self._item(measure, value)]
        if name == "elements":
            return elements_of(value)
        if name == "axis":
            rank = self.number(Measure("rank", MAIN))
            if type(value) is not int or not -rank <= value < rank:
                raise Inapplicable
            return [value % rank]
        if isinstance(value, Tensor):
            return self._of_tensor(name, value)
        if name == "dtype" and isinstance(value, DType):
            return [value]
        if name == "count" and isinstance(value, int | float):
            return [1]
        if items is None:
            raise Inapplicable
        if name in ("length", "size", "count"):
            return [len(items)]
        if items and all(isinstance(item, Tensor) for item in items):
            return [one for item in items for one in self._measure(measure, item)]
        numbers = [item for item in items if isinstance(item, int | float)]
        is_of_tensor = "tensor" in self.declared(self.name_of(_argument(measure)))
        of_numbers = {"shape": (len(items),), "rank": len(items), "sum": sum(numbers)}
        if len(numbers) < len(items) or name not in of_numbers or (is_of_tensor and name != "sum"):
            raise Inapplicable
        return [of_numbers[name]]

    def _item(self, measure: Measure, value: Value) -> Value:
        items, at = items_of(value), self.number(0 if measure.at is None else measure.at)
        if isinstance(value, Tensor):
            raise Unknown
        if items is None or not isinstance(at, int) or not -len(items) <= at < len(items):
            raise Inapplicable
        return items[at]

    def _of_tensor(self, name: str, tensor: Tensor) -> list[Any]:
        shape, rank = tensor.shape, len(tensor.shape)
        if name == "sum" or (name == "last-two" and rank < 2):
            raise Inapplicable
        if name == "last-two":
            return [*shape[-2:]]
        measures = {
            "dtype": DType(tensor.dtype),
            "shape": shape,
            "rank": rank,
            "length": rank if self.length_is_rank or not shape else shape[0],
            "size": shape[0] if self.length_is_rank and shape else tensor.size,
            "count": tensor.size,
        }
        return [measures[name]]


def _argument(term: Term) -> Argument:
    while isinstance(term, Measure):
        term = term.of
    return term if isinstance(term, Argument) else MAIN


def elements_of(value: Value) -> list[Any]:
    """The numbers of a tensor, the items of a sequence, or any other value alone."""
    if isinstance(value, Tensor):
        if value.size > _MAX_ELEMENTS:
            raise Unknown
        return value.numbers()
    items = items_of(value)
    return [value] if items is None else list(items)
