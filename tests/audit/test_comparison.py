"""Pages against docstrings. numpy gains functions whose every fault is written here."""

import pytest

from tests.conftest import make_project
from tests.doubles.staging import staged
from tools import page_recall


def with_functions(numpy):
    def define(name, args="", more="", signature="x, scale=2, name=None, *, out=None"):
        space = {}
        exec(
            f"def {name}({signature}):\n"
            "    if not hasattr(x, 'dtype'): raise TypeError('x is no array')\n"
            "    if x.dtype == 'int8': raise TypeError('bad dtype')\n"
            "    return x * scale",
            space,
        )
        args = args or (
            "x (Tensor): Of type float32, float64, complex64 or complex128.\n"
            "    scale (int): Default: 2.\n    name (str): A label.\n    out (Tensor): A buffer."
        )
        more = more or (
            "Returns:\n    Tensor, the product.\n\nRaises:\n    TypeError: If `x` is not a Tensor."
            "\n\nSupported Platforms:\n    ``CPU`` ``GPU``"
        )
        example = f">>> y = np.{name}(np.ones(2, 'float32'))"
        space[name].__doc__ = f"Scales.\n\nArgs:\n    {args}\n\n{more}\n\nExamples:\n    {example}"
        setattr(numpy, name, space[name])

    define("scaled")
    define(
        "misdescribed",
        "x (Tensor): Of type float32 or int8.\n    scale (int): Default: 3.",
        "Returns:\n    list, the product.\n\nRaises:\n    KeyError: If `x` is not a Tensor.\n\n"
        "Note:\n    This function will be removed in version 1.5.\n\n"
        "    After version 99.0, `scale` will be renamed.",
        "x, scale=2, padded=True, name=None",
    )
    define(
        "dated",
        "x (Tensor): An array.\n    shift (int): Added.\n\n        .. versionadded:: 0.9\n"
        "    scale (int): A factor.\n\n        .. versionadded:: 1.2\n    wrap (bool): New.\n\n"
        "        .. versionadded:: 0.8",
        "Returns:\n    Tensor",
        "x, shift=0, scale=2, wrap=False",
    )


RIGHT = """\
.. py:function:: numpy.scaled(x, scale=2, name=None, *, out=None)

    缩放。

    参数：
        - **x** (Tensor) - 数据类型为float32、float64、complex64、complex128。
        - **scale** (int) - 倍数，默认 ``2`` 。
        - **name** (str) - 名称。
        - **out** (Tensor) - 输出。

    返回：
        Tensor，乘积。

    异常：
        - **TypeError** - `x` 不是Tensor。

    支持平台：
        ``CPU`` ``GPU``
"""
OUT = "        - **out** (Tensor) - 输出。\n"
ERRORS = "    异常：\n        - **TypeError** - `x` 不是Tensor。\n"
PAGES = {
    "right": RIGHT,
    "saved-on-windows": "\ufeff" + RIGHT.replace("\n", "\r\n"),
    "stub": ".. py:function:: numpy.scaled(x, scale=2, name=None, *, out=None)\n\n"
    "    详情请参考 :func:`numpy.multiply`。\n\n    返回：\n        Tensor\n",
    "included": RIGHT.replace(OUT, "\n        .. include:: out.txt\n"),
    "no-entry": RIGHT.replace(OUT, ""),
    "no-parameter": RIGHT.replace(OUT, "").replace(", *, out=None", ""),
    "renamed": RIGHT.replace("scale=", "scales=").replace("**scale**", "**scales**"),
    "default": RIGHT.replace("``2``", "``5``"),
    "no-dtype": RIGHT.replace("float64、", ""),
    "no-family": RIGHT.replace("、complex64、complex128", ""),
    "bad-dtype": RIGHT.replace("float64、", "float64、int8、"),
    "no-errors": RIGHT.replace(ERRORS, ""),
    "other-error": RIGHT.replace("TypeError", "ValueError"),
    "result": RIGHT.replace("Tensor，乘积", "tuple，乘积"),
    "no-cpu": RIGHT.replace("``CPU`` ", ""),
    "no-gpu": RIGHT.replace(" ``GPU``", ""),
    "notice": RIGHT.replace("缩放。", "该接口将在 1.5 版本中移除。"),
    "misdescribed": ".. py:function:: numpy.misdescribed(x, scale=2, padded=True, name=None)\n\n"
    "    参数：\n        - **x** (Tensor) - 数据类型为float32、float64。\n"
    "        - **scale** (int) - 倍数。\n        - **padded** (bool) - 填充。\n"
    "        - **name** (str) - 名称。\n\n    返回：\n        Tensor\n\n" + ERRORS,
    "dated": ".. py:function:: numpy.dated(x, shift=0)\n\n"
    "    参数：\n        - **x** (Tensor) - 输入。\n        - **shift** (int) - 偏移。\n",
}
DOCSTRING = "agrees with the docstring"
PAGE = "so the docstring is at fault"


@pytest.fixture(scope="module")
def audits(tmp_path_factory):
    """The results with no version stated, with an old one, and of the docstrings."""
    project = make_project(tmp_path_factory.mktemp("comparison"))
    target = staged(project, "numpy", with_functions)
    for name, text in PAGES.items():
        project.write(f"docs/{name}.rst", text)
    project.write("docs/out.txt", OUT.lstrip())
    project.run("audit", "--pages", "docs", target)
    same = project.results("reports/pages")
    project.write("docs/conf.py", "release = '1.0'\n")
    project.run("audit", "--pages", "docs", target)
    project.run("audit", "numpy.misdescribed", "numpy.scaled", target)
    return same, project.results("reports/pages"), project.results("reports/audit")


