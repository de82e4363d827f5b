format: 2
op: clip
summary: Limit each element to a range.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.clip(x, min=low, max=high)
  torch: torch.clamp(x, min=low, max=high)
  paddle: paddle.clip(x, min=low, max=high)
  mindspore: mindspore.ops.clamp(x, min=low, max=high)
also:
  numpy: ["x.clip(min=low, max=high)"]
  torch:
    - torch.clip(x, min=low, max=high)
    - x.clamp(min=low, max=high)
    - x.clamp_(min=low, max=high)
    - x.clip(min=low, max=high)
    - x.clip_(min=low, max=high)
  paddle:
    - paddle.clamp(x, min=low, max=high)
    - x.clamp(min=low, max=high)
    - x.clip(min=low, max=high)
    - x.clip_(min=low, max=high)
  mindspore:
    - mindspore.ops.clip(x, min=low, max=high)
    - x.clamp(min=low, max=high)
    - x.clamp_(min=low, max=high)
    - x.clip(min=low, max=high)
    - mindspore.mint.clamp(x, min=low, max=high)

args:
  x: {float32: [-5, 1, 5]}
  low: -2
  high: 3

shares: [mint-needs-a-tensor]

claims:
  limits:
    says: Elements below low become low, those above high become high, and the rest stay.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: minimum(maximum(x, low), high)
    inputs: {x: numbers, low: number(high=1), high: number(low=1)}
    cases:
      infinities:
        with: {x: {float32: [-.inf, 1, .inf]}}
        expect: {equals: {any: [-2, 1, 3]}}
      float64-tenth:
        with: {x: {float64: [-5, 0.3, 5]}, low: 0.1, high: 0.7}
        expect: {equals: {any: [0.1, 0.3, 0.7]}}
      int64-beyond-float64:
        with: {x: {int64: [-5, 9007199254740999]}, high: 9007199254740993}
        expect: {equals: {any: [-2, 9007199254740993]}}
  one-bound:
    says: A bound that is left out does not limit that side.
    cite: {numpy: [args.a_min, args.min], torch: summary, paddle: [args.min, args.max], mindspore: notes}
    formula: minimum(maximum(x, -inf if low is None else low), inf if high is None else high)
    inputs: {x: numbers, low: number(high=1), high: number(low=1)}
    defaults: {low: null, high: null}
    excludes:
      # Torch's docs cover the absence of one bound or the other, and MindSpore's rule out that of both.
      torch: low is None and high is None
      mindspore: low is None and high is None
      # Paddle's give an absent bound no value, so it may be the end of the finite range.
      paddle: (low is None and any(x == -inf)) or (high is None and any(x == inf))
    cases:
      no-low: {without: [low], expect: {equals: {any: [-5, 1, 3]}}}
      no-high-int64:
        with: {x: {int64: [-5, 1099511627776]}}
        without: [high]
        expect: {equals: {any: [-2, 1099511627776]}}
      no-high-float64:
        with: {x: {float64: [-5, 1e300]}}
        without: [high]
        expect: {equals: {any: [-2, 1e300]}}
  crossed-bounds:
    says: If low is above high, every element becomes high.
    cite: {numpy: notes, torch: notes, mindspore: notes}
    cases:
      swapped: {with: {low: 3, high: -2}, expect: {equals: {any: [-2, -2, -2]}}}
  tensor-bounds:
    says: The bounds may be tensors that give each element its own range. Where they cross, high wins.
    cite:
      numpy: [summary, args.a_min]
      torch: [summary, args.min]
      mindspore: [args.min, args.max, notes]
    formula: minimum(maximum(x, low), high)
    inputs: {x: numbers, low: numbers, high: numbers}
    cases:
      per-element:
        with: {low: {float32: [-1, 2, 0]}, high: {float32: [0, 4, 4.5]}}
        expect: {equals: {any: [-1, 2, 4.5]}}
      crossed:
        with: {low: {float32: [2, 2, 2]}, high: {float32: [0, 1, 3]}}
        expect: {equals: {any: [0, 1, 3]}}
  no-bounds-change-nothing:
    says: With neither bound, the result equals x.
    cite: {numpy: args.a_min}
    cases:
      neither: {without: [low, high], expect: {equals: {any: [-5, 1, 5]}}}
  needs-a-bound:
    says: At least one bound must be given.
    cite: {mindspore: notes}
    cases:
      neither: {without: [low, high], expect: {forbidden: true}}
  int-bounds-keep-dtype:
    says: With int bounds, the result has the dtype of x, which may be any of six.
    cite: {paddle: [args.x, returns]}
    expect: {like: x, equals: {any: [-2, 1, 3]}}
    cases:
      listed: {cast: {x: [bfloat16, float16, float32, float64, int32, int64]}}
  float-bounds-give-float32:
    says: With a float bound, the result is float32.
    cite: {paddle: returns}
    expect: {equals: {float32: [-1.5, 1, 3]}}
    cases:
      other: {with: {low: -1.5}, cast: {x: [int32, float64]}}
  lower-bound-method:
    # clamp_min and clamp_max have no docstrings, so torch promises neither of the next two claims.
    says: With only a lower bound, passed by position, each element is at least low.
    cite: {numpy: summary, paddle: [summary, args.min], mindspore: {api: mindspore.ops.clamp, part: notes}}
    calls: {numpy: x.clip(low), torch: x.clamp_min(low), paddle: x.clip(low), mindspore: x.clamp(low)}
    formula: maximum(x, low)
    inputs: {x: numbers(finite=True), low: number()}
    dtypes: [float32, int32]
    cases:
      vector: {without: [high], expect: {equals: {any: [-2, 1, 5]}}}
  upper-bound-method:
    says: With only an upper bound, each element is at most high.
    cite: {numpy: summary, paddle: [summary, args.max], mindspore: {api: mindspore.ops.clamp, part: notes}}
    calls:
      numpy: x.clip(max=high)
      torch: x.clamp_max(high)
      paddle: x.clip(max=high)
      mindspore: x.clamp(max=high)
    cases:
      vector: {without: [low], expect: {equals: {any: [-5, 1, 3]}}}
  positional-bounds:
    says: The bounds may be passed by position, the lower one first.
    cite: {numpy: [args.a_min, args.a_max], torch: signature, paddle: [args.min, args.max], mindspore: examples}
    calls:
      numpy: numpy.clip(x, low, high)
      torch: torch.clamp(x, low, high)
      paddle: paddle.clip(x, low, high)
      mindspore: mindspore.ops.clamp(x, low, high)
    cases:
      vector: {expect: {equals: {any: [-2, 1, 3]}}}
  zero-d-bounds:
    says: Each bound may be a 0-d tensor.
    cite:
      numpy: args.a_min
      torch: [args.min, args.max]
      paddle: [args.min, args.max]
      mindspore: [args.min, args.max]
    cases:
      float32: {with: {low: {float32: -1.5}, high: {float32: 3}}, expect: {equals: {any: [-1.5, 1, 3]}}}
  mint-needs-a-tensor: {calls: &mint {mindspore: "mindspore.mint.clamp(x, min=low, max=high)"}}
  mint-checks-the-bounds:
    says: No bound at all raises ValueError, and text as a bound raises TypeError.
    cite: {mindspore: [raises.ValueError, raises.TypeError]}
    calls: *mint
    cases:
      neither: {without: [low, high], expect: {raises: ValueError}}
      text: {with: {low: least}, expect: {raises: TypeError}}

