format: 2
op: init_eye
summary: Fill a matrix with ones on the diagonal and zeros elsewhere.
traits: [in-place]

calls:
  torch: torch.nn.init.eye_(x)
  paddle:
    call: paddle.nn.init.eye_(x)
    result: x
  mindspore:
    api: mindspore.common.initializer.Identity
    call: |
      rule = mindspore.common.initializer.Identity()
      mindspore.common.initializer.initializer(rule, x.shape, x.dtype).init_data()

args:
  x: {float32: {shape: [2, 3], fill: 9}}

shares: [fills-x-itself, returns-x, keeps-an-empty-shape]

claims:
  is-the-identity:
    says: The diagonal gets ones and the rest zeros, in a matrix that need not be square.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: weights.dirac(x.shape, 1)
    inputs: {x: "floats[m, n]", m: "size(1, 20)", n: "size(1, 20)"}
    dtypes: [float32, float64]
    cases:
      wide: {expect: {equals: {float32: [[1, 0, 0], [0, 1, 0]]}}}
      tall: {with: {x: {float32: {shape: [3, 2], fill: 9}}}, expect: {equals: {float32: [[1, 0], [0, 1], [0, 0]]}}}
  needs-a-matrix:
    says: x must have rank 2.
    cite: {torch: args.tensor, paddle: summary}
    expect: {forbidden: true}
    cases: &other-ranks
      rank-1: {with: {x: {float32: {shape: [2], fill: 9}}}}
      rank-3: {with: {x: {float32: {shape: [2, 2, 2], fill: 9}}}}
  rank-is-checked:
    says: Another rank than 2 raises ValueError.
    cite: {mindspore: raises.ValueError}
    # A tensor's initializer runs only when its data is first needed, so this one fills an array.
    calls:
      mindspore: mindspore.common.initializer.Identity()(x.asnumpy())
    expect: {raises: ValueError}
    cases: *other-ranks
  fills-x-itself:
    calls:
      torch: {api: torch.nn.init.eye_, call: "torch.nn.init.eye_(x); bool((x == 9).any())"}
      paddle: {api: paddle.nn.init.eye_, call: "paddle.nn.init.eye_(x); bool((x == 9).any())"}
      mindspore: null
  returns-x:
    calls:
      paddle: paddle.nn.init.eye_(x)

recipes:
  torch to paddle:
    returns-none:
      says: It fills the tensor but returns None.
      from: torch.nn.init.eye_
      plain: paddle.nn.init.eye_(x)
      when: kept()
      write: x.set_value(paddle.eye(x.shape[0], x.shape[1], x.dtype)); x
  torch to mindspore:
    new-tensor:
      says: An initializer makes a new tensor, and leaves the weight as it was.
      from: torch.nn.init.eye_(weight)
      plain: |
        rule = mindspore.common.initializer.Identity()
        mindspore.common.initializer.initializer(rule, weight.shape, weight.dtype).init_data()
      write: |
        rule = mindspore.common.initializer.Identity()
        weight.assign_value(mindspore.common.initializer.initializer(rule, weight.shape, weight.dtype).init_data())
      cases:
        wide: {with: {weight: {float32: [[9, 9, 9], [9, 9, 9]]}}}
        tall: {with: {weight: {float32: [[9, 9], [9, 9], [9, 9]]}}}
      covers: [is-the-identity/tall, is-the-identity/wide, returns-x]
