"""`pytest --quick`, on a scratch suite under the real conftest.py."""

import subprocess
import sys

from tests.conftest import ROOT

SUITE = """
    import subprocess

    import pytest

    from tests.conftest import make_project

    @pytest.fixture(scope="module")
    def ran(tmp_path_factory):
        project = make_project(tmp_path_factory.mktemp("ran"))
        project.write("specs/a.yaml", "{format: 1, op: a, calls: {numpy: numpy.ones(1)}, "
                      "probes: {it: {}}}")
        subprocess.run(project.command("run", "--target=numpy"), cwd=project.path)

    @pytest.mark.quick
    def test_plain(): ...

    @pytest.mark.quick
    def test_worker(ran): ...

    def test_unmarked(): ...
"""


def test_only_marked_tests_run_and_none_may_start_a_target(project):
    project.write("test_some.py", SUITE)
    project.write("test_browser.py", "import an_absent_package")
    options = ["-ptests.conftest", "-opythonpath=" + str(ROOT), "--quick", "-q"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, f"--basetemp={project.path / 'tmp'}"],
        cwd=project.path,
        capture_output=True,
        text=True,
    )
    assert "1 passed, 1 deselected, 1 error" in done.stdout, done.stdout + done.stderr
    assert "a quick test started" in done.stdout
