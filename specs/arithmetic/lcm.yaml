format: 2
op: lcm
summary: The least common multiple of two integer tensors, element by element.
traits: [elementwise]

calls:
  numpy: numpy.lcm(x, y)
  torch: torch.lcm(x, y)
  paddle: paddle.lcm(x, y)
  mindspore: mindspore.ops.lcm(x, y)
also:
  torch: [x.lcm(y), x.lcm_(y)]
  paddle: [x.lcm(y), x.lcm_(y)]
  mindspore: [x.lcm(y)]

args:
  x: {int32: [12, 7]}
  y: {int32: [18, 5]}

claims:
  least-multiple:
    says: Each element is the smallest positive integer that both x and y divide.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: abs(x) / elementary.greatest_common_divisor(x, y) * abs(y)
    inputs: {x: integers(nonzero=True), y: integers(nonzero=True)}
    cases:
      negatives:
        with: {x: {int32: [-12, 12, -12]}, y: {int32: [18, -18, -18]}}
        expect: {equals: {any: [36, 36, 36]}}
      product-beyond-int32: {with: {x: {int32: [200000]}, y: {int32: [300000]}}, expect: {equals: {any: [600000]}}}
      int64-beyond-float64:
        with: {x: {int64: [3002399751580331]}, y: {int64: [3]}}
        expect: {equals: {any: [9007199254740993]}}
  zero-gives-zero:
    says: An x of zero gives 0, whatever y is.
    cite: {torch: notes, paddle: notes}
    cases:
      int32: {with: {x: {int32: [0, 0]}, y: {int32: [0, -5]}}, expect: {equals: {any: [0, 0]}}}
  broadcasts:
    says: x and y are both stretched to a common shape.
    cite: {numpy: args.x2, paddle: notes, mindspore: summary}
    cases:
      column-and-row: {with: {x: {int32: [[12], [45]]}}, expect: {equals: {any: [[36, 60], [90, 45]]}}}
  integers-only:
    says: Float tensors are ruled out.
    cite: {numpy: args.x1, torch: summary, paddle: summary}
    cases:
      float32: {cast: {x: float32, y: float32}, expect: {forbidden: true}}
  keeps-dtype: {takes: [int32, int64], cite: {paddle: [args.x, returns]}, expect: {like: x}}
  promotes:
    says: x and y may have different integer dtypes.
    cite: {mindspore: summary}
    cases:
      int32-and-int64: {cast: {y: int64}, expect: {equals: {any: [36, 35]}}}

recipes:
  torch to paddle:
    product-overflows:
      says: The result is wrong where x * y overflows, even if the multiple itself fits.
      from: [torch.lcm, torch.Tensor.lcm, torch.Tensor.lcm_]
      when: dtype(x) == 'int32' and dtype(y) == 'int32' and max(abs(x)) * max(abs(y)) > 2147483647
      write:
        - paddle.lcm(x.astype('int64'), y.astype('int64')).astype(x.dtype)
        - paddle.lcm(x.astype('int64'), y.astype('int64')).astype(x.dtype)
        - x[...] = paddle.lcm(x.astype('int64'), y.astype('int64')).astype(x.dtype)
