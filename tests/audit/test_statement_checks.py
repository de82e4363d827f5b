"""Statements written here about real APIs, some right and some wrong on purpose."""

import pytest

from tests.conftest import make_project
from tests.doubles.staging import staged

PAGE = """
.. py:function:: paddle.addmm(input, x, y, alpha=1.0, beta=1.0)

.. py:function:: paddle.pow(x, y, nmae=None)

    Args:
        input (Tensor): Another name for x, which a decorator provides.

.. py:function:: paddle.signal.stft(x, n_fft)

    Args:
        center (bool): Default: False.

.. py:function:: paddle.cumsum(x, axis=0)

.. py:function:: paddle.nn.functional.rrelu(x, lower=1./8., upper=0.333)

.. py:function:: paddle.full_like(x, fill_value)

    参数：
        - **x** (Tensor) - 数据类型为bool，float32。

.. py:function:: paddle.nn.functional.adaptive_max_pool2d(x, output_size)

    Args:
        x (Tensor): Of type int32 or float64.

.. py:function:: paddle.gather(x, index)

    Args:
        x (Tensor): Of type float32 or int32.
        index (Tensor): Of type int32 or float32.

.. py:function:: mindspore.ops.softsign(x)

    异常：
        - **TypeError** - `x` 不是Tensor。
        - **KeyError** - `x` 的数据类型是bool。
        - **TypeError** - `x` 的数据类型不是float32或bool。
        - **ValueError** - `x` 太大。

    支持平台：
        ``CPU``

.. py:function:: mindspore.mint.ones_like(input)

    Supported Platforms:
        ``CPU``

.. py:function:: torch.take(input, positions)

    Args:
        input (Tensor): Of type float32 or int64.

.. py:function:: torch.nn.functional.pad(input, pad, mode='constant', value=0)

.. py:function:: numpy.clip(a, [low,] high)
"""


def no_integer_pooling(paddle):
    import functools

    real = paddle.nn.functional.adaptive_max_pool2d

    @functools.wraps(real)
    def pool(x, *others, **keywords):
        if x.dtype == paddle.int32:
            raise RuntimeError("The kernel `max_pool2d_with_index` is not registered")
        return real(x, *others, **keywords)

    paddle.nn.functional.adaptive_max_pool2d = pool


def no_ones_like(mindspore):
    def ones_like(input):
        """Ones.

        Examples:
            >>> import mindspore
            >>> mindspore.mint.ones_like(mindspore.Tensor([1.0, 2.0]))
        """
        raise RuntimeError("The kernel OnesLikeExt unregistered.")

    mindspore.mint.ones_like = ones_like


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    project = make_project(tmp_path_factory.mktemp("statements"))
    project.write("docs/api.rst", PAGE)
    paddle = staged(project, "paddle", no_integer_pooling)
    mindspore = staged(project, "mindspore", no_ones_like)
    project.run("audit", "--pages", "docs", "--target=numpy", "--target=torch", paddle, mindspore)
    return {name.split("/", 1)[1]: r for name, r in project.results("reports/pages").items()}


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("signature/paddle.addmm:order", "violation"),
        ("signature/paddle.pow:name[nmae]", "violation"),
        ("signature/paddle.signal.stft:default[center]", "violation"),
        ("signature/paddle.cumsum:default[axis]", "violation"),  # None flattens
        ("signature/paddle.nn.functional.rrelu:parameters", "pass"),
        ("signature/torch.take:name[positions]", "violation"),
        ("signature/numpy.clip:unread", "skipped"),
        ("dtype/paddle.full_like:x[bool]", "pass"),  # the example's 2.0 is no bool
        ("dtype/paddle.nn.functional.adaptive_max_pool2d:x[float64]", "pass"),
        ("dtype/paddle.nn.functional.adaptive_max_pool2d:x[int32]", "unsupported"),
        ("dtype/paddle.gather:x[float32]", "pass"),  # index must not follow it
        ("dtype/paddle.gather:index[float32]", "violation"),
        ("raises/mindspore.ops.softsign:TypeError[x:type]", "pass"),
        ("raises/mindspore.ops.softsign:KeyError[x:dtype-in]", "violation"),
        ("raises/mindspore.ops.softsign:TypeError[x:dtype-not-in]", "unenforced"),
        ("raises/mindspore.ops.softsign:ValueError", "skipped"),
        ("platform/mindspore.ops.softsign:cpu", "pass"),
        ("platform/mindspore.mint.ones_like:cpu", "violation"),
    ],
)
def test_verdict(results, name, verdict):
    assert results[name]["verdict"] == verdict


def test_a_call_clears_an_alias_and_a_none_that_stands_for_the_default(results):
    assert "signature/paddle.pow:name[input]" not in results
    assert results["signature/torch.nn.functional.pad:parameters"]["verdict"] == "pass"


def test_a_misspelt_parameter_gets_its_line_and_the_likely_name(results):
    result = results["signature/paddle.pow:name[nmae]"]
    assert (result["api"], result["where"]) == ("paddle.pow", "api.rst:4")
    assert "probably name" in result["reason"]
