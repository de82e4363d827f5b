import textwrap

import pytest

from harness.docs.docstring import parse_docstring
from harness.docs.examples import parse_examples

pytestmark = pytest.mark.quick


def parse(text):
    body = textwrap.indent(textwrap.dedent(text), "    ")
    (example,) = parse_examples(parse_docstring(f"Do.\n\nExamples:{body}"))
    return example


def test_every_way_to_continue_a_statement():
    example = parse("""
        >>> a = [1,
        ...      2]
        >>> b = [1,
        >>>      2]
        >>> c = [1,
                 2]
        >>> a + b
        [1, 2, 1, 2]
    """)
    assert [(s.line, s.source.count("\n")) for s in example.statements] == [
        (4, 1),
        (6, 1),
        (8, 1),
        (10, 0),
    ]
    assert [s.shown for s in example.statements] == ["", "", "", "[1, 2, 1, 2]"]


def test_output_runs_past_a_blank_line_only_inside_brackets():
    example = parse("""
        >>> cube
        [[[1]],

         [[2]]]

        This is prose.
    """)
    assert example.statements[0].shown == "[[[1]],\n\n[[2]]]"


def test_directives_and_remarks_reach_the_right_statements():
    example = parse("""
        >>> a  # doctest: +SKIP
        >>> # on a GPU
        >>> b
        >>> # doctest: +SKIP('slow')
        >>> c
        >>> # doctest: -SKIP
        >>> # anywhere
        >>> d
    """)
    a, b, c, d = example.statements
    assert [s.directives for s in (a, b, c, d)] == [(("SKIP", ""),), (), (("SKIP", "'slow'"),), ()]
    assert ("GPU" in b.remarks, "GPU" in d.remarks) == (True, False)


def test_a_listing_without_prompts():
    example = parse("""
        .. code-block:: python
            :name: one

            for n in range(2):
                print(n)
    """)
    assert [s.source for s in example.statements] == ["for n in range(2):\n    print(n)"]


def test_bad_syntax_is_a_problem_with_its_line():
    example = parse("""
        >>> 1
        1
        >>> f(1 2)
    """)
    assert (len(example.statements), example.problem.line) == (1, 6)
