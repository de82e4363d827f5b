"""The facts that the fill specs exist to show, each known from a direct call."""

import pytest

FACTS = [
    ("fills/x-dtypes/listed[int8]", "mindspore", "unsupported"),
    ("fills/x-dtypes/listed[int8]", "mindspore reimplemented", "pass"),
    ("fills/x-dtypes/listed[int8]", "torch", "pass"),
    ("fills/x-must-be-a-tensor/list", "mindspore", "pass"),
    ("fills/x-must-be-a-tensor/list", "numpy", "differs"),
    ("fills/value-type-is-checked/text", "mindspore", "pass"),
    ("fills/value-must-be-0-d/one-element", "mindspore", "pass"),
    # The missing kernel raises RuntimeError too.
    ("fills/value-must-convert/overflows-int8", "mindspore", "unsupported"),
    ("fills/value-must-convert/overflows-int8", "mindspore reimplemented", "pass"),
    ("fills/value-must-convert/overflows-int8", "torch", "pass"),
    ("index_fill/index-is-1d/rank-0", "paddle", "pass"),
    ("index_fill/index-is-1d/rank-2", "paddle", "unenforced"),
    ("index_fill/index-is-1d/rank-3", "paddle", "unenforced"),
    ("index_fill/index-is-1d/rank-2", "torch", "pass"),
    ("index_fill/index-is-1d/rank-2", "numpy reimplemented", "differs"),
    ("index_fill/probes/just-out-of-range", "paddle", "crash"),
    ("index_fill/probes/just-out-of-range", "torch", "undocumented"),
    ("index_fill/probes/negative-index", "paddle", "undocumented"),
    ("index_fill_/probes/reported-shapes-axis-0", "paddle", "crash"),
    ("index_fill_/probes/reported-shapes-axis-1", "paddle", "crash"),
    ("index_fill_/changes-only-the-slices/refused-on-axis-0", "paddle", "pass"),
    ("index_fill_/changes-only-the-slices/refused-on-axis-1", "paddle", "violation"),
    ("put_along_axis/float-scalar/float64", "paddle", "violation"),
    ("full_like/fills-the-shape/int64-max", "paddle", "violation"),
    ("fill_diagonal/only-three-dtypes/other[float16]", "mindspore", "unenforced"),
]


@pytest.fixture(scope="module")
def results(fill_run):
    return {
        (r["id"], f"{r['target']} {r['implementation']}".removesuffix(" real")): r
        for r in fill_run.read()["results"]
    }


@pytest.mark.parametrize(("case", "column", "verdict"), FACTS)
def test_fact(results, case, column, verdict):
    assert results[case, column]["verdict"] == verdict


def test_a_failed_in_place_call_leaves_x_transposed(results):
    observed = results["index_fill_/changes-only-the-slices/refused-on-a-square", "paddle"][
        "observed"
    ]
    assert observed["status"] == "raised"
    assert observed["changed"] == {
        "x": {"tensor": "float32", "shape": [2, 2], "data": [1, 3, 2, 4]}
    }


def test_an_adaptation_is_shown_and_spares_a_case_about_that_dtype(results):
    adapted = results["index_fill/fills-the-slices/rows", "mindspore"]
    assert adapted["adaptations"] == ["index cast to int32"]
    spared = results["index_fill/index-dtypes/listed[int64]", "mindspore"]
    assert (spared["verdict"], "adaptations" in spared) == ("differs", False)


def test_a_method_has_its_public_name(results):
    assert (
        results["fill_diagonal/in-place/square", "paddle"]["api"] == "paddle.Tensor.fill_diagonal_"
    )


def test_show_gives_doc_text_expected_observed_and_script(fill_run):
    shown = fill_run.run("show", "index_fill/index-is-1d/rank-2", "--target=paddle")
    for part in ("paddle.index_fill, args.index", "1-D", "expected: an error", "import paddle"):
        assert part in shown
    assert "observed: float32[2, 3] [[-1.0, 1.0, -1.0], [-1.0, 4.0, -1.0]]" in shown
    assert "did you mean `index_fill/index-is-1d/rank-2`" in fill_run.run(
        "show", "index_fill/index-is-1d/rank2", status=2
    )
