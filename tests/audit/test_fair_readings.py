"""Pages that a fair reader would not blame, or would blame only a little."""

import pytest

from harness.model.result import FINDINGS
from tests.conftest import make_project
from tests.doubles.staging import staged
from tools.check_regressions import run_scripts


def with_functions(numpy):
    def block(x, stride1=1, stride2=1):
        """Runs two layers."""

    def pooled(x, size=1, axis=0, name=None):
        """Pools.

        Args:
            x (Tensor): The input.
            size (int): The window.
            axis (int): Where.
            name (str): A label.
        """

    def summed(x, *, dtype=None):
        """Sums.

        Args:
            x (Tensor): The input.
            dtype (str): Of the result.
        """

    def clipped(x, old_limit=None, limit=1, *, casting="safe"):
        """Clips.

        Args:
            x (Tensor): The input.

        The keyword argument old_limit is deprecated.
        """

    class Box:
        def grown(self, size):
            """Grows.

            Args:
                size (int): By how much.
            """

    for function in (block, pooled, summed, clipped, Box):
        setattr(numpy, function.__name__, function)


def page(signature, *entries):
    listed = "".join(f"        - **{name}** (int) - {text}\n" for name, text in entries)
    return (
        f".. py:function:: numpy.{signature}\n\n    参数：\n{listed}\n    返回：\n        Tensor\n"
    )


X, SIZE, AXIS, NAME = (("x", "输入。"), ("size", "窗口。"), ("axis", "轴。"), ("name", "名称。"))
POOLED = "pooled(x, size=1, axis=0, name=None)"
PAGES = {
    "family": page("block(x, stride1=1, stride2=1)", X, ("stride", "各层的步长。")),
    "emptied": page("Box.grown(size)").replace("py:function", "py:method"),
    "short": page("Box.grown(size)").replace("py:function", "py:method").replace("参数：", ""),
    "slip": page(POOLED, X, ("sizes", "窗口。"), AXIS, NAME),
    "required": page(POOLED, ("x", "输入。默认值：None。"), SIZE, AXIS, NAME),
    "swapped": page("pooled(x, size=1, name=None, axis=0)", X, SIZE, AXIS, NAME),
    "keyword": page("summed(x, dtype=None)", X, ("dtype", "类型。")),
    "unlisted": page(POOLED, X, SIZE, NAME),
}


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("fair"))
    for name, text in PAGES.items():
        project.write(f"docs/{name}.rst", text)
    project.run("audit", "--pages", "docs", staged(project, "numpy", with_functions))
    project.run("audit", "numpy.clipped", staged(project, "numpy", with_functions))
    return project


def findings(project, name):
    results = project.results("reports/pages").values()
    return [r for r in results if r["verdict"] in FINDINGS and r["id"].startswith(f"{name}.rst/")]


def test_a_docstring_may_document_a_keyword_in_a_note(audited):
    found = {name: r.get("minor", False) for name, r in audited.results("reports/audit").items()}
    omitted = "numpy.clipped/signature/undocumented[{}]".format
    assert found == {omitted("limit"): False, omitted("casting"): True}


def test_a_method_needs_no_list_of_parameters_but_one_that_it_has_must_be_whole(audited):
    assert findings(audited, "short") == []
    assert [r["id"].rpartition(":")[2] for r in findings(audited, "emptied")] == [
        "undocumented[size]"
    ]


def test_one_entry_may_describe_a_numbered_family(audited):
    assert findings(audited, "family") == []


@pytest.mark.parametrize(
    ("name", "minor"), [("slip", True), ("required", True), ("swapped", False), ("unlisted", False)]
)
def test_only_what_misleads_nobody_is_minor(audited, name, minor):
    assert [r.get("minor", False) for r in findings(audited, name)] == [minor]


@pytest.mark.parametrize(("name", "agrees"), [("swapped", True), ("keyword", False)])
def test_a_docstring_is_called_right_only_if_its_reader_would_be(audited, name, agrees):
    (finding,) = findings(audited, name)
    assert ("agrees with the docstring" in finding["reason"]) == agrees


@pytest.mark.parametrize("name", ["slip", "swapped", "unlisted"])
def test_a_finding_s_test_passes_once_the_page_is_mended(audited, name, tmp_path):
    (finding,) = findings(audited, name)
    scripts = []
    for folder, text in (("before", PAGES[name]), ("after", page(POOLED, X, SIZE, AXIS, NAME))):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"{name}.rst").write_text(text, encoding="utf-8")
        scripts.append(f"import os\nos.chdir({str(tmp_path / folder)!r})\n{finding['test']}")
    endings = run_scripts([*scripts, finding["test"]], audited.python_of("numpy"), "numpy")
    assert [ending.status for ending in endings] == [1, 0, 125]
