"""The recipe of docs/references.md, on real git repositories."""

import shutil
import subprocess

import pytest

from tests.conftest import Project, make_project

GUIDE = "docs/指南/入门 guide.rst"
BASELINE = "reports/baseline/pages"
PAGES = {
    "docs/index.rst": "Home\n====\n\n.. toctree::\n\n   指南/入门 guide\n   notes\n",
    GUIDE: ".. _start:\n\nStart\n=====\n\nUse ``numpy.clip``, :ref:`long-gone` or :doc:`/index`.\n",
    "docs/notes.md": "# Notes\n\nSee {ref}`start` and {ref}`wanted`.\n",
    "docs/old.rst": ".. _old:\n\nOld\n===\n\nCall ``numpy.alen`` or ``numpy.clip``.\n",
}


def git(project, *arguments):
    identity = ("-c", "user.name=T", "-c", "user.email=t@a.test", "-c", "commit.gpgsign=false")
    command = ["git", *identity, *arguments]
    return subprocess.run(command, cwd=project.path, check=True, capture_output=True).stdout


def commit(project):
    git(project, "add", "--all")
    git(project, "commit", "--message", "Change")


def accept(project, *options):
    project.run("accept", "--results", "reports/pages", *options)
    return "".join(file.read_text() for file in (project.path / BASELINE).rglob("*.*"))


def check(project, *which, status):
    options = ("--require-baseline", "--annotations", *(which or ("--changed-since", "main")))
    return project.run("audit", "--pages", "docs", *options, status=status)


def errors(output):
    return [line for line in output.splitlines() if line.startswith("::error")]


def places(output):
    return {line.removeprefix("::error file=").partition(",title")[0] for line in errors(output)}


def edit(project, name, old, new):
    project.write(name, (project.path / name).read_text().replace(old, new))


@pytest.fixture(scope="module")
def main_branch(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("main"))
    for name, text in {**PAGES, ".gitignore": "/reports/pages\n"}.items():
        project.write(name, text)
    project.run("audit", "--pages", "docs")
    accept(project, "--reason", "kept for history")
    git(project, "init", "--initial-branch", "main")
    commit(project)
    git(project, "switch", "--create", "topic")
    return project


@pytest.fixture
def branch(main_branch, tmp_path):
    return Project(shutil.copytree(main_branch.path, tmp_path / "copy"))


def test_a_renamed_label_is_reported_where_it_is_used(branch):
    edit(branch, GUIDE, "_start:", "_begin:")
    commit(branch)
    assert places(check(branch, status=1)) == {"docs/notes.md,line=3"}
    without_baseline = ("--pages", "docs", "--no-baseline", "--strict", "--files", GUIDE)
    output = branch.run("audit", *without_baseline, status=1)
    assert "no page defines the label start" in output
    assert "numpy.alen" not in output
    shutil.rmtree(branch.path / ".git")
    edit(branch, GUIDE, "Start", "Begin")  # with no conf.py and no history, a title may be a label
    assert places(check(branch, "--files", GUIDE, status=1)) == {"docs/notes.md,line=3"}


def test_a_deleted_page_is_reported_where_it_is_linked(branch):
    git(branch, "rm", GUIDE)
    # Another project could have had the label, but this change is known to have removed it.
    branch.write("docs/conf.py", "intersphinx_mapping = {'other': ('https://a.test', None)}\n")
    commit(branch)
    output = check(branch, status=1)
    assert places(output) == {"docs/notes.md,line=3", "docs/index.rst,line=6"}
    assert "there is no page 指南/入门 guide" in output
    assert "long-gone" not in accept(branch)


def test_a_moved_page_keeps_what_was_accepted(branch):
    moved = "docs/指南/旧 page.rst"
    git(branch, "mv", "docs/old.rst", moved)
    commit(branch)
    assert "old.rst is taken as moved to 指南/旧 page.rst" in check(branch, status=0)
    check(branch, "--files", moved, status=0)  # as `git diff --name-only` lists it
    baseline = accept(branch)
    assert "old.rst" not in baseline
    branch.run("audit", "--pages", "docs", "--require-baseline")
    finding = branch.results("reports/pages")["指南:旧 page.rst/reference/numpy.alen"]
    assert finding["known"] == "kept for history"


def test_a_page_that_is_moved_and_edited_fails_only_for_the_edit_and_the_links_to_it(branch):
    git(branch, "mv", GUIDE, "docs/first.rst")
    edit(branch, "docs/first.rst", "``numpy.clip``", "``numpy.clipp``")
    shutil.rmtree(branch.path / ".git")
    output = check(branch, "--files", "docs/first.rst", status=1)
    assert places(output) == {"docs/first.rst,line=6", "docs/index.rst,line=6"}
    assert len(errors(output)) == 2


def test_a_link_that_is_mended_from_another_page_leaves_the_baseline(branch):
    branch.write("docs/new.rst", ".. _wanted:\n\nNew\n===\n")  # and not yet added to git
    output = check(branch, status=1)
    assert not errors(output)
    assert "::warning" in output
    assert "wanted" not in accept(branch)


def test_what_the_main_branch_broke_is_not_blamed_on_a_change(branch):
    git(branch, "switch", "main")
    edit(branch, "docs/notes.md", "See", "See {ref}`slip`,")
    commit(branch)
    git(branch, "switch", "--create", "later")
    edit(branch, GUIDE, "Use", "Try")
    check(branch, status=0)


def test_findings_past_githubs_limit_are_summed_up(branch):
    uses = [f"numpy.gone.f{number}" for number in range(12)] + ["numpy.other"]
    branch.write("docs/new.md", "\n\n".join(uses))
    *single, summary = errors(check(branch, status=1))
    assert len(single) == 9
    assert "numpy.other" in single[1]  # each cause comes once before any comes twice
    assert "4 more findings" in summary
    assert all(any(f"{use} does" in line for line in (*single, summary)) for use in uses)


def test_a_commit_that_git_does_not_know(branch):
    assert "fetch-depth" in check(branch, "--changed-since", "origin/nowhere", status=2)
    shutil.rmtree(branch.path / ".git")
    assert "in a git repository" in check(branch, status=2)
