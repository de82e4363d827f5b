"""Each mistake is reported once, on its own line, with a remedy."""

import pytest

from harness.spec.load import check_specs, find_spec_files
from tests.spec.samples import SUM, changed, line_of

pytestmark = pytest.mark.quick

X = "{float32: [[1, 2], [3, 4]]}"
ALL = "expect: {equals: {float32: 10}}"
CITE = "cite: {numpy: summary}"
TORCH = "torch: torch.sum(x, dim=axis)"
AXIS = "with: {axis: 0}"

# What is replaced, by what, and words of the message. The mistake is on the last new line.
MISTAKES = [
    ("op: sum", "op: sum\nsumary: Adds.", "unknown key `sumary`; did you mean `summary`?"),
    (CITE, f"{CITE}\n    expcet: {{like: x}}", "did you mean `expect`?"),
    (AXIS, f"{AXIS}\n        casts: {{}}", "did you mean `cast`?"),
    (ALL, "expect: {equal: 1}", "did you mean `equals`?"),
    (ALL, "expect: {outputs: [{dtyp: int8}]}", "did you mean `dtype`?"),
    (CITE, "cite: {numpy: {prat: summary}}", "did you mean `part`?"),
    (TORCH, "torch:\n    call: x.sum(axis)\n    cats: {}", "did you mean `cast`?"),
    (X, "{float32: {shape: [2], fil: 1}}", "did you mean `fill`?"),
    ("op: sum", "op: sum\n\xa0\xa0summary: Adds.", "invisible '\\xa0'"),
    (ALL, "expect: {like:x}", "colon with a space after it"),
    (X, "{flaot32: [1]}", "unknown dtype `flaot32`; did you mean `float32`?"),
    (X, "{any: [1]}", "`any` is for expectations"),
    (X, "{ndarray: {bfloat16: [1]}}", "numpy has no bfloat16"),
    (AXIS, f"{AXIS}\n        cast: {{x: [int8, in32]}}", "did you mean `int32`?"),
    (ALL, "expect: {dtype: boolean}", "did you mean `bool`?"),
    (TORCH, "torch: torch.sum(x, dim=axsi)", "unknown argument `axsi`; did you mean `axis`?"),
    (ALL, f"{ALL}\n        with: {{axsi: 1}}", "unknown argument `axsi`; did you mean `axis`?"),
    (ALL, f"{ALL}\n        without: xx", "did you mean `x`?"),
    (ALL, "expect: {like: xx}", "did you mean `x`?"),
    ("op: sum", "op: sum\nop: sum", "duplicate key `op`"),
    ("      rows:", "      all:", "duplicate key `all`"),
    (TORCH, f"{TORCH}\n  Torch: x.sum(axis)", "duplicate key `Torch`"),
    (AXIS, f"{AXIS}\n        cast: {{x: [int8, Int8]}}", "duplicate id"),
    (X, "\n    float32:\n      - [1, 2]\n      - [3]", "ragged data"),
    (X, "{float32: [1, [2]]}", "ragged data"),
    (X, "\n    int8:\n      - [1, 2]\n      - [3, 128]", "128 does not fit int8, which holds -128"),
    (X, "{uint8: -1}", "does not fit uint8"),
    (X, "{int32: 1.5}", "does not fit int32"),
    (X, "{int64: nan}", "does not fit int64"),
    (X, "{bool: 2}", "does not fit bool"),
    (X, "{float16: 65520}", "does not fit float16"),
    (X, "{float32: 1e-60}", "does not fit float32"),
    (X, "{float32: 1j}", "does not fit float32"),
    (X, "{float64: 1e999}", "float64 can hold"),
    (X, "{uint8: {shape: [300], start: 0}}", "256 does not fit uint8"),
    (X, "{float32: [1，2]}", "ASCII commas"),
    (X, '{float32: ["1"]}', "remove its quotes"),
    (X, "{float32: [null]}", "write nan"),
    (AXIS, "with: {x: {int32: 300}, axis: 0}\n        cast: {x: int8}", "cannot cast `x`: 300"),
    (AXIS, f"{AXIS}\n        cast: {{axis: int8}}", "only a tensor or a dtype"),
    (AXIS, "with: {axis: 2**53}", "would be read as text"),
    (AXIS, "with: {axis: [0 1]}", "would be read as text"),
    (AXIS, "with: {axis: −1}", "replace '−'"),
    (AXIS, "with: {axis: “mean”}", "replace '“'"),
    (AXIS, f"with: {{axis: {'9' * 5000}}}", "float64 can hold"),
    (CITE, "cite: {}", "claim `adds` has no citation"),
    (CITE, "cite: {numpy: return}", "did you mean `returns`?"),
    (CITE, "cite: {nunpy: summary}", "did you mean `numpy`?"),
    (CITE, "cite: {paddle: summary}", "paddle is cited but has no call"),
    (CITE, "cite: {numpy: {url: 'javascript:alert(1)'}}", "not a web address"),
    (CITE, "cite: {numpy: {api: torch.sum, part: summary}}", "not numpy's"),
    (f"      all:\n        {ALL}", "      all:", "case `all` has no expectation"),
    (ALL, "expect: {raises: TypeError, like: x}", "has no result to check"),
    (ALL, "expect: {raises: typeerror}", "did you mean `TypeError`?"),
    (ALL, "expect: {one_of: [{like: x}]}", "at least 2"),
    (ALL, "expect: {one_of: [{like: x}, {}]}", "allows anything"),
    (ALL, "expect: {forbidden: false}", "should be True"),
    (ALL, "expect: {unchanged: x.base}", "only a view has a base"),
    (TORCH, "torch: os.system(x)", "leaves the package torch"),
    (TORCH, "torch: numpy.sum(x)", "leaves the package torch"),
    (TORCH, "torch: torch.os.getcwd()", "leaves the package torch"),
    (TORCH, "torch:\n    cast: {}\n    call: __import__('os')", "leaves the package torch"),
    (TORCH, "torch: x.__class__()", "private name"),
    (TORCH, "torch: torch.sum(x).item()", "needs spec format 2"),
    (TORCH, "torch: torch.sum(x + 1)", "needs spec format 2"),
    (TORCH, "torch: torch.sum（x）", "ASCII punctuation"),
    (TORCH, "torch: {reimplemented: nothing}", "has no `nothing`"),
    (TORCH, "pytorch: x.sum(axis)", "did you mean `torch`?"),
    (TORCH, "ms: ms.ops.sum(x, axis)", "did you mean `mindspore`?"),
    (TORCH, "padle: null", "did you mean `paddle`?"),
    ("op: sum", "op: a/b", "cannot be part of an id"),
    ("op: sum", "op: 12", "put it in quotes"),
    ("format: 1", "format: 3", "newer than this docconform reads (2); upgrade it"),
    ("format: 1", "format: one", "such as `format: 2`"),
    (ALL, "expect: TODO decide", "unfinished draft: TODO decide"),
    (TORCH, "torch: TODO check torch.sum(x)", "unfinished draft"),
    (AXIS, "with: {axis: [0, TODO]}", "unfinished draft"),
]


