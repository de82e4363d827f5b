format: 2
op: bessel_k0e
summary: The modified Bessel function of the second kind and order 0, scaled.
traits: [elementwise, differentiable]

calls:
  torch: torch.special.scaled_modified_bessel_k0(x)
  mindspore: mindspore.ops.bessel_k0e(x)

args:
  x: {float32: [0.5, 1.5, 3]}

claims:
  scaled-up:
    says: Each element is K0(x) times exp(x), the usual scaling.
    cite: {torch: summary}
    formula: functions.bessel("k0e", x)
    inputs:
      x: numbers(0, open=True)
    cases:
      float32:
        expect: {close: {any: [1.5241093857739094, 0.9582100532948965, 0.6977615980438517]}}
      float64:
        with: {x: {float64: [0.1, 10]}}
        expect: {close: {any: [2.6823261022628944, 0.39163193443659866]}}
  scaled-down:
    says: Each element is K0(x) times exp(-|x|).
    cite: {mindspore: summary}
    cases:
      float32:
        expect: {close: {any: [0.560688509122656, 0.047706469434167564, 0.0017295780799453943]}}
