"""Conditions under "Raises", written here in English and in Chinese."""

import time

import pytest

from harness.docs.raises.logic import Argument, Arithmetic, Measure, alternatives
from harness.docs.raises.sentences import read_condition


def written(term):
    match term:
        case Argument(name):
            return name or "INPUT"
        case Measure("item", of, at):
            return f"{written(of)}[{written(at)}]"
        case Measure(name, of):
            return f"{written(of)}.{name}"
        case Arithmetic(operator, left, right):
            return f"{written(left)}{operator}{written(right)}"
    return str(term)


def meaning(text, *parameters):
    def check(one):
        words = [*map(written, one.terms), *map(str, one.values)]
        return f"{'not ' * one.negated}{one.name}({' '.join(words)})"

    ways = alternatives(read_condition(text, frozenset(parameters)))
    return " | ".join(" & ".join(map(check, way)) for way in ways)


@pytest.mark.parametrize(
    ("english", "chinese", "expected"),
    [
        (
            "If `a` isn't an int, or `b` is not a bool.",
            "如果 `a` 不是int，或者 `b` 不是bool类型。",
            "not kind(a int) | not kind(b bool)",
        ),
        (
            "If the dtype of `a` is neither int8 nor int16.",
            "`a` 的数据类型既不是int8，也不是int16。",
            "not kind(a.dtype int8 int16)",
        ),
        (
            "If `hue` is not one of ``'red'``, ``'blue'``.",
            "`hue` 的值不是以下之一：“red”、“blue”。",
            "not in(hue red blue)",
        ),
        (
            "If `n` is not in the range :math:`[-rank, rank)`.",
            "`n` 不在［-rank，rank）范围内。",
            "not >=(n 0-INPUT.rank) | not <(n INPUT.rank)",
        ),
        (
            "If `n` is out of range [0, r - 1], where r is the rank of `b`.",
            "`n` 超出范围[0, r - 1]，其中r为 `b` 的秩。",
            "not >=(n 0) | not <=(n b.rank-1)",
        ),
        (
            "If `a` and `b` have different shapes.",
            "`a` 与 `b` 的shape不相同。",
            "not same(a.shape b.shape)",
        ),
        (
            "If the dtype of `a` is not the same as `b`.",
            "`a` 的数据类型与 `b` 不同。",
            "not same(a.dtype b.dtype)",
        ),
        (
            "If shape[0] and shape[2] of `b` are not equal.",
            "`b` 的shape[0]和shape[2]不相等。",
            "not same(b.shape[0] b.shape[2])",
        ),
        (
            "If the first dimension of `a` is not equal to `n`.",
            "`a` 的第一维不等于 `n` 。",
            "not same(a.shape[0] n)",
        ),
        (
            "If `a` and `b` cannot be broadcast.",
            "`a` 和 `b` 无法广播。",
            "not broadcasts(a.shape b.shape)",
        ),
        (
            "If the last dimension of `a` is not divisible by `n`.",
            "`a` 的最后一个维度不能被 `n` 整除。",
            "not divisible(a.shape[-1] n)",
        ),
        (
            "If `a` or `b` is a tuple or list whose length is not 3.",
            "`a` 或 `b` 是长度不为3的tuple或list。",
            "kind(a tuple list) & not in(a.length 3) | kind(b tuple list) & not in(b.length 3)",
        ),
        (
            "If `a` is an empty tuple or list.",
            "`a` 是空的tuple或list。",
            "kind(a tuple list) & empty(a)",
        ),
        ("If `a` contains negative values.", "`a` 中存在负数。", "<(a.elements 0)"),
        ("If `a` has duplicate elements.", "`a` 包含重复的元素。", "repeats(a)"),
        ("If the length of the shape of `a` exceeds 4.", "`a` 的shape长度大于4。", ">(a.rank 4)"),
        ("If `a` is not a 2-D tensor.", "`a` 不是二维Tensor。", "not in(a.rank 2)"),
        (
            "If `a` and `b` are None at the same time.",
            "`a` 和 `b` 同时为None。",
            "kind(a none) & kind(b none)",
        ),
        (
            "When `fast` is True, `n` is less than or equal to 0.",
            "当 `fast` 为True时， `n` 小于等于0。",
            "in(fast True) & <=(n 0)",
        ),
        ("On Ascend, if `n` is 0.", "在Ascend平台上， `n` 为0。", "platform(ascend) & in(n 0)"),
        # Each or both? An input that breaks both suits either reading.
        (
            "If `a` and `b` are not ints.",
            "`a` 和 `b` 不是int。",
            "not kind(a int) & not kind(b int)",
        ),
        # The rule, and not its breach.
        ("`n` must be positive.", "`n` 必须为正数。", "not >(n 0)"),
        ("`n` cannot be negative.", "`n` 不能为负数。", "<(n 0)"),
        # One whole alternative is enough.
        ("If `n` is 0, or the moon is full.", "`n` 为0，或者月亮是圆的。", "in(n 0)"),
    ],
)
def test_both_languages_mean_the_same(english, chinese, expected):
    assert meaning(english) == expected
    assert meaning(chinese) == expected


@pytest.mark.parametrize(
    "text",
    [
        "If `a` is not an int or a callable.",
        "If `a` is not an int or a pair whose items are names.",
        "If `n` is 0 or `a` is blue, when the moon is full.",
        "If `n` is 0 in graph mode.",
        "If `n` is 0. This holds for sparse input only.",
        "If `hue` is not 'red', 'blue' or a string.",
        "If the shapes of `a` and `b` do not match.",
        "`a` 不是int或可调用对象。",
        "`a` 和 `b` 的shape不匹配。",
        "在图模式下， `n` 为0。",
        "",
    ],
)
def test_a_sentence_that_is_understood_in_part_gives_nothing(text):
    assert meaning(text) == ""


def test_a_bare_word_is_a_name_only_if_it_is_a_parameter():
    assert meaning("If size is negative.", "size") == "<(size 0)"
    assert meaning("If size is negative.") == ""
    assert meaning("If the size of `size` is not 2.", "size") == "not in(size.size 2)"


@pytest.mark.parametrize(
    "piece", ["`a`, ", "`a` is 1 or ", "(", "size of ", "int or ", "1 - ", "`"]
)
def test_no_text_takes_long(piece):
    started = time.process_time()
    for count in (20, 45, 95, 100_000):
        assert meaning(f"If `b` is {piece * count} ?") in ("", meaning("If `b` is 1."))
    assert time.process_time() - started < 5
