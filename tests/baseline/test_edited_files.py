"""A baseline's files as people edit, merge and damage them, and those of format 1."""

import platform

import pytest

from harness.errors import UserError
from harness.history.baseline import Cause
from harness.history.baseline_file import baseline_files, read_baseline
from tests.baseline.gate import WRONG

KNOWN = {"a_bad": WRONG, "b_bad": WRONG}
REVIEWED = "format: 2\ncauses:\n  - reason: {}\n    cases:\n      a/b/c: violation\n"
RECORD = '{"format":2}\n{"case":"a/b/c","verdict":"violation"}\n'
REASONS = [
    "see issue #1234",
    "文档说：返回 float32。",
    "Docs say: no.",
    "'quoted' and \"quoted\"",
    "two\nlines",
    "1e3",
    "null",
    "- a dash",
    "[0, 1) is the range",
    "a back\\slash, a tab\t and 🙂",
    "ends in a colon:",
    "2**53",
    "TODO: report it",
]


def read(folder, reviewed=None, record=RECORD):
    for name, text in (("t.yaml", reviewed or REVIEWED.format("Why.")), ("t.jsonl", record)):
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_baseline(folder, "t")


@pytest.mark.quick
@pytest.mark.parametrize("reason", REASONS)
def test_a_reason_is_written_and_read_back_whole(tmp_path, reason):
    baseline = read(tmp_path)
    baseline.entries["a/b/c"].cause = Cause(reason)
    files = baseline_files(tmp_path, "t", baseline)
    assert read(tmp_path, files["t.yaml"], files["t.jsonl"]).entries == baseline.entries


