"""Mistakes in a formula are found with no framework, each with its line and remedy."""

import pytest

from harness.spec.load import check_specs
from tests.formulas.checks import checked, spec_text

pytestmark = pytest.mark.quick
CASE = "cases: {a: {expect: {close: {any: [2, 4]}}}}"
INPUTS = "inputs: {x: floats}"


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (["formula: 3 * x", INPUTS, CASE], 12, "the formula misses this case"),
        (["formula: 2.0001 * x", INPUTS, CASE], 12, "the formula misses this case"),
        (["formula: 2 * x[:1]", INPUTS, CASE], 12, "shape"),
        (["formula: 2 * x", INPUTS, "cases: {a: {expect: {like: x}}}"], 10, "no written case"),
        (["formula: 2 * x", CASE], 10, "needs `inputs`"),
        ([INPUTS, CASE], 10, "add `formula`"),
        (["formula: 2 * sqr(x)", INPUTS, CASE], 10, "did you mean `sqrt`"),
        (["formula: np.add(x, x)", INPUTS, CASE], 10, "bare name"),
        (["formula: torch.add(x, x)", INPUTS, CASE], 10, "cannot call it"),
        (["formula: x.__class__", INPUTS, CASE], 10, "cannot use `.__class__`"),
        (["formula: __import__('os')", INPUTS, CASE], 10, "unknown name"),
        (["formula: '[2 * v for v in x]'", INPUTS, CASE], 10, "Python file"),
        (["formula: x + 9**9**9", INPUTS, CASE], 10, "exponent"),
        (["formula: " + "-" * 1500 + "x", INPUTS, CASE], 10, "Python"),
        (["formula: 2 * (x", INPUTS, CASE], 10, "one Python expression"),
        (["formula: mine.py:double", INPUTS, CASE], 10, "`mine.double`"),
        (["formula: absent.double", INPUTS, CASE], 10, "add absent.py"),
        (["formula: exp(x, x, x, x)", INPUTS, CASE], 10, "TypeError"),
        (["formula: 2 * x", "inputs: {x: flaots}", CASE], 11, "did you mean `floats`"),
        (["formula: 2 * x", "inputs: {x: floats(wide=True)}", CASE], 11, "wide"),
        (["formula: 2 * x", "inputs: {x: floats, bata: [1]}", CASE], 11, "no call passes `bata`"),
        (["formula: 2 * x", "inputs: {x: 3}", CASE], 11, "a list of values"),
        (["formula: 2 * x", "inputs: {x: any_axis}", CASE], 11, "its arguments"),
        (["formula: 2 * x", INPUTS, "dtypes: [float33]", CASE], 12, "float32"),
        (["formula: 2 * x", INPUTS, "gradient: [y]", CASE], 12, "`y` is not drawn"),
        (["formula: 2 * x", INPUTS, "excludes: {nunpy: 'True'}", CASE], 12, "`numpy`"),
        (["formula: 2 * x", INPUTS, CASE.replace("{a:", "{generated:")], 12, "rename the case"),
    ],
)
def test_a_mistake(tmp_path, lines, line, words):
    _, problems = checked(tmp_path, "\n".join(lines))
    assert [problem for problem in problems if words in problem and f"f.yaml:{line}" in problem], (
        problems
    )


def test_a_false_elementwise_trait_is_refused(tmp_path):
    claim = f"formula: x + x * (sum(x) - 2)\n{INPUTS}\n{CASE}"
    assert checked(tmp_path, claim)[1] == []
    assert "remove `elementwise`" in checked(tmp_path, claim, traits="elementwise")[1][0]


def test_format_1_has_no_formulas(tmp_path):
    text = spec_text(f"formula: 2 * x\n{INPUTS}\n{CASE}").replace("format: 2", "format: 1")
    (tmp_path / "f.yaml").write_text(text.replace("traits: []\n", ""))
    assert "format: 2" in str(check_specs([tmp_path / "f.yaml"])[1][0])


@pytest.mark.parametrize("formula", ["mine.double", "mine.double(x)", "mine.double(x / 2) * 2"])
def test_a_python_file_as_windows_saves_it(tmp_path, formula):
    text = "\ufeff# 两倍\r\ndef _two():\r\n    return 2\r\n\r\n"
    text += "def double(x):\r\n    return _two() * x\r\n"
    (tmp_path / "mine.py").write_bytes(text.encode())
    check, problems = checked(tmp_path, f"formula: {formula}\n{INPUTS}\n{CASE}")
    assert problems == []
    assert "def double(x):\n    return _two() * x\n\ndef _two():" in check.formula.listing
    assert sorted(file.name for file in tmp_path.iterdir()) == ["f.yaml", "mine.py"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def double(x)\n", "mine.py:1"),
        ("\nimport torch.nn\n", "mine.py:2: a formula judges torch"),
        ("\n\nimport absent_package\n", "mine.py:3: ModuleNotFoundError"),
        ("raise SystemExit(3)\n", "mine.py:1: SystemExit"),
        ("def doubel(x): pass\n", "did you mean `doubel`"),
        ("def double(x):\n    return y\n", "mine.py:2: NameError"),
        ("def double(x):\n    pass\n", "not an array"),
        ("def double(x):\n    x *= 2\n    return x\n", "read-only"),
    ],
)
def test_a_mistake_in_a_python_file(tmp_path, text, words):
    (tmp_path / "mine.py").write_text(text)
    assert words in checked(tmp_path, f"formula: mine.double\n{INPUTS}\n{CASE}")[1][0]
