"""`accept` records what ran, and deletes no reason without fresh evidence against it."""

import json
import os
import subprocess

import pytest

from tests.baseline.gate import ADAPTER, WRONG, Gate

KNOWN = {"a_bad": WRONG, "b_bad": WRONG}
REASONS = {"a_bad": "Reason A.", "b_bad": "Reason B."}
LINK = "https://example.invalid/issues/1#top"


def test_accepting_file_by_file_keeps_the_other_files_reasons(gate):
    for op, status in (("a", 0), ("b", 1)):
        spec = gate.spec(op, [f"{op}_bad"])
        gate.run("--specs", spec, status=status, **KNOWN)
        gate.accept("--reason", REASONS[f"{op}_bad"])
    gate.run("--specs", "specs/a.yaml", **KNOWN)
    gate.accept()
    assert gate.reasons() == REASONS


@pytest.mark.parametrize(
    "part", [("-k", "a_good"), ("--shard", "1/3"), ("--specs", "specs/b.yaml")]
)
def test_a_partial_run_changes_nothing_outside_it(reviewed, part):
    before = reviewed.text(), reviewed.text("numpy.jsonl")
    reviewed.run(*part, **KNOWN)
    assert "unchanged" in reviewed.accept()
    assert (reviewed.text(), reviewed.text("numpy.jsonl")) == before


def test_a_deleted_case_and_a_deleted_spec_vanish(reviewed):
    reviewed.spec("a", ["a_bad"])
    (reviewed.project.path / "specs/b.yaml").unlink()
    reviewed.run(status=1, **KNOWN)
    assert reviewed.changes() == dict.fromkeys(["a_good", "a_probe", "b_good", "b_bad"], "vanished")
    reviewed.accept()
    assert reviewed.reasons() == {"a_bad": "Reason A."}
    assert "b/" not in reviewed.text("numpy.jsonl")


def test_a_deleted_spec_vanishes_after_the_folder_was_renamed(reviewed):
    root = reviewed.project.path
    (root / "specs").rename(root / "contracts")
    (root / "contracts/b.yaml").unlink()
    settings = root / "pyproject.toml"
    settings.write_text(settings.read_text().replace('"specs"', '"contracts"'))
    reviewed.run(status=1, **KNOWN)
    assert reviewed.changes() == dict.fromkeys(["b_good", "b_bad"], "vanished")
    reviewed.accept()
    assert reviewed.reasons() == {"a_bad": "Reason A."}


def test_a_spec_outside_the_projects_folder_does_not_vanish(reviewed):
    spec = reviewed.spec("c", ["c_bad"], folder="extra")
    reviewed.run("--specs", spec, status=1, c_bad=WRONG)
    reviewed.accept()
    assert "No change from the baseline" in reviewed.run(**KNOWN)


def test_stale_results_do_not_undo_an_accepted_upgrade(reviewed):
    reviewed.run("--out", "earlier", **KNOWN)
    reviewed.run(status=1, a_probe=WRONG, b_bad=WRONG, DOC="Returns a copy.")
    reviewed.accept()
    upgraded = reviewed.text(), reviewed.text("numpy.jsonl")
    assert "run again" in reviewed.accept("--results", "earlier")
    assert (reviewed.text(), reviewed.text("numpy.jsonl")) == upgraded


def test_uncompared_results_can_be_accepted_part_by_part(reviewed):
    reviewed.run("--no-baseline")
    for part in KNOWN:
        reviewed.accept("-k", part)
    assert reviewed.reasons() == {}


def test_a_spec_that_moves_to_another_family_keeps_its_reasons(gate):
    gate.spec("a", ["a_bad"], folder="specs/one")
    moving = gate.spec("b", ["b_bad"], folder="specs/one")
    gate.run(**KNOWN)
    gate.accept("--reason", "Known.")
    moving.unlink()
    gate.spec("b", ["b_bad"], folder="specs/two")
    gate.run("--specs", "specs/one", status=1, **KNOWN)
    gate.accept()
    assert gate.reasons() == dict.fromkeys(KNOWN, "Known.")


