"""Faults in the harder places of a page, each beside a sound page that looks like it."""

import pytest

from tests.audit.test_comparison import deviations
from tests.conftest import make_project
from tests.doubles.staging import staged


def with_apis(numpy):
    import importlib.util
    import pathlib
    import tempfile

    source = '''
import numpy as np

class Pool:
    """Pools.

    Shape:
        - Input (Tensor): Of shape [N_1, ..., N_k]. The data type is float32 or float64.
    """
    def __init__(self): pass

class Law:
    """A distribution."""
    def density(self, value, *args, **kwargs):
        """Args:
            value (Tensor): A point.
            *args (list): For subclasses.
        """
        return self._density(value, *args, **kwargs)
    def _density(self, value, rate=None): pass
    def draw(self, value, *args):
        """Args:
            value (Tensor): A point.
            *args (list): For numpy.
        """
        return np.random.gamma(value, *args)

def pick(x, index, axis=0):
    """Picks.

    Args:
        x (Tensor): On GPU: float16, float32. On CPU: float16, float32, float64.
        index (Tensor): The type is int32 or int64. Each is a positive integer.
        axis (int): An axis.

    Returns:
        Tensor|list(Tensor): The values.

    Note:
        Indices of int64 are slower.
    """
    return x.shape

def halves(x):
    """Splits.

    Examples:
        >>> y = np.halves(np.ones(4))
    """
    return x[:2], x[2:]

def loss(x):
    """A loss.

    Returns:
        Tensor, the loss. If `reduction` is 'none', it has the shape of `x`.
    """

def remote(x):
    """Needs another machine.

    Args:
        x (Tensor): An array.
    """
    raise RuntimeError("no cluster")
'''
    # The audit reads a method's source, so these need a file.
    numpy.staged_folder = tempfile.TemporaryDirectory()
    path = pathlib.Path(numpy.staged_folder.name, "staged_apis.py")
    path.write_text(source, encoding="utf-8")
    spec = importlib.util.spec_from_file_location("staged_apis", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    for name in ("Pool", "Law", "pick", "halves", "loss", "remote"):
        setattr(numpy, name, getattr(module, name))


POOL = """\
.. py:class:: numpy.Pool()

形状
:::::
    - **input** (Tensor)：形状为 [N_1, ..., N_k]。数据类型为 float32、float64。
"""
LAW = """\
.. py:class:: numpy.Law()

    .. py:method:: density(value, rate)

        参数：
            - **value** (Tensor) - 点。
            - **rate** (Tensor) - 速率。
"""
AXIS = "        - **axis** (int) - 轴。\n"
PICK = f"""\
.. py:function:: numpy.pick(x, index, axis=0)

    选取。

    .. note::
        int64 较慢。

    参数：
        - **x** (Tensor) - GPU：float16、float32。CPU：float16、float32、float64。
        - **index** (Tensor) - 类型为 int32、int64。每个都是正整数。
{AXIS}
    返回：
        Tensor|list(Tensor)，值。
"""
NO_AXIS = PICK.replace(AXIS, "").replace(", axis=0", "")
RULED = (
    ".. py:function:: numpy.pick(x, index, axis=0)\n\n参数\n::::\n\n::::\n"
    " - **x** (Tensor) - 值。\n - **index** (Tensor) - 位置。\n - **axis** (int) - 默认值为 0。\n"
)
HALVES = ".. py:function:: numpy.halves(x)\n\n返回\n::::\n- Tensor A，前半。\n- Tensor B，后半。\n"
LOSS = ".. py:function:: numpy.loss(x)\n\n返回\n::::\nTensor，损失。\n\n**示例**：\n\n- 略\n"
KEY_ERROR = "\n    异常：\n        - **KeyError** - 如果 `x` 不是Tensor。\n"
SOUND = {
    "pool": POOL,
    "law": LAW,
    "handed-elsewhere": LAW.replace("density", "draw").replace("rate", "spread"),
    "pick": PICK,
    "ruled": RULED,
    "list-in-chinese": PICK.replace("Tensor|list(Tensor)", "Tensor或Tensor列表"),
    "halves": HALVES,
    "loss": LOSS,
}
FAULTY = {
    "shape-lost": (POOL.replace("、float64", ""), "input[docstring-only:float64]"),
    "shape-extra": (POOL.replace("float64", "float64、int8"), "input[page-only:int8]"),
    "spread": (LAW.replace("rate", "speed"), "extra[speed]"),
    "one-list": (PICK.replace("GPU：float16、", "GPU："), "x[docstring-only:float16]"),
    "word-and-note": (PICK.replace("、int64", ""), "index[docstring-only:int64]"),
    "second-rule": (RULED.replace("为 0", "为 1"), "default[axis]"),
    "under-formula": (
        PICK.replace("选取。", "输入：\n        形状为 (N, C) 的值").replace(AXIS, ""),
        "undocumented[axis]",
    ),
    "choice": (PICK.replace("Tensor|", "bool|"), "type"),
    "part": (HALVES.replace("Tensor B", "list B"), "type[2]"),
    "result": (LOSS.replace("Tensor", "int"), "type"),
    "cited": (NO_AXIS.replace("选取。", "沿 axis 选取。"), "undocumented[axis]"),
    "shown": (NO_AXIS + "\n    样例：\n        >>> pick(x, i, axis=1)\n", "undocumented[axis]"),
    "invented": (PICK + KEY_ERROR, "KeyError[page-only]"),
}
UNSETTLED = {
    "uncited": NO_AXIS,
    "fails-anyway": ".. py:function:: numpy.remote(x)\n\n"
    "    参数：\n        - **x** (Tensor) - 输入。\n" + KEY_ERROR,
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("rules"))
    pages = {**SOUND, **UNSETTLED, **{name: text for name, (text, _) in FAULTY.items()}}
    for name, text in pages.items():
        project.write(f"docs/{name}.rst", text)
    project.write("docs/conf.py", "release = '1.0'\n")
    project.run("audit", "--pages", "docs", staged(project, "numpy", with_apis))
    return project.results("reports/pages")


@pytest.mark.parametrize("page", SOUND)
def test_a_sound_page_has_no_finding(results, page):
    assert any(name.startswith(f"{page}.rst/") for name in results)
    assert not deviations(results, page)


@pytest.mark.parametrize("page", FAULTY)
def test_a_fault_is_one_finding_even_in_older_pages(results, page):
    found = [
        (name.partition(":")[2], r["verdict"]) for name, r in deviations(results, page).items()
    ]
    assert found == [(FAULTY[page][1], "violation")]


@pytest.mark.parametrize("page", UNSETTLED)
def test_without_evidence_the_gap_between_versions_explains_it(results, page):
    assert [result["verdict"] for result in deviations(results, page).values()] == ["differs"]
