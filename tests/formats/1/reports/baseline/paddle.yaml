# Written by `docconform accept`, which keeps reasons but not comments.
format: 1
version: 3.3.1
device: cpu
mode: eager
machine: x86_64
origin: specs

verdicts:
  index_fill/index-is-1d/rank-2:
    verdict: unenforced
    reason: An index of rank 2 is accepted.
  index_fill/keeps-dtype/listed[float16]: pass
  index_fill/keeps-dtype/listed[float32]: pass
  index_fill/keeps-dtype/listed[float64]: pass
  index_fill/keeps-dtype/listed[int32]: pass
  index_fill/keeps-dtype/listed[int64]: pass
  index_fill/probes/negative-index: undocumented

docs:
  index_fill/index-is-1d: 5d54e2e570
  index_fill/keeps-dtype: 16901f3116+9029614384
