"""`also` and `traits`: declared once, and honoured by runs, shards, pytest and the baseline."""

import subprocess
import sys

import pytest

from tests.conftest import make_project
from tests.verdicts.rows import TARGET

SPEC = """\
format: 2
op: add
traits: [elementwise, differentiable]
calls:
  numpy: numpy.add(x, y, dtype=dtype)
also:
  numpy:
    - x + y
    - x += y
    - numpy.add(x, y, out=x)
    - numpy.subtract(x, y)
args: {x: {int32: [1, 2]}, y: {int32: [10, 20]}}
claims:
  adds:
    says: It adds.
    cite: {numpy: [summary, {api: numpy.subtract, part: summary}]}
    cases:
      plain: {expect: {equals: {int32: [11, 22]}, unchanged: [x, y]}}
      broadcasts: {with: {y: {int32: [[10], [20]]}}, expect: {shape: [2, 2]}}
      promotes: {with: {y: {float64: [0.5, 0.5]}}, expect: {dtype: float64}}
      dtype: {with: {dtype: {dtype: int64}}, expect: {dtype: int64}}
      untouched: {expect: {unchanged: [x]}}
      fresh: {expect: {copy_of: x}}
      mismatched: {with: {y: {int32: [1, 2, 3]}}, expect: {raises: ValueError}}
  uncited:
    says: A spelling with docs of its own has not promised this.
    cite: {numpy: summary}
    cases: {plain: {expect: {equals: {any: [11, 22]}}}}
  own-call:
    says: A claim may be about one call.
    cite: {numpy: summary}
    calls: {numpy: numpy.add.reduce(x)}
    cases: {plain: {expect: {equals: {any: 3}}}}
probes: {plain: }
"""
OPERATOR, IN_PLACE, OUT, WRONG = "@Tensor.__add__", "@Tensor.__iadd__", "@add", "@subtract"
RUN = ("run", "--target", "numpy")


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("also"))
    project.write("specs/add.yaml", SPEC)
    project.run(*RUN)
    project.run("accept", "--reason", "Staged.")
    return project


@pytest.fixture(scope="module")
def results(accepted):
    return accepted.results()


def test_each_spelling_has_its_own_id_api_and_verdict(results):
    found = {
        name.removeprefix("add/adds/plain"): (result["api"], result["verdict"])
        for name, result in results.items()
        if name.startswith("add/adds/plain")
    }
    assert found == {
        "": ("numpy.add", "pass"),
        OPERATOR: ("numpy.ndarray.__add__", "pass"),
        IN_PLACE: ("numpy.ndarray.__iadd__", "pass"),
        OUT: ("numpy.add", "pass"),
        WRONG: ("numpy.subtract", "violation"),
    }


@pytest.mark.parametrize("spelling", [IN_PLACE, OUT])
@pytest.mark.parametrize("case", ["broadcasts", "promotes", "untouched", "fresh"])
def test_an_in_place_spelling_is_not_held_to_what_it_cannot_do(results, case, spelling):
    assert results[f"add/adds/{case}{OPERATOR}"]["verdict"] == "pass"
    assert results[f"add/adds/{case}{spelling}"]["verdict"] == "skipped"


def test_a_spelling_that_lacks_an_argument_is_skipped(results):
    result = results[f"add/adds/dtype{OPERATOR}"]
    assert result["observed"] == {"status": "skipped", "message": "`x + y` takes no dtype"}


@pytest.mark.parametrize("spelling", ["", OPERATOR, IN_PLACE])
def test_error_cases_and_probes_run_on_each_spelling(results, spelling):
    assert results[f"add/adds/mismatched{spelling}"]["verdict"] == "pass"
    assert results[f"add/probes/plain{spelling}"]["verdict"] == "undocumented"


def test_a_spelling_with_its_own_docs_answers_only_for_what_cites_it(results):
    assert results[f"add/uncited/plain{WRONG}"]["verdict"] == "differs"


def test_a_claim_with_its_own_call_runs_only_that(results):
    assert [name for name in results if "own-call" in name] == ["add/own-call/plain"]


def test_traits_reach_the_result_file(accepted):
    assert accepted.read()["claims"]["add/adds"]["traits"] == ["differentiable", "elementwise"]


def test_show_finds_one_spelling(accepted):
    output = accepted.run("show", f"add/adds/plain{WRONG}")
    assert "numpy.subtract(x, y)" in output
    assert "x + y" not in output


def test_a_keyword_selects_one_spelling_and_nothing_vanishes(accepted, results):
    output = accepted.run(*RUN, "-k", "__iadd__", "--out", "some")
    assert set(accepted.results("some")) == {name for name in results if name.endswith(IN_PLACE)}
    assert "No change from the baseline" in output


def test_shards_hold_each_spelling_once_and_nothing_vanishes(accepted, results):
    for part in (1, 2):
        accepted.run(*RUN, "--shard", f"{part}/2", "--out", f"part{part}")
    assert sorted([*accepted.results("part1"), *accepted.results("part2")]) == sorted(results)


