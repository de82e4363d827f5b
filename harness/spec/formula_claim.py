"""Builds a claim's formula and its space of inputs. Raises ValueError with a remedy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.claims.spec import FormulaCheck, SpecClaim
from harness.errors import suggest
from harness.formulas.derivative import WEIGHTS
from harness.formulas.expression import Expression, Reader
from harness.formulas.formula import Formula
from harness.model.traits import Trait
from harness.model.values import Inputs
from harness.sampling.domains import (
    DTYPE_GROUPS,
    MAX_SIZE,
    Domain,
    InputSpace,
    read_domain,
    read_size,
)
from harness.spec.spellings import below
from harness.validation import Mistake

KEYS = ("formula", "inputs", "defaults", "dtypes", "broadcast", "gradient", "excludes")
MAX_VARIANTS = 64  # of all options together, whose pairs are all tried
_RESERVED = (WEIGHTS, "forward", "gradients", "DTYPE", "omitted")


@dataclass
class FormulaReader:
    """Reads the formulas of one spec."""

    folder: Path
    args: Inputs
    traits: frozenset[Trait]

    def read(self, claim: Mapping[str, Any], row: SpecClaim) -> FormulaCheck:
        if "formula" not in claim:
            key = next(key for key in KEYS if key in claim)
            raise Mistake(f"`{key}` belongs to a formula; add `formula` to the claim", key)
        if "inputs" not in claim:
            remedy = f"add them, as in `inputs: {{{next(iter(self.args), 'x')}: floats}}`"
            raise Mistake(f"a formula needs `inputs` to be tried on; {remedy}", "formula")
        if Trait.RANDOM in self.traits:
            raise Mistake(
                "no formula gives a random op's values; expect a `distribution`", "formula"
            )
        reader = Reader(self.folder, {*row.spellings, "torch", "paddle", "mindspore", "jax"})
        space = self._space(reader, claim, row)
        known = [*self.args, *space.defaults, *space.sizes, *(one.name for one in space.domains)]
        with below("formula"):
            expression = reader.read(claim["formula"], [*known, "DTYPE"])
        if lengths := expression.names & space.sizes.keys() - space.passed:
            message = f"`{min(lengths)}` is no argument; take that length from a tensor's `.shape`"
            raise Mistake(message, "formula")
        self._check_used(claim["inputs"], space, expression)
        listed = (DTYPE_GROUPS.get(name, [name]) for name in claim.get("dtypes", ()))
        dtypes = list(dict.fromkeys(d for group in listed for d in group)) or space.usual_dtypes
        formula = Formula(expression, space.is_elementwise)
        return FormulaCheck(formula, space, tuple(dtypes), self._differentiated(claim, space))

    def _space(self, reader: Reader, claim: Mapping[str, Any], row: SpecClaim) -> InputSpace:
        written, defaults = claim["inputs"], claim.get("defaults", {})
        if taken := sorted({*written, *self.args, *defaults}.intersection(_RESERVED)):
            raise Mistake(f"beside a formula, `{taken[0]}` cannot name an argument; rename it")
        fixed = {n: value for n, value in self.args.items() if n not in (*written, *defaults)}
        sizes: dict[str, tuple[int, int]] = {}
        for name, entry in written.items():
            with below("inputs"), below(name):
                if isinstance(entry, str) and (limits := read_size(entry)):
                    sizes[name] = limits
        domains: list[Domain] = []
        for name, entry in ((name, entry) for name, entry in written.items() if name not in sizes):
            known = [*fixed, *defaults, *sizes, *(domain.name for domain in domains)]
            if isinstance(entry, list):
                domains.append(Domain(name, entry))
                continue
            with below("inputs"), below(name):
                expression, lengths = read_domain(reader, entry, known)
                if later := [length for length in lengths if length in written]:
                    raise ValueError(f"`{later[0]}` is used before its entry; move that entry up")
            sizes |= dict.fromkeys(lengths, (0, MAX_SIZE))
            domains.append(Domain(name, expression=expression))
        taken_by = [
            spelling.takes(program)
            for spelling in row.spellings.values()
            for program in spelling.programs
            if not program.reimplemented
        ] or [frozenset()]
        is_elementwise = Trait.ELEMENTWISE in self.traits
        known = [*self.args, *defaults, *sizes, *written, "DTYPE", "omitted"]
        space = InputSpace(
            domains,
            sizes,
            fixed,
            defaults,
            frozenset().union(*taken_by),
            frozenset.intersection(*taken_by),
            claim.get("broadcast", is_elementwise),
            is_elementwise,
            self._excludes(reader, claim.get("excludes", {}), known, row),
        )
        if sum(option.variants for option in space.options) > MAX_VARIANTS:
            message = f"the options have over {MAX_VARIANTS} values in all; split the claim"
            raise Mistake(message, "inputs")
        return space

    def _excludes(
        self, reader: Reader, written: Mapping[str, str], known: Sequence[str], row: SpecClaim
    ) -> dict[str, Expression]:
        conditions = {}
        for framework, text in written.items():
            with below("excludes"), below(framework):
                if framework not in row.spellings:
                    advice = suggest(framework, row.spellings)
                    raise ValueError(f"the claim has no call for {framework}; {advice}")
                conditions[framework] = reader.read(text, known)
        return conditions

    def _check_used(
        self, written: Mapping[str, Any], space: InputSpace, formula: Expression
    ) -> None:
        used = space.passed.union(*(domain.names for domain in space.domains))
        for name in (name for name in written if name not in used):
            raise Mistake(
                f"no call passes `{name}`; {suggest(name, sorted(space.passed))}", "inputs", name
            )
        for name in (n for n in written if n in formula.names and n not in space.passed):
            raise Mistake(
                f"the formula uses `{name}`, which no call passes; work it out from the arguments",
                "formula",
            )

    def _differentiated(self, claim: Mapping[str, Any], space: InputSpace) -> tuple[str, ...]:
        floats = [
            d.name
            for d in space.domains
            if d.data in ("floats", "numbers") and d.name in space.passed
        ]
        wanted = claim.get("gradient", Trait.DIFFERENTIABLE in self.traits)
        if isinstance(wanted, bool):
            return tuple(floats) * wanted
        for name in (name for name in wanted if name not in floats):
            raise Mistake(
                f"`{name}` is not drawn from `floats` or `numbers`; {suggest(name, floats)}",
                "gradient",
            )
        return tuple(dict.fromkeys(wanted))
