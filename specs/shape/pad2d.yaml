format: 2
op: pad2d
summary: The layers that add a border to the last two axes of a batch of channels.
traits: [differentiable]

calls:
  torch: torch.nn.ConstantPad2d(pads, value)(x)
  paddle: paddle.nn.ConstantPad2D(pads, value, data_format=layout)(x)
  mindspore: mindspore.nn.ConstantPad2d(pads, value)(x)

args:
  x: {float32: [[[[1, 2], [3, 4]]]]}
  pads: {tuple: [1, 0, 0, 1]}
  value: 9.0

shares: [border-type-errors, border-value-errors, mirror-type-errors]
claims:
  constant:
    says: The border holds value. The first pair of widths belongs to the last axis, and an int serves for every side.
    cite: {torch: [summary, args.padding], paddle: [summary, args.padding], mindspore: [summary, args.padding]}
    formula: rearranging.bordered(x, pads, "constant", value, layout)
    inputs:
      <<: &inputs
        n: size(1, 300)
        m: size(1, 40)
        x: floats[2, 2, m, n]
        layout: [NHWC, NCHW]
        widths: [[2, 1, 1, 0], [0, 5, 1, 2]]
      pads: one_of(tuple(widths), 2)
      value: [-0.1, 7.0]
    defaults: {layout: NCHW}
    dtypes: [float32, float64]
    cases:
      uneven: {expect: {equals: {any: [[[[9, 1, 2], [9, 3, 4], [9, 9, 9]]]]}}}
  zeros:
    says: The border of the zero layer holds 0.
    cite: {torch: [summary, args.padding], paddle: [summary, args.padding], mindspore: [summary, args.padding]}
    calls:
      torch: torch.nn.ZeroPad2d(pads)(x)
      paddle: paddle.nn.ZeroPad2D(pads, data_format=layout)(x)
      mindspore: mindspore.nn.ZeroPad2d(pads)(x)
    formula: rearranging.bordered(x, pads, "constant", 0, layout)
    inputs: {<<: *inputs, pads: "one_of(tuple(widths), 2)"}
    defaults: {layout: NCHW}
    dtypes: [float32]
    cases:
      uneven: {expect: {equals: {any: [[[[0, 1, 2], [0, 3, 4], [0, 0, 0]]]]}}}
  reflection:
    says: The reflection layer mirrors x about its end elements, which are not repeated.
    cite: {torch: [summary, args.padding], paddle: [summary, args.padding], mindspore: [summary, args.padding]}
    calls: &reflection
      torch: torch.nn.ReflectionPad2d(pads)(x)
      paddle: paddle.nn.ReflectionPad2D(pads, data_format=layout)(x)
      mindspore: mindspore.nn.ReflectionPad2d(pads)(x)
    formula: rearranging.bordered(x, pads, "reflect", 0, layout)
    inputs: {<<: *inputs, pads: "one_of(tuple(widths), 1)"}
    defaults: {layout: NCHW}
    dtypes: [float32]
    cases:
      uneven: {expect: {equals: {any: [[[[2, 1, 2], [4, 3, 4], [2, 1, 2]]]]}}}
  replication:
    says: The replication layer repeats the end elements.
    cite: {torch: [summary, args.padding], paddle: [summary, args.padding], mindspore: [summary, args.padding]}
    calls:
      torch: torch.nn.ReplicationPad2d(pads)(x)
      paddle: paddle.nn.ReplicationPad2D(pads, data_format=layout)(x)
      mindspore: mindspore.nn.ReplicationPad2d(pads)(x)
    formula: rearranging.bordered(x, pads, "replicate", 0, layout)
    inputs: {<<: *inputs, pads: "one_of(tuple(widths), 2)"}
    defaults: {layout: NCHW}
    dtypes: [float32]
    cases:
      uneven: {expect: {equals: {any: [[[[1, 1, 2], [3, 3, 4], [3, 3, 4]]]]}}}
  circular:
    says: The circular layer continues x from its other end.
    cite: {torch: [summary, args.padding], paddle: [summary, args.padding]}
    calls: &circular
      torch: torch.nn.CircularPad2d(pads)(x)
      paddle: paddle.nn.CircularPad2D(pads, data_format=layout)(x)
      mindspore: null
    formula: rearranging.bordered(x, pads, "circular", 0, layout)
    inputs: {<<: *inputs, pads: "one_of(tuple(widths), 1)"}
    defaults: {layout: NCHW}
    dtypes: [float32]
    cases:
      uneven: {expect: {equals: {any: [[[[2, 1, 2], [4, 3, 4], [2, 1, 2]]]]}}}
  reflection-is-narrower-than-x:
    says: A reflected border must be narrower than the axis.
    cite: {torch: args.padding, paddle: args.padding}
    calls: *reflection
    cases:
      as-wide: {with: {pads: {tuple: [2, 0, 0, 0]}}, expect: {forbidden: true}}
  at-most-one-lap:
    says: A circular border must not be wider than the axis.
    cite: {torch: args.padding}
    calls: *circular
    cases:
      one-more: {with: {pads: {tuple: [3, 0, 0, 0]}}, expect: {forbidden: true}}
  negative-width-crops:
    says: In the circular layer, a negative width removes elements.
    cite: {torch: summary}
    calls: *circular
    cases:
      first: {with: {pads: {tuple: [-1, 0, 0, 0]}}, expect: {equals: {any: [[[[2], [4]]]]}}}
  mirror-type-errors: {calls: *reflection}
  mirror-value-errors:
    says: In the reflection layer, an odd number of widths or a negative one raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: *reflection
    expect: {raises: ValueError}
    cases:
      three: {with: {pads: {tuple: [1, 0, 1]}}}
      negative: {with: {pads: {tuple: [-1, 0, 0, 0]}}}
  replication-raises-type-error:
    says: In the replication layer, a width that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.nn.ReplicationPad2d(pads)(x)"}
    expect: {raises: TypeError}
    cases:
      float-width: {with: {pads: 1.5}}
  replication-raises-value-error:
    says: In the replication layer, an odd number of widths raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.nn.ReplicationPad2d(pads)(x)"}
    expect: {raises: ValueError}
    cases:
      three: {with: {pads: {tuple: [1, 0, 1]}}}
  zeros-raises-type-error:
    says: In the zero layer, a width that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "mindspore.nn.ZeroPad2d(pads)(x)"}
    expect: {raises: TypeError}
    cases:
      float-width: {with: {pads: 1.5}}
  zeros-raises-value-error:
    says: In the zero layer, an odd number of widths raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls: {mindspore: "mindspore.nn.ZeroPad2d(pads)(x)"}
    expect: {raises: ValueError}
    cases:
      three: {with: {pads: {tuple: [1, 0, 1]}}}

recipes:
  torch to mindspore:
    negative-width:
      says: A negative width is refused.
      from: torch.nn.ReflectionPad2d(pads)(x)
      plain: mindspore.nn.ReflectionPad2d(pads)(x)
      when: min(pads) < 0 and as_shown()
      write: mindspore.ops.pad(x, pads, mode="reflect")
