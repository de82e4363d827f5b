"""The dtypes that a target's docs name for an op, and for which its device has no kernel."""

import re
from collections import defaultdict
from typing import NamedTuple

from harness.model.dtypes import DTYPES
from harness.model.observation import Returned
from harness.model.result import Result, Run
from harness.model.values import dtype_of

TITLE = "Documented dtypes with no kernel on this device"
NOTE = "These are `unsupported`, and no findings: the docs may mean another device."


class Lacking(NamedTuple):
    target: str
    api: str
    dtypes: list[str]
    cases: list[str]


def lacking_dtypes(run: Run) -> list[Lacking]:
    """The dtypes that have no kernel, by target and API.

    An op with no kernel at all counts only for dtypes that its docs spell.
    """
    own = [result for result in run.results if result.implementation == "real"]
    absent = [
        r for r in own if r.verdict == "unsupported" and r.promised and not r.expected.expects_error
    ]
    apis = {(result.target, result.api) for result in absent}
    working: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
    for result in own:
        if (result.target, result.api) in apis and isinstance(result.observed, Returned):
            working[result.target, result.api] |= _dtypes_given(result)
    docs = {target.name: target.docs for target in run.targets}
    found: dict[tuple[str, str], tuple[set[str], list[str]]] = {}
    for result in absent:
        key = result.target, result.api
        cited = [citation.text or "" for citation in docs[result.target].get(result.claim, [])]
        stated = cited if result.check == "spec" else [result.expected.describe()]
        named = set(re.findall(r"\w+", " ".join(stated).lower()))
        untried = {dtype for _, dtype in _dtypes_given(result) - working[key]}
        if dtypes := untried if working[key] else untried & named:
            found.setdefault(key, (set(), []))[0].update(dtypes)
            found[key][1].append(result.id)
    return [
        Lacking(*key, [dtype for dtype in DTYPES if dtype in dtypes], cases)
        for key, (dtypes, cases) in sorted(found.items())
    ]


def _dtypes_given(result: Result) -> set[tuple[str, str]]:
    """The name and dtype of each argument that has a dtype."""
    return {(name, dtype) for name, value in result.inputs.items() if (dtype := dtype_of(value))}
