format: 2
op: istft
summary: The signal whose short-time Fourier transform is nearest to x.
traits: []

calls:
  torch: torch.istft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, normalized=normalized, onesided=onesided, length=length, return_complex=return_complex)
  paddle: paddle.signal.istft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, normalized=normalized, onesided=onesided, length=length, return_complex=return_complex)
also:
  torch:
    - x.istft(n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, normalized=normalized, onesided=onesided, length=length, return_complex=return_complex)
  paddle:
    - x.istft(n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, normalized=normalized, onesided=onesided, length=length, return_complex=return_complex)

args:
  x: {complex64: [[15, 16], [-3+6j, 1-7j], [-5, -2]]}
  n_fft: 4
  hop_length: 2

claims:
  overlaps-and-adds:
    says: The frames are transformed back and averaged where they overlap, and the centring is cut off.
    cite: {torch: summary, paddle: summary}
    formula: frames.istft(x, n_fft, hop_length, win_length, None, center, normalized, length)
    inputs:
      n_fft: [8, 6]
      t: size(3, 33)
      x: one_of(floats(finite=True)[n_fft // 2 + 1, t], floats(finite=True)[2, n_fft // 2 + 1, t])
      hop_length: [3, 1]
      win_length: one_of(n_fft - 2, n_fft)
      center: [false, true]
      normalized: [true, false]
      length: [2, 5]
    defaults: {hop_length: null, win_length: null, center: true, normalized: false, length: null}
    dtypes: [complex]
    cases:
      uncentred: {with: {center: false}, expect: {close: {any: [1, 2, 4, 8, 3, 1]}}}
      centred: {expect: {close: {any: [4, 8]}}}
      normalized-and-cut:
        with: {center: false, normalized: true, length: 3}
        expect: {close: {any: [2, 4, 8]}}
  divides-by-the-window:
    says: Each frame is weighted by the window, and the sum is divided by that of the squared windows.
    cite: {torch: [summary, args.window], paddle: [summary, args.window]}
    formula: frames.istft(x, n_fft, hop_length, window=window)
    inputs:
      t: size(3, 17)
      x: floats(finite=True)[2, 3, t]
      window: [{float32: [0.5, 1, 2, 0.25]}, {float32: [0, 0.5, 1, 0.5]}]
    dtypes: [complex64]
    cases:
      twos: {with: {window: {float32: [2, 2, 2, 2]}}, expect: {close: {any: [2, 4]}}}
  two-sided:
    says: With onesided off x holds every frequency, and return_complex keeps the imaginary part.
    cite: {torch: [args.onesided, args.return_complex], paddle: [args.onesided, args.return_complex]}
    cases:
      one-frame:
        with:
          x: {complex64: [[4j], [4], [0], [0]]}
          center: false
          onesided: false
          return_complex: true
        expect: {close: {complex64: [1+1j, 2j, -1+1j, 0]}}
  complex-needs-both-sides:
    says: A complex result cannot come from a one-sided x.
    cite: {torch: args.return_complex, paddle: args.return_complex}
    cases:
      onesided: {with: {onesided: true, return_complex: true}, expect: {forbidden: true}}
  pads-to-the-length:
    says: A length beyond the signal is filled with zeros.
    cite: {torch: summary}
    cases:
      eight: {with: {center: false, length: 8}, expect: {close: {any: [1, 2, 4, 8, 3, 1, 0, 0]}}}
  windows-cover-the-signal:
    says: The windows must not all be zero at any sample.
    cite: {torch: summary}
    cases:
      gap: {with: {window: {float32: [0, 1, 0, 1]}}, expect: {forbidden: true}}
  complex-only:
    says: x must be complex.
    cite: {torch: args.input, paddle: args.x}
    cases:
      float32: {with: {x: {float32: [[15, 16], [-3, 1], [-5, -2]]}}, expect: {forbidden: true}}
  odd-frames:
    says: A centred signal has (T - 1) * hop_length samples for T frames.
    cite: {torch: args.length}
    cases:
      five: {with: {n_fft: 5}, expect: {shape: [2]}}

recipes:
  torch to paddle:
    length-does-not-pad:
      says: A length beyond the last frame is not filled up with zeros.
      from: [torch.istft, torch.Tensor.istft]
      when: passed(length) and as_shown()
      write: |
        y = paddle.signal.istft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window, center=center, normalized=normalized, onesided=onesided, length=length, return_complex=return_complex)
        paddle.concat([y, paddle.zeros([*y.shape[:-1], length - y.shape[-1]], y.dtype)], axis=-1)
