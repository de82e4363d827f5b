"""The `raises` check: an input that the docs say is refused is refused, with that error."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.audit import help_only
from harness.audit.audited import AuditedApi
from harness.audit.dtypes import NO_CALL
from harness.audit.starting_points import (
    Start,
    lone_tensor_starts,
    parameters_of,
    starts_of,
    takes,
)
from harness.docs.clauses import ErrorClause, error_clauses, lists_device, simple_form
from harness.docs.raises.logic import (
    AllOf,
    AnyOf,
    Check,
    Measure,
    Unread,
    alternatives,
    arguments_in,
)
from harness.inputs.arguments import Arguments
from harness.inputs.breach import Breach, also_holds, breaches, is_wrong_type
from harness.inputs.edits import WRONG_NUMBER, WRONG_TEXT
from harness.inputs.truth import holds
from harness.model.case import Case
from harness.model.expectation import Expectation
from harness.model.observation import Skipped
from harness.model.task import Call
from harness.model.values import Opaque, Tensor, leaves
from harness.oracles.promised_error import PromisedError
from harness.programs.flat import parts_of

UNPARSED = "the condition could not be parsed"
PARTLY_PARSED = "one alternative of the condition could not be parsed"
ELSEWHERE = "the condition is about another platform"
OVERLOADED = "another overload may take what this one refuses"
NOT_PASSED = "no example passes this parameter"
MET_BY_EXAMPLE = "the docs' own example meets the condition as we read it"
NO_INPUT = "no input could be built for it"
MAX_STARTS = 6

Checks = Sequence[Check]  # one way to meet a condition
_ORDER_NAMES = {"<": "low", "<=": "low", ">": "high", ">=": "high"}
_OPPOSITES = {"low": "high", "high": "low"}


class _Trial(NamedTuple):
    call: Call
    controls: list[Call]
    errors: list[str]  # those that count as keeping the promise
    harmless: bool


def check_raises(audited: AuditedApi, device: str) -> Iterator[Case]:
    if not audited.doc.raises or lists_device(audited.doc, device) is False:
        return
    clauses = error_clauses(audited.doc, audited.api.parameter_names)
    builder = _Builder(audited, clauses, device)
    seen: Counter[str] = Counter()
    for clause in clauses:
        entry = clause.entry
        says = f"the docs promise {clause.error}: {entry.description}"
        for detail, trial in builder.trials(clause):
            seen[detail] += 1
            detail += f"-{seen[detail]}" if seen[detail] > 1 else ""
            if isinstance(trial, str):
                yield audited.case("raises", detail, entry.line, says, Skipped(trial))
                continue
            cause = f"{audited.api.name} fails on an input that its docs say it refuses"
            minor = help_only.lists(audited, device)
            case = audited.case(
                "raises", detail, entry.line, says, None, trial.call, cause=cause, minor=minor
            )
            promise = PromisedError(trial.errors, entry.description, trial.harmless)
            case.expect = Expectation.of(*case.expect, promise)
            case.controls = trial.controls.copy if trial.controls else None
            yield case


class _Builder:
    """Builds the calls that meet the conditions of one API."""

    def __init__(self, audited: AuditedApi, clauses: list[ErrorClause], device: str) -> None:
        self.audited, self.clauses, self.device = audited, clauses, device
        overloads = {clause.entry.overload for clause in clauses}
        self.starts = {number: starts_of(audited, number, device) for number in overloads}

    def trials(self, clause: ErrorClause) -> Iterator[tuple[str, _Trial | str]]:
        """For each way to meet a clause, the end of its id, and a trial or why there is none."""
        ways = [
            sorted(way, key=_is_setting, reverse=True) for way in alternatives(clause.condition)
        ]
        # Under ValueError, "not a positive int" is about the sign, and seldom about the type.
        of_values = [way for way in ways if not all(map(is_wrong_type, way))]
        if len(of_values) < len(ways) and clause.error != "TypeError":
            ways = of_values or ways
        for way in ways:
            yield f"{clause.error}[{self._label(way)}]", self._trial(clause, way, ways)
        parts = clause.condition.parts if isinstance(clause.condition, AnyOf) else ()
        if not ways or any(isinstance(part, Unread) for part in parts):
            yield clause.error, PARTLY_PARSED if ways else UNPARSED

    def _label(self, way: Checks) -> str:
        check = next((one for one in reversed(way) if one.terms), way[-1])
        name = next(arguments_in(check), "") or "input"
        if form := simple_form(self.audited.doc, check):
            return f"{name}:{form[0]}"
        subject = check.terms[0] if check.terms else None
        words = [subject.name] if isinstance(subject, Measure) else []
        if side := _ORDER_NAMES.get(check.name):
            words.append(_OPPOSITES[side] if check.negated else side)
        else:
            words += ["not", check.name] if check.negated else [check.name]
        return f"{name}:{'-'.join(words)}"

    def _trial(self, clause: ErrorClause, way: Checks, ways: Sequence[Checks]) -> _Trial | str:
        doc, overload = self.audited.doc, clause.entry.overload
        starts = self.starts[overload]
        if not self._is_for_this_device(overload, way):
            return ELSEWHERE
        if not self.audited.examples.valid:
            return self._without_valid_call(clause, way) or NO_CALL
        if len(doc.signatures) > 1 and not (starts and any(e.overload for e in doc.args)):
            return OVERLOADED
        is_plain = len(way) == 1 and (is_wrong_type(way[0]) or _is_unlisted_text(way[0]))
        if not is_plain and any(holds(AllOf(tuple(way)), start.arguments) for start in starts):
            return MET_BY_EXAMPLE
        names = [name for check in way for name in arguments_in(check) if name]
        starts = sorted(starts, key=lambda s: sum(s.call.inputs.get(n) is None for n in names))
        found = [
            (start, breach)
            for start in starts[:MAX_STARTS]
            for breach in breaches(way, start.arguments)
            if _keeps_receiver(start, breach)
        ]
        if not found:
            is_passed = any({*names[:1]} <= start.arguments.values.keys() for start in starts)
            return NO_INPUT if is_passed else NOT_PASSED
        # Operands mostly must share a dtype, though few docs say so, and so they change together.
        own = [] if is_wrong_type(way[-1]) else [AllOf(tuple(one)) for one in ways if one != way]
        others = [one.condition for one in self._clauses_of(overload) if one is not clause]

        def collateral(pair: tuple[Start, Breach]) -> int:
            valid, changes = pair[0].arguments, pair[1].changes
            return sum(bool(also_holds(other, valid, changes)) for other in [*own, *others])

        return self._completed(clause, way, *min(found, key=collateral))

    def _clauses_of(self, overload: int) -> list[ErrorClause]:
        return [clause for clause in self.clauses if clause.entry.overload == overload]

    def _is_for_this_device(self, overload: int, way: Checks) -> bool:
        # Chinese pages leave their platforms to the docstring.
        doc = self.audited.doc if self.audited.doc.platforms else self.audited.api.doc
        here = Arguments({}, device=self.device)
        section = overload if len(doc.signatures) == len(doc.platforms) > overload else None
        return lists_device(doc, self.device, section) is not False and all(
            holds(check, here) for check in way if check.name == "platform"
        )

    def _without_valid_call(self, clause: ErrorClause, way: Checks) -> _Trial | None:
        if len(way) > 1 or (simple_form(self.audited.doc, way[0]) or [""])[0] != "type":
            return None
        for start in lone_tensor_starts(self.audited, self.device):
            if "sparse" in way[0].values and holds(way[0], start.arguments):
                return _Trial(start.call, [], [clause.error], harmless=True)
        return None

    def _completed(
        self, clause: ErrorClause, way: Checks, start: Start, breach: Breach
    ) -> _Trial | str:
        valid, changes = start.arguments, breach.changes
        call = start.with_changes(changes)
        applying = [
            other
            for other in self._clauses_of(clause.entry.overload)
            if also_holds(other.condition, valid, changes) is not False
        ]
        for rival in self._rivals(clause.entry.overload, call):
            refusing = [
                other
                for other in self._clauses_of(rival)
                if holds(other.condition, valid.changed(changes))
            ]
            if not refusing:
                return OVERLOADED
            applying += refusing
        # The control passes the same keywords, so that an error about one of those is no pass.
        kept = {name: valid.values[name] for name in changes.keys() - start.call.inputs.keys()}
        is_proven = self.audited.api.parameters is not None and not self.audited.api.native
        kept = {n: v for n, v in kept.items() if not is_proven and not isinstance(v, Opaque)}
        control = start.with_changes({**kept, **breach.setting})
        errors = list(dict.fromkeys(other.error for other in [clause, *applying]))
        # A layer may have no use for a setting, as for `momentum` without batch normalisation.
        may_be_unused = self.audited.api.kind == "class" and not changes.keys() & start.call.inputs
        return _Trial(call, [control], errors, may_be_unused or _is_harmless(way, breach))

    def _rivals(self, overload: int, call: Call) -> list[int]:
        """The other overloads that take a call's keywords."""
        keywords = set(parts_of(call).keywords)
        numbers = range(len(self.audited.doc.signatures))
        others = (number for number in numbers if number != overload)
        return [n for n in others if takes(parameters_of(self.audited, n), keywords)]


