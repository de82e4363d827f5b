"""What real torch does with each spec's valid call. It runs in a worker, and reads no case."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from harness.model.observation import Inspected, Observation
from harness.model.task import Call
from harness.worker.adapter import Adapter
from harness.worker.convert import build
from harness.worker.execute import function_of
from strength.invocation import map_tensors, tensors_in


def survey(adapter: Adapter, calls: Sequence[Call]) -> Observation:
    """For each call, the names of the fields of `Subject` that hold of it."""
    return Inspected(data=[sorted(set(_facts(adapter, call))) for call in calls])


def _facts(adapter: Adapter, call: Call) -> Iterator[str]:
    given = [build(adapter, call.inputs[name]) for name in call.program.names]
    tensors = list(tensors_in(given))
    if tensors:
        yield "takes_tensor"
    # A valid call on whole numbers does not mean that the op takes no floats.
    for floated in ([], tensors[:1], tensors):
        arguments = map_tensors(given, lambda t, chosen=floated: _as_input(t, chosen))  # type: ignore[misc]
        with contextlib.suppress(Exception):
            # Copies, since torch lets nothing write to a leaf that requires a gradient.
            copies = map_tensors(arguments, torch.clone)
            result = function_of(adapter, call.program)(*copies)
            floats = [one for one in tensors_in(arguments) if one.is_floating_point()]
            outputs = [one for one in tensors_in(result) if one.is_floating_point()]
            yield from ["takes_floats"] * bool(floats) + ["returns_floats"] * bool(outputs)
            # An initialiser writes to a copy, and hides that from autograd.
            hidden = [one for one in tensors_in(copies) if _was_written_unrecorded(one)]
            total = sum(one.sum() for one in outputs if all(one is not h for h in hidden))
            if any(g is not None for g in torch.autograd.grad(total, floats, allow_unused=True)):
                yield "has_gradient"


def _was_written_unrecorded(copy: Any) -> bool:
    return bool(copy._version) and copy.grad_fn is not None and "Clone" in copy.grad_fn.name()


def _as_input(tensor: Any, floated: Sequence[Any]) -> Any:
    tensor = tensor.float() if any(tensor is one for one in floated) else tensor
    return tensor.detach().requires_grad_(tensor.is_floating_point())
