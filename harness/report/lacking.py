"""The dtypes that a target's docs name for an op, and for which its device has no kernel."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from harness.divergence import is_generated
from harness.model.dtypes import DTYPES
from harness.model.observation import Returned
from harness.model.result import WRITTEN_CHECKS, Result, Run
from harness.model.values import dtype_of
from harness.report.generated import dtype_tried

TITLE = "Documented dtypes with no kernel on this device"
NOTE = "These are `unsupported`, and no findings: the docs may mean another device."


class Lacking(NamedTuple):
    target: str
    api: str
    dtypes: list[str]
    cases: list[str]


def lacking_dtypes(run: Run) -> list[Lacking]:
    """The dtypes that have no kernel, by target and API."""
    found: dict[tuple[str, str], tuple[set[str], list[str]]] = defaultdict(lambda: (set(), []))
    for result, dtypes in (*_in_written_cases(run), *_in_generated_cases(run)):
        found[result.target, result.api][0].update(dtypes)
        found[result.target, result.api][1].append(result.id)
    return [
        Lacking(*key, [dtype for dtype in DTYPES if dtype in dtypes], cases)
        for key, (dtypes, cases) in sorted(found.items())
    ]


def _in_generated_cases(run: Run) -> Iterator[tuple[Result, set[str]]]:
    """Every dtype is tried, so one counts only where a cited argument of the API names it."""
    listed: dict[tuple[str, str | None], set[str]] = defaultdict(set)
    for target in run.targets:
        for citation in (one for cited in target.docs.values() for one in cited):
            if (citation.part or "").startswith("args"):
                listed[target.name, citation.api] |= _words(citation.text or "")
    forward = [result for result in run.results if result.check == "formula"]
    working = {(r.target, r.api, dtype_tried(r)) for r in forward if r.tried}
    for result in (r for r in forward if r.verdict == "unsupported" and r.promised):
        key, dtype = (result.target, result.api), dtype_tried(result)
        if dtype in listed[key] and (*key, dtype) not in working:
            yield result, {dtype}


def _in_written_cases(run: Run) -> Iterator[tuple[Result, set[str]]]:
    """An op with no kernel at all counts only for dtypes that its docs spell."""
    own = [r for r in run.results if r.implementation == "real" and not is_generated(r)]
    absent = [
        r for r in own if r.verdict == "unsupported" and r.promised and not r.expected.expects_error
    ]
    apis = {(result.target, result.api) for result in absent}
    working: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
    for result in own:
        if (result.target, result.api) in apis and isinstance(result.observed, Returned):
            working[result.target, result.api] |= _dtypes_given(result)
    docs = {target.name: target.docs for target in run.targets}
    for result in absent:
        key = result.target, result.api
        cited = [citation.text or "" for citation in docs[result.target].get(result.claim, [])]
        stated = cited if result.check in WRITTEN_CHECKS else [result.expected.describe()]
        named = _words(" ".join(stated))
        untried = {dtype for _, dtype in _dtypes_given(result) - working[key]}
        if dtypes := untried if working[key] else untried & named:
            yield result, dtypes


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _dtypes_given(result: Result) -> set[tuple[str, str]]:
    """The name and dtype of each argument that has a dtype."""
    return {(name, dtype) for name, value in result.inputs.items() if (dtype := dtype_of(value))}
