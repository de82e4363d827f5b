"""The `dtype` and `platform` checks: what the docs list, works."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from harness.audit import help_only
from harness.audit.audited import AS_DOCUMENTED, AuditedApi
from harness.docs.clauses import listed_dtypes, lists_device
from harness.docs.model import Entry
from harness.docs.shapes import shape_entries
from harness.inputs.tensors import (
    all_ones,
    converted,
    tensor_dtype,
)
from harness.model.case import Case
from harness.model.dtypes import COMPLEX_PARTS, FLOATS, INTEGER_RANGES
from harness.model.observation import (
    Inspected,
    Observation,
    Raised,
    Returned,
    Skipped,
    Unsupported,
)
from harness.model.task import Call, Task
from harness.model.values import (
    DType,
    Tensor,
    Value,
    fingerprint,
)
from harness.oracles.has_kernel import HasKernel
from harness.programs.flat import (
    with_input,
)
from harness.rounds import Rounds

NO_CALL = "no call could be taken from its examples"
NO_TENSOR = "no example passes a tensor for this parameter"
MAX_COMPANIONS = 3  # other tensors, of which every combination is recast
_AN_AXIS = re.compile(r"ax[ie]s|dim")  # a position, which no dtype concerns
_ABOUT_TYPES = re.compile(r"(?i)type|float|int\d|bool|complex|half|double|long")


def check_dtypes(audited: AuditedApi, device: str) -> Iterator[Rounds[Task]]:
    if lists_device(audited.doc, device) is False or len(audited.doc.signatures) > 1:
        return
    for entry in [*audited.doc.args, *_operand_entries(audited, device)]:
        dtypes = listed_dtypes(entry, device)
        for name in entry.names if dtypes else ():
            if calls := list(_calls_with(audited, name)):
                yield from (_check(audited, entry, name, dtype, calls) for dtype in dtypes)
            else:
                yield _no_call(audited, entry, name, dtypes)


def _operand_entries(audited: AuditedApi, device: str) -> Iterator[Entry]:
    """A layer's inputs under "Shape". Their calls tell whether a page or its docstring is right."""
    left = set(audited.api.operands if audited.page else ())
    left -= {name for entry in audited.doc.args for name in entry.names}
    for entry in shape_entries(audited.doc) if left else ():
        if left.issuperset(entry.names) and listed_dtypes(entry, device):
            left -= set(entry.names)
            yield entry


def _calls_with(audited: AuditedApi, name: str) -> Iterator[Call]:
    for call in audited.examples.valid:
        takes_dtype = name in call.inputs or name in [p.name for p in audited.api.parameters or ()]
        if tensor_dtype(call.inputs.get(name)) or (name == "dtype" and takes_dtype):
            yield call


def _no_call(audited: AuditedApi, entry: Entry, name: str, dtypes: list[str]) -> Rounds[Task]:
    yield []
    why = NO_TENSOR if audited.examples.valid else NO_CALL
    says = f"{name} may be {', '.join(dtypes)}"
    return [audited.case("dtype", name, entry.line, says, Skipped(why))]


def _check(
    audited: AuditedApi, entry: Entry, name: str, dtype: str, calls: list[Call]
) -> Rounds[Task]:
    """Check one listed dtype. It works if it does in any sensible variation of any call."""
    call = calls[0]
    first, *others = _variations(call, name, dtype)
    tried = [(first, (yield [first])[0])]
    if not isinstance(tried[0][1], Returned):
        tried += zip(others, (yield [*others]), strict=True)
    by_status = {observed.status: (call, observed) for call, observed in reversed(tried)}

    def case(observed: Observation | None, call: Call | None = None) -> list[Case]:
        says = f"{name} may be {dtype}"
        cause = f"{audited.api.name} refuses dtypes that its docs list for {name}"
        detail = f"{name}[{dtype}]"
        return [audited.case("dtype", detail, entry.line, says, observed, call, cause=cause)]

    if "returned" in by_status:
        return case(AS_DOCUMENTED)
    if audited.api.operands:
        return case(Skipped(f"the layer refuses {dtype}, for a reason that the audit cannot tell"))
    # Blame the variation that keeps the indices and masks as they were.
    plainest = min(tried, key=lambda pair: _mixes_kinds(call, pair[0], name))
    call, observed = by_status.get("unsupported", plainest)
    if isinstance(observed, Raised | Unsupported):
        # The fault may lie with another argument, which suited only the example's dtype.
        more = [one for other in calls[1:] for one in _variations(other, name, dtype)[:2]]
        more += _with_scalars_recast(first, dtype)
        if any(isinstance(answer, Returned) for answer in (yield [*more])):
            return case(AS_DOCUMENTED)
    if not isinstance(observed, Raised):
        return case(observed, call)
    if not _ABOUT_TYPES.search(observed.message):
        return case(Skipped(f"the example's values do not suit {dtype}: {observed.message}"))
    return case(None, call)


