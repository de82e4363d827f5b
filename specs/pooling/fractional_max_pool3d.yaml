format: 2
op: fractional_max_pool3d
summary: Max pooling of a volume to a given size, by steps of random length. Only what chance leaves fixed is checked.
traits: [differentiable]

calls:
  torch: torch.nn.functional.fractional_max_pool3d(x, kernel, output_size=target, output_ratio=ratio, return_indices=indices)
  paddle: paddle.nn.functional.fractional_max_pool3d(x, target, kernel_size=kernel, random_u=offset, return_mask=indices)
  mindspore: mindspore.ops.fractional_max_pool3d(x, kernel, output_size=target, output_ratio=ratio, return_indices=indices)
also:
  torch: ["torch.nn.FractionalMaxPool3d(kernel, output_size=target, output_ratio=ratio, return_indices=indices)(x)"]
  paddle: ["paddle.nn.FractionalMaxPool3D(target, kernel_size=kernel, random_u=offset, return_mask=indices)(x)"]

args:
  x:
    float32:
      - - - [[3, 1, 3, 1], [-4, 2, -4, 2], [3, 1, 3, 1], [-4, 2, -4, 2]]
          - [[5, 9, 5, 9], [0, 6, 0, 6], [5, 9, 5, 9], [0, 6, 0, 6]]
          - [[3, 1, 3, 1], [-4, 2, -4, 2], [3, 1, 3, 1], [-4, 2, -4, 2]]
          - [[5, 9, 5, 9], [0, 6, 0, 6], [5, 9, 5, 9], [0, 6, 0, 6]]
  kernel: 2
  target: 2
  offset: 0.3

