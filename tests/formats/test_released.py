"""Files as each released format wrote them. They must open, whole, in every later release."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdigit())


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def released(request, project):
    shutil.copytree(request.param, project.path, dirs_exist_ok=True)
    return project


def test_its_spec_and_baseline_still_run(released):
    assert "No change" in released.run("run", "--target=numpy", "--target=paddle")
    known = [result["known"] for result in released.read()["results"] if "known" in result]
    assert known == ["An index of rank 2 is accepted."]


def test_its_result_file_loses_nothing(released):
    released.run("report", "results.json", "--out=again")
    assert released.read(".").items() <= released.read("again").items()


def test_a_damaged_result_is_named(released):
    data = released.read(".")
    data["results"][0]["observed"] = {"status": "raised"}
    released.write("damaged.json", json.dumps(data))
    assert "is damaged" in released.run("report", "damaged.json", status=2)
