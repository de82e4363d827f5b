format: 2
op: irfft2
summary: The real signal whose Fourier transform has x as one half, over two axes.
traits: [differentiable]

calls:
  numpy: numpy.fft.irfft2(x, s=s, axes=axes, norm=norm)
  torch: torch.fft.irfft2(x, s=s, dim=axes, norm=norm)
  paddle: paddle.fft.irfft2(x, s=s, axes=axes, norm=norm)
  mindspore: mindspore.ops.irfft2(x, s=s, dim=axes, norm=norm)

args:
  x: {complex64: [[1+0j, 2+3j, 4+0j], [6+0j, 1-2j, 3+0j]]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, tuples-of-whole-numbers, bad-tuples,
  exactly-two-axes]

claims:
  follows-the-definition:
    says: The last axis transformed is extended by its mirrored conjugates, by default to an even length, and the result is real.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.from_half(x, s, axes, norm, inverse=True)
    inputs:
      m: size(1, 17)
      n: size(1, 33)
      x: numbers(finite=True)[..., m, n]
      axes: one_of((-2, -1), (-1, 0), (0, 1))
      s: [{tuple: [2, 5]}, {tuple: [5, 2]}]
      norm: [ortho, forward, backward]
    defaults: {s: null, axes: {tuple: [-2, -1]}, norm: backward}
    dtypes: [float32, float64, complex]
    cases:
      as-it-is: {expect: {close: {any: [[2.5, -0.25, 1, 0.25], [-0.25, -2, -0.75, 0.5]]}}}
      three-points-ortho:
        with: {s: {tuple: [1, 3]}, norm: ortho}
        expect: {close: {any: [[2.8867513459481287, -3.5773502691896257, 2.4226497308103743]]}}
      forward: {with: {norm: forward}, expect: {close: {any: [[20, -2, 8, 2], [-2, -16, -6, 4]]}}}
  gives-single-precision:
    takes: [int16, int32, int64, float16, float32, complex64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: float32}
    cases:
      listed: {with: {x: {float32: [[7, 2, 1], [2, 5, 3]]}}}
  gives-double-precision:
    takes: [float64, complex128]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: float64}
    cases:
      listed: {with: {x: {float32: [[7, 2, 1], [2, 5, 3]]}}}
  ignores-impossible-parts:
    says: The imaginary part of the constant term is ignored.
    cite: {torch: notes}
    cases:
      constant-term:
        with: {x: {complex64: [[1+5j, 2+3j, 4+0j], [6+0j, 1-2j, 3+0j]]}}
        expect: {close: {any: [[2.5, -0.25, 1, 0.25], [-0.25, -2, -0.75, 0.5]]}}
  keeps-the-shape-by-default:
    says: With no s, the result has the lengths of x.
    cite: {paddle: args.s}
    cases:
      matrix: {expect: {shape: [2, 3]}}
  minus-one-keeps-a-length:
    says: A length of -1 leaves that axis as it is.
    cite: {numpy: args.s, torch: args.s}
    cases:
      first:
        with: {s: {tuple: [-1, 2]}, axes: {tuple: [0, 1]}}
        expect: {close: {any: [[2.5, 1], [-1, -1.5]]}}
  aliases:
    says: x may be passed as input, and axes as dim.
    cite: {paddle: [args.x, args.axes]}
    calls:
      paddle: paddle.fft.irfft2(input=x, dim=axes)
    computed: true
    cases:
      keywords: {with: {axes: {tuple: [0, 1]}}}
  nan-spreads:
    says: Every output sums over the first input, so a NaN there reaches them all.
    cite: {torch: summary}
    cases:
      one:
        with: {x: {complex64: [[nan+0j, 2, 4], [1, 3, 5]]}}
        expect: {close: {any: [[.nan, .nan, .nan, .nan], [.nan, .nan, .nan, .nan]]}}
  pads-an-empty-signal:
    says: An empty signal is padded with zeros like any short one, and its transform is zero.
    cite: {torch: args.s}
    cases:
      four:
        with: {x: {complex64: {shape: [2, 0]}}, s: {tuple: [2, 4]}}
        expect: {equals: {any: [[0, 0, 0, 0], [0, 0, 0, 0]]}}
