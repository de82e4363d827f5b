format: 2
op: zeros
summary: A new tensor of a given shape, all zeros.
traits: []

calls:
  numpy: numpy.zeros(shape, dtype=dtype)
  torch: torch.zeros(shape, dtype=dtype)
  paddle: paddle.zeros(shape, dtype=dtype)
  mindspore: mindspore.ops.zeros(shape, dtype=dtype)

args:
  shape: {tuple: [2, 1]}

claims:
  fills-the-shape:
    says: The result has the given shape and holds only zeros.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: [summary, args.size]}
    formula: patterns.filled(shape, 0)
    inputs: {shape: any_shape, dtype: each_dtype}
    dtypes: [numbers, complex, bool]
    cases:
      matrix: {expect: {equals: {any: [[0], [0]]}}}
      0-d: {with: {shape: {tuple: []}}, expect: {equals: {any: 0}}}
      zero-size: {with: {shape: {tuple: [0, 3]}}, expect: {shape: [0, 3]}}
  int-shape:
    says: A single int is the length of a vector.
    cite: {numpy: args.shape, torch: args.size, paddle: notes, mindspore: args.size}
    cases:
      three: {with: {shape: 3}, expect: {equals: {any: [0, 0, 0]}}}
  lengths-as-arguments:
    says: The lengths may be passed one by one.
    cite: {torch: args.size, paddle: [args.shape, notes]}
    calls:
      numpy: numpy.zeros(*shape)
      torch: torch.zeros(*shape)
      paddle: paddle.zeros(*shape)
      mindspore: mindspore.ops.zeros(*shape)
    cases:
      two: {expect: {equals: {any: [[0], [0]]}}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float64, int32, int64]}
        expect: {dtype: dtype, equals: {any: [[0], [0]]}}
  defaults-to-float32:
    says: With no dtype the result is float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype, mindspore: args.dtype}
    calls:
      mindspore: mindspore.mint.zeros(shape)
    cases:
      matrix: {expect: {dtype: float32}}
  defaults-to-float64:
    says: With no dtype the result is float64.
    cite: {numpy: args.dtype}
    cases:
      matrix: {expect: {dtype: float64}}
  lengths-are-ints:
    says: A length that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.mint.zeros(shape)
    cases:
      fraction: {with: {shape: {tuple: [2.5, 1]}}, expect: {raises: TypeError}}

probes:
  negative-length: {with: {shape: {tuple: [-1, 2]}}}
