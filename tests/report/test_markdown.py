import pytest
from markdown_it import MarkdownIt

from harness.model.result import Change, Claim, Notice
from harness.report.markdown import matrix_markdown
from harness.report.markup import escape, row, table_head
from tests.report.runs import result, run_of, target

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def markdown(run):
    return "".join(matrix_markdown(run))


@pytest.mark.quick
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> &amp; </details>",
        "a | b \\| c \\",
        "[link](javascript:alert(1)) ![image](https://example.com/x.png) <https://example.com>",
        "*a* **b** _c_ __d__ ~~e~~ `f` $g$ index_fill_ and _private",
        "形状：_不符_",
    ],
)
def test_text_in_a_cell_stays_text(text):
    tokens = MARKDOWN.parse(table_head(["a", "b"]) + row([escape(text), "last"]))
    cells = [token.children for token in tokens if token.type == "inline"][2:]
    assert [[(part.type, part.content) for part in cell] for cell in cells] == [
        [("text", text)],
        [("text", "last")],
    ]


@pytest.mark.quick
def test_it_leads_with_what_changed():
    changes = [
        Change("torch", "op/claim/a", "fixed", "crash", "pass"),
        Change("torch", "op/claim/b", "new", "pass", "crash"),
    ]
    text = markdown(run_of(result("op/claim/b", verdict="crash"), changes=changes))
    order = ["2 changes", "| new |", "| fixed |", "## Scores", "**new** killed by", "## Matrix"]
    assert sorted(order, key=text.index) == order


@pytest.mark.quick
def test_no_change_is_claimed_only_after_a_comparison():
    assert "No change" not in markdown(run_of(result()))
    assert "No change" in markdown(run_of(result(), targets=[target("torch", compared=True)]))


@pytest.mark.quick
def test_an_incomplete_run_says_so():
    failures = [Notice("paddle", "did not start")]
    text = markdown(run_of(result(verdict="error"), failures=failures, partial=True))
    for words in ("**Partial:**", "| paddle | did not start |", "error in op/claim"):
        assert words in text


@pytest.mark.quick
def test_a_huge_run_fits_a_job_summary_and_keeps_its_findings():
    ids = [f"运算{n:05}/{'很长的名字' * 6}/case" for n in range(9000)]
    results = [result(name, verdict="crash" if n >= 7000 else "pass") for n, name in enumerate(ids)]
    claims = {one.claim: Claim("", family=f"<b>{n % 500}") for n, one in enumerate(results)}
    changes = [Change("torch", name, "new", None, "crash") for name in ids[7000:]]
    text = markdown(run_of(*results, claims=claims, changes=changes))
    assert len(text.encode()) < 2**20
    assert text.count("| **crash** |") == 2000
    assert "of 9,000 rows fit here" in text
    assert "<b>" not in text


def test_the_real_matrix_marks_promises_and_reimplementations(staged_run):
    text = (staged_run.path / "reports/latest/matrix.md").read_text(encoding="utf-8")
    (line,) = (line for line in text.splitlines() if line.startswith("| index_fill/index-is-1d |"))
    assert "| reimpl. " in line
    assert "| **unenforced 3/4\\*** |" in line
