format: 2
shared:
  refuses-a-list:
    says: x must be a tensor.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {x: [[1.0, 2.0], [3.0, 4.0]]}, expect: {raises: TypeError}}
  refuses-other-dtypes:
    says: A dtype that is not listed raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      int8: {with: {x: {int8: [[1, 2], [3, 4]]}}, expect: {raises: TypeError}}
  three-norms:
    says: norm is backward, ortho or forward, and nothing else.
    cite: {numpy: args.norm, paddle: args.norm}
    cases:
      unknown: {with: {norm: unit}, control: {with: {norm: ortho}}, expect: {forbidden: true}}
  axis-in-range:
    says: An axis that x lacks raises IndexError.
    cite: {numpy: raises.IndexError}
    cases:
      five: {with: {axis: 5}, expect: {raises: IndexError}}
  whole-numbers:
    says: n and axis must be ints.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      n: {with: {n: 2.5}}
      axis: {with: {axis: 0.5}}
  bad-values:
    says: An axis that x lacks, an n below 1 and an unknown norm raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axis: 5}}
      no-points: {with: {n: 0}}
      norm: {with: {norm: unit}, control: {with: {norm: ortho}}}
  axes-in-range:
    says: An axis that x lacks raises IndexError.
    cite: {numpy: raises.IndexError}
    cases:
      five: {with: {axes: {tuple: [0, 5]}}, expect: {raises: IndexError}}
  one-length-an-axis:
    says: More lengths than axes raise ValueError.
    cite: {numpy: raises.ValueError, mindspore: raises.ValueError}
    cases:
      three-and-two:
        with: {s: {tuple: [2, 2, 2]}, axes: {tuple: [0, 1]}}
        control: {with: {s: {tuple: [2, 2]}, axes: {tuple: [0, 1]}}}
        expect: {raises: ValueError}
  tuples-of-whole-numbers:
    says: s and axes must hold ints.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      s: {with: {s: {tuple: [2.5, 2.5]}}}
      axes: {with: {axes: {tuple: [0.5, 1.5]}}}
  bad-tuples:
    says: An axis that x lacks or that comes twice, a length below 1 and an unknown norm raise ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      axis: {with: {axes: {tuple: [0, 5]}}}
      twice: {with: {axes: {tuple: [1, 1]}}}
      no-points: {with: {s: {tuple: [0, 2]}}}
      norm: {with: {norm: unit}, control: {with: {norm: ortho}}}
  exactly-two-axes:
    says: axes must name two axes.
    cite: {paddle: args.axes}
    cases:
      one: {with: {axes: {tuple: [1]}}, expect: {forbidden: true}}
