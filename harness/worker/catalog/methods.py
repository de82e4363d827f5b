"""Lists the documented methods of classes, each once, under the class that defines it."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from typing import Any

from harness.model.observation import Inspected, Observation
from harness.worker.adapter import Adapter
from harness.worker.lookup import find


def list_methods(adapter: Adapter, classes: list[str]) -> Observation:
    """Name the public methods that the named classes define.

    Those of a base class that is not named go to the first class that inherits them. A tensor's
    methods are listed with the functions, so a kind of tensor has none here.
    """
    tensor = find(adapter, adapter.tensor_class)
    found = {name: find(adapter, name) for name in classes}
    named = {name: kind for name, kind in found.items() if tensor not in inspect.getmro(kind)}
    inherited = [(name, base) for name, kind in named.items() for base in inspect.getmro(kind)[1:]]
    seen: set[Any] = set()
    methods = []
    for name, definer in [*named.items(), *inherited]:
        if definer in seen or str(definer.__module__).split(".")[0] != adapter.framework:
            continue
        seen.add(definer)
        for attribute, function in _documented(definer):
            overridden = inspect.getattr_static(named[name], attribute) is not function
            if not overridden and function not in seen:
                seen.add(function)
                methods.append(f"{name}.{attribute}")
    return Inspected(data=methods)


def _documented(definer: type) -> Iterator[tuple[str, Any]]:
    for attribute, member in sorted(vars(definer).items()):
        function = getattr(member, "__func__", member)  # that of a static or class method
        is_public = not attribute.startswith("_") and inspect.isfunction(function)
        if is_public and (function.__doc__ or "").strip():
            yield attribute, member
