"""Builds a Spec from validated data, checking what relates one part of the file to another."""

import contextlib
import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

from harness.errors import suggest
from harness.judge.expectations import watched_inputs
from harness.model.result import PROBES, Citation
from harness.spec.calls import leave_out, parse_call, parse_reimplemented
from harness.spec.expand import expand
from harness.spec.spec import Scenario, Spec, SpecClaim, Spelling
from harness.worker.adapters import BUILT_IN
from harness.yamlfile import Document, Location


class Assembler:
    def __init__(
        self, document: Document, data: Mapping[str, Any], arguments: frozenset[str]
    ) -> None:
        self._document, self._data, self._arguments = document, data, arguments
        self._broken_calls: set[str] = set()

    def spec(self) -> Spec:
        data = self._data
        spellings = self._spellings(data.get("calls", {}), ["calls"], {})
        claims = [
            self._claim(name, claim, spellings) for name, claim in data.get("claims", {}).items()
        ]
        if data.get("probes"):
            row = SpecClaim(f"{data['op']}/{PROBES}", "The docs are silent.", {}, spellings, [])
            self._add_cases(row, data["probes"], [PROBES], {})
            claims.append(row)
        return Spec(
            self._document.path,
            data["op"],
            data.get("summary", ""),
            data.get("args", {}),
            self._arguments,
            spellings,
            claims,
        )

    @contextlib.contextmanager
    def _at(self, *location: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self._document.complain(location, str(error))

    def _spellings(
        self, calls: Mapping[str, Any], location: list[str], inherited: dict[str, Spelling]
    ) -> dict[str, Spelling]:
        spellings = dict(inherited)
        for framework, written in calls.items():
            spellings.pop(framework, None)
            if written and "reported" in written:  # see valid_remainder
                self._broken_calls.add(framework)
            elif written is not None:
                with self._at(*location, framework):
                    spellings[framework] = self._spelling(framework, written)
                if framework not in spellings:
                    self._broken_calls.add(framework)
        return spellings

    def _spelling(self, framework: str, written: Mapping[str, Any]) -> Spelling:
        spelled = written.get("call", "").partition(".")[0]
        if framework not in BUILT_IN and spelled != framework and spelled not in self._arguments:
            raise ValueError(f"unknown framework `{framework}`; {suggest(framework, BUILT_IN)}")
        forms = []
        if "call" in written:
            form = parse_call(written["call"], framework, self._arguments)
            forms.append(dataclasses.replace(form, result=written.get("result")))
            if "result" in written and written["result"] not in form.names:
                raise ValueError("`result` must be an argument that the call passes")
        if "reimplemented" in written:
            forms.append(parse_reimplemented(written["reimplemented"], framework, self._arguments))
        if not forms:
            raise ValueError(f"{framework} has no `call` and no `reimplemented`; add one")
        _check_inside(framework, written.get("docs"))
        return Spelling(tuple(forms), written.get("cast", {}), written.get("docs"))

    def _claim(self, name: str, claim: Mapping[str, Any], base: dict[str, Spelling]) -> SpecClaim:
        location = ["claims", name]
        if name == PROBES:
            self._document.complain(location, "`probes` is no name for a claim; move or rename it")
        spellings = self._spellings(claim.get("calls", {}), [*location, "calls"], base)
        citations = {}
        for framework, sources in claim.get("cite", {}).items():
            with self._at(*location, "cite", framework):
                self._check_citable(framework, spellings)
                citations[framework] = [_citation(framework, source) for source in sources]
        row = SpecClaim(
            f"{self._data['op']}/{name}", claim.get("says", ""), citations, spellings, []
        )
        self._add_cases(row, claim.get("cases", {}), [*location, "cases"], claim.get("expect", {}))
        return row

    def _check_citable(self, framework: str, spellings: dict[str, Spelling]) -> None:
        if framework not in spellings and framework not in self._broken_calls:
            remedy = "add its call" if framework in BUILT_IN else suggest(framework, spellings)
            raise ValueError(f"{framework} is cited but has no call; {remedy}")

    def _add_cases(
        self, row: SpecClaim, cases: Mapping[str, Any], location: Location, shared: dict[str, Any]
    ) -> None:
        checked = set()
        for name, case in cases.items():
            try:
                for scenario in expand(
                    f"{row.id}/{name}", case, self._data.get("args", {}), shared
                ):
                    row.scenarios.append(scenario)
                    pattern = (*scenario.inputs, scenario.about, *watched_inputs(scenario.expect))
                    if pattern not in checked:
                        self._check_calls(row, scenario)
                        checked.add(pattern)
            except ValueError as error:
                self._document.complain([*location, name], str(error))

    def _check_calls(self, row: SpecClaim, scenario: Scenario) -> None:
        """The frameworks' calls can express the scenario, and the cited ones use all of it."""
        used: set[str] = set()
        for framework, spelling in row.spellings.items():
            for form in spelling.forms:
                used.update(form.names)
                leave_out(form, frozenset(form.names).difference(scenario.inputs))
                unused = {*scenario.about, *watched_inputs(scenario.expect)}.difference(form.names)
                if unused and framework in row.citations and not form.reimplemented:
                    name = min(unused)
                    raise ValueError(
                        f"unknown argument `{name}` for {framework}'s call; pass it there, or "
                        f"{suggest(name, form.names)}"
                    )
        if (unused := set(scenario.about - used)) and not self._broken_calls:
            raise ValueError(
                f"unknown argument `{min(unused)}`; {suggest(min(unused), sorted(used))}"
            )


def _citation(framework: str, source: Mapping[str, str]) -> Citation:
    if ("part" in source) == ("url" in source):
        raise ValueError("a citation gives either a `part` of a docstring or a `url`")
    _check_inside(framework, source.get("api"))
    return Citation(**source)


def _check_inside(framework: str, api: str | None) -> None:
    if api is not None and not api.startswith(f"{framework}."):
        raise ValueError(f"`{api}` is not {framework}'s; give its full dotted name")
