# From autograd 1.9.1 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 38,176 cases, of the ops and dtypes under `supported`.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 2
subject: autograd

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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 7, dtypes: [float16, float32, float64]}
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
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16 and the values are of the kind minute]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind large]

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
      - ops: [conv1d, conv2d]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [input holds a value < -700 and the dtype is float16 and an input holds a value > 5]
      - ops: [conv3d]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [input holds a value < -700 and an input holds ties at an extreme]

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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 22, dtypes: [float16, float32, float64]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: exception
        as: ["ValueError: array split does not result in an equal division"]
        when: ["dims = [2, 3]", "dims = [3] and dims is not the last axis"]
      - ops: [tile]
        pass: [backward]
        kind: exception
        as: ["ValueError: array split does not result in an equal division"]
        when: [an input has more than 8192 elements]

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

  - id: "c95c0603"
    title: "kron: backward gives wrong values when y is 3-d"
    example: "kron(x[4x3], y[3x2x1]) layout=narrowed:y: 12 of 12 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float32, float64]}
    covers:
      - ops: [kron]
        pass: [backward]
        kind: value
        as: [far off]
        when: [y is 3-d]

  - id: "031e52fc-2"
    title: "cumsum: forward gives wrong values"
    example: "cumsum(x[18x5], dim=0) values=huge:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind same_sign]

  - id: "b5452905"
    title: "log10: backward gives wrong values when the dtype is float16 and the values are of the kind denormal"
    example: "log10(x[5x13]) values=denormal:x: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [log10]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16 and the values are of the kind denormal]

  - id: "e3b81ec9"
    title: "reciprocal: backward gives wrong values when the dtype is float16 and the values are of the kind large"
    example: "reciprocal(x[67]) values=large:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [reciprocal]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind large]

  - id: "e37a170e"
    title: "cross, where: backward raises ValueError when an input is a view with an odd stride on an axis of size 1"
    example: "cross(x[4x3], y[1x3], dim=-1) layout=unit_strides:y: ValueError: array is not broadcastable to correct shape"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float32, float64]}
    covers:
      - ops: [cross, where]
        pass: [backward]
        kind: exception
        as: ["ValueError: array is not broadcastable to correct shape"]
        when: [an input is a view with an odd stride on an axis of size 1]

  - id: "eadd9719"
    title: "repeat_interleave: backward raises TypeError when an input is 0-d"
    example: "repeat_interleave(x[], repeats=2): TypeError: 'numpy.float64' object cannot be interpreted as an integer"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_interleave]
        pass: [backward]
        kind: exception
        as: ["TypeError: Q object cannot be interpreted as an integer"]
        when: [an input is 0-d]

  - id: "a7a5ceef"
    title: "where: backward raises ValueError when an input is 1-d, or an input has 3 or more axes"
    example: "where(condition[2 bool], x[], y[]): ValueError: non-broadcastable output operand with shape () doesn't match the broadcast shape (2,)"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 20, dtypes: [float16, float32, float64]}
    covers:
      - ops: [where]
        pass: [backward]
        kind: exception
        as: ["ValueError: non-broadcastable output operand with shape N doesn't match the broadcast shape N"]
        when: [an input has an axis of size 1]

supported:
  - dtypes: [float16, float32, float64]
    levels: [quick]
    ops: [conv1d, conv2d, conv3d, hypot, logaddexp, logaddexp2, logsumexp, mean, pow, std, var,
      vector_norm]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [abs, argmax, argmin, atan2, bmm, ceil, clamp, cross, div, dot, einsum, floor,
      floor_divide, inner, matmul, maximum_scalar, minimum_scalar, mm, mv, neg, remainder,
      round, sign, sub, tensordot, trace, trunc]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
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
    levels: [quick]
    ops: [sgd]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [prod_axes]
  - dtypes: [float64]
    levels: [quick]
    ops: [rand_like, randn_like]
  - dtypes: [uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [bitwise_left_shift, bitwise_right_shift, fmod, median]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor, clone, copysign, cumprod,
      diagonal, embedding, flip, gather, index_select, masked_select, nansum, select, sort,
      take, take_along_dim, unbind]
  - dtypes: [float16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [to_integer]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [pow_scalar, remainder_of_scalar]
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
      graph_unequal_branches, graph_unused_branch, lamb, running_mean_accumulator,
      twice_squared]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [clamp_between, pow_integer]
  - dtypes: [float16, float32, float64]
    forward_only: true
    levels: [quick]
    ops: [clone, copysign, cumprod, diagonal, embedding, flip, fmod, frac, gather,
      index_select, masked_select, median, nanmean, nansum, select, sort, take, take_along_dim,
      unbind]
  - dtypes: [float16, float32, float64]
    forward_only: true
    by_expr: true
    levels: [quick]
    ops: [clamp_between]
