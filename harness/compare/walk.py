"""Walks two values and lists how they differ under a tolerance policy."""

from collections.abc import Iterator
from types import MappingProxyType

from harness.compare.elements import element_difference
from harness.compare.policies import Policy
from harness.compare.samples import sample_difference
from harness.model.describe import describe_value
from harness.model.difference import Aspect, Difference
from harness.model.dtypes import ANY_DTYPE, precision_of
from harness.model.values import (
    Digest,
    Inputs,
    Opaque,
    Tensor,
    Value,
    items_of,
    number_of,
    same_value,
    seen_through,
)

_NO_INPUTS: Inputs = MappingProxyType({})
_NUMBER_DTYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}


def differences(
    wanted: Value, got: Value, policy: Policy, inputs: Inputs = _NO_INPUTS
) -> Iterator[Difference]:
    """How `got` differs. NaN equals NaN, an infinity only itself, and a list matches a tuple."""
    if isinstance(wanted, Tensor) and isinstance(got, Tensor) and _is_identical(wanted, got):
        return  # the usual case, kept quick
    wanted, got = seen_through(wanted), seen_through(got)
    wanted_items, got_items = items_of(wanted), items_of(got)
    if wanted_items is not None and got_items is not None:
        if len(wanted_items) != len(got_items):
            yield Difference(Aspect.COUNT, f"{len(got_items)} outputs, not {len(wanted_items)}")
            return
        for position, (one, other) in enumerate(zip(wanted_items, got_items, strict=True)):
            yield from (found.below(position) for found in differences(one, other, policy, inputs))
    elif isinstance(wanted, Tensor | Digest) and isinstance(got, Tensor | Digest):
        yield from _between_tensors(wanted, got, policy, inputs)
    else:
        yield from _between_others(wanted, got, policy, inputs)


def _is_identical(first: Tensor, second: Tensor) -> bool:
    if first.dtype != second.dtype or first.dtype == ANY_DTYPE or first.is_long:
        return False
    one, other = first.array, second.array
    return one.shape == other.shape and one.tobytes() == other.tobytes()


def first_difference(
    wanted: Value, got: Value, policy: Policy, inputs: Inputs = _NO_INPUTS
) -> Difference | None:
    return next(differences(wanted, got, policy, inputs), None)


def layout_differences(
    got: Value, dtype: str | None, shape: tuple[int, ...] | None
) -> Iterator[Difference]:
    """How a value is not a tensor of a dtype and a shape. None allows any."""
    if not isinstance(got, Tensor | Digest):
        yield Difference(Aspect.TYPE, f"{describe_value(got)}, not a tensor")
        return
    if dtype not in (None, ANY_DTYPE, got.dtype):
        yield Difference(Aspect.DTYPE, f"dtype {got.dtype}, not {dtype}")
    if shape is not None and shape != got.shape:
        yield Difference(Aspect.SHAPE, f"shape {list(got.shape)}, not {list(shape)}")


def as_tensor(value: Value) -> Value:
    """A Python number as a 0-d tensor. Any other value is returned as it is."""
    if (number := number_of(value)) is None:
        return value
    is_huge = type(number) is int and not -(2**63) <= number < 2**63
    return Tensor.of(ANY_DTYPE if is_huge else _NUMBER_DTYPES[type(number)], (), [number])


def _between_others(
    wanted: Value, got: Value, policy: Policy, inputs: Inputs
) -> Iterator[Difference]:
    """Compare two values of which at most one is a tensor."""
    one, other = as_tensor(wanted), as_tensor(got)
    if not (isinstance(one, Tensor) and isinstance(other, Tensor)):
        unreadable = isinstance(wanted, Opaque) and isinstance(got, Opaque)
        if policy.types and not unreadable and not same_value(wanted, got):
            expected = "a tensor" if isinstance(wanted, Tensor) else describe_value(wanted)
            yield Difference(Aspect.TYPE, f"{describe_value(got)}, not {expected}")
        return
    if not policy.types or (isinstance(wanted, Tensor) and wanted.dtype == ANY_DTYPE):
        yield from _between_tensors(one, other, policy, inputs)
        return
    kinds = [_kind_of(wanted), _kind_of(got)]
    if isinstance(wanted, float) and isinstance(got, float):
        one = Tensor.of(ANY_DTYPE, (), [wanted])  # it may hold an element of a narrower input
    else:
        inputs = _NO_INPUTS
    unequal = f"{describe_value(got)}, not {describe_value(wanted)}"
    if one.shape != other.shape:
        yield Difference(Aspect.TYPE, unequal)
    elif policy.elements and element_difference(one, other, policy, inputs):
        yield Difference(Aspect.ELEMENTS if kinds[0] == kinds[1] else Aspect.TYPE, unequal)
    elif kinds[0] != kinds[1]:
        yield Difference(Aspect.TYPE, f"the same value as {kinds[1]}, not {kinds[0]}")


def _kind_of(number: Value) -> str:
    return "a 0-d tensor" if isinstance(number, Tensor) else f"a Python {type(number).__name__}"


def _between_tensors(
    wanted: Tensor | Digest, got: Tensor | Digest, policy: Policy, inputs: Inputs
) -> Iterator[Difference]:
    yield from layout_differences(got, wanted.dtype if policy.types else None, wanted.shape)
    if wanted.shape != got.shape:
        return
    if isinstance(wanted, Digest) and isinstance(got, Digest) and wanted.steps and got.steps:
        if how := sample_difference(wanted, got):  # under any policy: no element means anything
            yield Difference(Aspect.ELEMENTS, how)
        return
    if not policy.elements:
        return
    if isinstance(wanted, Tensor) and isinstance(got, Tensor):
        if found := element_difference(wanted, got, policy, inputs):
            yield found
    elif policy.types and not _same_digest(wanted, got, policy):
        yield Difference(Aspect.ELEMENTS, "other elements")


def _same_digest(wanted: Tensor | Digest, got: Tensor | Digest, policy: Policy) -> bool:
    if not (isinstance(wanted, Digest) and isinstance(got, Digest)):
        return False
    tolerance = policy.tolerances.get(precision_of(got.dtype) or "")
    if wanted.digest == got.digest or not (tolerance and wanted.sketch and got.sketch):
        return wanted.digest == got.digest
    return all(
        max(abs(total - other_total), abs(size - other_size)) <= tolerance * size
        for (total, size), (other_total, other_size) in zip(wanted.sketch, got.sketch, strict=False)
    )
