"""Suggestions and `audit --fix`, on pages written here and the real numpy."""

import shutil
import stat
import subprocess
import textwrap
from dataclasses import dataclass

import pytest

from harness.audit.fix.page_text import Edit, Span
from harness.audit.fix.patch import NotWritten, write_page
from harness.audit.fix.renames import read_renames
from harness.audit.fix.slips import is_restyled, is_slip
from harness.errors import UserError
from tests.conftest import Project, make_project

APIS = ("matmul", "multiply", "arange", "sum", "clip", "linalg.cond", "linalg.norm", "fft.fftshift")
SHARED = {
    "api.rst": "".join(
        f".. _cn_api_numpy_{name.replace('.', '_')}:\n\n{name}\n{'-' * 20}\n\n"
        f".. py:function:: numpy.{name}\n\n"
        for name in APIS
    ),
    "tables.md": """\
        # Tables

        | Kit 1.8 | Kit 2.0 | Same? |
        | --- | --- | --- |
        | `numpy.ancient.multiply` | [numpy.matmul](matmul.html) | yes |
        | numpy.ancient.reduce_sum | numpy.sum | yes |
        | numpy.ancient.total | numpy.sum | yes |
        | numpy.ancient.limit | numpy.clip | no |
        | numpy.ancient.gone | numpy.vanished | yes |
        | numpy.ancient.pool | numpy.max, numpy.mean | yes |
        | numpy.ancient.outer | numpy.outer, numpy.linalg.outer | yes |
    """,
    "tables.rst": """\
        .. csv-table::
            :header: "序号", "旧接口", "新接口"

            "1", "`numpy.ancient.range <http://old/range>`_ ", "numpy.arange"

        .. list-table::

            * - API
              - Use instead
            * - numpy.ancient.n
              - numpy.linalg.norm

        ====================  ==========
        API                   See also
        ====================  ==========
        numpy.ancient.akin    numpy.sin
        ====================  ==========
    """,
}


def listing(*lines):
    return "```python\n" + "\n".join(lines) + "\n```\n"


