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
      abs/keeps-dtype/listed[complex128]@Tensor.__abs__: violation
      abs/keeps-dtype/listed[complex128]@Tensor.abs: violation
      abs/keeps-dtype/listed[complex64]: violation
      abs/keeps-dtype/listed[complex64]@Tensor.__abs__: violation
      abs/keeps-dtype/listed[complex64]@Tensor.abs: violation
  - reason: The documented update adds epsilon to the uncorrected root of the second moment. It is added after the bias correction.
    cases:
      adam/paddle-update/generated[float32]: violation
      adam/paddle-update/generated[float64]: violation
      adam/paddle-update/large-eps: violation
      adamw/paddle-update/large-eps: violation
  - reason: The documented update multiplies the weight decay by the bias-corrected rate. It is multiplied by the plain rate.
    cases:
      adamw/paddle-update/decay: violation
  - reason: The documented update multiplies the weight decay by the bias-corrected rate, and adds epsilon to the uncorrected root. The plain rate is used, and epsilon is added after the correction.
    cases:
      adamw/paddle-update/generated[float32]: violation
      adamw/paddle-update/generated[float64]: violation
  - reason: Docs give the log-probability of each target; each log-softmax is capped at -64, so one of -143.7 comes out as -64.7.
    cases:
      adaptive_log_softmax/a-column-for-each-class/generated[float32]: violation
  - reason: Each output is promised to be its window's maximum. A window of -inf gives the least finite float.
    cases:
      adaptive_max_pool1d/equal-windows/minus-infinity: violation
      adaptive_max_pool1d/equal-windows/minus-infinity@nn.AdaptiveMaxPool1D: violation
      adaptive_max_pool2d/equal-windows/minus-infinity: violation
      adaptive_max_pool2d/equal-windows/minus-infinity@nn.AdaptiveMaxPool2D: violation
      adaptive_max_pool3d/equal-windows/minus-infinity: violation
      adaptive_max_pool3d/equal-windows/minus-infinity@nn.AdaptiveMaxPool3D: violation
      max_pool1d/largest-of-each-window/minus-infinity: violation
      max_pool1d/largest-of-each-window/minus-infinity@nn.MaxPool1D: violation
      max_pool2d/largest-of-each-window/minus-infinity: violation
      max_pool2d/largest-of-each-window/minus-infinity@nn.MaxPool2D: violation
      max_pool3d/largest-of-each-window/minus-infinity: violation
      max_pool3d/largest-of-each-window/minus-infinity@nn.MaxPool3D: violation
  - reason: The guide to type promotion gives a Python int the dtype of an int64 tensor; it is rounded as a float64 first, so 2^53+1 counts as 2^53.
    cases:
      add/number-on-the-left/generated[int64]: violation
      add/number-on-the-left/int64-beyond-float64: violation
      add/number-on-the-right/generated[int64]: violation
      add/number-on-the-right/int64-beyond-float64: violation
      multiply/number-on-the-left/generated[int64]: violation
      multiply/number-on-the-right/generated[int64]: violation
      multiply/number-on-the-right/int64-beyond-float64: violation
      subtract/number-on-the-left/generated[int64]: violation
      subtract/number-on-the-left/int64-beyond-float64: violation
      subtract/number-on-the-right/generated[int64]: violation
      subtract/number-on-the-right/int64-beyond-float64: violation
  - reason: A 1-d input is accepted and broadcast; if it needs no gradient while x or y does, the backward pass kills the process with SIGSEGV.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79511
    cases:
      "addmm/bias-broadcasts:gradient/generated[float32]": crash
      "addmm/bias-broadcasts:gradient/generated[float32]@Tensor.addmm": crash
      "addmm/bias-broadcasts:gradient/generated[float64]": crash
  - reason: Docs give the formula with alpha and beta; both are rounded to float32, so a float64 result is off by 1.5e-8 of its value.
    cases:
      addmm/factors/float64-tenth: violation
      addmm/factors/float64-tenth@Tensor.addmm: violation
  - reason: The dtype parameter gives float32 as the default; integer arguments give int64, as the doc's own examples suggest.
    cases:
      arange/ints-give-float32/ints: violation
  - reason: Docs promise true only for the same elements; a float64 0.1 and the next float above it count as the same.
    cases:
      array_equal/all-elements-match/float64-one-ulp-apart: violation
      array_equal/all-elements-match/float64-one-ulp-apart@Tensor.equal_all: violation
  - reason: An element that the view holds several times should get the sum of their gradients. It gets only one of them.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79748
    cases:
      "as_strided/follows-the-strides:gradient/generated[float32]": violation
      "as_strided/follows-the-strides:gradient/generated[float64]": violation
  - reason: Docs promise float64 angles for integer input; the dtype is float64, but the values have only float32 precision.
    cases:
      atan2/integers-give-float64/listed[int32]: violation
      atan2/integers-give-float64/listed[int32]@Tensor.atan2: violation
      atan2/integers-give-float64/listed[int64]: violation
      atan2/integers-give-float64/listed[int64]@Tensor.atan2: violation
  - reason: Docs require one dtype for both inputs; float32 with float64 is accepted.
    minor: true
    cases:
      atan2/same-dtype/mixed: unenforced
      atan2/same-dtype/mixed@Tensor.atan2: unenforced
      polar/one-dtype/mixed: unenforced
      polar/one-dtype/mixed@Tensor.polar: unenforced
  - reason: divisor_override is documented as the divisor. With exclusive, a window that is partly outside the input is also scaled by the kernel's size over its number of elements.
    cases:
      avg_pool2d/mean-of-each-window/generated[float32]: violation
      avg_pool2d/mean-of-each-window/generated[float32]@nn.AvgPool2D: violation
      avg_pool2d/mean-of-each-window/generated[float64]: violation
      avg_pool3d/mean-of-each-window/generated[float32]: violation
  - reason: Docs require a positive length; 0 is accepted.
    minor: true
    cases:
      bartlett_window/length-is-positive/zero: unenforced
      blackman_window/length-is-positive/zero: unenforced
      hamming_window/length-is-positive/zero: unenforced
      hann_window/length-is-positive/zero: unenforced
      kaiser_window/length-is-positive/zero: unenforced
  - reason: A constant plane equals its mean, so it should be normalized to 0. One of 300 by 300 at 77.7 gives about 0.76.
    cases:
      batch_norm/ignores-a-large-mean/constant-plane: violation
  - reason: probs must lie in [0, 1]. 1.5 is accepted and silently clipped.
    cases:
      bernoulli_distribution/parameters-are-in-range/above-one: unenforced
  - reason: alpha must be positive. -1 is accepted, and log_prob gives -inf.
    cases:
      beta_distribution/parameters-are-in-range/negative: unenforced
  - reason: Docs require labels from 0 to 1; a label of -1 is accepted.
    cases:
      binary_cross_entropy/target-is-a-probability/minus-one: unenforced
  - reason: The documented loss is smooth, with the sigmoid less the label as its derivative; at a logit of exactly 0 the gradient is too low by 1.
    cases:
      "binary_cross_entropy_with_logits/cross-entropy-of-the-sigmoid:gradient/generated[float32]": violation
      "binary_cross_entropy_with_logits/cross-entropy-of-the-sigmoid:gradient/generated[float32]@nn.BCEWithLogitsLoss": violation
      "binary_cross_entropy_with_logits/cross-entropy-of-the-sigmoid:gradient/generated[float64]": violation
      "binary_cross_entropy_with_logits/weights:gradient/generated[float32]": violation
      "binary_cross_entropy_with_logits/weights:gradient/generated[float32]@nn.BCEWithLogitsLoss": violation
  - reason: Docs describe the out argument as the result of the op; the result comes back in a new tensor, and out stays as it was.
    cases:
      bitwise_and/common-bits/generated[bool]: violation
      bitwise_and/common-bits/generated[int16]: violation
      bitwise_and/common-bits/generated[int32]: violation
      bitwise_and/common-bits/generated[int64]: violation
      bitwise_and/common-bits/generated[int64]@Tensor.bitwise_and: violation
      bitwise_and/common-bits/generated[int8]: violation
      bitwise_and/common-bits/generated[uint8]: violation
      bitwise_left_shift/doubles-y-times/generated[int16]: violation
      bitwise_left_shift/doubles-y-times/generated[int32]: violation
      bitwise_left_shift/doubles-y-times/generated[int64]: violation
      bitwise_left_shift/doubles-y-times/generated[int64]@Tensor.bitwise_left_shift: violation
      bitwise_left_shift/doubles-y-times/generated[int8]: violation
      bitwise_left_shift/doubles-y-times/generated[uint8]: violation
      bitwise_not/bool-input/generated[bool]: violation
      bitwise_not/bool-input/generated[bool]@Tensor.bitwise_not: violation
      bitwise_not/bool-input/generated[bool]@bitwise_invert: violation
      bitwise_not/flips-the-bits/generated[int16]: violation
      bitwise_not/flips-the-bits/generated[int32]: violation
      bitwise_not/flips-the-bits/generated[int64]: violation
      bitwise_not/flips-the-bits/generated[int64]@Tensor.bitwise_not: violation
      bitwise_not/flips-the-bits/generated[int64]@bitwise_invert: violation
      bitwise_not/flips-the-bits/generated[int8]: violation
      bitwise_not/flips-the-bits/generated[uint8]: violation
      bitwise_or/either-bit/generated[bool]: violation
      bitwise_or/either-bit/generated[int16]: violation
      bitwise_or/either-bit/generated[int32]: violation
      bitwise_or/either-bit/generated[int64]: violation
      bitwise_or/either-bit/generated[int64]@Tensor.bitwise_or: violation
      bitwise_or/either-bit/generated[int8]: violation
      bitwise_or/either-bit/generated[uint8]: violation
      bitwise_right_shift/halves-y-times/generated[int16]: violation
      bitwise_right_shift/halves-y-times/generated[int32]: violation
      bitwise_right_shift/halves-y-times/generated[int64]: violation
      bitwise_right_shift/halves-y-times/generated[int64]@Tensor.bitwise_right_shift: violation
      bitwise_right_shift/halves-y-times/generated[int8]: violation
      bitwise_right_shift/halves-y-times/generated[uint8]: violation
      bitwise_xor/differing-bits/generated[bool]: violation
      bitwise_xor/differing-bits/generated[int16]: violation
      bitwise_xor/differing-bits/generated[int32]: violation
      bitwise_xor/differing-bits/generated[int64]: violation
      bitwise_xor/differing-bits/generated[int64]@Tensor.bitwise_xor: violation
      bitwise_xor/differing-bits/generated[int8]: violation
      bitwise_xor/differing-bits/generated[uint8]: violation
  - reason: The guide to type promotion lists the bitwise ops for a tensor with a Python number; an int on the right of the operator raises ValueError, though one on the left works.
    cases:
      bitwise_and/operator-takes-an-int/second: violation
      bitwise_or/operator-takes-an-int/second: violation
      bitwise_xor/operator-takes-an-int/second: violation
  - reason: Docs promise the matrix products, which are all zeros when the inner length is 0; the result holds uninitialised memory.
    cases:
      bmm/one-product-each/generated[float32]: violation
  - reason: The backward pass dies of SIGSEGV when only some of the inputs need a gradient.
    cases:
      "broadcast_tensors/stretches-each:gradient/generated[float32]": crash
      "broadcast_tensors/stretches-each:gradient/generated[float64]": crash
  - reason: The argument is documented as logits, and sample draws by their softmax. log_prob divides them by their sum instead, so a logit of 0 gives -inf.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/54733
    cases:
      categorical_distribution/takes-logits/two: violation
  - reason: scale must be positive, and -1 is accepted.
    minor: true
    cases:
      cauchy_/scale-is-positive/negative: unenforced
  - reason: Docs say that integer input becomes float32; the result keeps the integer dtype.
    cases:
      ceil/integers-give-float32/listed[int16]: violation
      ceil/integers-give-float32/listed[int16]@Tensor.ceil: violation
      ceil/integers-give-float32/listed[int16]@Tensor.ceil_: skipped
      ceil/integers-give-float32/listed[int32]: violation
      ceil/integers-give-float32/listed[int32]@Tensor.ceil: violation
      ceil/integers-give-float32/listed[int32]@Tensor.ceil_: skipped
      ceil/integers-give-float32/listed[int64]: violation
      ceil/integers-give-float32/listed[int64]@Tensor.ceil: violation
      ceil/integers-give-float32/listed[int64]@Tensor.ceil_: skipped
      ceil/integers-give-float32/listed[int8]: violation
      ceil/integers-give-float32/listed[int8]@Tensor.ceil: violation
      ceil/integers-give-float32/listed[int8]@Tensor.ceil_: skipped
      ceil/integers-give-float32/listed[uint8]: violation
      ceil/integers-give-float32/listed[uint8]@Tensor.ceil: violation
      ceil/integers-give-float32/listed[uint8]@Tensor.ceil_: skipped
      floor/integers-give-float32/listed[int16]: violation
      floor/integers-give-float32/listed[int16]@Tensor.floor: violation
      floor/integers-give-float32/listed[int16]@Tensor.floor_: skipped
      floor/integers-give-float32/listed[int32]: violation
      floor/integers-give-float32/listed[int32]@Tensor.floor: violation
      floor/integers-give-float32/listed[int32]@Tensor.floor_: skipped
      floor/integers-give-float32/listed[int64]: violation
      floor/integers-give-float32/listed[int64]@Tensor.floor: violation
      floor/integers-give-float32/listed[int64]@Tensor.floor_: skipped
      floor/integers-give-float32/listed[int8]: violation
      floor/integers-give-float32/listed[int8]@Tensor.floor: violation
      floor/integers-give-float32/listed[int8]@Tensor.floor_: skipped
      floor/integers-give-float32/listed[uint8]: violation
      floor/integers-give-float32/listed[uint8]@Tensor.floor: violation
      floor/integers-give-float32/listed[uint8]@Tensor.floor_: skipped
  - reason: Above zero the documented function is x itself; its gradient is NaN, not 1, for a large x, such as 87.3 with an alpha of 0.25 in float32.
    cases:
      "celu/exponential-below-zero:gradient/generated[float32]": violation
      "celu/exponential-below-zero:gradient/generated[float32]@nn.CELU": violation
      "celu/exponential-below-zero:gradient/generated[float64]": violation
  - reason: The backward pass of cholesky_solve works when both inputs need a gradient; when only one does, it kills the process with SIGSEGV.
    cases:
      "cholesky_solve/lower-part:gradient/generated[float32]": crash
      "cholesky_solve/solves:gradient/generated[float32]": crash
      "cholesky_solve/solves:gradient/generated[float32]@Tensor.cholesky_solve": crash
      "cholesky_solve/solves:gradient/generated[float64]": crash
  - reason: Docs say that a float bound makes the result float32; a float64 x stays float64.
    cases:
      clip/float-bounds-give-float32/other[float64]: violation
      clip/float-bounds-give-float32/other[float64]@Tensor.clamp: violation
      clip/float-bounds-give-float32/other[float64]@Tensor.clip: violation
      clip/float-bounds-give-float32/other[float64]@Tensor.clip_: skipped
      clip/float-bounds-give-float32/other[float64]@clamp: violation
  - reason: Docs make the upper bound optional; without it, clip_ of an int64 tensor takes -2^63 for that bound, and raises ValueError or fills the tensor with it.
    cases:
      clip/one-bound/generated[int64]@Tensor.clip_: violation
      clip/one-bound/no-high-int64@Tensor.clip_: violation
  - reason: Docs make the upper bound optional; without it, clip_ still limits a float64 tensor to the largest float32, so 1e300 becomes 3.4e38.
    cases:
      clip/one-bound/no-high-float64@Tensor.clip_: violation
  - reason: norm_type is documented as the p of any p-norm. A p of 3 raises ValueError, since only 0, 1, 2 and infinity are taken.
    cases:
      clip_grad_norm/clips-to-the-bound/three-norm: violation
  - reason: "dilation is documented as the spacing of the kernel's points, whatever the padding. With the padding \"same\" it is silently taken as 1."
    cases:
      conv1d/same-padding/dilated: violation
      conv2d/same-padding/dilated: violation
      conv3d/same-padding/dilated: violation
  - reason: The layer documents a padding for each axis, and four padding modes. Any mode but zeros raises TypeError unless the padding is one int.
    cases:
      conv2d/layer-padding-modes/circular: violation
      conv2d/layer-padding-modes/reflect: violation
      conv2d/layer-padding-modes/replicate: violation
      conv3d/layer-padding-modes/circular: violation
      conv3d/layer-padding-modes/reflect: violation
      conv3d/layer-padding-modes/replicate: violation
  - reason: The layer's docs list a parameter bias. Its constructor has none, and raises TypeError.
    cases:
      conv_transpose1d/layer-without-bias/one-channel: violation
  - reason: output_padding is documented as a number of zeros added at the end. Where padding has cut off part of the convolution, that part comes back instead.
    cases:
      conv_transpose1d/output-padding-is-zeros/padded: violation
      conv_transpose1d/output-padding-is-zeros/padded@nn.Conv1DTranspose: violation
  - reason: The summary promises a float tensor, though Returns promises the input's dtype; int32 gives int32.
    cases:
      copysign/integers-give-floats/int32: violation
      copysign/integers-give-floats/int32@Tensor.copysign: violation
      copysign/integers-give-floats/int32@Tensor.copysign_: skipped
  - reason: Docs list int64 and keep the magnitude of x; the result is int64 but rounded as a float64, so 2^53+1 comes back as 2^53.
    cases:
      copysign/takes-the-sign/generated[int64]: violation
      copysign/takes-the-sign/generated[int64]@Tensor.copysign: violation
      copysign/takes-the-sign/generated[int64]@Tensor.copysign_: violation
  - reason: Docs promise the correlation coefficients; float32 data with a large mean gives wrong ones or NaN, as for the rows [1000.1, 1000.2, 1000.3] and [1000.2, 1000.6, 1000.4], whose coefficient is 0.5.
    cases:
      corrcoef/pearson/generated[float32]: violation
      corrcoef/pearson/generated[float32]@Tensor.corrcoef: violation
  - reason: Docs list integer inputs and offer out; for an integer x the result is only returned and out stays as it was, while a float x fills it.
    cases:
      cos/cosine/generated[int16]: violation
      cos/cosine/generated[int32]: violation
      cos/cosine/generated[int64]: violation
      cos/cosine/generated[int64]@Tensor.cos: violation
      cos/cosine/generated[int8]: violation
      cos/cosine/generated[uint8]: violation
      cosh/hyperbolic-cosine/generated[int16]: violation
      cosh/hyperbolic-cosine/generated[int32]: violation
      cosh/hyperbolic-cosine/generated[int64]: violation
      cosh/hyperbolic-cosine/generated[int64]@Tensor.cosh: violation
      cosh/hyperbolic-cosine/generated[int8]: violation
      cosh/hyperbolic-cosine/generated[uint8]: violation
      logsumexp/formula/generated[int16]: violation
      logsumexp/formula/generated[int32]: violation
      logsumexp/formula/generated[int64]: violation
      logsumexp/formula/generated[int64]@Tensor.logsumexp: violation
      logsumexp/formula/generated[int8]: violation
      logsumexp/formula/generated[uint8]: violation
      rsqrt/inverts-the-root/generated[int16]: violation
      rsqrt/inverts-the-root/generated[int32]: violation
      rsqrt/inverts-the-root/generated[int64]: violation
      rsqrt/inverts-the-root/generated[int64]@Tensor.rsqrt: violation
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
      sin/sine/generated[int64]@Tensor.sin: violation
      sin/sine/generated[int8]: violation
      sin/sine/generated[uint8]: violation
      tanh/hyperbolic-tangent/generated[int16]: violation
      tanh/hyperbolic-tangent/generated[int32]: violation
      tanh/hyperbolic-tangent/generated[int64]: violation
      tanh/hyperbolic-tangent/generated[int64]@Tensor.tanh: violation
      tanh/hyperbolic-tangent/generated[int64]@nn.functional.tanh: violation
      tanh/hyperbolic-tangent/generated[int8]: violation
      tanh/hyperbolic-tangent/generated[uint8]: violation
  - reason: last_epoch is documented for restarting, and the formula gives each epoch's rate. A schedule built with it starts its recursion from the initial rate, so it gives other rates than one that stepped there.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/43004
    cases:
      cosine_annealing/resumes/from-2: violation
      cosine_annealing/resumes/from-3: violation
  - reason: Docs ask for a margin from -1 to 1; 2.0 is accepted.
    minor: true
    cases:
      cosine_embedding_loss/margin-in-range/two: unenforced
  - reason: The documented formula subtracts the margin after taking the maximum with 0; it is subtracted before, so a negative cosine with a margin of 0.25 gives 0, not -0.25.
    cases:
      cosine_embedding_loss/margin-outside-the-maximum/quarter: violation
      cosine_embedding_loss/margin-outside-the-maximum/quarter@nn.CosineEmbeddingLoss: violation
  - reason: Docs promise the covariance matrix; float32 data with a large mean gives one that is asymmetric or has a negative variance, such as -0.02 for [1000.1, 1000.2, 1000.3], not 0.01.
    cases:
      cov/no-correction/generated[float32]: violation
      cov/sample-covariance/generated[float32]: violation
      cov/sample-covariance/generated[float32]@Tensor.cov: violation
  - reason: The backward pass of cross works when both inputs need a gradient; when only one does, it kills the process with SIGSEGV.
    cases:
      "cross/along-axis:gradient/generated[float32]": crash
      "cross/along-axis:gradient/generated[float32]@Tensor.cross": crash
      "cross/along-axis:gradient/generated[float64]": crash
      "cross/defaults-to-first-axis-of-three:gradient/generated[float32]": crash
      "cross/defaults-to-first-axis-of-three:gradient/generated[float32]@Tensor.cross": crash
      "cross/defaults-to-first-axis-of-three:gradient/generated[float64]": crash
  - reason: Docs build the loss from the log-sum-exp less each class's logit; that term is capped at 64, so logits of 0 and -80 give 64 for the second class, not 80.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/54107
    cases:
      cross_entropy/class-weights/generated[float32]: violation
      cross_entropy/class-weights/generated[float32]@nn.CrossEntropyLoss: violation
      cross_entropy/class-weights/generated[float64]: violation
      cross_entropy/probability-targets/generated[float32]: violation
      cross_entropy/probability-targets/generated[float64]: violation
      softmax_with_cross_entropy/keeps-the-class-axis/generated[float32]: violation
      softmax_with_cross_entropy/keeps-the-class-axis/generated[float64]: violation
  - reason: Docs build the loss from the log-sum-exp less each class's logit; that term is capped at 64, so logits of 0 and -80, class 0 and a smoothing of 0.25 give 8, not 10. With smoothing, unreduced losses also have the shape [N, 1], not the labels' [N].
    upstream: https://github.com/PaddlePaddle/Paddle/pull/54107
    cases:
      cross_entropy/label-smoothing/generated[float32]: violation
      cross_entropy/label-smoothing/generated[float32]@nn.CrossEntropyLoss: violation
      cross_entropy/label-smoothing/generated[float64]: violation
  - reason: Docs give the log-sum-exp less the class's logit, here 80; the loss is capped at 64.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/54107
    cases:
      cross_entropy/loss-of-each-sample/confidently-wrong: violation
  - reason: An input length beyond the number of frames is not refused, and the call writes outside a buffer.
    cases:
      ctc_loss/error-classes/long-input: crash
      ctc_loss/error-classes/long-input@nn.CTCLoss: crash
      ctc_loss/lengths-within-the-input/three: crash
      ctc_loss/lengths-within-the-input/three@nn.CTCLoss: crash
  - reason: Docs set an infinite loss to zero only with zero_infinity, which is off by default; a target that no alignment can give has a loss of 0 without it.
    cases:
      ctc_loss/impossible-alignment/default: violation
      ctc_loss/takes-logits/generated[float32]: violation
      ctc_loss/takes-logits/generated[float32]@nn.CTCLoss: violation
  - reason: With a batch whose sequences of labels are all empty, the process dies of SIGFPE instead of returning a loss or raising an error.
    cases:
      ctc_loss/no-labels/two-frames: {x86_64: crash}
      ctc_loss/no-labels/two-frames@nn.CTCLoss: {x86_64: crash}
  - reason: Docs require square matrices; a vector is accepted and gives an empty tensor.
    cases:
      det/square-only/1-d: unenforced
  - reason: The padding value should fill an int32 or int64 matrix; it is rounded to float32, so 16777217 arrives as 16777216.
    cases:
      diag/builds-a-matrix/generated[int32]: violation
      diag/builds-a-matrix/generated[int64]: violation
      diag/builds-a-matrix/generated[int64]@Tensor.diag: violation
  - reason: The padding value should fill a float64 matrix; 0.1 arrives rounded to float32.
    cases:
      diag/fill/float64-tenth: violation
      diag/fill/float64-tenth@Tensor.diag: violation
  - reason: An x with no elements, such as one of shape [2, 0, 3, 2], kills the process with SIGSEGV.
    cases:
      diagonal_scatter/embeds-a-diagonal/generated[float32]: crash
  - reason: Docs add epsilon to the numerator and the denominator; it is added to the denominator alone, so an epsilon of 2 gives 0.625, not 0.125.
    cases:
      dice_loss/eps-above-and-below/two: violation
  - reason: "For a negative x the gradient can be far from the derivative: at -19.5 it is about -0.05, not 9.82."
    cases:
      "digamma/derivative-of-log-gamma:gradient/generated[float32]": violation
      "digamma/derivative-of-log-gamma:gradient/generated[float32]@Tensor.digamma": violation
  - reason: The docstring says without condition that the initialised tensor is returned, though the type annotation admits None. In eager mode the function fills the tensor and returns None.
    cases:
      dirac/returns-x/small: violation
      init_constant/returns-x/small: violation
      init_eye/returns-x/small: violation
      init_normal/returns-x/small: violation
      init_ones/returns-x/small: violation
      init_trunc_normal/returns-x/small: violation
      init_uniform/returns-x/small: violation
      init_zeros/returns-x/small: violation
      kaiming_normal/returns-x/small: violation
      kaiming_uniform/returns-x/small: violation
      orthogonal/returns-x/small: violation
      xavier_normal/returns-x/small: violation
      xavier_uniform/returns-x/small: violation
  - reason: The smallest int32 divided by -1 in floor mode kills the process with SIGFPE.
    cases:
      divide/probes/smallest-int-by-minus-one-floor: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-floor@Tensor.divide: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-floor@Tensor.divide_: {x86_64: crash}
  - reason: The smallest int64 divided by -1 in trunc mode kills the process with SIGFPE.
    cases:
      divide/probes/smallest-int-by-minus-one-trunc: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-trunc@Tensor.divide: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-trunc@Tensor.divide_: {x86_64: crash}
  - reason: divide_ is documented as divide in place, and works for an int64 tensor; for a transposed view of one it raises ValueError about an internal dtype.
    cases:
      divide/true-division/generated[int64]@Tensor.divide_: violation
  - reason: "In a batch, the gradient that reaches the eigenvalues of the first matrix is used for every matrix: the weights 1 and 5 on two 1 by 1 matrices give the gradients 1 and 1."
    cases:
      "eigh/vectors-fit:gradient/generated[float32]": violation
      "eigh/vectors-fit:gradient/generated[float64]": violation
  - reason: "In a batch, the gradients that reach the eigenvalues are mixed between matrices: for two 2 by 2 matrices, weighting their sums of eigenvalues by 1 and 5 gives diag(1, 5) twice, not the identity and five times it."
    cases:
      "eigvalsh/symmetric-part:gradient/generated[float32]": violation
  - reason: Docs call a repeated output label invalid; ij,jk->ii is accepted and gives a diagonal matrix.
    cases:
      einsum/output-labels-are-valid/repeated: unenforced
  - reason: Docs give the formula and list float64; alpha is rounded to float32, so the result is off by 1.5e-8 of its value.
    cases:
      elu/alpha-scales/float64-tenth: violation
  - reason: Docs give the formula; alpha is rounded to float32, so a float64 result is off by 1.5e-8 of its value.
    cases:
      elu/alpha-scales/float64-tenth@nn.ELU: violation
  - reason: An index below 0 is documented to raise an error. The index -1 is accepted, and gives a row that is not in the table.
    cases:
      embedding/index-in-range/negative: unenforced
      embedding/index-in-range/negative@nn.functional.embedding: unenforced
  - reason: padding_idx must be at least minus the number of rows. For three rows, -4 is accepted and pads nothing.
    minor: true
    cases:
      embedding/padding-in-range/before-the-start: unenforced
      embedding/padding-in-range/before-the-start@nn.Embedding: unenforced
      embedding/padding-in-range/before-the-start@nn.functional.embedding: unenforced
  - reason: Docs promise x == y; floats less than 1e-15 apart compare as equal, such as 1e-16 and 0 in float32, float64 or complex128.
    cases:
      equal/compares-elements/float64-one-ulp-apart: violation
      equal/compares-elements/float64-one-ulp-apart@Tensor.__eq__: violation
      equal/compares-elements/float64-one-ulp-apart@Tensor.equal: violation
      equal/compares-elements/generated[complex128]: violation
      equal/compares-elements/generated[float32]: violation
      equal/compares-elements/generated[float32]@Tensor.__eq__: violation
      equal/compares-elements/generated[float32]@Tensor.equal: violation
      equal/compares-elements/generated[float32]@Tensor.equal_: violation
      equal/compares-elements/generated[float64]: violation
  - reason: The method is documented as its op in place, and works for a tensor of numbers; for a transposed view of one it raises ValueError about an internal dtype.
    cases:
      equal/compares-elements/generated[int64]@Tensor.equal_: violation
      greater/strictly-above/generated[float32]@Tensor.greater_than_: violation
      greater/strictly-above/generated[int64]@Tensor.greater_than_: violation
      greater_equal/at-or-above/generated[float32]@Tensor.greater_equal_: violation
      greater_equal/at-or-above/generated[int64]@Tensor.greater_equal_: violation
      less/strictly-below/generated[float32]@Tensor.less_than_: violation
      less/strictly-below/generated[int64]@Tensor.less_than_: violation
      less_equal/at-or-below/generated[float32]@Tensor.less_equal_: violation
      less_equal/at-or-below/generated[int64]@Tensor.less_equal_: violation
      logical_and/nonzero-is-true/generated[float32]@Tensor.logical_and_: violation
      logical_and/nonzero-is-true/generated[int64]@Tensor.logical_and_: violation
      logical_not/only-zero-is-false/generated[float32]@Tensor.logical_not_: violation
      logical_not/only-zero-is-false/generated[int64]@Tensor.logical_not_: violation
      logical_or/nonzero-is-true/generated[float32]@Tensor.logical_or_: violation
      logical_or/nonzero-is-true/generated[int64]@Tensor.logical_or_: violation
      logical_xor/nonzero-is-true/generated[float32]@Tensor.logical_xor_: violation
      logical_xor/nonzero-is-true/generated[int64]@Tensor.logical_xor_: violation
      not_equal/marks-differences/generated[int64]@Tensor.not_equal_: violation
  - reason: Docs promise the truth of the comparison; floats less than 1e-15 apart count as equal, such as 1e-16 and 0, or a float64 0.1 and the next float.
    cases:
      equal/operator-promotes/number-second: violation
      not_equal/marks-differences/float64-one-ulp-apart: violation
      not_equal/marks-differences/float64-one-ulp-apart@Tensor.__ne__: violation
      not_equal/marks-differences/float64-one-ulp-apart@Tensor.not_equal: violation
      not_equal/marks-differences/generated[bfloat16]: violation
      not_equal/marks-differences/generated[complex128]: violation
      not_equal/marks-differences/generated[float32]: violation
      not_equal/marks-differences/generated[float32]@Tensor.__ne__: violation
      not_equal/marks-differences/generated[float32]@Tensor.not_equal: violation
      not_equal/marks-differences/generated[float32]@Tensor.not_equal_: violation
      not_equal/marks-differences/generated[float64]: violation
      not_equal/operator-promotes/number-second: violation
  - reason: Docs list complex128; the result has only the range and precision of float32, so the exponential of 89+1j is infinite and that of 1+2j is right to about seven digits.
    cases:
      exp/complex/listed[complex128]: violation
      exp/complex/listed[complex128]@Tensor.exp: violation
      exp/exponential/generated[complex128]: violation
  - reason: rate must be positive. -1 is accepted, and log_prob gives NaN.
    cases:
      exponential_distribution/parameters-are-in-range/negative: unenforced
  - reason: An axis that is named twice kills the process with SIGABRT.
    cases:
      fft2/bad-tuples/twice: crash
      fftn/bad-tuples/twice: crash
      hfft2/bad-tuples/twice: crash
      hfftn/bad-tuples/twice: crash
      ifft2/bad-tuples/twice: crash
      ifftn/bad-tuples/twice: crash
      ihfft2/bad-tuples/twice: crash
      ihfftn/bad-tuples/twice: crash
      irfft2/bad-tuples/twice: crash
      irfftn/bad-tuples/twice: crash
      rfft2/bad-tuples/twice: crash
      rfftn/bad-tuples/twice: crash
  - reason: Docs allow any axis to be shifted. With numpy 2.4, which Paddle's requirements admit, a shift along just one axis raises SystemError, be it a named axis or the only one of a vector.
    cases:
      fftshift/aliases/keywords: violation
      fftshift/rotates-by-half/generated[complex128]: violation
      fftshift/rotates-by-half/generated[complex64]: violation
      fftshift/rotates-by-half/generated[float32]: violation
      fftshift/rotates-by-half/generated[float64]: violation
      fftshift/rotates-by-half/generated[int32]: violation
      fftshift/rotates-by-half/generated[int64]: violation
      fftshift/rotates-by-half/last: violation
      ifftshift/aliases/keywords: violation
      ifftshift/rotates-by-half/generated[complex128]: violation
      ifftshift/rotates-by-half/generated[complex64]: violation
      ifftshift/rotates-by-half/generated[float32]: violation
      ifftshift/rotates-by-half/generated[float64]: violation
      ifftshift/rotates-by-half/generated[int32]: violation
      ifftshift/rotates-by-half/generated[int64]: violation
      ifftshift/rotates-by-half/last: violation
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
  - reason: The operator works element by element; a 0-d tensor with a Python number on either side gives shape [1], not [].
    minor: true
    cases:
      floor_divide/number-on-the-left/generated[float32]: violation
      floor_divide/number-on-the-left/generated[float64]: violation
      floor_divide/number-on-the-left/generated[int64]: violation
      floor_divide/number-on-the-right/generated[float32]: violation
      floor_divide/number-on-the-right/generated[float64]: violation
      floor_divide/number-on-the-right/generated[int64]: violation
  - reason: The smallest int64 divided by -1 kills the process with SIGFPE.
    cases:
      floor_divide/probes/smallest-int-by-minus-one: {x86_64: crash}
      floor_divide/probes/smallest-int-by-minus-one@Tensor.__floordiv__: {x86_64: crash}
      floor_divide/probes/smallest-int-by-minus-one@Tensor.__ifloordiv__: {x86_64: crash}
      floor_divide/probes/smallest-int-by-minus-one@Tensor.floor_divide: {x86_64: crash}
      floor_divide/probes/smallest-int-by-minus-one@Tensor.floor_divide_: {x86_64: crash}
  - reason: Docs list int32 and int64 and promise the larger element; it is rounded as a float, so an int32 2^24+1 comes back as 2^24 and an int64 2^53+1 as 2^53.
    cases:
      fmax/picks-the-larger/generated[int32]: violation
      fmax/picks-the-larger/generated[int64]: violation
      fmax/picks-the-larger/generated[int64]@Tensor.fmax: violation
      fmax/picks-the-larger/int64-beyond-float64: violation
      fmax/picks-the-larger/int64-beyond-float64@Tensor.fmax: violation
  - reason: Docs list int32 and int64 and promise the smaller element; it is rounded as a float, so an int32 2^24+1 comes back as 2^24 and an int64 2^53+1 as 2^53.
    cases:
      fmin/picks-the-smaller/generated[int32]: violation
      fmin/picks-the-smaller/generated[int64]: violation
      fmin/picks-the-smaller/generated[int64]@Tensor.fmin: violation
      fmin/picks-the-smaller/int64-beyond-float64: violation
      fmin/picks-the-smaller/int64-beyond-float64@Tensor.fmin: violation
  - reason: Docs ask for an alpha from 0 to 1; 2.0 is accepted.
    minor: true
    cases:
      focal_loss/alpha-in-range/two: unenforced
  - reason: Docs allow any number of axes after the batch's; with none, the call raises ValueError.
    cases:
      focal_loss/batch-axis-alone/vector: violation
  - reason: The entry for label allows values between 0 and 1, though the summary names only 0 and 1. The formula mixes the two focal terms by the label; a label of 0.5 with a probability of 0.75 gives 0.105, not 0.295.
    cases:
      focal_loss/fractional-labels/half: violation
  - reason: The documented loss is smooth; at a logit of exactly 0 with a label of 1, the gradient is -0.137, not -0.075.
    cases:
      "focal_loss/of-the-sigmoid:gradient/generated[float32]": violation
      "focal_loss/of-the-sigmoid:gradient/generated[float64]": violation
  - reason: Docs require a normalizer with one element; one with two is accepted and broadcast.
    minor: true
    cases:
      focal_loss/one-normalizer/two: unenforced
  - reason: Four paddings are documented as top, left, bottom and right. The blocks are counted with the top's amount on both sides, so an input of the right shape raises ValueError.
    cases:
      fold/padding-per-side/top: violation
      fold/padding-per-side/top@nn.Fold: violation
  - reason: Docs list int64 and promise the fractional part, which is 0 for any integer; 2^53+1 gives 1.
    cases:
      frac/drops-the-whole-part/generated[int64]: violation
      frac/drops-the-whole-part/generated[int64]@Tensor.frac: violation
      frac/drops-the-whole-part/generated[int64]@Tensor.frac_: violation
  - reason: The windows are not those of the documented formula. Pooling 7 elements to 3 with random_u 0.3 should start the second window at index 3, and it starts at 2.
    cases:
      fractional_max_pool2d/windows-from-the-offset/generated[float32]: violation
      fractional_max_pool2d/windows-from-the-offset/seven-to-three: violation
      fractional_max_pool3d/windows-from-the-offset/generated[float32]: violation
      fractional_max_pool3d/windows-from-the-offset/seven-to-three: violation
  - reason: Docs promise that the tensor shares the array's memory; it is a copy, and a later change to the array does not show.
    cases:
      from_numpy/shares-memory/vector: violation
  - reason: Docs give float32 when dtype is left out; a bool value gives bool.
    cases:
      full/defaults-to-float32/bool: violation
  - reason: Docs allow any int in the dtype's range; for int64, 2^53+1 arrives as 2^53.
    cases:
      full_like/fills-the-shape/int64-beyond-float64: violation
      full_like/follows-the-formula/generated[int64]: violation
  - reason: Docs allow any int in the dtype's range; the largest int64 arrives as the smallest.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/78093
    cases:
      full_like/fills-the-shape/int64-max: violation
  - reason: Docs rule out a value beyond the dtype's range; for int32, 2^31 is accepted and gives -2^31.
    cases:
      full_like/value-in-range/int32: unenforced
  - reason: concentration must be positive. -1 is accepted, and log_prob gives -inf.
    cases:
      gamma_distribution/parameters-are-in-range/negative: unenforced
  - reason: All of the documented integral lies below an infinite x; the result is NaN, not 1.
    cases:
      gammainc/share-of-gamma/generated[float32]: violation
      gammainc/share-of-gamma/generated[float32]@Tensor.gammainc: violation
      gammainc/share-of-gamma/generated[float32]@Tensor.gammainc_: violation
      gammainc/share-of-gamma/generated[float64]: violation
  - reason: None of the documented integral lies above an infinite x; the result is NaN, not 0.
    cases:
      gammaincc/share-of-gamma/generated[float32]: violation
      gammaincc/share-of-gamma/generated[float32]@Tensor.gammaincc: violation
      gammaincc/share-of-gamma/generated[float32]@Tensor.gammaincc_: violation
      gammaincc/share-of-gamma/generated[float64]: violation
  - reason: Docs bound the variance only from below; an infinite one counts as the greatest finite number, so the loss is 44.4 in float32, not inf.
    cases:
      gaussian_nll_loss/log-variance-plus-scaled-square/generated[float32]: violation
      gaussian_nll_loss/log-variance-plus-scaled-square/generated[float32]@nn.GaussianNLLLoss: violation
      gaussian_nll_loss/log-variance-plus-scaled-square/generated[float64]: violation
  - reason: Docs require integer tensors; float32 is accepted.
    minor: true
    cases:
      gcd/integers-only/float32: unenforced
      gcd/integers-only/float32@Tensor.gcd: unenforced
      gcd/integers-only/float32@Tensor.gcd_: unenforced
      lcm/integers-only/float32: unenforced
      lcm/integers-only/float32@Tensor.lcm: unenforced
      lcm/integers-only/float32@Tensor.lcm_: unenforced
  - reason: Draws from the geometric distribution are promised, and those are whole numbers. x is filled with continuous values such as 2.86 and 0.098.
    cases:
      geometric_/is-geometric/rare: violation
  - reason: probs must be positive. -0.5 is accepted, and x is filled with negative numbers.
    cases:
      geometric_/p-is-positive/negative: unenforced
  - reason: Indices that are all in range raise ValueError when x and the index tensors are slices with a step.
    cases:
      getitem/neighbours-stay-in-place/generated[float32]: violation
  - reason: None should insert an axis where it stands. After an ellipsis it lands one place early, so x[None, ..., None, 1] of shape [2, 3] has shape [1, 1, 2] and not [1, 2, 1].
    cases:
      getitem/none-adds-an-axis/column: violation
      getitem/none-adds-an-axis/generated[float32]: violation
  - reason: "None should only insert an axis. In x[None, :, i] it shifts the index tensor from the columns to the rows."
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79716
    cases:
      getitem/none-beside-a-tensor/before: violation
  - reason: "If x is a view that is not contiguous, x[1::2, i] has the wrong shape or raises an error."
    cases:
      getitem/slice-beside-a-tensor/generated[float32]: violation
  - reason: The backward pass dies of a segmentation fault when the grid needs a gradient and the input does not.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/70147
    cases:
      "grid_sample/samples-at-each-point:gradient/generated[float32]": crash
      "grid_sample/samples-at-each-point:gradient/generated[float64]": crash
  - reason: Normalizing should remove any mean. For values near 1000 the variance cancels, and results are about 20 times too large.
    cases:
      group_norm/follows-the-formula/generated[float32]: violation
      group_norm/follows-the-formula/generated[float32]@nn.GroupNorm: violation
  - reason: "The gradient should be the formula's derivative. Without a weight and a bias it is wrong: the sum of a normalized group is constant, and gets a gradient that is not 0."
    cases:
      "group_norm/follows-the-formula:gradient/generated[float32]": violation
      "group_norm/follows-the-formula:gradient/generated[float64]": violation
  - reason: Normalizing should remove any mean. For 5000 to 5003 the variance cancels to zero, and results are 350 times too large.
    cases:
      group_norm/ignores-a-large-mean/five-thousand: violation
  - reason: With hard=True the result is promised to be differentiated like the soft sample. Its gradient is zero everywhere.
    cases:
      gumbel_softmax/hard-has-the-soft-gradient/even: violation
  - reason: Docs keep an element above the threshold and list float64; the threshold is rounded to float32, so 0.1000000001 becomes 0 under a threshold of 0.1.
    cases:
      hardshrink/exact-bound/tenth: violation
  - reason: Docs keep an element only if its size is strictly above the threshold; one equal to it is kept too, so 0.5 gives 0.5, not 0.
    cases:
      hardshrink/keeps-single-and-double/listed[float32]: violation
      hardshrink/keeps-single-and-double/listed[float64]: violation
      hardshrink/zero-within-the-bound/at-the-bound: violation
      hardshrink/zero-within-the-bound/at-the-bound@nn.Hardshrink: violation
      hardshrink/zero-within-the-bound/default: violation
      hardshrink/zero-within-the-bound/default@nn.Hardshrink: violation
      hardshrink/zero-within-the-bound/generated[float32]: violation
      hardshrink/zero-within-the-bound/generated[float32]@nn.Hardshrink: violation
      hardshrink/zero-within-the-bound/generated[float64]: violation
  - reason: Docs give 0 up to -3 and 1 from 3 on; the line is clipped to [0, 1] instead, so slope 0.125 gives 0.0625 at -3.5.
    cases:
      hardsigmoid/slope-and-offset/generated[float32]: violation
      hardsigmoid/slope-and-offset/generated[float64]: violation
      hardsigmoid/slope-and-offset/outside: violation
  - reason: Docs give 0 up to -3 and x from 3 on; -inf gives NaN, and an x near the top of the dtype's range, such as 1.3e38 in float32, gives inf.
    cases:
      hardswish/parabola-between-threes/generated[float32]: violation
      hardswish/parabola-between-threes/generated[float32]@nn.Hardswish: violation
      hardswish/parabola-between-threes/generated[float64]: violation
  - reason: Docs clip to the given bounds and list float64; the bounds are rounded to float32, so 0.1 becomes 0.10000000149.
    cases:
      hardtanh/exact-bounds/tenth: violation
      hardtanh/exact-bounds/tenth@nn.functional.hardtanh_: violation
  - reason: Docs say that without s the result has the lengths of x; a last axis of m elements gives 2 * (m - 1).
    cases:
      hfft2/keeps-the-shape-by-default/matrix: violation
      irfft2/keeps-the-shape-by-default/matrix: violation
  - reason: Docs take float bounds and list integer input; the bounds are then cut to whole numbers, so with two bins from 0 to 2.5, a 1 is counted in the second.
    cases:
      histc/counts-equal-bins/generated[int32]: violation
      histc/counts-equal-bins/generated[int64]: violation
  - reason: Docs present a function that returns the product; it also overwrites elements on the diagonal of its input with ones.
    cases:
      householder_product/reflections/generated[float32]: violation
      householder_product/reflections/generated[float32]@Tensor.householder_product: violation
      householder_product/reflections/generated[float64]: violation
  - reason: Docs list int32 and int64 and promise a float length; the squares overflow the integer dtype. int32 legs of 30000 and 40000 give NaN, and int64 legs of 3e9 and 4e9 give 2.56e9, not 5e9.
    cases:
      hypot/integers-give-floats/squares-beyond-int32: violation
      hypot/integers-give-floats/squares-beyond-int32@Tensor.hypot: violation
      hypot/length/generated[int32]: violation
      hypot/length/generated[int64]: violation
      hypot/length/generated[int64]@Tensor.hypot: violation
  - reason: The formulas of sqrt and hypot give inf for an input of inf; in a float32 tensor of eight elements it gives NaN, though a single element gives inf.
    cases:
      hypot/length/generated[float32]: violation
      hypot/length/generated[float32]@Tensor.hypot: violation
      hypot/length/generated[float32]@Tensor.hypot_: violation
      sqrt/takes-the-root/generated[float32]: violation
      sqrt/takes-the-root/generated[float32]@Tensor.sqrt: violation
      sqrt/takes-the-root/generated[float32]@Tensor.sqrt_: violation
  - reason: "I0 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79618
    cases:
      i0/bessel-function/generated[float32]: violation
      i0/bessel-function/generated[float32]@Tensor.i0: violation
      i0/bessel-function/generated[float32]@Tensor.i0_: violation
      i0/bessel-function/generated[float64]: violation
      i0/bessel-function/generated[int8]: violation
  - reason: "I1 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79619
    cases:
      i1/bessel-function/generated[float32]: violation
      i1/bessel-function/generated[float32]@Tensor.i1: violation
      i1/bessel-function/generated[float64]: violation
      i1/bessel-function/generated[int8]: violation
  - reason: Docs give the last axis as the default; all axes are transformed.
    cases:
      ihfftn/last-axis-by-default/matrix: violation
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
  - reason: The index is documented as a vector. A matrix of one column is accepted.
    minor: true
    cases:
      index_select/index-is-1d/rank-2@Tensor.index_select: unenforced
  - reason: The docstring lists the parameter as value. It is named val, so value= raises TypeError.
    cases:
      init_constant/value-by-keyword/two: violation
  - reason: The docstring gives -1 as the default lower bound. The signature has 0, and no draw is negative.
    cases:
      init_uniform/symmetric-by-default/neither: violation
  - reason: Docs give the result the shapes of both inputs without their last axes; an input of one element is taken for a scalar, so (2, 1) with (1,) gives (2, 1), not (2,).
    cases:
      inner/every-pair-of-rows/generated[float32]: violation
      inner/every-pair-of-rows/one-element-vector: violation
      inner/every-pair-of-rows/one-element-vector@Tensor.inner: violation
  - reason: A constant plane equals its mean, so it should be normalized to 0. One of 300 by 300 at 77.7 gives about 0.93.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/30502
    cases:
      instance_norm/ignores-a-large-mean/constant-plane: violation
      layer_norm/ignores-a-large-mean/constant-plane: violation
  - reason: bias_attr=False is documented to create no bias. It raises AssertionError unless weight_attr is False too.
    cases:
      instance_norm/parameters-by-default/no-bias: violation
  - reason: The docs give size priority over scale_factor. Passing both raises ValueError.
    cases:
      interpolate/size-can-be-a-tensor/both: violation
      interpolate/size-can-be-a-tensor/both@nn.Upsample: violation
  - reason: gamma is documented with a default of 0.1. It has none, and leaving it out raises TypeError.
    cases:
      inverse_time_decay/default-gamma/left-out: violation
      natural_exp_decay/default-gamma/left-out: violation
  - reason: Docs list complex inputs and let NaN match only NaN, under equal_nan; without it, a complex64 NaN is still close to NaN and even to 1.
    cases:
      isclose/complex-nan/unset: violation
      isclose/complex-nan/unset@Tensor.isclose: violation
  - reason: Only members should be marked; the float64 just above 0.1 is reported as a member of [0.1].
    cases:
      isin/marks-members/float64-neighbours: violation
      isin/marks-members/float64-neighbours@Tensor.isin: violation
  - reason: Docs promise to tell whether each element is real; a complex128 with an imaginary part of 1e-16 or 1e-300 counts as real.
    cases:
      isreal/marks-real/tiny-imaginary-part: violation
      isreal/marks-real/tiny-imaginary-part@Tensor.isreal: violation
  - reason: Docs require a complex x; float32 is accepted.
    minor: true
    cases:
      istft/complex-only/float32: unenforced
      istft/complex-only/float32@Tensor.istft: unenforced
  - reason: One int is documented as a position in the flattened tensor. In a transposed view it is taken as a position in memory.
    cases:
      item/at-a-position/position: violation
  - reason: The summary gives batchmean the shape [N]; the result is 0-d, as the example shows.
    cases:
      kl_div/batchmean-keeps-the-batch-axis/two-rows: violation
  - reason: The documented update divides each moment by beta^t. It is divided by 1 - beta^t, so the formula is at fault.
    cases:
      lamb/paddle-first-step/generated[float32]: violation
      lamb/paddle-first-step/generated[float64]: violation
      lamb/paddle-first-step/other-betas: violation
  - reason: "The gradient of x should be the formula's derivative. Unless the weight's own gradient is computed too, it leaves the weight out: 0.057 in place of 1.059 for one row of three."
    cases:
      "layer_norm/follows-the-formula:gradient/generated[float32]": violation
      "layer_norm/follows-the-formula:gradient/generated[float32]@nn.functional.layer_norm": violation
      "layer_norm/follows-the-formula:gradient/generated[float64]": violation
      "layer_norm/layer:gradient/generated[float32]": violation
  - reason: Docs list int32 and promise the least common multiple; it is wrong once the product of the inputs overflows, so 200000 and 300000 give 1295, not 600000.
    cases:
      lcm/least-multiple/generated[int32]: violation
      lcm/least-multiple/product-beyond-int32: violation
      lcm/least-multiple/product-beyond-int32@Tensor.lcm: violation
      lcm/least-multiple/product-beyond-int32@Tensor.lcm_: violation
  - reason: lerp_ is documented as lerp in place, which keeps the shape; with a Python weight, a 0-d x gets shape [1].
    minor: true
    cases:
      lerp/interpolates/generated[float32]@Tensor.lerp_: violation
  - reason: last_epoch is documented for restarting. A schedule built with it starts its recursion from the full rate, so it rises above the documented end rate.
    cases:
      linear_schedule/resumes/from-2: violation
      linear_schedule/resumes/from-3: violation
  - reason: Docs allow int bounds and an int64 dtype, though Returns names only floats; values are rounded to float64, so a start of 2^53+1 arrives as 2^53.
    cases:
      linspace/spaces-in-the-dtype/generated[int64]: violation
  - reason: The documented formula multiplies alpha by the sum of the squares. The result uses their mean.
    cases:
      local_response_norm/sums-the-squares/generated[float32]: violation
      local_response_norm/sums-the-squares/generated[float32]@nn.LocalResponseNorm: violation
      local_response_norm/sums-the-squares/three: violation
      local_response_norm/sums-the-squares/three@nn.LocalResponseNorm: violation
  - reason: Docs give the log of the softmax; a logit more than 64 below the largest, even -inf, gives -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/69859
    cases:
      log_softmax/log-of-softmax/generated[float32]: violation
      log_softmax/log-of-softmax/generated[float32]@nn.LogSoftmax: violation
      log_softmax/log-of-softmax/generated[float64]: violation
      log_softmax/log-of-softmax/masked-with-minus-infinity: violation
      log_softmax/log-of-softmax/masked-with-minus-infinity@nn.LogSoftmax: violation
      log_softmax/log-of-softmax/wide-gap: violation
      log_softmax/log-of-softmax/wide-gap@nn.LogSoftmax: violation
  - reason: The formula gives inf where both inputs are inf, and -inf where both are -inf; both come out as NaN.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79462
    cases:
      logaddexp/log-of-the-sum/generated[float32]: violation
  - reason: Docs say that the first element of the result is that of the input; a leading -inf comes back as the least finite float.
    cases:
      logcumsumexp/running-log-sum/masked-start: violation
      logcumsumexp/running-log-sum/masked-start@Tensor.logcumsumexp: violation
  - reason: Docs give the log of the sigmoid, which is -inf at -inf; the result is NaN.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79350
    cases:
      logsigmoid/log-of-sigmoid/generated[float32]: violation
      logsigmoid/log-of-sigmoid/generated[float32]@nn.LogSigmoid: violation
      logsigmoid/log-of-sigmoid/generated[float64]: violation
  - reason: The formula gives -inf for a row of -inf and inf for a row with inf; both come out as NaN.
    cases:
      logsumexp/formula/generated[float32]: violation
      logsumexp/formula/generated[float32]@Tensor.logsumexp: violation
      logsumexp/formula/generated[float64]: violation
      logsumexp/infinite-rows/all-masked: violation
      logsumexp/infinite-rows/all-masked@Tensor.logsumexp: violation
      logsumexp/infinite-rows/plus-infinity: violation
      logsumexp/infinite-rows/plus-infinity@Tensor.logsumexp: violation
  - reason: float64 is a documented dtype. The result has that dtype, but only the precision of float32.
    cases:
      lp_pool1d/paddle-dtypes/listed[float64]: violation
      lp_pool2d/paddle-dtypes/listed[float64]: violation
  - reason: Docs promise the squared residuals for a tall matrix of full rank; with the default driver they are an empty tensor.
    cases:
      lstsq/residuals/default-driver: violation
  - reason: "Docs say that trans=\"C\" solves with the conjugate transpose; nothing is conjugated, so the matrix [[2j]] and the right side [[4]] give -2j, not 2j."
    cases:
      lu_solve/trans/conjugate: violation
  - reason: The backward pass of lu_unpack works from L and U together; from one of them alone, it kills the process with SIGSEGV.
    cases:
      "lu_unpack/p-l-u:gradient/generated[float32]": crash
      "lu_unpack/p-l-u:gradient/generated[float64]": crash
  - reason: Docs require a bool mask; int32 and float32 masks are accepted.
    minor: true
    cases:
      masked_fill/mask-is-bool/other[float32]: unenforced
      masked_fill/mask-is-bool/other[int32]: unenforced
  - reason: The mask is documented as bool. Masks of ints and floats are accepted.
    minor: true
    cases:
      masked_fill/mask-is-bool/other[float32]@Tensor.masked_fill: unenforced
      masked_fill/mask-is-bool/other[float32]@Tensor.masked_fill_: unenforced
      masked_fill/mask-is-bool/other[int32]@Tensor.masked_fill: unenforced
      masked_fill/mask-is-bool/other[int32]@Tensor.masked_fill_: unenforced
  - reason: The value must have an element for each true position of the mask. One that is too short is accepted, and the rest is read from beyond its buffer.
    cases:
      masked_scatter/rules/short-src: unenforced
      masked_scatter/rules/short-src@Tensor.masked_scatter: unenforced
      masked_scatter/rules/short-src@Tensor.masked_scatter_: unenforced
  - reason: Docs promise the product as numpy computes it; an int64 product of 2^53+3 comes back as 2^53.
    cases:
      matmul/matrix-product/int64-beyond-float64: violation
      matmul/matrix-product/int64-beyond-float64@Tensor.__matmul__: violation
      matmul/matrix-product/int64-beyond-float64@Tensor.matmul: violation
  - reason: Docs broadcast the batch axes, and shapes (2, 3, 4, 5) and (3, 5, 2) multiply; the backward pass raises ValueError for these batches of different rank.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/75020
    cases:
      "matmul/matrix-product:gradient/generated[float64]": violation
      "matmul/transpose-flags:gradient/generated[float64]": violation
  - reason: The backward pass works for a matrix of small norm; for one such as [[4, -4], [4, 4]] it raises RuntimeError about an in-place change that the caller never made.
    cases:
      "matrix_exp/power-series:gradient/generated[float32]": violation
  - reason: The padding is documented as zeros, which would exceed negative elements. It is ignored instead, so the docs are what is wrong.
    cases:
      max_pool1d/pads-with-zeros/negative: violation
      max_pool1d/pads-with-zeros/negative@nn.MaxPool1D: violation
      max_pool2d/pads-with-zeros/negative: violation
      max_pool2d/pads-with-zeros/negative@nn.MaxPool2D: violation
      max_pool3d/pads-with-zeros/negative: violation
      max_pool3d/pads-with-zeros/negative@nn.MaxPool3D: violation
  - reason: A negative index is not checked, and its element is written before the start of the result's buffer.
    cases:
      max_unpool1d/positions-lie-inside/negative: crash
      max_unpool1d/positions-lie-inside/negative@nn.MaxUnPool1D: crash
      max_unpool2d/positions-lie-inside/negative: crash
      max_unpool2d/positions-lie-inside/negative@nn.MaxUnPool2D: crash
      max_unpool3d/positions-lie-inside/negative: crash
      max_unpool3d/positions-lie-inside/negative@nn.MaxUnPool3D: crash
  - reason: int64 is a listed dtype; the mean has only float32 precision, so that of 16777217 and 16777217 comes out as 16777216.
    cases:
      mean/averages-along-axes/generated[int64]: violation
      mean/averages-along-axes/generated[int64]@Tensor.mean: violation
  - reason: int32 is a listed dtype; the mean of 16777217 and 16777217 comes out as 16777216.
    cases:
      mean/keeps-dtype/int32-beyond-float32: violation
      mean/keeps-dtype/int32-beyond-float32@Tensor.mean: violation
  - reason: The grids should be differentiable; backward kills the process with SIGSEGV if one grid is unused or one vector needs no gradient. With a single vector it raises ValueError.
    cases:
      "meshgrid/expands-each-vector:gradient/generated[float32]": crash
      "meshgrid/expands-each-vector:gradient/generated[float64]": crash
  - reason: rescale_grad is documented to multiply the gradient before the update. On the CPU it is ignored.
    cases:
      momentum/rescales/half: violation
  - reason: Docs promise a 1-d result if the first or the last tensor is a vector; with a vector at both ends it has no axis.
    minor: true
    cases:
      multi_dot/two-vectors-give-a-vector/around-a-matrix: violation
  - reason: Docs add up the hinges of the other classes, which are 0 if the sample's own score is inf; the result is NaN.
    cases:
      multi_margin_loss/hinge-on-other-classes/generated[float32]: violation
      multi_margin_loss/hinge-on-other-classes/generated[float32]@nn.MultiMarginLoss: violation
      multi_margin_loss/hinge-on-other-classes/generated[float64]: violation
  - reason: The documented formula has the weight inside the power; with a p of 2 the weight is not squared, so a loss of 4 comes out as 2.
    cases:
      multi_margin_loss/weight-inside-the-power/squared: violation
      multi_margin_loss/weight-inside-the-power/squared@nn.MultiMarginLoss: violation
  - reason: Docs require labels of the input's shape; shorter rows are accepted.
    minor: true
    cases:
      multilabel_margin_loss/same-shape/short: unenforced
  - reason: Docs give the unreduced loss the shape of the input; it has one element for each sample, as their formula implies. The docstring contradicts itself.
    cases:
      multilabel_soft_margin_loss/unreduced-keeps-the-classes/matrix: violation
      multilabel_soft_margin_loss/unreduced-keeps-the-classes/matrix@nn.MultiLabelSoftMarginLoss: violation
  - reason: Without replacement no position may be drawn twice, nor one of weight zero. Where one weight dwarfs the others, every draw after the first is position 0, whatever its weight.
    cases:
      multinomial/never-repeats/steep: violation
      multinomial/never-repeats/steep@Tensor.multinomial: violation
  - reason: "Docs list integers and average the two middle elements; the fraction is dropped, so [1, 2] gives 1, not 1.5. Their sum can also overflow: int32 2^31-1 and 2^31-3 give -2."
    cases:
      nanmedian/even-count-averages/generated[int32]: violation
      nanmedian/even-count-averages/generated[int64]: violation
      nanmedian/even-count-averages/generated[int64]@Tensor.nanmedian: violation
  - reason: Docs list the parameter name; passing it raises TypeError.
    minor: true
    cases:
      nanquantile/skips-nan/generated[float32]: violation
      nanquantile/skips-nan/generated[float32]@Tensor.nanquantile: violation
  - reason: Docs give the dtype of x; the result is int64.
    cases:
      nansum/keeps-dtype/integers[int32]: violation
      nansum/keeps-dtype/integers[int32]@Tensor.nansum: violation
  - reason: "If x is a view that starts inside its storage, that offset is lost, so narrowing t[1:] from 0 gives t[0]."
    cases:
      narrow/takes-a-run/generated[float32]: violation
  - reason: If x is a transposed view, the gradient lands on a row where a column was taken.
    cases:
      "narrow/takes-a-run:gradient/generated[float64]": violation
  - reason: Docs list only numeric dtypes; a bool tensor is accepted and comes back unchanged.
    minor: true
    cases:
      negative/no-bools/pair: unenforced
      negative/no-bools/pair@Tensor.neg: unenforced
      negative/no-bools/pair@Tensor.neg_: unenforced
  - reason: Docs allow ignored samples; under mean or sum, one after the first sample makes the call write outside a buffer, and two million of them kill the process.
    cases:
      nll_loss/ignored-samples/generated[float32]: crash
      nll_loss/ignored-samples/generated[float64]: crash
      nll_loss/ignored-samples/mean: crash
      nll_loss/ignored-samples/weighted-sum: crash
      nll_loss/ignores-minus-100/default: crash
      nll_loss/probes/all-ignored: crash
  - reason: Docs allow ignored samples; under mean or sum, one after the first sample makes the call write outside a buffer.
    cases:
      nll_loss/ignored-samples/generated[float32]@nn.NLLLoss: crash
      nll_loss/ignored-samples/mean@nn.NLLLoss: crash
      nll_loss/ignored-samples/weighted-sum@nn.NLLLoss: crash
      nll_loss/ignores-minus-100/default@nn.NLLLoss: crash
      nll_loss/probes/all-ignored@nn.NLLLoss: crash
  - reason: mean and std may be tensors. Under the installed numpy, any two of rank 1 raise SystemError from a reshape inside the op.
    cases:
      normal/takes-tensors/vectors-without-spread: violation
  - reason: Where the norm is above epsilon, epsilon has no part in the formula. It still enters the gradient, which for [3] with p=1 and epsilon=2.5 is 0.24 in place of 0.
    cases:
      "normalize/follows-the-formula:gradient/generated[float32]": violation
      "normalize/follows-the-formula:gradient/generated[float64]": violation
  - reason: Docs allow an x with more rows than columns and give the result the shape of y; Q is then cut to the columns of x, so the call raises, or x and y of shape (2, 1) with transpose give (1, 1).
    cases:
      ormqr/applies-q/generated[float32]: violation
      ormqr/applies-q/generated[float64]: violation
  - reason: Docs say that transpose conjugates Q too; it does not, so Q = [[-1j]] and y = [[2]] give -2j, not 2j.
    cases:
      ormqr/conjugates/one-element: violation
  - reason: Docs require an even number of widths; three are accepted, and the result is padded on both axes.
    cases:
      pad/widths-come-in-pairs/three: unenforced
  - reason: Negative widths that remove more than an axis has give a tensor with negative lengths, and reading it kills the process with SIGSEGV.
    cases:
      pad2d/border-value-errors/nothing-left: crash
  - reason: The distance of the rows [-2.5] and [-0.5] is differentiable for any positive p; with p=0.5 its gradient is NaN.
    cases:
      "pdist/every-pair:gradient/generated[float32]": violation
      "pdist/every-pair:gradient/generated[float64]": violation
  - reason: The documented formula is the nth derivative of the logarithm of gamma; the op gives derivative n + 1, as its example does.
    cases:
      polygamma/derivative-of-log-gamma/first: violation
      polygamma/derivative-of-log-gamma/first@Tensor.polygamma: violation
      polygamma/derivative-of-log-gamma/first@Tensor.polygamma_: violation
  - reason: pow_ is documented as pow in place, and its signature allows a tensor as y; a tensor raises TypeError.
    cases:
      pow/keeps-dtype/listed[bfloat16]@Tensor.pow_: violation
      pow/keeps-dtype/listed[complex128]@Tensor.pow_: violation
      pow/keeps-dtype/listed[complex64]@Tensor.pow_: violation
      pow/keeps-dtype/listed[float16]@Tensor.pow_: violation
      pow/keeps-dtype/listed[float32]@Tensor.pow_: violation
      pow/keeps-dtype/listed[float64]@Tensor.pow_: violation
      pow/keeps-dtype/listed[int32]@Tensor.pow_: violation
      pow/keeps-dtype/listed[int64]@Tensor.pow_: violation
      pow/raises-to-the-power/generated[float32]@Tensor.pow_: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.pow_: violation
      pow/raises-to-the-power/negative-base-or-exponent@Tensor.pow_: violation
      pow/whole-powers/generated[float32]@Tensor.pow_: violation
      pow/whole-powers/odd-and-even@Tensor.pow_: violation
  - reason: The guide to type promotion keeps int64 beside a Python int; 3 to the power 39 fits it, but comes back 11 too small.
    cases:
      pow/number-on-the-left/integers: violation
  - reason: Docs promise x to the power y; with a float64 x, a Python exponent of 0.1 has only float32 precision.
    cases:
      pow/python-exponent/float64-tenth: violation
      pow/python-exponent/float64-tenth@Tensor.__ipow__: violation
      pow/python-exponent/float64-tenth@Tensor.__pow__: violation
      pow/python-exponent/float64-tenth@Tensor.pow: violation
      pow/python-exponent/float64-tenth@Tensor.pow_: violation
  - reason: Docs promise x to the power y; with a Python exponent of 3.0, -inf gives inf in a tensor of eight elements, though a single element gives -inf.
    cases:
      pow/python-exponent/generated[float32]: violation
      pow/python-exponent/generated[float32]@Tensor.__ipow__: violation
      pow/python-exponent/generated[float32]@Tensor.__pow__: violation
      pow/python-exponent/generated[float32]@Tensor.pow: violation
      pow/python-exponent/generated[float32]@Tensor.pow_: violation
      pow/python-exponent/generated[float64]: violation
  - reason: Docs list int64; 3 to the power 39 fits it, but comes back 11 too small.
    cases:
      pow/raises-to-the-power/int64-beyond-float64: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.__ipow__: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.__pow__: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.pow: violation
  - reason: If the weight needs a gradient and x does not, the backward pass kills the process with SIGSEGV.
    cases:
      "prelu/one-slope:gradient/generated[float32]": crash
      "prelu/one-slope:gradient/generated[float64]": crash
      "prelu/slope-for-each-channel:gradient/generated[float32]": crash
      "prelu/slope-for-each-channel:gradient/generated[float64]": crash
  - reason: "The product is differentiable at a zero element, but its gradient there is NaN: [2, 0, 3] gives [0, NaN, 0], not [0, 6, 0]."
    cases:
      "prod/multiplies-along-an-axis:gradient/generated[float32]": violation
      "prod/multiplies-along-an-axis:gradient/generated[float32]@Tensor.prod": violation
      "prod/multiplies-along-an-axis:gradient/generated[float64]": violation
      "prod/multiplies-in-dtype:gradient/generated[float32]": violation
      "prod/multiplies-in-dtype:gradient/generated[float32]@Tensor.prod": violation
  - reason: Docs allow a float64 array and a scalar value; a Python float then raises ValueError.
    cases:
      put_along_axis/float-scalar/float64: violation
  - reason: The docs allow a float64 array and a scalar value. A Python float then raises ValueError.
    cases:
      put_along_axis/float-scalar/float64@Tensor.put_along_axis: violation
  - reason: Docs allow an int32 array and a scalar value; a Python int then raises ValueError.
    cases:
      put_along_axis/int-scalar/into[int32]: violation
  - reason: The docs allow an int32 array and a scalar value. A Python int then raises ValueError.
    cases:
      put_along_axis/int-scalar/into[int32]@Tensor.put_along_axis: violation
  - reason: With reduce='mul', the gradient of a factor should be the product of the others; a factor of 0 gets NaN, so an x of 0 times 0.5 and -3 gives NaN, not -1.5.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79717
    cases:
      "put_along_axis/reduces-every-value:gradient/generated[float32]": violation
      "put_along_axis/reduces-every-value:gradient/generated[float64]": violation
  - reason: With reduce='mul', the gradient of a factor should be the product of the others. A factor of 0 gets NaN.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79717
    cases:
      "put_along_axis/reduces-every-value:gradient/generated[float32]@Tensor.put_along_axis": violation
  - reason: The backward pass of qr works from Q and R together; from R alone, it kills the process with SIGSEGV.
    cases:
      "qr/triangular-factor:gradient/generated[float32]": crash
      "qr/triangular-factor:gradient/generated[float64]": crash
  - reason: Docs list integer input and any q from 0 to 1; q is cast to the input's dtype, so every q below 1 gives the smallest element.
    cases:
      quantile/other-methods/generated[int64]: violation
      quantile/other-methods/generated[int64]@Tensor.quantile: violation
  - reason: The draws are promised to lie in [0, 1), and float16 is listed. In float16 some are exactly 1.
    cases:
      rand_like/follows-the-distribution/float16: violation
  - reason: int64 is a listed dtype and the bounds have no stated limit, but one beyond 32 bits raises IndexError.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/60293
    cases:
      randint/reaches-beyond-int32/one-value: violation
  - reason: n should be greater than 0, and 0 gives an empty tensor.
    minor: true
    cases:
      randperm/n-is-positive/zero: unenforced
  - reason: Docs list only real dtypes; complex64 is accepted.
    minor: true
    cases:
      remainder/no-complex/complex64: unenforced
      remainder/no-complex/complex64@Tensor.remainder: unenforced
      remainder/no-complex/complex64@Tensor.remainder_: unenforced
      remainder/no-complex/complex64@mod: unenforced
  - reason: The remainder of the smallest int64 by -1 kills the process with SIGFPE.
    cases:
      remainder/probes/smallest-int-by-minus-one: {x86_64: crash}
      remainder/probes/smallest-int-by-minus-one@Tensor.__imod__: {x86_64: crash}
      remainder/probes/smallest-int-by-minus-one@Tensor.__mod__: {x86_64: crash}
      remainder/probes/smallest-int-by-minus-one@Tensor.remainder: {x86_64: crash}
      remainder/probes/smallest-int-by-minus-one@Tensor.remainder_: {x86_64: crash}
      remainder/probes/smallest-int-by-minus-one@mod: {x86_64: crash}
  - reason: Docs say that repeats is broadcast along the axis; a one-element tensor raises ValueError.
    cases:
      repeat_interleave/counts-broadcast/one-element: violation
  - reason: The counts are documented to broadcast to the axis. A tensor with one count raises ValueError.
    cases:
      repeat_interleave/counts-broadcast/one-element@Tensor.repeat_interleave: violation
  - reason: Docs ask for int64 lengths; they raise ValueError, and int32 ones work.
    cases:
      rnnt_loss/int64-lengths/both: violation
  - reason: The layer's docs divide each loss by the length of its target before the mean; it is not divided, so one sample with two labels gives 3.06, not 1.53.
    cases:
      rnnt_loss/layer-mean-per-label/default: violation
  - reason: Docs give dim as an alias of axis; it raises ValueError, and only the undocumented dims works.
    cases:
      roll/aliases/keywords: violation
  - reason: Docs promise an error for side='left' with right=True; the call succeeds and searches on the right.
    cases:
      searchsorted/side-and-right-agree/conflict: unenforced
  - reason: Docs give both constants to 32 digits and list float64; they are rounded to float32, so 2 gives 2.10140204, not 2.10140197.
    cases:
      selu/full-precision/float64: violation
  - reason: Assigning by an index tensor into a slice with a step writes outside the tensor's buffer.
    cases:
      setitem/number-fills-the-selection/generated[float32]: crash
  - reason: A Python int that is assigned at an int index passes through a float, so a large one is rounded although the tensor's dtype holds it.
    cases:
      setitem/number-fills-the-selection/generated[int32]: violation
      setitem/number-fills-the-selection/generated[int64]: violation
  - reason: A Python int that is assigned at an int index passes through a float, so 2**53 + 1 is stored in an int64 tensor as 2**53.
    cases:
      setitem/number-fills-the-selection/int64-beyond-float64: violation
  - reason: After an assignment by an index tensor in float64, the gradient of the value holds arbitrary numbers such as 8e-313 where it should hold those of the positions written.
    cases:
      "setitem/writes-at-positions:gradient/generated[float64]": violation
  - reason: Assigning by an index tensor into a slice with a step writes outside the tensor's buffer, and leaves the selected element as it was.
    cases:
      setitem/writes-through-a-view/tensor-in-a-stepped-slice: crash
  - reason: Assigning by an index tensor into a transposed view writes a row of the tensor behind it, where the selection is a column.
    cases:
      setitem/writes-through-a-view/tensor-in-a-transpose: violation
  - reason: Docs list complex128 and give the logistic formula; the result has only float32's precision and range, so -100+1j gives NaN, not 2.0e-44+3.1e-44j.
    cases:
      sigmoid/logistic/generated[complex128]: violation
  - reason: Docs list complex64 and give the logistic formula; a real part of -89 or less gives NaN, where the result is nearly 0.
    cases:
      sigmoid/logistic/generated[complex64]: violation
  - reason: Docs list integer inputs and offer out; with an integer input, out is not written to.
    cases:
      sigmoid/logistic/generated[int64]@Tensor.sigmoid: violation
  - reason: The derivative of the documented formula is nearly 0 far below zero; the gradient is NaN, as at -708 in float32.
    cases:
      "silu/times-sigmoid:gradient/generated[float32]": violation
      "silu/times-sigmoid:gradient/generated[float32]@nn.SiLU": violation
      "silu/times-sigmoid:gradient/generated[float64]": violation
  - reason: An axis of -1 kills the process with SIGSEGV.
    cases:
      slice_scatter/probes/negative-axis: crash
      slice_scatter/probes/negative-axis@Tensor.slice_scatter: crash
  - reason: An element that lies in several windows should get the sum of their gradients. It gets only one of them.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79748
    cases:
      "sliding_windows/slides:gradient/generated[float32]": violation
      "sliding_windows/slides:gradient/generated[float32]@unfold": violation
      "sliding_windows/slides:gradient/generated[float64]": violation
      "sliding_windows/steps:gradient/generated[float32]": violation
      "sliding_windows/steps:gradient/generated[float32]@unfold": violation
  - reason: Docs promise the log of the determinant's size; it is inf once the determinant itself overflows, so 10 times the 40 by 40 identity in float32 gives inf, not 92.1. In complex64 the sign is NaN too.
    cases:
      slogdet/stacked/generated[complex64]: violation
      slogdet/stacked/generated[float32]: violation
  - reason: Docs allow any real input; a wrong score of 100 in float32 costs inf, not 100.
    cases:
      soft_margin_loss/any-score/confidently-wrong: violation
  - reason: Docs subtract the threshold and list float64; it is rounded to float32, so 1 less 0.1 gives 0.8999999985.
    cases:
      softshrink/exact-bound/tenth: violation
  - reason: Docs subtract the threshold from an element above it; inf gives NaN, not inf.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79347
    cases:
      softshrink/shrinks-by-the-bound/generated[float32]: violation
      softshrink/shrinks-by-the-bound/generated[float32]@nn.Softshrink: violation
      softshrink/shrinks-by-the-bound/generated[float64]: violation
  - reason: The backward pass of solve works when both inputs need a gradient; when only one does, it kills the process with SIGSEGV. With a vector on the right, the gradient of the matrix alone is garbage instead, such as -4.7e27 for -0.5.
    cases:
      "solve/from-the-right:gradient/generated[float32]": crash
      "solve/from-the-right:gradient/generated[float32]@Tensor.solve": crash
      "solve/from-the-right:gradient/generated[float64]": crash
      "solve/solves:gradient/generated[float32]": crash
      "solve/solves:gradient/generated[float32]@Tensor.solve": crash
      "solve/solves:gradient/generated[float64]": crash
      "solve/vector-b:gradient/generated[float32]": crash
      "solve/vector-b:gradient/generated[float32]@Tensor.solve": crash
      "solve/vector-b:gradient/generated[float64]": crash
  - reason: When the matrix needs a gradient and the right side does not, the gradient comes from uninitialised memory and varies from run to run.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/57863
    cases:
      "solve_triangular/solves:gradient/generated[float32]": violation
      "solve_triangular/solves:gradient/generated[float64]": violation
      "solve_triangular/transposed:gradient/generated[float32]": violation
  - reason: Docs keep the batch axes in the result; several are merged into one, so the shape (2, 3, 2, 2) gives (6, 2), not (2, 3, 2).
    cases:
      svdvals/descending/generated[float32]: violation
      svdvals/descending/generated[float64]: violation
  - reason: Docs offer device as an alias of place; the keyword raises TypeError.
    cases:
      tensor/place/device: violation
  - reason: Docs put value in place of an element and list float64; it is rounded to float32, so 0.1 becomes 0.10000000149.
    cases:
      threshold/exact-value/tenth: violation
      threshold/exact-value/tenth@nn.functional.thresholded_relu_: violation
  - reason: Docs put value in place of any element that is not above the threshold; -inf gives NaN.
    cases:
      threshold/replaces-up-to-the-threshold/generated[float32]: violation
      threshold/replaces-up-to-the-threshold/generated[float32]@nn.ThresholdedReLU: violation
      threshold/replaces-up-to-the-threshold/generated[float32]@nn.functional.thresholded_relu_: violation
      threshold/replaces-up-to-the-threshold/generated[float64]: violation
      threshold/replaces-up-to-the-threshold/infinities: violation
      threshold/replaces-up-to-the-threshold/infinities@nn.ThresholdedReLU: violation
      threshold/replaces-up-to-the-threshold/infinities@nn.functional.thresholded_relu_: violation
  - reason: Docs allow at most six counts; seven are accepted.
    minor: true
    cases:
      tile/at-most-six-axes/seven: unenforced
  - reason: The docs allow at most six counts. Seven are accepted.
    minor: true
    cases:
      tile/at-most-six-axes/seven@Tensor.tile: unenforced
  - reason: Tensor.repeat documents that a single int repeats only the first axis. It repeats the last.
    cases:
      tile/one-count-repeats-the-first-axis/matrix: violation
  - reason: The list should hold the values of the tensor. For bfloat16 it holds their bit patterns, such as 16320 for 1.5.
    cases:
      tolist/lists-a-vector/generated[bfloat16]: violation
  - reason: Docs bound the loss only from below; an infinite distance to the positive gives the greatest finite number, not inf.
    cases:
      triplet_margin_loss/hinge-on-the-distances/generated[float32]: violation
      triplet_margin_loss/hinge-on-the-distances/generated[float32]@nn.TripletMarginLoss: violation
      triplet_margin_loss/hinge-on-the-distances/generated[float64]: violation
      triplet_margin_with_distance_loss/euclidean-by-default/generated[float32]: violation
      triplet_margin_with_distance_loss/euclidean-by-default/generated[float32]@nn.TripletMarginWithDistanceLoss: violation
  - reason: Docs require a margin above 0; 0 is accepted.
    minor: true
    cases:
      triplet_margin_loss/margin-is-positive/zero: unenforced
      triplet_margin_loss/margin-is-positive/zero@nn.TripletMarginLoss: unenforced
  - reason: The layer's docs offer distance_function; it is ignored, and the Euclidean distance is used.
    cases:
      triplet_margin_with_distance_loss/layer-own-distance/one-triplet: violation
  - reason: Docs list int64 and promise the whole part; 2^53+1 comes back as 2^53.
    cases:
      trunc/drops-the-fraction/generated[int64]: violation
      trunc/drops-the-fraction/generated[int64]@Tensor.trunc: violation
      trunc/drops-the-fraction/generated[int64]@Tensor.trunc_: violation
      trunc/integers-keep-their-values/int64-beyond-float64: violation
      trunc/integers-keep-their-values/int64-beyond-float64@Tensor.trunc: violation
      trunc/integers-keep-their-values/int64-beyond-float64@Tensor.trunc_: violation
  - reason: max is promised to be excluded. Between 4096 and 4097 in float32, some draws are exactly 4097.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/45713
    cases:
      uniform/excludes-high/large-bounds: violation
  - reason: The density is documented as 1 / (high - low) from low on, low included. log_prob gives -inf at low.
    cases:
      uniform_distribution/includes-low/at-low: violation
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
  - reason: Each axis is documented as a position in the result. They are inserted one after another, so axes that do not ascend give another shape.
    cases:
      unsqueeze/several-axes/descending@Tensor.unsqueeze: violation
      unsqueeze/several-axes/generated[float32]@Tensor.unsqueeze: violation
  - reason: Docs say that correction is ignored once unbiased is given; passing both raises ValueError.
    cases:
      var/unbiased-overrides-correction/biased: violation
  - reason: Docs list complex inputs and sum their elementwise products; the first is conjugated, so 1+2j and 3+1j give 5-5j, not 1+7j.
    cases:
      vecdot/plain-products/complex64: violation
  - reason: The text for axis says that None means the last axis; all elements are reduced, as the example shows.
    cases:
      vector_norm/last-axis-by-default/matrix: violation
  - reason: Docs promise the p-norm and list float64; for p=3 the result is off by 4.5e-8 of its value, which is float32 precision.
    cases:
      vector_norm/p-norm/three-in-float64: violation
  - reason: Docs set no rule for strides; a transposed x raises ValueError, and a slice whose rows lie an odd number of elements apart gives wrong values.
    cases:
      view_as_complex/joins-the-pairs/generated[float32]: violation
      view_as_complex/joins-the-pairs/generated[float32]@Tensor.as_complex: violation
      view_as_complex/joins-the-pairs/generated[float32]@as_complex: violation
      view_as_complex/joins-the-pairs/generated[float64]: violation
  - reason: A scalar branch should be chosen as it is; beside a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      where/scalar-branch/float64-tenth: violation
  - reason: Docs allow an int32 tensor and a scalar as the branches; a Python int is taken as int64, and the call raises TypeError.
    cases:
      where/scalar-branch/int-beside-int32: violation
