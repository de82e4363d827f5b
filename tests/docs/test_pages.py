import pytest

from harness.docs.clauses import error_clauses, listed_dtypes
from harness.docs.pages import MAX_PAGE_BYTES, PageError, read_page

pytestmark = pytest.mark.quick

INDENTED = """kit.ops.paint
=============

.. py:function:: kit.ops.paint(x, colour=0)

    给Tensor上色。

    参数：
        - **x** (Tensor) - 待上色的Tensor。数据类型为int8，float32。
        - **colour** (int, 可选) - 颜色。默认值： ``0`` 。

    返回：
        上色后的Tensor。

    异常：
        - **TypeError** - `x` 不是Tensor。
        - **ValueError** - `colour` 太亮。

.. py:class:: kit.Brush(width)

    .. py:method:: wash(water=True)

        参数：
            - **water** (bool) - 是否用水。
"""

RULED = """.. _cn_api_kit_Brush:

Brush
-----

.. py:class::  kit.Brush (width，soft=False)
一把刷子。

参数
::::::::

    - **width** （Tensor）– 宽度，数据类型支持 float16、float64。
    - **soft** (bool，可选) - 是否柔软。

代码示例
::::::::

COPY-FROM: kit.Brush

方法
::::::::

wash\\_all(water)
'''''''''

**参数**

    - **water** - 水。
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "page.rst"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_page(path)

    return read


def test_indented_layout(read):
    paint, brush, wash = read(INDENTED).apis
    assert [paint.name, brush.name, wash.name] == ["kit.ops.paint", "kit.Brush", "kit.Brush.wash"]
    assert (paint.line, paint.part("summary")) == (4, "给Tensor上色。")
    assert [entry.line for entry in paint.args] == [9, 10]
    assert listed_dtypes(paint.args[0]) == ["int8", "float32"]
    assert [clause.kind for clause in error_clauses(paint)] == ["type", "unread"]
    assert (brush.args, wash.args[0].names) == ([], ("water",))


def test_ruled_layout(read):
    brush, wash = read(RULED).apis
    assert brush.part("signature") == "kit.Brush(width，soft=False)"
    assert [(entry.names, entry.type) for entry in brush.args] == [
        (("width",), "Tensor"),
        (("soft",), "bool，可选"),
    ]
    assert listed_dtypes(brush.args[0]) == ["float16", "float64"]
    assert (wash.name, wash.args[0].names) == ("kit.Brush.wash_all", ("water",))


def test_english_page_with_a_current_module(read):
    page = read(
        ".. currentmodule:: kit.ops\n\n.. function:: paint(x,\n      colour=0)\n   :noindex:\n\n"
        "   Paints.\n\n   Args:\n       x (Tensor): The canvas.\n"
    )
    (paint,) = page.apis
    assert (paint.name, paint.part("signature")) == ("kit.ops.paint", "paint(x, colour=0)")
    assert paint.part_names() == ["summary", "signature", "args.x"]


@pytest.mark.parametrize("text", [INDENTED, RULED])
def test_bom_and_crlf_change_nothing(read, text):
    assert read("\ufeff" + text.replace("\n", "\r\n")) == read(text)


def test_a_directive_shown_in_a_listing_is_not_an_api(read):
    assert read(".. code-block:: rst\n\n    .. py:function:: kit.paint(x)\n").apis == []


def test_a_directive_without_a_name_is_a_problem(read):
    assert [problem.line for problem in read("\n.. py:function::\n").problems] == [2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("标题\n".encode("gbk"), "not UTF-8"),
        ("title".encode("utf-16-le"), "NUL"),
        (b"a\n" * MAX_PAGE_BYTES, "larger than"),
        (b"a" * 60_000, "a line of over"),
        ("".join(f"{' ' * n}.. py:class:: C\n" for n in range(30)), "nested"),
    ],
    ids=["gbk", "utf-16", "huge", "long-line", "deep"],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(PageError, match=cause):
        read(content)
