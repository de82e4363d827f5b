format: 2
op: imag
summary: The imaginary part of each element.
traits: [elementwise]

calls:
  numpy: numpy.imag(x)
  torch: torch.imag(x)
  paddle: paddle.imag(x)
  mindspore: mindspore.ops.imag(x)
also:
  numpy: [x.imag]
  torch: [x.imag]
  paddle: [x.imag()]
  mindspore: [x.imag()]

args:
  x: {complex64: [1+2j, -3-0.5j]}

shares: [shares-memory]

claims:
  imaginary-part:
    says: Each element is the imaginary part of x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x.imag
    inputs: {x: numbers}
    dtypes: [complex]
    cases:
      complex64: {expect: {equals: {any: [2, -0.5]}}}
      complex128: {with: {x: {complex128: [0.1+0.1j]}}, expect: {equals: {any: [0.1]}}}
  of-real-numbers:
    says: A real x gives zeros.
    cite: {mindspore: summary}
    cases:
      listed: {with: {x: {float32: [1, -2]}}, cast: {x: [float32, float64, int32]}, expect: {equals: {any: [0, 0]}}}
  complex-only:
    says: x must be complex.
    cite: {torch: notes}
    cases:
      float32: {with: {x: {float32: [1, -2]}}, expect: {forbidden: true}}

recipes:
  torch to paddle:
    is-a-method:
      says: imag is a method, so without parentheses it gives no tensor.
      from: x.imag
      plain: x.imag
      write: x.imag()
      holds: dtype(x) in ('complex64', 'complex128')
  torch to mindspore:
    is-a-method:
      says: imag is a method, so without parentheses it gives no tensor.
      from: x.imag
      plain: x.imag
      write: x.imag()
      holds: dtype(x) in ('complex64', 'complex128')
    copies:
      says: The result is a copy, so writing to it does not change x.
      from: [torch.imag, torch.Tensor.imag]
      when: written()
      none: There is no view of the imaginary part; build a new tensor with ops.Complex.
      covers: shares-memory
