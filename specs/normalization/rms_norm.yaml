format: 2
op: rms_norm
summary: Divide by the root mean square over the last axes, then scale each of their elements.
traits: [differentiable]

calls:
  torch:
    call: torch.nn.functional.rms_norm(x, shape, weight=weight, eps=eps)
    docs: torch.nn.RMSNorm
  paddle: paddle.nn.functional.rms_norm(x, shape, weight=weight, eps=eps)
also:
  torch:
    - torch.nn.RMSNorm(shape, eps=eps)(x)
    - layer: torch.nn.RMSNorm(shape, eps=eps, dtype=x.dtype)
      state: {weight: weight}
      call: layer(x)

args:
  # The rows' mean squares are 1 and 4.5.
  x: {float32: [[1, -1], [3, 0]]}
  shape: [2]
  weight: {float32: [3, 5]}
  eps: 0.5625

claims:
  follows-the-formula:
    says: x is divided by the root of eps plus its mean square over the last axes, and multiplied by weight. eps is the machine epsilon of float32 by default, or of float64 for that dtype.
    cite: {torch: [summary, args.eps]}
    formula: norms.rms_norm(x, shape, weight, eps or 2.0 ** (-52 if DTYPE == "float64" else -23))
    inputs:
      x: floats[2, ..., n]
      shape: one_of(list(x.shape[-1:]), list(x.shape[1:]))
      weight: floats[shape]
      eps: [0.5625]
    defaults: {weight: null, eps: null}
    cases:
      rows: {expect: {close: {any: [[2.4, -4], [4, 0]]}}}
      default-eps:
        with: {x: {float32: [[0.00048828125, 0]]}}
        without: [eps, weight]
        expect: {close: {any: [[1, 0]]}}
  also-gives-the-inverse-deviation:
    says: There are two results, the normalized x and a factor for each row.
    cite: {paddle: returns, mindspore: returns}
    calls:
      mindspore: mindspore.ops.rms_norm(x, weight, epsilon=eps)
    cases:
      rows: {expect: {outputs: [{shape: [2, 2]}, {}]}}
  parameters:
    says: A layer learns a weight that starts at one, unless that is switched off.
    cite: {torch: args.elementwise_affine}
    calls:
      torch: list(torch.nn.RMSNorm(2, elementwise_affine=affine).parameters())
      paddle: null
    cases:
      default: {expect: {equals: [{float32: [1, 1]}]}}
      none: {with: {affine: false}, expect: {equals: []}}

recipes:
  torch to paddle:
    no-cpu-kernel: &no-kernel
      says: The function has no kernel for a CPU, and there is no layer.
      from:
        - torch.nn.functional.rms_norm
        - layer: torch.nn.RMSNorm(shape, eps=eps)
          state: {weight: weight}
          call: layer(x)
      plain: paddle.nn.functional.rms_norm
      write: x * (x.square().mean(-1, keepdim=True) + eps).rsqrt() * weight
      holds: is_int(shape) or len(shape) == 1
      defaults: {weight: 1, eps: 1.1920929e-07}
  torch to mindspore:
    no-cpu-kernel:
      <<: *no-kernel
      plain: mindspore.ops.rms_norm(x, weight, epsilon=eps)
      write: x * (x.square().mean(-1, keep_dims=True) + eps).rsqrt() * weight
