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
  - reason: Docs promise the matrix product, which is all zeros when the inner length is 0; for shapes (2, 0) and (0, 1), the result holds uninitialised memory and varies from run to run.
    cases:
      addmm/adds-the-product/generated[float32]: violation
      matmul/matrix-product/generated[float32]: violation
  - reason: Docs give the formula with alpha and beta; both are rounded to float32, so a float64 result is off by 1.5e-8 of its value.
    cases:
      addmm/factors/float64-tenth: violation
  - reason: Docs say that the added tensor is ignored when beta is 0; its NaN still reaches the result.
    cases:
      addmm/zero-beta-ignores-bias/nan-and-infinity: violation
  - reason: Docs test whether any element is true; with two or more axes and a dtype wider than a byte, the answers fit the raw bytes read as bools, so float32 [[0, 1]] gives False. An empty tensor can also give True.
    cases:
      any/or-along-axes/generated[bfloat16]: violation
      any/or-along-axes/generated[complex128]: violation
      any/or-along-axes/generated[complex64]: violation
      any/or-along-axes/generated[float16]: violation
      any/or-along-axes/generated[float32]: violation
      any/or-along-axes/generated[float64]: violation
      any/or-along-axes/generated[int16]: violation
      any/or-along-axes/generated[int32]: violation
      any/or-along-axes/generated[int64]: violation
  - reason: "float64 is asked for and returned, but the values have only float32 precision: it starts at 0.10000000149."
    cases:
      arange/dtype-is-used/float64-tenths: violation
  - reason: Docs say that keepdims keeps the reduced axes; with no axis it is ignored, so a 2 by 2 input gives shape [], not [1, 1].
    cases:
      argmin/locates-the-minimum/generated[float16]: violation
      argmin/locates-the-minimum/generated[float32]: violation
      argmin/locates-the-minimum/generated[float64]: violation
      argmin/locates-the-minimum/generated[int16]: violation
      argmin/locates-the-minimum/generated[int32]: violation
      argmin/locates-the-minimum/generated[int64]: violation
      argmin/locates-the-minimum/generated[int8]: violation
  - reason: Docs give minus the log of x, 41.59 for 2^-60; the result is 27.63, the loss at 1e-12.
    cases:
      binary_cross_entropy/loss-of-each-element/tiny-probability: violation
  - reason: Docs give the mean or the sum of the losses; for a single element both are twice its loss, 1.386 for 0.693. The sum for an empty input is leftover memory, not 0.
    cases:
      binary_cross_entropy/weights/generated[float16]: violation
      binary_cross_entropy/weights/generated[float32]: violation
  - reason: Docs add each weight to its own bin; an infinite weight turns every other bin into NaN. An empty input also gives an internal TensorPy object in place of an empty Tensor.
    cases:
      bincount/counts-each-value/generated[float32]: violation
      bincount/counts-each-value/generated[float64]: violation
  - reason: Docs give an empty Tensor; the result is an internal TensorPy object that is no Tensor and cannot be added to.
    cases:
      bincount/empty-gives-empty/zero-size: violation
  - reason: Docs add each weight to its bin; float64 weights give a float32 result, so 0.1 keeps only float32 precision.
    cases:
      bincount/weights/float64-tenth: violation
  - reason: Docs set no least size; a 0 by 0 matrix kills the process with SIGFPE.
    cases:
      cholesky/lower-by-default/generated[float32]: {x86_64: crash}
  - reason: Docs promise the bound itself; a float64 x is clamped to 0.1 and 0.7 as rounded to float32.
    cases:
      clip/limits/float64-tenth: violation
  - reason: Docs promise broadcasting; an x of shape [3] with signs of shape [2, 3] raises ValueError, while an x of shape [1, 3] works.
    cases:
      copysign/broadcasts/row-and-matrix: violation
  - reason: A sum or count over no elements should be 0, and a product 1; the result holds leftover memory, which varies from run to run.
    cases:
      count_nonzero/counts-along-axes/generated[float32]: violation
      histc/counts-equal-bins/generated[float32]: violation
      nansum/result-dtype/generated[float32]: violation
      nansum/skips-nans/generated[float32]: violation
      prod/multiplies-along-an-axis/generated[float32]: violation
      sum/adds-along-axes/generated[float32]: violation
  - reason: The formula divides by the total weight less one; with aweights the divisor is numpy's instead.
    cases:
      cov/importance-weights-as-counts/middle-double: violation
  - reason: Docs require equal shapes; (1, 3) with (2, 3) is accepted, and the second row of the result varies from run to run.
    cases:
      cross/same-shape-of-three/one-against-two: unenforced
  - reason: Docs make the loss depend on the target class alone; a log-probability of -inf or an infinite weight at any class turns it into NaN, so [0, -inf] with class 0 gives NaN, not 0.
    cases:
      cross_entropy/class-weights/generated[float16]: violation
      cross_entropy/class-weights/generated[float32]: violation
      nll_loss/class-weights/generated[float16]: violation
      nll_loss/class-weights/generated[float32]: violation
      nll_loss/ignored-samples/generated[float16]: violation
      nll_loss/ignored-samples/generated[float32]: violation
      nll_loss/loss-of-each-sample/other-class-impossible: violation
  - reason: Docs allow class indices from 0 to C-1; -1 is accepted and taken as the last class.
    cases:
      cross_entropy/target-in-range/minus-one: unenforced
  - reason: "The running product is differentiable at a zero element, but its gradient there is NaN: the sum of cumprod([2, 0, 3]) gives [1, NaN, 0], not [1, 8, 0]."
    cases:
      "cumprod/running-product:gradient/generated[float32]": violation
      "cumprod/running-product:gradient/generated[float64]": violation
  - reason: mindspore.numpy.diag should build a diagonal matrix; an infinity or NaN in the vector puts NaN off the diagonal.
    cases:
      diag/builds-a-matrix/generated[float16]: violation
      diag/builds-a-matrix/generated[float32]: violation
      diag/builds-a-matrix/generated[float64]: violation
      diag/builds-a-matrix/not-finite: violation
  - reason: mindspore.numpy.diag should copy the diagonal; an infinity off the diagonal turns the result into NaN.
    cases:
      diag/reads-a-diagonal/generated[float16]: violation
      diag/reads-a-diagonal/generated[float32]: violation
      diag/reads-a-diagonal/generated[float64]: violation
      diag/reads-a-diagonal/infinity-off-the-diagonal: violation
  - reason: mindspore.numpy.diag should copy the diagonal; int32 and int64 elements are rounded to float32, so 16777217 comes back as 16777216.
    cases:
      diag/reads-a-diagonal/generated[int32]: violation
      diag/reads-a-diagonal/generated[int64]: violation
  - reason: The mode is said to match Python's floor division, though the summary divides in floats; for int64, 2^54+3 by 2 is 1 too large.
    cases:
      divide/floor-mode/generated[int64]: violation
      divide/floor-mode/int64-beyond-float64: violation
  - reason: Docs rule out two bool inputs; they are accepted.
    minor: true
    cases:
      divide/not-both-bool/both: unenforced
      multiply/not-both-bool/both: unenforced
  - reason: Docs say that the division matches numpy's; the sign of a zero divisor is ignored, so 1 by -0.0 gives inf, not -inf.
    cases:
      divide/true-division/generated[bfloat16]: violation
      divide/true-division/generated[float16]: violation
      divide/true-division/generated[float32]: violation
      divide/true-division/generated[float64]: violation
  - reason: The mode is said to match C's integer division, though the summary divides in floats; int32 and int64 quotients have only float32 precision, so 2^24+1 by 1 gives 2^24.
    cases:
      divide/trunc-mode/generated[int32]: violation
      divide/trunc-mode/generated[int64]: violation
      divide/trunc-mode/int64-beyond-float64: violation
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted.
    minor: true
    cases:
      elu/half-or-single-only/float64: unenforced
      matrix_power/error-classes/float64: unenforced
  - reason: Docs promise equality with a number; the number is rounded to float32, so a float64 0.1 is unequal to 0.1.
    cases:
      equal/number-operand/float64-tenth: violation
  - reason: "Docs promise the inverse of erf between -1 and 1; near either end the result is too small in size, in float32 and float64 alike: 0.9999 gives 2.417, not 2.751."
    cases:
      erfinv/undoes-erf/float64: violation
      erfinv/undoes-erf/generated[float32]: violation
      erfinv/undoes-erf/generated[float64]: violation
  - reason: Docs allow int32 and int64 and promise the value on the diagonal; 16777217.0 arrives as 16777216.
    cases:
      fill_diagonal/fills-the-diagonal/int64-beyond-float32: violation
      fill_diagonal/follows-the-formula/generated[int32]: violation
      fill_diagonal/follows-the-formula/generated[int64]: violation
  - reason: Docs promise TypeError for dtypes other than float32, int32 and int64; float16 and float64 are accepted.
    minor: true
    cases:
      fill_diagonal/only-three-dtypes/other[float16]: unenforced
      fill_diagonal/only-three-dtypes/other[float64]: unenforced
  - reason: Docs promise the floor of the quotient; for int64, 2^54+3 by 2 is 1 too large.
    cases:
      floor_divide/rounds-down/generated[int64]: violation
      floor_divide/rounds-down/int64-beyond-float64: violation
  - reason: Docs promise the dividend's sign and a size below the divisor's; a huge float quotient is rounded or overflows, which can break both. In float32, 2^127 by 3/32 gives -inf, not 1/32.
    cases:
      fmod/exact-for-large-values/generated[float32]: violation
      fmod/exact-for-large-values/quotient-beyond-float32: violation
      fmod/sign-of-the-dividend/generated[bfloat16]: violation
      fmod/sign-of-the-dividend/generated[float32]: violation
      fmod/sign-of-the-dividend/generated[float64]: violation
  - reason: Docs promise the dividend's sign and a size below the divisor's; for int32 and int64 the quotient is rounded to float32, so -796955988 by 2 gives -20, not 0.
    cases:
      fmod/exact-for-large-values/int64-beyond-float64: violation
      fmod/sign-of-the-dividend/generated[int32]: violation
      fmod/sign-of-the-dividend/generated[int64]: violation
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
      heaviside/steps/generated[float32]: violation
      heaviside/steps/generated[float64]: violation
  - reason: Bins should span the data; float64 values 1e-9 apart are treated as equal, and the edges run from 0.5 to 1.5.
    cases:
      histogram/spans-the-data/float64-close-together: violation
  - reason: Docs set no least length for the index vectors; empty ones, with empty values, kill the process with SIGSEGV.
    cases:
      index_put/puts-the-values/generated[float32]: crash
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
  - reason: mindspore.numpy.linspace should begin at start in the dtype asked for; int32 and int64 values are rounded to float32, so a start of 16777217 arrives as 16777216.
    cases:
      linspace/spaces-in-the-dtype/generated[int32]: violation
      linspace/spaces-in-the-dtype/generated[int64]: violation
  - reason: Docs promise ValueError for an input with no axes; RuntimeError is raised.
    cases:
      log_softmax/bad-axis-raises-value-error/0-d: violation
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted and computed in float32.
    cases:
      log_softmax/half-or-single-only/float64: unenforced
  - reason: The formula gives inf where both inputs are inf, and -inf where both are -inf; both come out as NaN.
    cases:
      logaddexp/log-of-the-sum/generated[float32]: violation
  - reason: Docs clamp x to eps and 1 - eps; with a float64 x, an eps of 0.1 has only float32 precision.
    cases:
      logit/eps-clamps/float64-tenth: violation
  - reason: "float64 is asked for and returned, but the values have only float16 precision: 2 to the power 0.1 is 1.0712890625."
    cases:
      logspace/float64/tenths: violation
      logspace/spaces-the-exponents/generated[float64]: violation
  - reason: Docs promise the value under the mask; in a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      masked_fill/fills-under-the-mask/float64-tenth: violation
  - reason: Only elements under the mask should change; all of a float64 tensor is rounded to float32, so an unmasked 1e57 becomes inf.
    cases:
      masked_fill/follows-the-formula/generated[float64]: violation
  - reason: Docs allow any number as value and list the CPU; an int with a float32 input raises TypeError, while a float works.
    cases:
      masked_fill/int-value/into-float32: violation
  - reason: Docs define the norm by a sum over the elements, so an empty tensor has norm 0; the result comes from uninitialised memory and varies from run to run.
    cases:
      matrix_norm/defaults-to-frobenius/generated[float32]: violation
      vector_norm/p-norm/generated[float32]: violation
  - reason: Docs promise ValueError unless the input is 3-d; a 2-d matrix is accepted and its power returned.
    minor: true
    cases:
      matrix_power/error-classes/2-d: unenforced
  - reason: Docs say that a NaN on either side is returned; a NaN in the first input loses to the other element.
    cases:
      maximum/nan-wins/in-x: violation
      maximum/picks-the-larger/generated[float16]: violation
      maximum/picks-the-larger/generated[float32]: violation
      maximum/picks-the-larger/generated[float64]: violation
      minimum/nan-wins/in-x: violation
      minimum/picks-the-smaller/generated[float16]: violation
      minimum/picks-the-smaller/generated[float32]: violation
      minimum/picks-the-smaller/generated[float64]: violation
  - reason: Docs rule out two bool tensors; they are accepted.
    minor: true
    cases:
      maximum/not-both-bool/both: unenforced
  - reason: Docs promise the mean and show integer input; the sum overflows the input's dtype first, so the int16 mean of 30000 and 30000 is -2768.
    cases:
      mean/averages-along-axes/generated[int16]: violation
  - reason: Docs promise the mean and show int64 input; the result has only float32 precision, so the mean of 16777217 and 16777217 is 16777216.
    cases:
      mean/averages-along-axes/generated[int64]: violation
  - reason: The mean of no elements is inf in some processes and -inf in others.
    cases:
      mean/empty-is-nan/zero-size: differs
  - reason: The int64 sum of 2^53 and 1 should be exact; it comes out as 2^53.
    cases:
      nansum/skips-nans/generated[int64]: violation
      sum/adds-along-axes/generated[int64]: violation
      sum/adds-along-axes/int64-beyond-float64: violation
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
  - reason: x to the power 0 is 1 for every x, so its derivative is 0; at x = 0 the gradient is NaN.
    cases:
      "pow/raises-to-the-power:gradient/generated[float32]": violation
      "pow/raises-to-the-power:gradient/generated[float64]": violation
      "pow/whole-powers:gradient/generated[float32]": violation
      "pow/whole-powers:gradient/generated[float64]": violation
  - reason: Docs allow a float as the value to write; in a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      put_along_axis/float-scalar/float64: violation
  - reason: ops.scatter should write where the index points; after a call on a 2 by 2 matrix, index 1 of a vector writes element 2. The same call is right in a fresh process.
    cases:
      put_along_axis/ignores-earlier-calls/vector-after-a-matrix: violation
  - reason: Docs offer inplace and list the CPU; inplace=True raises RuntimeError there, while the plain call works.
    cases:
      relu/in-place/vector: violation
  - reason: Docs require positive counts; a 0 in a tensor of counts is accepted.
    minor: true
    cases:
      repeat_interleave/counts-are-positive/zero: unenforced
  - reason: mindspore.numpy.roll should only move elements; large int32 and int64 values come back rounded, from 2^24+1 on.
    cases:
      roll/shifts-and-wraps/generated[int32]: violation
      roll/shifts-and-wraps/generated[int64]: violation
      roll/shifts-and-wraps/int64-beyond-float64: violation
  - reason: Docs promise the nearest integer, so an int64 should stay as it is; 2^53+1 comes back as 2^53.
    cases:
      round/decimals/generated[int64]: violation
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
  - reason: The formula divides by the sum of all exponentials, so one NaN makes the whole slice NaN; in float32 the other elements come out as 0, so [3, NaN] gives [0, NaN].
    cases:
      softmax/normalized-exponentials/generated[float32]: violation
  - reason: Docs give the formula and list float64; the result has only six or seven correct digits, as 19.0000038 for 19.0000000056.
    cases:
      softplus/log-one-plus-exp/floats[float64]: violation
      softplus/log-one-plus-exp/just-below-the-threshold: violation
  - reason: Docs set no least size; a 0 by 0 matrix with a 0 by 2 right-hand side kills the process with SIGABRT.
    cases:
      solve/adjoint/generated[float32]: crash
      solve/solves/generated[float32]: crash
  - reason: "A float64 system has a float64 solution, but both gradients come back as float32: for 2.5 x = 3, that of the right-hand side is 0.40000000596, not 0.4."
    cases:
      "solve/adjoint:gradient/generated[float64]": violation
      "solve/solves:gradient/generated[float64]": violation
  - reason: Docs allow a list of chunk sizes, and [0, 2, 0] splits a vector of two; the gradient of that call raises RuntimeError about memory out of bounds.
    cases:
      "split/list-holds-lengths:gradient/generated[float64]": violation
  - reason: With ddof=0, the standard deviation of one element is always 0, so its gradient is 0; it comes out as NaN, and with shape [1] for a 0-d input.
    minor: true
    cases:
      "std/correction:gradient/generated[float64]": violation
  - reason: A float64 input gives a float64 result that is right to float32 precision only.
    cases:
      std/spread-along-axes/float64: violation
      var/variance-along-axes/float64: violation
  - reason: Docs promise x minus alpha times y; with float64 tensors, an alpha of 0.1 has only float32 precision.
    cases:
      subtract/alpha/float64-tenth: violation
  - reason: Docs say that clip mode turns negative indexing off; -1 still reads the last element, not the first.
    cases:
      take/clip-mode/both-sides: violation
      take/clip-mode/generated[float32]: violation
      take/clip-mode/generated[float64]: violation
      take/clip-mode/generated[int32]: violation
      take/clip-mode/generated[int64]: violation
  - reason: Docs list raise as a supported mode; it gives NotImplementedError even for valid indices.
    cases:
      take/raise-mode/in-range: violation
  - reason: A count of 0 gives an empty result, so the gradient should be zero; for a 1 by 1 x tiled by (3, 0), it is uninitialised memory.
    cases:
      "tile/repeats-the-block:gradient/generated[float64]": violation
  - reason: largest=False should pick the smallest elements; in uint8, 0 is passed over, so [0, 3] gives 3.
    cases:
      topk/largest-first/generated[uint8]: violation
  - reason: largest=False should pick the smallest element; the lowest int32 is passed over and 0 is returned.
    cases:
      topk/smallest/bottom-of-int32: violation
  - reason: Docs promise to remove duplicates; in float16, -0.0 and 0.0 are merged when they are alone, but both stay in [2.5, -3, -1, -1.5, 1.5, -0.5, -0.0, 0.0].
    minor: true
    cases:
      unique/rebuilds-x/generated[float16]: violation
  - reason: Docs remove only repeats along dim; where that axis has length 0, the other axes are lost too, so shape (3, 0) with dim=1 gives (0,).
    minor: true
    cases:
      unique_consecutive/collapses-runs/generated[float32]: violation
  - reason: The variance has a gradient of 0 where all elements are equal; it comes out as NaN, as for [2.5] or [2, 2] with ddof=0.
    cases:
      "var/variance-along-axes:gradient/generated[float64]": violation
  - reason: Docs keep the axes that are not named as batch axes; with ord inf or -inf, axes (0, 2) of a (2, 3, 4) tensor give one number, not three. Also, ord 0 of an empty float32 tensor gives uninitialised memory, not 0.
    cases:
      vector_norm/limit-orders/generated[float16]: violation
      vector_norm/limit-orders/generated[float32]: violation
      vector_norm/limit-orders/generated[float64]: violation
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