claims:
  largest-of-any-window:
    says: Where the input repeats a block of the kernel's size, each output is that block's largest element, wherever its window lies.
    cite: {torch: summary, mindspore: [summary, args.kernel_size]}
    formula: sliding.largest_of_repeated(x, kernel, target)
    inputs:
      c: size(1, 3)
      w: size(1, 5)
      kernel: [{tuple: [2, 2, 3]}]
      x: sliding.repeated(floats[1, c, 2, 2, 3], (2, 2, w + 1))
      target: (2, 1, 2 * w)
    gradient: false  # every largest element is tied with its copies
    excludes: {paddle: "True"}  # its windows may be cut short
    cases:
      repeated: {expect: {equals: {float32: {shape: [1, 1, 2, 2, 2], fill: 9}}}}
  steps-of-one:
    says: Where the output has as many elements as there are places for the window, each is the largest at one place.
    cite: {torch: summary, mindspore: summary}
    cases:
      counted:
        with: {x: {float32: {shape: [1, 1, 3, 3, 3], start: 1}}}
        expect: {equals: {any: [[[[[14, 15], [17, 18]], [[23, 24], [26, 27]]]]]}}
  windows-from-the-offset:
    says: Without a kernel, window i ends where the next starts, at one less than i plus the offset in shares of the input's length, rounded up.
    cite: {paddle: [summary, args.random_u, args.x, {api: paddle.nn.FractionalMaxPool3D, part: summary}]}
    calls:
      torch: null
      paddle: paddle.nn.functional.fractional_max_pool3d(x, target, random_u=offset)
      mindspore: null
    formula: adaptive.largest(x, 3, target, offset=offset)
    inputs:
      offset: [0.3, 0.65]
      target: [{tuple: [1, 2, 5]}, {tuple: [2, 3, 3]}]
      x: floats[1, 1, 2, 3, 7]
    dtypes: [float32]
    cases:
      seven-to-five:
        with: {x: {float32: [[[[[2, 4, 3, 1, 5, 2, 3]]]]]}, target: {tuple: [1, 1, 5]}}
        expect: {equals: {any: [[[[[2, 4, 1, 5, 3]]]]]}}
      # Seven thirds of 0.3, 1.3, 2.3 and 3.3, less one, round up to 0, 3, 5 and 7.
      seven-to-three:
        with: {x: {float32: [[[[[1, 2, 7, 3, 4, 6, 5]]]]]}, target: {tuple: [1, 1, 3]}}
        expect: {equals: {any: [[[[[7, 4, 6]]]]]}}
  output-size:
    says: The result has the given size.
    cite:
      torch:
        - args.output_size
        - args.kernel_size
        - {api: torch.nn.FractionalMaxPool3d, part: args.output_size}
        - {api: torch.nn.FractionalMaxPool3d, part: args.kernel_size}
      paddle:
        - args.output_size
        - args.kernel_size
        - {api: paddle.nn.FractionalMaxPool3D, part: args.output_size}
        - {api: paddle.nn.FractionalMaxPool3D, part: args.kernel_size}
        - {api: paddle.nn.FractionalMaxPool3D, part: args.random_u}
      mindspore: [args.output_size, args.kernel_size]
    cases:
      tuple:
        with: {x: {float32: {shape: [1, 2, 6, 7, 8], fill: 1}}, target: {tuple: [2, 3, 5]}}
        expect: {equals: {float32: {shape: [1, 2, 2, 3, 5], fill: 1}}}
      number:
        with: {x: {float32: {shape: [1, 2, 6, 7, 8], fill: 1}}, target: 3}
        expect: {equals: {float32: {shape: [1, 2, 3, 3, 3], fill: 1}}}
  output-ratio:
    says: The size can be given as a share of the input's.
    cite:
      torch: [args.output_ratio, {api: torch.nn.FractionalMaxPool3d, part: args.output_ratio}]
      mindspore: args.output_ratio
    calls:
      paddle: null
    cases:
      half:
        with: {x: {float32: {shape: [1, 2, 4, 6, 8], fill: 1}}, ratio: 0.5}
        without: [target]
        expect: {equals: {float32: {shape: [1, 2, 2, 3, 4], fill: 1}}}
      tuple:
        with: {x: {float32: {shape: [1, 2, 4, 8, 8], fill: 1}}, ratio: {tuple: [0.5, 0.25, 0.75]}}
        without: [target]
        expect: {equals: {float32: {shape: [1, 2, 2, 2, 6], fill: 1}}}
  returns-the-positions:
    says: On request, the position of each largest element comes with it.
    cite:
      torch: [args.return_indices, {api: torch.nn.FractionalMaxPool3d, part: args.return_indices}]
      paddle: [args.return_mask, {api: paddle.nn.FractionalMaxPool3D, part: args.return_mask}]
      mindspore: args.return_indices
    cases:
      # Every window holds the centre.
      central-peak:
        with:
          x: &peak {float32: [[[[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 2, 3], [4, 50, 6], [7, 8, 9]], [[1, 2, 3], [4, 5, 6], [7, 8, 9]]]]]}
          target: 1
          indices: true
        expect: {equals: [{any: [[[[[50]]]]]}, {any: [[[[[13]]]]]}]}
  mindspore-dtypes:
    takes: [float16, float32, float64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: x}
  refuses-options:
    says: An argument of the wrong type raises TypeError, and one out of range ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      paddle: null
    expect: {raises: ValueError}
    cases:
      int8: {cast: {x: int8}, expect: {raises: TypeError}}
      four-kernels: {with: {kernel: {tuple: [2, 2, 2, 2]}}}
      four-sizes: {with: {target: {tuple: [2, 2, 2, 2]}}}
      no-size: {without: [target]}
  empty-batch:
    says: The result has as many samples as the input, so none for an empty batch.
    cite: {torch: {api: torch.nn.FractionalMaxPool3d, part: summary}}
    cases:
      no-samples:
        with: {x: {float32: {shape: [0, 1, 4, 4, 4]}}}
        expect: {shape: [0, 1, 2, 2, 2]}
  batch-is-optional:
    says: An input without a batch axis gives a result without one.
    cite: {torch: {api: torch.nn.FractionalMaxPool3d, part: summary}}
    cases:
      one-sample:
        with: {x: {float32: {shape: [2, 4, 4, 4], fill: 3}}}
        expect: {equals: {float32: {shape: [2, 2, 2, 2], fill: 3}}}
  gradient-of-the-largest:
    says: Only a window's largest element gets a gradient.
    cite: {torch: summary}
    calls:
      torch: |
        y = x.clone().requires_grad_()
        torch.nn.functional.fractional_max_pool3d(y, kernel, output_size=target).sum().backward()
        y.grad
      paddle: null
      mindspore: null
    cases:
      central-peak:
        with: {x: *peak, target: 1}
        expect: {equals: {float32: [[[[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 1, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]]]}}

recipes:
  torch to paddle:
    int32-indices:
      says: The indices are int32, not int64.
      from: [torch.nn.functional.fractional_max_pool3d, torch.nn.FractionalMaxPool3d]
      when: indices
      write:
        - y, at = paddle.nn.functional.fractional_max_pool3d(x, target, kernel_size=kernel, return_mask=True); (y, at.astype("int64"))
        - y, at = paddle.nn.FractionalMaxPool3D(target, kernel_size=kernel, return_mask=True)(x); (y, at.astype("int64"))
