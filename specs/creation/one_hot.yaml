format: 2
op: one_hot
summary: Turn each class number into a vector with a single 1.
traits: []

calls:
  torch: torch.nn.functional.one_hot(x, classes)
  paddle: paddle.nn.functional.one_hot(x, classes)
  mindspore: mindspore.ops.one_hot(x, classes, on_value=on_value, off_value=off_value, axis=axis)

args:
  x: {int64: [2, 0]}
  classes: 3

claims:
  marks-the-class:
    says: A new axis has one place a class. By default it is the last, holding 1 at the class given and 0 elsewhere.
    cite:
      torch: summary
      paddle: summary
      mindspore: [summary, notes, args.on_value, args.off_value, args.axis]
    formula: patterns.one_hot(x, classes, on_value, off_value, axis)
    inputs:
      classes: [3, 1, 17]
      x: integers(0, classes - 1)
      on_value: [5, 0.75]
      off_value: [-1, 0.125]
      axis: one_of(0, -1, x.ndim, (x.ndim + 1) // 2)
    defaults: {on_value: 1, off_value: 0, axis: -1}
    dtypes: [int64, int32]
    excludes: {paddle: x.ndim == 0}
    cases:
      vector: {expect: &marked {equals: {any: [[0, 0, 1], [1, 0, 0]]}}}
      matrix:
        with: {x: {int64: [[1], [0]]}, classes: 4}
        expect: {equals: {any: [[[0, 1, 0, 0]], [[1, 0, 0, 0]]]}}
  gives-int64:
    says: The result is int64.
    cite: {torch: returns}
    cases:
      vector: {expect: {dtype: int64}}
  gives-float32:
    says: The result is float32, from int32 or int64 classes.
    cite: {paddle: [args.x, returns]}
    cases:
      listed: {cast: {x: [int32, int64]}, expect: {equals: {float32: [[0, 0, 1], [1, 0, 0]]}}}
  infers-the-count:
    says: With no class count, it is the largest class plus one.
    cite: {torch: args.num_classes}
    calls:
      mindspore: mindspore.mint.nn.functional.one_hot(x)
    formula: patterns.one_hot(x, classes)
    inputs: {x: "integers(0, 5)"}
    defaults: {classes: -1}
    dtypes: [int64]
    cases:
      vector: {without: [classes], expect: *marked}
  class-in-range:
    says: A class above the count is an error.
    cite: {paddle: summary}
    cases:
      too-large: {with: {x: {int64: [5, 0]}}, expect: {forbidden: true}}
  classes-are-integers:
    says: x must not be a float tensor.
    cite: {torch: args.tensor, paddle: args.x, mindspore: args.tensor}
    calls:
      mindspore: mindspore.mint.nn.functional.one_hot(x, classes)
    cases:
      float32: {cast: {x: float32}, expect: {forbidden: true}}
  on-and-off-values:
    says: Two given values take the place of 1 and 0.
    cite: {mindspore: [args.on_value, args.off_value]}
    cases:
      smoothed:
        with: {on_value: 0.75, off_value: 0.125}
        expect: {equals: {any: [[0.125, 0.125, 0.75], [0.75, 0.125, 0.125]]}}
  axis:
    says: axis is where the new axis goes.
    cite: {mindspore: [notes, args.axis]}
    cases:
      first: {with: {axis: 0}, expect: {equals: {any: [[0, 1], [0, 0], [1, 0]]}}}
  mint-count:
    says: In the mint form too, the count is the length of the new axis.
    cite: {mindspore: args.num_classes}
    calls:
      mindspore: mindspore.mint.nn.functional.one_hot(x, classes)
    cases:
      four: {with: {classes: 4}, expect: {equals: {any: [[0, 0, 1, 0], [1, 0, 0, 0]]}}}
  mint-errors:
    says: A count or classes that are no integers raise TypeError, and a count below -1 raises ValueError.
    cite: {mindspore: [raises.TypeError, raises.ValueError]}
    calls:
      mindspore: mindspore.mint.nn.functional.one_hot(x, classes)
    cases:
      fractional-count: {with: {classes: 3.5}, expect: {raises: TypeError}}
      float32: {cast: {x: float32}, expect: {raises: TypeError}}
      minus-two: {with: {classes: -2}, expect: {raises: ValueError}}

probes:
  negative-class: {with: {x: {int64: [-1, 0]}}}
  0-d: {with: {x: {int64: 1}}}

recipes:
  torch to paddle:
    gives-floats:
      says: The result is float32, not int64.
      from: torch.nn.functional.one_hot
      when: not uses('float', 'to', 'type', 'type_as', 'long', 'int', 'bool')
      write: paddle.nn.functional.one_hot(x, classes).astype("int64")
  torch to mindspore:
    count-is-not-inferred:
      says: The number of classes must be given.
      from: torch.nn.functional.one_hot
      when: not passed(classes)
      write: mindspore.ops.one_hot(x, int(x.max()) + 1)
    mint-has-no-kernel:
      says: The mint function has no CPU kernel, but ops.one_hot has.
      from: torch.nn.functional.one_hot
      plain: mindspore.mint.nn.functional.one_hot(x, classes)
      when: classes > 0 and as_shown()
      write: mindspore.ops.one_hot(x, classes)