def test_a_spelling_that_is_removed_vanishes(accepted, results):
    accepted.write("fewer/add.yaml", SPEC.replace("    - x + y\n", ""))
    accepted.run(*RUN, "--specs", "fewer", "--out", "fewer-out", status=1)
    changes = {change["label"]: change["kind"] for change in accepted.read("fewer-out")["changes"]}
    assert changes == {name: "vanished" for name in results if name.endswith(OPERATOR)}


def test_pytest_fails_a_case_if_any_spelling_changes(accepted):
    accepted.write("broken/add.yaml", SPEC.replace("x + y", "x + 2 * y"))
    command = [sys.executable, "-m", "pytest", "-pno:hypothesispytest", "--docconform-target=numpy"]

    def run_pytest(folder):
        arguments = [folder, "-k", "adds and plain"]
        done = subprocess.run(command + arguments, cwd=accepted.path, capture_output=True)
        return done.stdout.decode()

    assert "1 xfailed" in run_pytest("specs")
    output = run_pytest("broken")
    assert "1 failed" in output
    assert f"add/adds/plain{OPERATOR}" in output


@pytest.fixture(scope="module")
def long_forms(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("long"))
    project.write(
        "specs/clip.yaml",
        """
        format: 2
        op: clip
        calls:
          numpy: {call: "numpy.clip(x, low, high)", cast: {x: int64}}
        also:
          numpy:
            - x.clip(low, high)
            - numpy.maximum(x, low)
            - {call: "numpy.minimum(numpy.maximum(x, low), high)", api: numpy.maximum}
            - {call: "numpy.copyto(x, x.clip(low, high))", api: numpy.copyto, result: x}
            - numpy.clip(x, low, high, out=x.copy())
        args: {x: {int32: [0, 9]}, low: 1, high: 5}
        claims:
          limits:
            says: Both limits hold.
            cite: {numpy: summary}
            cases: {a: {expect: {equals: {int64: [1, 5]}}}}
        """,
    )
    project.run(*RUN)
    return project.verdicts()


def test_a_spelling_takes_the_long_form_and_inherits_the_cast(long_forms):
    passing = ["a", "a@Tensor.clip", "a@maximum-2", "a@copyto", "a@clip"]
    assert {name: long_forms[name] for name in passing} == dict.fromkeys(passing, "pass")


def test_a_spelling_that_lacks_one_of_the_args_is_not_blamed_for_a_miss(long_forms):
    assert long_forms["a@maximum"] == "skipped"


def test_an_in_place_call_must_leave_its_result_in_the_input(project):
    project.write(
        "specs/negative.yaml",
        """
        format: 2
        op: negative
        calls: {numpy: numpy.negative(x)}
        also: {numpy: [numpy.idle_negative_(x), x *= -1]}
        args: {x: {int32: [1]}}
        claims:
          flips: {says: S., cite: {numpy: summary}, cases: {a: {expect: {equals: {int32: [-1]}}}}}
        """,
    )
    project.run("run", "--target", TARGET)
    assert project.verdicts() == {
        "a": "pass",
        "a@Tensor.__imul__": "pass",
        "a@idle_negative_": "violation",
    }


def test_an_in_place_spelling_does_not_answer_for_a_promise_of_another_dtype(project):
    project.write(
        "specs/negative.yaml",
        """
        format: 2
        op: negative
        calls: {numpy: numpy.negative(x)}
        also: {numpy: x *= -1}
        args: {x: {int32: [1]}}
        claims:
          flips:
            says: S.
            cite: {numpy: summary}
            cases:
              float: {expect: {equals: {float32: [-1]}}}
              either: {expect: {one_of: [{dtype: float32}, {dtype: float64}]}}
              wrong: {expect: {equals: {int32: [1]}}}
        """,
    )
    project.run("run", "--target", TARGET)
    assert project.verdicts() == {
        "float": "violation",
        "float@Tensor.__imul__": "skipped",
        "either": "violation",
        "either@Tensor.__imul__": "skipped",
        "wrong": "violation",
        "wrong@Tensor.__imul__": "violation",
    }


def test_a_spelling_that_ends_with_an_input_is_in_place(project):
    project.write(
        "specs/sort.yaml",
        """
        format: 2
        op: sort
        calls: {numpy: numpy.sort(x)}
        also: {numpy: "x.sort(); x"}
        args: {x: {int64: [2, 1]}}
        claims:
          sorts:
            says: It sorts.
            cite: {numpy: summary}
            cases: {pair: {expect: {equals: {int64: [1, 2]}, unchanged: [x]}}}
        """,
    )
    project.run(*RUN)
    assert list(project.verdicts().values()) == ["pass", "pass"]


def test_an_input_that_is_no_tensor_cannot_hold_a_result(project):
    as_list = SPEC.replace("x: {int32: [1, 2]}, y", "x: [1, 2], y")
    project.write("specs/add.yaml", as_list.replace("copy_of: x", "shape: [2]"))
    project.run(*RUN, "-k", f"fresh{OUT}")
    assert project.verdicts() == {f"fresh{OUT}": "skipped"}
