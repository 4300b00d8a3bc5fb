# From tinygrad 0.14.0 (CPU device, clang 14) against torch 2.13.0+cpu on x86-64 Linux, at --level
# quick and seed 0: all ops in float32, and 4 in more dtypes. It lacks the failures of some products
# and indexing ops, of second backward passes and of large factorizations, which may time out. So
# accept a run of your own on top.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 4
subject: tinygrad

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
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 29, dtypes: [float32]}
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
      - ops: [remainder_of_scalar]
        pass: [forward]
        kind: value
        as: [far off]
        when: [always]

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
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [gather, scatter, scatter_add]
        pass: [forward]
        kind: no_error
        when: [an index is past the end]
      - ops: [scatter_reduce]
        pass: [forward]
        kind: no_error
        when: [always]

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
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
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
      - ops: [scaled_dot_product_attention]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [attn_mask has a row of only False]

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
      - ops: [nll_loss]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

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
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [lamb]
        pass: [forward]
        kind: exception
        as: ["ValueError: cannot broadcast tensor to fewer dimensions. shape=N to new_shape=N"]
        when: [an input is 0-d]
      - ops: [adam, masked_select, sgd]
        pass: [forward]
        kind: exception
        as: ["ValueError: cannot broadcast tensor to fewer dimensions. shape=N to new_shape=N"]
        when: [always]
      - ops: [setitem]
        pass: [forward]
        kind: exception
        as: ["ValueError: cannot broadcast tensor to fewer dimensions. shape=N to new_shape=N"]
        when: [always]

  - id: "3540070f"
    title: "graph_residual: forward gives wrong values"
    example: "graph_residual(x[2x3x5], y[2x3x5]): 1 of 30 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 17, dtypes: [float32]}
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
      - ops: [graph_residual]
        pass: [forward]
        kind: value
        as: [slightly off]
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

  - id: "fd25f0c6"
    title: "sort: backward gives wrong values"
    example: "sort(x[1025]), cotangent [1025]: got 0.131378204 at [477], expected -2.5"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "3331a6a9"
    title: "argsort, sort: forward raises IndexError"
    example: "argsort(1.): IndexError: tuple index out of range"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [argsort, sort]
        pass: [forward]
        kind: exception
        as: ["IndexError: tuple index out of range"]
        when: [always]

  - id: "1ee78a2f"
    title: "flip: forward raises AssertionError"
    example: "flip(1., dims=[0]): AssertionError: flip args must be axis ints (0,)"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [flip]
        pass: [forward]
        kind: exception
        as: ["AssertionError: flip args must be axis ints N"]
        when: [always]

  - id: "5dcbdf38"
    title: "gather: forward raises IndexError"
    example: "gather(1., dim=0, index=0): IndexError: tuple index out of range"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [gather]
        pass: [forward]
        kind: exception
        as: ["IndexError: tuple index out of range"]
        when: [always]

  - id: "1badb2ec"
    title: "scatter: forward raises IndexError"
    example: "scatter(1., dim=0, index=0, value=0): IndexError: tuple index out of range"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [scatter]
        pass: [forward]
        kind: exception
        as: ["IndexError: tuple index out of range"]
        when: [always]

  - id: "88c664f4"
    title: "topk: forward raises IndexError"
    example: "topk(1., k=1): IndexError: tuple index out of range"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [topk]
        pass: [forward]
        kind: exception
        as: ["IndexError: tuple index out of range"]
        when: [always]

  - id: "33ecb997"
    title: "transpose: forward raises IndexError"
    example: "transpose(1., dim0=0, dim1=0): IndexError: list index out of range"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [transpose]
        pass: [forward]
        kind: exception
        as: ["IndexError: list index out of range"]
        when: [always]

  - id: "39379607"
    title: "sort: backward ends the process"
    example: "sort(x[1025], dim=-1, descending=True, stable=False) values=ordinary:x: the process gave no answer within 120 s"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [backward]
        kind: crash
        as: [the process gave no answer within N s]
        when: [always]

  - id: "c52784ec"
    title: "nll_loss: forward raises IndexError when an input is 0-d"
    example: "nll_loss([1.], 0): IndexError: dim=1 out of range [-1, 0]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [nll_loss]
        pass: [forward]
        kind: exception
        as: ["IndexError: dim=N out of range N"]
        when: [an input is 0-d]

  - id: "8df35cf5"
    title: "scatter_add: forward raises IndexError when an input is 0-d"
    example: "scatter_add(1., dim=0, index=0, src=1.): IndexError: tuple index out of range"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [scatter_add]
        pass: [forward]
        kind: exception
        as: ["IndexError: tuple index out of range"]
        when: [an input is 0-d]

  - id: "e474bce8"
    title: "celu: forward gives wrong values"
    example: "celu([-1e-32]): got [0.], expected [-1e-32]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 11, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "5f9bc084"
    title: "atanh: backward gives wrong values"
    example: "atanh([[[1.197935e25]]]), cotangent [[[-1.7134169]]]: got [[[-6.162976e-33]]], expected [[[0.]]]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [atanh]
        pass: [backward]
        kind: value
        as: [far off, slightly off]
        when: [always]

  - id: "b670f0d9"
    title: "sinh: backward gives wrong values"
    example: "sinh([89.]): got [inf], expected [2.2448064e38]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sinh]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "8d88dbd1-2"
    title: "graph_unequal_branches: forward gives wrong values"
    example: "graph_unequal_branches([-1.020814e-8, 7.526e-9, 1e-8, -1e-8], [6.372e-9, -7.053e-9, -1e-8, 1e-8]): got [-6.504627e-17, -5.3080878e-17, -1e-16, -1e-16], expected [2.678828e-8, -2.2105e-8, -3e-8, 3e-8]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [graph_unequal_branches]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "cf586e58"
    title: "log_softmax: forward gives wrong values"
    example: "log_softmax([-inf], dim=0): got [0.], expected [nan]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [log_softmax]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [always]

  - id: "64d44175"
    title: "topk: forward gives wrong values"
    example: "topk([nan, 2.], k=2): got [nan, nan], expected [nan, 2.]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [topk]
        pass: [backward]
        kind: value
        as: [zero]
        when: [always]

  - id: "bce250bc"
    title: "scaled_dot_product_attention: forward gives wrong values when key.shape[-2] is below 2 and key holds NaN or inf"
    example: "scaled_dot_product_attention([[-1.]], [[-inf]], [[1.]]): got [[1.]], expected [[nan]]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [scaled_dot_product_attention]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [key holds NaN or inf]

  - id: "d1ee2f69"
    title: "biased_attention: forward gives wrong values"
    example: "biased_attention([[1.]], [[-inf], [-inf]], [[1.], [2.]], [1., 2.]): got [[nan]], expected [[0.]]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [biased_attention]
        pass: [forward]
        kind: value
        as: [NaN lost, not finite]
        when: [always]
      - ops: [biased_attention]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "3b4b7403-2"
    title: "logsigmoid: forward gives wrong values"
    example: "logsigmoid(x[5x13]) values=wide:x: 12 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [logsigmoid]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "426b9c06"
    title: "selu: forward gives wrong values"
    example: "selu(x[2x3x11]): 37 of 66 elements are imprecise, which is too many for rounding"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 16, dtypes: [float32]}
    covers:
      - ops: [selu]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "001053d7-2"
    title: "softplus: forward gives wrong values"
    example: "softplus(x[5x13], beta=1.0, threshold=20.0) values=wide:x: 13 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [softplus]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "bf52dddb"
    title: "elu: forward gives wrong values when x is between -0.014 and 0"
    example: "elu(x[2x3x11], alpha=1.0) cotangent=ones: 1 of 66 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 15, dtypes: [float32]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "a559018e"
    title: "acosh: backward gives wrong values"
    example: "acosh(x[5x13]) values=overflow:x: 28 of 65 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [acosh]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "733e28c1"
    title: "float8_round_trip: forward gives wrong values"
    example: "float8_round_trip([-0.1], format='e4m3fn'): got [-0.099975586], expected [-0.1015625]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 90, dtypes: [float32]}
    covers:
      - ops: [float8_round_trip]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [always]

  - id: "b5ff2c3f"
    title: "qr: forward gives wrong values"
    example: "qr([[1., 2.], [3., 4.]]): got 1.10458387e-07 at [1, 0], expected 0"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [qr]
        pass: [forward]
        kind: value
        as: ["the invariant \"R is upper triangular\""]
        when: [always]
      - ops: [qr]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "3eb2d974"
    title: "svd: forward gives wrong values"
    example: "svd(A[7x5] of 0.): got 0 at [0, 0], expected 1"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [svd]
        pass: [forward]
        kind: value
        as: ["the invariant \"U has orthonormal columns\""]
        when: [always]
      - ops: [svd]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "e42d70bd"
    title: "scatter_reduce: backward gives wrong values"
    example: "scatter_reduce([[1., 2.], [3., 4.]], dim=0, index=[[0, 0], [1, 0]], src=[[1., 2.], [3., 4.]], reduce='sum'), use=accumulate, cotangent [[1., 2.], [3., 4.]]: got [[3., 6.], [9., 6.]], expected [[2., 4.], [6., 4.]]"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [scatter_reduce]
        pass: [backward]
        kind: value
        as: [factor 1.5]
        when: [always]

  - id: "3a6e72c9"
    title: "svd: backward gives wrong values"
    example: "svd(A[7x5], full_matrices=False), cotangent [7x5] and [-0.37973967, -1.0320137, 1.1138337, 0.9144503, -0.4796195] and [5x5]: got 4.69919729 at [4, 0], expected -1.68087397"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 26, dtypes: [float32]}
    covers:
      - ops: [svd]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "d3802982"
    title: "svdvals: backward gives wrong values"
    example: "svdvals(A[7x5]) values=rank_deficient:A: 14 of 35 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [svdvals]
        pass: [backward]
        kind: value
        as: [far off, not finite]
        when: [always]

  - id: "23ee51e2"
    title: "augmented_assignment: backward gives wrong values"
    example: "augmented_assignment(x[2x3x1x2x4], y[3x1x2x4], operator='over', part='whole'): 24 of 24 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [augmented_assignment]
        pass: [backward]
        kind: value
        as: [factor -1.26e-13, far off]
        when: [always]

  - id: "846bb322"
    title: "svd, svdvals: forward raises ValueError"
    example: "svd(A[1x1], full_matrices=True): ValueError: not enough values to unpack (expected 2, got 1)"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [svd, svdvals]
        pass: [forward]
        kind: exception
        as: ["ValueError: not enough values to unpack (expected N, got N)"]
        when: [always]

  - id: "6bb21f55"
    title: "copy_within, setitem: forward raises IndexError"
    example: "copy_within(x[3x3x4], move='interleaved'): IndexError: shape mismatch: objects cannot be broadcast to a single shape ((3, 3, 4), (2, 3, 4), (3, 3, 4))"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [copy_within, setitem]
        pass: [forward]
        kind: exception
        as: ["IndexError: shape mismatch: objects cannot be broadcast to a single shape (N)"]
        when: [always]

  - id: "8b420be8"
    title: "augmented_assignment: backward raises RuntimeError"
    example: "augmented_assignment(x[2x3x1x2x4], y[], operator='minus', part='stepped'): RuntimeError: failed to compute gradient for Ops.AFTER in UOp(Ops.AFTER, dtypes.float, arg=None, src=( x0:=UOp(Ops.AFTER, dtypes.float, arg=None, src=( x1:=UOp(Ops.RESHAPE, dtypes.float, arg=None, src=( UOp(Ops.BUFFER, dtypes.float, arg=ParamArg(1669, dtypes.float, device='CPU'), src=( x3:=UOp(Ops.CONST, dtypes.weakint, arg=48, src=()),)), x4:=UOp(Ops.STACK, dtypes.weakint, arg=None, src=( x5:=UOp(Ops.CONST, dt"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 16, dtypes: [float32]}
    covers:
      - ops: [augmented_assignment]
        pass: [backward]
        kind: exception
        as: ["RuntimeError: failed to compute gradient for Ops.AFTER in UOp(Ops.AFTER, T, arg=None, src=( xN:=UOp(Ops.AFTER, T,"]
        when: [always]

  - id: "f984c0ea"
    title: "qr: the second derivative raises ValueError"
    example: "qr(A[2x4x4], mode='complete') use=second_order: ValueError: bad reshape: () -> (2, 4)"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [qr]
        pass: [second_order]
        kind: exception
        as: ["ValueError: bad reshape: N -> N"]
        when: [always]

  - id: "7c40eb04"
    title: "scatter_reduce: forward gives wrong values"
    example: "scatter_reduce(x[4x4], index[3x3 int64], src[3x3], dim=1, include_self=True, reduce='amax') values=nan_last:src: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [scatter_reduce]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [always]

  - id: "ddd36013"
    title: "var_mean: forward gives wrong values"
    example: "var_mean(x[1], keepdim=True, dim=None, correction=0) values=inf_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [var_mean]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [always]

  - id: "6b23ab80"
    title: "rotary_embedding: forward gives wrong values"
    example: "rotary_embedding(x[2x1x2], interleaved=False, base=500000.0, offset=0) values=inf_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [rotary_embedding]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [always]

  - id: "5a2c2645"
    title: "swiglu: forward computes in another dtype"
    example: "swiglu(gate[9x11], up[9x11 float64]): 8 of 99 elements are wrong"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [swiglu]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "f05ddd02"
    title: "multinomial, nonzero: an integer result has another dtype"
    example: "multinomial(x[3x33], num_samples=1, replacement=True): got int32, expected int64"
    note: ""
    seen: {subject: tinygrad 0.14.0, level: quick, seed: 0, cases: 42, dtypes: [float32]}
    covers:
      - ops: [multinomial, nonzero]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

