# From mygrad 2.5.0 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 28,679 cases, of the ops and dtypes under `supported`.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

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
    ops: [batch_norm, conv1d, conv2d, conv3d, elu, glu, leaky_relu, log_softmax, logaddexp,
      logaddexp2, max_pool1d, mean, pow, selu, softmax, softmax_all, std, var, vector_norm]
  - dtypes: [float16, float32, float64, int8, int16, int32, int64]
    ops: [hardtanh]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    ops: [abs, argmax, argmin, atan2, bmm, clamp, div, einsum, floor_divide, matmul,
      max_pool2d, maximum_scalar, minimum_scalar, mm, mv, neg, relu, softsign, sub]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    ops: [acos, acosh, add, amax, amin, any, asin, asinh, atan, atanh, cat, cos, cosh, cumprod,
      cumsum, detach, eq, exp, exp2, expand, expm1, flatten, full_like, ge, getitem, gt,
      isclose, isfinite, isinf, isnan, le, log, log10, log1p, log2, logical_and, logical_not,
      logical_or, logical_xor, lt, max, maximum, min, minimum, movedim, mul, ne, ones_like,
      permute, prod, reciprocal, repeat_interleave, reshape, roll, sigmoid, signbit, sin, sinc,
      sinh, sqrt, square, squeeze, stack, sum, tan, tanh, to, transpose, unsqueeze, where,
      zeros_like]
  - dtypes: [float32]
    ops: [max_pool3d]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    ops: [prod_axes]
  - dtypes: [float64]
    ops: [rand_like, randn_like]
  - dtypes: [uint8, int8, int16, int32, int64]
    ops: [ceil, floor, fmod, remainder, sign, trunc]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    ops: [clone]
  - dtypes: [float16, float32, float64]
    by_expr: true
    ops: [residual_block]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    ops: [clamp_between, pow_scalar, remainder_of_scalar]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    by_expr: true
    ops: [index_by_mask, index_by_tensors, repeat_each]
  - dtypes: [float32]
    by_expr: true
    ops: [graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    ops: [adam_uncorrected, dampened_accumulator, graph_broadcast_reuse, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, running_mean_accumulator, twice_squared]
  - dtypes: [uint8]
    by_expr: true
    ops: [pow_integer]
  - dtypes: [float16, float32, float64]
    forward_only: true
    ops: [ceil, clone, floor, fmod, remainder, round, sign, trunc]
