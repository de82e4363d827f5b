format: 2
shared:
  # Type promotion. A spec gives these claims its operator as their `calls`.
  wider-float-wins:
    says: Two float tensors are worked out in the wider of their dtypes.
    cite:
      numpy: &numpy {url: "https://numpy.org/doc/stable/reference/arrays.promotion.html"}
      torch: &torch {url: "https://docs.pytorch.org/docs/stable/tensor_attributes.html#type-promotion-doc"}
      paddle: &paddle {url: "https://www.paddlepaddle.org.cn/documentation/docs/en/guides/advanced/auto_type_promotion_en.html"}
      # MindSpore's docstrings still refer to these rules, which this release's guide lists.
      mindspore: &mindspore {url: "https://mindspore.cn/docs/en/r2.0/note/operator_list_implicit.html"}
    computed: true
    cases:
      wider-second: {with: {x: {float16: [5, 3]}, y: {float32: [1.3, 2.1]}}, expect: {dtype: float32}}
      wider-first: {with: {x: {float64: [5.1, 3.3]}, y: {float32: [2, 1.5]}}, expect: {dtype: float64}}
  half-floats-meet-in-float32:
    says: float16 with bfloat16 gives float32, the narrowest dtype that holds both.
    cite: {torch: *torch, paddle: *paddle}
    computed: true
    cases:
      mixed: {with: {x: {float16: [5, 3]}, y: {bfloat16: [2, 2]}}, expect: {dtype: float32}}
  complex-keeps-the-precision:
    says: float64 with complex64 gives complex128.
    cite: {numpy: *numpy, torch: *torch, paddle: *paddle}
    computed: true
    cases:
      real-first: {with: {x: {float64: [5.1, 3.3]}, y: {complex64: [2+1j, 1]}}, expect: {dtype: complex128}}
  wider-integer-wins:
    says: Two integer tensors give the narrowest dtype that holds both.
    cite: {numpy: *numpy, torch: *torch, mindspore: *mindspore}
    computed: true
    cases:
      int32-and-int64: {with: {x: {int32: [5, 3]}, y: {int64: [2, 3]}}, expect: {dtype: int64}}
      uint8-and-int8: {with: {x: {uint8: [150, 3]}, y: {int8: [2, 3]}}, expect: {dtype: int16}}
  float-beats-integer:
    says: An integer tensor with a float one gives that float dtype, however narrow.
    cite: {torch: *torch, mindspore: *mindspore}
    computed: true
    cases:
      float32: {with: &mixed {x: {int32: [5, 3]}, y: {float32: [1.5, 2]}}, expect: {dtype: float32}}
      float16: {with: {x: {int64: [5, 3]}, y: {float16: [1.5, 2]}}, expect: {dtype: float16}}
  integer-widens-the-float:
    says: int32 with float32 gives float64, which holds every int32.
    cite: {numpy: *numpy}
    computed: true
    cases:
      float32: {with: *mixed, expect: {dtype: float64}}
  integer-and-float-do-not-mix:
    says: An integer tensor with a float one raises TypeError.
    cite: {paddle: *paddle}
    cases:
      float32: {with: *mixed, control: {cast: {x: float32}}, expect: {raises: TypeError}}
  zero-d-does-not-widen:
    says: A 0-d tensor does not widen a tensor of its own kind that has axes.
    cite: {torch: *torch}
    computed: true
    cases:
      float64: {with: &zero-d {x: {float32: [5, 3]}, y: {float64: 2}}, expect: {dtype: float32}}
  zero-d-widens:
    says: A 0-d tensor's dtype counts like any other's.
    cite: {numpy: *numpy}
    computed: true
    cases:
      float64: {with: *zero-d, expect: {dtype: float64}}
  number-keeps-a-float-dtype:
    says: A Python int or float, on either side, leaves the dtype of a float tensor as it is.
    cite: {numpy: *numpy, torch: *torch, paddle: *paddle, mindspore: *mindspore}
    computed: true
    cases:
      second: {with: {x: {float32: [5, 3]}, y: 1.5}, cast: {x: [float16, float64]}, expect: {dtype: x}}
      first: {with: {x: 7, y: {float32: [2, 1.5]}}, cast: {y: [float16, float32]}, expect: {dtype: y}}
  int-keeps-an-integer-dtype:
    says: A Python int, on either side, leaves the dtype of an integer tensor as it is.
    cite: {numpy: *numpy, torch: *torch, paddle: *paddle, mindspore: *mindspore}
    computed: true
    cases:
      second: {with: {x: {int32: [5, 3]}, y: 2}, cast: {x: [uint8, int32]}, expect: {dtype: x}}
      first: {with: {x: 7, y: {int32: [2, 3]}}, expect: {dtype: y}}
  float-number-gives-float32:
    says: A Python float, on either side of an integer tensor, gives float32.
    cite: {torch: *torch, paddle: *paddle, mindspore: *mindspore}
    computed: true
    expect: {dtype: float32}
    cases: &float-number
      second: {with: {x: {int64: [5, 3]}, y: 1.5}}
      first: {with: {x: 7.5, y: {int32: [2, 3]}}}
  float-number-gives-float64:
    says: A Python float, on either side of an integer tensor, gives float64.
    cite: {numpy: *numpy}
    computed: true
    expect: {dtype: float64}
    cases: *float-number

  # Augmented assignment. A spec gives these claims `alias = x; alias += y` or the like.
  assignment-is-in-place:
    says: An augmented assignment writes into the tensor, so its aliases and its base see the result.
    cite:
      numpy: &numpy-in-place
        url: https://numpy.org/doc/stable/reference/arrays.ndarray.html#arithmetic-matrix-multiplication-and-comparison-operations
      torch: *torch
  assignment-keeps-the-dtype:
    says: An augmented assignment casts a wider result back to the tensor's dtype.
    cite: {numpy: *numpy-in-place, torch: *torch}
    cases:
      float64: {with: {x: {float32: [5, 3]}, y: {float64: [2, 1.5]}}, expect: {dtype: float32}}
  assignment-keeps-the-kind:
    says: An augmented assignment of a float result to an integer tensor raises RuntimeError.
    cite: {torch: *torch}
    cases:
      int32: {with: *mixed, control: {cast: {x: float32}}, expect: {raises: RuntimeError}}

  # Errors that only one of MindSpore's spellings documents. A spec names it under `calls`.
  mint-refuses-text: &refuses-text
    says: Text as y raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      text: {with: {y: two}, expect: {raises: TypeError}}
  method-refuses-text: *refuses-text
  mint-needs-a-tensor:
    says: A Python number as x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      float: {with: {x: 4.0}, expect: {raises: TypeError}}
  mint-shapes-must-fit: &shapes-must-fit
    says: Shapes that do not broadcast raise ValueError.
    cite: {mindspore: raises.ValueError}
    cases:
      five: {with: {x: {float32: [1, 2, 3]}, y: {float32: [1, 2, 3, 4, 5]}}, expect: {raises: ValueError}}
  method-shapes-must-fit: *shapes-must-fit
  in-place-cannot-grow:
    says: In place, a y that does not broadcast to the shape of x raises RuntimeError.
    cite: {mindspore: raises.RuntimeError}
    cases:
      more-axes:
        with: {x: {float32: [5, 3]}, y: {float32: [[1, 2], [3, 4]]}}
        control: {with: {y: {float32: [1, 2]}}}
        expect: {raises: RuntimeError}

  keyword-aliases:
    says: The operands may be passed as input and other.
    computed: true
    cases:
      keywords:
