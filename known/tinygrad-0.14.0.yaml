# From tinygrad 0.14.0 (CPU device, clang 14) against torch 2.13.0+cpu on x86-64 Linux, at --level
# quick and seed 0: 31,320 cases. All families but structure in float32; exp, logical_not, mul and
# sum in float16, float64, int32 and bool. In other dtypes, accept a run of your own on top of this
# file.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "52b51a94"
    title: "elu, relu: forward gives wrong values"
    example: "relu(x[1]) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 21, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN, the values are of the kind specials,
          an input holds a magnitude < 1e-6 and alpha = 1.0]
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6 and alpha = 1.0]
      - ops: [elu]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [alpha > 0 and the values are of the kind nan_last,
          an input has one element and an input holds NaN]
      - ops: [elu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero and alpha > 0, an input holds NaN and alpha = 0.0,
          an input holds a magnitude < 1e-6 and alpha > 0]
      - ops: [relu]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [relu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN]

  - id: "4ff90301"
    title: "atan: the second derivative gives wrong values"
    example: "atan(x[5x13]) use=second_order: 3 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan]
        pass: [second_order]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "171242ad"
    title: "acosh: forward gives wrong values when the values are of the kind extreme or huge or large"
    example: "acosh(x[5x13]) values=extreme:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [acosh]
        pass: [forward]
        kind: value
        as: [NaN lost, infinity misplaced]
        when: [the values are of the kind extreme, the values are of the kind huge,
          the values are of the kind large]
      - ops: [acosh]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [the values are of the kind extreme, the values are of the kind huge,
          the values are of the kind large]

  - id: "79dc485b"
    title: "asin: forward gives wrong values when an input holds a magnitude < 0.002"
    example: "asin(x[5x13]) values=small:x: 35 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [asin]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [an input holds a magnitude < 0.002]
      - ops: [asin]
        pass: [second_order]
        kind: value
        as: [unclear]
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
        as: [not finite, overflow]
        when: [an input holds a magnitude > 80, an input holds a magnitude < 1e-6,
          the values are of the kind small]
      - ops: [asinh]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind small, the values are of the kind overflow]
      - ops: [asinh]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6]
      - ops: [asinh]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the values are of the kind overflow]

  - id: "3acf8097"
    title: "atan: forward gives wrong values when an input holds a magnitude > 700 or a magnitude < 0.002"
    example: "atan(x[1]) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 14, dtypes: [float32]}
    covers:
      - ops: [atan]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds an infinity]
      - ops: [atan]
        pass: [forward]
        kind: value
        as: [far off, slightly off, zero]
        when: [an input holds a magnitude < 0.002, the values are of the kind extreme,
          the values are of the kind large]
      - ops: [atan]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds a magnitude > 700]
      - ops: [atan]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the values are of the kind specials]

  - id: "1b9870df"
    title: "atanh, celu, selu, sinh: forward gives wrong values when the values are of the kind minute or tiny"
    example: "sinh(x[5x13]) values=tiny:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [atanh, selu, sinh]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6]
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the values are of the kind minute, the values are of the kind tiny]
      - ops: [celu]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds a magnitude < 1e-6]

  - id: "f35a9610"
    title: "cos: forward gives wrong values when the values are of the kind extreme"
    example: "cos(x[5x13]) values=extreme:x: 32 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [cos]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the values are of the kind extreme]

  - id: "c9821c2a"
    title: "cosh: forward gives wrong values when the values are of the kind overflow"
    example: "cosh(x[67]) values=overflow:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cosh]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [the values are of the kind overflow]

  - id: "759bfdb1"
    title: "elu: forward gives wrong values"
    example: "elu(x[67], alpha=0.5) values=tiny:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [alpha > 0 and the values are of the kind minute,
          alpha > 0 and the values are of the kind tiny]
      - ops: [elu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6 and alpha > 0]

  - id: "b8a589d9"
    title: "erf: forward gives wrong values when an input holds a magnitude < 0.002"
    example: "erf(x[67]) values=minute:x: 67 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [erf]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind small]
      - ops: [erf]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 0.002]
      - ops: [erf]
        pass: [second_order]
        kind: value
        as: [slightly off]
        when: [an input holds a magnitude < 0.002]

  - id: "67816242"
    title: "hardsigmoid: forward gives wrong values when an input holds a value > 1e5 or NaN"
    example: "hardsigmoid(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [hardsigmoid]
        pass: [forward]
        kind: value
        as: [NaN lost, infinity misplaced, not finite]
        when: [an input holds a value > 1e5, an input holds NaN]
      - ops: [hardsigmoid]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the values are of the kind extreme, the values are of the kind huge]

  - id: "b668ee40"
    title: "hardswish: forward gives wrong values when an input holds a value > 1e5"
    example: "hardswish(x[1]) values=inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [hardswish]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds a value > 1e5]
      - ops: [hardswish]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [an input holds a value > 1e5]

  - id: "3b4b7403"
    title: "logsigmoid: forward gives wrong values when an input holds -inf or the values are of the kind wide"
    example: "logsigmoid(x[1]) values=minus_inf_first:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [logsigmoid]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds -inf, the values are of the kind wide]
      - ops: [logsigmoid]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind wide]

  - id: "53acf23c"
    title: "mish: forward gives wrong values when an input holds inf, or the values are of the kind overflow or wide"
    example: "mish(x[1]) values=inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [mish]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds inf, the values are of the kind overflow,
          the values are of the kind wide]
      - ops: [mish]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind wide]
      - ops: [mish]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the values are of the kind overflow]
      - ops: [mish]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [an input holds inf, the values are of the kind overflow,
          the values are of the kind wide]

  - id: "9c70e6a2"
    title: "relu6: forward gives wrong values when an input holds a value > 1e5 or NaN"
    example: "relu6(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [relu6]
        pass: [forward]
        kind: value
        as: [NaN lost, infinity misplaced, not finite]
        when: [an input holds a value > 1e5, an input holds NaN]
      - ops: [relu6]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the values are of the kind extreme, the values are of the kind huge]
      - ops: [relu6]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a value > 1e5, an input holds NaN]

  - id: "56ff84df"
    title: "sign: forward gives wrong values when an input holds NaN"
    example: "sign(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [sign]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]

  - id: "001053d7"
    title: "softplus: forward gives wrong values when an input holds inf, or the values are of the kind overflow or wide"
    example: "softplus(x[5x13], beta=1.0, threshold=20.0) values=inf_first:x: 1 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [softplus]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds inf, the values are of the kind overflow,
          the values are of the kind wide]
      - ops: [softplus]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind overflow, the values are of the kind wide]

  - id: "76afbc80"
    title: "tan: forward gives wrong values when the values are of the kind extreme or singular"
    example: "tan(x[67]) values=extreme:x: 27 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [tan]
        pass: [forward, backward]
        kind: value
        as: [far off]
        when: [the values are of the kind extreme]
      - ops: [tan]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [the values are of the kind singular]

  - id: "92f6e429"
    title: "tanh: forward gives wrong values when an input holds a magnitude < 1e-6 or the values are of the kind small"
    example: "tanh(x[5x13]) values=minute:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [tanh]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind small]
      - ops: [tanh]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6, the values are of the kind small]

  - id: "958156d0"
    title: "acos, asin: backward gives wrong values when an input holds a zero"
    example: "asin(x[5x13]) values=all_zero:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 11, dtypes: [float32]}
    covers:
      - ops: [acos, asin]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero]

  - id: "83134ec6"
    title: "atan: backward gives wrong values when an input holds a zero or a magnitude > 80"
    example: "atan(x[5x13]) values=singular:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [atan]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero]
      - ops: [atan]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [the values are of the kind huge]
      - ops: [atan]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind overflow]

  - id: "f9fd9903"
    title: "celu, selu: backward gives wrong values"
    example: "selu(x[2x3x11]) values=overflow:x: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 22, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input holds a magnitude < 1e-6, the values are of the kind huge,
          the values are of the kind large, the values are of the kind extreme,
          the values are of the kind overflow]
      - ops: [celu]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds a magnitude < 1e-6]
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 80]

  - id: "b1683631"
    title: "cos: backward gives wrong values when an input holds a zero or a magnitude < 1e-6"
    example: "cos(x[5x13]) values=tiny:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [cos]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds a zero, an input holds a magnitude < 1e-6]

  - id: "24b51d9a"
    title: "cosh: backward gives wrong values when an input holds a magnitude < 1e-6"
    example: "cosh(x[67]) values=tiny:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [cosh]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6]

  - id: "f95e0df0"
    title: "elu: backward gives wrong values"
    example: "elu(x[67], alpha=0.5) values=huge:x: 34 of 67 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 34, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero and alpha > 0, an input holds a value > 80 and alpha > 0,
          an input holds a magnitude < 1e-20 and alpha > 0]
      - ops: [elu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: ["an input holds a value > 80 and alpha > 0 and alpha != 1.0",
          an input holds a value > 80 and alpha = 1.0]

  - id: "03f0a09d"
    title: "erf: backward gives wrong values"
    example: "erf(x[1]) values=inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [erf]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds an infinity]
      - ops: [erf]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero]
      - ops: [erf]
        pass: [backward]
        kind: value
        as: [far off, slightly off]
        when: [the values are of the kind specials, the values are of the kind wide]

  - id: "fc3989cf"
    title: "hardtanh: backward gives wrong values when x equals min_val somewhere and min_val = 1.0"
    example: "hardtanh(x[2x3x11], min_val=1.0, max_val=1.0) values=ties:x: 22 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [x equals min_val somewhere and min_val = 1.0]

  - id: "267e2392"
    title: "sin: backward gives wrong values when the values are of the kind extreme"
    example: "sin(x[2x3x11]) values=extreme:x: 16 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [sin]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the values are of the kind extreme]

  - id: "95a3cd75"
    title: "maximum_scalar, minimum_scalar: forward gives wrong values when an input holds NaN and first = True"
    example: "maximum_scalar(x[1], number=0, first=True) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 17, dtypes: [float32]}
    covers:
      - ops: [maximum_scalar, minimum_scalar]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and first = True]
      - ops: [maximum_scalar, minimum_scalar]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN and first = True]

  - id: "c12c2e81"
    title: "pow_scalar: forward gives wrong values"
    example: "pow_scalar(x[5x13], exponent=1.5) values=specials:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [pow_scalar]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds a zero and exponent is not whole and exponent < 0,
          exponent is not whole and an input holds -inf and exponent > 1]

  - id: "b9cc1327"
    title: "remainder_of_scalar: forward gives wrong values"
    example: "remainder_of_scalar(x[1], number=0) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 27, dtypes: [float32]}
    covers:
      - ops: [remainder_of_scalar]
        pass: [forward]
        kind: value
        as: [NaN lost, not finite]
        when: [an input holds a magnitude < 1e-20, an input holds an infinity and number > 1,
          x equals number somewhere and number = 0, number < 0 and an input holds an infinity,
          an input holds NaN and an input is 1-d]
      - ops: [remainder_of_scalar]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the values are of the kind minute,
          an input holds a magnitude < 1e-20 and number is not whole]

  - id: "0db2c2fd"
    title: "pow_scalar: backward gives wrong values"
    example: "pow_scalar(x[2x3x11], exponent=0.5) values=specials:x: the gradient is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [exponent = 0.5 and the values are of the kind minus_zero,
          exponent = 0.5 and the values are of the kind specials]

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

  - id: "48b8c049"
    title: "sub: backward gives wrong values when gradients accumulate over two passes"
    example: "sub(x[11x13], y[11x13]) use=accumulate: the gradient is 1.5 times the right one"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sub]
        pass: [backward]
        kind: value
        as: [factor 1.5]
        when: [gradients accumulate over two passes]

  - id: "688a6574"
    title: "div: forward gives wrong values when y holds an infinity and rounding_mode = \"floor\""
    example: "div(x[11x13], y[11x13], rounding_mode='floor') values=specials:x,y: 8 of 143 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["y holds an infinity and rounding_mode = \"floor\""]

  - id: "0c7d8113"
    title: "floor_divide: forward gives wrong values when y holds an infinity"
    example: "floor_divide(x[1], y[1]) values=minus_inf_first:y: the result is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        as: [zero]
        when: [y holds an infinity]

  - id: "15995e4f"
    title: "fmod: forward gives wrong values"
    example: "fmod(x[1], y[1]) values=minus_inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 10, dtypes: [float32]}
    covers:
      - ops: [fmod]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [y holds an infinity,
          y holds a magnitude < 1e-6 and an input holds a magnitude < 1e-20,
          x holds a magnitude > 1e5 and the values are of the kind extreme,
          y holds a magnitude < 1e-6 and the values are of the kind tiny,
          x holds a value > 1e5 and the values are of the kind huge]
      - ops: [fmod]
        pass: [forward]
        kind: value
        as: [far off]
        when: [y holds a magnitude < 1e-6 and an input holds a magnitude < 1e-20,
          x holds a magnitude > 1e5 and the values are of the kind extreme,
          y holds a magnitude < 1e-6 and the values are of the kind tiny,
          x holds a value > 1e5 and the values are of the kind huge]

  - id: "09685271"
    title: "ge, le: forward gives wrong values when an input holds NaN"
    example: "ge(x[1], y[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 14, dtypes: [float32]}
    covers:
      - ops: [ge, le]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]

  - id: "e5f9a72c"
    title: "logaddexp: forward gives wrong values when an input holds inf"
    example: "logaddexp(x[1], y[1]) values=inf_first:y: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [logaddexp]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds inf, x holds -inf and x equals y somewhere]

  - id: "e8368285"
    title: "maximum, minimum: forward gives wrong values when y holds NaN"
    example: "maximum(x[1], y[1]) values=nan_first:y: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [maximum, minimum]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [y holds NaN]
      - ops: [maximum, minimum]
        pass: [backward]
        kind: value
        as: [zero]
        when: [y holds NaN]

  - id: "254b0d87"
    title: "pow: forward gives wrong values when y holds a magnitude > 1e5 and x holds a value < 0"
    example: "pow(x[11x13], y[11x13]) values=huge:x,y: 71 of 143 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [forward, backward]
        kind: value
        as: [infinity misplaced, not finite]
        when: [y holds a magnitude > 1e5 and x holds a value < 0,
          the values are of the kind specials]

  - id: "5e1c991a"
    title: "remainder: forward gives wrong values"
    example: "remainder(x[1], y[1]) values=inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [remainder]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [y holds an infinity, y holds a magnitude < 1e-20,
          x holds a magnitude > 1e5 and the values are of the kind extreme,
          x holds a value < -1e5 and an input holds a magnitude < 0.02 and the values are of the kind huge]
      - ops: [remainder]
        pass: [forward]
        kind: value
        as: [far off]
        when: [y holds a magnitude < 1e-20,
          x holds a magnitude > 1e5 and the values are of the kind extreme,
          x holds a value < -1e5 and an input holds a magnitude < 0.02 and the values are of the kind huge]
      - ops: [remainder]
        pass: [backward]
        kind: value
        as: [zero]
        when: [y holds an infinity, y holds a magnitude < 1e-20,
          x holds a magnitude > 1e5 and the values are of the kind extreme,
          x holds a value < -1e5 and an input holds a magnitude < 0.02 and the values are of the kind huge]

  - id: "89ab697f"
    title: "clamp_between: forward gives wrong values when an input holds NaN"
    example: "clamp_between(x[1], high[1]) values=nan_first:high: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [clamp_between]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [clamp_between]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]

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

  - id: "608bcad7"
    title: "amax: forward gives wrong values when an input holds NaN and dim is None"
    example: "amax(x[18x5], dim=None, keepdim=False) values=nan_last:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [amax]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and dim is None]

  - id: "c0d5a5d4"
    title: "amin, cummax, cummin, max, min: forward gives wrong values when an input holds NaN"
    example: "max(x[3x37]) values=nan_last:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 19, dtypes: [float32]}
    covers:
      - ops: [amin]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and an input holds a value < 0]
      - ops: [cummax]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and dim = 0]
      - ops: [cummax, cummin]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]
      - ops: [cummin]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and the length along dim is more than 16]
      - ops: [max, min]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [max]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds NaN and dim is not None]
      - ops: [max, min]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]
      - ops: [min]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds NaN and keepdim = False]

  - id: "362e9f29"
    title: "argmax, argmin: forward gives wrong values when an input holds NaN"
    example: "argmax(x[1], keepdim=False, dim=0) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [argmax, argmin]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]

  - id: "8f6d797f"
    title: "argsort: forward gives wrong values when an input holds NaN and descending = False"
    example: "argsort(x[18x5], dim=0, descending=False, stable=False) values=nan_first:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [argsort]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds NaN and descending = False]

  - id: "d71b6797"
    title: "logcumsumexp: forward gives wrong values"
    example: "logcumsumexp(x[18x5], dim=0) values=masked:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [logcumsumexp]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds an infinity and dim is not the last axis,
          an input holds -inf and dim > 1]

  - id: "8079059c"
    title: "logsumexp: forward gives wrong values"
    example: "logsumexp(x[18x5], dim=0, keepdim=True) values=inf_first:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [logsumexp]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds an infinity and dim > 1,
          an input holds inf and dim is not the last axis]

  - id: "57e0938c"
    title: "argmax, argmin: forward gives the wrong shape when keepdim = True and dim is None"
    example: "argmax(x[18x5], keepdim=True, dim=None): keepdim is ignored: the result is that of keepdim=False"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [argmax]
        pass: [forward]
        kind: shape
        when: [keepdim = True and dim is None]
      - ops: [argmin]
        pass: [forward]
        kind: shape
        when: [dim is None and keepdim = True]

  - id: "781cfdb6"
    title: "argmax, argmin, argsort, cummax and 3 more ops: results are int32 where another dtype is expected"
    example: "cummin(x[1], dim=0): got int32, expected int64"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 26, dtypes: [float32, bool]}
    covers:
      - ops: [argmax, argmin, argsort, cummax, cummin]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [max, min]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [dim is not None]
      - ops: [max_pool1d, max_pool2d, max_pool3d]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [return_indices = True]
      - ops: [sort, topk]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [mul]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is bool and an input is a Python number]
      - ops: [sum]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is bool]

  - id: "83f5d65b"
    title: "logsumexp: forward raises TypeError when dim = [0, 1]"
    example: "logsumexp(x[3x37], dim=[0, 1], keepdim=False): TypeError: '<=' not supported between instances of 'int' and 'tuple'"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 52, dtypes: [float32]}
    covers:
      - ops: [logsumexp]
        pass: [forward]
        kind: exception
        as: ["TypeError: Q not supported between instances of Q and Q"]
        when: ["dim = [0, 1]"]

  - id: "6948b88b"
    title: "argmax, argmin, max, min: forward accepts a call that it should refuse when the axis is empty"
    example: "max(x[2x0], dim=1, keepdim=True) must raise: the axis is empty: returned a result, but the axis is empty"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [argmax, argmin, max, min]
        pass: [forward]
        kind: no_error
        when: [the axis is empty]

  - id: "4df3a69c"
    title: "einsum: forward raises RuntimeError when equation = \"...ij,...jk->...ik\""
    example: "einsum(operands[0][2x1x3x19], operands[1][3x19x2], equation='...ij,...jk->...ik'): RuntimeError: {('j', 19), ('b', 1), ('a', 2), ('b', 3), ('k', 2), ('i', 3)} contains different values for the same key"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [einsum]
        pass: [forward, backward]
        kind: exception
        as: ["RuntimeError: {(Q, N), (Q, N), (Q, N), (Q, N), (Q, N), (Q, N)} contains different values for the same key"]
        when: ["equation = \"...ij,...jk->...ik\""]

  - id: "3b43dd11"
    title: "scatter_add: backward gives wrong values when gradients accumulate over two passes"
    example: "scatter_add(x[2x1x3x2x4], index[6x1x2x1x3 int64], src[6x1x2x1x3], dim=0) use=accumulate: the gradient is 1.5 times the right one"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [scatter_add]
        pass: [backward]
        kind: value
        as: [factor 1.5]
        when: [gradients accumulate over two passes]

  - id: "5e9ab1b9"
    title: "chunk, diagonal: backward raises AssertionError when gradients accumulate over two passes"
    example: "diagonal(x[2x1x3x2x4]) use=accumulate: AssertionError: memory coalescing should be on INDEX, not Ops.LOAD"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [chunk, diagonal]
        pass: [backward]
        kind: exception
        as: ["AssertionError: memory coalescing should be on INDEX, not Ops.LOAD"]
        when: [gradients accumulate over two passes]

  - id: "69a33782"
    title: "getitem: backward raises AssertionError when gradients accumulate over two passes"
    example: "getitem(x[2x1x3x2x4], index=1:) use=accumulate: AssertionError: memory coalescing should be on INDEX, not Ops.CONST"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [getitem]
        pass: [backward]
        kind: exception
        as: ["AssertionError: memory coalescing should be on INDEX, not Ops.CONST"]
        when: [gradients accumulate over two passes]

  - id: "41befdf9"
    title: "cat: forward raises IndexError when the ranks differ"
    example: "cat(tensors[0][0], tensors[1][2x3], tensors[2][2x1], dim=1): IndexError: dim=1 out of range [-1, 0]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cat]
        pass: [forward]
        kind: exception
        as: ["IndexError: dim=N out of range N"]
        when: [the ranks differ]

  - id: "c614e8a9"
    title: "cat: forward raises RuntimeError when another input is bool"
    example: "cat(tensors[0][3x1x3x2x4 bool], tensors[1][1x1x3x2x4], tensors[2][2x1x3x2x4], tensors[3][1x1x3x2x4]): RuntimeError: UOp verification failed at 23 on Ops.OR dtypes.float 2 [(Ops.CAST, dtypes.float, dtypes.float), (Ops.PAD, dtypes.float, None)] None"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cat]
        pass: [forward]
        kind: exception
        as: ["RuntimeError: UOp verification failed at N on Ops.OR T N [(Ops.CAST, T, T), (Ops.PAD, T, None)] None"]
        when: [another input is bool]

  - id: "5ce84c1c"
    title: "diagonal: forward raises ValueError when offset = -7, or offset > 1 and dim2 > 0"
    example: "diagonal(x[2x1x3x2x4], offset=2): ValueError: invalid shrink ((0, 3), (0, 2), (0, 4), (0, 2), (2, -1)) for (3, 2, 4, 2, 1)"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [diagonal]
        pass: [forward]
        kind: exception
        as: ["ValueError: invalid shrink (N) for N"]
        when: [offset = -7, offset > 1 and dim2 > 0]

  - id: "e9a98788"
    title: "expand: forward accepts a call that it should refuse when a new axis is left open"
    example: "expand(x[3], size=[-1, 3]) must raise: a new axis is left open: returned a result, but a new axis is left open"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [expand]
        pass: [forward]
        kind: no_error
        when: [a new axis is left open]

  - id: "6e2376cd"
    title: "expand: forward accepts a call that it should refuse when an axis is lost"
    example: "expand(x[1x3], size=[3]) must raise: an axis is lost: returned a result, but an axis is lost"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [expand]
        pass: [forward]
        kind: no_error
        when: [an axis is lost]

  - id: "fdffdfaf"
    title: "flatten: forward accepts a call that it should refuse when the start is after the end"
    example: "flatten(x[2x3x4], start_dim=2, end_dim=1) must raise: the start is after the end: returned a result, but the start is after the end"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [flatten]
        pass: [forward]
        kind: no_error
        when: [the start is after the end]

  - id: "12a488c2"
    title: "gather, scatter, scatter_add: forward accepts a call that it should refuse when an index is past the end"
    example: "gather(x[3], index[1 int64], dim=0) must raise: an index is past the end: returned a result, but an index is past the end"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [gather, scatter, scatter_add]
        pass: [forward]
        kind: no_error
        when: [an index is past the end]

  - id: "1ab9a493"
    title: "max_pool1d: forward gives wrong values when the values are of the kind nan_last"
    example: "max_pool1d(input[2x3x10], kernel_size=2, padding=0, ceil_mode=False, dilation=1, return_indices=False) values=nan_last:input: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [max_pool1d]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [the values are of the kind nan_last]
      - ops: [max_pool1d]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the values are of the kind nan_last]

  - id: "21d94f56"
    title: "max_pool2d: forward gives wrong values when an input holds NaN"
    example: "max_pool2d(input[2x3x8x10], kernel_size=2, padding=0, ceil_mode=False, dilation=1, return_indices=False) values=nan_last:input: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [max_pool2d]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [max_pool2d]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds NaN and return_indices = True]
      - ops: [max_pool2d]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input holds NaN]

  - id: "fbea5a50"
    title: "max_pool3d: forward gives wrong values when the values are of the kind nan_first"
    example: "max_pool3d(input[2x3x3x8x10], kernel_size=2, padding=0, ceil_mode=False, dilation=1, return_indices=False) values=nan_first:input: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [max_pool3d]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [the values are of the kind nan_first]
      - ops: [max_pool3d]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the values are of the kind nan_first]

  - id: "f2799530"
    title: "interpolate: backward raises RuntimeError when size = 3"
    example: "interpolate(input[1x1x3x4x7], mode='nearest', size=3, scale_factor=None): RuntimeError: UOp verification failed at 12 on Ops.INDEX dtypes.float 2 [(Ops.PARAM, dtypes.float, ParamArg(1, dtypes.float, device='CPU')), (Ops.CAST, dtypes.float, dtypes.float)] None"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [interpolate]
        pass: [backward]
        kind: exception
        as: ["RuntimeError: UOp verification failed at N on Ops.INDEX T N [(Ops.PARAM, T, ParamArg(N, T, device=Q)), (Ops.CAST,"]
        when: [size = 3]

  - id: "8042d8d2"
    title: "avg_pool1d, max_pool1d, max_pool2d, max_pool3d: forward accepts a call that it should refuse when the padding is more than half the kernel"
    example: "avg_pool1d(input[2x3x7], kernel_size=2, stride=[3], padding=2, ceil_mode=True, count_include_pad=False) must raise: the padding is more than half the kernel: returned a result, but the padding is more than half the kernel"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [avg_pool1d, max_pool1d, max_pool2d, max_pool3d]
        pass: [forward]
        kind: no_error
        when: [the padding is more than half the kernel]

  - id: "3704f42e"
    title: "conv1d, conv2d: forward accepts a call that it should refuse when the padding is negative"
    example: "conv1d(input[2x4x10], weight[2x2x1], bias[2], stride=2, padding=-1, dilation=2, groups=2) must raise: the padding is negative: returned a result, but the padding is negative"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [conv1d, conv2d]
        pass: [forward]
        kind: no_error
        when: [the padding is negative]

  - id: "435a7875"
    title: "conv_transpose1d, conv_transpose2d, conv_transpose3d: forward accepts a call that it should refuse when output_padding is not below the stride"
    example: "conv_transpose1d(input[2x9x2], weight[9x2x2], stride=2, padding=1, output_padding=2, groups=3, dilation=1) must raise: output_padding is not below the stride: returned a result, but output_padding is not below the stride"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [conv_transpose1d, conv_transpose2d, conv_transpose3d]
        pass: [forward]
        kind: no_error
        when: [output_padding is not below the stride]

  - id: "a809adb6"
    title: "scaled_dot_product_attention: forward gives wrong values"
    example: "scaled_dot_product_attention(query[2x4x5], key[2x5x5], value[2x5x3], attn_mask[4x5 bool], is_causal=False, enable_gqa=False) layout=stepped:value: 6 of 24 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [biased_attention]
        pass: [forward]
        kind: value
        as: [NaN lost, not finite]
        when: [bias holds an infinity and query holds a magnitude < 0.02,
          key holds -inf and the values are of the kind masked_row]
      - ops: [biased_attention]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [bias holds an infinity and query holds a magnitude < 0.02,
          key holds -inf and the values are of the kind masked_row]
      - ops: [scaled_dot_product_attention]
        pass: [forward, backward]
        kind: value
        as: [not finite, overflow]
        when: [attn_mask is given and query holds a value > 80 and query holds a value < 0,
          attn_mask is expanded, value is a slice with a step,
          the values are of the kind masked_row and query holds a magnitude < 0.02 and attn_mask is given]

  - id: "892f412a"
    title: "normalize: backward gives wrong values"
    example: "normalize(x[3x37], p=2.0, dim=0, eps=0.3) values=zeros:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [normalize]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the values are of the kind all_zero, "an input has one element and p != 2.0",
          "an input holds a zero and eps != 1e-12 and dim = 0"]
      - ops: [normalize]
        pass: [backward]
        kind: value
        as: [unclear]
        when: ["an input has one element and p != 2.0"]

  - id: "88030db8"
    title: "batch_norm: the second derivative gives wrong values"
    example: "batch_norm(input[3x2x19], weight[2], training=True, eps=1e-05) use=second_order: 114 of 114 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [batch_norm, residual_block]
        pass: [second_order]
        kind: value
        as: [unclear]
        when: [always]

  - id: "f3901804"
    title: "binary_cross_entropy: forward gives wrong values when input holds a zero or 1"
    example: "binary_cross_entropy(input[9x11], target[9x11], reduction='mean') values=halves:input,target: the result is NaN where it should be finite"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 26, dtypes: [float32]}
    covers:
      - ops: [binary_cross_entropy]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [input holds a zero, input holds 1]

  - id: "5bd87c48"
    title: "binary_cross_entropy_with_logits: forward gives wrong values when an input holds inf"
    example: "binary_cross_entropy_with_logits(input[1], target[1], reduction='sum') values=inf_first:input: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [binary_cross_entropy_with_logits]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds inf]

  - id: "9332ce0e"
    title: "cross_entropy: forward gives wrong values when an input holds -inf and ignore_index > 1"
    example: "cross_entropy(input[2x19x1x2x2], target[2x1x2x2 int64], ignore_index=2, reduction='mean', label_smoothing=0.2) values=masked:input: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [cross_entropy]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds -inf and ignore_index > 1]
      - ops: [soft_cross_entropy]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input has one element]

  - id: "1992066c"
    title: "layer_norm, log_softmax, softmin: forward gives wrong values"
    example: "softmin(x[1], dim=-1) values=minus_inf_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 10, dtypes: [float32]}
    covers:
      - ops: [layer_norm, softmin]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input has one element]
      - ops: [log_softmax]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input has one element, an input holds NaN and dim > 1]

  - id: "067ce8de"
    title: "nll_loss: forward gives wrong values"
    example: "nll_loss(input[2x19x3x2], target[2x3x2 int64], weight[19], ignore_index=0, reduction='mean') values=inf_first:weight: the result is NaN where it should be finite"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [nll_loss]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [weight holds NaN or inf and weight holds a value > 0,
          input holds -inf and an input holds a magnitude < 0.002 and weight is given]

  - id: "95aa19e6"
    title: "softmax: forward gives wrong values when an input holds NaN or inf and the length along dim is 1"
    example: "softmax(x[1], dim=0) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [softmax]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN or inf and the length along dim is 1]
      - ops: [softmax_all]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input has one element]

  - id: "05115a63"
    title: "lstm_cell: backward gives wrong values"
    example: "lstm_cell(input[1x1], hx[0][1x1], hx[1][1x1], w_ih[4x1], w_hh[4x1]) values=inf_first:input: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 29, dtypes: [float32]}
    covers:
      - ops: [lstm_cell]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds a magnitude > 80 and w_hh holds a value > 1,
          an input holds a value < -80 and an input holds a value > 5,
          an input has one element and input holds a magnitude > 1 and an input holds an infinity]

  - id: "a3b5bc2b"
    title: "nll_loss: backward gives wrong values"
    example: "nll_loss(input[2x19x3x2], target[2x3x2 int64], weight[19], ignore_index=0, reduction='mean') values=masked:weight: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [nll_loss]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [weight holds NaN or inf, weight holds a zero and an input holds a magnitude < 0.002,
          weight holds a zero and the values are of the kind equal]

  - id: "7766d8aa"
    title: "batch_norm_update: forward gives wrong values when input holds inf and momentum = 0.0"
    example: "batch_norm_update(input[3x3x3x4], running_mean[3], running_var[3], momentum=0.0) values=inf_last:input: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [batch_norm_update]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [input holds inf and momentum = 0.0]

  - id: "9ecd31e6"
    title: "conv_relu_pool, mlp: forward gives wrong values when an input holds NaN"
    example: "mlp(x[3x5], w1[4x5], b1[4], w2[3x4], b2[3]) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [conv_relu_pool, mlp]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [conv_relu_pool, mlp]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds NaN]
      - ops: [mlp]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN]

  - id: "aaab1f1a"
    title: "residual_block: forward gives wrong values when an input holds NaN or inf"
    example: "residual_block(x[2x2x4x4], w1[3x2x3x3], w2[2x3x3x3]) values=minus_inf_first:w1: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 19, dtypes: [float32]}
    covers:
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN or inf]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds NaN or inf]

  - id: "6f1599ea"
    title: "normalize: forward raises OverflowError when p = inf"
    example: "normalize(x[18x5], p=inf, dim=1, eps=1e-12): OverflowError: cannot convert float infinity to integer"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [normalize]
        pass: [forward, backward]
        kind: exception
        as: ["OverflowError: cannot convert T infinity to integer"]
        when: [p = inf]

  - id: "61e0a3cb"
    title: "batch_norm: forward accepts a call that it should refuse when one value a channel has no variance"
    example: "batch_norm(input[1x2], weight[2], training=True, eps=1e-05) must raise: one value a channel has no variance: returned a result, but one value a channel has no variance"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [batch_norm]
        pass: [forward]
        kind: no_error
        when: [one value a channel has no variance]

  - id: "99755c16"
    title: "group_norm: forward accepts a call that it should refuse when the channels do not divide"
    example: "group_norm(input[2x3x4], weight[3], bias[3], num_groups=2, eps=0.1) must raise: the channels do not divide: returned a result, but the channels do not divide"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [group_norm]
        pass: [forward]
        kind: no_error
        when: [the channels do not divide]

  - id: "20b2253d"
    title: "instance_norm: forward accepts a call that it should refuse when one value an image has no variance"
    example: "instance_norm(input[2x3x1], weight[3], bias[3], use_input_stats=True, eps=1e-05) must raise: one value an image has no variance: returned a result, but one value an image has no variance"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [forward]
        kind: no_error
        when: [one value an image has no variance]

  - id: "fd9eee88"
    title: "nll_loss: forward accepts a call that it should refuse when a class is past the last"
    example: "nll_loss(input[2x3], target[2 int64], weight[3], ignore_index=2, reduction='sum') must raise: a class is past the last: returned a result, but a class is past the last"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [nll_loss]
        pass: [forward]
        kind: no_error
        when: [a class is past the last]

  - id: "4f043824"
    title: "lamb: forward gives wrong values when param holds a magnitude < 1e-20, or an input holds inf and lr > 0"
    example: "lamb(param[3x5], grads[0][3x5], grads[1][3x5], grads[2][3x5], grads[3][3x5], grads[4][3x5], lr=0.1, betas=[0.9, 0.999], eps=1e-06, weight_decay=0.0) values=denormal:param: 15 of 15 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [lamb]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [param holds a magnitude < 1e-20, an input holds inf and lr > 0]
      - ops: [lamb]
        pass: [forward]
        kind: value
        as: [far off]
        when: [param holds a magnitude < 1e-20]

  - id: "4843eba6"
    title: "adam_uncorrected: forward gives wrong values"
    example: "adam_uncorrected(param[4x4], grads[0][4x4], grads[1][4x4], grads[2][4x4], lr=0.0, betas=[0.5, 0.75], eps=1e-08, weight_decay=0.1) values=specials:param,grads[0],grads[1],grads[2]: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [adam_uncorrected]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [grads holds NaN or inf and lr = 0.0, an input holds an infinity and betas holds a 0,
          an input holds 1 and betas holds a 0 and an input holds NaN]

  - id: "0f8462fd"
    title: "dampened_accumulator: forward gives wrong values when an input holds an infinity and dampening = 1.0"
    example: "dampened_accumulator(param[19], grads[0][19], grads[1][19], dampening=1.0) values=specials:param,grads[0],grads[1]: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [dampened_accumulator]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds an infinity and dampening = 1.0, grads holds NaN and an input is 1-d]

  - id: "4389d067"
    title: "running_mean_accumulator: forward gives wrong values when param holds NaN or inf and seen = 0"
    example: "running_mean_accumulator(param[], grads[0][], seen=0) values=nan_first:param: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [running_mean_accumulator]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [param holds NaN or inf and seen = 0]

  - id: "698e0f97"
    title: "lamb: forward raises ValueError when an input is 0-d"
    example: "lamb(param[], grads[0][], lr=0.1, betas=[0.5, 0.75], eps=0.1, weight_decay=0.1): ValueError: cannot broadcast tensor to fewer dimensions. shape=(1,) to new_shape=()"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [lamb]
        pass: [forward]
        kind: exception
        as: ["ValueError: cannot broadcast tensor to fewer dimensions. shape=N to new_shape=N"]
        when: [an input is 0-d]

  - id: "3540070f"
    title: "graph_residual: forward gives wrong values"
    example: "graph_residual(x[2x3x5], y[2x3x5]): 1 of 30 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 14, dtypes: [float32]}
    covers:
      - ops: [graph_residual]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]
      - ops: [graph_residual]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [an input is 1-d]
      - ops: [graph_residual]
        pass: [backward]
        kind: value
        as: [factor 0.333]
        when: [always]

  - id: "8d88dbd1"
    title: "graph_unequal_branches: forward gives wrong values"
    example: "graph_unequal_branches(x[2x3x5], y[2x3x5]) values=tiny:x,y: the result is -1.34e-11 times the right one"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [graph_unequal_branches]
        pass: [forward]
        kind: value
        as: [factor -1.34e-11]
        when: [x holds a magnitude < 1e-6 and y holds a magnitude < 0.002 and the values are of the kind tiny]

  - id: "8f9ce956"
    title: "adam: forward gives wrong values when the values are of the kind equal"
    example: "adam(param[19], grads[0][19], grads[1][19], grads[2][19], grads[3][19], grads[4][19], lr=0.1, betas=[0.9, 0.999], eps=1e-08, weight_decay=0.0, amsgrad=False, maximize=False) values=equal:param,grads[0],grads[1],grads[2],grads[3],grads[4]: 3 of 19 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the values are of the kind equal]

  - id: "7190d3dd"
    title: "sort, topk: forward gives wrong values when an input holds NaN"
    example: "sort(x[3x3x3], dim=2, descending=False, stable=True) values=nan_first:x: 2 of 27 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [forward]
        kind: value
        as: [NaN lost, not finite]
        when: [an input holds NaN and dim is not the first axis,
          dim is not the last axis and the values are of the kind nan_first]
      - ops: [sort, topk]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds NaN]
      - ops: [sort]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds NaN]
      - ops: [topk]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the values are of the kind nan_first and largest = True]
      - ops: [topk]
        pass: [backward]
        kind: value
        as: [permuted]
        when: [an input holds NaN]

  - id: "7084e97c"
    title: "sum: forward gives wrong values when an input holds a value > 1e9 and the dtype is int32"
    example: "sum(x[3x37], dim=None, keepdim=False) values=integer_limits:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [sum]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds a value > 1e9 and the dtype is int32]

  - id: "9517bbd3"
    title: "sum: results are integers of the input's dtype where another dtype is expected when the dtype is int32"
    example: "sum(x[3x37], dim=1, keepdim=True): got int32, expected int64"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 24, dtypes: [int32]}
    covers:
      - ops: [sum]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is int32]

  - id: "9332ce0e-2"
    title: "cross_entropy: forward gives wrong values"
    example: "cross_entropy(input[2x19x1x2x2], target[2x1x2x2 int64], ignore_index=2, reduction='mean', label_smoothing=0.2) values=masked:input: the result is NaN where it should not be"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [cross_entropy]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [ignore_index = -1]
      - ops: [cross_entropy]
        pass: [backward]
        kind: value
        as: [factor 0.75]
        when: [ignore_index = -1]

