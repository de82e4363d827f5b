"""Tells an op's own error from a missing kernel, a memory limit and our own failure."""

from __future__ import annotations

import re

from harness.model.observation import Observation, not_run
from harness.worker.adapter import Adapter
from harness.worker.protocol import NEEDS_MORE_MEMORY, OUT_OF_MEMORY

MAX_MESSAGE = 600
_ADDRESS = re.compile(r"\b0x[0-9a-f]{6,}\b")


class NotAvailable(Exception):
    """The case cannot run on this target. `status` is `missing` or `unsupported`."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(message)
        self.status = status


def message_of(adapter: Adapter, error: BaseException) -> str:
    """An error's text, without what changes from run to run."""
    text = _ADDRESS.sub("0x...", adapter.trim_message(str(error)).strip()[:MAX_MESSAGE])
    return text.encode(errors="backslashreplace").decode()


def raised(adapter: Adapter, error: BaseException) -> Observation:
    """The observation for an exception that came out of the op."""
    return _not_a_refusal(adapter, error) or {
        "status": "raised",
        "type": type(error).__name__,
        "bases": [base.__name__ for base in type(error).__mro__[1:-2]],
        "message": message_of(adapter, error),
    }


def harness_failure(adapter: Adapter, error: Exception, step: str) -> Observation:
    """The observation for an exception that came before or after the op."""
    cause = f"could not {step}: {type(error).__name__}: {message_of(adapter, error)}"
    return _not_a_refusal(adapter, error) or not_run("error", cause)


def _not_a_refusal(adapter: Adapter, error: BaseException) -> Observation | None:
    if isinstance(error, NotAvailable):
        return not_run(error.status, str(error))
    text = str(error)
    if isinstance(error, MemoryError) or OUT_OF_MEMORY.search(text):
        return not_run("skipped", NEEDS_MORE_MEMORY)
    if adapter.no_kernel and re.search(adapter.no_kernel, text):
        return not_run("unsupported", f"{type(error).__name__}: {message_of(adapter, error)}")
    return None
