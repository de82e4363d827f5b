import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.docs.docstring import parse_docstring

pytestmark = pytest.mark.quick

RULED = """blend(x1, x2, /, out=None, *,
      mode='soft')

Mix two arrays.

Parameters
----------
x1, x2 : array_like
    What to mix.
    Note: both are read once.
*rest
    Ignored.

Returns
-------
y : ndarray
    The mix.

Other Parameters
----------------
mode : {'soft', 'hard'}, optional
    How to mix.

Raises
------
ValueError
    When the shapes differ.

See Also
--------
stir : Another way.

Notes
-----
Order matters.

Examples
--------
>>> blend(1, 2)
3
"""

INDENTED = """
    Paint a tensor.

    .. math::
        y = x + c

    .. warning::
        It is slow.

    Raises :attr:`x` by a constant.

    Args:
        x(Tensor): What to paint, of shape
            (N, C): any dtype.
        colour (Union[int, tuple(int)], optional): The paint. Default: ``0`` .

    Keyword Args:
        \\*\\*extra (dict): More.

    Inputs:
        - **mask** (Tensor) - Where to paint.

    Returns:
        Tensor, painted.

    Raises:
        TypeError: If `x` is not a Tensor.
        ValueError: If `colour` is negative.
        TypeError: If `colour` is a string.

    Supported Platforms:
        ``GPU`` ``CPU``

    Examples:
        >>> paint(x)
"""

OVERLOADED = """
top(input) -> Tensor

The largest item.

Args:
    input (Tensor): the values.

.. function:: top(input, dim) -> Tensor
   :noindex:

The largest along an axis.

Args:
    input (Tensor): the values.
    dim (int): the axis.
"""


def test_ruled_layout():
    doc = parse_docstring(RULED)
    assert doc.part_names() == [
        *("summary", "signature", "args.x1", "args.x2", "args.rest", "args.mode"),
        *("returns", "raises.ValueError", "notes", "examples"),
    ]
    assert doc.part("signature") == "blend(x1, x2, /, out=None, *, mode='soft')"
    assert doc.part("summary") == "Mix two arrays."
    assert doc.part("args.x1") == doc.part("args.x2")
    assert doc.part("args.x1").endswith("both are read once.")
    assert doc.part("notes") == "Order matters."
    assert doc.args[-1].type == "{'soft', 'hard'}, optional"


def test_indented_layout():
    doc = parse_docstring(INDENTED)
    assert "y = x + c" in doc.part("summary")
    assert doc.part("summary").endswith("Raises :attr:`x` by a constant.")
    assert doc.part("notes") == "It is slow."
    assert [entry.names for entry in doc.args] == [("x",), ("colour",), ("**extra",), ("mask",)]
    assert doc.args[1].type == "Union[int, tuple(int)], optional"
    assert doc.part("raises.TypeError").count("TypeError") == 2
    assert doc.part("returns") == "Tensor, painted."
    assert doc.platforms == ["``GPU`` ``CPU``"]
    assert doc.part("signature") is None
    assert doc.part("args.missing") is None


def test_overloads_join_their_texts():
    doc = parse_docstring(OVERLOADED)
    assert doc.part("signature") == "top(input) -> Tensor\ntop(input, dim) -> Tensor"
    assert doc.part("summary") == "The largest item.\n\nThe largest along an axis."
    assert doc.part("args.input") == "input (Tensor): the values."
    assert [entry.overload for entry in doc.args] == [0, 1, 1]


def test_sections_indented_like_parameters_are_still_sections():
    doc = parse_docstring("Do.\n\nArgs:\n    x (int): One.\n\n    Returns:\n        Two.\n")
    assert (doc.part("args.x"), doc.part("returns")) == ("x (int): One.", "Two.")


def test_a_legend_under_a_bulleted_list_is_no_parameter():
    doc = parse_docstring("Steps.\n\nInputs: x\n    * **x**: of shape (L, N).\n\n    where:\n")
    assert {entry.names for entry in doc.args} == {("x",)}


def test_a_list_that_cannot_be_read_is_a_problem():
    doc = parse_docstring("Do.\n\nArgs:\n    {placeholder}\n")
    assert [problem.line for problem in doc.problems] == [4]


@pytest.mark.parametrize("text", [RULED, INDENTED, OVERLOADED])
def test_line_ends_and_indentation_do_not_change_a_part(text):
    clean, other = parse_docstring(text), parse_docstring(text.replace("\n", "\r\n    "))
    assert [clean.part(name) for name in clean.part_names()] == [
        other.part(name) for name in other.part_names()
    ]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from((RULED + INDENTED + OVERLOADED).split("\n")), max_size=25))
def test_any_shuffle_of_lines_parses(lines):
    doc = parse_docstring("\n".join(lines))
    assert all(doc.part(name) for name in doc.part_names())
