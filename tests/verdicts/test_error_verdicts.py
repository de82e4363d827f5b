"""Verdicts on errors: whose mistake one is, and whether it proves the rule."""

import pytest

from harness.spec.load import check_specs
from tests.conftest import python_of
from tests.verdicts.rows import URL, Row, by_op, run_rows

X = "x: {float32: [1, 2]}"
XN = f"{X}, n: 0"
FIVE, NEGATIVE = "with: {n: 5}", "with: {n: -1}"
INTS, FLOATS = "x: {int32: [1, 2]}", "cast: {x: float32}"
GENERATOR = "numpy.random.default_rng(0)"
ANY_ERROR, WORKS = "forbidden: true", "shape: []"

CLASSES = {
    "io-error": Row("numpy.load(s)", "s: absent.npy", "raises: IOError", "pass"),
    "environment-error": Row("numpy.load(s)", "s: absent.npy", "raises: EnvironmentError", "pass"),
    "subclass": Row("x.sum(n)", XN, "raises: IndexError", "pass", case=FIVE),
    "own-class": Row("x.sum(n)", XN, "raises: AxisError", "pass", case=FIVE),
    "any-exception": Row("x.sum(n)", XN, "raises: Exception", "pass", case=FIVE),
    "other-class": Row("x.sum(n)", XN, "raises: KeyError", "violation", case=FIVE),
    "other-own-class": Row("x.sum(n)", XN, "raises: LinAlgError", "violation", case=FIVE),
    "own-class-misspelt": Row("x.sum(n)", XN, "raises: AxesFault", "error", "AxesFault", FIVE),
    "unknown-class-of-operator": Row("x[n]", XN, "raises: BoundsError", "error", "Bounds", FIVE),
}
MISSPELT = {
    "function": Row("numpy.log_2(x)", X, "like: x", "error", "numpy.log2"),
    "function-cited": Row("numpy.log_2(x)", X, "like: x", "error", "numpy.log2", cite="summary"),
    "function-swapped": Row("numpy.cumsmu(x)", X, "like: x", "error", "numpy.cumsum"),
    "function-case": Row("numpy.Sum(x)", X, WORKS, "error", "numpy.sum"),
    "module": Row("numpy.linlag.norm(x)", X, WORKS, "error", "numpy.linalg.norm"),
    "method": Row("x.cum_sum()", X, "like: x", "error", "cumsum"),
    "attribute": Row("x.imga", X, "like: x", "error", "imag"),
    "inner-function": Row("numpy.sum(numpy.log_2(x))", X, WORKS, "error", "numpy.log2"),
    "inner-method": Row("numpy.sum(x.cum_sum())", X, WORKS, "error"),
    "picked-output": Row("numpy.unique_counts(x).valeus", X, "like: x", "error"),
    "picked-position": Row("numpy.modf(x)[2]", X, "like: x", "error"),
    "absent-function": Row("numpy.quite_another_op(x)", X, "like: x", "missing"),
    "absent-method": Row("x.quite_another_op()", X, "like: x", "missing"),
    "keyword": Row("numpy.sum(x, axs=n)", XN, WORKS, "error", "axis"),
    "keyword-forbidden": Row("numpy.sum(x, axs=n)", XN, ANY_ERROR, "error", "axis"),
    "keyword-raises": Row("numpy.sum(x, axs=n)", XN, "raises: TypeError", "error", "axis", FIVE),
    "keyword-of-method": Row("x.sum(axs=n)", XN, WORKS, "error", "axis"),
    "keyword-of-ufunc": Row("numpy.abs(x, wehre=True)", X, "like: x", "error", "where"),
    "keyword-of-layer": Row("numpy.poly1d(x, varaible='t')(n)", XN, WORKS, "error", "variable"),
    "keyword-of-layer-call": Row("numpy.poly1d(x)(vla=n)", XN, WORKS, "missing"),
    "keyword-of-another-framework": Row("numpy.sum(x, dim=n)", XN, WORKS, "missing", "dim"),
    "too-few": Row("numpy.take(x)", X, WORKS, "error", "signature"),
    "too-few-for-ufunc": Row("numpy.add(x)", X, WORKS, "error", "signature"),
    "too-few-for-layer": Row("numpy.poly1d(x)()", X, WORKS, "error"),
    "too-few-for-method": Row("x.take()", X, WORKS, "error", "signature"),
    "too-few-forbidden": Row("numpy.take(x)", X, ANY_ERROR, "error", "signature"),
    "too-many": Row("numpy.flip(x, n, n)", XN, "like: x", "error", "signature"),
    "twice": Row("numpy.flip(x, n, axis=n)", XN, "like: x", "error", "signature"),
    "no-default": Row("numpy.take(x, n)", XN, WORKS, "violation", case="without: n"),
    "attribute-called": Row("x.T()", X, "like: x", "error", "not callable"),
    "attribute-called-forbidden": Row("x.T()", X, ANY_ERROR, "skipped"),
    "method-not-called": Row("x.sum", X, WORKS, "error", "never called"),
    "layer-not-called": Row("numpy.poly1d(x)", X, "like: x", "error", "never called"),
    "attribute-of-layer": Row("numpy.poly1d(x).cofs", X, "like: x", "error", "cofs"),
    "method-of-another-class": Row(f"{GENERATOR}.normal(size=2)", X, "shape: [2]", "error", "api"),
    "keyword-of-another-class": Row(f"{GENERATOR}.normal(sise=2)", X, ANY_ERROR, "error"),
    "other-step": Row("numpy.sum(x[5])", X, WORKS, "error", "step"),
}
MODE = "numpy.lacks_clip_mode(x, n, mode=mode)"
CONTROLS = {
    "rule-broken": Row("x[n]", XN, ANY_ERROR, "pass", case=FIVE),
    "accepted": Row("x[n]", XN, ANY_ERROR, "unenforced", case=NEGATIVE),
    "always-fails": Row("numpy.never_works(x, n)", XN, ANY_ERROR, "skipped", "rule kept", FIVE),
    "always-fails-class": Row(
        "numpy.never_works(x, n)", XN, "raises: ValueError", "skipped", case=FIVE
    ),
    "always-fails-otherwise": Row(
        "numpy.never_works(x, n)", XN, "raises: KeyError", "skipped", case=FIVE
    ),
    # The middle control has a neighbour before it, whichever way the batch runs.
    **{
        f"spoilt-by-a-neighbour-{length}": Row(
            "numpy.keeps_first_length(x, n)",
            f"x: {{float32: {{shape: [{length}]}}}}, n: 0",
            ANY_ERROR,
            "pass",
            case=NEGATIVE,
        )
        for length in (1, 2, 3)
    },
    "mode-absent": Row(MODE, XN, ANY_ERROR, "skipped", "rule kept", "with: {n: 5, mode: clip}"),
    "mode-present": Row(MODE, XN, ANY_ERROR, "pass", case="with: {n: 5, mode: raise}"),
    "mode-is-the-fault": Row(MODE, XN, ANY_ERROR, "pass", case="with: {mode: clip}"),
    "written-control": Row("x[n]", f"{X}, n: 5", ANY_ERROR, "pass", case="control: {with: {n: 1}}"),
    "written-control-fails": Row(
        "x[n]", XN, ANY_ERROR, "skipped", case=f"{FIVE}, control: {{with: {{n: 4}}}}"
    ),
    "dtype-is-the-setting": Row(
        "numpy.bincount(x)", INTS, ANY_ERROR, "pass", case="with: {x: {int8: [-1, 2]}}"
    ),
    "dtype-is-the-fault": Row(
        "numpy.bincount(x)", INTS, ANY_ERROR, "pass", case="with: {x: {float32: [3, 4]}}"
    ),
    "dtype-and-values-are-faults": Row(
        "numpy.bincount(x)", INTS, ANY_ERROR, "skipped", case="with: {x: {float32: [-1, 2]}}"
    ),
    "other-step-refuses": Row("numpy.sum(x[n])", XN, ANY_ERROR, "skipped", "step", FIVE),
    "layer-refuses-when-built": Row(
        "numpy.poly1d(n)(x)", XN, ANY_ERROR, "pass", case="with: {n: [[1, 2], [3, 4]]}"
    ),
    "assignment-refuses": Row("x[n] = 1", XN, "raises: IndexError", "pass", case=FIVE),
    "update-refuses": Row(
        "x += n", f"{INTS}, n: 1", "raises: TypeError", "pass", case="with: {n: 0.5}"
    ),
    "indexed-update-refuses": Row("x[n] += 1", XN, "raises: IndexError", "pass", case=FIVE),
}
CHECKS = "numpy.checks_then_lacks_kernel(x, n)"
ZERO_D = "with: {x: {float32: 1}}"
KERNELS = {
    "checked-before-kernel": Row(CHECKS, XN, "raises: ValueError", "pass", case=NEGATIVE),
    "kernel-is-no-refusal": Row(CHECKS, XN, "raises: RuntimeError", "unsupported", case=FIVE),
    "kernel-is-no-error": Row(CHECKS, XN, ANY_ERROR, "unsupported", case="cast: {x: int32}"),
    "dtype-refused": Row("numpy.integers_only(x)", INTS, "raises: TypeError", "pass", case=FLOATS),
    "dtype-forbidden": Row("numpy.bitwise_and(x, x)", INTS, ANY_ERROR, "pass", case=FLOATS),
    "dtype-written-out": Row("~x", INTS, ANY_ERROR, "pass", case="with: {x: {float32: [0.5]}}"),
    "kernel-is-no-rule-about-values": Row(
        "numpy.linalg.inv(x)",
        "x: {float32: [[1]]}",
        ANY_ERROR,
        "unsupported",
        case="with: {x: {float32: [[0]]}}, cast: {x: float16}",
    ),
    "dtype-absent": Row("~x", INTS, ANY_ERROR, "unsupported", case="cast: {x: bfloat16}"),
    "kernel-exists": Row("numpy.fails_on_0d(x)", X, "like: x", "violation", case=ZERO_D),
    "kernel-of-other-dtype": Row(
        "numpy.fails_on_0d(x)", X, "like: x", "unsupported", case="cast: {x: float16}"
    ),
    "kernel-of-other-device": Row("numpy.for_the_gpu(x)", X, "like: x", "unsupported", case=ZERO_D),
}
ROWS = CLASSES | {f"misspelt-{op}": row for op, row in MISSPELT.items()} | CONTROLS | KERNELS

