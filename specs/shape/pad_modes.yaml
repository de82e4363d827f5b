format: 1
op: pad_modes
summary: Add a border to the last axis of x, made from its own elements.

calls:
  numpy: numpy.pad(x, ((0, 0), (0, 0), pads), mode=mode)
  torch: torch.nn.functional.pad(x, pads, mode=mode)
  paddle: paddle.nn.functional.pad(x, pads, mode=mode)
  mindspore: mindspore.ops.pad(x, pads, mode=mode)

args:
  x: {float32: [[[1, 2, 3]]]}
  pads: {tuple: [2, 1]}

claims:
  reflect:
    says: Reflection mirrors x about its end elements, which are not repeated.
    cite: {numpy: args.mode, torch: [summary, {api: torch.nn.ReflectionPad1d, part: examples}], paddle: [args.mode, examples], mindspore: args.mode}
    cases:
      both-ends: {with: {mode: reflect}, expect: {equals: {any: [[[3, 2, 1, 2, 3, 2]]]}}}
  replicate:
    says: Replication repeats the end elements.
    cite: &modes {numpy: args.mode, torch: [summary, args.mode], paddle: args.mode, mindspore: args.mode}
    calls:
      numpy: numpy.pad(x, ((0, 0), (0, 0), pads), mode="edge")
      torch: torch.nn.functional.pad(x, pads, mode="replicate")
      paddle: paddle.nn.functional.pad(x, pads, mode="replicate")
      mindspore: mindspore.ops.pad(x, pads, mode="replicate")
    cases:
      both-ends: {expect: {equals: {any: [[[1, 1, 1, 2, 3, 3]]]}}}
      wider-than-x: {with: {pads: {tuple: [0, 4]}}, expect: {equals: {any: [[[1, 2, 3, 3, 3, 3, 3]]]}}}
  circular:
    says: A circular border continues x from its other end.
    cite: *modes
    calls:
      numpy: numpy.pad(x, ((0, 0), (0, 0), pads), mode="wrap")
      torch: torch.nn.functional.pad(x, pads, mode="circular")
      paddle: paddle.nn.functional.pad(x, pads, mode="circular")
      mindspore: mindspore.ops.pad(x, pads, mode="circular")
    cases:
      both-ends: {expect: {equals: {any: [[[2, 3, 1, 2, 3, 1]]]}}}
      one-end: {with: {pads: {tuple: [0, 2]}}, expect: {equals: {any: [[[1, 2, 3, 1, 2]]]}}}
  symmetric:
    says: A symmetric border mirrors x about its edge, so the end elements repeat.
    cite: {numpy: args.mode}
    cases:
      both-ends: {with: {mode: symmetric}, expect: {equals: {any: [[[2, 1, 1, 2, 3, 3]]]}}}
  reflection-is-narrower-than-x:
    says: A reflected border must be narrower than the axis.
    cite: {paddle: notes}
    cases:
      as-wide: {with: {mode: reflect, pads: {tuple: [3, 0]}}, expect: {forbidden: true}}
  keeps-dtype:
    says: The result has the dtype of x.
    cite: {paddle: [args.x, returns]}
    cases:
      listed:
        with: {mode: reflect}
        cast: {x: [float64, int32, int64, complex64]}
        expect: {dtype: x, equals: {any: [[[3, 2, 1, 2, 3, 2]]]}}
  value-raises-value-error:
    says: A fill value with one of these modes raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls:
      numpy: numpy.pad(x, ((0, 0), (0, 0), pads), mode=mode, constant_values=value)
      torch: torch.nn.functional.pad(x, pads, mode=mode, value=value)
      paddle: paddle.nn.functional.pad(x, pads, mode=mode, value=value)
      mindspore: mindspore.ops.pad(x, pads, mode=mode, value=value)
    cases:
      reflect: {with: {mode: reflect, value: 9.0}, expect: {raises: ValueError}}
