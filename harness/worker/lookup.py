"""Finds a framework's objects by their public dotted names."""

from __future__ import annotations

import importlib
import inspect
from typing import Any

from harness.model.observation import Inspected, Missing, Observation
from harness.model.text import meant_by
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
    meant = meant_by(name, dir(parent))
    respelled = meant and ".".join(meant if part == name else part for part in dotted.split("."))
    raise NotAvailable(Missing(f"this version has no {dotted}", respelled))


def error_classes(adapter: Adapter) -> Observation:
    """The names of the exception classes that exist once the framework is imported."""
    classes: set[type] = set()
    pending: list[type] = [BaseException]
    while pending:
        fresh: set[type] = set(type.__subclasses__(pending.pop())) - classes
        classes |= fresh
        pending += fresh
    return Inspected(data=sorted({str(kind.__name__) for kind in classes}))
