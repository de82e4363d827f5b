"""Everything that results.json holds."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, field
from typing import Any, Literal

Verdict = Literal[
    "crash",
    "timeout",
    "violation",
    "unenforced",
    "error",
    "differs",
    "unsupported",
    "missing",
    "skipped",
    "undocumented",
    "pass",
]
FINDINGS = frozenset({"crash", "timeout", "violation", "unenforced"})
PROBES = "probes"


@dataclass
class Result:
    id: str
    target: str
    api: str
    check: str
    implementation: Literal["real", "reimplemented"]
    verdict: Verdict
    observed: dict[str, Any]
    expected: dict[str, Any] | None = None
    promised: bool = False
    unstable: bool = False  # the observation changes from run to run
    reason: str | None = None  # why this verdict
    known: str | None = None  # the baseline's one-line reason for accepting it
    call: str | None = None
    inputs: dict[str, Any] | None = None
    adaptations: tuple[str, ...] = ()
    where: str | None = None
    repro: str | None = None
    machine: str | None = None  # set where a merged target ran on several kinds of processor

    @property
    def claim(self) -> str:
        return claim_of(self.id)

    @property
    def label(self) -> str:
        """The id, marked where the op is ours. Unique within a target."""
        return self.id if self.implementation == "real" else f"{self.id} (reimplemented)"


def claim_of(case_id: str) -> str:
    """`op/claim` of `op/claim/case`."""
    return "/".join(case_id.split("/", 2)[:2])


def matches(keyword: str | None, case_id: str) -> bool:
    """Whether `-k KEYWORD` selects a case."""
    return keyword is None or keyword.casefold() in case_id.casefold()


@dataclass
class Citation:
    """A part of a docstring or a URL. `text` and `digest` are set once the part is read."""

    part: str | None = None
    api: str | None = None
    url: str | None = None
    text: str | None = None
    digest: str | None = None


@dataclass
class Claim:
    """A row of the matrix. An op's probes are the row `op/probes`, which nobody promises."""

    says: str
    promised_by: list[str] = field(default_factory=list)
    family: str = ""
    summary: str = ""  # of the op
    file: str = ""


@dataclass(frozen=True)
class Shard:
    index: int  # from 1
    count: int

    def holds(self, case_id: str) -> bool:
        return zlib.crc32(case_id.encode()) % self.count == self.index - 1


@dataclass
class TargetInfo:
    name: str
    framework: str
    version: str
    python: str
    numpy: str
    device: str
    mode: str = "eager"
    machine: str = ""
    shard: Shard | None = None
    compared: bool = False  # with a baseline
    doc_pages: dict[str, str] = field(default_factory=dict)  # see Adapter.doc_pages
    docs: dict[str, list[Citation]] = field(default_factory=dict)  # by claim


@dataclass
class Scope:
    """What a run set out to cover. Inside it, a baseline entry with no result has vanished."""

    source: str = "spec"  # or audit, explore
    origin: str | None = None  # the folder that the cases came from
    keyword: str | None = None
    prefixes: list[str] | None = None  # of the ids covered; None for all


@dataclass(frozen=True, order=True)
class Change:
    """A difference from the baseline. `label` is a result's label or, if stale, a claim."""

    target: str
    label: str
    kind: Literal["new", "fixed", "changed", "vanished", "stale"]
    before: str | None = None
    after: str | None = None


@dataclass(frozen=True, order=True)
class Notice:
    target: str
    message: str


@dataclass
class Run:
    targets: list[TargetInfo]
    results: list[Result]
    claims: dict[str, Claim] = field(default_factory=dict)
    scope: Scope = field(default_factory=Scope)
    changes: list[Change] = field(default_factory=list)
    failures: list[Notice] = field(default_factory=list)  # requested targets that did not run
    notices: list[Notice] = field(default_factory=list)  # absent frameworks, unattributed deaths
    partial: bool = False  # interrupted

    def sort(self) -> None:
        """Put the run in an order that does not depend on scheduling or sharding."""
        column = {target.name: position for position, target in enumerate(self.targets)}
        self.results.sort(key=lambda r: (r.id, column[r.target], r.implementation))
        self.claims = dict(sorted(self.claims.items()))
        for target in self.targets:
            target.docs = dict(sorted(target.docs.items()))
        self.changes = sorted(set(self.changes), key=lambda c: (c.target, c.label))
        self.failures = sorted(set(self.failures))
        self.notices = sorted(set(self.notices))
