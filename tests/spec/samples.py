"""Spec texts that several test modules start from."""

SUM = """\
format: 1
op: sum
calls:
  numpy: numpy.sum(x, axis=axis)
  torch: torch.sum(x, dim=axis)
args:
  x: {float32: [[1, 2], [3, 4]]}
claims:
  adds:
    says: The elements are added up.
    cite: {numpy: summary}
    cases:
      all:
        expect: {equals: {float32: 10}}
      rows:
        with: {axis: 0}
        expect: {equals: {float32: [4, 6]}}
"""

# Uses every key of the format.
RICH = """\
format: 1
op: index_fill
summary: 沿一个轴填充
calls:
  torch: torch.index_fill(x, axis, index, value)
  paddle: paddle.index_fill(x, index, axis, value=value)
  mindspore:
    call: mindspore.ops.index_fill(x, axis, index, value)
    cast: {index: int32}
    docs: mindspore.ops.index_fill
  numpy:
    reimplemented: index_fill
args:
  x: {float32: [[1, 2], [3, 4], [5, 6]]}
  index: {int64: [0, 2]}
  axis: 0
  value: -1
claims:
  fills:
    says: The slices hold value.
    cite: &cited {paddle: [summary, args.x], torch: {url: "https://example.org/a"}}
    expect: {like: x, unchanged: [x]}
    cases:
      rows:
        expect: {equals: {float32: [[-1, -1], [3, 4], [-1, -1]]}, signed_zeros: true}
      listed: {cast: {x: [int32, float16]}, expect: {dtype: x, shape: x, copy_of: x}}
      plain:
      either:
        with: {x: {float64: {shape: [3, 1], start: 1e-3}}, value: nan}
        expect: {one_of: [{sums_to: 3}, {outputs: [{close: {any: 1}}, {unordered: {int8: [1]}}]}]}
  in-place:
    says: The method writes through a view.
    cite: {torch: {api: torch.Tensor.index_fill_, part: summary}}
    calls:
      torch: {call: "x.index_fill_(axis, index, value)", result: x}
      paddle: null
    cases:
      strided:
        with: {x: {view: {int8: {shape: [2, 6]}}, index: [":", "::2"], axes: [1, 0]}}
        expect: {view_of: x, after: {x.base: {int8: {shape: [2, 6], fill: 1}}}}
  index-is-1d:
    says: index must have rank 1.
    cite: *cited
    cases:
      rank-0: {with: {index: {int64: 1}}, expect: {forbidden: true}}
      tuple: {with: {index: {tuple: [0, {slice: "1:"}]}}, expect: {raises: [TypeError]}}
probes:
  array: {with: {x: {ndarray: {complex64: [1+2j]}}, value: {dtype: bool}}}
"""


def changed(old, new, text=SUM):
    assert text.count(old) == 1, old
    return text.replace(old, new)


def line_of(text, marker):
    assert marker in text, marker
    return text.count("\n", 0, text.rindex(marker)) + 1
