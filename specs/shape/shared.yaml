format: 2
shared:
  is-a-view:
    says: The result shares its data with x.
    cases:
      valid: {expect: {view_of: x}}
  copies:
    says: The result is a copy.
    cases:
      valid: {expect: {copy_of: x}}
  list-raises-type-error:
    says: A list in place of the tensor x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}, expect: {raises: TypeError}}
  other-is-a-tensor:
    says: A list in place of the tensor other raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {other: [2, 3]}, expect: {raises: TypeError}}
  split-dtypes:
    takes: [bfloat16, float16, float32, float64, uint8, int32, int64]
    cite: {paddle: args.x}
  one-dtype:
    says: All the tensors must have one dtype.
    cite: {paddle: [summary, args.x]}
    cases:
      two-floats: {with: {tensors: [{float32: [1, 2]}, {float64: [3, 4]}]}, expect: {forbidden: true}}
  casts-to-dtype:
    says: The result has the given dtype, if casting allows it, which by default keeps the kind of number.
    cite: {numpy: [args.dtype, args.casting]}
    cases:
      narrower: {with: {dtype: {dtype: float16}}, expect: {dtype: float16}}
      unsafe: {with: {dtype: {dtype: int32}, casting: unsafe}, expect: {dtype: int32}}
      another-kind: {with: {dtype: {dtype: int32}}, expect: {forbidden: true}}
  input-dtypes:
    takes: [bfloat16, float16, float64, int8, uint8, int16, int32, int64, complex64, complex128]
    cite: {paddle: args.inputs}
  border-type-errors:
    says: Widths that are neither an int nor a tuple, or a value that is no number, raise TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      float-width: {with: {pads: 1.5}}
      text-value: {with: {value: nine}}
  border-value-errors:
    says: An odd number of widths, or widths that leave no elements, raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      three: {with: {pads: {tuple: [1, 0, 1]}}}
      nothing-left: {with: {pads: -2}}
  mirror-type-errors:
    says: In the reflection layer, a width that is no int raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float-width: {with: {pads: 1.5}, expect: {raises: TypeError}}