@pytest.mark.quick
@pytest.mark.parametrize("typed", ["see issue #1234", "see issue #1234 and #5", "#1234", "见 #12"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_typed_reason_is_not_cut_at_a_hash_without_a_word(tmp_path, typed, newline):
    try:
        baseline = read(tmp_path, REVIEWED.format(typed).replace("\n", newline))
    except UserError as error:
        assert "t.yaml:3" in str(error) and "quot" in str(error)
    else:
        assert baseline.entries["a/b/c"].cause.reason == typed


@pytest.mark.quick
def test_files_saved_on_windows_read_the_same(tmp_path):
    reviewed = REVIEWED.format("文档有误。")
    saved = ("\ufeff" + text.replace("\n", "\r\n") for text in (reviewed, RECORD))
    assert read(tmp_path, *saved) == read(tmp_path, reviewed)


GOOD = REVIEWED.format("Why.")
DAMAGED = {
    "conflict": (GOOD + "<<<<<<< HEAD\n=======\n>>>>>>> main\n", RECORD, "t.yaml:"),
    "empty": ("\n", RECORD, "t.yaml:"),
    "a-list": ("- 1\n", RECORD, "t.yaml:"),
    "newer": ("format: 3\n", RECORD, "t.yaml:1"),
    "gbk": (REVIEWED.format("文档").encode("gbk"), RECORD, "UTF-8"),
    "verdict": (GOOD.replace("violation", "violaton"), RECORD, "t.yaml:5"),
    "no-verdict": (GOOD.replace("violation", "{}"), RECORD, "t.yaml:5"),
    "key": (GOOD.replace("reason", "reson"), RECORD, "t.yaml:3"),
    "link": (GOOD + "    upstream: 1234\n", RECORD, "t.yaml:6"),
    "minor": (GOOD + "    minor: perhaps\n", RECORD, "t.yaml:6"),
    "two-causes": (GOOD + "  - cases: {a/b/c: crash}\n", RECORD, "t.yaml:6"),
    "listed-twice": (GOOD + "      a/b/c: crash\n", RECORD, "t.yaml:6"),
    "record-conflict": (GOOD, RECORD + "<<<<<<< HEAD\n", "t.jsonl:3"),
    "record-cut": (GOOD, RECORD[:-9], "t.jsonl:2"),
    "record-empty": (GOOD, "", "t.jsonl:1"),
    "record-newer": (GOOD, '{"format":3}\n', "t.jsonl:1"),
    "record-head": (GOOD, "[]\n", "t.jsonl:1"),
    "record-number": (GOOD, RECORD + "5\n", "t.jsonl:3"),
    "record-verdict": (GOOD, RECORD.replace("violation", "fine"), "t.jsonl:2"),
    "record-twice": (GOOD, RECORD + '{"case":"a/b/c","verdict":"pass"}\n', "t.jsonl:3"),
    "record-deep": (GOOD, RECORD + "[" * 5000 + "\n", "t.jsonl:3"),
    "record-binary": (GOOD, b"\xff\xfe\x00", "UTF-8"),
    "record-tensor": (
        GOOD,
        RECORD + '{"case":"a/b/d","verdict":"differs","observed":{"status":"returned",'
        '"value":{"tensor":"int8","shape":[3],"data":[1]}}}\n',
        "t.jsonl:3",
    ),
}


@pytest.mark.quick
@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_refused_with_its_place(tmp_path, name):
    reviewed, record, place = DAMAGED[name]
    with pytest.raises(UserError, match=place):
        read(tmp_path, reviewed, record)


def test_a_damaged_baseline_stops_both_commands_and_is_left_alone(reviewed):
    reviewed.edit("causes:", "<<<<<<< HEAD\ncauses:")
    damaged = reviewed.text()
    assert "merge conflicts" in reviewed.run(status=2)
    assert "merge conflicts" in reviewed.accept(status=2)
    assert reviewed.text() == damaged


def test_a_lost_record_can_be_started_again_as_advised(reviewed):
    record = reviewed.text("numpy.jsonl")
    reviewed.file("numpy.jsonl").unlink()
    assert '{"format":2}' in reviewed.run(status=2)
    reviewed.file("numpy.jsonl").write_text('{"format":2}')
    reviewed.run(**KNOWN)
    reviewed.accept()
    assert reviewed.reasons() == {"a_bad": "Reason A.", "b_bad": "Reason B."}
    assert reviewed.text("numpy.jsonl") == record


def test_a_finding_that_is_struck_from_the_reviewed_file_is_new_again(reviewed):
    reviewed.edit("      a/same/a_bad: violation\n", "")
    reviewed.run(status=1, **KNOWN)
    assert reviewed.changes() == {"a_bad": "new"}


def test_edited_reasons_survive_and_equal_ones_join(reviewed):
    reviewed.edit("Reason A.", "同一个原因")
    reviewed.edit("Reason B.", "同一个原因")
    reviewed.run(status=1, a_good=WRONG, **KNOWN)
    assert reviewed.project.results()["b/same/b_bad"]["known"] == "同一个原因"
    reviewed.accept("--reason", "see issue #1234")
    assert reviewed.reasons() == dict.fromkeys(KNOWN, "同一个原因") | {"a_good": "see issue #1234"}
    assert reviewed.text().count("同一个原因") == 1


def test_a_trap_is_recorded_for_this_processor_only(reviewed):
    reviewed.run("-k", "a_good", status=1, a_good="die('SIGFPE')")
    reviewed.accept("--reason", "It traps.")
    assert f"a/same/a_good: {{{platform.machine()}: crash}}" in reviewed.text()
    for name in ("numpy.yaml", "numpy.jsonl"):
        reviewed.edit(platform.machine(), "elsewhere", name)
    reviewed.run("-k", "a_good")
    reviewed.accept()
    assert reviewed.reasons()["a_good"] == "It traps."
    assert all(
        part in reviewed.text() for part in ("elsewhere: crash", f"{platform.machine()}: pass")
    )


FORMAT_1 = f"""\
format: 1
version: 2.4.6
device: cpu
mode: eager
machine: {platform.machine()}
origin: specs

verdicts:
  a/probes/a_probe:
    verdict: undocumented
    reason: On a probe.
  a/same/a_bad:
    verdict: violation
    reason: "see issue #1234"
  a/same/a_good:
    verdict: {{elsewhere: crash}}
    reason: 在别的处理器上崩溃。
  b/same/b_bad:
    verdict: violation
    unstable: true
    reason: Garbage.
  b/same/b_good: pass

docs:
  b/same: "0123456789"
"""
OLD_REASONS = {
    "a_probe": "On a probe.",
    "a_bad": "see issue #1234",
    "a_good": "在别的处理器上崩溃。",
    "b_bad": "Garbage.",
}


@pytest.fixture
def released(reviewed):
    reviewed.file("numpy.jsonl").unlink()
    reviewed.file().write_text(FORMAT_1, encoding="utf-8")
    return reviewed


def test_a_format_1_baseline_gates_as_it_did(released):
    released.run(status=1, b_good=WRONG, a_bad=WRONG)
    assert released.changes() == {"b_good": "new", "same": "stale"}
    assert released.text() == FORMAT_1


def test_accept_migrates_every_reason_and_starts_to_record_answers(released):
    released.run(status=1, **KNOWN)
    assert "migrated from format 1" in released.accept()
    assert "format: 2" in released.text()
    assert released.reasons() == OLD_REASONS
    released.run(status=1, a_bad="x + 9", b_bad="x + 9", a_probe="-x")
    assert released.changes() == {"a_bad": "changed", "a_probe": "changed"}


def test_a_partial_run_migrates_the_rest_too(released):
    released.run("-k", "a_bad", **KNOWN)
    released.accept()
    assert released.reasons() == OLD_REASONS
    released.spec("b", ["b_bad"])
    released.run(status=1, **KNOWN)
    assert released.changes() == {"b_good": "vanished", "same": "stale"}


def test_a_change_on_another_processor_is_recorded_beside_the_first(reviewed):
    reviewed.edit(f"machine: {platform.machine()}", "machine: elsewhere")
    reviewed.run("-k", "a_bad", status=1)
    reviewed.accept()
    assert reviewed.reasons()["a_bad"] == "Reason A."
    assert "elsewhere: violation" in reviewed.text()
    reviewed.run("-k", "a_bad")
