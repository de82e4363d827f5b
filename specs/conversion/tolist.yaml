format: 2
op: tolist
summary: The elements of x as nested Python lists.
traits: []

calls:
  numpy: x.tolist()
  torch: x.tolist()
  paddle: x.tolist()
  mindspore: x.tolist()
also: {paddle: [paddle.tolist(x)]}

args:
  x: {float32: [1.5, -2]}

claims:
  lists-a-vector:
    says: A vector gives a list of its elements.
    cite: &summaries {numpy: summary, torch: summary, paddle: summary, mindspore: summary}
    formula: tuple(x)
    inputs: {n: "size(1, 9)", x: "numbers[n]"}
    dtypes: [numbers, bool]
    cases:
      floats: {expect: {equals: [1.5, -2.0]}}
      int64-beyond-float64: {with: {x: {int64: [9007199254740993]}}, expect: {equals: [9007199254740993]}}
  nests:
    says: There is one level of lists for each axis.
    cite: *summaries
    cases:
      transposed: {with: {x: {view: {int32: [[1, 2], [3, 4]]}, axes: [1, 0]}}, expect: {equals: [[1, 3], [2, 4]]}}
      no-columns: {with: {x: {float32: {shape: [2, 0]}}}, expect: {equals: [[], []]}}
  0-d-gives-a-number:
    says: A 0-d x gives a number and no list.
    cite: {numpy: summary, torch: summary, mindspore: summary}
    cases:
      float64-tenth: {with: {x: {float64: 0.1}}, expect: {equals: 0.1}}
