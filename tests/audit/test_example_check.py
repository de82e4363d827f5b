"""Examples written here, on pages, run by the real command on numpy."""

import socket
import textwrap

import pytest

from tests.conftest import make_project

EXAMPLES = {
    "right": (">>> np.clip([1, 5], 2, 3)\narray([2, 3])", "pass"),
    "wrong-number": (">>> np.clip([1, 5], 2, 3)\narray([2, 4])", "violation"),
    "several-prints": (">>> print(1)\n>>> print(2)\n1\n2", "pass"),
    "raises": (">>> np.clipp(1)", "violation"),
    "shown-error": (">>> np.clip()\nTraceback (most recent call last):\nTypeError: no", "pass"),
    "shown-error-absent": (">>> 1 + 1\nKeyError: 1", "violation"),
    "skip": (">>> np.clipp(1)  # doctest: +SKIP", "skipped"),
    "after-skip": (">>> # doctest: +SKIP\n>>> 1/0\n>>> # doctest: -SKIP\n>>> 1\n2", "violation"),
    "gpu-only": (">>> # GPU only\n>>> x = np.on_gpu()\n>>> x + 1\n5", "skipped"),
    "after-gpu": (">>> x = np.on_gpu()  # GPU only\n>>> x = 3\n>>> x + 1\n5", "violation"),
    "random": (">>> getattr(np, 'random').normal()\n0.123", "pass"),
    "shape-of-random": (">>> np.random.rand(2, 3).shape\n(3, 2)", "violation"),
    "uninitialised": (">>> np.empty(2)\narray([7., 7.])", "pass"),
    "other-package": (">>> import no_such_package", "skipped"),
    "distributed": (">>> import numpy.distributed as dist\n>>> dist.start()", "skipped"),
    "downloads": (">>> np.load_model(pretrained=True)", "skipped"),
    "bad-syntax": (">>> np.clip(1 2)", "skipped"),
    "dies": (">>> import os\n>>> os.abort()", "crash"),
    "sets-state": (">>> np.clip = None\n>>> open('left-behind', 'w').write('x')\n1", "pass"),
    "sees-none": (">>> import os\n>>> os.path.exists('left-behind')\nFalse", "pass"),
}
CONNECTS = ">>> import socket\n>>> socket.create_connection(('127.0.0.1', {}))"
NATIVE_SOCKET = ">>> import ctypes\n>>> ctypes.CDLL(None).socket(2, 1, 0)\n-1"


def page(example, extra=""):
    body = f"{extra}Examples:\n{textwrap.indent(example, '    ')}\n"
    return f".. py:function:: numpy.clip\n\n{textwrap.indent(body, '    ')}"


def audit(project, *flags):
    project.run("audit", "--pages", "docs", *flags)
    results = project.results("reports/pages")
    return {name.split(".rst")[0] + name.split(":1")[-1]: r for name, r in results.items()}


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("examples"))
    for name, (example, _) in EXAMPLES.items():
        project.write(f"docs/{name}.rst", page(example))
    elsewhere = "Supported Platforms:\n    ``GPU``\n\n"
    project.write("docs/unlisted.rst", page(">>> 1\n2", elsewhere))
    project.write("docs/unlisted-typo.rst", page(">>> np.clipp(1)", elsewhere))
    return project, audit(project, "--run-examples")


@pytest.mark.parametrize("name", EXAMPLES)
def test_verdict(audited, name):
    assert audited[1][name]["verdict"] == EXAMPLES[name][1]


def test_what_was_not_compared_is_reported_beside_the_pass(audited):
    assert "random" in audited[1]["random-rest"]["observed"]["message"]
    assert "uninitialised" in audited[1]["uninitialised-rest"]["observed"]["message"]
    assert "could not be parsed" in audited[1]["bad-syntax"]["observed"]["message"]


def test_an_example_for_another_device_answers_only_for_missing_names(audited):
    assert audited[1]["unlisted"]["verdict"] == "skipped"
    assert audited[1]["unlisted-typo"]["verdict"] == "violation"


def test_a_finding_has_its_line_and_a_script_that_shows_it(audited, capsys):
    result = audited[1]["wrong-number"]
    assert result["where"] == "wrong-number.rst:4"
    exec(result["repro"], {})
    assert capsys.readouterr().out == "array([2, 3])\n"


def test_examples_leave_no_file(audited):
    assert not list(audited[0].path.rglob("left-behind"))


def test_page_code_runs_only_on_request(project):
    marker = project.path / "ran"
    project.write("docs/writes.rst", page(f">>> open({str(marker)!r}, 'w').close()"))
    assert "--run-examples" in audit(project)["writes"]["observed"]["message"]
    assert not marker.exists()
    audit(project, "--run-examples")
    assert marker.exists()


def test_examples_have_no_network(project):
    with socket.create_server(("127.0.0.1", 0)) as server:
        project.write("docs/connects.rst", page(CONNECTS.format(server.getsockname()[1])))
        project.write("docs/native.rst", page(NATIVE_SOCKET))
        results = audit(project, "--run-examples")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert results["connects"]["observed"] == {
        "status": "skipped",
        "message": "it needs the network",
    }
    assert results["native"]["verdict"] == "pass"
