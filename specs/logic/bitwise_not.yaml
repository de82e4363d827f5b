format: 2
op: bitwise_not
summary: Flip every bit of each integer.
traits: [elementwise]

calls:
  numpy: numpy.invert(x)
  torch: torch.bitwise_not(x)
  paddle: paddle.bitwise_not(x)
  mindspore: mindspore.ops.invert(x)
also:
  numpy: [~x]
  torch: [x.bitwise_not(), x.bitwise_not_(), ~x]
  paddle: [paddle.bitwise_invert(x), x.bitwise_not(), x.bitwise_not_(), ~x]
  mindspore: [x.bitwise_not(), mindspore.mint.bitwise_not(x)]

args:
  x: {int32: [12, 0]}

claims:
  flips-the-bits:
    says: Every bit is flipped, which gives -x - 1 in a signed dtype.
    cite: {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: 2 ** predicates.width(DTYPE) - 1 - x if "uint" in DTYPE else -x - 1
    inputs: {x: integers}
    dtypes: [integers, uint16, uint32]
    cases:
      signed: {with: {x: {int32: [12, -1, -2147483648]}}, expect: {equals: {any: [-13, 0, 2147483647]}}}
      unsigned: {with: {x: {uint8: [12, 255]}}, expect: {equals: {any: [243, 0]}}}
      int64-beyond-float64: {with: {x: {int64: [9007199254740992]}}, expect: {equals: {any: [-9007199254740993]}}}
  bool-input:
    says: For a bool input the result is its logical NOT.
    cite: {numpy: args.x, torch: summary, paddle: [summary, args.x, returns]}
    formula: where(x, False, True)
    inputs: {x: bools}
    cases: &pair
      pair: {with: {x: {bool: [true, false]}}, expect: {equals: {bool: [false, true]}}}
  operator:
    # MindSpore does not say which op its operator stands for, so it is no spelling there.
    says: The operator flips the bits of an integer, and the truth of a bool.
    cite: {numpy: {api: numpy.invert, part: summary}, paddle: [summary, args.x]}
    calls: {numpy: ~x, torch: ~x, paddle: ~x, mindspore: ~x}
    cases:
      <<: *pair
      int32: {expect: {equals: {int32: [-13, -1]}}}
  keeps-dtype:
    takes: [uint8, int8, int16, int32, int64]
    cite: {paddle: [args.x, returns]}
    expect: {like: x}
  no-floats:
    says: A floating-point input is ruled out.
    cite: {numpy: args.x, torch: summary, paddle: args.x}
    cases:
      float32: {cast: {x: float32}, expect: {forbidden: true}}
  mint-checks-its-input:
    says: A Python number raises TypeError, and a float tensor RuntimeError.
    cite: {mindspore: [raises.TypeError, raises.RuntimeError]}
    calls:
      mindspore: mindspore.mint.bitwise_not(x)
    cases:
      number: {with: {x: 12}, expect: {raises: TypeError}}
      float32: {cast: {x: float32}, expect: {raises: RuntimeError}}

recipes:
  torch to mindspore:
    tilde-is-logical:
      says: "~ is a logical not, so an integer tensor gives bools and not its flipped bits."
      from: "~x"
      plain: "~x"
      when: has_integers(x)
      write: mindspore.ops.invert(x)
      covers: operator
