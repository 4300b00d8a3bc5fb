# From autograd 1.9.1 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 36,194 cases, of the ops and dtypes under `supported`.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "ba74d3aa"
    title: "reciprocal: forward gives wrong values when the dtype is not floating"
    example: "reciprocal(x[67]): 34 of 67 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 51, dtypes: [uint8, int8, int16, int32, int64, bool]}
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

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [float16, float32]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6 and rounding_mode is None,
          the dtype is float16 and the values are of the kind extreme]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind huge,
          y holds a magnitude < 0.002 and x holds a magnitude < 0.002 and the dtype is float16,
          x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6 and rounding_mode is None,
          x holds a magnitude > 700 and y holds a magnitude > 1e19 and the values are of the kind extreme,
          one tensor is both operands and the dtype is float16,
          the dtype is float16 and the values are of the kind extreme]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow(x[11x13], y[11x13 float64]): 143 of 143 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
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

  - id: "6fb300c7"
    title: "remainder: backward gives wrong values when the cotangent is a strided view and the dtype is float16"
    example: "remainder(x[11x13], y[11x13]) cotangent=expanded: 1 of 143 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [remainder]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the cotangent is a strided view and the dtype is float16]

  - id: "1f40fba9"
    title: "repeat_interleave: backward gives wrong values when dim < 0 and repeats > 1"
    example: "repeat_interleave(x[2x1x3x2x4], repeats=2, dim=-1): 48 of 48 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [repeat_interleave]
        pass: [backward]
        kind: value
        as: [far off]
        when: [dim < 0 and repeats > 1]

  - id: "17268234"
    title: "tile: backward gives wrong values"
    example: "tile(x[2x1x3x2x4], dims=[2, 1]): 48 of 48 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 77, dtypes: [float16, float32, float64]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: value
        as: [far off]
        when: [dims has several entries and dims has fewer entries than the input has axes]
      - ops: [tile]
        pass: [second_order]
        kind: value
        as: [permuted]
        when: [dims has several entries and dims has fewer entries than the input has axes]

  - id: "60b046d6"
    title: "vector_norm: backward gives wrong values when ord = inf"
    example: "vector_norm(x[3x37], dim=0, keepdim=False, ord=inf): the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [ord = inf]

  - id: "9205de9f"
    title: "abs: the second derivative gives wrong values when the dtype is float32"
    example: "abs(x[2x3x11]) use=second_order: 2 of 66 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [abs]
        pass: [second_order]
        kind: value
        as: [unclear]
        when: [the dtype is float32]

  - id: "8cc82587"
    title: "conv1d, conv2d, conv3d: forward gives wrong values"
    example: "conv1d(input[2x3x7], weight[2x3x3], stride=1, padding=0, dilation=1, groups=1) values=huge:weight: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [conv1d, conv3d]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [weight holds a value < -700 and the dtype is float16 and an input holds a value > 5]
      - ops: [conv2d]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [weight holds a value < -700 and an input holds ties]

  - id: "fd2136ba"
    title: "copysign: forward gives wrong values when the dtype is int32 and an input holds a magnitude > 20"
    example: "copysign(x[11x13], y[11x13]) values=integer_limits:x,y: the result is 1 times the right one"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [copysign]
        pass: [forward]
        kind: value
        as: [factor 1]
        when: [the dtype is int32 and an input holds a magnitude > 20]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values when the dtype is uint8 and an input holds a value > 10"
    example: "cumprod(x[1025], dim=0) values=near_unit:x: 523 of 1025 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [uint8]}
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [uint8, int8]}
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [uint8]}
    covers:
      - ops: [prod_axes]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8 and an input holds a value > 10 and an input holds 1]

  - id: "406cce6e"
    title: "sgd: forward gives wrong values when an input holds an infinity"
    example: "sgd(param[2x3x4], grads[0][2x3x4], grads[1][2x3x4], grads[2][2x3x4], grads[3][2x3x4], grads[4][2x3x4], lr=0.1, momentum=0.0, dampening=0.0, weight_decay=0.0, nesterov=False, maximize=False) values=specials:param,grads[0],grads[1],grads[2],grads[3],grads[4]: the result is NaN where it should not be"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32, float64]}
    covers:
      - ops: [sgd]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds an infinity]

  - id: "e4d36065"
    title: "sinc: forward gives wrong values"
    example: "sinc(x[5x13]) values=huge:x: overflow: the inputs are large, and the result is NaN where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sinc]
        pass: [forward, backward]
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 8, dtypes: [float16]}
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and an input holds a value > 20 and keepdim = True,
          an input holds ties and the values are of the kind levels]

  - id: "fa895897"
    title: "abs: backward gives wrong values"
    example: "abs(x[2x3x11]) values=huge:x: overflow: the inputs are large, and the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [abs]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and the values are of the kind extreme,
          the dtype is float16 and the values are of the kind huge]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values"
    example: "atan2(x[11x13], y[11x13]) values=denormal:x,y: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float16, float32]}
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

  - id: "a615b2ec"
    title: "prod, prod_axes: backward gives wrong values when an input holds a zero"
    example: "prod(x[3x37]) values=singular:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 53, dtypes: [float16, float32, float64]}
    covers:
      - ops: [prod, prod_axes]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a zero]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values"
    example: "sinc(x[5x13]) values=all_zero:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 22, dtypes: [float16, float32, float64]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a zero, an input holds a magnitude < 1e-20,
          an input holds a magnitude < 0.002 and the dtype is float16]

  - id: "66162409"
    title: "diag, where: backward raises ValueError"
    example: "diag(x[5x3], diagonal=0): ValueError: operands could not be broadcast together with shapes (5,3) (3,3) (5,3)"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 30, dtypes: [float16, float32, float64]}
    covers:
      - ops: [where]
        pass: [backward]
        kind: exception
        as: ["ValueError: non-broadcastable output operand with shape N doesn't match the broadcast shape N"]
        when: [an input is 1-d, an input is 3-d]

  - id: "40d1b0d8"
    title: "diff: backward raises TypeError when append is given"
    example: "diff(x[18x5], prepend[2x5], append[1x5], n=1, dim=0) use=grad_of:prepend,append: TypeError: an array of dtype object is no tensor of numbers"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [diff]
        pass: [backward]
        kind: exception
        as: ["TypeError: an array of dtype object is no tensor of numbers"]
        when: [append is given]

  - id: "6133c9ea"
    title: "diff: backward raises TypeError when prepend is given"
    example: "diff(x[18x5], append[18x1], n=1, dim=-1): TypeError: grad_diff() got an unexpected keyword argument 'append'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 123, dtypes: [float16, float32, float64]}
    covers:
      - ops: [diff]
        pass: [backward]
        kind: exception
        as: ["TypeError: grad_diffN got an unexpected keyword argument Q"]
        when: [prepend is given, append is given]

  - id: "323b6930"
    title: "einsum: backward raises ValueError when equation = \"iji->ij\""
    example: "einsum(operands[0][1x1x1], equation='iji->ij'): ValueError: einstein sum subscripts string includes output subscript 'i' multiple times"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [einsum]
        pass: [backward]
        kind: exception
        as: ["ValueError: einstein sum subscripts string includes output subscript Q multiple times"]
        when: ["equation = \"iji->ij\""]

  - id: "6fffd0d2"
    title: "nan_to_num: backward raises TypeError when posinf is not None or neginf is not None"
    example: "nan_to_num(x[2x3x11], nan=0.0): TypeError: <lambda>() got an unexpected keyword argument 'nan'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 127, dtypes: [float16, float32, float64]}
    covers:
      - ops: [nan_to_num]
        pass: [backward]
        kind: exception
        as: ["TypeError: <lambda>N got an unexpected keyword argument Q"]
        when: [posinf is not None, neginf is not None,
          the dtype is float32 and an input holds a magnitude < 0.02 and an input holds a value > 1]

  - id: "947b493f"
    title: "roll: backward raises TypeError when dims is a list"
    example: "roll(x[2x1x3x2x4], shifts=[-7, 2], dims=[1, 1]): TypeError: bad operand type for unary -: 'tuple'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 27, dtypes: [float16, float32, float64]}
    covers:
      - ops: [roll]
        pass: [backward]
        kind: exception
        as: ["TypeError: bad operand type for unary -: Q"]
        when: [dims is a list]

  - id: "d3a3b2e4"
    title: "rot90: backward raises TypeError when dims != [0, 1]"
    example: "rot90(x[1x1], dims=[-2, -1]): TypeError: <lambda>() got an unexpected keyword argument 'axes'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 63, dtypes: [float16, float32, float64]}
    covers:
      - ops: [rot90]
        pass: [backward]
        kind: exception
        as: ["TypeError: <lambda>N got an unexpected keyword argument Q"]
        when: ["dims != [0, 1]"]

  - id: "3bc43f72"
    title: "tile: backward raises ValueError when dims = [2, 3], or dims = [3] and dims is not the last axis"
    example: "tile(x[2x1x3x2x4], dims=[3]): ValueError: array split does not result in an equal division"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 18, dtypes: [float16, float32, float64]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: exception
        as: ["ValueError: array split does not result in an equal division"]
        when: ["dims = [2, 3]", "dims = [3] and dims is not the last axis"]

  - id: "c5acc1ea"
    title: "tile: backward raises ZeroDivisionError when dims holds a 0"
    example: "tile(x[2x1x3x2x4], dims=[2, 0]): ZeroDivisionError: integer modulo by zero"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 9, dtypes: [float16, float32, float64]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: exception
        as: ["ZeroDivisionError: integer modulo by zero"]
        when: [dims holds a 0]

  - id: "b3cd8be0"
    title: "repeat_each: backward raises TypeError"
    example: "repeat_each(x[2x1x3x2x4], repeats[2 int64], dim=0): TypeError: only integer scalar arrays can be converted to a scalar index"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 95, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_each]
        pass: [backward]
        kind: exception
        as: ["TypeError: only integer scalar arrays can be converted to a scalar index"]
        when: [always]

  - id: "7e064423"
    title: "acos, acosh, add, asin and 46 more ops: results are float64 where another dtype is expected when the dtype is int32 or int64 or float16"
    example: "outer(x[4 int64], y[9]): got float64, expected float32"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3628, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atanh, cos, cosh, deg2rad, erfinv, exp, exp2, expm1,
          log, log10, log1p, log2, rad2deg, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is int32, the dtype is int64]
      - ops: [add, mul, where]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [integers meet floats and the dtype is not floating,
          the dtype is float32 and another input is int32,
          another input is int64 and the dtype is float32]
      - ops: [atan2]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is int64, the dtype is int32, another input is int64,
          another input is int32 and the dtype is not float64]
      - ops: [cat, fmax, fmin, kron, maximum, minimum, outer, stack]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [integers meet floats and the dtype is int32,
          the dtype is float32 and another input is int32,
          the dtype is int64 and another input is float32,
          another input is int64 and the dtype is float32]
      - ops: [clamp]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is an integer and min is not whole, max = 0.5 and the dtype is an integer]
      - ops: [clamp_between]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [another input is float32, the dtype is float32 and another input is int32,
          another input is int64 and the dtype is float32]
      - ops: [copysign]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is int32, the dtype is int64,
          the dtype is not floating and an input is a Python number, another input is int64,
          another input is int32 and the dtype is not float64]
      - ops: [div]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is an integer and rounding_mode is None,
          the dtypes are mixed and the dtype is float32 and integers meet floats]
      - ops: [erf, erfc, logit, sigmoid]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not floating, the dtype is float16]
      - ops: [floor_divide, sub]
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
      - ops: [heaviside, median]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is an integer]
      - ops: [pow_scalar]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is an integer and exponent is not whole,
          the dtype is an integer and exponent = 2.0, exponent = 3.0 and the dtype is an integer]
      - ops: [remainder_of_scalar]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [number is not whole and the dtype is an integer]
      - ops: [sgd]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is float32]
      - ops: [sinc]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not floating]
      - ops: [amax, amin, exp2, log10, log2, max, maximum_scalar, mean, min, minimum_scalar, std,
          trace, var]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the dtype is not float64]
      - ops: [atan2]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [another input is float32, the dtype is float32 and another input is int32,
          another input is int64 and the dtype is float32]
      - ops: [diff]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the length along dim is 1]
      - ops: [div]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [another input is float32,
          the dtypes are mixed and the dtype is float32 and integers meet floats]
      - ops: [einsum]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: ["equation = \"ij->\" and the dtype is not float64"]
      - ops: [fmax, fmin, maximum, minimum, where]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [integers meet floats and the dtype is not float64, the dtype is float32,
          the dtype is float16]
      - ops: [kron, mul, outer]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the dtype is int32, the dtype is float32 and another input is int32,
          the dtype is int64 and another input is float32,
          another input is int64 and the dtype is float32]
      - ops: [pow]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [an input is a Python number and the dtype is not float64]
      - ops: [remainder]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [another input is float32, another input is int64 and the dtype is float32]
      - ops: [sigmoid]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the dtype is float16]

  - id: "a999d198"
    title: "acos, acosh, asin, asinh and 21 more ops: results are float16 where another dtype is expected when the dtype is not floating"
    example: "exp(x[67]): got float16, expected float32"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 674, dtypes: [uint8, int8, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atanh, cos, cosh, deg2rad, exp, exp2, expm1,
          heaviside, log, log10, log1p, log2, rad2deg, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: [the dtype is not floating]
      - ops: [atan2]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: [the dtype is int8, the dtype is uint8]
      - ops: [copysign]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: [the dtype is uint8, the dtype is int8, the dtype is bool]

  - id: "9cf65aef"
    title: "add, atan2, cat, copysign and 16 more ops: results are float32 where another dtype is expected when the dtype is float16 or int16"
    example: "erfinv(x[1]): got float32, expected float16"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 70, dtypes: [float16, int16]}
    covers:
      - ops: [add, atan2, cat, clamp_between, copysign, floor_divide, fmax, fmin, fmod, kron,
          maximum, minimum, mul, outer, remainder, stack, sub, where]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [another input is float16 and the dtype is int16]
      - ops: [div]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is int16 and another input is float16]
      - ops: [erfinv]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is float16]
      - ops: [heaviside]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is int16]
      - ops: [atan2, div]
        pass: [backward]
        kind: dtype
        as: [float32]
        when: [the dtype is int16 and another input is float16]
      - ops: [erfinv]
        pass: [backward]
        kind: dtype
        as: [float32]
        when: [the dtype is float16]
      - ops: [fmax, fmin, maximum, minimum, where]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the dtype is int16]
      - ops: [kron, mul, outer]
        pass: [backward]
        kind: dtype
        as: [float32]
        when: [the dtype is int16]

  - id: "5c78a23c"
    title: "all, any: results are bool where another dtype is expected when the dtype is uint8"
    example: "all(x[18x5], dim=0, keepdim=True): got bool, expected uint8"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 37, dtypes: [uint8]}
    covers:
      - ops: [all, any]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is uint8]

  - id: "dab096cd"
    title: "cumprod, cumsum, nansum, prod and 3 more ops: results are uint64 where another dtype is expected when the dtype is uint8"
    example: "prod(x[3x37]): got uint64, expected int64"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 130, dtypes: [uint8]}
    covers:
      - ops: [cumprod, cumsum, nansum, prod, prod_axes, sum, trace]
        pass: [forward]
        kind: dtype
        as: [uint64]
        when: [the dtype is uint8]

  - id: "9517bbd3"
    title: "einsum, reciprocal: results are integers of the input's dtype where another dtype is expected when the dtype is an integer"
    example: "reciprocal(x[67]): got int16, expected float32"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 53, dtypes: [uint8, int8, int16, int32, int64]}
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 18, dtypes: [bool]}
    covers:
      - ops: [reciprocal, square]
        pass: [forward]
        kind: dtype
        as: [int8]
        when: [the dtype is bool]

  - id: "b6934f2a"
    title: "clamp: forward accepts a call that it should refuse when there is no bound"
    example: "clamp(x[67], min=None, max=None) must raise: there is no bound: returned a result, but there is no bound"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [there is no bound]

  - id: "2591d6cd"
    title: "index_select: forward accepts a call that it should refuse when the index is a matrix"
    example: "index_select(x[2x3], index[2x2 int64], dim=0) must raise: the index is a matrix: returned a result, but the index is a matrix"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [the index is a matrix]

  - id: "cce0c53b"
    title: "isclose: forward accepts a call that it should refuse when rtol is negative"
    example: "isclose(x[11x13], y[11x13], rtol=-1.0, atol=0.0, equal_nan=True) must raise: rtol is negative: returned a result, but rtol is negative"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [rtol is negative]

  - id: "9898a2af"
    title: "outer: forward accepts a call that it should refuse when an operand is a matrix"
    example: "outer(x[2x3], y[3]) must raise: an operand is a matrix: returned a result, but an operand is a matrix"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [outer]
        pass: [forward]
        kind: no_error
        when: [an operand is a matrix]

  - id: "fafbe7eb"
    title: "pad: forward accepts a call that it should refuse when the reflection is longer than the axis"
    example: "pad(x[2x3], pad=[3, 0], mode='reflect') must raise: the reflection is longer than the axis: returned a result, but the reflection is longer than the axis"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [the reflection is longer than the axis]

  - id: "7a4fcdd9"
    title: "roll: forward accepts a call that it should refuse when the lists differ in length"
    example: "roll(x[2x3], shifts=[1, 1], dims=[0]) must raise: the lists differ in length: returned a result, but the lists differ in length"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [the lists differ in length]

  - id: "f7b686f1"
    title: "trace, tril, triu: forward accepts a call that it should refuse when the input is not a matrix"
    example: "trace(x[2x2x2]) must raise: the input is not a matrix: returned a result, but the input is not a matrix"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [trace, tril, triu]
        pass: [forward]
        kind: no_error
        when: [the input is not a matrix]

  - id: "81ee9528"
    title: "diag: backward gives the wrong shape when an input is not square"
    example: "diag(x[5x3], diagonal=0): got shape [3, 3], expected [5, 3]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 18, dtypes: [float16, float32, float64]}
    covers:
      - ops: [diag]
        pass: [backward]
        kind: shape
        when: [an input is not square]

  - id: "d7e9c604"
    title: "permute: backward gives the wrong shape when dims < 0 and dims holds a 0"
    example: "permute(x[2x1x3x2x4], dims=[-1, 0, 1, 2, 3]): the gradient keeps the shape of the output"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 18, dtypes: [float16, float32, float64]}
    covers:
      - ops: [permute]
        pass: [backward]
        kind: shape
        when: [dims < 0 and dims holds a 0]

  - id: "b6141d96"
    title: "repeat_interleave: backward gives the wrong shape when dim = -2"
    example: "repeat_interleave(x[2x1x3x2x4], repeats=0, dim=-2): got shape [2, 1, 3, 2, 0], expected [2, 1, 3, 2, 4]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 105, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_interleave]
        pass: [backward]
        kind: shape
        when: [dim = -2]

