format: 2
op: add_n
summary: The sum of several tensors, element by element.
traits: [differentiable]

calls:
  paddle: paddle.add_n([x, y, z])
  mindspore: mindspore.ops.addn([x, y, z])

args:
  x: {float32: [1, 2]}
  y: {float32: [10, 20]}
  z: {float32: [100, 50]}

claims:
  adds-all:
    says: Each element is the sum of those at its position in all the tensors.
    cite: {paddle: [summary, args.inputs], mindspore: [summary, args.x]}
    formula: x + y + z
    inputs: {x: numbers, y: "numbers[x.shape]", z: "numbers[x.shape]"}
    dtypes: [numbers, complex]
    cases:
      three: {expect: {equals: {any: [111, 72]}}}
      int64-beyond-float64:
        with: {x: {int64: [9007199254740992]}, y: {int64: [2]}, z: {int64: [-1]}}
        expect: {equals: {any: [9007199254740993]}}
  keeps-dtype:
    takes: [bfloat16, float16, float32, float64, int32, int64, complex64, complex128]
    cite: {paddle: [args.inputs, returns]}
    expect: {like: x}
  takes-a-tuple:
    says: The tensors may come as a tuple, and one may be there twice.
    cite: {paddle: args.inputs, mindspore: args.x}
    calls: {paddle: "paddle.add_n((x, y, x))", mindspore: "mindspore.ops.addn((x, y, x))"}
    cases:
      repeated: {expect: {equals: {any: [12, 24]}, unchanged: [x]}}
  takes-one-tensor:
    says: A single tensor is its own sum.
    cite: {paddle: [summary, args.inputs]}
    calls: {paddle: paddle.add_n(x), mindspore: mindspore.ops.addn(x)}
    cases:
      vector: {expect: {equals: {any: [1, 2]}}}
  tensors-must-match:
    says: All the tensors must have one shape and one dtype.
    cite: {paddle: args.inputs}
    expect: {forbidden: true}
    cases:
      shapes: {with: {z: {float32: [1, 2, 3]}}}
      dtypes: {cast: {z: float64}}
