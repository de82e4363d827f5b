format: 2
op: logsigmoid
summary: The logarithm of the sigmoid of each element.
traits: [elementwise, differentiable]

calls:
  torch: torch.nn.functional.logsigmoid(x)
  paddle: paddle.nn.functional.log_sigmoid(x)
  mindspore: mindspore.ops.logsigmoid(x)

also:
  torch:
    - torch.nn.LogSigmoid()(x)
  paddle:
    - paddle.nn.LogSigmoid()(x)
  mindspore:
    - mindspore.nn.LogSigmoid()(x)

args:
  x: {float32: [-1, 0, 2]}

shares: [keeps-single-and-double, keeps-half-and-single, refuses-float64, refuses-integers]

claims:
  log-of-sigmoid:
    says: Each element becomes minus the log of one plus the exponential of its negative.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: activations.log_logistic(x)
    inputs: {x: floats}
    cases:
      vector: {expect: {close: {any: [-1.3132616875182228, -0.6931471805599453, -0.1269280110429725]}}}
      lower-tail: {with: {x: {float32: [-120]}}, expect: {close: {any: [-120]}}}
  complex:
    says: x may be complex, under the same formula.
    cite: {paddle: [summary, args.x, returns]}
    cases:
      complex64:
        with: {x: {complex64: [1+1j]}}
        expect: {like: x, close: {any: [-0.2135700834423399+0.252711378218588j]}}
  keeps-single-and-double:
    cite: {paddle: [args.x, returns, {api: paddle.nn.LogSigmoid, part: args.x}]}
  keeps-half-and-single:
    # The formula's claim judges the values, with room for rounding in float16.
    cite:
      mindspore:
        - args.x
        - returns
        - {api: mindspore.nn.LogSigmoid, part: args.x}
        - {api: mindspore.nn.LogSigmoid, part: returns}
    computed: false
  refuses-float64:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.LogSigmoid, part: raises.TypeError}]}
  refuses-integers:
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.LogSigmoid, part: raises.TypeError}]}

probes:
  upper-tail: {with: {x: {float32: [20]}}}

recipes:
  torch to mindspore:
    underflow:
      says: An element below about -88 gives -inf, not itself.
      from: [torch.nn.functional.logsigmoid, torch.nn.LogSigmoid]
      when: min(x) < -87
      write: mindspore.ops.minimum(x, 0) - mindspore.ops.log1p(mindspore.ops.exp(-x.abs()))
