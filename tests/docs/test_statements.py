"""The readers behind the comparison of pages: notices, return types and Chinese defaults."""

import time

import pytest

from harness.docs.docstring import parse_docstring
from harness.docs.mentions import has_entry, refers_elsewhere
from harness.docs.notices import find_notices, last_changed
from harness.docs.returns import stated_return
from harness.docs.signature import stated_default

pytestmark = pytest.mark.quick


def notices(text):
    return [(n.version, n.after) for n in find_notices(parse_docstring(text), "paddle")]


@pytest.mark.parametrize(
    ("text", "version", "after"),
    [
        ("This will be removed in version 2.4.", "2.4", False),
        ("It will be\nrenamed in Paddle 2.4.1, so take care.", "2.4.1", False),
        ("After version 2.4, `dim` will become keyword-only.", "2.4", True),
        ("Deprecated from version 2.1 and will be removed after version 2.4.", "2.4", True),
        ("The default will change in the 2.4 release.", "2.4", False),
        ("该接口将在2.4版本中移除。", "2.4", False),
        ("2.4 版本之后，参数 `axis` 将更名为 `dim`。", "2.4", True),
    ],
)
def test_a_notice_has_its_version(text, version, after):
    assert notices(text) == [(version, after)]


@pytest.mark.parametrize(
    "text",
    [
        "It is deprecated since 2.1.0, and will be removed in future versions.",
        "Deprecated in version 2.1 and will be removed in a future version.",
        "Support will be removed in Python 3.9.",
        "Values will be replaced with 0.5.",
        "As of Paddle 1.10, the result will have the type of the input.",
        "此接口从 1.7 版本开始弃用，并计划在将来移除。",
        "这个接口在2.5版本废弃，并且会在未来版本移除。",
        "CUDA 11.2 版本之后将不再支持。",
        "小于 0.5 的值将被删除。",
        "Sums.\n\nExamples:\n    >>> f()  # will be removed in version 2.4",
    ],
)
def test_no_notice(text):
    assert notices(text) == []


def test_a_notice_is_due_from_its_version_or_after_its_minor_release():
    text = "It will be removed in version 2.9.\n\nIt will be removed after version 2.9.0."
    within, after = find_notices(parse_docstring(text), "paddle")
    versions = [(2, 8, 5), (2, 9), (2, 9, 1), (2, 10, 0)]
    assert [within.is_due(version) for version in versions] == [False, True, True, True]
    assert [after.is_due(version) for version in versions] == [False, False, False, True]


def test_the_latest_version_note_counts():
    assert last_changed(".. versionadded:: 1.9\n.. versionchanged:: 1.10") == "1.10"
    assert last_changed("The default is 1.5.") is None


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("``Tensor``，与 x 同形。", "tensor"),
        ("求和之后的 Tensor\n\nTensor", "tensor"),
        ("out (Tensor), the sums.", "tensor"),
        ("Real tensor. It is new.", "tensor"),
        ("tuple(Tensor)，值和索引。", "tuple"),
        ("A list of names.", "list"),
        ("bool，是否为空。", "bool"),
        ("无。", "None"),
        ("Tensor or tuple of Tensor.", None),
        ("Tensor或标量。", None),
        ("bool Tensor of the same shape.", None),
        ("k 个 Tensor。", None),
        ("- values (Tensor) - the values.\n- indices (Tensor) - their places.", None),
        ("Tensor, or a tuple if `mask` is set.", None),
    ],
)
def test_stated_return(text, kind):
    assert stated_return(text) == kind


@pytest.mark.parametrize(
    ("description", "value"),
    [
        ("如果为 True，则保留维度，默认为 False。", False),
        ("是否在输出中保留维度，默认 ``True`` 。", True),
        ("默认为 '`mean`'。", "mean"),
        ("如果 x 是向量，默认为 0。", None),
        ("在静态图模式下默认值为 1。", None),
    ],
)
def test_a_chinese_default_counts_unless_it_has_a_condition(description, value):
    (entry,) = parse_docstring(f"求和。\n\n参数：\n    - **flag** (bool) - {description}").args
    literal = stated_default(entry)
    assert (literal and literal.value) == value


def test_a_misplaced_entry_is_an_entry_and_a_mention_is_none():
    doc = parse_docstring(
        "Sums.\n\nArgs:\n    x (Tensor): Along\n        axis only.\n\nk (int): Count."
    )
    assert has_entry(doc, "k")
    assert not has_entry(doc, "axis")
    assert refers_elsewhere(parse_docstring("详情请参考 :func:`paddle.abs`。"))


@pytest.mark.parametrize("piece", ["will be removed in ", "2.4 版本将", "a, ", "Tensor ", "see "])
def test_long_text_is_read_in_time(piece):
    doc, start = parse_docstring(f"Version 2.4 {piece * 5000}"), time.process_time()
    list(find_notices(doc, "paddle"))
    stated_return(doc.summary), has_entry(doc, "x"), refers_elsewhere(doc)
    assert time.process_time() - start < 2
