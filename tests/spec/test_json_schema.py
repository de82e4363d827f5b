import json

import jsonschema
import pytest

from harness.spec.json_schema import schema_text
from harness.yamlfile import read_yaml
from tests.conftest import ROOT
from tests.spec.samples import RICH, changed

pytestmark = pytest.mark.quick


@pytest.fixture
def is_valid(write):
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    return lambda text: validator.is_valid(read_yaml(write(text)).data)


def test_the_file_that_editors_read_is_current():
    settings = json.loads((ROOT / ".vscode" / "settings.json").read_text(encoding="utf-8"))
    (file,) = settings["yaml.schemas"]
    remedy = f"run: python -m harness.spec.json_schema > {file}"
    assert (ROOT / file).read_text(encoding="utf-8") == schema_text(), remedy
    jsonschema.Draft202012Validator.check_schema(json.loads(schema_text()))


def test_it_accepts_what_lint_accepts(is_valid):
    assert is_valid(RICH)
    assert is_valid(RICH.replace("float", "Float"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format: 1", "format: 3"),
        ("says:", "say:"),
        ("{numpy: summary}", "{}"),
        ("{float32: 10}", "{flaot32: 10}"),
        ("{equals: {float32: 10}}", "{equal: 10}"),
        ("with: {axis: 0}", "cast: {x: [int]}"),
        ("torch.sum(x, dim=axis)", "{cal: x}"),
    ],
)
def test_it_rejects_mistakes(is_valid, old, new):
    assert not is_valid(changed(old, new))
