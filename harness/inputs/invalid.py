"""Builds an input that meets one of the conditions under which the docs promise an error."""

from harness.docs.clauses import ErrorClause
from harness.inputs.tensors import converted, listed, tensor_dtype
from harness.model.values import Tensor, Value

_COMMON_DTYPES = ("float64", "float32", "int32", "int64", "bool")


def invalid_value(clause: ErrorClause, valid: Value, declared: str, dtypes: list[str]) -> Value:
    """A value near `valid` that meets the clause; None if there is none.

    It avoids the parameter's `declared` type and listed `dtypes`, where the docs disagree.
    """
    if clause.kind == "equals":
        return clause.values[0]
    if clause.kind == "type":
        if isinstance(valid, Tensor) and "tensor" not in clause.values:
            return None  # "is not int or float" is then about its dtype
        allowed = f"{declared} {clause.values}".lower()
        takes_lists = any(word in allowed for word in ("list", "sequence", "array"))
        if (tensor := listed(valid)) and not takes_lists:
            rows: Value = tensor.elements.reshape(tensor.shape or 1).tolist()
            return rows
        return 1.5 if "str" in allowed else "text"
    if not tensor_dtype(valid):
        return None
    if clause.kind == "dtype-in":
        return converted(valid, str(clause.values[0]))
    if clause.kind == "dtype-not-in":
        others = [dtype for dtype in _COMMON_DTYPES if dtype not in (*clause.values, *dtypes)]
        return converted(valid, others[0]) if others else None
    if not isinstance(valid, Tensor):
        return None
    extra = max(map(int, clause.values)) + 1 - len(valid.shape)
    return Tensor(valid.dtype, valid.elements[(None,) * extra]) if extra > 0 else None
