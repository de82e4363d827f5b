format: 2
op: stft
summary: The Fourier transforms of short, overlapping frames of a signal.
traits: []

calls:
  torch: torch.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, pad_mode=pad_mode, normalized=normalized, onesided=onesided, return_complex=True)
  paddle: paddle.signal.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, pad_mode=pad_mode, normalized=normalized, onesided=onesided)
  mindspore: mindspore.ops.stft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, pad_mode=pad_mode, normalized=normalized, onesided=onesided, return_complex=True)
also:
  torch:
    - x.stft(n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, pad_mode=pad_mode, normalized=normalized, onesided=onesided, return_complex=True)
  paddle:
    - x.stft(n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, pad_mode=pad_mode, normalized=normalized, onesided=onesided)

args:
  x: {float32: [1, 2, 4, 8, 3, 1]}
  n_fft: 4

claims:
  transforms-each-frame:
    says: Frames that lie hop_length apart, by default centred by reflection, are each transformed.
    cite: {torch: summary, paddle: summary, mindspore: summary}
    formula: frames.stft(x, n_fft, hop_length, win_length, None, center, pad_mode, normalized, onesided)
    inputs:
      n_fft: [8, 5]
      n: size(9, 65)
      x: one_of(numbers(finite=True)[n], numbers(finite=True)[2, n])
      hop_length: [3, 1]
      win_length: one_of(n_fft - 2, n_fft)
      center: [false, true]
      pad_mode: [constant, reflect]
      normalized: [true, false]
      onesided: one_of(False, "complex" not in DTYPE)
    defaults:
      {hop_length: null, win_length: null, center: true, pad_mode: reflect, normalized: false, onesided: null}
    dtypes: [float32, float64, complex]
    # MindSpore spells its modes in capitals, and documents another use of a short window.
    excludes: {mindspore: not omitted("pad_mode") or (win_length or n_fft) < n_fft}
    cases:
      two-frames:
        with: {hop_length: 2, center: false}
        expect: {close: {any: [[15, 16], [-3+6j, 1-7j], [-5, -2]]}}
      reflected: {with: {hop_length: 4}, expect: {close: {any: [[9, 16], [3, 1-7j], [1, -2]]}}}
      normalized-both-sides:
        with: {hop_length: 4, center: false, normalized: true, onesided: false}
        expect: {close: {any: [[7.5], [-1.5+3j], [-2.5], [-1.5-3j]]}}
  applies-the-window:
    says: Each frame is multiplied by the window, which is centred between zeros if it is short.
    cite:
      torch: [summary, args.window]
      paddle: [summary, args.window]
      mindspore: [summary, args.window]
    formula: frames.stft(x, n_fft, hop_length, win_length, window, center)
    inputs:
      n_fft: [8, 5]
      n: size(9, 33)
      x: floats(finite=True)[2, n]
      win_length: one_of(n_fft, n_fft - 2)
      window: floats(finite=True)[win_length or n_fft]
      hop_length: [3]
      center: [false]
    defaults: {center: true, win_length: null}
    dtypes: [float32, float64]
    excludes: {mindspore: (win_length or n_fft) < n_fft}
    cases:
      taper:
        with: {window: {float32: [1, 2, 2, 1]}, hop_length: 4, center: false}
        expect: {close: {any: [[21], [-7+4j], [-3]]}}
  pads-the-window-with-ones:
    says: A short window is filled up to n_fft with ones.
    cite: {mindspore: args.window}
    cases:
      two-of-four:
        with: {window: {float32: [2, 2]}, win_length: 2, hop_length: 4, center: false}
        expect: {close: {any: [[21], [-7+4j], [-3]]}}
  pad-mode-in-capitals:
    says: pad_mode chooses the padding, and is written in capitals.
    cite: {mindspore: args.pad_mode}
    cases:
      constant:
        with: {pad_mode: CONSTANT, hop_length: 4}
        expect: {close: {any: [[3, 16], [-1+2j, 1-7j], [-1, -2]]}}
  frame-count:
    says: A centred signal of length L gives 1 + L // hop_length frames.
    cite: {torch: returns}
    cases:
      even-frame: {with: {hop_length: 2}, expect: {shape: [3, 4]}}
      odd-frame: {with: {n_fft: 5, hop_length: 2}, expect: {shape: [3, 4]}}
  real-pairs:
    says: With return_complex off, a last axis holds the real and imaginary parts.
    cite: {torch: args.return_complex, mindspore: args.return_complex}
    calls:
      torch: torch.stft(x, n_fft, hop_length, center=False, return_complex=False)
      paddle: null
      mindspore: mindspore.ops.stft(x, n_fft, hop_length, center=False, return_complex=False)
    cases:
      one-frame: {with: {hop_length: 4}, expect: {close: {any: [[[15, 0]], [[-3, 6]], [[-5, 0]]]}}}
  one-or-two-axes:
    says: x must have one axis or two.
    cite: {torch: summary, paddle: args.x}
    cases:
      rank-3: {with: {x: {float32: {shape: [1, 1, 8]}}}, expect: {forbidden: true}}
  complex-is-two-sided:
    says: A complex signal has no one-sided transform.
    cite: {torch: summary, paddle: args.onesided}
    cases:
      onesided:
        with: {onesided: true}
        cast: {x: complex64}
        control: {with: {onesided: false}, cast: {x: complex64}}
        expect: {forbidden: true}
  hop-is-positive:
    says: hop_length must be positive.
    cite: {paddle: args.hop_length}
    cases:
      zero: {with: {hop_length: 0}, expect: {forbidden: true}}
  wrong-types:
    says: A wrong rank of x or window, or a wrong type of an option, raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      rank-3: {with: {x: {float32: {shape: [1, 1, 8]}}}, expect: {raises: TypeError}}
      window-matrix: {with: {window: {float32: [[1, 1, 1, 1]]}}, expect: {raises: TypeError}}
      normalized-number: {with: {normalized: 1}, expect: {raises: TypeError}}
      pad-mode-number: {with: {pad_mode: 1}, expect: {raises: TypeError}}
      hop-fraction: {with: {hop_length: 1.5}, expect: {raises: TypeError}}
  nan-spreads:
    says: A NaN reaches every frequency of the frames that hold it, and no other frame.
    cite: {torch: summary}
    calls:
      torch: abs(torch.stft(x, n_fft, 2, center=False, return_complex=True))
      paddle: abs(paddle.signal.stft(x, n_fft, 2, center=False))
      mindspore: abs(mindspore.ops.stft(x, n_fft, 2, center=False, return_complex=True))
    cases:
      one:
        with: {x: {float32: [.nan, 2, 4, 8, 3, 1]}}
        expect: {close: {any: [[.nan, 16], [.nan, 7.0710678118654755], [.nan, 2]]}}
  pads-an-empty-signal:
    says: An empty signal that is centred between zeros gives one frame of zeros.
    cite: {torch: [summary, returns]}
    cases:
      constant:
        with: {x: {float32: {shape: [0]}}, pad_mode: constant}
        expect: {close: {any: [[0], [0], [0]]}}
  complex-as-pairs:
    says: A complex signal also gives pairs of real numbers if return_complex is off.
    cite: {torch: args.return_complex}
    calls:
      torch: torch.stft(x, n_fft, center=False, return_complex=False)
      paddle: null
      mindspore: mindspore.ops.stft(x, n_fft, center=False, return_complex=False)
    cases:
      impulse:
        with: {x: {complex64: [1+2j, 0, 0, 0]}}
        expect: {close: {any: [[[1, 2]], [[1, 2]], [[1, 2]], [[1, 2]]]}}
