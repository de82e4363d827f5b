"""docconform installed outside the checkout, beside numpy alone."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT, python_of


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_wheel(folder):
    call(sys.executable, "-m", "build", "--outdir", folder, ROOT)  # by way of the sdist
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "latest"))
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        call("git", *arguments, cwd=folder)
    return f"git+file://{folder}"


@pytest.fixture(scope="module", params=[from_wheel, from_git])
def installed(request, tmp_path_factory):
    """The folder of commands of a fresh environment."""
    folder = tmp_path_factory.mktemp("installed")
    call(sys.executable, "-m", "venv", folder / "env")
    source = request.param(folder / "source")
    call(folder / "env/bin/pip", "install", "--no-compile", source, "pytest")
    return folder / "env/bin"


def test_pytest_runs_the_bundled_specs_against_a_users_adapter(tmp_path, installed):
    shutil.copy(ROOT / "examples/jax_adapter.py", tmp_path)
    target = f"--docconform-target=jax:adapter=jax_adapter.py,python={python_of('jax')}"
    chosen = ("--docconform-bundled=full_like", "-k", "int64-max")
    output = call(installed / "pytest", "-v", target, *chosen, cwd=tmp_path)
    assert "::full_like/fills-the-shape/int64-max[jax] PASSED" in output


def test_it_runs_the_bundled_specs_and_names_the_absent_frameworks(tmp_path, installed):
    output = call(installed / "docconform", "run", cwd=tmp_path)
    for name in ("torch", "paddle", "mindspore"):
        assert f"{name}: not run: {name} is not installed" in output
    run = json.loads((tmp_path / "reports/latest/results.json").read_text(encoding="utf-8"))
    assert [target["name"] for target in run["targets"]] == ["numpy"]
    ops = {result["id"].split("/")[0] for result in run["results"]}
    assert len(ops) == sum(path.stem != "shared" for path in ROOT.glob("specs/**/*.yaml"))
    assert (tmp_path / "reports/latest/index.html").exists()
