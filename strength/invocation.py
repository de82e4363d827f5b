"""One call of a real torch op, in parts that a fault can change. It runs in a worker."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from strength.kinds import ASSIGNMENT, Site


def tensors_in(thing: Any) -> Iterator[Any]:
    if isinstance(thing, torch.Tensor):
        yield thing
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from tensors_in(item)


def map_tensors(thing: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(thing, torch.Tensor):
        return change(thing)
    if isinstance(thing, list | tuple):  # torch's named results are built from a list too
        return type(thing)([map_tensors(item, change) for item in thing])
    return thing


@dataclass(frozen=True)
class Invocation:
    op: Callable[..., Any]
    site: Site
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def run(self) -> Any:
        result = self.op(*self.args, **self.kwargs)
        return self.args[0] if self.site.api == ASSIGNMENT else result

    @property
    def named(self) -> dict[str, Any]:
        return {**dict(zip(self.site.positional, self.args, strict=False)), **self.kwargs}

    @property
    def inputs(self) -> list[Any]:
        """The tensors that it reads."""
        keywords = (thing for name, thing in self.kwargs.items() if name != "out")
        return list(tensors_in([*self.args, *keywords]))

    @property
    def is_in_place(self) -> bool:
        return self.site.is_in_place or bool(self.kwargs.get("inplace"))

    @property
    def writes_its_result(self) -> bool:
        return self.is_in_place or self.kwargs.get("out") is not None

    def mapped(self, change: Callable[[Any], Any]) -> "Invocation":
        kwargs = {name: map_tensors(thing, change) for name, thing in self.kwargs.items()}
        return replace(self, args=map_tensors(self.args, change), kwargs=kwargs)

    def on_copies(self, change: Callable[[Any], Any] = lambda tensor: tensor) -> "Invocation":
        """The call on changed copies of its tensors, so that running it alters nothing."""
        return self.without("out").mapped(lambda tensor: change(tensor).clone())

    def with_argument(self, name: str, thing: Any) -> "Invocation":
        if name in self.kwargs:
            return replace(self, kwargs={**self.kwargs, name: thing})
        at = self.site.positional.index(name)
        return replace(self, args=(*self.args[:at], thing, *self.args[at + 1 :]))

    def without(self, name: str) -> "Invocation":
        if name in self.kwargs or name not in self.named:
            return replace(self, kwargs={k: v for k, v in self.kwargs.items() if k != name})
        if self.site.positional.index(name) == len(self.args) - 1:
            return replace(self, args=self.args[:-1])
        return self.with_argument(name, self.site.default)
