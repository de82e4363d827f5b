import pytest

from tests.doubles.staging import staged

GUIDE = """\
.. _guide_start:

Start
=====

See :ref:`guide_start`, :ref:`Other_Page`, :ref:`this <guide_startt>` and :ref:`api_numpy_fft_fft`.
Not :ref:`api_numpy_gone`. Call ``numpy.linalg.Norm`` or ``numpy.clip``.

.. code-block:: python

    import numpy.oldstuff as old
    old.array([1])
"""


@pytest.fixture
def docs(project):
    project.write("docs/guide.rst", GUIDE)
    project.write("docs/sub/other.md", "(other_page)=\n# Other\n\nUse `numpy.det`.\n")
    return project


def findings(project):
    results = project.read("reports/pages")["results"]
    return {(r["where"], r["api"]): r["reason"] for r in results if r["verdict"] == "violation"}


def test_references_get_file_and_line(docs):
    output = docs.run("audit", "--pages", "docs")
    found = findings(docs)
    assert set(found) == {
        ("guide.rst:6", "guide_startt"),
        ("guide.rst:7", "api_numpy_gone"),
        ("guide.rst:7", "numpy.linalg.Norm"),
        ("guide.rst:11", "numpy.oldstuff"),
        ("sub/other.md:4", "numpy.det"),
    }
    assert found["guide.rst:6", "guide_startt"].startswith("no page defines the label")
    assert "sub/other.md:4: [violation]" in output
    assert [target["name"] for target in docs.read("reports/pages")["targets"]] == ["numpy"]


def test_paths_and_names_can_be_excluded(docs):
    patterns = ("sub", "numpy.oldstuff", "*_startt", "api_*")
    docs.run("audit", "--pages", "docs", *(f"--exclude={pattern}" for pattern in patterns))
    # The excluded page still defines its label.
    assert set(findings(docs)) == {("guide.rst:7", "numpy.linalg.Norm")}


def test_a_pull_request_fails_only_for_what_it_adds(docs):
    docs.run("audit", "--pages", "docs", "--strict", status=1)
    docs.run("accept", "--results", "reports/pages")
    docs.write("docs/guide.rst", "\n\n" + GUIDE)
    check = ("audit", "--pages", "docs", "--annotations", "--files", "setup.py", "docs/guide.rst")
    assert "::error" not in docs.run(*check)
    docs.write("docs/guide.rst", GUIDE + "\n100% ``numpy.clipp``\n")
    annotations = [line for line in docs.run(*check, status=1).splitlines() if "::error" in line]
    (annotation,) = annotations
    assert annotation.startswith(
        "::error file=docs/guide.rst,line=14,title=docconform reference%3A numpy.clipp"
        "::numpy.clipp does not exist"
    )


def test_a_pull_request_that_touches_no_page_passes(docs):
    docs.run("audit", "--pages", "docs", "--strict", "--target", "numpy", "--files", "setup.py")


def test_a_bad_page_is_one_message_and_the_rest_go_on(docs):
    (docs.path / "docs" / "legacy.rst").write_bytes("一\n二".encode("gbk"))
    output = docs.run("audit", "--pages", "docs")
    assert output.count("legacy.rst:") == 1
    assert "save it as UTF-8" in output
    assert len(findings(docs)) == 5


def test_pages_for_another_version_are_pointed_out(docs):
    docs.write("docs/conf.py", "release = '0.9.1'\n")
    assert "for version 0.9.1 (says conf.py)" in docs.run("audit", "--pages", "docs")


def test_labels_that_intersphinx_may_find_are_not_findings(docs):
    docs.write("docs/conf.py", "intersphinx_mapping = {}\n")
    docs.run("audit", "--pages", "docs")
    assert all(api.startswith("numpy.") for _, api in findings(docs))


def wrong_example(numpy):
    numpy.twice = lambda x: 2 * x
    numpy.twice.__doc__ = "Doubles.\n\nExamples\n--------\n>>> np.twice(2)\n5\n"


def test_docstrings_of_a_function_and_a_namespace(project):
    target = staged(project, "numpy", wrong_example)
    project.run("audit", "numpy.twice", "numpy.fft", "--exclude", "numpy.fft.[ihr]*", target)
    results = project.results("reports/audit")
    assert results["numpy.fft.fftshift/example/1"]["verdict"] == "pass"
    assert "numpy.fft.ifft/example/1" not in results
    assert results["numpy.twice/example/1"]["verdict"] == "violation"


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["numpy.clipp"], "Did you mean numpy.clip?"),
        (["clip"], "write the full name"),
        (["numpy.pi"], "not a function"),
        (["--pages", "nowhere"], "there is no folder"),
        (["--pages", "."], "no .rst or .md page"),
        (["--pages", "pyproject.toml"], "add --files"),
        (["--run-examples"], "add --pages"),
    ],
)
def test_bad_usage(project, arguments, remedy):
    assert remedy in project.run("audit", *arguments, status=2)
