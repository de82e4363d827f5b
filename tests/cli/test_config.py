import pytest

from tests.conftest import python_of
from tests.doubles import good_cases, run_faulty, write_spec


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("spec = 'a'", "did you mean `specs`"),
        ("specs = 1", "`specs` must be some text"),
        ("targets.a.pyhton = 'a'", "did you mean `python`"),
        ("targets.a.framework = 'pytorch'", "did you mean `torch`"),
        ("targets.a.adapter = 'gone.py'", "gone.py is not a .py file"),
        ("targets.'../a'.framework = 'numpy'", "cannot name a target"),
        ("specs = ", "line 2"),
    ],
)
def test_a_bad_setting_names_its_cause(project, table, message):
    project.write("pyproject.toml", f"[tool.docconform]\n{table}\n")
    assert message in project.run("run", status=2)


def test_settings_saved_on_windows_apply_from_a_subfolder(project):
    mine = f"{{framework = 'NumPy', python = '{python_of('numpy')}'}}"
    table = f"[tool.docconform]\nspecs = '规格'\ntargets.Mine = {mine}\n"
    (project.path / "pyproject.toml").write_text(table, encoding="utf-8-sig", newline="\r\n")
    project.write("规格/a.yaml", "format: 1\nop: a\ncalls:\n  numpy: numpy.ones(1)\nprobes: {it: }")
    type(project)(project.path / "规格").run("run")
    assert project.results()["a/probes/it"]["target"] == "Mine"


def test_a_selection_of_nothing_is_bad_usage(project):
    write_spec(project, good_cases("a", 1))
    assert "no case's id contains `zzz`" in run_faulty(project, "-k=zzz", status=2)
    assert "did you mean `paddle`" in project.run("run", "--target=padle", status=2)
