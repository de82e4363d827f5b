format: 2
op: tensor
summary: A new tensor that holds a copy of some data.
traits: []

calls:
  numpy: numpy.array(data, dtype=dtype)
  torch: torch.tensor(data, dtype=dtype)
  paddle: paddle.to_tensor(data, dtype=dtype)
  mindspore:
    call: mindspore.tensor(data, dtype=dtype)
    docs: mindspore.Tensor

args:
  data: [[1, 0, 1], [0, 0, 1]]

claims:
  holds-the-data:
    says: The result has the shape and the values of the data.
    cite: {numpy: [summary, args.object], torch: [summary, args.data], paddle: [summary, args.data], mindspore: args.input_data}
    formula: patterns.held_in_array(data)
    inputs: {data: numbers(nan=True)}
    dtypes: [numbers, complex, bool]
    cases:
      nested-lists: {expect: {equals: {any: &values [[1, 0, 1], [0, 0, 1]]}}}
      tensor: {with: {data: {float64: [0.1]}}, expect: {equals: {any: [0.1]}}}
  python-data:
    says: The data may be a number, a tuple or a list.
    cite: {numpy: args.object, torch: args.data, paddle: args.data, mindspore: args.input_data}
    cases:
      number: {with: {data: 2.5}, expect: {equals: {any: 2.5}}}
      tuple: {with: {data: {tuple: [1, 2]}}, expect: {equals: {any: [1, 2]}}}
      int-beyond-float64: {with: {data: [9007199254740993]}, expect: {equals: {any: [9007199254740993]}}}
      ints-and-floats: {with: {data: [1, 2.5, -inf]}, expect: {equals: {any: [1, 2.5, -inf]}}}
  keeps-the-dtype-of-an-array:
    says: With no dtype, one of numpy's arrays keeps its own.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      float64: {with: {data: {ndarray: {float64: [0.1]}}}, expect: {equals: {float64: [0.1]}}}
      float16: {with: {data: {ndarray: {float16: [0.5]}}}, expect: {equals: {float16: [0.5]}}}
      uint8: {with: {data: {ndarray: {uint8: [255]}}}, expect: {equals: {uint8: [255]}}}
      int32: {with: {data: {ndarray: {int32: [16777217]}}}, expect: {equals: {int32: [16777217]}}}
  dtypes:
    says: dtype sets the dtype of the result.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      listed:
        with: {dtype: {dtype: bool}}
        cast: {dtype: [bool, float16, float32, float64, int32, int64, int8, int16, uint8, complex64, complex128]}
        expect: {dtype: dtype, equals: {any: *values}}
  float64-keeps-its-digits:
    says: Asked for float64, Python's floats keep all their digits.
    cite: {numpy: args.dtype, torch: args.dtype, paddle: args.dtype, mindspore: args.dtype}
    cases:
      list: {with: {data: [0.1, 1e300], dtype: {dtype: float64}}, expect: {equals: {float64: [0.1, 1e300]}}}
      number: {with: {data: 0.1, dtype: {dtype: float64}}, expect: {equals: {float64: 0.1}}}
  floats-give-float32:
    says: With no dtype, Python's floats give float32.
    cite: {torch: [args.dtype, {api: torch.set_default_dtype, part: summary}], paddle: args.dtype}
    cases:
      list: {with: {data: [0.1]}, expect: {equals: {float32: [0.1]}}}
  copies:
    says: The result shares no memory with a tensor that it is made from.
    cite: {numpy: args.copy, torch: summary, paddle: summary}
    cases:
      tensor: {with: {data: {float32: [1, 2]}}, expect: {copy_of: data}}
  copy-may-be-declined:
    says: With copy off the memory is shared, and where it cannot be, ValueError is raised.
    cite: {numpy: args.copy}
    calls:
      numpy: numpy.array(data, copy=False)
      torch: null
      paddle: null
      mindspore: null
    cases:
      shared: {with: {data: {float32: [1, 2]}}, expect: {view_of: data}}
      list: {control: {with: {data: {float32: [1, 2]}}}, expect: {raises: ValueError}}
  least-rank:
    says: Axes of length 1 are put in front until there are ndmin.
    cite: {numpy: args.ndmin}
    calls:
      numpy: numpy.array(data, ndmin=3)
      torch: null
      paddle: null
      mindspore: null
    cases:
      three: {expect: {shape: [1, 2, 3]}}
  greatest-rank:
    says: Lists nested deeper than ndmax stay objects.
    cite: {numpy: args.ndmax}
    calls:
      numpy:
        call: numpy.array(data, dtype="O", ndmax=1).shape
        api: numpy.array
      torch: null
      paddle: null
      mindspore: null
    cases:
      one: {expect: {equals: [2]}}
  drops-the-subclass:
    says: The result is a plain array, unless subok is on.
    cite: {numpy: args.subok}
    calls:
      numpy:
        call: numpy.ma.isMaskedArray(numpy.array(numpy.ma.masked_array(data), subok=subok))
        api: numpy.array
      torch: null
      paddle: null
      mindspore: null
    cases:
      default: {expect: {equals: false}}
      asked: {with: {subok: true}, expect: {equals: true}}
  requires-grad:
    says: The result tracks gradients if that is asked for, and by default does not.
    cite: {torch: args.requires_grad}
    calls:
      numpy: null
      torch: y = torch.tensor(data, dtype=torch.float32, requires_grad=tracked); y.requires_grad
      paddle: null
      mindspore: null
    cases:
      asked: {with: {tracked: true}, expect: {equals: true}}
      default: {expect: {equals: false}}
  on-the-cpu:
    says: Asked for the CPU, it puts the result there.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.tensor(data, dtype=torch.float32, device=device); y.is_cpu
      paddle: null
      mindspore: null
    cases:
      cpu: {with: {device: cpu}, expect: {equals: true}}
  on-another-device:
    says: The result is on the device asked for, and by default on the CPU.
    cite: {torch: args.device}
    calls:
      numpy: null
      torch: y = torch.tensor(data, dtype=torch.float32, device=device); y.device.type
      paddle: null
      mindspore: null
    cases:
      meta: {with: {device: meta}, expect: {equals: meta}}
      default: {expect: {equals: cpu}}
  not-pinned:
    says: The memory is not pinned unless that is asked for.
    cite: {torch: args.pin_memory}
    calls:
      numpy: null
      torch: y = torch.tensor(data, dtype=torch.float32, pin_memory=pinned); y.is_pinned()
      paddle: null
      mindspore: null
    expect: {equals: false}
    cases:
      declined: {with: {pinned: false}}
      default:
  order:
    says: The result is stored by rows, or with order F by columns.
    cite: {numpy: args.order}
    calls:
      numpy:
        call: y = numpy.array(data, order=order); [y.flags.c_contiguous, y.flags.f_contiguous]
        api: numpy.array
      torch: null
      paddle: null
      mindspore: null
    cases:
      default: {expect: {equals: [true, false]}}
      columns: {with: {order: F}, expect: {equals: [false, true]}}
  like-an-array:
    says: With one of numpy's arrays as like, the result is one too, and takes nothing else from it.
    cite: {numpy: args.like}
    calls:
      numpy: numpy.array(data, like=other)
      torch: null
      paddle: null
      mindspore: null
    cases:
      int8: {with: {other: {int8: [7]}}, expect: {equals: {int64: *values}}}
  stops-gradients:
    says: The result tracks no gradients, unless stop_gradient is off.
    cite: {paddle: args.stop_gradient}
    calls:
      numpy: null
      torch: null
      paddle:
        call: y = paddle.to_tensor(data, "float32", stop_gradient=stopped); y.stop_gradient
        api: paddle.to_tensor
      mindspore: null
    cases:
      default: {expect: {equals: true}}
      declined: {with: {stopped: false}, expect: {equals: false}}
  place:
    says: The CPU may be asked for as place or as device.
    cite: {paddle: [args.place, args.device]}
    calls:
      numpy: null
      torch: null
      paddle:
        call: y = paddle.to_tensor(data, place=place, device=device); y.place.is_cpu_place()
        api: paddle.to_tensor
      mindspore: null
    expect: {equals: true}
    cases:
      place: {with: {place: cpu}}
      device: {with: {device: cpu}}

probes:
  ints:
  bools: {with: {data: [true, false]}}
  complex: {with: {data: [1+2j]}}
  empty-list: {with: {data: []}}
  ragged: {with: {data: [[1, 2], [3]]}}
  too-large-for-the-dtype: {with: {data: [300], dtype: {dtype: uint8}}}

recipes:
  torch to mindspore:
    shares:
      says: A tensor is not copied, so a write to the result changes it too.
      from: torch.tensor
      when: kinds(data) == ('tensor',) and is_tensor(data) and written() and shared(data)
      write: mindspore.tensor(data, dtype=dtype).copy()
