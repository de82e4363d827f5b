# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.10.0
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: Docs promise x plus alpha times y; with float64 tensors, an alpha of 0.1 has only float32 precision.
    cases:
      add/alpha/float64-tenth: violation
  - reason: Docs call add_ the in-place form; it returns the sum in a new tensor and leaves x as it was.
    cases:
      add/in-place/vector: violation
  - reason: Docs give the formula with alpha and beta; both are rounded to float32, so a float64 result is off by 1.5e-8 of its value.
    cases:
      addmm/factors/float64-tenth: violation
  - reason: Docs say that the added tensor is ignored when beta is 0; its NaN still reaches the result.
    cases:
      addmm/zero-beta-ignores-bias/nan-and-infinity: violation
  - reason: "float64 is asked for and returned, but the values have only float32 precision: it starts at 0.10000000149."
    cases:
      arange/dtype-is-used/float64-tenths: violation
  - reason: Docs give minus the log of x, 41.59 for 2^-60; the result is 27.63, the loss at 1e-12.
    cases:
      binary_cross_entropy/loss-of-each-element/tiny-probability: violation
  - reason: Docs give an empty Tensor; the result is an internal TensorPy object that is no Tensor and cannot be added to.
    cases:
      bincount/empty-gives-empty/zero-size: violation
  - reason: Docs add each weight to its bin; float64 weights give a float32 result, so 0.1 keeps only float32 precision.
    cases:
      bincount/weights/float64-tenth: violation
  - reason: Docs promise the bound itself; a float64 x is clamped to 0.1 and 0.7 as rounded to float32.
    cases:
      clip/limits/float64-tenth: violation
  - reason: The formula divides by the total weight less one; with aweights the divisor is numpy's instead.
    cases:
      cov/importance-weights-as-counts/middle-double: violation
  - reason: Docs require equal shapes; (1, 3) with (2, 3) is accepted, and the second row of the result varies from run to run.
    cases:
      cross/same-shape-of-three/one-against-two: unenforced
  - reason: Docs allow class indices from 0 to C-1; -1 is accepted and taken as the last class.
    cases:
      cross_entropy/target-in-range/minus-one: unenforced
  - reason: mindspore.numpy.diag should build a diagonal matrix; an infinity or NaN in the vector puts NaN off the diagonal.
    cases:
      diag/builds-a-matrix/not-finite: violation
  - reason: mindspore.numpy.diag should copy the diagonal; an infinity off the diagonal turns the result into NaN.
    cases:
      diag/reads-a-diagonal/infinity-off-the-diagonal: violation
  - reason: The mode is said to match Python's floor division, though the summary divides in floats; for int64, 2^54+3 by 2 is 1 too large.
    cases:
      divide/floor-mode/int64-beyond-float64: violation
  - reason: Docs rule out two bool inputs; they are accepted.
    minor: true
    cases:
      divide/not-both-bool/both: unenforced
      multiply/not-both-bool/both: unenforced
  - reason: The mode is said to match C's integer division, though the summary divides in floats; for int64, -(2^54+3) by 2 is off by 1.
    cases:
      divide/trunc-mode/int64-beyond-float64: violation
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted.
    minor: true
    cases:
      elu/half-or-single-only/float64: unenforced
      matrix_power/error-classes/float64: unenforced
  - reason: Docs promise equality with a number; the number is rounded to float32, so a float64 0.1 is unequal to 0.1.
    cases:
      equal/number-operand/float64-tenth: violation
  - reason: Docs promise the inverse of erf between -1 and 1; a float64 x of 1 - 2^-10 gives 2.2807, not 2.3315.
    cases:
      erfinv/undoes-erf/float64: violation
  - reason: Docs allow int64 and promise the value on the diagonal; 16777217.0 arrives as 16777216.
    cases:
      fill_diagonal/fills-the-diagonal/int64-beyond-float32: violation
  - reason: Docs promise TypeError for dtypes other than float32, int32 and int64; float16 and float64 are accepted.
    minor: true
    cases:
      fill_diagonal/only-three-dtypes/other[float16]: unenforced
      fill_diagonal/only-three-dtypes/other[float64]: unenforced
  - reason: Docs promise the floor of the quotient; for int64, 2^54+3 by 2 is 1 too large.
    cases:
      floor_divide/rounds-down/int64-beyond-float64: violation
  - reason: Docs promise the dividend's sign and a size below the divisor's; for int64, 2^53+1 by 10 gives -134217727, not 3.
    cases:
      fmod/exact-for-large-values/int64-beyond-float64: violation
  - reason: The summary promises the given value; with no dtype the result is int64, which only the example shows, so 1.5 gives 1 and -inf the smallest int64.
    cases:
      full/holds-value-without-dtype/fraction: violation
      full/holds-value-without-dtype/minus-infinity: violation
  - reason: Docs rule out a complex value; 1+2j is accepted and its imaginary part dropped.
    cases:
      full_like/value-is-not-complex/into-float32: unenforced
  - reason: mint.gather documents ValueError for an index out of range; it raises RuntimeError.
    cases:
      gather/out-of-range-raises-value-error/one-past: violation
  - reason: Docs give the second input only where x is 0; it is also returned for a tiny x such as 1e-16 or -1e-300.
    cases:
      heaviside/steps/float64-extremes: violation
  - reason: Bins should span the data; float64 values 1e-9 apart are treated as equal, and the edges run from 0.5 to 1.5.
    cases:
      histogram/spans-the-data/float64-close-together: violation
  - reason: Docs require an invertible matrix; a zero matrix is accepted and gives zeros.
    cases:
      inv/must-be-invertible/second-of-two: unenforced
  - reason: Docs multiply by alpha; it is rounded to float32, so a float64 -2 times 0.1 gives -0.20000000298.
    cases:
      leaky_relu/scales-negatives/float64-tenth: violation
  - reason: Docs promise false for equal values; the number is rounded to float32, so a float64 0.1 is below 0.1.
    cases:
      less/number-operand/float64-tenth: violation
  - reason: The formula takes the absolute value of x; the op takes that of gamma, as the sentence above the formula says.
    cases:
      lgamma/gamma-of-size/minus-a-half: violation
  - reason: Docs promise TypeError for a dtype that is not a float; int32 is accepted.
    minor: true
    cases:
      lgamma/integers-raise/int32: unenforced
  - reason: Docs promise ValueError for an input with no axes; RuntimeError is raised.
    cases:
      log_softmax/bad-axis-raises-value-error/0-d: violation
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted and computed in float32.
    cases:
      log_softmax/half-or-single-only/float64: unenforced
  - reason: Docs clamp x to eps and 1 - eps; with a float64 x, an eps of 0.1 has only float32 precision.
    cases:
      logit/eps-clamps/float64-tenth: violation
  - reason: "float64 is asked for and returned, but the values have only float16 precision: 2 to the power 0.1 is 1.0712890625."
    cases:
      logspace/float64/tenths: violation
  - reason: Docs promise the value under the mask; in a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      masked_fill/fills-under-the-mask/float64-tenth: violation
  - reason: Docs allow any number as value and list the CPU; an int with a float32 input raises TypeError, while a float works.
    cases:
      masked_fill/int-value/into-float32: violation
  - reason: Docs promise ValueError unless the input is 3-d; a 2-d matrix is accepted and its power returned.
    minor: true
    cases:
      matrix_power/error-classes/2-d: unenforced
  - reason: Docs say that a NaN on either side is returned; a NaN in the first input loses to the other element.
    cases:
      maximum/nan-wins/in-x: violation
      minimum/nan-wins/in-x: violation
  - reason: Docs rule out two bool tensors; they are accepted.
    minor: true
    cases:
      maximum/not-both-bool/both: unenforced
  - reason: The mean of no elements is inf in some processes and -inf in others.
    cases:
      mean/empty-is-nan/zero-size: differs
  - reason: Docs make the loss depend on the target class alone; -inf at another class turns it into NaN.
    cases:
      nll_loss/loss-of-each-sample/other-class-impossible: violation
  - reason: Every non-zero position is promised; the float64 values 1e-20 and 1e-300 are treated as zero.
    cases:
      nonzero/one-row-an-element/negative-zero-and-tiny-values: violation
  - reason: Docs require 1-d inputs; a matrix is accepted, flattened as the first input and broadcast as the second.
    cases:
      outer/vectors-only/matrix-x: unenforced
      outer/vectors-only/matrix-y: unenforced
  - reason: Docs promise x to the power y; with a float64 x, a Python exponent of 0.1 has only float32 precision.
    cases:
      pow/python-exponent/float64-tenth: violation
  - reason: Docs promise x to the power y; 3 to the power 39 fits int64, but comes back 11 too small.
    cases:
      pow/raises-to-the-power/int64-beyond-float64: violation
  - reason: Docs allow a float as the value to write; in a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      put_along_axis/float-scalar/float64: violation
  - reason: Docs offer inplace and list the CPU; inplace=True raises RuntimeError there, while the plain call works.
    cases:
      relu/in-place/vector: violation
  - reason: Docs require positive counts; a 0 in a tensor of counts is accepted.
    minor: true
    cases:
      repeat_interleave/counts-are-positive/zero: unenforced
  - reason: mindspore.numpy.roll should only move elements; large int64 values come back rounded, from 2^24+1 on.
    cases:
      roll/shifts-and-wraps/int64-beyond-float64: violation
  - reason: Docs describe decimals and list the CPU; there, a decimals of 2 raises RuntimeError, which says that only 0 works.
    cases:
      round/decimals/two: violation
  - reason: Docs describe negative decimals and list the CPU; there, -2 raises RuntimeError, which says that only 0 works.
    cases:
      round/negative-decimals/hundreds: violation
  - reason: Docs drop only the update whose index is too large; the valid updates after it are silently dropped too.
    cases:
      scatter_add/ignores-out-of-range/one-past: violation
  - reason: Docs say that a float64 NaN gives NaN; it gives 0.
    cases:
      sign/nan-stays-nan/float64: violation
  - reason: Docs promise real output for complex input; the log has dtype complex128.
    cases:
      slogdet/log-is-real/complex128: violation
  - reason: Docs give the formula and list float64; the result has only six or seven correct digits, as 19.0000038 for 19.0000000056.
    cases:
      softplus/log-one-plus-exp/floats[float64]: violation
      softplus/log-one-plus-exp/just-below-the-threshold: violation
  - reason: A float64 input gives a float64 result that is right to float32 precision only.
    cases:
      std/spread-along-axes/float64: violation
      var/variance-along-axes/float64: violation
  - reason: Docs promise x minus alpha times y; with float64 tensors, an alpha of 0.1 has only float32 precision.
    cases:
      subtract/alpha/float64-tenth: violation
  - reason: The int64 sum of 2^53 and 1 should be exact; it comes out as 2^53.
    cases:
      sum/adds-along-axes/int64-beyond-float64: violation
  - reason: Docs say that clip mode turns negative indexing off; -1 still reads the last element, not the first.
    cases:
      take/clip-mode/both-sides: violation
  - reason: Docs list raise as a supported mode; it gives NotImplementedError even for valid indices.
    cases:
      take/raise-mode/in-range: violation
  - reason: largest=False should pick the smallest element; the lowest int32 is passed over and 0 is returned.
    cases:
      topk/smallest/bottom-of-int32: violation
  - reason: Docs give the p-norm formula; for p=3 a float64 result is off by 4.5e-8 of its value, which is float32 precision.
    cases:
      vector_norm/p-norm/three-in-float64: violation
  - reason: A scalar branch should be chosen as it is; beside a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      where/scalar-branch/float64-tenth: violation
  - reason: mint.where documents TypeError when both branches are scalars; it returns a result.
    minor: true
    cases:
      where/two-scalars-raise-type-error/floats: unenforced
  - reason: Docs allow any tuple of ints as the shape and list the CPU; the empty tuple raises TypeError.
    cases:
      zeros/fills-the-shape/0-d: violation