OLD = f"old:framework=numpy,python={python_of('mindspore')}"
LIMITS = f"{X}, low: 0, high: 1"
CLIP = "numpy.clip(x, min=low, max=high)"
ON_NUMPY_1 = {
    "renamed": Row(CLIP, LIMITS, "equals: {any: [1, 1]}", "missing", "parameter"),
    "renamed-one": Row(CLIP, LIMITS, "equals: {any: [1, 1]}", "missing", case="without: low"),
    "renamed-forbidden": Row(CLIP, LIMITS, ANY_ERROR, "missing", case="with: {low: text}"),
    "added": Row("numpy.sort(x, stable=True)", X, "like: x", "missing", "stable"),
    "added-to-builtin": Row("numpy.asarray(x, copy=True)", X, "like: x", "missing", "copy"),
    "added-to-method": Row("x.argsort(stable=True)", X, "shape: [2]", "missing", "stable"),
    "new-function": Row("numpy.unstack(x)", X, "outputs: [{}, {}]", "missing"),
    "new-alias": Row("numpy.acosh(x)", X, "like: x", "missing"),
    "new-attribute": Row("x.mT", "x: {float32: [[1]]}", "like: x", "missing"),
    "old-keyword": Row(
        "numpy.clip(x, a_min=low, a_max=high)", LIMITS, "equals: {any: [1, 1]}", "pass"
    ),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return by_op(run_rows(tmp_path_factory.mktemp("errors"), ROWS))


@pytest.fixture(scope="module")
def old_results(tmp_path_factory):
    """On numpy 1, in a project whose baseline shows that the calls fit numpy 2."""
    project = run_rows(tmp_path_factory.mktemp("old"), ON_NUMPY_1, "numpy")
    project.run("accept")
    project.run("run", "--target", OLD)
    assert project.read()["targets"][0]["version"].startswith("1.")
    return by_op(project)


@pytest.mark.parametrize("op", ROWS)
def test_verdict(results, op):
    ROWS[op].check(results[op])


@pytest.mark.parametrize("op", ON_NUMPY_1)
def test_what_an_older_version_lacks_is_missing(old_results, op):
    ON_NUMPY_1[op].check(old_results[op])


def test_with_no_baseline_an_older_version_still_has_no_finding(tmp_path):
    verdicts = {result["verdict"] for result in by_op(run_rows(tmp_path, ON_NUMPY_1, OLD)).values()}
    assert verdicts <= {"pass", "missing", "error"}


def test_a_method_of_another_class_goes_by_its_stated_name(project):
    row = Row("CALL", "n: 2", "shape: [2]", "pass", cite="args.size")
    call = f"{{call: {GENERATOR}.normal(size=n), api: numpy.random.Generator.normal}}"
    project.write("specs/op.yaml", row.spec("op").replace('"CALL"', call))
    project.run("run", "--target", "numpy")
    (result,) = project.results().values()
    assert (result["api"], result["verdict"]) == ("numpy.random.Generator.normal", "pass")


def test_torch_has_no_inverse_in_half_precision(project):
    row = Row("numpy.linalg.inv(x)", "x: {float16: [[1]]}", "like: x", "unsupported")
    project.write("specs/op.yaml", row.spec("op").replace("numpy", "torch"))
    project.run("run", "--target", "torch")
    assert project.verdicts() == {"case": "unsupported"}


@pytest.mark.quick
@pytest.mark.parametrize(
    ("call", "expect", "advice"),
    [
        ("x[n]", "outputs: [{view_of: x}]", "move it up"),
        ("x[n]", "one_of: [{unchanged: x}, {}]", "move it up"),
        ("{layer: x + 1, call: layer(x)}", WORKS, "builds no layer"),
    ],
)
def test_lint_gives_a_remedy_for_a_misplaced_part(project, call, expect, advice):
    text = (
        Row("CALL", XN, expect, "").spec("op").replace("CALL" if call[0] == "x" else '"CALL"', call)
    )
    (problem,) = check_specs([project.write("op.yaml", text)])[1]
    assert advice in problem.message


def test_the_control_keeps_what_the_error_case_shares_with_a_valid_one(project):
    project.write(
        "specs/pad.yaml",
        f"""
        format: 2
        op: pad
        calls: {{numpy: "numpy.pad(x, widths)"}}
        args: {{{X}, widths: [1, 1]}}
        claims:
          pairs:
            says: Staged, with widths in a form that numpy does not take.
            cite: {{numpy: {URL}}}
            cases:
              four:
                with: {{x: {{float32: [[1]]}}, widths: [1, 1, 1, 1]}}
                expect: {{shape: [3, 3]}}
              three:
                with: {{x: {{float32: [[1]]}}, widths: [1, 1, 1]}}
                expect: {{forbidden: true}}
        """,
    )
    project.run("run", "--target", "numpy")
    assert project.verdicts() == {"four": "violation", "three": "skipped"}


@pytest.mark.quick
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("ValeuError", "ValueError"),
        ("AxsiError", "AxisError"),
        ("valueerror", "ValueError"),
        ("TypeErorr", "TypeError"),
        ("RunTimeError", "RuntimeError"),
        ("[TypeError, IndexErro]", "IndexError"),
    ],
)
def test_lint_corrects_a_misspelt_builtin_exception(project, written, meant):
    spec = project.write("op.yaml", Row("x[n]", XN, f"raises: {written}", "").spec("op"))
    (problem,) = check_specs([spec])[1]
    assert problem.line == 9
    assert meant in problem.message