# A page, and what --fix makes of it.
MENDED = {
    "table.rst": ("Use ``numpy.ancient.multiply``.\n", "Use ``numpy.matmul``.\n"),
    "labels.rst": (
        "见 :ref:`cn_api_ancient_range`，:ref:`范数 <cn_api_ancient_n>` 。\n",
        "见 :ref:`cn_api_numpy_arange`，:ref:`范数 <cn_api_numpy_linalg_norm>` 。\n",
    ),
    "sentence.rst": (
        "Call numpy.ancient.total once.\nThe loop is then no longer needed.\n",
        "Call numpy.sum once.\nThe loop is then no longer needed.\n",
    ),
    "generated.rst": (":ref:`api_ancient_range`\n", ":ref:`api_numpy_arange`\n"),
    "respelled.rst": (
        ":ref:`cn_api_sum`\n\n:ref:`_cn_api_numpy_clip`\n\n:ref:`cn_api_numpy_mutliply`\n",
        ":ref:`cn_api_numpy_sum`\n\n:ref:`cn_api_numpy_clip`\n\n:ref:`cn_api_numpy_multiply`\n",
    ),
    "slips.md": (
        "numpy.Argsort, numpy.concatente and numpy.linalq.inv\n",
        "numpy.argsort, numpy.concatenate and numpy.linalg.inv\n",
    ),
    "short.rst": (
        "``numpy.ancient.pool`` or ``ancient.reduce_sum``\n",
        "``numpy.ancient.pool`` or ``numpy.sum``\n",
    ),
    "moved.md": ("numpy.ancient.fft.fftshift\n", "numpy.fft.fftshift\n"),
    "whole link.rst": (
        ":ref:`numpy.ancient.range <cn_api_ancient_range>`\n",
        ":ref:`numpy.arange <cn_api_numpy_arange>`\n",
    ),
    "text.md": (
        "[numpy.norm](https://x.org/numpy/linalg/norm_cn.html)\n",
        "[numpy.linalg.norm](https://x.org/numpy/linalg/norm_cn.html)\n",
    ),
    "keywords.md": (
        listing("numpy.gone.linspace(0, 1, num=3, endpoint=False)"),
        listing("numpy.linspace(0, 1, num=3, endpoint=False)"),
    ),
    "choice.md": (
        listing("numpy.ancient.outer(a=u,", "    b=v)"),
        listing("numpy.outer(a=u,", "    b=v)"),
    ),
    "alias.md": (
        listing("import numpy as np", "np.ancient.total(x, axis=0)"),
        listing("import numpy as np", "np.sum(x, axis=0)"),
    ),
    "dead_alias.md": (
        listing("import numpy.ancient as an", "an.total(an.range(3))"),
        listing("import numpy", "numpy.sum(numpy.arange(3))"),
    ),
    "spare_import.md": (
        listing("import numpy", "from numpy import ancient", "ancient.total(x)"),
        listing("import numpy", "numpy.sum(x)"),
    ),
    "from.md": (
        listing("from numpy.ancient import n", "n(x)"),
        listing("from numpy.linalg import norm", "norm(x)"),
    ),
    "module.md": (
        listing("import numpy.linagl as la", "la.inv(x)"),
        listing("import numpy.linalg as la", "la.inv(x)"),
    ),
    "title.rst": (
        "Top\n===\n\n" + "{0}\n用 numpy.ancient.n\n{0}\n".format("-" * 18),
        "Top\n===\n\n" + "{0}\n用 numpy.linalg.norm\n{0}\n".format("-" * 20),
    ),
    "grid.rst": (
        "{0}| 和 numpy.ancient.total | x |\n{0}".format(f"+{'-' * 24}+---+\n"),
        "{0}| 和 numpy.sum           | x |\n{0}".format(f"+{'-' * 24}+---+\n"),
    ),
    "simple.rst": (
        "{0}numpy.ancient.n     x\n{0}".format(f"{'=' * 18}  ===\n"),
        "{0}numpy.linalg.norm   x\n{0}".format(f"{'=' * 18}  ===\n"),
    ),
    "字节.rst": (
        "\ufeffnumpy.ancient.total \r\n\r\n\tx\x0c\n" + "\r\n" * 9 + "和 numpy.Argsort",
        "\ufeffnumpy.sum \r\n\r\n\tx\x0c\n" + "\r\n" * 9 + "和 numpy.argsort",
    ),
    "mapped.rst": (
        "numpy.mine.one, numpy.lin.det, :ref:`guide_sum` and :ref:`cn_api_mine_one`\n",
        "numpy.clip, numpy.linalg.det, :ref:`cn_api_numpy_sum` and :ref:`cn_api_numpy_clip`\n",
    ),
}
# A page that stays as it is, and a part of the reason.
LEFT = {
    "namesake.rst": ("numpy.other.multiply :ref:`cn_api_ancient_cond`\n", "no successor is known"),
    "other_op.rst": ("numpy.linalg.qinv numpy.asfarray numpy.add_\n", "no successor is known"),
    "unrelated.rst": ("numpy.ancient.akin\n", "no successor is known"),
    "differs.rst": ("numpy.ancient.limit\n", "no drop-in replacement"),
    "several.rst": ("numpy.ancient.pool\n", "several successors"),
    "dead_end.rst": ("numpy.ancient.gone\n", "does not exist either"),
    "vetoed.rst": ("numpy.Cumsum\n", "says to leave it"),
    "migration.md": ("- numpy.ancient.total is faster\n", "old version"),
    "section.md": ("# A\n\n## Upgrading\n\nnumpy.ancient.total\n", "its section"),
    "past.rst": ("What was formerly\ncalled ``numpy.ancient.total``\n", "an old or a wrong name"),
    "arrow.md": ("numpy.ancient.total -> numpy.sum\n", "compared"),
    "before.md": ("Before:\n\n" + listing("numpy.ancient.total(x)"), "an old or a wrong name"),
    "pair.md": (listing("numpy.ancient.total(x)") + "\n" + listing("numpy.sum(x)"), "compared"),
    "merged.md": ("numpy.ancient.total or numpy.ancient.reduce_sum\n", "the same successor"),
    "described.md": (
        "Call numpy.ancient.total here.\n\n" + listing("numpy.ancient.total(x, dim=0)"),
        "the listing that it describes",
    ),
    "keyword.md": (listing("numpy.ancient.total(x, dim=0)"), "no parameter `dim`"),
    "half.md": (listing("numpy.ancient.total(x)", "numpy.ancient.pool(x)"), "stay broken"),
    "half_alias.md": (
        listing("import numpy.ancient as an", "an.total(x)") + listing("an.pool(x)"),
        "stay broken",
    ),
    "no_import.md": (listing("from numpy import fft", "fft.mine(x)"), "need `import numpy`"),
    "link_text.rst": (":ref:`range <cn_api_ancient_range>`\n", "the link's text"),
    "link_target.md": ("[numpy.ancient.total](https://x.org/1.8/total.html)\n", "link leads to"),
    "narrow.rst": (
        "{0}| numpy.ancient.n|\n{0}".format(f"+{'-' * 16}+\n"),
        "too narrow",
    ),
    "anchor.md": ("# A\n\n[x](#numpyargsort-x)\n\n## numpy.Argsort x\n", "a link leads to"),
    "own.rst": (".. py:function:: numpy.ArgMax(a)\n", "documents this API"),
}
RENAMES = """\
    format: 1
    numpy.mine.one: numpy.clip
    numpy.lin.*: numpy.linalg.*
    numpy.fft.mine: numpy.sum
    guide_*: cn_api_numpy_*
    numpy.Cumsum: null
    numpy.never.used: numpy.sum
"""
AUDIT = ("audit", "--pages", "docs", "--target=numpy", "--renames", "renames.yaml")


