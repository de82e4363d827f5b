"""Finds a framework's objects by their public dotted names."""

from __future__ import annotations

import importlib
import inspect
from typing import Any

from harness.model.observation import Observation
from harness.worker.adapter import Adapter
from harness.worker.errors import NotAvailable


def find(adapter: Adapter, dotted: str) -> Any:
    package, *parts = dotted.split(".")
    if package != adapter.framework:
        raise ValueError(f"{dotted} is outside {adapter.framework}")
    found: Any = importlib.import_module(package)
    for part in parts:
        try:
            found = getattr(found, part)
        except AttributeError:
            found = _import_submodule(found, part, dotted)
        if inspect.ismodule(found) and found.__name__.split(".")[0] != package:
            raise ValueError(f"{dotted} leaves {package} for the module {found.__name__}")
    return found


def _import_submodule(parent: Any, name: str, dotted: str) -> Any:
    if inspect.ismodule(parent):
        module = f"{parent.__name__}.{name}"
        try:
            return importlib.import_module(module)
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
    raise NotAvailable("missing", f"this version has no {dotted}")


def docstrings(adapter: Adapter, apis: list[str]) -> Observation:
    """Each API's docstring: empty where it has none, None where the API does not exist."""
    texts: list[str | None] = []
    for api in apis:
        try:
            text = find(adapter, api).__doc__
        except (NotAvailable, ValueError):
            texts.append(None)
        else:
            texts.append(str(text or ""))
    return {"status": "returned", "value": texts}