@pytest.mark.parametrize(("old", "new", "words"), MISTAKES, ids=[m[1][-40:] for m in MISTAKES])
def test_one_mistake_gives_one_message(problems, old, new, words):
    (problem,) = problems(changed(old, new))
    assert words in problem.message
    assert problem.line == line_of(SUM, old.split("\n")[0]) + new.count("\n")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "the file is empty"),
        ("\ufeff# only a comment\n\n", 1, "the file is empty"),
        ("- 1\n", 1, "a spec is a mapping"),
        (
            SUM[: SUM.index("claims:")].replace("axis=axis", "").replace("dim=axis", ""),
            1,
            "no `claims`",
        ),
        (changed(f"    {CITE}\n", ""), 9, "claim `adds` has no citation"),
        (SUM.replace("expect:", "# "), 9, "claim `adds` has no expectation"),
        (changed("format: 1", "format: 3\nfuture: [key]"), 1, "newer"),
        (changed("numpy.sum(x, axis=axis)", "numpy.sum(x)"), 16, "does not pass `axis`"),
        (changed("torch.sum(x, dim=axis)", "torch.sum(axis, x)"), 13, "cannot leave out axis"),
    ],
)
def test_what_a_file_lacks(problems, text, line, words):
    (problem,) = problems(text)
    assert (problem.line, words in problem.message) == (line, True), problem


EVERYTHING = """\
op: sum                                  # must give its format
sumary: Adds.                            # did you mean `summary`
calls:
  numpy: numpy.sum(x, axis=axis)
  torch: os.system(x, axis)              # leaves the package
  paddle: paddle.sum(y)                  # unknown argument `y`
args:
  x: {float32: [[1, 2], [3]]}            # ragged
  axis: 0
  axis: 1                                # duplicate key
claims:
  uncited:                               # no citation
    says: Something.
    expect: {like: x}
    cases:
      a: {with: {x: {flaot32: [1]}}}     # did you mean `float32`
      b:
        with:
          x: {int8: [300]}               # does not fit int8
          axsi: 1                        # did you mean `axis`
  unchecked:                             # no expectation
    says: Something else.
    cite: {torch: summary}
    cases:
      a: {cast: {x: [int8, int8]}}       # duplicate id
      b: {with: {axes: 1}}               # did you mean `axis`
probes:
  p: {expect: {like: x}}                 # unknown key `expect`
"""


def test_every_mistake_is_reported_at_once(problems):
    lines = enumerate(EVERYTHING.splitlines(), 1)
    wanted = [(number, line.partition("# ")[2]) for number, line in lines if "# " in line]
    found = problems(EVERYTHING)
    assert [problem.line for problem in found] == [number for number, _ in wanted]
    for problem, (_, words) in zip(found, wanted, strict=True):
        assert words in problem.message


def test_a_mistake_under_an_anchor_is_reported_once(problems):
    text = changed(ALL, "expect: &e {equals: {int8: 300}}")
    text = changed("expect: {equals: {float32: [4, 6]}}", "expect: *e", text)
    assert [problem.line for problem in problems(text)] == [14]


def test_two_files_cannot_share_an_op(write, tmp_path):
    first, second = write(SUM, "a/sum.yaml"), write(SUM, "b/total.yml")
    (problem,) = check_specs(find_spec_files([tmp_path]))[1]
    assert (problem.file, problem.line) == (str(second), 2)
    assert f"duplicate id: {first} also has op `sum`" in problem.message
