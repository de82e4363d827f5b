format: 2
op: isclose
summary: Test whether each pair of elements is within a tolerance.
traits: [elementwise]

calls:
  numpy: numpy.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  torch: torch.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  paddle: paddle.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  mindspore: mindspore.ops.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
also:
  torch: ["x.isclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)"]
  paddle: ["x.isclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)"]
  mindspore:
    - x.isclose(y, rtol=rtol, atol=atol, equal_nan=equal_nan)
    - mindspore.mint.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)

args:
  x: {float32: [1, 2]}
  y: {float32: [1, 3]}

claims:
  within-tolerance:
    says: >-
      Finite elements are close if their distance is at most atol plus rtol times the size of y, and
      two NaNs if equal_nan is set. Where defaults are given, atol is 1e-8 and rtol is 1e-5.
    cite:
      numpy: [notes, args.equal_nan]
      torch: [summary, args.rtol, args.atol, args.equal_nan]
      paddle: [summary, args.rtol, args.atol, args.equal_nan]
      mindspore: [summary, args.rtol, args.atol, args.equal_nan]
    formula: predicates.is_close
    inputs:
      rtol: [0.25, 0.0, 0.001]
      atol: [1.0, 0.0, 0.125]
      equal_nan: [true, false]
      y: predicates.with_nans(numbers(nan=True), DTYPE)
      x: predicates.around_bound(predicates.with_nans(numbers(nan=True), DTYPE), y, rtol, atol, DTYPE)
    defaults: {rtol: 1e-5, atol: 1e-8, equal_nan: false}
    dtypes: [numbers, complex, bool]
    excludes:
      numpy: omitted("rtol") or omitted("atol")  # its docstring gives no defaults
      paddle: x.shape != y.shape
    cases:
      tolerances-add-up-inclusively:
        with: {x: {float32: [6, 6.5]}, y: {float32: [4, 4]}, rtol: 0.25, atol: 1.0}
        expect: {equals: {bool: [true, false]}}
      y-is-the-reference:
        with: {x: {float32: [1, 2, -1]}, y: {float32: [2, 1, -2]}, rtol: 0.5, atol: 0.0}
        expect: {equals: {bool: [true, false, true]}}
      float64-without-tolerance:
        with: {x: {float64: [0.1, 0.1]}, y: {float64: [0.1, 0.100000000001]}, rtol: 0.0, atol: 0.0}
        expect: {equals: {bool: [true, false]}}
      two-nans:
        with: {x: {float32: [.nan, 1]}, y: {float32: [.nan, .nan]}, equal_nan: true}
        expect: {equals: {bool: [true, false]}}
  default-tolerances:
    says: rtol defaults to 1e-5 and atol to 1e-8.
    cite: {torch: [args.rtol, args.atol], paddle: [args.rtol, args.atol], mindspore: [args.rtol, args.atol]}
    cases:
      either-side:
        with: {x: {float64: [1.000009, 1.000011, 9e-9, 1.1e-8]}, y: {float64: [1, 1, 0, 0]}}
        expect: {equals: {bool: [true, false, true, false]}}
  equal-nan:
    says: Two NaNs are close only if equal_nan is set.
    cite: {numpy: args.equal_nan, torch: args.equal_nan, paddle: args.equal_nan, mindspore: args.equal_nan}
    cases:
      set:
        with: {x: &x {float32: [.nan, .nan]}, y: &y {float32: [.nan, 1]}, equal_nan: true}
        expect: {equals: {bool: [true, false]}}
      unset:
        with: {x: *x, y: *y, equal_nan: false}
        expect: {equals: {bool: [false, false]}}
  complex-nan:
    says: In a complex tensor too, NaN is close to nothing unless equal_nan is set.
    cite: {paddle: [summary, args.x, args.equal_nan]}
    cases:
      unset:
        with: {x: *x, y: *y, equal_nan: false}
        cast: {x: complex64, y: complex64}
        expect: {equals: {bool: [false, false]}}
  same-infinities:
    says: Two infinities are close if they have the same sign.
    cite: {torch: summary, mindspore: summary}
    cases:
      same-sign:
        with: {x: {float32: [.inf, -.inf]}, y: {float32: [.inf, -.inf]}}
        expect: {equals: {bool: [true, true]}}
  other-infinities:
    says: An infinity is close to nothing but itself, and by default NaN is close to nothing.
    cite: {torch: [summary, args.equal_nan]}
    formula: where(isfinite(x) & isfinite(y), abs(x - y) <= 1e-8 + 1e-5 * abs(y), x == y)
    inputs:
      x: predicates.with_specials(floats(nan=True), bools, DTYPE)
      y: predicates.with_specials(floats(nan=True), bools, DTYPE)
    excludes: {paddle: x.shape != y.shape}
    cases:
      finite-or-opposite:
        with: {x: {float32: [1, .inf, -.inf]}, y: {float32: [.inf, 1, .inf]}}
        expect: {equals: {bool: [false, false, false]}}
  dtypes:
    says: The inputs may be float16 or complex, and the result is bool.
    cite: {paddle: [args.x, returns]}
    expect: {equals: {bool: [true, false]}}
    cases:
      listed: {cast: {x: &listed [float16, complex64, complex128], y: *listed}}
  bool-input:
    says: bool counts as a numeric dtype.
    cite: {numpy: notes}
    cases:
      pair:
        with: {x: {bool: [true, false]}, y: {bool: [true, true]}}
        expect: {equals: {bool: [true, false]}}
  int-tolerance:
    says: The tolerances may be Python ints.
    cite: {numpy: [args.rtol, args.atol], mindspore: [args.rtol, args.atol]}
    cases:
      atol-one:
        with: {rtol: 0, atol: 1}
        expect: {equals: {bool: [true, true]}}
  method-checks-its-arguments:
    says: >-
      With y passed as x2, a list, another dtype, text as a tolerance or a number as equal_nan raises
      TypeError. Shapes that do not broadcast raise ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: x.isclose(x2=y, rtol=rtol, equal_nan=equal_nan)
    expect: {raises: TypeError}
    cases:
      list: {with: {y: [1.0, 3.0]}}
      float64: {cast: {y: float64}}
      text: {with: {rtol: small}, control: {with: {rtol: 0.5}}}
      number: {with: {equal_nan: 1}, control: {with: {equal_nan: true}}}
      shapes: {with: {y: {float32: [1, 2, 3]}}, expect: {raises: ValueError}}

probes:
  broadcast: {with: {y: {float32: [[1], [2]]}}}
  mixed-dtypes: {cast: {y: float64}}
