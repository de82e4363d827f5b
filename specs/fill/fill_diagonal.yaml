format: 2
op: fill_diagonal
summary: Set the main diagonal to a value.
traits: [in-place, differentiable]

calls:
  numpy:
    call: numpy.fill_diagonal(x, value, wrap=wrap)
    result: x
  torch: x.fill_diagonal_(value, wrap=wrap)
  paddle: x.fill_diagonal_(value, offset=offset, wrap=wrap)
  mindspore: x.fill_diagonal(value, wrap=wrap)  # its in-place form has no CPU kernel

args:
  x: {float32: [[1, 2], [3, 4]]}
  value: 9.0

claims:
  fills-the-diagonal:
    says: The main diagonal holds value, and the rest is x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    cases:
      square:
        expect: {equals: {float32: [[9, 2], [3, 9]]}}
      wide:
        with: {x: {float32: {shape: [2, 3]}}}
        expect: {equals: {float32: [[9, 0, 0], [0, 9, 0]]}}
      cube:
        with: {x: {float32: {shape: [2, 2, 2]}}}
        expect: {equals: {float32: [[[9, 0], [0, 0]], [[0, 0], [0, 9]]]}}
      int64-beyond-float32:
        with: {x: {int64: [[0, 0], [0, 0]]}, value: 16777217.0}
        expect: {equals: {int64: [[16777217, 0], [0, 16777217]]}}
  float64-is-exact:
    # MindSpore's docs rule float64 out.
    says: A float64 diagonal holds value itself.
    cite: {numpy: args.val, torch: summary, paddle: summary}
    cases:
      tenth:
        with: {x: {float64: [[0, 0], [0, 0]]}, value: 0.1}
        expect: {equals: {float64: [[0.1, 0], [0, 0.1]]}}
  in-place:
    says: The call alters x itself.
    cite: {numpy: summary, torch: summary, paddle: summary}
    cases:
      square:
        expect: {after: {x: {float32: [[9, 2], [3, 9]]}}}
  wraps:
    says: In a tall matrix the diagonal starts again below the square only if wrap is set.
    cite: {numpy: args.wrap, torch: args.wrap, paddle: args.wrap, mindspore: args.wrap}
    cases:
      wrapped:
        with: {x: &tall {float32: {shape: [5, 2]}}, wrap: true}
        expect: {equals: {float32: [[9, 0], [0, 9], [0, 0], [9, 0], [0, 9]]}}
      not-wrapped:
        with: {x: *tall, wrap: false}
        expect: {equals: {float32: [[9, 0], [0, 9], [0, 0], [0, 0], [0, 0]]}}
  offset:
    says: offset picks a diagonal above the main one or, if negative, below it.
    cite: {paddle: args.offset}
    cases:
      above:
        with: {offset: 1}
        expect: {equals: {float32: [[1, 9], [3, 4]]}}
      below:
        with: {offset: -1}
        expect: {equals: {float32: [[1, 2], [9, 4]]}}
      one-below-in-a-tall-matrix:
        with: {x: {float32: {shape: [4, 2]}}, offset: -1}
        expect: {equals: {float32: [[0, 0], [9, 0], [0, 9], [0, 0]]}}
      two-below-in-a-tall-matrix:
        with: {x: {float32: {shape: [4, 2]}}, offset: -2}
        expect: {equals: {float32: [[0, 0], [0, 0], [9, 0], [0, 9]]}}
  at-least-2-d:
    says: x must have at least two axes.
    cite: {numpy: args.a, torch: summary, mindspore: summary}
    expect: {forbidden: true}
    cases:
      1-d: {with: {x: {float32: [0, 0, 0]}}}
      0-d: {with: {x: {float32: 1}}}
  equal-lengths:
    says: With more than two axes, all must have one length.
    cite: {torch: summary, mindspore: summary}
    cases:
      uneven:
        with: {x: {float32: {shape: [2, 2, 3]}}}
        expect: {forbidden: true}
  bad-shapes-raise-value-error:
    says: Too few axes, or uneven ones, raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      1-d: {with: {x: {float32: [0, 0, 0]}}}
      uneven: {with: {x: {float32: {shape: [2, 2, 3]}}}}
  only-three-dtypes:
    says: A dtype other than float32, int32 and int64 raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      other: {cast: {x: [float16, float64]}}
  follows-the-formula:
    says: The main diagonal holds value, and in a tall matrix it starts again only if wrap is set.
    cite: &with-wrap
      numpy: [summary, args.wrap, examples]
      torch: [summary, args.wrap]
      paddle: [summary, args.wrap]
      mindspore: [summary, args.wrap]
    formula: filling.diagonal(x, value, wrap)
    inputs: &diagonals
      m: size(0)
      n: size(0)
      shape: one_of((n + m + 1, n), (n, m), (n, n), (n, n, n))
      x: numbers[shape]
      value: 1.0 * number()  # MindSpore's docs ask for a float
      wrap: [true, false]
    defaults: {wrap: false}
    dtypes: [numbers, complex, bool]
    gradient: false  # an input that is overwritten has none; the next claim fills a copy
    excludes: &three-dtypes
      mindspore: DTYPE not in ("float32", "int32", "int64")
    cases: &worked
      wrapped:
        with: {x: {float32: {shape: [4, 2], start: 1}}, wrap: true}
        expect: {equals: {float32: [[9, 2], [3, 9], [5, 6], [9, 8]]}}
      not-wrapped:
        with: {x: {float32: {shape: [4, 2], start: 1}}, value: -0.5}
        expect: {equals: {float32: [[-0.5, 2], [3, -0.5], [5, 6], [7, 8]]}}
      rank-4:
        with: {x: {float32: {shape: [2, 2, 2, 2]}}}
        expect: {equals: {any: [[[[9, 0], [0, 0]], [[0, 0], [0, 0]]], [[[0, 0], [0, 0]], [[0, 0], [0, 9]]]]}}
  fills-a-copy:
    says: A copy of x that is filled holds value on the diagonal, wrapped or not, and x elsewhere.
    cite: *with-wrap
    calls:
      torch: x.clone().fill_diagonal_(value, wrap=wrap)
      paddle: x.clone().fill_diagonal_(value, wrap=wrap)
    formula: filling.diagonal(x, value, wrap)
    inputs: {<<: *diagonals, value: [-0.5]}
    defaults: {wrap: false}
    dtypes: [float32, float64]
    excludes: *three-dtypes
    cases: *worked
  fills-any-diagonal:
    says: With an offset, the elements whose column is their row plus offset hold value.
    cite: {paddle: [summary, args.offset]}
    calls:
      paddle: x.clone().fill_diagonal_(value, offset=offset)
    formula: filling.diagonal(x, value, False, offset)
    inputs:
      x: floats[m, n]
      value: [-0.5]
      offset: [1, -1, 0, 2, -2]
    dtypes: [float32, float64]
    cases:
      above:
        with: {x: {float32: [[1, 2, 3], [4, 5, 6]]}, offset: 1}
        expect: {equals: {float32: [[1, 9, 3], [4, 5, 9]]}}

recipes:
  torch to mindspore:
    not-in-place:
      says: fill_diagonal leaves x as it was, and the in-place method has no CPU kernel.
      from: torch.Tensor.fill_diagonal_
      write: x[:] = x.fill_diagonal(float(value), wrap=wrap)
