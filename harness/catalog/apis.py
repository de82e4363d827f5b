"""What a target has installed: its public functions, their docstrings and real signatures."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from harness.docs.docstring import parse_docstring
from harness.docs.model import ApiDoc
from harness.docs.signature import Parameter, stated_aliases
from harness.engine import Engine
from harness.model.task import Routine
from harness.runner.worker import Worker

_ROUTINES = "harness.worker.catalog"
_NAMES_A_PROCESS = 1000


@dataclass
class Api:
    name: str
    docstring: str
    kind: str  # "function", "method" (its first parameter is the receiver) or "class"
    parameters: list[Parameter] | None  # None where Python cannot see them
    aliases: tuple[str, ...] = ()  # other public names of the same object
    callable: bool = True
    native: bool = False  # so its signature is itself only documentation
    operands: tuple[str, ...] = ()  # what a layer must be called with, once built

    @cached_property
    def doc(self) -> ApiDoc:
        return parse_docstring(self.docstring)

    @cached_property
    def parameter_aliases(self) -> list[str]:
        return list(stated_aliases(self.doc))

    @property
    def parameter_names(self) -> list[str]:
        """The names of the real parameters and of the documented ones."""
        names = [parameter.name for parameter in self.parameters or ()]
        return names + [name for entry in self.doc.args for name in entry.names]


@dataclass(frozen=True)
class Absent:
    name: str
    prefix: str  # the shortest start of the name that does not exist
    replacement: str | None


@dataclass(frozen=True)
class Unsure:
    name: str
    why: str


def list_apis(engine: Engine, worker: Worker, classes: bool = False) -> list[Api]:
    """The documented functions and tensor methods of the target's main namespaces.

    `classes` adds layers, optimizers, schedules, distributions and initializers.
    """
    routine = Routine(f"{_ROUTINES}.apis:list_apis", {"classes": classes})
    return [_api(found) for found in engine.ask(worker, routine)]


def look_up(
    engine: Engine, worker: Worker, names: Iterable[str], details: bool = True
) -> dict[str, Api | Absent | Unsure]:
    """Ask a target about dotted names, and return its answer for each.

    Without `details`, an Api says only that the name exists.
    """
    wanted = sorted(set(names))
    answers: dict[str, Api | Absent | Unsure] = {}
    for start in range(0, len(wanted), _NAMES_A_PROCESS):
        arguments = {"names": wanted[start : start + _NAMES_A_PROCESS], "details": details}
        for found in engine.ask(worker, Routine(f"{_ROUTINES}.names:describe_names", arguments)):
            name = found["name"]
            if "absent" in found:
                answers[name] = Absent(name, found["absent"], found["hint"])
            else:
                answers[name] = Unsure(name, found["unsure"]) if "unsure" in found else _api(found)
    return answers


def exported_names(engine: Engine, worker: Worker, also: Iterable[str]) -> list[list[str]]:
    """The names that the framework exports, and those of `also` that exist in a module.

    Names share a list if they end alike and stand for the same object.
    """
    routine = Routine(f"{_ROUTINES}.names:exported_names", {"also": sorted(also)})
    return [list(names) for names in engine.ask(worker, routine)]


def list_members(engine: Engine, worker: Worker, owners: Iterable[str]) -> dict[str, list[str]]:
    """The public attributes of some modules and classes, other than submodules."""
    routine = Routine(f"{_ROUTINES}.names:list_members", {"owners": sorted(owners)})
    return dict(engine.ask(worker, routine))


def error_classes(engine: Engine, worker: Worker) -> list[str]:
    """The names of the exception classes that exist once the framework is imported."""
    return list(engine.ask(worker, Routine("harness.worker.lookup:error_classes", {})))


def _api(found: dict[str, Any]) -> Api:
    parameters = [Parameter(*fields) for fields in found.get("parameters") or ()]
    named = [p for p in parameters if p.kind not in ("*", "**") and p.name != "self"]
    # A bare (*args, **kwargs) hides the real parameters.
    hidden = found.get("parameters") is None or (
        not named and any(p.kind == "*" for p in parameters)
    )
    return Api(
        found["name"],
        found.get("doc", ""),
        found.get("kind", "function"),
        None if hidden else parameters,
        found.get("aliases", ()),
        found.get("callable", True),
        found.get("native", False),
        tuple(found.get("operands", ())),
    )
