from hypothesis import given, settings
from hypothesis import strategies as st

from harness.history.baseline import Baseline, Entry, baseline_text, read_baseline
from harness.history.changes import accept, find_changes
from harness.model.result import Result, Run, TargetInfo

words = st.text(st.characters(codec="utf-8"), min_size=1, max_size=12) | st.sampled_from(
    ["null", "1e3", "2.10", "a: b", "a #b", "1234567890", "0x1f", "nan", "<<a"]
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(label=words, reason=words, digest=words)
def test_any_text_survives_the_file(tmp_path_factory, label, reason, digest):
    verdicts = {f"a/{label}": Entry("violation", True, reason), "b": Entry({"x86_64": "crash"})}
    baseline = Baseline(version=digest, docs={"a": digest}, verdicts=verdicts)
    folder = tmp_path_factory.getbasetemp()
    (folder / "any.yaml").write_text("".join(baseline_text(baseline)), encoding="utf-8")
    assert read_baseline(folder, "any") == baseline


def run_on(machine, verdict, **observed):
    target = TargetInfo("torch", "torch", "1", "3.11", "2", "cpu", machine=machine)
    result = Result("div/probes/min", "torch", "torch.div", "spec", "real", verdict, observed)
    return Run([target], [result]), target


def kinds(baseline, run, target):
    return [change.kind for change in find_changes(run, target, run.results, baseline)]


def test_an_overflow_trap_is_recorded_for_its_processor_alone():
    baseline = Baseline()
    accept(*run_on("x86_64", "crash", signal="SIGFPE"), baseline, "It traps.")
    assert kinds(baseline, *run_on("aarch64", "undocumented")) == []
    assert kinds(baseline, *run_on("x86_64", "undocumented")) == ["changed"]
    assert kinds(baseline, *run_on("aarch64", "crash")) == ["new"]


def test_accepting_on_another_processor_keeps_the_first_ones_verdict():
    baseline = Baseline()
    accept(*run_on("x86_64", "violation"), baseline, "It wraps.")
    accept(*run_on("aarch64", "pass"), baseline)
    both = Entry({"x86_64": "violation", "aarch64": "pass"}, reason="It wraps.")
    assert baseline.verdicts == {"div/probes/min": both}
    assert kinds(baseline, *run_on("x86_64", "violation")) == []


def test_an_unstable_entry_allows_any_answer_but_no_crash():
    baseline = Baseline(verdicts={"div/probes/min": Entry("violation", unstable=True)})
    assert kinds(baseline, *run_on("x86_64", "pass")) == []
    assert kinds(baseline, *run_on("x86_64", "crash")) == ["changed"]
