"""`docconform port` on a run that was built by hand."""

import json

import pytest
from markdown_it import MarkdownIt

from harness.model.recipe import RecipeResult
from harness.model.result import CheckedRecipe
from harness.scan.files import MAX_FILE_BYTES
from tests.report.runs import raised, result, returned, run_of, save, target, tensor

MARKUP = "<img src=x> [a](b) ``` \x1b[31m"
SIGNATURES = {
    "torch.softmax": [["input", "dim=None", "*", "dtype=None"]],
    "torch.max": [["input"], ["input", "dim"], ["input", "other"]],
    "torch.nn.Pool": [["kernel", "stride=None", "padding=0"]],
}


def pair(case_id, call, after=None, **inputs):
    inputs = {"x": tensor(1.0, 2.0), **inputs}
    return [
        result(case_id, call=f"torch.{call}", inputs=inputs),
        result(case_id, "paddle", observed=after, call=f"paddle.{call}", inputs=inputs),
    ]


@pytest.fixture
def port(project):
    other = returned(tensor(2.0))
    before, after = pair("pool/recipes/divisor/a", "nn.Pool(k, padding=pad)(x)", other, k=3, pad=1)
    before.api = "torch.nn.Pool"
    recipe = RecipeResult(
        *("pool/recipes/divisor", "torch", "paddle", before.api, before.call, after.call),
        *(
            f"Padding is left out. {MARKUP}",
            "passes",
            "paddle.nn.Pool(k, padding=pad, all=True)(x)",
        ),
        **{"when": "max(pad) > 0", "holds": "k < 9", "defaults": {"pad": "0"}, "kind": "silent"},
    )
    run = run_of(
        *pair("abs/c/same", "abs(x)"),
        *pair("abs/c/again", "abs(x)"),
        *pair("abs/c/nan", "abs(x)", other, x=tensor(float("nan"))),
        *pair("clip/c/loud", "clip(x)", raised()),
        *pair("softmax/c/default", "softmax(x)", other),
        *pair("softmax/c/given", "softmax(x, dim=axis)", axis=0),
        *pair("max/c/axis", "max(x, dim=axis)", other, axis=0),
        *pair("max/c/two", "max(x, y)", y=tensor(1.0)),
        *pair("max/c/whole", "max(x)"),
        targets=[target("torch", signatures=SIGNATURES), target("paddle")],
        recipes=[CheckedRecipe(recipe, before, after)],
    )
    save(project, "reports/latest/results.json", run)

    def command(source, *flags, **options):
        project.write("src/model.py", f"import torch\n{source}\n")
        return project.run("port", "torch", "paddle", "--scan", "src", *flags, **options)

    return command


def test_a_difference_applies_only_to_the_calls_that_can_have_it(port):
    lines = {
        "torch.softmax(x)": "softmax",
        "torch.softmax(x, -1)": None,
        "torch.softmax(x, dim=d)": None,
        "torch.softmax(x, **options)": "softmax",
        "x.softmax()": "softmax",
        "torch.max(x, 1)": "max",
        "torch.max(x, self.dim)": "max",
        "torch.max(x, y)": None,
        "torch.max(x)": None,
        "torch.nn.Pool(3, 1, 1)": "pool",
        "torch.nn.Pool(3, padding=config.padding)": "pool",
        "torch.nn.Pool(3, padding=(0, 0))": None,
        "torch.nn.Pool(3)": None,
    }
    found = json.loads(port("\n".join(lines), "--json"))["differences"]
    flagged = {place: one["op"] for one in found for place in one["where"]}
    assert [flagged.get(f"src/model.py:{at}") for at in range(2, len(lines) + 2)] == [
        *lines.values()
    ]


def test_a_recipe_is_offered_only_where_its_conditions_can_hold(port):
    found = json.loads(port("torch.nn.Pool(3, 1, 1)\ntorch.nn.Pool(9, 1, 1)", "--json"))
    assert [(one["where"], one["recipe"]) for one in found["differences"]] == [
        (["src/model.py:2"], "paddle.nn.Pool(k, padding=pad, all=True)(x)"),
        (["src/model.py:3"], None),
    ]
    assert "only if k < 9" in found["differences"][0]["conditions"]


