# From mygrad 2.5.0 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 27,192 cases, of the ops and dtypes under `supported`. Some of these runs were made with an
# earlier catalogue and without diagnoses, so their covers of wrong values have no `as`, and a run
# today may differ in a few cases. Accept a run of your own on top of this file.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "cfa6695d"
    title: "acos, asin, atan, exp and 5 more ops: forward gives wrong values"
    example: "atan(x[7]): 2 of 7 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 214, dtypes: [uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [acos]
        pass: [forward]
        kind: value
        when: [the dtype is int8, an input holds a zero and the dtype is bool,
          the dtype is uint8 and an input holds a zero]
      - ops: [asin, exp, expm1, sin]
        pass: [forward]
        kind: value
        when: [the dtype is bool, the dtype is int8, the dtype is uint8 and an input holds 1]
      - ops: [atan]
        pass: [forward]
        kind: value
        when: [the dtype is bool, the dtype is int8, the dtype is uint8]
      - ops: [hardtanh]
        pass: [forward]
        kind: value
        when: [max_val is not whole and the dtype is an integer]
      - ops: [log1p]
        pass: [forward]
        kind: value
        when: [the dtype is bool, the dtype is uint8, the dtype is int8]
      - ops: [reciprocal]
        pass: [forward]
        kind: value
        when: [the dtype is not floating]

  - id: "193dea5d"
    title: "acosh, asinh, atan2, clamp and 10 more ops: forward gives wrong values"
    example: "sinh(x[]): 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 88, dtypes: [uint8]}
    covers:
      - ops: [acosh, asinh, log, log10, log2, sinh, sqrt, tanh]
        pass: [forward]
        kind: value
        when: [the dtype is uint8]
      - ops: [atan2]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and x holds 1,
          the dtype is uint8 and an input holds a value > 10]
      - ops: [cos, cosh]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and an input holds 1]
      - ops: [le, mul]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and an input is a Python number and x equals y somewhere]
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and exponent > 1]

  - id: "b63af5a0"
    title: "acosh, asinh, atan2, cos and 7 more ops: forward gives wrong values when the dtype is int8"
    example: "sinh(x[]): 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 90, dtypes: [int8]}
    covers:
      - ops: [acosh, asinh, atan2, cos, cosh, log, log10, sinh, sqrt, tanh]
        pass: [forward]
        kind: value
        when: [the dtype is int8]
      - ops: [log2]
        pass: [forward]
        kind: value
        when: [the dtype is int8 and an input holds a value > 5]
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        when: [the dtype is int8 and exponent > 1]

  - id: "f35a9610"
    title: "cos: forward gives wrong values when the dtype is bool"
    example: "cos(x[5x13]): 29 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 9, dtypes: [bool]}
    covers:
      - ops: [cos]
        pass: [forward]
        kind: value
        when: [the dtype is bool]

  - id: "759bfdb1"
    title: "elu: forward gives wrong values"
    example: "elu(x[2x3x11], alpha=2.0): 1 of 66 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 19, dtypes: [float16, float32, float64]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        when: [an input holds a magnitude < 1e-6 and alpha > 0,
          the dtype is float16 and an input holds a magnitude < 0.02,
          alpha is not whole and an input holds a magnitude < 0.002,
          the values are of the kind small and alpha = 1.0]

  - id: "09685271"
    title: "ge: forward gives wrong values"
    example: "ge(x[11x13], y=-1): 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [ge]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and an input is a Python number and x equals y somewhere]

  - id: "8f747761"
    title: "gt: forward gives wrong values"
    example: "gt(x[11x13], y=-6): 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [gt]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and an input is a Python number and x equals y somewhere]

  - id: "426b9c06"
    title: "selu: forward gives wrong values"
    example: "selu(x[2x3x11]) values=minute:x: 33 of 66 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        when: [an input holds a magnitude < 0.002 and the dtype is float16,
          an input holds a magnitude < 1e-6,
          an input holds a magnitude < 0.02 and the dtype is float16 and an input is a strided view,
          the values are of the kind small and the dtype is not float64,
          the dtype is float16 and the output is used twice]

  - id: "0e4bef7c"
    title: "sinh: forward gives wrong values when the dtype is bool"
    example: "sinh(x[5x13]): 39 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 8, dtypes: [bool]}
    covers:
      - ops: [sinh]
        pass: [forward]
        kind: value
        when: [the dtype is bool]

  - id: "76afbc80"
    title: "tan: forward gives wrong values"
    example: "tan(x[7]): 3 of 7 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [uint8, int8, bool]}
    covers:
      - ops: [tan]
        pass: [forward]
        kind: value
        when: [the dtype is bool,
          the dtype is int8 and an input holds a value < 0 and an input holds a value > 0,
          the dtype is uint8 and an input holds a zero]

  - id: "92f6e429"
    title: "tanh: forward gives wrong values when the dtype is bool"
    example: "tanh(x[5x13]): 36 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 8, dtypes: [bool]}
    covers:
      - ops: [tanh]
        pass: [forward]
        kind: value
        when: [the dtype is bool]

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16, float32]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        when: [x holds a value > 700 and the dtype is float16,
          one tensor is both operands and the dtype is float16,
          y holds a magnitude < 0.002 and x equals y somewhere,
          x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6 and the values are of the kind minute,
          y holds a value > 1e19 and the dtype is float32 and x holds a value > 5]

  - id: "0c330d82"
    title: "maximum: backward gives wrong values when one tensor is both operands"
    example: "maximum(x[11x13], y[11x13]) use=shared: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16, float32, float64]}
    covers:
      - ops: [maximum]
        pass: [backward]
        kind: value
        when: [one tensor is both operands]

  - id: "0b6dda69"
    title: "maximum: backward gives wrong values when x equals y somewhere"
    example: "maximum(x[11x13], y[11x13 float64]): 7 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 25, dtypes: [float16, float32, float64]}
    covers:
      - ops: [maximum]
        pass: [backward]
        kind: value
        when: [x equals y somewhere]

  - id: "a7925bbc"
    title: "minimum: backward gives wrong values when one tensor is both operands"
    example: "minimum(x[11x13], y[11x13]) use=shared: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16, float32, float64]}
    covers:
      - ops: [minimum]
        pass: [backward]
        kind: value
        when: [one tensor is both operands]

  - id: "942e1917"
    title: "minimum: backward gives wrong values when x equals y somewhere"
    example: "minimum(x[11x13 float16], y[11x13]): 3 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 24, dtypes: [float16, float32, float64]}
    covers:
      - ops: [minimum]
        pass: [backward]
        kind: value
        when: [x equals y somewhere]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow(x[11x13], y[11x13 float64]): 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 25, dtypes: [float16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        when: [x equals y somewhere and an input holds NaN,
          the dtypes are mixed and the dtype is not float64,
          y holds a value > 700 and the dtype is float16 and x holds a value < 0]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        when: [exponent = 0 and an input holds NaN or inf,
          exponent = 0.5 and an input holds a zero and an input holds a value < 0]

  - id: "43a140b5"
    title: "pow_integer: forward gives wrong values when an input is a Python number"
    example: "pow_integer(x=-6, y[11x13]): 108 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [pow_integer]
        pass: [forward]
        kind: value
        when: [an input is a Python number]

  - id: "c12c2e81"
    title: "pow_scalar: forward gives wrong values"
    example: "pow_scalar(x[67], exponent=7): 39 of 67 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [float32, int16]}
    covers:
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        when: [exponent = -0.5 and an input holds -inf, the dtype is int16 and exponent = 7,
          exponent = -0.5 and an input holds a zero and an input holds a magnitude < 0.02]

  - id: "d14b532d"
    title: "batch_norm: forward gives wrong values when weight holds 1 and the dtype is float16"
    example: "batch_norm(input[300x3x19], weight[3], training=True, eps=0.1) values=counting:input,weight: 1511 of 17100 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [batch_norm]
        pass: [forward]
        kind: value
        when: [weight holds 1 and the dtype is float16]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values when the dtype is uint8 and an input holds a value > 10"
    example: "cumprod(x[1025], dim=0) values=near_unit:x: 523 of 1025 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [uint8]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: value
        when: [the dtype is uint8 and an input holds a value > 10]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values"
    example: "cumsum(x[18x5], dim=0) values=huge:x: 17 of 90 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        when: [an input holds a value > 700 and the dtype is float16 and an input holds ties]

  - id: "b6118e39"
    title: "einsum: forward gives wrong values"
    example: "einsum(operands[0][4x19], operands[1][19x3], operands[2][3x1], equation='ij,jk,kl->il') values=inf_last:operands[0]: 1 of 4 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 9, dtypes: [float16, float32, float64, uint8, int8]}
    covers:
      - ops: [einsum]
        pass: [forward]
        kind: value
        when: ["the values are of the kind minus_inf_first and equation = \"ij,jk,kl->il\"",
          "equation = \"ij->\" and the dtype is int8",
          "the dtype is uint8 and equation = \"ij->\"",
          an input holds inf and the dtype is float32 and an input holds a magnitude < 0.002,
          the dtype is float32 and the values are of the kind inf_last]

  - id: "1f534c77"
    title: "exp2: forward gives wrong values when the dtype is int8 and an input holds a value > 10"
    example: "exp2(x[2x3x11]) values=integer_limits:x: 29 of 66 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [int8]}
    covers:
      - ops: [exp2]
        pass: [forward]
        kind: value
        when: [the dtype is int8 and an input holds a value > 10]

  - id: "cf586e58"
    title: "log_softmax: forward gives wrong values when an input holds inf"
    example: "log_softmax(x[18x5], dim=0) values=inf_first:x: 17 of 90 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [log_softmax]
        pass: [forward]
        kind: value
        when: [an input holds inf]

  - id: "553f755f"
    title: "prod: forward gives wrong values when the dtype is uint8 and the values are of the kind ties"
    example: "prod(x[3x37]) values=ties:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [prod]
        pass: [forward]
        kind: value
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
        when: [the dtype is uint8 and an input holds a value > 10 and an input holds 1]

  - id: "33045350"
    title: "relu: forward gives wrong values when an input holds -inf"
    example: "relu(x[1]) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 10, dtypes: [float16, float32, float64]}
    covers:
      - ops: [relu]
        pass: [forward]
        kind: value
        when: [an input holds -inf]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        when: [an input holds a value < -80 and an input holds ties]

  - id: "56ff84df"
    title: "sign: forward gives wrong values when an input holds NaN"
    example: "sign(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 10, dtypes: [float16, float32, float64]}
    covers:
      - ops: [sign]
        pass: [forward]
        kind: value
        when: [an input holds NaN]

  - id: "e4d36065"
    title: "sinc: forward gives wrong values"
    example: "sinc(x[5x13]) values=large:x: 7 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [sinc]
        pass: [forward]
        kind: value
        when: [an input holds a value < -80 and the dtype is float16 and an input holds a value > 5]

  - id: "9de69013"
    title: "std: forward gives wrong values"
    example: "std(x[1025], dim=0, keepdim=False, correction=2) values=large_total:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [std]
        pass: [forward, backward]
        kind: value
        when: [the dtype is float16 and an input holds a value > 20 and an input holds ties]

  - id: "1a960d66"
    title: "var: forward gives wrong values"
    example: "var(x[1025], dim=-1, keepdim=True, correction=2) values=large_total:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        when: [an input holds a value > 20 and an input holds ties at an extreme,
          an input holds ties and the values are of the kind levels]

  - id: "cae6560d"
    title: "vector_norm: forward gives wrong values"
    example: "vector_norm(x[3x37], dim=None, keepdim=False, ord=2) values=offset:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [vector_norm]
        pass: [forward, backward]
        kind: value
        when: [an input holds a value > 20 and the dtype is float16 and an input holds ties]

  - id: "958156d0"
    title: "acos: backward gives wrong values when an input holds 1"
    example: "acos(x[2x3x11]) values=ties:x: 44 of 66 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 12, dtypes: [float16, float32, float64]}
    covers:
      - ops: [acos]
        pass: [backward]
        kind: value
        when: [an input holds 1]

  - id: "fff18041"
    title: "asin: backward gives wrong values when an input holds 1 or -1"
    example: "asin(x[5x13]) values=ties:x: 44 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 12, dtypes: [float16, float32, float64]}
    covers:
      - ops: [asin]
        pass: [backward]
        kind: value
        when: [an input holds 1 or -1]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values"
    example: "atan2(x[11x13], y[11x13]) values=denormal:x,y: 141 of 143 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16, float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6,
          x holds a magnitude < 0.002 and the dtype is float16 and y holds a magnitude < 0.002]

  - id: "cbbb6d20"
    title: "clamp: backward gives wrong values"
    example: "clamp(x[67], min=2, max=1) values=nan_first:x: 1 of 67 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 16, dtypes: [float16, float32, float64]}
    covers:
      - ops: [clamp]
        pass: [backward]
        kind: value
        when: [an input holds NaN and min > 0 and max > 0,
          max < 0 and an input holds inf and an input holds NaN]
      - ops: [clamp_between]
        pass: [backward]
        kind: value
        when: [low holds inf and an input holds NaN, one tensor is both operands]

  - id: "739c4feb"
    title: "cumprod: backward gives wrong values when an input holds NaN or inf"
    example: "cumprod(x[18x5], dim=0) values=nan_last:x: 72 of 90 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 23, dtypes: [float16, float32, float64]}
    covers:
      - ops: [cumprod]
        pass: [backward]
        kind: value
        when: [an input holds NaN or inf]

  - id: "6ecc77e2"
    title: "leaky_relu: backward gives wrong values when an input holds a zero and negative_slope > 0"
    example: "leaky_relu(x[67], negative_slope=0.2) values=minus_zero:x: 2 of 67 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 30, dtypes: [float16, float32, float64]}
    covers:
      - ops: [leaky_relu]
        pass: [backward]
        kind: value
        when: [an input holds a zero and negative_slope > 0]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values"
    example: "sinc(x[5x13]) values=minute:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [float16, float32]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        when: [an input holds a magnitude < 1e-20 and the dtype is float32,
          the dtype is float16 and the values are of the kind denormal]

  - id: "4016d4a5"
    title: "repeat_each: backward raises TypeError when an input has one element"
    example: "repeat_each(x[1], repeats[1 int64], dim=-1): TypeError: len() of unsized object"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 12, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_each]
        pass: [backward]
        kind: exception
        as: ["TypeError: lenN of unsized object"]
        when: [an input has one element]

  - id: "7e064423"
    title: "acos, acosh, add, asin and 37 more ops: results are float64 where another dtype is expected when the dtype is float32 or int32 or int64"
    example: "softsign(x[1]): got float64, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3517, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, exp2, expm1, log, log10,
          log1p, log2, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is int32, the dtype is int64]
      - ops: [adam_uncorrected, dampened_accumulator, graph_broadcast_reuse, graph_diamond,
          graph_doubling, graph_reuse, graph_unequal_branches, graph_unused_branch,
          running_mean_accumulator]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is float32]
      - ops: [add]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [an input is a Python number and integers meet floats]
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
        when: [the dtype is an integer and rounding_mode is None]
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
      - ops: [mul]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [an input is a Python number and the dtype is not float64,
          integers meet floats and the dtype is int32,
          the dtype is float32 and another input is int32,
          the dtype is int64 and another input is float32,
          another input is int64 and the dtype is float32]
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
      - ops: [round]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is an integer]
      - ops: [sigmoid, sinc]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not floating]

  - id: "a999d198"
    title: "acos, acosh, asin, asinh and 18 more ops: results are float16 where another dtype is expected when the dtype is not floating"
    example: "log(x[]): got float16, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 626, dtypes: [uint8, int8, bool]}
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
      - ops: [round]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: [the dtype is an integer]

  - id: "5c78a23c"
    title: "any: results are bool where another dtype is expected when the dtype is uint8"
    example: "any(x[3x37], dim=0, keepdim=True): got bool, expected uint8"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 17, dtypes: [uint8]}
    covers:
      - ops: [any]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is uint8]

  - id: "9cf65aef"
    title: "atan2, cat, floor_divide, fmod and 6 more ops: results are float32 where another dtype is expected"
    example: "round(x[67]): got float32, expected int16"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 22, dtypes: [int16]}
    covers:
      - ops: [atan2, cat, clamp_between, floor_divide, fmod, maximum, minimum, mul, remainder,
          stack]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [another input is float16 and the dtype is int16]
      - ops: [round]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is int16]

  - id: "31d6c2e8"
    title: "clamp, maximum_scalar, minimum_scalar, mul: results are int64 where another dtype is expected"
    example: "mul(x=5, y[11x13]): got int64, expected int16"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 233, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [clamp, maximum_scalar, minimum_scalar, pow_scalar]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [the dtype is an integer]
      - ops: [mul]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [an input is a Python number and the dtype is an integer]
      - ops: [pow_integer]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [an input is a Python number]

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
    example: "reciprocal(x[]): got int16, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 58, dtypes: [uint8, int8, int16, int32, int64]}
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
    example: "reciprocal(x[]): got int8, expected float32"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 19, dtypes: [bool]}
    covers:
      - ops: [reciprocal, square]
        pass: [forward]
        kind: dtype
        as: [int8]
        when: [the dtype is bool]

  - id: "b2a24f82"
    title: "remainder: forward raises OverflowError"
    example: "remainder(x[11x13], y=-7): OverflowError: Python integer -7 out of bounds for uint8"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [uint8]}
    covers:
      - ops: [remainder]
        pass: [forward]
        kind: exception
        as: ["OverflowError: Python integer N out of bounds for T"]
        when: [the dtype is uint8 and an input is a Python number and x equals y somewhere]

  - id: "26519e7f"
    title: "where: forward raises RecursionError"
    example: "where(condition[2x1 bool], x[1], y[1]): RecursionError: maximum recursion depth exceeded"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 299, dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]}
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
    ops: [batch_norm, conv1d, conv2d, elu, glu, leaky_relu, log_softmax, logaddexp, logaddexp2,
      mean, pow, selu, softmax, softmax_all, std, var, vector_norm]
  - dtypes: [float16, float32, float64, int8, int16, int32, int64]
    ops: [hardtanh]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    ops: [abs, argmax, argmin, atan2, bmm, clamp, div, einsum, floor_divide, matmul,
      maximum_scalar, minimum_scalar, mm, mv, neg, relu, softsign, sub]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    ops: [acos, acosh, add, amax, amin, any, asin, asinh, atan, atanh, cat, cos, cosh, cumprod,
      cumsum, detach, eq, exp, exp2, expand, expm1, full_like, ge, getitem, gt, isclose,
      isfinite, isinf, isnan, le, log, log10, log1p, log2, logical_and, logical_not,
      logical_or, logical_xor, lt, max, maximum, min, minimum, movedim, mul, ne, ones_like,
      permute, prod, reciprocal, repeat_interleave, reshape, roll, sigmoid, signbit, sin, sinc,
      sinh, sqrt, square, squeeze, stack, sum, tan, tanh, to, transpose, unsqueeze, where,
      zeros_like]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    ops: [prod_axes]
  - dtypes: [float64]
    ops: [rand_like, randn_like]
  - dtypes: [uint8, int8, int16, int32, int64]
    ops: [ceil, floor, fmod, remainder, round, sign, trunc]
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
      graph_unequal_branches, graph_unused_branch, running_mean_accumulator]
  - dtypes: [uint8]
    by_expr: true
    ops: [pow_integer]
  - dtypes: [float16, float32, float64]
    forward_only: true
    ops: [ceil, clone, floor, fmod, remainder, round, sign, trunc]
