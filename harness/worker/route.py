"""Which of a framework's functions and kernels a call passes through."""

from __future__ import annotations

import contextlib
import sys
from types import FrameType
from typing import Any

from harness.model.observation import Inspected, Observation
from harness.model.task import Call
from harness.worker.adapter import Adapter
from harness.worker.call import bind


def route(adapter: Adapter, call: Call) -> Observation:
    """Run a call, and list the framework's functions and kernels that it passes through.

    These are the names that Python can see. What native code calls stays hidden.
    """
    names: set[str] = set()

    def note(frame: FrameType, event: str, callee: Any) -> None:
        if frame.f_globals.get("__name__", "").partition(".")[0] != adapter.framework:
            return
        if event == "c_call":
            names.add(getattr(callee, "__name__", ""))
        elif event == "call" and frame.f_code.co_name == "__call__":  # a kernel as an object
            names.add(type(frame.f_locals.get("self")).__name__)
        elif event == "call":
            names.add(frame.f_code.co_name)

    for hook in (None, note):  # a first call also runs set-up that is no part of the op
        run, _ = bind(adapter, call)
        sys.setprofile(hook)
        with contextlib.suppress(Exception):  # a refusal has a route too
            run()
        sys.setprofile(None)
    return Inspected(data=sorted(names))
