"""Findings as GitHub Actions workflow commands, which show on a pull request's lines."""

import os
from collections.abc import Iterator
from pathlib import Path

from harness.model.result import Run
from harness.report.findings import describe_finding, place_of, to_fix

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTY = {**_IN_MESSAGE, ":": "%3A", ",": "%2C"}


def annotations(run: Run, pages: Path | None) -> Iterator[str]:
    """An `::error` command for each finding to fix.

    Paths are relative to the working directory, which in a workflow is the repository.
    """
    for result in to_fix(run):
        properties = {"title": f"docconform {result.check}: {result.api}"}
        if result.where and pages:
            path, line = place_of(result)
            properties = {"file": os.path.relpath(pages / path), "line": str(line), **properties}
        pairs = (f"{key}={_escape(text, _IN_PROPERTY)}" for key, text in properties.items())
        yield f"::error {','.join(pairs)}::{_escape(describe_finding(result), _IN_MESSAGE)}"


def _escape(text: str, codes: dict[str, str]) -> str:
    return text.translate(str.maketrans(codes))
