import pytest

from harness.docs.dotted_names import find_names
from harness.docs.markdown_markup import read_markdown
from harness.docs.model import split_lines
from harness.docs.rst_markup import read_rst

pytestmark = pytest.mark.quick


def found(text, markdown=False):
    lines = split_lines(text)
    markup = read_markdown(lines) if markdown else read_rst(lines)
    labels = [link for link in markup.links if link.kind == "label"]
    references = labels + find_names(lines, markup.languages, {"kit"})
    return [(r.line, r.kind, r.target) for r in references]


def test_labels():
    lines = split_lines(".. _one:\n\n(two)=\n\n.. _link: https://a.test\n")
    assert [label.spelling for label in read_rst(lines).labels] == ["one"]
    assert [label.spelling for label in read_markdown(lines).labels] == ["two"]
    assert found("见 :ref:`one` 和 :ref:`the\nsecond <two>`, not ``:ref:`three```") == [
        (1, "label", "one"),
        (1, "label", "two"),
    ]


def test_names_follow_the_imports_of_a_listing():
    text = """用kit.nn.Dense即可。

.. code:: python

    import kit.nn as nn
    from kit import a, b as c
    nn.Conv(c.d, "kit.quoted")
    import other.nn as nn
    nn.Pool()
"""
    assert found(text) == [
        (1, "name", "kit.nn.Dense"),
        (5, "import", "kit.nn"),
        (6, "import", "kit.a"),
        (6, "import", "kit.b"),
        (7, "aliased", "kit.nn.Conv"),
        (7, "aliased", "kit.b.d"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "See https://a.test/kit.gone and [this](./kit.gone.md).",
        "Edit kit.py, then src/kit.gone.",
        "Any kit.xxx or kit.gone_* will do.",
        "kit.gone was removed.",
        "Use this for {func}`!kit.gone`.",
        "<!-- kit.gone -->",
        "my.kit.gone and kit._private",
        "```bash\nrun kit.gone\n```",
        "```python\n# 不使用版本号\nkit.gone2\n```",
        "```python\n# Wrong:\nkit.gone()\n```",
    ],
)
def test_what_only_looks_like_a_name(text):
    assert found(text, markdown=True) == []


def test_a_warning_covers_only_the_line_below_it():
    text = "# Avoid copies\nkit.one\n```python\n# Bad\nkit.two()\nkit.three()\n```"
    assert found(text, markdown=True) == [(2, "name", "kit.one"), (6, "name", "kit.three")]


def test_a_comment_is_not_published():
    assert found(".. todo\n   :ref:`gone` kit.gone\n\n**kit.kept**") == [(4, "name", "kit.kept")]


def test_an_alias_that_a_page_binds_twice_holds_only_in_its_own_listing():
    listings = ["from other import nn", "from kit import nn\nnn.Own", "nn.Either"]
    text = "\n\n".join(f"```python\n{code}\n```" for code in listings)
    assert [target for *_, target in found(text, markdown=True)] == ["kit.nn", "kit.nn.Own"]


def test_a_page_may_speak_of_what_it_says_is_gone_but_not_use_it():
    text = "# kit.gone\n\nkit.gone was removed.\n\n```python\nkit.gone()\n```"
    assert found(text, markdown=True) == [(6, "name", "kit.gone")]