def test_stale_results_keep_a_teammates_new_spec_and_new_case(reviewed, tmp_path_factory):
    teammate = reviewed.copy_to(tmp_path_factory.mktemp("teammate"))
    teammate.spec("c", ["c_bad"])
    teammate.spec("a", ["a_good", "a_bad", "a_new"], ["a_probe"])
    teammate.run(status=1, c_bad=WRONG, a_new=WRONG, **KNOWN)
    teammate.accept("--reason", "Theirs.")
    for name in (
        "specs/a.yaml",
        "specs/c.yaml",
        *(f"reports/baseline/numpy.{e}" for e in ("yaml", "jsonl")),
    ):
        reviewed.project.write(name, (teammate.project.path / name).read_text())
    assert "run again" in reviewed.accept()
    assert reviewed.reasons() == REASONS | {"c_bad": "Theirs.", "a_new": "Theirs."}
    assert reviewed.text("numpy.jsonl") == teammate.text("numpy.jsonl")


@pytest.mark.parametrize("comparison", [(), ("--no-baseline",)])
def test_stale_results_keep_a_finding_that_was_accepted_since(reviewed, comparison):
    reviewed.run("--out", "earlier", *comparison, **KNOWN)
    reviewed.run(status=1, a_good=WRONG, **KNOWN)
    reviewed.accept("--reason", "Since the upgrade.")
    reviewed.accept("--results", "earlier")
    assert reviewed.reasons() == REASONS | {"a_good": "Since the upgrade."}


@pytest.mark.parametrize("answer", ["no_kernel()", "fail(MemoryError)"])
def test_a_reason_outlives_a_run_in_which_the_op_could_not_answer(reviewed, answer):
    reviewed.run("-k", "a_bad", status=1, a_bad=answer)
    reviewed.accept()
    assert reviewed.reasons() == REASONS
    reviewed.run("-k", "a_bad", status=1, **KNOWN)
    reviewed.accept()
    assert reviewed.reasons() == REASONS


def test_a_reason_outlives_results_of_a_spec_that_was_edited_since(reviewed):
    reviewed.run(status=1, b_bad=WRONG)
    reviewed.spec("a", ["a_good", "a_bad", "a_new"], ["a_probe"])
    assert "a/same/a_bad" in reviewed.accept()
    assert reviewed.reasons() == REASONS


def test_nothing_vanishes_in_an_interrupted_run(reviewed):
    run = reviewed.project.read()
    reviewed.project.write(
        "cut.json", json.dumps(run | {"partial": True, "results": run["results"][:1]})
    )
    (reviewed.project.path / "specs/b.yaml").unlink()
    reviewed.accept("--results", "cut.json")
    assert reviewed.reasons() == REASONS


def test_a_finding_of_another_kind_loses_the_reason(reviewed):
    reviewed.run("-k", "a_bad", status=1, a_bad="die('SIGSEGV')")
    reviewed.accept()
    assert reviewed.reasons() == REASONS | {"a_bad": None}


def test_an_error_is_never_accepted(reviewed):
    before = reviewed.text()
    spec = reviewed.project.path / "specs/a.yaml"
    spec.write_text(spec.read_text().replace("numpy: summary", "numpy: args.absent"))
    reviewed.run(status=3, **KNOWN)
    assert "not accepted" in reviewed.accept(status=3)
    assert reviewed.text() == before


def test_a_fixed_finding_loses_its_reason(reviewed):
    reviewed.run(status=1, b_bad=WRONG)
    reviewed.accept()
    assert reviewed.reasons() == {"b_bad": "Reason B."}


@pytest.fixture(scope="module")
def unreviewed_once(tmp_path_factory):
    gate = Gate.at(tmp_path_factory.mktemp("unreviewed"))
    many = [f"many{number}" for number in range(40)]
    gate.spec("op", ["first", "second", "good", *many])
    gate.run(targets=("numpy", "other"), **dict.fromkeys(["first", "second", *many], WRONG))
    return gate


@pytest.fixture
def unreviewed(unreviewed_once, tmp_path):
    """Two targets have run, with 42 findings each, and nothing is accepted."""
    return unreviewed_once.copy_to(tmp_path)


def test_the_first_accept_prints_a_summary(unreviewed):
    output = unreviewed.accept()
    assert len(output.splitlines()) < 30
    assert "42 findings have no reason" in output


def test_a_reason_goes_to_the_chosen_findings_of_the_chosen_target(unreviewed):
    unreviewed.accept()
    unreviewed.accept("-k", "first", "--target", "other", "--reason", "Only this.")
    assert set(unreviewed.reasons().values()) == {None}
    explained = {case: why for case, why in unreviewed.reasons("other.yaml").items() if why}
    assert explained == {"first": "Only this."}


def test_what_is_not_chosen_is_not_accepted(unreviewed):
    unreviewed.accept("-k", "first", "--target", "numpy")
    assert set(unreviewed.reasons()) == {"first"}
    assert not unreviewed.file("other.yaml").exists()


