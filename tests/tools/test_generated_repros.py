"""The scripts of generated findings are read back too, on faults planted in numpy and torch."""

import dataclasses

import pytest

from harness.model.observation import Raised
from harness.model.result import FINDINGS
from harness.model.symptom import Symptom
from harness.model.values import Digest
from harness.oracles.formula import FollowsFormula
from harness.oracles.verdict import mismatch
from harness.report.results_file import read_run
from tests.conftest import make_project, python_of
from tests.doubles.staging import staged
from tests.report.runs import generated, missing_by, result, tensor
from tools.check_repros import problem_with, to_check
from tools.script_output import read_output

SPEC = """
    format: 2
    op: {op}
    traits: [elementwise, differentiable]
    calls: {{{framework}: {framework}.{op}(x)}}
    args: {{x: {{float32: [0]}}}}
    claims:
      computes:
        says: It computes its namesake.
        cite: {{{framework}: summary}}
        formula: {op}(x)
        inputs: {{x: "floats(-1, 1, finite=True)"}}
        dtypes: [float32]
        cases:
          zero: {{expect: {{close: {{float32: [0]}}}}}}
"""
PLANTED = {
    "sin": "wrong value",
    "tan": "wrong shape",
    "sinh": "changed an input",
    "tanh": "ignored out",
    "arctan": "raised",
}


def forward_faults(numpy):
    import functools

    def plant(name):
        real = getattr(numpy, name)

        @functools.wraps(real)
        def faulty(x, out=None):
            result = real(x) if out is None or name == "tanh" else real(x, out=out)
            if name == "sin" and x.size > 300:
                result.flat[300] += 1
            if name == "sinh" and x.size > 130:
                x.flat[0] += 1
            if name == "arctan" and x.size > 300:
                raise OverflowError("too long")
            return result[None] if name == "tan" else result

        setattr(numpy, name, faulty)

    for name in ("sin", "tan", "tanh", "arctan", "sinh"):
        plant(name)


def doubled_gradient(torch):
    import functools

    real = torch.sin
    torch.sin = functools.wraps(real)(lambda x, **out: real(2 * x - x.detach(), **out))


def findings_of(folder, framework, plant, ops, *options):
    project = make_project(folder)
    for op in ops:
        project.write(f"specs/{op}.yaml", SPEC.format(op=op, framework=framework))
    project.run("run", staged(project, framework, plant), *options)
    results = read_run(project.path / "reports/latest").results
    return {r.id.partition("/")[0]: r for r in results if r.tried and r.verdict in FINDINGS}


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    return findings_of(tmp_path_factory.mktemp("forward"), "numpy", forward_faults, PLANTED)


def altered(finding, old, new):
    assert old in finding.repro
    return dataclasses.replace(finding, repro=finding.repro.replace(old, new))


@pytest.mark.parametrize(("op", "symptom"), PLANTED.items())
def test_a_script_shows_its_fault_and_none_once_that_is_mended(findings, op, symptom):
    finding = findings[op]
    assert finding.expected.find(FollowsFormula).symptom.value == symptom
    assert problem_with(finding, python_of("numpy")) is None
    mended = altered(finding, "\nforward_faults(numpy)", "")
    assert "meets the expectation" in problem_with(mended, python_of("numpy"))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('print("element 300 is"', "(0", "does not show element 300"),
        ("result.flat[300] += 1", "result.flat[300] += 2", "another fault"),
        ("result.flat[300] += 1", "1 / 0", "another fault"),
    ],
)
def test_a_long_result_is_judged_by_its_wrong_element(findings, old, new, problem):
    assert isinstance(findings["sin"].observed.value, Digest)
    assert problem in problem_with(altered(findings["sin"], old, new), python_of("numpy"))


def test_the_script_of_a_wrong_gradient_shows_it(tmp_path):
    only = "-k", ":gradient/generated[float32]"
    finding = findings_of(tmp_path, "torch", doubled_gradient, ["sin"], *only)["sin"]
    assert finding.reason.startswith("in the gradient of x")
    assert problem_with(finding, python_of("torch")) is None


@pytest.mark.quick
@pytest.mark.parametrize(
    ("symptom", "printed", "is_shown"),
    [
        (Symptom.WRONG_SHAPE, "[None, float32[1] [2.0]]", False),
        (Symptom.WRONG_SHAPE, "[None, float32[] 2.0]", True),
        (Symptom.WRONG_DTYPE, "[None, float32[1] [2.0]]", False),
        (Symptom.WRONG_DTYPE, "[None, float64[1] [2.0]]", True),
        (Symptom.NO_GRADIENT, "[None, float32[1] [2.0]]", False),
        (Symptom.NO_GRADIENT, "[None, None]", True),
        (Symptom.WRONG_VALUE, "[None, float32[1] [2.0]]", False),
        (Symptom.WRONG_VALUE, "[None, float32[1] [3.0]]", True),
        (Symptom.WRONG_VALUE, "[None]", False),
    ],
)
def test_a_gradient_that_is_zero_may_be_absent(symptom, printed, is_shown):
    expected = missing_by([tensor(0.0), tensor(2.0)], symptom, output=1)
    shown = read_output(printed, {}, expected.find(FollowsFormula))
    assert bool(mismatch(expected, shown, {})) == is_shown


@pytest.mark.quick
def test_one_script_stands_for_a_cause_and_op_unless_all_are_asked_for():
    wrong = {"wrong value": ["plain"]}
    long = {"x": Digest("float32", (70_000,), "0")}
    results = [
        generated("a/c", "float16", failures=wrong, known="one", inputs=long),
        generated("a/c", "float32", failures=wrong, known="one", repro="..."),
        generated("a/c", "float64", failures=wrong, known="one", repro="..."),
        generated("a/c", "int64", failures=wrong, known="another"),
        generated("a/c", "int8"),  # a finding only with other vector instructions
        generated("b/c", "float32", failures=wrong, known="one", repro="..."),
        result("c/c/long", verdict="violation", observed=Raised("E"), inputs=long),
    ]
    assert to_check(results) == [results[at] for at in (1, 3, 5, 6)]
    assert to_check(results, everything=True) == [results[at] for at in (1, 2, 3, 5, 6)]
