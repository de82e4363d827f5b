format: 2
op: fills
summary: A tensor like x with every element set to a value.
traits: []

calls:
  numpy: numpy.full_like(x, value)
  torch: torch.full_like(x, value)
  paddle: paddle.full_like(x, value)
  mindspore:
    call: mindspore.ops.fills(x, value)  # checks its arguments, but has no CPU kernel
    reimplemented: fills

args:
  x: {float32: [[1, 2, 3], [4, 5, 6]]}
  value: 7

claims:
  fills-every-element:
    says: Every element of the result is value, and x is left alone.
    cite: &page
      # The installed docstring is only a deprecation line.
      mindspore: {url: "https://github.com/mindspore-ai/mindspore/blob/c6f460c68ee3373095c9ffc49e90ab3f4abf30f6/docs/api/api_python/ops/mindspore.ops.func_fills.rst"}
    expect: {unchanged: [x]}
    cases:
      matrix:
        expect: {equals: {float32: [[7, 7, 7], [7, 7, 7]]}}
      negative:
        with: {x: {int8: [0, 1]}, value: -128}
        expect: {equals: {int8: [-128, -128]}}
      int32-beyond-float32:
        with: {x: {int32: [0, 1]}, value: 16777217}
        expect: {equals: {int32: [16777217, 16777217]}}
  x-dtypes:
    says: x may be int8, int16, int32, float16 or float32.
    cite: *page
    cases:
      listed:
        cast: {x: [int8, int16, int32, float16, float32]}
        expect: {like: x, equals: {any: [[7, 7, 7], [7, 7, 7]]}}
  only-those-dtypes:
    says: x has no dtype beyond the five listed.
    cite: *page
    calls:
      mindspore: mindspore.ops.fills(x, value)
    expect: {forbidden: true}
    cases:
      unlisted: {cast: {x: [int64, float64]}}
  value-kinds:
    says: value may be an int, a float or a 0-d tensor.
    cite: *page
    cases:
      int:
        with: {value: -3}
        expect: {equals: {float32: [[-3, -3, -3], [-3, -3, -3]]}}
      float:
        with: {value: 1.5}
        expect: {equals: {float32: [[1.5, 1.5, 1.5], [1.5, 1.5, 1.5]]}}
      0-d-tensor:
        with: {value: {float32: 1.5}}
        expect: {equals: {float32: [[1.5, 1.5, 1.5], [1.5, 1.5, 1.5]]}}
  keeps-shape-and-dtype:
    says: The result has the shape and dtype of x, whatever the type of value.
    cite: *page
    expect: {like: x}
    cases:
      float-into-int: {with: {x: {int32: [1, 2]}, value: 2.0}}
      0-d: {with: {x: {float16: 1}}}
      zero-size: {with: {x: {float32: {shape: [0, 3]}}}}
      rank-4: {with: {x: {int16: {shape: [2, 1, 3, 2]}}}}
  x-must-be-a-tensor:
    says: An x that is no tensor raises TypeError.
    cite: *page
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}}
      number: {with: {x: 1.0}}
      ndarray: {with: {x: {ndarray: {float32: [1, 2]}}}}
  value-type-is-checked:
    says: A value of any other type raises TypeError.
    cite: *page
    expect: {raises: TypeError}
    cases:
      text: {with: {value: "a"}}
      numeric-text: {with: {value: "3"}}
      none: {with: {value: null}}
      list: {with: {value: [5.0, 6.0, 7.0]}}
      complex: {with: {value: 1+2j}}
  value-must-convert:
    says: A value that cannot be converted to the dtype of x raises RuntimeError.
    cite: *page
    expect: {raises: RuntimeError}
    cases:
      overflows-int8: {with: {x: {int8: [1, 2]}, value: 300}}
      overflows-int32: {with: {x: {int32: [1, 2]}, value: 2147483648}}
      overflows-float16: {with: {x: {float16: [1, 2]}, value: 1e6}}
      nan-into-int32: {with: {x: {int32: [1, 2]}, value: .nan}}
  value-must-be-0-d:
    says: A tensor value of rank above 0 raises ValueError.
    cite: *page
    expect: {raises: ValueError}
    cases:
      one-element: {with: {value: {float32: [5]}}}
      a-row: {with: {value: {float32: [5, 6, 7]}}}
      rank-2: {with: {value: {float32: [[5]]}}}
  follows-the-formula:
    says: In each of five dtypes, the result has the shape of x and every element is value.
    cite: *page
    formula: filling.constant(x.shape, value)
    inputs: {x: numbers, value: number()}
    dtypes: [int8, int16, int32, float16, float32]
    cases:
      vector: {with: {x: {float32: [1, 2]}}, expect: {equals: {float32: [7, 7]}}}
  float64-value:
    says: A float64 x is filled with every digit of value.
    cite: {torch: summary}
    cases:
      tenth: {with: {x: {float64: [1, 2]}, value: 0.1}, expect: {equals: {float64: [0.1, 0.1]}}}

probes:
  fraction-into-int32: {with: {x: {int32: [1, 2]}, value: 1.5}}

recipes:
  torch to mindspore:
    no-kernel:
      says: ops.fills has no CPU kernel, but ops.full_like has.
      from: torch.full_like
      when: as_shown()
      write: mindspore.ops.full_like(x, value)
