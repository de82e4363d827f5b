format: 2
op: cov
summary: The covariance matrix of variables held in rows.
traits: [differentiable]

calls:
  numpy: numpy.cov(x, rowvar=rowvar, fweights=fweights, aweights=aweights, y=y)
  torch: torch.cov(x, fweights=fweights, aweights=aweights)
  paddle: paddle.linalg.cov(x, rowvar=rowvar, fweights=fweights, aweights=aweights)
  mindspore: mindspore.ops.cov(x, fweights=fweights, aweights=aweights)
also:
  torch: ["x.cov(fweights=fweights, aweights=aweights)"]
  paddle: ["x.cov(rowvar=rowvar, fweights=fweights, aweights=aweights)"]
  mindspore: ["x.cov(fweights=fweights, aweights=aweights)"]

args:
  x: {float32: [[1, 2, 3], [2, 6, 4]]}

claims:
  sample-covariance:
    says: Rows are variables unless rowvar is off, fweights repeats observations, and the divisor is one less than their number.
    cite:
      numpy: [summary, args.m, args.bias, args.rowvar, args.fweights]
      torch: [summary, args.correction, args.fweights]
      paddle: [summary, args.x, args.ddof, args.rowvar, args.fweights]
      mindspore: [summary, args.fweights]
    formula: reductions.covariance(x if rowvar else x.T, 1, fweights)
    inputs:
      m: size(2, 33)
      n: size(2)
      rowvar: [true, false]
      x: numbers[m, n] if rowvar else numbers[n, m]
      fweights: positions(3)[n] + 1
    defaults: {rowvar: true, fweights: null}
    cases:
      two-variables: {expect: {close: {any: [[1, 1], [1, 4]]}}}
      float64-tenths:
        with: {x: {float64: [[0.1, 0.2, 0.3], [0.6, 0.2, 0.4]]}}
        expect: {close: {any: [[0.01, -0.01], [-0.01, 0.04]]}}
      repeated:
        with: {x: {float32: [[0, 4], [2, 0]]}, fweights: {int64: [3, 1]}}
        expect: {close: {any: [[4, -2], [-2, 1]]}}
  vector-gives-variance:
    says: A vector is one variable, and the result is its variance.
    cite: {torch: summary, mindspore: summary}
    cases:
      three: {with: {x: {float32: [2, 6, 4]}}, expect: {close: {any: 4}}}
  no-correction:
    says: With the correction off, the divisor is the number of observations.
    cite: {numpy: args.ddof, torch: args.correction, paddle: args.ddof, mindspore: args.correction}
    calls:
      numpy: numpy.cov(x, ddof=0)
      torch: torch.cov(x, correction=0)
      paddle: paddle.linalg.cov(x, ddof=False)
      mindspore: mindspore.ops.cov(x, correction=0)
    formula: reductions.covariance(x, 0)
    inputs:
      m: size(2, 33)
      n: size(2)
      x: floats[m, n]
    dtypes: [float32, float64]
    cases:
      two-observations:
        with: {x: {float32: [[1, 3], [6, 2]]}}
        expect: {close: {any: [[1, -2], [-2, 4]]}}
  frequency-weights:
    says: fweights counts each observation that many times.
    cite: {numpy: args.fweights, torch: args.fweights, paddle: args.fweights, mindspore: args.fweights}
    cases:
      middle-twice:
        with: {fweights: {int64: [1, 2, 1]}}
        expect: &by-total-less-one
          close: {any: [[0.66666666666666667, 0.66666666666666667], [0.66666666666666667, 3.6666666666666667]]}
      fractions: {with: {fweights: {float32: [1, 1.5, 1]}}, expect: {forbidden: true}}
  importance-weights:
    says: With w as aweights times any fweights, the divisor is the total of w less the sum of w times aweights over that total.
    cite: {numpy: notes, torch: summary}
    formula: reductions.covariance(x, 1, fweights, aweights)
    inputs:
      m: size(2, 33)
      n: size(2)
      x: floats[m, n]
      fweights: positions(3)[n] + 1
      aweights: floats(0.25, 2, finite=True)[n]
    defaults: {fweights: null}
    dtypes: [float32, float64]
    cases:
      middle-double:
        with: {aweights: {float32: [1, 2, 1]}}
        expect: {close: {any: [[0.8, 0.8], [0.8, 4.4]]}}
      with-frequencies:  # the weights are 2 and 2, so the divisor is 4 - 6 / 4
        with: {x: {float32: [[0, 2], [4, 0]]}, fweights: {int64: [2, 1]}, aweights: {float32: [1, 2]}}
        expect: {close: {any: [[1.6, -3.2], [-3.2, 6.4]]}}
  importance-weights-as-counts:
    says: With aweights, the divisor is their total less one.
    cite: {mindspore: summary}
    cases:
      middle-double: {with: {aweights: {float32: [1, 2, 1]}}, expect: *by-total-less-one}
  variables-in-columns:
    says: With rowvar off, the columns are the variables.
    cite: {numpy: args.rowvar, paddle: args.rowvar}
    cases:
      transposed:
        with: {x: {float32: [[1, 2], [2, 6], [3, 4]]}, rowvar: false}
        expect: {close: {any: [[1, 1], [1, 4]]}}
  at-most-2-d:
    says: x may not have more than two axes.
    cite: {numpy: args.m, torch: args.input, paddle: args.x, mindspore: args.input}
    cases:
      3-d: {with: {x: {float32: {shape: [2, 2, 2], start: 1}}}, expect: {forbidden: true}}
  at-least-float64:
    says: By default the result is no narrower than float64.
    cite: {numpy: args.dtype}
    cases:
      float32: {expect: {dtype: float64}}
  more-variables:
    says: y adds variables to those of x.
    cite: {numpy: args.y}
    cases:
      vectors: {with: {x: {float32: [1, 2, 3]}, y: {float32: [2, 6, 4]}}, expect: {close: {any: [[1, 1], [1, 4]]}}}
  one-importance-each:
    says: aweights must have one weight for each observation.
    cite: {mindspore: args.aweights}
    cases:
      two: {with: {aweights: {float32: [1, 2]}}, control: {with: {aweights: {float32: [1, 2, 1]}}}, expect: {forbidden: true}}
  result-shapes:
    says: The result has a row and a column for each variable.
    cite: {torch: summary}
    cases:
      no-variables: {with: {x: {float32: {shape: [0, 3]}}}, expect: {shape: [0, 0]}}

probes:
  one-observation: {with: {x: {float32: [[1], [2]]}}}
  int64: {cast: {x: int64}}
