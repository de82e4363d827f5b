# The accepted deviations. `docconform accept` keeps what you edit here, but no comments.
format: 2
version: 2.13.0+cpu
device: cpu
mode: eager
machine: x86_64

causes:
  - reason: Docs require an integer value for integer tensors; 0.5 is accepted and counts as 0.
    cases:
      addcmul/integers-need-an-integer-value/half: unenforced
      addcmul/integers-need-an-integer-value/half@Tensor.addcmul: unenforced
      addcmul/integers-need-an-integer-value/half@Tensor.addcmul_: unenforced
  - reason: inplace=True is promised to work in place. The layer ignores it, and returns a new tensor.
    cases:
      alpha_dropout/in-place/shares-memory@nn.AlphaDropout: violation
      feature_alpha_dropout/in-place/shares-memory@nn.FeatureAlphaDropout: violation
  - reason: Docs promise RuntimeError for an axis of length 0; it raises IndexError.
    minor: true
    cases:
      aminmax/empty-raises/empty-rows: violation
      aminmax/empty-raises/empty-rows@Tensor.aminmax: violation
  - reason: The docs say that the number of channels is divided by the stride in depth. It stays as it was, so the docs are what is wrong.
    cases:
      avg_pool3d/channels-follow-the-stride/four-by-two: violation
  - reason: The input is documented as padded before it is pooled, and the formula for the shape gives a result. An axis that is shorter than the kernel before padding raises RuntimeError, which avg_pool2d accepts.
    cases:
      avg_pool3d/padding-makes-room/one-row: violation
      avg_pool3d/padding-makes-room/one-row@nn.AvgPool3d: violation
  - reason: For an x of size 5 to 10, a float64 result is right to only eight to ten digits.
    minor: true
    cases:
      bessel_j0/bessel-function/float64: violation
      bessel_j1/bessel-function/float64: violation
      bessel_y0/bessel-function/float64: violation
      bessel_y1/bessel-function/float64: violation
  - reason: Docs clamp each log at -100 to keep the loss and its backward pass finite; the gradient of the target ignores the clamp, so an x of 1 gives -inf, not -100.
    cases:
      "binary_cross_entropy/log-is-clamped:gradient/generated[float32]": violation
      "binary_cross_entropy/log-is-clamped:gradient/generated[float32]@nn.BCELoss": violation
      "binary_cross_entropy/log-is-clamped:gradient/generated[float64]": violation
  - reason: The function's docs put the channels third from the end, after any number of axes. It shuffles the second axis, as the layer's docs say.
    cases:
      channel_shuffle/any-batch-axes/two: violation
  - reason: Docs promise RuntimeError for a matrix that is not symmetric; the upper triangle is ignored and a factor is returned.
    upstream: https://github.com/pytorch/pytorch/issues/65069
    cases:
      cholesky/asymmetry-raises/asymmetric: unenforced
  - reason: Docs allow tensors as bounds, and the forward call broadcasts them; backward raises RuntimeError where one bound alone widens the result, as for the gradient of an x of shape [1] with a min of shape [1] and a max of shape [2].
    cases:
      "clip/tensor-bounds:gradient/generated[float64]": violation
  - reason: Docs promise RuntimeError for a singular matrix in the 1-norm; it returns inf.
    upstream: https://github.com/pytorch/pytorch/pull/146142
    minor: true
    cases:
      cond/needs-an-inverse/singular: unenforced
  - reason: The backward pass works in the 2-norm; in the 1-norm and others that take an inverse, it raises RuntimeError about an in-place change that the caller never made.
    cases:
      "cond/norm-times-inverse-norm:gradient/generated[float32]": violation
      "cond/norm-times-inverse-norm:gradient/generated[float64]": violation
  - reason: The layer's docs ask for a margin from -1 to 1; 2.0 is accepted.
    minor: true
    cases:
      cosine_embedding_loss/margin-in-range/two: unenforced
      cosine_embedding_loss/margin-in-range/two@nn.CosineEmbeddingLoss: unenforced
  - reason: The layer's formula bounds the product of the two lengths by eps; each length is bounded on its own, so [1e-5] and [1e-4] give 1, not 0.1.
    cases:
      cosine_similarity/eps-bounds-the-product/default: violation
      cosine_similarity/eps-bounds-the-product/twenty: violation
  - reason: The loss is documented as differentiable in the log-probabilities; their gradient is that of logits under a log-softmax. With one frame and one label, the blank's gradient is its probability, not 0.
    upstream: https://github.com/pytorch/pytorch/issues/52241
    cases:
      "ctc_loss/sums-over-alignments:gradient/generated[float32]": violation
      "ctc_loss/sums-over-alignments:gradient/generated[float32]@nn.CTCLoss": violation
      "ctc_loss/sums-over-alignments:gradient/generated[float64]": violation
  - reason: The layer's docs say that a target cannot be the blank; such a target is accepted.
    minor: true
    cases:
      ctc_loss/target-is-not-blank/zero: unenforced
      ctc_loss/target-is-not-blank/zero@nn.CTCLoss: unenforced
  - reason: exp_range is documented to raise gamma to the cycle iterations, which the docstring defines as counted from the start of the cycle. They are counted from the start of training.
    cases:
      cyclic_schedule/shrinks-within-a-cycle/half: violation
  - reason: With p=0 the distance is locally constant, so its gradient is zero; the backward pass to both inputs raises an internal RuntimeError about an undefined tensor.
    minor: true
    cases:
      "dist/norm-of-the-difference:gradient/generated[float64]": violation
  - reason: The smallest int64 divided by -1 in trunc mode kills the process with SIGFPE.
    upstream: https://github.com/pytorch/pytorch/issues/138425
    cases:
      divide/probes/smallest-int-by-minus-one-trunc: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-trunc@Tensor.div: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-trunc@Tensor.div_: {x86_64: crash}
      divide/probes/smallest-int-by-minus-one-trunc@divide: {x86_64: crash}
  - reason: scale_grad_by_freq should divide each row's gradient by its own count. For the indices 0, 0, 1, 2, row 1 is halved although it occurs once.
    upstream: https://github.com/pytorch/pytorch/issues/190063
    cases:
      embedding_bag/options-of-the-layer/by-count-first-repeated: violation
      embedding_bag/options-of-the-table/by-count-first-repeated: violation
  - reason: The layer is documented to mask whole channels of a (C, D, H, W) input. It takes that for a batch, and masks each depth slice of a channel on its own.
    cases:
      feature_alpha_dropout/takes-one-sample/channels: violation
  - reason: The docstring says that training defaults to True. It defaults to False, so nothing is dropped.
    cases:
      feature_alpha_dropout/trains-by-default/quarter: violation
  - reason: Docs promise the remainder as in C++ or Python, smaller in size than the divisor; in a float32 or bfloat16 tensor of 64 elements, a quotient beyond float32's range gives NaN. 2^127 by 3/32 does, though a single element gives 1/32.
    upstream: https://github.com/pytorch/pytorch/issues/193753
    cases:
      fmod/exact-for-large-values/generated[float32]: violation
      fmod/exact-for-large-values/generated[float32]@Tensor.fmod: violation
      fmod/exact-for-large-values/generated[float32]@Tensor.fmod_: violation
      remainder/exact-for-large-values/generated[bfloat16]: violation
      remainder/exact-for-large-values/generated[float32]: violation
      remainder/exact-for-large-values/generated[float32]@Tensor.__imod__: violation
      remainder/exact-for-large-values/generated[float32]@Tensor.__mod__: violation
      remainder/exact-for-large-values/generated[float32]@Tensor.remainder: violation
      remainder/exact-for-large-values/generated[float32]@Tensor.remainder_: violation
  - reason: The layer's docs say that a tuple of one number applies to every spatial axis. It raises RuntimeError.
    cases:
      fold/one-element-tuples/kernel: violation
      fold/one-element-tuples/kernel@nn.Fold: violation
      unfold/one-element-tuples/kernel: violation
      unfold/one-element-tuples/kernel@nn.Unfold: violation
  - reason: output_ratio is documented as a number or a tuple. A number raises TypeError.
    cases:
      fractional_max_pool2d/output-ratio/half: violation
  - reason: The result is promised to have the given size. A kernel of 2 has two places on an axis of 3, but a size of 2 is refused as too large, which the 2D function accepts.
    cases:
      fractional_max_pool3d/steps-of-one/counted: violation
  - reason: The dtype parameter promises the global default, float32; an int gives int64 and a bool gives bool, as the summary says.
    cases:
      full/defaults-to-float32/bool: violation
      full/defaults-to-float32/int: violation
  - reason: The result should be filled, in the layout asked for. With sparse_csr the call succeeds and stores no elements, so it reads as all zeros.
    cases:
      full/sparse-is-filled/csr: violation
      new_full/sparse-is-filled/csr: violation
      new_ones/sparse-is-filled/csr: violation
      ones/sparse-is-filled/csr: violation
  - reason: The documented share of the integral lies between 0 and 1; a huge but finite a, such as 1e38 with x = 4e28, gives NaN.
    cases:
      gammainc/share-of-gamma/generated[bfloat16]: violation
      gammainc/share-of-gamma/generated[float32]: violation
      gammainc/share-of-gamma/generated[float32]@Tensor.igamma: violation
      gammainc/share-of-gamma/generated[float32]@Tensor.igamma_: violation
      gammainc/share-of-gamma/generated[float32]@igamma: violation
      gammaincc/share-of-gamma/generated[bfloat16]: violation
      gammaincc/share-of-gamma/generated[float32]: violation
      gammaincc/share-of-gamma/generated[float32]@Tensor.igammac: violation
      gammaincc/share-of-gamma/generated[float32]@Tensor.igammac_: violation
      gammaincc/share-of-gamma/generated[float32]@igammac: violation
  - reason: The function's docs add eps to the variance; it is a lower bound, as the layer's docs say, so a variance of 1 with an eps of 2 counts as 2, not 3.
    upstream: https://github.com/pytorch/pytorch/pull/190058
    cases:
      gaussian_nll_loss/eps-is-added/two: violation
  - reason: A note says that NaN in the grid is read as -1. With the default padding mode the output is NaN.
    cases:
      grid_sample/nan-is-minus-one/zeros: violation
  - reason: The docs' worked example reflects -3.5 to 1.5 and then to -0.5. The point is read at 0.5, which is the true reflection, so the docs are what is wrong.
    upstream: https://github.com/pytorch/pytorch/issues/63559
    cases:
      grid_sample/twice-reflected/far-left: violation
  - reason: With a bias and no weight the forward pass works, and the backward pass raises RuntimeError.
    cases:
      "group_norm/follows-the-formula:gradient/generated[float32]": violation
      "group_norm/follows-the-formula:gradient/generated[float64]": violation
  - reason: tau is documented as non-negative, and -1 is accepted.
    upstream: https://github.com/pytorch/pytorch/pull/184582
    minor: true
    cases:
      gumbel_softmax/tau-is-not-negative/minus-one: unenforced
  - reason: Docs give 0 for any x up to -3; -inf gives NaN.
    cases:
      hardswish/parabola-between-threes/generated[bfloat16]: violation
      hardswish/parabola-between-threes/generated[float16]: violation
      hardswish/parabola-between-threes/generated[float32]: violation
      hardswish/parabola-between-threes/generated[float32]@nn.Hardswish: violation
      hardswish/parabola-between-threes/generated[float64]: violation
  - reason: Docs ask for increasing edges; [0, 6, 3] is accepted and gives counts that miss an element.
    cases:
      histogram/edges-increase/shuffled: unenforced
      histogram/edges-increase/shuffled@Tensor.histogram: unenforced
  - reason: "I0 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    upstream: https://github.com/pytorch/pytorch/issues/192293
    cases:
      i0/bessel-function/generated[bfloat16]: violation
      i0/bessel-function/generated[float16]: violation
      i0/bessel-function/generated[float32]: violation
      i0/bessel-function/generated[float32]@Tensor.i0: violation
      i0/bessel-function/generated[float32]@Tensor.i0_: violation
      i0/bessel-function/generated[float32]@i0: violation
      i0/bessel-function/generated[float32]@special.modified_bessel_i0: violation
      i0/bessel-function/generated[float64]: violation
      i0/bessel-function/generated[int8]: violation
  - reason: "I1 is lost at the ends of its range: it overflows where the dtype still holds the result (89 in float32, 710 in float64), or gives NaN for an infinite x."
    upstream: https://github.com/pytorch/pytorch/issues/192294
    cases:
      i1/bessel-function/generated[bfloat16]: violation
      i1/bessel-function/generated[float16]: violation
      i1/bessel-function/generated[float32]: violation
      i1/bessel-function/generated[float32]@special.modified_bessel_i1: violation
      i1/bessel-function/generated[float64]: violation
      i1/bessel-function/generated[int8]: violation
  - reason: The draws are promised to come from the generator. The positions of the zeros come from the global one, so equally seeded generators give different matrices.
    upstream: https://github.com/pytorch/pytorch/pull/196941
    cases:
      init_sparse/follows-the-generator/seven: violation
  - reason: sparsity is the share of zeros in each column. With 0.07 and 100 rows, each column gets 8 zeros instead of 7.
    cases:
      init_sparse/zeroes-a-share-of-each-column/seven-hundredths: violation
  - reason: Docs set no condition on memory layout; a small transposed or sliced matrix of test elements, such as 2 by 2, raises RuntimeError about view strides.
    cases:
      isin/marks-members/generated[float32]: violation
  - reason: Docs give a centred signal (T - 1) * hop_length samples; with an odd n_fft it has one more.
    minor: true
    cases:
      istft/odd-frames/five: violation
      istft/odd-frames/five@Tensor.istft: violation
  - reason: The documented signature gives periodic a default; passing beta without it raises TypeError.
    cases:
      kaiser_window/periodic-by-default/four: violation
  - reason: Docs require a target with the shape of the input; one row is accepted and broadcast.
    cases:
      kl_div/same-shape/one-row: unenforced
  - reason: Docs set no condition on memory layout; a transposed x with a contiguous y raises RuntimeError about view strides.
    upstream: https://github.com/pytorch/pytorch/issues/74442
    cases:
      kron/scaled-blocks/transposed-view: violation
      kron/scaled-blocks/transposed-view@Tensor.kron: violation
  - reason: The derivative in x is 2 to the power y; for a negative y of an integer dtype the gradient is 0.
    upstream: https://github.com/pytorch/pytorch/issues/186556
    cases:
      "ldexp/scales:gradient/generated[float32]": violation
      "ldexp/scales:gradient/generated[float32]@Tensor.ldexp": violation
      "ldexp/scales:gradient/generated[float64]": violation
  - reason: The formula of special.gammaln takes the absolute value of x; the op takes that of gamma, as the sentence above the formula says.
    cases:
      lgamma/gamma-of-size/minus-a-half: violation
  - reason: The docs allow a vector as the weight and a 0-d bias. Together, on a matrix, they raise RuntimeError.
    upstream: https://github.com/pytorch/pytorch/issues/188891
    cases:
      linear/lower-ranks/both: violation
  - reason: Any input of shape (N, C, *) is documented to work. A transposed one with five axes raises RuntimeError about a view.
    cases:
      local_response_norm/averages-the-squares/generated[float32]: violation
      local_response_norm/averages-the-squares/generated[float32]@nn.LocalResponseNorm: violation
      local_response_norm/averages-the-squares/generated[float64]: violation
  - reason: The documented sum runs from c - n/2 to c + n/2, and for an even size the last of those channels is left out. The docs contradict themselves, since they also call size the number of channels.
    cases:
      local_response_norm/even-window/two: violation
      local_response_norm/even-window/two@nn.LocalResponseNorm: violation
  - reason: Each output is documented as the root of its window's summed powers. With ceil_mode, the sum of a window that is cut short is scaled up to a whole kernel, so a lone 8 gives 11.3.
    cases:
      lp_pool1d/rounds-the-length-up/odd-length: violation
      lp_pool1d/rounds-the-length-up/odd-length@nn.LPPool1d: violation
      lp_pool2d/rounds-the-length-up/odd-length: violation
      lp_pool2d/rounds-the-length-up/odd-length@nn.LPPool2d: violation
  - reason: Docs promise the squared residuals for a tall matrix of full rank; with the default driver they are an empty tensor.
    cases:
      lstsq/residuals/default-driver: violation
  - reason: RuntimeError is promised for a seed out of range, and ValueError is raised.
    minor: true
    cases:
      manual_seed/fits-64-bits/too-large: violation
  - reason: Docs allow any batch axes and set no condition on memory layout; a view whose two batch axes are swapped raises RuntimeError about view strides.
    upstream: https://github.com/pytorch/pytorch/pull/188402
    cases:
      matrix_exp/power-series/generated[float32]: violation
      matrix_exp/power-series/generated[float32]@Tensor.matrix_exp: violation
      matrix_exp/power-series/generated[float32]@matrix_exp: violation
      matrix_exp/power-series/generated[float64]: violation
  - reason: The documented length for ceil_mode rounds up twice, and gives 4 for a length of 7, a kernel of 3 and a stride of 2. The result has 3, so the docs are what is wrong.
    upstream: https://github.com/pytorch/pytorch/pull/188735
    cases:
      max_pool1d/layer-length-rounded-up/exact-fit: violation
  - reason: The forward pass takes indices that are a transposed view, and the backward pass then raises RuntimeError.
    upstream: https://github.com/pytorch/pytorch/issues/154341
    cases:
      "max_unpool2d/puts-each-element-back:gradient/generated[float64]": violation
      "max_unpool3d/puts-each-element-back:gradient/generated[float64]": violation
  - reason: Docs say that dim=None reduces every axis; it raises TypeError.
    upstream: https://github.com/pytorch/pytorch/pull/194484
    cases:
      median/none-means-all/explicit: violation
      nanmedian/none-means-all/explicit: violation
      prod/none-means-all/explicit: violation
      prod/none-means-all/explicit@Tensor.prod: violation
  - reason: Docs promise a 1-d result if the first or the last tensor is a vector; with a vector at both ends it has no axis.
    minor: true
    cases:
      multi_dot/two-vectors-give-a-vector/around-a-matrix: violation
  - reason: The milestones must be increasing. Falling ones are accepted, and act as if sorted.
    minor: true
    cases:
      multi_step_decay/increasing/falling: unenforced
  - reason: Without replacement there must be enough non-zero weights for the draws. With too few there is no error, and a position of weight zero is returned.
    upstream: https://github.com/pytorch/pytorch/issues/125388
    cases:
      multinomial/needs-enough-positions/too-many-zeros: unenforced
      multinomial/needs-enough-positions/too-many-zeros@Tensor.multinomial: unenforced
  - reason: mean and std are promised to need only equally many elements. Shapes (2, 3) and (6,) raise RuntimeError, since they are broadcast.
    upstream: https://github.com/pytorch/pytorch/pull/71851
    cases:
      normal/shapes-need-not-match/matrix-and-vector: violation
  - reason: Any parameters are documented to be flattened into one vector. A transposed one raises RuntimeError about a view.
    cases:
      parameters_to_vector/flattens-in-order/generated[float32]: violation
      parameters_to_vector/flattens-in-order/generated[float64]: violation
  - reason: The documented result has the channels multiplied by the square of the factor, and the height and width divided by it. An empty batch comes back in the shape of the input.
    upstream: https://github.com/pytorch/pytorch/pull/192816
    cases:
      pixel_unshuffle/empty-batch/no-samples: violation
      pixel_unshuffle/empty-batch/no-samples@nn.PixelUnshuffle: violation
  - reason: Docs add eps to avoid the log of 0; in float16 the default rounds to 0, so a rate and a count of 0 give NaN, not 0.
    cases:
      poisson_nll_loss/eps-is-added/generated[float16]: violation
  - reason: The entry for patience says that a metric which stays the same leaves the rate alone. With patience and threshold 0, each such epoch lowers it, as the summary says. The docstring contradicts itself.
    cases:
      reduce_on_plateau/equal-is-no-worse/constant: violation
  - reason: Docs promise the remainder as in Python; in a tensor of 16 elements, a quotient beyond the dtype's range gives NaN. 1000 by a float32 1e-37 does, though a single element is right.
    upstream: https://github.com/pytorch/pytorch/issues/193753
    cases:
      remainder/number-on-the-left/generated[float32]: violation
      remainder/number-on-the-left/generated[float64]: violation
  - reason: The note's formula gives (n + 1) // 2 frequencies; an even n gives one more, the Nyquist frequency that the next note describes.
    minor: true
    cases:
      rfftfreq/half-rounded-up/even: violation
  - reason: Giving both attn_mask and is_causal is documented to raise an error. It is accepted, and both masks apply.
    upstream: https://github.com/pytorch/pytorch/issues/187801
    minor: true
    cases:
      scaled_dot_product_attention/mask-or-causal/both: unenforced
  - reason: The layer's docs require a target of the input's shape; one of length 1 is accepted and broadcast.
    minor: true
    cases:
      soft_margin_loss/same-shape/one: unenforced
      soft_margin_loss/same-shape/one@nn.SoftMarginLoss: unenforced
  - reason: Docs return the mean as the second output; that of [3, inf, -1] comes out as NaN, where torch.mean gives inf.
    cases:
      std_mean/both-moments/generated[bfloat16]: violation
      std_mean/both-moments/generated[float16]: violation
      std_mean/both-moments/generated[float32]: violation
      std_mean/both-moments/generated[float64]: violation
      var_mean/both-moments/generated[bfloat16]: violation
      var_mean/both-moments/generated[float16]: violation
      var_mean/both-moments/generated[float32]: violation
      var_mean/both-moments/generated[float64]: violation
  - reason: Docs list an out parameter; passing one raises TypeError.
    upstream: https://github.com/pytorch/pytorch/issues/195019
    minor: true
    cases:
      std_mean/takes-out/filled: violation
      var_mean/takes-out/filled: violation
  - reason: Docs give a centred signal 1 + L // hop_length frames; with an odd n_fft there is one fewer where hop_length divides L.
    minor: true
    cases:
      stft/frame-count/odd-frame: violation
      stft/frame-count/odd-frame@Tensor.stft: violation
  - reason: The layer's docs allow any margin that is not negative; 0 raises ValueError.
    cases:
      triplet_margin_with_distance_loss/zero-margin/zero: violation
      triplet_margin_with_distance_loss/zero-margin/zero@nn.TripletMarginWithDistanceLoss: violation
  - reason: Each position must lie within the shape. One past the end is accepted and wraps around to the first element.
    upstream: https://github.com/pytorch/pytorch/issues/136736
    minor: true
    cases:
      unravel_index/index-in-range/one-past: unenforced
  - reason: Docs list integer dtypes among those supported; they raise RuntimeError.
    cases:
      vecdot/torch-dtypes/listed[int32]: violation
      vecdot/torch-dtypes/listed[int8]: violation
  - reason: Where x and q are both huge the documented sum is all but 0; the result is NaN.
    cases:
      zeta/sum-of-powers/generated[float32]: violation
      zeta/sum-of-powers/generated[float64]: violation
      zeta/sum-of-powers/generated[int64]: violation
