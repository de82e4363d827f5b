# By kind of fault and by reason, the torch APIs in which it changes no valid call.
# An option is named in brackets. The list is model-labelled.

float64:
  It gives only zeros and ones:
    [eye, nn.init.dirac_, nn.init.eye_, nn.init.ones_, nn.init.zeros_, ones, ones_like, zeros,
     zeros_like]
  It reads no values, and gives no float but zero:
    [Tensor.zero_, numel, result_type]
  Rounding to float32 never changes the answer:
    [isnan, isreal, signbit]
  It gives only zeros and ones, and rounding moves their chance by under 1e-7:
    [bernoulli]
  It takes and returns no tensor:
    [manual_seed]

negative-axis:
  Its dims are counts:
    [tile]

nan:
  It reads no values:
    [Tensor.cauchy_, Tensor.exponential_, Tensor.geometric_, Tensor.log_normal_, Tensor.new_empty,
     Tensor.new_full, Tensor.new_ones, Tensor.new_zeros, Tensor.zero_, empty_like, full_like,
     nn.init.constant_, nn.init.dirac_, nn.init.eye_, nn.init.kaiming_normal_,
     nn.init.kaiming_uniform_, nn.init.normal_, nn.init.ones_, nn.init.orthogonal_, nn.init.sparse_,
     nn.init.trunc_normal_, nn.init.uniform_, nn.init.xavier_normal_, nn.init.xavier_uniform_,
     nn.init.zeros_, numel, ones_like, rand_like, randint_like, randn_like, result_type, zeros_like]
  torch refuses NaN:
    [bernoulli, linalg.eig, linalg.svd, linalg.svdvals, multinomial, poisson]
  torch gives the same for NaN as for 0:
    [isneginf, isposinf, sign]
  torch refuses a NaN in the triangle that it reads:
    [linalg.cholesky]
  Its arguments are distribution objects, so the fault finds no tensor:
    [distributions.kl_divergence]
  It is meant to:
    [nansum]

empty:
  torch refuses every empty input:
    [Tensor.item, is_nonzero, istft, nn.functional.affine_grid]
  Its arguments are distribution objects, so the fault finds no tensor:
    [distributions.kl_divergence]
  It takes an array, and no tensor:
    [from_numpy]

strides:
  It reads no values:
    [Tensor.cauchy_, Tensor.exponential_, Tensor.geometric_, Tensor.log_normal_, Tensor.new_empty,
     Tensor.new_full, Tensor.new_ones, Tensor.new_zeros, Tensor.zero_, full_like, nn.init.constant_,
     nn.init.dirac_, nn.init.eye_, nn.init.kaiming_normal_, nn.init.kaiming_uniform_,
     nn.init.normal_, nn.init.ones_, nn.init.orthogonal_, nn.init.sparse_, nn.init.trunc_normal_,
     nn.init.uniform_, nn.init.xavier_normal_, nn.init.xavier_uniform_, nn.init.zeros_, numel,
     ones_like, result_type, zeros_like]
  A tensor of one element is always contiguous:
    [Tensor.item, is_nonzero]
  Its arguments are distribution objects, so the fault finds no tensor:
    [distributions.kl_divergence]
  It reads no values of x, and a tensor value is 0-d:
    [Tensor.fill_]
  It takes an array, and no tensor:
    [from_numpy]

rank-4:
  torch refuses that rank:
    [addbmm, addmm, addmv, addr, baddbmm, bincount, bmm, cartesian_prod, combinations, corrcoef,
     cov, diag, dot, istft, linalg.multi_dot, meshgrid, mm, multinomial, mv,
     nn.functional.adaptive_avg_pool1d, nn.functional.adaptive_max_pool1d,
     nn.functional.affine_grid, nn.functional.avg_pool1d, nn.functional.conv1d,
     nn.functional.conv_transpose1d, nn.functional.cosine_embedding_loss, nn.functional.ctc_loss,
     nn.functional.dropout1d, nn.functional.embedding_bag, nn.functional.fold,
     nn.functional.lp_pool1d, nn.functional.max_pool1d, nn.functional.max_unpool1d,
     nn.functional.multi_margin_loss, nn.functional.multilabel_margin_loss, nn.functional.pdist,
     nn.init.eye_, nn.init.sparse_, outer, stft, t, trace, vander, vdot]
  The elements of the result are unspecified:
    [Tensor.new_empty, empty_like]
  Its arguments are distribution objects, so the fault finds no tensor:
    [distributions.kl_divergence]
  It takes an array, and no tensor:
    [from_numpy]

option:
  torch refuses every other layout:
    [arange(layout), bartlett_window(layout), blackman_window(layout), eye(layout),
     fft.fftfreq(layout), fft.rfftfreq(layout), hamming_window(layout), hann_window(layout),
     kaiser_window(layout), linspace(layout), logspace(layout), rand(layout), randint(layout),
     randperm(layout), tril_indices(layout), triu_indices(layout)]
  The CPU build refuses to pin memory:
    [Tensor.new_empty(pin_memory), Tensor.new_full(pin_memory), Tensor.new_ones(pin_memory),
     Tensor.new_zeros(pin_memory), empty(pin_memory), hamming_window(pin_memory),
     tensor(pin_memory)]
  Exactly one of the two sizes must be given, so ignoring it can only raise:
    [nn.functional.fractional_max_pool2d(output_ratio),
     nn.functional.fractional_max_pool2d(output_size),
     nn.functional.fractional_max_pool3d(output_ratio),
     nn.functional.fractional_max_pool3d(output_size), nn.functional.interpolate(scale_factor),
     nn.functional.interpolate(size)]
  torch refuses a grouped weight without it, so ignoring it can only raise:
    [nn.functional.conv1d(groups), nn.functional.conv2d(groups), nn.functional.conv3d(groups)]
  Src must have the shape of the slice, so a call that is also valid without it writes the same elements:
    [slice_scatter(dim), slice_scatter(end), slice_scatter(step)]
  It picks an implementation with the same result:
    [nn.utils.clip_grad_norm_(foreach), nn.utils.clip_grad_value_(foreach)]
  False is refused on the CPU:
    [linalg.lu_factor(pivot)]
  Every driver is refused on the CPU:
    [linalg.svdvals(driver)]
  The default is inferred from the shape, and a value that contradicts the shape is refused:
    [istft(onesided)]
  Required with a vector and refused with a matrix, so ignoring it can only raise:
    [nn.functional.embedding_bag(offsets)]
  Ignoring it changes the number of blocks, which raises, or changes nothing:
    [nn.functional.fold(stride)]
  Without it the heads broadcast to the same result, or torch raises:
    [nn.functional.scaled_dot_product_attention(enable_gqa)]
  The function has no such argument; the name is that of the layer's fourth parameter:
    [nn.functional.group_norm(affine)]
  It has no effect between CPU tensors:
    [Tensor.copy_(non_blocking)]
  Only the size that the result has anyway is valid:
    [repeat_interleave(output_size)]
