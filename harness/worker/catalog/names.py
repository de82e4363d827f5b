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


class _Resolver:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.public: dict[str, list[str]] | None = None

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
                return {"name": name, "absent": prefix, "hint": self._replacement(parts, length)}
            except (Exception, SystemExit) as error:
                cause = f"{type(error).__name__}: {error_text(self.adapter, error)}"
                return {"name": name, "unsure": f"{prefix} cannot be inspected ({cause})"}
        return describe_api(self.adapter, name, thing) if details else {"name": name}

    def _replacement(self, parts: list[str], length: int) -> str | None:
        """A sibling with nearly the same spelling, or the same name in another public place."""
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
        """Public names that end alike, nearest first. A function may have become a method."""
        names = sorted(
            self._public().get(parts[-1], []),
            key=lambda name: (-len(set(name.split(".")) & set(parts)), name.count("."), name),
        )
        method = getattr(find(self.adapter, self.adapter.tensor_class), parts[-1], None)
        if len(parts) == 2 and callable(method):
            names.append(f"{self.adapter.tensor_class}.{parts[-1]}")
        return names

    def _public(self) -> dict[str, list[str]]:
        """Exported names, by their last part."""
        if self.public is None:
            self.public = {}
            owners = {
                path: getattr(module, "__all__", ())
                for path, module in list(sys.modules.items())
                if path.split(".")[0] == self.adapter.framework
                and "._" not in path
                and "__path__" in getattr(module, "__dict__", ())
            }
            for path, names in owners.items():
                for name in names:
                    self.public.setdefault(str(name), []).append(f"{path}.{name}")
        return self.public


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