supported:
  - dtypes: [float16, float64, int32, bool]
    ops: [exp, logical_not, mul, sum]
  - dtypes: [float32]
    levels: [quick]
    ops: [abs, acos, acosh, adam, adamw, add, all, amax, amin, any, arange, argmax, argmin,
      argsort, asin, asinh, atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm,
      binary_cross_entropy, binary_cross_entropy_with_logits, cat, ceil, celu, chunk, clamp,
      clone, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copysign, cos, cosh, cross_entropy, cummax, cummin, cumprod, cumsum, detach, diag,
      diagonal, div, dot, dropout, einsum, elu, embedding, eq, erf, exp, exp2, expand, eye,
      flatten, flip, float8_round_trip, floor, floor_divide, fmod, full, full_like, gather, ge,
      gelu, getitem, group_norm, gt, hardsigmoid, hardswish, hardtanh, instance_norm,
      interpolate, isclose, isfinite, isinf, isnan, lamb, layer_norm, le, leaky_relu, lerp,
      linear, linspace, log, log10, log2, log_softmax, logaddexp, logcumsumexp, logical_not,
      logsigmoid, logsumexp, lstm_cell, lt, masked_fill, masked_select, matmul, max,
      max_pool1d, max_pool2d, max_pool3d, max_unpool1d, max_unpool2d, max_unpool3d, maximum,
      mean, meshgrid, min, minimum, mish, mul, multinomial, ne, neg, nll_loss, nonzero,
      normalize, ones_like, pad, permute, pow, prod, prod_axes, qr, rand_like, randn_like,
      reciprocal, relu, relu6, remainder, repeat_interleave, reshape, rms_norm, roll, round,
      rsqrt, scaled_dot_product_attention, scatter, scatter_add, scatter_reduce, selu, sgd,
      sigmoid, sign, silu, sin, sinh, softmax, softmin, softplus, softsign, sort, split, sqrt,
      square, squeeze, stack, std, sub, sum, svd, svdvals, tan, tanh, tile, to, topk,
      transpose, tril, triu, trunc, unflatten, unsqueeze, var, var_mean, where, zeros_like]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [adam_uncorrected, add_rows_to_themselves, apply_rotary, augmented_assignment,
      batch_norm_update, biased_attention, clamp_between, conv_relu_pool, copy_within,
      dampened_accumulator, fill_by_steps, graph_broadcast_reuse, graph_deep_chain,
      graph_detached_branch, graph_diamond, graph_doubling, graph_intermediate_output,
      graph_residual, graph_reuse, graph_unequal_branches, graph_unused_branch,
      index_by_tensors, kv_cache_update, maximum_scalar, minimum_scalar, mlp,
      multi_head_attention, pow_scalar, remainder_of_scalar, residual_block, rotary_embedding,
      running_mean_accumulator, setitem, setitem_by_tensors, soft_cross_entropy, softmax_all,
      swap_rows, swiglu, to_integer, twice_squared]
  - dtypes: [float32]
    structure: true
    levels: [quick]
    ops: [conv_input_gradient, conv_kernels, matmul_by_reindex, ops_of_matmul, ops_of_mul,
      ops_of_sub, pad_by_reindex]