limits:
  - reason: "Can't handle extra leading dims"
    pass: backward
    cases:
      expand: "acbwm axdff djilr gqtkm hgyge hmmps jmuni joznv jrtuv lkdxo ltlbd manyd mikeb
        npuro ntmxk obmag ocjoa pqkox qaihz qmpwv schyc second_order:float32
        second_order:float64 svprr ukpco uzbhp wcocj wqfea wuxpa"
  - reason: Gradient of norm not implemented for ord=-inf
    pass: backward
    cases:
      vector_norm: "bdtgh eawgl foyld fwixn gucft gumxl gwffu ifnqo imxzq kikcq kpkho kxzfx
        nmqgs nyqkd odaqm ohjet oyblw ppifw psmes qetvx rekhb rfgag sgbjx sooot uwujj wmitx"
  - reason: Gradient of norm not implemented for ord=0
    pass: backward
    cases:
      vector_norm: "aeskp flrag hltja hngxa hohxn hrrbu iyjsq izxrc khmrs kiayc kkpbs kldqq
        kvszk lbxyk lthwc oeypa oswcg pgsfh qvcph rhndx rxnhv sjdpi ttgtr txycu umvky usfod
        vnzie wjvyf wvbpf xexix zvbyw"
  - reason: Only constant mode padding is supported
    pass: backward
    cases:
      pad: "cddpp cgvxl ekbmv ffdry gdjzh hdqqt ifhnf irrfy kabte kcamu lonxr ocjgw qhubv
        ueyxq ufsap uieso umulu uxhnb vomja vqggd wakzj whmbw wiozp wxxqf xcnev xipqb yrcfn"
  - reason: "VJP of copysign wrt argnums (0,) not defined"
    pass: backward
    cases:
      copysign: "bktdj bvdzp fijsc gvopf jgszg nuuer rsgod utcus"
  - reason: "VJP of flip wrt argnums (0,) not defined"
    pass: backward
    cases:
      abs: "efigz iespj"
      acos: "iomnc vbodf"
      acosh: "higrv tyoab"
      add: "cdyax kxtph nlkxy"
      amax: "ndouc veyyt"
      amin: "anzfo bpync"
      asin: "foxjz ratca"
      asinh: "dbgwl dyqws"
      atan: "mqxdt uqjbw"
      atan2: "idlqp jpkpm jzaya"
      atanh: "cktcg pjijo"
      bmm: "kqdiy obmvd vnxmc"
      cat: "lyosu rswfy uktjr"
      ceil: "dfsuw neuzx"
      chunk: "iktpi pyteu"
      clamp: "peqdi wdvpv"
      conv1d: "ytjrb"
      conv2d: "npalf"
      conv3d: "nnric"
      cos: "hzpur ygsfj"
      cosh: "xxhet zxdjd"
      cross: "kdzwd moqea ssmjq"
      cumsum: "ejsyv pqftx"
      deg2rad: "ehkcc xeiyy"
      detach: "iixaz vccbt"
      diag: "anoqz sgtnr"
      diff: "qysim wcjwc ywrpe"
      div: "fblak odife qzvzw"
      dot: "awxyp ligrn mhegt"
      einsum: "hrcbb okfbf ydkbv"
      erf: "mjktm rurxn"
      erfc: "bsfnv hsqyy"
      erfinv: "bvwey hkkvu"
      exp: "ddkxp xsvug"
      exp2: "bwoey ygctj"
      expand: "aidao iglei"
      expm1: "dwgub zqmeh"
      flatten: "ykhtd ymsfj"
      floor: "bdrkw fbhda"
      fmax: "cznvk jrrep upknm"
      fmin: "derwm htkdt rpftb"
      getitem: "rgfwy wflrd"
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
      hypot: "iahzx mpcry xzccu"
      index_by_mask: "kikrz ztumd"
      index_by_tensors: "imvwk yokgv"
      inner: "dbdhw gfddt nvfwo"
      kron: "gjrll hficx jlrjk"
      log: "hizxn wdqhx"
      log10: "gkryy rpvur"
      log1p: "edznt wgmys"
      log2: "bpbwx vlfpz"
      logaddexp: "dzasj nzovu qsuci"
      logaddexp2: "ezzbi rgixv xcwub"
      logit: "ixtwf npgbz"
      logsumexp: "ibgbr isttr"
      matmul: "hqvim mbrrh qjgca"
      max: "hrljw hxjav"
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
      nan_to_num: "gprwo nlkia"
      neg: "jnwho vbuxt"
      outer: "agkik kmifq pxbxq"
      pad: "gqogm lcshb"
      permute: "fuspv uvtrg"
      pow: "lxelu mkxob umptu"
      pow_scalar: "lndwt nqlht"
      prod: "lqsey urldr"
      prod_axes: "qtdvi"
      rad2deg: "foxsl uxgmn"
      reciprocal: "crdyi qhump"
      remainder: "gyylf ohdkq wbbgy"
      repeat_each: "mixdo sopqw"
      repeat_interleave: "lrbsz xuzvo"
      reshape: "ouoqp qrcnf"
      roll: "ipket lhbna"
      rot90: "ervhz vvqik"
      round: "unvdx vewkx"
      sigmoid: "ansyt rjvud"
      sign: "cbjdz enuvf"
      sin: "dpkyi tdsvy"
      sinc: "lvezi umdsw"
      sinh: "gnlgu jumgt"
      split: "wlxpw yvpsu"
      sqrt: "slcma vjqkx"
      square: "gimci nlftu"
      squeeze: "ejgsb piwsy"
      stack: "cudax popzj qgfyq"
      std: "efwus ushvf"
      sub: "iclfb ldtme nilai"
      sum: "loxni nhqgn"
      tan: "rvgiy vaebk"
      tanh: "lmxzo tlwcy"
      tensordot: "igify iovnl xuaax"
      tile: "feagn xahyr"
      to: "czlvq ejipd"
      trace: "dsxbc iardp"
      transpose: "ogthq oiwhn"
      tril: "htjxa rtnkb"
      triu: "khcob sgacp"
      trunc: "cztwm olzpx"
      twice_squared: "wbyel"
      unsqueeze: "iphyq kkcmq"
      var: "nkifp nucon"
      vector_norm: "fdkju vbauo"
      where: "cjgup nopaw peexn"
  - reason: "VJP of fmod wrt argnums (0,) not defined"
    pass: backward
    cases:
      fmod: "armsd dhchb epdpm fzzll hqxqs lulnh nsbdu xxnde"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32 second_order:float64"
  - reason: clip has no gradient for its bounds
    pass: backward
    cases:
      clamp_between: "emesk kqtxq yfbhb"
  - reason: conv1d takes only stride=1
    pass: backward
    cases:
      conv1d: "second_order:float32 second_order:float64"
  - reason: conv2d takes only stride=1
    pass: backward
    cases:
      conv2d: "second_order:float32 second_order:float64"
  - reason: conv3d takes only dilation=1
    pass: backward
    cases:
      conv3d: "second_order:float32 second_order:float64"
  - reason: flatten takes only end_dim=-1
    pass: backward
    cases:
      flatten: "second_order:float32 second_order:float64"
  - reason: logit takes only eps=None
    pass: backward
    cases:
      logit: "second_order:float32 second_order:float64"
  - reason: no division that rounds towards zero
    pass: backward
    cases:
      div: "second_order:float32 second_order:float64"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: backward
    cases:
      vector_norm: "second_order:float32 second_order:float64"
  - reason: padding cannot be negative
    pass: backward
    cases:
      pad: "second_order:float32 second_order:float64"
  - reason: sub takes only alpha=1
    pass: backward
    cases:
      sub: "second_order:float32 second_order:float64"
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
      ceil: "jxbpi"
      chunk: "chzoi"
      clamp: "yyupd"
      conv1d: "yxhnz"
      conv2d: "mivbe"
      conv3d: "uwypy"
      cos: "wtkkt"
      cosh: "nlavh"
      cross: "skmvm"
      cumsum: "ugizb"
      deg2rad: "ctmhu"
      detach: "banye"
      diag: "lgeoj nfjzt"
      diff: "cqoym xzffm"
      div: "qhddp"
      dot: "ewvaw iqare"
      einsum: "azbuy"
      erf: "fvdxy"
      erfc: "blcqs"
      erfinv: "lnutu"
      exp: "ddlax"
      exp2: "vdwmi"
      expand: "rlyfj"
      expm1: "chyrf"
      flatten: "iyhsc"
      floor: "xjxxt"
      fmax: "mtvhc"
      fmin: "bscej"
      getitem: "avnud"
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
      hypot: "xvreg"
      index_by_mask: "efnnj"
      index_by_tensors: "gnhov"
      inner: "uqapb"
      kron: "nzaee"
      log: "stvks"
      log10: "fhxrp"
      log1p: "akdti"
      log2: "sgdxf"
      logaddexp: "zxxcl"
      logaddexp2: "ymhmp"
      logit: "htvkj"
      logsumexp: "wkeyc"
      matmul: "twyuu"
      max: "kallo"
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
      nan_to_num: "xanmd"
      neg: "uqhts"
      outer: "dzbdy yrhap"
      pad: "izldv"
      permute: "qrrjb"
      pow: "zsxem"
      pow_scalar: "vlmme"
      prod: "ucinq"
      prod_axes: "oicqa"
      rad2deg: "dzbmg"
      reciprocal: "lvyru"
      remainder: "kfwug"
      repeat_each: "lbgoh"
      repeat_interleave: "mryxo"
      reshape: "rrlrn"
      roll: "cvncc"
      rot90: "gbkwi"
      round: "nymyt"
      sigmoid: "uojmp"
      sign: "onuou"
      sin: "phwgc"
      sinc: "nupaq"
      sinh: "difxa"
      split: "eybak"
      sqrt: "lloqh"
      square: "gdtcj"
      squeeze: "mwuao"
      stack: "oroqo"
      std: "ropdz"
      sub: "dcfhj"
      sum: "ldsvf"
      tan: "kflhi"
      tanh: "gpkjz"
      tensordot: "zyamn"
      tile: "mevzy"
      to: "vmype"
      trace: "ezbks ucejw"
      transpose: "rihmq"
      tril: "jwwhs"
      triu: "tlkuv"
      trunc: "ivjkd"
      twice_squared: "pqawl"
      unsqueeze: "owxrx"
      var: "xumlw"
      vector_norm: "pbhss"
      where: "lszbw"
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
      ceil: "zwxqv"
      chunk: "anaxb"
      clamp: "jxowm"
      conv1d: "mxiro"
      conv2d: "snbne"
      conv3d: "xnajo"
      cos: "swmzu"
      cosh: "polwu"
      cross: "coaik"
      cumsum: "iopwg"
      deg2rad: "zgiht"
      detach: "vikde"
      diag: "uwfby"
      diff: "bvhdy"
      div: "wgzju"
      dot: "ryhrk"
      einsum: "iqrto"
      erf: "fbegp"
      erfc: "msayc"
      erfinv: "xesde"
      exp: "bimcy"
      exp2: "sdkqh"
      expand: "caegh"
      expm1: "ixfmw"
      flatten: "mgshr"
      floor: "sotcm"
      fmax: "cnxdz"
      fmin: "izrgv"
      getitem: "umlgr"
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
      hypot: "mcrcj"
      index_by_mask: "xjcnn"
      index_by_tensors: "uzydq"
      inner: "tpyig"
      kron: "oyirp"
      log: "cwvpx"
      log10: "vgmjp"
      log1p: "tueir"
      log2: "dnhfl"
      logaddexp: "twegg"
      logaddexp2: "ghbfu"
      logit: "ffawo"
      logsumexp: "xamim"
      matmul: "ddzie"
      max: "ocsbv"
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
      nan_to_num: "qumhs"
      neg: "qmhtu"
      outer: "ytjss"
      pad: "vnaqd"
      permute: "rfmgv"
      pow: "ugedc"
      pow_scalar: "qilqx"
      prod: "fnblw"
      prod_axes: "qorfn"
      rad2deg: "thewi"
      reciprocal: "bbuhf"
      remainder: "qczzq"
      repeat_each: "tnvfq"
      repeat_interleave: "nkmom"
      reshape: "qtonr"
      roll: "ctmgi"
      rot90: "udhav"
      round: "qkpoj"
      sigmoid: "ulmmo"
      sign: "wgazp"
      sin: "rjazd"
      sinc: "zbscu"
      sinh: "esvlz"
      split: "zcdsj"
      sqrt: "aowjw"
      square: "dhboa"
      squeeze: "xcpkk"
      stack: "gvdzx"
      std: "glrii"
      sub: "auzld"
      sum: "ihhhp"
      tan: "ugksi"
      tanh: "aownm"
      tensordot: "wbedp"
      tile: "lplke"
      to: "zfcxb"
      trace: "zredz"
      transpose: "scacq"
      tril: "jkryn"
      triu: "nyity"
      trunc: "mxfhd"
      twice_squared: "aesyv"
      unsqueeze: "reobd"
      var: "pjohd"
      vector_norm: "fmnjz"
      where: "pqsnh"
  - reason: Integers to negative integer powers are not allowed
    pass: forward
    cases:
      pow_integer: "arjud artbt bmkmf bmoid bmsra bvsms bvuvh dczhb dygrx ekwzk enxoa euwod
        fgptu fijbm fkukt fnoov ftzzn gbiiy gmatg gwkmi hfbeu hkokh hkxaf hrtcm hwrms inace
        jlbvv jndyj jqicq kdhup knewb krhgp krxpy lhchx ljfqy lkqfd mafca mnvta mqyal mtibb
        ngfcx nhcpo nsfry ntyzn nvyao omarm ouwxr pairs:int32 phtmi pjbtr poirh
        promotion:int16 promotion:int32 promotion:int64 promotion:int8 purty qhbpb sizes:int32
        tacgc tlqwz tqadm triples:int32 triples:int64 tshru utkvl vriff wfwvg wotej xhsky
        xmeni xwcqy zgsqw"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      argsort: "ekgcj jbvke mtkdz nkilo nxpjh ocefc srgkd zqadh zvvfl"
      cumprod: "bvysh konia kosww kybqt mckeq moirz mwlps qmmir segbn"
      cumsum: "gsnea kggax kllsb nmjij rdnsk sdxtr tiqhs vjmly xbeyl"
      flip: "dqjaq hhnta luezo oafha owrpi ptwnv rugko shugj torxd"
      gather: "efgek emhvz fwhzr gjyxh ihqjf lrgzm plzln xlomt zpuxd"
      index_select: "ggqhr gzamb ktido pfrbi qtuqd szekq ydnge ydxlm yfhgf"
      logsumexp: "cctrp cfqip kszjr"
      movedim: "bpyqx intvx lqrun misdo nrbuk ormiv tbswy txpdu wjdwc"
      sort: "bhzxt dllvi dojqk ixdty luxqb lwici teexk ugbfh ynxjy"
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
  - reason: argsort takes only descending=False
    pass: forward
    cases:
      argsort: "abood adiwq afcwq aomgw arupi auxhc avhcl awkvb axsru basqb batqs bgdqr birks
        bkyco cknge cxsop czwvn deohr dffwi disxz dndxn dnjtv doxcy duqzk edjuv eeaiu eians
        eksbx esuao eysjb fdhzp fkvdp ghkzp ghqoq gipxu gsvfw gtcir gvlij hksuu hmrws hvsig
        hzryi idxrb iehey iirnz ilywi iobbt irjsd jhdhb jiufp jlrqy jlrre juqxl kcbgj keqmq
        kpqxx krgeo llvfe lokhl lqzfv ngbzt nhwof nvdnb oaypx ojibo olshn oogac ouqos pbhvh
        pefyv pnslt qdlbh qeeaf raape redcp ryeik skabj skkdk smmoo stcpt syhph tivmu tjmzx
        tswhv tvvhp uhxyg ujmcy ungyf uzkgx vjqvk vmtpy vrhmd vzchs welkh wqfhs wrbxa xergr
        xkkov xoxtv xqnuv xufnb ydmoi yxqwu zaxbc zkckk zntth zxpbd"
  - reason: array_split spreads the remainder over the parts
    pass: forward
    cases:
      chunk: "bccoo beqcv cmodn cnpeg cpqdg csvlc dhgnl dqlwz emqlg ezhrr fkmuv fncau hgokm
        hmhee iwswj ixxuo jqhgq kggwg kwhdf lkfvq nlfje nuyua oexvn oqxhl orgnm oswsi pidxh
        pjxgs pvpuq pxbkc qrbgq qrmnn rcdrh ripod sbfos setbn smxaa srtnv tfpfx thcem trrop
        twoeu ucexq usypl vwrpl whrvs wnbmw wwcca xhlvj xsain yjmit ypptm yyxtt zdfpd zvjek
        zxuyw"
  - reason: conv1d takes only dilation=1
    pass: forward
    cases:
      conv1d: "asxdf bhuvc cqllk cuuys dmzla dpthh edpiy evxqg fekrb galub gcpqe gnkit gvoum
        hnhym iplfh kalgn krfvg lffre lotlo lxogk lzfrv mcjhp nuagn oidrv omiwg owyrl oypdv
        pffdt pydad qevlp qrcnp qrlvd qyiyz razrw rdata rtmpd slccl srfgw tgiif tnzpe utfvt
        vndet wfdcn wpskw wuzda xupjm yisrb yvaem zmymk zsvlh"
  - reason: conv1d takes only groups=1
    pass: forward
    cases:
      conv1d: "pevsp utmuh"
  - reason: conv1d takes only stride=1
    pass: forward
    cases:
      conv1d: "alzib aoerr aqqvf bggwv dnidv emlrb fzkhc hyxok icplt invalid:float32 kflnc
        kjyru knmmi knxfg kzbau lcycy lrpcz lutou mmanl njbji nxeuj osrcz qgxuh tebwb tsziu
        tudfj uayfw urvpm vmlah yqivi zuevu zvnrg"
  - reason: conv2d takes only dilation=1
    pass: forward
    cases:
      conv2d: "acxkk awscm bqbdb cczvw cehcb cxpdf dlpmo ehveu fquie gehbu jqgbn kbhpp krmse
        lbtzs mdtht mhneg nwngr ocreq pfaya pfiws qlcjr qurtp rnrfc tptxc ukobn ulkxq vkvmc
        vlzrn werkf wheoe xarkf xliko xqxuc yrhvf zfvin"
  - reason: conv2d takes only groups=1
    pass: forward
    cases:
      conv2d: "eluuh xepvu"
  - reason: conv2d takes only stride=1
    pass: forward
    cases:
      conv2d: "adhna aevms aevxg akujy asbfh bkgjs bvkid bzzng dzawh eggkz ekdue eoqjh frwug
        fzgwq hbdio hjfqw ikzif invalid:float32 ipudi jutry khcao kowqq lcmmz lgiyo liedi
        loxou majdg msaie nbygr ninyi niyer oicvu otsqm pykpj qfcip qmkll qozvp rbmtd rmcrg
        roscb ruvcg srihg stnxm tgdfb uqyaj vagbt vcsqh vnslw wnlxx wzreo xbkde xnqrh xnrdr
        yduzh ymcta ywyge yzhrr zakqz zastr zeqnp zimyk zqfin zvvcg zwsmg zwtzb"
  - reason: conv3d takes only dilation=1
    pass: forward
    cases:
      conv3d: "bqtph cccuv ceoev cmdzc dbbkv dqaqe draax edvxz eowuq eysmh fgelh fhofw fsmau
        glbqj grlfh hdfox hsolg izrfb kexdc kujrr mmrsi nufcq oeyyd ohahd qwpsz rhmbw wnopd
        xlhoy xzqyv ynlsz yoyiz"
  - reason: conv3d takes only groups=1
    pass: forward
    cases:
      conv3d: "trkvq xatee"
  - reason: conv3d takes only stride=1
    pass: forward
    cases:
      conv3d: "acpze adcal adugv afxko awbjl cegbq ceqhc coaqo cwecp czcby dqeue dvglm fkkrb
        grtgc gskqv guzyp hamnk hblww hcrhq hhzut hkbtz hnbby hqocw hsgxm ifojg ikevn jivvp
        jnmsu jwthf kbumw kmgcw leddt llpcu lrlod lufwy mexqk mgcbr mixsm mttbt ncfvw nrguk
        okurl oqtkz otgar prcsa ptuhs pvfkf pwnwl pybah qhnie quvqo qvicf rczxf reglv rekib
        rlucz rxyre sisdt sjhwy skgzw slfpr tkrnb toaxl twsjd unjvt vbuxt vdstc vtuuc wachv
        xbctr xjvpf xwxrq yfahh zeejd zosfi zsoox zusen zuwol"
  - reason: "convolve pads only as its modes \"full\" and \"same\" do"
    pass: forward
    cases:
      conv2d: "htwas tkuxf umydl"
      conv3d: "auvnz fzblq llawc"
  - reason: convolve takes no bias
    pass: forward
    cases:
      conv1d: "aahqv abojv ahwtz angag apryg aznoy bikri buwji bxgpq cgaad chkng cpsln dhxrd
        dtofs efivp eioot empei enxoq fecbk ffune fixku gaqha gbogx gcxjw givoc gnfay gufov
        gysea hdecv hfwlt hocpt hwlva itdqn iwjnv iwvlx jekan jlydl jpuft judci judmh juwqo
        jwrlv kfchp kpguw krgjx kywbg laiwj ljnel lmbnd lmlpd lwjvx lypfa mcssd meell myvoy
        osldd oukcd pchjc pechv pjere pzdat qbons qgrab qjrvy qpfdy qsxjk qysbx rbfld reyli
        rgmcm rhduu rjtrl rnpzh snzsd sqsha swqtb szmzl szpkv szstp tcklg telem tfyyf tlnco
        tlwmd tmhkr ttdsz twlgq ulaun uprmd uviug vlffz vpcbd vqljd wmnme wxjio wyrbi xjxif
        xmhdd xnfrv xnftk xpgth xsubj xwtsu xyupn yezqb yjreg yonso yphpd ypwmr ytfsu ytpxg
        zghln zrkqv"
      conv2d: "akztk artmi asrpj auhdi bdqgu bhqcp btbte cogkn cqikh cuuzq cxdst czgrn dchgm
        ddjol dprqc duzku eoddu eutyr exxiw fbqnw fkwyl fruof gecou geqdy gfrdi gmccz gphnf
        gtupj gxash hngcz hogec hvkzd hvtwg hvwao hwflk hwrse iwxts ixdwu knjct ktpek leegb
        legft liixb ltcga mekym muown mxkxy nbchb nqpjg olmll otugq pbkuv pcyuc pmvee ppwaw
        pqpsw pyjyh qbgnn qsnxu qujnt quvgt qwgau rhygp rkobx rovyc rscxi rtfux rzojc sctoc
        skbdd syilv tfxzi tganp tgrwd tpizj tszhf ucdyk unxdx urfef utgrj utrps vgfhm vprsl
        whgbj wodmb xbfea xdium xhfne xqevt xqiqj xzwsr ylxia yobnn ypieo zbcuu zlkdl zrelf
        zzwoo"
      conv3d: "aopan awasq azrhs bdkyn bimni bkavg bmmgz btple buioh bwrdt cdwjh cfbrs cqdia
        dfeed dilek eannq eefvr ejbga eqaki erdso evhlt ffguj fgnqg fiufu fnjsx fslon fumon
        fxebk gjfab gltmk gntvi grfgy gtxuk gtzlj haait hekro hivfh hqlbd hthxb hwxnl iddwr
        iygiz jcmdk jglsd jlqxt jpzny jutil jwerm jyjrt kcgqd kjfim koovx kreab kzlct kzync
        ljnxn lzsef moebz mvvtd mydxd mzbsx ngpnj nwkrh pgkob pniqu poyod ppbmm pwxyu pyxdl
        qswof rdluq rewcx rmdce rqcyw sdnnq spcaa sqcdy sqplk tlsku tmstc tnibt trsvf ttddk
        udkuh uhjlv umsva uskpe uxdlt veaua visow vzayz wexrg wkvby wlbnq wnehp wrfrb xogmx
        ycqox zjphz zvzyd zwkpb"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso atnpe auxwq axrlq cevyg cyxtq dkxbx eenrc efbip fdmaj fgifp glcpo
        hickp hxyfo ilzgk invalid:float32 jbhzt jsmyi khawv lunvn mgipa mnocb nidmz njiol
        ntkjd ocvyq oddht okbbk ovbsy owyft ozbfk peela pfeey qirgf qlskd qyios rbjwp spazo
        srbzi szyct triples:int64 udscr uhmxw ukqfd uzvuz vixfq vxhje wetwc wgdcq wiqta wortg
        wrugw xgbpy xkkok xrekn xxhic yadjm ywymh zhzre ziaqd"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "axfqb birkt echss ekkmd griaw kofut memwk njroe qwwyt vasra vmvdi xlqwk
        xywhl zwqub"
  - reason: extract does not broadcast its mask
    pass: forward
    cases:
      masked_select: "aqkkp aqpes aunig bgahk cbtsp cgbrk cmjru cypcq dbczl dhgco dzzpi fpfko
        fpkua gklbk glpux ihhgk invalid:float32 iowap iuohq ivknh iyoku jdpja jhicp jjozq
        jjvxu jytkq kybxh kzztc llwjg lvvhg mnygr nefqf ngspl niimm niuhq nulbv obmpy oirha
        oswhq pairs:float32 pcgyp pdmqt pgnir pxlas qldpo qlotq qlztg rqzkr sizes:float32
        special:float16 special:float64 spfov szrnm triples:float32 triples:int64 twuxs tycfw
        ubszv uqsfd values:bool values:float16 values:float32 values:float64 values:int16
        values:int32 values:int64 values:int8 values:uint8 vbamn vewnv vkqno vychn wibew wwpgd
        wxymr xpunx xrodl yvgty zbgss zzprm"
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
  - reason: logit takes only eps=None
    pass: forward
    cases:
      logit: "ahyuq aicjt ajiuq ajoza aoiqg asyom auljg awkah bddsr bmdeb bpaoq brmmh buluw
        bvcck bwnlj bztxb cqibb ctgue ctuqz cvwxc cxnze dhnmo djgxi djhpr djulm dlryj dompn
        dpwlj dpxhq dstpc eadji ebqzf eihtt eizrq elknp elyju emyyx fdyiu fexbp fluwu fnapm
        fwgrk fxubu gdfej gfcww ghxuu gnjwi gvxlw gzqsu hcbzb hhzaq hkdnt hkhba hobtx htnfx
        hufvi huuoq hyfzh igoki ioazz iycdh jafup jcdoz jfidk jngbt joywn juqfx jxwvu jyfmv
        kapva kbpjg kemzt kewcl kipjn kivmv kjuyh kkttc krukm lavxu lrxsm luswu mfuww mgzrp
        mrlia nanbe nkrkj nptas nqgnx nulbf nwwvw nynnx odfor odkrr ofdoo olcat onohc oozis
        oshmr ovdhk ovqxw oztus pglbo piyzy pxbzk qhaqz qjgdy qlknb qmlfa qonvq qzhia racyt
        rpyne rtuna rxwlo sonmy spdbs swywr tdbli tozdz txcpi ubrgm uohdz uonaa uucew uvpbm
        uzfes vcgvc vlnif vnsjk vslaj vtker vvgdc vzaey waaep wcmau wfnnn wgvou wkkro wrhyj
        wrjdr wwfyj wyuvu xerlf xfjbd xnfpe xyyiv yapzc yersm yiwin yjoqk ytevf zsabv ztydi"
  - reason: median takes only dim=None
    pass: forward
    cases:
      median: "arplh awrve azfas bbivb bhhmj bqftd bspjo bxqra cmcrf ctbzp dczck ddbie deldr
        dhyei dizzf dnijv dugsw dztbr eojkq eomys evsvz famxa fcqam fdgbh fdvqo frqvm fsvdc
        gjnbb gkxfy glowf guqef hceha heokw hmjfy hrebs huheo hvpfy hywce hzsxv ibclj idmjl
        invalid:float32 iodxi ipyao itnrm izhkt janqm jfnna jkaex johdf jshsn jwcrf jwheh
        jzqpr kcxmf kgqyh kkffi kqodh kqucm kqyxz kxkjb loyyd lwxco lxsuj lyevg mjzkr mkvoj
        mmatc mmbhm msbpl mwvpo mzkvh ncuxj npzqh oanam ocgmi olygx otrct peflf phwda pmnoi
        pxqex qdyvl qfvsz qhgvt qjoey qqgsj ruewo rxlpz soayf sofbh splbi thgtk torcv tpyfm
        triples:int64 tzltj udkxd ujvdd ulfgs utoso veiqf vsnwk vwpgw vyped wcyvy wscnv xfahk
        xibpx xnfzk ycpcd yeoex yhwnd ytrxi zendw zizez zjhiz zurlt zwmep"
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
      copysign: "crghd hyamk kcxwn vgzsm"
      div: "kjcdt oqxsv riawu xolzs"
      eq: "goufs irclu lnzje uwlha"
      floor_divide: "fgjcm truvn ugxhb vtkga"
      fmax: "lvese mjesv nfgra twdfd"
      fmin: "fppmi kfmia timht vnrty"
      fmod: "banlu iequt myhkn xextr"
      ge: "fmnbm frvlq hqfpv rnfsg"
      gt: "jsnmb oxvrm xlysi zuoxm"
      hypot: "jgyye riasp rstlx"
      kron: "crjwf nxzeo pacad pmiog"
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
      outer: "fkzqp hricu twbjp zdntj"
      pow: "cxpyp drbke gudra"
      remainder: "eevev hmfvc wsbev xddwb"
      stack: "awoht faked ouumf zpfaa"
      sub: "hutmh lbqjw oilii zdefm"
      to: "ajmpm ayjda aykqz bintu ciurn cwhvh ddcej dygmf ehdgi esoec ezaul gitub gsyrc gtvas
        gxqim hhydz iqggw isfpc iwxws kfneh knfar kosjy kzwea lmpiw mdagb mdvhg mgmbo nbppx
        nkdwx qjlbg qndpk qpava qsxvh qvmvy rrzec rssge rxbkz sgjve txfah tyzoo uidfd ukqbs
        uwwvl vjbod vlyfk wigbs wnbkl xssma zepug zpigh"
      where: "gvruf ofcvi pmioj ycspr"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh diowx dndzj donrf doqor dslnh eakym ghlwq
        gscom hfixq hiutm hzmwd iehrz igaax iiixf iwgyv jbhkc jnota kxzoi lfknu llskj ngdtt
        nrboo nubck ofznz ovowo ppajf qavaa qjuda qkauw qpldc qtjaf qvqeh qxgqf qzfbz rzyvd
        srcdd tbyfy tfrox tmruo tnpyu ubclc ukwsu vbwpb wcrai xcuwc xgirk xxcxk ydnth yicqn
        ylivr ymwso yngjp yngzz ynwoe zftki zqhvi zrfhc"
  - reason: padding cannot be negative
    pass: forward
    cases:
      pad: "ajfuv awnrl ayzni bhdtc bvzxa cjutp ctsty dkmvx drpqk drpxf dxers ebrqq ejeyh
        fxzjd gisgx gveko hixcr htrlm iuqfp jglba jylsw kazsz nkorg nmktq nsqde oypsl pdfsu
        pjrnq pxfgz pxmmy qgdvd rsngt rxrgj snntk ugjjz vxjon wbxvc wdgim wgsgk wpnhb xcznm
        xjklg xmebo yehkx ykzyn ysmnv yucoo zniyx"
  - reason: padding is given in pairs
    pass: forward
    cases:
      pad: "wikhh"
  - reason: padding is the same on both sides
    pass: forward
    cases:
      conv2d: "ngnul"
      conv3d: "ntbxy"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "sjujj xoyip zmvdk"
  - reason: sgd takes only momentum=0
    pass: forward
    cases:
      sgd: "acuak adhne asmvl bajnn bfmqg cbgkz cppig cvswv cybdj dclgb dexhz dirvn dwpmn
        ejghc eksbj epcyx epyzg esaen faymd flcnz frghp fxbjp goqji hdixo hidnw huxap ijqqb
        ijxpm iojbd ipupe isfgt isgez jnoyx jzeqp krqbt ldtps lelsb ljgww lmxsg lwcsk mckag
        mckod mdlri meuhs mlvkv mqzdb mvqci mxysb nafjr ocofa pmkrg pohby ptcxg ptuko qazkw
        qgura qnvjp qsoko qwwty qzvjp rmnpt rsozn scamw sncfl suzka svtcj sxkse tdxjl tfewr
        thoeh tmvta tosqz tpuys ufler ulyye uqkuj uuzat vjxdr waelb womml xevbv ydsax ymnji
        yndor yorli yqold yqpxj ywzwo zipcs zkocy zuhre"
  - reason: sgd takes only weight_decay=0
    pass: forward
    cases:
      sgd: "dsghj egzkr elbfc epacf gtzdg hvkpb idiht iwcuq jpfka jxjef lhvzt lioig lsrty
        magdc mounz msfid mwctk qroje rsyde slojx tazbd tfnem vxrxt xgign yhvyt yiwfn ymlpq
        zjbwu zxqni"
  - reason: sort takes only descending=False
    pass: forward
    cases:
      sort: "bfzuk bscsn bubhj bwmxe ccozp cgnep cltbs clxdh cphgg cpzrn dhdsk dibjq eduux
        ekzdq fhzcq fwcfn fyllj gcfzy gfres gsuwn guofx hdbzt hukot iejdt iflzo iiwei
        invalid:float32 kcwuh kpxer ksevo kvxyo lbnvn maacr mcaob mslvu mxzoz ngvig nhrcw
        nsfmg oaruj oykjm pcywb pgmqh ptkxz qerhc qgxfh qrlat rkikk sgyhj teqst trwsq vlyae
        vpepc waaya wqfgi wynve yfbqt yiizf ykasm yypxx zoxcv zrfjz zurcx zwfvs"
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
      all: "vuhgh"
      amax: "gfuzu"
      amin: "oxpmg"
      any: "pczfp"
      argmax: "ymbqa"
      argmin: "uytys"
      argsort: "xjuge"
      asin: "zqpwl"
      asinh: "tzfvi"
      atan: "qcpln"
      atan2: "pfhby xsrgb"
      atanh: "amunq"
      bitwise_and: "wyhfd ziopj"
      bitwise_left_shift: "kzole reyxz"
      bitwise_not: "sqxsx"
      bitwise_or: "iyuga ppien"
      bitwise_right_shift: "ccabt tcnce"
      bitwise_xor: "osmez sxrqr"
      bmm: "ogtic sfiev"
      cat: "coyxi oroax"
      ceil: "kwfbh"
      chunk: "qhcqr"
      clamp: "yujja"
      clamp_between: "mokst oksjv"
      clone: "buiri"
      conv1d: "alvac jslsu"
      conv2d: "cpnrb shamo"
      conv3d: "crnpo ntvjr"
      copysign: "bubjl nfxcu"
      cos: "rtwtd"
      cosh: "rlzll"
      count_nonzero: "umims"
      cross: "axqyd erlie"
      cumprod: "vejyl"
      cumsum: "jixrz"
      dampened_accumulator: "bcejv xtwsh"
      deg2rad: "mijga"
      detach: "weuod"
      diag: "bmjsb"
      diagonal: "xzwne"
      diff: "swqsm"
      div: "lrrvw spovr"
      dot: "omzoy rnyhn"
      einsum: "rcjup umtri"
      embedding: "wlgue"
      eq: "emhfr hpklo"
      erf: "funjf"
      erfc: "wwfst"
      erfinv: "chpul"
      exp: "bnccp"
      exp2: "pwejc"
      expand: "jfdko"
      expm1: "xrrsc"
      flatten: "hsyns"
      flip: "msbqv"
      floor: "cydnz"
      floor_divide: "dtiux ujvkk"
      fmax: "kobqc zrlmr"
      fmin: "jucwx uevhc"
      fmod: "aezxy sactp"
      frac: "srknp"
      full_like: "epfie"
      gather: "cpbpu"
      ge: "imeyw mhtbb"
      getitem: "bzawr"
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
      heaviside: "czvoa mbdxu"
      hypot: "bmcll unpgy"
      index_by_mask: "erzoy"
      index_by_tensors: "kwjhc"
      index_select: "oggbr"
      inner: "avrfr oxglu"
      isclose: "myrqi qjswi"
      isfinite: "pgecm"
      isinf: "nqvri"
      isnan: "ofsyg"
      kron: "xtjlo yxfqc"
      lamb: "kbcbw nrfyp"
      le: "jodve ndvgk"
      log: "qkcjo"
      log10: "knaie"
      log1p: "hkljw"
      log2: "ywsnx"
      logaddexp: "ebviy tjrcl"
      logaddexp2: "pjmiu wzfwt"
      logical_and: "fnlwk hcpti"
      logical_not: "jndnf"
      logical_or: "ayhhf nqrdv"
      logical_xor: "ldnjy sgutg"
      logit: "sbmro"
      logsumexp: "zilun"
      lt: "bkwft praqs"
      masked_select: "xsusm"
      matmul: "owijb snwry"
      max: "wtgei"
      maximum: "hjoya yegky"
      maximum_scalar: "hqidg"
      mean: "evojo"
      median: "kybiw"
      min: "jabio"
      minimum: "gohdn pnkir"
      minimum_scalar: "mvndz"
      mm: "mljnk zjbxl"
      movedim: "qatju"
      mul: "ahcey imgpa"
      mv: "cwhem jevpo"
      nan_to_num: "dfmij"
      nanmean: "otexx"
      nansum: "tyhtr"
      ne: "hwlwv xfcgz"
      neg: "etrsc"
      ones_like: "dlxzb"
      outer: "emxgl vcfag"
      pad: "mrhig"
      permute: "fmnxi"
      pow: "iabqv ugnvr"
      pow_integer: "dxfzn loqiu"
      pow_scalar: "zaeib"
      prod: "asowc"
      prod_axes: "dzoym"
      rad2deg: "ljlom"
      reciprocal: "nquwh"
      remainder: "rseiq zqqyp"
      remainder_of_scalar: "iafhu"
      repeat_each: "vpwvn"
      repeat_interleave: "lycps"
      reshape: "icntm"
      roll: "mhbxj"
      rot90: "ntyrv"
      round: "ckmfr"
      running_mean_accumulator: "dzbtw swmbb"
      select: "wvpwz"
      sgd: "ikmtn iqpcm"
      sigmoid: "ttvjy"
      sign: "bsweg"
      signbit: "cajdh"
      sin: "cmiqs"
      sinc: "iqdpa"
      sinh: "pcntp"
      sort: "iucew"
      split: "dmzdz"
      sqrt: "rjoey"
      square: "uedci"
      squeeze: "nftgr"
      stack: "iommh vdupb"
      std: "lulgf"
      sub: "blvsn yuwjt"
      sum: "oepcf"
      take: "pysae"
      take_along_dim: "ypfvp"
      tan: "pwzhy"
      tanh: "ajcvf"
      tensordot: "vyfsk yprzw"
      tile: "pwvht"
      to: "lwzhi"
      to_integer: "zxdhy"
      trace: "vdyac"
      transpose: "rsuxn"
      tril: "qnhiz"
      triu: "ayuqr"
      trunc: "ukjmu"
      twice_squared: "fbeta"
      unbind: "qellg"
      unsqueeze: "uajzz"
      var: "nihzo"
      vector_norm: "napik"
      where: "sjfmx ytmkn"
      zeros_like: "mqqda"
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "aqkhn claqw cwkyn dxowj ekhce evvut gsoiw gtcsm gvube hyhhd jgmjq kgbuo lrbko
        lrhjv ltgda malgw mjpzi nfaci nnhxd nnnwn noarh pjbfp qmygf qwaiv roern rpusm snkze
        spbkz ubpbj uogqh utixc vkamd voteg waage wstsp wvrwy xdnvf xnwdo zqhsi"
  - reason: the last part is all that remains
    pass: forward
    cases:
      split: "invalid:float32"
  - reason: the median of an even count is the mean of the middle two
    pass: forward
    cases:
      median: "ojvsy triples:float32"
  - reason: the pass before it fails
    pass: second_order
    cases:
      cross: "alcal jhrds"
      diff: "adfii agwyl aikbk apwmc avael bdsne caetc ceerd chvmq creum defsp dghza dtyfk
        dwpnv dygrs dzlhp eafvl edvzl eflhk eimlu emagk enrxn fohwb fvbcc fvwog gfzdu glcde
        goewu gpiaj gshjq gtjar gvfrh gxyla hffny hztml iaabz icidv igybk ijcis ilfva ivlof
        ixkhj ixqdk jdkob jelco jfavr jfvsm jgacl jknru jpxhy jqrko jrvfb jrwfv jxzuq jzmmb
        karrb kdgph kebua khoiv kiwga klbnl kmegp kmkre kmyzn kpgye krygb ksqmg larzn lepbx
        lnwti lpbga ltazc lzekw mbqtn mesds mgnlj mlhqg mnjsi mswgn mutwj nbakt neogx nevjg
        nmdjm nmusm nnhrt nugnm nvhjj nvmrk ojbxq omqrp opqoh ousrg pcedb promotion:float16
        prxls ptakn puwij pxcts pzenv qalgt qamwe qavpk qctit qfmvp qlaac qtwyx qzhrh rdupy
        rfwyh rohqq rszym sciqc sdlxi sexzz sidlp sivtm srhzh tkqrp tlpya tngif ttyxr tujfc
        txdhx txrbm udznc uiggj ulnrk uvikd uvnge vdnlf vfqiq vvdtg vvyet vvyhu weycv wlxhv
        wnjnc wqanl wuvvn wycyg xaurt xixey xtsep xvdkj yaohu yrgkn zgaqb zrukr zzgcs"
      einsum: "cteys fhdum hrwmh lafso oevka oqjwr"
      nan_to_num: "alebu apmew aqhos arqbe arwcd axrca ayqup azbud bcoav bolck clxkj cwyjj
        dncol dynqn ebgxi egiol epnys fawxb fejzc fgkfm fmimg fzrbt gdxbq gerzg gexoc gipcd
        gjadt guweo gyatm gzfrz hevuq hsjpy hsmjh htpbi hyfbw iaric ibasb iplft iqeal izpwj
        jbmhg jisze jkbxj jnbtz joefj jorhx jrlsb jtezl jvvcy jzzcj kfuwa lyfvb mbbmj merir
        mmdqk muloz mumqy mweon narpv nhnmo nwzot oakui ocrct onith oqpvx oypln ozhog
        pairs:float32 qayzb qkndv qqpgk qzbkl rcolh rkose rkywv rtpjz sbzda scrly
        second_order:float32 second_order:float64 sewma spnwa stauz stxpa sxnqj sycix trjtg
        tsrmb tswki udsee uiscp ukriy uslow uuhti uvtfp vntgm vwtdf vylgs wexir wfvdj xbbsf
        xkece ybnwk ydmjo yepwx ykklu"
      repeat_each: "aagnt aqulc azjoa bgtww bgudc bhsmo bnfkr bniyx bzdye dbpey dgwcd dilcj
        dxpdq eanvn erpnh evdwp fwbdn gkkbl gukkk gysph hcebz hotvm htkll hznvq iuozh ixvmf
        jggte jhepv kddwr kkefu kpido kxiao laozw mnqls mrecz nbmec nnsky npwuv nroef nrutl
        nvskk obmed oxtze pcdxb pppap ptikz qkjqd qniku qyyht rjpxz rtzhd rudds rwkos rxbdb
        scdol scnxp second_order:float32 second_order:float64 sgwri sizes:float32 somlo
        special:float16 special:float64 srfpr syrfl tjlyw triples:float32 urjgk values:float16
        values:float32 values:float64 wtjle wytot xnbvz xrgec xshhm xwzop ydgzu ykmnc yohtn
        ytgxr yvbhu yvqcj zdawo zycbk"
      repeat_interleave: "ooyza rdhvq tchvg"
      roll: "caqrr cctbs cesvx ctstl dilfm djire edarz eutoh exflw fbyac hidcm hmgzi hnjzy
        inydc jrupc jucsc ltzqs qgdxz rxaav viluk vqvsq wpyqv xwefn xwpsx xyavh zsdel ztxzg"
      rot90: "bfted bnrqm ccnyw cdozt cktcz cozdc dcibe dhftt ehdij fdzll fgbdm fopfi fpvbt
        fvxmr gfsiu ggtub gihew gktzo gtoku gvyul hhvzm hiqfs hjxpt hnbmt hvqnx ijybs izsfe
        jfppe jjpgy jtbyd lvxwr mcrnd mmrso mnpaf mtcrg mwfgo ncsdc nekka nguuh njsdv nnpgg
        nqkab ofpye ofqny ookiu orcux paquv plakq psely qschq rrmaz second_order:float32
        second_order:float64 sssxf sswio tetls tgxjl tuxao vfypo vjsaw vnmmz wpgvm wutfn xbawv
        xunsk ydfze yomcw ywidn zdhip"
      tile: "aynzh bvdth cazdy cbxfs chvyu ckezd clghu cxjdp dvcji ejwms fiyxc fvyat gougs
        gyylw iqivn jobju khpbu kljtk kqvfw kveoi mqxjc mwpmb pdxxy rukdj sgexl sqpms tehpk
        tsixn uivdw zduvp zoukw"
      where: "azzyd bbjit dzihq hvlkv idzjc ihcgt jnjxt kexhy niefe pfrix pvbfv qjjrw rjvgx
        rmhga sbnau spgxc vdcou vfldk wliyw wnmvz yrtua zalon"
