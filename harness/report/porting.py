"""`docconform port` in words."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from harness.divergence import KINDS
from harness.model.describe import describe_observation, describe_value
from harness.model.result import Result, TargetInfo
from harness.model.text import one_line
from harness.port.ops import PortDifference, PortedOp
from harness.port.scan import Scan, Site
from harness.port.usage import Usage
from harness.report.matrix import describe_target
from harness.report.wording import brief, counted

MISSES = "misses a formula on generated inputs"


def port_lines(
    source: TargetInfo, destination: TargetInfo, ops: Sequence[PortedOp], scan: Scan | None
) -> Iterator[str]:
    shown = [op for op in ops if scan is None or op.name in scan.sites]
    differing = sum(bool(op.differences) for op in shown)
    silent = sum(op.rank == 0 for op in shown)
    scope = f" called in {counted(scan.files, 'file')}" if scan else ""
    yield (
        f"{describe_target(source)} -> {describe_target(destination)}: "
        f"{counted(len(shown), 'op')}{scope}, {differing} with differences, {silent} silent"
    )
    width = max(len(source.name), len(destination.name)) + 1
    for op in shown:
        yield f"\n{op.name}"
        yield from _spelling(f"{source.name}:".ljust(width), op.before)
        yield from _spelling(f"{destination.name}:".ljust(width), op.after)
        for site in scan.sites[op.name] if scan else ():
            yield f"  at {site}  {site.name}{' (matched by name alone)' * site.by_name}"
        for kind, differences in groupby(op.differences, lambda found: found.divergence.kind):
            yield f"  {KINDS[kind]}:"
            yield from _differences(op, list(differences), width)
        if op.misses:
            yield f"  {MISSES}:"
            yield from (
                f"    {one.id} on {one.target}: {brief(', '.join(one.failures) or one.verdict)}"
                for one in op.misses
            )
        uncompared = f", {op.uncompared:,} not compared" if op.uncompared else ""
        yield f"  {counted(op.alike, 'input')} alike{uncompared}"
    if scan:
        yield from _left_out(scan)


def _spelling(label: str, spelling: Usage | None) -> Iterator[str]:
    for call in spelling.calls if spelling else ["no such op"]:
        yield f"  {label} {one_line(call)}"
        label = " " * len(label)
    if spelling and spelling.adaptations:
        yield f"  {label} adapted: {'; '.join(spelling.adaptations)}"


def _differences(op: PortedOp, differences: list[PortDifference], width: int) -> Iterator[str]:
    if differences[0].divergence.kind == "lacking" and not (op.after and op.after.apis):
        yield f"    all {counted(len(differences), 'input')}"
        return
    for (kind, how), before, after in differences:
        yield f"    {before.id}: {brief(how)}" if how else f"    {before.id}"
        if kind == "class":
            continue
        if inputs := [f"{k} = {describe_value(v)}" for k, v in before.inputs.items()]:
            yield f"      {brief('; '.join(inputs))}"
        yield from (f"      {_outcome(result, width)}" for result in (before, after))


def _outcome(result: Result, width: int) -> str:
    ours = "(reimplemented) " * (result.implementation != "real")
    return f"{f'{result.target}:':<{width}} {ours}{brief(describe_observation(result.observed))}"


def _left_out(scan: Scan) -> Iterator[str]:
    if scan.without_spec:
        yield f"\nCalls with no spec in this run ({len(scan.without_spec)}):"
        yield from (
            f"  {api}  {_places(sites)}" for api, sites in sorted(scan.without_spec.items())
        )
    if scan.other_methods:
        yield f"\nMethods with no spec, of objects that may be tensors ({len(scan.other_methods)}):"
        yield textwrap.fill(
            ", ".join(sorted(scan.other_methods)), 100, initial_indent="  ", subsequent_indent="  "
        )
    if scan.unread:
        yield f"\nNot scanned ({len(scan.unread)}):"
        yield from (f"  {one_line(problem)}" for problem in scan.unread)


def _places(sites: list[Site]) -> str:
    """Each file once, with its lines."""
    by_file = groupby(sites, lambda site: site.path)
    return " ".join(f"{path}:{','.join(str(site.line) for site in own)}" for path, own in by_file)
