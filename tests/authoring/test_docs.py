import pytest
from rich.console import Console

from harness.authoring.side_by_side import side_by_side
from harness.catalog.apis import Api

OURS = "Adds [bold]up[/bold] \x1b[31m.\n\nArgs:\n    x (Tensor): Ours.\n    axis (int): Our axis.\n"
THEIRS = "Sums.\n\nArgs:\n    dim (int): Their dim.\n\nRaises:\n    TypeError: Never.\n"


def printed(width):
    apis = [Api("one.sum", OURS, "function", None), Api("two.sum", THEIRS, "function", None)]
    with (console := Console(width=width)).capture() as capture:
        console.print(*side_by_side(apis, width, examples=False))
    return capture.get()


def test_synonyms_share_a_row_and_docs_stay_text():
    text = printed(100)
    assert any("args.axis" in line and "args.dim" in line for line in text.splitlines())
    assert "[bold]up[/bold]" in text
    assert "\x1b" not in text
    assert "raises.TypeError" in text


def test_a_narrow_terminal_gets_the_parts_one_below_the_other():
    text = printed(50)
    assert text.index("one.sum: args.axis") < text.index("two.sum: args.dim")
    assert text.index("two.sum: args.dim") < text.index("two.sum: raises.TypeError")


def test_one_name_finds_each_frameworks_op(project, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    header = project.run("docs", "concat").splitlines()[1]
    assert header.replace("┃", " ").split() == [
        "numpy.concat",
        "torch.concat",
        "paddle.concat",
        "mindspore.ops.concat",
    ]


@pytest.mark.parametrize("name", ["cumsun", "numpy.cumsun"])
def test_a_wrong_name_gets_a_suggestion(project, name):
    assert "see numpy.cumsum" in project.run("docs", name, "--target", "numpy", status=2)
