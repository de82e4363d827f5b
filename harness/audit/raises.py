"""The `raises` check: an input that the docs say is refused is refused, with that error."""

from collections import Counter
from collections.abc import Iterator

from harness.audit.audited import AuditedApi, skipped
from harness.audit.dtypes import NO_CALL
from harness.catalog.examples import with_input
from harness.docs.clauses import ErrorClause, error_clauses, listed_dtypes, lists_device
from harness.inputs.recast import recast, tensor_dtype
from harness.model.case import Case
from harness.model.task import Call
from harness.model.values import Value, is_tensor, nested

_COMMON_DTYPES = ("float64", "float32", "int32", "int64", "bool")


def check_raises(audited: AuditedApi, device: str) -> Iterator[Case]:
    if lists_device(audited.doc, device) is False:
        return
    seen: Counter[str] = Counter()
    for clause in error_clauses(audited.doc):
        entry = clause.entry
        says = f"the docs promise {clause.error}: {entry.description}"
        for name in clause.parameters if clause.kind != "unread" else ("",):
            detail = f"{clause.error}[{name}:{clause.kind}]" if name else clause.error
            seen[detail] += 1
            detail += f"-{seen[detail]}" if seen[detail] > 1 else ""
            call = _breaking(audited, clause, name, device)
            if isinstance(call, str):
                yield audited.case("raises", detail, entry.line, says, skipped(call))
            else:
                expect = {"raises": _errors_allowed(audited, clause, name), "documented": says}
                yield audited.case("raises", detail, entry.line, says, None, call, expect)


def _errors_allowed(audited: AuditedApi, clause: ErrorClause, name: str) -> list[str]:
    """The input may also meet a clause that we could not read."""
    unread = [c for c in error_clauses(audited.doc) if c.kind == "unread" and name in c.parameters]
    return list(dict.fromkeys(other.error for other in [clause, *unread]))


def _breaking(audited: AuditedApi, clause: ErrorClause, name: str, device: str) -> Call | str:
    """A call that meets the clause in one parameter, or why there is none."""
    if clause.kind == "unread":
        return "the condition could not be parsed"
    if len(audited.doc.signatures) > 1:
        return "another overload may take what this one refuses"
    calls = audited.examples.valid
    if not calls:
        return NO_CALL
    call = next((call for call in calls if call.inputs.get(name) is not None), calls[0])
    keywords = [p.name for p in audited.api.parameters or () if p.kind in ("either", "keyword")]
    if name not in call.inputs and name not in keywords:
        return "no example passes this parameter"
    if name == call.form.receiver and clause.kind == "type":
        return "the receiver of a method is always a tensor"
    entry = next((entry for entry in audited.doc.args if name in entry.names), None)
    listed = listed_dtypes(entry, device) if entry else []
    value = wrong_value(clause, call.inputs.get(name), entry.type if entry else "", listed)
    return "no input could be built for it" if value is None else with_input(call, name, value)


def wrong_value(clause: ErrorClause, valid: Value, declared: str, listed: list[str]) -> Value:
    """A value near `valid` that meets the clause; None if there is none.

    It avoids the parameter's `declared` type and `listed` dtypes, where the docs disagree.
    """
    if clause.kind == "equals":
        return clause.values[0]
    if clause.kind == "type":
        if is_tensor(valid) and "tensor" not in clause.values:
            return None  # "is not int or float" is then about its dtype
        allowed = f"{declared} {clause.values}".lower()
        if (
            is_tensor(valid)
            and "data" in valid
            and not any(word in allowed for word in ("list", "sequence", "array"))
        ):
            return nested(valid["data"], valid["shape"] or [1])
        return 1.5 if "str" in allowed else "text"
    if not tensor_dtype(valid):
        return None
    if clause.kind == "dtype-in":
        return recast(valid, str(clause.values[0]))
    if clause.kind == "dtype-not-in":
        others = [dtype for dtype in _COMMON_DTYPES if dtype not in (*clause.values, *listed)]
        return recast(valid, others[0]) if others else None
    if not is_tensor(valid):
        return None
    extra = max(map(int, clause.values)) + 1 - len(valid["shape"])
    return {**valid, "shape": [1] * extra + valid["shape"]} if extra > 0 else None
