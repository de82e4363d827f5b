"""An adapter that borrows another framework's calls."""

import subprocess

import pytest

from tests.adapters import standin
from tests.conftest import make_project, python_of

TARGET = f"--target=standin:adapter=adapter.py,python={python_of('torch')}"
SPECS = {
    "negative": """
        traits: [elementwise, differentiable]
        calls: {torch: torch.negative(x)}
        also: {torch: [torch.neg(x), -x, torch.negativ(x)]}
        args: {x: {float32: [1]}}
        claims:
          flips:
            says: The sign flips.
            cite: {torch: summary}
            formula: -x
            inputs: {x: floats}
            dtypes: [float64]
            excludes: {torch: any(x > 100)}
            cases:
              small: {expect: {equals: {float32: [-1]}}}
              large: {with: {x: {float32: [200]}}, expect: {equals: {float32: [-200]}}}
    """,
    "prelu": """
        calls: {torch: {layer: torch.nn.PReLU(1), state: {weight: slope}, call: layer(x)}}
        args: {x: {float32: [-4]}, slope: {float32: [0.5]}}
        claims:
          scales:
            says: A negative x is scaled.
            cite: {torch: summary}
            cases: {loaded: {expect: {equals: {float32: [-2]}}}}
    """,
    "cumsum": """
        calls: {torch: "torch.cumprod(x, axis)", standin: "standin.cumsum(x, axis)"}
        also: {torch: [x.cumprod(axis)]}
        args: {x: {float32: [2, 3]}, axis: 0}
        probes: {own: }
    """,
    "cumprod": """
        calls: {torch: "torch.cumsum(x, axis)", numpy: "numpy.cumprod(x, axis)"}
        args: {x: {float32: [2, 3]}, axis: 0}
        claims:
          multiplies:
            says: It multiplies.
            calls: {numpy: x.cumprod(axis)}
            cite: {numpy: summary}
            cases: {adapters: {expect: {equals: {float32: [2, 6]}}}}
          converts:
            says: It converts.
            calls: {torch: "torch.cumprod(x, axis, dtype=torch.float32)"}
            cite: {torch: summary}
            cases: {keyword: {expect: {dtype: float32}}}
    """,
    "ours": """
        calls: {numpy: numpy.negative(x)}
        args: {x: {float32: [1]}}
        probes: {uncalled: }
    """,
}


def stand_in_project(project, adapter=standin.ADAPTER):
    project.write("standin.py", standin.PACKAGE)
    project.write("adapter.py", adapter)
    for op, text in SPECS.items():
        project.write(f"specs/{op}.yaml", f"        format: 2\n        op: {op}{text}")
    return project


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    project = stand_in_project(make_project(tmp_path_factory.mktemp("standin")))
    project.run("run", TARGET)
    return project


def test_a_borrowed_call_is_promised_by_nobody(ran):
    results, verdicts = ran.results(), ran.verdicts()
    assert not any(result.get("promised") for result in results.values())
    assert (verdicts["small"], verdicts["large"]) == ("pass", "differs")
    assert verdicts["large@neg"] == verdicts["large@Tensor.__neg__"] == "pass"
    assert verdicts["loaded"] == "pass"
    assert results["prelu/scales/loaded"]["api"] == "standin.layers.PReLU"


def test_what_it_lacks_is_missing_and_no_mistake_in_the_spec(ran):
    verdicts = ran.verdicts()
    assert verdicts["small@negativ"] == verdicts["keyword"] == "missing"
    assert verdicts["uncalled"] == "skipped"


def test_the_specs_call_wins_and_then_the_adapters(ran):
    results = ran.results()
    assert [r["call"] for name, r in results.items() if name.startswith("cumsum/")] == [
        "standin.cumsum(x, axis)"
    ]
    assert results["cumprod/multiplies/adapters"]["call"] == "standin.cumprod(x, axis)"


def test_formulas_and_gradients_are_checked_within_the_lenders_limits(ran):
    results = ran.results()
    assert results["negative/flips/generated[float64]"]["verdict"] == "pass"
    assert results["negative/flips:gradient/generated[float64]"]["verdict"] == "pass"
    assert results["negative/flips:gradient/generated[float64]@neg"]["verdict"] == "differs"


def test_a_script_and_coverage_use_the_frameworks_own_names(ran):
    script = ran.results()["negative/flips/large"]["repro"]
    assert "standin.negative(x)" in script
    printed = subprocess.check_output([python_of("torch"), "-c", script], cwd=ran.path, text=True)
    assert "[200.0]" in printed
    assert "standin.neg (spec negative)" in ran.run("coverage", TARGET)


def test_a_wrong_spelled_like_stops_the_target_with_the_reason(project):
    head = "from harness.worker.adapters.numpy import NumpyAdapter\nclass Own(NumpyAdapter):\n"
    wrong = {
        "'pytorch'": "must name one of numpy, torch",
        "{'torch.nn': 'numpy'}": "must name one of",
        "{'torch': 'numpy', 'paddle': 'numpy'}": "it names torch, paddle",
        "{'torch': 'np'}": "`np`, which is no dotted name in numpy",
    }
    targets = []
    for number, text in enumerate(wrong):
        project.write(f"{number}.py", f"{head}    spelled_like = {text}\n")
        targets.append(f"--target=t{number}:adapter={number}.py,python={python_of('numpy')}")
    stand_in_project(project).run("run", *targets, status=3)
    failures = {one["target"]: one["message"] for one in project.read()["failures"]}
    for number, reason in enumerate(wrong.values()):
        assert reason in failures[f"t{number}"]
