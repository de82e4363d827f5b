format: 2
op: ihfftn
summary: The inverse Fourier transform of a real spectrum, over any number of axes.
traits: []

calls:
  torch: torch.fft.ihfftn(x, s=s, dim=axes, norm=norm)
  paddle: paddle.fft.ihfftn(x, s=s, axes=axes, norm=norm)
  # Every second call with one shape is wrong, as same-each-time shows. Calls come in pairs here, so
  # that no verdict depends on the cases that ran before it.
  mindspore: |
      y = mindspore.ops.ihfftn(x, s=s, dim=axes, norm=norm)
      again = mindspore.ops.ihfftn(x, s=s, dim=axes, norm=norm)
      y[...]

args:
  x: {float32: [[1, 2, 4, 8], [3, 9, 5, 1]]}
  axes: {tuple: [0, 1]}

shares: [refuses-a-list, refuses-other-dtypes, three-norms, tuples-of-whole-numbers, bad-tuples,
  one-length-an-axis]

claims:
  follows-the-definition:
    says: The result is the complex transform, without the negative frequencies of the last axis transformed.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: transforms.to_half(x, s, axes, norm, inverse=True)
    inputs:
      m: size(1, 17)
      n: size(1, 33)
      x: numbers(finite=True)[..., m, n]
      axes: one_of((-2, -1), (-1, 0), (0,), (1, 2, 0) if x.ndim > 2 else (0, 1))
      s: one_of((2, 5, 3), (5, 2, 4))[:len(axes or (0, 1))]
      norm: [ortho, forward, backward]
    defaults: {s: null, axes: null, norm: backward}
    dtypes: [float32, float64]
    # Other defaults are documented there, and have claims below.
    excludes:
      mindspore: omitted("axes") and x.ndim > 2
      paddle: omitted("axes")
    cases:
      as-it-is:
        expect: {close: {any: [[4.125+0j, -0.625+0.25j, -0.875+0j], [-0.375+0j, -0.125-1.75j, -0.375+0j]]}}
      three-points-ortho:
        with: {s: {tuple: [1, 3]}, norm: ortho}
        expect: {close: {any: [[4.041451884327381+0j, -1.1547005383792515-1j]]}}
      forward:
        with: {norm: forward}
        expect: {close: {any: [[33+0j, -5+2j, -7+0j], [-3+0j, -1-14j, -3+0j]]}}
  last-two-axes-by-default:
    says: With no axes, only the last two are transformed.
    cite: {mindspore: args.dim}
    cases:
      rank-3:
        with: {x: {float32: [[[1, 3]], [[5, 2]]]}}
        without: [axes]
        expect: {close: {any: [[[2+0j, -1+0j]], [[3.5+0j, 1.5+0j]]]}}
  last-axis-by-default:
    says: With no axes, only the last one is transformed.
    cite: {paddle: args.axes}
    cases:
      matrix:
        without: [axes]
        expect:
          close: {any: [[3.75+0j, -0.75-1.5j, -1.25+0j], [4.5+0j, -0.5+2j, -0.5+0j]]}
  gives-single-precision:
    takes: [int16, int32, int64, float16, float32]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex64}
  gives-double-precision:
    takes: [float64]
    cite: {mindspore: [args.input, returns]}
    expect: {dtype: complex128}
  minus-one-keeps-a-length:
    says: A length of -1 leaves that axis as it is.
    cite: {torch: args.s}
    cases:
      first:
        with: {s: {tuple: [-1, 2]}, axes: {tuple: [0, 1]}}
        expect: {close: {any: [[3.75+0j, -1.75+0j], [-2.25+0j, 1.25+0j]]}}
  aliases:
    says: x may be passed as input, and axes as dim.
    cite: {paddle: [args.x, args.axes]}
    calls:
      paddle: paddle.fft.ihfftn(input=x, dim=axes)
    computed: true
    cases:
      keywords: {with: {axes: {tuple: [1, 0]}}}
  same-each-time:
    says: A second call gives the transform too.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    calls:
      torch: "[torch.fft.ihfftn(x), torch.fft.ihfftn(x)]"
      paddle: "[paddle.fft.ihfftn(x), paddle.fft.ihfftn(x)]"
      mindspore: "[mindspore.ops.ihfftn(x), mindspore.ops.ihfftn(x)]"
    cases:
      twice:
        expect:
          outputs:
            - &once {close: {any: [[4.125+0j, -0.625+0.25j, -0.875+0j], [-0.375+0j, -0.125-1.75j, -0.375+0j]]}}
            - *once
  nan-spreads:
    says: Every output sums over the first input, so a NaN there reaches them all.
    cite: {torch: summary}
    calls:
      torch: abs(torch.fft.ihfftn(x))
      paddle: abs(paddle.fft.ihfftn(x))
      mindspore: null
    cases:
      one:
        with: {x: {float32: [[.nan, 2, 4], [1, 3, 5]]}}
        expect: {close: {any: [[.nan, .nan], [.nan, .nan]]}}
  pads-an-empty-signal:
    says: An empty signal is padded with zeros like any short one, and its transform is zero.
    cite: {torch: args.s}
    cases:
      four:
        with: {x: {float32: {shape: [2, 0]}}, s: {tuple: [2, 4]}}
        expect: {equals: {any: [[0, 0, 0], [0, 0, 0]]}}

recipes:
  torch to mindspore:
    every-second-call:
      says: Every second call gives a wrong result, as if the spectrum were conjugated.
      from: torch.fft.ihfftn
      plain: first = mindspore.ops.ihfftn(x, s=s, dim=axes, norm=norm); mindspore.ops.ihfftn(x, s=s, dim=axes, norm=norm)
      write: |
        opposite = ("forward", "ortho", "backward")[("backward", "ortho", "forward").index(norm)]
        mindspore.ops.conj(mindspore.ops.rfftn(x, s=s, dim=axes, norm=opposite))
      holds: not (-1 in s)
      defaults: {norm: backward}
      covers: same-each-time
