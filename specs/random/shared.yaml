format: 2
shared:
  draws-afresh:
    says: Each call makes new draws, so two results differ.
    cite: {numpy: summary, torch: summary, paddle: summary}
    expect: {equals: false}
    cases:
      twice:
  follows-the-generator:
    says: The draws come from the generator, so equal seeds repeat them and others do not.
    cite: {torch: args.generator}
    expect: {equals: [true, false]}
    cases:
      seven: {with: {key: 7}}
  writes-to-out:
    says: out gets the result.
    cite: {torch: args.out, paddle: args.out}
    expect: {equals: true}
    cases:
      filled: {with: {out: {float32: {shape: [2, 3], fill: -99}}}}
  records-gradients:
    says: The result records gradients only if requires_grad is given.
    cite: {torch: args.requires_grad, paddle: args.requires_grad}
    cases:
      asked: {with: {requires_grad: true}, expect: {equals: [true, false]}}
  placed-as-asked:
    says: The result is on the device that is given. By default it is strided, on the CPU and not pinned.
    cite: {torch: [args.device, args.layout, args.pin_memory]}
    cases:
      meta: {with: {device: meta}, expect: {equals: [meta, cpu, true, false]}}
  placed-on-the-cpu:
    says: With the device cpu, the result is in ordinary memory, which is not pinned unless asked.
    cite: {paddle: [args.device, args.pin_memory]}
    cases:
      cpu: {with: {place: cpu}, expect: {equals: true}}
  keeps-memory-format:
    says: The result has the strides of its model, unless memory_format asks for others.
    cite: {torch: args.memory_format}
    cases:
      transposed:
        with: {view: {view: {float32: {shape: [3, 2]}}, axes: [1, 0]}}
        expect: {equals: [[3, 1], [1, 2]]}
  takes-a-name:
    says: A name may be given.
    cite: {paddle: args.name}
    cases:
      named: {with: {name: given}, expect: {shape: [2, 3]}}
  seed-is-not-negative:
    says: seed must not be negative.
    cite: {mindspore: args.seed}
    cases:
      minus-two: {with: {seed: -2}, control: {with: {seed: 2}}, expect: {forbidden: true}}
  fills-x-itself:
    says: x itself gets the draws.
    cite: {torch: summary, paddle: [summary, args.x]}
    cases:
      small: {expect: {like: x, view_of: x}}
  keeps-an-empty-shape:
    says: The result has the shape of x, also where that has no elements.
    cite: {torch: summary}
    cases:
      no-rows: {with: {x: {float32: {shape: [0, 3]}}}, expect: {shape: [0, 3]}}
  # reach is so far out that a draw beyond it has a chance of under 1e-12.
  narrow-in-float64:
    says: In float64, a distribution too narrow for float32 still spreads around its centre, and no element strays from it.
    cite: {torch: summary}
    expect: {equals: [true, true]}
    cases:
      tiny:
