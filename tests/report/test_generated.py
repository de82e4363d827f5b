"""Results that stand for many generated inputs, in every report and comparison but the page."""

from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from harness.history.combine import combine
from harness.history.diff import diff_targets
from harness.history.merge import merge
from harness.model.result import Citation, Claim, Shard
from harness.report.accuracy import worst_errors
from harness.report.causes import find_causes
from harness.report.diffs import diff_lines
from harness.report.junit import junit_xml
from harness.report.lacking import lacking_dtypes
from harness.report.markdown import matrix_markdown
from harness.report.summary import agreement, scores
from harness.report.terminal import MAX_ROWS, print_run
from tests.report.runs import generated, kink, result, run_of, save, target

pytestmark = pytest.mark.quick

WRONG = {"wrong value": ["special/nan"]}
TWO_FAULTS = {**WRONG, "lost digits": ["length/7", "values/tails"]}
FORMULA = "where(x < 0, x * y, x | y)\n\ndef f():\n    '''\n```\n</details><b>\x1b[2J'''"


def with_formula(*results):
    cited = {"op/c": [Citation("summary", "torch.op", text="Gives *x* <b>times</b> y.")]}
    claims = {"op/c": Claim("It multiplies.", formula=FORMULA)}
    return run_of(*results, claims=claims, targets=[target("torch", docs=cited)])


def test_show_puts_the_formula_after_the_docs_and_names_every_failure(project):
    run = with_formula(generated(failures=TWO_FAULTS, ulps=1.6e7))
    shown = project.run("show", "op/c", "--results", save(project, "results.json", run))
    assert "| Gives *x* <b>times</b> y.\nformula:  where(x < 0, x * y, x | y)\n" in shown
    assert "\x1b" not in shown
    assert shown.endswith(
        "tried:    20 inputs, worst error 1.6e7 ulps\n"
        "fails:    wrong value: special/nan\n"
        "fails:    lost digits: length/7, values/tails\n"
    )


def test_junit_names_every_failure_and_stays_xml():
    run = run_of(generated(failures=TWO_FAULTS, formula=FORMULA))
    text = ElementTree.fromstring("".join(junit_xml(run))).find(".//failure").text
    assert "where(x < 0, x * y, x | y)" in text
    assert "lost digits: length/7, values/tails" in text


def test_markdown_keeps_a_formula_as_text_beside_the_docs():
    text = "".join(matrix_markdown(with_formula(generated(failures=TWO_FAULTS, ulps=3.0))))
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    (code,) = (token.content for token in tokens if token.type == "fence")
    assert code == FORMULA.replace("\x1b", "\\x1b") + "\n"
    words = [part.content for token in tokens for part in token.children or ()]
    assert "Docs of torch (torch.op, summary): Gives *x* <b>times</b> y." in words
    assert "wrong value: special/nan; lost digits: length/7, values/tails" in words
    assert "| op | f32 3! |" in text


def test_markdown_has_a_matrix_for_each_direction():
    text = "".join(matrix_markdown(run_of(generated("a/c:gradient"), kink(), generated("z/c"))))
    order = ["### Forward", "| z/c |", "### Backward", "| a/c\\:gradient |", "| op/c\\:kinks |"]
    assert sorted(order, key=text.index) == order
    assert "### Forward" not in "".join(matrix_markdown(run_of(generated())))


def test_very_many_formulas_fit_a_job_summary_and_a_terminal(capsys):
    names = [f"{'long_' * 25}{number}/c" for number in range(4000)]
    claims = dict.fromkeys(names, Claim("", formula=FORMULA))
    run = run_of(*(generated(n, failures=WRONG, ulps=1.0) for n in names), claims=claims)
    assert len("".join(matrix_markdown(run)).encode()) < 2**20
    print_run(run)
    assert len(capsys.readouterr().out.splitlines()) < MAX_ROWS + 10


def test_the_worst_error_leaves_out_the_formulas_of_others():
    run = run_of(
        generated("op/a", ulps=2.0),
        generated("op/b", ulps=0.5, failures=WRONG),
        generated("op/theirs", ulps=1e9, failures=WRONG, verdict="differs", promised=False),
        generated("op/a", "float64", ulps=0.0),
        generated("op/a", "float64", "paddle", ulps=7.0, promised=False),
        generated("op/a", "int64"),
    )
    table = {key: {t: w.text for t, w in row.items()} for key, row in worst_errors(run).items()}
    assert table == {
        ("op", "float32"): {"torch": "2!"},
        ("op", "float64"): {"torch": "0", "paddle": "7"},
    }


def test_written_cases_formulas_and_gradients_are_scored_apart():
    run = run_of(
        result(promised=True),
        generated(tried=90),
        generated(dtype="float64", failures=WRONG),
        generated(dtype="float16", failures={"lost digits": ["plain"]}, verdict="differs"),
        generated("op/c:gradient", failures=WRONG),
        kink(),
    )
    tallies = [(score.source, score.kept, score.tested) for score in scores(run)]
    assert tallies == [("spec", 1, 1), ("formula", 1, 2), ("gradient", 0, 1)]


