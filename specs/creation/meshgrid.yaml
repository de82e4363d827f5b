format: 2
op: meshgrid
summary: Expand coordinate vectors into grids.
traits: [differentiable]

calls:
  numpy: numpy.meshgrid(*vectors, indexing=indexing)
  torch: torch.meshgrid(*vectors, indexing=indexing)
  paddle: paddle.meshgrid(*vectors, indexing=indexing)
  mindspore: mindspore.ops.meshgrid(*vectors, indexing=indexing)

args:
  vectors: [{float32: [1, 2]}, {float32: [3, 4, 5]}]
  indexing: ij

claims:
  expands-each-vector:
    says: Each vector runs along the axis of its own position, but with xy the first two axes change places.
    cite:
      numpy: [returns, notes]
      torch: [summary, args.indexing]
      paddle: [summary, args.indexing]
      mindspore: [args.indexing, notes]
    formula: patterns.grids(vectors, indexing)
    inputs:
      vectors: "[numbers[m], numbers[n], numbers[4]][:one_of(2, 3, 1)]"
      indexing: [ij, xy]
    dtypes: [numbers, complex, bool]
    cases:
      ij: {expect: {equals: [{any: [[1, 1, 1], [2, 2, 2]]}, {any: [[3, 4, 5], [3, 4, 5]]}]}}
      xy-of-three:
        with: {vectors: [{float32: [1, 2]}, {float32: [3]}, {float32: [4, 5]}], indexing: xy}
        expect: {equals: [{any: [[[1, 1], [2, 2]]]}, {any: [[[3, 3], [3, 3]]]}, {any: [[[4, 5], [4, 5]]]}]}
  matrix-indexing:
    says: With ij, each vector runs along the axis of its own position.
    cite: {numpy: returns, torch: args.indexing, paddle: args.indexing, mindspore: [args.indexing, notes]}
    cases:
      two:
        expect: &ij {equals: [{any: [[1, 1, 1], [2, 2, 2]]}, {any: [[3, 4, 5], [3, 4, 5]]}]}
  cartesian-indexing:
    says: With xy, the first two axes change places, and any others stay.
    cite: {numpy: returns, torch: args.indexing, paddle: args.indexing, mindspore: [args.indexing, notes]}
    cases:
      two:
        with: {indexing: xy}
        expect: &xy {equals: [{any: [[1, 2], [1, 2], [1, 2]]}, {any: [[3, 3], [4, 4], [5, 5]]}]}
      three:
        with: {vectors: [{float32: [1, 2]}, {float32: [3, 4, 5]}, {float32: [6]}], indexing: xy}
        expect: {outputs: [{shape: [3, 2, 1]}, {shape: [3, 2, 1]}, {shape: [3, 2, 1]}]}
  defaults-to-ij:
    says: The default is matrix indexing.
    cite: {torch: args.indexing, paddle: args.indexing, mindspore: args.indexing}
    calls:
      mindspore: mindspore.mint.meshgrid(*vectors)
    cases:
      two: {without: [indexing], expect: *ij}
  defaults-to-xy:
    says: The default is Cartesian indexing.
    cite: {numpy: args.indexing, mindspore: args.indexing}
    cases:
      two: {without: [indexing], expect: *xy}
  only-two-modes:
    says: indexing is xy or ij, and nothing else.
    cite: {numpy: args.indexing, torch: args.indexing, paddle: args.indexing, mindspore: args.indexing}
    cases:
      yx: {with: {indexing: yx}, expect: {forbidden: true}}
  0-d-is-one-element:
    says: A 0-d input counts as a vector of one element.
    cite: {torch: notes}
    cases:
      first:
        with: {vectors: [{float32: 1}, {float32: [3, 4]}]}
        expect: {equals: [{any: [[1, 1]]}, {any: [[3, 4]]}]}
  dtypes:
    says: The vectors may be of float, integer or complex dtypes.
    cite: {paddle: args.args}
    expect: *ij
    cases:
      listed: {cast: {vectors: [float16, float64, int32, int64, complex64]}}
  sparse:
    says: A sparse grid has length 1 on all axes but its own.
    cite: {numpy: args.sparse}
    calls:
      numpy: numpy.meshgrid(*vectors, indexing=indexing, sparse=sparse)
      torch: null
      paddle: null
      mindspore: null
    cases:
      two: {with: {sparse: true}, expect: {equals: [{any: [[1], [2]]}, {any: [[3, 4, 5]]}]}}
  copies:
    says: A grid is a copy of its vector, or with copy off a view.
    cite: {numpy: args.copy}
    calls:
      numpy: numpy.meshgrid(x, vectors[1], copy=copy)[0]
      torch: null
      paddle: null
      mindspore: null
    cases:
      default: {with: {x: &vector {float32: [1, 2]}}, expect: {copy_of: x}}
      declined: {with: {x: *vector, copy: false}, expect: {view_of: x}}
  mint-takes-0-d:
    says: In the mint form an input may be 0-d.
    cite: {mindspore: args.tensors}
    calls:
      mindspore: mindspore.mint.meshgrid(*vectors, indexing=indexing)
    cases:
      first:
        with: {vectors: [{float32: 1}, {float32: [3, 4]}]}
        expect: {equals: [{any: [[1, 1]]}, {any: [[3, 4]]}]}
  mint-mode-error:
    says: In the mint form an unknown indexing raises ValueError.
    cite: {mindspore: raises.ValueError}
    calls:
      mindspore: mindspore.mint.meshgrid(*vectors, indexing=indexing)
    cases:
      yx: {with: {indexing: yx}, expect: {raises: ValueError}}
  name:
    says: A name does not change the grids.
    cite: {paddle: args.kwargs}
    calls:
      numpy: null
      torch: null
      paddle: paddle.meshgrid(*vectors, name="grid")
      mindspore: null
    cases:
      named: {expect: *ij}

probes:
  mixed-dtypes: {with: {vectors: [{float32: [1, 2]}, {int64: [3]}]}}

recipes:
  torch to mindspore:
    defaults-to-xy:
      says: The default indexing is xy, which swaps the first two axes.
      from: torch.meshgrid
      when: not passed(indexing)
      write: mindspore.ops.meshgrid(*vectors, indexing="ij")
