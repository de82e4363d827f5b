format: 2
op: view_as_complex
summary: Read each pair along the last axis as one complex number.
traits: [layout-dependent]

calls:
  torch: torch.view_as_complex(x)
  paddle: paddle.view_as_complex(x)
also:
  paddle: [paddle.as_complex(x), x.as_complex()]

args:
  x: {float32: [[1, 2], [-3, 0.5]]}

shares: [shares-memory]

claims:
  joins-the-pairs:
    says: The last axis holds the real and then the imaginary part.
    cite: {torch: summary, paddle: summary}
    # torch rules out most strides, so it gets a dense copy of each generated view.
    calls:
      torch: torch.view_as_complex(x.clone(memory_format=torch.contiguous_format))
    formula: parts.joined(x[..., 0], x[..., 1])
    inputs: {x: "floats[..., 2]"}
    dtypes: [float32, float64]
    cases:
      matrix: {expect: {equals: {any: [1+2j, -3+0.5j]}}}
  shares-memory: {cite: {torch: summary, paddle: summary}}
  keeps-the-precision:
    says: float32 gives complex64, and float64 gives complex128.
    cite: {paddle: summary}
    cases:
      float32: {expect: {dtype: complex64}}
      float64: {cast: {x: float64}, expect: {dtype: complex128}}
  pairs-of-floats:
    says: x must hold floats, and its last axis must have length 2.
    cite: {torch: notes, paddle: summary}
    expect: {forbidden: true}
    cases:
      three: {with: {x: {float32: [[1, 2, 3], [4, 5, 6]]}}}
      int32: {with: {x: {int32: [[1, 2], [3, 4]]}}}
  parts-are-adjacent:
    says: The last axis must have a stride of 1.
    cite: {torch: notes}
    cases:
      transposed: {with: {x: {view: {float32: [[1, 2], [3, 4]]}, axes: [1, 0]}}, expect: {forbidden: true}}
  pairs-with-gaps:
    says: The pairs may lie an even number of elements apart.
    cite: {torch: summary}
    cases:
      every-other-row: {with: {x: {view: {float32: [[1, 2], [3, 4], [5, 6]]}, index: ["::2"]}}, expect: {equals: {complex64: [1+2j, 5+6j]}}}
