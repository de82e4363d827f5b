format: 2
shared:
  refuses-options:
    says: An input that is no tensor raises TypeError, and a factor or shape that does not fit ValueError.
    expect: {raises: ValueError}
    cases:
      list: {with: {x: [[[[1.0]]]], factor: 1}, expect: {raises: TypeError}}
      zero: {with: {factor: 0}}
      no-divisor: {with: {factor: 3}}
      rank-2: {with: {x: {float32: {shape: [4, 4], fill: 1}}}}
  any-batch-axes:
    says: Any number of batch axes may come first, or none.
    computed: true
    cases:
      none: {with: {x: {float32: {shape: [8, 2, 4], start: 1}}}}
      two: {with: {x: {float32: {shape: [2, 3, 4, 2, 2], start: 1}}}}
  padding-per-side:
    says: Four paddings are those of the top, the left, the bottom and the right.
    computed: true
    cases:
      left: {with: {padding: [0, 1, 0, 0], stride: 2}}
      top: {with: {padding: [1, 0, 0, 0], stride: [2, 1]}}
  one-element-tuples:
    says: A tuple of one number applies to both axes.
    computed: true
    cases:
      kernel: {with: {kernel: {tuple: [2]}, stride: {tuple: [1]}}}
