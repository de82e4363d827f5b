"""Builds the value with which a drafted spec meets a simple condition under "Raises"."""

from harness.docs.clauses import ErrorClause
from harness.inputs.edits import COMMON_DTYPES, with_rank, wrong_type
from harness.inputs.tensors import converted, tensor_dtype
from harness.model.values import Tensor, Value


def invalid_value(clause: ErrorClause, valid: Value, declared: str, dtypes: list[str]) -> Value:
    """A value near `valid` that meets the clause; None if there is none.

    It avoids the parameter's `declared` type and listed `dtypes`, where the docs disagree.
    """
    if clause.kind == "equals":
        return clause.values[0]
    if clause.kind == "type":
        if isinstance(valid, Tensor) and "tensor" not in clause.values:
            return None  # "is not int or float" is then about its dtype
        return wrong_type(valid, f"{declared} {clause.values}".lower())
    if not tensor_dtype(valid):
        return None
    if clause.kind == "dtype-in":
        return converted(valid, str(clause.values[0]))
    if clause.kind == "dtype-not-in":
        others = [dtype for dtype in COMMON_DTYPES if dtype not in (*clause.values, *dtypes)]
        return converted(valid, others[0]) if others else None
    rank = max(map(int, clause.values)) + 1
    return with_rank(valid, rank) if isinstance(valid, Tensor) and rank > len(valid.shape) else None
