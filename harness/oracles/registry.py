"""Finds the kinds of oracle, and turns an expectation into data and back.

A kind is a subclass of Oracle, in a module of this package, that sets its own `key`.
"""

import functools
import importlib
import json
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.model.difference import Difference
from harness.model.encoding import Json
from harness.model.expectation import Blame, Evidence, Expectation, Mismatch, Oracle


@functools.cache
def kinds() -> dict[str, type[Oracle]]:
    """The oracle classes, by key."""
    found = {}
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        for thing in vars(importlib.import_module(f"{__package__}.{module.name}")).values():
            if isinstance(thing, type) and issubclass(thing, Oracle) and "key" in vars(thing):
                found[thing.key] = thing
    return dict(sorted(found.items()))


def expectation_from_spec(written: Mapping[str, Any]) -> Expectation:
    return Expectation.of(*(kinds()[key].from_spec(data) for key, data in written.items()))


def encode_expectation(expectation: Expectation) -> dict[str, Json]:
    return {oracle.key: oracle.encode() for oracle in expectation}


def decode_expectation(data: Mapping[str, Json]) -> Expectation:
    return Expectation(
        tuple(
            kinds()[key].decode(content) if key in kinds() else _unknown(key)(content)
            for key, content in data.items()
        )
    )


@dataclass(frozen=True)
class _Unknown(Oracle):
    """A kind that a later release wrote into a result file. It is kept, and shown as it is."""

    content: Json

    def check(self, evidence: Evidence) -> Mismatch | None:
        return Mismatch(f"this release cannot check `{self.key}`", Blame.UNDECIDED)

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"{self.key} {json.dumps(self.content, ensure_ascii=False)}"


@functools.cache
def _unknown(key: str) -> type[_Unknown]:
    return type("Unknown", (_Unknown,), {"key": key})