probes:
  nan-element: {with: {x: {float32: [.nan, 1]}}}
  nan-bound: {with: {low: .nan}}
  infinity-on-the-open-side: {with: {x: {float32: [.inf]}}, without: [high]}

recipes:
  torch to paddle:
    tensor-bounds:
      says: A bound of a float tensor must be a number or a tensor of one element.
      from: [torch.clamp, torch.clip, torch.Tensor.clamp, torch.Tensor.clip]
      when: has_floats(x) and (ndim(low) > 0 or ndim(high) > 0)
      write: raised = paddle.where(x < low, low, x); paddle.where(raised > high, high, raised)
      defaults: {low: -inf, high: inf}
      cases: {both: {with: {low: {float32: [-1, 2, 0]}, high: {float32: [0, 4, 4.5]}}}, low: {with: {low: {float32: [-1, 2, 0]}}, without: [high]}}
    first-bound-for-all:
      says: In place, the first element of a tensor bound is applied to all of x.
      from: [torch.Tensor.clamp_, torch.Tensor.clip_]
      when: ndim(low) > 0 or ndim(high) > 0
      write: raised = paddle.where(x < low, low, x); x[...] = paddle.where(raised > high, high, raised)
      holds: has_floats(x) or (passed(low) and passed(high))
      defaults: {low: -inf, high: inf}
      cases: {both: {with: {low: {float32: [-1, 2, 0]}, high: {float32: [0, 4, 4.5]}}}, low: {with: {low: {float32: [-1, 2, 0]}}, without: [high]}}
    crossed-tensor-bounds:
      says: Where an integer tensor min is above max, the result is not always max.
      from: [torch.clamp, torch.clip, torch.Tensor.clamp, torch.Tensor.clip]
      when: has_integers(x) and ndim(low) > 0 and ndim(high) > 0 and max(low - high) > 0
      write: paddle.minimum(paddle.maximum(x, low), high)
      cases: {crossed: {with: {x: {int64: [5, -7]}, low: {int64: [-9, 1]}, high: {int64: [1, -6]}}}}
      covers: tensor-bounds/generated[int64]
    crossed-bounds:
      says: A min above max is an error, and does not set every element to max.
      from:
        - torch.clamp
        - torch.clip
        - torch.Tensor.clamp
        - torch.Tensor.clip
        - torch.Tensor.clamp_
        - torch.Tensor.clip_
      when: dtype(low) is None and dtype(high) is None and low > high and is_literal(low) and is_literal(high)
      write:
        - x.clip(min=low).clip(max=high)
        - x.clip(min=low).clip(max=high)
        - x.clip(min=low).clip(max=high)
        - x.clip(min=low).clip(max=high)
        - x.clip_(min=low).clip_(max=high)
        - x.clip_(min=low).clip_(max=high)
    no-clamp-min:
      says: There is no clamp_min.
      from: [x.clamp_min(low), "torch.clamp_min(x, low)"]
      plain: [x.clamp_min(low), "paddle.clamp_min(x, low)"]
      write: x.clamp(min=low)
      holds: is_number(low)
      cases: {zero: {with: {low: 0}, without: [high]}}
    no-clamp-max:
      says: There is no clamp_max.
      from: [x.clamp_max(high), "torch.clamp_max(x, high)"]
      plain: [x.clamp_max(high), "paddle.clamp_max(x, high)"]
      write: x.clamp(max=high)
      holds: is_number(high)
      cases: {zero: {with: {high: 0}, without: [low]}}
  torch to mindspore:
    no-in-place-kernel:
      says: The in-place method does not run on a CPU.
      from: ["x.clamp_(min=low, max=high)", "x.clip_(min=low, max=high)"]
      plain: ["x.clamp_(min=low, max=high)", "x.clip_(min=low, max=high)"]
      write: x[...] = x.clamp(min=low, max=high)
      cases:
        whole: {with: {x: {float32: [5, -3]}}}
        slice: {with: {x: {view: {float32: [5, -3, 1]}, index: [":2"]}}}
        one-bound: {with: {x: {int64: [5, -3]}}, without: [high]}
      covers: [crossed-bounds, int-bounds-keep-dtype, one-bound, tensor-bounds, zero-d-bounds]
    no-clamp-min:
      says: There is no clamp_min.
      from: [x.clamp_min(low), "torch.clamp_min(x, low)"]
      plain: [x.clamp_min(low), "mindspore.ops.clamp_min(x, low)"]
      write: x.clamp(min=low)
      cases: {zero: {with: {low: 0}, without: [high]}}
    no-clamp-max:
      says: There is no clamp_max.
      from: [x.clamp_max(high), "torch.clamp_max(x, high)"]
      plain: [x.clamp_max(high), "mindspore.ops.clamp_max(x, high)"]
      write: x.clamp(max=high)
      cases: {zero: {with: {high: 0}, without: [low]}}
