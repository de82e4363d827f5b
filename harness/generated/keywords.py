"""Plain inputs with a documented keyword added, such as `out` or `name`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from harness.claims.keywords import WHERE, documents_out, documents_where, neutral_keywords
from harness.formulas.formula import Operands, Outputs
from harness.formulas.reference import Reference
from harness.generated.column import Column
from harness.generated.trial import Attempt
from harness.model.dtypes import STORAGE
from harness.model.observation import value_of
from harness.model.task import Call
from harness.model.values import Tensor, Value, leaves
from harness.programs.derived import OUT, with_keyword, with_out
from harness.sampling.blueprint import Blueprint


def keyword_blueprints(plain: Attempt, is_main: bool) -> Iterator[Blueprint]:
    """The variants of an input that passed. Only `out` is tried in every dtype."""
    trial, value = plain.trial, value_of(plain.observed)
    api, blueprint, program = trial.column.api, trial.blueprint, trial.call.program
    if api is None:
        return

    def named(group: str) -> Blueprint:
        return replace(blueprint, name=blueprint.name.replace(blueprint.group, group, 1))

    outputs, is_several = list(leaves(value)), isinstance(value, list | tuple)
    dtypes = tuple(one.dtype for one in outputs if isinstance(one, Tensor))
    if documents_out(api, is_several) and len(dtypes) == len(outputs):
        yield replace(named(OUT), out=dtypes)
        is_elementwise = trial.sample.space.is_elementwise and not is_several
        if is_main and documents_where(api, program, is_elementwise):
            yield replace(named(WHERE), out=dtypes, keyword=WHERE)
    for keyword in neutral_keywords(api, program) if is_main else ():
        yield replace(named(keyword), keyword=keyword)


def with_keywords(
    column: Column, blueprint: Blueprint, call: Call, reference: Reference
) -> tuple[Call, Reference] | None:
    """The call with the blueprint's keywords and what it must give, if it can take them."""
    if blueprint.out:
        into = _with_out(call, reference, blueprint.out)
        return into and (_masked(into, reference) if blueprint.keyword else (into, reference))
    if blueprint.keyword and column.api:
        program = neutral_keywords(column.api, call.program)[blueprint.keyword]
        return call._replace(program=program), reference
    return call, reference


def _with_out(call: Call, reference: Reference, dtypes: Sequence[str]) -> Call | None:
    program, arrays = with_out(call.program), reference.outputs.arrays
    if program is None or len(arrays) != len(dtypes):
        return None
    buffers: list[Value] = []
    for array, dtype in zip(arrays, dtypes, strict=True):
        if array is None or not array.size:
            return None
        # Unlike the result in every element, so that a write always shows.
        other = array == 0 if dtype == "bool" else np.where(abs(array - 101) < 9, 55, 101)
        buffers.append(Tensor(dtype, np.asarray(other, STORAGE[dtype])))
    out = tuple(buffers) if reference.outputs.is_sequence else buffers[0]
    return call._replace(program=program, inputs={**call.inputs, OUT: out})


def _masked(call: Call, reference: Reference) -> tuple[Call, Reference] | None:
    """The call that writes every other element of `out`, and must leave the rest."""
    out, program = call.inputs[OUT], with_keyword(call.program, WHERE, WHERE)
    if program is None or not isinstance(out, Tensor):
        return None
    mask, before = (np.arange(out.size) % 2 == 0).reshape(out.shape), out.array

    def compute(operands: Operands) -> Outputs:
        (written,) = reference.compute(operands).arrays
        return Outputs([None if written is None else np.where(mask, written, before)], False)

    inputs = {**call.inputs, WHERE: Tensor("bool", np.asarray(mask))}
    return call._replace(program=program, inputs=inputs), replace(reference, compute=compute)
