format: 2
op: item
summary: The only element of x as a Python number.
traits: []

calls:
  numpy: x.item()
  torch: x.item()
  paddle: x.item()
  mindspore: x.item()
also: {mindspore: [mindspore.mint.item(x)]}

args:
  x: {float32: [[2.5]]}

claims:
  gives-the-element:
    says: A tensor of any rank with one element gives that element.
    cite: {numpy: [summary, args.args], torch: summary, paddle: summary, mindspore: summary}
    formula: x.ravel()[0]
    inputs: {x: "numbers[(1,) * len(any_shape)]"}
    dtypes: [numbers, complex, bool]
    cases:
      matrix: {expect: {equals: 2.5}}
      float64-tenth: {with: {x: {float64: 0.1}}, expect: {equals: 0.1}}
      int64-beyond-float64: {with: {x: {int64: [9007199254740993]}}, expect: {equals: 9007199254740993}}
      bool: {with: {x: {bool: [true]}}, expect: {equals: true}}
  one-element-only:
    says: x must have exactly one element.
    cite: {numpy: args.args, torch: summary}
    cases:
      two: {with: &two {x: {float32: [1, 2]}}, expect: {forbidden: true}}
  several-raise-value-error:
    says: More than one element raises ValueError.
    cite: {paddle: raises.ValueError, mindspore: raises.ValueError}
    cases:
      two: {with: *two, expect: {raises: ValueError}}
  function-errors:
    says: The function raises RuntimeError for several elements, and TypeError for a list.
    cite: {mindspore: [raises.RuntimeError, raises.TypeError]}
    calls: {numpy: null, torch: null, paddle: null, mindspore: mindspore.mint.item(x)}
    cases:
      two: {with: *two, expect: {raises: RuntimeError}}
      list: {with: {x: [2.5]}, expect: {raises: TypeError}}
  at-a-position:
    says: One int is a row-major position, and several are coordinates.
    cite: {numpy: args.args, paddle: args.args}
    calls: {numpy: x.item(*at), torch: null, paddle: x.item(*at), mindspore: null}
    expect: {equals: 3.0}
    cases:
      position: {with: {x: &transposed {view: {float32: [[1, 2], [3, 4]]}, axes: [1, 0]}, at: [1]}}
      coordinates: {with: {x: *transposed, at: [0, 1]}}
