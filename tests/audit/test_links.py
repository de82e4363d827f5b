"""Sphinx's and MyST's rules for links.

`sphinx-build` (9.0.4, with MyST 5.2.1) warns of just those lines in sphinx_site that say "Bad".
"""

import json
import shutil
from pathlib import Path

import pytest

from harness.audit.site import Dead
from harness.audit.tree import read_tree

SITE = Path(__file__).with_name("sphinx_site")
INTERSPHINX = "intersphinx_mapping = {'py': ('https://a.test', None)}\n"
SECTIONS = "extensions = ['sphinx.ext.autosectionlabel']\n"
MYST = "extensions = ['myst_parser']\n"
GUIDE = ".. _start:\n\nFirst Steps\n===========\n"


def outcomes(root):
    tree = read_tree(root, {"kit"})
    return [
        (f"{page.path}:{link.line}", tree.site_of(page.path).look_up(page.path, link))
        for page in tree.pages
        for link in page.references
        if link.is_link
    ]


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return root


def verdict(root, name, line, files):
    ((_, outcome),) = outcomes(write(root, {"sub/guide.rst": GUIDE, **files, name: line}))
    return "dead" if isinstance(outcome, Dead) else "skipped" if outcome else "fine"


@pytest.mark.quick
@pytest.mark.parametrize("as_on_windows", [False, True])
def test_the_dead_links_are_those_that_sphinx_warns_of(tmp_path, as_on_windows):
    root = shutil.copytree(SITE, tmp_path / "site")
    marked = []
    for file in (file for file in root.rglob("*.*") if file.suffix in (".rst", ".md", ".py")):
        lines = file.read_text(encoding="utf-8").splitlines()
        marked += [f"{file.relative_to(root)}:{n}" for n, s in enumerate(lines, 1) if "Bad" in s]
        if as_on_windows:
            file.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    found = [(place, outcome) for place, outcome in outcomes(root) if outcome]
    assert sorted(place for place, _ in found) == sorted(marked)
    assert all(isinstance(outcome, Dead) for _, outcome in found)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("conf", "line", "expected"),
    [
        (None, ":ref:`First Steps`", "fine"),
        (None, ":ref:`sub/guide:First Steps`", "fine"),
        (None, ":ref:`other:First Steps`", "dead"),
        ("print 'Python 2'", ":ref:`First Steps`", "fine"),
        ("from base import *", ":ref:`First Steps`", "fine"),
        ("extensions = load()", ":ref:`First Steps`", "fine"),
        ("extensions = []\nif x: extensions.append(y)", ":ref:`First Steps`", "fine"),
        ("extensions = []  # 'sphinx.ext.autosectionlabel'", ":ref:`First Steps`", "dead"),
        (SECTIONS, ":ref:`first steps`", "fine"),
        (SECTIONS, ":ref:`sub/guide:First Steps`", "dead"),
        (SECTIONS + "autosectionlabel_prefix_document = True", ":ref:`First Steps`", "dead"),
        (INTERSPHINX, ":ref:`far`", "skipped"),
        (INTERSPHINX, ":external:ref:`far` :ref:`start`", "fine"),
        (INTERSPHINX, ":doc:`far`", "dead"),
        (INTERSPHINX, ":doc:`py:far`", "skipped"),
        (INTERSPHINX + "intersphinx_disabled_reftypes = ['*']", ":ref:`far`", "dead"),
        (INTERSPHINX + "extensions = []", ":ref:`far`", "dead"),
        ("exclude_patterns = ['*.rst']\nexclude_patterns = ['g*']", ":ref:`start`", "fine"),
        ("exclude_patterns = []\nexclude_patterns.append('**/g*')", ":ref:`start`", "dead"),
        ("include_patterns = ['index.rst']", ":doc:`sub/guide`", "dead"),
        ("extensions = ['sphinx_gallery.gen_gallery']", ":doc:`examples/plot`", "skipped"),
        ("shutil.copytree(api, 'api')", ":ref:`copied`", "skipped"),
        ("open('ops.rst', 'w').write(table)", ":doc:`ops`", "skipped"),
        ("subprocess.run(['git', 'describe'])", ":doc:`ops`", "dead"),
        ("", ":func:`undescribed`", "fine"),
        ("nitpicky = True\nnitpick_ignore = [('py:func', 'f')]", ":func:`f`", "fine"),
        ("", ".. autosummary::\n   :toctree: stubs\n\n:doc:`stubs/f`", "skipped"),
        ("", ".. automodule:: tool\n\n:any:`member`", "skipped"),
    ],
)
def test_what_conf_py_decides(tmp_path, conf, line, expected):
    assert (
        verdict(tmp_path, "index.rst", line, {} if conf is None else {"conf.py": conf}) == expected
    )


