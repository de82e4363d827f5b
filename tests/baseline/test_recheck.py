"""What the baseline has on record is rechecked, and anything else is searched in full."""

import os

import pytest

SPEC = """
    format: 2
    op: square
    traits: [elementwise]
    calls: {numpy: numpy.square(x)}
    args: {x: {float32: [3]}}
    claims:
      squares:
        says: Each element times itself.
        cite: {numpy: summary}
        formula: x * x
        inputs: {x: floats}
        dtypes: [float32]
        cases:
          three: {expect: {equals: {any: [9]}}}
"""
# An adapter file is never rechecked, so the fault goes into numpy itself.
FAULTY_NUMPY = """
    import functools
    import os

    import numpy

    real = numpy.square

    def is_first(x):
        # No process of this run has had that input before.
        with open(os.environ["CALLS"]) as calls:
            return calls.read().splitlines().count(str(x.tolist())) == 1

    @functools.wraps(real)
    def square(x, **options):
        with open(os.environ["CALLS"], "a") as calls:
            print(x.tolist(), file=calls)
        result = real(x, **options)
        return result + 1 if x.size in eval(os.environ["WRONG_SIZES"]) else result

    numpy.square = square
"""
GENERATED, WRITTEN = "square/squares/generated[float32]", "square/squares/three"
PROBE = "square/probes/pair"


@pytest.fixture
def run(project):
    project.write("specs/square.yaml", SPEC)
    site = project.write("site/sitecustomize.py", FAULTY_NUMPY).parent

    def run(*flags, wrong=(), status=0):
        calls = project.write("calls", "")
        path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
        env = {**os.environ, "PYTHONPATH": path, "WRONG_SIZES": str(wrong), "CALLS": str(calls)}
        project.run("run", "--target=numpy", *flags, status=status, env=env)
        return project.results()[GENERATED]

    return run


def accept(project, *flags):
    project.run("accept", "--reason", "Staged.", *flags)


def test_an_accepted_search_is_rechecked_on_a_few_inputs(project, run):
    searched = run()
    assert (project.path / "calls").read_text().splitlines().count("[3.0]") > 1
    accept(project)
    rechecked = run()
    assert rechecked["rechecked"] and rechecked["verdict"] == "pass"
    assert 5 <= rechecked["tried"] < searched["tried"] / 5
    assert (project.path / "calls").read_text().splitlines().count("[3.0]") == 1


@pytest.mark.parametrize("flag", ["--thorough", "--no-baseline", "--samples=1"])
def test_some_flags_ask_for_the_full_search(project, run, flag):
    searched = run()
    accept(project)
    again = run(flag)
    assert "rechecked" not in again and again["tried"] >= searched["tried"]


def test_an_edited_spec_is_searched_until_all_of_it_is_accepted(project, run):
    run()
    accept(project)
    project.write("specs/square.yaml", SPEC.replace("x * x", "x ** 2"))
    assert "rechecked" not in run()
    accept(project, "-k", "three")
    assert "rechecked" not in run()
    accept(project)
    assert run()["rechecked"]


def test_another_version_is_searched(project, run):
    run()
    accept(project)
    file = project.path / "reports/baseline/numpy.yaml"
    file.write_text(file.read_text().replace("version: 2", "version: 0.2"))
    assert "rechecked" not in run()


def test_a_recheck_that_fails_becomes_a_full_search(project, run):
    run()
    accept(project)
    result = run(wrong=(1, 65, 1025), status=1)
    assert "rechecked" not in result
    assert {"length/65", "length/1025"} <= set(result["failures"]["wrong value"])
    assert project.results()[WRITTEN]["verdict"] == "violation"


def test_a_known_failure_is_shown_again_and_noticed_when_it_goes(project, run):
    searched = run(wrong=(1023, 1025))
    accept(project)
    record = (project.path / "reports/baseline/numpy.jsonl").read_text()
    rechecked = run(wrong=(1023, 1025))
    assert rechecked["rechecked"] and rechecked["verdict"] == "violation"
    for key in ("failures", "inputs", "observed", "repro"):
        assert rechecked.get(key) == searched.get(key)
    accept(project)
    assert (project.path / "reports/baseline/numpy.jsonl").read_text() == record
    assert run(status=1)["verdict"] == "pass"


def test_a_known_failure_hides_no_new_one(project, run):
    run(wrong=(1025,))
    accept(project)
    assert "length/65" in run(wrong=(65, 1025), status=1)["failures"]["wrong value"]


def test_a_damaged_blueprint_leads_to_a_full_search(project, run):
    run(wrong=(1025,))
    accept(project)
    file = project.path / "reports/baseline/numpy.jsonl"
    file.write_text(file.read_text().replace('"free":', '"choices":{"absent":7},"free":'))
    assert "rechecked" not in run(wrong=(1025,))


def test_a_probe_whose_recheck_and_search_disagree_is_unstable(project, run):
    project.write("specs/square.yaml", SPEC + "    probes: {pair: {with: {x: {float32: [4, 5]}}}}")
    run()
    accept(project)
    assert not project.results()[PROBE].get("unstable")
    run(wrong="[2] * is_first(x)")
    assert project.results()[PROBE]["unstable"]
