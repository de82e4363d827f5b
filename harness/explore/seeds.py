"""The valid calls that a spec gives to start from."""

import dataclasses
import functools
from collections.abc import Iterator, Mapping

from harness.catalog.apis import Api
from harness.catalog.traits import reaches_outside, stem_of, traits_of
from harness.claims.calls import other_spellings, spelling_for
from harness.claims.cases import api_of
from harness.claims.spec import Spec, SpecClaim
from harness.explore.formula_reference import Formulas
from harness.explore.gradients import slots_of
from harness.explore.seed_call import SeedCall, Variant
from harness.explore.skips import MAX_ELEMENTS, Skip, Why
from harness.explore.variants import Catalog, in_place_form, namesakes
from harness.inputs.tensors import (
    all_tensors,
    size_of,
    tensors_in,
)
from harness.model.expectation import Expectation
from harness.model.traits import Trait
from harness.model.values import (
    Inputs,
    Value,
)
from harness.oracles.unordered import Unordered
from harness.programs.flat import (
    inputs_in,
)
from harness.programs.syntax import is_in_place
from harness.runner.worker import Worker

MAX_SETTINGS = 3  # further seed calls for each spec


def seed_calls_of_spec(spec: Spec, catalogs: Mapping[Worker, Catalog]) -> list[SeedCall]:
    """The valid call, its other settings, and the claims' calls that compute something else."""
    plain = SpecClaim("", "", {}, spec.spellings, [])
    mains = [
        m for worker, catalog in catalogs.items() for m in _variants(spec, plain, worker, catalog)
    ]
    aliases: list[Variant] = []
    apart = []
    seen = {(variant.target, variant.api) for variant in mains}
    for claim in spec.claims:
        fresh = [
            variant
            for worker, catalog in catalogs.items()
            for variant in _variants(spec, claim, worker, catalog)
            if (variant.target, variant.api) not in seen
        ]
        seen |= {(variant.target, variant.api) for variant in fresh}
        others = [variant for variant in fresh if not _is_alias(variant, mains)]
        aliases += [variant for variant in fresh if variant not in others]
        if others and (inputs := next(_valid_inputs(claim), None)):
            apart.append(SeedCall(claim.id, spec, inputs, others))
    for worker, catalog in catalogs.items():
        known = [
            *mains,
            *aliases,
            *(variant for seed_call in apart for variant in seed_call.variants),
        ]
        aliases += namesakes(spec, mains, known, worker, catalog)
    seed_calls = []
    covered: frozenset[str] = frozenset()
    for number, (inputs, settings) in enumerate(_settings(spec)):
        variants = _own_variants(mains, aliases, catalogs)
        seed_calls.append(
            SeedCall(f"{spec.op} {number}", spec, inputs, variants, True, settings, covered)
        )
        covered |= {name for name, value in inputs.items() if not any(tensors_in(value))}
    seed_calls[0].with_more_tensors = list(_with_more_tensors(spec))
    if any(claim.formula for claim in spec.claims):
        for seed_call in seed_calls + apart:
            seed_call.reference = functools.partial(Formulas, spec)
    return [s for s in seed_calls + apart if s.variants and size_of(s.inputs) <= MAX_ELEMENTS]


def why_no_seed_call(spec: Spec, catalogs: Mapping[Worker, Catalog]) -> Skip:
    """The reason for a spec that gives no seed call."""
    plain = SpecClaim("", "", {}, spec.spellings, [])
    if any(any(_variants(spec, plain, worker, catalog)) for worker, catalog in catalogs.items()):
        return Skip("specs", spec.op, Why.TOO_LARGE)
    for worker, catalog in catalogs.items():
        spelling = spelling_for(spec, plain, worker.profile)
        for program in spelling.programs if spelling else ():
            if sign := _outside(spec, catalog.get(api_of(spec, program, worker.profile))):
                return Skip("specs", spec.op, Why.OUTSIDE, sign)
    return Skip("specs", spec.op, Why.NO_CALL)


