format: 2
op: init_zeros
summary: Fill a weight with zeros.
traits: [in-place]

calls:
  torch: torch.nn.init.zeros_(x)
  paddle:
    call: paddle.nn.init.zeros_(x)
    result: x
  mindspore:
    api: mindspore.common.initializer.Zero
    call: |
      rule = mindspore.common.initializer.Zero()
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [fills-x-itself, returns-x]

claims:
  fills-the-shape:
    says: Every element becomes 0, whatever it was.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: weights.constant(x.shape, 0)
    inputs: {x: floats(nan=True)}
    excludes: {mindspore: x.size == 0}
    dtypes: [float32, float64]
    cases:
      not-finite: {with: {x: {float32: [[nan, inf, -2]]}}, expect: {equals: {float32: [[0, 0, 0]]}}}
      int64: {with: {x: {int64: [5, 6]}}, expect: {equals: {int64: [0, 0]}}}
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.zeros_, call: "torch.nn.init.zeros_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.zeros_, call: "paddle.nn.init.zeros_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.zeros_(x)

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.zeros_
      plain: paddle.nn.init.zeros_(x)
      when: kept()
      write: paddle.nn.init.zeros_(x); x
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.zeros_(weight)
      plain: |
        rule = mindspore.common.initializer.Zero()
        mindspore.common.initializer.initializer(rule, weight.shape, weight.dtype).init_data()
      write: weight.assign_value(mindspore.ops.zeros_like(weight))
      cases:
        vector: {with: {weight: {float32: [9, 9]}}}
        int64: {with: {weight: {int64: [[5, 6]]}}}
      covers: [fills-the-shape/int64, returns-x]
