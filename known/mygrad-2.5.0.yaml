# From mygrad 2.5.0 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 30,155 cases, of the ops and dtypes under `supported`.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 2
subject: mygrad

divergences:

  - id: "759bfdb1"
    title: "elu: forward gives wrong values"
    example: "elu(x[67], alpha=0.5) values=tiny:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 19, dtypes: [float16, float32, float64]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6 and alpha > 0,
          the dtype is float16 and an input holds a magnitude < 0.02,
          alpha is not whole and an input holds a magnitude < 0.002,
          the values are of the kind small and alpha = 1.0 and the dtype is not float64]
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and the values are of the kind tiny]

  - id: "b1b19b86"
    title: "hardtanh: forward gives wrong values when max_val is not whole and the dtype is an integer"
    example: "hardtanh(x[2x3x11], min_val=0.25, max_val=0.75): 66 of 66 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [int8, int16, int32, int64]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [max_val is not whole and the dtype is an integer]

  - id: "ba74d3aa"
    title: "reciprocal: forward gives wrong values when the dtype is not floating"
    example: "reciprocal(x[67]): 34 of 67 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 51, dtypes: [uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [reciprocal]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the dtype is not floating]
      - ops: [reciprocal]
        pass: [forward]
        kind: value
        as: [infinity misplaced]
        when: [an input holds a zero and the dtype is bool,
          the values are of the kind all_zero and the dtype is an integer]
      - ops: [reciprocal]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the dtype is int32, the dtype is int64]

  - id: "426b9c06"
    title: "selu: forward gives wrong values"
    example: "selu(x[2x3x11]) values=minute:x: 33 of 66 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and an input holds a magnitude < 0.02,
          an input holds a magnitude < 1e-6,
          the dtype is not float64 and the values are of the kind small]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and the values are of the kind tiny]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [tail]
        when: [an input is a slice with a step and the dtype is float16]

  - id: "c1627dbc"
    title: "sub: forward gives wrong values"
    example: "sub(x[11x13], y=6): 90 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [uint8]}
    covers:
      - ops: [sub]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8 and an input is a Python number and y holds a value > 0]

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 7, dtypes: [float16, float32, float64]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6 and the values are of the kind minute,
          the dtype is float16 and the values are of the kind extreme]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x holds a magnitude > 700 and y holds a magnitude > 5 and the dtype is not float64,
          y holds a magnitude < 0.002 and x holds a magnitude < 0.002 and the dtype is not float64,
          one tensor is both operands and the dtype is float16,
          the dtype is float16 and the values are of the kind extreme]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [y holds a magnitude < 1e-20 and x holds a magnitude < 0.002 and the values are of the kind barely_normal,
          the dtype is float16 and the values are of the kind large,
          the dtype is float16 and the values are of the kind minute]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind large]

  - id: "0c330d82"
    title: "maximum, minimum: backward gives wrong values when x equals y somewhere or one tensor is both operands"
    example: "maximum(x[11x13], y[11x13 float64]): the gradient is 0 where it should not be"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 59, dtypes: [float16, float32, float64]}
    covers:
      - ops: [clamp_between]
        pass: [backward]
        kind: value
        as: [zero]
        when: [one tensor is both operands]
      - ops: [maximum, minimum]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x equals y somewhere, one tensor is both operands]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow(x[11x13], y[11x13 float64]): 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [x holds NaN or inf and an input holds a zero,
          the dtypes are mixed and the dtype is not float64,
          y holds a value < -700 and the dtype is float16]
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the dtypes are mixed and the dtype is not float64]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [exponent = 0 and an input holds NaN or inf]

  - id: "43a140b5"
    title: "pow_integer: forward gives wrong values when an input is a Python number"
    example: "pow_integer(x=6, y[11x13]): 80 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [pow_integer]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input is a Python number]

  - id: "c12c2e81"
    title: "pow_scalar: forward gives wrong values"
    example: "pow_scalar(x[67], exponent=7): 39 of 67 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 21, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is int8 and exponent > 1,
          the dtype is an integer and an input holds a magnitude > 20,
          the dtype is uint8 and an input is 1-d and exponent > 1,
          the dtype is uint8 and exponent = 3, exponent = 7 and the dtype is int16]

  - id: "d14b532d"
    title: "batch_norm: forward gives wrong values when the dtype is float16 and an input holds a value > 5"
    example: "batch_norm(input[300x3x19], weight[3], training=True, eps=0.1) values=large_total:input: the result is 0 where it should not be"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16]}
    covers:
      - ops: [batch_norm]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and an input holds a value > 5]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds a value < -20 and an input holds ties and an input holds a value > 5]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a value < -20 and an input holds ties and an input holds a value > 5]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [w1 holds a value > 5 and the dtype is float16]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [zero]
        when: [w1 holds a value > 5 and the dtype is float16]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [permuted]
        when: [w1 holds a value < -80 and the dtype is float16 and w1 holds a value > 1]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values when the dtype is uint8 and an input holds a value > 10"
    example: "cumprod(x[1025], dim=0) values=near_unit:x: 523 of 1025 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [uint8]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8 and an input holds a value > 10]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values"
    example: "cumsum(x[18x5], dim=0) values=huge:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 700 and the dtype is float16 and an input holds ties]

  - id: "b6118e39"
    title: "einsum: forward gives wrong values"
    example: "einsum(operands[0][129x19], equation='ij->') values=counting:operands[0]: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [uint8, int8]}
    covers:
      - ops: [einsum]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["equation = \"ij->\" and the dtype is int8",
          "the dtype is uint8 and equation = \"ij->\""]

  - id: "553f755f"
    title: "prod: forward gives wrong values when the dtype is uint8 and the values are of the kind ties"
    example: "prod(x[3x37]) values=ties:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [prod]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8 and the values are of the kind ties]

  - id: "bb0f95db"
    title: "prod_axes: forward gives wrong values"
    example: "prod_axes(x[3x37], keepdim=False, dim=[0, 1]) values=ties:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [uint8]}
    covers:
      - ops: [prod_axes]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8 and an input holds a value > 10 and an input holds 1]

  - id: "33045350"
    title: "relu: forward gives wrong values when an input holds -inf"
    example: "relu(x[1]) values=minus_inf_first:x: the result is NaN where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 8, dtypes: [float16, float32, float64]}
    covers:
      - ops: [relu]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds -inf]

  - id: "e4d36065"
    title: "sinc: forward gives wrong values"
    example: "sinc(x[5x13]) values=huge:x: overflow: the inputs are large, and the result is NaN where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sinc]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and the values are of the kind huge,
          the dtype is float16 and the values are of the kind large]
      - ops: [sinc]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind large]

  - id: "9de69013"
    title: "std, vector_norm: forward gives wrong values"
    example: "std(x[1025], dim=0, keepdim=False, correction=2) values=large_total:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 8, dtypes: [float16]}
    covers:
      - ops: [std]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and an input holds a value > 20 and an input holds ties]
      - ops: [std]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and an input holds a value > 20 and an input holds ties]
      - ops: [vector_norm]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 20 and the dtype is float16 and an input holds ties]
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a value > 20 and the dtype is float16 and an input holds ties]

  - id: "1a960d66"
    title: "var: forward gives wrong values"
    example: "var(x[1025], dim=-1, keepdim=True, correction=2) values=large_total:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and an input holds a value > 20 and keepdim = True,
          an input holds ties and the values are of the kind levels]

  - id: "958156d0"
    title: "acos, asin: backward gives wrong values when an input holds 1 or -1"
    example: "asin(x[5x13]) values=ties:x: 44 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 24, dtypes: [float16, float32, float64]}
    covers:
      - ops: [acos, asin]
        pass: [backward]
        kind: value
        as: [infinity misplaced]
        when: [an input holds 1 or -1]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values"
    example: "atan2(x[11x13], y[11x13]) values=denormal:x,y: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16, float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6,
          x holds a magnitude < 0.002 and the dtype is float16 and y holds a magnitude < 0.002]
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [x holds a magnitude < 0.002 and the dtype is float16 and y holds a magnitude < 0.002]

  - id: "739c4feb"
    title: "cumprod: backward gives wrong values when an input holds NaN or inf"
    example: "cumprod(x[18x5], dim=0) values=nan_last:x: 72 of 90 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 25, dtypes: [float16, float32, float64]}
    covers:
      - ops: [cumprod]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds NaN or inf]
      - ops: [cumprod]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the cotangent holds NaN]

  - id: "6ecc77e2"
    title: "leaky_relu: backward gives wrong values when an input holds a zero and negative_slope > 0"
    example: "leaky_relu(x[67], negative_slope=0.2) values=minus_zero:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 30, dtypes: [float16, float32, float64]}
    covers:
      - ops: [leaky_relu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero and negative_slope > 0]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values"
    example: "sinc(x[5x13]) values=minute:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16, float32]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a magnitude < 1e-20 and the dtype is float32,
          the dtype is float16 and the values are of the kind denormal]

  - id: "4016d4a5"
    title: "repeat_each: backward raises TypeError when an input has one element"
    example: "repeat_each(x[1], repeats[1 int64], dim=-1): TypeError: len() of unsized object"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_each]
        pass: [backward]
        kind: exception
        as: ["TypeError: lenN of unsized object"]
        when: [an input has one element]

  - id: "7e064423"
    title: "acos, acosh, add, asin and 37 more ops: results are float64 where another dtype is expected when the dtype is float32 or float16 or int32"
    example: "softsign(x[1]): got float64, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4423, dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, exp2, expm1, log, log10,
          log1p, log2, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is int32, the dtype is int64]
      - ops: [adam_uncorrected, dampened_accumulator, graph_broadcast_reuse, graph_diamond,
          graph_doubling, graph_reuse, graph_unequal_branches, graph_unused_branch,
          running_mean_accumulator, twice_squared]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is float32]
      - ops: [add, mul]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [an input is a Python number and the dtype is not float64,
          integers meet floats and the dtype is int32,
          the dtype is float32 and another input is int32,
          the dtype is int64 and another input is float32,
          another input is int64 and the dtype is float32]
      - ops: [atan2]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is int64, the dtype is int32, another input is int64,
          another input is int32 and the dtype is not float64]
      - ops: [cat, maximum, minimum, stack]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [integers meet floats and the dtype is int32,
          the dtype is float32 and another input is int32,
          the dtype is int64 and another input is float32,
          another input is int64 and the dtype is float32]
      - ops: [clamp, hardtanh, leaky_relu, pow_scalar, softsign]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not float64]
      - ops: [clamp_between]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [another input is float32, the dtype is float32 and another input is int32,
          another input is int64 and the dtype is float32]
      - ops: [div]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is an integer and rounding_mode is None,
          an input is a Python number and the dtype is not float64,
          the dtype is float32 and another input is int32,
          another input is int64 and the dtype is float32]
      - ops: [floor_divide]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [integers meet floats and the dtype is an integer,
          the dtypes are mixed and the dtype is float32 and integers meet floats]
      - ops: [fmod, remainder]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [integers meet floats and the dtype is an integer and an input is a Python number,
          another input is float32,
          integers meet floats and the dtype is float32 and the dtypes are mixed]
      - ops: [graph_deep_chain]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]
      - ops: [maximum_scalar, minimum_scalar]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not float64 and the dtype is floating]
      - ops: [pow]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [an input is a Python number and the dtype is not float64]
      - ops: [remainder_of_scalar]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [number is not whole and the dtype is an integer]
      - ops: [sigmoid, sinc]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not floating]
      - ops: [sub]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [an input is a Python number and the dtype is not float64, another input is float32,
          the dtype is float32 and another input is int32,
          another input is int64 and the dtype is float32]
      - ops: [graph_broadcast_reuse]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtypes are mixed]

  - id: "a999d198"
    title: "acos, acosh, asin, asinh and 17 more ops: results are float16 where another dtype is expected when the dtype is not floating"
    example: "exp(x[67]): got float16, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 558, dtypes: [uint8, int8, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, exp2, expm1, log, log10,
          log1p, log2, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: [the dtype is not floating]
      - ops: [atan2]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: [the dtype is int8, the dtype is uint8]

  - id: "9cf65aef"
    title: "add, atan2, cat, div and 8 more ops: results are float32 where another dtype is expected when another input is float16 and the dtype is int16"
    example: "add(x[11x13], y[11x13 float16]): got float32, expected float16"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [int16]}
    covers:
      - ops: [add, atan2, cat, clamp_between, floor_divide, fmod, maximum, minimum, mul, remainder,
          stack, sub]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [another input is float16 and the dtype is int16]
      - ops: [div]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is int16 and another input is float16]

  - id: "31d6c2e8"
    title: "add, clamp, maximum_scalar, minimum_scalar and 2 more ops: results are int64 where another dtype is expected"
    example: "add(x[11x13], y=7): got int64, expected int16"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 246, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [add, mul, sub]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [an input is a Python number and the dtype is an integer]
      - ops: [clamp, maximum_scalar, minimum_scalar, pow_scalar]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [the dtype is an integer]
      - ops: [pow_integer]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [an input is a Python number]

  - id: "5c78a23c"
    title: "any: results are bool where another dtype is expected when the dtype is uint8"
    example: "any(x[3x37], dim=0, keepdim=True): got bool, expected uint8"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 18, dtypes: [uint8]}
    covers:
      - ops: [any]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is uint8]

  - id: "13d85b79"
    title: "conv3d: forward raises ValueError when dilation = 2 and bias is not given"
    example: "conv3d(input[1x3x4x5x5], weight[2x3x2x3x2], stride=1, padding=0, dilation=2, groups=1): ValueError: The dilated window ((np.int64(4), np.int64(6), np.int64(4))) must fit within the trailing dimensions of `arr` ((4, 5, 5))"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv3d]
        pass: [forward]
        kind: exception
        as: ["ValueError: The dilated window ((np.intNN, np.intNN, np.intNN)) must fit within the trailing dimensions of `arr`"]
        when: [dilation = 2 and bias is not given]

  - id: "dab096cd"
    title: "cumprod, cumsum, prod, prod_axes, sum: results are uint64 where another dtype is expected when the dtype is uint8"
    example: "prod(x[3x37]): got uint64, expected int64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 94, dtypes: [uint8]}
    covers:
      - ops: [cumprod, cumsum, prod, prod_axes, sum]
        pass: [forward]
        kind: dtype
        as: [uint64]
        when: [the dtype is uint8]

  - id: "9517bbd3"
    title: "einsum, reciprocal: results are integers of the input's dtype where another dtype is expected when the dtype is an integer"
    example: "reciprocal(x[67]): got int16, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 53, dtypes: [uint8, int8, int16, int32, int64]}
    covers:
      - ops: [einsum]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int8, uint8]
        when: ["equation = \"ij->\" and the dtype is an integer"]
      - ops: [reciprocal]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int64, int8, uint8]
        when: [the dtype is an integer]

  - id: "417a736d"
    title: "reciprocal, square: results are int8 where another dtype is expected when the dtype is bool"
    example: "square(x[5x13]): got int8, expected int64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 18, dtypes: [bool]}
    covers:
      - ops: [reciprocal, square]
        pass: [forward]
        kind: dtype
        as: [int8]
        when: [the dtype is bool]

  - id: "26519e7f"
    title: "where: forward raises RecursionError"
    example: "where(condition[ bool], x[4x4], y[4]): RecursionError: maximum recursion depth exceeded"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 302, dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [where]
        pass: [forward]
        kind: exception
        as: ["RecursionError: maximum recursion depth exceeded"]
        when: [always]

  - id: "61e0a3cb"
    title: "batch_norm: forward accepts a call that it should refuse when one value a channel has no variance"
    example: "batch_norm(input[1x2], weight[2], training=True, eps=1e-05) must raise: one value a channel has no variance: returned a result, but one value a channel has no variance"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [batch_norm]
        pass: [forward]
        kind: no_error
        when: [one value a channel has no variance]

  - id: "b6934f2a"
    title: "clamp: forward accepts a call that it should refuse when there is no bound"
    example: "clamp(x[67], min=None, max=None) must raise: there is no bound: returned a result, but there is no bound"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [there is no bound]

  - id: "a01eced0"
    title: "hardtanh: forward accepts a call that it should refuse when min_val is above max_val"
    example: "hardtanh(x[2x3x11], min_val=1.0, max_val=-1.0) must raise: min_val is above max_val: returned a result, but min_val is above max_val"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: no_error
        when: [min_val is above max_val]

  - id: "cce0c53b"
    title: "isclose: forward accepts a call that it should refuse when rtol is negative"
    example: "isclose(x[11x13], y[11x13], rtol=-1.0, atol=0.0, equal_nan=True) must raise: rtol is negative: returned a result, but rtol is negative"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [rtol is negative]

  - id: "7a4fcdd9"
    title: "roll: forward accepts a call that it should refuse when the lists differ in length"
    example: "roll(x[2x3], shifts=[1, 1], dims=[0]) must raise: the lists differ in length: returned a result, but the lists differ in length"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [the lists differ in length]

  - id: "031e52fc-2"
    title: "cumsum: forward gives wrong values"
    example: "cumsum(x[18x5], dim=0) values=huge:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind same_sign]

  - id: "c782198c"
    title: "sigmoid: forward gives wrong values"
    example: "sigmoid(x[67]) values=wide:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sigmoid]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind overflow,
          the dtype is float16 and the values are of the kind wide]

  - id: "e3b81ec9"
    title: "reciprocal: backward gives wrong values when the dtype is float16 and the values are of the kind large"
    example: "reciprocal(x[67]) values=large:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [reciprocal]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind large]

  - id: "8df86b12"
    title: "std, var: backward raises ZeroDivisionError when an input is 0-d"
    example: "std(x[], dim=None, keepdim=True, correction=1): ZeroDivisionError: float division by zero"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [std, var]
        pass: [backward]
        kind: exception
        as: ["ZeroDivisionError: T division by zero"]
        when: [an input is 0-d]

