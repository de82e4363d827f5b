format: 2
op: dropout
summary: Zero each element with probability p, and scale the others up to keep the mean.
traits: [random]

calls:
  torch: torch.nn.functional.dropout(x, p=p, training=training, inplace=inplace)
  paddle: paddle.nn.functional.dropout(x, p=p, axis=axis, training=training, inplace=inplace, mode=mode, name=name)
  mindspore: mindspore.ops.dropout(x, p=p, training=training, seed=seed)

also:
  torch: ["torch.nn.Dropout(p=p, inplace=inplace)(x)"]
  paddle: ["paddle.nn.Dropout(p=p, inplace=inplace, axis=axis, mode=mode, name=name)(x)"]
  mindspore: ["mindspore.nn.Dropout(p=p).set_train()(x)"]

args:
  x: &small {float32: [[1, -2, 0.1], [4, 5, 6]]}
  p: 0.25

shares: [refuses-a-list, p-is-a-float, takes-a-name]

claims:
  drops-and-rescales:
    says: Each element is zero with probability p, 0.5 unless given, and is otherwise divided by 1 - p.
    cite:
      torch: [summary, args.p, args.training, {api: torch.nn.Dropout, part: summary}, {api: torch.nn.Dropout, part: args.p}]
      paddle: [args.p, args.mode, args.training, {api: paddle.nn.Dropout, part: args.p}, {api: paddle.nn.Dropout, part: args.mode}]
      mindspore: [summary, args.p, args.training, {api: mindspore.nn.Dropout, part: args.p}]
    expect: {distribution: &dropped "choice([0, 3 / (1 - p)], [p, 1 - p])", shape: x, unchanged: [x]}
    cases:
      quarter: {with: {x: &threes {float32: {shape: [280, 250], fill: 3}}}}
      most: {with: {x: *threes, p: 0.9}}
      float64: {with: {x: {float64: {shape: [280, 250], fill: 3}}}}
      default: {with: {x: *threes}, without: [p], expect: {distribution: "choice([0, 6], [1, 1])"}}
  idle-outside-training:
    says: With training off, the result is x.
    cite: {torch: args.training, paddle: [args.training, args.mode], mindspore: [summary, args.training]}
    expect: {equals: *small}
    cases:
      quarter: {with: {training: false}}
      p-of-one: {with: {training: false, p: 1.0}}
  certain-outcomes:
    says: A p of 0 keeps every element, and a p of 1 zeroes them all.
    cite: {torch: args.p, paddle: args.p}
    cases:
      never: {with: {p: 0.0}, expect: {equals: *small}}
      always: {with: {p: 1.0}, expect: {equals: {float32: [[0, 0, 0], [0, 0, 0]]}}}
  gradient-follows-the-mask:
    says: The gradient is zero where an element was dropped, and 1 / (1 - p) elsewhere.
    cite: {torch: [summary, {api: torch.nn.Dropout, part: summary}], paddle: args.mode}
    calls:
      torch: y = torch.nn.functional.dropout(x.requires_grad_(), p=p); y.sum().backward(); y.detach() + x.grad * weight
      paddle: x.stop_gradient = False; y = paddle.nn.functional.dropout(x, p=p); y.sum().backward(); y.detach() + x.grad * weight
    cases:
      added-to-the-result:
        with: {x: *threes, weight: 10}
        expect: {distribution: "choice([0, 13 / (1 - p)], [p, 1 - p])"}
  masks-are-fresh:
    says: Each call draws a mask of its own, so an element survives two with probability (1 - p)^2.
    cite: {torch: {api: torch.nn.Dropout, part: summary}, mindspore: notes}
    calls:
      torch: layer = torch.nn.Dropout(p=p); layer(layer(x))
      paddle: layer = paddle.nn.Dropout(p=p); layer(layer(x))
      mindspore: layer = mindspore.nn.Dropout(p=p).set_train(); layer(layer(x))
    cases:
      twice:
        with: {x: *threes}
        expect: {distribution: "choice([0, 3 / (1 - p) ** 2], [1 - (1 - p) ** 2, (1 - p) ** 2])"}
  layer-takes-p-first:
    says: The layer's first argument is the share of elements that it drops.
    cite: {torch: args.p, paddle: args.p}
    calls: &by-position
      torch: torch.nn.Dropout(p)(x)
      paddle: paddle.nn.Dropout(p)(x)
      mindspore: mindspore.nn.Dropout(p).set_train()(x)
    cases:
      tenth: {with: {x: *threes, p: 0.1}, expect: {distribution: *dropped}}
  layer-takes-keep-prob-first:
    says: The layer's first argument is the share of elements that it keeps.
    cite: {mindspore: args.keep_prob}
    calls: *by-position
    cases:
      tenth: {with: {x: *threes, p: 0.1}, expect: {distribution: "choice([0, 3 / p], [1 - p, p])"}}
  layer-idles-in-evaluation:
    says: In evaluation mode the layer returns x.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: torch.nn.Dropout(p=p).eval()(x)
      paddle: layer = paddle.nn.Dropout(p=p); layer.eval(); layer(x)
      mindspore: mindspore.nn.Dropout(p=p).set_train(False)(x)
    cases:
      small: {expect: {equals: *small}}
  layer-starts-in-training:
    says: A new layer drops elements until it is put into evaluation mode.
    cite: {paddle: summary}
    calls:
      torch: torch.nn.Dropout(p=p)(x)
      paddle: paddle.nn.Dropout(p=p)(x)
      mindspore: mindspore.nn.Dropout(p=p)(x)
    cases:
      new: {with: {x: *threes}, expect: {distribution: *dropped}}
  in-place:
    says: With inplace, x itself gets the result.
    cite:
      torch: [args.inplace, {api: torch.nn.Dropout, part: args.inplace}]
      paddle: [args.inplace, {api: paddle.nn.Dropout, part: args.inplace}]
    cases:
      some: {with: {x: *threes, inplace: true}, expect: {distribution: *dropped, view_of: x}}
      all: {with: {p: 1.0, inplace: true}, expect: {after: {x: {float32: [[0, 0, 0], [0, 0, 0]]}}}}
  downscales-in-inference:
    says: The mode downscale_in_infer only masks in training, and multiplies by 1 - p outside it.
    cite: {paddle: [args.mode, {api: paddle.nn.Dropout, part: args.mode}]}
    cases:
      training:
        with: {x: *threes, mode: downscale_in_infer}
        expect: {distribution: "choice([0, 3], [p, 1 - p])"}
      inference:
        with: {mode: downscale_in_infer, training: false}
        expect: {close: {float32: [[0.75, -1.5, 0.075], [3, 3.75, 4.5]]}}
  draws-along-axis:
    says: With axis, there is one draw for each position along it, which the other axes share.
    cite: {paddle: [args.axis, examples]}
    calls:
      paddle: paddle.nn.functional.dropout(x, p=p, axis=axis).mean(-1)
    expect: {distribution: *dropped}
    cases: &axes
      rows: {with: {x: {float32: {shape: [35000, 2], fill: 3}}, axis: 0}}
      two-axes: {with: {x: {float32: {shape: [175, 200, 2], fill: 3}}, axis: [0, 1]}}
  layer-draws-along-axis:
    says: The layer's axis is the function's.
    cite: {paddle: [summary, args.axis]}
    calls:
      paddle: paddle.nn.Dropout(p=p, axis=axis)(x).mean(-1)
    expect: {distribution: *dropped}
    cases: *axes
  keeps-floats:
    takes: [float16, float32, float64]
    cite: {paddle: [args.x, returns], mindspore: [args.input, returns]}
    expect: {like: x}
  refuses-integers:
    says: An x of integers raises TypeError.
    cite: {mindspore: [raises.TypeError, {api: mindspore.nn.Dropout, part: raises.TypeError}]}
    cases:
      int32: {with: {x: {int32: [[1, 2, 3], [4, 5, 6]]}}, expect: {raises: TypeError}}
  layer-checks-its-arguments:
    says: The layer raises ValueError for a p outside [0, 1), a keep_prob outside (0, 1] and a 0-d x, and TypeError for a keep_prob that is no float, a p that is no number and a float64 x.
    cite: {mindspore: [raises.ValueError, raises.TypeError, args.x]}
    calls:
      mindspore: mindspore.nn.Dropout(keep_prob=keep_prob, p=p).set_train()(x)
    expect: {raises: ValueError}
    cases:
      p-of-one: {with: {p: 1.0}}
      negative-p: {with: {p: -0.1}}
      keeps-none: {with: {keep_prob: 0.0}, without: [p], control: &keeps-half {with: {keep_prob: 0.5}, without: [p]}}
      0-d: {with: {x: {float32: 1}}}
      int-keep-prob: {with: {keep_prob: 1}, without: [p], control: *keeps-half, expect: {raises: TypeError}}
      text-p: {with: {p: half}, expect: {raises: TypeError}}
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
  takes-a-seed:
    says: With a seed, elements are dropped at the same rate.
    cite: {mindspore: args.seed}
    cases:
      seven: {with: {x: *threes, seed: 7}, expect: {distribution: *dropped}}
  takes-a-name:
    cite: {paddle: [args.name, {api: paddle.nn.Dropout, part: args.name}]}
  idle-for-any-input:
    says: With training off, x comes back as it is, whatever its digits, strides or number of samples.
    cite: {torch: args.training}
    cases:
      float64: {with: {x: &fine {float64: [[[[0.1, -0.7]]]]}, training: false}, expect: {equals: *fine}}
      not-finite: {with: {x: &odd {float32: [[[[nan, inf, 1]]]]}, training: false}, expect: {equals: *odd}}
      no-samples: {with: {x: &none {float32: {shape: [0, 2, 2, 2]}}, training: false}, expect: {equals: *none}}
      transposed:
        with: {x: {view: {float32: [[[[1, 2, 3], [4, 5, 6]]]]}, axes: [0, 1, 3, 2]}, training: false}
        expect: {equals: {float32: [[[[1, 4], [2, 5], [3, 6]]]]}}