limits:
  - reason: RMSNorm takes only the last axis
    pass: backward
    cases:
      rms_norm: "second_order:float32"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32"
  - reason: avg_pool2d takes only divisor_override=None
    pass: backward
    cases:
      avg_pool2d: "second_order:float32"
  - reason: avg_pool3d takes only divisor_override=None
    pass: backward
    cases:
      avg_pool3d: "second_order:float32"
  - reason: "can't setitem on a tensor with other uses"
    pass: backward
    cases:
      swap_rows: "second_order:float32"
  - reason: embedding takes only padding_idx=None
    pass: backward
    cases:
      embedding: "second_order:float32"
  - reason: instance_norm takes only use_input_stats=True
    pass: backward
    cases:
      instance_norm: "second_order:float32"
  - reason: round takes only decimals=0
    pass: backward
    cases:
      round: "second_order:float32"
  - reason: scaled_dot_product_attention takes only scale=None
    pass: backward
    cases:
      biased_attention: "second_order:float32"
      scaled_dot_product_attention: "second_order:float32"
  - reason: softplus takes only threshold=20.0
    pass: backward
    cases:
      softplus: "second_order:float32"
  - reason: sub takes only alpha=1
    pass: backward
    cases:
      sub: "second_order:float32"
  - reason: the adapter has no vjp_twice method
    pass: backward
    each: "use=retained"
    ops: [abs, acos, acosh, add, amax, amin, asin, asinh, atan, atanh, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, biased_attention, binary_cross_entropy,
      binary_cross_entropy_with_logits, cat, ceil, celu, chunk, clamp, clamp_between, clone,
      conv1d, conv2d, conv3d, conv_relu_pool, conv_transpose1d, conv_transpose2d,
      conv_transpose3d, copysign, cos, cosh, cross_entropy, cummax, cummin, cumprod, cumsum,
      detach, diag, diagonal, div, dot, dropout, einsum, elu, embedding, erf, exp, exp2,
      expand, flatten, flip, floor, fmod, gather, gelu, getitem, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, group_norm, hardsigmoid, hardswish, hardtanh, index_by_tensors,
      instance_norm, interpolate, layer_norm, leaky_relu, lerp, linear, log, log10, log2,
      log_softmax, logaddexp, logcumsumexp, logsigmoid, lstm_cell, masked_fill, masked_select,
      matmul, max, max_pool1d, max_pool2d, max_pool3d, maximum, maximum_scalar, mean, min,
      minimum, minimum_scalar, mish, mlp, mul, neg, nll_loss, normalize, pad, permute, pow,
      pow_scalar, prod, prod_axes, reciprocal, relu, relu6, remainder, repeat_interleave,
      reshape, residual_block, rms_norm, roll, round, rsqrt, scaled_dot_product_attention,
      scatter, scatter_add, selu, sigmoid, sign, silu, sin, sinh, soft_cross_entropy, softmax,
      softmax_all, softmin, softplus, softsign, sort, split, sqrt, square, squeeze, stack, std,
      sub, sum, tan, tanh, tile, to, topk, transpose, tril, triu, trunc, twice_squared,
      unflatten, unsqueeze, var, where]
  - reason: the pass before it fails
    pass: backward
    cases:
      adam: "fyniv"
      argsort: "jbvke"
      cat: "ctfwt dxyhy"
      copy_within: "aurin fnnvy hizjq jrvib qatfz tphrt wkdhj"
      diagonal: "dvfdu ezikt fiyjo gholj hlsxv ilcay iqcry koysx xlpor"
      einsum: "gppjh hijmy icfne pairs:float32"
      flip: "rugko"
      gather: "gjyxh"
      lamb: "gidlx irzok todeq zuofc"
      logsumexp: "aahce afyay ahsfp bhtlu cmzer dpknx fewkx gpxnr gtsfd hkwly hlrjj hwroz
        iykre jbfpf jowee lhuoc mxekp pgcfm pytcu qmrhn rnuee trqkz tzzep uehhb values:float32
        vcasf wkeyc wnlyr wqpxw wuxqk xamim ygkos zgyao zkqnx zybya"
      masked_select: "tycfw"
      nll_loss: "lyyvj"
      normalize: "cjwff epyvb gmxpq iicdp iuaaj iymzp mudha ovhgw vhefj yjagh ytwfn yutwu"
      qr: "dtsxs"
      scatter: "shyma"
      scatter_add: "aeycw"
      setitem: "dthmm jlyrs ygnhp"
      sgd: "huxap"
      sort: "dllvi"
      svd: "dlbzc wlegh"
      svdvals: "rzcyq tlnts"
      topk: "atyxi"
      transpose: "myeaf"
  - reason: this loss takes no weight
    pass: backward
    cases:
      binary_cross_entropy: "second_order:float32"
      binary_cross_entropy_with_logits: "second_order:float32"
      cross_entropy: "second_order:float32"
  - reason: "Adam has no weight decay; AdamW has the decoupled one"
    pass: forward
    cases:
      adam: "kzonq"
  - reason: RMSNorm takes only the last axis
    pass: forward
    cases:
      rms_norm: "asvjn bblou fprky fydwv kbojh lcvhw mpmsn nhobv odvnc okrfe pkhfx pybck sbbhm
        sefcz shkza vnsny wllom xlnup xqgvk xtwry xuwgk yevpp"
  - reason: "a 0-d tensor is a constant, with no buffer to write to"
    pass: forward
    each: "use=updated"
    ops: [index_by_tensors, masked_fill, setitem_by_tensors, where]
  - reason: a convolution needs a batch axis
    pass: forward
    cases:
      conv1d: "dmzla edpiy fekrb galub gnkit kalgn lffre nuagn onotd qrcnp qyiyz slccl srfgw
        vndet yvaem"
      conv2d: "aevxg bzzng eggkz eyeci ikzif loxou majdg wnlxx wzreo xnrdr ywyge zwtzb"
      conv3d: "adcal cegbq guzyp hqocw kmgcw leddt lrlod mttbt mxghd okurl prcsa pvfkf pwnwl
        qhnie rczxf rxyre sjhwy skgzw unjvt vdstc wachv xwxrq zeejd zosfi zusen"
      conv_transpose1d: "akmnd asrjr jmrfd kzdrn pkdaq sbkcf siiwf supsq ugxrp uynrf xqmrq"
      conv_transpose2d: "bcexz chkef fohfd hhxji hnppa liose lnhgm osxqz pjvzg thtxn ueaeo
        vljfv xiugb xiuuk zvbuc"
      conv_transpose3d: "dkwtz dnmvw dxatz fcqde fzvzs igihi iwour lxdvl mwqnb nphmu ohmci
        ptvxn quhny sotcx swoxw tcvfk ucjha vabmf vxlft wlmnt wwcdl xnlef zadgg zbquw"
  - reason: adam takes only amsgrad=False
    pass: forward
    cases:
      adam: "biisw clfiy dlqmq fjmqf fsjww hdchr hpmmb hqrps injso invalid:float32 kmxrl ktdoy
        mazkq muxnt obdtf obqow ocfdp ocobi oehzc oqvlg pgafb punag regrl sigmv sjszk vezsu
        xeqdb zjomr zrkcg"
  - reason: adam takes only maximize=False
    pass: forward
    cases:
      adam: "anjus bjchh btndv clfdj djujl dzxaf ehhsv eixwr emvgd eoysg evifr exnjq fbhcb
        fsheg fvefv gixcj glvil gsaaa gusxy hbhmx hiqlh ibsnk icebs idgjb idthf iouqc iuyyv
        ivrap jrdng jrwxx jwmxe klxig lskur lwioz lyriv mdrik mpwmd njbfj nwqyo nybxi ocrfv
        ogrmh olpbj paudo ppapt qhuxi qlszx qoevb qvlew qxlmr qyykg raqwb rbbrz ruxhw rvdku
        scnok sefof srrgv stvbe tbmxm tovwz tprar tuzgp uaikv vawoo vfykk wcgou wduva wyvvi
        xbrau xnalj xvcsa yddak zarpc zihwv ziyfc zjxjs zkfkj zzamo"
  - reason: adamw takes only amsgrad=False
    pass: forward
    cases:
      adamw: "bqqap cndct cvkzt dylfz ibhyu ilgtw ivqjj jtoum jumlz kmutf lxwzh mqotb myhnr
        nboem ncyea npjlw ofcgo qkqhi qmojd ryeuy rzxaq twblt uwyhh vimkv xbppg xlgdq xwgyj
        yjirs ykpdo zslar"
  - reason: adamw takes only maximize=False
    pass: forward
    cases:
      adamw: "atylb benao bmafv bsrpm csice cthwb cxlhc duqaf dwdjz ebqex ecawd enunw exbmu
        fonyd ftafp fuhzs gfsnf hsivn huoxv iazzu invalid:float32 iobtm ipwah jaoar jobmf
        jtlcr kirsb kvwlm lxdfc mgvho mluce mppca nelgq nizii nkxce nznnt oapvl oboab ohzxw
        oowfo ordps ozppy pacjg phgfv poger pthhf pvgxr pxmqe pyvyo pzjpy qebtc qjcfx qznoz
        rzdim sdzew sgknj sifpg tbolz tckfg tgqpq tppcf tslit ufhdb uitdw uktgm umalx umfhs
        vbnpg vryge wnvkc wvuww xpdvn ydtdm ywkke zewtd zgrhu znxtw zoniy"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "ajfyz amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx chvct ddizh
        deuzh dohch dqzjn eevvx ensuo eqvno esdji fgmnh flxqg fmmef foabe foqbo gdihu gdlec
        ggsho gncxx gtwad gufdg gwajk gzzyp hkyxu hnlpd hooyw howac hqitp huhzs huilq ikkin
        inikq invalid:float32 jdytp jeqcl jryeg kblhq kjeln knviy ktizp kzxyg lbnwt leecz
        ljrgs lnakz lqush lqvsu lziuw mgxwu mhqix nnofl nunpr nwoes obemx ohndo okwcl opqcc
        otqgi ouczn ovopw pecmj qenpf qlzoa qmwrb qnxgh qugvv qvwvg rkntx rqods sdhzh sdkbd
        sjrlk smjwk snilx sqemz suguy svvrh taxtn tcwok tkmtn tlfmu uqaej utqsw uunbm uzqmh
        vhbiq vipht vrwaf wgbkk wthuk wtivb wzqpd xnsuk xwclm yehaq ygdpb yhkli ytpqe ytwhm
        zbpqg zinsw zlgsp zunzd zyyix"
  - reason: avg_pool2d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool2d: "aldcw azkdj bikom dampo eaoiv engzq fdsgd fkapq hhxti htdhd invalid:float32
        itkqi izjlb mfriy mjxcp nijkn nilvc pkcgh pthxs pzbld qltiv rafyr rdxwv taysi uibpa
        ukrtn xbbch ynfxp zlxad"
  - reason: avg_pool3d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool3d: "caifs dcrhz djhyt dptzg ejppu ejvhk etgwr fzzcm gfztf gtluc ibjwc idiku
        invalid:float32 jwdso jzwrm kdcas khorw kiibf kpkml lahfh lmrjz lqmbj lxtly mfuss
        mtprg nwakk nwbds ohhto oigxu oxtoi pfjjg qklhc qzccc qzwod raudz rmuvn rwyqd srmhq
        tkkbw twyen uakzf ubxtx uuoaw vfmaz vmave vrxpk vstsx wmzbx wzlpr xuqrh ydmuk yfgdt
        yxkxl zdeww"
  - reason: "can't setitem on a tensor with other uses"
    pass: forward
    cases:
      swap_rows: "bfjhk btslu culii dlacz eaaws edxxs gobry gotzf ihdcb imadv jcagn kymom
        luatz mcbih meklu mmjgi nciij omqza sfdsy ugmoy vzcny xiqqh xufeh yqcqm"
  - reason: diag fills only the main diagonal
    pass: forward
    cases:
      diag: "dnkkv hqfdn nipwh ogzjn okngv vozyt wgsvl"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso auxwq axrlq cyxtq eenrc efbip hickp invalid:float32 mgipa njiol ovbsy
        owyft peela pfeey qirgf qlskd srbzi udscr ukqfd uzvuz vixfq wortg wrugw xrekn yadjm
        zhzre"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "axfqb birkt echss griaw kofut memwk vasra vmvdi xlqwk xywhl"
  - reason: instance_norm takes only use_input_stats=True
    pass: forward
    cases:
      instance_norm: "aacat aejpv aezhr alimt aplws avbrh bfihh bikys bsznm bvgtc cbteq cfasd
        cgxei ckxmb cpkvn cvnum cyadn dfwsw dimbq dzzvs eeuwd ejekl eptzx etwjd ezmvk fehgd
        fqxgw frgcw fusvq gekla gemue gkmwz hctlj hhapi hoyqp hyicd iasjj idoxu igqwh iiwjw
        iqhcc iuhct iuzjb jgtup jplel jywyq kethu kjmeh kulnk kuolh kzckw lmbsk lrejh lygtt
        mahjt mbdgd mjsmu mtgax nggmi njxmm nkxgj nncxn nqzba nttgy nuwpb nvudq obwzx oesbt
        oouwf oriqm ozbur ozfyh pqyfu pshem pwnvw qjkge qlmgc qrnvq qyzca rbjka rbqoh rmjug
        rvqdq rxtwo scwqx sidpx sizes:float32 solwn soqde sqwbm stieh szgca tklja tmwmm toqft
        tqjjk ttqak ubkfj udoei ukrnq undog uqhwj uroyl utlzh uxkci vghla vgwew vwbve vwyep
        whqyc wtxto wukxc wvjsv xanue xatab xjxdt xnkpv xvtmb yilpp ynedo yqfxp ytmxl yumjk
        zcczn zkvpy zlkzd"
  - reason: interpolate has no mode bilinear for 1 axes
    pass: forward
    cases:
      interpolate: "yftcs"
  - reason: interpolate takes only antialias=False
    pass: forward
    cases:
      interpolate: "maoqj"
  - reason: interpolate takes only scale_factor=None
    pass: forward
    cases:
      interpolate: "adlnd alrsm aqjwb aswar bqbfa ctmtb ddhdg eiryo elemu evslt gddba hkwtl
        hmxbq hpjvv huswi jjdnv jslms kkaeo kusyj kuwvd lzskm mblxr mizti mksmm mktxn nslkn
        oaeqh odcjr odcrk ojlcz oroir pqogd riycc skldz slius ueeov ulvck uolkt uovnt uxhun
        vddyx vyftu wnpor wracy xqdab xuads xyrqz yqkoo zffqe zycmp"
  - reason: max_unpool2d takes a batch of images
    pass: forward
    cases:
      max_unpool1d: "omcde"
      max_unpool2d: "pfxpl"
  - reason: no dtype bfloat16
    pass: forward
    cases:
      add: "syguy"
      apply_rotary: "lohlu"
      cat: "ayvec"
      clamp_between: "hyowp"
      copysign: "crghd"
      div: "xolzs"
      eq: "lnzje"
      floor_divide: "fgjcm"
      fmod: "xextr"
      ge: "hqfpv"
      gt: "xlysi"
      le: "ampls"
      logaddexp: "ukgpk"
      lt: "dvojj"
      maximum: "acxgn"
      minimum: "sduuj"
      mul: "accml"
      ne: "muwud"
      pow: "drbke"
      remainder: "xddwb"
      stack: "faked"
      sub: "hutmh"
      swiglu: "jsknq"
      to: "ajmpm aykqz bintu ciurn cwhvh ddcej dygmf esoec ezaul gitub gtvas gxqim hhydz isfpc
        iwxws kfneh knfar kosjy kzwea lmpiw mdagb nbppx qndpk qpava qsxvh qvmvy rrzec rssge
        rxbkz sgjve txfah uidfd ukqbs uwwvl vjbod vlyfk wigbs wnbkl xssma zepug"
      where: "ycspr"
  - reason: nonzero takes only as_tuple=False
    pass: forward
    cases:
      nonzero: "begyl bopjb dexpp haozw hjzfe ohizp rudyx sqlgx tgtyx"
  - reason: qr always gives a square Q
    pass: forward
    cases:
      qr: "aorkg baagl bmciy ceuyt diffk ightc jahqr jfmef jokao lprwg pauqx rdbkm rmldq ruymo
        sfwxv tyhyv usage:float32 values:float32 vdlgg vobfy wfwmq xcpoy zejyx zowlt ztwqv"
  - reason: quick has fewer cases for a compiler
    pass: forward
    each: "quick:thinned"
    ops: [abs, acos, acosh, adagrad, adam, adam_uncorrected, adamax, adamw,
      adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d, adaptive_max_pool1d,
      adaptive_max_pool2d, adaptive_max_pool3d, add, add_rows_to_themselves, addbmm, addcdiv,
      addcmul, addmm, addmv, addr, affine_grid, all, amax, amin, aminmax, angle, any,
      apply_rotary, arange, argmax, argmin, argsort, asin, asinh, atan, atan2, atanh,
      augmented_assignment, avg_pool1d, avg_pool2d, avg_pool3d, baddbmm, batch_norm,
      batch_norm_update, bernoulli, biased_attention, bilinear, binary_cross_entropy,
      binary_cross_entropy_with_logits, bincount, blackman_window, block_diag, bmm, bucketize,
      cat, cdist, ceil, celu, channel_shuffle, cholesky, cholesky_inverse, cholesky_solve,
      chunk, clamp, clamp_between, clone, complex, cond, conv1d, conv2d, conv3d,
      conv_input_gradient, conv_kernels, conv_relu_pool, conv_transpose1d, conv_transpose2d,
      conv_transpose3d, copy_within, copysign, corrcoef, cos, cosh, cosine_embedding_loss,
      cosine_similarity, count_nonzero, cov, cross, cross_entropy, ctc_loss, cummax, cummin,
      cumprod, cumsum, cumulative_trapezoid, dampened_accumulator, deg2rad, det, detach, diag,
      diag_embed, diagonal, diagonal_scatter, diff, digamma, div, dot, dropout, dropout2d,
      dynamic_slice, eig, eigh, eigvals, eigvalsh, einsum, elu, embedding, embedding_bag, entr,
      eq, erf, erfc, erfcx, erfinv, exp, exp2, expand, expm1, eye,
      fake_quantize_per_tensor_affine, fft, fft2, fftfreq, fftn, fftshift, fill_by_steps,
      fill_diagonal, flatten, flip, float8_round_trip, floor, floor_divide, fmax, fmin, fmod,
      fold, frac, frexp, full, full_like, gammainc, gammaincc, gather, gaussian_nll_loss, ge,
      gelu, getitem, glu, graph_broadcast_reuse, graph_deep_chain, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, grid_sample, group_norm, gru_cell, gt,
      hamming_window, hann_window, hardshrink, hardsigmoid, hardswish, hardtanh, heaviside,
      hinge_embedding_loss, histc, householder_product, huber_loss, hypot, i0, i0e, i1, i1e,
      ifft, ifft2, ifftn, ifftshift, ihfft, index_add, index_by_mask, index_by_tensors,
      index_copy, index_fill, index_fill_tensor, index_put, index_reduce, index_select, inner,
      instance_norm, instance_norm_update, interpolate, inv, isclose, isfinite, isin, isinf,
      isnan, kaiser_window, kl_div, kron, kthvalue, kv_cache_update, l1_loss, lamb, layer_norm,
      ldexp, le, leaky_relu, lerp, lgamma, linear, linspace, local_response_norm, log, log10,
      log1p, log2, log_ndtr, log_softmax, logaddexp, logaddexp2, logcumsumexp, logdet,
      logical_and, logical_not, logical_or, logical_xor, logit, logsigmoid, logspace,
      logsumexp, lp_pool2d, lstm_cell, lstsq, lt, lu, lu_factor, lu_solve, margin_ranking_loss,
      masked_fill, masked_scatter, masked_select, matmul, matmul_by_reindex, matrix_exp,
      matrix_norm, matrix_power, matrix_rank, max, max_pool1d, max_pool2d, max_pool3d,
      max_unpool1d, max_unpool2d, max_unpool3d, maximum, maximum_scalar, mean, median,
      meshgrid, min, minimum, minimum_scalar, mish, mlp, mm, mode, movedim, mse_loss, mul,
      multi_dot, multi_head_attention, multi_margin_loss, multilabel_margin_loss,
      multilabel_soft_margin_loss, multinomial, mv, nan_to_num, nanmean, nanmedian,
      nanquantile, nansum, narrow, ndtr, ndtri, ne, neg, nextafter, nll_loss, nonzero,
      normalize, ones_like, ops_of_matmul, ops_of_mul, ops_of_sub, outer, pad, pad_by_reindex,
      pairwise_distance, pdist, permute, pinv, pixel_shuffle, pixel_unshuffle,
      poisson_nll_loss, polar, polygamma, pow, pow_scalar, prelu, prod, prod_axes, put, qr,
      quantile, rad2deg, rand_like, randn_like, reciprocal, relu, relu6, remainder,
      remainder_of_scalar, renorm, repeat_each, repeat_interleave, reshape, residual_block,
      rfft, rfft2, rfftfreq, rfftn, rms_norm, rmsprop, roll, rot90, rotary_embedding, round,
      rsqrt, running_mean_accumulator, scaled_dot_product_attention, scatter, scatter_add,
      scatter_reduce, searchsorted, select, select_scatter, selu, setitem, setitem_by_mask,
      setitem_by_tensors, sgd, sigmoid, sign, signbit, silu, sin, sinc, sinh, slice_scatter,
      slogdet, smooth_l1_loss, soft_cross_entropy, soft_margin_loss, softmax, softmax_all,
      softmin, softplus, softshrink, softsign, solve, solve_triangular, sort, split, sqrt,
      square, squeeze, stack, std, stft, sub, sum, svd, svdvals, swap_rows, swiglu, take,
      take_along_dim, tan, tanh, tanhshrink, tensor_split, tensordot, threshold, tile, to,
      to_integer, topk, trace, transformer_block, transpose, trapezoid, tril,
      triplet_margin_loss, triu, trunc, twice_squared, unbind, unflatten, unfold, unique,
      unique_consecutive, unsqueeze, var, var_mean, vecdot, vector_norm, view_as_complex,
      where, write_through_views, xlog1py, xlogy, zeros_like, zeta]
  - reason: round takes only decimals=0
    pass: forward
    cases:
      round: "acsba aluch alwll asdyx avzig bjprf boxza cbulm ceuxs cgfpz cntwo crnqa csowd
        ctkbg cxmba ddnmj dotwq drhex dxkly ecpxs ekeom etsip eusly eyqpo fkpao fwaqc gcthf
        gdzbn gkvwj gopvj goxjj grcbw hajkc hgszm hsvqh hvhmd hwjzt hzela hzrit irgno iuuvl
        ivspf jhxsr jktgx jvhtz kbhdn kerqr kjkpt kkarw knnff kohyl ksobg kwadc ltkye lzush
        mctzr mlrap mmarw mrdai mtlbq mwfot myvby ndpmz nnscr obwdi oiilb omzde pqsep prlgx
        qagfa qbgfc qiefo qxqqe reopx rgulc rpwur rqnyh rroox rsqdx rxudl sdjxk sqqfy szvij
        tlpxg ueaww uewvc uflcr ullnr usnyh vcwug vinua whqac wizel xfpkd xfwyi xgbgh xhacz
        xqoxi xrcan xskuo xycrk yfova yghkx zdbwy zgxfu zjnmh zsqdp"
  - reason: scaled_dot_product_attention takes only scale=None
    pass: forward
    cases:
      biased_attention: "auutj bijgb cqqnf edkwt ejdmw eufxl hhddn istgw iwxlg izqzp jlwih
        ncwgg pgobr phziv pltyi revpf rmmnc ryibg smkkr stoih tappb tbifr tqkny tscwi uepik
        vykta ypvju"
      scaled_dot_product_attention: "atmsg baalv bcwmm bohfn bpedy bqpzu crzzj dmvvl dqhnl
        droiw eyyxe fnejp gvizw hdxlv hfwep hnios ihmvm ilphf invalid:float32 jjaqh jzidl
        khzay mbbfv mhkmx mpkja mpynf mwljl ncdre nspes ocpfk odwpl omjwn orrlk osffl rcydj
        rjlav rwjte tiekr tqjxa ugond vpars wgmke xmckl xukfd yqamr zdmkb zoskz zvsfh"
  - reason: sgd takes only dampening=0.0
    pass: forward
    cases:
      sgd: "bfmqg cppig cybdj dexhz ejghc esaen flcnz frghp goqji ipupe isfgt isgez jnoyx
        ldtps lelsb meuhs nafjr pmkrg pohby pqvfx qsoko sjujj suzka svtcj tdxjl tmvta tosqz
        uuzat yqold yqpxj ywzwo"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "acuak adhne bajnn cbgkz cvswv dsghj dwpmn egzkr eksbj elbfc epacf faymd fxbjp
        gtzdg hdixo hvkpb idiht ijqqb jpfka jxjef lhvzt lioig ljgww lsrty magdc mckag mounz
        msfid mwctk ptuko qroje qzvjp rmnpt rsozn rsyde sncfl tazbd tfnem thoeh ulyye uqkuj
        vxrxt xgign xoyip ydsax yhvyt yiwfn ymlpq ymnji yorli zipcs zjbwu zuhre zxqni"
  - reason: softplus takes only threshold=20.0
    pass: forward
    cases:
      softplus: "afwoi akplp arxdz asmwd awylw blbov bllws bmsth buybg chcoi dewwl dhvbt dorvb
        dudel edkng edonz ehguz elxxl etncg ezpim faqgx fizbt fkvuf fnmgt gbkpm gcyct gpqil
        gvcds gwejo halle hdlmj heysr himys hqgzt hwgdg hyuvg hyykp ikfua ilqfz jbtdm jlihh
        jzkbp kmqfu kocxb kphtp kyhbp laeam lfsve lgkpz lhiua linpk lsyga ltjgx luxpd lwftg
        lytap misvm mwvsk ngude nwokp opdfh oqqep osmir pqhih pqqjn pwdjf qibnt qlabb qmdqq
        qmetc qtdvg qwjal qzlks rvhwc stnln suswl symdn tgmvr thyrw tiapy tijqh ubuzk ufxml
        uhmcw umflt umslp uqavx vfwxd vomrz vrnrj vuizs vvchu wdqxn wfwvc wgfra wjnyx wkesj
        wlecv xmnql xzmea ydfyi ydggu yefin yixil ywofd zcklt zffnx zhrmn zjtrx zwjnt zwkwf
        zwmab"
  - reason: squeeze takes one axis or all
    pass: forward
    cases:
      squeeze: "adcfe bbsyw bezys bwjxd ccmlf ddzak efbcz gggbx gualm hwnwm igfzb kckgv kvfwj
        lsujm lvtny maomu mthgx ozpur qhrqf rrrin vmehn ytynm"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih aiewg aqjbw bdksq bicym bsmld bvyxj cbdcl cdwvr cfgim cgaol cglcw cgocy
        cguzc cjghp cmqlv cncds crfbp czihy dhcad dxpbg engbv fkuyj fvgya fvnij fzxou getsw
        gfshu glsdz gpxyq gxiqk hdzgw hicuf hjala hoaci hwnuz hzrbs ildus invalid:float32
        itzvo jcwlv jqmfv jwxnx kbxnl kisyf koprk kpxzc kvlmr kyhbq larbf lczsz ljsdz lwdaa
        lyqim mhtog naowg npeit nyreh ocxir ojrrf okmsg olmvr omeul oqrlq ovqtc ozjni phzwa
        pldur ptzbi pvkxz qjbck qpgcb qpguc qweqa rjprx rnkxh roioj rukmd rwmym sixlh sjxdi
        sorpg tgzof tkvms tmjfg tmtei tqglh uemqa ughoh uhtna uroif utyaa uutrj vfujs vlugo
        vqhme vufoq vvpzd wevvr wrtew wxcup xglnw xrprm xswzg xtawz yfblr yqaqg ytnrd yyouz
        zecup zlmqz zmbci zosod zyfja"
  - reason: the accepted run left them out
    pass: forward
    each: "use=in_place use=jvp use=vmap"
    ops: [abs, acos, acosh, adam, adam_uncorrected, adamw, add, all, amax, amin, any, argmax,
      argmin, argsort, asin, asinh, atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d,
      batch_norm, batch_norm_update, biased_attention, binary_cross_entropy,
      binary_cross_entropy_with_logits, cat, ceil, celu, chunk, clamp, clamp_between, clone,
      conv1d, conv2d, conv3d, conv_relu_pool, conv_transpose1d, conv_transpose2d,
      conv_transpose3d, copysign, cos, cosh, cross_entropy, cummax, cummin, cumprod, cumsum,
      dampened_accumulator, detach, diag, diagonal, div, dot, dropout, einsum, elu, embedding,
      eq, erf, exp, exp2, expand, flatten, flip, floor, floor_divide, fmod, full_like, gather,
      ge, gelu, getitem, graph_broadcast_reuse, graph_deep_chain, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, group_norm, gt, hardsigmoid, hardswish,
      hardtanh, index_by_tensors, instance_norm, interpolate, isclose, isfinite, isinf, isnan,
      lamb, layer_norm, le, leaky_relu, lerp, linear, log, log10, log2, log_softmax, logaddexp,
      logcumsumexp, logical_not, logsigmoid, logsumexp, lstm_cell, lt, masked_fill,
      masked_select, matmul, max, max_pool1d, max_pool2d, max_pool3d, maximum, maximum_scalar,
      mean, min, minimum, minimum_scalar, mish, mlp, mul, ne, neg, nll_loss, normalize,
      ones_like, pad, permute, pow, pow_scalar, prod, prod_axes, rand_like, randn_like,
      reciprocal, relu, relu6, remainder, remainder_of_scalar, repeat_interleave, reshape,
      residual_block, rms_norm, roll, round, rsqrt, running_mean_accumulator,
      scaled_dot_product_attention, scatter, scatter_add, selu, sgd, sigmoid, sign, silu, sin,
      sinh, soft_cross_entropy, softmax, softmax_all, softmin, softplus, softsign, sort, split,
      sqrt, square, squeeze, stack, std, sub, sum, tan, tanh, tile, to, to_integer, topk,
      transpose, tril, triu, trunc, twice_squared, unflatten, unsqueeze, var, where,
      zeros_like]
  - reason: the accepted run left them out
    pass: forward
    cases:
      conv_input_gradient: "gxmrk use=in_place use=jvp use=vmap"
      conv_kernels: "hzoqm iwxrf use=in_place use=jvp use=vmap"
      matmul_by_reindex: "csywj use=in_place use=jvp use=vmap wpwii"
      ops_of_matmul: "nvtbo pymna rnfjg uoass use=in_place use=jvp use=vmap vumrq"
      ops_of_mul: "hwpvi use=in_place use=jvp use=vmap"
      ops_of_sub: "lgogb use=in_place use=jvp use=vmap vvpmj"
      pad_by_reindex: "erwif use=in_place use=jvp use=vmap xsdxw"
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overlapping use=overwritten"
    ops: [adam, adam_uncorrected, adamw, add, apply_rotary, augmented_assignment, batch_norm,
      batch_norm_update, biased_attention, binary_cross_entropy,
      binary_cross_entropy_with_logits, cat, clamp_between, conv1d, conv2d, conv3d,
      conv_relu_pool, conv_transpose1d, conv_transpose2d, conv_transpose3d, copysign,
      dampened_accumulator, div, dot, einsum, eq, floor_divide, fmod, ge,
      graph_broadcast_reuse, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, gt, isclose, kv_cache_update, lamb, le, lerp, linear, logaddexp,
      lstm_cell, lt, matmul, maximum, meshgrid, minimum, mlp, mul, multi_head_attention, ne,
      pow, remainder, residual_block, running_mean_accumulator, scaled_dot_product_attention,
      scatter, scatter_add, scatter_reduce, setitem, setitem_by_tensors, sgd,
      soft_cross_entropy, stack, sub, swiglu, where]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, add_rows_to_themselves, all, amax, amin, any, argmax, argmin,
      argsort, asin, asinh, atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, ceil, celu, chunk,
      clamp, clone, copy_within, cos, cosh, cross_entropy, cummax, cummin, cumprod, cumsum,
      detach, diag, diagonal, dropout, elu, embedding, erf, exp, exp2, expand, fill_by_steps,
      flatten, flip, float8_round_trip, floor, full_like, gather, gelu, getitem,
      graph_deep_chain, group_norm, hardsigmoid, hardswish, hardtanh, index_by_tensors,
      instance_norm, interpolate, isfinite, isinf, isnan, layer_norm, leaky_relu, log, log10,
      log2, log_softmax, logcumsumexp, logical_not, logsigmoid, logsumexp, masked_fill,
      masked_select, max, max_pool1d, max_pool2d, max_pool3d, max_unpool1d, max_unpool2d,
      max_unpool3d, maximum_scalar, mean, min, minimum_scalar, mish, multinomial, neg,
      nll_loss, nonzero, normalize, ones_like, pad, permute, pow_scalar, prod, prod_axes, qr,
      rand_like, randn_like, reciprocal, relu, relu6, remainder_of_scalar, repeat_interleave,
      reshape, rms_norm, roll, rotary_embedding, round, rsqrt, selu, sigmoid, sign, silu, sin,
      sinh, softmax, softmax_all, softmin, softplus, softsign, sort, split, sqrt, square,
      squeeze, std, sum, svd, svdvals, swap_rows, tan, tanh, tile, to, to_integer, topk,
      transpose, tril, triu, trunc, twice_squared, unflatten, unsqueeze, var, var_mean,
      zeros_like]
  - reason: this loss takes no weight
    pass: forward
    cases:
      binary_cross_entropy: "avwkg axfmk axugd ayzit bcpkv bhfcv cctnu ccvwx cjgos cppzn cwlcv
        djkjv dlmep dpagm eoeaw epqly eysrh fdvkc fetjb ffbbq fkdie fugjw fwiep glqqv gplxz
        gpmjj gqgrw hdrgh hjdlj hkuvc hpubm hvnjk ibore icmhd invalid:float32 itgwe japyn
        jfqra jqfjg jwcqw ktatc liura lyecr mynqw njhwm njvzo nmyxi nqgjk nukfv nylme oybvm
        oyqde ozfug pckxn pgtrv pqsrx ptdbl qiqkh qtqkk rlvfp rvxkk rwapw rxztx sbfng sfajd
        uccxw ugjra ujxmm uxwyx vlfsd vwhue vzhiv wfhpb wwqwj xkhvh xlplf yafmx yians yjsho
        yoilm yyafk zinox zrpnh zsbbp zsfpd zzwmc"
      binary_cross_entropy_with_logits: "aigyb aorip bdnik bdted bjple bkjya blqhm bnicg byxbd
        cdjnz cgsks chnpi cmpbl ctmkz dkgjl dnzrd ejaen eqtax ezykl fbuub fclgz gjnjk gqatd
        gqrcp ifeld invalid:float32 irace iuivt iupcu jhcgw jhuwt jlknt jndla jrtpx jydrk
        kenaa kqqfw krgvz kudch lkyiv lqlgq menge mjolr mlipt mreht mttay mwsty njmvm nlmrc
        nnnmw noksj nwuuf nyrkf ojnqc ommhc onaob othox ovrnr qfqnp qjudn qlacp qpjbn qxjhx
        qzmex qzzpp rbrsu rghpg rxezd sapcv seyrv sjoux snwpa sotyt sszex swzct tbigl tdoov
        ttoms umzpv upfhj usfal vfltf vfmre vplxh womfs worgp wxruw wzcck xnpxd xpkls xsbup
        xvcbc xwdmk ydtvu yeuqp yimoz ypmtx yqjws yvmhw"
      cross_entropy: "aiwcx arhlt aujxq bobbh bzngs cjskk dupmv ejtty ekyov fdeve fdshj fovps
        fxmes fxwmo hdfex hhvfk hnpvd hpvac hsshm hvxvk iaeak icdfq iebsv ijfff ikeue
        invalid:float32 ixyop iypaw jbcup jvmkb jvuvu kicur kthfz kxubc lgfre lwkvf lysjq
        mftcp mgsak mlnvv mrbtp nkfvs ojwkf oorqz opaax pdtln pmemc pujcl pvwnm qkaqp qkwzt
        riqet rwerb sqkox tpokx tukpq ujjvh uwthm vbmfw vjfur vmbfz vocqv vrbwk vvqoi wcjcz
        wgwhf wrciv wwthl xiutm xjlmj xqmuq yarvl yjlqm ykjzf yqjhm ywlla yxovc zdomb zkomx
        zysrw zyuvi zywgq"
      soft_cross_entropy: "azxme batya bccyp bkovz borjn bvuzv bvxrq cvupx czzmj dbdpz dhpfc
        dmvwv dpymb dtqnn dyhlf emswm enhtw evkrc fgtea frbud gbpac gbsbs gjmoc glyrc golwo
        grskq hapkb hicks hsedz igooe ilpvb imdfu ipsxv jnywa jwnne kgitz kgyjv khqxy kjhog
        krgaf kxwdl lhddx ljpsg lskyj lxyxv lztdb mdwpx mhfri mhoob ncgde nifjl nkide nncjd
        nwtgu nwyjh oarzj ogjqh ojoff opmkx opvqz paczg pcjvr phxqk pkfmz pmdhm prsbi puzyr
        qaxcw qffuf qxekh rfajy rkjiy rljpl rqmpm ryxxl sfuxs sjfny sjpiy tnyzc udise uklwx
        uujux uxjga vcljj wggnb wjykj wlrso xbwcs xbzxs xqvaq youye zdsfy ztxlf"
  - reason: topk takes only sorted=True
    pass: forward
    cases:
      topk: "atuml cmfdj cssqr dctrs dorlg efthz gmyny hfhrn hfjet hitrx jbcdk jdxvm jpqae
        jszdw jynrl kevat kfeur khdqj kwnfu kxmhu ltkth mdmrx mewsr muzre okzsh oxiye pcvzt
        pmcin psiiv pzwoj qhiqu qpxyh rbwhw sfogf srpiy svdjo tlutk tnjew ttbdg vptva vxauz
        vznrd xcbni yaplm ycybt yrpzn yzeiv"
  - reason: the adapter has no jvp method
    pass: jvp
    each: "jvp:float32"
    ops: [apply_rotary, kv_cache_update, multi_head_attention, qr, swap_rows]
  - reason: the pass before it fails
    pass: second_order
    cases:
      augmented_assignment: "egafl fdlel inlgu jeuhy jzgol lywgg mccln ohatn pawdq pjyxl prsra
        second_order:float32 uiceq vmjde xmayo zopsm"
      chunk: "use=accumulate"
      diagonal: "use=accumulate"
      einsum: "second_order:float32"
      getitem: "use=accumulate"
      interpolate: "cofde jzzqk kmnkf llcji ndiox rtunv second_order:float32 sxlys sxzmv tatnv
        virsv vvtnn"
      kv_cache_update: "sizes:float32"
      normalize: "second_order:float32"
      sort: "ekzdq"
      svd: "lffuj"
  - reason: the adapter has no vmap method
    pass: vmap
    cases:
      max_unpool1d: "vmap:float32"
      meshgrid: "vmap:float32"
      setitem_by_tensors: "vmap:float32"
