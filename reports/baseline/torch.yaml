# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.13.0+cpu
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: Docs promise RuntimeError for a matrix that is not symmetric; the upper triangle is ignored and a factor is returned.
    cases:
      cholesky/asymmetry-raises/asymmetric: unenforced
  - reason: The smallest int64 divided by -1 in trunc mode kills the process with SIGFPE.
    cases:
      divide/probes/smallest-int-by-minus-one-trunc: {x86_64: crash}
  - reason: The dtype parameter promises the global default, float32; an int gives int64 and a bool gives bool, as the summary says.
    cases:
      full/defaults-to-float32/bool: violation
      full/defaults-to-float32/int: violation
  - reason: Docs ask for increasing edges; [0, 6, 3] is accepted and gives counts that miss an element.
    cases:
      histogram/edges-increase/shuffled: unenforced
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
