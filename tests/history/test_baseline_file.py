import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.history.accept import Acceptance, Checkout
from harness.history.baseline import ANY_MACHINE, Baseline, Cause, Entry, Outcome
from harness.history.baseline_file import baseline_files, read_baseline
from harness.history.changes import compare_with_baseline
from harness.model.observation import Crashed, Returned
from harness.model.result import Result, Run, TargetInfo

pytestmark = pytest.mark.quick

words = st.text(st.characters(codec="utf-8"), min_size=1, max_size=12) | st.sampled_from(
    ["null", "1e3", "2.10", "a: b", "a #b", "1234567890", "0x1f", "nan", "<<a"]
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(label=words, reason=words, digest=words)
def test_any_text_survives_the_file(tmp_path_factory, label, reason, digest):
    entries = {
        f"a/{label}": Entry({ANY_MACHINE: Outcome("violation", unstable=True)}, Cause(reason)),
        "b": Entry({"x86_64": Outcome("crash")}),
    }
    baseline = Baseline(version=digest, docs={"a": digest}, entries=entries)
    folder = tmp_path_factory.getbasetemp()
    for name, text in baseline_files(folder, "any", baseline).items():
        (folder / name).write_text(text, encoding="utf-8")
    assert read_baseline(folder, "any") == baseline


def run_on(machine, verdict, signal="SIGSEGV"):
    observed = Crashed(signal) if verdict == "crash" else Returned(1)
    target = TargetInfo("torch", "torch", "1", "3.11", "2", "cpu", machine=machine)
    result = Result("div/probes/min", "torch", "torch.div", "spec", "real", verdict, observed)
    return Run([target], [result]), target


def accept(run, target, baseline, reason=None):
    Acceptance(run, target, baseline, Checkout(), cause=Cause(reason)).apply()


def kinds(baseline, run, target):
    compare_with_baseline(run, target, baseline)
    return [change.kind for change in run.changes]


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
    both = {"x86_64": Outcome("violation", Returned(1)), "aarch64": Outcome("pass")}
    assert baseline.entries == {"div/probes/min": Entry(both, Cause("It wraps."))}
    assert kinds(baseline, *run_on("x86_64", "violation")) == []


def test_an_unstable_entry_allows_any_answer_but_no_crash():
    entry = Entry({ANY_MACHINE: Outcome("violation", unstable=True)})
    baseline = Baseline(entries={"div/probes/min": entry})
    assert kinds(baseline, *run_on("x86_64", "pass")) == []
    assert kinds(baseline, *run_on("x86_64", "crash")) == ["changed"]
