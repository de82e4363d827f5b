format: 2
op: conj
summary: The complex conjugate of each element.
traits: [elementwise]

calls:
  numpy: numpy.conj(x)
  torch: torch.conj(x)
  paddle: paddle.conj(x)
  mindspore: mindspore.ops.conj(x)
also:
  numpy: [x.conj()]
  torch: [x.conj()]
  paddle: [x.conj()]
  mindspore: [x.conj()]

args:
  x: {complex64: [1+2j, -3-0.5j]}

shares: [shares-memory]

claims:
  negates-the-imaginary-part:
    says: The imaginary part changes its sign, and a real number stays as it is.
    cite: {numpy: summary, torch: summary, paddle: [summary, returns], mindspore: summary}
    formula: parts.joined(x.real, -x.imag) if "complex" in DTYPE else x
    inputs: {x: numbers}
    dtypes: [complex, numbers]
    cases:
      complex64: {expect: {equals: {any: [1-2j, -3+0.5j]}}}
  keeps-dtype:
    says: x may have any of eight dtypes, and the result has its dtype and shape.
    cite: {paddle: [args.x, returns]}
    cases:
      listed:
        with: {x: {float32: [1, -2]}}
        cast: {x: [bfloat16, float16, float32, float64, int32, int64, complex64, complex128]}
        expect: {like: x, equals: {any: [1, -2]}}
  real-input:
    says: A real x is its own conjugate.
    cite: {torch: summary}
    formula: x
    inputs: {x: floats}
    dtypes: [float32, float64]
    gradient: [x]
    cases:
      vector: {with: {x: {float32: [1, -2]}}, expect: {equals: {any: [1, -2]}}}

recipes:
  torch to paddle:
    copies:
      says: The result is a copy, so writing to it does not change x.
      from: [torch.conj, torch.Tensor.conj]
      when: written()
      none: There is no view that conjugates; assign the conjugate of the changed result back to x.
      covers: shares-memory
  torch to mindspore:
    copies:
      says: The result is a copy, so writing to it does not change x.
      from: [torch.conj, torch.Tensor.conj]
      when: written()
      none: There is no view that conjugates; assign the conjugate of the changed result back to x.
      covers: shares-memory
