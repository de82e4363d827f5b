"""Errors promised here for real APIs, some rightly and some wrongly on purpose."""

import pytest

from harness.audit.audited import AuditedApi
from harness.audit.raises import ELSEWHERE, MET_BY_EXAMPLE, OVERLOADED, check_raises
from harness.catalog.apis import Api
from harness.catalog.examples import ExampleRuns
from harness.model.observation import Returned
from harness.model.task import Call
from harness.model.values import Tensor
from harness.oracles.raises import Raises
from harness.programs.flat import FlatCall
from tests.conftest import make_project

PAGE = """
.. py:function:: mindspore.ops.avg_pool2d(input_x, kernel_size=1, stride=1, padding=0)

    异常：
        - **ValueError** - `kernel_size` 是长度不等于2的tuple。
        - **KeyError** - `padding` 的值小于0。
        - **ValueError** - `stride` 大于1。

.. py:function:: mindspore.ops.coo_abs(x)

    参数：
        - **x** (COOTensor) - 稀疏的输入。

    异常：
        - **TypeError** - `x` 不是COOTensor。

.. py:class:: mindspore.nn.Softmax(axis=-1)

    输入：
        - **input** (Tensor) - 分数。

    异常：
        - **ValueError** - `axis` 不在[-rank, rank)范围内。
        - **TypeError** - `input` 的数据类型不是float16。

.. py:function:: numpy.linalg.solve(a, b)

    Raises:
        LinAlgError: If `a` is singular or not square.
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("raises"))
    project.write("docs/api.rst", PAGE)
    project.run("audit", "--pages", "docs", "--target=numpy", "--target=mindspore")
    found = project.results("reports/pages")
    return {name.rpartition(".")[2]: result for name, result in found.items() if "/raises/" in name}


@pytest.mark.parametrize(
    ("name", "verdict", "minor"),
    [
        ("avg_pool2d:ValueError[kernel_size:length-not-in]", "pass", False),
        ("avg_pool2d:KeyError[padding:equals]", "violation", True),
        ("avg_pool2d:ValueError[stride:high]", "unenforced", False),
        ("coo_abs:TypeError[x:type]", "pass", False),
        ("Softmax:ValueError[axis:low]", "pass", False),
        ("Softmax:ValueError[axis:high]", "pass", False),
        ("Softmax:TypeError[input:dtype-not-in]", "unenforced", True),
        ("solve:LinAlgError[a:not-invertible]", "pass", False),
        ("solve:LinAlgError[a:not-square]", "pass", False),
    ],
)
def test_verdict(results, name, verdict, minor):
    assert (results[name]["verdict"], results[name].get("minor", False)) == (verdict, minor)


def test_a_finding_says_what_happened_and_quotes_the_docs(results):
    result = results["avg_pool2d:KeyError[padding:equals]"]
    assert "raises ValueError where the docs promise KeyError" in result["cause"]
    assert "的值小于0" in result["doc_text"]


MATRIX = Tensor.filled("float32", (2, 3), 1)
ARGS = """
Args:
    x (Tensor): Data.
    y (Tensor): More data.
    axes (tuple[int]): Some axes.
    rate (float): A share.
    mode (str): ``'wrap'`` or ``'pad'``.
    width (int): How much to pad.
