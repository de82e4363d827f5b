# Written by `docconform accept`, which keeps reasons but not comments.
format: 1
version: 2.4.6
machine: x86_64
origin: specs/fill

verdicts:
  fill_diagonal/at-least-2-d/0-d: pass
  fill_diagonal/at-least-2-d/1-d: pass
  fill_diagonal/bad-shapes-raise-value-error/1-d: pass
  fill_diagonal/bad-shapes-raise-value-error/uneven: pass
  fill_diagonal/equal-lengths/uneven: pass
  fill_diagonal/fills-the-diagonal/cube: pass
  fill_diagonal/fills-the-diagonal/int64-beyond-float32: pass
  fill_diagonal/fills-the-diagonal/square: pass
  fill_diagonal/fills-the-diagonal/wide: pass
  fill_diagonal/float64-is-exact/tenth: pass
  fill_diagonal/in-place/square: pass
  fill_diagonal/offset/above: skipped
  fill_diagonal/offset/below: skipped
  fill_diagonal/offset/one-below-in-a-tall-matrix: skipped
  fill_diagonal/offset/two-below-in-a-tall-matrix: skipped
  fill_diagonal/only-three-dtypes/other[float16]: differs
  fill_diagonal/only-three-dtypes/other[float64]: differs
  fill_diagonal/wraps/not-wrapped: pass
  fill_diagonal/wraps/wrapped: pass
  fills/fills-every-element/int32-beyond-float32: pass
  fills/fills-every-element/matrix: pass
  fills/fills-every-element/negative: pass
  fills/keeps-shape-and-dtype/0-d: pass
  fills/keeps-shape-and-dtype/float-into-int: pass
  fills/keeps-shape-and-dtype/rank-4: pass
  fills/keeps-shape-and-dtype/zero-size: pass
  fills/only-those-dtypes/unlisted[float64]: differs
  fills/only-those-dtypes/unlisted[int64]: differs
  fills/probes/fraction-into-int32: undocumented
  fills/value-kinds/0-d-tensor: pass
  fills/value-kinds/float: pass
  fills/value-kinds/int: pass
  fills/value-must-be-0-d/a-row: differs
  fills/value-must-be-0-d/one-element: differs
  fills/value-must-be-0-d/rank-2: differs
  fills/value-must-convert/nan-into-int32: differs
  fills/value-must-convert/overflows-float16: differs
  fills/value-must-convert/overflows-int32: differs
  fills/value-must-convert/overflows-int8: differs
  fills/value-type-is-checked/complex: differs
  fills/value-type-is-checked/list: differs
  fills/value-type-is-checked/none: differs
  fills/value-type-is-checked/numeric-text: differs
  fills/value-type-is-checked/text: differs
  fills/x-dtypes/listed[float16]: pass
  fills/x-dtypes/listed[float32]: pass
  fills/x-dtypes/listed[int16]: pass
  fills/x-dtypes/listed[int32]: pass
  fills/x-dtypes/listed[int8]: pass
  fills/x-must-be-a-tensor/list: differs
  fills/x-must-be-a-tensor/ndarray: differs
  fills/x-must-be-a-tensor/number: differs
  full/defaults-to-float32/bool: differs
  full/defaults-to-float32/float: differs
  full/defaults-to-float32/int: differs
  full/dtypes/listed[float16]: pass
  full/dtypes/listed[float32]: pass
  full/dtypes/listed[float64]: pass
  full/dtypes/listed[int32]: pass
  full/dtypes/listed[int64]: pass
  full/fills-the-shape/0-d: pass
  full/fills-the-shape/float64-tenth: pass
  full/fills-the-shape/int64-beyond-float64: pass
  full/fills-the-shape/matrix: pass
  full/fills-the-shape/nan: pass
  full/fills-the-shape/zero-size: pass
  full/holds-value-without-dtype/fraction: pass
  full/holds-value-without-dtype/minus-infinity: pass
  full/infers-dtype/bool: pass
  full/infers-dtype/int: pass
  full/probes/negative-length: undocumented
  full/probes/overflows-int8: undocumented
  full/size-alias/keyword: pass
  full_like/dtype-overrides/int-to-float64: pass
  full_like/fills-the-shape/float64-tenth: pass
  full_like/fills-the-shape/fraction: pass
  full_like/fills-the-shape/infinity: pass
  full_like/fills-the-shape/int64-beyond-float64: pass
  full_like/fills-the-shape/int64-max: pass
  full_like/fills-the-shape/zero-size: pass
  full_like/keeps-dtype/listed[bool]: pass
  full_like/keeps-dtype/listed[float16]: pass
  full_like/keeps-dtype/listed[float32]: pass
  full_like/keeps-dtype/listed[float64]: pass
  full_like/keeps-dtype/listed[int32]: pass
  full_like/keeps-dtype/listed[int64]: pass
  full_like/probes/fraction-into-int32: undocumented
  full_like/value-in-range/float16: differs
  full_like/value-in-range/int32: pass
  full_like/value-is-not-complex/into-float32: differs
  index_fill/fills-the-slices/columns (reimplemented): pass
  index_fill/fills-the-slices/float64-tenth (reimplemented): pass
  index_fill/fills-the-slices/repeated-index (reimplemented): pass
  index_fill/fills-the-slices/rows (reimplemented): pass
  index_fill/index-dtypes/listed[int32] (reimplemented): pass
  index_fill/index-dtypes/listed[int64] (reimplemented): pass
  index_fill/index-is-1d/rank-0 (reimplemented): differs
  index_fill/index-is-1d/rank-2 (reimplemented): differs
  index_fill/index-is-1d/rank-3 (reimplemented): differs
  index_fill/index-is-1d/reported-shapes-in-range (reimplemented): differs
  index_fill/index-is-int32-or-int64/bool (reimplemented): differs
  index_fill/index-is-int32-or-int64/other[float32] (reimplemented): pass
  index_fill/index-is-int32-or-int64/other[int16] (reimplemented): differs
  index_fill/keeps-dtype/listed[float16] (reimplemented): pass
  index_fill/keeps-dtype/listed[float32] (reimplemented): pass
  index_fill/keeps-dtype/listed[float64] (reimplemented): pass
  index_fill/keeps-dtype/listed[int32] (reimplemented): pass
  index_fill/keeps-dtype/listed[int64] (reimplemented): pass
  index_fill/leaves-x-alone/columns (reimplemented): pass
  index_fill/probes/below-range (reimplemented): undocumented
  index_fill/probes/empty-index (reimplemented): undocumented
  index_fill/probes/far-out-of-range (reimplemented): undocumented
  index_fill/probes/just-out-of-range (reimplemented): undocumented
  index_fill/probes/negative-axis (reimplemented): undocumented
  index_fill/probes/negative-index (reimplemented): undocumented
  index_fill/probes/rank-2-out-of-range (reimplemented): undocumented
  index_fill/probes/rank-3-out-of-range (reimplemented): undocumented
  index_fill/probes/reported-shapes-axis-0 (reimplemented): undocumented
  index_fill/probes/reported-shapes-axis-1 (reimplemented): undocumented
  index_fill/probes/reported-values-at-rank-1 (reimplemented): undocumented
  index_fill_/changes-only-the-slices/index-past-a-view (reimplemented): pass
  index_fill_/changes-only-the-slices/rank-0-refused-on-axis-1 (reimplemented): pass
  index_fill_/changes-only-the-slices/refused-on-a-square (reimplemented): pass
  index_fill_/changes-only-the-slices/refused-on-axis-0 (reimplemented): pass
  index_fill_/changes-only-the-slices/refused-on-axis-1 (reimplemented): pass
  index_fill_/fills-in-place/columns (reimplemented): pass
  index_fill_/fills-in-place/rows (reimplemented): pass
  index_fill_/index-is-1d/rank-0 (reimplemented): differs
  index_fill_/index-is-1d/rank-2 (reimplemented): differs
  index_fill_/index-is-1d/rank-3 (reimplemented): differs
  index_fill_/index-is-1d/reported-shapes-in-range (reimplemented): differs
  index_fill_/index-rank-at-most-1/rank-2 (reimplemented): differs
  index_fill_/probes/below-range (reimplemented): undocumented
  index_fill_/probes/empty-index (reimplemented): undocumented
  index_fill_/probes/far-out-of-range (reimplemented): undocumented
  index_fill_/probes/just-out-of-range (reimplemented): undocumented
  index_fill_/probes/negative-index (reimplemented): undocumented
  index_fill_/probes/rank-2-out-of-range (reimplemented): undocumented
  index_fill_/probes/rank-3-out-of-range (reimplemented): undocumented
  index_fill_/probes/reported-shapes-axis-0 (reimplemented): undocumented
  index_fill_/probes/reported-shapes-axis-1 (reimplemented): undocumented
  index_fill_/probes/reported-values-at-rank-1 (reimplemented): undocumented
  index_fill_/returns-the-result/dtypes[float16] (reimplemented): pass
  index_fill_/returns-the-result/dtypes[float32] (reimplemented): pass
  index_fill_/returns-the-result/dtypes[float64] (reimplemented): pass
  index_fill_/returns-the-result/dtypes[int32] (reimplemented): pass
  index_fill_/returns-the-result/dtypes[int64] (reimplemented): pass
  masked_fill/fills-under-the-mask/diagonal (reimplemented): pass
  masked_fill/fills-under-the-mask/float64-tenth (reimplemented): pass
  masked_fill/fills-under-the-mask/int64-beyond-float64 (reimplemented): pass
  masked_fill/fills-under-the-mask/minus-infinity (reimplemented): pass
  masked_fill/fills-under-the-mask/over-nan (reimplemented): pass
  masked_fill/int-value/into-float32 (reimplemented): pass
  masked_fill/keeps-dtype/listed[bfloat16] (reimplemented): unsupported
  masked_fill/keeps-dtype/listed[float16] (reimplemented): pass
  masked_fill/keeps-dtype/listed[float32] (reimplemented): pass
  masked_fill/keeps-dtype/listed[float64] (reimplemented): pass
  masked_fill/keeps-dtype/listed[int32] (reimplemented): pass
  masked_fill/keeps-dtype/listed[int64] (reimplemented): pass
  masked_fill/leaves-x-alone/valid (reimplemented): pass
  masked_fill/mask-broadcasts/incompatible (reimplemented): pass
  masked_fill/mask-broadcasts/row (reimplemented): pass
  masked_fill/mask-is-bool/other[float32] (reimplemented): pass
  masked_fill/mask-is-bool/other[int32] (reimplemented): pass
  masked_fill/probes/mask-larger-than-x (reimplemented): undocumented
  masked_fill/probes/overflows-float16 (reimplemented): undocumented
  masked_fill/tensor-value/0-d (reimplemented): pass
  put_along_axis/dtypes/listed[bfloat16]: unsupported
  put_along_axis/dtypes/listed[float16]: pass
  put_along_axis/dtypes/listed[float32]: pass
  put_along_axis/dtypes/listed[float64]: pass
  put_along_axis/dtypes/listed[int32]: pass
  put_along_axis/dtypes/listed[int64]: pass
  put_along_axis/dtypes/listed[uint8]: pass
  put_along_axis/float-scalar/float32: pass
  put_along_axis/float-scalar/float64: pass
  put_along_axis/index-dtypes/listed[int32]: pass
  put_along_axis/index-dtypes/listed[int64]: pass
  put_along_axis/index-in-range/past-the-end: pass
  put_along_axis/indices-broadcast/one-row: pass
  put_along_axis/int-scalar/into[float32]: pass
  put_along_axis/int-scalar/into[int32]: pass
  put_along_axis/int-scalar/into[int64]: pass
  put_along_axis/leaves-x-alone/valid: differs
  put_along_axis/probes/negative-axis: undocumented
  put_along_axis/probes/negative-index: undocumented
  put_along_axis/puts-the-values/along-columns: pass
  put_along_axis/puts-the-values/along-rows: pass
  put_along_axis/puts-the-values/int64-beyond-float64: pass
  put_along_axis/reduces/add: skipped
  put_along_axis/reduces/amin: skipped
  put_along_axis/reduces/mul: skipped
  put_along_axis/same-rank/rank-1: pass

docs:
  fill_diagonal/at-least-2-d: 2da3744d35
  fill_diagonal/fills-the-diagonal: a87711d48e
  fill_diagonal/float64-is-exact: 324189e5a1
  fill_diagonal/in-place: a87711d48e
  fill_diagonal/wraps: d6be4c79a8
  full/fills-the-shape: 420b87f738
  full/holds-value-without-dtype: 420b87f738
  full/infers-dtype: 4d7916be40
  full_like/dtype-overrides: 4bb483da20
  full_like/fills-the-shape: c8f9f28962
  full_like/keeps-dtype: 560a651bc3
  put_along_axis/float-scalar: 0431ee492f
  put_along_axis/indices-broadcast: 17a13eb27f
  put_along_axis/int-scalar: 0431ee492f
  put_along_axis/puts-the-values: eaed5ea11b
  put_along_axis/same-rank: 17a13eb27f
