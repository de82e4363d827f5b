# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.10.0
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: update_slots=False is documented to leave the accumulator as it is. On the CPU the squares are added all the same.
    cases:
      adagrad/mindspore-update/fixed-sum: violation
  - reason: The documented update adds eps to the root of the corrected second moment. It is added to the uncorrected root, so early steps are shorter where the gradient is not far above eps.
    cases:
      adam/mindspore-update/default-eps: violation
      adam/mindspore-update/large-eps: violation
  - reason: The default weight_decay is documented as 0. It is 0.01, as in the signature.
    cases:
      adamw/experimental-update/default-decay: violation
  - reason: The documented window includes the element at its end, so the first half of four elements would average three. It averages two, so the docs are what is wrong.
    cases:
      adaptive_avg_pool3d/windows-include-their-end/halves: violation
  - reason: Each output is promised to be its window's maximum. A window of -inf gives the least finite float.
    cases:
      adaptive_max_pool1d/equal-windows/minus-infinity: violation
      adaptive_max_pool1d/equal-windows/minus-infinity@nn.AdaptiveMaxPool1d: violation
      max_pool2d/largest-of-each-window/minus-infinity: violation
      max_pool3d/largest-of-each-window/minus-infinity@nn.MaxPool3d: violation
  - reason: ValueError is promised for an output size that is a tuple of another length than two. It raises RuntimeError.
    minor: true
    cases:
      adaptive_max_pool2d/refuses-options/four-sizes: violation
      adaptive_max_pool2d/refuses-options/four-sizes@mint.nn.AdaptiveMaxPool2d: violation
      adaptive_max_pool2d/refuses-options/four-sizes@mint.nn.functional.adaptive_max_pool2d: violation
      adaptive_max_pool2d/refuses-options/four-sizes@nn.AdaptiveMaxPool2d: violation
  - reason: None is documented to keep the input's length along that axis. It raises TypeError.
    cases:
      adaptive_max_pool3d/none-keeps-a-length/first: violation
      adaptive_max_pool3d/none-keeps-a-length/first@nn.AdaptiveMaxPool3d: violation
  - reason: Docs promise x plus alpha times y; with float64 tensors, an alpha of 0.1 has only float32 precision.
    cases:
      add/alpha/float64-tenth: violation
  - reason: Docs call add_ the in-place form; it returns the sum in a new tensor and leaves x as it was.
    cases:
      add/in-place/vector: violation
  - reason: A Python number is said to take the tensor's dtype; beside a float64 tensor it is first rounded to float32, so 0.1 is off by 1.5e-9 and 1e300 becomes inf.
    cases:
      add/number-on-the-left/float64-tenth: violation
      add/number-on-the-right/beyond-float32: violation
      add/number-on-the-right/float64-tenth: violation
      divide/number-on-the-left/float64-tenth: violation
      divide/number-on-the-right/beyond-float32: violation
      divide/number-on-the-right/float64-tenth: violation
      floor_divide/number-on-the-left/beyond-float32: violation
      floor_divide/number-on-the-right/float64-tenth: violation
      multiply/number-on-the-left/float64-tenth: violation
      multiply/number-on-the-right/beyond-float32: violation
      multiply/number-on-the-right/float64-tenth: violation
      pow/number-on-the-left/float64-tenth: violation
      remainder/number-on-the-left/float64-tenth: violation
      remainder/number-on-the-right/float64-tenth: violation
      subtract/number-on-the-left/float64-tenth: violation
      subtract/number-on-the-right/float64-tenth: violation
  - reason: Docs promise sums of products, which are zero when the summed axis has length 0; the result then holds uninitialised memory and varies from run to run.
    cases:
      addbmm/adds-all-products/generated[float32]: violation
      addmv/adds-the-product/generated[float32]: violation
      baddbmm/adds-the-products/generated[float32]: violation
      baddbmm/bias-broadcasts/generated[float32]: violation
      bmm/one-product-each/generated[float32]: violation
      inner/every-pair-of-rows/generated[float32]: violation
      mm/matrix-product/generated[float32]: violation
      mv/row-by-row/generated[float32]: violation
      tensordot/last-with-first/generated[float32]: violation
      tensordot/listed-pairs/generated[float32]: violation
      vecdot/along-an-axis/generated[float32]: violation
  - reason: Docs say that the added tensor is ignored when beta is 0; its NaN still reaches the result.
    cases:
      addbmm/zero-beta-ignores-bias/nan: violation
      addbmm/zero-beta-ignores-bias/nan@Tensor.addbmm: violation
      addmm/zero-beta-ignores-bias/nan-and-infinity: violation
      addmm/zero-beta-ignores-bias/nan-and-infinity@Tensor.addmm: violation
      addmv/zero-beta-ignores-bias/nan-and-infinity: violation
      addr/zero-beta-ignores-bias/nan-and-infinity: violation
      addr/zero-beta-ignores-bias/nan-and-infinity@Tensor.addr: violation
      baddbmm/zero-beta-ignores-bias/nan-and-infinity: violation
      baddbmm/zero-beta-ignores-bias/nan-and-infinity@Tensor.baddbmm: violation
  - reason: Docs give the formula with value; with float64 tensors, a value of 0.1 has only float32 precision.
    cases:
      addcdiv/adds-the-quotient/float64-tenth: violation
      addcmul/adds-the-product/float64-tenth: violation
      addcmul/adds-the-product/float64-tenth@Tensor.addcmul: violation
  - reason: Docs give the formula with the quotient of two tensors; a tiny divisor is taken for zero, so 0.06 by -1.2e-36 gives inf, not -5e34.
    cases:
      addcdiv/adds-the-quotient/generated[float32]: violation
      addcdiv/adds-the-quotient/generated[float64]: violation
  - reason: Docs promise the matrix product, which is all zeros when the inner length is 0; for shapes (2, 0) and (0, 1), the result holds uninitialised memory and varies from run to run.
    cases:
      addmm/adds-the-product/generated[float32]: violation
      matmul/matrix-product/generated[float32]: violation
  - reason: Docs give the formula with alpha and beta; both are rounded to float32, so a float64 result is off by 1.5e-8 of its value.
    cases:
      addmm/factors/float64-tenth: violation
      addmm/factors/float64-tenth@Tensor.addmm: violation
  - reason: Docs test whether any element is true; with two or more axes and a dtype wider than a byte, the answers fit the raw bytes read as bools, so float32 [[0, 1]] gives False. An empty tensor can also give True.
    cases:
      any/or-along-axes/generated[bfloat16]: violation
      any/or-along-axes/generated[complex128]: violation
      any/or-along-axes/generated[complex64]: violation
      any/or-along-axes/generated[float16]: violation
      any/or-along-axes/generated[float32]: violation
      any/or-along-axes/generated[float32]@Tensor.any: violation
      any/or-along-axes/generated[float64]: violation
      any/or-along-axes/generated[int16]: violation
      any/or-along-axes/generated[int32]: violation
      any/or-along-axes/generated[int64]: violation
      any/or-along-axes/generated[int64]@Tensor.any: violation
  - reason: "float64 is asked for and returned, but the values have only float32 precision: it starts at 0.10000000149."
    cases:
      arange/dtype-is-used/float64-tenths: violation
  - reason: Docs say that keepdims keeps the reduced axes; with no axis it is ignored, so a 2 by 2 input gives shape [], not [1, 1].
    cases:
      argmin/locates-the-minimum/generated[float16]: violation
      argmin/locates-the-minimum/generated[float32]: violation
      argmin/locates-the-minimum/generated[float32]@Tensor.argmin: violation
      argmin/locates-the-minimum/generated[float64]: violation
      argmin/locates-the-minimum/generated[int16]: violation
      argmin/locates-the-minimum/generated[int32]: violation
      argmin/locates-the-minimum/generated[int64]: violation
      argmin/locates-the-minimum/generated[int64]@Tensor.argmin: violation
      argmin/locates-the-minimum/generated[int8]: violation
  - reason: The positions should sort x. For float64 elements that differ only beyond the digits of float32, the larger one comes first.
    cases:
      argsort/ascending/float64-gap: violation
      argsort/ascending/float64-gap@Tensor.argsort: violation
  - reason: Every element that is not zero should be listed. A float64 element too small for float32, such as 1e-60, is left out.
    cases:
      argwhere/one-row-an-element/float64-tiny: violation
      argwhere/one-row-an-element/float64-tiny@Tensor.argwhere: violation
  - reason: The documented factor on the gradient is 1 / (1 + lambd * lr * t)^alpha. The one that is used has the learning rate in the numerator, so the formula is at fault.
    cases:
      asgd/mindspore-update/second-step: violation
  - reason: The layer's docs offer the format NHWC and list the CPU, with no exception. On the CPU that format raises ValueError.
    cases:
      avg_pool2d/layer-channels-last/two-channels: violation
      max_pool2d/layer-channels-last/two-channels: violation
  - reason: BatchNorm2d documents the NHWC format and lists the CPU as a platform. On the CPU it refuses that format.
    cases:
      batch_norm/channels-last-2d/four-positions: violation
  - reason: A constant plane equals its mean, so it should be normalized to 0. One of 300 by 300 at 77.7 gives about -0.98.
    cases:
      batch_norm/ignores-a-large-mean/constant-plane: violation
  - reason: The documented formula scales the Bessel function by exp(-abs(x)); the op scales it by exp(x), as is usual.
    cases:
      bessel_k0e/scaled-down/float32: violation
      bessel_k1e/scaled-down/float32: violation
  - reason: The last axis of the result should have one element for each output. With an empty batch axis it has length 0.
    cases:
      bilinear/follows-the-formula/generated[float32]: violation
  - reason: Docs give minus the log of x, 41.59 for 2^-60; the result is 27.63, the loss at 1e-12.
    cases:
      binary_cross_entropy/loss-of-each-element/tiny-probability: violation
  - reason: Docs give the mean or the sum of the losses; for a single element both are twice its loss, 1.386 for 0.693.
    cases:
      binary_cross_entropy/no-axes/mean: violation
      binary_cross_entropy/no-axes/mean@mint.nn.functional.binary_cross_entropy: violation
      binary_cross_entropy/no-axes/sum: violation
      binary_cross_entropy/no-axes/sum@mint.nn.functional.binary_cross_entropy: violation
      binary_cross_entropy/weights/one-element: violation
      binary_cross_entropy/weights/one-element@mint.nn.functional.binary_cross_entropy: violation
      binary_cross_entropy/weights/one-element@nn.BCELoss: violation
  - reason: Docs give the sum of the losses; for an empty input it is leftover memory, not 0.
    cases:
      binary_cross_entropy/weights/generated[float32]: violation
      gaussian_nll_loss/log-variance-plus-scaled-square/generated[float32]: violation
      huber_loss/quadratic-then-linear/generated[float32]: violation
      l1_loss/absolute-differences/generated[float32]: violation
      poisson_nll_loss/log-rates/generated[float32]: violation
  - reason: Docs add each weight to its own bin; an infinite weight turns every other bin into NaN. An empty input also gives an internal TensorPy object in place of an empty Tensor.
    cases:
      bincount/counts-each-value/generated[float32]: violation
      bincount/counts-each-value/generated[float32]@Tensor.bincount: violation
      bincount/counts-each-value/generated[float64]: violation
  - reason: Docs give an empty Tensor; the result is an internal TensorPy object that is no Tensor and cannot be added to.
    cases:
      bincount/empty-gives-empty/zero-size: violation
      bincount/empty-gives-empty/zero-size@Tensor.bincount: violation
  - reason: Docs add each weight to its bin; float64 weights give a float32 result, so 0.1 keeps only float32 precision.
    cases:
      bincount/weights/float64-tenth: violation
      bincount/weights/float64-tenth@Tensor.bincount: violation
  - reason: astype is documented to allocate a new tensor by default. For the dtype that x already has, the result shares its memory, so writing to it changes x.
    cases:
      cast/same-dtype-copies/float32: violation
  - reason: Docs promise the cube root; that of 0 is NaN.
    upstream: https://github.com/mindspore-ai/mindspore/issues/384
    cases:
      cbrt/dtype/float16: violation
      cbrt/takes-the-root/float32: violation
  - reason: Docs promise the cube root; a float64 result has only float32 precision, so 0.001 gives 0.099999993.
    cases:
      cbrt/takes-the-root/float64: violation
  - reason: Docs promise the cube root; that of 0 is NaN, and so is that of a float32 infinity.
    upstream: https://github.com/mindspore-ai/mindspore/issues/384
    cases:
      cbrt/takes-the-root/generated[float16]: violation
      cbrt/takes-the-root/generated[float32]: violation
      cbrt/takes-the-root/generated[float64]: violation
      cbrt/takes-the-root/generated[int16]: violation
      cbrt/takes-the-root/generated[int32]: violation
      cbrt/takes-the-root/generated[int64]: violation
      cbrt/takes-the-root/generated[int8]: violation
      cbrt/takes-the-root/generated[uint8]: violation
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted.
    minor: true
    cases:
      celu/refuses-float64/float64: unenforced
      celu/refuses-float64/float64@nn.CELU: unenforced
      elu/half-or-single-only/float64: unenforced
      elu/half-or-single-only/float64@nn.ELU: unenforced
      hardtanh/layer-errors/float64: unenforced
      logsigmoid/refuses-float64/float64: unenforced
      logsigmoid/refuses-float64/float64@nn.LogSigmoid: unenforced
      matrix_power/error-classes/float64: unenforced
      rrelu/error-classes/float64: unenforced
      rrelu/layer-errors/float64: unenforced
      silu/refuses-float64/float64: unenforced
      silu/refuses-float64/float64@mint.nn.functional.silu: unenforced
      silu/refuses-float64/float64@nn.SiLU: unenforced
      softmin/refuses-float64/float64: unenforced
      softmin/refuses-float64/float64@nn.Softmin: unenforced
      softsign/refuses-float64/float64: unenforced
      softsign/refuses-float64/float64@nn.Softsign: unenforced
  - reason: The docs put the channels third from the end, after any number of axes. The second axis is shuffled instead.
    cases:
      channel_shuffle/any-batch-axes/two: violation
      channel_shuffle/any-batch-axes/two@nn.ChannelShuffle: violation
  - reason: ValueError is promised for an input of fewer than three axes. One of two axes is shuffled without complaint.
    minor: true
    cases:
      channel_shuffle/layer-refuses-options/rank-2: unenforced
  - reason: Docs set no least size; a 0 by 0 matrix kills the process with SIGFPE.
    cases:
      cholesky/lower-by-default/generated[float32]: {x86_64: crash}
  - reason: Docs promise ValueError unless the input is 2-d; a batch of shape (2, 1, 1) is accepted and gives NaN.
    cases:
      cholesky_inverse/one-matrix-only/two: unenforced
  - reason: Docs promise the bound itself; a float64 x is clamped to 0.1 and 0.7 as rounded to float32.
    cases:
      clip/limits/float64-tenth: violation
      clip/limits/float64-tenth@Tensor.clamp: violation
      clip/limits/float64-tenth@Tensor.clip: violation
      clip/limits/float64-tenth@ops.clip: violation
  - reason: The 1-norm should be clipped to the bound. Signs are kept in the sum, so [20, -40, 40] counts as 20 and stays five times too large.
    cases:
      clip_grad_norm/clips-to-the-bound/one-norm: violation
  - reason: The 3-norm should be clipped to the bound. Gradients with a negative element and a norm of 60 come back unchanged for a bound of 6.
    cases:
      clip_grad_norm/clips-to-the-bound/three-norm: violation
  - reason: "Docs describe the result as the norm of the input; it is the condition number, as the name suggests: 3.08, where the 1-norm is 14."
    minor: true
    cases:
      cond/is-a-norm/columns: violation
  - reason: The default weights are said to be those of 'HeUniform', whose bound is sqrt(6 / fan_in), as passing that name gives. The default's bound is sqrt(1 / fan_in).
    cases:
      conv1d/weights-start-as-he-uniform/by-default: violation
      conv2d/weights-start-as-he-uniform/by-default: violation
      conv3d/weights-start-as-he-uniform/by-default: violation
  - reason: The documented length for the mode same divides the input's by the stride. The layer multiplies it, so the docs are what is wrong.
    cases:
      conv_transpose1d/layer-output-lengths/same: violation
  - reason: The documented lengths for the mode valid leave out the kernel unless it is dilated, and give 10 for a length of 5, a kernel of 3 and a stride of 2. The result has 11.
    cases:
      conv_transpose2d/layer-output-lengths/valid: violation
  - reason: The documented lengths divide the input's by the stride, as for a forward convolution. The layer multiplies them, so the docs are what is wrong.
    cases:
      conv_transpose3d/layer-output-lengths/same: violation
      conv_transpose3d/layer-output-lengths/valid: violation
  - reason: Docs promise broadcasting; an x of shape [3] with signs of shape [2, 3] raises ValueError, while an x of shape [1, 3] works.
    cases:
      copysign/broadcasts/row-and-matrix: violation
      copysign/broadcasts/row-and-matrix@Tensor.copysign: violation
  - reason: Docs promise TypeError for a margin that is no float; an int is accepted.
    minor: true
    cases:
      cosine_embedding_loss/error-classes/int: unenforced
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
      cov/importance-weights-as-counts/middle-double@Tensor.cov: violation
  - reason: Docs require equal shapes; (1, 3) with (2, 3) is accepted, and the second row of the result varies from run to run.
    cases:
      cross/same-shape-of-three/one-against-two: unenforced
      cross/same-shape-of-three/one-against-two@Tensor.cross: unenforced
      cross/same-shape-of-three/one-against-two@mint.cross: unenforced
  - reason: Docs make the loss depend on the target class alone; a log-probability of -inf or an infinite weight at any class turns it into NaN, so [0, -inf] with class 0 gives NaN, not 0.
    cases:
      cross_entropy/class-weights/generated[float16]: violation
      cross_entropy/class-weights/generated[float32]: violation
      nll_loss/class-weights/generated[float16]: violation
      nll_loss/class-weights/generated[float32]: violation
      nll_loss/ignored-samples/generated[float16]: violation
      nll_loss/ignored-samples/generated[float32]: violation
      nll_loss/loss-of-each-sample/other-class-impossible: violation
  - reason: Docs give an infinite loss where the target class has a log-probability of -inf, and let no other class's -inf or weight matter; either gives NaN.
    cases:
      cross_entropy/class-weights/generated[float32]@nn.CrossEntropyLoss: violation
      nll_loss/class-weights/generated[float32]@nn.NLLLoss: violation
      nll_loss/ignored-samples/generated[float32]@nn.NLLLoss: violation
  - reason: Docs limit label_smoothing to the range from 0 to 1; 2.0 is accepted.
    minor: true
    cases:
      cross_entropy/smoothing-in-range/two: unenforced
  - reason: Docs allow class indices from 0 to C-1; -1 is accepted and taken as the last class.
    cases:
      cross_entropy/target-in-range/minus-one: unenforced
  - reason: Docs say that zero_infinity sets an infinite loss to 0; a target that no alignment can give still has an infinite loss.
    cases:
      ctc_loss/impossible-alignment/zeroed: violation
      ctc_loss/impossible-alignment/zeroed@nn.CTCLoss: violation
      ctc_loss/sums-over-alignments/generated[float32]: violation
      ctc_loss/sums-over-alignments/generated[float32]@nn.CTCLoss: violation
      ctc_loss/sums-over-alignments/generated[float64]: violation
  - reason: The layer's docs allow the targets to be joined into one vector; that raises ValueError.
    cases:
      ctc_loss/joined-targets/vector: violation
  - reason: Docs give the mean of the losses; each is first divided by the length of its target, so losses of 1.163 and 2.773 give 1.275, not 1.968.
    cases:
      ctc_loss/plain-mean/default: violation
      ctc_loss/plain-mean/default@nn.CTCLoss: violation
  - reason: Docs call the loss differentiable with respect to each input; the gradient of log_probs is that of logits under a log-softmax. With one frame and one label, the blank's gradient is its probability, not 0.
    cases:
      "ctc_loss/sums-over-alignments:gradient/generated[float32]": violation
      "ctc_loss/sums-over-alignments:gradient/generated[float32]@nn.CTCLoss": violation
      "ctc_loss/sums-over-alignments:gradient/generated[float64]": violation
  - reason: "The running product is differentiable at a zero element, but its gradient there is NaN: the sum of cumprod([2, 0, 3]) gives [1, NaN, 0], not [1, 8, 0]."
    cases:
      "cumprod/running-product:gradient/generated[float32]": violation
      "cumprod/running-product:gradient/generated[float32]@Tensor.cumprod": violation
      "cumprod/running-product:gradient/generated[float32]@mint.cumprod": violation
      "cumprod/running-product:gradient/generated[float64]": violation
  - reason: exp_range is documented to raise gamma to the cycle iterations, which the docstring defines as counted from the start of the cycle. They are counted from the start of training.
    cases:
      cyclic_schedule/shrinks-within-a-cycle/half: violation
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
  - reason: "A float64 result has only the precision and range of float32: digamma(0.1) is right to seven digits, and digamma(2.8e-44) is -inf."
    upstream: https://github.com/mindspore-ai/mindspore/issues/400
    cases:
      digamma/derivative-of-log-gamma/float64: violation
      digamma/derivative-of-log-gamma/float64@Tensor.digamma: violation
      digamma/derivative-of-log-gamma/generated[float64]: violation
  - reason: Docs promise TypeError for a negative p; it raises ValueError.
    minor: true
    cases:
      dist/narrow-floats-and-whole-orders/negative: violation
  - reason: Docs give the result the shape (1); it has no axis.
    cases:
      dist/one-element-result/euclidean: violation
  - reason: The mode is said to match Python's floor division, though the summary divides in floats; for int64, 2^54+3 by 2 is 1 too large.
    cases:
      divide/floor-mode/generated[int64]: violation
      divide/floor-mode/generated[int64]@Tensor.div: violation
      divide/floor-mode/int64-beyond-float64: violation
      divide/floor-mode/int64-beyond-float64@Tensor.div: violation
  - reason: Docs rule out two bool inputs; they are accepted.
    minor: true
    cases:
      divide/not-both-bool/both: unenforced
      divide/not-both-bool/both@Tensor.div: unenforced
      divide/not-both-bool/both@ops.true_divide: unenforced
      multiply/not-both-bool/both: unenforced
      multiply/not-both-bool/both@Tensor.mul: unenforced
  - reason: The method refers to ops.div, which allows only floor and trunc and refuses others; the method accepts ceil and does not round.
    cases:
      divide/only-two-modes/ceil@Tensor.div: unenforced
  - reason: Docs say that the division matches numpy's; the sign of a zero divisor is ignored, so 1 by -0.0 gives inf, not -inf.
    cases:
      divide/true-division/generated[bfloat16]: violation
      divide/true-division/generated[float16]: violation
      divide/true-division/generated[float32]: violation
      divide/true-division/generated[float32]@Tensor.__itruediv__: violation
      divide/true-division/generated[float32]@Tensor.__truediv__: violation
      divide/true-division/generated[float32]@Tensor.div: violation
      divide/true-division/generated[float32]@ops.true_divide: violation
      divide/true-division/generated[float64]: violation
  - reason: The mode is said to match C's integer division, though the summary divides in floats; int32 and int64 quotients have only float32 precision, so 2^24+1 by 1 gives 2^24.
    cases:
      divide/trunc-mode/generated[int32]: violation
      divide/trunc-mode/generated[int64]: violation
      divide/trunc-mode/generated[int64]@Tensor.div: violation
      divide/trunc-mode/int64-beyond-float64: violation
      divide/trunc-mode/int64-beyond-float64@Tensor.div: violation
  - reason: Docs promise the remainder of floor division; with a huge quotient it is far larger than the divisor, or NaN. In float32, -6.9e28 by -5.5 leaves -4.7e21.
    cases:
      divmod/floors-and-keeps-the-rest/generated[bfloat16]: violation
      divmod/floors-and-keeps-the-rest/generated[float32]: violation
      divmod/floors-and-keeps-the-rest/generated[float64]: violation
  - reason: Docs promise the quotient and remainder of floor division; large integers are rounded as floats, so the int32 2^31-1 by 2 leaves 0, and the int64 quotient of 2^54+3 by 2 is 1 too large.
    cases:
      divmod/floors-and-keeps-the-rest/generated[int32]: violation
      divmod/floors-and-keeps-the-rest/generated[int64]: violation
      divmod/floors-and-keeps-the-rest/int64-beyond-float64: violation
  - reason: ValueError is promised for a 0-d input, and the layer accepts it.
    minor: true
    cases:
      dropout/layer-checks-its-arguments/0-d: unenforced
  - reason: TypeError is promised for a dtype other than float16 and float32, and the layer accepts float64.
    minor: true
    cases:
      dropout/layer-checks-its-arguments/float64: unenforced
  - reason: TypeError is promised for a p that is no float, and the int 0 is accepted.
    minor: true
    cases:
      dropout2d/p-is-a-float/int: unenforced
      dropout3d/p-is-a-float/int: unenforced
  - reason: An index above vocab_size is documented to give a row of zeros. It raises RuntimeError.
    cases:
      embedding/beyond-the-table/four: violation
  - reason: Docs promise RuntimeError for pinned memory on any device but the CPU; the meta device is accepted.
    minor: true
    cases:
      empty/pins-only-on-the-cpu/meta: unenforced
      empty_like/pins-only-on-the-cpu/meta: unenforced
  - reason: Docs promise equality with a number; the number is rounded to float32, so a float64 0.1 is unequal to 0.1.
    cases:
      equal/number-operand/float64-tenth: violation
      equal/number-operand/float64-tenth@Tensor.__eq__: violation
      equal/number-operand/float64-tenth@Tensor.eq: violation
      equal/number-operand/float64-tenth@mint.eq: violation
      equal/number-operand/float64-tenth@ops.eq: violation
  - reason: "Docs promise the inverse of erf between -1 and 1; near either end the result is too small in size, in float32 and float64 alike: 0.9999 gives 2.417, not 2.751."
    cases:
      erfinv/undoes-erf/float64: violation
      erfinv/undoes-erf/float64@Tensor.erfinv: violation
      erfinv/undoes-erf/float64@mint.erfinv: violation
      erfinv/undoes-erf/generated[float32]: violation
      erfinv/undoes-erf/generated[float32]@Tensor.erfinv: violation
      erfinv/undoes-erf/generated[float32]@mint.erfinv: violation
      erfinv/undoes-erf/generated[float64]: violation
  - reason: Docs call exp_ the in-place form; it returns a new tensor and leaves x as it was.
    cases:
      exp/exponential/float32@Tensor.exp_: violation
      exp/exponential/float64@Tensor.exp_: violation
  - reason: Asked for float64, the result has that dtype but only the precision of float32.
    cases:
      fftfreq/dtype/float64: violation
      hamming_window/dtype/float64: violation
      rfftfreq/dtype/float64: violation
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
  - reason: The docs ask for at least two axes. A vector is accepted and reversed.
    minor: true
    cases:
      flipud/at-least-2-d/vector: unenforced
      flipud/at-least-2-d/vector@Tensor.flipud: unenforced
  - reason: Docs say that complex inputs are not supported; complex64 is accepted.
    minor: true
    cases:
      float_power/no-complex/complex64: unenforced
  - reason: Docs cast both operands to float64; the method first rounds a Python exponent to float32, so 1024 to the power 0.1 gives 2.00000002. The function gives 2.
    cases:
      float_power/python-number/second@Tensor.float_power: violation
  - reason: Docs promise the floor of the quotient; for int64, 2^54+3 by 2 is 1 too large, also where one operand is a Python int.
    cases:
      floor_divide/number-on-the-left/generated[int64]: violation
      floor_divide/number-on-the-right/generated[int64]: violation
      floor_divide/number-on-the-right/int64-beyond-float64: violation
  - reason: Docs promise the floor of the quotient; for int64, 2^54+3 by 2 is 1 too large.
    cases:
      floor_divide/rounds-down/generated[int64]: violation
      floor_divide/rounds-down/generated[int64]@Tensor.__floordiv__: violation
      floor_divide/rounds-down/generated[int64]@Tensor.__ifloordiv__: violation
      floor_divide/rounds-down/generated[int64]@Tensor.floor_divide: violation
      floor_divide/rounds-down/generated[int64]@mint.floor_divide: violation
      floor_divide/rounds-down/int64-beyond-float64: violation
      floor_divide/rounds-down/int64-beyond-float64@Tensor.__floordiv__: violation
      floor_divide/rounds-down/int64-beyond-float64@Tensor.__ifloordiv__: violation
      floor_divide/rounds-down/int64-beyond-float64@Tensor.floor_divide: violation
      floor_divide/rounds-down/int64-beyond-float64@mint.floor_divide: violation
  - reason: Docs promise the dividend's sign and a size below the divisor's; a huge float quotient is rounded or overflows, which can break both. In float32, 2^127 by 3/32 gives -inf, not 1/32.
    cases:
      fmod/exact-for-large-values/generated[float32]: violation
      fmod/exact-for-large-values/generated[float32]@Tensor.fmod: violation
      fmod/exact-for-large-values/quotient-beyond-float32: violation
      fmod/exact-for-large-values/quotient-beyond-float32@Tensor.fmod: violation
      fmod/sign-of-the-dividend/generated[bfloat16]: violation
      fmod/sign-of-the-dividend/generated[float32]: violation
      fmod/sign-of-the-dividend/generated[float32]@Tensor.fmod: violation
      fmod/sign-of-the-dividend/generated[float64]: violation
  - reason: Docs promise the dividend's sign and a size below the divisor's; for int32 and int64 the quotient is rounded to float32, so -796955988 by 2 gives -20, not 0.
    cases:
      fmod/exact-for-large-values/int64-beyond-float64: violation
      fmod/exact-for-large-values/int64-beyond-float64@Tensor.fmod: violation
      fmod/sign-of-the-dividend/generated[int32]: violation
      fmod/sign-of-the-dividend/generated[int64]: violation
      fmod/sign-of-the-dividend/generated[int64]@Tensor.fmod: violation
  - reason: The result is promised to have the given size. A kernel of 2 has two places on an axis of 3, but a size of 2 is refused as too large, which the 2D function accepts.
    cases:
      fractional_max_pool3d/steps-of-one/counted: violation
  - reason: The summary promises the given value; with no dtype the result is int64, which only the example shows, so 1.5 gives 1 and -inf the smallest int64.
    cases:
      full/holds-value-without-dtype/fraction: violation
      full/holds-value-without-dtype/minus-infinity: violation
  - reason: Docs rule out a complex value; 1+2j is accepted and its imaginary part dropped.
    cases:
      full_like/value-is-not-complex/into-float32: unenforced
  - reason: "A float64 result is right to only seven to nine digits: the lower share for a = 8 and x = 10 is 0.77977932, not 0.77977935."
    upstream: https://github.com/mindspore-ai/mindspore/issues/402
    cases:
      gammainc/share-of-gamma/float64: violation
      gammainc/share-of-gamma/float64@Tensor.igamma: violation
      gammaincc/share-of-gamma/float64: violation
      gammaincc/share-of-gamma/float64@Tensor.igammac: violation
  - reason: The documented share of the integral lies between 0 and 1; a huge but finite a, such as 1e38 with x = 4e28, gives NaN.
    cases:
      gammainc/share-of-gamma/generated[float32]: violation
      gammainc/share-of-gamma/generated[float32]@Tensor.igamma: violation
  - reason: None of the documented integral lies above an infinite x; the result is NaN, not 0.
    cases:
      gammaincc/share-of-gamma/generated[float32]: violation
      gammaincc/share-of-gamma/generated[float32]@Tensor.igammac: violation
      gammaincc/share-of-gamma/generated[float64]: violation
  - reason: mint.gather documents ValueError for an index out of range; it raises RuntimeError.
    cases:
      gather/out-of-range-raises-value-error/one-past: violation
  - reason: Docs rule out two bool tensors; they are accepted.
    minor: true
    cases:
      greater/mint-not-both-bool/both: unenforced
      greater/not-both-bool/both: unenforced
      greater_equal/not-both-bool/both: unenforced
      maximum/not-both-bool/both: unenforced
      maximum/not-both-bool/both@Tensor.maximum: unenforced
      maximum/not-both-bool/both@mint.maximum: unenforced
  - reason: Docs promise the comparison with a number; the number is rounded to float32, so a float64 0.1 and its neighbours all count as below 0.1.
    cases:
      greater/number-operand/float64-tenth: violation
      greater/number-operand/float64-tenth@Tensor.__gt__: violation
      greater/number-operand/float64-tenth@Tensor.gt: violation
      greater/number-operand/float64-tenth@mint.gt: violation
      greater_equal/number-operand/float64-tenth: violation
      greater_equal/number-operand/float64-tenth@Tensor.__ge__: violation
      greater_equal/number-operand/float64-tenth@Tensor.ge: violation
      less_equal/number-operand/float64-tenth: violation
      less_equal/number-operand/float64-tenth@Tensor.__le__: violation
      less_equal/number-operand/float64-tenth@Tensor.le: violation
      less_equal/number-operand/float64-tenth@mint.le: violation
      less_equal/number-operand/float64-tenth@ops.less_equal: violation
      not_equal/number-operand/float64-tenth: violation
      not_equal/number-operand/float64-tenth@Tensor.__ne__: violation
      not_equal/number-operand/float64-tenth@Tensor.ne: violation
      not_equal/number-operand/float64-tenth@mint.ne: violation
      not_equal/number-operand/float64-tenth@ops.not_equal: violation
  - reason: "The gradient should be the derivative of the documented formula. In float32 it is off by 0.2% after a single step with ordinary values."
    cases:
      "gru/follows-the-formula:gradient/generated[float32]": violation
  - reason: Docs clip to the given bounds; they are rounded to float32, so a float64 input is clipped to 0.10000000149 where the bound is 0.1.
    cases:
      hardtanh/exact-bounds/tenth: violation
  - reason: Docs give the second input only where x is 0; it is also returned for a tiny x such as 1e-16 or -1e-300.
    cases:
      heaviside/steps/float64-extremes: violation
      heaviside/steps/float64-extremes@Tensor.heaviside: violation
      heaviside/steps/generated[float32]: violation
      heaviside/steps/generated[float32]@Tensor.heaviside: violation
      heaviside/steps/generated[float64]: violation
  - reason: Returns gives the last axis 2 * (n - 1) elements for a given length n; it has n, as the parameter's own text says.
    cases:
      hfft/length-counts-the-half/three: violation
      hfft2/length-counts-the-half/three: violation
      hfftn/length-counts-the-half/three: violation
  - reason: Every second call with the same shape transforms in the opposite direction, so two equal calls give different results.
    cases:
      hfft/same-each-time/twice: violation
      hfft2/same-each-time/twice: violation
      hfftn/same-each-time/twice: violation
      ihfft/same-each-time/twice: violation
      ihfft2/same-each-time/twice: violation
      ihfftn/same-each-time/twice: violation
  - reason: Returns promises a complex result; it is real, as the transform of a Hermitian signal should be.
    cases:
      hfft2/gives-complex/complex64: violation
      hfftn/gives-complex/complex64: violation
  - reason: Docs give the last two axes as the default; all axes are transformed.
    cases:
      hfftn/last-two-axes-by-default/rank-3: violation
      ihfftn/last-two-axes-by-default/rank-3: violation
  - reason: Docs choose one of two expressions by the target; an infinite input gives NaN, so -inf with a target of -1 gives NaN, not inf.
    cases:
      hinge_embedding_loss/distance-or-shortfall/generated[float16]: violation
      hinge_embedding_loss/distance-or-shortfall/generated[float32]: violation
      hinge_embedding_loss/distance-or-shortfall/generated[float32]@nn.HingeEmbeddingLoss: violation
      hinge_embedding_loss/distance-or-shortfall/generated[float64]: violation
  - reason: Docs promise TypeError for an input that is no tensor; AttributeError is raised.
    minor: true
    cases:
      hinge_embedding_loss/tensors-only/target: violation
      hinge_embedding_loss/tensors-only/target@nn.HingeEmbeddingLoss: violation
      hinge_embedding_loss/tensors-only/x: violation
      hinge_embedding_loss/tensors-only/x@nn.HingeEmbeddingLoss: violation
  - reason: Bins should span the data; float64 values 1e-9 apart are treated as equal, and the edges run from 0.5 to 1.5.
    cases:
      histogram/spans-the-data/float64-close-together: violation
  - reason: "I0 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    upstream: https://github.com/mindspore-ai/mindspore/issues/397
    cases:
      i0/bessel-function/generated[float16]: violation
      i0/bessel-function/generated[float32]: violation
      i0/bessel-function/generated[float32]@Tensor.i0: violation
      i0/bessel-function/generated[float32]@ops.i0: violation
      i0/bessel-function/generated[float64]: violation
  - reason: "I1 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    cases:
      i1/bessel-function/generated[float16]: violation
      i1/bessel-function/generated[float32]: violation
      i1/bessel-function/generated[float64]: violation
  - reason: The slope of I1 at 0 is 0.5; the gradient there is 1.
    cases:
      "i1/bessel-function:gradient/generated[float32]": violation
      "i1/bessel-function:gradient/generated[float64]": violation
  - reason: Docs say that the backward norm does not normalise; the result is divided by n, as is usual for an inverse.
    cases:
      ihfft/backward-is-unscaled/backward: violation
  - reason: The forward result is right, but in the gradient all elements after the first come in reverse order.
    cases:
      "ihfft/through-both-parts:gradient/generated[float32]": violation
  - reason: Docs set no least length for the index vectors; empty ones, with empty values, kill the process with SIGSEGV.
    cases:
      index_put/puts-the-values/generated[float32]: crash
  - reason: sparsity is the share of zeros in each column. With 0.07 and 100 rows, each column gets 8 zeros instead of 7.
    cases:
      init_sparse/zeroes-a-share-of-each-column/seven-hundredths: violation
  - reason: Docs require an invertible matrix; a zero matrix is accepted and gives zeros.
    cases:
      inv/must-be-invertible/second-of-two: unenforced
      inv/must-be-invertible/second-of-two@Tensor.inverse: unenforced
  - reason: With fewer lengths than x has axes and no dim, the forward call works and the backward pass kills the process with SIGSEGV.
    cases:
      "irfftn/follows-the-definition:gradient/generated[float64]": crash
  - reason: Docs promise RuntimeError for batchmean of scalars; IndexError is raised.
    minor: true
    cases:
      kl_div/layer-errors/0-d: violation
  - reason: Docs promise TypeError for a reduction that is no string; ValueError is raised.
    minor: true
    cases:
      kl_div/layer-errors/number: violation
      kl_div/reduction-is-text/number: violation
      multi_margin_loss/reduction-is-text/number: violation
      multi_margin_loss/reduction-is-text/number@nn.MultiMarginLoss: violation
      poisson_nll_loss/reduction-is-text/number: violation
  - reason: The layer's formula takes the log of its first input; the layer does not, so [0.25, 0.75] against [0.5, 0.5] gives -0.597, not 0.072.
    cases:
      kl_div/layer-takes-probabilities/default: violation
  - reason: Docs promise x times 2 to the power y; a float64 1 with an int32 exponent of 200 gives inf, not 1.6e60.
    cases:
      ldexp/scales/float64-power-beyond-float32: violation
      ldexp/scales/float64-power-beyond-float32@Tensor.ldexp: violation
  - reason: Docs multiply by alpha; it is rounded to float32, so a float64 -2 times 0.1 gives -0.20000000298.
    cases:
      leaky_relu/scales-negatives/float64-tenth: violation
      leaky_relu/scales-negatives/float64-tenth@nn.LeakyReLU: violation
  - reason: Docs promise TypeError for a tensor weight of another dtype than the inputs; float16 with float32 is accepted.
    minor: true
    cases:
      lerp/mint-checks-its-arguments/weight-dtype: unenforced
  - reason: Docs promise false for equal values; the number is rounded to float32, so a float64 0.1 is below 0.1.
    cases:
      less/number-operand/float64-tenth: violation
      less/number-operand/float64-tenth@Tensor.__lt__: violation
      less/number-operand/float64-tenth@Tensor.lt: violation
      less/number-operand/float64-tenth@mint.lt: violation
      less/number-operand/float64-tenth@ops.lt: violation
  - reason: The formula takes the absolute value of x; the op takes that of gamma, as the sentence above the formula says.
    cases:
      lgamma/gamma-of-size/minus-a-half: violation
  - reason: Docs promise TypeError for a dtype that is not a float; int32 is accepted.
    minor: true
    cases:
      lgamma/integers-raise/int32: unenforced
  - reason: With no input features each result is an empty sum, which is 0. dense returns uninitialised memory.
    cases:
      linear/weight-is-out-by-in/generated[float32]: violation
  - reason: mindspore.numpy.linspace should begin at start in the dtype asked for; int32 and int64 values are rounded to float32, so a start of 16777217 arrives as 16777216.
    cases:
      linspace/spaces-in-the-dtype/generated[int32]: violation
      linspace/spaces-in-the-dtype/generated[int64]: violation
  - reason: The documented formula divides alpha by the window's width. The result uses alpha undivided.
    cases:
      local_response_norm/divides-alpha-by-the-width/radius-one: violation
      local_response_norm/divides-alpha-by-the-width/radius-one@nn.LRN: violation
  - reason: Docs set no limit on the shape; with 16 channels, a radius of 2 and a beta of 0.75 it raises RuntimeError (could not execute a primitive). With AVX-512, so does an input of one pixel.
    cases:
      local_response_norm/offset-and-power/many-channels: violation
      local_response_norm/offset-and-power/many-channels@nn.LRN: violation
  - reason: Docs promise ValueError for an input with no axes; RuntimeError is raised.
    cases:
      log_softmax/bad-axis-raises-value-error/0-d: violation
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted and computed in float32.
    cases:
      log_softmax/half-or-single-only/float64: unenforced
  - reason: Docs promise TypeError for dtypes other than float16 and float32; float64 is accepted and computed in float32.
    minor: true
    cases:
      log_softmax/half-or-single-only/float64@nn.LogSoftmax: unenforced
  - reason: The formula gives inf where both inputs are inf, and -inf where both are -inf; both come out as NaN.
    cases:
      logaddexp/log-of-the-sum/generated[float32]: violation
      logaddexp2/log-of-the-sum/generated[float32]: violation
  - reason: The log of a running sum of exponentials of [-inf, -inf, 2] is [-inf, -inf, 2]; the result is [-inf, NaN, 2.69], so even the finite element is wrong.
    cases:
      logcumsumexp/running-log-sum/masked-start: violation
      logcumsumexp/running-log-sum/masked-start@Tensor.logcumsumexp: violation
  - reason: Docs promise the log determinant; it is inf wherever the determinant itself overflows float32, as for 10 times the identity of 40 rows, whose log determinant is 92.1.
    cases:
      logdet/log-of-the-determinant/beyond-float32: violation
      logdet/log-of-the-determinant/beyond-float32@Tensor.logdet: violation
      logdet/log-of-the-determinant/generated[float32]: violation
      logdet/log-of-the-determinant/generated[float32]@Tensor.logdet: violation
  - reason: Docs clamp x to eps and 1 - eps; with a float64 x, an eps of 0.1 has only float32 precision.
    cases:
      logit/eps-clamps/float64-tenth: violation
      logit/eps-clamps/float64-tenth@Tensor.logit: violation
  - reason: The first backward passes succeed, but repeating the same one kills the process with SIGSEGV within 20 calls.
    cases:
      "logit/eps-clamps:gradient/generated[float32]@Tensor.logit": crash
      "logit/log-odds:gradient/generated[float32]@Tensor.logit": crash
      "logit/log-odds:gradient/generated[float64]": crash
  - reason: Docs give the log of the sigmoid, which is nearly x far below zero; the result is -inf for -120 in float32, and for -12 in float16.
    upstream: https://github.com/mindspore-ai/mindspore/issues/390
    cases:
      logsigmoid/log-of-sigmoid/generated[float16]: violation
      logsigmoid/log-of-sigmoid/generated[float32]: violation
      logsigmoid/log-of-sigmoid/generated[float32]@nn.LogSigmoid: violation
      logsigmoid/log-of-sigmoid/lower-tail: violation
      logsigmoid/log-of-sigmoid/lower-tail@nn.LogSigmoid: violation
  - reason: "float64 is asked for and returned, but the values have only float16 precision: 2 to the power 0.1 is 1.0712890625."
    cases:
      logspace/float64/tenths: violation
      logspace/spaces-the-exponents/generated[float64]: violation
  - reason: An infinite power is documented to give max pooling. Every output is 1.
    cases:
      lp_pool1d/infinite-power-is-the-largest/positive: violation
      lp_pool1d/infinite-power-is-the-largest/positive@nn.LPPool1d: violation
      lp_pool2d/infinite-power-is-the-largest/positive: violation
      lp_pool2d/infinite-power-is-the-largest/positive@nn.LPPool2d: violation
  - reason: TypeError is promised for an input that is no tensor. A list raises AttributeError.
    minor: true
    cases:
      lp_pool1d/refuses-options/list: violation
      lp_pool1d/refuses-options/list@nn.LPPool1d: violation
      lp_pool2d/refuses-options/list: violation
      lp_pool2d/refuses-options/list@nn.LPPool2d: violation
  - reason: Each output is documented as the root of its window's summed powers. With ceil_mode, the sum of a window that is cut short is scaled up to a whole kernel, so a lone 8 gives 11.3.
    cases:
      lp_pool1d/rounds-the-length-up/odd-length: violation
      lp_pool1d/rounds-the-length-up/odd-length@nn.LPPool1d: violation
      lp_pool2d/rounds-the-length-up/odd-length: violation
      lp_pool2d/rounds-the-length-up/odd-length@nn.LPPool2d: violation
  - reason: Docs promise ValueError for inputs of different shapes; one of length 1 is accepted and broadcast.
    minor: true
    cases:
      margin_ranking_loss/error-classes/target-shape: unenforced
      margin_ranking_loss/error-classes/target-shape@nn.MarginRankingLoss: unenforced
      margin_ranking_loss/error-classes/y-shape: unenforced
      margin_ranking_loss/error-classes/y-shape@nn.MarginRankingLoss: unenforced
  - reason: Docs promise the value under the mask; in a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      masked_fill/fills-under-the-mask/float64-tenth: violation
  - reason: The value passes through float32, so 0.1 is stored in a float64 tensor as 0.10000000149.
    cases:
      masked_fill/fills-under-the-mask/float64-tenth@Tensor.masked_fill: violation
  - reason: The value passes through a float, so a large whole number is rounded in an int64 tensor.
    cases:
      masked_fill/fills-under-the-mask/int64-beyond-float64@Tensor.masked_fill: violation
      masked_fill/follows-the-formula/generated[int64]@Tensor.masked_fill: violation
  - reason: Only elements under the mask should change; all of a float64 tensor is rounded to float32, so an unmasked 1e57 becomes inf.
    cases:
      masked_fill/follows-the-formula/generated[float64]: violation
  - reason: Docs allow any number as value and list the CPU; an int with a float32 input raises TypeError, while a float works.
    cases:
      masked_fill/int-value/into-float32: violation
  - reason: A mask with more axes than x is documented to raise TypeError. It is accepted, and the result gains an axis.
    minor: true
    cases:
      masked_scatter/raises-type-error/deeper-mask: unenforced
  - reason: Docs promise ValueError when the inner lengths differ; it raises RuntimeError.
    minor: true
    cases:
      matmul/method-errors/inner-lengths: violation
  - reason: Docs define the norm by a sum over the elements, so an empty tensor has norm 0; the result comes from uninitialised memory and varies from run to run.
    cases:
      matrix_norm/defaults-to-frobenius/generated[float32]: violation
      vector_norm/p-norm/generated[float32]: violation
  - reason: Docs promise ValueError unless the input is 3-d; a 2-d matrix is accepted and its power returned.
    minor: true
    cases:
      matrix_power/error-classes/2-d: unenforced
  - reason: The padding is documented as zeros, which would exceed negative elements. It is ignored instead, so the docs are what is wrong.
    cases:
      max_pool1d/pads-with-zeros/negative: violation
      max_pool2d/pads-with-zeros/negative: violation
      max_pool2d/pads-with-zeros/negative@nn.MaxPool2d: violation
  - reason: Docs say that a NaN on either side is returned; a NaN in the first input loses to the other element.
    upstream: https://github.com/mindspore-ai/mindspore/issues/368
    cases:
      maximum/nan-wins/in-x: violation
      maximum/nan-wins/in-x@Tensor.maximum: violation
      maximum/nan-wins/in-x@mint.maximum: violation
      maximum/picks-the-larger/generated[float16]: violation
      maximum/picks-the-larger/generated[float32]: violation
      maximum/picks-the-larger/generated[float32]@Tensor.maximum: violation
      maximum/picks-the-larger/generated[float32]@mint.maximum: violation
      maximum/picks-the-larger/generated[float64]: violation
      minimum/nan-wins/in-x: violation
      minimum/nan-wins/in-x@Tensor.minimum: violation
      minimum/nan-wins/in-x@mint.minimum: violation
      minimum/picks-the-smaller/generated[float16]: violation
      minimum/picks-the-smaller/generated[float32]: violation
      minimum/picks-the-smaller/generated[float32]@Tensor.minimum: violation
      minimum/picks-the-smaller/generated[float32]@mint.minimum: violation
      minimum/picks-the-smaller/generated[float64]: violation
  - reason: Docs promise the mean and show integer input; the sum overflows the input's dtype first, so the int16 mean of 30000 and 30000 is -2768.
    cases:
      mean/averages-along-axes/generated[int16]: violation
  - reason: Docs promise the mean and show int64 input; the result has only float32 precision, so the mean of 16777217 and 16777217 is 16777216.
    cases:
      mean/averages-along-axes/generated[int64]: violation
      mean/averages-along-axes/generated[int64]@Tensor.mean: violation
      mean/averages-along-axes/generated[int64]@mint.mean: violation
  - reason: The mean of no elements is inf in some processes and -inf in others.
    cases:
      mean/empty-is-nan/zero-size: differs
  - reason: Docs give x times the tanh of its softplus, which is x itself for a large x; the result is NaN, as for 1000 in float32.
    cases:
      mish/times-tanh-of-softplus/generated[float16]: violation
      mish/times-tanh-of-softplus/generated[float32]: violation
      mish/times-tanh-of-softplus/generated[float32]@nn.Mish: violation
      mish/times-tanh-of-softplus/generated[float64]: violation
      mish/times-tanh-of-softplus/tails: violation
      mish/times-tanh-of-softplus/tails@nn.Mish: violation
  - reason: use_nesterov=True has its own documented update. On the CPU the flag is ignored.
    cases:
      momentum/mindspore-update/nesterov: violation
  - reason: Docs promise TypeError for inputs of different dtypes; float32 with float16 is accepted.
    minor: true
    cases:
      mse_loss/layer-takes-one-dtype/float16: unenforced
  - reason: A padding mask of integers is documented to raise TypeError. It raises ValueError.
    minor: true
    cases:
      multi_head_attention/padding-dtype/int32: violation
  - reason: A gradient should have the shape of its input. That of a key of shape [1, 1, 4] has shape [1, 1, 1, 4].
    cases:
      "multi_head_attention/time-first:gradient/generated[float64]": violation
  - reason: The documented formula has the weight inside the power; with a p of 2 the weight is not squared, so a loss of 4 comes out as 2.
    cases:
      multi_margin_loss/weight-inside-the-power/squared: violation
  - reason: A gamma that is no float is documented to raise TypeError. An int is accepted.
    minor: true
    cases:
      multi_step_decay/mindspore-errors/whole-gamma: unenforced
  - reason: The backward pass raises TypeError for a 0-d float64 x, though the forward call works and a vector has a gradient.
    cases:
      "multigammaln/sum-of-log-gammas:gradient/generated[float64]": violation
  - reason: Docs promise ValueError unless the inputs have two axes; three are accepted.
    minor: true
    cases:
      multilabel_soft_margin_loss/layer-takes-two-axes/3-d: unenforced
  - reason: Docs give the logistic loss, which is finite for finite scores; a large score gives inf or NaN, so a wrong score of 120 costs inf, not 120.
    cases:
      multilabel_soft_margin_loss/mean-over-the-classes/confidently-wrong: violation
      multilabel_soft_margin_loss/mean-over-the-classes/confidently-wrong@nn.MultiLabelSoftMarginLoss: violation
      multilabel_soft_margin_loss/mean-over-the-classes/generated[float16]: violation
      multilabel_soft_margin_loss/mean-over-the-classes/generated[float32]: violation
      multilabel_soft_margin_loss/mean-over-the-classes/generated[float32]@nn.MultiLabelSoftMarginLoss: violation
      multilabel_soft_margin_loss/mean-over-the-classes/generated[float64]: violation
  - reason: A position of weight zero is promised never to be drawn. Without replacement, one is drawn in place of a position whose weight is positive but tiny beside the largest.
    cases:
      multinomial/never-repeats/steep: violation
      multinomial/never-repeats/steep@Tensor.multinomial: violation
  - reason: The weights must be finite. With an infinity or a NaN among them there is no error, and the last position is drawn each time.
    cases:
      multinomial/weights-are-finite/infinity: unenforced
      multinomial/weights-are-finite/infinity@Tensor.multinomial: unenforced
      multinomial/weights-are-finite/not-a-number: unenforced
      multinomial/weights-are-finite/not-a-number@Tensor.multinomial: unenforced
  - reason: The weights must not be negative nor all zero. Such rows raise nothing, and positions are returned all the same.
    cases:
      multinomial/weights-are-valid/all-zero: unenforced
      multinomial/weights-are-valid/all-zero@Tensor.multinomial: unenforced
      multinomial/weights-are-valid/negative: unenforced
      multinomial/weights-are-valid/negative@Tensor.multinomial: unenforced
  - reason: A learning rate that is no number or tensor is documented to raise ValueError. It raises TypeError.
    minor: true
    cases:
      nadam/experimental-errors/text-rate: violation
      radam/experimental-errors/text-rate: violation
  - reason: The int64 sum of 2^53 and 1 should be exact; it comes out as 2^53.
    cases:
      nansum/skips-nans/generated[int64]: violation
      nansum/skips-nans/generated[int64]@Tensor.nansum: violation
      sum/adds-along-axes/generated[int64]: violation
      sum/adds-along-axes/generated[int64]@Tensor.sum: violation
      sum/adds-along-axes/generated[int64]@mint.sum: violation
      sum/adds-along-axes/int64-beyond-float64: violation
      sum/adds-along-axes/int64-beyond-float64@Tensor.sum: violation
      sum/adds-along-axes/int64-beyond-float64@mint.sum: violation
  - reason: Tensor.narrow documents start as an int or a tensor, and lists the CPU. A tensor raises TypeError there.
    cases:
      narrow/tensor-start/int64: violation
  - reason: The exponent is documented as the step divided by decay_steps, rounded down with is_stair. It is decay_steps times that, so the rate falls too fast.
    cases:
      natural_exp_decay/counts-periods/smooth: violation
      natural_exp_decay/counts-periods/stairs: violation
  - reason: Docs promise the next float toward the second input; a float32 input comes back unchanged, while float64 moves.
    cases:
      nextafter/exactly-one-step/float32: violation
      nextafter/steps-toward-y/float32: violation
      nextafter/steps-toward-y/float32@Tensor.nextafter: violation
      nextafter/steps-toward-y/from-zero: violation
      nextafter/steps-toward-y/from-zero@Tensor.nextafter: violation
  - reason: Every non-zero position is promised; the float64 values 1e-20 and 1e-300 are treated as zero.
    cases:
      nonzero/one-row-an-element/negative-zero-and-tiny-values: violation
  - reason: Every element that is not zero should be listed. The float64 numbers 1e-20 and 1e-300 are left out.
    cases:
      nonzero/one-row-an-element/negative-zero-and-tiny-values@Tensor.nonzero: violation
      nonzero/one-row-an-element/negative-zero-and-tiny-values@mint.nonzero: violation
  - reason: The documented sum makes the norm of no elements zero; the result comes from uninitialised memory and varies from run to run.
    cases:
      norm/all-elements/generated[float32]: violation
      norm/vector-norm/generated[float32]: violation
  - reason: A 0-d input is documented to raise ValueError. It raises TypeError.
    minor: true
    cases:
      normalize/operator-needs-an-axis/scalar: violation
  - reason: An epsilon that is no float is documented to raise TypeError. An int raises an internal RuntimeError.
    minor: true
    cases:
      normalize/operator-types/int-epsilon: violation
  - reason: L2Normalize of a vector of one element is its sign, whose derivative is 0. The gradient at [-1] is -0.707.
    cases:
      "normalize/operator:gradient/generated[float32]": violation
      "normalize/operator:gradient/generated[float64]": violation
  - reason: Docs take a tuple of lengths as the shape, set no least rank, and list the CPU; for the empty tuple the choice of a kernel fails with TypeError.
    cases:
      ones/fills-the-shape/0-d: violation
      ones/fills-the-shape/0-d@mint.ones: violation
      zeros/fills-the-shape/0-d: violation
      zeros/fills-the-shape/0-d@mint.zeros: violation
  - reason: Docs require 1-d inputs; a matrix is accepted, flattened as the first input and broadcast as the second.
    cases:
      outer/vectors-only/matrix-x: unenforced
      outer/vectors-only/matrix-x@Tensor.outer: unenforced
      outer/vectors-only/matrix-y: unenforced
      outer/vectors-only/matrix-y@Tensor.outer: unenforced
  - reason: Docs make eps a lower bound of the input to the log; it is added to the input, so a rate and a count of 1 with an eps of 0.25 give 0.777, not 1.
    cases:
      poisson_nll_loss/eps-is-a-floor/quarter: violation
  - reason: Docs promise x to the power y; a Python 3 to an int64 power of 39 fits int64, but comes back 11 too small.
    cases:
      pow/number-on-the-left/integers: violation
  - reason: Docs promise x to the power y; with a float64 x, a Python exponent of 0.1 has only float32 precision.
    cases:
      pow/python-exponent/float64-tenth: violation
      pow/python-exponent/float64-tenth@Tensor.__ipow__: violation
      pow/python-exponent/float64-tenth@Tensor.__pow__: violation
      pow/python-exponent/float64-tenth@Tensor.pow: violation
  - reason: Docs promise x to the power y; 3 to the power 39 fits int64, but comes back 11 too small.
    cases:
      pow/raises-to-the-power/int64-beyond-float64: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.__ipow__: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.__pow__: violation
      pow/raises-to-the-power/int64-beyond-float64@Tensor.pow: violation
  - reason: x to the power 0 is 1 for every x, so its derivative is 0; at x = 0 the gradient is NaN.
    cases:
      "pow/raises-to-the-power:gradient/generated[float32]": violation
      "pow/raises-to-the-power:gradient/generated[float32]@Tensor.__pow__": violation
      "pow/raises-to-the-power:gradient/generated[float32]@Tensor.pow": violation
      "pow/raises-to-the-power:gradient/generated[float64]": violation
      "pow/whole-powers:gradient/generated[float32]": violation
      "pow/whole-powers:gradient/generated[float32]@Tensor.__pow__": violation
      "pow/whole-powers:gradient/generated[float32]@Tensor.pow": violation
      "pow/whole-powers:gradient/generated[float64]": violation
  - reason: The documented formula takes the minimum of 0 and the weighted input; the weight multiplies the minimum, so -4 with a weight of -2 gives 8, not 0.
    cases:
      prelu/minimum-of-the-product/minus-two: violation
      prelu/minimum-of-the-product/minus-two@mint.nn.functional.prelu: violation
  - reason: Docs allow a 0-d weight; it raises ValueError.
    cases:
      prelu/one-slope/0-d: violation
      prelu/one-slope/0-d@mint.nn.functional.prelu: violation
  - reason: An input with no elements, of shape [3, 2, 0, 3], kills the process with SIGFPE.
    cases:
      prelu/slope-for-each-channel/generated[float32]: {x86_64: crash}
  - reason: Docs allow a float as the value to write; in a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      put_along_axis/float-scalar/float64: violation
  - reason: ops.scatter should write where the index points; after a call on a 2 by 2 matrix, index 1 of a vector writes element 2. The same call is right in a fresh process.
    cases:
      put_along_axis/ignores-earlier-calls/vector-after-a-matrix: violation
  - reason: A src of another rank than the input is documented to raise ValueError, and raises RuntimeError.
    minor: true
    cases:
      put_along_axis/method-raises-value-error/rank-1: violation
      put_along_axis/mint-raises-value-error/rank-1: violation
  - reason: "A float64 result has only float32 precision: pi gives 179.999995 degrees."
    cases:
      rad2deg/degrees/float64: violation
      rad2deg/degrees/float64@Tensor.rad2deg: violation
  - reason: The draws are promised to lie in [0, 1). In float16 some are exactly 1.
    cases:
      rand/half-stays-below-one/float16: violation
      rand_like/follows-the-distribution/float16: violation
  - reason: The draws are promised to lie in [low, high). With dtype int64, bounds beyond 32 bits wrap around, so a range at 2^40 + 1 gives 1.
    cases:
      randint/reaches-beyond-int32/one-value: violation
  - reason: Docs offer inplace and list the CPU; inplace=True raises RuntimeError there, while the plain call works.
    cases:
      relu/in-place/vector: violation
  - reason: An empty input, such as one of shape (0, 3, 3, 2) with the last axis, kills the process with SIGFPE.
    cases:
      renorm/caps-each-slice/generated[float32]: {x86_64: crash}
  - reason: Docs require positive counts; a 0 in a tensor of counts is accepted.
    minor: true
    cases:
      repeat_interleave/counts-are-positive/zero: unenforced
  - reason: The counts are documented as positive. A count of 0 is accepted and drops its slice.
    minor: true
    cases:
      repeat_interleave/counts-are-positive/zero@Tensor.repeat_interleave: unenforced
  - reason: Returns promises n frequencies; there are n // 2 + 1, as the formula above it says.
    minor: true
    cases:
      rfftfreq/n-frequencies/even: violation
  - reason: mindspore.numpy.roll should only move elements; large int32 and int64 values come back rounded, from 2^24+1 on.
    cases:
      roll/shifts-and-wraps/generated[int32]: violation
      roll/shifts-and-wraps/generated[int64]: violation
      roll/shifts-and-wraps/int64-beyond-float64: violation
  - reason: Docs promise the nearest integer, so an int64 should stay as it is; 2^53+1 comes back as 2^53.
    cases:
      round/decimals/generated[int64]: violation
      round/decimals/generated[int64]@Tensor.round: violation
      round/decimals/generated[int64]@mint.round: violation
  - reason: Docs describe decimals and list the CPU; there, a decimals of 2 raises RuntimeError, which says that only 0 works.
    cases:
      round/decimals/two: violation
      round/decimals/two@Tensor.round: violation
      round/decimals/two@mint.round: violation
  - reason: Docs describe negative decimals and list the CPU; there, -2 raises RuntimeError, which says that only 0 works.
    cases:
      round/negative-decimals/hundreds: violation
      round/negative-decimals/hundreds@Tensor.round: violation
      round/negative-decimals/hundreds@mint.round: violation
  - reason: By the documented update, an element whose gradient changes sign moves by its reduced step. It stays where it is for that step.
    cases:
      rprop/mindspore-update/changes-sign: violation
  - reason: Docs drop only the update whose index is too large; the valid updates after it are silently dropped too.
    cases:
      scatter_add/ignores-out-of-range/one-past: violation
  - reason: The gradient below zero is not the derivative of the documented formula; at -2.5 it is -0.645, not 0.144.
    cases:
      "selu/scaled-elu:gradient/generated[float32]": violation
      "selu/scaled-elu:gradient/generated[float32]@nn.SeLU": violation
  - reason: A Python float that is assigned into a float64 tensor passes through float32, so 0.1 is stored as 0.10000000149.
    cases:
      setitem/number-fills-the-selection/float64-tenth: violation
  - reason: The documented update multiplies every gradient but the first by 1 - dampening. With a momentum of 0, dampening is ignored.
    cases:
      sgd/mindspore-update/generated[float32]: violation
  - reason: Docs say that a float64 NaN gives NaN; it gives 0.
    cases:
      sign/nan-stays-nan/float64: violation
      sign/nan-stays-nan/float64@Tensor.sign: violation
      sign/nan-stays-nan/float64@mint.sign: violation
  - reason: Docs offer inplace and list the CPU; with inplace set, the call raises RuntimeError for a missing kernel.
    cases:
      silu/mint-in-place/vector: violation
  - reason: A size of -1 is documented to take the rest of an axis. That works forward, and the backward pass raises RuntimeError.
    cases:
      "slice/ends-are-lengths:gradient/generated[float64]": violation
  - reason: Docs promise real output for complex input; the log has dtype complex128.
    cases:
      slogdet/log-is-real/complex128: violation
      slogdet/log-is-real/complex128@Tensor.slogdet: violation
  - reason: The formula divides by the sum of all exponentials, so one NaN makes the whole slice NaN; in float32 the other elements come out as 0, so [3, NaN] gives [0, NaN].
    cases:
      softmax/normalized-exponentials/generated[float32]: violation
      softmax/normalized-exponentials/generated[float32]@mint.nn.functional.softmax: violation
      softmax/normalized-exponentials/generated[float32]@nn.Softmax: violation
      softmin/softmax-of-the-negative/generated[float32]: violation
      softmin/softmax-of-the-negative/generated[float32]@nn.Softmin: violation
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
  - reason: Docs promise ValueError for a trans that names no system; it raises RuntimeError.
    minor: true
    cases:
      solve_triangular/unknown-trans/three: violation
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
  - reason: For a single element and no correction, the spread is always zero and the mean is that element, so the gradient is finite; in float64 it comes out as NaN.
    cases:
      "std_mean/both-moments:gradient/generated[float64]": violation
      "var_mean/both-moments:gradient/generated[float64]": violation
  - reason: The default gamma is documented as 0.5. It is 0.1, as in the signature.
    cases:
      step_decay/default-half/left-out: violation
  - reason: Docs say that a short window is padded with ones; it is padded with zeros.
    cases:
      stft/pads-the-window-with-ones/two-of-four: violation
  - reason: Docs promise TypeError for a wrong rank of x or window, and for a pad_mode that is no string; ValueError is raised.
    minor: true
    cases:
      stft/wrong-types/pad-mode-number: violation
      stft/wrong-types/rank-3: violation
      stft/wrong-types/window-matrix: violation
  - reason: Docs promise x minus alpha times y; with float64 tensors, an alpha of 0.1 has only float32 precision.
    cases:
      subtract/alpha/float64-tenth: violation
      subtract/alpha/float64-tenth@Tensor.sub: violation
      subtract/alpha/float64-tenth@mint.sub: violation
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
  - reason: Near 5 the float32 gradient is less than a quarter of the derivative, because the result there is too close to 1.
    cases:
      "tanh/hyperbolic-tangent:gradient/generated[float32]": violation
      "tanh/hyperbolic-tangent:gradient/generated[float32]@Tensor.tanh": violation
      "tanh/hyperbolic-tangent:gradient/generated[float32]@mint.nn.functional.tanh": violation
      "tanh/hyperbolic-tangent:gradient/generated[float32]@mint.tanh": violation
      "tanh/hyperbolic-tangent:gradient/generated[float32]@nn.Tanh": violation
  - reason: The layer's docs promise TypeError for any dtype but float16 and float32; float64 is accepted.
    minor: true
    cases:
      tanh/layer-takes-two-dtypes/others[float64]: unenforced
  - reason: Docs give the formula of tanh; near 5 a float32 result is off by up to 1e-4, over a thousand units in the last place, and tanh(-5.25) is exactly -1.
    cases:
      tanh/nears-one/near-five: violation
      tanh/nears-one/near-five@Tensor.tanh: violation
      tanh/nears-one/near-five@mint.nn.functional.tanh: violation
      tanh/nears-one/near-five@mint.tanh: violation
  - reason: An int is documented as the number of pieces. An axis of length 0 gives one piece whatever the int.
    minor: true
    cases:
      tensor_split/int-is-a-count/generated[float32]: violation
  - reason: A count of 0 gives an empty result, so the gradient should be zero; for a 1 by 1 x tiled by (3, 0), it is uninitialised memory.
    cases:
      "tile/repeats-the-block:gradient/generated[float64]": violation
  - reason: largest=False should pick the smallest elements; in uint8, 0 is passed over, so [0, 3] gives 3.
    cases:
      topk/largest-first/generated[uint8]: violation
  - reason: largest=False should pick the smallest element; the lowest int32 is passed over and 0 is returned.
    cases:
      topk/smallest/bottom-of-int32: violation
  - reason: Docs promise ValueError for fewer than two axes; it raises RuntimeError.
    minor: true
    cases:
      trace/method-needs-a-matrix/1-d: violation
  - reason: None as dims is documented to raise ValueError, and raises TypeError.
    minor: true
    cases:
      transpose/mint-raises-value-error/none: violation
  - reason: The trapezoidal rule gives zero for a single point; with x given, the result comes from uninitialised memory and varies from run to run.
    cases:
      trapezoid/uneven-points/generated[float32]: violation
  - reason: An argument that is no tensor is documented to raise TypeError, and raises AttributeError.
    minor: true
    cases:
      type_as/other-is-a-tensor/list: violation
  - reason: Sizes whose product is not the length of the axis are documented to raise TypeError, and raise ValueError.
    minor: true
    cases:
      unflatten/raises-type-error/too-few: violation
  - reason: minval should be less than maxval, and reversed bounds are accepted. The draws lie between them.
    minor: true
    cases:
      uniform/low-is-below-high/reversed: unenforced
  - reason: Docs promise to remove duplicates; in float16, -0.0 and 0.0 are merged when they are alone, but both stay in [2.5, -3, -1, -1.5, 1.5, -0.5, -0.0, 0.0].
    minor: true
    cases:
      unique/rebuilds-x/generated[float16]: violation
  - reason: Docs remove only repeats along dim; where that axis has length 0, the other axes are lost too, so shape (3, 0) with dim=1 gives (0,).
    minor: true
    cases:
      unique_consecutive/collapses-runs/generated[float32]: violation
  - reason: Whole powers are differentiable at 0; the gradient there is NaN.
    cases:
      "vander/falling-powers:gradient/generated[float32]": violation
      "vander/falling-powers:gradient/generated[float64]": violation
  - reason: Docs give the variance by its formula and rule out no dtype; that of the int64 elements 1 and -2 with ddof=1 comes out as 5, not 4.5.
    cases:
      var/variance-along-axes/generated[int64]@Tensor.var: violation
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
  - reason: A T_mult of 1 or less is documented to raise ValueError, yet 1 is the default and is accepted. The docstring contradicts itself.
    minor: true
    cases:
      warm_restarts/mindspore-errors/growth-1: unenforced
  - reason: An eta_min that is no number is documented to raise ValueError. It raises TypeError.
    minor: true
    cases:
      warm_restarts/mindspore-errors/text-floor: violation
  - reason: A scalar branch should be chosen as it is; beside a float64 tensor, 0.1 arrives rounded to float32.
    cases:
      where/scalar-branch/float64-tenth: violation
  - reason: A Python float passes through float32, so 0.1 is chosen as 0.10000000149 beside a float64 tensor.
    cases:
      where/scalar-branch/float64-tenth@mint.where: violation
  - reason: mint.where documents TypeError when both branches are scalars; it returns a result.
    minor: true
    cases:
      where/two-scalars-raise-type-error/floats: unenforced
  - reason: The mint form's docs promise 0 wherever x is 0; with a y that is 0, infinite or negative the result is NaN.
    cases:
      xlogy/zero-wins/zero-infinite-and-negative: violation
