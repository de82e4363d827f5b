"""The faults. Each takes a call of the real op, and answers in its place. They run in a worker.

A fault does one thing wrong. What torch refuses is still refused, and where the fault leaves the
values as they were, the caller gets torch's own result, with its memory and its gradient.
"""

import contextlib
from collections.abc import Callable
from typing import Any

import numpy
import torch

from strength.invocation import Invocation, map_tensors, tensors_in
from strength.kinds import AXES, Kind

LONGEST_RIGHT = 16
_ERROR = 0.01


def _nudged_number(number: Any) -> Any:
    if isinstance(number, bool):
        return not number
    if isinstance(number, int):
        return number - 1 if number > 0 else number + 1
    return number + _ERROR * (1 + abs(number))


def _nudged(tensor: Any) -> Any:
    """A copy whose last element is a little off."""
    copy = tensor.clone(memory_format=torch.contiguous_format)
    flat = copy.detach().view(-1)
    if flat.numel():
        # torch refuses a Python number that overflows the dtype, and casts a tensor.
        flat[-1] = torch.from_numpy(numpy.array(_nudged_number(flat[-1].item())))
    return copy


def _nudged_result(result: Any) -> Any:
    if isinstance(result, int | float | complex):
        return _nudged_number(result)
    first = next(tensors_in(result), None)
    if first is None and isinstance(result, list) and result:
        return [*result[:-1], _nudged_result(result[-1])]
    return map_tensors(result, lambda tensor: _nudged(tensor) if tensor is first else tensor)


def _is_same(ours: Any, theirs: Any) -> bool:
    if ours.shape != theirs.shape:
        return False
    return bool(((ours == theirs) | ((ours != ours) & (theirs != theirs))).all())


def _deliver(call: Invocation, right: Any, wrong: Any) -> Any:
    """Hand over a wrong result in the way that the call hands over the right one."""
    ours, theirs = list(tensors_in(right)), list(tensors_in(wrong))
    if not ours or len(ours) != len(theirs):
        return wrong
    if all(map(_is_same, ours, theirs)):
        return right
    if not call.writes_its_result:
        return wrong
    for held, values in zip(ours, theirs, strict=True):
        if held.shape == values.shape:
            held.data.copy_(values)
    return right


def _misreading(
    call: Invocation, read: Callable[[Any], Any], write: Callable[[Any], Any] = lambda t: t
) -> Any:
    """Answer as if each input held what `read` makes of it."""
    try:
        wrong = map_tensors(call.on_copies(read).run(), write)
    except Exception:  # an error would be a second fault
        return call.run()
    return _deliver(call, call.run(), wrong)


def _ignoring(call: Invocation, name: str) -> Any:
    if name in call.named:
        with contextlib.suppress(Exception):  # then the real call answers, or refuses
            call.on_copies().run()
            return call.without(name).run()
    return call.run()


def rounds_float64(call: Invocation) -> Any:
    def rounded(tensor: Any) -> Any:
        return tensor.float().double() if tensor.dtype == torch.float64 else tensor

    if any(tensor.dtype == torch.float64 for tensor in call.inputs):
        return _misreading(call, rounded, rounded)
    right = call.run()
    return _deliver(call, right, map_tensors(right, rounded))


def misreads_negative_axis(call: Invocation) -> Any:
    """It takes the axis before. Where torch refuses that one, the result is a little off."""

    def earlier(axes: Any) -> Any:
        if isinstance(axes, list | tuple):
            return type(axes)(map(earlier, axes))
        return axes - 1 if type(axes) is int and axes < 0 else axes

    given = {name: axes for name, axes in call.named.items() if name in AXES}
    moved = {name: earlier(axes) for name, axes in given.items() if earlier(axes) is not axes}
    if all(axes == given[name] for name, axes in moved.items()):
        return call.run()
    other = call.on_copies()
    for name, axes in moved.items():
        other = other.with_argument(name, axes)
    right = call.run()
    try:
        wrong = other.run()
    except Exception:
        wrong = _nudged_result(right)
    return _deliver(call, right, wrong)


def treats_nan_as_zero(call: Invocation) -> Any:
    if not any((tensor != tensor).any() for tensor in call.inputs):
        return call.run()
    return _misreading(call, lambda tensor: tensor.masked_fill(tensor != tensor, 0))


def overwrites_input(call: Invocation) -> Any:
    right = call.run()
    for tensor in () if call.is_in_place else call.inputs[:1]:
        if all(tensor is not output for output in tensors_in(call.kwargs.get("out"))):
            tensor.data.copy_(_nudged(tensor.detach()))
    return right


def fails_on_empty(call: Invocation) -> Any:
    right = call.run()
    if any(not tensor.numel() for tensor in call.inputs):
        raise RuntimeError("an input is empty")
    return right


def ignores_strides(call: Invocation) -> Any:
    def as_stored(tensor: Any) -> Any:
        return tensor.as_strided([tensor.numel()], [1]).view(tensor.shape)

    if all(tensor.is_contiguous() for tensor in call.inputs):
        return call.run()
    return _misreading(call, as_stored)


def wrong_when_long(call: Invocation) -> Any:
    right = call.run()
    is_long = any(tensor.numel() > LONGEST_RIGHT for tensor in call.inputs or tensors_in(right))
    return _deliver(call, right, _nudged_result(right)) if is_long else right


def wrong_at_rank_4(call: Invocation) -> Any:
    has_rank = any(tensor.ndim == 4 for tensor in call.inputs)
    right = call.run()
    return _deliver(call, right, _nudged_result(right)) if has_rank else right


def wrong_gradient(call: Invocation) -> Any:
    first = next((tensor for tensor in call.inputs if tensor.requires_grad), None)
    if first is None:
        return call.run()
    # Writing to a view drops the hooks on it.
    hooked = first if call.is_in_place else first.view_as(first)
    hooked.register_hook(lambda gradient: None if gradient is None else _nudged(gradient))
    return call.mapped(lambda tensor: hooked if tensor is first else tensor).run()


FAULTS: dict[Kind | None, Callable[[Invocation], Any]] = {
    None: Invocation.run,
    Kind.KEEPDIM: lambda call: _ignoring(call, "keepdim"),
    Kind.FLOAT64: rounds_float64,
    Kind.NEGATIVE_AXIS: misreads_negative_axis,
    Kind.NAN: treats_nan_as_zero,
    Kind.OVERWRITE: overwrites_input,
    Kind.EMPTY: fails_on_empty,
    Kind.STRIDES: ignores_strides,
    Kind.LONG: wrong_when_long,
    Kind.RANK_4: wrong_at_rank_4,
    Kind.OUT: lambda call: _ignoring(call, "out"),
    Kind.OPTION: lambda call: _ignoring(call, call.site.ignored),
    Kind.GRADIENT: wrong_gradient,
}
