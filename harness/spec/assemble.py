"""Builds a Spec from validated data, checking what relates one part of the file to another."""

import contextlib
import dataclasses
import difflib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from harness.claims.spec import Scenario, Spec, SpecClaim, Spelling
from harness.errors import suggest
from harness.model.result import PROBES, Citation
from harness.oracles.expectations import watched_inputs
from harness.programs.parse import leave_out, parse_call, parse_reimplemented
from harness.spec.expand import Expander
from harness.validation import Mistake, steps_of
from harness.worker.adapters import BUILT_IN
from harness.yamlfile import Document, Location

_NICKNAMES = {"np": "numpy", "pytorch": "torch", "paddlepaddle": "paddle", "ms": "mindspore"}


class Assembler:
    def __init__(
        self, document: Document, data: Mapping[str, Any], arguments: frozenset[str]
    ) -> None:
        self._document, self._data, self._arguments = document, data, arguments
        self._expander = Expander(data.get("args", {}))
        self._broken_calls: set[str] = set()  # by framework
        self._maybe_passed: set[str] = set()  # the arguments that a broken call may pass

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
            self._document.complain([*location, *steps_of(error)], str(error))

    def _spellings(
        self, calls: Mapping[str, Any], location: list[str], inherited: dict[str, Spelling]
    ) -> dict[str, Spelling]:
        spellings = dict(inherited)
        for framework, written in calls.items():
            spellings.pop(framework, None)
            with self._at(*location, framework):
                self._check_framework(framework, (written or {}).get("call", ""))
                if written is not None and "reported" not in written:  # see valid_remainder
                    spellings[framework] = self._spelling(framework, written)
            if written is not None and framework not in spellings:
                self._broken_calls.update([framework, *_meant(framework)])
                call = written.get("call")
                self._maybe_passed.update(re.findall(r"\w+", call) if call else self._arguments)
        return spellings

    def _check_framework(self, framework: str, call: str) -> None:
        """Another framework is welcome, but a misspelt one would pass for a missing op."""
        if framework in BUILT_IN:
            return
        root = re.split(r"[.\[]", call.strip(), maxsplit=1)[0]
        names_itself = root == framework and framework not in _NICKNAMES
        meant = _meant(framework)
        if not names_itself and (meant or (call and root not in self._arguments)):
            advice = suggest(meant[0] if meant else framework, BUILT_IN)
            raise ValueError(f"unknown framework `{framework}`; {advice}")

    def _spelling(self, framework: str, written: Mapping[str, Any]) -> Spelling:
        forms = []
        if "call" in written:
            with _below("call"):
                form = parse_call(written["call"], framework, self._arguments)
            forms.append(dataclasses.replace(form, result=written.get("result")))
            if "result" in written and written["result"] not in form.names:
                raise Mistake("`result` must be an argument that the call passes", "result")
        if name := written.get("reimplemented"):
            with _below("reimplemented"):
                forms.append(parse_reimplemented(name, framework, self._arguments))
        if not forms:
            raise ValueError(f"{framework} has no `call` and no `reimplemented`; add one")
        with _below("docs"):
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
            meant = (_meant(framework) or [framework])[0]
            remedy = "add its call" if framework in BUILT_IN else suggest(meant, spellings)
            raise ValueError(f"{framework} is cited but has no call; {remedy}")

    def _add_cases(
        self, row: SpecClaim, cases: Mapping[str, Any], location: Location, shared: dict[str, Any]
    ) -> None:
        checked = set()
        for name, case in cases.items():
            try:
                for scenario in self._expander.expand(f"{row.id}/{name}", case, shared):
                    row.scenarios.append(scenario)
                    pattern = (*scenario.inputs, scenario.about, *watched_inputs(scenario.expect))
                    if pattern not in checked:
                        self._check_calls(row, scenario)
                        checked.add(pattern)
            except ValueError as error:
                self._document.complain([*location, name, *steps_of(error)], str(error))

    def _check_calls(self, row: SpecClaim, scenario: Scenario) -> None:
        """The frameworks' calls can express the scenario, and the cited ones use all of it."""
        used = self._maybe_passed.union(
            *(form.names for spelling in row.spellings.values() for form in spelling.forms)
        )
        if row.spellings and (unused := scenario.about - used):
            known = sorted(used & self._arguments)
            causes = (f"unknown argument `{n}`; {suggest(n, known)}" for n in sorted(unused))
            raise _about(min(unused), scenario, "; ".join(causes))
        needed = scenario.about.union(watched_inputs(scenario.expect))
        for framework, spelling in row.spellings.items():
            for form in spelling.forms:
                leave_out(form, frozenset(form.names).difference(scenario.inputs))
                unused = needed.difference(form.names)
                if unused and framework in row.citations and not form.reimplemented:
                    name = min(unused)
                    message = f"{framework} is cited, but `{form.text}` does not pass `{name}`"
                    raise _about(name, scenario, f"{message}; pass it, or give the claim `calls`")


@contextlib.contextmanager
def _below(key: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Mistake(error, key) from None


def _about(argument: str, scenario: Scenario, message: str) -> Mistake:
    return Mistake(message, "cast" if argument in scenario.recast else "with", argument)


def _meant(framework: str) -> list[str]:
    """The built-in framework that a name probably stands for, if any."""
    return difflib.get_close_matches(_NICKNAMES.get(framework, framework)[:50], BUILT_IN, 1, 0.75)


def _citation(framework: str, source: Mapping[str, str]) -> Citation:
    if ("part" in source) == ("url" in source):
        raise ValueError("a citation gives either a `part` of a docstring or a `url`")
    _check_inside(framework, source.get("api"))
    return Citation(**source)


def _check_inside(framework: str, api: str | None) -> None:
    if api is not None and not api.startswith(f"{framework}."):
        raise ValueError(f"`{api}` is not {framework}'s; give its full dotted name")
