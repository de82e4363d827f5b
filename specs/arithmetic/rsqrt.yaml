format: 2
op: rsqrt
summary: One divided by the square root of each element.
traits: [elementwise, differentiable]

calls:
  torch: torch.rsqrt(x)
  paddle: paddle.rsqrt(x)
  mindspore: mindspore.ops.rsqrt(x)
also:
  torch: [x.rsqrt(), x.rsqrt_()]
  paddle: [x.rsqrt(), x.rsqrt_()]
  mindspore: [x.rsqrt(), mindspore.mint.rsqrt(x)]

args:
  x: {float32: [4, 2]}

claims:
  inverts-the-root:
    says: Each element is 1 over the square root of x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: 1 / sqrt(x)
    inputs: {x: numbers(0)}
    cases:
      float32: {expect: {close: &inverted {any: [0.5, 0.7071067811865476]}}}
      float64:
        with: {x: {float64: [0.1, 1e-300]}}
        expect: {close: {any: [3.1622776601683795, 1e150]}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {dtype: float32, close: *inverted}
    cases:
      listed: {cast: {x: [uint8, int8, int16, int32, int64]}}
  half-precision:
    says: x may be float16 or bfloat16.
    cite: {paddle: args.x}
    expect: {close: *inverted}
    cases:
      listed: {cast: {x: [float16, bfloat16]}}
  new-tensor:
    says: The result is a new tensor, and x stays as it was.
    cite: {torch: summary}
    cases:
      vector: {expect: {copy_of: x, unchanged: [x]}}

probes:
  zeros-negative-and-infinity: {with: {x: {float32: [0.0, -0.0, -1, .inf]}}}

recipes:
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.rsqrt, torch.Tensor.rsqrt]
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.rsqrt(x.float())
