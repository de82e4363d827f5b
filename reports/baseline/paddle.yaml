# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 3.3.1
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: Docs list complex inputs and give the result the dtype of x; a complex x gives a real result.
    cases:
      abs/keeps-dtype/listed[complex128]: violation
      abs/keeps-dtype/listed[complex64]: violation
  - reason: A 1-d input is accepted and broadcast; if it needs no gradient while x or y does, the backward pass kills the process with SIGSEGV.
    cases:
      "addmm/bias-broadcasts:gradient/generated[float32]": crash
      "addmm/bias-broadcasts:gradient/generated[float64]": crash
  - reason: Docs give the formula with alpha and beta; both are rounded to float32, so a float64 result is off by 1.5e-8 of its value.
    cases:
      addmm/factors/float64-tenth: violation
  - reason: The dtype parameter gives float32 as the default; integer arguments give int64, as the doc's own examples suggest.
    cases:
      arange/ints-give-float32/ints: violation
  - reason: Docs promise float64 angles for integer input; the dtype is float64, but the values have only float32 precision.
    cases:
      atan2/integers-give-float64/listed[int32]: violation
      atan2/integers-give-float64/listed[int64]: violation
  - reason: Docs require one dtype for both inputs; float32 with float64 is accepted.
    minor: true
    cases:
      atan2/same-dtype/mixed: unenforced
  - reason: Docs require labels from 0 to 1; a label of -1 is accepted.
    cases:
      binary_cross_entropy/target-is-a-probability/minus-one: unenforced
  - reason: Docs describe the out argument as the result of the op; the result comes back in a new tensor, and out stays as it was.
    cases:
      bitwise_and/common-bits/generated[bool]: violation
      bitwise_and/common-bits/generated[int16]: violation
      bitwise_and/common-bits/generated[int32]: violation
      bitwise_and/common-bits/generated[int64]: violation
      bitwise_and/common-bits/generated[int8]: violation
      bitwise_and/common-bits/generated[uint8]: violation
      bitwise_left_shift/doubles-y-times/generated[int16]: violation
      bitwise_left_shift/doubles-y-times/generated[int32]: violation
      bitwise_left_shift/doubles-y-times/generated[int64]: violation
      bitwise_left_shift/doubles-y-times/generated[int8]: violation
      bitwise_left_shift/doubles-y-times/generated[uint8]: violation
  - reason: Docs say that integer input becomes float32; the result keeps the integer dtype.
    cases:
      ceil/integers-give-float32/listed[int16]: violation
      ceil/integers-give-float32/listed[int32]: violation
      ceil/integers-give-float32/listed[int64]: violation
      ceil/integers-give-float32/listed[int8]: violation
      ceil/integers-give-float32/listed[uint8]: violation
      floor/integers-give-float32/listed[int16]: violation
      floor/integers-give-float32/listed[int32]: violation
      floor/integers-give-float32/listed[int64]: violation
      floor/integers-give-float32/listed[int8]: violation
      floor/integers-give-float32/listed[uint8]: violation
  - reason: Docs say that a float bound makes the result float32; a float64 x stays float64.
    cases:
      clip/float-bounds-give-float32/other[float64]: violation
  - reason: The summary promises a float tensor, though Returns promises the input's dtype; int32 gives int32.
    cases:
      copysign/integers-give-floats/int32: violation
  - reason: Docs list int64 and keep the magnitude of x; the result is int64 but rounded as a float64, so 2^53+1 comes back as 2^53.
    cases:
      copysign/takes-the-sign/generated[int64]: violation
  - reason: Docs promise the covariance matrix; float32 data with a large mean gives one that is asymmetric or has a negative variance, such as -0.02 for [1000.1, 1000.2, 1000.3], not 0.01.
    cases:
      cov/no-correction/generated[float32]: violation
      cov/sample-covariance/generated[float32]: violation
  - reason: The backward pass of cross works when both inputs need a gradient; when only one does, it kills the process with SIGSEGV.
    cases:
      "cross/along-axis:gradient/generated[float32]": crash
      "cross/along-axis:gradient/generated[float64]": crash
      "cross/defaults-to-first-axis-of-three:gradient/generated[float32]": crash
      "cross/defaults-to-first-axis-of-three:gradient/generated[float64]": crash
  - reason: Docs build the loss from the log-sum-exp less each class's logit; that term is capped at 64, so logits of 0 and -80 give 64 for the second class, not 80.
    cases:
      cross_entropy/class-weights/generated[float32]: violation
      cross_entropy/class-weights/generated[float64]: violation
      cross_entropy/probability-targets/generated[float32]: violation
      cross_entropy/probability-targets/generated[float64]: violation
  - reason: Docs build the loss from the log-sum-exp less each class's logit; that term is capped at 64, so logits of 0 and -80, class 0 and a smoothing of 0.25 give 8, not 10. With smoothing, unreduced losses also have the shape [N, 1], not the labels' [N].
    cases:
      cross_entropy/label-smoothing/generated[float32]: violation
      cross_entropy/label-smoothing/generated[float64]: violation
  - reason: Docs give the log-sum-exp less the class's logit, here 80; the loss is capped at 64.
    cases:
      cross_entropy/loss-of-each-sample/confidently-wrong: violation
  - reason: Docs require square matrices; a vector is accepted and gives an empty tensor.
    cases:
      det/square-only/1-d: unenforced
  - reason: The padding value should fill an int32 or int64 matrix; it is rounded to float32, so 16777217 arrives as 16777216.
    cases:
      diag/builds-a-matrix/generated[int32]: violation
      diag/builds-a-matrix/generated[int64]: violation
  - reason: The padding value should fill a float64 matrix; 0.1 arrives rounded to float32.
    cases:
      diag/fill/float64-tenth: violation
  - reason: The smallest int32 divided by -1 in floor mode kills the process with SIGFPE.
    cases:
      divide/probes/smallest-int-by-minus-one-floor: {x86_64: crash}
  - reason: The smallest int64 divided by -1 in trunc mode kills the process with SIGFPE.
    cases:
      divide/probes/smallest-int-by-minus-one-trunc: {x86_64: crash}
  - reason: Docs call a repeated output label invalid; ij,jk->ii is accepted and gives a diagonal matrix.
    cases:
      einsum/output-labels-are-valid/repeated: unenforced
  - reason: Docs give the formula and list float64; alpha is rounded to float32, so the result is off by 1.5e-8 of its value.
    cases:
      elu/alpha-scales/float64-tenth: violation
  - reason: Docs promise x == y; floats less than 1e-15 apart compare as equal, such as 1e-16 and 0 in float32, float64 or complex128.
    cases:
      equal/compares-elements/float64-one-ulp-apart: violation
      equal/compares-elements/generated[complex128]: violation
      equal/compares-elements/generated[float32]: violation
      equal/compares-elements/generated[float64]: violation
  - reason: Docs list complex128; the result has only the range and precision of float32, so the exponential of 89+1j is infinite and that of 1+2j is right to about seven digits.
    cases:
      exp/complex/listed[complex128]: violation
      exp/exponential/generated[complex128]: violation
  - reason: Docs allow any int or float as the value; NaN raises ValueError.
    cases:
      fill_/fills-in-place/nan: violation
  - reason: Docs set no least rank; an x with fewer than two axes kills the process with SIGFPE.
    cases:
      fill_diagonal/at-least-2-d/0-d: {x86_64: crash}
      fill_diagonal/at-least-2-d/1-d: {x86_64: crash}
  - reason: Docs set no least rank; a vector kills the process with SIGFPE.
    cases:
      fill_diagonal/bad-shapes-raise-value-error/1-d: {x86_64: crash}
  - reason: Docs let offset pick the diagonal; in a 4 by 2 matrix, -1 fills only one of its two elements and -2 fills neither.
    cases:
      fill_diagonal/fills-any-diagonal/generated[float32]: violation
      fill_diagonal/fills-any-diagonal/generated[float64]: violation
      fill_diagonal/offset/one-below-in-a-tall-matrix: violation
      fill_diagonal/offset/two-below-in-a-tall-matrix: violation
  - reason: Docs promise the value on the diagonal; in an int32 or int64 matrix, 16777217 arrives as 16777216.
    cases:
      fill_diagonal/fills-the-diagonal/int64-beyond-float32: violation
      fill_diagonal/follows-the-formula/generated[int32]: violation
      fill_diagonal/follows-the-formula/generated[int64]: violation
  - reason: Docs promise the value on the diagonal; in a float64 matrix, 0.1 arrives rounded to float32.
    cases:
      fill_diagonal/float64-is-exact/tenth: violation
  - reason: The smallest int64 divided by -1 kills the process with SIGFPE.
    cases:
      floor_divide/probes/smallest-int-by-minus-one: {x86_64: crash}
  - reason: Docs list int32 and int64 and promise the larger element; it is rounded as a float, so an int32 2^24+1 comes back as 2^24 and an int64 2^53+1 as 2^53.
    cases:
      fmax/picks-the-larger/generated[int32]: violation
      fmax/picks-the-larger/generated[int64]: violation
      fmax/picks-the-larger/int64-beyond-float64: violation
  - reason: Docs list int64 and promise the fractional part, which is 0 for any integer; 2^53+1 gives 1.
    cases:
      frac/drops-the-whole-part/generated[int64]: violation
  - reason: Docs give float32 when dtype is left out; a bool value gives bool.
    cases:
      full/defaults-to-float32/bool: violation
  - reason: Docs allow any int in the dtype's range; for int64, 2^53+1 arrives as 2^53.
    cases:
      full_like/fills-the-shape/int64-beyond-float64: violation
      full_like/follows-the-formula/generated[int64]: violation
  - reason: Docs allow any int in the dtype's range; the largest int64 arrives as the smallest.
    cases:
      full_like/fills-the-shape/int64-max: violation
  - reason: Docs rule out a value beyond the dtype's range; for int32, 2^31 is accepted and gives -2^31.
    cases:
      full_like/value-in-range/int32: unenforced
  - reason: Docs require integer tensors; float32 is accepted.
    minor: true
    cases:
      gcd/integers-only/float32: unenforced
  - reason: Docs give 0 up to -3 and 1 from 3 on; the line is clipped to [0, 1] instead, so slope 0.125 gives 0.0625 at -3.5.
    cases:
      hardsigmoid/slope-and-offset/generated[float32]: violation
      hardsigmoid/slope-and-offset/generated[float64]: violation
      hardsigmoid/slope-and-offset/outside: violation
  - reason: Docs take float bounds and list integer input; the bounds are then cut to whole numbers, so with two bins from 0 to 2.5, a 1 is counted in the second.
    cases:
      histc/counts-equal-bins/generated[int32]: violation
      histc/counts-equal-bins/generated[int64]: violation
  - reason: Docs list int32 and int64 and promise a float length; the squares overflow the integer dtype. int32 legs of 30000 and 40000 give NaN, and int64 legs of 3e9 and 4e9 give 2.56e9, not 5e9.
    cases:
      hypot/integers-give-floats/squares-beyond-int32: violation
      hypot/length/generated[int32]: violation
      hypot/length/generated[int64]: violation
  - reason: The formulas of sqrt and hypot give inf for an input of inf; in a float32 tensor of eight elements it gives NaN, though a single element gives inf.
    cases:
      hypot/length/generated[float32]: violation
      sqrt/takes-the-root/generated[float32]: violation
  - reason: Docs require a 1-D index; one of rank 2 or 3 is accepted.
    minor: true
    cases:
      index_fill/index-is-1d/rank-2: unenforced
      index_fill/index-is-1d/rank-3: unenforced
      index_fill/index-is-1d/reported-shapes-in-range: unenforced
      index_fill_/index-is-1d/rank-2: unenforced
      index_fill_/index-is-1d/rank-3: unenforced
      index_fill_/index-is-1d/reported-shapes-in-range: unenforced
  - reason: Docs require an int32 or int64 index; a bool one is accepted and used as a mask.
    cases:
      index_fill/index-is-int32-or-int64/bool: unenforced
  - reason: An index value out of range is not checked, at any rank; the call writes outside the tensor, which can kill the process.
    cases:
      index_fill/probes/below-range: crash
      index_fill/probes/far-out-of-range: crash
      index_fill/probes/just-out-of-range: crash
      index_fill/probes/rank-2-out-of-range: crash
      index_fill/probes/rank-3-out-of-range: crash
      index_fill/probes/reported-shapes-axis-0: crash
      index_fill/probes/reported-shapes-axis-1: crash
      index_fill/probes/reported-values-at-rank-1: crash
      index_fill_/probes/below-range: crash
      index_fill_/probes/far-out-of-range: crash
      index_fill_/probes/just-out-of-range: crash
      index_fill_/probes/rank-2-out-of-range: crash
      index_fill_/probes/rank-3-out-of-range: crash
      index_fill_/probes/reported-shapes-axis-0: crash
      index_fill_/probes/reported-shapes-axis-1: crash
      index_fill_/probes/reported-values-at-rank-1: crash
  - reason: Only indexed slices of x should change; an index past the end of a view overwrites the next row of its base.
    cases:
      index_fill_/changes-only-the-slices/index-past-a-view: violation
  - reason: Only indexed slices should change; a call on axis 1 that raises leaves x transposed.
    cases:
      index_fill_/changes-only-the-slices/rank-0-refused-on-axis-1: violation
      index_fill_/changes-only-the-slices/refused-on-axis-1: violation
  - reason: Only indexed slices should change; a call on axis 1 that raises leaves a square x transposed, with no change of shape to show it.
    cases:
      index_fill_/changes-only-the-slices/refused-on-a-square: violation
  - reason: Docs say that with accumulate the values are added; on several threads, additions to one position are lost.
    cases:
      index_put/accumulates/generated[float32]: violation
  - reason: Docs require a 1-D index; one of shape [2, 1] is accepted.
    minor: true
    cases:
      index_select/index-is-1d/rank-2: unenforced
  - reason: Docs list complex inputs and let NaN match only NaN, under equal_nan; without it, a complex64 NaN is still close to NaN and even to 1.
    cases:
      isclose/complex-nan/unset: violation
  - reason: Only members should be marked; the float64 just above 0.1 is reported as a member of [0.1].
    cases:
      isin/marks-members/float64-neighbours: violation
  - reason: The summary gives batchmean the shape [N]; the result is 0-d, as the example shows.
    cases:
      kl_div/batchmean-keeps-the-batch-axis/two-rows: violation
  - reason: Docs allow int bounds and an int64 dtype, though Returns names only floats; values are rounded to float64, so a start of 2^53+1 arrives as 2^53.
    cases:
      linspace/spaces-in-the-dtype/generated[int64]: violation
  - reason: Docs give the log of the softmax; a logit more than 64 below the largest, even -inf, gives -64.
    cases:
      log_softmax/log-of-softmax/generated[float32]: violation
      log_softmax/log-of-softmax/generated[float64]: violation
      log_softmax/log-of-softmax/masked-with-minus-infinity: violation
      log_softmax/log-of-softmax/wide-gap: violation
  - reason: The formula gives inf where both inputs are inf, and -inf where both are -inf; both come out as NaN.
    cases:
      logaddexp/log-of-the-sum/generated[float32]: violation
  - reason: The formula gives -inf for a row of -inf and inf for a row with inf; both come out as NaN.
    cases:
      logsumexp/formula/generated[float32]: violation
      logsumexp/formula/generated[float64]: violation
      logsumexp/infinite-rows/all-masked: violation
      logsumexp/infinite-rows/plus-infinity: violation
  - reason: Docs list integer inputs and offer out; for an integer x the result is only returned and out stays as it was, while a float x fills it.
    cases:
      logsumexp/formula/generated[int16]: violation
      logsumexp/formula/generated[int32]: violation
      logsumexp/formula/generated[int64]: violation
      logsumexp/formula/generated[int8]: violation
      logsumexp/formula/generated[uint8]: violation
      rsqrt/inverts-the-root/generated[int16]: violation
      rsqrt/inverts-the-root/generated[int32]: violation
      rsqrt/inverts-the-root/generated[int64]: violation
      rsqrt/inverts-the-root/generated[int8]: violation
      rsqrt/inverts-the-root/generated[uint8]: violation
      sigmoid/logistic/generated[int16]: violation
      sigmoid/logistic/generated[int32]: violation
      sigmoid/logistic/generated[int64]: violation
      sigmoid/logistic/generated[int8]: violation
      sigmoid/logistic/generated[uint8]: violation
      sin/sine/generated[int16]: violation
      sin/sine/generated[int32]: violation
      sin/sine/generated[int64]: violation
      sin/sine/generated[int8]: violation
      sin/sine/generated[uint8]: violation
  - reason: Docs require a bool mask; int32 and float32 masks are accepted.
    minor: true
    cases:
      masked_fill/mask-is-bool/other[float32]: unenforced
      masked_fill/mask-is-bool/other[int32]: unenforced
  - reason: Docs promise the product as numpy computes it; an int64 product of 2^53+3 comes back as 2^53.
    cases:
      matmul/matrix-product/int64-beyond-float64: violation
  - reason: Docs broadcast the batch axes, and shapes (2, 3, 4, 5) and (3, 5, 2) multiply; the backward pass raises ValueError for these batches of different rank.
    cases:
      "matmul/matrix-product:gradient/generated[float64]": violation
      "matmul/transpose-flags:gradient/generated[float64]": violation
  - reason: int64 is a listed dtype; the mean has only float32 precision, so that of 16777217 and 16777217 comes out as 16777216.
    cases:
      mean/averages-along-axes/generated[int64]: violation
  - reason: int32 is a listed dtype; the mean of 16777217 and 16777217 comes out as 16777216.
    cases:
      mean/keeps-dtype/int32-beyond-float32: violation
  - reason: The grids should be differentiable; backward kills the process with SIGSEGV if one grid is unused or one vector needs no gradient. With a single vector it raises ValueError.
    cases:
      "meshgrid/expands-each-vector:gradient/generated[float32]": crash
      "meshgrid/expands-each-vector:gradient/generated[float64]": crash
  - reason: "Docs list integers and average the two middle elements; the fraction is dropped, so [1, 2] gives 1, not 1.5. Their sum can also overflow: int32 2^31-1 and 2^31-3 give -2."
    cases:
      nanmedian/even-count-averages/generated[int32]: violation
      nanmedian/even-count-averages/generated[int64]: violation
  - reason: Docs give the dtype of x; the result is int64.
    cases:
      nansum/keeps-dtype/integers[int32]: violation
  - reason: Docs allow ignored samples; under mean or sum, one after the first sample makes the call write outside a buffer, and two million of them kill the process.
    cases:
      nll_loss/ignored-samples/generated[float32]: crash
      nll_loss/ignored-samples/generated[float64]: crash
      nll_loss/ignored-samples/mean: crash
      nll_loss/ignored-samples/weighted-sum: crash
      nll_loss/ignores-minus-100/default: crash
      nll_loss/probes/all-ignored: crash
  - reason: Docs require an even number of widths; three are accepted, and the result is padded on both axes.
    cases:
      pad/widths-come-in-pairs/three: unenforced
  - reason: Docs promise x to the power y; with a float64 x, a Python exponent of 0.1 has only float32 precision.
    cases:
      pow/python-exponent/float64-tenth: violation
  - reason: Docs promise x to the power y; with a Python exponent of 3.0, -inf gives inf in a tensor of eight elements, though a single element gives -inf.
    cases:
      pow/python-exponent/generated[float32]: violation
      pow/python-exponent/generated[float64]: violation
  - reason: Docs list int64; 3 to the power 39 fits it, but comes back 11 too small.
    cases:
      pow/raises-to-the-power/int64-beyond-float64: violation
  - reason: "The product is differentiable at a zero element, but its gradient there is NaN: [2, 0, 3] gives [0, NaN, 0], not [0, 6, 0]."
    cases:
      "prod/multiplies-along-an-axis:gradient/generated[float32]": violation
      "prod/multiplies-along-an-axis:gradient/generated[float64]": violation
      "prod/multiplies-in-dtype:gradient/generated[float32]": violation
  - reason: Docs allow a float64 array and a scalar value; a Python float then raises ValueError.
    cases:
      put_along_axis/float-scalar/float64: violation
  - reason: Docs allow an int32 array and a scalar value; a Python int then raises ValueError.
    cases:
      put_along_axis/int-scalar/into[int32]: violation
  - reason: With reduce='mul', the gradient of a factor should be the product of the others; a factor of 0 gets NaN, so an x of 0 times 0.5 and -3 gives NaN, not -1.5.
    cases:
      "put_along_axis/reduces-every-value:gradient/generated[float32]": violation
      "put_along_axis/reduces-every-value:gradient/generated[float64]": violation
  - reason: Docs list integer input and any q from 0 to 1; q is cast to the input's dtype, so every q below 1 gives the smallest element.
    cases:
      quantile/other-methods/generated[int64]: violation
  - reason: Docs list only real dtypes; complex64 is accepted.
    minor: true
    cases:
      remainder/no-complex/complex64: unenforced
  - reason: The remainder of the smallest int64 by -1 kills the process with SIGFPE.
    cases:
      remainder/probes/smallest-int-by-minus-one: {x86_64: crash}
  - reason: Docs say that repeats is broadcast along the axis; a one-element tensor raises ValueError.
    cases:
      repeat_interleave/counts-broadcast/one-element: violation
  - reason: Docs give dim as an alias of axis; it raises ValueError, and only the undocumented dims works.
    cases:
      roll/aliases/keywords: violation
  - reason: Docs promise an error for side='left' with right=True; the call succeeds and searches on the right.
    cases:
      searchsorted/side-and-right-agree/conflict: unenforced
  - reason: Docs list complex128 and give the logistic formula; the result has only float32's precision and range, so -100+1j gives NaN, not 2.0e-44+3.1e-44j.
    cases:
      sigmoid/logistic/generated[complex128]: violation
  - reason: Docs list complex64 and give the logistic formula; a real part of -89 or less gives NaN, where the result is nearly 0.
    cases:
      sigmoid/logistic/generated[complex64]: violation
  - reason: Docs promise the log of the determinant's size; it is inf once the determinant itself overflows, so 10 times the 40 by 40 identity in float32 gives inf, not 92.1. In complex64 the sign is NaN too.
    cases:
      slogdet/stacked/generated[complex64]: violation
      slogdet/stacked/generated[float32]: violation
  - reason: The backward pass of solve works when both inputs need a gradient; when only one does, it kills the process with SIGSEGV. With a vector on the right, the gradient of the matrix alone is garbage instead, such as -4.7e27 for -0.5.
    cases:
      "solve/from-the-right:gradient/generated[float32]": crash
      "solve/from-the-right:gradient/generated[float64]": crash
      "solve/solves:gradient/generated[float32]": crash
      "solve/solves:gradient/generated[float64]": crash
      "solve/vector-b:gradient/generated[float32]": crash
      "solve/vector-b:gradient/generated[float64]": crash
  - reason: Docs allow at most six counts; seven are accepted.
    minor: true
    cases:
      tile/at-most-six-axes/seven: unenforced
  - reason: Docs list int64 and promise the whole part; 2^53+1 comes back as 2^53.
    cases:
      trunc/drops-the-fraction/generated[int64]: violation
      trunc/integers-keep-their-values/int64-beyond-float64: violation
  - reason: Docs allow any int as axis, and -1 works; -2 on a tensor of two or three axes kills the process with SIGABRT.
    cases:
      unique/first-occurrences/generated[float32]: crash
      unique/first-occurrences/generated[int64]: crash
      unique/sorted-with-inverse-and-counts/generated[float64]: crash
      unique/sorted-with-inverse-and-counts/generated[int32]: crash
      unique/sorted-with-inverse-and-counts/generated[int64]: crash
  - reason: "Docs allow any int as axis, and -1 works; -2 on a tensor of two or three axes kills the process with SIGABRT. Also, an empty x is not flattened as promised when axis is None: shape [0, 3] stays [0, 3]."
    cases:
      unique/sorted-with-inverse-and-counts/generated[float32]: crash
  - reason: Docs make each axis a position in the result; they are inserted one after another, so (2, 0) gives [1, 2, 3, 1], not [1, 2, 1, 3].
    cases:
      unsqueeze/several-axes/descending: violation
      unsqueeze/several-axes/generated[float32]: violation
  - reason: Docs say that correction is ignored once unbiased is given; passing both raises ValueError.
    cases:
      var/unbiased-overrides-correction/biased: violation
  - reason: The text for axis says that None means the last axis; all elements are reduced, as the example shows.
    cases:
      vector_norm/last-axis-by-default/matrix: violation
  - reason: Docs promise the p-norm and list float64; for p=3 the result is off by 4.5e-8 of its value, which is float32 precision.
    cases:
      vector_norm/p-norm/three-in-float64: violation
  - reason: A scalar branch should be chosen as it is; beside a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      where/scalar-branch/float64-tenth: violation
  - reason: Docs allow an int32 tensor and a scalar as the branches; a Python int is taken as int64, and the call raises TypeError.
    cases:
      where/scalar-branch/int-beside-int32: violation
