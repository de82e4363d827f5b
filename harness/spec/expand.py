"""Expands one written case into scenarios. Raises ValueError with a remedy."""

import functools
from collections.abc import Mapping
from typing import Any

from harness.claims.spec import Scenario
from harness.model.expectation import About, Expectation
from harness.model.values import Inputs, Value
from harness.notation.parse import rewritten_as
from harness.oracles.base import given
from harness.oracles.registry import expectation_from_spec
from harness.spec.limits import MAX_PARTS
from harness.validation import Mistake


class Expander:
    """Expands the cases of one spec, which share its arguments and their casts."""

    def __init__(self, args: Inputs, format_number: int) -> None:
        self._args, self._format = args, format_number
        # By the identity of a value, which the spec keeps alive. An error says why a cast fails.
        self._casts: dict[tuple[int, str], Value | ValueError] = {}

    def expectation(
        self, written: Mapping[str, Any], shared: Expectation | None = None
    ) -> Expectation:
        """Build a claim's expectation or, with the claim's as `shared`, a case's."""
        expect = expectation_from_spec(written)
        expect = Expectation.of(*shared, *expect) if shared else expect
        parts = 0
        for oracle in expect.nested():
            parts += len(oracle.parts) + len(oracle.watched)
            if parts > MAX_PARTS:
                raise Mistake(f"an expectation has at most {MAX_PARTS} parts; split it", "expect")
            if oracle.since > self._format:
                raise Mistake(needs_format(f"`{oracle.key}`", oracle.since), "expect", oracle.key)
        return expect

    def expand(self, case_id: str, case: Mapping[str, Any], shared: Expectation) -> list[Scenario]:
        expect = self.expectation(case["expect"], shared) if "expect" in case else shared
        if expect.expects_error:
            for oracle in (one for one in expect if one.about in (About.RESULT, About.MEMORY)):
                message = (
                    f"a call that fails has no result to check with `{oracle.key}`; remove one"
                )
                raise Mistake(message, "expect")
        scenarios = self._changed(Scenario(case_id, self._args), case)
        for scenario in scenarios:
            try:
                scenario.expect = expect.resolve(scenario.inputs)
            except ValueError as error:
                raise Mistake(error, "expect") from None
            if "control" in case:
                scenario.control = self._control(scenario, case["control"])
        return scenarios

    def _control(self, scenario: Scenario, changes: Mapping[str, Any]) -> Scenario:
        try:
            if self._format < 2:
                raise ValueError(needs_format("`control`", 2))
            if not scenario.expect.expects_error:
                raise ValueError("only a case that expects an error has a `control`; remove it")
            control, *more = self._changed(scenario, changes)
            if more or not changes:
                raise ValueError("a `control` is one call that keeps the rule; say what it changes")
        except ValueError as error:
            raise Mistake(error, "control") from None
        return control

    def _changed(self, start: Scenario, case: Mapping[str, Any]) -> list[Scenario]:
        """The scenarios that `with`, `without` and `cast` make of another."""
        changes, casts = case.get("with", {}), case.get("cast", {})
        inputs = {**start.inputs, **changes}
        for name in case.get("without", ()):
            if name in changes:
                raise Mistake(f"`{name}` is in both `with` and `without`; remove one", "without")
            inputs.pop(name, None)
        about, recast = _names((*changes, *casts)), _names((*start.recast, *casts))
        return [
            Scenario(
                start.id + suffix,
                inputs | {name: self._cast(inputs, name, dtype) for name, dtype in dtypes.items()},
                about,
                recast,
            )
            for suffix, dtypes in _variants(casts)
        ]

    def _cast(self, inputs: Inputs, name: str, dtype: str) -> Value:
        key = (id(given(inputs, name)), dtype)
        if key not in self._casts:
            try:
                self._casts[key] = rewritten_as(inputs[name], dtype)
            except ValueError as error:
                self._casts[key] = error
        if isinstance(value := self._casts[key], ValueError):
            raise Mistake(f"cannot cast `{name}`: {value}", "cast", name)
        return value


def needs_format(what: str, number: int) -> str:
    return f"{what} needs spec format {number}; write `format: {number}` at the top of the file"


@functools.lru_cache(maxsize=1024)
def _names(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(names)


def _variants(casts: dict[str, Any]) -> list[tuple[str, dict[str, str]]]:
    """An id suffix and the dtypes for each case. Several lists advance together."""
    lists = {name: dtypes for name, dtypes in casts.items() if isinstance(dtypes, list)}
    if not lists:
        return [("", casts)]
    if len({len(dtypes) for dtypes in lists.values()}) > 1:
        raise Mistake("the lists in `cast` advance together; make them the same length", "cast")
    rows = list(zip(*lists.values(), strict=True))
    if len(set(rows)) < len(rows):
        raise Mistake("a dtype is listed twice, which makes a duplicate id; remove one", "cast")
    return [
        (
            f"[{row[0] if len(set(row)) == 1 else '-'.join(row)}]",
            casts | dict(zip(lists, row, strict=True)),
        )
        for row in rows
    ]