supported:
  - dtypes: [float16, float32, float64]
    ops: [conv1d, conv2d, conv3d, hypot, logaddexp, logaddexp2, logsumexp, mean, pow, std, var,
      vector_norm]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    ops: [abs, argmax, argmin, atan2, bmm, ceil, clamp, cross, div, dot, einsum, floor,
      floor_divide, inner, matmul, maximum_scalar, minimum_scalar, mm, mv, neg, remainder,
      round, sign, sub, tensordot, trace, trunc]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    ops: [acos, acosh, add, all, amax, amin, any, argsort, asin, asinh, atan, atanh, cat,
      chunk, cos, cosh, count_nonzero, cumsum, deg2rad, detach, diag, diff, eq, erf, erfc,
      erfinv, exp, exp2, expand, expm1, flatten, fmax, fmin, full_like, ge, getitem, gt,
      heaviside, isclose, isfinite, isinf, isnan, kron, le, log, log10, log1p, log2,
      logical_and, logical_not, logical_or, logical_xor, logit, lt, max, maximum, min, minimum,
      movedim, mul, nan_to_num, ne, ones_like, outer, pad, permute, prod, rad2deg, reciprocal,
      repeat_interleave, reshape, roll, rot90, sigmoid, signbit, sin, sinc, sinh, split, sqrt,
      square, squeeze, stack, sum, tan, tanh, tile, to, transpose, tril, triu, unsqueeze,
      where, zeros_like]
  - dtypes: [float32, float64]
    ops: [sgd]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    ops: [prod_axes]
  - dtypes: [float64]
    ops: [rand_like, randn_like]
  - dtypes: [uint8, int8, int16, int32, int64]
    ops: [bitwise_left_shift, bitwise_right_shift, fmod, median]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor, clone, copysign, cumprod,
      diagonal, embedding, flip, gather, index_select, masked_select, nansum, select, sort,
      take, take_along_dim, unbind]
  - dtypes: [float16, float32, float64]
    by_expr: true
    ops: [to_integer]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    ops: [pow_scalar, remainder_of_scalar]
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
      graph_unequal_branches, graph_unused_branch, lamb, running_mean_accumulator,
      twice_squared]
  - dtypes: [uint8]
    by_expr: true
    ops: [pow_integer]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    ops: [clamp_between]
  - dtypes: [float16, float32, float64]
    forward_only: true
    ops: [clone, copysign, cumprod, diagonal, embedding, flip, fmod, frac, gather,
      index_select, masked_select, median, nanmean, nansum, select, sort, take, take_along_dim,
      unbind]
  - dtypes: [float16, float32, float64]
    forward_only: true
    by_expr: true
    ops: [clamp_between]
