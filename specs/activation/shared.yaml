format: 2
shared:
  keeps-single-and-double:
    takes: [float32, float64]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  keeps-half-and-single:
    takes: [float16, float32]
    cite: {mindspore: [args.input, returns]}
    expect: {like: x}
  tensor-only:
    says: An x that is not a tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [[1.0, 2.0], [3.0, 4.0]]}}
  refuses-float64:
    says: A float64 x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float64: {cast: {x: float64}, expect: {raises: TypeError}}
  refuses-integers:
    says: An integer x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int32: {with: {x: {int32: [[-2, 0], [1, 3]]}}, expect: {raises: TypeError}}
  refuses-bools:
    says: An x that holds neither integers nor floats raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      bool: {with: {x: {bool: [true, false]}}, expect: {raises: TypeError}}
  inplace-flag:
    says: With inplace, the result is written into x. By default x is left alone.
    cite: {torch: args.inplace}
    computed: true
    cases:
      set: {with: {inplace: true}, expect: {view_of: x}}
      cleared: {with: {inplace: false}, expect: {unchanged: [x], copy_of: x}}
  # Each spec gives calls that compare the gradients of the first and the last element.
  gradient-ignores-position:
    # torch's notes on autograd leave the gradient at NaN open.
    says: A result depends on its own element alone, so equal elements have equal gradients wherever they lie.
    cite: {paddle: summary}
    expect: {equals: {any: true}}
    cases:
      # 67 elements fill some vector registers and leave a remainder.
      nan: {with: {x: {float32: {shape: [67], fill: nan}}}}
      zero: {with: {x: {float32: {shape: [67]}}}}