supported:
  - dtypes: [float16, float32, float64, int32, bool]
    ops: [exp, logical_not, mul, sum]
  - dtypes: [float32]
    ops: [abs, acos, acosh, adam, adamw, add, all, amax, amin, any, argmax, argmin, argsort,
      asin, asinh, atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm,
      binary_cross_entropy, binary_cross_entropy_with_logits, cat, ceil, celu, chunk, clamp,
      clone, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copysign, cos, cosh, cross_entropy, cummax, cummin, cumprod, cumsum, detach, diag,
      diagonal, div, dot, dropout, einsum, elu, embedding, eq, erf, exp2, expand, flatten,
      flip, floor, floor_divide, fmod, full_like, gather, ge, gelu, getitem, group_norm, gt,
      hardsigmoid, hardswish, hardtanh, instance_norm, interpolate, isclose, isfinite, isinf,
      isnan, lamb, layer_norm, le, leaky_relu, lerp, linear, log, log10, log2, log_softmax,
      logaddexp, logcumsumexp, logsigmoid, logsumexp, lstm_cell, lt, masked_fill,
      masked_select, matmul, max, max_pool1d, max_pool2d, max_pool3d, maximum, mean, min,
      minimum, mish, ne, neg, nll_loss, normalize, ones_like, pad, permute, pow, prod,
      prod_axes, rand_like, randn_like, reciprocal, relu, relu6, remainder, repeat_interleave,
      reshape, rms_norm, roll, round, rsqrt, scaled_dot_product_attention, scatter,
      scatter_add, selu, sgd, sigmoid, sign, silu, sin, sinh, softmax, softmin, softplus,
      softsign, sort, split, sqrt, square, squeeze, stack, std, sub, tan, tanh, tile, to, topk,
      transpose, tril, triu, trunc, unflatten, unsqueeze, var, where, zeros_like]
  - dtypes: [float32]
    by_expr: true
    ops: [adam_uncorrected, batch_norm_update, biased_attention, clamp_between, conv_relu_pool,
      dampened_accumulator, graph_broadcast_reuse, graph_deep_chain, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, index_by_tensors, maximum_scalar,
      minimum_scalar, mlp, pow_scalar, remainder_of_scalar, residual_block,
      running_mean_accumulator, soft_cross_entropy, softmax_all, to_integer]
