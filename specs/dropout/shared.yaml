format: 2
shared:
  refuses-a-list:
    says: An x that is no tensor raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}}
  p-is-a-float:
    says: A p that is no float raises TypeError.
    cite: {mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      int: {with: {p: 0}}
      text: {with: {p: half}}
  p-is-a-probability:
    says: A p outside [0, 1] raises ValueError.
    cite: {mindspore: raises.ValueError}
    expect: {raises: ValueError}
    cases:
      negative: {with: {p: -0.1}}
      above-one: {with: {p: 1.5}}
  takes-a-name:
    says: A name may be given.
    cite: {paddle: args.name}
    expect: {like: x}
    cases:
      named: {with: {name: given}}
