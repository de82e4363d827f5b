# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.4.6
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: Docs rule out a negative shift; a shift of -1 is accepted and gives 0.
    cases:
      bitwise_left_shift/shift-is-not-negative/minus-one: unenforced
  - reason: Docs give float64 for narrower floats; a float32 input gives float32.
    cases:
      median/narrow-dtypes-give-float64/narrow[float32]: violation
      nanmedian/narrow-dtypes-give-float64/float32: violation
      quantile/narrow-dtypes-give-float64/narrow[float32]: violation
  - reason: The text on the result promises the input's shape, as for a running sum; the axis is removed, as the examples show.
    cases:
      nansum/keeps-shape/rows: violation
  - reason: The documented rule sends an exact tie to the lower neighbour; position 1.5 goes up to 2.
    cases:
      quantile/nearest-ties-down/between-1-and-2: violation
  - reason: Docs require as many axes as shifts; two shifts for one axis are accepted and added up.
    cases:
      roll/axes-do-not-broadcast/two-for-one: unenforced
  - reason: The expand_dims docs still describe a too-large axis as deprecated and meaning the last position; it raises AxisError.
    cases:
      unsqueeze/large-axis-means-last/past-the-last: violation
