format: 2
op: real
summary: The real part of each element.
traits: [elementwise]

calls:
  numpy: numpy.real(x)
  torch: torch.real(x)
  paddle: paddle.real(x)
  mindspore: mindspore.ops.real(x)
also:
  numpy: [x.real]
  torch: [x.real]
  paddle: [x.real()]
  mindspore: [x.real()]

args:
  x: {complex64: [1+2j, -3-0.5j]}

shares: [shares-memory]

claims:
  real-part:
    says: Each element is the real part of x.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x.real
    inputs: {x: numbers}
    dtypes: [complex]
    cases:
      complex64: {expect: {equals: {any: [1, -3]}}}
      complex128: {with: {x: {complex128: [0.1+0.1j]}}, expect: {equals: {any: [0.1]}}}
  of-real-numbers:
    says: A real x comes back as it is.
    cite: {numpy: returns, mindspore: summary}
    cases:
      listed: {with: {x: {float32: [1, -2]}}, cast: {x: [float32, float64, int32]}, expect: {equals: {any: [1, -2]}}}
  real-x-stays:
    says: A real x is its own real part.
    cite: {torch: summary}
    formula: x
    inputs: {x: floats}
    dtypes: [float32, float64]
    gradient: [x]
    cases:
      vector: {with: {x: {float32: [1, -2]}}, expect: {equals: {any: [1, -2]}}}

recipes:
  torch to paddle:
    is-a-method:
      says: real is a method, so without parentheses it gives no tensor.
      from: x.real
      plain: x.real
      write: x.real()
      holds: dtype(x) in ('complex64', 'complex128')
    complex-only:
      says: A tensor that is already real is refused.
      from: [torch.real, torch.Tensor.real]
      when: has_floats(x) or has_integers(x)
      write: x.view(x.shape)
  torch to mindspore:
    is-a-method:
      says: real is a method, so without parentheses it gives no tensor.
      from: x.real
      plain: x.real
      write: x.real()
      holds: dtype(x) in ('complex64', 'complex128')
    complex-gradient:
      says: A tensor that is already real gets a complex gradient.
      from: [torch.real, torch.Tensor.real]
      when: has_floats(x)
      write: x.view(x.shape)
      cases: {real: {with: {x: {float32: [1.5]}}}}
      covers: real-x-stays:gradient
