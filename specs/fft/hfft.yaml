format: 2
op: hfft
summary: The real Fourier transform of a Hermitian signal, given by one half, along one axis.
traits: [differentiable]

calls:
  numpy: numpy.fft.hfft(x, n=n, axis=axis, norm=norm)
  torch: torch.fft.hfft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.hfft(x, n=n, axis=axis, norm=norm)
  # Every second call with one shape is wrong, as same-each-time shows. Calls come in pairs here, so
  # that no verdict depends on the cases that ran before it.
  mindspore: |
      y = mindspore.ops.hfft(x, n=n, dim=axis, norm=norm)
      again = mindspore.ops.hfft(x, n=n, dim=axis, norm=norm)
      y[...]

args:
  x: {complex64: [1+0j, 2+3j, 4+0j]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, whole-numbers, bad-values,
  axis-in-range]

claims:
  follows-the-definition:
    says: The last axis transformed is extended by its mirrored conjugates, by default to an even length, and the result is real.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.from_half(x, n, axis, norm)
    inputs:
      m: size(1, 130)
      x: numbers(finite=True)[..., m]
      axis: any_axis(x)
      n: [4, 7, 1]
      norm: [ortho, forward, backward]
    defaults: {n: null, axis: -1, norm: backward}
    dtypes: [float32, float64, complex]
    cases:
      as-it-is: {expect: {close: {any: [9, 3, 1, -9]}}}
      three-points-ortho:
        with: {n: 3, norm: ortho}
        expect: {close: {any: [2.8867513459481287, 2.4226497308103743, -3.5773502691896257]}}
      forward: {with: {norm: forward}, expect: {close: {any: [2.25, 0.75, 0.25, -2.25]}}}
  gives-single-precision:
    takes: [int16, int32, int64, float16, float32, complex64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: float32}
    cases:
      listed: {with: {x: {float32: [7, 2, 1]}}}
  gives-double-precision:
    takes: [float64, complex128]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: float64}
    cases:
      listed: {with: {x: {float32: [7, 2, 1]}}}
  ignores-impossible-parts:
    says: The imaginary part of the constant term is ignored.
    cite: {torch: notes}
    cases:
      constant-term:
        with: {x: {complex64: [1+5j, 2+3j, 4+0j]}}
        expect: {close: {any: [9, 3, 1, -9]}}
  length-counts-the-half:
    says: A given length is that of the half, so that 3 gives 4 outputs.
    cite: {mindspore: returns}
    cases:
      three: {with: {n: 3}, expect: {shape: [4]}}
  aliases:
    says: x may be passed as input, and axis as dim.
    cite: {paddle: [args.x, args.axis]}
    calls:
      paddle: paddle.fft.hfft(input=x, dim=axis)
    computed: true
    cases:
      keywords: {with: {axis: 0}}
  same-each-time:
    says: A second call gives the transform too.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    calls:
      numpy: "[numpy.fft.hfft(x), numpy.fft.hfft(x)]"
      torch: "[torch.fft.hfft(x), torch.fft.hfft(x)]"
      paddle: "[paddle.fft.hfft(x), paddle.fft.hfft(x)]"
      mindspore: "[mindspore.ops.hfft(x), mindspore.ops.hfft(x)]"
    cases:
      twice:
        expect:
          outputs:
            - &once {close: {any: [9, 3, 1, -9]}}
            - *once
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

recipes:
  torch to mindspore:
    every-second-call:
      says: Every second call gives a wrong result, as if the spectrum were conjugated.
      from: torch.fft.hfft
      plain: first = mindspore.ops.hfft(x, n=n, dim=axis, norm=norm); mindspore.ops.hfft(x, n=n, dim=axis, norm=norm)
      write: |
        opposite = ("forward", "ortho", "backward")[("backward", "ortho", "forward").index(norm)]
        mindspore.ops.irfft(mindspore.ops.conj(x), n=n, dim=axis, norm=opposite)
      defaults: {norm: backward}
      covers: same-each-time
