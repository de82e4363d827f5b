format: 2
op: as_tensor
summary: Some data as a tensor, which need not be a copy.
traits: []

calls:
  numpy: numpy.asarray(data, dtype=dtype)
  torch: torch.as_tensor(data, dtype=dtype)
  paddle: paddle.as_tensor(data, dtype=dtype)

args:
  data: [[1, 0, 1], [0, 0, 1]]

claims:
  holds-the-data:
    says: The result has the shape and the values of the data.
    cite: {numpy: [summary, args.a], torch: [summary, args.data], paddle: [summary, args.data]}
    formula: patterns.held_in_array(data)
    inputs: {data: numbers(nan=True)}
    dtypes: [numbers, complex, bool]
    cases:
      nested-lists: {expect: {equals: {any: &values [[1, 0, 1], [0, 0, 1]]}}}
      tensor: {with: {data: {float64: [0.1]}}, expect: {equals: {any: [0.1]}}}
  python-data:
    says: The data may be a number, a tuple or a list.
    cite: {numpy: args.a, torch: args.data, paddle: args.data}
    cases:
      number: {with: {data: 2.5}, expect: {equals: {any: 2.5}}}
      tuple: {with: {data: {tuple: [1, 2]}}, expect: {equals: {any: [1, 2]}}}
      int-beyond-float64: {with: {data: [9007199254740993]}, expect: {equals: {any: [9007199254740993]}}}
      ints-and-floats: {with: {data: [1, 2.5, -inf]}, expect: {equals: {any: [1, 2.5, -inf]}}}
  keeps-the-dtype-of-an-array:
    says: With no dtype, one of numpy's arrays keeps its own.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype}
    cases:
      float64: {with: {data: {ndarray: {float64: [0.1]}}}, expect: {equals: {float64: [0.1]}}}
      float16: {with: {data: {ndarray: {float16: [0.5]}}}, expect: {equals: {float16: [0.5]}}}
      uint8: {with: {data: {ndarray: {uint8: [255]}}}, expect: {equals: {uint8: [255]}}}
      int32: {with: {data: {ndarray: {int32: [16777217]}}}, expect: {equals: {int32: [16777217]}}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float32, float64, int32, int64, int8, int16, uint8, complex64, complex128]}
        expect: {dtype: dtype, equals: {any: *values}}
  float64-keeps-its-digits:
    says: Asked for float64, Python's floats keep all their digits.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype}
    cases:
      list: {with: {data: [0.1, 1e300], dtype: {dtype: float64}}, expect: {equals: {float64: [0.1, 1e300]}}}
      number: {with: {data: 0.1, dtype: {dtype: float64}}, expect: {equals: {float64: 0.1}}}
  floats-give-float32:
    says: With no dtype, Python's floats give float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype}
    cases:
      list: {with: {data: [0.1]}, expect: {equals: {float32: [0.1]}}}
  shares:
    says: A tensor that already has the dtype is not copied.
    cite: {numpy: returns, torch: summary}
    cases:
      tensor: {with: {data: {float32: [1, 2]}}, expect: {view_of: data}}
  copies:
    says: Even a tensor is copied.
    cite: {paddle: summary}
    cases:
      tensor: {with: {data: {float32: [1, 2]}}, expect: {copy_of: data}}
  copy:
    says: copy can force a copy, or rule one out on pain of ValueError.
    cite: {numpy: args.copy}
    calls:
      numpy: numpy.asarray(data, copy=copy)
      torch: null
      paddle: null
    cases:
      forced: {with: {data: {float32: [1, 2]}, copy: true}, expect: {copy_of: data}}
      ruled-out: {with: {copy: false}, control: {with: {copy: true}}, expect: {raises: ValueError}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {numpy: args.device, torch: args.device, paddle: args.device}
    calls:
      numpy:
        call: y = numpy.asarray(data, device=device); y.device == "cpu"
        api: numpy.asarray
      torch: y = torch.as_tensor(data, device=device); y.is_cpu
      paddle: y = paddle.as_tensor(data, dtype="float32", device=device); y.place.is_cpu_place()
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.as_tensor(data, device=device); y.device.type
      paddle: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  no-other-device:
    says: The device must be the CPU.
    cite: {numpy: args.device}
    calls:
      numpy: numpy.asarray(data, device=device)
      torch: null
      paddle: null
    cases:
      gpu: {with: {device: gpu}, control: {with: {device: cpu}}, expect: {forbidden: true}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {paddle: args.pin_memory}
    calls:
      numpy: null
      torch: null
      paddle: y = paddle.as_tensor(data, dtype="float32", pin_memory=pinned); y.place.is_cuda_pinned_place()
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  order:
    says: The result is stored by rows, or with order F by columns.
    cite: {numpy: args.order}
    calls:
      numpy:
        call: y = numpy.asarray(data, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
        api: numpy.asarray
      torch: null
      paddle: null
    cases:
      default: {expect: {equals: [true, false]}}
      columns: {with: {order: F}, expect: {equals: [false, true]}}
  like-an-array:
    says: With one of numpy's arrays as like, the result is one too, and takes nothing else from it.
    cite: {numpy: args.like}
    calls:
      numpy: numpy.asarray(data, like=other)
      torch: null
      paddle: null
    cases:
      int8: {with: {other: {int8: [7]}}, expect: {equals: {int64: *values}}}

probes:
  ints:
  bools: {with: {data: [true, false]}}
  complex: {with: {data: [1+2j]}}
  empty-list: {with: {data: []}}
  ragged: {with: {data: [[1, 2], [3]]}}
  too-large-for-the-dtype: {with: {data: [300], dtype: {dtype: uint8}}}

recipes:
  torch to paddle:
    copies:
      says: A tensor is copied, so a write to the result does not reach it.
      from: torch.as_tensor
      when: kinds(data) == ('tensor',) and is_tensor(data) and not passed(dtype) and written() and shared(data)
      write: data.to(data.dtype)
