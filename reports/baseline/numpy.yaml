# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.4.6
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: The notes say that the cut beyond 1 takes its values from below; 2+0j gets the value from above, because the sign of the zero chooses the side.
    minor: true
    cases:
      acos/branch-cuts/beyond-one: violation
      asin/branch-cuts/beyond-one: violation
      atanh/branch-cuts/beyond-one: violation
  - reason: The reference page on arrays says that adding 3j to a float array in place silently casts the result back; it raises UFuncTypeError.
    minor: true
    cases:
      add/assignment-drops-the-imaginary-part/float64: violation
  - reason: Docs give the result the dtype float64; a complex64 input gives float32.
    minor: true
    cases:
      angle/gives-float64/listed[complex64]: violation
  - reason: The notes say that the lower cut takes its values from the left; 0-2j gets the value from the right, because the sign of the zero chooses the side.
    minor: true
    cases:
      asinh/branch-cuts/lower: violation
  - reason: The notes say that the upper cut takes its values from the left; 0+2j gets the value from the right, because the sign of the zero chooses the side.
    minor: true
    cases:
      atan/branch-cuts/upper: violation
  - reason: Docs rule out a negative shift; a shift of -1 is accepted and gives 0.
    upstream: https://github.com/numpy/numpy/issues/13898
    cases:
      bitwise_left_shift/shift-is-not-negative/minus-one: unenforced
  - reason: The formula in the notes divides by M; the window divides by M - 1, so the second of four points is 0.63, not 0.34.
    cases:
      blackman_window/divides-by-the-length/four: violation
  - reason: Docs say that the result is placed in out; it is only returned, and out stays as it was.
    upstream: https://github.com/numpy/numpy/pull/30910
    cases:
      hfft/follows-the-definition/generated[complex128]: violation
      hfft/follows-the-definition/generated[complex64]: violation
      hfft/follows-the-definition/generated[float32]: violation
      hfft/follows-the-definition/generated[float64]: violation
      ifft2/follows-the-definition/generated[complex128]: violation
      ifft2/follows-the-definition/generated[complex64]: violation
      ifft2/follows-the-definition/generated[float32]: violation
      ifft2/follows-the-definition/generated[float64]: violation
      irfft2/follows-the-definition/generated[complex128]: violation
      irfft2/follows-the-definition/generated[complex64]: violation
      irfft2/follows-the-definition/generated[float32]: violation
      irfft2/follows-the-definition/generated[float64]: violation
  - reason: A short input is to be padded with zeros. An empty one gives whatever was in memory, not zeros.
    cases:
      hfft/pads-an-empty-signal/four: violation
      irfft/pads-an-empty-signal/four: violation
      irfftn/pads-an-empty-signal/four: violation
  - reason: "I0 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    upstream: https://github.com/numpy/numpy/issues/32209
    cases:
      i0/bessel-function/generated[float16]: violation
      i0/bessel-function/generated[float32]: violation
      i0/bessel-function/generated[float64]: violation
  - reason: Docs give float64 for narrower floats; a float32 input gives float32.
    upstream: https://github.com/numpy/numpy/pull/31560
    cases:
      median/narrow-dtypes-give-float64/narrow[float32]: violation
      nanmedian/narrow-dtypes-give-float64/float32: violation
      quantile/narrow-dtypes-give-float64/narrow[float32]: violation
  - reason: The text on the result promises the input's shape, as for a running sum; the axis is removed, as the examples show.
    cases:
      nansum/keeps-shape/rows: violation
  - reason: The documented rule sends an exact tie to the lower neighbour; position 1.5 goes up to 2.
    upstream: https://github.com/numpy/numpy/issues/28910
    cases:
      quantile/nearest-ties-down/between-1-and-2: violation
  - reason: Docs require as many axes as shifts; two shifts for one axis are accepted and added up.
    cases:
      roll/axes-do-not-broadcast/two-for-one: unenforced
  - reason: The expand_dims docs still describe a too-large axis as deprecated and meaning the last position; it raises AxisError.
    cases:
      unsqueeze/large-axis-means-last/past-the-last: violation
