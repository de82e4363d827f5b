"""Which faults an op can have. Nothing here depends on what the specs try, or on a result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from strength.kinds import AXES, Kind, Site
from strength.subjects import Subject

_RULES: dict[Kind, Callable[[Subject], bool]] = {
    Kind.KEEPDIM: lambda op: "keepdim" in op.parameters,
    Kind.FLOAT64: lambda op: op.takes_floats or op.returns_floats or "dtype" in op.parameters,
    Kind.NEGATIVE_AXIS: lambda op: not op.parameters.isdisjoint(AXES),
    Kind.NAN: lambda op: op.takes_floats,
    Kind.OVERWRITE: lambda op: op.takes_tensor and not op.in_place,
    Kind.EMPTY: lambda op: op.takes_tensor,
    Kind.STRIDES: lambda op: op.takes_tensor,
    Kind.LONG: lambda op: True,
    Kind.RANK_4: lambda op: op.takes_tensor,
    Kind.OUT: lambda op: "out" in op.parameters,
    Kind.OPTION: lambda op: bool(op.options),
    Kind.GRADIENT: lambda op: op.has_gradient,
}

# Where no valid input could show a fault. An op that is missing here counts against the specs.
_READ_NO_VALUES = ("torch.ones_like", "torch.zeros_like", "torch.full_like")
_EXEMPT = {
    # They give only zeros and ones.
    Kind.FLOAT64: ("torch.ones_like", "torch.zeros_like", "torch.zeros", "torch.ones", "torch.eye"),
    Kind.NAN: (*_READ_NO_VALUES, "torch.nansum"),  # which is meant to
    Kind.STRIDES: _READ_NO_VALUES,
    Kind.NEGATIVE_AXIS: ("torch.tile",),  # its `dims` are counts
    # torch refuses every empty input, or every input of rank 4.
    Kind.EMPTY: ("torch.quantile",),
    Kind.RANK_4: (
        "torch.bincount",
        "torch.cov",
        "torch.diag",
        "torch.dot",
        "torch.meshgrid",
        "torch.outer",
        "torch.trace",
    ),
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
    if not _RULES[kind](subject) or site.api in _EXEMPT.get(kind, ()):
        return
    if kind is not Kind.OPTION:
        yield Planting(kind, subject.op, site)
        return
    for name, default in subject.options.items():
        if name not in _PERMISSIONS:
            yield Planting(kind, subject.op, replace(site, ignored=name, default=default))
