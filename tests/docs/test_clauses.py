import pytest

from harness.docs.clauses import error_clauses, listed_dtypes, lists_device
from harness.docs.docstring import parse_docstring
from harness.docs.signature import (
    parse_literal,
    parse_signature,
    same_default,
    stated_aliases,
    stated_default,
)

pytestmark = pytest.mark.quick


def entry(text):
    return parse_docstring(f"Do.\n\nArgs:\n    {text}\n").args[0]


@pytest.mark.parametrize(
    ("text", "dtypes"),
    [
        ("x (Tensor): A grid of float16, float32 or kit.int64.", ["float16", "float32", "int64"]),
        ("x (Tensor): Its data type is ``bfloat16``.", ["bfloat16"]),
        ("x (Tensor): 数据类型为int8，int16或float32。", ["int8", "int16", "float32"]),
        ("x (Tensor): Its type if int8 or int16.", ["int8", "int16"]),
        ("x (Tensor): Any type except bool or uint8.", []),
        ("x (Tensor): If y is real, the type is float32 or float64.", []),
        (
            "x (Tensor): Types: - GPU: float16, int8. - Ascend/CPU: int16, int32.",
            ["int16", "int32"],
        ),
        ("x (Tensor): float16 and bfloat16 are not allowed.", []),
        ("n (int): Stored as int32 or int64.", []),
        ("dtype (str): The output type: int32, int64. Default: float32.", ["int32", "int64"]),
    ],
)
def test_listed_dtypes(text, dtypes):
    assert listed_dtypes(entry(text)) == dtypes


@pytest.mark.parametrize(
    ("text", "kind", "parameters", "values"),
    [
        ("If `a` or `b` is not a Tensor.", "type", ("a", "b"), ("tensor",)),
        ("If `p` is neither float nor int.", "type", ("p",), ("float", "int")),
        ("`a` 不是Tensor。", "type", ("a",), ("tensor",)),
        ("If dtype of `a` is not int8 or int16.", "dtype-not-in", ("a",), ("int8", "int16")),
        ("`a` 的数据类型既不是int8也不是int16。", "dtype-not-in", ("a",), ("int8", "int16")),
        ("If ``a`` , `b` or the `c` is not a bool.", "type", ("a", "b", "c"), ("bool",)),
        ("If the data type of `p` is not float.", "type", ("p",), ("float",)),
        ("If `a` is not a Tensor of int8 or int16.", "dtype-not-in", ("a",), ("int8", "int16")),
        ("If the dtype of `a` is bool.", "dtype-in", ("a",), ("bool",)),
        ("If `a` is not a 1-D or 2-D tensor.", "rank-not-in", ("a",), (1, 2)),
        ("`a` 是非0维Tensor。", "rank-not-in", ("a",), (0,)),
        ("If `n` is less than 1.", "equals", ("n",), (0,)),
        ("If `a` is not a Tensor when `b` is set.", "unread", ("a", "b"), ()),
        ("If `a` and `b` are not Tensors.", "unread", ("a", "b"), ()),
        ("If `a` is not a tuple of Tensor pairs.", "unread", ("a",), ()),
    ],
)
def test_error_clauses(text, kind, parameters, values):
    (clause,) = error_clauses(parse_docstring(f"Do.\n\nRaises:\n    TypeError: {text}\n"))
    assert clause.error == "TypeError"
    assert (clause.kind, clause.parameters, clause.values) == (kind, parameters, values)


def test_platforms():
    doc = parse_docstring("Do.\n\nSupported Platforms:\n    ``Ascend`` ``GPU``\n")
    assert (lists_device(doc, "cuda:0"), lists_device(doc, "cpu")) == (True, False)
    assert lists_device(parse_docstring("Do."), "cpu") is None


@pytest.mark.parametrize(
    ("description", "value"),
    [
        ("Default: ``1.0 / 8`` .", 0.125),
        ("Default is 1e-5, which is tiny.", 1e-5),
        ("Defaults to 'sum'.", "sum"),
        ("默认值为 [1, 2]。", [1, 2]),
        ("Default: true", True),
    ],
)
def test_stated_default(description, value):
    assert stated_default(entry(f"x: {description}")).value == value


@pytest.mark.parametrize(
    "description",
    ["Default: 0 for rows.", "If `y` is set, defaults to 2.", "Default: 1 - p.", "Default: 1, 2."],
)
def test_a_qualified_default_is_not_read(description):
    assert stated_default(entry(f"x: {description}")) is None


def test_same_default():
    assert same_default("True", True)
    assert same_default((1, 1), [1, 1])
    assert not same_default(False, None)
    assert not same_default(1e-5, 1e-6)


def test_literals_are_never_evaluated():
    assert parse_literal("__import__('os').getpid()") is None
    assert parse_literal("9 ** 9 ** 9") is None


def test_signature():
    parameters = parse_signature("f(a, /, b: int = 1，*rest, c=(1, ')'), **more) -> int")
    assert [(p.name, p.kind, p.default) for p in parameters] == [
        ("a", "positional", None),
        ("b", "either", "1"),
        ("rest", "*", None),
        ("c", "keyword", "(1, ')')"),
        ("more", "**", None),
    ]
    assert parse_signature("f([start,] stop)") is None


def test_aliases():
    doc = parse_docstring("Do.\n\nArgs:\n    x (Tensor): Data. Alias: ``input``.\n")
    assert stated_aliases(doc) == {"input": 4}
