format: 2
op: einsum
summary: Multiply tensors and sum over axes, as an equation of labels directs.
traits: [differentiable]

calls:
  numpy: numpy.einsum(equation, *operands)
  torch: torch.einsum(equation, *operands)
  paddle: paddle.einsum(equation, *operands)
  mindspore: mindspore.ops.einsum(equation, *operands)  # documented for GPU only

args:
  equation: "ij,jk->ik"
  operands: [&a {float32: [[1, 2], [3, 4]]}, &b {float32: [[5, 6], [7, 8]]}]

claims:
  explicit-output:
    says: The labels after the arrow are the axes of the result, and all others are summed over.
    cite: {numpy: [notes, args.subscripts], torch: summary, paddle: summary, mindspore: [summary, notes]}
    formula: matrices.einstein_sum
    inputs:
      equation: ["ij,jk->ik", "ij,jk->ki", "ijk->kij", "ijk->j", "ij->", "i,k->ik", "ij,ij->i", "ij,k->i", "ij,jk,k->i"]
      operands: &operands >-
        matrices.operands_of(equation,
        numbers[matrices.term_shape(equation, 0, i, j, k)],
        numbers[matrices.term_shape(equation, 1, i, j, k)],
        numbers[matrices.term_shape(equation, 2, i, j, k)])
    dtypes: [numbers, complex]
    cases:
      transposed-product:
        with: {equation: "ij,jk->ki"}
        expect: {equals: {any: [[19, 43], [22, 50]]}}
      sum-of-everything:
        with: {equation: "ij->", operands: [*a]}
        expect: {equals: {any: 10}}
      three-operands:
        with: {equation: "ij,jk,k->i", operands: [*a, *b, {float32: [1, -1]}]}
        expect: {equals: {any: [-3, -7]}}
  implicit-output:
    says: With no arrow, the labels that occur once make the result, in alphabetical order.
    cite: {numpy: notes, torch: summary, paddle: summary}
    formula: matrices.einstein_sum
    inputs:
      equation: ["kj,ji", "j,j"]
      operands: *operands
    dtypes: [numbers, complex]
    cases:
      reordered:
        with: {equation: "kj,ja"}
        expect: {equals: {any: [[19, 43], [22, 50]]}}
  repeated-label:
    # Paddle's docs both list this and call it unimplemented.
    says: A label used twice in one operand takes its diagonal.
    cite: {numpy: notes, torch: summary}
    formula: matrices.einstein_sum
    inputs:
      equation: ["ii->i", "ii", "iji->ji", "ii,ij->j", "...jj->...j"]
      operands: *operands
    dtypes: [float32, float64, int64]
    cases:
      diagonal: {with: {equation: "ii->i", operands: [*a]}, expect: {equals: {any: [1, 4]}}}
      trace: {with: {equation: "ii", operands: [*a]}, expect: {equals: {any: 5}}}
  ellipsis-broadcasts:
    says: An ellipsis stands for the axes without a label, and those broadcast.
    cite: {numpy: notes, torch: summary, paddle: summary}
    formula: matrices.einstein_sum
    inputs:
      equation: ["...ij,...jk->...ik"]
      operands: *operands
    dtypes: [numbers, complex]
    cases:
      matrix-and-vector:
        with: {equation: "...i,...i->...", operands: [*a, {float32: [1, 10]}]}
        expect: {equals: {any: [21, 43]}}
  ellipsis-can-be-summed:
    says: Axes under an ellipsis are summed over if the output leaves it out.
    cite: {torch: notes}
    cases:
      columns:
        with: &dropped {equation: "...i->i", operands: [*a]}
        expect: {equals: {any: [4, 6]}}
  ellipsis-must-stay:
    says: An explicit output must keep the inputs' ellipsis.
    cite: {paddle: summary}
    cases:
      dropped: {with: *dropped, expect: {forbidden: true}}
  output-labels-are-valid:
    says: Each output label must come from an input, and occur once.
    cite: {torch: summary, paddle: summary}
    expect: {forbidden: true}
    cases:
      unknown: {with: {equation: "ij,jk->iz"}}
      repeated: {with: {equation: "ij,jk->ii"}}
  length-one-broadcasts:
    says: An axis of length one is broadcast against another with its label.
    cite: {torch: summary}
    cases:
      summed-label:
        with: {operands: [*a, {float32: [[5, 6]]}]}
        expect: {equals: {any: [[15, 18], [35, 42]]}}
  dtype-and-casting:
    says: dtype sets the precision, if casting allows the conversion.
    cite: {numpy: [args.dtype, args.casting]}
    calls: &options {numpy: "numpy.einsum(equation, *operands, dtype=dtype, casting=casting, optimize=optimize)"}
    cases:
      wider: {with: {dtype: {dtype: float64}}, expect: {equals: {float64: [[19, 22], [43, 50]]}}}
      unsafe: {with: {dtype: {dtype: int32}, casting: unsafe}, expect: {equals: {int32: [[19, 22], [43, 50]]}}}
      refused: {with: {dtype: {dtype: float64}, casting: "no"}, expect: {forbidden: true}}
  optimizing-keeps-the-result:
    says: An optimised order of contractions gives the same result.
    cite: {numpy: args.optimize}
    calls: *options
    cases:
      three: {with: {equation: "ij,jk,kl->il", operands: [*a, *b, *a], optimize: optimal}, expect: {equals: {any: [[85, 126], [193, 286]]}}}

probes:
  labels-differ-by-case: {with: {equation: "iI->Ii", operands: [*a]}}
  int64: {cast: {operands: int64}}

recipes:
  torch to paddle:
    labels-ignore-case:
      says: A capital and its small letter are one label; rename the capital to an unused letter.
      from: torch.einsum
      when: >-
        kinds(equation) == ('text',) and ('i' in equation and 'I' in equation or 'j' in equation and 'J' in equation
        or 'k' in equation and 'K' in equation or 'l' in equation and 'L' in equation or 'n' in equation and 'N' in equation
        or 'b' in equation and 'B' in equation or 'c' in equation and 'C' in equation or 'd' in equation and 'D' in equation
        or 'h' in equation and 'H' in equation or 'w' in equation and 'W' in equation or 't' in equation and 'T' in equation)
      write: paddle.einsum(equation.replace('I', 'z'), *operands)
      holds: "'I' in equation and 'z' not in equation"
  torch to mindspore:
    no-cpu-kernel:
      says: It has no CPU kernel, and raises.
      from: torch.einsum
      none: No one call serves every equation; write it out with transpose, reshape, matmul and sum.