@pytest.mark.quick
@pytest.mark.parametrize(
    ("conf", "target", "expected"),
    [
        (None, "gone.md", "dead"),
        (None, "sub/guide.md", "fine"),
        (None, "sub/guide.html", "fine"),
        (None, "made/later.html", "skipped"),
        (None, "en.md#Version-1-5", "fine"),
        (None, "en.md#version-2", "dead"),
        (None, "zh.md#手工", "fine"),
        (None, "zh.md#anzhuang", "skipped"),
        (None, "zh.md#卸载", "dead"),
        (MYST, "sub/guide.md", "dead"),
        (MYST, "en.md#version-15", "dead"),
        (MYST + "myst_heading_anchors = 1", "en.md#version-15", "fine"),
        (MYST + "myst_all_links_external = True", "gone.md", "fine"),
    ],
)
def test_markdown_is_held_to_mysts_rules_only_where_myst_builds_it(
    tmp_path, conf, target, expected
):
    files = {"en.md": "# Version 1.5\n", "zh.md": '# 安装\n\n<a name="手工"></a>\n'}
    files |= {"conf.py": conf} if conf else {}
    assert verdict(tmp_path, "index.md", f"[text]({target})", files) == expected


@pytest.mark.quick
def test_pages_that_are_not_checked_still_define_labels(tmp_path):
    cell = {"cell_type": "markdown", "source": ["(in-notebook)=\n", "# Title"]}
    files = {
        "outside/page.rst": ".. _linked:\n\nTitle\n=====\n",
        "docs/book.ipynb": json.dumps({"cells": [cell]}),
        "docs/gbk.rst": ".. _in-gbk:\n\n标题 A\n======\n".encode("gbk"),
        "docs/index.rst": ":ref:`in-notebook` :ref:`in-gbk` :ref:`linked` :doc:`book`",
    }
    root = write(tmp_path, files) / "docs"
    (root / "more").symlink_to(tmp_path / "outside")
    (root / "loop").symlink_to(root)
    assert [outcome for _, outcome in outcomes(root)] == [None] * 4


@pytest.mark.quick
def test_each_conf_py_makes_a_site_of_its_own(tmp_path):
    files = {"en/conf.py": "", "zh/conf.py": "", "en/guide.rst": GUIDE}
    files |= dict.fromkeys(("en/index.rst", "zh/index.rst"), ":ref:`start`\n:doc:`/guide`")
    dead = [place for place, outcome in outcomes(write(tmp_path, files)) if outcome]
    assert dead == ["zh/index.rst:1", "zh/index.rst:2"]


@pytest.mark.quick
def test_what_a_build_or_a_full_checkout_would_supply(tmp_path):
    files = {"f_cn.rst": ".. py:function:: f()\n", "guide_cn.rst": GUIDE}
    assert verdict(tmp_path, "index.rst", ":doc:`f_en`", files) == "skipped"
    assert verdict(tmp_path, "index.rst", ":doc:`guide_en`", files) == "dead"
    write(tmp_path, {"index.rst": "".join(f".. image:: {n}.png\n" for n in range(11))})
    assert not any(isinstance(outcome, Dead) for _, outcome in outcomes(tmp_path))
    write(tmp_path, {"0.png": ""})
    assert sum(isinstance(outcome, Dead) for _, outcome in outcomes(tmp_path)) == 10


def test_findings_have_a_cause_their_line_and_a_weight(project):
    pages = {
        "conf.py": "open('ran', 'w').write('')",
        "sub/guide.rst": GUIDE,
        "a.rst": "Use numpy.gone.f\n\n:ref:`cn_api_gone_g`\n\n:ref:`api_guide_x`\n\n:doc:`guide`",
        "b.md": "```python\nnumpy.gone.sub.e()\n# numpy.gone.i()\n```\n",
        "output.md": '```python\n"""\nnumpy.gone.o()\n"""\nnumpy.gone.p()\n```\n',
        "c.md": "| Old | New |\n| --- | --- |\n| numpy.gone.j | numpy.gone.k |\n",
        "design/plan.md": "numpy.gone.m",
        "upgrade_to_2.md": "numpy.gone",
        "release_notes.md": "numpy.gone.n {ref}`dead`",
    }
    write(project.path / "docs", pages)
    project.run("audit", "--pages", "docs")
    results = project.read("reports/pages")["results"]
    found = {r["api"].removeprefix("numpy.gone."): r for r in results if r["verdict"] != "pass"}
    assert {found.pop(api)["verdict"] for api in ("m", "n", "numpy.gone")} == {"skipped"}
    one_cause = {api for api, r in found.items() if r["cause"] == "numpy.gone does not exist"}
    assert one_cause == {"f", "cn_api_gone_g", "sub.e", "i", "k", "o", "p"}
    assert {api for api, r in found.items() if r.get("minor")} == {"i", "o", "dead"}
    assert found["api_guide_x"]["cause"] == "no page defines the label api_guide_x"
    assert found["f"]["doc_text"] == "Use numpy.gone.f"
    assert found["guide"]["suggestion"]["new"] == "sub/guide"
    assert not list(project.path.rglob("ran"))
