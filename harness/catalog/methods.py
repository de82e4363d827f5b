"""The documented methods of a target's classes."""

from collections.abc import Iterable

from harness.catalog.apis import Api, look_up
from harness.engine import Engine
from harness.model.task import Routine
from harness.runner.worker import Worker


def list_methods(engine: Engine, worker: Worker, apis: Iterable[Api]) -> list[Api]:
    """The methods of the classes among `apis`. One that several inherit is listed once."""
    classes = [api.name for api in apis if api.kind == "class"]
    routine = Routine("harness.worker.catalog.methods:list_methods", {"classes": classes})
    found = look_up(engine, worker, engine.ask(worker, routine)) if classes else {}
    return [method for method in found.values() if isinstance(method, Api)]
