format: 2
op: hfft2
summary: The real Fourier transform of a Hermitian signal, given by one half, over two axes.
traits: [differentiable]

calls:
  torch: torch.fft.hfft2(x, s=s, dim=axes, norm=norm)
  paddle: paddle.fft.hfft2(x, s=s, axes=axes, norm=norm)
  # Every second call with one shape is wrong, as same-each-time shows. Calls come in pairs here, so
  # that no verdict depends on the cases that ran before it.
  mindspore: |
      y = mindspore.ops.hfft2(x, s=s, dim=axes, norm=norm)
      again = mindspore.ops.hfft2(x, s=s, dim=axes, norm=norm)
      y[...]

args:
  x: {complex64: [[1+0j, 2+3j, 4+0j], [6+0j, 1-2j, 3+0j]]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, tuples-of-whole-numbers, bad-tuples,
  exactly-two-axes, one-length-an-axis]

claims:
  follows-the-definition:
    says: The last axis transformed is extended by its mirrored conjugates, by default to an even length, and the result is real.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.from_half(x, s, axes, norm)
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
      as-it-is: {expect: {close: {any: [[20, 2, 8, -2], [-2, 4, -6, -16]]}}}
      three-points-ortho:
        with: {s: {tuple: [1, 3]}, norm: ortho}
        expect: {close: {any: [[2.8867513459481287, 2.4226497308103743, -3.5773502691896257]]}}
      forward:
        with: {norm: forward}
        expect: {close: {any: [[2.5, 0.25, 1, -0.25], [-0.25, 0.5, -0.75, -2]]}}
  takes-single-precision:
    takes: [int16, int32, int64, float16, float32, complex64]
    cite: {mindspore: args.input}
    cases:
      listed: {with: {x: {float32: [[7, 2, 1], [2, 5, 3]]}}}
  takes-double-precision:
    takes: [float64, complex128]
    cite: {mindspore: args.input}
    cases:
      listed: {with: {x: {float32: [[7, 2, 1], [2, 5, 3]]}}}
  length-counts-the-half:
    says: A given length is that of the half, so that 3 gives 4 outputs.
    cite: {mindspore: returns}
    cases:
      three: {with: {s: {tuple: [2, 3]}}, expect: {shape: [2, 4]}}
  keeps-the-shape-by-default:
    says: With no s, the result has the lengths of x.
    cite: {paddle: args.s}
    cases:
      matrix: {expect: {shape: [2, 3]}}
  minus-one-keeps-a-length:
    says: A length of -1 leaves that axis as it is.
    cite: {torch: args.s}
    cases:
      first:
        with: {s: {tuple: [-1, 2]}, axes: {tuple: [0, 1]}}
        expect: {close: {any: [[10, 4], [-4, -6]]}}
  aliases:
    says: x may be passed as input, and axes as dim.
    cite: {paddle: [args.x, args.axes]}
    calls:
      paddle: paddle.fft.hfft2(input=x, dim=axes)
    computed: true
    cases:
      keywords: {with: {axes: {tuple: [0, 1]}}}
  same-each-time:
    says: A second call gives the transform too.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: "[torch.fft.hfft2(x), torch.fft.hfft2(x)]"
      paddle: "[paddle.fft.hfft2(x), paddle.fft.hfft2(x)]"
      mindspore: "[mindspore.ops.hfft2(x), mindspore.ops.hfft2(x)]"
    cases:
      twice:
        expect:
          outputs:
            - &once {close: {any: [[20, 2, 8, -2], [-2, 4, -6, -16]]}}
            - *once
  gives-complex:
    says: The result of a complex64 x is complex64.
    cite: {mindspore: returns}
    cases:
      complex64: {expect: {dtype: complex64}}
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

recipes:
  torch to mindspore:
    every-second-call:
      says: Every second call gives a wrong result, as if the spectrum were conjugated.
      from: torch.fft.hfft2
      plain: first = mindspore.ops.hfft2(x, s=s, dim=axes, norm=norm); mindspore.ops.hfft2(x, s=s, dim=axes, norm=norm)
      write: |
        opposite = ("forward", "ortho", "backward")[("backward", "ortho", "forward").index(norm)]
        mindspore.ops.irfft2(mindspore.ops.conj(x), s=s, dim=axes, norm=opposite)
      holds: not (-1 in s)
      defaults: {norm: backward}
      covers: same-each-time