def _with_scalars_recast(call: Call, dtype: str) -> Iterator[Call]:
    """The call with one number, or one dtype argument, in each form that may suit a dtype."""
    kind = float if dtype in FLOATS else complex if dtype in COMPLEX_PARTS else None
    for key, value in call.inputs.items():
        forms: list[Value] = []
        if isinstance(value, DType):
            forms = [DType(dtype)]
        elif type(value) in (int, float) and not _AN_AXIS.search(key):
            forms = [Tensor.filled(dtype, shape, 1) for shape in ((), (1,))]
            forms += [kind(cast(float, value))] if kind else []
        yield from (Call(call.program, {**call.inputs, key: form}) for form in forms)


def _mixes_kinds(valid: Call, variation: Call, name: str) -> bool:
    """Whether another integer tensor was recast."""
    before = {key: tensor_dtype(value) for key, value in valid.inputs.items() if key != name}
    integers = (key for key, dtype in before.items() if dtype in INTEGER_RANGES)
    return any(tensor_dtype(variation.inputs[key]) != before[key] for key in integers)


def _variations(call: Call, name: str, dtype: str) -> list[Call]:
    """The ways to make a call with one argument in another dtype, the likeliest first.

    Other tensors often must, and sometimes must not, take that dtype too.
    """
    dtypes = {key: found for key, value in call.inputs.items() if (found := tensor_dtype(value))}
    was = dtypes.pop(name, None)
    if was is None:
        call = with_input(call, name, DType(dtype))
    alike = tuple(key for key in dtypes if dtypes[key] == was)
    few = list(dtypes)[:MAX_COMPANIONS]
    groups = [alike, tuple(dtypes)]
    groups += [group for n in range(len(few) + 1) for group in itertools.combinations(few, n)]
    fractional = dtype in FLOATS or dtype in COMPLEX_PARTS
    variations: list[Call] = []
    for tame, group in itertools.product((False, True), dict.fromkeys(groups)):
        inputs = dict(call.inputs)
        for key in [*group, name] if was else group:
            inputs[key] = converted(inputs[key], dtype)
        for key, value in inputs.items() if tame else ():
            # Tame values: every dtype holds 1, and dividing by it is safe.
            if type(value) is float and not fractional:
                inputs[key] = 1
            elif type(value) in (int, float) and dtype == "bool" and "value" in key:
                inputs[key] = True
            elif not fractional and key in (*group, name) and tensor_dtype(value):
                inputs[key] = all_ones(value, dtype)
        if all(fingerprint(inputs) != fingerprint(other.inputs) for other in variations):
            variations.append(Call(call.program, inputs))
    return variations


def check_platform(audited: AuditedApi, device: str) -> Rounds[Task]:
    """Check that an API that lists this device has a kernel for it, in some common dtype."""
    if not lists_device(audited.doc, device):
        return []
    says, line = f"it runs on {device}", audited.doc.line
    replays = audited.examples.replays
    if audited.examples.valid and audited.api.kind == "class" and not audited.api.operands:
        return [audited.case("platform", device, line, says, Skipped("building it runs no kernel"))]
    if audited.examples.valid:
        return [audited.case("platform", device, line, says, AS_DOCUMENTED)]
    lacking = [(call, seen) for call, seen in replays if isinstance(seen, Unsupported)]
    if not lacking:
        return [audited.case("platform", device, line, says, Skipped(NO_CALL))]
    call, observed = lacking[0]
    tensors = [name for name, value in call.inputs.items() if tensor_dtype(value)][:1]
    others = yield [
        _variations(call, name, dtype)[0]
        for name in tensors
        for dtype in ("float32", "float64", "int32", "int64", "bool", "complex64")
    ]
    if any(isinstance(other, Returned) for other in others):
        return [audited.case("platform", device, line, says, Inspected("in another dtype"))]
    fault = f"the docs list {device}, but it has no kernel there"
    cause = f"{audited.api.name} has no kernel on a platform that its docs list"
    if is_site_right := help_only.lists(audited, device):
        fault, cause = f"{help_only.PLATFORM}: {fault}", help_only.PLATFORM_CAUSE
    case = audited.case("platform", device, line, HasKernel(says, fault), observed, call)
    listed = f"Supported Platforms: {' '.join(dict.fromkeys(audited.doc.platforms))}"
    case.finding = replace(case.finding, cause=cause, minor=is_site_right, doc_text=listed)
    return [case]
