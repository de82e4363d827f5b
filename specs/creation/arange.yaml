format: 2
op: arange
summary: Count from start towards stop in equal steps.
traits: []

calls:
  numpy: numpy.arange(start, stop, step, dtype=dtype)
  torch: torch.arange(start, stop, step, dtype=dtype)
  paddle: paddle.arange(start, stop, step, dtype=dtype)
  mindspore: mindspore.ops.arange(start, stop, step, dtype=dtype)

args:
  start: 1
  stop: 7
  step: 2

claims:
  half-open:
    says: The values begin at start, lie step apart, by default 1, and end short of stop.
    cite:
      numpy: [summary, args.step]
      torch: [summary, args.step]
      paddle: [summary, args.step]
      mindspore: [summary, args.step]
    formula: patterns.stepped(start, stop, step)
    inputs:
      n: size(1)
      start: number()
      step: one_of(2, 7, -3) if "int" in DTYPE else one_of(0.25, 0.1, -0.3)
      stop: patterns.stop_after(n, start, step, one_of(False, True), DTYPE)
      dtype: each_dtype
    defaults: {step: 1}
    excludes: {paddle: step < 0, mindspore: step < 0}
    cases:
      stop-on-the-grid:
        expect: {equals: {any: [1, 3, 5]}}
      stop-off-the-grid:
        with: {stop: 8}
        expect: {equals: {any: [1, 3, 5, 7]}}
      quarters:
        with: {start: -0.5, stop: 0.4, step: 0.25}
        expect: {equals: {any: [-0.5, -0.25, 0, 0.25]}}
      step-left-out:
        with: {stop: 4}
        without: [step]
        expect: {equals: {any: [1, 2, 3]}}
  defaults:
    says: A single number is the stop; counting starts at 0 and goes up by 1.
    cite: {numpy: [args.start, args.step], torch: [args.start, args.step], paddle: [args.start, args.step], mindspore: [args.end, args.step]}
    calls:
      numpy: numpy.arange(stop)
      torch: torch.arange(stop)
      paddle: paddle.arange(stop)
      mindspore: mindspore.ops.arange(stop)
    cases:
      stop-only:
        with: {stop: 3}
        expect: {equals: {any: [0, 1, 2]}}
  counts-down:
    says: A negative step counts down.
    cite: {numpy: summary, torch: summary}
    cases:
      by-two:
        with: {start: 5, stop: 0, step: -2}
        expect: {equals: {any: [5, 3, 1]}}
  dtype-is-used:
    says: The result has the dtype asked for, and the values are as precise as that dtype.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: [args.dtype, returns], mindspore: [summary, args.dtype]}
    cases:
      listed:
        with: {dtype: {dtype: int32}}
        cast: {dtype: [int32, float32]}
        expect: {dtype: dtype, equals: {any: [1, 3, 5]}}
      float64-tenths:
        with: {start: 0.1, stop: 0.35, step: 0.1, dtype: {dtype: float64}}
        expect: {close: {float64: [0.1, 0.2, 0.3]}}
      int64-beyond-float64:
        with: {start: 9007199254740993, stop: 9007199254741001, step: 4, dtype: {dtype: int64}}
        expect: {equals: {int64: [9007199254740993, 9007199254740997]}}
  ints-give-int64:
    says: With no dtype, integer arguments give int64.
    cite: {torch: args.dtype, mindspore: args.dtype}
    calls:
      mindspore: mindspore.mint.arange(start, stop, step)
    cases:
      ints: {expect: {equals: {int64: [1, 3, 5]}}}
  floats-give-float32:
    says: With no dtype, float arguments give float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype}
    cases:
      floats:
        with: {start: 1.0, stop: 7.0, step: 2.0}
        expect: {equals: {float32: [1, 3, 5]}}
  ints-give-float32:
    says: With no dtype, even integer arguments give float32.
    cite: {paddle: args.dtype}
    cases:
      ints: {expect: {dtype: float32}}
  tensor-bounds:
    says: start, stop and step may be 0-d tensors.
    cite: {paddle: [args.start, args.end, args.step], mindspore: [args.start, args.end, args.step]}
    cases:
      int64:
        with: {start: {int64: 1}, stop: {int64: 7}, step: {int64: 2}}
        expect: {equals: {any: [1, 3, 5]}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.arange(float(start), stop, step, requires_grad=tracked); y.requires_grad
      paddle: y = paddle.arange(float(start), stop, step, requires_grad=tracked); y.requires_grad
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy: y = numpy.arange(float(start), stop, step, device=device); y.device == "cpu"
      torch: y = torch.arange(float(start), stop, step, device=device); y.is_cpu
      paddle: y = paddle.arange(float(start), stop, step, device=device); y.place.is_cpu_place()
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.arange(float(start), stop, step, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.arange(float(start), stop, step, device=device)
      torch: null
      paddle: null
      mindspore: null
    cases:
      gpu: {with: {device: gpu}, control: {with: {device: cpu}}, expect: {forbidden: true}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {paddle: args.pin_memory}
    calls:
      numpy: null
      torch: null
      paddle: y = paddle.arange(float(start), stop, step, pin_memory=pinned); y.place.is_cuda_pinned_place()
      mindspore: null
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  layout:
    says: Asked for the strided layout, it gives that.
    cite: {torch: args.layout}
    calls:
      numpy: null
      torch: y = torch.arange(float(start), stop, step, layout=torch.strided); y.layout == torch.strided
      paddle: null
      mindspore: null
    cases:
      strided: {expect: {equals: true}}
  like-an-array:
    says: With one of numpy's arrays as like, the result is one too, and takes nothing else from it.
    cite: {numpy: args.like}
    calls:
      numpy: numpy.arange(float(start), stop, step, like=other)
      torch: null
      paddle: null
      mindspore: null
    cases:
      int8: {with: {other: {int8: [7]}}, expect: {equals: {float64: [1, 3, 5]}}}
  mint-errors:
    says: A bound that is no number raises TypeError, and a step that never reaches stop raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.mint.arange(start, stop, step)
    cases:
      text: {with: {stop: seven}, expect: {raises: TypeError}}
      zero-step: {with: {step: 0}, expect: {raises: ValueError}}
      points-away: {with: {step: -2}, expect: {raises: ValueError}}

probes:
  empty-interval: {with: {stop: 1}}
  step-points-away: {with: {stop: -3}}
  zero-step: {with: {step: 0}}

recipes:
  torch to mindspore:
    mint-has-no-kernel:
      says: mint.arange has no CPU kernel, but ops.arange has.
      from: torch.arange
      plain: mindspore.mint.arange(start, stop, step, dtype=dtype)
      when: is_int(start) and is_int(stop) and is_int(step) and not passed(dtype) and as_shown()
      write: mindspore.ops.arange(start, stop, step)
