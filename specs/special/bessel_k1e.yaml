format: 2
op: bessel_k1e
summary: The modified Bessel function of the second kind and order 1, scaled.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.scaled_modified_bessel_k1(x)
  mindspore: mindspore.ops.bessel_k1e(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  scaled-up:
    says: Each element is K1(x) times exp(x), the usual scaling.
    cite: {torch: summary}
    formula: functions.bessel("k1e", x)
    inputs:
      x: numbers(0, open=True)
    cases:
      float32: {expect: {close: {any: [2.731009708211786, 1.243165873552553, 0.8065634801287869]}}}
      float64:
        with: {x: {float64: [0.1, 10]}}
        expect: {close: {any: [10.890182683049696, 0.41076657059578875]}}
  scaled-down:
    says: Each element is K1(x) times exp(-|x|).
    cite: {mindspore: summary}
    cases:
      float32:
        expect: {close: {any: [1.0046823252907355, 0.06189358433915626, 0.0019992709819888236]}}
