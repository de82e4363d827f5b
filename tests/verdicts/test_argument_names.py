"""A repro script works whatever a spec calls its arguments and its own variables."""

import subprocess

import pytest

from tests.conftest import python_of
from tests.verdicts.rows import Row, by_op, run_rows

NAMES = [
    *("object", "list", "tuple", "type", "range", "str", "map", "len", "repr", "isinstance"),
    *("Exception", "size", "hasattr", "value", "program", "output", "abs", "输入"),
]
ROWS = {
    f"name{number}": Row(f"{name} += 1", f"{name}: {{float32: [2]}}", "shape: [9]", "violation")
    for number, name in enumerate(NAMES)
}
OTHERS = {
    "locals": Row("np = x + 1; show = np; +show", "x: {float32: [2]}", "shape: [9]", "violation"),
    "twins": Row("list + list_", "list: {float32: [2]}, list_: 1", "shape: [9]", "violation"),
    "base": Row(
        "x + x_base",
        "x: {view: {float32: [2, 0]}, index: [':1']}, x_base: 1",
        "shape: [9]",
        "violation",
    ),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return by_op(run_rows(tmp_path_factory.mktemp("names"), ROWS | OTHERS, "numpy"))


def printed_by(result, folder):
    command = [python_of("numpy"), "-I", "-X", "utf8", "-"]
    done = subprocess.run(command, input=result["repro"].encode(), cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().splitlines()


@pytest.mark.parametrize(("name", "op"), list(zip(NAMES, ROWS, strict=True)))
def test_an_argument_hides_nothing_from_the_script(results, tmp_path, name, op):
    tensor = "float32[1] [3.0]"
    assert printed_by(results[op], tmp_path) == [tensor, f"{name} becomes {tensor}"]


@pytest.mark.parametrize("op", OTHERS)
def test_names_that_could_collide_stay_apart(results, tmp_path, op):
    assert printed_by(results[op], tmp_path) == ["float32[1] [3.0]"]
