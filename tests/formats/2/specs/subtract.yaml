format: 2
op: subtract
summary: A sample of format 2. One claim is false on purpose.
traits: [elementwise, differentiable]

calls:
  numpy: numpy.subtract(x, y)
  torch:
    layer: torch.nn.PReLU(1)
    state: {weight: slope}
    call: layer(x) - y
also:
  numpy: [x - y, x -= y, {call: "z = x.copy(); z[:] = z - y; z", api: numpy.ndarray.__sub__}]

args: {x: {float32: [5, 7]}, y: {float32: [1, 2]}, slope: {float32: [0.5]}}

claims:
  subtracts:
    says: It takes y from x.
    cite: {numpy: summary}
    cases:
      vector: {expect: {close: {any: [4, 5]}, after_close: {y: {float32: [1, 2]}}}}
      lengths:
        with: {y: {float32: [1, 2, 3]}}
        control: {with: {y: {float32: [1]}}}
        expect: {raises: ValueError}
  adds:
    says: It adds y to x.
    cite: {numpy: summary}
    calls: {numpy: "numpy.subtract(x, y)"}
    cases:
      vector: {expect: {equals: {float32: [6, 9]}}}

probes:
  infinities: {with: {x: {float32: [inf, 1]}, y: {float32: [inf, 2]}}}
