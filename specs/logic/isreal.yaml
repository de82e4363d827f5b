format: 2
op: isreal
summary: Mark the elements that have no imaginary part.
traits: [elementwise]

calls:
  numpy: numpy.isreal(x)
  torch: torch.isreal(x)
  paddle: paddle.isreal(x)
  mindspore: mindspore.ops.isreal(x)
also:
  torch: [x.isreal()]
  paddle: [x.isreal()]
  mindspore: [x.isreal()]

args:
  x: {complex64: [1, 1+2j, 0+1j]}

claims:
  marks-real:
    says: The result is true for a real dtype, and for a complex element whose imaginary part is zero.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: x.imag == 0
    inputs:
      x: predicates.with_zeros(numbers(finite=True), bools(0.2))
    dtypes: [complex, numbers, bool]
    cases:
      complex64: {expect: {equals: {bool: [true, false, false]}}}
      tiny-imaginary-part: {with: {x: {complex128: [1+1e-300j, -2]}}, expect: {equals: {bool: [false, true]}}}
      nan-imaginary-part: {with: {x: {complex64: [1+nanj, 1]}}, expect: {equals: {any: [false, true]}}}
  real-dtypes-are-real:
    says: Every element of a real dtype counts as real, even NaN.
    cite: {torch: summary}
    cases:
      float32: {with: {x: {float32: [.nan, .inf]}}, expect: {equals: {bool: [true, true]}}}

probes:
  complex-nan: {with: {x: {complex64: [nan+0j, 1+nanj]}}}
