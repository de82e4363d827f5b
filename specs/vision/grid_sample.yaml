format: 2
op: grid_sample
summary: Read an image or a volume at the points of a grid.
traits: [differentiable]

calls:
  torch: torch.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=outside, align_corners=align)
  paddle: paddle.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=outside, align_corners=align)  # it has no docstring
  mindspore: mindspore.ops.grid_sample(x, grid, mode=mode, padding_mode=outside, align_corners=align)
also:
  mindspore: ["mindspore.mint.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=outside, align_corners=align)"]

args:
  x: {float32: [[[[4, 8], [16, 32]]]]}
  grid: {float32: [[[[0, 0], [1, -1]]]]}
  align: true

claims:
  samples-at-each-point:
    says: Each output interpolates x at its point. -1 and 1 are the outer edges, or with align_corners the centres of the corner pixels. Outside lie zeros, the border or a reflection.
    cite: {torch: [summary, args.align_corners], mindspore: [summary, args.align_corners]}
    formula: grids.sample(x, grid, mode, outside, align)
    inputs:
      c: size(1, 9)
      n: size(1, 2)
      p: size(1, 33)
      rank: [2, 3]
      mode: [nearest]
      outside: [border, reflection]
      align: [false, true]
      x: floats(finite=True)[n, (c + 1) // 2, *(2, 3, 4)[-rank:]]
      grid: floats(-4, 4, finite=True)[n, *(1, 1, p)[-rank:], rank] / 2
    defaults: {mode: bilinear, outside: zeros}
    cases:
      centres: {expect: {close: {any: [[[[15, 8]]]]}}}
      edges:
        with: {grid: {float32: [[[[0.5, -0.5], [-0.25, 0.5]]]]}, align: false}
        expect: {close: {any: [[[[8, 20]]]]}}
      nearest:
        with: {grid: {float32: [[[[0.25, -0.25], [-0.25, 0.75]]]]}, mode: nearest}
        expect: {equals: {any: [[[[8, 16]]]]}}
      zeros: {with: {grid: {float32: [[[[-3.5, -1]]]]}, outside: zeros}, expect: {close: {any: [[[[0]]]]}}}
      border: {with: {grid: {float32: [[[[-3.5, -1]]]]}, outside: border}, expect: {close: {any: [[[[4]]]]}}}
      reflection:
        with: {grid: {float32: [[[[-3.5, -1]]]]}, outside: reflection}
        expect: {close: {any: [[[[7]]]]}}
      volume:
        with: {x: {float32: [[[[[4, 8]], [[16, 32]]]]]}, grid: {float32: [[[[[0.5, 0, -0.25]]]]]}, align: false}
        expect: {close: {any: [[[[[14]]]]]}}
  bicubic:
    says: The mode bicubic is cubic convolution with the parameter -0.75.
    cite: {torch: [args.mode, notes]}
    formula: grids.sample(x, grid, mode, outside, align)
    inputs:
      mode: [bicubic]
      outside: [border, reflection]
      align: [false, true]
      x: floats(finite=True)[1, 2, 3, 4]
      grid: floats(-1, 1, finite=True)[1, 2, 3, 2]
    defaults: {outside: zeros}
    dtypes: [float32]
    cases:
      # Midway between two pixels, the weights are -3/32, 19/32, 19/32 and -3/32.
      midway:
        with: {x: {float32: [[[[32, 64, 0, 96]]]]}, grid: {float32: [[[[0, 0]]]]}, mode: bicubic, align: false}
        expect: {close: {any: [[[[26]]]]}}
  edges-by-default:
    says: By default, -1 and 1 are the outer edges of the corner pixels.
    cite:
      torch: args.align_corners
      mindspore: [args.align_corners, {api: mindspore.mint.nn.functional.grid_sample, part: args.align_corners}]
    cases:
      left-out:
        with: {grid: {float32: [[[[0.5, -0.5], [-0.25, 0.5]]]]}}
        without: [align]
        expect: {close: {any: [[[[8, 20]]]]}}
  twice-reflected:
    says: With reflection, the coordinate -3.5 is read at -0.5.
    cite: {torch: summary}
    cases:
      far-left:
        with: {grid: {float32: [[[[-3.5, -1]]]]}, outside: reflection}
        expect: {close: {any: [[[[5]]]]}}
  nan-is-minus-one:
    says: NaN in the grid is read as -1.
    cite: {torch: notes}
    expect: {close: {any: [[[[16]]]]}}
    cases:
      zeros: {with: {grid: {float32: [[[[nan, 1]]]]}}}
      border: {with: {grid: {float32: [[[[nan, 1]]]]}, outside: border}}
  bicubic-is-for-images:
    says: The mode bicubic takes no volume.
    cite: {torch: args.mode}
    cases:
      volume:
        with: {x: {float32: {shape: [1, 1, 2, 2, 2], fill: 1}}, grid: {float32: {shape: [1, 1, 1, 1, 3], fill: 1}}, mode: bicubic}
        control: {with: {mode: bilinear}}
        expect: {forbidden: true}
  mindspore-dtypes:
    takes: [bfloat16, float32, float64]
    cite: {mindspore: [args.input, args.grid, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An argument of the wrong type or dtype raises TypeError, and a wrong shape or mode ValueError.
    cite:
      mindspore:
        - raises.TypeError
        - raises.ValueError
        - {api: mindspore.mint.nn.functional.grid_sample, part: raises.TypeError}
        - {api: mindspore.mint.nn.functional.grid_sample, part: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      list: {with: {grid: [[[[0.0, 0.0]]]]}, expect: {raises: TypeError}}
      mixed-dtypes: {cast: {grid: float64}, expect: {raises: TypeError}}
      number-for-align: {with: {align: 1}, expect: {raises: TypeError}}
      rank-3: {with: {x: {float32: {shape: [1, 2, 2], fill: 1}}}}
      other-batch: {with: {grid: {float32: {shape: [2, 1, 1, 2], fill: 1}}}}
      three-coordinates: {with: {grid: {float32: {shape: [1, 1, 1, 3], fill: 1}}}}
      unknown-mode: {with: {mode: area}, control: {with: {mode: nearest}}}
      unknown-padding: {with: {outside: circular}, control: {with: {outside: border}}}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: summary}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 1, 2, 2]}}, grid: {float32: {shape: [0, 1, 3, 2]}}}
        expect: {shape: [0, 1, 1, 3]}

probes:
  nearest-midway:
    with: {x: {float32: [[[[1, 2, 3, 4]]]]}, grid: {float32: [[[[-0.5, 0], [0, 0], [0.5, 0]]]]}, mode: nearest, align: false}

recipes:
  torch to paddle:
    aligns-by-default:
      says: align_corners is true by default, not false.
      from: torch.nn.functional.grid_sample
      when: not passed(align)
      write: paddle.nn.functional.grid_sample(x, grid, mode=mode, padding_mode=outside, align_corners=False)
      holds: mode != 'bicubic'
  torch to mindspore:
    nearest-midway:
      says: A point midway between two pixels takes the later one, not the even one.
      from: torch.nn.functional.grid_sample
      when: mode == 'nearest' and as_shown()
      write: |
        n = mindspore.Tensor(x.shape[:1:-1], grid.dtype)
        pixel = mindspore.ops.round((grid * (n - int(align)) + n - 1) / 2)
        mindspore.ops.grid_sample(x, (2 * pixel + 1) / n - 1, mode="nearest", padding_mode=outside)
      holds: outside != 'reflection'
      defaults: {align: false, outside: zeros}
