"""Smaller versions of a call's inputs, for shrinking a finding.

One call is smaller than another if its tensors have fewer elements or axes, if a list of tensors
has fewer items, or if its indices are all 0. Every candidate is smaller or the same, so a search
that takes each one that still fails, and passes over those it has seen, comes to an end.
"""

from collections.abc import Callable, Iterator

from harness.inputs.roles import is_index
from harness.inputs.tensors import all_tensors, cropped, map_tensors, replaced, tensors_in
from harness.model.values import Inputs, Tensor, items_of, with_items


def smaller(inputs: Inputs) -> Iterator[Inputs]:
    """Calls with fewer elements, axes or items, the boldest first."""
    shapes = [found.shape for found in all_tensors(inputs)]
    lengths = sorted({length for shape in shapes for length in shape if length > 1}, reverse=True)
    names = list(inputs)
    if lengths:
        yield _each(inputs, names, lambda t: _shortened(t, lengths, "first", None))
    if indices := [name for name in names if is_index(name, inputs[name])]:
        # The first position is the one that survives every cut.
        yield _each(inputs, indices, lambda t: replaced(t, slice(None), 0))
    # Axes of one length often have to stay alike.
    for part in ("first", "last", "half", "most"):
        for length in lengths:
            yield _each(inputs, names, lambda t: _shortened(t, [length], part, None))  # noqa: B023
    for name, value in inputs.items():
        if len(items := items_of(value) or []) > 1 and any(tensors_in(value)):
            yield {**inputs, name: with_items(value, items[1:])}
        for axis in range(max((len(found.shape) for found in tensors_in(value)), default=0)):
            for part in ("first", "last", "half"):
                yield _each(inputs, [name], lambda t: _shortened(t, lengths, part, axis))  # noqa: B023
    if any(len(shape) > 1 and shape[0] == 1 for shape in shapes):
        yield _each(inputs, names, _without_leading_axis)


def _each(inputs: Inputs, names: list[str], rebuild: Callable[[Tensor], Tensor]) -> Inputs:
    return {**inputs, **{name: map_tensors(inputs[name], rebuild) for name in names}}


def _shortened(value: Tensor, lengths: list[int], part: str, only: int | None) -> Tensor:
    for axis, length in enumerate(value.shape):
        if length in lengths and only in (None, axis):
            kept = {
                "first": range(1),
                "last": range(length - 1, length),
                "half": range((length + 1) // 2),
                "most": range(length - 1),
            }
            value = cropped(value, axis, kept[part])
    return value


def _without_leading_axis(tensor: Tensor) -> Tensor:
    has_one = len(tensor.shape) > 1 and tensor.shape[0] == 1
    return Tensor(tensor.dtype, tensor.elements[0]) if has_one else tensor
