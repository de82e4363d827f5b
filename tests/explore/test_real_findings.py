"""Faults like those that real frameworks have had, found from a valid call alone."""

import subprocess

from tests.conftest import python_of
from tests.doubles.staging import fill_faults, staged


def findings(project):
    return [r for r in project.read("reports/explore")["results"] if "reason" in r]


def test_index_fill_corruption_is_found_and_its_script_dies(project):
    project.write(
        "specs/fill/index_fill.yaml",
        """
        format: 1
        op: index_fill
        summary: Set whole slices to a value.
        calls:
          paddle: paddle.index_fill(x, index, axis, value)
        args: {x: {float32: [[0, 1, 2], [3, 4, 5]]}, index: {int64: [0, 2]}, axis: 1, value: -1}
        probes: {valid: {}}
        """,
    )
    project.run("explore", "--specs", "specs", staged(project, "paddle", fill_faults))
    crashes = [r for r in findings(project) if r["verdict"] == "crash"]
    assert {r["id"].rpartition("/")[0] for r in crashes} == {"index_fill/paddle-crash-out-of-range"}
    (crash,) = [r for r in crashes if r["id"].endswith("/index_fill[index-outside]")]
    assert (crash["inputs"]["x"]["shape"], crash["inputs"]["index"]["data"]) == ([1, 1], [1])
    script = project.write("repro.py", crash["repro"])
    assert subprocess.run([python_of("paddle"), script], capture_output=True).returncode < 0


def hanging_pinv(numpy):
    import functools
    import time

    real = numpy.linalg.pinv

    @functools.wraps(real)
    def pinv(a, *others, **keywords):
        if numpy.isinf(a).any():
            time.sleep(3600)
        return real(a, *others, **keywords)

    numpy.linalg.pinv = pinv


def test_an_api_with_no_spec_starts_from_its_example(project):
    target = staged(project, "numpy", hanging_pinv)
    project.run("explore", "numpy.linalg.pinv", "--specs", write_unrelated(project), target)
    hangs = [r for r in findings(project) if r["verdict"] == "timeout"]
    assert {r["api"] for r in hangs} == {"numpy.linalg.pinv"}


def test_apis_that_use_files_or_draw_at_random_give_no_findings(project):
    words = ("numpy.savetxt", "numpy.load", "numpy.empty")
    output = project.run(
        "explore", *words, "--specs", write_unrelated(project), "--target", "numpy"
    )
    assert "explored 1 API " in output
    assert "numpy.savetxt was not explored" in output
    assert findings(project) == []


def write_unrelated(project):
    text = "format: 1\nop: sin\nsummary: Sine.\ncalls: {numpy: 'numpy.sin(x)'}\n"
    return project.write("specs/sin.yaml", f"{text}args: {{x: 1}}\nprobes: {{valid: {{}}}}\n")