failing:
  - level: quick
    seed: 0
    dtypes: [float32]
    cases:
      acos: "-triples:float32 plan:thinned plan:vimwh fmkfjvy kwbeboe mlvaokb msucude vsqmslc"
      acosh: "-triples:float32 plan:ruxej plan:thinned cgwemkg cgwevxf fxphgbu keydnhh wfmzdhh
        wimflig wimfovf"
      adam: "plan:cxnma plan:thinned fynil iprdcfl"
      adam_uncorrected: "-triples:float32 plan:fnxbe plan:thinned molxeje rrvrhid rrvrree
        rrvryid"
      amax: "plan:mrjun plan:thinned giznvaa hylwsaa jdxuwaa"
      amin: "-triples:float32 plan:khzym plan:thinned nswckaa pxswuaa vddkoaa ywiwmha"
      argmax: "plan:mvvqc plan:thinned acgyo avzdr bdsya bhtua bhtuk bsucm burge cebaq codij
        coidx dbjpw dicoc dmxex drkbj dtydi dwuvt efduh eqewv etzmn eudio fcpdm fhljn firjq
        fjhzu fjozn fxgsa gfjnd ggmnv ggnvb gizeq gkspo gsjfp gslgt hubmj icpxq icpxu igpun
        ikgta isnpz kedyv khrzq kiksp kkxwg klngc klngrxz kqmtr krdit kshaw lhhqr llbrt lqyvk
        lyenm lzhid lzpif lzvgm mhpog mhpos mhywk mygmy mztti nctjhrx nctjq ntonm nwecz oacpc
        oacpnob oadnt ocwvh odfxr odtdj pggqv pjuzp pojqn pompr povwp psyxk ptrqw pwlqe qdavx
        qeflt qscul qsgfs qxfwl rezhm rfrck rmmrw rskyg rskym rvdwx scdcs sewsc sewsq shpvt
        sqxlr tgmrr tgmrt trrjo urlqv uvoel uvoet uwamw uyren vgdup vimmt vrrsb vvslz vyehb
        vyehf wageh wdpbn wgrib wgrin wjtfd wkssa wzlaj xaies xaieu xhtwq xnzmo xnzmq xotbr
        xpcdm xrbbc xroxd yfsoo ygfjt ylecg yruta yvgne yyiwm yzusd zdhef zgexx zjunu zlhlloz
        zlhls znsyh"
      argmin: "-sizes:float32 -triples:float32 plan:ahrct plan:thinned aaxqg aemwe akhiu aljua
        aonid aydmj azvvm bgeya bjzoj bnlbe bxdnw carwn clxok clzcn cogli cogls cytxu detkb
        dkxab dntab dqczi drwfg dvgqp ebeau eeeni eiwyy eknhm eocfi eudes exjrk fhwml fibcc
        fimld fkldq fujbp fwndn fzyth gbhih giedf gldpw gvkwk hawpj hccjt hiimf hikyy hxeby
        igkca ilzzf iqfjj iqfjudz iwujq iydgf jbnkl jelpv jfamz jhxjx jiiva jiqxc jkzkg jnazm
        jrzeu jvenh jxnjp jyinm jzczf kbfxv kbkti kgrnc kocln ktsbs lcatl lehkw lrpiv lxpdq
        mszsd ndknb ndyhk nhjyw nnoox nrzcu ntumh oazxx orspq pbnxv pgkhd phxdi qeitl qhdlu
        qiavz qosql rbfki rheux rqtwj swvxr thqny tmptx towec tuaymoz tuayv tvwom udkki
        udkkpxz udlbh ufwjm ufwjzwb uimts umwto uttcn utvqk vqyep wbdks whxmh wrtol xfioq
        xiueb ybvky ygmvx ymjly yvihv yxcyk zdget zetwa zfsst zgxqi zzpol"
      argsort: "plan:thinned plan:trfit aboom adiwb anwjo aofzk arupv basqo batqf bgdqv brtqh
        bthvp btotu bxjgm ccmnb cidod ckngm cnmvl cxsop deohk dlybe dndxy doftr doxck dulze
        dvbbp dvdjb eaxxs edjum edpok eiand eysjy faovn fcegy fdhzo fowzm fqdxb frfgd fuqke
        fvlur gdred ghqoi gifrl gipxx gjpio gkovp grynv gsvfw gtcim gvlie hcfia hksug hnttb
        hnttkoz hvsit hwsja hwypq hzhix hzryh idxrp iehen ilywl iobbc iprsf jbvkg jbyob jgpkg
        jhdhh jiufq jlrqk jovkf jtlbb juqxn kcbgu kehzi keqme kfrwt kltif kpqxz krgea kzlvg
        ljmys llvfz lqzfs lxftb lxftkzc nczey nqvqo nvdnh oeutq ojibf olshf ouqou paayf pacdf
        pbhva pjbcy pqgov pstgq quyvk qvsxs raapv rcbzn redch rgwrn rlhpv rosjm rwuxc ryeiy
        sejjm snpck stcpl stxbl suwik sxifl syhps taqgo tivmp tswhr tvvhl ucpqv ucyqc ujmcd
        ungyu vcuoq vjqvs vrhmg vzbta wcmlz welkh wktpj wnuwi xlsxw xoxtc xqnug ydmos ytzntgb
        ytznu yuogn ywand zkcky zowke zqifg zqifvdc zxpbm"
      asin: "-triples:float32 plan:cdnjf plan:thinned cdjfvjl evifqxk iwaekbg jjjeiwg jpxpktc
        mgzthne milxwht nzcyjpb pjmsqie qxlcdzk sdlxazk uzoykey wpewtdl"
      asinh: "-sizes:float32 -triples:float32 plan:cwytj plan:thinned bpcwsbe bpcwube brwmqlg
        brwmzyf evrjoxs evrjxfu haeqssp iszcaxa iszctxa jvbzyih qrgbexa qrgbpxa saeobef
        tyvblcf uhnqaih vokmbmg vokmfyf yvznbxa yvznxxa yxkwnyc zxtfsdf"
      atan: "-triples:float32 plan:nmfog plan:thinned ateczxn befexie befpyzk bwgekpe cqmoaxa
        cqmoxxa fucrpdl hjuwckf igjsxtt iveidwe iveiscf jdgmwxa jdgmxxa jivtkxa jivtuxa
        kdkfeug kdkfrbp lggccbc lldalzk lllzlsu lnmgcjl lopcyxg mpuhgqz oevphxa oevpxxa
        ozmwyug pmesskf tntrixa tntrzxa"
      atanh: "-triples:float32 plan:rhzlu plan:thinned fymuuat jtzcpne makbudf mcjgvyg okievcf
        swnamgh wjvupsc yeropcf"
      augmented_assignment: "-jvp:float32 -sizes:float32 -vmap:float32 plan:thinned plan:xthxr
        agknxzc cfkjcic egafb fdlec inlgu jeuhh jhvmrdc jutraec jzgoi lywgw mcclk mlgdepc
        ohatp pawdw pjyxv prsrk qqurr riuuegb uiceg vcrfskd vmjds xmayp zopsm"
      avg_pool1d: "-sizes:float32 plan:mwvnv plan:thinned bkndj"
      batch_norm: "-triples:float32 plan:sgons plan:thinned vupnhcz xgile"
      batch_norm_update: "-triples:float32 plan:rerin plan:thinned sljwaha sljwuha"
      biased_attention: "-sizes:float32 plan:kdxiy plan:thinned hkkhhhd hkkhuwc hkkhzic
        kpqlyae nfqqagd nfqqbxc nfqqmgc qistfpe qistnld qistogf qistvqc qistxdd"
      binary_cross_entropy: "-triples:float32 plan:snzuf plan:thinned afccgrh afccilb axrklfc
        axrkwlb cgnfcxa cgnfpch eawrlvh eawrtlb ezcsdnh ezcsvxa fdmaexa fdmaflh gcglblb
        gcglevh gtuxiah gtuxuxa iqwmhih iqwmzxa knrifxf knriwlb lkuwulb lkuwzvh neclglb
        necllvh oipmpxa oipmuih otkugbh otkujxa ovjfgmh ovjfoxa qecafxg qecanlb qhkpnqg
        qhkpsxa uxbslvh uxbsxlb wnyksjg wnyksxa xuhonxa xuhoooh xyjybuh xyjydlb yjguhlb
        yjgutyg ylkkklb ylkklvh yunhkxa yunhzih zjvoflb zjvoyvh zuxjhlb zuxjjqc"
      binary_cross_entropy_with_logits: "plan:fjlnj plan:thinned bqyklxa bqyksxa bqykuxa
        xrmmemb xrmmomb xrmmvxa zdbudxa zdbumxa zdbuoxa"
      cat: "-triples:float32 plan:bltrs plan:thinned ctfwo dxyhr"
      celu: "-triples:float32 plan:kopri plan:thinned amdzvee amdzzqd apodree apodwkd befmcgd
        befmqde bthrvfe bthryrd buqfzxf bwzfcfe bwzfmpd dfrchsb dfrcysd dttqgag dxnqusd
        eqmxcwf esncgmf gnpwhxf hbiegtd hbietfc hcpqfxf jevkaee jevkjtd jvqdvyf lhmhzrd
        lowyfxf mvrryxf nayecgc nayexmd qwtuzqd sghppyf ttalthd usttjvf vopwyxf vrryqqd
        vrryvob xeqvbxf yuswh zhumosd zhumqce"
      chunk: "-sizes:float32 -triples:float32 plan:pugub plan:thinned chzok"
      clamp_between: "-sizes:float32 -triples:float32 plan:ktcjq plan:thinned apgdqaa apgdysy
        bpyhraa bpyhzjx egwppaa odqqcta odqqucz pjmxpca pjmxvta qvmhmlf qvmhnhd qvmhora
        qyoonay qyooyaa tdtzksc tdtzmpe ufgjluy ufgjyta upcmpaa upcmvhz xgexpta xgexsiz
        zjpglqc zjpgpjf zjpgtzb"
      conv1d: "-triples:float32 plan:rfqvf plan:thinned wyxfr"
      conv2d: "-sizes:float32 plan:borer plan:thinned ulbqg"
      conv_relu_pool: "plan:daimy plan:thinned jrmiceb jrmiqkb jrmiryz jrmiyab vjcsiwc vjcsopc
        vjcssjb vjlangc vjlapaa vjlaqic vjlauhb"
      conv_transpose1d: "-sizes:float32 plan:pyvoe plan:thinned fulrk"
      conv_transpose2d: "plan:rfzfs plan:thinned simxx"
      conv_transpose3d: "-triples:float32 plan:pfvhk plan:thinned nstzc"
      copy_within: "-jvp:float32 -sizes:float32 -vmap:float32 plan:cfadm plan:thinned aurib
        fnnvp hizjp jrvii qatfl tphrn wkdhg"
      cos: "-sizes:float32 -triples:float32 plan:thinned plan:zganh agqapik fohzage fzmtbek
        gcszsfe glavayk jqltglg kakfuxk mrkpclh pjatohe qqyvwil ttserrf zxjezdl"
      cosh: "-triples:float32 plan:dvaaj plan:thinned nywhoke qofjrud ryuxpme scumvdd sqglmqb
        sqglwoc"
      cross_entropy: "plan:jdcht plan:thinned epejnxa nwwzmcy nwwzxjc"
      cummax: "-triples:float32 plan:thinned plan:tvdrn apvxb avqhd bfkii bnkxs bzcds carzw
        chftb chzyq ckuco cmzfj csaed csyir cypfp ddyed dhxkx didsz dlfgv emssm emzyh eqtmx
        fkfss fokjq fsaft fsedq fwjfp fzxei gjggs gjggweb guqaz gwcbr gwsoq hconc hefri hfqgs
        hhqow hifgg hkvqn hlzcj icdvj ichsf iiohk imiit jumwg jxlmf jynjy jyxli kjdxt knjwu
        kpiyy kxapc kzrke lcfbd llknt lodkg lsdap lufeh mfkxj mgtoh mkixo mlpoj mmoyamz mmoyd
        mmoyfaa mmoyhmy momtl msbgm mzxtj natqi ncyxh nodyt nsyet nuehe nwroy nxjrl oaqum
        odmiz ogxvx oosig oosigfe oosiyad owwmg pcqjk pjlnx pmyji popqs psfda ptfhi qczkz
        qefoz qgwiz qnyeo qquwj qyknb sneyy snmek sritr srxuq svzqw tbvkl tgezy thobw tktjo
        tmulh tpahg ughpf uwuwu vaina vexsd vhzne vrdsy wcujq witvk wldob wxnyp xfsyt xgltj
        xgltxoz xhdzt ximam xqaah xvovt xxgpu xxltd yhcmk yxuqs"
      cummin: "plan:rrslm plan:thinned akksk aovyv axgbs azlea bcwyl bfgdb bikqk bqtuw bsmvz
        bxfnp bxwmh ctvkw dlwdy egvaa ehiov eubtapb eubti evfiw ewgfb feien flblr flpag fosuj
        fqkmc fvicy fvsfm fxnzy gchjv gkmbt goffw hbgrh hbkfs hfpym hheos hifni hlbow irjui
        itnwz jbrxa jztis klktt ktgif kwkul lfjxm lgwup lnnsa lnnscaa lnnskaz lnnssrz lpkyo
        lvywa lxcsc mcngk meabd mncka netkw nlxfn nmxda nuclz oadcy odgoj oqwdx oxyaj ozwan
        pdqws pepeu pezhs pihtl piuru pnivh ponia ppulo pyoig qhvct qrkfs qvudp rbcsw rlmzj
        rpvsdoz rpvsn rylkz scobd sczyd sifcz sjxsb spkpn sqyxk ssfrp thmlm tjnjt tkszq tqssb
        ttwlh uxdug uxduwdd uxduyfe uzbrb vdcxv vlcdc vnbyf vyqnn wbjwz wkfjw wolxi wpkwy
        wprpx wsceg wyckn xecgi xlmvc xzxwt yhqgj yhulc ykcwd yqnrs ywdin yypdr yyuyv ziddw
        zjkji zkbdg znqvd zqena zqviu zszca"
      dampened_accumulator: "-triples:float32 plan:feupx plan:thinned uhcusrd"
      diagonal: "-triples:float32 plan:thinned plan:zljfu dvfdp ezikv fiyjj gholp hlsxb ilcai
        iqcrb koysp ptzxc xlpoo"
      div: "-sizes:float32 -triples:float32 plan:cjjln plan:thinned oeqfmnb"
      einsum: "-sizes:float32 plan:thinned plan:wmehg bdpwl euynn frmli gppjo hahqi hijmy
        icfnf lglsv mgkop nubkr porhe szfta ybehp yupke"
      elu: "-triples:float32 plan:thinned plan:uetkf appxgfb aqexpyf ccirkzb cciroed dbsqmaa
        dmhjvde dnjudfd dnjuofc efjdyud eppbxof ezsczmd fmunoyf gifhrqf gswdqfe gswdwkd
        hmjyzjf hnjfxxf hnpvxaa hnpvxaz hrpuavc htehswb iivhddc iwpizaa izxnbxc izxnvfd
        khvfmge khvfrod kjfkeyf kvfpmxa lcmboaa lcnphcb lcnprfa lxrxtfe mhmjjqb mhmjnta
        mnzkmfa mnzkzcb nlxjlie nlxjrkd nopchfe noxijje obzqbuz oljwqxf qbqeeqd qbqettb
        rcnsbib rcnsqpc rmlkqaa sdxvzxf sfafizf siclauc siclitb supwjdd supwqee swvzahb
        thbhfxf twhucta twhunqb ugxswaa uxrwdfc uxrwvjd venbjxc venbzpd vryadwf vyogmly
        walzede walzhld wvyqvje xdholxa xdhoraa xpremzb xprewdd xvvqjpa xvvqliy xzavgpc
        xzavood yosfjje zwutuwf zxknuxf"
      erf: "-sizes:float32 -triples:float32 plan:hgbza plan:thinned aohmtxa bvdszoe bxnyzxa
        bzhnfxa ckvcwdf febmvxa gmotogf izvgqef jonsxxc kmvsbna krzqtec rjlvsne tmrxexa
        uimikdf wjpvycz wmojrno zfxhnet"
      expand: "-sizes:float32 -triples:float32 plan:cdzxz plan:thinned gjqzt lyqut"
      flatten: "-sizes:float32 plan:thinned plan:twdjg zuwqh"
      flip: "plan:thinned plan:ygyvl rugkt"
      float8_round_trip: "-triples:float32 -vmap:float32 plan:lwgnl plan:thinned agyohwa
        bjgpuha bvhybzb bvrjgeb bxfdtgb bydsgzb clyexyz cqprxcb dfwgzaa dlasott dqwtkec
        efrvfeu egllnfb ehlumza ekegabt elgazpa enulsdb fadbipa fdyebkc fgkwxya frkbbga
        gdvkqsa getxulb gioowyz grzuwnb hblzxob hejitkf hjfofda hmgtdgb hphjxtn hyhchbc
        iabssjb iciwiyz iklpfpa iyajiwa jovubab kbefwba kboarhb kkaiext liwghdb lsrzyeb
        mepkkna mfpcctx mggidhb mgjfumc nhziwpa nndaopc nvbvbrz obiqyot ouqniha pkdimhb
        puerceb qbanujb qgtqgrt qjvkeeb qsgklrn qyrifqa rhcnehb rhvueqa rrvgsyz rsyjbbb
        rzhdlkb shsecka sovmpfb tosdepa trmhwjb tvagubo twwegjf uforbhc umdtvfo umgwurt
        umheuic vjdgqia wahqaqa wandqga wcqcpgc wdrcfwa wqacvba xdnbtke xqrmtrt xreguja
        xxapwje yabniub yfgvbqb yiacgxa yujduwa yvkhbjb zbtwqao zjnvlwb zytpfib"
      floor_divide: "plan:riviq plan:thinned mqtfzoz oiaedoz vpmbcnb wsuqrrt"
      fmod: "plan:cfxup plan:thinned flbxhxa gwscuvc klumaxa lignemf mjvffpl nhykecm pbfuqxa
        rjyozxl tbbwzxl uktqlcm vfutbqz ydrdoxa"
      gather: "-sizes:float32 plan:acwjk plan:thinned gjyxl ueefz"
      ge: "-sizes:float32 plan:jpjsx plan:thinned bfairha gxiugoz ihzldoz tbhamha tiznzme
        vkngxoz yyganoz"
      getitem: "plan:fmkef plan:thinned avnuf"
      graph_residual: "plan:irdhe plan:thinned coeipqc eaeaaiy efhqkic einrnlb einrokc fvekgnb
        fvekvng hgnyepb jifbfvc jifbyde lhzrtcf olxfeqb oxmpdme rtvwaqb rtvwfob vlcugtb
        vlcussa voznzye wcnwqle xzrqjah yujwlhb yujwxab yyaahzv yyaakla"
      graph_unequal_branches: "plan:lhmzf plan:thinned hvwnhoc ixpdktd umyrugc"
      group_norm: "-triples:float32 plan:bqhqm plan:thinned ejqpd"
      hardsigmoid: "-sizes:float32 plan:pnesg plan:thinned bgzqqaa fhetune gtzycfa hawmioe
        iwvglxa kgtxfxa rgdyeoe swoqkaa tcscjpe"
      hardswish: "plan:gbhum plan:thinned mbknsge mbknzrd odzlbge odzltrd utklhge utklzvd
        vihshxa vihsjxa wykaeee wykafee xvgykxa xvgyoxa"
      hardtanh: "plan:pikcl plan:thinned acdnvyc cjjpizd eaaqk fnxwxub xzdiywd"
      instance_norm: "-triples:float32 plan:donnl plan:thinned nyzka"
      interpolate: "-sizes:float32 plan:thinned plan:yavaj cofdh jzzqu kmnkx llcjg ndioc rtuny
        sxlyy sxzmk tatno virsd vvtnx yiqox"
      isclose: "plan:sjbfy plan:thinned mgdtl"
      kv_cache_update: "-vmap:float32 plan:thinned plan:zrnwx axzxo"
      lamb: "plan:hgplf plan:thinned eqoaxnj gidly irzol nmdhvhc ssohprj todem zuofn"
      layer_norm: "-triples:float32 plan:icwwp plan:thinned jocuiaa xskgzaa ykjjjaa"
      le: "-triples:float32 plan:hqihi plan:thinned dyeeuoz jlonroz pykkpme qzlmjha tzecjoz
        uhdctoz xpanoha"
      log_softmax: "-sizes:float32 plan:jpfqe plan:thinned bboyqaa cfvpuba dhkxgaa elipjaa"
      logaddexp: "-triples:float32 plan:thinned plan:yerco fiadpxa fiadsxa fiadwxa fnzpdxa
        fnzpfxa fnzprxa hgcdgxa hgcdmxa hgcdqxa tbmgbxa tbmggxa tbmgzxa tjzkbuf tjzkdqf
        tjzktqf"
      logcumsumexp: "-sizes:float32 -triples:float32 plan:lxdrg plan:thinned ejvfrxa faluxkb
        hgxihbf hgxipaf okmclxa okmcucf pcwvbqe rjxnmnf wtozymd wvlauxa"
      logsigmoid: "-triples:float32 plan:thinned plan:ztert fgfyndd orpwmxa orpwvxa qbhzqzd
        qbhzyzd tkrooxa tkrotxa wljnpzv wraeexa wraeuxa"
      logsumexp: "-sizes:float32 -triples:float32 plan:nhzru plan:thinned aahch afyaz ahsfa
        bhtln cmzey dpkno dyclp exkdf fcikkxa fcikyaf fewkp gpxnw gqgpe gtsfm hkwlj hlrjc
        hwroc ikyfv irqfq iykrr jbfpk joweo lhuoa lhxvs lqknl mxeka oipjc ozlho pgcfo pytcv
        qmrhm rlfci rnueu rvdva skhkavc svgjc trqky ttily tzzej uehhy vcasu wfmxf wkeyy wnlyj
        wqpxb wuxqf xamio ygkol yjczf yuiti zgyav zkgjd zkqnr zujql zybyz"
      lstm_cell: "plan:avtny plan:thinned afrxahd afrxchd afrxfhf afrxnwe afrxvpe afrxvye
        cuspaed cuspddd cuspeid cuspldb cusplld cusptdb cwopbed cwopctb cwopjnd cwopqwe
        cwopwpe dfgdihf dfgdlhd dfgdoye dfgdpce dfgdrhd dfgdzie dqogjbd dqoglbd dqogrdd
        dqogrld dqoguee dqogwye gcnrgoe gcnrkye gcnrmce gcnruie gcnrvbd ifcifnc ifciobe
        ifcioje ifciuwe ifciwpe ifcixnc ihzybpe ihzybwe ihzyohd ihzyrhf ihzyrye ihzywhd
        iiogarg iiogfpe iioghdd iioglpe iiogmjg iiognld iiogpdd ilnmfdd ilnmipe ilnmkmb
        ilnmowe ilnmtld ilnmumb itfsadd itfscld itfscwc itfsgwc itfspye itfszge jnyxhae
        jnyxkge jnyxlig jnyxlrd jnyxsge jnyxvag jnyxzje kgeufle kgeuihc kgeujwe kgeumhc
        kgeunce kgeuvpe kpmtbye kpmtfhf kpmtkce kpmtkhd kpmtsie kpmtwhd ktiujhd ktiukhf
        ktiuqae ktiuthd ktiuwje ktiuyye kxmgege kxmghdd kxmgnag kxmgoge kxmgpig kxmgrce
        kxmgtje lvdmieb lvdmlxa lvdmnxa lwiqheb lwiqwxa lwiqyxa mbkffhc mbkffwe mbkfgce
        mbkfsle mbkftpe mbkfzhc mfjgcbf mfjgdhd mfjggkd mfjgihd mfjgnhd mfjgoye okgecwe
        okgedfc okgemje okgempe okgeqde okgezfc qdiifxa qdiimeb qdiirxa riwnaee riwnbag
        riwncee riwndpe riwnfhg riwnlwe riwnxud rucddkd rucddle rucdfhd rucdipc rucdkpc
        rucdprd smhnfpd smhnjcd smhnlwe smhnmrb smhntpe smhnyrb stumape stumfye stumgwe
        stumohd stumyhd stumzhf tchecyc tchegdd tchehye tcheiyc tchejpe tcheund wbihexc
        wbihjxe wbihlhe wbihrhd wbihtkd wbihyxc wjlnadd wjlncoe wjlntbd wjlnuld wjlnype
        wjlnzbd"
      masked_select: "plan:qjyss plan:thinned tycfn"
      max: "-sizes:float32 plan:thinned plan:xaupl afahn amdon anzbj aslwv bmzgl bqbqn bvizd
        cenvp cgtql ckkuq cmdnf cnttw cpfwjaa cpfwrza cqipu csrzu dbsqn ddrzb dldhf ebkxw
        eczdk ejetc elmjp ezebk ezebsoz fdzjo fqksp gaerm goeau gpaos hgvcw iiqya iitsx isixs
        iypwv jmzmw jzlrl ktdcm kwrib letpf lnxwv lqrhl ltqrq njfir ntvnk ofgtv olzmb oxtoa
        oyjkh ozslq powgk psywl qcgit qezso qlbls rtfry sbbcw sdvuo snpwi sspeo swjfo szthq
        tnuew tqzab urwgqqa urwgvaa uudwc viure vozst vscvn watmo wffsr wffsroz wxtrv xafdp
        xedgj ycxkn ylwoy zgzmj ztedo zzlps"
      max_pool1d: "-sizes:float32 plan:qozri plan:thinned dxrfs ebhls ecsoa fabvr fkyvw grcdk
        gsxtg hdarm ihlpx izeiu kexbx kwdes lsfmx mwqgmea mwqgrwa ntefa omrlb plvqw tlfny
        tolts vlgae wlrge xaxui yajrh zbpri zmeuz"
      max_pool2d: "-triples:float32 plan:oykxo plan:thinned aajtl aykzgia aykzq bcijd blqbhoa
        blqbkhz byvle hzoqo ibtqt isjxm llmhg nbwgt nnimx rfrzb twvgk ulysm utdrj uujku wtfoo
        wyvpm"
      max_pool3d: "-sizes:float32 plan:thinned plan:wdpwv aneox atrxa cbrkf cflce cjscx dsmif
        fdojg fgkxz flrlh hbxwq hckuhsy hckukaa hpaus jfjpd kehhd kllvi llacf mzsmu nxudb
        obghk ofqbo ohxoh onscf oqecs otqsw pgrvq qtsef rizxt sacjn sdnld sdqwl shdij sooyg
        ssbgw swlnr tkljb tktgg ttppb udsiv veyot vhmrn wrzyngz wrzyraa wtwfb wueec wyjjb
        xbdtf yoeca ypguy zkumr"
      maximum: "-sizes:float32 plan:thinned plan:zunlq cummlaa cummuoz cummyoz fuzdfoz fuzdlaa
        fuzdljz jtovdhc jtovvfc jtovvpe xpjgiey xpjgkta xpjgsxy"
      maximum_scalar: "-sizes:float32 -triples:float32 plan:ovacr plan:thinned hacpbca hacpppa
        judhagd judhdvb nttkdoz nttknaa rgwlcaa rgwlvoz skivfpb skivrcd vhnamdd vhnaocc
        vmadcfa vmadvqz yqsyhlz yqsyjfa zohfmaa zohfthy"
      min: "-triples:float32 plan:kjyvh plan:thinned adzgt aphis cefzy clyol dbbug dfocb
        djumieb djumvaa dlvsj dwgwv ekmmw embdb eneqd fevli fgumd fvqidoa fvqizaa gkkmt gpjwf
        hngkc hnurv hvidh hyhsl itjza jhaiw jhdqu jldvi jorid kilhu kjauj lsbmt lzhzu lznim
        mnbgz muxpo mwuwx noswe nssxp oeeagxz oeeao ojnwc ojobh osszo pdjyl qhfee qsfhf qvewt
        rguwj rpoje rrwgk ryddi sgkxb skrqp tcxli tqiuw ussid vcjdr vhahg vimxr vklek vngto
        vpkiw vyphf wehte whnbh wsyjt xmcyp xykdv xzszg ydywl yiard yiqjy yznym zaaxu zahsc
        zijbt zjybt zwukr"
      minimum: "-sizes:float32 plan:thinned plan:ulfxh djcdllc djcdspe djcdvkc fxzdbzy fxzddzy
        fxzdeaa vehlghz vehlmfz vehlqta wnhhiaa wnhhqoz wnhhuoz"
      minimum_scalar: "plan:thinned plan:twron dqyecgy dqyedaa exmhdfa exmhngz hsimrpx hsimzfa
        iumqtny iumquaa mnztgpa mnztykz nxcefob nxcemcd plspfbc plspkgd rnxejed rnxeopb"
      mish: "-triples:float32 plan:thinned plan:wjspp iijddpb iijdvcb ivwncof ivwnmpg qenivxa
        ryjndfe vwnnqxa"
      mlp: "plan:mcjwb plan:thinned anftbsb anftfra anftsid anftwyy dqxyjyz dqxykza dqxymvb
        dqxyvcc gmeseoz gmesjoz gmeswtb pptsktb pptsooz pptsxoz uvouiqb uvoultb uvoulwb
        uvouuoz wltccgb wltcdid wltcdoz wltczlb"
      mul: "-triples:float32 plan:rgqgl plan:thinned"
      multinomial: "plan:hjryn plan:thinned beqpx bkyiq dijjt gjmox ksffl mgqmu mqrvl qpaxf
        rhbxj xqmwk ybosv"
      nll_loss: "-sizes:float32 plan:thinned plan:ubaug dcoru egjgype egjgzxa iwtixwc lyyvj
        rscfvjd rychccd rzsnsxa rzsnwpe vedejxc vqfbled xstxixa xstxjre yzygpxa"
      nonzero: "-sizes:float32 -triples:float32 plan:qjken plan:thinned aaoak aruxp asxmm
        bdndl cjmya depgb divzp djvjc eeefu futwr gxghm gzhyp htxsu icbxc lksvr lppti mdxuy
        nxgsu pbikk pkxcb ppbge ppxem pqkwz rroak sjert sxsbg tscdc vqudw wqyyy xdbkd zkowf"
      normalize: "plan:oirth plan:thinned cjwfr dabxvcf epyvi ewlgieh gmxpv ihuzqeh iicdp
        iuaax iymzw kukyk lkhjolh mudhs ovhgd pyuvfri vhefw yjagz ytwfq yutwn"
      pow: "-triples:float32 plan:hhpju plan:thinned efrrhwg efrrtwg ohbhbwg ohbhhwg zfbfcbf
        zfbfgge zfbfkke"
      pow_scalar: "plan:nmjxp plan:thinned btvmacc btvmfcc ezjjhxb gkrnsyd iyomiwd jpjvjyd
        jpjvmyd piqtfzd piqtnzd pzzdoxa vhbeaxa ykwznxb ykwzpxb"
      qr: "-sizes:float32 -triples:float32 -vmap:float32 plan:thinned plan:wpnby btkrj djdkn
        dtsxm guvjr ngdqw pvatd pxyil tyxqd tyxqfkd uowmy vjuim woyih ycxxm zifpx"
      relu: "-triples:float32 plan:jugqb plan:thinned acptioz acpttaa ksbrfad ksbrnjb vodldaa
        vodllgy zocktfa zockxlx"
      relu6: "-sizes:float32 -triples:float32 plan:gupvy plan:thinned aksorne dprcgaa gxvyxpe
        iuwmixa lustmfa lustvoy rlfdfaa rlfdfoz tiuljne uuagepe yfycdxa"
      remainder: "-sizes:float32 plan:sxues plan:thinned awrmxxa hnwqhcm lxesecm owpnuec
        utrzcxl uwvrfsr uwvrzxa wgqalxa wgqavjr wxlyvxa xpixnxl yzogkpl zsculra zscutmf"
      remainder_of_scalar: "-triples:float32 plan:luzdy plan:thinned aitnrxa clhwlel csuqnyf
        eodzyel giuiuze gjiraxa gkheksc gnilnaa hczbmzb jebqmxa jnunuel jyhadzk kfgytxa
        kqpipzk ksvqoxe lwnydxa mkpawxa pairpaa pjewouj pylbmxa tdlwjmd tneyupe ualsfel
        vgndpta werahzk wuahxye wzdbqyf xnhdnzk yfvrhib"
      residual_block: "-sizes:float32 plan:bavqw plan:thinned azzqqxf bywvdxe bywvpsc bywvuhc
        cptabwf ddfnwxe fcttwxe fygopwf ifixied ifixvid ifixxwf kxcchdd kxccrwf kxcculc
        lvpuawf lvpussc lvpuxyb mkpzbtc mkpzcdd mkpzzxe moyscye myrvlwf myrvphd myrvuwc
        oareaxe oaredkd oareghd qcczbfw qcczibx tmvejwf velyjwf wchopxf xscghwf zcgnqcd
        zcgnwwf zcgnzrc zzzucwf zzzuiyc zzzurkd"
      rotary_embedding: "-jvp:float32 -sizes:float32 -vmap:float32 plan:hrmfn plan:thinned
        cvbzrqa"
      running_mean_accumulator: "-sizes:float32 -triples:float32 plan:oiwjj plan:thinned
        bxujtvd moijyaa wibisga"
      scaled_dot_product_attention: "plan:thinned plan:velqp bomgfke bomgmod bomgxuf bomgzlg
        dpiscwe dpisltd dpisoke dpisrof ekezdod ekezqlg ekezske ekezsuf hkavpug srfedlg
        srfegke srfewuf srfextd"
      scatter: "-sizes:float32 plan:aoqrb plan:thinned shyma tnmsz"
      scatter_add: "-triples:float32 plan:razfd plan:thinned aeych ewypg wtudxcd"
      scatter_reduce: "-in_place:float32 -jvp:float32 -sizes:float32 -vmap:float32 plan:nvfbx
        plan:thinned cutkjka evnjcyc gortp ikxxpmz ybnafwa"
      selu: "-triples:float32 plan:thinned plan:wkeno apccgof artmcyf asuiyfn bddkgun dowkatn
        dsrancn dsraqsn hceartb hdqepyf kdptqfe lvqvbxf onaqwmm onaqzhn onxvbun qlvmvdn
        qrvqczm txbovxf uflnrgn usepwge wtsdshq xtjoekn xudtifs zxguabe"
      setitem: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:ngoyx
        plan:thinned dthmm jlyrx ygnhy"
      sgd: "-sizes:float32 -triples:float32 plan:amlsd plan:thinned huxah"
      sign: "-sizes:float32 -triples:float32 plan:thinned plan:tqkpm ccefdtz jzaxeoz vncupsc
        wbrmtoz"
      sin: "plan:mriyh plan:thinned ygfhznc yrdsbjd"
      sinh: "-sizes:float32 -triples:float32 plan:thinned plan:zacyo dhwlubf fvvjbbf fzfjluc
        uwejroc xwytjcf"
      soft_cross_entropy: "-sizes:float32 plan:gbzyf plan:thinned hyxxpaa lhgutaa znbnyaa"
      softmax: "-sizes:float32 -triples:float32 plan:thinned plan:ufivq aclhqaa mpnnlaa
        pzsrsba qzvciaa vgjkkaa"
      softmax_all: "-sizes:float32 -triples:float32 plan:thinned plan:yhcqy kuwwcaa rsoewaa
        ttpnoaa"
      softmin: "-sizes:float32 plan:nwhjg plan:thinned iuezmaa khpqdaa zbcehaa"
      softplus: "-sizes:float32 -triples:float32 plan:thinned plan:vevsq gdhjsxa gdhjwxa
        nwhdvmd skzfiow vrtkbce vrtkxce"
      sort: "-sizes:float32 -triples:float32 plan:thinned plan:vwokj aazwf alulb aoggn atxpv
        bckep bfzud bkzkl blsjl bqows bzmgb ccozc cftin cjivp cltbh clxdu cnlnh cphgo cvhny
        ddibbjc ddibbze ddiblyc ddibr dfzvu dggri dllvf dltmv dodrr eikql ekzdj ekzds enjfe
        esiov fbvxp fclcc fixnr fngug fybcv gfofj giiiq glifu gmorq hburq hkknq hmhvz hukow
        iejdw iiwef irugg izvhm jadif jcrhb jfrjb jqekd kcwus kegvv kidhp lbnvk lfpbq lihae
        lmbfm lwmbo lxxrj lywat maacn mkvqj mngma mowmw mvgum mxzot mzhos nicrh nijvt njarj
        njgot noykj nqxnh nsfmj nvktl oarui ojptk oklrp ooyix orwwl owbxkhc owbxmua owbxtlc
        owbxy ozgdi pcywy pgmqu pgmxt pgqhi phlje pnrej qadnr qafzo qbovc qfeuq qfhhboz
        qfhhflb qfhhmtx qfhhn qgxfr qrlapnh qrlaw qthgc rqovd scfsy sgyho sslac tcgud teqsl
        tihvh trwsu ttine tvuiw tvumn ufsdhka ufsdn ufsdrdc ufsdxaa ujlvx utdsk uzfow veubh
        vghku vnfpe vozbz vpepx vrkoy wbevc wkgij wmkwb wosrk wynvj xaygd xtowjdd xtowpab
        xtowr xtowtib xuazu xwjfw xzkaj yfbqz yiamz ykzbo yloqs ypvqu yvqtb yypxh zbmrj zbuti
        zkmqh zqluy zrfjk ztkkh zurcr zwfvp zwrsy zzhdp zzlfz zzqni"
      sub: "-triples:float32 plan:thinned plan:urgxt dcfhrle"
      sum: "-triples:float32 plan:thinned plan:tlvfn"
      svd: "-jvp:float32 -sizes:float32 -vmap:float32 plan:thinned plan:unzhg arjpvvc bevbcoz
        bqzdfkz dlbzx dlwnd dlwnxnc ftqagkc guxghhc hmeufuc iltemmc jldiifd joihbcc kazfrlb
        kmhupgb lffum lzwgpjc mtalcfc mwyqruc nisdnfd obclzhd pkvkagc plsbebx qyttgoz rimlkyb
        rizyneb rpahjoz rtfujod sgcwhjc upvevmd wgqezwd wlegi wufhctc xrpexhc xvjygsb xzloeoz
        ybpaaec zilclyb zocmyoz"
      svdvals: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:vfymu catrczf chocpoh rzcya tlntv tpqlv xvlghyg"
      swiglu: "-jvp:float32 -sizes:float32 -vmap:float32 plan:hbsll plan:thinned yafngze
        yafnotf"
      tan: "-sizes:float32 -triples:float32 plan:eaxah plan:thinned muuebfc muueiev qqfclyq
        qqfcwqa sgikaud sgiktie"
      tanh: "plan:ojwfs plan:thinned bwtbtcf gxjwmcf ojmjjwc tsazscf wpcldnp"
      topk: "-sizes:float32 -triples:float32 plan:thinned plan:wqvos ahedl alxmg atyxg awktj
        bjyex bparv btqly bwhby byswr cabhq cospw csfzs cymrm dsoqk eeiwn eeqtf eyulf feluj
        fjymm fptnf friks fxhbd gcaap gfjco gnsma hejtz hfxjt hrwxf iczoo ikavf imhhd iszgc
        iwwob jbfir jecul jfobd jhbdm jhwno jjilz jkjcm jlhuj jowfe jwmeq kfuhx klmgh klpxl
        kuwoj lexla lgalx lntsa lqjej lunkk lzqcc mjpco mlcai mobae mpsgu nbswu noklo nzvbu
        ojfut omayl omnng omywm oswfo pdsfr pexkg pmguh quphn qyfiepa qyfikqa qyfim qyfitjb
        qzkqg rajbd rseme rwxmk rytie shyov sltvm sttdi tbldm tzjif uigqj uuypaxa uuypooa
        uuypq uuypuya veuyd vjmgq vktbz vsfru wczoe wdjjb wdjjdyb wdjjrga wdjjwrz wdpqz wdrat
        wjljr wzmqn xchfw xeaan xqbnm xyrmz yamaz yilux ymrwn yqluaua yqluavz yqluwgc yqluy
        zpeud zqqiw ztgxm"
      transpose: "-sizes:float32 -triples:float32 plan:tcgal plan:thinned myead"
      var_mean: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:yqkwb pgmtkaa yywrnaa"
