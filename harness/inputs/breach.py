"""Finds the changes to a valid call that meet a documented condition."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.docs.raises.logic import AllOf, Check, Condition, alternatives, arguments_in
from harness.inputs.arguments import Arguments
from harness.inputs.edits import edits, settings
from harness.inputs.truth import holds
from harness.model.values import Inputs, fingerprint

_EDITS_A_CHECK = 6
_MAX_CANDIDATES = 24


class Breach(NamedTuple):
    changes: Inputs
    setting: Inputs  # those of the changes that only set the scene, and should be accepted


def breaches(checks: Sequence[Check], valid: Arguments) -> Iterator[Breach]:
    """Changes after which all the checks hold."""
    found = _meeting(checks, valid, [])
    for steps in itertools.islice(found, _MAX_CANDIDATES):
        changes = {name: value for _, edit in steps for name, value in edit.items()}
        if steps and holds(AllOf(tuple(checks)), valid.changed(changes)):
            *earlier, (last, _) = steps
            setting = {
                name: value
                for check, edit in earlier
                if not is_wrong_type(check)
                and (check.name, check.values) != (last.name, last.values)
                for name, value in edit.items()
            }
            yield Breach(changes, setting)


def is_wrong_type(check: Check) -> bool:
    return check.name == "kind" and check.negated and check.values != ("none",)


def _meeting(
    checks: Sequence[Check], arguments: Arguments, steps: list[tuple[Check, Inputs]]
) -> Iterator[list[tuple[Check, Inputs]]]:
    if not checks:
        yield steps
        return
    check, *rest = checks
    # An example may itself have an unlisted type. That is the example's fault, so make our own.
    is_the_fault = is_wrong_type(check) and not steps and not rest
    if holds(check, arguments) and not is_the_fault:
        yield from _meeting(rest, arguments, steps)
        return
    working = (
        edit
        for edit in itertools.chain(
            settings(check, arguments) if rest else (), edits(check, arguments)
        )
        if fingerprint(edit) != fingerprint({name: arguments.values.get(name) for name in edit})
        and holds(check, arguments.changed(edit))
    )
    for edit in itertools.islice(working, _EDITS_A_CHECK):
        yield from _meeting(rest, arguments.changed(edit), [*steps, (check, edit)])


def also_holds(other: Condition, valid: Arguments, changes: Inputs) -> bool | None:
    """Whether a change brings about another condition too. None where it may."""
    named = {name or valid.main for name in arguments_in(other)}
    if named and named <= valid.values.keys() and not named & changes.keys():
        # It may speak of "the input" without naming it, as "`axis` is out of range" does.
        is_new = holds(other, valid.changed(changes)) and not holds(other, valid)
        return bool(is_new)
    cleared = {name for name, value in changes.items() if value is None}
    checks = (check for way in alternatives(other) for check in way)
    if any(is_wrong_type(check) and cleared & set(arguments_in(check)) for check in checks):
        return None  # None is a wrong type where it is passed, and not where it is the default
    return False if holds(other, valid) else holds(other, valid.changed(changes))
