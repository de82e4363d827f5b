"""What a worker is asked to do: a call of a framework's op, or one of our own routines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Union

from harness.model.source import Dialect, value_source
from harness.model.values import Value, items_of

# A value in which {"ref": NAME} stands for an input, and {"star": NAME} for its items.
Term = Any


@dataclass(frozen=True, eq=False)
class Form:
    """How a framework spells an op. Cases share a form and differ in their inputs."""

    function: str  # a dotted name; with `receiver`, a method; with `reimplemented`, ours
    positional: Sequence[Term] = ()
    keywords: dict[str, Term] = field(default_factory=dict)
    receiver: str | None = None
    pick: int | str | None = None  # one output, by position or by attribute
    result: str | None = None  # the input that holds the result, where the op returns nothing
    reimplemented: bool = False

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The inputs that the call mentions, in order."""
        receiver = [self.receiver] if self.receiver else []
        terms = [*self.positional, *self.keywords.values()]
        return tuple(dict.fromkeys([*receiver, *names_in(terms)]))

    @cached_property
    def text(self) -> str:
        return self.source(Dialect())

    def source(self, dialect: Dialect) -> str:
        arguments = [value_source(term, dialect) for term in self.positional]
        arguments += [f"{key}={value_source(term, dialect)}" for key, term in self.keywords.items()]
        if self.function == "__getitem__":
            return f"{self.receiver}[{arguments[0]}]"
        callee = f"{self.receiver}.{self.function}" if self.receiver else self.function
        call = f"{callee}({', '.join(arguments)})"
        if self.pick is None:
            return call
        return f"{call}[{self.pick}]" if isinstance(self.pick, int) else f"{call}.{self.pick}"


def names_in(term: Term) -> Iterator[str]:
    if isinstance(term, list):
        for item in term:
            yield from names_in(item)
    elif isinstance(term, dict):
        if name := term.get("ref") or term.get("star"):
            yield name
        yield from names_in(term.get("tuple"))


class Call(NamedTuple):
    form: Form
    inputs: dict[str, Value]
    watch_memory: bool = False  # also report the inputs that the result shares memory with


class Routine(NamedTuple):
    """`function(adapter, **arguments)`, which returns an Observation."""

    function: str  # "module:name", in harness.worker
    arguments: dict[str, Any]


Task = Union[Call, Routine]


class Job(NamedTuple):
    """The work of one forked process."""

    tasks: Sequence[Task]
    repeats: int = 1
    canaries: int = 0  # known-good operations to run at the end, which trip over a damaged heap
    guarded: bool = False  # put guard zones around tensor buffers
    poison: Sequence[int] = ()  # for each task, the size of the free buffers to dirty first


def traced_source(call: Call, dialect: Dialect) -> tuple[str, list[tuple[str, int | None]]]:
    """The call as a function of its tensors, which a graph mode can trace.

    Also gives each parameter's input and, for a tensor in a list, its position there.
    """
    slots: list[tuple[str, int | None]] = []
    parameters, body = [], []
    for name, value in call.inputs.items():
        items = items_of(value)
        if _is_traced(value):
            slots.append((name, None))
            parameters.append(name)
        elif items and all(map(_is_traced, items)):
            slots += [(name, position) for position in range(len(items))]
            refs = [{"ref": f"{name}_{position}"} for position in range(len(items))]
            parameters += [ref["ref"] for ref in refs]
            body.append(f"{name} = {value_source(refs if items is value else {'tuple': refs})}")
        else:
            body.append(f"{name} = {value_source(value, dialect)}")
    body.append(f"return {call.form.source(dialect)}")
    return "\n    ".join([f"def traced({', '.join(parameters)}):", *body]), slots


def _is_traced(value: Value) -> bool:
    return isinstance(value, dict) and ("tensor" in value or "view" in value)
