# From tinygrad 0.14.0 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 8,111 cases, of the ops and dtypes under `supported`. Some of these runs were made with an
# earlier catalogue and without diagnoses, so their covers of wrong values have no `as`, and a run
# today may differ in a few cases. Accept a run of your own on top of this file.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "52b51a94"
    title: "elu: forward gives wrong values"
    example: "elu(x[1], alpha=1.0) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 16, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [forward, backward]
        kind: value
        when: [an input holds NaN,
          an input holds a magnitude < 1e-6 and an input holds a value > 1]

  - id: "48b8c049"
    title: "sub: backward gives wrong values when gradients accumulate over two passes"
    example: "sub(x[11x13], y[11x13]) use=accumulate: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sub]
        pass: [backward]
        kind: value
        when: [gradients accumulate over two passes]

  - id: "4ff90301"
    title: "atan: the second derivative gives wrong values"
    example: "atan(x[5x13]) use=second_order: 3 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan]
        pass: [second_order]
        kind: value
        when: [always]

  - id: "171242ad"
    title: "acosh: forward gives wrong values when an input holds a value > 700 and an input holds a value < 0"
    example: "acosh(x[5x13]) values=extreme:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [acosh]
        pass: [forward, backward]
        kind: value
        when: [an input holds a value > 700 and an input holds a value < 0]

  - id: "608bcad7"
    title: "amax: forward gives wrong values when an input holds NaN and dim is None"
    example: "amax(x[18x5], dim=None, keepdim=False) values=nan_last:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [amax]
        pass: [forward]
        kind: value
        when: [an input holds NaN and dim is None]

  - id: "c0d5a5d4"
    title: "amin: forward gives wrong values when an input holds NaN and an input is 2-d"
    example: "amin(x[3x37], dim=-2, keepdim=True) values=nan_last:x: 1 of 37 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [amin]
        pass: [forward]
        kind: value
        when: [an input holds NaN and an input is 2-d]

  - id: "362e9f29"
    title: "argmax, cummax: forward gives wrong values when an input holds NaN"
    example: "cummax(x[1], dim=-1) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [argmax]
        pass: [forward]
        kind: value
        when: [an input holds NaN]
      - ops: [cummax]
        pass: [forward, backward]
        kind: value
        when: [an input holds NaN]

  - id: "79dc485b"
    title: "asin: forward gives wrong values when an input holds a magnitude < 0.002"
    example: "asin(x[5x13]) values=small:x: 34 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [asin]
        pass: [forward, second_order]
        kind: value
        when: [an input holds a magnitude < 0.002]

  - id: "95745eb6"
    title: "asinh: forward gives wrong values"
    example: "asinh(x[1]) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [asinh]
        pass: [forward, backward]
        kind: value
        when: [an input holds a value < -80,
          an input holds a magnitude < 0.002 and an input is 3-d]

  - id: "3acf8097"
    title: "atan: forward gives wrong values when an input holds a magnitude > 700 or a magnitude < 0.002"
    example: "atan(x[1]) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 14, dtypes: [float32]}
    covers:
      - ops: [atan]
        pass: [forward, backward]
        kind: value
        when: [an input holds a magnitude > 700, an input holds a magnitude < 0.002]

  - id: "1b9870df"
    title: "atanh: forward gives wrong values when an input holds a magnitude < 1e-6"
    example: "atanh(x[2x3x11]) values=tiny:x: 66 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [atanh]
        pass: [forward]
        kind: value
        when: [an input holds a magnitude < 1e-6]

  - id: "e474bce8"
    title: "celu: forward gives wrong values when the values are of the kind minute or tiny"
    example: "celu(x[67], alpha=0.5) values=minute:x: 33 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward, backward]
        kind: value
        when: [the values are of the kind minute, the values are of the kind tiny]

  - id: "f35a9610"
    title: "cos: forward gives wrong values when the values are of the kind extreme"
    example: "cos(x[5x13]) values=extreme:x: 30 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [cos]
        pass: [forward]
        kind: value
        when: [the values are of the kind extreme]

  - id: "c9821c2a"
    title: "cosh: forward gives wrong values when the values are of the kind overflow"
    example: "cosh(x[67]) values=overflow:x: 1 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cosh]
        pass: [forward, backward]
        kind: value
        when: [the values are of the kind overflow]

  - id: "688a6574"
    title: "div: forward gives wrong values when x holds an infinity and rounding_mode = \"floor\""
    example: "div(x[11x13], y[11x13], rounding_mode='floor') values=inf_first:x: 1 of 143 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: value
        when: ["x holds an infinity and rounding_mode = \"floor\""]

  - id: "759bfdb1"
    title: "elu: forward gives wrong values"
    example: "elu(x[67], alpha=0.5) values=tiny:x: 33 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [forward, backward]
        kind: value
        when: [alpha > 0 and the values are of the kind minute,
          alpha > 0 and the values are of the kind tiny]

  - id: "b8a589d9"
    title: "erf: forward gives wrong values when an input holds a magnitude < 0.002"
    example: "erf(x[67]) values=minute:x: 67 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [erf]
        pass: [forward, second_order]
        kind: value
        when: [an input holds a magnitude < 0.002]

  - id: "0c7d8113"
    title: "floor_divide: forward gives wrong values when an input holds an infinity"
    example: "floor_divide(x[1], y[1]) values=minus_inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        when: [an input holds an infinity]

  - id: "15995e4f"
    title: "fmod: forward gives wrong values"
    example: "fmod(x[1], y[1]) values=minus_inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [fmod]
        pass: [forward]
        kind: value
        when: [y holds an infinity, y holds a magnitude < 1e-6 and an input holds a value > 1,
          x holds a value > 1e19 and an input holds a value < -5 and an input holds a magnitude < 0.02]

  - id: "09685271"
    title: "ge, le: forward gives wrong values when an input holds NaN"
    example: "ge(x[1], y[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 23, dtypes: [float32]}
    covers:
      - ops: [clamp_between]
        pass: [forward, backward]
        kind: value
        when: [an input holds NaN]
      - ops: [ge, le]
        pass: [forward]
        kind: value
        when: [an input holds NaN]

  - id: "67816242"
    title: "hardsigmoid: forward gives wrong values when an input holds a value > 1e5 or NaN"
    example: "hardsigmoid(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [hardsigmoid]
        pass: [forward]
        kind: value
        when: [an input holds a value > 1e5, an input holds NaN]

  - id: "b668ee40"
    title: "hardswish: forward gives wrong values when an input holds a value > 1e5"
    example: "hardswish(x[1]) values=inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [hardswish]
        pass: [forward, backward]
        kind: value
        when: [an input holds a value > 1e5]

  - id: "384397b5"
    title: "leaky_relu: forward gives wrong values when an input holds -inf and an input is 3-d"
    example: "leaky_relu(x[2x3x11], negative_slope=0.0) values=minus_inf_first:x: 1 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [leaky_relu]
        pass: [forward]
        kind: value
        when: [an input holds -inf and an input is 3-d]

  - id: "9ba238c8"
    title: "lerp: forward gives wrong values when y holds an infinity and weight holds a value < 0"
    example: "lerp(x[1], y[1], weight[1]) values=inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [lerp]
        pass: [forward]
        kind: value
        when: [y holds an infinity and weight holds a value < 0]

  - id: "e5f9a72c"
    title: "logaddexp: forward gives wrong values when an input holds inf"
    example: "logaddexp(x[1], y[1]) values=inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [logaddexp]
        pass: [forward, backward]
        kind: value
        when: [an input holds inf]

  - id: "3b4b7403"
    title: "logsigmoid: forward gives wrong values when an input holds -inf or the values are of the kind wide"
    example: "logsigmoid(x[1]) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [logsigmoid]
        pass: [forward, backward]
        kind: value
        when: [an input holds -inf, the values are of the kind wide]

  - id: "e8368285"
    title: "maximum, minimum: forward gives wrong values when y holds NaN"
    example: "maximum(x[1], y[1]) values=nan_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 25, dtypes: [float32]}
    covers:
      - ops: [maximum, minimum]
        pass: [forward, backward]
        kind: value
        when: [y holds NaN]
      - ops: [maximum_scalar, minimum_scalar]
        pass: [forward, backward]
        kind: value
        when: [an input holds NaN and first = True]

  - id: "53acf23c"
    title: "mish: forward gives wrong values when an input holds inf, or the values are of the kind overflow or wide"
    example: "mish(x[1]) values=inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [mish]
        pass: [forward, backward]
        kind: value
        when: [an input holds inf, the values are of the kind overflow,
          the values are of the kind wide]

  - id: "254b0d87"
    title: "pow: forward gives wrong values when x holds a value > 1e5 and y holds a value > 5"
    example: "pow(x[11x13], y[11x13]) values=huge:x,y: 71 of 143 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [forward, backward]
        kind: value
        when: [x holds a value > 1e5 and y holds a value > 5]
      - ops: [pow_scalar]
        pass: [forward, backward]
        kind: value
        when: [an input holds -inf and exponent is not whole,
          an input holds a zero and exponent is not whole and an input holds a magnitude < 0.02,
          exponent = 0.5 and the values are of the kind minus_zero]

  - id: "33045350"
    title: "relu, sign: forward gives wrong values when an input holds NaN"
    example: "relu(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [relu]
        pass: [forward, backward]
        kind: value
        when: [an input holds NaN]
      - ops: [sign]
        pass: [forward]
        kind: value
        when: [an input holds NaN]

  - id: "9c70e6a2"
    title: "relu6: forward gives wrong values when an input holds a value > 1e5 or NaN"
    example: "relu6(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [relu6]
        pass: [forward, backward]
        kind: value
        when: [an input holds a value > 1e5, an input holds NaN]

  - id: "5e1c991a"
    title: "remainder: forward gives wrong values"
    example: "remainder(x[1], y[1]) values=inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 36, dtypes: [float32]}
    covers:
      - ops: [remainder]
        pass: [forward, backward]
        kind: value
        when: [y holds an infinity, y holds a magnitude < 1e-20 and an input holds a value > 1,
          x holds a value > 1e5 and an input holds a magnitude < 0.02 and an input holds a value < -5]
      - ops: [remainder_of_scalar]
        pass: [forward]
        kind: value
        when: [an input holds an infinity and an input has 2 or more axes,
          an input holds a magnitude < 1e-20, x equals number somewhere and an input is 1-d,
          an input holds NaN and an input is 1-d]

  - id: "426b9c06"
    title: "selu: forward gives wrong values when an input holds a magnitude < 1e-6"
    example: "selu(x[2x3x11]) values=minute:x: 33 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        when: [an input holds a magnitude < 1e-6]

  - id: "0e4bef7c"
    title: "sinh: forward gives wrong values when an input holds a magnitude < 1e-6"
    example: "sinh(x[5x13]) values=tiny:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [sinh]
        pass: [forward]
        kind: value
        when: [an input holds a magnitude < 1e-6]

  - id: "001053d7"
    title: "softplus: forward gives wrong values"
    example: "softplus(x[5x13], beta=1.0, threshold=20.0) values=inf_first:x: 1 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [softplus]
        pass: [forward, backward]
        kind: value
        when: [an input holds a value < -5 and an input is 2-d and an input holds a value > 5,
          an input holds inf]

  - id: "76afbc80"
    title: "tan: forward gives wrong values when the values are of the kind extreme or singular"
    example: "tan(x[67]) values=extreme:x: 26 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [tan]
        pass: [forward, backward]
        kind: value
        when: [the values are of the kind extreme, the values are of the kind singular]

  - id: "92f6e429"
    title: "tanh: forward gives wrong values when an input holds a magnitude < 0.002 and an input is 2-d"
    example: "tanh(x[5x13]) values=minute:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [tanh]
        pass: [forward]
        kind: value
        when: [an input holds a magnitude < 0.002 and an input is 2-d]

  - id: "958156d0"
    title: "acos: backward gives wrong values when an input holds a zero"
    example: "acos(x[2x3x11]) values=all_zero:x: 66 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [acos]
        pass: [backward]
        kind: value
        when: [an input holds a zero]

  - id: "fff18041"
    title: "asin: backward gives wrong values when an input holds a zero"
    example: "asin(x[5x13]) values=all_zero:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [asin]
        pass: [backward]
        kind: value
        when: [an input holds a zero]

  - id: "83134ec6"
    title: "atan: backward gives wrong values when an input holds a zero or a value > 80"
    example: "atan(x[5x13]) values=overflow:x: 53 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [atan]
        pass: [backward]
        kind: value
        when: [an input holds a zero, an input holds a value > 80]

  - id: "f9fd9903"
    title: "celu: backward gives wrong values"
    example: "celu(x[67], alpha=0.5) values=large:x: 34 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 17, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [backward]
        kind: value
        when: [an input holds a value > 80 and an input holds a value < -700,
          an input holds a magnitude < 1e-6, the values are of the kind overflow]

  - id: "cbbb6d20"
    title: "clamp: backward gives wrong values"
    example: "clamp(x[67], min=2, max=1) values=nan_first:x: 1 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [backward]
        kind: value
        when: [an input holds NaN and max = 1 and min > 0,
          an input holds inf and max < 0 and an input holds NaN]

  - id: "b1683631"
    title: "cos: backward gives wrong values when an input holds a zero or a magnitude < 1e-6"
    example: "cos(x[5x13]) values=minus_zero:x: 2 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [cos]
        pass: [backward]
        kind: value
        when: [an input holds a zero, an input holds a magnitude < 1e-6]

  - id: "24b51d9a"
    title: "cosh: backward gives wrong values when an input holds a magnitude < 1e-6"
    example: "cosh(x[67]) values=tiny:x: 67 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [cosh]
        pass: [backward]
        kind: value
        when: [an input holds a magnitude < 1e-6]

  - id: "db97fad6"
    title: "cummax: backward gives wrong values when dim = -1 and the values are of the kind all_zero"
    example: "cummax(x[3x37], dim=-1) values=all_zero:x: 110 of 111 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cummax]
        pass: [backward]
        kind: value
        when: [dim = -1 and the values are of the kind all_zero]

  - id: "f95e0df0"
    title: "elu: backward gives wrong values"
    example: "elu(x[67], alpha=0.5) values=huge:x: 34 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 34, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [backward]
        kind: value
        when: [an input holds a zero and alpha > 0,
          an input holds a value > 80 and alpha > 0 and an input holds a value < -5,
          an input holds a magnitude < 1e-20 and alpha > 0]

  - id: "03f0a09d"
    title: "erf: backward gives wrong values"
    example: "erf(x[1]) values=inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [erf]
        pass: [backward]
        kind: value
        when: [an input holds an infinity, an input holds a zero, the values are of the kind wide]

  - id: "08c40471"
    title: "hardsigmoid: backward gives wrong values when an input holds -1 and an input holds a zero"
    example: "hardsigmoid(x[2x3x11]) values=singular:x: 6 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [hardsigmoid]
        pass: [backward]
        kind: value
        when: [an input holds -1 and an input holds a zero]

  - id: "fc3989cf"
    title: "hardtanh: backward gives wrong values when x equals min_val somewhere and min_val = 1.0"
    example: "hardtanh(x[2x3x11], min_val=1.0, max_val=1.0) values=ties:x: 22 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [backward]
        kind: value
        when: [x equals min_val somewhere and min_val = 1.0]

  - id: "064d2dc6"
    title: "selu: backward gives wrong values when an input holds a value > 80 and an input holds a value < -5"
    example: "selu(x[2x3x11]) values=overflow:x: 27 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [selu]
        pass: [backward]
        kind: value
        when: [an input holds a value > 80 and an input holds a value < -5]

  - id: "267e2392"
    title: "sin: backward gives wrong values when the values are of the kind extreme"
    example: "sin(x[2x3x11]) values=extreme:x: 16 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [sin]
        pass: [backward]
        kind: value
        when: [the values are of the kind extreme]

  - id: "57e0938c"
    title: "argmax: forward gives the wrong shape when keepdim = True and dim is None"
    example: "argmax(x[18x5], keepdim=True, dim=None): got shape [], expected [1, 1]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 11, dtypes: [float32]}
    covers:
      - ops: [argmax]
        pass: [forward]
        kind: shape
        when: [keepdim = True and dim is None]

  - id: "781cfdb6"
    title: "argmax, cummax: results are int32 where another dtype is expected"
    example: "cummax(x[1], dim=-1): got int32, expected int64"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 231, dtypes: [float32]}
    covers:
      - ops: [argmax, cummax]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

  - id: "6948b88b"
    title: "argmax: forward accepts a call that it should refuse when the axis is empty"
    example: "argmax(x[2x0], keepdim=False, dim=1) must raise: the axis is empty: returned a result, but the axis is empty"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [argmax]
        pass: [forward]
        kind: no_error
        when: [the axis is empty]

  - id: "2a2792bf"
    title: "celu: forward accepts a call that it should refuse when alpha is zero"
    example: "celu(x[5x13], alpha=0.0) must raise: alpha is zero: returned a result, but alpha is zero"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: no_error
        when: [alpha is zero]

  - id: "a01eced0"
    title: "hardtanh: forward accepts a call that it should refuse when min_val is above max_val"
    example: "hardtanh(x[2x3x11], min_val=1.0, max_val=-1.0) must raise: min_val is above max_val: returned a result, but min_val is above max_val"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: no_error
        when: [min_val is above max_val]

  - id: "cce0c53b"
    title: "isclose: forward accepts a call that it should refuse when rtol is negative"
    example: "isclose(x[11x13], y[11x13], rtol=-1.0, atol=0.0, equal_nan=True) must raise: rtol is negative: returned a result, but rtol is negative"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [rtol is negative]

supported:
  - dtypes: [float32]
    ops: [abs, acos, acosh, add, all, amax, amin, any, argmax, asin, asinh, atan, atanh, ceil,
      celu, clamp, copysign, cos, cosh, cummax, cumprod, detach, div, elu, eq, erf, exp, exp2,
      floor, floor_divide, fmod, full_like, ge, gelu, gt, hardsigmoid, hardswish, hardtanh,
      isclose, isfinite, isinf, isnan, le, leaky_relu, lerp, log, log10, log2, logaddexp,
      logical_not, logsigmoid, lt, maximum, minimum, mish, mul, ne, neg, ones_like, pow,
      reciprocal, relu, relu6, remainder, round, rsqrt, selu, sigmoid, sign, silu, sin, sinh,
      softplus, softsign, sqrt, square, sub, tan, tanh, to, trunc, where, zeros_like]
  - dtypes: [float32]
    by_expr: true
    ops: [clamp_between, maximum_scalar, minimum_scalar, pow_scalar, remainder_of_scalar,
      to_integer]
