"""Calls in a graph mode, such as Paddle's static graph or MindSpore's jit."""

from __future__ import annotations

import itertools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness.model.task import Call, traced_source
from harness.worker.adapter import Adapter, import_file

_serial = itertools.count()


def bind_traced(adapter: Adapter, call: Call, names: dict[str, Any]) -> Callable[[], Any]:
    """A function that makes the call in the adapter's graph mode.

    Compilers read a function's source, so the program is written out as a module.
    """
    source, slots = traced_source(call, adapter.dialect())
    path = Path(f"traced_{os.getpid()}_{next(_serial)}.py").resolve()
    path.write_text(f"import numpy as np\nimport {adapter.framework}\n\n{source}\n", "utf-8")
    function = import_file(path.stem, str(path)).traced
    tensors = [names[name] if place is None else names[name][place] for name, place in slots]
    return lambda: adapter.invoke(function, *tensors)