def test_a_link_and_the_minor_mark_join_a_reason_and_reach_the_reports(reviewed):
    reviewed.accept("-k", "a_bad", "--upstream", LINK)
    reviewed.accept("-k", "a_bad", "--minor")
    reviewed.accept()
    assert reviewed.causes() == {
        "a_bad": {"reason": "Reason A.", "upstream": LINK, "minor": True},
        "b_bad": {"reason": "Reason B."},
    }
    reviewed.run(**KNOWN)
    assert LINK in (reviewed.project.path / "reports/latest/matrix.md").read_text()
    assert LINK in reviewed.project.run("show", "a/same/a_bad")


def test_a_reason_is_not_overwritten(reviewed):
    reviewed.accept("-k", "a_bad", "--reason", "Another.")
    assert reviewed.reasons() == REASONS


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["-k", "absent"], "no id"),
        (["--target", "nunpy"], "`numpy`"),
        (["--minor"], "-k"),
        (["--minor", "-k", ""], "-k"),
        (["--upstream", LINK], "-k"),
        (["-k", "first", "--upstream", "1234"], "upstream"),
        (["--results", "absent.json"], "absent.json"),
    ],
)
def test_bad_usage_writes_nothing(unreviewed, arguments, advice):
    assert advice in unreviewed.accept(*arguments, status=2)
    assert not unreviewed.file().exists()


def test_a_closed_pipe_does_not_stop_the_writing(unreviewed):
    reader, writer = os.pipe()
    os.close(reader)
    command, folder = unreviewed.project.command("accept"), unreviewed.project.path
    done = subprocess.run(command, cwd=folder, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert done.stderr == ""
    assert len(unreviewed.reasons()) == len(unreviewed.reasons("other.yaml")) == 42


@pytest.mark.parametrize("linked", [["numpy.yaml"], ["numpy.yaml", "numpy.jsonl"]])
def test_a_linked_baseline_is_written_through(reviewed, linked):
    shared = reviewed.project.path / "elsewhere"
    reviewed.file().parent.rename(shared)
    reviewed.file().parent.mkdir()
    for name in linked:
        reviewed.file(name).symlink_to(f"../../elsewhere/{name}")
    reviewed.run(status=1, b_bad=WRONG)
    reviewed.accept()
    assert {
        file.name: file.is_symlink() for file in reviewed.file().parent.iterdir()
    } == dict.fromkeys(linked, True)
    assert "a_bad" not in (shared / "numpy.yaml").read_text()
    assert '"a/same/a_bad","verdict":"pass"' in (shared / "numpy.jsonl").read_text()


def test_a_baseline_folder_with_a_relative_path_and_a_link(reviewed):
    project = reviewed.project
    (project.path / "mine").mkdir()
    (project.path / "mine/numpy.yaml").symlink_to("../reports/baseline/numpy.yaml")
    reviewed.run("--baseline", "mine", status=1, b_bad=WRONG)
    reviewed.accept("--baseline", "mine")
    assert reviewed.reasons() == {"b_bad": "Reason B."}


@pytest.mark.parametrize(
    ("place", "advice"),
    [
        ("nosuch", "nothing was compared"),
        ("reports/baseline/numpy.yaml", "the folder that holds it"),
        ("reports", "no baseline"),
        ("specs", "no baseline"),
    ],
)
def test_a_named_baseline_that_compares_nothing_is_bad_usage(reviewed, place, advice):
    assert advice in reviewed.run("--baseline", place, status=2)


def test_the_advice_for_a_new_baseline_folder_can_be_followed(reviewed):
    assert "accept --baseline new" in reviewed.run("--baseline", "new", status=2)
    reviewed.accept("--baseline", "new")
    assert "No change from the baseline" in reviewed.run("--baseline", "new")


def test_options_for_a_target_with_no_baseline(reviewed):
    reviewed.run("--no-baseline", a_good=WRONG)
    reviewed.run("--no-baseline", "--strict", status=1, **KNOWN)
    reviewed.run("--strict", **KNOWN)
    output = reviewed.run("--require-baseline", status=1, targets=["other"])
    assert "no baseline for other" in output
    assert "Not compared" in reviewed.run(targets=["other"])


def test_a_baseline_is_for_one_device(reviewed):
    reviewed.edit("device: cpu", "device: cuda")
    assert f"numpy-new:adapter={ADAPTER}," in reviewed.run(status=2)
    assert "Name this target anew" in reviewed.accept(status=2)
