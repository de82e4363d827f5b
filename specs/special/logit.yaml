format: 2
op: logit
summary: The log-odds of each element, the inverse of the sigmoid.
traits: [elementwise, differentiable]

calls:
  torch:
    call: torch.logit(x, eps=eps)
    docs: torch.special.logit
  paddle: paddle.logit(x, eps=eps)
  mindspore: mindspore.ops.logit(x, eps=eps)
also:
  torch: ["torch.special.logit(x, eps=eps)", x.logit(eps=eps), x.logit_(eps=eps)]
  paddle: [x.logit(eps=eps), x.logit_(eps=eps)]
  mindspore: [x.logit(eps=eps)]

args:
  x: {float32: [0.25, 0.5, 0.875]}

claims:
  log-odds:
    says: Each element is the logarithm of x over 1 - x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: log(x / (1 - x))
    inputs:
      x: numbers(0, 1)
    cases:
      float32: {expect: {close: &values {any: [-1.0986122886681098, 0, 1.9459101490553132]}}}
      float64-tenth: {with: {x: {float64: [0.1]}}, expect: {close: {any: [-2.197224577336219]}}}
  eps-clamps:
    says: With eps, x is first limited to the range from eps to 1 - eps.
    cite: {torch: summary, paddle: summary, mindspore: [summary, args.eps]}
    formula: log(clip(x, eps, 1 - eps) / clip(1 - x, eps, 1 - eps))
    inputs:
      # About half of the floats then lie between the limits.
      x: numbers if "int" in DTYPE else numbers / 4 + 0.5
      eps: [0.125, 0.1, 0.03125]
    cases:
      eighth:
        with: {x: {float32: [-1, 0.25, 1]}, eps: 0.125}
        expect: {close: {any: [-1.9459101490553132, -1.0986122886681098, 1.9459101490553132]}}
      float64-tenth:
        with: {x: {float64: [0, 1]}, eps: 0.1}
        expect: {close: {any: [-2.197224577336219, 2.197224577336219]}}
  no-clamp-by-default:
    says: Without eps, even a tiny x is used as it is.
    cite: {torch: summary, paddle: summary, mindspore: args.eps}
    cases:
      tiny: {with: {x: {float32: [1e-30]}}, expect: {close: {any: [-69.07755278982137]}}}
  outside-gives-nan:
    says: Without eps, an element below 0 or above 1 gives NaN.
    cite: {torch: summary, paddle: summary}
    cases:
      both-sides: {with: {x: {float32: [-0.5, 1.5]}}, expect: {equals: {any: [.nan, .nan]}}}
  floats-keep-dtype:
    says: x may have any of four float dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, close: *values}
    cases:
      listed: {cast: {x: [bfloat16, float16, float32, float64]}}
  integers-give-float32:
    says: x may have any of five integer dtypes, and the result is float32.
    cite: {paddle: [args.x, returns]}
    expect: {close: {float32: [-1.0986122886681098, 1.0986122886681098]}}
    cases:
      listed: {with: {x: {int32: [0, 1]}, eps: 0.25}, cast: {x: [uint8, int8, int16, int32, int64]}}

probes:
  ends: {with: {x: {float32: [0, 1]}}}
  eps-above-a-half: {with: {eps: 0.75}}

recipes:
  torch to paddle:
    eps-above-a-half:
      says: With eps above 0.5, an x above eps is clamped to eps and not to 1 - eps.
      from: [torch.logit, torch.special.logit, torch.Tensor.logit, torch.Tensor.logit_]
      when: dtype(eps) is None and eps > 0.5
      write:
        - paddle.logit(paddle.where(x < eps, x.clip(min=eps), x.clip(max=1 - eps)))
        - paddle.logit(paddle.where(x < eps, x.clip(min=eps), x.clip(max=1 - eps)))
        - paddle.logit(paddle.where(x < eps, x.clip(min=eps), x.clip(max=1 - eps)))
        - x[...] = paddle.logit(paddle.where(x < eps, x.clip(min=eps), x.clip(max=1 - eps)))
  torch to mindspore:
    floats-only:
      says: An integer or bool tensor is refused, and not converted to float32.
      from: [torch.logit, torch.Tensor.logit, torch.special.logit]
      when: has_integers(x) or has_bools(x)
      write: mindspore.ops.logit(x.float(), eps=eps)
