format: 2
op: angle
summary: The angle of each element in the complex plane.
traits: [elementwise]

calls:
  numpy: numpy.angle(x, deg=degrees)
  torch: torch.angle(x)
  paddle: paddle.angle(x)
  mindspore: mindspore.ops.angle(x)
also:
  torch: [x.angle()]
  paddle: [x.angle()]
  mindspore: [x.angle()]

args:
  x: {complex64: [1+1j, 0-2j, -3+0j]}

claims:
  from-the-real-axis:
    says: Each element is the angle from the positive real axis to x, by default in radians.
    cite: {numpy: [summary, returns], torch: summary, paddle: summary, mindspore: summary}
    formula: arctan2(x.imag, x.real) * (180 / pi if degrees else 1)
    inputs: {x: numbers, degrees: [true, false]}
    defaults: {degrees: false}
    dtypes: [complex]
    cases:
      radians: {expect: {close: {any: [0.7853981633974483, -1.5707963267948966, 3.141592653589793]}}}
  in-degrees:
    says: On request the angle is in degrees.
    cite: {numpy: args.deg}
    cases:
      three: {with: {degrees: true}, expect: {close: {any: [45, -90, 180]}}}
  of-real-numbers:
    says: A negative real number gives pi, any other gives 0, and NaN stays.
    cite: {torch: notes, paddle: summary}
    cases:
      listed:
        with: {x: {float32: [2, 0, -1, nan]}}
        cast: {x: [float32, float64]}
        expect: {close: {any: [0, 0, 3.141592653589793, nan]}}
  keeps-the-precision:
    says: The result is real, and as precise as x.
    cite: {paddle: [args.x, returns]}
    cases:
      complex64: {expect: {dtype: float32}}
      complex128: {cast: {x: complex128}, expect: {dtype: float64}}
  gives-float64:
    says: The result is float64.
    cite: {numpy: returns}
    cases:
      listed: {cast: {x: [complex64, complex128]}, expect: {dtype: float64}}
  angle-of-a-real:
    says: The angle of a real number is pi if it is negative, and otherwise zero.
    cite: {torch: notes}
    calls:
      numpy: null
      torch: torch.angle(x)
      paddle: null
      mindspore: null
    formula: where(x < 0, pi, 0.0)
    inputs: {x: "floats(finite=True, nonzero=True)"}
    dtypes: [float32, float64]
    gradient: [x]
    cases:
      each-sign: {with: {x: {float32: [-2, 3]}}, expect: {close: {float32: [3.141592653589793, 0]}}}

probes:
  negative-zero: {with: {x: {float32: [-0.0]}}}
