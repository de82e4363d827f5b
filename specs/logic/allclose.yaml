format: 2
op: allclose
summary: Test whether every pair of elements is within a tolerance.
traits: [reduction]

calls:
  numpy: numpy.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  torch: torch.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  paddle: paddle.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  mindspore: x.allclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)
also:
  torch: ["x.allclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)"]
  paddle: ["x.allclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)"]
  mindspore: ["mindspore.mint.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)"]

args:
  x: {float32: [1, 2]}
  y: {float32: [1, 2]}

claims:
  all-within-tolerance:
    says: >-
      The answer is true if no distance exceeds atol plus rtol times the size of y. Where defaults are
      given, atol is 1e-8 and rtol is 1e-5.
    cite:
      numpy: notes
      torch: [summary, args.rtol, args.atol]
      paddle: [summary, args.rtol, args.atol]
      mindspore: [summary, returns, args.rtol, args.atol]
    formula: all(predicates.is_close(x, y, rtol, atol, False))
    inputs:
      rtol: [0.25, 0.0, 0.001]
      atol: [1.0, 0.0, 0.125]
      stray: [none, last, first, middle]
      y: numbers(nan=True)
      x: predicates.inside_bound(numbers(nan=True), y, rtol, atol, stray, DTYPE)
    defaults: {rtol: 1e-5, atol: 1e-8}
    dtypes: [numbers, bool]
    broadcast: true
    excludes:
      numpy: omitted("rtol") or omitted("atol")  # its docstring gives no defaults
      paddle: x.shape != y.shape
    cases:
      on-the-bound:
        with: {y: {float32: [1, 4]}, rtol: 0.25, atol: 1.0}
        expect: {equals: {any: true}}
      y-is-the-reference:
        with: {y: {float32: [1, 1]}, rtol: 0.5, atol: 0.0}
        expect: {equals: {any: false}}
      float64-gap: {with: {x: {float64: [1.000000000001]}, y: {float64: [1]}, rtol: 0.0, atol: 1e-13}, expect: {equals: {any: false}}}
      transposed: {with: {x: {view: {float32: [[1, 2], [3, 4]]}, axes: [1, 0]}, y: {float32: [[1, 3], [2, 4]]}, rtol: 0.0, atol: 0.125}, expect: {equals: {any: true}}}
  default-tolerances:
    says: rtol defaults to 1e-5 and atol to 1e-8.
    cite: {torch: [args.rtol, args.atol], paddle: [args.rtol, args.atol], mindspore: [args.rtol, args.atol]}
    cases:
      inside:
        with: {x: {float32: [1.000009, 9e-9]}, y: {float32: [1, 0]}}
        expect: {equals: {any: true}}
      outside-rtol:
        with: {x: {float32: [1.000011, 2]}}
        expect: {equals: {any: false}}
      outside-atol:
        with: {x: {float32: [1.1e-8]}, y: {float32: [0]}}
        expect: {equals: {any: false}}
  equal-nan:
    # Paddle's text for this parameter is an unfilled template.
    says: NaNs in the same place match only if equal_nan is set.
    cite: {numpy: args.equal_nan, torch: args.equal_nan, mindspore: args.equal_nan}
    formula: all(predicates.is_close(x, y, 1e-5, 1e-8, equal_nan))
    inputs:
      equal_nan: [true, false]
      stray: [none, last]
      y: predicates.with_nans(floats(nan=True), DTYPE)
      x: predicates.inside_bound(predicates.with_nans(floats(nan=True), DTYPE), y, 1e-5, 1e-8, stray, DTYPE)
    defaults: {equal_nan: false}
    cases:
      set:
        with: {x: &nan {float32: [1, .nan]}, y: *nan, equal_nan: true}
        expect: {equals: {any: true}}
      unset:
        with: {x: *nan, y: *nan, equal_nan: false}
        expect: {equals: {any: false}}
  infinities:
    says: Infinities match if they have the same place and sign.
    cite: {numpy: summary}
    cases:
      same:
        with: {x: {float32: [.inf, -.inf]}, y: {float32: [.inf, -.inf]}}
        expect: {equals: {any: true}}
      opposite:
        with: {x: {float32: [.inf]}, y: {float32: [-.inf]}}
        expect: {equals: {any: false}}
  python-bool:
    says: The answer is a Python bool, not a tensor.
    cite: {numpy: returns, torch: signature}
    cases:
      same: {expect: {equals: true}}
  bool-tensor:
    says: The answer is a tensor of dtype bool.
    cite: {paddle: returns}
    cases:
      same: {expect: {dtype: bool}}
  broadcasts:
    says: x and y are broadcast before they are compared.
    cite: {numpy: notes}
    cases:
      matrix-and-row:
        with: {x: {float32: [[1, 2], [1, 2]]}}
        expect: {equals: {any: true}}
  mismatched-operands:
    says: Different dtypes raise TypeError, and shapes that do not broadcast raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    cases:
      dtypes: {cast: {y: float16}, expect: {raises: TypeError}}
      shapes: {with: {y: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}
  checks-its-arguments:
    says: A list as y, text as a tolerance or a number as equal_nan raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {y: [1.0, 2.0]}}
      text: {with: {rtol: small}, control: {with: {rtol: 0.5}}}
      number: {with: {equal_nan: 1}, control: {with: {equal_nan: true}}}

probes:
  zero-size: {with: {x: {float32: {shape: [0]}}, y: {float32: {shape: [0]}}}}

recipes:
  torch to paddle:
    gives-a-tensor:
      says: The result is a 0-d tensor, which serves in a condition but is no Python bool.
      from: [torch.allclose, torch.Tensor.allclose]
      when: as_shown()
      write: bool(paddle.allclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan))
      holds: shape(x) == shape(y)
    no-broadcasting:
      says: The two tensors must have the same shape.
      from: [torch.allclose, torch.Tensor.allclose]
      when: shape(x) != shape(y)
      write: pair = paddle.broadcast_tensors([x, y]); bool(paddle.allclose(pair[0], pair[1], rtol=rtol, atol=atol, equal_nan=equal_nan))
