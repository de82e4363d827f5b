format: 2
op: sin
summary: The sine of each element, taken as an angle in radians.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.sin(x)
  torch: torch.sin(x)
  paddle: paddle.sin(x)
  mindspore: mindspore.ops.sin(x)
also:
  torch: [x.sin(), x.sin_()]
  paddle: [x.sin(), x.sin_()]
  mindspore: [mindspore.mint.sin(x), x.sin()]

args:
  x: {float32: [0, 1, 4]}

shares: [takes-floats]

claims:
  sine:
    says: Each element is the sine of x radians.
    cite: {numpy: [summary, args.x], torch: summary, paddle: summary, mindspore: summary}
    formula: sin(x)
    inputs: {x: numbers}
    dtypes: [numbers, complex]
    cases:
      float32: {expect: {close: &values {any: [0, 0.8414709848078965, -0.7568024953079282]}}}
      float64:
        with: {x: {float64: [0.1, -4]}}
        expect: {close: {any: [0.09983341664682815, 0.7568024953079282]}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: float32, close: *values}
    cases:
      listed: {cast: {x: [uint8, int8, int16, int32, int64]}}
  complex:
    says: x may be complex.
    cite: {paddle: args.x}
    expect: {close: {any: [3.165778513216168+1.9596010414216058j]}}
    cases:
      listed: {with: {x: {complex128: [1+2j]}}, cast: {x: [complex64, complex128]}}
  out:
    says: The result is written to the tensor given as out.
    cite: {numpy: args.out, torch: args.out, paddle: args.out}
    calls:
      numpy: numpy.sin(x, out=out)
      torch: torch.sin(x, out=out)
      paddle: paddle.sin(x, out=out)
    cases:
      zero:
        with: {x: {float32: [0]}, out: {float32: [9]}}
        expect: {after: {out: {float32: [0]}}}
  input-alias:
    says: x may be passed as input.
    cite: {paddle: args.x}
    calls:
      paddle: paddle.sin(input=x)
    cases:
      keyword: {expect: {like: x, close: *values}}

probes:
  huge-angle: {with: {x: {float64: [1e22]}}}
  infinity: {with: {x: {float32: [.inf]}}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.sin, torch.Tensor.sin]
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.sin(x.float())
