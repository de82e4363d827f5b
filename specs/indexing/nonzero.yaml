format: 2
op: nonzero
summary: The coordinates of the elements that are not zero.
traits: []

calls:
  numpy: numpy.argwhere(x)
  torch: torch.nonzero(x)
  paddle: paddle.nonzero(x)
  mindspore: mindspore.ops.nonzero(x)
also:
  torch: [x.nonzero()]
  paddle: [x.nonzero()]
  mindspore: [x.nonzero(), mindspore.mint.nonzero(x)]

args:
  x: {float32: [[0, 3, 0], [-1, 0, 2]]}

claims:
  one-row-an-element:
    says: The result has one row of coordinates for each element that is not zero.
    cite: {numpy: returns, torch: summary, paddle: [summary, examples], mindspore: [summary, examples]}
    formula: picking.coordinate_rows(picking.nonzero_positions(x), x.shape)
    inputs:
      x: where(bools(0.7), numbers, 0)
    dtypes: [numbers, complex, bool]
    excludes:  # its docs ask for an axis on the CPU
      mindspore: x.ndim == 0
    cases:
      matrix: {expect: {equals: {any: [[0, 1], [1, 0], [1, 2]]}}}
      all-zero: {with: {x: {float32: {shape: [2, 3]}}}, expect: {shape: [0, 2]}}
      negative-zero-and-tiny-values:
        with: {x: {float64: [-0.0, 1e-300, 0, 1e-20]}}
        expect: {equals: {any: [[1], [3]]}}
  row-major-order:
    says: The rows are sorted by coordinate, however x lies in memory.
    cite: {numpy: [notes, {api: numpy.nonzero, part: summary}], torch: summary}
    cases:
      transposed:
        with: {x: {view: {float32: [[0, 3, 0], [-1, 0, 2]]}, axes: [1, 0]}}
        expect: {equals: {any: [[0, 1], [1, 0], [2, 1]]}}
  gives-int64:
    says: The coordinates are int64.
    cite: {torch: returns, paddle: returns}
    cases:
      from-bool: {with: {x: {bool: [false, true]}}, expect: {equals: {int64: [[1]]}}}
  as-tuple:
    # Paddle's summary calls each tensor 1-D and also gives it two axes; its example has one.
    says: The tuple form has one vector of coordinates an axis.
    cite: {numpy: summary, torch: summary, paddle: [summary, args.as_tuple, examples]}
    calls:
      numpy: numpy.nonzero(x)
      torch: torch.nonzero(x, as_tuple=True)
      paddle: paddle.nonzero(x, as_tuple=True)
      mindspore: mindspore.ops.nonzero(x, as_tuple=True)
    cases:
      matrix: {expect: {equals: [{any: [0, 1, 1]}, {any: [1, 0, 2]}]}}
  0-d-has-no-coordinates:
    says: A 0-d x that is not zero gives one row with no columns.
    cite: {numpy: [returns, notes], torch: summary}
    cases:
      five: {with: {x: {float32: 5}}, expect: {shape: [1, 0]}}
  as-vectors:
    says: In the tuple form, vector i holds the coordinates on axis i, in row-major order.
    cite: {numpy: summary, torch: summary, paddle: [summary, examples]}
    calls:  # inside tuple(), since the docs offer out only for one tensor
      numpy: tuple(numpy.nonzero(x))
      torch: tuple(torch.nonzero(x, as_tuple=True))
      paddle: tuple(paddle.nonzero(x, as_tuple=True))
      mindspore: tuple(mindspore.ops.nonzero(x, as_tuple=True))
    formula: picking.coordinates(picking.nonzero_positions(x), x.shape)
    inputs:
      x: where(bools(0.7)[..., n], numbers[..., n], 0)
    dtypes: [float32, int64, bool]
    cases:
      matrix: {expect: {equals: [{any: [0, 1, 1]}, {any: [1, 0, 2]}]}}
  method-raises-type-error:
    says: In the method, an as_tuple that is no bool raises TypeError.
    cite: {mindspore: raises.TypeError}
    calls: {mindspore: "x.nonzero(as_tuple=as_tuple)"}
    expect: {raises: TypeError}
    cases:
      text: {with: {as_tuple: yes}}
  method-raises-runtime-error:
    says: In the method, a 0-d x on the CPU raises RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    calls: {mindspore: "x.nonzero(as_tuple=as_tuple)"}
    expect: {raises: RuntimeError}
    cases:
      five: {with: {x: {float32: 5}}}

probes:
  nan: {with: {x: {float32: [0, .nan]}}}
  imaginary: {with: {x: {complex64: [0, 0+1j]}}}

recipes:
  torch to mindspore:
    as-tuple:
      says: The form with as_tuple has no CPU kernel.
      from: ["torch.nonzero(x, as_tuple=True)", "x.nonzero(as_tuple=True)"]
      plain: ["mindspore.ops.nonzero(x, as_tuple=True)", "x.nonzero(as_tuple=True)"]
      holds: ndim(x) > 0
      write: x.nonzero().unbind(1)
      covers: [as-tuple, as-vectors]
