# Written by `docconform accept`, which keeps reasons but not comments.
format: 1
version: 2.4.6
device: cpu
mode: eager
machine: x86_64
origin: specs

verdicts:
  index_fill/index-is-1d/rank-2 (reimplemented): differs
  index_fill/keeps-dtype/listed[float16] (reimplemented): pass
  index_fill/keeps-dtype/listed[float32] (reimplemented): pass
  index_fill/keeps-dtype/listed[float64] (reimplemented): pass
  index_fill/keeps-dtype/listed[int32] (reimplemented): pass
  index_fill/keeps-dtype/listed[int64] (reimplemented): pass
  index_fill/probes/negative-index (reimplemented): undocumented
