"""Lists and describes a framework's public APIs, without calling anything."""

from __future__ import annotations

import contextlib
import inspect
import sys
from collections.abc import Iterator
from typing import Any

from harness.model.observation import Inspected, Observation
from harness.worker.adapter import Adapter
from harness.worker.catalog.conventions import conventions_of
from harness.worker.errors import NotAvailable
from harness.worker.lookup import find

_KINDS = {
    inspect.Parameter.POSITIONAL_ONLY: "positional",
    inspect.Parameter.POSITIONAL_OR_KEYWORD: "either",
    inspect.Parameter.KEYWORD_ONLY: "keyword",
    inspect.Parameter.VAR_POSITIONAL: "*",
    inspect.Parameter.VAR_KEYWORD: "**",
}


def list_apis(adapter: Adapter, classes: bool = False) -> Observation:
    """Each documented public function once, under its own name, with its other names."""
    names_of: dict[int, tuple[Any, list[str]]] = {}
    conventions = conventions_of(adapter)
    modules = [f"{adapter.framework}.{name}" for name in conventions.modules]
    of_classes = [f"{adapter.framework}.{name}" for name in conventions.classes if classes]
    for namespace in [adapter.framework, *modules, *of_classes, adapter.tensor_class]:
        with contextlib.suppress(NotAvailable):
            for name, thing in _callables(adapter, namespace, namespace in of_classes):
                names_of.setdefault(id(thing), (thing, []))[1].append(name)
    apis = []
    for thing, names in names_of.values():
        own = f".{getattr(thing, '__name__', '')}"
        names.sort(key=lambda name: (name.startswith(adapter.tensor_class), not name.endswith(own)))
        apis.append({**describe_api(adapter, names[0], thing), "aliases": tuple(names[1:])})
    return Inspected(data=apis)


def _callables(adapter: Adapter, namespace: str, classes: bool) -> Iterator[tuple[str, Any]]:
    owner = find(adapter, namespace)
    for name in sorted(getattr(owner, "__all__", None) or dir(owner)):
        thing = None if name.startswith("_") else getattr(owner, name, None)
        home = str(getattr(thing, "__module__", None) or "").split(".")[0]
        if (
            callable(thing)
            and (classes or not inspect.isclass(thing))
            and home not in getattr(sys, "stdlib_module_names", ("typing", "functools"))
            and isinstance(thing.__doc__, str)
            and thing.__doc__.strip()
            and thing.__doc__ != type(thing).__doc__  # an instance, with only its class's text
        ):
            yield f"{namespace}.{name}", thing


def describe_api(adapter: Adapter, name: str, thing: Any) -> dict[str, Any]:
    owner = find(adapter, name.rpartition(".")[0] or name)
    unbound = (
        inspect.isclass(owner)
        and not inspect.isclass(thing)
        and not inspect.ismethod(thing)
        and not isinstance(inspect.getattr_static(owner, name.split(".")[-1], None), staticmethod)
    )
    return {
        "name": name,
        "doc": thing.__doc__ if isinstance(thing.__doc__, str) else "",
        "kind": "class" if inspect.isclass(thing) else "method" if unbound else "function",
        "parameters": _parameters(thing),
        "operands": _operands(thing),
        "callable": callable(thing),
        "native": not inspect.isclass(thing) and not hasattr(inspect.unwrap(thing), "__code__"),
    }


def _parameters(thing: Any) -> list[tuple[str, str, str | None]] | None:
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        (p.name, _KINDS[p.kind], None if p.default is p.empty else _default_text(p.default))
        for p in parameters
    ]


def _operands(thing: Any) -> list[str]:
    """What the instances of a layer's class must be called with."""
    methods = (getattr(thing, name, None) for name in ("construct", "forward"))
    method = next(filter(None, methods), None) if inspect.isclass(thing) else None
    parameters = (_parameters(method) or [])[1:] if method else []
    return [name for name, kind, default in parameters if default is None and kind != "**"]


def _default_text(default: Any) -> str:
    plain = default is None or type(default) in (bool, int, float, str, list, tuple)
    return repr(default) if plain else f"<{type(default).__name__}>"
