format: 2
op: ihfft
summary: The inverse Fourier transform of a real spectrum, along one axis.
traits: [differentiable]

calls:
  numpy: numpy.fft.ihfft(x, n=n, axis=axis, norm=norm)
  torch: torch.fft.ihfft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.ihfft(x, n=n, axis=axis, norm=norm)
  # Every second call with one shape is wrong, as same-each-time shows. Calls come in pairs here, so
  # that no verdict depends on the cases that ran before it.
  mindspore: |
      y = mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm)
      again = mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm)
      y[...]

args:
  x: {float32: [1, 2, 4, 8]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, whole-numbers, bad-values]

claims:
  follows-the-definition:
    says: The result is the complex transform, without the negative frequencies of the last axis transformed.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.to_half(x, n, axis, norm, inverse=True)
    inputs:
      m: size(1, 130)
      x: numbers(finite=True)[..., m]
      axis: any_axis(x)
      n: [4, 7, 1]
      norm: [ortho, forward, backward]
    defaults: {n: null, axis: -1, norm: backward}
    dtypes: [float32, float64]
    gradient: false
    cases:
      as-it-is: {expect: {close: {any: [3.75+0j, -0.75-1.5j, -1.25+0j]}}}
      three-points-ortho:
        with: {n: 3, norm: ortho}
        expect: {close: {any: [4.041451884327381+0j, -1.1547005383792515-1j]}}
      forward: {with: {norm: forward}, expect: {close: {any: [15+0j, -3-6j, -5+0j]}}}
  gives-single-precision:
    takes: [int16, int32, int64, float16, float32]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex64}
  gives-double-precision:
    takes: [float64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex128}
  backward-is-unscaled:
    says: The backward norm does not divide the result by n.
    cite: {mindspore: args.norm}
    cases:
      backward: {with: {norm: backward}, expect: {close: {any: [15+0j, -3-6j, -5+0j]}}}
  aliases:
    says: x may be passed as input, and axis as dim.
    cite: {paddle: [args.x, args.axis]}
    calls:
      paddle: paddle.fft.ihfft(input=x, dim=axis)
    computed: true
    cases:
      keywords: {with: {axis: 0}}
  through-both-parts:
    says: A real mixture of the result's two parts has the definition's values and gradient.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: null
      torch: |
          y = torch.fft.ihfft(x, n=n, dim=axis, norm=norm)
          y.real + 2 * y.imag
      paddle: |
          y = paddle.fft.ihfft(x, n=n, axis=axis, norm=norm)
          paddle.real(y) + 2 * paddle.imag(y)
      mindspore: |
          y = mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm)
          again = mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm)
          mindspore.ops.real(y) + 2 * mindspore.ops.imag(y)
    formula: transforms.blended(transforms.to_half(x, n, axis, norm, inverse=True))
    inputs:
      m: size(1, 9)
      x: numbers(finite=True)[..., m]
      axis: any_axis(x)
      n: [4, 7, 1]
      norm: [ortho, forward, backward]
    defaults: {n: null, axis: -1, norm: backward}
    dtypes: [float32]
    cases:
      as-it-is: {expect: {close: {any: [3.75, -3.75, -1.25]}}}
  same-each-time:
    says: A second call gives the transform too.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: "[numpy.fft.ihfft(x), numpy.fft.ihfft(x)]"
      torch: "[torch.fft.ihfft(x), torch.fft.ihfft(x)]"
      paddle: "[paddle.fft.ihfft(x), paddle.fft.ihfft(x)]"
      mindspore: "[mindspore.ops.ihfft(x), mindspore.ops.ihfft(x)]"
    cases:
      twice:
        expect:
          outputs:
            - &once {close: {any: [3.75+0j, -0.75-1.5j, -1.25+0j]}}
            - *once
  nan-spreads:
    says: Every output sums over the first input, so a NaN there reaches them all.
    cite: {torch: summary}
    calls:
      numpy: abs(numpy.fft.ihfft(x))
      torch: abs(torch.fft.ihfft(x))
      paddle: abs(paddle.fft.ihfft(x))
      mindspore: null
    cases:
      one: {with: {x: {float32: [.nan, 2, 4]}}, expect: {close: {any: [.nan, .nan]}}}
  pads-an-empty-signal:
    says: An empty signal is padded with zeros like any short one, and its transform is zero.
    cite: {torch: args.n}
    cases:
      four: {with: {x: {float32: {shape: [0]}}, n: 4}, expect: {equals: {any: [0, 0, 0]}}}

recipes:
  torch to mindspore:
    every-second-call:
      says: Every second call gives a wrong result, as if the spectrum were conjugated.
      from: torch.fft.ihfft
      plain: first = mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm); mindspore.ops.ihfft(x, n=n, dim=axis, norm=norm)
      write: |
        opposite = ("forward", "ortho", "backward")[("backward", "ortho", "forward").index(norm)]
        mindspore.ops.conj(mindspore.ops.rfft(x, n=n, dim=axis, norm=opposite))
      defaults: {norm: backward}
      covers: [same-each-time, "through-both-parts:gradient"]