def _variants(spec: Spec, claim: SpecClaim, worker: Worker, catalog: Catalog) -> Iterator[Variant]:
    """The variants that make a claim's calls on one target.

    Reimplementations are left out, since what they do says nothing of a framework.
    """
    usual = spelling_for(spec, claim, worker.profile)
    for spelling in [usual, *other_spellings(spec, claim, worker.profile)] if usual else ():
        for program in (one for one in spelling.programs if not one.reimplemented):
            name = api_of(spec, program, worker.profile)
            if not _outside(spec, catalog.get(name)):
                traits = traits_of(name, catalog.get(spelling.docs or name), spec.traits)
                yield Variant(
                    worker, dataclasses.replace(spelling, programs=(program,)), name, traits
                )


def _outside(spec: Spec, api: Api | None) -> str | None:
    """What says that a spec's call uses files, the network or other processes, if anything."""
    if spec.traits is not None:
        return "its spec says so" if Trait.USES_FILES in spec.traits else None
    return reaches_outside(api) if api else None


def _is_alias(variant: Variant, mains: list[Variant]) -> bool:
    """Whether the spec says that it is the same op, or it has a main call's name and constants."""

    def constants(one: Variant) -> object:
        flat = one.flat
        return (flat.pick, sorted(t for t in flat.terms if not inputs_in(t))) if flat else one

    if variant.spelling.name:
        return True
    return any(stem_of(variant.api) == stem_of(main.api) for main in mains) and any(
        main.target == variant.target and constants(main) == constants(variant) for main in mains
    )


def _own_variants(
    mains: list[Variant], aliases: list[Variant], catalogs: Mapping[Worker, Catalog]
) -> list[Variant]:
    """The variants of one seed call: the main ones, their in-place forms and the aliases.

    They are copies, since the search notes on them what it learns.
    """
    variants = [dataclasses.replace(main) for main in mains]
    twins = [twin for main in variants if (twin := in_place_form(main, catalogs[main.worker]))]
    taken = {(twin.target, stem_of(twin.api)) for twin in twins}
    return [
        *variants,
        *twins,
        *(
            dataclasses.replace(alias, main=False)
            for alias in aliases
            if not (is_in_place(alias.api) and (alias.target, stem_of(alias.api)) in taken)
        ),
    ]


def _valid_inputs(claim: SpecClaim) -> Iterator[Inputs]:
    valid = (s for s in claim.scenarios if s.expect and not s.expect.expects_error)
    return (s.inputs for s in valid if not _leaves_order_open(s.expect))


def _leaves_order_open(expect: Expectation) -> bool:
    """Whether targets may differ on the valid call itself."""
    return any(isinstance(oracle, Unordered) for oracle in expect.nested())


def _settings(spec: Spec) -> list[tuple[Inputs, frozenset[str]]]:
    """The inputs of a spec's seed calls, each with the arguments that set it apart.

    `args` comes first, then the claims' calls that pass an optional argument or pick another mode.
    """
    found: list[tuple[Inputs, frozenset[str]]] = [(spec.args, frozenset())]
    seen: set[tuple[str, str]] = {(name, _mode(value)) for name, value in spec.args.items()}
    for claim in spec.claims:
        for inputs in _valid_inputs(claim) if claim.spellings == spec.spellings else ():
            new = {(n, _mode(v)) for n, v in inputs.items() if v is not None} - seen
            if new and len(found) <= MAX_SETTINGS and all_tensors(inputs) and _is_plain(inputs):
                seen |= new
                optional = {name for name in inputs if name not in spec.args}
                found.append((inputs, frozenset(optional | {name for name, _ in new})))
    return found


def _with_more_tensors(spec: Spec) -> Iterator[Inputs]:
    """The claims' calls that pass a float tensor where `args` has a number or whole numbers."""
    lacking = {name for name, value in spec.args.items() if not slots_of(name, value)}
    for claim in spec.claims:
        for inputs in _valid_inputs(claim) if claim.spellings == spec.spellings else ():
            new = {name for name in lacking if slots_of(name, inputs.get(name))}
            if new and _is_plain(inputs) and size_of(inputs) <= MAX_ELEMENTS:
                lacking -= new
                yield inputs


def _mode(value: Value) -> str:
    return value if isinstance(value, str) else ""


def _is_plain(inputs: Inputs) -> bool:
    """Whether the inputs are everyday ones. An edge case would be the cause of every finding."""
    arrays = [tensor.elements for tensor in all_tensors(inputs)]
    return all(
        a.size and a.dtype.kind != "c" and (abs(a.astype(float)) < 1e4).all() for a in arrays
    )
