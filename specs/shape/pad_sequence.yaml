format: 2
op: pad_sequence
summary: Stack sequences of different lengths, filling up the shorter ones.
traits: [differentiable]

calls:
  torch: torch.nn.utils.rnn.pad_sequence(tensors, batch_first=batch_first, padding_value=value, padding_side=side)

args:
  tensors: [{float32: [1, 2, 3]}, {float32: [4]}]

claims:
  pads-to-the-longest:
    says: Each sequence is filled up with value on one side. By default that is 0 at the end, and time is the first axis.
    cite: {torch: [summary, returns, args.sequences]}
    formula: stacking.padded
    inputs:
      tensors: "[numbers[m, ...], numbers[n, ...], numbers[2, ...]][:one_of(3, 2, 1)]"
      batch_first: [true, false]
      value: [-1.0, 7.0]
      side: [left, right]
    defaults: {batch_first: false, value: 0, side: right}
    dtypes: [float32, float64, int64]
    cases:
      default: {expect: {equals: {any: [[1, 4], [2, 0], [3, 0]]}}}
      left: {with: {batch_first: true, value: -.inf, side: left}, expect: {equals: {any: [[1, 2, 3], [-.inf, -.inf, 4]]}}}
