format: 2
op: linspace
summary: A given number of evenly spaced values from start to stop.
traits: []

calls:
  numpy: numpy.linspace(start, stop, num, endpoint=endpoint, dtype=dtype)
  torch: torch.linspace(start, stop, num, dtype=dtype)
  paddle: paddle.linspace(start, stop, num, dtype=dtype)
  mindspore: mindspore.ops.linspace(start, stop, num)
also:
  mindspore: ["mindspore.mint.linspace(start, stop, num, dtype=dtype)"]

args:
  start: 0.0
  stop: 1.0
  num: 5

claims:
  includes-both-ends:
    says: The result has num evenly spaced values, from start to, by default, stop itself.
    cite:
      numpy: [summary, args.endpoint]
      torch: summary
      paddle: [summary, returns]
      mindspore: summary
    formula: patterns.spaced(start, stop, num, endpoint)
    inputs: {start: number(), stop: number(), num: size(0), endpoint: [false, true]}
    defaults: {endpoint: true}
    # Only Paddle says which end a single value is.
    excludes: &one-value {numpy: num == 1, torch: num == 1, mindspore: num == 1}
    cases:
      quarters:
        expect: {close: {any: [0, 0.25, 0.5, 0.75, 1]}}
      descending-int-bounds:
        with: {start: 2, stop: -1, num: 3}
        expect: {close: {any: [2, 0.5, -1]}}
  spaces-in-the-dtype:
    says: In the dtype asked for, the result has num evenly spaced values from start to stop.
    cite:
      numpy: [summary, args.dtype]
      torch: [summary, args.dtype]
      paddle: [summary, args.dtype, returns]
      mindspore: [args.dtype, returns]
    calls:
      mindspore: mindspore.numpy.linspace(start, stop, num, dtype=dtype)
    formula: patterns.spaced(start, stop, num)
    inputs:
      num: size(0)
      start: number()
      # An integer dtype gets whole steps, as only numpy says how others are rounded.
      stop: patterns.held(start + (num - 1) * one_of(3, -1), DTYPE) if "int" in DTYPE else number()
      dtype: each_dtype
    dtypes: [numbers, complex]
    # torch documents floats as bounds, and numpy describes its integers as rounded floats.
    excludes: {<<: *one-value, numpy: &past-float64 num == 1 or abs(start) > 2 ** 53, torch: *past-float64}
    cases:
      int32:
        with: {start: 7, stop: 1, num: 3, dtype: {dtype: int32}}
        expect: {equals: {int32: [7, 4, 1]}}
  one-value:
    says: A single value is start.
    cite: {paddle: returns}
    cases:
      start: {with: {start: 3.0, stop: 9.0, num: 1}, expect: {equals: {any: [3]}}}
  defaults-to-float32:
    says: With no dtype the result is float32, even for integer bounds.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype}
    cases:
      int-bounds: {with: {start: 0, stop: 4}, expect: {equals: {float32: [0, 1, 2, 3, 4]}}}
  float64:
    says: Asked for float64, the values have its precision.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    calls:
      mindspore: mindspore.mint.linspace(start, stop, num, dtype=dtype)
    cases:
      tenths:
        with: {start: 0.1, stop: 0.4, num: 4, dtype: {dtype: float64}}
        expect: {close: {float64: [0.1, 0.2, 0.3, 0.4]}}
  tensor-bounds:
    says: start and stop may be 0-d tensors.
    cite: {numpy: [args.start, args.stop], torch: [args.start, args.end], paddle: [args.start, args.stop], mindspore: [args.start, args.end]}
    cases:
      float32:
        with: {start: {float32: 1}, stop: {float32: 2}, num: 3}
        expect: {close: {any: [1, 1.5, 2]}}
  endpoint:
    says: With endpoint off, stop is left out and the spacing shrinks.
    cite: {numpy: [args.stop, args.endpoint], mindspore: [args.stop, args.endpoint]}
    calls:
      mindspore: mindspore.numpy.linspace(start, stop, num, endpoint=endpoint)
    cases:
      left-out:
        with: {start: 0, stop: 1, num: 4, endpoint: false}
        expect: {close: {any: [0, 0.25, 0.5, 0.75]}}
  integers-round-down:
    says: With an integer dtype, the values are rounded towards minus infinity.
    cite: {numpy: summary}
    cases:
      negative-halves:
        with: {start: -2, stop: 0, dtype: {dtype: int64}}
        expect: {equals: {int64: [-2, -2, -1, -1, 0]}}
  count-is-not-negative:
    says: num must not be negative.
    cite: {numpy: args.num}
    cases:
      minus-one: {with: {num: -1}, expect: {forbidden: true}}
  axis:
    says: With vectors as bounds, the values run along axis, by default the first.
    cite: {numpy: args.axis, mindspore: args.axis}
    calls:
      numpy: numpy.linspace(start, stop, num, axis=axis)
      torch: null
      paddle: null
      mindspore: mindspore.numpy.linspace(start, stop, num, axis=axis)
    cases:
      first: {with: &vectors {start: {float32: [0, 1]}, stop: {float32: [2, 5]}, num: 3}, expect: {close: {any: [[0, 1], [1, 3], [2, 5]]}}}
      last: {with: {<<: *vectors, axis: -1}, expect: {close: {any: [[0, 1, 2], [1, 3, 5]]}}}
  fifty-by-default:
    says: With no count there are 50 values.
    cite: {numpy: args.num}
    cases:
      left-out: {without: [num], expect: {shape: [50]}}
  returns-the-step:
    says: On request the spacing is a second output.
    cite: {numpy: args.retstep, mindspore: args.retstep}
    calls:
      numpy: numpy.linspace(start, stop, num, retstep=True)
      torch: null
      paddle: null
      mindspore: mindspore.numpy.linspace(start, stop, num, retstep=True)
    cases:
      quarters: {expect: {close: [{any: [0, 0.25, 0.5, 0.75, 1]}, {any: 0.25}]}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.linspace(start, stop, num, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.linspace(start, stop, num, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.linspace(start, stop, num, device=device); y.device == "cpu"
      torch: y = torch.linspace(start, stop, num, device=device); y.is_cpu
      paddle: y = paddle.linspace(start, stop, num, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.linspace(start, stop, num, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.linspace(start, stop, num, device=device)
      torch: null
      paddle: null
      mindspore: null
    cases:
      gpu: {with: {device: gpu}, control: {with: {device: cpu}}, expect: {forbidden: true}}
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.linspace(start, stop, num, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  count-is-an-int:
    says: In MindSpore's numpy form a count that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls:
      mindspore: mindspore.numpy.linspace(start, stop, num)
    cases:
      fraction: {with: {num: 2.5}, expect: {raises: TypeError}}

probes:
  no-values: {with: {num: 0}}

recipes:
  torch to mindspore:
    no-dtype:
      says: ops.linspace takes no dtype.
      from: torch.linspace
      plain: mindspore.ops.linspace(start, stop, num, dtype=dtype)
      when: passed(dtype)
      holds: has_floats(dtype)
      write: mindspore.ops.linspace(start, stop, num).to(dtype)
      cases: {float32: {with: {dtype: {dtype: float32}}}}
