"""The share of ops that notice each kind of fault, and the table that says so."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from strength.applicability import Planting
from strength.kinds import WORDS, Kind

LEAST_PERCENT = 90


class Score(NamedTuple):
    kind: Kind
    applicable: int  # ops
    survivors: list[str]

    @property
    def noticed(self) -> int:
        return self.applicable - len(self.survivors)

    @property
    def is_weak(self) -> bool:
        return 100 * self.noticed < LEAST_PERCENT * self.applicable


def score(kind: Kind, planted: Sequence[Planting], survived: Sequence[Planting]) -> Score:
    """An op survives if any of its faults of this kind does."""
    ignored = defaultdict[str, list[str]](list)
    for one in survived:
        if one.kind is kind:
            ignored[one.op] += filter(None, [one.site.ignored])
    names = [f"{op}({', '.join(own)})" if own else op for op, own in sorted(ignored.items())]
    return Score(kind, len({one.op for one in planted if one.kind is kind}), names)


def describe(scores: Sequence[Score]) -> Iterator[str]:
    yield "| Planted fault | Ops that notice | Share |"
    yield "| --- | --- | --- |"
    for one in scores:
        share = f"{100 * one.noticed // one.applicable}%" if one.applicable else "-"
        yield f"| {WORDS[one.kind]} | {one.noticed} of {one.applicable} | {share} |"
    for one in scores:
        if one.survivors:
            line = f"Survivors of {one.kind.value}: {', '.join(one.survivors)}"
            yield "\n" + textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False)
    if weak := [one.kind.value for one in scores if one.is_weak]:
        yield f"\nUnder {LEAST_PERCENT}%: {', '.join(weak)}"
