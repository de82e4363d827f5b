from math import nan

import pytest

from harness.history.diff import diff_targets
from harness.history.pairing import pair_targets
from harness.model.result import Citation
from harness.report.diffs import diff_lines, diff_markdown
from tests.report.runs import crashed, raised, result, returned, run_of, save, target, tensor


def diff_of(old, new):
    return diff_targets(old, old.targets[0], new, new.targets[0])


def movement(before, after):
    return next(iter(diff_of(run_of(before), run_of(after)).results), None)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("pass", "violation", "regression"),
        ("pass", "differs", "regression"),
        ("pass", "unsupported", "regression"),
        ("undocumented", "crash", "regression"),
        ("violation", "crash", "regression"),
        ("violation", "pass", "fix"),
        ("crash", "undocumented", "fix"),
        ("missing", "pass", "fix"),
        ("differs", "violation", "verdict"),  # only the promise is new
        ("violation", "unsupported", "verdict"),
        ("crash", "violation", "verdict"),
        ("pass", "error", "verdict"),
        ("skipped", "pass", "verdict"),
        ("undocumented", "pass", "verdict"),
        ("violation", "violation", None),
    ],
)
def test_verdict_changes(before, after, expected):
    assert movement(result(verdict=before), result(verdict=after)) == expected


@pytest.mark.quick
@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        (returned(tensor(1.0)), returned(tensor(1.0000001192092896)), True),
        (returned(tensor(0.0)), returned(tensor(-0.0)), True),
        (returned(1), returned(True), True),
        (returned(tensor(1.0)), raised(), True),
        (raised("TypeError"), raised("ValueError"), True),
        (raised(message="at 0x1"), raised(message="at 0x2"), False),
        (returned(tensor(nan)), returned(tensor(nan)), False),
        (crashed("SIGSEGV"), crashed("SIGABRT", repeats=20), False),
    ],
)
def test_observation_changes(before, after, changed):
    pair = (result(verdict="undocumented", observed=seen) for seen in (before, after))
    assert movement(*pair) == ("observation" if changed else None)


@pytest.mark.quick
def test_garbage_is_not_a_change():
    garbage = result(observed=returned(tensor(3e38)), unstable=True)
    assert movement(result(), garbage) is None


@pytest.mark.quick
def test_a_reimplementation_is_compared_with_itself_and_labelled():
    ours = {"implementation": "reimplemented"}
    old = run_of(result(), result(**ours))
    new = run_of(result(), result(verdict="differs", **ours))
    assert "  op/claim/case (reimplemented): pass -> differs" in diff_lines([diff_of(old, new)])


def citing(text):
    docs = {"op/claim": [Citation("args.x", "torch.op", text=text)]}
    return run_of(result(), targets=[target("torch", docs=docs)])


@pytest.mark.quick
def test_doc_text_is_shown_where_it_changed():
    filler = " ".join(f"w{n}" for n in range(300))
    diff = diff_of(citing(f"{filler} is int32 only"), citing(f"{filler} is int64 only"))
    text = "\n".join(diff_lines([diff]))
    assert "torch.op, args.x: cited by op/claim" in text
    assert "before: ... w295 w296 w297 w298 w299 is int32 only" in text
    assert "after:  ... w295 w296 w297 w298 w299 is int64 only" in text
    assert not diff_of(citing("one two"), citing("one\n    two")).changed


@pytest.mark.quick
def test_targets_pair_by_name_and_then_by_framework():
    old = run_of(targets=[target("paddle-2", "paddle"), target("torch"), target("numpy")])
    new = run_of(targets=[target("torch"), target("paddle"), target("mindspore")])
    pairs = [tuple(one and one.name for one in pair) for pair in pair_targets(old, new)]
    assert pairs == [
        ("torch", "torch"),
        ("paddle-2", "paddle"),
        ("numpy", None),
        (None, "mindspore"),
    ]


@pytest.mark.quick
def test_markdown_fits_a_comment_and_keeps_text_as_text():
    ids = [f"op/claim/case-{n}" for n in range(2000)]
    hostile = raised(message="<img src=x> | `a` @someone")
    old = run_of(*(result(name) for name in ids), result("op/claim/z", verdict="crash"))
    failing = (result(name, verdict="violation", observed=hostile) for name in ids)
    text = "".join(diff_markdown([diff_of(old, run_of(*failing, result("op/claim/z")))]))
    assert len(text) < 65_536
    assert "### Regressions (2,000)" in text
    assert "more in the plain output" in text
    assert "| op/claim/z | crash -&gt; pass |" in text
    assert "&lt;img src=x&gt; \\| \\`a\\` @&#8203;someone" in text


def test_the_command_lists_changes_and_exits_1(project):
    save(project, "old.json", run_of(result("op/c/a"), result("op/c/gone")))
    save(project, "new.json", run_of(result("op/c/a", verdict="crash"), result("op/c/fresh")))
    assert "no change" in project.run("diff", "old.json", "old.json")
    output = project.run("diff", "old.json", "new.json", status=1)
    assert "Regressions (1):\n  op/c/a: pass -> crash" in output
    assert "Added cases (1):\n  op/c/fresh" in output
    assert "Removed cases (1):\n  op/c/gone" in output
    assert project.run("diff", "old.json", "new.json", "--markdown", status=1).startswith("## ")


def test_two_targets_of_one_real_file(staged_run):
    output = staged_run.run(
        "diff", "reports/latest", "--target", "torch", "--target", "Paddle", status=1
    )
    assert "index_fill/index-is-1d/rank-2: pass -> unenforced" in output
    assert "Changed doc text" not in output
    assert "numpy, torch, paddle, mindspore" in staged_run.run("diff", "reports/latest", status=2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 1, "targets": [', "truncated"),
        ('{"tests": []}', "not a docconform result file"),
        ('{"format": 2, "targets": [], "results": []}', "newer"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(project, content, message):
    save(project, "old.json", run_of(result()))
    project.write("bad.json", content)
    output = project.run("diff", "old.json", "bad.json", status=2)
    assert "bad.json" in output
    assert message in output
