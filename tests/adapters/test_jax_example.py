"""examples/jax_adapter.py, on the real JAX."""

import subprocess

from tests.conftest import ROOT, python_of

TARGET = f"--target=jax:adapter={ROOT / 'examples/jax_adapter.py'},python={python_of('jax')}"
LDEXP = """
    format: 2
    op: ldexp
    traits: [elementwise, differentiable]
    calls: {numpy: "numpy.ldexp(x, 3)"}
    args: {x: {float64: [1, 2]}}
    claims:
      scales:
        says: It multiplies by eight.
        cite: {numpy: summary}
        formula: x * 8
        inputs: {x: floats}
        dtypes: [float64]
        cases: {two: {expect: {equals: {float64: [8, 16]}}}}
      lists:
        says: It gives numbers.
        calls: {numpy: x.tolist()}
        cite: {numpy: summary}
        cases: {listed: {expect: {equals: [1.0, 2.0]}}}
"""


def test_its_own_call_runs_where_numpys_would_write_in_place(project):
    project.run("run", "--specs", ROOT / "specs/fill", "-k", "fill_diagonal/in-place", TARGET)
    assert project.read()["targets"][0]["framework"] == "jax"
    differs = project.results()["fill_diagonal/in-place/square"]
    assert differs["verdict"] == "differs"
    printed = subprocess.check_output([python_of("jax"), "-c", differs["repro"]], text=True)
    assert printed.splitlines() == [
        "float32[2, 2] [[9.0, 2.0], [3.0, 9.0]]",
        "x stays float32[2, 2] [[1.0, 2.0], [3.0, 4.0]]",
    ]


def test_it_runs_numpys_calls_and_differentiates_them(project):
    project.write("specs/ldexp.yaml", LDEXP)
    project.run("run", "--target=numpy", TARGET)
    results = {(one["target"], one["id"]): one for one in project.read()["results"]}
    ours, numpys = (results[name, "ldexp/scales/generated[float64]"] for name in ("jax", "numpy"))
    assert (ours["api"], ours["verdict"]) == ("jax.numpy.ldexp", "pass")
    assert 2 < ours["tried"] < numpys["tried"] / 2
    # jax.Array does not declare tolist, and yet every array has it.
    assert results["jax", "ldexp/lists/listed"]["verdict"] == "pass"
    gradient = results["jax", "ldexp/scales:gradient/generated[float64]"]
    assert (gradient["verdict"], [*gradient["failures"]]) == ("differs", ["wrong value"])
    assert "element 0" in gradient["reason"]  # the pinned JAX forgets the scale where x is zero
    assert "jax.numpy.ldexp" in project.run("port", "numpy", "jax", "--all", "--json")
    assert "gives a wrong gradient" in project.run("explore", TARGET, "--specs=specs")


def test_its_examples_run_with_their_prelude(project):
    project.run("audit", TARGET, "jax.numpy.square")
    assert project.results("reports/audit")["jax.numpy.square/example/1"]["verdict"] == "pass"
