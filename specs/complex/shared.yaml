format: 2
shared:
  shares-memory:
    says: The result shares its memory with x.
    cite: {torch: summary}
    cases:
      vector: {expect: {view_of: x}}
  two-precisions:
    says: Parts in float32 give complex64, and parts in float64 give complex128.
    cite: {paddle: returns}
    cases:
      float32: {expect: {dtype: complex64}}
      float64: {cast: {x: float64, y: float64}, expect: {dtype: complex128}}
  one-dtype:
    says: Both inputs must have the same dtype.
    cases:
      mixed: {cast: {y: float64}, expect: {forbidden: true}}
  floats-only:
    says: The inputs must be floats.
    cases:
      int32: {with: {x: {int32: [1, 2]}, y: {int32: [0, 1]}}, expect: {forbidden: true}}
