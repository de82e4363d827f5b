"""Which faults an op can have. Nothing here depends on what the specs try, or on a result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import yaml

from strength.kinds import AXES, Kind, Site
from strength.subjects import Subject

_RULES: dict[Kind, Callable[[Subject], bool]] = {
    Kind.KEEPDIM: lambda op: "keepdim" in op.parameters,
    Kind.FLOAT64: lambda op: op.takes_floats or op.returns_floats or "dtype" in op.parameters,
    Kind.NEGATIVE_AXIS: lambda op: not op.parameters.isdisjoint(AXES),
    Kind.NAN: lambda op: op.takes_floats,
    Kind.OVERWRITE: lambda op: op.takes_tensor and not op.site.is_in_place,
    Kind.EMPTY: lambda op: op.takes_tensor,
    Kind.STRIDES: lambda op: op.takes_tensor,
    Kind.LONG: lambda op: True,
    Kind.RANK_4: lambda op: op.takes_tensor,
    Kind.OUT: lambda op: "out" in op.parameters,
    Kind.OPTION: lambda op: bool(op.options),
    Kind.GRADIENT: lambda op: op.has_gradient,
}

_WRITTEN = yaml.safe_load(Path(__file__).with_name("exemptions.yaml").read_text(encoding="utf-8"))
# An op that is missing here counts against the specs.
EXEMPT = {
    (Kind(kind), f"torch.{name}")
    for kind, by_reason in _WRITTEN.items()
    for names in by_reason.values()
    for name in names
}
# On the CPU, torch's result without one of these is also a right result with it.
_PERMISSIONS = ("assume_unique", "sorted", "stable")


class Planting(NamedTuple):
    """One fault in one op."""

    kind: Kind
    op: str
    site: Site


def plantings_in(subject: Subject, kind: Kind) -> Iterator[Planting]:
    site = subject.site
    if not _RULES[kind](subject) or (kind, site.api) in EXEMPT:
        return
    if kind is not Kind.OPTION:
        yield Planting(kind, subject.op, site)
        return
    for name, default in subject.options.items():
        if name not in _PERMISSIONS and (kind, f"{site.api}({name})") not in EXEMPT:
            yield Planting(kind, subject.op, replace(site, ignored=name, default=default))
