format: 2
op: init_constant
summary: Fill a weight with one value.
traits: [in-place]

calls:
  torch: torch.nn.init.constant_(x, value)
  paddle:
    call: paddle.nn.init.constant_(x, value)
    result: x
  mindspore:
    api: mindspore.common.initializer.Constant
    call: |
      rule = mindspore.common.initializer.Constant(value)
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

also:
  paddle:
    - api: paddle.nn.initializer.Constant
      call: |
        rule = paddle.nn.initializer.Constant(value)
        paddle.create_parameter(x.shape, x.dtype, default_initializer=rule)

args:
  x: {float32: {shape: [2, 3], fill: 9}}
  value: 2

shares: [fills-x-itself, returns-x]

claims:
  fills-the-shape:
    says: Every element becomes value.
    cite: {torch: [summary, args.val], paddle: [summary, args.value, {api: paddle.nn.initializer.Constant, part: args.value}], mindspore: [summary, args.value]}
    formula: weights.constant(x.shape, value)
    inputs: {x: floats(nan=True), value: [-3, 0, 1000]}
    excludes: {mindspore: x.size == 0}
    dtypes: [float32, float64]
    cases:
      not-finite: {with: {x: {float32: [[nan, inf]]}}, expect: {equals: {float32: [[2, 2]]}}}
  takes-a-float:
    says: value may be a float, and a float64 weight gets all of its digits.
    cite: {torch: args.val, paddle: [args.value, {api: paddle.nn.initializer.Constant, part: args.value}]}
    cases:
      tenth: {with: {x: {float64: [5]}, value: 0.1}, expect: {equals: {float64: [0.1]}}}
      infinity: {with: {x: {float32: [5]}, value: -inf}, expect: {equals: {float32: [-inf]}}}
  value-by-keyword:
    says: The value may be passed under the name that the docs list, which is value.
    cite: {paddle: args.value}
    calls:
      paddle: {call: "paddle.nn.init.constant_(x, value=fill)", result: x}
    cases:
      two: {with: {fill: 2.0}, expect: {equals: {float32: [[2, 2, 2], [2, 2, 2]]}}}
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.constant_, call: "torch.nn.init.constant_(x, value); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.constant_, call: "paddle.nn.init.constant_(x, value); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.constant_(x, value)

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.constant_
      plain: paddle.nn.init.constant_(x, value)
      when: kept()
      write: paddle.nn.init.constant_(x, value); x
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.constant_(weight, value)
      plain: |
        rule = mindspore.common.initializer.Constant(value)
        mindspore.common.initializer.initializer(rule, weight.shape, weight.dtype).init_data()
      write: weight.assign_value(mindspore.ops.full_like(weight, value))
      cases:
        vector: {with: {weight: {float32: [9, 9]}}}
        int64: {with: {weight: {int64: [[5, 6]]}}}
        fraction: {with: {weight: {float32: [[9, 9]]}, value: -0.25}}
      covers: [returns-x]
