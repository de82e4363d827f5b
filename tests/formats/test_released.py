"""Files as each released format wrote them. They must open, whole, in every later release."""

import json
import shutil
from pathlib import Path

import pytest

from harness.history.baseline_file import read_baseline
from tests.conftest import python_of
from tests.verdicts.rows import Row

HERE = Path(__file__).parent
SAMPLES = sorted(folder for folder in HERE.iterdir() if folder.name.isdigit())
REASONS = {
    "1": {"An index of rank 2 is accepted."},
    "2": {"The claim is false on purpose; see #1."},
}


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def released(request, project):
    shutil.copytree(request.param, project.path, dirs_exist_ok=True)
    project.reasons = REASONS[request.param.name]
    return project


def reasons_in(project):
    folder = project.path / "reports/baseline"
    baselines = [read_baseline(folder, file.stem) for file in folder.glob("*.yaml")]
    return {entry.cause.reason for b in baselines for entry in b.entries.values() if entry.cause}


def test_its_spec_and_baseline_still_run(released):
    assert "No change" in released.run("run", "--target=numpy", "--require-baseline")
    assert reasons_in(released) == released.reasons


def test_accepting_its_result_file_gives_the_newest_baseline_with_every_reason(released):
    released.run("accept", "--results=results.json")
    assert reasons_in(released) == released.reasons
    for file in (released.path / "reports/baseline").glob("*.yaml"):
        assert "\nformat: 2\n" in file.read_text()
    assert "No change" in released.run("run", "--target=numpy", "--require-baseline")


def test_its_result_file_loses_nothing(released):
    released.run("report", "results.json", "--out=again")
    assert released.read(".").items() <= released.read("again").items()


def test_a_damaged_result_is_named(released):
    data = released.read(".")
    data["results"][0]["observed"] = {"status": "raised"}
    released.write("damaged.json", json.dumps(data))
    assert "is damaged" in released.run("report", "damaged.json", status=2)


def test_an_adapter_with_the_first_dialect_runs_and_skips_what_it_lacks(project):
    project.write(
        "first.py",
        """
        from harness.worker.adapter import Dialect
        from harness.worker.adapters.torch import TorchAdapter

        class First(TorchAdapter):
            def dialect(self):
                return Dialect("import torch", "torch.tensor({})", "torch.{}", "{}.to({})")
        """,
    )
    project.write(
        "specs/prelu.yaml",
        """
        format: 2
        op: prelu
        calls: {torch: {layer: torch.nn.PReLU(1), state: {weight: slope}, call: layer(x)}}
        args: {x: {float32: [-4]}}
        claims:
          scales:
            says: A negative x is scaled by the weight, which starts as a quarter.
            cite: {torch: summary}
            cases:
              initial: {expect: {equals: {float32: [-1]}}}
              loaded: {with: {slope: {float32: [0.5]}}, expect: {equals: {float32: [-2]}}}
        """,
    )
    project.run("run", f"--target=first:adapter=first.py,python={python_of('torch')}")
    assert project.verdicts() == {"initial": "pass", "loaded": "skipped"}


def test_an_adapter_needs_no_more_of_a_tensor_than_its_own_methods(project):
    project.write(
        "boxed.py",
        """
        import numpy as np
        from harness.worker.adapters.numpy import NumpyAdapter

        class Box:
            def __init__(self, array):
                self.array, self.dtype = array, array.dtype

            def __add__(self, number):
                return Box(self.array + number)

            def __getitem__(self, index):
                return Box(self.array[index])

        class Boxed(NumpyAdapter):
            def tensor(self, array):
                return Box(array)

            def is_tensor(self, thing):
                return isinstance(thing, Box)

            def to_numpy(self, tensor):
                return tensor.array

            def shares_memory(self, first, second):
                return np.shares_memory(first.array, second.array)
        """,
    )
    row = Row("x[i]", 'x: {float32: [1, 2]}, i: {slice: "1:"}', "view_of: x", "pass")
    project.write("specs/op.yaml", row.spec("op"))
    project.run("run", f"--target=boxed:adapter=boxed.py,python={python_of('numpy')}")
    assert project.verdicts() == {"case": "pass"}
