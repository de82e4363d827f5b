import subprocess
import sys

import pytest

from tests.spec.samples import SUM, changed


@pytest.mark.quick
def test_lint_counts_a_clean_corpus(project):
    project.write("specs/math/sum.yml", SUM)
    assert project.run("lint") == "1 op, 1 claim, 2 cases: no mistakes\n"


def test_lint_lists_the_mistakes_of_every_file(project):
    project.write("specs/a.yaml", "")
    project.write("specs/b.yaml", changed("says:", '"s\\eays":'))
    (project.path / "specs" / "loop.yaml").symlink_to("loop.yaml")
    lines = project.run("lint", status=2).splitlines()
    assert [line.partition(": ")[0] for line in lines] == [
        "specs/a.yaml:1",
        "specs/b.yaml:9",
        "specs/b.yaml:10",
        "specs/loop.yaml:1",
        "4 mistakes",
    ]
    assert "`s\\x1bays`; did you mean `says`?" in lines[2]


def test_lint_imports_no_framework(project):
    """Except numpy, which holds the harness's own tensors."""
    project.write("specs/sum.yaml", SUM)
    script = "import sys; from harness.cli.main import main; main(['lint']); print(*sys.modules)"
    words = subprocess.check_output([sys.executable, "-c", script], cwd=project.path, text=True)
    assert "no mistakes" in words
    assert not {"torch", "paddle", "mindspore"} & set(words.split())
