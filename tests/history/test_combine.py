import pytest

from harness.history.combine import combine
from harness.model.result import Change, Scope
from tests.report.runs import result, run_of, save, target

AUDITED = result("torch.op/example/1", check="example")


@pytest.mark.quick
def test_sources_share_a_column():
    run = combine([run_of(result()), run_of(AUDITED, scope=Scope("audit")), run_of(result())])
    assert [one.name for one in run.targets] == ["torch"]
    assert [one.id for one in run.results] == ["op/claim/case", "torch.op/example/1"]


@pytest.mark.quick
def test_another_version_or_another_outcome_gets_its_own_column():
    newer = run_of(AUDITED, targets=[target("torch", version="2.0")])
    change = Change("torch", "op/claim/case", "new", "pass", "crash")
    run = combine([run_of(result()), newer, run_of(result(verdict="crash"), changes=[change])])
    assert [(one.target, one.verdict) for one in run.results] == [
        ("torch", "pass"),
        ("torch+3", "crash"),
        ("torch+2", "pass"),
    ]
    assert [one.target for one in run.changes] == ["torch+3"]


def test_report_joins_files_and_never_replaces_one_of_them(project):
    first = save(project, "a/results.json", run_of(result()))
    save(project, "b/results.json", run_of(AUDITED, scope=Scope("audit")))
    before = first.read_bytes()
    assert "--out DIR" in project.run("report", "a", "b", status=2)
    assert "--out DIR" in project.run("report", "a", "b/results.json", "--out", "b", status=2)
    project.run("report", "a", "b", "--out", "all")
    assert first.read_bytes() == before
    assert list(project.results("all")) == ["op/claim/case", "torch.op/example/1"]
