format: 2
op: affine_grid
summary: The sampling grid of an affine map.
traits: [differentiable]

calls:
  torch: torch.nn.functional.affine_grid(theta, shape, align_corners=align)
  paddle: paddle.nn.functional.affine_grid(theta, shape, align_corners=align)
  mindspore: mindspore.ops.affine_grid(theta, shape, align_corners=align)

args:
  theta: {float32: [[[2, 0, 1], [4, 8, 0]]]}
  shape: {tuple: [1, 1, 2, 2]}
  align: false

claims:
  maps-each-pixel:
    says: Each point is the matrix applied to a pixel's centre. -1 and 1 are the outer edges, or with align_corners the centres of the corner pixels.
    cite:
      torch: [summary, args.align_corners]
      paddle: [summary, args.align_corners]
      mindspore: [summary, args.align_corners]
    formula: grids.affine(theta, shape, align)
    inputs:
      w: size(1, 33)
      n: size(1, 3)
      rank: [2, 3]
      align: [false, true]
      theta: floats(finite=True)[n, rank, rank + 1]
      shape: (n, 2, *(2, 4, w)[-rank:])
    cases:
      edges: {expect: {close: {any: [[[[0, -6], [2, -2]], [[0, 2], [2, 6]]]]}}}
      corners: {with: {align: true}, expect: {close: {any: [[[[-1, -12], [3, -4]], [[-1, 4], [3, 12]]]]}}}
      volume:
        with: {theta: {float32: [[[0, 0, 2, 1], [1, 1, 0, 3], [0, 0, 4, 0]]]}, shape: {tuple: [1, 1, 2, 1, 1]}}
        expect: {close: {any: [[[[[0, 3, -2]]], [[[2, 3, 2]]]]]}}
  edges-by-default:
    says: By default, -1 and 1 are the outer edges of the corner pixels.
    cite: {torch: args.align_corners, mindspore: args.align_corners}
    cases:
      left-out: {without: [align], expect: {close: {any: [[[[0, -6], [2, -2]], [[0, 2], [2, 6]]]]}}}
  corners-by-default:
    says: By default, -1 and 1 are the centres of the corner pixels.
    cite: {paddle: args.align_corners}
    cases:
      left-out: {without: [align], expect: {close: {any: [[[[-1, -12], [3, -4]], [[-1, 4], [3, 12]]]]}}}
  single-pixel-is-central:
    says: With align_corners, the one pixel of an axis lies at zero.
    cite: {torch: notes}
    cases:
      one-row:
        with: {shape: {tuple: [1, 1, 1, 2]}, align: true}
        expect: {close: {any: [[[[-1, -4], [3, 4]]]]}}
  shape-forms:
    says: The shape can be a list or an int32 tensor.
    cite: {paddle: args.out_shape}
    expect: {close: {any: [[[[0, -6], [2, -2]], [[0, 2], [2, 6]]]]}}
    cases:
      list: {with: {shape: [1, 1, 2, 2]}}
      tensor: {with: {shape: {int32: [1, 1, 2, 2]}}}
  paddle-dtypes:
    takes: [float32, float64]
    cite: {paddle: [args.theta, returns]}
    expect: {dtype: theta}
  mindspore-dtypes:
    takes: [float16, float32]
    cite: {mindspore: [args.theta, returns]}
    expect: {dtype: theta}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and shapes that do not fit ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    expect: {raises: ValueError}
    cases:
      list-for-theta: {with: {theta: [[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]]}, expect: {raises: TypeError}}
      list-for-shape: {with: {shape: [1, 1, 2, 2]}, expect: {raises: TypeError}}
      square-matrix: {with: {theta: {float32: {shape: [1, 3, 3], fill: 1}}}}
      three-lengths: {with: {shape: {tuple: [1, 2, 2]}}}
      volume-for-image: {with: {shape: {tuple: [1, 1, 2, 2, 2]}}}
      other-batch: {with: {shape: {tuple: [2, 1, 2, 2]}}}
  nan-reaches-the-grid:
    says: A NaN in one row of the matrix makes that coordinate NaN.
    cite: {torch: summary}
    cases:
      shift:
        with: {theta: {float32: [[[1, 0, nan], [0, 1, 0]]]}}
        expect: {close: {any: [[[[nan, -0.5], [nan, -0.5]], [[nan, 0.5], [nan, 0.5]]]]}}

recipes:
  torch to paddle:
    aligns-by-default:
      says: align_corners is true by default, not false.
      from: torch.nn.functional.affine_grid
      when: not passed(align)
      write: paddle.nn.functional.affine_grid(theta, shape, align_corners=False)
    single-pixel:
      says: With align_corners, an axis of length 1 gives NaN.
      from: torch.nn.functional.affine_grid
      when: align and (shape[2] == 1 or shape[3] == 1 or shape[-1] == 1)
      write: |
        n = paddle.to_tensor([*shape[:1:-1], 1], theta.dtype)
        paddle.nn.functional.affine_grid(theta * n / (n - 1).clip(1), shape, align_corners=False)
