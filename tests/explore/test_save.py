import pytest

from harness.explore.save import with_probes

pytestmark = pytest.mark.quick

NEW = "n: {with: {x: 1}}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("op: a\nprobes:\n  old: {}  # 注\n", f"op: a\nprobes:\n  old: {{}}  # 注\n  {NEW}\n"),
        ("op: a\nprobes:\n    old:", f"op: a\nprobes:\n    old:\n    {NEW}\n"),
        (
            "\ufeffop: a\r\nprobes:\r\n  old: {}\r\n",
            f"\ufeffop: a\r\nprobes:\r\n  old: {{}}\r\n  {NEW}\r\n",
        ),
        (
            "probes:\n  old: {}\n  # inner\n\n# on args\nargs: {}\n",
            f"probes:\n  old: {{}}\n  # inner\n  {NEW}\n\n# on args\nargs: {{}}\n",
        ),
        ("op: a\nprobes: {old: {}}  # c\n", f"op: a\nprobes: {{{NEW}, old: {{}}}}  # c\n"),
        ("op: a\nprobes: {}\n", f"op: a\nprobes: {{{NEW}}}\n"),
        ("args:\n    x: 2\n", f"args:\n    x: 2\n\nprobes:\n    {NEW}\n"),
        ("---\nop: a\n...\n", f"---\nop: a\n\nprobes:\n  {NEW}\n...\n"),
        ("op: a\nprobes:  # none\nargs: {}\n", f"op: a\nprobes:  # none\n  {NEW}\nargs: {{}}\n"),
    ],
)
def test_probes_are_spliced_in_and_nothing_else_moves(before, after):
    assert with_probes(before, {"n": "{with: {x: 1}}"}) == after