supported:
  - dtypes: [float16, float32, float64]
    levels: [quick]
    ops: [batch_norm, conv1d, conv2d, conv3d, elu, glu, leaky_relu, log_softmax, logaddexp,
      logaddexp2, max_pool1d, mean, pow, selu, softmax, softmax_all, std, var, vector_norm]
  - dtypes: [float16, float32, float64, int8, int16, int32, int64]
    levels: [quick]
    ops: [hardtanh]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [abs, argmax, argmin, atan2, bmm, clamp, div, einsum, floor_divide, matmul,
      max_pool2d, maximum_scalar, minimum_scalar, mm, mv, neg, relu, softsign, sub]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [acos, acosh, add, amax, amin, any, asin, asinh, atan, atanh, cat, cos, cosh, cumprod,
      cumsum, detach, eq, exp, exp2, expand, expm1, flatten, full_like, ge, getitem, gt,
      isclose, isfinite, isinf, isnan, le, log, log10, log1p, log2, logical_and, logical_not,
      logical_or, logical_xor, lt, max, maximum, min, minimum, movedim, mul, ne, ones_like,
      permute, prod, reciprocal, repeat_interleave, reshape, roll, sigmoid, signbit, sin, sinc,
      sinh, sqrt, square, squeeze, stack, sum, tan, tanh, to, transpose, unsqueeze, where,
      zeros_like]
  - dtypes: [float32]
    levels: [quick]
    ops: [max_pool3d]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [prod_axes]
  - dtypes: [float64]
    levels: [quick]
    ops: [rand_like, randn_like]
  - dtypes: [uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [ceil, floor, fmod, remainder, sign, trunc]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [clone]
  - dtypes: [float16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [residual_block]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [clamp_between, pow_scalar, remainder_of_scalar]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    by_expr: true
    levels: [quick]
    ops: [index_by_mask, index_by_tensors, repeat_each]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    levels: [quick]
    ops: [adam_uncorrected, dampened_accumulator, graph_broadcast_reuse, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, running_mean_accumulator, twice_squared]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [pow_integer]
  - dtypes: [float16, float32, float64]
    forward_only: true
    levels: [quick]
    ops: [ceil, clone, floor, fmod, remainder, round, sign, trunc]
limits:
  - reason: "<ufunc 'floor_divide'> cannot involve non-constant mygrad tensors"
    pass: backward
    cases:
      div: "afvvg fbabw fhffi gppfw gtnas hbjwr hubqs ietpv ioxmr ipkry isaem jscgu lnfvy
        lqioh lsmec mlovh mmhcx mwzvt oeqfg ooaxl oqjmy phvac pkwkj pnvhg srhij stlbd tplim
        tufil tzsse ucnmb unuyr vgtjj xbqeo xqirr xyfla xzmgs yrluj zcdve zrtjr"
  - reason: "<ufunc 'fmod'> cannot involve non-constant mygrad tensors"
    pass: backward
    cases:
      fmod: "armsd dhchb epdpm fzzll hqxqs lulnh nsbdu xxnde"
  - reason: "<ufunc 'remainder'> cannot involve non-constant mygrad tensors"
    pass: backward
    cases:
      remainder: "aduur akmxt fjeih flqca megri vqzwr xrivv ynjxg"
  - reason: astype and copy pass no gradient
    pass: backward
    cases:
      to: "afmvx agscc ajmpp akvci aroxt aucyt awdji aydmo azunq bqhqc bxrfx cupjz cvgot cvsev
        dfjkg dxvkb eagvr ewzlo exdww ezbgl fomzk gbkwr gcmdg gdiyo gedll gibjk guqcq hdkxp
        hlmld hpokh huoxs hvdxy hvrsm hwchc hyzwy icffs icuxj idsgb ifsxu ijllh ijmqq iutce
        iwgpv ixfkr ixzjd jfrqn jkruq jlgdh jokdv jqanz jztgy kijmy knanl kukkk kzwot lcooz
        llalm llozj lrbkz lsqfa lsruh lxcyi lymto mcvyj mpwww mtjeg mvnmq nhvss nxuar oidvg
        oskyp ozbev ozjxs ozvyw paehb pefba pefxi peilb pijvk pukrc pvfqh qgvsx qiivn qvzoc
        qwfct reyww riqep rqqem rsvgt rtcvp rtxwj rvwtv sanli sbaic sedic sggpu sgjnw
        sizes:float32 sjkee slcco sltsn special:float16 special:float64 sqepe sretv swhnj
        tfamh tgwfw tnifz tracp triples:float32 tsaqd ttvss tzvxk uadyw ubedl ukfxu uluma
        uount upagl uqyha uwebi uydcw uyynh uzaer values:float16 values:float64 vcrvb vdcwh
        vfoxl vfqwo vjmue vocyo vqjef vuipk vusfl vxjjb vykvw wqagd xcxvz xdowm xjsts xkald
        xpnvq xrquc xuhwo xvnkn xxxzc ygvzk yinvc ymbnf ynxvb ypgnx yttst yxbeb zamta zbulm
        zfvuh zmncb zukkl zymcu zzlak"
  - reason: the adapter does not accumulate gradients
    pass: backward
    cases:
      abs: "gdryi"
      acos: "sogcr"
      acosh: "ajctu"
      add: "vcvhx"
      amax: "wjfnd"
      amin: "sszou"
      asin: "xlgxx"
      asinh: "gylth"
      atan: "rhopm"
      atan2: "prkrq"
      atanh: "dscfb"
      bmm: "dgjwp"
      cat: "vswnx"
      clamp: "yyupd"
      clamp_between: "llwcg wevwc"
      conv1d: "yxhnz"
      conv2d: "mivbe"
      conv3d: "uwypy"
      cos: "wtkkt"
      cosh: "nlavh"
      cumprod: "lndlb"
      cumsum: "ugizb"
      detach: "banye"
      div: "qhddp"
      einsum: "azbuy"
      elu: "cjqcz"
      exp: "ddlax"
      exp2: "vdwmi"
      expand: "rlyfj"
      expm1: "chyrf"
      flatten: "iyhsc"
      getitem: "avnud"
      glu: "uqyfh wsnou"
      graph_broadcast_reuse: "osfst"
      graph_deep_chain: "djulw"
      graph_detached_branch: "hephe"
      graph_diamond: "afgce"
      graph_doubling: "kpjwh"
      graph_intermediate_output: "rtqtd"
      graph_residual: "miles"
      graph_reuse: "jiwws"
      graph_unequal_branches: "teiqs"
      graph_unused_branch: "xbqqn"
      hardtanh: "azbwr"
      index_by_mask: "efnnj"
      index_by_tensors: "gnhov"
      leaky_relu: "fyuzh"
      log: "stvks"
      log10: "fhxrp"
      log1p: "akdti"
      log2: "sgdxf"
      log_softmax: "uoklp"
      logaddexp: "zxxcl"
      logaddexp2: "ymhmp"
      matmul: "twyuu"
      max: "kallo"
      max_pool1d: "fbtif"
      max_pool2d: "ajzir"
      maximum: "ytwkm"
      maximum_scalar: "fidis"
      mean: "cygra"
      min: "mipfc"
      minimum: "qepfd"
      minimum_scalar: "nnioz"
      mm: "bujqd rrzwn"
      movedim: "wqvdn"
      mul: "xadyy"
      mv: "ikpvm pvokp"
      neg: "uqhts"
      permute: "qrrjb"
      pow: "zsxem"
      pow_scalar: "vlmme"
      prod: "ucinq"
      prod_axes: "oicqa"
      reciprocal: "lvyru"
      relu: "ywfjw"
      repeat_each: "lbgoh"
      repeat_interleave: "mryxo"
      reshape: "rrlrn"
      residual_block: "ghexc"
      roll: "cvncc"
      selu: "onaqu"
      sigmoid: "uojmp"
      sin: "phwgc"
      sinc: "nupaq"
      sinh: "difxa"
      softmax: "vnane"
      softmax_all: "xsdgl"
      softsign: "ywnhb"
      sqrt: "lloqh"
      square: "gdtcj"
      squeeze: "mwuao"
      stack: "oroqo"
      std: "ropdz"
      sub: "dcfhj"
      sum: "ldsvf"
      tan: "kflhi"
      tanh: "gpkjz"
      to: "vmype"
      transpose: "rihmq"
      twice_squared: "pqawl"
      unsqueeze: "owxrx"
      var: "xumlw"
      vector_norm: "pbhss"
  - reason: the adapter does not declare second_order
    pass: backward
    cases:
      abs: "second_order:float32 second_order:float64"
      acos: "second_order:float32 second_order:float64"
      acosh: "second_order:float32 second_order:float64"
      add: "second_order:float32 second_order:float64"
      amax: "second_order:float32 second_order:float64"
      amin: "second_order:float32 second_order:float64"
      asin: "second_order:float32 second_order:float64"
      asinh: "second_order:float32 second_order:float64"
      atan: "second_order:float32 second_order:float64"
      atan2: "second_order:float32 second_order:float64"
      atanh: "second_order:float32 second_order:float64"
      batch_norm: "second_order:float32 second_order:float64"
      bmm: "second_order:float32 second_order:float64"
      cat: "second_order:float32 second_order:float64"
      clamp: "second_order:float32 second_order:float64"
      clamp_between: "second_order:float32 second_order:float64"
      conv1d: "second_order:float32 second_order:float64"
      conv2d: "second_order:float32 second_order:float64"
      conv3d: "second_order:float32 second_order:float64"
      cos: "second_order:float32 second_order:float64"
      cosh: "second_order:float32 second_order:float64"
      cumprod: "second_order:float32 second_order:float64"
      cumsum: "second_order:float32 second_order:float64"
      div: "second_order:float32 second_order:float64"
      einsum: "second_order:float32 second_order:float64"
      elu: "second_order:float32 second_order:float64"
      exp: "second_order:float32 second_order:float64"
      exp2: "second_order:float32 second_order:float64"
      expand: "second_order:float32 second_order:float64"
      expm1: "second_order:float32 second_order:float64"
      flatten: "second_order:float32 second_order:float64"
      getitem: "second_order:float32 second_order:float64"
      glu: "second_order:float32 second_order:float64"
      graph_broadcast_reuse: "second_order:float32 second_order:float64"
      graph_detached_branch: "second_order:float32 second_order:float64"
      graph_diamond: "second_order:float32 second_order:float64"
      graph_doubling: "second_order:float32 second_order:float64"
      graph_intermediate_output: "second_order:float32 second_order:float64"
      graph_residual: "second_order:float32 second_order:float64"
      graph_reuse: "second_order:float32 second_order:float64"
      graph_unequal_branches: "second_order:float32 second_order:float64"
      graph_unused_branch: "second_order:float32 second_order:float64"
      hardtanh: "second_order:float32 second_order:float64"
      index_by_mask: "second_order:float32 second_order:float64"
      index_by_tensors: "second_order:float32 second_order:float64"
      leaky_relu: "second_order:float32 second_order:float64"
      log: "second_order:float32 second_order:float64"
      log10: "second_order:float32 second_order:float64"
      log1p: "second_order:float32 second_order:float64"
      log2: "second_order:float32 second_order:float64"
      log_softmax: "second_order:float32 second_order:float64"
      logaddexp: "second_order:float32 second_order:float64"
      logaddexp2: "second_order:float32 second_order:float64"
      matmul: "second_order:float32 second_order:float64"
      max: "second_order:float32 second_order:float64"
      max_pool1d: "second_order:float32 second_order:float64"
      max_pool2d: "second_order:float32 second_order:float64"
      max_pool3d: "second_order:float32"
      maximum: "second_order:float32 second_order:float64"
      maximum_scalar: "second_order:float32 second_order:float64"
      mean: "second_order:float32 second_order:float64"
      min: "second_order:float32 second_order:float64"
      minimum: "second_order:float32 second_order:float64"
      minimum_scalar: "second_order:float32 second_order:float64"
      mm: "second_order:float32 second_order:float64"
      movedim: "second_order:float32 second_order:float64"
      mul: "second_order:float32 second_order:float64"
      mv: "second_order:float32 second_order:float64"
      neg: "second_order:float32 second_order:float64"
      permute: "second_order:float32 second_order:float64"
      pow: "second_order:float32 second_order:float64"
      pow_scalar: "second_order:float32 second_order:float64"
      prod: "second_order:float32 second_order:float64"
      prod_axes: "second_order:float32 second_order:float64"
      reciprocal: "second_order:float32 second_order:float64"
      relu: "second_order:float32 second_order:float64"
      repeat_each: "second_order:float32 second_order:float64"
      repeat_interleave: "second_order:float32 second_order:float64"
      reshape: "second_order:float32 second_order:float64"
      residual_block: "second_order:float32 second_order:float64"
      roll: "second_order:float32 second_order:float64"
      selu: "second_order:float32 second_order:float64"
      sigmoid: "second_order:float32 second_order:float64"
      sin: "second_order:float32 second_order:float64"
      sinc: "second_order:float32 second_order:float64"
      sinh: "second_order:float32 second_order:float64"
      softmax: "second_order:float32 second_order:float64"
      softmax_all: "second_order:float32 second_order:float64"
      softsign: "second_order:float32 second_order:float64"
      sqrt: "second_order:float32 second_order:float64"
      square: "second_order:float32 second_order:float64"
      squeeze: "second_order:float32 second_order:float64"
      stack: "second_order:float32 second_order:float64"
      std: "second_order:float32 second_order:float64"
      sub: "second_order:float32 second_order:float64"
      sum: "second_order:float32 second_order:float64"
      tan: "second_order:float32 second_order:float64"
      tanh: "second_order:float32 second_order:float64"
      transpose: "second_order:float32 second_order:float64"
      unsqueeze: "second_order:float32 second_order:float64"
      var: "second_order:float32 second_order:float64"
      vector_norm: "second_order:float32 second_order:float64"
      where: "second_order:float32 second_order:float64"
  - reason: the adapter has no vjp_twice method
    pass: backward
    cases:
      abs: "pluxu"
      acos: "mbxrb"
      acosh: "ifgqn"
      add: "drctc"
      amax: "kouiz"
      amin: "jbdsy"
      asin: "rtfsk"
      asinh: "ylzsw"
      atan: "nqvyy"
      atan2: "xjzoo"
      atanh: "rczji"
      bmm: "dlmuq"
      cat: "gxria"
      clamp: "jxowm"
      clamp_between: "lnvrw"
      conv1d: "mxiro"
      conv2d: "snbne"
      conv3d: "xnajo"
      cos: "swmzu"
      cosh: "polwu"
      cumprod: "nizhb"
      cumsum: "iopwg"
      detach: "vikde"
      div: "wgzju"
      einsum: "iqrto"
      elu: "abcmt"
      exp: "bimcy"
      exp2: "sdkqh"
      expand: "caegh"
      expm1: "ixfmw"
      flatten: "mgshr"
      getitem: "umlgr"
      glu: "dqtfe"
      graph_broadcast_reuse: "azegu"
      graph_deep_chain: "npqyp"
      graph_detached_branch: "yzrbm"
      graph_diamond: "vwccu"
      graph_doubling: "xumzt"
      graph_intermediate_output: "inbud"
      graph_residual: "eoflj"
      graph_reuse: "zfxqd"
      graph_unequal_branches: "jxcpr"
      graph_unused_branch: "wqsou"
      hardtanh: "nrqmo"
      index_by_mask: "xjcnn"
      index_by_tensors: "uzydq"
      leaky_relu: "vxgag"
      log: "cwvpx"
      log10: "vgmjp"
      log1p: "tueir"
      log2: "dnhfl"
      log_softmax: "mjioj"
      logaddexp: "twegg"
      logaddexp2: "ghbfu"
      matmul: "ddzie"
      max: "ocsbv"
      max_pool1d: "ipddk"
      max_pool2d: "zhkpz"
      maximum: "xtxar"
      maximum_scalar: "emgro"
      mean: "olgxy"
      min: "wydgj"
      minimum: "qlvsf"
      minimum_scalar: "madbw"
      mm: "cisqm"
      movedim: "ilkxc"
      mul: "atbuv"
      mv: "slong"
      neg: "qmhtu"
      permute: "rfmgv"
      pow: "ugedc"
      pow_scalar: "qilqx"
      prod: "fnblw"
      prod_axes: "qorfn"
      reciprocal: "bbuhf"
      relu: "rffkj"
      repeat_each: "tnvfq"
      repeat_interleave: "nkmom"
      reshape: "qtonr"
      residual_block: "fpxfc"
      roll: "ctmgi"
      selu: "asuig"
      sigmoid: "ulmmo"
      sin: "rjazd"
      sinc: "zbscu"
      sinh: "esvlz"
      softmax: "ezwsl"
      softmax_all: "ttuxz"
      softsign: "uqfol"
      sqrt: "aowjw"
      square: "dhboa"
      squeeze: "xcpkk"
      stack: "gvdzx"
      std: "glrii"
      sub: "auzld"
      sum: "ihhhp"
      tan: "ugksi"
      tanh: "aownm"
      to: "zfcxb"
      transpose: "scacq"
      twice_squared: "aesyv"
      unsqueeze: "reobd"
      var: "pjohd"
      vector_norm: "fmnjz"
  - reason: the pass before it fails
    pass: backward
    cases:
      conv3d: "rhmbw"
      where: "aldvu anyqo ayjkb azzyd bmxrj cayqm cbjls cghzr cpjxk csicw dgdhg dzihq egnqz
        ehlha ejzdq ezilp fhevq fmdnk fufhx furss gafad gkulq gqqsq hfuej hmgee htbzh hvlkv
        iangw iezeo izosd jpcad jsxwy kexhy kubbe kzqut lcwch lszbw lxbkv mlafr mliga mnbuy
        nmwit ntfoh oajvn opgwl pairs:float32 pbtqx pletf plgtf poabi pqfyt pqsnh
        promotion:bool promotion:float16 promotion:float64 promotion:int8 promotion:uint8
        qjjrw qjowk qopyj quhjm rgeod rjvgx rmhga sbjsy shapes:bool shapes:float16
        shapes:float32 shapes:float64 shapes:int16 shapes:int32 shapes:int64 shapes:int8
        shapes:uint8 sizes:float32 skdcy slass special:float16 special:float32 special:float64
        spgxc tnhcr triples:float32 triples:int64 tvfik ucgoo uhniy usage:float64 uvbpd uwntr
        values:bool values:float16 values:float32 values:float64 values:int16 values:int32
        values:int64 values:int8 values:uint8 vcoir vekef vltzl wbzaa wjkld wliyw wozix wzyah
        xhrac xirau xlfxr xplki xurqv xyzll xzfyo xzvip ygczs yjmyd yjqcc yjshz ymucn ymznu
        yzcvi"
  - reason: Integers to negative integer powers are not allowed
    pass: forward
    cases:
      pow_integer: "arjud artbt bmkmf bmsra bvuvh dczhb dygrx ekwzk enxoa euwod fgptu fijbm
        fkukt fnoov ftzzn gbiiy gmatg gwkmi hfbeu hkokh hkxaf hrtcm hwrms inace jlbvv jndyj
        jqicq kdhup knewb krhgp krxpy lhchx ljfqy lkqfd mafca mnvta mqyal mtibb ngfcx nhcpo
        nsfry ntyzn nvyao omarm ouwxr pairs:int32 phtmi pjbtr poirh promotion:int16
        promotion:int32 promotion:int64 promotion:int8 purty qhbpb sizes:int32 tacgc tlqwz
        tqadm triples:int32 triples:int64 tshru utkvl vriff wfwvg wotej xhsky xmeni xwcqy
        zgsqw"
  - reason: Stride and kernel dimensions are incompatible
    pass: forward
    cases:
      conv1d: "alzib"
      conv2d: "ipudi jutry qozvp"
      conv3d: "rlucz yfahh"
      max_pool1d: "eduyo gmmme heixd hwsyr okcsz rpsye tlwmy"
      max_pool2d: "ezrdv kwxaz nwvlc qkyki rakph tdwdk triples:float32 zlypq"
      max_pool3d: "ahpcl anwhe bpllc btqad bwslf byalj cjkxr emjyj eraoy esjfy eylar fhvnr
        fyqde gvinq hxtgp icjcy iqgow irevo jtefe kvkxf ljpju lobbh lotdp lqgpw lwfvx lxodj
        lysar megay mxilh ohxoe opaml opzuc pnjkt rdoab sdmym triples:float32 tuygn
        values:float32 vrtaq wrzyt wuhcy xctgl xpcyc ycdsk ywkfz zbzmu zgcvy zuvbz"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      cumprod: "bvysh konia kosww kybqt mckeq moirz mwlps qmmir segbn"
      cumsum: "gsnea kggax kllsb nmjij rdnsk sdxtr tiqhs vjmly xbeyl"
      log_softmax: "cqsdn jevmf lvxpc"
      movedim: "bpyqx intvx lqrun misdo nrbuk ormiv tbswy txpdu wjdwc"
      softmax: "ffnqq pwebt tlrqw"
      transpose: "bplgp chwot fafbt ijdro jmjiv mkoor myeaf voigr xvtbh"
  - reason: a draw without sizes is a number
    pass: forward
    cases:
      rand_like: "ahass udkly"
      randn_like: "igcwv sfgbs"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "aefev ajfyz akjfd amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx
        chvct ddizh deuzh dohch dqzjn eevvx egitx emqgp ensuo eqvno esdji fgmnh fimcr flxqg
        fmmef foabe foqbo gdihu gdlec ggsho glfcb gncxx gnocm goply gotdk gtwad gufdg gwajk
        gzzyp haxih hkyxu hnlpd hooyw howac hqitp huhzs huilq ikkin inikq invalid:float32
        itiom jdytp jeqcl jryeg kblhq kjeln knviy ktizp kzxyg lbnwt leecz ljcoh ljrgs lnakz
        lnegx lnzav lqush lqvsu lxzzw lziuw mgatg mgxwu mhqix mhunk nnofl nunpr nwoes obemx
        ohndo okwcl omxjs opqcc otqgi ouczn ovopw pdtvt pecmj podsq qenpf qlzoa qmwrb qnxgh
        qojrr qqxrl qugvv qvwvg qvyby rhtmd rkntx rqods sdhzh sdkbd sirdx sjntx sjrlk smjwk
        snilx sqemz suguy svvrh taxtn tcwok tkloe tkmtn tlfmu triples:int64 ufyak uqaej utqsw
        uunbm uzqmh uzscr vdrek vhbiq vipht vrwaf wgbkk wijco wthuk wtivb wyhwf wzqpd xgfts
        xnsuk xrwmx xwclm yehaq yexkc ygdpb yhkli ytpqe ytwhm zbpqg zinsw zlgsp zoyrt zrftd
        zunzd zyyix"
  - reason: "an empty part must have the others' rank"
    pass: forward
    cases:
      cat: "ctfwt iyngs skzwm"
  - reason: argmax takes only keepdim=False
    pass: forward
    cases:
      argmax: "acgyl aeumc bhtuk duwhu dwuvk efdup eudiu fadfp firjs frbvj gskwi iacvk icpxy
        ikgtm iuion jceuw kqmta lrqgw lyenf mhpow mmpre naqeo nyrjz odtdt osqaf pjuzs povwa
        ptrqj qdavq qscuk rezhj rirtf rskyp rwjit sewsw tdpem tenzs tgmrj togdk triples:int64
        trrja udosy uvoen uyreo uzyll vrrsb vwfem vyehd wgriv wrwbr xaieh xnzmm xotbj xroxd
        ygrip yvgnt zjuna znsyg"
  - reason: argmin takes only keepdim=False
    pass: forward
    cases:
      argmin: "aatvx aemwg aenqk akhip aljuv aoniw bnlbf bsztl bwfci bxdnq carwl coglc cwsfq
        dabyn detku dkxac dntaw drwfu dxxhx ebeaj eeenc etplw eywhd felba fhwmc fibcy fimlb
        fkldz fzytk ggdjc gvkwq hawpk hccjx heorn hfjnt iiwau ilzzs invalid:float32 jbnki
        jelpn jfamr jhxje jxnjy jyinj jzczj kbfxu kbktg kjkqi koclh ktsbl ktzkd kzvmc lsyby
        lxpdf mbfvw mbgpo mriuy nhjya nsknt nujvc orgsn orsph ouzvh pbnxg qeitn qhdlx qosqn
        rbfkt rfeta rmvtl rqbpo rqtwn rwfsd ryuvr stcka tdycu thvii tkiwd toweg triples:int64
        udkks udlbw umwtx uttco uxvyz vzusi wafcp wbdke xiueb yctlp ygmvt zdgeh zetwj zfssh
        zgxqb zrouz zsreu zzpos"
  - reason: batchnorm has no running statistics
    pass: forward
    cases:
      batch_norm: "acigs aeooq atwcq beqgu bgzfm bjdne bmuht cpbul dbkke dfbzy djzow dqwkz
        ekmmt empoq etkry ezxyo fggre flazl fplnj fpwps fwbww gdgzy geeex gepxp ggrah ghfrg
        gisqj gmvuu grbuo gruob gygcc hbndm hnycu hqeqi iebwn iejvb ilegp immfg iotic iqqcp
        jbayh jedjf jgczd jialp jisly jkkpr jmnio jmsop jviwp jwzpz jydll jzmmh kaija kdxzf
        kgkqe ktoec kveyw kvzbw kykvp lgyrs lhyga lmcir lrggu mbjid mhgcd mhrxk mpqnc mtshr
        ngoyd nhipm nkkce nqmzq nsuco nvuwt nwdiy onaoi onzgd otwal ouxrj ouyho oxlfl oxqrs
        pafoe pdvho pfmlv pgjds pldza plirr pqhiy prill promotion:float16 psxvi pypzb qdjhp
        qkjuv qlref qqfid qutvt qxdta qzzkq rapwa rftdk rlepe rlfge rmlbr rtewh rudyb
        sizes:float32 snqww special:float16 special:float64 spkyb tfxjd thwnt thzzq tlrtq
        tmbxn tmmdm toalf triples:float32 tvbnm twgif tzfmg unuir upzkp uqanl uvirs uwgoz
        uyquv values:float16 values:float32 values:float64 vfvnx vhzxy viipp wivhv wjgnm wjgwo
        wlupc wrafu wrbtc xbnxn xddvt xpwxd xrxjf xsrkp xzsqj ybujk ycazv ywbpz ywbst zdibr
        zffch zjmsp zroba zuzol zzkbm"
  - reason: conv1d takes only groups=1
    pass: forward
    cases:
      conv1d: "aoerr aqqvf asxdf bhuvc cuuys dmzla dpthh edpiy emlrb evxqg fgoll galub gnkit
        hnhym kalgn knmmi krfvg kzbau lcycy lffre lrpcz lutou lxogk lzfrv mcjhp njbji nuagn
        oidrv omiwg owyrl oypdv pevsp pffdt qevlp qgxuh qrcnp qrlvd razrw rgyzf rtmpd slccl
        tebwb tgiif tnzpe tudfj urvpm utfvt utmuh vmlah vndet wfdcn wpskw wuzda wyxfe xupjm
        yisrb yvaem zsvlh zvnrg zyozu"
  - reason: conv2d takes only groups=1
    pass: forward
    cases:
      conv2d: "adhna aevms aevxg akujy asbfh bkgjs bvkid bzzng dzawh eggkz ekdue eluuh eoqjh
        frwug fzgwq hbdio hjfqw ikzif khcao kowqq kscko lcmmz lgiyo liedi limdh loxou majdg
        msaie nbygr ninyi niyer oicvu otsqm pkcpi pykpj qfcip qmkll rbmtd rmcrg roscb ruvcg
        srihg stnxm tgdfb ulbqm uqyaj vagbt vcsqh vnslw wnlxx wzreo xbkde xepvu xnqrh xnrdr
        yduzh ymcta ywyge yzhrr zakqz zastr zeqnp zimyk zqfin zvvcg zwsmg zwtzb"
  - reason: conv3d takes only groups=1
    pass: forward
    cases:
      conv3d: "acpze adugv afxko awbjl bqtph cccuv cegbq ceqhc cmdzc coaqo dbbkv dqeue dvglm
        edvxz fkkrb glbqj grlfh grtgc gskqv guzyp hamnk hblww hdfox hhzut hkbtz hnbby hqocw
        hsgxm ifojg ikevn izrfb jivvp jnmsu jwthf kbumw kmgcw llpcu lrlod lufwy mgcbr mixsm
        mttbt ncfvw nrguk oeyyd ohahd okurl oqtkz otgar pybah qhnie quvqo qvicf qwpsz reglv
        rekib sisdt sjhwy skgzw slfpr tkrnb toaxl trkvq twsjd vbuxt vdstc vtuuc xatee xbctr
        xjvpf xwxrq xzqyv zeejd zsoox zusen zuwol"
  - reason: conv_nd takes no bias
    pass: forward
    cases:
      conv1d: "aahqv abojv ahwtz angag apryg aznoy bggwv bikri bxgpq cgaad chkng cpsln dhxrd
        dtofs efivp eioot empei enxoq fecbk ffune fixku fzkhc gaqha gbogx gcxjw givoc gnfay
        gufov gysea hdecv hfwlt hocpt hwlva hyxok icplt itdqn iwjnv iwvlx jekan jlydl jpuft
        judci judmh juwqo jwrlv kfchp kflnc kjyru knxfg kpguw krgjx kywbg laiwj ljnel lmbnd
        lmlpd lwjvx lypfa mcssd meell myvoy nxeuj nxrnv osldd osrcz oukcd pchjc pechv pjere
        pzdat qbons qgrab qjrvy qpfdy qsxjk qysbx rbfld reyli rgmcm rhduu rjtrl rnpzh snzsd
        sqsha swqtb szmzl szpkv szstp tcklg telem tfyyf tlwmd tmhkr tsziu ttdsz twlgq uayfw
        ulaun uprmd uviug vlffz vpcbd vqljd wmnme wxjio wyrbi xjxif xmhdd xnfrv xnftk xpgth
        xsubj xwtsu xyupn yezqb yjreg yonso yphpd ypwmr yqivi ytfsu ytpxg zghln zrkqv zuevu"
      conv2d: "akztk artmi asrpj auhdi bdqgu bhqcp btbte cogkn cqikh cuuzq cxdst czgrn dchgm
        ddjol dprqc duzku eoddu eutyr exxiw fbqnw fkwyl fruof gecou geqdy gfrdi gmccz gphnf
        gtupj gxash hngcz hogec hvkzd hvtwg hvwao hwflk hwrse iwxts ixdwu knjct krwqs ktpek
        leegb legft liixb ltcga mekym muown mxkxy nbchb olmll otugq pbkuv pcyuc pmvee ppwaw
        pqpsw pyjyh qbgnn qsnxu qujnt quvgt qwgau rhygp rkobx rovyc rscxi rtfux rzojc sctoc
        skbdd syilv tfxzi tganp tgrwd tpizj tszhf ucdyk unxdx urfef utgrj utrps vgfhm vprsl
        whgbj wodmb xbfea xdium xhfne xqevt xqiqj xzwsr ylxia ypieo zbcuu zlkdl zrelf zzwoo"
      conv3d: "adcal aopan awasq azrhs bdkyn bimni bkavg bmmgz btple buioh bwrdt cdwjh cfbrs
        cqdia czcby dfeed dilek dqaqe draax eannq eefvr ejbga eowuq eqaki erdso evhlt eysmh
        ffguj fgelh fgnqg fiufu fnjsx fslon fsmau fumon fxebk gjfab gltmk gntvi grfgy gtzlj
        haait hekro hivfh hqlbd hsolg hthxb hwxnl iddwr invalid:float32 iygiz jcmdk jlqxt
        jpzny jutil jwerm jyjrt kcgqd kexdc kjfim koovx kreab kujrr kzlct kzync leddt ljnxn
        lzsef mexqk mmrsi moebz mvvtd mydxd mzbsx ngpnj nufcq nwkrh pgkob pniqu poyod ppbmm
        prcsa pvfkf pwnwl pwxyu pyxdl qswof rczxf rdluq rewcx rmdce rqcyw rxyre sdnnq spcaa
        sqcdy sqplk tlsku tmstc tnibt trsvf ttddk udkuh uhjlv umsva unjvt uskpe uxdlt veaua
        visow vzayz wachv wexrg wkvby wlbnq wnehp wnopd wrfrb xogmx ycqox yoyiz zjphz zosfi
        zvzyd zwkpb"
  - reason: flatten takes only end_dim=-1
    pass: forward
    cases:
      flatten: "bjyfl ciyql czdgy dakjk fgjca fjwsd goygx gtiha gyiit iiqyz iwxek jhpxe jvzqq
        jwgjq masrn mhyyv mjkck msknj nhzoz noddm ogcty opcij ppdbb qmvfr qnziz qqqjq qwtav
        sfcvf stlvi syrrc tidwe triples:int64 uwgbc uzglq vsdio wdgky wetkr zbqiw zrjpg zunhh"
  - reason: flatten takes only start_dim=0
    pass: forward
    cases:
      flatten: "abvno afjva bwdey bxyza ccqlb ddqtk dibph dtjie epcoz fctuf fwxys grgjp gvzdk
        gzewc hhwdo hwwos icxul icytf idjum ielak ifjie invalid:float32 iqyya iyuvr jgree
        jmwle kdeor kjspe knoyd ksgdp kxjty kxlim laqnj mekzd myinm ncrxn nivsm oayxm oconi
        oflum oloxk ovpmn owjos phnnc pnynd qghuv rlxoe rspgt rxtrj smhrn stuib svtcm tdfmj
        tqmku tszdy ubamn ubqmy ulejh uojuo uzvei vahaf vfodv vrjir vucih wcamj xpnby xqynk
        xrbfk xshcp xwhxi xxjqe xyqxi ybrso yushv yuzow zbgif zlhpf"
  - reason: max_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool1d: "aflmj amyjp dhkac egcnh farhk gupdq ijjcl iwihc ptumd sjytz uoahi wsqcf
        wvkns xpaqg xymhl zhfzh zowky"
  - reason: max_pool1d takes only dilation=1
    pass: forward
    cases:
      max_pool1d: "asewo dxhtb hhsuy jfgsw krnby lvmmt oxtgu psumh qnyxb qtzmv theur trgyn
        vhgkc zcmmt"
  - reason: max_pool1d takes only padding=0
    pass: forward
    cases:
      max_pool1d: "chaen ecclp fabvz fkyvw fxrmj gmmbl grcdk gsxtf htcnm ibaij izeix jtnuq
        kcxwg kexbk kjcgc kwdey lhaxi mivyo nehys rhfhh rpriw tlfnn tlrlt tolty tubtz txymk
        uycwl vaahj verwz vruty wedom xaxus yajrc yvezq zgfxa zmeue"
  - reason: max_pool1d takes only return_indices=False
    pass: forward
    cases:
      max_pool1d: "anynw dxrfo ebhld ecson hdaru ihlpd lsfms ntefn omrlc plvqx tdccg vlgak
        wlrgf zbprj"
  - reason: max_pool2d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool2d: "crtso cvaxf eupaf hffqy hqkzp hvesa lfzvd nifpb pnuaw tdzdz uucwr viniv
        vjuyk vrerz wdndu xlkcf xrqil yorbn zcbcv"
  - reason: max_pool2d takes only dilation=1
    pass: forward
    cases:
      max_pool2d: "anzdz aykzb clhct clsiw cltvs dhrrf djvje eewbh enfll fnycp fqrat ftfmc
        funyx fwqmt gktqo gvkmr gybur gziwi ideek inpmp iqmmw kabcs kgcgi khkcx looal mhavd
        mpjzc mwlih obrja ocawl ooggw pfegs pvflx pyqih qiyip qjaxp rfnog rgcth shklg shmje
        sonjj uhuqv ulysd utdrj uzcbw vtzvh wakpg wapmp wgbry wtfoz xjabx xzugv yoztc znmba
        zoidh"
  - reason: max_pool2d takes only padding=0
    pass: forward
    cases:
      max_pool2d: "aajtw bcijv byvly csrzb dbuak dhcmm dlwos dwinr ebomd fftur ibtqg imvub
        iqzpp isjxl ksjtq llmhc lymjb muptp nbrni nbwgc nniml ophok ortiw pdiyr rfrzc rpyui
        snemn tjmco tkouw twvgy uplvw uujkz uyjzt vonkn vzacz wcmqw wyvpt zqqau"
  - reason: max_pool2d takes only return_indices=False
    pass: forward
    cases:
      max_pool2d: "hzoqe"
  - reason: max_pool3d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool3d: "hckuy hsece kxfhc ozedf qemgf"
  - reason: max_pool3d takes only dilation=1
    pass: forward
    cases:
      max_pool3d: "aneog atrxt cbrkl cflct cjscw dsmif fgkxw flrlk hpauu kehhe kllvp krmum
        llacn mzsmd nxudc obghw ofqbz ogdba onscd oqecw pgrve qtsei rizxr sacjp shdix sooyq
        ssbgj tkljb tktgq udsit veyoy vhmrx wtwft wyjjs ydxyo zkumj"
  - reason: max_pool3d takes only padding=0
    pass: forward
    cases:
      max_pool3d: "fdojb hbxwp hpbmn iercr iwcwa ixhvb kpltu ohxoi otqsd sdnly sdqwa soywo
        swlne tecpv tpjih ttppc uahzf vsfhx wueeg xbdtv yfkdn yoecp ypguz zjkrz zvkns"
  - reason: max_pool3d takes only return_indices=False
    pass: forward
    cases:
      max_pool3d: "jfjpf"
  - reason: "mygrad.linalg.norm does not support matrix norms"
    pass: forward
    cases:
      vector_norm: "ucjtp"
  - reason: "mygrad.linalg.norm(..., ord=0) is not a differentiable operation"
    pass: forward
    cases:
      vector_norm: "aeskp flrag hltja iyjsq kkpbs kldqq kvszk lbxyk pgsfh ttgtr umvky wjvyf
        xexix"
  - reason: no division that rounds towards zero
    pass: forward
    cases:
      div: "blixc bsjti ddfjd drare dtapx dvjxw egqps eopyp eruql evlwd exljc fbovg fhlci
        fvepj gwvfy hcahh hfldl iegxe invalid:float32 kivmm mfhzn nedxv optqz pazrw ppnlt
        qwupp qyxbn qzkmp renok rfnbl rfwlj rxbbw shfll szijw tgwcv tjdnf tqljz tvnhv uexae
        uqfyi vdjzv vfbkq vkykv vmqmp vzaae wazfp whlrm woung wtugf wwuia xgoil xsywi yaiet
        yqebq ywcdn ywlrk yxoki"
  - reason: no dtype bfloat16
    pass: forward
    cases:
      add: "bpjnj htrgx mtilr syguy"
      atan2: "ccbop lzjjh qausk vxjkt"
      cat: "ayvec fscoe lfufq suzno"
      clamp_between: "garmq hyowp npgng tydbd"
      div: "kjcdt oqxsv riawu xolzs"
      eq: "goufs irclu lnzje uwlha"
      floor_divide: "fgjcm truvn ugxhb vtkga"
      fmod: "banlu iequt myhkn xextr"
      ge: "fmnbm frvlq hqfpv rnfsg"
      gt: "jsnmb oxvrm xlysi zuoxm"
      le: "ampls fszed mnaev vnmxj"
      logaddexp: "jhvwe oacgs ukgpk"
      logaddexp2: "klfvf nbfqj zepib"
      logical_and: "gsgzs qpkpd sttlg wmfjb"
      logical_or: "akhji qmxtw vuxko wltkc"
      logical_xor: "cibmu hwphl kcitf tgseo"
      lt: "dvojj gymbf vicrn zlaol"
      maximum: "acxgn axylt cwcsf zlklb"
      minimum: "gqgnp mphex oxzqx sduuj"
      mul: "accml exnna pdadc uqpsu"
      ne: "muwud qlnbz rtokq wdprz"
      pow: "cxpyp drbke gudra"
      remainder: "eevev hmfvc wsbev xddwb"
      stack: "awoht faked ouumf zpfaa"
      sub: "hutmh lbqjw oilii zdefm"
      to: "ajmpm ayjda aykqz bintu ciurn cwhvh ddcej dygmf ehdgi esoec ezaul gitub gsyrc gtvas
        gxqim hhydz iqggw isfpc iwxws kfneh knfar kosjy kzwea lmpiw mdagb mdvhg mgmbo nbppx
        nkdwx qjlbg qndpk qpava qsxvh qvmvy rrzec rssge rxbkz sgjve txfah tyzoo uidfd ukqbs
        uwwvl vjbod vlyfk wigbs wnbkl xssma zepug zpigh"
      where: "gvruf ofcvi pmioj ycspr"
  - reason: no op flip to set up this case with
    pass: forward
    cases:
      abs: "efigz iespj"
      acos: "iomnc vbodf"
      acosh: "higrv tyoab"
      adam_uncorrected: "gcihf hbhmn"
      add: "cdyax kxtph nlkxy"
      amax: "ndouc veyyt"
      amin: "anzfo bpync"
      any: "gepyl pdrvc"
      argmax: "psqve rnfpr"
      argmin: "mixzd svcmv"
      asin: "foxjz ratca"
      asinh: "dbgwl dyqws"
      atan: "mqxdt uqjbw"
      atan2: "idlqp jpkpm jzaya"
      atanh: "cktcg pjijo"
      batch_norm: "krntg mvfdk ubeob"
      bmm: "kqdiy obmvd vnxmc"
      cat: "lyosu rswfy uktjr"
      ceil: "dfsuw neuzx"
      clamp: "peqdi wdvpv"
      clamp_between: "aaqth kxidy yjucs"
      clone: "gnyyf mjvbe"
      conv1d: "buwji tlnco ytjrb"
      conv2d: "npalf nqpjg yobnn"
      conv3d: "gtxuk jglsd nnric"
      cos: "hzpur ygsfj"
      cosh: "xxhet zxdjd"
      cumprod: "hlwpq jtgyg"
      cumsum: "ejsyv pqftx"
      dampened_accumulator: "fyzqc tequo"
      detach: "iixaz vccbt"
      div: "fblak odife qzvzw"
      einsum: "hrcbb okfbf ydkbv"
      elu: "tujds urmmx"
      eq: "rdxmq tguht twxiw"
      exp: "ddkxp xsvug"
      exp2: "bwoey ygctj"
      expand: "aidao iglei"
      expm1: "dwgub zqmeh"
      flatten: "ykhtd ymsfj"
      floor: "bdrkw fbhda"
      floor_divide: "mqhwl wrjrh xmccv"
      fmod: "bprzj qabqw svvmd"
      full_like: "qtmzs xwtqq"
      ge: "aaulk kwcbg yjijr"
      getitem: "rgfwy wflrd"
      glu: "aerrn fecyz"
      graph_broadcast_reuse: "fwjku kwcbd"
      graph_deep_chain: "hciww"
      graph_detached_branch: "cwdbd ozjwh"
      graph_diamond: "fljnj zifyk"
      graph_doubling: "mzurd rondi"
      graph_intermediate_output: "ahvod yatoo"
      graph_residual: "udeee uwven"
      graph_reuse: "lqvpj pwrng"
      graph_unequal_branches: "rtnny uyikc"
      graph_unused_branch: "sxsmg vdgpl"
      gt: "abesf dbcbj kbxpz"
      hardtanh: "ofori soboa"
      index_by_mask: "fdrkn kikrz ztumd"
      index_by_tensors: "imvwk tjwuj yokgv"
      isclose: "jfupi qbuum wojxa"
      isfinite: "blzqn psdyh"
      isinf: "cqztu euvaj"
      isnan: "beyrv pzgco"
      le: "dhpka fleii ywefx"
      leaky_relu: "bprcs hkxyl"
      log: "hizxn wdqhx"
      log10: "gkryy rpvur"
      log1p: "edznt wgmys"
      log2: "bpbwx vlfpz"
      log_softmax: "suzgd wpikw"
      logaddexp: "dzasj nzovu qsuci"
      logaddexp2: "ezzbi rgixv xcwub"
      logical_and: "hzfdt vnnpx yxeaa"
      logical_not: "kcqrh xbqnw"
      logical_or: "nwolv tbfwj vzwlv"
      logical_xor: "grcmx syfdy xyfhc"
      lt: "cblgf ghptf lsifq"
      matmul: "hqvim mbrrh qjgca"
      max: "hrljw hxjav"
      max_pool1d: "sfegv wdqlh"
      max_pool2d: "yccsx zaqic"
      max_pool3d: "onhzl"
      maximum: "ggwhz prdjq zfzfv"
      maximum_scalar: "jvehm vjpec"
      mean: "mplik uhtmu"
      min: "dzpyh vqedd"
      minimum: "gapxv gxkvl uyijp"
      minimum_scalar: "eczia tpavr"
      mm: "lpbty nnpic vjcdj"
      movedim: "dibnp uvklf"
      mul: "nkhyn usymx vutlw"
      mv: "flmoq tgbxf vkemo"
      ne: "aolpm oanbo thguo"
      neg: "jnwho vbuxt"
      ones_like: "lndgj wutay"
      permute: "fuspv uvtrg"
      pow: "lxelu mkxob umptu"
      pow_integer: "bmoid bvsms"
      pow_scalar: "lndwt nqlht"
      prod: "lqsey urldr"
      prod_axes: "qtdvi"
      reciprocal: "crdyi qhump"
      relu: "bvort rmgda"
      remainder: "gyylf ohdkq wbbgy"
      remainder_of_scalar: "ahjhe scyur"
      repeat_each: "gukkk mixdo sopqw"
      repeat_interleave: "lrbsz xuzvo"
      reshape: "ouoqp qrcnf"
      residual_block: "gbxbl rrqwn ymfdp"
      roll: "ipket lhbna"
      round: "unvdx vewkx"
      running_mean_accumulator: "fnpkq xgzul"
      selu: "flqpp jhjrj"
      sigmoid: "ansyt rjvud"
      sign: "cbjdz enuvf"
      signbit: "afupk gpwys"
      sin: "dpkyi tdsvy"
      sinc: "lvezi umdsw"
      sinh: "gnlgu jumgt"
      softmax: "baiqk hjmfe"
      softmax_all: "eqras zytxg"
      softsign: "iebyj tsdmv"
      sqrt: "slcma vjqkx"
      square: "gimci nlftu"
      squeeze: "ejgsb piwsy"
      stack: "cudax popzj qgfyq"
      std: "efwus ushvf"
      sub: "iclfb ldtme nilai"
      sum: "loxni nhqgn"
      tan: "rvgiy vaebk"
      tanh: "lmxzo tlwcy"
      to: "czlvq ejipd"
      transpose: "ogthq oiwhn"
      trunc: "cztwm olzpx"
      twice_squared: "wbyel"
      unsqueeze: "iphyq kkcmq"
      var: "nkifp nucon"
      vector_norm: "fdkju vbauo"
      where: "cjgup nopaw peexn"
      zeros_like: "hvpxn qbcxv"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh diowx dndzj donrf doqor dslnh eakym ghlwq
        gscom hfixq hiutm hzmwd iehrz igaax iiixf iwgyv jbhkc jnota kxzoi lfknu llskj ngdtt
        nrboo nubck ofznz ovowo ppajf qavaa qjuda qkauw qpldc qtjaf qvqeh qxgqf qzfbz rzyvd
        srcdd tbyfy tfrox tmruo tnpyu ubclc ukwsu vbwpb wcrai xcuwc xgirk xxcxk ydnth yicqn
        ylivr ymwso yngjp yngzz ynwoe zftki zqhvi zrfhc"
  - reason: padding is the same on both sides
    pass: forward
    cases:
      conv2d: "ngnul"
      conv3d: "ntbxy"
  - reason: round takes only decimals=0
    pass: forward
    cases:
      round: "acsba aluch alwll asdyx avzig bjprf boxza cbulm ceuxs cgfpz cntwo crnqa csowd
        ctkbg cxmba ddnmj dotwq drhex dxkly ecpxs ekeom etsip eusly eyqpo fkpao fwaqc gcthf
        gdzbn gkvwj gopvj goxjj grcbw hajkc hgszm hsvqh hvhmd hwjzt hzela hzrit irgno iuuvl
        ivspf jhxsr jktgx jvhtz kbhdn kerqr kjkpt kkarw knnff kohyl ksobg kwadc ltkye lzush
        mctzr mlrap mmarw mrdai mtlbq mwfot myvby ndpmz nnscr nuclg obwdi oiilb omzde pqsep
        prlgx qagfa qbgfc qiefo qmgfi qxqqe reopx rgulc rpwur rqnyh rroox rsqdx rxudl sdjxk
        sqqfy szvij tlpxg ueaww uewvc uflcr ullnr usnyh vbynz vcwug vinua vslyy whqac wizel
        xfpkd xfwyi xgbgh xhacz xqoxi xrcan xskuo xycrk yfova yghkx ykwln zdbwy zgxfu zhtym
        zjnmh zsqdp"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih aiewg aqjbw bdksq bicym bogsa bsmld bvyxj cbdcl cdwvr cfgim cgaol cglcw
        cgocy cguzc cisth cjghp cmqlv cncds crfbp czihy dfdbv dgvcv dhcad diwrt dxpbg dzxkh
        eihdb ekzmw engbv enytr fkuyj fvgya fvnij fzxou getsw gfshu ggpgl glsdz gpxyq gwkcp
        gxiqk hdzgw hhrtz hicuf hjala hoaci homrw htcnm hwnuz hzrbs iispw ildus
        invalid:float32 itzvo jcwlv jpskg jqmfv jwxnx kbxnl kisyf kmsgw koprk kpxzc kvlmr
        kyhbq larbf lczsz ljsdz ltytn lwdaa lyqim mftbl mgwkg mhtog mugja naowg nohqz npeit
        nyreh ocxir ofmsq ojrrf okmsg olmvr omeul oqrlq ovqtc ozjni ozkgz phzwa pldur pnanv
        ptzbi pvkxz qdort qfbhi qiqdi qjbck qpgcb qpguc qweqa rjprx rnkxh roioj rqmbs rrtkv
        rukmd rwmym sixlh sjxdi sorpg tgzof tkvms tmjfg tmtei tnifn tqglh triples:int64 txcic
        uemqa ughoh uhtna uroif utyaa uutrj uxowd vfujs vlugo vqhme vufoq vunax vvpzd wevvr
        whuum wrtew wxcup xgjro xglnw xrprm xswzg xtawz yfblr yqaqg ytnrd yxndf yyouz zecup
        zlmqz zmbci zosod zyfja"
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    cases:
      abs: "tvoyu"
      acos: "guyyp"
      acosh: "skxib"
      adam_uncorrected: "jwyjg sbaxm"
      add: "nzwkv wopwr"
      amax: "gfuzu"
      amin: "oxpmg"
      any: "pczfp"
      argmax: "ymbqa"
      argmin: "uytys"
      asin: "zqpwl"
      asinh: "tzfvi"
      atan: "qcpln"
      atan2: "pfhby xsrgb"
      atanh: "amunq"
      batch_norm: "jimlx mlzxq"
      bmm: "ogtic sfiev"
      cat: "coyxi oroax"
      ceil: "kwfbh"
      clamp: "yujja"
      clamp_between: "mokst oksjv"
      clone: "buiri"
      conv1d: "alvac jslsu"
      conv2d: "cpnrb shamo"
      conv3d: "crnpo ntvjr"
      cos: "rtwtd"
      cosh: "rlzll"
      cumprod: "vejyl"
      cumsum: "jixrz"
      dampened_accumulator: "bcejv xtwsh"
      detach: "weuod"
      div: "lrrvw spovr"
      einsum: "rcjup umtri"
      elu: "kmgrj"
      eq: "emhfr hpklo"
      exp: "bnccp"
      exp2: "pwejc"
      expand: "jfdko"
      expm1: "xrrsc"
      flatten: "hsyns"
      floor: "cydnz"
      floor_divide: "dtiux ujvkk"
      fmod: "aezxy sactp"
      full_like: "epfie"
      ge: "imeyw mhtbb"
      getitem: "bzawr"
      glu: "ppsjq"
      graph_broadcast_reuse: "fuwad kviaa"
      graph_deep_chain: "teqiu"
      graph_detached_branch: "plgmf qipjb"
      graph_diamond: "gueut gukrw"
      graph_doubling: "loujz skong"
      graph_intermediate_output: "jsmba txsmo"
      graph_residual: "dfrbn ktzhs"
      graph_reuse: "bcibh rtdzd"
      graph_unequal_branches: "gqgej svqqf"
      graph_unused_branch: "oohor soywr"
      gt: "mafsr vhqhx"
      hardtanh: "naynn"
      index_by_mask: "erzoy"
      index_by_tensors: "kwjhc"
      isclose: "myrqi qjswi"
      isfinite: "pgecm"
      isinf: "nqvri"
      isnan: "ofsyg"
      le: "jodve ndvgk"
      leaky_relu: "qrunp"
      log: "qkcjo"
      log10: "knaie"
      log1p: "hkljw"
      log2: "ywsnx"
      log_softmax: "rzrjd"
      logaddexp: "ebviy tjrcl"
      logaddexp2: "pjmiu wzfwt"
      logical_and: "fnlwk hcpti"
      logical_not: "jndnf"
      logical_or: "ayhhf nqrdv"
      logical_xor: "ldnjy sgutg"
      lt: "bkwft praqs"
      matmul: "owijb snwry"
      max: "wtgei"
      max_pool1d: "iccwp"
      max_pool2d: "royzf"
      max_pool3d: "qxomn"
      maximum: "hjoya yegky"
      maximum_scalar: "hqidg"
      mean: "evojo"
      min: "jabio"
      minimum: "gohdn pnkir"
      minimum_scalar: "mvndz"
      mm: "mljnk zjbxl"
      movedim: "qatju"
      mul: "ahcey imgpa"
      mv: "cwhem jevpo"
      ne: "hwlwv xfcgz"
      neg: "etrsc"
      ones_like: "dlxzb"
      permute: "fmnxi"
      pow: "iabqv ugnvr"
      pow_integer: "dxfzn loqiu"
      pow_scalar: "zaeib"
      prod: "asowc"
      prod_axes: "dzoym"
      reciprocal: "nquwh"
      relu: "vtqvb"
      remainder: "rseiq zqqyp"
      remainder_of_scalar: "iafhu"
      repeat_each: "vpwvn"
      repeat_interleave: "lycps"
      reshape: "icntm"
      residual_block: "qdgav roqms"
      roll: "mhbxj"
      round: "ckmfr"
      running_mean_accumulator: "dzbtw swmbb"
      selu: "ipwyb"
      sigmoid: "ttvjy"
      sign: "bsweg"
      signbit: "cajdh"
      sin: "cmiqs"
      sinc: "iqdpa"
      sinh: "pcntp"
      softmax: "zypph"
      softmax_all: "onloe"
      softsign: "souaf"
      sqrt: "rjoey"
      square: "uedci"
      squeeze: "nftgr"
      stack: "iommh vdupb"
      std: "lulgf"
      sub: "blvsn yuwjt"
      sum: "oepcf"
      tan: "pwzhy"
      tanh: "ajcvf"
      to: "lwzhi"
      transpose: "rsuxn"
      trunc: "ukjmu"
      twice_squared: "fbeta"
      unsqueeze: "uajzz"
      var: "nihzo"
      vector_norm: "napik"
      where: "sjfmx ytmkn"
      zeros_like: "mqqda"
  - reason: the pass before it fails
    pass: second_order
    cases:
      repeat_each: "awnjh ddfve fxdwv hjrgy imlrs lufqb nkzcw oglpt pkyto rgvza ukrij vrwsc
        wucvg"
      std: "ahusu btomd ujfpe"
      var: "kovty uyqqz xczwy"
