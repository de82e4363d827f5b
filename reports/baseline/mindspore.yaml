# Written by `docconform accept`, which keeps reasons but not comments.
format: 1
version: 2.10.0
machine: x86_64
origin: specs/fill

verdicts:
  fill_diagonal/at-least-2-d/0-d: pass
  fill_diagonal/at-least-2-d/1-d: pass
  fill_diagonal/bad-shapes-raise-value-error/1-d: pass
  fill_diagonal/bad-shapes-raise-value-error/uneven: pass
  fill_diagonal/equal-lengths/uneven: pass
  fill_diagonal/fills-the-diagonal/cube: pass
  fill_diagonal/fills-the-diagonal/int64-beyond-float32: violation
  fill_diagonal/fills-the-diagonal/square: pass
  fill_diagonal/fills-the-diagonal/wide: pass
  fill_diagonal/float64-is-exact/tenth: differs
  fill_diagonal/in-place/square: differs
  fill_diagonal/offset/above: skipped
  fill_diagonal/offset/below: skipped
  fill_diagonal/offset/one-below-in-a-tall-matrix: skipped
  fill_diagonal/offset/two-below-in-a-tall-matrix: skipped
  fill_diagonal/only-three-dtypes/other[float16]: unenforced
  fill_diagonal/only-three-dtypes/other[float64]: unenforced
  fill_diagonal/wraps/not-wrapped: pass
  fill_diagonal/wraps/wrapped: pass
  fills/fills-every-element/int32-beyond-float32: unsupported
  fills/fills-every-element/int32-beyond-float32 (reimplemented): pass
  fills/fills-every-element/matrix: unsupported
  fills/fills-every-element/matrix (reimplemented): pass
  fills/fills-every-element/negative: unsupported
  fills/fills-every-element/negative (reimplemented): pass
  fills/keeps-shape-and-dtype/0-d: unsupported
  fills/keeps-shape-and-dtype/0-d (reimplemented): pass
  fills/keeps-shape-and-dtype/float-into-int: unsupported
  fills/keeps-shape-and-dtype/float-into-int (reimplemented): pass
  fills/keeps-shape-and-dtype/rank-4: unsupported
  fills/keeps-shape-and-dtype/rank-4 (reimplemented): pass
  fills/keeps-shape-and-dtype/zero-size: unsupported
  fills/keeps-shape-and-dtype/zero-size (reimplemented): pass
  fills/only-those-dtypes/unlisted[float64]: pass
  fills/only-those-dtypes/unlisted[int64]: pass
  fills/probes/fraction-into-int32: unsupported
  fills/probes/fraction-into-int32 (reimplemented): undocumented
  fills/value-kinds/0-d-tensor: unsupported
  fills/value-kinds/0-d-tensor (reimplemented): pass
  fills/value-kinds/float: unsupported
  fills/value-kinds/float (reimplemented): pass
  fills/value-kinds/int: unsupported
  fills/value-kinds/int (reimplemented): pass
  fills/value-must-be-0-d/a-row: pass
  fills/value-must-be-0-d/a-row (reimplemented): pass
  fills/value-must-be-0-d/one-element: pass
  fills/value-must-be-0-d/one-element (reimplemented): pass
  fills/value-must-be-0-d/rank-2: pass
  fills/value-must-be-0-d/rank-2 (reimplemented): pass
  fills/value-must-convert/nan-into-int32: unsupported
  fills/value-must-convert/nan-into-int32 (reimplemented): pass
  fills/value-must-convert/overflows-float16: unsupported
  fills/value-must-convert/overflows-float16 (reimplemented): pass
  fills/value-must-convert/overflows-int32: unsupported
  fills/value-must-convert/overflows-int32 (reimplemented): pass
  fills/value-must-convert/overflows-int8: unsupported
  fills/value-must-convert/overflows-int8 (reimplemented): pass
  fills/value-type-is-checked/complex: pass
  fills/value-type-is-checked/complex (reimplemented): pass
  fills/value-type-is-checked/list: pass
  fills/value-type-is-checked/list (reimplemented): pass
  fills/value-type-is-checked/none: pass
  fills/value-type-is-checked/none (reimplemented): pass
  fills/value-type-is-checked/numeric-text: pass
  fills/value-type-is-checked/numeric-text (reimplemented): pass
  fills/value-type-is-checked/text: pass
  fills/value-type-is-checked/text (reimplemented): pass
  fills/x-dtypes/listed[float16]: unsupported
  fills/x-dtypes/listed[float16] (reimplemented): pass
  fills/x-dtypes/listed[float32]: unsupported
  fills/x-dtypes/listed[float32] (reimplemented): pass
  fills/x-dtypes/listed[int16]: unsupported
  fills/x-dtypes/listed[int16] (reimplemented): pass
  fills/x-dtypes/listed[int32]: unsupported
  fills/x-dtypes/listed[int32] (reimplemented): pass
  fills/x-dtypes/listed[int8]: unsupported
  fills/x-dtypes/listed[int8] (reimplemented): pass
  fills/x-must-be-a-tensor/list: pass
  fills/x-must-be-a-tensor/list (reimplemented): pass
  fills/x-must-be-a-tensor/ndarray: pass
  fills/x-must-be-a-tensor/ndarray (reimplemented): pass
  fills/x-must-be-a-tensor/number: pass
  fills/x-must-be-a-tensor/number (reimplemented): pass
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
  full/holds-value-without-dtype/fraction: violation
  full/holds-value-without-dtype/minus-infinity: violation
  full/infers-dtype/bool: differs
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
  full_like/value-in-range/int32: differs
  full_like/value-is-not-complex/into-float32: unenforced
  index_fill/fills-the-slices/columns: pass
  index_fill/fills-the-slices/float64-tenth: pass
  index_fill/fills-the-slices/repeated-index: pass
  index_fill/fills-the-slices/rows: pass
  index_fill/index-dtypes/listed[int32]: pass
  index_fill/index-dtypes/listed[int64]: differs
  index_fill/index-is-1d/rank-0: differs
  index_fill/index-is-1d/rank-2: pass
  index_fill/index-is-1d/rank-3: pass
  index_fill/index-is-1d/reported-shapes-in-range: pass
  index_fill/index-is-int32-or-int64/bool: pass
  index_fill/index-is-int32-or-int64/other[float32]: pass
  index_fill/index-is-int32-or-int64/other[int16]: pass
  index_fill/keeps-dtype/listed[float16]: pass
  index_fill/keeps-dtype/listed[float32]: pass
  index_fill/keeps-dtype/listed[float64]: pass
  index_fill/keeps-dtype/listed[int32]: pass
  index_fill/keeps-dtype/listed[int64]: pass
  index_fill/leaves-x-alone/columns: pass
  index_fill/probes/below-range: undocumented
  index_fill/probes/empty-index: undocumented
  index_fill/probes/far-out-of-range: undocumented
  index_fill/probes/just-out-of-range: undocumented
  index_fill/probes/negative-axis: undocumented
  index_fill/probes/negative-index: undocumented
  index_fill/probes/rank-2-out-of-range: undocumented
  index_fill/probes/rank-3-out-of-range: undocumented
  index_fill/probes/reported-shapes-axis-0: undocumented
  index_fill/probes/reported-shapes-axis-1: undocumented
  index_fill/probes/reported-values-at-rank-1: undocumented
  index_fill_/changes-only-the-slices/index-past-a-view: unsupported
  index_fill_/changes-only-the-slices/rank-0-refused-on-axis-1: unsupported
  index_fill_/changes-only-the-slices/refused-on-a-square: unsupported
  index_fill_/changes-only-the-slices/refused-on-axis-0: unsupported
  index_fill_/changes-only-the-slices/refused-on-axis-1: unsupported
  index_fill_/fills-in-place/columns: unsupported
  index_fill_/fills-in-place/rows: unsupported
  index_fill_/index-is-1d/rank-0: unsupported
  index_fill_/index-is-1d/rank-2: unsupported
  index_fill_/index-is-1d/rank-3: unsupported
  index_fill_/index-is-1d/reported-shapes-in-range: unsupported
  index_fill_/index-rank-at-most-1/rank-2: unsupported
  index_fill_/probes/below-range: unsupported
  index_fill_/probes/empty-index: unsupported
  index_fill_/probes/far-out-of-range: unsupported
  index_fill_/probes/just-out-of-range: unsupported
  index_fill_/probes/negative-index: unsupported
  index_fill_/probes/rank-2-out-of-range: unsupported
  index_fill_/probes/rank-3-out-of-range: unsupported
  index_fill_/probes/reported-shapes-axis-0: unsupported
  index_fill_/probes/reported-shapes-axis-1: unsupported
  index_fill_/probes/reported-values-at-rank-1: unsupported
  index_fill_/returns-the-result/dtypes[float16]: unsupported
  index_fill_/returns-the-result/dtypes[float32]: unsupported
  index_fill_/returns-the-result/dtypes[float64]: unsupported
  index_fill_/returns-the-result/dtypes[int32]: unsupported
  index_fill_/returns-the-result/dtypes[int64]: unsupported
  masked_fill/fills-under-the-mask/diagonal: pass
  masked_fill/fills-under-the-mask/float64-tenth: violation
  masked_fill/fills-under-the-mask/int64-beyond-float64: pass
  masked_fill/fills-under-the-mask/minus-infinity: pass
  masked_fill/fills-under-the-mask/over-nan: pass
  masked_fill/int-value/into-float32: unsupported
  masked_fill/keeps-dtype/listed[bfloat16]: unsupported
  masked_fill/keeps-dtype/listed[float16]: pass
  masked_fill/keeps-dtype/listed[float32]: pass
  masked_fill/keeps-dtype/listed[float64]: pass
  masked_fill/keeps-dtype/listed[int32]: unsupported
  masked_fill/keeps-dtype/listed[int64]: unsupported
  masked_fill/leaves-x-alone/valid: pass
  masked_fill/mask-broadcasts/incompatible: pass
  masked_fill/mask-broadcasts/row: pass
  masked_fill/mask-is-bool/other[float32]: pass
  masked_fill/mask-is-bool/other[int32]: pass
  masked_fill/probes/mask-larger-than-x: undocumented
  masked_fill/probes/overflows-float16: undocumented
  masked_fill/tensor-value/0-d: pass
  put_along_axis/dtypes/listed[bfloat16]: unsupported
  put_along_axis/dtypes/listed[float16]: pass
  put_along_axis/dtypes/listed[float32]: pass
  put_along_axis/dtypes/listed[float64]: pass
  put_along_axis/dtypes/listed[int32]: pass
  put_along_axis/dtypes/listed[int64]: pass
  put_along_axis/dtypes/listed[uint8]: pass
  put_along_axis/float-scalar/float32: pass
  put_along_axis/float-scalar/float64: violation
  put_along_axis/index-dtypes/listed[int32]: pass
  put_along_axis/index-dtypes/listed[int64]: pass
  put_along_axis/index-in-range/past-the-end: differs
  put_along_axis/indices-broadcast/one-row: differs
  put_along_axis/int-scalar/into[float32]: unsupported
  put_along_axis/int-scalar/into[int32]: unsupported
  put_along_axis/int-scalar/into[int64]: unsupported
  put_along_axis/leaves-x-alone/valid: pass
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
  fill_diagonal/at-least-2-d: 2228aac8ef
  fill_diagonal/bad-shapes-raise-value-error: c47e34321b
  fill_diagonal/equal-lengths: 2228aac8ef
  fill_diagonal/fills-the-diagonal: 2228aac8ef
  fill_diagonal/only-three-dtypes: 462f2ddebb
  fill_diagonal/wraps: d062c10e87
  full/fills-the-shape: acc867d39e
  full/holds-value-without-dtype: acc867d39e+f1afb984c8
  full_like/dtype-overrides: ee64872c4c
  full_like/fills-the-shape: d9e8a3af3e
  full_like/value-is-not-complex: c19a703c62
  index_fill/fills-the-slices: bb3456a6f3
  index_fill_/fills-in-place: aa90515043
  index_fill_/index-rank-at-most-1: 0c1026ed5e
  index_fill_/returns-the-result: cb819f2060
  masked_fill/fills-under-the-mask: a0cadd7637
  masked_fill/int-value: 192914aaa0
  masked_fill/mask-broadcasts: a0cadd7637
  masked_fill/mask-is-bool: 4d14445eaa
  masked_fill/tensor-value: 192914aaa0
  put_along_axis/float-scalar: ef8bea36bc
  put_along_axis/index-dtypes: edfa8a5396
  put_along_axis/puts-the-values: ff29875448
