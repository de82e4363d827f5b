"""What a case must do: a set of oracles, each of which checks one thing about an observation.

The kinds of oracle are in harness/oracles/, one class a file.
"""

from __future__ import annotations

import abc
import enum
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, ClassVar, NamedTuple, TypeVar

from harness.model.difference import Difference
from harness.model.observation import Observation
from harness.model.values import Inputs, Value


class Blame(enum.IntEnum):
    """What a mismatch says, in the order in which a case's mismatches are reported."""

    ACCEPTED = enum.auto()  # the op took an input that it should refuse
    WRONG = enum.auto()
    UNPROMISED = enum.auto()  # no docs say what must happen on this input
    LACKING = enum.auto()  # the op has no kernel or derivative for it
    SPEC = enum.auto()  # the expectation does not suit what the op returns
    SPEC_IF_TENSOR = enum.auto()  # the same, unless the docs say that the op returns no tensor
    UNDECIDED = enum.auto()  # this observation cannot settle it


@dataclass(frozen=True)
class Mismatch:
    reason: str
    blame: Blame = Blame.WRONG
    differences: tuple[Difference, ...] = ()
    hint: str | None = None  # what the spec may have meant
    marginal: bool = False  # another processor's rounding could undo it
    self_contained: bool = False  # the reason states the finding without the case beside it
    # For the audit's `Finding`, where these depend on what was observed.
    cause: str | None = None
    minor: bool = False


class About(enum.IntEnum):
    """What an oracle looks at. Oracles are asked, and described, in this order."""

    ERROR = enum.auto()
    RESULT = enum.auto()
    INPUTS = enum.auto()  # their values after the call
    MEMORY = enum.auto()
    DOCS = enum.auto()  # a statement that the audit read


class Evidence(NamedTuple):
    value: Value  # what the call returned, or the one output that is being checked
    observed: Observation
    inputs: Inputs
    expectation: Expectation  # the one that holds the oracle


class Oracle(abc.ABC):
    """One kind of expectation. Subclasses are frozen dataclasses."""

    key: ClassVar[str]  # in a result file and, where the kind has a `schema`, in a spec
    about: ClassVar[About] = About.RESULT
    # A task that gave no answer, such as a crash, is its own verdict unless its class is here.
    also_judges: ClassVar[tuple[type, ...]] = ()
    schema: ClassVar[Any] = None  # the pydantic type of what a spec writes after the key
    since: ClassVar[int] = 1  # the first spec format that has it

    @abc.abstractmethod
    def check(self, evidence: Evidence) -> Mismatch | None:
        """How the observation misses this expectation, or None."""

    @abc.abstractmethod
    def describe(self, marked: Sequence[Difference] = ()) -> str:
        """The expectation in words, with the parts in `marked` marked where it can."""

    def encode(self) -> Any:
        """What a result file holds under `key`. By default, the one field."""
        return next(iter(vars(self).values()), True)

    @classmethod
    def decode(cls, data: Any) -> Oracle:
        """The inverse of `encode`."""
        return cls.from_spec(data)

    @classmethod
    def from_spec(cls, written: Any) -> Oracle:
        """The oracle for what `schema` has validated. By default, that is the one field."""
        build: Callable[..., Oracle] = cls
        return build(written) if is_dataclass(cls) and fields(cls) else build()

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        """This oracle for one case's inputs. Raises ValueError, with a remedy, if they misfit."""
        return self

    @property
    def parts(self) -> Sequence[Expectation]:
        """The expectations nested in this one."""
        return ()

    @property
    def watched(self) -> Sequence[str]:
        """The inputs whose state after the call, or whose memory, it is about."""
        return ()

    @property
    def pins_value(self) -> bool:
        """Whether it allows only one answer, so that an answer that varies fails it."""
        return False

    def pinned(self, value: Value, observed: Observation) -> Value:
        """The part of an observation that `pins_value` is about. By default, the result."""
        return value

    @property
    def values(self) -> Sequence[Value]:
        """The values that it compares the observation with."""
        return ()


Kind = TypeVar("Kind", bound=Oracle)


@dataclass(frozen=True)
class Expectation:
    """All of its oracles must hold. It is empty, and false, for a probe."""

    oracles: tuple[Oracle, ...] = ()

    @classmethod
    def of(cls, *oracles: Oracle) -> Expectation:
        """An expectation made of some oracles. Of two of one kind, the later wins."""
        by_key = {oracle.key: oracle for oracle in oracles}
        return cls(tuple(sorted(by_key.values(), key=lambda oracle: oracle.about)))

    def __bool__(self) -> bool:
        return bool(self.oracles)

    def __iter__(self) -> Iterator[Oracle]:
        return iter(self.oracles)

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((oracle for oracle in self.oracles if isinstance(oracle, kind)), None)

    def nested(self) -> Iterator[Oracle]:
        """Its oracles, and those inside them."""
        for oracle in self.oracles:
            yield oracle
            for part in oracle.parts:
                yield from part.nested()

    def concerns(self, about: About) -> bool:
        return any(oracle.about is about for oracle in self.oracles)

    @property
    def expects_error(self) -> bool:
        return self.concerns(About.ERROR)

    @property
    def pins_value(self) -> bool:
        return any(oracle.pins_value for oracle in self.oracles)

    def pinned(self, value: Value, observed: Observation) -> Value:
        return [oracle.pinned(value, observed) for oracle in self.oracles if oracle.pins_value]

    @property
    def watched(self) -> list[str]:
        return [name.removesuffix(".base") for oracle in self.oracles for name in oracle.watched]

    @property
    def checked_afterwards(self) -> list[str]:
        """The inputs, and bases of views, whose values after the call it is about."""
        oracles = (oracle for oracle in self.oracles if oracle.about is About.INPUTS)
        return list(dict.fromkeys(name for oracle in oracles for name in oracle.watched))

    def resolve(self, inputs: Inputs) -> Expectation:
        resolved = tuple(oracle.resolve(inputs, self) for oracle in self.oracles)
        unchanged = all(new is old for new, old in zip(resolved, self.oracles))
        return self if unchanged else Expectation(resolved)  # cases share what they can

    def mismatches(self, value: Value, observed: Observation, inputs: Inputs) -> list[Mismatch]:
        evidence = Evidence(value, observed, inputs, self)
        return [found for oracle in self.oracles if (found := oracle.check(evidence))]

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        if not self.oracles:
            return "an answer or an error; the documentation is silent"
        return "; ".join(oracle.describe(marked) for oracle in self.oracles)


NO_EXPECTATION = Expectation()


def gravest(mismatches: Iterable[Mismatch]) -> Mismatch | None:
    """The mismatch to report, holding the differences of them all."""
    found = list(mismatches)
    if len(found) < 2:
        return found[0] if found else None
    first = min(found, key=lambda mismatch: mismatch.blame)
    differences = tuple(one for mismatch in found for one in mismatch.differences)
    marginal = all(mismatch.marginal for mismatch in found)
    return replace(first, differences=differences, marginal=marginal)
