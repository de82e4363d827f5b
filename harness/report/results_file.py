"""results.json: writing it, and reading it back with a clear message when that fails."""

import dataclasses
import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from harness.errors import UserError
from harness.model.result import Run
from harness.report.details import describe_result
from harness.validation import explain, format_problem

FORMAT = 1
FILE_NAME = "results.json"
_FIXED_KEYS = {"id", "target", "api", "check", "implementation", "verdict", "observed"}


def results_json(run: Run) -> Iterator[str]:
    """One result a line, without the optional keys that are empty."""
    yield f'{{"format": {FORMAT}'
    for field in dataclasses.fields(run):
        if field.name != "results":
            yield f',\n"{field.name}": {_json(getattr(run, field.name))}'
    separator = "\n"
    yield ',\n"results": ['
    for result in run.results:
        yield separator + _json({k: v for k, v in vars(result).items() if v or k in _FIXED_KEYS})
        separator = ",\n"
    yield "\n]}\n"


def _json(data: Any) -> str:
    return to_json(data).decode()


def read_run(path: Path) -> Run:
    """The run in a results.json, or in the one inside a folder."""
    file = path / FILE_NAME if path.is_dir() else path
    try:
        data = json.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UserError(
            f"cannot read {file}: {error.strerror}. Run `docconform run` first, or name a "
            f"{FILE_NAME}."
        ) from None
    except (ValueError, RecursionError) as error:
        raise UserError(
            f"{file} is truncated or is not JSON ({error}). Write or download it again."
        ) from None
    if not isinstance(data, dict) or "format" not in data:
        raise UserError(f"{file} is not a docconform result file; name a {FILE_NAME}")
    if problem := format_problem(data, FORMAT):
        raise UserError(f"{file}: {problem}")
    try:
        run = _run_type().validate_python(data)
    except ValidationError as failure:
        first = failure.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise UserError(
            f"{file} is not a docconform result file: {place}: {explain(first)}"
        ) from None
    if strays := {result.target for result in run.results} - {t.name for t in run.targets}:
        raise UserError(f"{file} has results for {min(strays)}, which is not among its targets")
    for result in run.results:
        try:  # values are free-form JSON, so the test is whether they can be put in words
            list(describe_result(result))
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            raise UserError(f"{file}: the result {result.id} is damaged; write it again") from None
    return run


@functools.cache
def _run_type() -> TypeAdapter[Run]:
    return TypeAdapter(Run)
