import pytest

from tests.doubles import TARGET, case, run_faulty, write_spec

CASES = {"good": case("none"), "known": case("wrong-value")}


@pytest.fixture
def accepted(project):
    write_spec(project, CASES)
    write_spec(project, CASES, op="other")
    run_faulty(project)
    project.run("accept", "--reason", "One too many: 多了一个 # really.")
    project.baseline = project.path / "reports/baseline/faulty.yaml"
    project.record = project.baseline.with_suffix(".jsonl")
    return project


def both_files(project):
    return project.baseline.read_bytes(), project.record.read_bytes()


def changes(project):
    return [(change["kind"], change["label"]) for change in project.read()["changes"]]


def test_known_deviations_are_green_and_keep_their_reason(accepted):
    before = both_files(accepted)
    assert "No change" in run_faulty(accepted, "--strict")
    assert accepted.results()["fill/works/known"]["known"] == "One too many: 多了一个 # really."
    accepted.run("accept")
    assert both_files(accepted) == before


@pytest.mark.parametrize(
    ("cases", "change"),
    [
        (CASES | {"added": case("abort")}, ("new", "fill/works/added")),
        (CASES | {"good": case("mutate")}, ("new", "fill/works/good")),
        (CASES | {"known": case("none")}, ("fixed", "fill/works/known")),
        (CASES | {"known": case("abort")}, ("changed", "fill/works/known")),
        ({"known": CASES["known"]}, ("vanished", "fill/works/good")),
    ],
)
def test_a_change_exits_1_until_it_is_accepted(accepted, cases, change):
    write_spec(accepted, cases)
    assert "docconform accept" in run_faulty(accepted, status=1)
    assert changes(accepted) == [change]
    assert 'failures="1"' in (accepted.path / "reports/latest/junit.xml").read_text()
    assert change[1] in accepted.run("accept")
    run_faulty(accepted)


def test_a_new_passing_case_is_green(accepted):
    write_spec(accepted, CASES | {"added": case("none")})
    run_faulty(accepted)
    assert "1 cases added" in accepted.run("accept")


def test_a_deleted_spec_vanishes(accepted):
    (accepted.path / "specs/other.yaml").unlink()
    run_faulty(accepted, status=1)
    assert changes(accepted) == [
        ("vanished", "other/works/good"),
        ("vanished", "other/works/known"),
    ]
    accepted.run("accept")
    assert "other/" not in accepted.baseline.read_text() + accepted.record.read_text()


@pytest.mark.parametrize("selection", ["-k=FILL/", "--specs=specs/fill.yaml"])
def test_a_partial_run_touches_only_what_ran(accepted, selection):
    write_spec(accepted, {"known": case("none")})
    write_spec(accepted, {"known": case("none")}, op="other")
    run_faulty(accepted, selection, status=1)
    accepted.run("accept")
    run_faulty(accepted, status=1)
    assert changes(accepted) == [("vanished", "other/works/good"), ("fixed", "other/works/known")]


def test_changed_doc_text_is_stale_but_rewrapped_text_is_not(accepted):
    run_faulty(accepted, FAULT_DOCSTRING="\n   Fills.\n\n")
    run_faulty(accepted, status=1, FAULT_DOCSTRING="Fills, mostly.")
    assert changes(accepted) == [("stale", "fill/works"), ("stale", "other/works")]
    accepted.run("accept")
    run_faulty(accepted, FAULT_DOCSTRING="Fills, mostly.")


def test_a_citation_that_points_nowhere_is_an_error_and_is_not_accepted(accepted):
    before = both_files(accepted)
    write_spec(accepted, CASES, cite="args.nope")
    assert "has no `args.nope`" in run_faulty(accepted, status=3)
    accepted.run("accept", status=3)
    assert both_files(accepted) == before


def test_another_version_is_held_only_to_the_words_that_were_reviewed(accepted):
    text = accepted.baseline.read_text().replace("version: ", "version: 0.")
    accepted.write("reports/baseline/numpy.yaml", text)
    accepted.write("reports/baseline/numpy.jsonl", accepted.record.read_text())
    run_faulty(accepted, "--no-baseline", "-k=fill/")
    assert accepted.verdicts()["known"] == "violation"
    for docstring in ("Fills, more or less.", ""):
        run_faulty(accepted, "--no-baseline", "-k=fill/", FAULT_DOCSTRING=docstring)
        assert accepted.verdicts()["known"] == "differs"


def test_without_a_baseline_only_strict_or_require_fails(project):
    write_spec(project, CASES)
    run_faulty(project)
    run_faulty(project, "--strict", status=1)
    run_faulty(project, "--strict", "-k=good")
    assert "no baseline for faulty" in run_faulty(project, "--require-baseline", status=1)


def test_a_baseline_saved_on_windows_reads_the_same(accepted):
    for file in (accepted.baseline, accepted.record):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert "No change" in run_faulty(accepted)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("baseline", "format: 2", "format: 3", "faulty.yaml:2: format 3 is newer"),
        ("baseline", "fill/works/known: violation", "fill/works/known: bad", "faulty.yaml:11: "),
        ("baseline", "causes:", "<<<<<<< HEAD\ncauses:", "merge conflicts"),
        ("baseline", "mode: eager", "mode: jit", "is for cpu in jit mode"),
        ("record", '"pass"', '"passed"', "faulty.jsonl:4: "),
    ],
)
def test_a_bad_baseline_is_explained_and_never_overwritten(accepted, file, old, new, message):
    path = getattr(accepted, file)
    path.write_text(path.read_text().replace(old, new))
    damaged = both_files(accepted)
    assert message in accepted.run("run", TARGET, status=2)
    assert message in accepted.run("accept", status=2)
    assert both_files(accepted) == damaged