def test_silent_differences_lead_and_unusual_ones_come_on_request(port):
    source = "torch.abs(x)\ntorch.clip(x)\ntorch.softmax(x)"
    output = port(source)
    assert output.index("src/model.py:4 softmax") < output.index("src/model.py:3 clip")
    assert "torch:  torch.softmax(x)\n  paddle: paddle.softmax(x) -> element 0 is 2.0" in output
    assert "write:  no recipe" in output
    assert "NaN or infinity (1)" in output
    assert "model.py:2" not in output
    assert "src/model.py:2 abs" in port(source, "--all")
    found = json.loads(port(source, "--json"))["differences"]
    assert [(one["op"], one["kind"], one["ordinary"], one["recipe"]) for one in found] == [
        ("softmax", "silent", True, None),
        ("clip", "refused", True, None),
        ("abs", "silent", False, None),
    ]


@pytest.mark.parametrize(
    ("source", "status"), [("torch.softmax(x)", 1), ("torch.clip(x.abs())", 0)]
)
def test_only_a_silent_difference_on_everyday_values_fails_ci(port, source, status):
    port(source, "--fail-on-silent", status=status)
    port(source)


def test_what_was_not_judged_is_said_and_nothing_is_run(project, port):
    project.write("src/broken.py", "x = 1\ndef (")
    project.write("src/huge.py", "#" * (MAX_FILE_BYTES + 1))
    project.write("src/deep.py", "x" + ".a()" * 50_000)
    project.write("src/bad.ipynb", "[]")
    project.write("src/env/pyvenv.cfg", "")
    project.write("src/env/lib.py", "import torch; torch.softmax(x)")
    source = (
        "import numpy, pathlib\npathlib.Path('it-ran').touch()\ntorch.fft.rfft(x)\nx.max(1)\n"
        "torch.softmax(x, 0, dtype=torch.half)"
    )
    output = port(source)
    assert "0 silent differences, 0 loud; some code was not judged" in output
    for gap in (
        *("no spec: torch.fft.rfft", "unknown type: .max()", "compared: torch.softmax (dtype)"),
        *("src/broken.py:2: invalid syntax", "huge.py: larger than", "deep.py: nested"),
        "bad.ipynb: no notebook",
    ):
        assert gap in output
    gaps = json.loads(port(source, "--json"))["not_judged"]
    assert gaps["no_spec"] == [{"what": "torch.fft.rfft", "lines": 1, "where": ["src/model.py:4"]}]
    assert len(gaps["not_read"]) == 4
    assert not (project.path / "it-ran").exists()


def test_a_part_of_a_result_and_a_renamed_keyword_clear_nothing(project):
    calls = {"torch": "torch.sort(x, dim=axis).values", "paddle": "paddle.sort(x, axis=axis)"}
    sorts = (result("sort/c/a", on, call=call) for on, call in calls.items())
    save(project, "reports/latest/results.json", run_of(*sorts))

    def scanned(source):
        project.write("model.py", f"import torch\n{source}")
        return project.run("port", "torch", "paddle", "--scan", "model.py")

    assert "torch.sort (its whole result)" in scanned("v, i = torch.sort(x)")
    output = scanned("v = torch.sort(x, dim=0).values")
    assert "Not judged" not in output
    assert "dim= of sort is axis=" in output
    assert "Nothing found: no call of torch" in scanned("")


def test_a_spec_s_text_stays_text(port):
    source = "torch.nn.Pool(3, 1, 1)"
    assert "\x1b" not in port(source)
    html = MarkdownIt().render(port(source, "--markdown"))
    assert "&lt;img src=x&gt; [a](b)" in html
    assert '<code class="language-python">paddle.nn.Pool(k, padding=pad, all=True)(x)' in html


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["torch", "padle"], "did you mean `paddle`"),
        (["torch", "Torch"], "name two targets"),
        (["torch", "paddle", "--scan", "nowhere"], "nowhere does not exist"),
        (["torch", "paddle", "--scan", "reports"], "no .py file"),
        (["torch", "paddle", "--json", "--markdown"], "not allowed with"),
    ],
)
def test_bad_usage(project, port, arguments, message):
    assert message in project.run("port", *arguments, status=2)


def test_the_real_frameworks(staged_run):
    output = staged_run.run("port", "torch", "paddle")
    assert "torch.index_fill(x, axis, index, value)" in output
    assert "paddle.index_fill(x, index, axis, value)" in output
    assert "int64-beyond-float64: element 0 is 9007199254740992, not 9007199254740993" in output
    assert "adapted: index cast to int32" in staged_run.run("port", "torch", "mindspore")
    assert "(reimplemented)" in staged_run.run("port", "torch", "numpy")