def fix(project, *more):
    done = subprocess.run(
        project.command(*AUDIT, "--fix", *more), cwd=project.path, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout, done.stderr.decode()


def pages_of(folder):
    return {path.name: path.read_bytes().decode() for path in (folder / "docs").iterdir()}


@dataclass
class Fixed:
    project: Project
    before: dict
    results: dict
    patch: bytes
    listed: str
    untouched: dict
    after: dict


@pytest.fixture(scope="module")
def fixed(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("fix"))
    project.write("renames.yaml", RENAMES)
    for name, text in SHARED.items():
        project.write(f"docs/{name}", text)
    for name, (text, _) in (MENDED | LEFT).items():
        (project.path / "docs" / name).write_bytes(text.encode())
    (project.path / "docs/table.rst").chmod(0o754)
    (project.path / "docs/linked.rst").symlink_to(project.write("outside.rst", "numpy.Argsort\n"))
    before = pages_of(project.path)
    project.run(*AUDIT)
    project.run("accept", "--results", "reports/pages")
    results = project.results("reports/pages")
    patch, listed = fix(project)
    untouched = pages_of(project.path)
    shutil.copytree(project.path / "docs", project.path / "original/docs")
    assert fix(project, "--apply")[0] == b""
    return Fixed(project, before, results, patch, listed, untouched, pages_of(project.path))


@pytest.mark.parametrize("name", MENDED)
def test_a_verified_suggestion_is_written_even_if_its_finding_is_accepted(fixed, name):
    assert fixed.after[name] == MENDED[name][1], fixed.listed


@pytest.mark.parametrize("name", LEFT)
def test_the_rest_is_left_and_listed_with_its_reason(fixed, name):
    text, reason = LEFT[name]
    assert fixed.after[name] == text
    lines = [line for line in fixed.listed.splitlines() if line.startswith(f"docs/{name}:")]
    assert any(reason in line for line in lines), lines


def test_tables_links_and_modes_are_kept(fixed):
    assert all(fixed.after[name] == fixed.before[name] for name in [*SHARED, "linked.rst"])
    assert (fixed.project.path / "docs/linked.rst").is_symlink()
    assert stat.S_IMODE((fixed.project.path / "docs/table.rst").stat().st_mode) == 0o754
    assert fixed.after.keys() == fixed.before.keys()
    assert "renames.yaml:7: unused" in fixed.listed


@pytest.mark.parametrize("tool", [("git", "apply"), ("patch", "-p1")])
def test_the_patch_changes_nothing_and_gives_the_same_bytes(fixed, tool, tmp_path):
    if not shutil.which(tool[0]):
        pytest.skip(f"{tool[0]} is not installed")
    assert fixed.untouched == fixed.before
    shutil.copytree(fixed.project.path / "original/docs", tmp_path / "docs")
    subprocess.run(tool, input=fixed.patch, cwd=tmp_path, check=True, capture_output=True)
    assert pages_of(tmp_path) == fixed.after


def test_a_second_run_changes_nothing_and_the_audit_finds_nothing_new(fixed):
    assert fix(fixed.project)[0] == b""
    fixed.project.run(*AUDIT, "--no-baseline", "--out", "second")
    old, new = (
        {name for name, result in results.items() if result["verdict"] != "pass"}
        for results in (fixed.results, fixed.project.results("second"))
    )
    assert new < old


def test_results_hold_the_suggestions_and_none_names_another_op(fixed):
    suggestions = {name: r["suggestion"] for name, r in fixed.results.items() if "suggestion" in r}
    verified = suggestions["table.rst/reference/numpy.ancient.multiply"]
    assert (verified["new"], verified["verified"]) == ("numpy.matmul", True)
    assert "tables.md:5" in verified["why"]
    assert not suggestions["differs.rst/reference/numpy.ancient.limit"].get("verified")
    assert not suggestions["arrow.md/reference/numpy.ancient.total"].get("verified")
    assert not [name for name in suggestions if name.startswith(("namesake", "other_op"))]


def test_files_and_exclude_are_honoured(project):
    project.write("renames.yaml", "")
    project.write("docs/tables.md", SHARED["tables.md"])
    for name in "abc":
        project.write(f"docs/{name}.rst", "numpy.ancient.total\n\nnumpy.Argsort\n")
    chosen = ("--files", "docs/a.rst", "docs/b.rst", "--exclude=b.rst", "--exclude=tables.md")
    patch, _ = fix(project, *chosen, "--exclude=numpy.Argsort")
    assert patch.decode() == textwrap.dedent("""\
        --- a/docs/a.rst
        +++ b/docs/a.rst
        @@ -1,3 +1,3 @@
        -numpy.ancient.total
        +numpy.sum
        {0}
         numpy.Argsort
    """).format(" ")
    assert not (project.path / "reports").exists()


def test_a_map_whose_new_name_does_not_exist_is_refused(project):
    project.write("docs/a.rst", "numpy.Argsort\n")
    project.write("renames.yaml", "numpy.a: numpy.sum\nnumpy.b: numpy.nothing\nlabel: nowhere\n")
    output = project.run(*AUDIT, "--fix", "--apply", status=2)
    assert "renames.yaml:2: numpy.nothing" in output
    assert "renames.yaml:3: nowhere" in output
    assert "renames.yaml:1" not in output
    assert (project.path / "docs/a.rst").read_text() == "numpy.Argsort\n"


@pytest.mark.parametrize(
    ("flags", "remedy"), [(["--fix"], "add --pages"), (["--pages=.", "--apply"], "add --fix")]
)
def test_a_flag_that_needs_another_says_so(project, flags, remedy):
    assert remedy in project.run("audit", *flags, status=2)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("- a\n", ":1: write one"),
        ("format: 2\n", ":1: .*upgrade"),
        ("a: b\nc: [d]\n", ":2: give `c`"),
        ("a.*: b\n", ":1: a prefix maps to a prefix"),
        ("a*b: c\n", ":1: `a\\*b` is no name"),
        ("names:\n  a: b\n", ":1: remove `names:`"),
        ("a: b\na: c\n", ":2: duplicate"),
    ],
)
def test_a_bad_map_gets_its_line_and_a_remedy(tmp_path, text, problem):
    (tmp_path / "map.yaml").write_text(text)
    with pytest.raises(UserError, match=f"map.yaml{problem}"):
        read_renames(tmp_path / "map.yaml")


@pytest.mark.quick
def test_a_page_that_changed_meanwhile_is_not_written(tmp_path):
    (tmp_path / "a.rst").write_text("newer")
    with pytest.raises(NotWritten, match="changed"):
        write_page(tmp_path, "a.rst", "older", [Edit(Span(0, 1), "x")])
    assert [path.name for path in tmp_path.iterdir()] == ["a.rst"]
    assert (tmp_path / "a.rst").read_text() == "newer"


@pytest.mark.quick
@pytest.mark.parametrize(
    ("written", "real", "is_same"),
    [
        ("BatchNorm2d", "BatchNorm2D", True),
        ("top_k", "topk", True),
        ("ClipGloabalNorm", "ClipGlobalNorm", True),
        ("corss_entropy", "cross_entropy", True),
        ("concatt", "concat", True),
        ("scatter_", "scatter", False),
        ("arccos", "arccosh", False),
        ("inv", "pinv", False),
        ("block", "blocks", False),
        ("conv4d", "conv3d", False),
        ("bitwise_nor", "bitwise_or", False),
        ("asfarray", "asarray", False),
    ],
)
def test_a_slip_is_told_from_another_op(written, real, is_same):
    assert (is_restyled(written, real) or is_slip(written, real)) == is_same
