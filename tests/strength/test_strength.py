"""The measurement of strength, on real torch."""

import dataclasses
import os
import subprocess
import sys

import pytest

from harness.conformance import select, submit_rows
from harness.engine import Engine
from harness.runner.target import Target
from harness.spec.load import load_specs
from strength.applicability import Planting
from strength.kinds import Kind, Site
from strength.measure import LIMITS, plan
from strength.scores import Score, describe, score
from strength.targets import PlantedTorch
from tests.conftest import ROOT, python_of

TORCH = Target("torch", "torch", python_of("torch"))
SPEC = """
    format: 2
    op: {op}
    traits: [differentiable]
    calls: {{torch: "torch.{op}(x, axis, keepdim=keepdim)"}}
    args: {{x: {{float32: [[1, 2], [3, 5]]}}, axis: 0}}
    claims:
      reduces:
        says: It reduces an axis.
        cite: {{torch: summary}}
        {formula}
        cases:
          columns: {{expect: {{shape: [2], close: {{any: {columns}}}}}}}
    probes:
      kept: {{with: {{keepdim: true}}}}
"""
FORMULA = """formula: max(x, axis, keepdim)
        inputs: {x: floats, axis: any_axis(x), keepdim: [true, false]}
        defaults: {keepdim: false}
        dtypes: [float32, float64]"""


def strength(project, *arguments, status):
    done = subprocess.run(
        [sys.executable, "-m", "strength", *arguments],
        cwd=project.path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def strong_and_weak(project):
    project.write("specs/amax.yaml", SPEC.format(op="amax", formula=FORMULA, columns=[3, 5]))
    project.write("specs/amin.yaml", SPEC.format(op="amin", formula="", columns=[1, 2]))
    return project


def test_a_formula_notices_each_fault_and_a_spec_that_never_triggers_one_survives(strong_and_weak):
    output = strength(strong_and_weak, status=1)
    assert output.count("| 1 of 2 | 50% |") == len(Kind)
    for kind in Kind:  # a probe that merely gives another answer has noticed nothing
        assert f"Survivors of {kind.value}: amin" in output
    assert "Survivors of option: amin(keepdim)\n" in output


def test_it_passes_when_the_chosen_ops_notice_the_chosen_kinds(strong_and_weak):
    output = strength(strong_and_weak, "-k", "amax", "--kind", "out", status=0)
    assert "| Ignores out= | 1 of 1 | 100% |" in output
    assert "Survivors" not in output
    assert "no case's id contains" in strength(strong_and_weak, "-k", "absent", status=2)


def test_the_wrapper_with_no_fault_changes_no_result(tmp_path):
    # A function with a formula and a gradient, a method that works in place, and views.
    names = ("lerp", "fill_diagonal", "diagonal")
    rows = select(load_specs([next((ROOT / "specs").rglob(f"{name}.yaml")) for name in names]))
    wrapped = PlantedTorch(TORCH, tmp_path, "wrapped", None)
    apis = {"torch.lerp", "torch.Tensor.fill_diagonal_", "torch.diagonal"}
    wrapped.wrap(map(Site, apis))
    with Engine([TORCH, wrapped.target], LIMITS, 2) as engine:
        submit_rows(engine, rows, tmp_path)
        engine.wait()
    ran = [result for result in engine.to_run().results if result.api in apis]
    real, ours = (
        {r.label: dataclasses.replace(r, target="") for r in ran if r.target == name}
        for name in ("torch", "wrapped")
    )
    assert {result.api for result in real.values() if result.verdict == "pass"} == apis
    assert any(result.check == "gradient" and result.tried for result in real.values())
    assert ours == real


def test_what_applies_comes_from_torch_and_the_valid_call_and_not_from_the_cases(project):
    calls = {
        "argmax": "torch.argmax(x, dim=axis)",
        "fill_": "x.fill_(1)",
        "roll": "torch.roll(x, 1, axis)",
    }
    for op, call in calls.items():
        args = f"{{x: {{int64: [1, 2]}}{', axis: 0' * ('axis' in call)}}}"
        text = f"format: 2\nop: {op}\ncalls: {{torch: '{call}'}}\nargs: {args}\nprobes: {{valid: }}"
        project.write(f"specs/{op}.yaml", text)
    planted = plan(TORCH, project.path, select(load_specs([project.path / "specs"])), list(Kind))

    def ops(kind):
        return {one.op for one in planted if one.kind is kind}

    assert ops(Kind.KEEPDIM) == {"argmax"}
    assert ops(Kind.NEGATIVE_AXIS) == ops(Kind.OVERWRITE) == {"argmax", "roll"}
    assert ops(Kind.NAN) == ops(Kind.RANK_4) == set(calls)
    assert "roll" in ops(Kind.GRADIENT) and "argmax" not in ops(Kind.GRADIENT)
    assert {one.site.ignored for one in planted if one.kind is Kind.OPTION} == {"dim", "dims"}


@pytest.mark.quick
def test_an_op_must_notice_each_of_its_options():
    planted = [
        Planting(Kind.OPTION, op, Site(f"torch.{op}", ignored=name))
        for op in ("sum", "mean")
        for name in ("dim", "dtype")
    ]
    assert score(Kind.OPTION, planted, planted[1:2]) == Score(Kind.OPTION, 2, ["sum(dtype)"])


@pytest.mark.quick
@pytest.mark.parametrize(("applicable", "share", "is_weak"), [(200, 90, False), (199, 89, True)])
def test_a_share_is_never_rounded_up_to_the_limit(applicable, share, is_weak):
    one = Score(Kind.NAN, applicable, ["op"] * 20)
    assert one.is_weak is is_weak
    assert f"| {share}% |" in "".join(describe([one]))
