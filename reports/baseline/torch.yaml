# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.13.0+cpu
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: Docs clamp each log at -100 to keep the loss and its backward pass finite; the gradient of the target ignores the clamp, so an x of 1 gives -inf, not -100.
    cases:
      "binary_cross_entropy/log-is-clamped:gradient/generated[float32]": violation
      "binary_cross_entropy/log-is-clamped:gradient/generated[float64]": violation
  - reason: Docs promise RuntimeError for a matrix that is not symmetric; the upper triangle is ignored and a factor is returned.
    cases:
      cholesky/asymmetry-raises/asymmetric: unenforced
  - reason: Docs allow tensors as bounds, and the forward call broadcasts them; backward raises RuntimeError where one bound alone widens the result, as for the gradient of an x of shape [1] with a min of shape [1] and a max of shape [2].
    cases:
      "clip/tensor-bounds:gradient/generated[float64]": violation
  - reason: The smallest int64 divided by -1 in trunc mode kills the process with SIGFPE.
    cases:
      divide/probes/smallest-int-by-minus-one-trunc: {x86_64: crash}
  - reason: Docs promise the remainder as in C++ or Python, smaller in size than the divisor; in a float32 or bfloat16 tensor of 64 elements, a quotient beyond float32's range gives NaN. 2^127 by 3/32 does, though a single element gives 1/32.
    cases:
      fmod/exact-for-large-values/generated[float32]: violation
      remainder/exact-for-large-values/generated[bfloat16]: violation
      remainder/exact-for-large-values/generated[float32]: violation
  - reason: The dtype parameter promises the global default, float32; an int gives int64 and a bool gives bool, as the summary says.
    cases:
      full/defaults-to-float32/bool: violation
      full/defaults-to-float32/int: violation
  - reason: Docs ask for increasing edges; [0, 6, 3] is accepted and gives counts that miss an element.
    cases:
      histogram/edges-increase/shuffled: unenforced
  - reason: Docs set no condition on memory layout; a small transposed or sliced matrix of test elements, such as 2 by 2, raises RuntimeError about view strides.
    cases:
      isin/marks-members/generated[float32]: violation
  - reason: Docs require a target with the shape of the input; one row is accepted and broadcast.
    cases:
      kl_div/same-shape/one-row: unenforced
  - reason: Docs set no condition on memory layout; a transposed x with a contiguous y raises RuntimeError about view strides.
    cases:
      kron/scaled-blocks/transposed-view: violation
  - reason: The formula of special.gammaln takes the absolute value of x; the op takes that of gamma, as the sentence above the formula says.
    cases:
      lgamma/gamma-of-size/minus-a-half: violation
  - reason: Docs say that dim=None reduces every axis; it raises TypeError.
    cases:
      median/none-means-all/explicit: violation
      nanmedian/none-means-all/explicit: violation
      prod/none-means-all/explicit: violation
