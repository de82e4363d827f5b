"""What the reports set apart from the findings: minor ones, and dtypes with no kernel."""

import pytest

from tests.conftest import make_project
from tests.verdicts.rows import TARGET

MINOR = """\
format: 2
op: abs
calls: {numpy: numpy.abs(x)}
args: {x: {float32: [-1]}}
claims:
  floats-only:
    says: Staged.
    cite: {numpy: summary}
    cases: {extra-dtype: {cast: {x: int8}, expect: {forbidden: true}}}
  value:
    says: Staged.
    cite: {numpy: summary}
    cases:
      right: {expect: {equals: {float32: [1]}}}
      wrong: {expect: {equals: {float32: [5]}}}
"""
KERNELS = """\
format: 2
op: integers_only
calls: {numpy: numpy.integers_only(x)}
args: {x: {int32: [1]}}
claims:
  listed:
    says: Staged.
    cite: {numpy: summary}
    cases: {dtype: {cast: {x: [int32, float64, float16]}, expect: {like: x}}}
  refused:
    says: Staged.
    cite: {numpy: summary}
    cases: {complex: {cast: {x: complex64}, expect: {forbidden: true}}}
probes: {unlisted: {cast: {x: float32}}}
"""


def section(project, title):
    text = (project.path / "reports/latest/matrix.md").read_text(encoding="utf-8")
    return text.partition(f"# {title}")[2].partition("\n#")[0]


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("minor"))
    project.write("specs/abs.yaml", MINOR)
    project.run("run", "--target", "numpy")
    project.run("accept", "-k", "extra-dtype", "--minor", "--reason", "An extra dtype works.")
    project.run("accept", "--reason", "A wrong value.")
    return project, project.run("run", "--target", "numpy")


def test_a_minor_finding_keeps_its_verdict_and_its_row(marked):
    project, _ = marked
    result = project.results()["abs/floats-only/extra-dtype"]
    assert (result["verdict"], result["minor"]) == ("unenforced", True)
    matrix = (project.path / "reports/latest/matrix.md").read_text(encoding="utf-8")
    assert any("floats-only" in row and "unenforced" in row for row in matrix.splitlines())
    assert "minor:" in project.run("show", "abs/floats-only/extra-dtype")


def test_a_minor_finding_is_out_of_the_headline_and_the_score(marked):
    project, output = marked
    assert "numpy: 1 pass, 1 violation, 1 minor" in output
    assert "| 50.0% | 1 of 2 |" in section(project, "Scores")
    assert "An extra dtype works." in section(project, "Minor")
    assert "A wrong value." not in section(project, "Minor")


def test_reports_rebuilt_from_the_result_file_keep_the_mark(marked):
    project, _ = marked
    project.run("report", "reports/latest/results.json", "--out", "again")
    matrices = (project.path / out / "matrix.md" for out in ("reports/latest", "again"))
    assert len({matrix.read_text(encoding="utf-8") for matrix in matrices}) == 1


def test_a_minor_finding_that_changes_is_minor_no_more(marked):
    project, _ = marked
    project.write("other/abs.yaml", MINOR.replace("{x: int8}", "{x: int16}"))
    project.run("run", "--target", "numpy", "--specs", "other", "--out", "changed", status=1)
    assert not project.results("changed")["abs/floats-only/extra-dtype"].get("minor")


def test_documented_dtypes_with_no_kernel_are_listed_apart(project):
    project.write("specs/integers_only.yaml", KERNELS)
    output = project.run("run", "--target", TARGET, "--strict")
    assert project.verdicts() == {
        "dtype[int32]": "pass",
        "complex": "pass",
        **dict.fromkeys(["dtype[float64]", "dtype[float16]", "unlisted"], "unsupported"),
    }
    assert "no kernel for documented dtypes of 1 API" in output
    listed = section(project, "Documented dtypes with no kernel").replace("\\", "")
    assert "| staged | numpy.integers_only | float16, float64 |" in listed