"""


def cases_of(docstring, inputs):
    call = Call(FlatCall("kit.mix", tuple(inputs)).program(), inputs)
    api = Api("kit.mix", docstring, "function", None)
    audited = AuditedApi(api, api.doc, None, ExampleRuns([], [(call, Returned())]))
    return list(check_raises(audited, "cpu"))


def cases(*items):
    signature = "mix(x, y, axes=(0, 1), rate=0.5, mode='pad', width=0)\n\nMix.\n"
    raises = "".join(f"    {item}\n" for item in items)
    return cases_of(f"{signature}{ARGS}\nRaises:\n{raises}", {"x": MATRIX, "y": MATRIX})


def changes(case):
    shown = {
        name: (value.dtype, value.shape) if isinstance(value, Tensor) else value
        for name, value in case.task.inputs.items()
    }
    return {name: value for name, value in shown.items() if value != ("float32", (2, 3))}


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("`rate` is not in (0, 1]", [{"rate": 0.0}, {"rate": 1.5}]),
        ("`axes` is not in [-x.ndim, x.ndim)", [{"axes": (0, -3)}, {"axes": (0, 2)}]),
        ("`axes` has duplicate values", [{"axes": (0, 0)}]),
        ("`x` and `y` cannot be broadcast", [{"x": ("float32", (2, 4))}]),
        ("`x` and `y` have different dtypes", [{"x": ("float64", (2, 3))}]),
        ("the elements of `axes` are not ints", [{"axes": (1.5, 1.5)}]),
        ("`mode` is not 'pad' and `width` is not 0", [{"mode": "wrap", "width": 1}]),
    ],
)
def test_the_input_meets_the_condition(condition, expected):
    assert list(map(changes, cases(f"ValueError: If {condition}."))) == expected


def test_the_input_keeps_the_other_rules_where_it_can():
    case, _ = cases(
        "ValueError: If `x` is not a 2-D tensor.",
        "TypeError: If `x` and `y` have different shapes.",
    )
    assert changes(case) == {"x": ("float32", (1, 2, 3)), "y": ("float32", (1, 2, 3))}
    assert case.expect.find(Raises).classes == ["ValueError"]


@pytest.mark.parametrize(
    ("first", "other", "is_allowed"),
    [
        ("`mode` is not a str", "`mode` is not 'pad' or 'wrap'", True),
        ("`width` is negative", "`width` is too odd for words", True),
        ("`axes` is None", "`axes` is not a tuple", True),
        ("`width` is negative", "`width` is not an int", False),
        ("`width` is negative", "`rate` is too odd for words", False),
        ("`x` is not a Tensor", "the rank of `x` is not 2", False),
    ],
)
def test_another_class_counts_only_if_its_condition_may_hold_too(first, other, is_allowed):
    case, _ = cases(f"KeyError: If {first}.", f"OSError: If {other}.")
    assert ("OSError" in case.expect.find(Raises).classes) == is_allowed


def test_the_control_has_the_setting_and_the_keywords_but_not_the_fault():
    (case,) = cases("ValueError: If `width` is greater than 1 when `mode` is 'wrap'.")
    (control,) = case.controls()
    assert (control.inputs["mode"], control.inputs["width"]) == ("wrap", 0)


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        ("`x` and `y` have the same shape", MET_BY_EXAMPLE),
        ("`width` is negative on Ascend", ELSEWHERE),
    ],
)
def test_no_input_is_built(condition, why):
    (case,) = cases(f"ValueError: If {condition}.")
    assert case.known_outcome.message == why


OVERLOADS = """mix(x, dim)

Mix.

Args:
    x (Tensor): Data.
    dim (int): An axis.

Raises:
    ValueError: If `dim` is negative.

.. function:: mix(x, {0})
    :noindex:

Args:
    x (Tensor): Data.
    {0} (int): An axis.
"""


def test_an_overload_is_selected_by_its_keywords():
    (case,) = cases_of(OVERLOADS.format("axis"), {"x": MATRIX, "arg1": 0})
    assert (case.task.program.text, case.task.inputs["dim"]) == ("kit.mix(x=x, dim=dim)", -1)
    (case,) = cases_of(OVERLOADS.format("dim"), {"x": MATRIX, "dim": 0})
    assert case.known_outcome.message == OVERLOADED


def test_sizes_that_must_be_equal_do_not_differ_by_a_one_that_may_broadcast():
    condition = "the first dimension size of `x` and `y` is not equal"
    docstring = f"mix(x, y)\n\nMix.\n{ARGS}\nRaises:\n    ValueError: If {condition}.\n"
    row = Tensor.filled("float32", (1, 3), 1)
    (case,) = cases_of(docstring, {"x": row, "y": row})
    assert case.task is None
    (case,) = cases_of(docstring, {"x": MATRIX, "y": MATRIX})
    assert {one.shape[0] for one in case.task.inputs.values()} == {2, 3}
