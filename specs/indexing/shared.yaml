format: 2
shared:
  is-a-view:
    says: The result shares its data with x.
    cases:
      valid: {expect: {view_of: x}}
  copies:
    says: The result has storage of its own, and x stays as it was.
    cases:
      valid: {expect: {copy_of: x, unchanged: [x]}}
  list-raises-type-error:
    says: A list in place of the tensor x raises TypeError.
    cite: {mindspore: raises.TypeError}
    cases:
      list: {with: {x: [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]}, expect: {raises: TypeError}}
