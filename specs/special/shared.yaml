format: 2
shared:
  takes-floats:
    takes: [float16, bfloat16, float32, float64]
    cite: {paddle: args.x}
  keeps-floats:
    takes: [float16, bfloat16, float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  takes-complex:
    takes: [complex64, complex128]
    cite: {paddle: args.x}
    cases:
      listed: {with: {x: {complex128: [0.5+0.25j, -1.5-2j]}}}
  integers-give-float32:
    takes: [uint8, int8, int16, int32, int64]
    cite: {paddle: [args.x, returns]}
    expect: {dtype: float32}
