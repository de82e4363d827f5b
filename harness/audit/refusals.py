"""What the checks of names and of defaults share: a refused keyword, and how to show one."""

from harness.audit.audited import AuditedApi, passes
from harness.model.case import Case
from harness.model.observation import (
    Observation,
    Raised,
)
from harness.model.task import Call
from harness.oracles.takes_keyword import TakesKeyword


def refused_name(
    audited: AuditedApi,
    name: str,
    line: int,
    observed: Observation,
    call: Call,
    meant: str | None = None,
    complete: bool = False,
) -> list[Case]:
    """A case for a documented name, if the call shows that it cannot be passed."""
    if _is_for_instances(audited, name):
        return []
    oracle = TakesKeyword(f"it takes {name}", name, meant, complete)
    case = audited.case("signature", f"name[{name}]", line, oracle, observed, call)
    return [case] if isinstance(observed, Raised) and not passes(case) else []


def _is_for_instances(audited: AuditedApi, name: str) -> bool:
    """Whether the name is that of an argument of what the API builds, such as a layer's input."""
    entries = audited.doc.args
    has_both_lists = len({entry.called for entry in entries}) == 2
    inputs = [name for entry in entries if entry.called and has_both_lists for name in entry.names]
    return name in (*audited.api.operands, *inputs)


def inspection(audited: AuditedApi) -> str:
    # The whole name could resolve to a module that the function is named after.
    owner, _, name = audited.api.name.rpartition(".")
    thing = f"pkgutil.resolve_name({owner!r}).{name}"
    return f"import inspect\nimport pkgutil\n\nprint(inspect.signature({thing}))\n"