def test_targets_are_compared_at_a_kink_and_never_on_inputs_of_their_own():
    run = run_of(
        *(result(on=name) for name in ("torch", "paddle")),
        generated(failures=WRONG, got=5.0),
        generated(on="paddle", failures=WRONG, got=6.0),
        generated("op/c:gradient"),
        generated("op/c:gradient", on="paddle", failures=WRONG),
        kink(),
        kink("paddle", 1.0),
    )
    pair = agreement(run)["torch", "paddle"]
    assert (pair.alike, pair.compared) == (1, 2)


def test_a_backward_crash_is_a_cause_of_its_own():
    run = run_of(*(result(f"op/c/{c}", verdict="crash", check=c) for c in ("formula", "gradient")))
    assert [c.text for c in find_causes(run)] == [
        "killed by SIGSEGV",
        "backward: killed by SIGSEGV",
    ]


def test_a_dtype_lacks_a_kernel_only_where_the_docs_list_it():
    def lacking(dtype, claim="op/c", **others):
        return generated(claim, dtype, verdict="unsupported", tried=0, **others)

    cited = [
        Citation("args.x", "torch.op", text="One of float16, float32, float64 and int8."),
        Citation("returns", "torch.op", text="Never int16."),
        Citation("args.x", "torch.other", text="In bfloat16."),
    ]
    run = run_of(
        *(lacking(dtype) for dtype in ("float16", "bfloat16", "int16")),
        lacking("int8", promised=False),
        lacking("float64", "op/c:gradient"),
        lacking("float32", "op/with-an-option"),
        generated(),
        targets=[target("torch", docs={"op/dtypes": cited})],
    )
    assert [one.dtypes for one in lacking_dtypes(run)] == [["float16"]]


def diff_of(before, after, vectors=("avx2", "avx2")):
    old, new = (
        run_of(one, targets=[target("torch", vectors=kind)])
        for one, kind in zip((before, after), vectors, strict=True)
    )
    return diff_targets(old, old.targets[0], new, new.targets[0])


@pytest.mark.parametrize(
    ("before", "after", "movement"),
    [
        ({"failures": WRONG}, {"failures": WRONG, "got": 9.0, "ulps": 4.0}, None),
        ({}, {"tried": 50}, None),
        ({"failures": WRONG}, {"failures": {**WRONG, "rounding": ["plain"]}}, None),
        ({"failures": WRONG}, {"failures": {"wrong value": ["plain"]}}, "regression"),
        (
            {"failures": WRONG},
            {"failures": {"wrong value": ["random"]}, "tried": 50},
            "observation",
        ),
        ({"failures": TWO_FAULTS}, {"failures": WRONG}, "observation"),
        ({}, {"failures": WRONG}, "regression"),
        ({"failures": WRONG}, {}, "fix"),
        ({}, {"failures": {"rounding": ["plain"]}, "verdict": "differs"}, "verdict"),
        ({"failures": WRONG, "verdict": "differs"}, {"failures": WRONG, "got": 9.0}, "verdict"),
    ],
)
def test_diff_compares_verdicts_and_failing_inputs(before, after, movement):
    assert next(iter(diff_of(generated(**before), generated(**after)).results), None) == movement


def test_diff_names_the_inputs_and_blames_no_case():
    after = generated(failures={"wrong value": ["plain"]}, got=9.0)
    assert list(diff_lines([diff_of(generated(failures=WRONG), after)]))[2] == (
        "  op/c/generated[float32]: violation; now fails on plain (wrong value); "
        "no longer fails on special/nan (wrong value)"
    )


def test_another_processor_may_lose_its_digits_on_other_inputs():
    pair = [generated(failures={"lost digits": [name]}, verdict="differs") for name in "ab"]
    assert diff_of(*pair).changed
    assert not diff_of(*pair, vectors=("avx2", "avx512f")).changed


def test_runs_share_a_column_where_the_same_inputs_fail():
    outcomes = [(WRONG, 5.0), (WRONG, 6.0), (TWO_FAULTS, 5.0)]
    run = combine([run_of(generated(failures=failures, got=got)) for failures, got in outcomes])
    assert [(r.target, r.failures) for r in run.results] == [
        ("torch", WRONG),
        ("torch+2", TWO_FAULTS),
    ]


@pytest.mark.parametrize(("other", "merged"), [("avx2", "avx2"), ("avx512f", "avx2+avx512f")])
def test_merged_shards_claim_no_processor_that_only_some_had(other, merged):
    shards = [
        (kind, run_of(targets=[target("torch", vectors=kind, shard=Shard(index, 2))]))
        for index, kind in enumerate(("avx2", other), 1)
    ]
    assert merge(shards).targets[0].vectors == merged
