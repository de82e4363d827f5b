import json

from tests.doubles import case, good_cases, run_faulty, write_spec
from tests.doubles.staging import fill_faults, staged


def not_passing(project):
    return {name: verdict for name, verdict in project.verdicts().items() if verdict != "pass"}


def test_a_silent_corrupter_is_blamed_and_its_victim_is_not(project):
    culprit = {"culprit": case("corrupt")}
    write_spec(project, good_cases("a", 40) | culprit | good_cases("b", 40))
    run_faulty(project)
    assert not_passing(project) == {"culprit": "crash"}
    assert project.read()["notices"] == []


def test_a_corrupter_with_no_neighbour_is_found(project):
    write_spec(project, {"culprit": case("corrupt")})
    run_faulty(project)
    assert project.results()["fill/works/culprit"]["observed"]["repeats"] == 20


def test_state_left_by_one_case_fails_no_other(project):
    spoiler = "{with: {fault: spoil}, expect: {like: x}}"
    write_spec(project, {"first": spoiler} | good_cases("a", 3) | {"last": spoiler})
    run_faulty(project)
    assert not_passing(project) == {}


def test_a_death_that_no_case_repeats_is_reported_and_blamed_on_none(project):
    write_spec(project, good_cases("a", 3) | {"met": case("die-once")} | good_cases("b", 3))
    assert "unattributed" in run_faulty(project)
    assert not_passing(project) == {}
    assert "SIGABRT" in project.read()["notices"][0]["message"]


def test_uninitialised_memory_is_unstable_and_keeps_the_baseline_steady(project):
    garbage = "{with: {fault: uninitialised}, expect: %s}"
    cases = {"zeros": garbage % "{equals: {float32: [0, 0]}}", "shape": garbage % "{like: x}"}
    write_spec(project, cases | good_cases("steady", 1))
    run_faulty(project)
    assert project.verdicts() == {"zeros": "violation", "shape": "pass", "steady0": "pass"}
    unstable = [name for name, result in project.results().items() if result.get("unstable")]
    assert unstable == ["fill/works/shape", "fill/works/zeros"]
    project.run("accept")
    assert "No change" in run_faulty(project)


def test_real_uninitialised_results_are_unstable(project):
    project.write(
        "specs/empty.yaml",
        """
        format: 1
        op: empty
        calls: {numpy: numpy.empty(n), torch: torch.empty(n), paddle: paddle.empty(n)}
        args: {n: [8]}
        probes: {garbage: }
        """,
    )
    project.run("run", "--target=numpy", "--target=torch", "--target=paddle")
    assert [result.get("unstable") for result in project.read()["results"]] == [True] * 3


def paddle_spec(culprits, good):
    """index_fill on a 2 by 3 tensor, with the culprits spread among good cases."""
    cases = {}
    for n in range(good):
        filled = [[n, 1, 2], [n, 4, 5]]
        cases[f"good{n}"] = {"with": {"value": n}, "expect": {"equals": {"float32": filled}}}
        if n % (good // len(culprits)) == 37:
            axis, index = culprits[n * len(culprits) // good]
            change = {"axis": axis, "index": {"int64": index}}
            cases[f"bad{n}"] = {"with": change, "expect": {"like": "x"}}
    return {
        "format": 1,
        "op": "index_fill",
        "calls": {"paddle": "paddle.index_fill(x, index, axis, value)"},
        "args": {
            "x": {"float32": [[0, 1, 2], [3, 4, 5]]},
            "index": {"int64": [0]},
            "axis": 1,
            "value": 1,
        },
        "claims": {"fills": {"says": "It fills.", "cite": {"paddle": "summary"}, "cases": cases}},
    }


def test_ten_paddle_corrupters_among_a_thousand_good_cases(project):
    culprits = [(1, [n]) for n in (3, 4, 8, 50, -4, -20, 10**9)]
    culprits += [(0, [2]), (0, [0, 20]), (1, list(range(0, 80, 2)))]
    project.write("specs/hidden.yaml", json.dumps(paddle_spec(culprits, 1000), indent=1))
    project.run("run", staged(project, "paddle", fill_faults))
    assert len(project.verdicts()) == 1010
    assert not_passing(project) == {f"bad{n}": "crash" for n in range(37, 1000, 100)}


def unwritten_sum(mindspore):
    import functools

    @functools.wraps(mindspore.ops.sum)
    def total(x):
        return mindspore.mint.empty((), dtype=x.dtype, device="CPU")

    mindspore.ops.sum = total


def test_garbage_from_mindspores_pool_is_unstable_and_no_pass(project):
    project.write(
        "specs/sum.yaml",
        """
        format: 1
        op: sum
        calls: {mindspore: mindspore.ops.sum(x)}
        args: {x: {float32: []}}
        claims:
          empty:
            says: An empty sum is zero.
            cite: {mindspore: summary}
            cases: {zero: {expect: {equals: {float32: 0}}}}
        """,
    )
    project.run("run", staged(project, "mindspore", unwritten_sum))
    (result,) = project.read()["results"]
    assert (result["verdict"], result["unstable"]) == ("violation", True)
