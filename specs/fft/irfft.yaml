format: 2
op: irfft
summary: The real signal whose Fourier transform has x as one half, along one axis.
traits: [differentiable]

calls:
  numpy: numpy.fft.irfft(x, n=n, axis=axis, norm=norm)
  torch: torch.fft.irfft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.irfft(x, n=n, axis=axis, norm=norm)
  mindspore: mindspore.ops.irfft(x, n=n, dim=axis, norm=norm)

args:
  x: {complex64: [1+0j, 2+3j, 4+0j]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, whole-numbers, bad-values,
  axis-in-range]

claims:
  follows-the-definition:
    says: The last axis transformed is extended by its mirrored conjugates, by default to an even length, and the result is real.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.from_half(x, n, axis, norm, inverse=True)
    inputs:
      m: size(1, 130)
      x: numbers(finite=True)[..., m]
      axis: any_axis(x)
      n: [4, 7, 1]
      norm: [ortho, forward, backward]
    defaults: {n: null, axis: -1, norm: backward}
    dtypes: [float32, float64, complex]
    cases:
      as-it-is: {expect: {close: {any: [2.25, -2.25, 0.25, 0.75]}}}
      three-points-ortho:
        with: {n: 3, norm: ortho}
        expect: {close: {any: [2.8867513459481287, -3.5773502691896257, 2.4226497308103743]}}
      forward: {with: {norm: forward}, expect: {close: {any: [9, -9, 1, 3]}}}
  ignores-impossible-parts:
    says: The imaginary part of the constant term is ignored.
    cite: {torch: notes}
    cases:
      constant-term:
        with: {x: {complex64: [1+5j, 2+3j, 4+0j]}}
        expect: {close: {any: [2.25, -2.25, 0.25, 0.75]}}
  aliases:
    says: x may be passed as input, and axis as dim.
    cite: {paddle: [args.x, args.axis]}
    calls:
      paddle: paddle.fft.irfft(input=x, dim=axis)
    computed: true
    cases:
      keywords: {with: {axis: 0}}
  nan-spreads:
    says: Every output sums over the first input, so a NaN there reaches them all.
    cite: {torch: summary}
    cases:
      one: {with: {x: {complex64: [nan+0j, 2, 4]}}, expect: {close: {any: [.nan, .nan, .nan, .nan]}}}
  pads-an-empty-signal:
    says: An empty signal is padded with zeros like any short one, and its transform is zero.
    cite: {numpy: args.n, torch: args.n}
    cases:
      four: {with: {x: {complex64: {shape: [0]}}, n: 4}, expect: {equals: {any: [0, 0, 0, 0]}}}
