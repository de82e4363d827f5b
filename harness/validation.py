"""What every file format of ours shares: a format number, and errors in plain words."""

from collections.abc import Collection
from typing import Any

from pydantic_core import ErrorDetails

from harness.errors import suggest


def format_problem(data: Any, newest: int) -> str | None:
    """Why this release cannot read a file, going by its format number."""
    number = data.get("format") if isinstance(data, dict) else None
    if type(number) is not int or number < 1:
        return f"the file must give its format as a whole number, such as `format: {newest}`"
    if number > newest:
        return f"format {number} is newer than this docconform reads ({newest}); upgrade it"
    return None


def explain(error: ErrorDetails, known_keys: Collection[str] = ()) -> str:
    """One of pydantic's errors as a cause and a remedy."""
    names = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    key, kind = names[-1] if names else "the file", error["type"]
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "missing":
        return f"`{key}` is missing; add it"
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        if any(mark in key for mark in ":："):
            return f"unknown key `{key}`; write an ASCII colon with a space after it"
        return f"unknown key `{key}`; {suggest(key, known_keys) if known_keys else 'remove it'}"
    if kind in ("too_short", "string_too_short") or error["input"] is None:
        return f"`{key}` is empty; fill it in or remove it"
    wanted = error["msg"].removeprefix("Input ").replace("valid dictionary", "mapping")
    return f"`{key}` {wanted}, not {repr(error['input'])[:60]}"
