import pytest

from tests.conftest import make_project
from tests.doubles import case, good_cases, run_faulty, write_spec

REFUSAL = "{with: {value: a, fault: %s}, expect: {raises: ValueError}}"
CASES = {
    "honest": (case("none"), "pass"),
    "honest-refusal": (REFUSAL % "none", "pass"),
    "wrong-dtype": (case("wrong-dtype"), "violation"),
    "wrong-value": (case("wrong-value"), "violation"),
    "mutated-input": (case("mutate"), "violation"),
    "late-refusal": ("{with: {fault: mutate-and-refuse}, expect: {unchanged: x}}", "violation"),
    "swallowed-error": (REFUSAL % "swallow", "unenforced"),
    "wrong-error": (REFUSAL % "wrong-error", "violation"),
    "no-kernel": (REFUSAL % "no-kernel", "unsupported"),
    "segfault": (case("segfault"), "crash"),
    "abort": (case("abort"), "crash"),
    "quiet-exit": (case("exit"), "crash"),
    "sleep": (case("sleep"), "timeout"),
    "spin": (case("spin"), "timeout"),
    "greedy": ("{with: {fault: greedy}, expect: {forbidden: true}}", "skipped"),
    "litter": (case("litter"), "pass"),
    "build-fails": ("{cast: {x: int8}, expect: {raises: ValueError}}", "error"),
    "build-crashes": ("{cast: {x: uint8}, expect: {like: x}}", "error"),
    "built-wrong": ("{cast: {x: int16}, expect: {like: x}}", "error"),
    "unreadable-answer": ("{cast: {x: uint16}, expect: {like: x}}", "error"),
    "read-fails": ("{cast: {x: float16}, expect: {raises: ValueError}}", "error"),
}


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("broken"))
    faults = {name: text for name, (text, _) in CASES.items()}
    write_spec(project, good_cases("before", 5) | faults | good_cases("after", 5))
    project.output = run_faulty(project, "--timeout=0.5", "--memory=256", status=3)
    return project


@pytest.mark.parametrize("name", CASES)
def test_each_fault_gets_its_verdict(broken, name):
    assert broken.verdicts()[name] == CASES[name][1]


def test_a_fault_costs_no_other_case(broken):
    assert [v for name, v in broken.verdicts().items() if name not in CASES] == ["pass"] * 10
    assert broken.read()["notices"] == []


def test_a_death_is_described(broken):
    results = broken.results()
    assert results["fill/works/segfault"]["observed"] == {"status": "crash", "signal": "SIGSEGV"}
    assert results["fill/works/quiet-exit"]["observed"] == {"status": "crash", "exit": 0}
    assert "--memory" in results["fill/works/greedy"]["observed"]["message"]


def test_what_a_refused_call_left_in_its_input_is_recorded(broken):
    observed = broken.results()["fill/works/late-refusal"]["observed"]
    assert observed["status"] == "raised"
    assert observed["changed"] == {"x": {"tensor": "float32", "shape": [2], "data": [0, 0]}}


def test_no_litter_and_no_noise(broken):
    assert list((broken.path / "tmp").iterdir()) == []
    assert not [*broken.path.rglob("litter.txt"), *broken.path.rglob("core*")]
    assert "noise" not in broken.output


def test_a_hostile_message_stays_text(broken):
    from xml.etree import ElementTree

    shown = broken.run("show", "fill/works/wrong-error")
    assert "\x1b" not in shown
    script = broken.results()["fill/works/wrong-error"]["repro"]
    assert "import os" not in script.splitlines()
    tree = ElementTree.parse(broken.path / "reports/latest/junit.xml")
    assert "<b>&]]>" in tree.find(".//testcase[@name='fill/works/wrong-error']/failure").text