def deviations(results, page):
    return {
        name.partition(".rst/")[2].replace("numpy.", ""): result
        for name, result in results.items()
        if name.startswith(f"{page}.rst/") and result["verdict"] not in ("pass", "skipped")
    }


@pytest.mark.parametrize("page", ["right", "saved-on-windows", "stub", "included"])
def test_a_sound_page_has_no_finding(audits, page):
    assert not deviations(audits[0], page)
    assert audits[0][f"{page}.rst/signature/numpy.scaled:parameters"]["verdict"] == "pass"


@pytest.mark.parametrize(
    ("page", "name", "words", "with_gap"),
    [
        ("no-entry", "signature/scaled:undocumented[out]", DOCSTRING, "violation"),
        ("no-parameter", "signature/scaled:undocumented[out]", DOCSTRING, "differs"),
        ("renamed", "signature/scaled:name[scales]", DOCSTRING, "violation"),
        ("default", "signature/scaled:default[scale]", DOCSTRING, "violation"),
        ("no-dtype", "dtype/scaled:x[docstring-only:float64]", DOCSTRING, "violation"),
        ("no-family", "dtype/scaled:x[docstring-only:complex64]", DOCSTRING, "differs"),
        ("bad-dtype", "dtype/scaled:x[int8]", DOCSTRING, "violation"),
        ("no-errors", "raises/scaled:TypeError[docstring-only]", DOCSTRING, "violation"),
        ("other-error", "raises/scaled:ValueError[x:type]", DOCSTRING, "violation"),
        ("result", "returns/scaled:type", DOCSTRING, "violation"),
        ("no-cpu", "platform/scaled:docstring-only[cpu]", DOCSTRING, "violation"),
        ("no-gpu", "platform/scaled:docstring-only[gpu]", "could not be told", "violation"),
        ("notice", "notice/scaled:1.5", "still has it", "differs"),
    ],
)
def test_one_fault_is_one_finding_that_takes_a_side(audits, page, name, words, with_gap):
    same, older = deviations(audits[0], page), deviations(audits[1], page)
    assert list(same) == list(older) == [name]
    assert (same[name]["verdict"], older[name]["verdict"]) == ("violation", with_gap)
    assert words in same[name]["reason"]
    assert same[name]["cause"]
    assert same[name]["doc_text"]
    # A page that contradicts itself cannot plead its age.
    assert ("pages are for version 1.0" in older[name]["reason"]) == (page != "no-entry")


def test_a_wrong_docstring_is_blamed_whatever_the_version_of_the_page(audits):
    found = deviations(audits[1], "misdescribed")
    assert {name.replace("misdescribed:", "") for name in found} == {
        "signature/docstring-default[scale]",
        "signature/docstring-undocumented[padded]",
        "signature/docstring-undocumented[name]",
        "dtype/x[docstring-only:int8]",
        "dtype/x[page-only:float64]",
        "raises/TypeError[docstring:KeyError]",
        "returns/type",
    }
    for name, result in found.items():
        assert result["verdict"] == "violation"
        assert "agrees with the page" in result["reason"]
        assert result["reason"].endswith(PAGE) == ("undocumented" not in name)


def test_a_version_note_settles_whether_a_parameter_is_new(audits):
    verdicts = {name: one["verdict"] for name, one in deviations(audits[1], "dated").items()}
    assert verdicts == {
        "signature/dated:undocumented[scale]": "differs",
        "signature/dated:undocumented[wrap]": "violation",
    }


def test_a_docstring_has_its_own_omissions_and_notices(audits):
    results = {name.removeprefix("numpy."): result for name, result in audits[2].items()}
    padded, name = (
        results[f"misdescribed/signature/undocumented[{n}]"] for n in ("padded", "name")
    )
    assert (padded["verdict"], padded.get("minor"), name["minor"]) == ("violation", None, True)
    assert padded["signature"] == "numpy.misdescribed(x, scale=2, padded=True, name=None)"
    assert "misdescribed/signature/parameters" not in results
    assert results["scaled/signature/parameters"]["verdict"] == "pass"
    assert "removed in version 1.5" in results["misdescribed/notice/1.5"]["doc_text"]
    assert results["misdescribed/notice/99.0"]["verdict"] == "pass"


def test_the_recall_tool_counts_a_fault_only_if_the_audit_reports_it(project, monkeypatch, capsys):
    page = ".. py:function:: numpy.roll(a, shift, axis=None)\n\n    滚动。\n\n    参数：\n"
    page += "".join(f"        - **{name}** (int) - 值。\n" for name in ("a", "shift", "axis"))
    project.write("docs/roll.rst", page)
    monkeypatch.chdir(project.path)
    arguments = ["docs", "--target=numpy", "--kind=lost-entry"]
    assert page_recall.main(arguments) == 0
    assert capsys.readouterr().out.split()[-4:] == ["all", "1", "1", "0"]
    assert (project.path / "docs/roll.rst").read_text(encoding="utf-8") == page
    monkeypatch.setattr(page_recall, "plant", lambda root, fault: None)
    page_recall.main(arguments)
    assert capsys.readouterr().out.split()[-4:] == ["all", "0", "1", "0"]
