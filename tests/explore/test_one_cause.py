"""One fault is one row, and a row is never the spec's own doing. On the real frameworks."""

import subprocess
from collections import defaultdict

from tests.conftest import ROOT, python_of


def explore(project, *words):
    """The findings that are news, by row."""
    project.run("explore", *words, "--specs", ROOT / "specs")
    rows = defaultdict(list)
    for result in project.read("reports/explore")["results"]:
        if "reason" in result and "known" not in result:
            rows[result["id"].rpartition("/")[0]].append(result)
    return rows


def apis_by_row(rows, word):
    return sorted(sorted({r["api"] for r in found}) for row, found in rows.items() if word in row)


def test_an_op_shares_the_row_of_the_op_that_it_calls_and_a_stranger_does_not(project):
    kin = ["paddle.linalg.householder_product", "paddle.linalg.ormqr"]
    rows = explore(project, *kin, "paddle.increment", "--target=paddle")
    overwriting = {
        row: [result for result in found if result["id"].endswith("[valid]")]
        for row, found in rows.items()
    }
    assert [apis for apis in apis_by_row(overwriting, "changes-input") if apis] == [
        ["paddle.increment"],
        kin,
    ]


def test_ops_that_lack_one_kernel_share_a_row_whatever_the_dtype(project):
    targets = ("--target=torch", "--target=paddle")
    rows = explore(project, "sort", "argsort", "expm1", "atan2", *targets)
    lacking = apis_by_row(rows, "paddle-refuses-dtype")
    assert [{"paddle.sort", "paddle.argsort"} <= set(apis) for apis in lacking].count(True) == 1
    assert not any({"paddle.expm1", "paddle.atan2"} <= set(apis) for apis in lacking)


def test_what_a_spec_words_differently_is_no_news(project):
    rows = explore(project, "pad_modes", "split", "--target=torch", "--target=numpy")
    assert "pad_modes/numpy-refuses-out-of-range" in rows
    results = [result for found in rows.values() for result in found]
    assert not [r for r in results if r["api"] == "numpy.pad" and "empty-list" in r["id"]]
    assert not [row for row in rows if row.startswith("split/") and "-shape-" in row]


def test_the_script_of_an_unstable_result_shows_several(project):
    rows = explore(project, "paddle.slice", "--target=paddle")
    (found,) = [found for row, found in rows.items() if "-unstable-" in row]
    script = project.write("repro.py", found[0]["repro"])
    done = subprocess.run([python_of("paddle"), script], capture_output=True, text=True)
    assert len(set(done.stdout.splitlines())) > 1


def test_a_mode_that_leaves_the_order_open_is_not_compared(project):
    rows = explore(project, "topk", "--target=torch", "--target=mindspore")
    compared = [result for row, found in rows.items() if "-value-" in row for result in found]
    assert compared
    assert all(result["inputs"].get("sorted", True) for result in compared)


def test_a_namesake_with_other_default_axes_is_no_finding(project):
    rows = explore(project, "diagonal", "--target=numpy", "--target=torch")
    assert "diagonal/numpy-crash-out-of-range" in rows
    assert not [row for row in rows if "-shape" in row]
