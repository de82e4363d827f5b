"""What a valid spec means."""

import re
from dataclasses import replace

import pytest

from harness.errors import UserError
from harness.model.encoding import encode_value
from harness.model.values import Tensor, seen_through
from harness.notation.parse import parse_value
from harness.oracles.registry import encode_expectation
from harness.spec.load import find_spec_files
from tests.conftest import ROOT
from tests.spec.samples import RICH, SUM, changed

pytestmark = pytest.mark.quick


def scenarios(spec):
    return {scenario.id: scenario for claim in spec.claims for scenario in claim.scenarios}


def test_the_example_in_the_manual_loads_with_the_ids_that_it_names(load):
    manual = (ROOT / "docs" / "spec-format.md").read_text(encoding="utf-8")
    spec = load(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    named = re.findall(r"`(index_fill/[^`]+)`", manual)
    assert len(named) == 3
    assert set(named) <= scenarios(spec).keys()


def test_a_case_changes_only_what_it_names(load):
    found = scenarios(load(SUM))
    x = Tensor.of("float32", [2, 2], [1, 2, 3, 4])
    assert found["sum/adds/all"].inputs == {"x": x}
    assert found["sum/adds/rows"].inputs == {"x": x, "axis": 0}


def test_casts_make_one_case_a_dtype_and_resolve_the_expectation(load):
    found = scenarios(load(RICH))
    for dtype in ("int32", "float16"):
        scenario = found[f"index_fill/fills/listed[{dtype}]"]
        assert scenario.inputs["x"] == Tensor.of(dtype, [3, 2], range(1, 7))
        expect = encode_expectation(scenario.expect)
        assert (expect["dtype"], expect["shape"]) == (dtype, [3, 2])
    plain = found["index_fill/fills/plain"]
    assert plain.inputs["x"].dtype == "float32"
    assert encode_expectation(plain.expect) == {"like": "x", "unchanged": ["x"]}


def test_a_claim_replaces_only_the_calls_that_it_names(load):
    spellings = load(RICH).claims[1].spellings
    assert set(spellings) == {"numpy", "torch", "mindspore"}
    assert spellings["torch"].programs[0].text == "x.index_fill_(axis, index, value)"
    assert spellings["mindspore"].cast == {"index": "int32"}


@pytest.mark.parametrize("call", ["jax.numpy.sum(x, axis)", "x.sum(axis)", "x[0]"])
def test_another_framework_can_have_a_call(load, call):
    spec = load(changed("torch: torch.sum(x, dim=axis)", f"jax: {call}"))
    assert spec.spellings["jax"].programs[0].text == call


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: "---\n# 求和\n" + text.replace("\n", "  \n\n"),
        lambda text: text.replace("float32", "Float32").replace("int", "INT"),
        lambda text: text.replace("torch: ", "Torch: ").replace("[summary", "[Summary"),
        lambda text: text.replace("nan", ".NaN").replace("1e-3", "0.001").replace("true", "True"),
    ],
    ids=["bom-crlf", "blank-lines", "dtype-case", "name-case", "spellings"],
)
def test_a_file_as_people_save_it_means_the_same(load, save):
    saved, plain = (replace(load(text), digest="") for text in (save(RICH), RICH))
    assert repr(saved) == repr(plain)


@pytest.mark.parametrize(
    ("raw", "value"),
    [
        ({"int64": 5}, {"tensor": "int64", "shape": [], "data": [5]}),
        ({"uint64": [2**64 - 1]}, {"tensor": "uint64", "shape": [1], "data": [2**64 - 1]}),
        ({"float32": [[], []]}, {"tensor": "float32", "shape": [2, 0], "data": []}),
        ({"float16": [float("-inf")]}, {"tensor": "float16", "shape": [1], "data": ["-inf"]}),
        ({"complex64": 2}, {"tensor": "complex64", "shape": [], "data": [[2.0, 0.0]]}),
        ({"bool": [1, False]}, {"tensor": "bool", "shape": [2], "data": [True, False]}),
        ({"int8": {"shape": [2], "start": 7}}, {"tensor": "int8", "shape": [2], "data": [7, 8]}),
        ({"int8": {"shape": [2**25], "fill": 1}}, {"tensor": "int8", "shape": [2**25], "fill": 1}),
        ({"tuple": [1, float("nan")]}, {"tuple": [1, {"float": "nan"}]}),
        ({"slice": "::-1"}, {"slice": [None, None, -1]}),
        (["mean", "ij,jk->ik", "2d", None], ["mean", "ij,jk->ik", "2d", None]),
    ],
)
def test_values(raw, value):
    assert repr(encode_value(parse_value(raw))) == repr(value)


@pytest.mark.parametrize(
    ("how", "shape"),
    [
        ({}, (3, 4, 5)),
        ({"index": [1]}, (4, 5)),
        ({"index": ["::-2", 0]}, (2, 5)),
        ({"index": ["1:1"], "axes": [2, 0, 1]}, (5, 0, 4)),
    ],
)
def test_the_shape_of_a_view_is_that_of_what_it_shows(how, shape):
    view = parse_value({"view": {"int8": {"shape": [3, 4, 5]}}, **how})
    assert seen_through(view).shape == shape


def test_folders_are_searched_without_hidden_files(write, tmp_path):
    wanted = [write("", name) for name in ("a/B.YAML", "a/b/c.yml", "求和.yaml")]
    for name in ("a/._B.yaml", "a/.ipynb_checkpoints/c.yaml", "a/c.yaml~", "notes.md"):
        write("", name)
    assert find_spec_files([tmp_path, wanted[0]]) == wanted


def test_a_path_without_specs_is_refused(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        find_spec_files([tmp_path / "absent"])
    with pytest.raises(UserError, match=r"holds no \.yaml"):
        find_spec_files([tmp_path])
