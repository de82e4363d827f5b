format: 2
op: nan_to_num
summary: Replace NaN and the infinities with finite numbers.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
  torch: torch.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
  paddle: paddle.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
  mindspore: mindspore.ops.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)
also:
  torch:
    - x.nan_to_num(nan=for_nan, posinf=posinf, neginf=neginf)
    - x.nan_to_num_(nan=for_nan, posinf=posinf, neginf=neginf)
  paddle:
    - x.nan_to_num(nan=for_nan, posinf=posinf, neginf=neginf)
    - x.nan_to_num_(nan=for_nan, posinf=posinf, neginf=neginf)
  mindspore:
    - x.nan_to_num(nan=for_nan, posinf=posinf, neginf=neginf)
    - mindspore.mint.nan_to_num(x, nan=for_nan, posinf=posinf, neginf=neginf)

args:
  x: {float32: [.nan, .inf, -.inf, 2.5]}

claims:
  replaces:
    says: NaN and each infinity become the value given for them, and finite elements stay.
    cite: {numpy: summary, torch: summary, paddle: [summary, args.nan], mindspore: summary}
    formula: elementary.made_finite(x, for_nan, posinf, neginf, DTYPE)
    inputs:
      # The replacements show only where x is not finite, so most elements are not.
      x: where(bools(0.25), floats(nan=True), where(bools(0.33), nan, where(bools, inf, -inf)))
      for_nan: number()
      posinf: number()
      neginf: number()
    gradient: false  # there is no derivative at such elements
    cases:
      float32:
        with: {for_nan: 1.0, posinf: 9.0, neginf: -8.0}
        expect: {equals: {any: [1, 9, -8, 2.5]}}
      zero-for-infinity:
        with: {for_nan: 1.0, posinf: 0.0, neginf: 0.0}
        expect: {equals: {any: [1, 0, 0, 2.5]}}
  nan-defaults-to-zero:
    says: With no value given for it, NaN becomes 0.
    cite: {numpy: args.nan, torch: args.nan, paddle: args.nan}
    cases:
      float32: {with: {x: {float32: [.nan, 2.5]}}, expect: {equals: {any: [0, 2.5]}}}
  infinities-default-to-the-ends:
    says: With no values given, the infinities become the finite ends of the dtype of x, and finite elements stay. All docs but MindSpore's add that NaN becomes 0.
    cite:
      numpy: summary
      torch: summary
      paddle: [args.nan, args.posinf, args.neginf]
      mindspore: [args.posinf, args.neginf]
    formula: elementary.made_finite(x, for_nan, posinf, neginf, DTYPE)
    inputs: {x: numbers(nan=True)}
    defaults: {for_nan: 0, posinf: null, neginf: null}
    dtypes: [numbers, complex]
    excludes: {mindspore: any(isnan(x))}
    cases:
      float32:
        with: {x: {float32: [.inf, -.inf]}}
        expect: {equals: {any: [3.4028234663852886e38, -3.4028234663852886e38]}}
  float64:
    # MindSpore's docs name no dtypes, and it refuses float64.
    says: A float64 tensor gets its replacements, given or default, at float64's precision and range.
    cite: {numpy: summary, torch: summary, paddle: [args.x, args.nan, args.posinf, args.neginf]}
    cases:
      tenths:
        with: {for_nan: 0.1, posinf: 0.2, neginf: 0.3}
        cast: {x: float64}
        expect: {equals: {any: [0.1, 0.2, 0.3, 2.5]}}
      ends:
        with: {x: {float64: [.inf, -.inf]}}
        expect: {equals: {any: [1.7976931348623157e308, -1.7976931348623157e308]}}
  complex-parts:
    says: The real and imaginary parts are each replaced on their own.
    cite: {numpy: summary}
    cases:
      real-part-only:
        with: {x: {complex64: [.nan, .inf, 1+2j]}, for_nan: 5.0, posinf: 9.0}
        expect: {equals: {any: [5+0j, 9+0j, 1+2j]}}
  integers-stay:
    says: An integer tensor comes back with the same values.
    cite: {numpy: summary}
    cases:
      int64:
        with: {x: {int64: [9223372036854775807, -1]}}
        expect: {equals: {any: [9223372036854775807, -1]}}
  copies:
    says: By default the result is a copy, and x stays as it was.
    cite: {numpy: args.copy}
    cases:
      float32: {expect: {copy_of: x, unchanged: [x]}}
  without-a-copy:
    says: With copy unset, the values are replaced in x itself.
    cite: {numpy: args.copy}
    calls:
      numpy: numpy.nan_to_num(x, copy=False)
    cases:
      float32: {with: {x: {float32: [.nan, 2.5]}}, expect: {after: {x: {float32: [0, 2.5]}}}}

probes:
  float16: {cast: {x: float16}}
  infinity-for-nan: {with: {for_nan: .inf, posinf: 9.0}}