def _is_setting(check: Check) -> bool:
    """Whether it is like "when `mode` is 'same'", which a valid call may meet too."""
    is_choice = check.name == "in" and isinstance(check.values[0], str | bool)
    return is_choice and not check.negated


def _is_unlisted_text(check: Check) -> bool:
    return check.name == "in" and check.negated and all(isinstance(v, str) for v in check.values)


def _keeps_receiver(start: Start, breach: Breach) -> bool:
    """A method's receiver is always a tensor."""
    receiver = start.call.program.op.receiver
    return receiver not in breach.changes or isinstance(breach.changes[str(receiver)], Tensor)


def _is_harmless(way: Checks, breach: Breach) -> bool:
    """Whether the input differs only in a type or a dtype that holds the same numbers."""

    def is_about_types(check: Check) -> bool:
        if check.name == "same":
            return all(isinstance(term, Measure) and term.name == "dtype" for term in check.terms)
        return check.name == "platform" or (check.name == "kind" and check.values != ("none",))

    faults = (value for name, value in breach.changes.items() if name not in breach.setting)
    # The rows of a tensor are a list, and may hold any number.
    given = leaves(tuple(value for value in faults if not isinstance(value, list)))
    is_nonsense = any(leaf in (WRONG_TEXT, WRONG_NUMBER) for leaf in given)
    return all(map(is_about_types, way)) and not is_nonsense
