format: 2
op: ifftn
summary: The inverse discrete Fourier transform, over any number of axes.
traits: []

calls:
  numpy: numpy.fft.ifftn(x, s=s, axes=axes, norm=norm)
  torch: torch.fft.ifftn(x, s=s, dim=axes, norm=norm)
  paddle: paddle.fft.ifftn(x, s=s, axes=axes, norm=norm)
  mindspore: mindspore.ops.ifftn(x, s=s, dim=axes, norm=norm)

args:
  x: {float32: [[1, 2, 4, 8], [3, 9, 5, 1]]}
  axes: {tuple: [0, 1]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, tuples-of-whole-numbers, bad-tuples,
  axes-in-range, one-length-an-axis]

claims:
  follows-the-definition:
    says: Each output sums the inputs, cut or padded to the length asked for, times powers of a root of unity.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.whole(x, s, axes, norm, inverse=True)
    inputs:
      m: size(1, 17)
      n: size(1, 33)
      x: numbers(finite=True)[..., m, n]
      axes: one_of((-2, -1), (-1, 0), (0,), (1, 2, 0) if x.ndim > 2 else (0, 1))
      s: one_of((2, 5, 3), (5, 2, 4))[:len(axes or (0, 1))]
      norm: [ortho, forward, backward]
    defaults: {s: null, axes: null, norm: backward}
    dtypes: [float32, float64, complex]
    cases:
      as-it-is:
        expect: {close: {any: [[4.125+0j, -0.625+0.25j, -0.875+0j, -0.625-0.25j], [-0.375+0j, -0.125-1.75j, -0.375+0j, -0.125+1.75j]]}}
      three-points-ortho:
        with: {s: {tuple: [1, 3]}, norm: ortho}
        expect: {close: {any: [[4.041451884327381+0j, -1.1547005383792515-1j, -1.1547005383792515+1j]]}}
      complex-forward:
        with: {x: {complex128: [[1+2j, 3-1j], [0+5j, 7+0j]]}, norm: forward}
        expect: {close: {any: [[11+6j, -9+8j], [-3-4j, 5-2j]]}}
  gives-single-precision:
    takes: [int16, int32, int64, float16, float32, complex64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex64}
  gives-double-precision:
    takes: [float64, complex128]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex128}
  minus-one-keeps-a-length:
    says: A length of -1 leaves that axis as it is.
    cite: {numpy: args.s, torch: args.s}
    cases:
      first:
        with: {s: {tuple: [-1, 2]}, axes: {tuple: [0, 1]}}
        expect: {close: {any: [[3.75+0j, -1.75+0j], [-2.25+0j, 1.25+0j]]}}
  aliases:
    says: x may be passed as input, and axes as dim.
    cite: {paddle: [args.x, args.axes]}
    calls:
      paddle: paddle.fft.ifftn(input=x, dim=axes)
    computed: true
    cases:
      keywords: {with: {axes: {tuple: [1, 0]}}}
  nan-spreads:
    says: Every output sums over the first input, so a NaN there reaches them all.
    cite: {torch: summary}
    calls:
      numpy: abs(numpy.fft.ifftn(x))
      torch: abs(torch.fft.ifftn(x))
      paddle: abs(paddle.fft.ifftn(x))
      mindspore: abs(mindspore.ops.ifftn(x))
    cases:
      one:
        with: {x: {float32: [[.nan, 2, 4], [1, 3, 5]]}}
        expect: {close: {any: [[.nan, .nan, .nan], [.nan, .nan, .nan]]}}
  pads-an-empty-signal:
    says: An empty signal is padded with zeros like any short one, and its transform is zero.
    cite: {torch: args.s}
    cases:
      four:
        with: {x: {float32: {shape: [2, 0]}}, s: {tuple: [2, 4]}}
        expect: {equals: {any: [[0, 0, 0, 0], [0, 0, 0, 0]]}}
