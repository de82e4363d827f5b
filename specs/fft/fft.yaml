format: 2
op: fft
summary: The discrete Fourier transform, along one axis.
traits: [differentiable]

calls:
  numpy: numpy.fft.fft(x, n=n, axis=axis, norm=norm)
  torch: torch.fft.fft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.fft(x, n=n, axis=axis, norm=norm)
  mindspore: mindspore.ops.fft(x, n=n, dim=axis, norm=norm)

args:
  x: {float32: [1, 2, 4, 8]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, whole-numbers, bad-values,
  axis-in-range]

claims:
  follows-the-definition:
    says: Each output sums the inputs, cut or padded to the length asked for, times powers of a root of unity.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.whole(x, n, axis, norm)
    inputs:
      m: size(1, 130)
      x: numbers(finite=True)[..., m]
      axis: any_axis(x)
      n: [4, 7, 1]
      norm: [ortho, forward, backward]
    defaults: {n: null, axis: -1, norm: backward}
    dtypes: [float32, float64, complex]
    gradient: false
    cases:
      as-it-is: {expect: {close: {any: [15+0j, -3+6j, -5+0j, -3-6j]}}}
      three-points-ortho:
        with: {n: 3, norm: ortho}
        expect: {close: {any: [4.041451884327381+0j, -1.1547005383792515+1j, -1.1547005383792515-1j]}}
      complex-forward:
        with: {x: {complex128: [1+2j, 3-1j]}, norm: forward}
        expect: {close: {any: [2+0.5j, -1+1.5j]}}
  gives-single-precision:
    takes: [int16, int32, int64, float16, float32, complex64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex64}
  gives-double-precision:
    takes: [float64, complex128]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex128}
  aliases:
    says: x may be passed as input, and axis as dim.
    cite: {paddle: [args.x, args.axis]}
    calls:
      paddle: paddle.fft.fft(input=x, dim=axis)
    computed: true
    cases:
      keywords: {with: {axis: 0}}
  through-both-parts:
    says: A real mixture of the result's two parts has the definition's values and gradient.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: null
      torch: |
          y = torch.fft.fft(x, n=n, dim=axis, norm=norm)
          y.real + 2 * y.imag
      paddle: |
          y = paddle.fft.fft(x, n=n, axis=axis, norm=norm)
          paddle.real(y) + 2 * paddle.imag(y)
      mindspore: |
          y = mindspore.ops.fft(x, n=n, dim=axis, norm=norm)
          mindspore.ops.real(y) + 2 * mindspore.ops.imag(y)
    formula: transforms.blended(transforms.whole(x, n, axis, norm))
    inputs:
      m: size(1, 9)
      x: numbers(finite=True)[..., m]
      axis: any_axis(x)
      n: [4, 7, 1]
      norm: [ortho, forward, backward]
    defaults: {n: null, axis: -1, norm: backward}
    dtypes: [float32]
    cases:
      as-it-is: {expect: {close: {any: [15, 9, -5, -15]}}}
  nan-spreads:
    says: Every output sums over the first input, so a NaN there reaches them all.
    cite: {torch: summary}
    calls:
      numpy: abs(numpy.fft.fft(x))
      torch: abs(torch.fft.fft(x))
      paddle: abs(paddle.fft.fft(x))
      mindspore: abs(mindspore.ops.fft(x))
    cases:
      one: {with: {x: {float32: [.nan, 2, 4]}}, expect: {close: {any: [.nan, .nan, .nan]}}}
  pads-an-empty-signal:
    says: An empty signal is padded with zeros like any short one, and its transform is zero.
    cite: {torch: args.n}
    cases:
      four: {with: {x: {float32: {shape: [0]}}, n: 4}, expect: {equals: {any: [0, 0, 0, 0]}}}
