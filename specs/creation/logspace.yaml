format: 2
op: logspace
summary: Powers of a base whose exponents are evenly spaced from start to stop.
traits: []

calls:
  numpy: numpy.logspace(start, stop, num, base=base, dtype=dtype)
  torch: torch.logspace(start, stop, num, base=base, dtype=dtype)
  paddle: paddle.logspace(start, stop, num, base=base, dtype=dtype)
  mindspore: mindspore.ops.logspace(start, stop, num, base=base, dtype=dtype)

args:
  start: 0.0
  stop: 3.0
  num: 4
  base: 2

claims:
  spaces-the-exponents:
    says: The values run from base to the power start to base to the power stop, in a constant ratio.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: base ** patterns.spaced(start, stop, num)
    inputs:
      num: size(0)
      base: [2, 3, 0.5, 10]
      # An integer dtype gets whole powers, as no docs say how others are rounded.
      start: one_of(0.0, 1.0) if "int" in DTYPE else number(-4, 4)
      stop: patterns.last_exponent(num, start, base, DTYPE) if "int" in DTYPE else number(-4, 4)
      dtype: each_dtype
    dtypes: [floats, int32, int64]
    # Only Paddle says which end a single value is, and MindSpore documents a whole base.
    excludes: {numpy: num == 1, torch: num == 1, mindspore: num == 1 or base % 1 != 0}
    cases:
      doubling:
        expect: {close: {any: [1, 2, 4, 8]}}
      descending-roots:
        with: {start: 0.5, stop: -0.5, num: 3}
        expect: {close: {any: [1.4142135623730951, 1, 0.70710678118654752]}}
  base-defaults-to-10:
    says: With no base, the values are powers of 10.
    cite: {numpy: args.base, torch: args.base, mindspore: args.base}
    formula: base ** patterns.spaced(start, stop, num)
    inputs: {start: "number(-4, 4)", stop: "number(-4, 4)", num: size(2)}
    defaults: {base: 10}
    cases:
      decades: {without: [base], expect: {close: {any: [1, 10, 100, 1000]}}}
  fractional-base:
    says: base may be a float.
    cite: {numpy: args.base, torch: args.base, paddle: args.base}
    cases:
      half: {with: {base: 0.5}, expect: {close: {any: [1, 0.5, 0.25, 0.125]}}}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype, mindspore: args.dtype}
    cases:
      floats: {expect: {dtype: float32}}
  float64:
    says: Asked for float64, the values have its precision.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: [summary, args.dtype]}
    cases:
      whole-exponents:
        with: {dtype: {dtype: float64}}
        expect: {close: {float64: [1, 2, 4, 8]}}
      tenths:
        with: {start: 0.1, stop: 0.3, num: 3, dtype: {dtype: float64}}
        expect: {close: {float64: [1.0717734625362932, 1.1486983549970350, 1.2311444133449163]}}
  one-value:
    says: A single value is base to the power start.
    cite: {paddle: returns}
    cases:
      start: {with: {start: 2.0, num: 1}, expect: {close: {any: [4]}}}
  axis:
    says: With vectors as bounds, the values run along axis, by default the first.
    cite: {numpy: args.axis}
    calls:
      numpy: numpy.logspace(start, stop, num, axis=axis)
      torch: null
      paddle: null
      mindspore: null
    cases:
      first: {with: &vectors {start: {float64: [0, 1]}, stop: {float64: [2, 5]}, num: 3}, expect: {close: {any: [[1, 10], [10, 1000], [100, 100000]]}}}
      last: {with: {<<: *vectors, axis: -1}, expect: {close: {any: [[1, 10, 100], [10, 1000, 100000]]}}}
  fifty-by-default:
    says: With no count there are 50 values.
    cite: {numpy: args.num}
    cases:
      left-out: {without: [num], expect: {shape: [50]}}
  endpoint:
    says: With endpoint off, stop is left out and the spacing shrinks.
    cite: {numpy: args.endpoint}
    calls:
      numpy: numpy.logspace(start, stop, num, base=base, endpoint=endpoint)
      torch: null
      paddle: null
      mindspore: null
    cases:
      left-out: {with: {num: 3, endpoint: false}, expect: {close: {any: [1, 2, 4]}}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.logspace(start, stop, num, requires_grad=tracked); y.requires_grad
      paddle: null
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.logspace(start, stop, num, device=device); y.is_cpu
      paddle: null
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.logspace(start, stop, num, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.logspace(start, stop, num, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}

probes:
  int-bounds: {with: {start: 0, stop: 3}}
  no-values: {with: {num: 0}}
