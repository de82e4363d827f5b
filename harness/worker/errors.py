"""Tells an op's own error from a missing kernel, a memory limit and our own failure."""

from __future__ import annotations

import re

from harness.model.observation import Failed, Missing, Observation, Raised, Skipped, Unsupported
from harness.worker.adapter import Adapter
from harness.worker.protocol import NEEDS_MORE_MEMORY, OUT_OF_MEMORY

MAX_MESSAGE = 600
_ADDRESS = re.compile(r"\b0x[0-9a-f]{6,}\b")


class NotAvailable(Exception):
    """The case cannot run on this target."""

    def __init__(self, observation: Missing | Unsupported) -> None:
        super().__init__(observation.message)
        self.observation = observation


def error_text(adapter: Adapter, error: BaseException) -> str:
    """An error's text, without what changes from run to run."""
    text = _ADDRESS.sub("0x...", adapter.trim_message(str(error)).strip()[:MAX_MESSAGE])
    return text.encode(errors="backslashreplace").decode()


def raised(adapter: Adapter, error: BaseException, outside_op: bool = False) -> Observation:
    """The observation for an exception that came out of a program."""
    bases = tuple(base.__name__ for base in type(error).__mro__[1:-2])
    refusal = Raised(type(error).__name__, error_text(adapter, error), bases, outside_op=outside_op)
    return _not_a_refusal(adapter, error, None if outside_op else refusal) or refusal


def harness_failure(adapter: Adapter, error: Exception, step: str) -> Observation:
    """The observation for an exception that came before or after the program."""
    cause = f"could not {step}: {type(error).__name__}: {error_text(adapter, error)}"
    return _not_a_refusal(adapter, error, None) or Failed(cause)


def _not_a_refusal(
    adapter: Adapter, error: BaseException, own: Raised | None
) -> Observation | None:
    if isinstance(error, NotAvailable):
        return error.observation
    text = str(error)
    if isinstance(error, MemoryError) or OUT_OF_MEMORY.search(text):
        return Skipped(NEEDS_MORE_MEMORY)
    if adapter.no_kernel and re.search(adapter.no_kernel, text):
        return Unsupported(f"{type(error).__name__}: {error_text(adapter, error)}", own)
    return None
