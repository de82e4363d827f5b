format: 2
op: pad_modes
summary: Add a border to the last axes of x, made from its own elements.
traits: [differentiable]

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
    calls:
      # numpy takes a pair for every axis, from the first.
      numpy: numpy.pad(x, numpy.reshape((*pads, 0, 0, 0, 0), (-1, 2))[::-1], mode=mode)
    formula: rearranging.extend(x, pads, mode)
    inputs:
      <<: &signals-images-and-volumes
        n: size(1)
        m: size(1)
        x: numbers[one_of((2, m, n), (2, 2, m, n), (2, 1, 3, m, n))]
        widths: [[2, 1, 1, 0, 1, 2], [0, 2, 1, 1, 2, 0], [9, 4, 0, 5, 4, 4]]
      pads: rearranging.within(widths, x, 1)
      mode: [reflect]
    dtypes: [numbers, complex]
    excludes: {mindspore: len(pads) > 4}
    cases:
      both-ends: {with: {mode: reflect}, expect: {equals: {any: [[[3, 2, 1, 2, 3, 2]]]}}}
      image:
        with: {x: {float32: [[[[1, 2], [3, 4]]]]}, pads: {tuple: [1, 0, 0, 1]}, mode: reflect}
        expect: {equals: {any: [[[[2, 1, 2], [4, 3, 4], [2, 1, 2]]]]}}
  replicate:
    says: Replication repeats the end elements.
    cite: &modes {numpy: args.mode, torch: [summary, args.mode], paddle: args.mode, mindspore: args.mode}
    calls:
      numpy: numpy.pad(x, numpy.reshape((*pads, 0, 0, 0, 0), (-1, 2))[::-1], mode="edge")
      torch: torch.nn.functional.pad(x, pads, mode="replicate")
      paddle: paddle.nn.functional.pad(x, pads, mode="replicate")
      mindspore: mindspore.ops.pad(x, pads, mode="replicate")
    formula: rearranging.extend(x, pads, "replicate")
    inputs:
      <<: *signals-images-and-volumes
      pads: tuple(widths[:2 * (x.ndim - 2)])
    dtypes: [numbers, complex]
    cases:
      both-ends: {expect: {equals: {any: [[[1, 1, 1, 2, 3, 3]]]}}}
      wider-than-x: {with: {pads: {tuple: [0, 4]}}, expect: {equals: {any: [[[1, 2, 3, 3, 3, 3, 3]]]}}}
      image:
        with: {x: {float32: [[[[1, 2], [3, 4]]]]}, pads: {tuple: [1, 0, 0, 1]}}
        expect: {equals: {any: [[[[1, 1, 2], [3, 3, 4], [3, 3, 4]]]]}}
  circular:
    says: A circular border continues x from its other end.
    cite: *modes
    calls:
      numpy: numpy.pad(x, numpy.reshape((*pads, 0, 0, 0, 0), (-1, 2))[::-1], mode="wrap")
      torch: torch.nn.functional.pad(x, pads, mode="circular")
      paddle: paddle.nn.functional.pad(x, pads, mode="circular")
      mindspore: mindspore.ops.pad(x, pads, mode="circular")
    formula: rearranging.extend(x, pads, "circular")
    inputs:
      <<: *signals-images-and-volumes
      pads: rearranging.within(widths, x, 0)  # no docs describe more than one lap
    dtypes: [numbers, complex]
    cases:
      both-ends: {expect: {equals: {any: [[[2, 3, 1, 2, 3, 1]]]}}}
      one-end: {with: {pads: {tuple: [0, 2]}}, expect: {equals: {any: [[[1, 2, 3, 1, 2]]]}}}
      image:
        with: {x: {float32: [[[[1, 2], [3, 4]]]]}, pads: {tuple: [1, 0, 0, 1]}}
        expect: {equals: {any: [[[[2, 1, 2], [4, 3, 4], [2, 1, 2]]]]}}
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
  channels-last:
    says: With data_format NLC, the middle axis is padded and not the last.
    cite: {paddle: args.data_format}
    calls: {numpy: null, torch: null, paddle: "paddle.nn.functional.pad(x, pads, mode=mode, data_format=layout)", mindspore: null}
    cases:
      column: {with: {x: {float32: [[[1], [2], [3]]]}, mode: reflect, layout: NLC}, expect: {equals: {any: [[[3], [2], [1], [2], [3], [2]]]}}}
  computed-borders:
    says: A border can be a statistic of the nearest elements, a ramp to an end value, or a reflection through the end element.
    cite: {numpy: [args.stat_length, args.end_values, args.reflect_type]}
    calls:
      numpy: numpy.pad(x[0, 0], pads, mode=mode, stat_length=nearest, end_values=ends, reflect_type=parity)
      torch: null
      paddle: null
      mindspore: null
    cases:
      mean-of-all: {with: {mode: mean}, expect: {equals: {any: [2, 2, 1, 2, 3, 2]}}}
      mean-of-two: {with: {mode: mean, nearest: 2}, expect: {equals: {any: [1.5, 1.5, 1, 2, 3, 2.5]}}}
      ramp-to-zero: {with: {mode: linear_ramp}, expect: {equals: {any: [0, 0.5, 1, 2, 3, 0]}}}
      ramp-to-five: {with: {mode: linear_ramp, ends: 5}, expect: {equals: {any: [5, 3, 1, 2, 3, 5]}}}
      odd: {with: {mode: reflect, parity: odd}, expect: {equals: {any: [-1, 0, 1, 2, 3, 4]}}}
  empty-batch:
    says: An empty batch gives an empty result of the usual shape.
    cite: {numpy: returns}
    cases:
      no-signals: {with: {x: {float32: {shape: [0, 1, 3]}}, mode: reflect}, expect: {shape: [0, 1, 6]}}

recipes:
  torch to paddle:
    without-a-batch:
      says: The modes other than constant need both a batch axis and a channel axis.
      from: torch.nn.functional.pad
      when: mode in ('reflect', 'replicate', 'circular') and len(pads) == 2 * (ndim(x) - 1)
      write: paddle.nn.functional.pad(x[None], pads, mode=mode)[0]
      cases: {row: {with: {x: {float32: [[1, 2, 3]]}, mode: reflect}}}
