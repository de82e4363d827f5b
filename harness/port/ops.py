"""Op by op, the inputs on which two targets differ."""

from dataclasses import dataclass, field
from typing import NamedTuple

from harness.divergence import (
    KINDS,
    Divergence,
    are_unrelated_draws,
    by_case,
    divergence,
    is_generated,
    own_results,
    ran,
    shares_input,
)
from harness.model.result import FINDINGS, Result, Run
from harness.port.usage import Usage, find_usage

_RANKS = {kind: rank for rank, kind in enumerate(KINDS)}
_MISSED = {*FINDINGS, "differs"}


class PortDifference(NamedTuple):
    divergence: Divergence
    before: Result
    after: Result


@dataclass
class PortedOp:
    name: str
    before: Usage
    after: Usage | None
    differences: list[PortDifference] = field(default_factory=list)  # worst first
    alike: int = 0  # inputs
    uncompared: int = 0
    misses: list[Result] = field(default_factory=list)  # of a formula, by either target

    @property
    def rank(self) -> int:
        return _RANKS[self.differences[0].divergence.kind] if self.differences else len(_RANKS)


def port_ops(run: Run, source: str, destination: str) -> list[PortedOp]:
    """The ops that the source has, those with silent differences first."""
    ops = {
        name: PortedOp(name, spelled[source], spelled.get(destination))
        for name, spelled in find_usage(run).items()
        if source in spelled and spelled[source].apis
    }
    for case_id, results in by_case(run):
        op = ops.get(case_id.partition("/")[0])
        if op is None:
            continue
        own = own_results(results)
        before, after = own.get(source), own.get(destination)
        if is_generated(results[0]):
            op.misses += (r for r in (before, after) if r and r.verdict in _MISSED)
        if not shares_input(results[0]):
            continue
        if before and after and (found := divergence(before, after)):
            op.differences.append(PortDifference(found, before, after))
        elif before and after and ran(before) and ran(after):
            is_unknown = are_unrelated_draws(before, after)
            op.alike += not is_unknown
            op.uncompared += is_unknown
        elif before or after:
            op.uncompared += 1
    for op in ops.values():
        op.differences.sort(key=lambda difference: _RANKS[difference.divergence.kind])
    return sorted(ops.values(), key=lambda op: (op.rank, op.name))
