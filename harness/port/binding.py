"""Binds the arguments of a call, real or only read, to the parameters of its API."""

import ast
import contextlib
import functools
import keyword
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from harness.conditions.facts import Fact, Kind, constant, left_out, sequence

T = TypeVar("T")
RECEIVER = "self"


class Arguments(NamedTuple, Generic[T]):
    """What a call passes. An operator's are its operands."""

    positional: tuple[T, ...]
    keywords: Mapping[str, T]
    receiver: T | None = None


@dataclass(frozen=True)
class Signature:
    positional: tuple[str, ...]
    names: frozenset[str]
    defaults: Mapping[str, Fact]
    rest: str | None = None  # the name of `*rest`
    is_open: bool = False  # it takes any keyword

    def fits(self, arguments: Arguments[T]) -> bool:
        count, keywords = len(arguments.positional), arguments.keywords.keys()
        return (
            (count <= len(self.positional) or self.rest is not None)
            and (self.is_open or keywords <= self.names)
            and keywords.isdisjoint(self.positional[:count])
        )

    def bind(self, arguments: Arguments[T]) -> dict[str, T | tuple[T, ...]]:
        """By parameter. Several arguments for `*rest` come as a tuple."""
        bound: dict[str, T | tuple[T, ...]] = {}
        if arguments.receiver is not None:
            bound[RECEIVER] = arguments.receiver
        bound |= zip(self.positional, arguments.positional, strict=False)
        if more := arguments.positional[len(self.positional) :]:
            bound[self.rest or "more"] = more[0] if len(more) == 1 else more
        return {**bound, **arguments.keywords}


@functools.lru_cache(maxsize=8192)
def read_signature(words: tuple[str, ...]) -> Signature:
    """The signature that a result file lists as `input`, `dim=None`, `*` and so on."""
    positional, defaults, rest, is_past_star = [], {}, None, False
    for word in words:
        name, _, default = word.partition("=")
        if not name.lstrip("*").isidentifier() and name != "*":
            continue
        name += "_" * keyword.iskeyword(
            name
        )  # as the `from` of some docs; a condition must name it
        if name.startswith("*"):
            is_past_star, rest = True, rest or (name[1:] if name.count("*") == 1 else "") or None
        elif not is_past_star:
            positional.append(name)
        if default:
            defaults[name] = left_out(default_fact(default))
    names = frozenset([*positional, *defaults, *(w for w in words if w.isidentifier())])
    is_open = any(word.startswith("**") for word in words)
    return Signature(tuple(positional), names, defaults, rest, is_open)


def default_fact(text: str) -> Fact:
    with contextlib.suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return constant(ast.literal_eval(text))
    return Fact(Kind.OTHER, text)


def bind_facts(
    arguments: Arguments[Fact], signatures: Sequence[Signature], is_open: bool = False
) -> dict[str, Fact] | None:
    """What a call passes for each parameter of the first signature that it fits, with defaults.

    An open call also unpacks arguments that cannot be seen. None if it fits no signature.
    """
    signature = next((one for one in signatures if one.fits(arguments)), None)
    if signature is None:
        return None
    unseen = {name: Fact(is_given=None) for name in signature.names} if is_open else {}
    bound = signature.bind(arguments).items()
    passed = {
        name: replace(sequence(one), is_spread=True) if isinstance(one, tuple) else one
        for name, one in bound
    }
    return {**signature.defaults, **unseen, **passed}


def guessed_signature(calls: Sequence[Arguments[T]]) -> Signature:
    """For an API whose signature is not on record: the keywords in the order of its calls."""
    count = min(len(call.positional) for call in calls)
    most = max(calls, key=lambda call: (len(call.positional) == count, len(call.keywords)))
    extra = max(len(call.positional) for call in calls) - count - len(most.keywords)
    numbered = [f"arg{at + 1}" for at in range(count + len(most.keywords) + max(extra, 0))]
    order = [*numbered[:count], *most.keywords, *numbered[count + len(most.keywords) :]]
    return read_signature((*order, "*more", "**keywords"))
