# From mygrad 2.5.0 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 28,683 cases, of the ops and dtypes under `supported`.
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
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16, float32]}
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
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [float16]}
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
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 23, dtypes: [float16, float32, float64]}
    covers:
      - ops: [cumprod]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds NaN or inf]

  - id: "b3f06484"
    title: "glu: backward gives wrong values"
    example: "glu(x[2x4x6], dim=-1) values=huge:x: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [glu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 700 and an input holds ties and the dtype is float16]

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
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3894, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool]}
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
      div: "afvvg fbabw fhffi gppfw hbjwr hubqs ietpv ioxmr ipkry isaem lnfvy lqioh lsmec
        mlovh mmhcx mwzvt oeqfg oqjmy phvac pkwkj srhij stlbd tplim tufil tzsse ucnmb unuyr
        vgtjj vsdho xbqeo xqirr xyfla xzmgs yrluj zcdve zrtjr"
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
      to: "afmvx agscc ajmpp akvci aroxt aucyt awdji aydmo azunq bqeef bqhqc cupjz cvgot cvsev
        dfjkg dpjxq drota dxvkb eagvr ewzlo exdww ezbgl ezobw fomzk fwkjj fxgmy gbkwr gcmdg
        gdiyo gibjk gnevu guqcq hdkxp hesyh hfrlu hfung hlmld hpokh huoxs hvdxy hvrsm hwchc
        icffs ifsxu ijllh ijmqq itbav iutce ixfkr jfrqn jokdv jztgy kijmy kukkk kzwot llalm
        lrbkz lsqfa lsruh lvzhl lxcyi lymto mcvyj mpwww mvnmq nhvss nxuar oidvg oskyp ozjxs
        ozvyw paehb pefba pefxi peilb pijvk pukrc pvfqh qgvsx qiivn qrjwd qvzoc qwfct reyww
        riqep rqqem rsvgt rtcvp rtxwj ruoxq rvwtv sanli sbaic sggpu sgjnw sjkee sltsn
        special:float16 special:float64 sqepe sretv tfamh tnifz tqtgq tracp tsaqd ttvss tzvxk
        uadyw ugkzz uluma uount upagl uqyha uwebi uydcw uyynh uzaer values:float16
        values:float64 vcrvb vdcwh vfoxl vfqwo vhcra vjmue vqjef vuipk vximn vxjjb vykvw wqagd
        xcxvz xdowm xjsts xrquc xuhwo xvnkn xxxzc yadqw ygvzk yinvc ynxvb ypgnx yttst yuipf
        yxbeb zbulm zkfsx zukkl zymcu zzlak"
  - reason: the adapter does not accumulate gradients
    pass: backward
    cases:
      abs: "gdryi jzibh yalha"
      acos: "orcak qvzjf sogcr"
      acosh: "aeouv ajctu mbtjs"
      add: "irfge mhulj vcvhx"
      amax: "mnhss snceh wjfnd"
      amin: "akaqr dmlsx sszou"
      asin: "clzto qdutl xlgxx"
      asinh: "gylth uxbeg zcpml"
      atan: "fuoxb jyfuo rhopm"
      atan2: "fiixf irgmz prkrq"
      atanh: "dscfb rrpip xuzmh"
      bmm: "dgjwp nzgze qejxm"
      cat: "esvey pijwl vswnx"
      clamp: "ohade xrdpd yyupd"
      clamp_between: "beqow llwcg ommna wevwc"
      conv1d: "mpcuv tdadb yxhnz"
      conv2d: "artpu mivbe nkvda"
      conv3d: "kydwj pvezq uwypy"
      cos: "jlsua ruexb wtkkt"
      cosh: "lsenh nbtij nlavh"
      cumprod: "dibee kihjc lndlb"
      cumsum: "fkmeu rbrgu ugizb"
      detach: "banye ddxrk eovry"
      div: "ltxvk qhddp qvrme"
      einsum: "azbuy tnkdu vglep"
      elu: "cjqcz klzuv qratt"
      exp: "ddlax jnxof jovan"
      exp2: "ijgvn qfhgt vdwmi"
      expand: "bnibl eafuu rlyfj"
      expm1: "chyrf jfelf ufktj"
      flatten: "iyhsc ulozl yqruj"
      getitem: "avnud lyzln zlkpq"
      glu: "ciuqq nwkap uqyfh wsnou"
      graph_broadcast_reuse: "hnebv osfst"
      graph_deep_chain: "djulw"
      graph_detached_branch: "hephe wkbhg"
      graph_diamond: "afgce kojnl"
      graph_doubling: "kpjwh wmsqx"
      graph_intermediate_output: "rtqtd vbhlc"
      graph_residual: "alrwg miles"
      graph_reuse: "jiwws wcclc"
      graph_unequal_branches: "teiqs zjmlb"
      graph_unused_branch: "vlidv xbqqn"
      hardtanh: "azbwr fdbfn ooyuz"
      index_by_mask: "efnnj looip ykrlm"
      index_by_tensors: "dbfjb gnhov zdmlm"
      leaky_relu: "fyuzh tkyli utkzg"
      log: "bhvhb stvks ulqqn"
      log10: "fhxrp yltzi zidps"
      log1p: "akdti cfqxk clztc"
      log2: "fhaqe sgdxf xmsmz"
      log_softmax: "rubms tosde uoklp"
      logaddexp: "dxrgj hrrjj zxxcl"
      logaddexp2: "eswhw jdkdr ymhmp"
      matmul: "mqlte qvoev twyuu"
      max: "kallo lctdt sroav"
      max_pool1d: "cscoy fbtif nbdbj"
      max_pool2d: "ajzir goerb gxcqs"
      maximum: "dytda qvtua ytwkm"
      maximum_scalar: "fidis ozcqx xhfde"
      mean: "cygra fndkr ztbgs"
      min: "mipfc nohjg qaryn"
      minimum: "bxbkh qepfd vuzyz"
      minimum_scalar: "nnioz ovtsb xtrxb"
      mm: "bujqd fkccf rrzwn"
      movedim: "ltrmj pzjmm wqvdn"
      mul: "ejpfm qunsq xadyy"
      mv: "ikpvm pvokp sctim"
      neg: "rkwhl sjmas uqhts"
      permute: "klmjd qrrjb ukkpz"
      pow: "ficua nstrq zsxem"
      pow_scalar: "lpxke sdqvt vlmme"
      prod: "egrub iuogv ucinq"
      prod_axes: "oicqa zsapk"
      reciprocal: "lvyru nsdxe uidtt"
      relu: "ctclv lxqpk ywfjw"
      repeat_each: "fgkgx lbgoh yypob"
      repeat_interleave: "junwy mryxo utjgb"
      reshape: "hnijn quioe rrlrn"
      residual_block: "ghexc hszsi wllys"
      roll: "cvncc slbzb wjaae"
      selu: "gbwsv niwyl onaqu"
      sigmoid: "censw uojmp wiwxs"
      sin: "bmmvc elxtt phwgc"
      sinc: "ejbxj nupaq wkxrx"
      sinh: "difxa iofrd iviyx"
      softmax: "hncsp jqdwi vnane"
      softmax_all: "afddd rabzd xsdgl"
      softsign: "gygwt xakye ywnhb"
      sqrt: "aewmz azfzq lloqh"
      square: "gdtcj imkxn nwjvl"
      squeeze: "bhtqi hbhwy mwuao"
      stack: "oroqo wueic zttpm"
      std: "caboc ropdz tfujr"
      sub: "dcfhj eyyfo yasma"
      sum: "ldsvf ncfih qdjhq"
      tan: "edueh kflhi vdswr"
      tanh: "gpkjz snpoj zetvv"
      to: "igdpv upsbp vmype"
      transpose: "rihmq ulnif uwpdh"
      twice_squared: "fjtqg pqawl"
      unsqueeze: "owxrx uebln vclsi"
      var: "eatbh ejdwa xumlw"
      vector_norm: "jttut nvnwb pbhss"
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
  - reason: the pass before it fails
    pass: backward
    cases:
      conv3d: "rhmbw"
      where: "anyqo ayjkb bmxrj cayqm cpjxk egnqz ejzdq ezilp fmdnk fufhx gafad gkulq gqqsq
        htbzh iangw izosd jsxwy kzqut mliga ntfoh opgwl pairs:float32 promotion:bool
        promotion:float16 promotion:float64 promotion:int8 promotion:uint8 quhjm shapes:bool
        shapes:float16 shapes:float32 shapes:float64 shapes:int16 shapes:int32 shapes:int64
        shapes:int8 shapes:uint8 slass special:float16 special:float32 special:float64
        usage:float16 usage:float32 usage:float64 uvbpd uwntr values:bool values:float16
        values:float32 values:float64 values:int16 values:int32 values:int64 values:int8
        values:uint8 vekef vltzl wzyah xirau xurqv xyzll xzfyo yjmyd yjqcc yjshz ymucn ymznu
        yzcvi"
  - reason: Integers to negative integer powers are not allowed
    pass: forward
    cases:
      pow_integer: "arjud artbt bmsra bvuvh dczhb dygrx enxoa euwod fgptu fijbm fnoov gbiiy
        gwkmi hkokh hwrms inace jlbvv jndyj jqicq kdhup knewb krhgp lhchx ljfqy lkqfd mnvta
        mqyal mtibb ngfcx nhcpo nsfry ntyzn omarm ouwxr pairs:int32 phtmi pjbtr poirh
        promotion:int16 promotion:int32 promotion:int64 promotion:int8 purty qhbpb tacgc tshru
        utkvl vriff xhsky xmeni xwcqy zgsqw"
  - reason: Stride and kernel dimensions are incompatible
    pass: forward
    cases:
      conv1d: "alzib"
      conv2d: "ipudi jutry"
      conv3d: "rlucz"
      max_pool1d: "gmmme okcsz rpsye tlwmy"
      max_pool2d: "kwxaz qkyki tdwdk"
      max_pool3d: "cjkxr emjyj eraoy eylar fyqde hxtgp icjcy iqgow irevo kvkxf ljpju lqgpw
        lxodj lysar megay mxilh ohxoe opaml opzuc pnjkt sdmym values:float32 vrtaq wrzyt xctgl
        xpcyc ywkfz zgcvy zuvbz"
  - reason: a draw without sizes is a number
    pass: forward
    cases:
      rand_like: "udkly"
      randn_like: "sfgbs"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "aefev ajfyz akjfd amkda apswu baymg berag bexqb bpqce bvewr cgfcj chvct ddizh
        deuzh dohch dqzjn eevvx emqgp ensuo eqvno esdji fgmnh fimcr flxqg fmmef foabe foqbo
        gdihu gdlec ggsho glfcb gncxx gnocm goply gotdk gtwad gufdg gwajk gzzyp haxih hkyxu
        hnlpd hooyw howac hqitp huhzs ikkin inikq invalid:float32 itiom jdytp jeqcl jryeg
        kblhq kjeln knviy ktizp kzxyg lbnwt leecz ljrgs lnakz lnegx lqush lqvsu lxzzw lziuw
        mgatg mgxwu mhqix mhunk nnofl nunpr nwoes obemx ohndo okwcl omxjs opqcc otqgi ouczn
        ovopw pdtvt pecmj podsq pueys qenpf qlzoa qmwrb qnxgh qojrr qqxrl qtvez qugvv qvwvg
        qvyby rhtmd rkntx rqods sdhzh sdkbd sirdx sjntx smjwk snilx sqemz suguy svvrh taxtn
        tcwok tkmtn tlfmu ufyak uqaej utqsw uunbm uzqmh uzscr vdrek vhbiq vipht vrwaf wgbkk
        wijco wthuk wyhwf wzqpd xlvae xnsuk xrwmx yehaq yexkc ygdpb yhkli ytpqe ytwhm zbpqg
        zinsw zlgsp zunzd zyyix"
  - reason: "an empty part must have the others' rank"
    pass: forward
    cases:
      cat: "ctfwt iyngs skzwm"
  - reason: argmax takes only keepdim=False
    pass: forward
    cases:
      argmax: "acgyl aeumc bhtuk duwhu dwuvk efdup eudiu fadfp firjs frbvj gskwi iacvk icpxy
        ikgtm iuion jceuw kqmta lrqgw lyenf mhpow mmpre naqeo nyrjz odtdt pjuzs povwa ptrqj
        qdavq qscuk rezhj rirtf rskyp rwjit sewsw tdpem tenzs tgmrj togdk trrja uvoen uyreo
        uzyll vrrsb vwfem vyehd wgriv wrwbr xaieh xnzmm xotbj xroxd ygrip yvgnt zjuna znsyg"
  - reason: argmin takes only keepdim=False
    pass: forward
    cases:
      argmin: "aatvx aemwg aenqk akhip aljuv aoniw bnlbf bsztl bwfci bxdnq carwl coglc cwsfq
        dabyn detku dkxac dntaw drwfu ebeaj eeenc etplw felba fhwmc fibcy fimlb fkldz fzytk
        ggdjc gvkwq hawpk hccjx hfjnt iiwau ilzzs invalid:float32 jbnki jelpn jfamr jhxje
        jxnjy jyinj jzczj kbfxu kbktg kjkqi koclh ktsbl ktzkd kzvmc lsyby lxpdf mbgpo mriuy
        nhjya nsknt nujvc orgsn orsph ouzvh pbnxg qeitn qhdlx qosqn rbfkt rfeta rmvtl rqtwn
        rwfsd ryuvr stcka tdycu thvii tkiwd toweg udkks udlbw umwtx uttco uxvyz vzusi wafcp
        wbdke xiueb yctlp ygmvt zdgeh zetwj zfssh zgxqb zrouz zsreu zzpos"
  - reason: batchnorm has no running statistics
    pass: forward
    cases:
      batch_norm: "acigs aeooq atwcq beqgu bgzfm bjdne bmuht bxmqs cpbul dbkke dbtwr dfbzy
        djzow dqwkz ekmmt empoq etkry ezxyo fggre flazl fplnj fpwps fwbww gdgzy geeex ggrah
        ghfrg gisqj gmvuu gpbic gpbqb grbuo gruob gygcc hffjq hnycu hqeqi iebwn iejvb ilegp
        immfg iotic ipbzz iqqcp iwpfi jbayh jedjf jialp jisly jkkpr jmsop jpgam jviwp jwzpz
        jydll jzmmh kacyg kaija kdxzf ktoec kveyw kvzbw kykvp laeak lgkzg lgyrs lhyga lmcir
        lmmxm lrggu mbjid mfcpc mhgcd mhrxk mpqnc ngoyd nhipm nkkce nqmzq nvuwt nwdiy onaoi
        opueg otwal ouxrj ouyho oxlfl oxqrs pafoe pfmlv pgjds pldza plirr prill pypzb qdjhp
        qkjuv qlref qqfid qutvt qzzkq rftdk rlepe rlfge rmlbr rpzdg rtewh rudyb sfoua snqww
        special:float16 special:float64 spkyb swopt tfxjd thkcv thwnt thzzq tlrtq tmmdm toalf
        tokkx tvbnm twgif tzfmg unuir upzkp uqanl uvirs uwgoz uyquv values:float16
        values:float32 values:float64 vfvnx vhzxy viipp vtegc wcxbz wivhv wjgnm wjgwo wjyih
        wrbtc xddvt xpwxd xrxjf ybujk ycazv ytdjn ywbst zffch zjmsp zroba zuzol zzkbm"
  - reason: conv1d takes only groups=1
    pass: forward
    cases:
      conv1d: "aoerr aqqvf asxdf bhuvc cuuys dmzla dpthh edpiy emlrb evxqg fgoll galub gnkit
        hnhym kalgn kpgkv krfvg lcycy lutou lxogk lzfrv njbji nuagn oidrv omiwg omseo owyrl
        oypdv pevsp pffdt qevlp qgxuh qrcnp qrlvd razrw rgyzf rtmpd slccl tebwb tgiif tnzpe
        tudfj urvpm utfvt utmuh vmlah vndet wfdcn wpskw wrgdw wuzda wyxfe xupjm yisrb yvaem
        zsvlh zvnrg zyozu"
  - reason: conv2d takes only groups=1
    pass: forward
    cases:
      conv2d: "adhna aevms aevxg akujy asbfh bkgjs bzzng dzawh eggkz ekdue eluuh eoqjh frwug
        fzgwq hbdio hjfqw hkocw khcao kowqq kscko lgiyo liedi limdh loxou majdg msaie nbygr
        ninyi niyer oicvu otsqm pkcpi pykpj qfcip qmkll rbmtd rmcrg roscb rrvtc ruvcg srihg
        stnxm tgdfb ulbqm uqyaj vagbt vcsqh vnslw vocby wnlxx wzreo xbkde xepvu xnqrh xnrdr
        yduzh ymcta ywyge yzhrr zakqz zastr zeqnp zimyk zqfin zvvcg zwsmg zwtzb"
  - reason: conv3d takes only groups=1
    pass: forward
    cases:
      conv3d: "acpze adugv afxko awbjl bqtph cegbq ceqhc cmdzc coaqo dbbkv dqeue dvglm edvxz
        glbqj grlfh gskqv guzyp hamnk hblww hdfox hhzut hqocw ifojg ikevn iovra izrfb jivvp
        kbumw kktqx kmgcw llpcu lrlod mgcbr mttbt ncfvw nrguk oeyyd ohahd okurl oqtkz otgar
        qhnie qvicf qwpsz rauke reglv rekib sisdt sjhwy slfpr tkrnb toaxl trkvq twsjd vbuxt
        vdstc vtuuc xatee xwxrq xzqyv zeejd zusen zuwol"
  - reason: conv_nd takes no bias
    pass: forward
    cases:
      conv1d: "aahqv ahwtz bggwv bikri bxgpq cgaad chkng cpsln dhxrd dtofs efivp empei fecbk
        fixku fzkhc gaqha gbogx gcxjw givoc gufov gysea hfwlt hocpt hwlva hyxok itdqn iwjnv
        jekan jlydl jpuft judci judmh juwqo jwrlv kfchp kflnc kjyru knxfg kpguw krgjx kywbg
        laiwj ljnel lmbnd lmlpd lwjvx lypfa meell myvoy nxeuj nxrnv osldd osrcz oukcd pechv
        pzdat qbons qgrab qjrvy qpfdy qsxjk rbfld reyli rhduu rjtrl rnpzh snzsd swqtb szmzl
        szstp tcklg telem tfyyf tlwmd tsziu ttdsz twlgq uayfw ulaun uprmd uviug vlffz vpcbd
        vqljd wmnme wqicu wxjio wyrbi xmhdd xnfrv xsubj xwtsu xyupn yezqb yjreg yonso yphpd
        ypwmr yqivi ytpxg zghln zrkqv zuevu"
      conv2d: "akztk artmi asrpj auhdi bdqgu bhqcp btbte cogkn cqikh cuuzq cxdst czgrn dchgm
        ddjol dprqc duzku eoddu eutyr fbqnw fkwyl fruof gecou geqdy gfrdi gmccz gphnf gxash
        hngcz hogec hvkzd hvwao hwrse iwxts ixdwu knjct krwqs ktpek leegb legft liixb muown
        mxkxy nbchb olmll otugq pbkuv pcyuc pmvee ppwaw pqpsw pyjyh qbgnn qsnxu qujnt quvgt
        qwgau rkobx rovyc rscxi rtfux rzojc sctoc skbdd syilv tganp tgrwd tpizj unxdx urfef
        utgrj utrps vgfhm vprsl whgbj wodmb xbfea xdium xhfne xqevt xqiqj xzwsr ylxia ypieo
        zbcuu zlkdl zrelf zzwoo"
      conv3d: "adcal aopan awasq azrhs bdkyn bimni bkavg bmmgz btple buioh bwrdt cdwjh cfbrs
        cqdia czcby dfeed dilek dqaqe draax eannq eefvr ejbga eowuq eqaki erdso evhlt eysmh
        ffguj fgelh fgnqg fiufu fnjsx fslon fsmau fumon fxebk gjfab gltmk gntvi gtzlj hekro
        hivfh hqlbd hsolg hwxnl iddwr invalid:float32 iygiz jcmdk jlqxt jpzny jutil jwerm
        jyjrt kjfim kreab kujrr kzlct kzync leddt ljnxn lzsef mexqk mmrsi moebz mvvtd mydxd
        mzbsx ngpnj nufcq nwkrh pgkob pniqu poyod ppbmm prcsa pvfkf pwnwl pwxyu pyxdl qswof
        rczxf rdluq rewcx rqcyw rxyre sdnnq spcaa sqcdy sqplk tmstc tnibt trsvf ttddk udkuh
        uhjlv umsva unjvt uskpe veaua visow wachv wexrg wkvby wlbnq wnehp wnopd xogmx ycqox
        yghwy yoyiz zjphz zosfi zvzyd zwkpb"
  - reason: flatten takes only end_dim=-1
    pass: forward
    cases:
      flatten: "bjyfl ciyql czdgy dakjk fgjca fjwsd goygx gtiha iwxek jhpxe jvzqq jwgjq masrn
        mhyyv mjkck noddm ppdbb qmvfr qnziz qqqjq qwtav sfcvf stlvi syrrc tidwe uwgbc uzglq
        vsdio wdgky wetkr zbqiw zrjpg zunhh"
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
      max_pool1d: "aflmj amyjp dhkac egcnh farhk gupdq ijjcl iwihc ptumd rzlun sjytz uoahi
        wsqcf wvkns xpaqg zhfzh zowky"
  - reason: max_pool1d takes only dilation=1
    pass: forward
    cases:
      max_pool1d: "asewo dxhtb hhsuy jfgsw krnby lvmmt oxtgu psumh qnyxb qtzmv theur trgyn
        vhgkc zcmmt"
  - reason: max_pool1d takes only padding=0
    pass: forward
    cases:
      max_pool1d: "chaen ecclp fabvz fkyvw fxrmj gmmbl grcdk gsxtf htcnm ibaij izeix jtnuq
        kcxwg kexbk kjcgc kwdey mivyo nehys ptsod rhfhh riyso rpriw tlfnn tlrlt tolty txymk
        uycwl vaahj verwz vruty yajrc yvezq zgfxa zmeue"
  - reason: max_pool1d takes only return_indices=False
    pass: forward
    cases:
      max_pool1d: "anynw dxrfo ebhld ecson gawip hdaru ihlpd lsfms ntefn omrlc tdccg vlgak
        wlrgf zbprj"
  - reason: max_pool2d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool2d: "crtso cvaxf eupaf hffqy hqkzp hvesa lfzvd nifpb pnuaw tdzdz uucwr viniv
        vjuyk vrerz wdndu xlkcf xrqil yorbn zcbcv"
  - reason: max_pool2d takes only dilation=1
    pass: forward
    cases:
      max_pool2d: "anzdz aykzb clhct clsiw cltvs dhrrf djvje eewbh enfll fnycp fqrat funyx
        fwqmt gktqo gvkmr gziwi ideek inpmp iqmmw kabcs kgcgi khkcx looal mhavd mpjzc mwlih
        obrja ocawl ooggw pfegs pyqih qiyip qjaxp raqee rfnog shklg shmje sonjj uhuqv ulysd
        utdrj uzcbw vtzvh wakpg wapmp wgbry wtfoz xjabx xjyfo xzugv yoztc znmba zoidh"
  - reason: max_pool2d takes only padding=0
    pass: forward
    cases:
      max_pool2d: "aajtw bcijv byvly csrzb dbuak dhcmm dlwos dwinr dxpoy ebomd fftur imvub
        iqzpp isjxl ksjtq llmhc muptp nbrni nbwgc nniml ophok ortiw pdiyr rfrzc rpyui snemn
        tjmco tkouw twvgy uplvw uujkz uyjzt vonkn vzacz wcmqw wkbkj wyvpt zqqau"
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
      max_pool3d: "aneog atrxt cbrkl cflct cjscw dsmif fgkxw flrlk hpauu kehhe llacn mzsmd
        nxudc obghw ofqbz ogdba onscd oqecw pgrve qtsei rizxr sacjp shdix sooyq ssbgj tktgq
        udsit veyoy vhmrx wtwft wxehj wyjjs ydxyo ynfoc zkumj"
  - reason: max_pool3d takes only padding=0
    pass: forward
    cases:
      max_pool3d: "cvrtw fdojb hpbmn iercr iwcwa ixhvb kpltu ohxoi otqsd sdnly sdqwa soywo
        swlne tecpv tpjih ttppc uahzf vsfhx wueeg xbdtv yoecp ypguz zjkrz zvkns zznhp"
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
      div: "blixc bsjti ddfjd drare dtapx dvjxw egqps eopyp eruql evlwd exljc fbovg fvepj
        gwvfy hcahh hfldl iegxe invalid:float32 kivmm mfhzn nedxv optqz qwupp qyxbn renok
        rfnbl rfwlj rxbbw rzbfc shfll szijw tgwcv tjdnf tqljz tvnhv uexae vdjzv vfbkq vkykv
        vzaae wazfp whlrm woung wtugf wwuia xsywi yaiet yqebq ywcdn ywlrk yxoki"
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
      to: "ajmpm ayjda aykqz bintu ciurn cwhvh ddcej dygmf ehdgi esoec gitub gsyrc gtvas gxqim
        hhydz iqggw isfpc iwxws kfneh knfar kosjy kzwea lmpiw mdagb mdvhg mgmbo nbppx nkdwx
        qjlbg qndpk qpava qvmvy rrzec rssge rxbkz sgjve txfah tyzoo uidfd ukqbs uwwvl vjbod
        vleri vlyfk wigbs wnbkl xssma zepug zpigh"
      where: "gvruf ofcvi pmioj ycspr"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh diowx dndzj donrf doqor dslnh eakym ghlwq
        gscom hfixq hiutm hzmwd iehrz iiixf iwgyv jbhkc jnota kxzoi llskj ngdtt nrboo nubck
        ofznz ovowo ppajf qavaa qjuda qkauw qpldc qtjaf qvqeh qxgqf qzfbz rzyvd srcdd tbyfy
        tfrox tmruo tnpyu ubclc ukwsu vbwpb wcrai xcuwc xgirk xxcxk ydnth yicqn ylivr ymwso
        yngjp yngzz ynwoe zqhvi zrfhc"
  - reason: padding is the same on both sides
    pass: forward
    cases:
      conv2d: "ngnul"
      conv3d: "ntbxy"
  - reason: round takes only decimals=0
    pass: forward
    cases:
      round: "acsba aluch alwll asdyx avzig boxza cbulm ceuxs cgfpz cntwo crnqa csowd ctkbg
        cxmba ddnmj dlwmo dotwq drhex dxkly ecpxs ekeom etsip eusly eyqpo fkpao fwaqc gcthf
        gdzbn gopvj goxjj grcbw hajkc hgszm hsvqh hvhmd hzela hzrit irgno iuuvl ivspf jhxsr
        jktgx jvhtz kbhdn kerqr kjkpt kkarw knnff kohyl ksobg kwadc ltkye lzush mctzr mlrap
        mmarw mplkw mrdai mtlbq mwfot myvby ndpmz nnscr nuclg obwdi oiilb omzde pqsep prlgx
        qagfa qbgfc qiefo qmgfi qxqqe reopx rgulc rpwur rqnyh rroox rsqdx rxudl sdjxk sqqfy
        tbnlo tlpxg ueaww uewvc uflcr ullnr usnyh vbynz vcwug vinua vslyy whqac wizel xfpkd
        xgbgh xhacz xqoxi xrcan xycrk yfova yghkx ykwln zdbwy zgxfu zhtym zjnmh zsqdp"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih agjcz aiewg aqjbw bdksq bicym bsmld bvyxj cbdcl cdwvr cfgim cgaol cglcw
        cgocy cjghp cmqlv cncds crfbp czihy dfdbv dgvcv dhcad diwrt dxpbg eihdb ekzmw engbv
        enytr fkuyj fvgya fvnij fzxou getsw gfshu ggpgl glsdz gpxyq gwkcp gxiqk hdzgw hicuf
        hjala hoaci homrw hzrbs iispw ildus invalid:float32 itzvo jcwlv jpskg jqmfv jwxnx
        kbxnl kisyf kmsgw koprk kpxzc kvlmr kyhbq lczsz lftab ljsdz ltytn lwdaa lyqim mftbl
        mhtog mugja naowg nohqz npeit nzsnd ocxir ofmsq ojrrf okmsg olmvr omeul oqrlq ovqtc
        ozjni ozkgz phzwa pldur pnanv ptzbi pvkxz qdort qfbhi qjbck qpgcb qpguc qweqa rjprx
        roioj rqmbs rrtkv rukmd rwmym sixlh sjxdi sorpg tgzof tkvms tmjfg tmtei tnifn tqglh
        txcic uemqa ughoh uhtna uroif utyaa uutrj uxowd vfujs vlugo vqhme vufoq vunax vvpzd
        wevvr whuum wrtew wxcup xgjro xglnw xrprm xswzg xtawz yfblr yqaqg ytnrd yxndf yyouz
        zlmqz zmbci zosod zyfja"
  - reason: the pass before it fails
    pass: second_order
    cases:
      repeat_each: "awnjh ddfve fxdwv hjrgy imlrs lufqb nkzcw oglpt pkyto rgvza ukrij vrwsc
        wucvg"