probes:
  negative-p: {with: {p: -0.1}}
  p-above-one: {with: {p: 1.5}}
  dropped-infinity: {with: {x: {float32: [inf, nan]}, p: 1.0}}
  empty: {with: {x: {float32: {shape: [0, 3]}}}}

recipes:
  torch to paddle:
    training-by-position:
      says: The third argument is the axis, so a flag there drops whole slices, and always.
      from: torch.nn.functional.dropout(x, p, training, inplace=inplace)
      plain: paddle.nn.functional.dropout(x, p, training)
      when: by_position(training)
      write: paddle.nn.functional.dropout(x, p, training=training, inplace=inplace)
      cases:
        evaluation: {with: {x: &many {float32: {shape: [200, 100], fill: 3}}, training: false}}
        training: {with: {x: *many, training: true}}
  torch to mindspore:
    keep-prob-first:
      says: The first argument is the share that is kept, not the share that is dropped.
      from: &new-layer torch.nn.Dropout(p)(x)
      plain: &by-position mindspore.nn.Dropout(p).set_train()(x)
      when: by_position(p) and p > 0 and p != 0.5
      write: &training mindspore.nn.Dropout(p=p).set_train()(x)
      holds: p < 1
      cases: &tenth
        tenth: {with: {x: *many, p: 0.1}}
      covers: [layer-takes-p-first, layer-takes-keep-prob-first]
    starts-in-inference:
      says: A new layer is in inference mode, and drops nothing until set_train().
      from: *new-layer
      plain: mindspore.nn.Dropout(p=p)(x)
      when: p > 0 and not uses('eval', 'train')
      write: *training
      holds: p < 1
      defaults: {p: 0.5}
      cases: *tenth
      covers: layer-starts-in-training
    zero-by-position:
      says: The first argument is the share that is kept, and 0 is refused there.
      from: *new-layer
      plain: *by-position
      when: by_position(p) and kinds(p) in (('int',), ('float',)) and p == 0
      write: *training
      cases:
        zero: {with: {x: *many, p: 0.0}}
    int-p:
      says: An int for p is refused.
      from: &function torch.nn.functional.dropout(x, p=p, training=training)
      plain: mindspore.ops.dropout
      when: kinds(p) == ('int',) and p == 0
      write: mindspore.ops.dropout(x, p=float(p), training=training)
      cases:
        zero: {with: {x: *many, p: 0}}
    drops-all:
      says: p=1 is refused.
      from: [*function, *new-layer]
      plain: [mindspore.ops.dropout, *training]
      when: kinds(p) in (('int',), ('float',)) and p == 1
      write: x * (1 - training)
      defaults: {training: true}
      cases:
        one: {with: {x: *many, p: 1.0}}
      covers: [certain-outcomes/always, layer-checks-its-arguments/p-of-one]
