"""Resolves the dotted names that docs use, and offers another where one does not exist."""

from __future__ import annotations

import contextlib
import difflib
import inspect
import sys
from collections import Counter
from typing import Any

from harness.model.observation import Inspected, Observation
from harness.worker.adapter import Adapter
from harness.worker.catalog.apis import describe_api
from harness.worker.catalog.sandbox import isolate
from harness.worker.errors import NotAvailable, error_text
from harness.worker.lookup import find


def describe_names(adapter: Adapter, names: list[str], details: bool) -> Observation:
    """Describe each name or, under `absent`, give its first part that does not exist."""
    isolate()  # resolving a name may import any module of the package
    resolver = _Resolver(adapter)
    return Inspected(data=[resolver.describe(name, details) for name in names])


def exported_names(adapter: Adapter, also: list[str]) -> Observation:
    """The exported names, in one list for each object and own name."""
    isolate()
    groups: dict[tuple[str, int], tuple[Any, list[str]]] = {}
    for name in sorted({*also, *_exported(adapter)}):
        owner, _, own = name.rpartition(".")
        with contextlib.suppress(Exception, SystemExit):
            if inspect.ismodule(find(adapter, owner)):
                thing = find(adapter, name)
                groups.setdefault((own, id(thing)), (thing, []))[1].append(name)
    return Inspected(data=[names for _, names in groups.values()])


def list_members(adapter: Adapter, owners: list[str]) -> Observation:
    isolate()
    members: dict[str, list[str]] = {owner: [] for owner in owners}
    for owner in owners:
        with contextlib.suppress(Exception, SystemExit):
            thing = find(adapter, owner)
            held = getattr(thing, "__dict__", {})
            names = (name for name in dir(thing) if not name.startswith("_"))
            members[owner] = [name for name in names if not inspect.ismodule(held.get(name))]
    return Inspected(data=members)


def _exported(adapter: Adapter) -> list[str]:
    """What the loaded public packages list in `__all__`."""
    return [
        f"{path}.{name}"
        for path, module in list(sys.modules.items())
        if path.split(".")[0] == adapter.framework and "._" not in path
        for attributes in [getattr(module, "__dict__", {})]
        if "__path__" in attributes or path.count(".") == 1
        for name in attributes.get("__all__") or ()
    ]


class _Resolver:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.exported: list[str] | None = None

    def describe(self, name: str, details: bool) -> dict[str, Any]:
        parts = name.split(".")
        thing: Any = None
        for length in range(1, len(parts) + 1):
            prefix = ".".join(parts[:length])
            if length > 1 and not (inspect.ismodule(thing) or callable(thing)):
                return {"name": name, "unsure": f"it goes on past the value {parts[length - 2]}"}
            try:
                thing = find(self.adapter, prefix)
            except NotAvailable:
                if _sets_attribute(thing, parts[length - 1]):
                    return {"name": name, "unsure": "instances may have this attribute"}
                hint = self._replacement(parts, length) if details else None
                return {"name": name, "absent": prefix, "hint": hint}
            except (Exception, SystemExit) as error:
                cause = f"{type(error).__name__}: {error_text(self.adapter, error)}"
                return {"name": name, "unsure": f"{prefix} cannot be inspected ({cause})"}
        return describe_api(self.adapter, name, thing) if details else {"name": name}

    def _replacement(self, parts: list[str], length: int) -> str | None:
        """A sibling with nearly the same spelling, or the name with a namespace put in."""
        parent, wrong = ".".join(parts[: length - 1]), parts[length - 1]
        owner = find(self.adapter, parent)
        siblings = [
            name
            for name in dir(owner)
            if not name.startswith("_")
            and (wrong.islower() or not inspect.ismodule(getattr(owner, "__dict__", {}).get(name)))
        ]
        moved = [] if inspect.isclass(owner) else self._moved(parts)
        close = [name for name in siblings if name.lower() == wrong.lower()]
        close += [] if moved else [name for name in siblings if _is_slip(wrong, name)]
        for name in close:
            respelled = ".".join([parent, name, *parts[length:]])
            with contextlib.suppress(Exception):
                find(self.adapter, respelled)
                return respelled
        return moved[0] if moved else None

    def _moved(self, parts: list[str]) -> list[str]:
        """Public names that only add a namespace, shortest first. A method is one such."""
        if self.exported is None:
            self.exported = sorted(_exported(self.adapter), key=lambda n: (n.count("."), n))
        end = f".{parts[-1]}"
        names = [n for n in self.exported if n.endswith(end) and set(parts) <= set(n.split("."))]
        method = getattr(find(self.adapter, self.adapter.tensor_class), parts[-1], None)
        if len(parts) == 2 and callable(method):
            names.append(f"{self.adapter.tensor_class}.{parts[-1]}")
        return names


def _is_slip(wrong: str, name: str) -> bool:
    """Whether a letter was added, dropped or moved. A changed one more often means another API."""
    ours, theirs = Counter(wrong.lower()), Counter(name.lower())
    if sum(((ours - theirs) + (theirs - ours)).values()) > 1:
        return False
    return difflib.SequenceMatcher(None, wrong, name).ratio() >= 0.8


def _sets_attribute(owner: Any, name: str) -> bool:
    """Whether a class's constructor mentions the attribute, or the class declares it."""
    for base in inspect.getmro(owner) if inspect.isclass(owner) else ():
        code = getattr(inspect.unwrap(vars(base).get("__init__", object)), "__code__", None)
        if name in vars(base).get("__annotations__", ()) or (code and name in code.co_names):
            return True
    return False
