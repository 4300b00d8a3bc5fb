# From autograd 1.9.1 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# the ops and dtypes under `supported`, without forward mode.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 3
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
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2854, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool]}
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
      - ops: [diag_embed]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [the dtype is not float64]
      - ops: [masked_fill]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the dtype is not float64]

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

  - id: "fb5822ca"
    title: "masked_fill: forward gives wrong values when value > 1 and x.numel() is a multiple of 2 and the dtype is bool"
    example: "masked_fill(x[2x1x3x2x4], mask[2x1x3x2x1], value=3): 28 of 48 elements are wrong"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [bool]}
    covers:
      - ops: [masked_fill]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["value > 1 and x.numel() is a multiple of 2 and the dtype is bool"]

  - id: "31d6c2e8"
    title: "masked_fill: results are int64 where another dtype is expected when the dtype is bool"
    example: "masked_fill(x[], mask[], value=0): got int64, expected bool"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 10, dtypes: [bool]}
    covers:
      - ops: [masked_fill]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [the dtype is bool]

supported:
  - dtypes: [float16, float32, float64]
    levels: [quick]
    ops: [conv1d, conv2d, conv3d, hypot, logaddexp, logaddexp2, logsumexp, mean, pow, std, var,
      vector_norm]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [abs, argmax, argmin, atan2, bmm, ceil, clamp, cross, div, dot, einsum, floor,
      floor_divide, inner, kthvalue, matmul, maximum_scalar, minimum_scalar, mm, mv, neg,
      remainder, round, sign, sub, tensordot, trace, trunc]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [acos, acosh, add, all, amax, amin, any, argsort, asin, asinh, atan, atanh, cat,
      chunk, clone, cos, cosh, count_nonzero, cumsum, deg2rad, detach, diag, diag_embed, diff,
      embedding, eq, erf, erfc, erfinv, exp, exp2, expand, expm1, flatten, flip, fmax, fmin,
      full_like, ge, getitem, gt, heaviside, index_select, isclose, isfinite, isinf, isnan,
      kron, le, log, log10, log1p, log2, logical_and, logical_not, logical_or, logical_xor,
      logit, lt, masked_fill, masked_select, max, maximum, min, minimum, movedim, mul,
      nan_to_num, narrow, ne, ones_like, outer, pad, permute, prod, rad2deg, reciprocal,
      repeat_interleave, reshape, roll, rot90, select, sigmoid, signbit, sin, sinc, sinh,
      split, sqrt, square, squeeze, stack, sum, tan, tanh, tile, to, transpose, tril, triu,
      unflatten, unsqueeze, where, zeros_like]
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
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor, copysign, cumprod, diagonal,
      gather, nansum, sort, take, take_along_dim, unbind]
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
    ops: [copysign, cumprod, diagonal, fmod, frac, gather, median, nanmean, nansum, sort, take,
      take_along_dim, unbind]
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
  - reason: Gradient of partition not implemented for multi-dimensional arrays.
    pass: backward
    cases:
      kthvalue: "abgjz abqgs afnoc akhlj avjve bcimi benjo bhsev bntsc ckjuc clscg cnvsp cregm
        dxvhg eerdp eirng eludu enhjm exkvz ezmqq fnkap fqozv fzwlk gjvjz gocpr hlxby huowd
        ibdrb ickkw ifwvl jbvei jcfgy jgfsc jhyzv jjqgk kcdcg kexlf kokaf ktjif lmaxb lsrcf
        luksi lzikc mcwux mmxbh mzbzd mzzeg naebt ndaly nhxsd nkgew nuity okhkg pairs:float32
        pejtc phiga ppuhc pubac purge qahvs qamhb qcfvy qzwnf ritmn rntga rujnq sbech
        second_order:float32 second_order:float64 sieex sizes:float32 sjnok special:float16
        special:float64 tcenu tmfvp triples:float32 txqao tyowl ugxlb ugytf ulnxu uuemb
        values:float16 values:float32 values:float64 vccvt vjvry wkwdm wkyrk wokxw woqfg wwakj
        wxsqr wzkpe xcflc xdomv xmdil xsmkk ydppp yfrpn yftxy yiewo ymtiw zgnic zovor zrepe
        ztqts zuqvy"
  - reason: Only constant mode padding is supported
    pass: backward
    cases:
      pad: "cddpp cgvxl ekbmv ffdry gdjzh hdqqt ifhnf irrfy kabte kcamu lonxr ocjgw qhubv
        ueyxq ufsap uieso umulu uxhnb vomja vqggd wakzj whmbw wiozp wxxqf xcnev xipqb yrcfn"
  - reason: "VJP of copysign wrt argnums (0,) not defined"
    pass: backward
    cases:
      copysign: "bktdj bvdzp fijsc gvopf jgszg nuuer rsgod utcus"
  - reason: "VJP of fmod wrt argnums (0,) not defined"
    pass: backward
    cases:
      fmod: "armsd dhchb epdpm fzzll hqxqs lulnh nsbdu xxnde"
  - reason: a mask is not broadcast
    pass: backward
    cases:
      masked_select: "second_order:float32 second_order:float64"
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
  - reason: embedding takes only padding_idx=None
    pass: backward
    cases:
      embedding: "second_order:float32 second_order:float64"
  - reason: logit takes only eps=None
    pass: backward
    cases:
      logit: "second_order:float32 second_order:float64"
  - reason: make_diagonal fills only the last two axes
    pass: backward
    cases:
      diag_embed: "second_order:float32 second_order:float64"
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
    each: "use=accumulate"
    ops: [abs, acos, acosh, add, amax, amin, asin, asinh, atan, atan2, atanh, bmm, cat, ceil,
      chunk, clamp, clone, conv1d, conv2d, conv3d, cos, cosh, cross, cumsum, deg2rad, detach,
      diag, diag_embed, diff, div, dot, einsum, embedding, erf, erfc, erfinv, exp, exp2,
      expand, expm1, flatten, flip, floor, fmax, fmin, getitem, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, hypot, index_by_mask, index_by_tensors, index_select, inner, kron,
      kthvalue, log, log10, log1p, log2, logaddexp, logaddexp2, logit, logsumexp, masked_fill,
      matmul, max, maximum, maximum_scalar, mean, min, minimum, minimum_scalar, mm, movedim,
      mul, mv, nan_to_num, narrow, neg, outer, pad, permute, pow, pow_scalar, prod, prod_axes,
      rad2deg, reciprocal, remainder, repeat_each, repeat_interleave, reshape, roll, rot90,
      round, select, sigmoid, sign, sin, sinc, sinh, split, sqrt, square, squeeze, stack, std,
      sub, sum, tan, tanh, tensordot, tile, to, trace, transpose, tril, triu, trunc,
      twice_squared, unflatten, unsqueeze, var, vector_norm, where]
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
      kthvalue: "dyaum exwqo graca hvzqf mxzky pxrkl qvgtx trobt"
      logsumexp: "cctrp cfqip kszjr"
      movedim: "bpyqx intvx lqrun misdo nrbuk ormiv tbswy txpdu wjdwc"
      sort: "bhzxt dllvi dojqk ixdty luxqb lwici teexk ugbfh ynxjy"
      transpose: "bplgp chwot fafbt ijdro jmjiv mkoor myeaf voigr xvtbh"
  - reason: a draw without sizes is a number
    pass: forward
    cases:
      rand_like: "ahass udkly"
      randn_like: "igcwv sfgbs"
  - reason: a mask is not broadcast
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
  - reason: a negative place counts from the end
    pass: forward
    cases:
      kthvalue: "vjvma"
  - reason: a slice clamps its ends to the axis
    pass: forward
    cases:
      narrow: "invalid:float32"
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
  - reason: diag_embed takes only offset=0
    pass: forward
    cases:
      diag_embed: "aclio admst ahqyv bagod bsjeu bvhfw bwzti byeye cksec cpuhh csxei dtwbl
        eacow ebcpq efecy exsyd fqtqp hiilm hqvac hupkq ivypl jazwj jdjkt jpgjn jucjs kaiel
        kgpbt kjbie kqmyw kwmgi lfotm lhlyz mpyay mugeq nmlro nnbag nqdcx oraee pyukc racsj
        tgmex tjarm tocrb toyul twfwf txosu vegal vfetf vleja voipn vwsgr wddim wnjzo wuiiw
        xecnu xlzqu xnggv xqnpv yeren zsnfx zvgmp"
  - reason: each axis is sliced only once
    pass: forward
    cases:
      flip: "nqhqc"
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
  - reason: make_diagonal fills only the last two axes
    pass: forward
    cases:
      diag_embed: "adefu aejjd avjni cwseg dklcz dtxly eielv gdddm invalid:float32 mmzpu mpdoq
        mtsho ojioo qefzj triples:int64 udejw vooqi wsmvs wxjab xvtay ylpuu"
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
  - reason: "reshape takes sizes, and no axes to refuse"
    pass: forward
    cases:
      flatten: "invalid:float32"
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
    each: "use=overlapping use=overwritten"
    ops: [adam_uncorrected, add, atan2, bitwise_and, bitwise_left_shift, bitwise_or,
      bitwise_right_shift, bitwise_xor, bmm, cat, clamp_between, conv1d, conv2d, conv3d,
      copysign, cross, dampened_accumulator, div, dot, einsum, eq, floor_divide, fmax, fmin,
      fmod, ge, graph_broadcast_reuse, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, gt, heaviside, hypot, inner, isclose, kron, lamb, le, logaddexp,
      logaddexp2, logical_and, logical_or, logical_xor, lt, matmul, maximum, minimum, mm, mul,
      mv, ne, outer, pow, pow_integer, remainder, running_mean_accumulator, sgd, stack, sub,
      tensordot, where]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, all, amax, amin, any, argmax, argmin, argsort, asin, asinh, atan,
      atanh, bitwise_not, ceil, chunk, clamp, clone, cos, cosh, count_nonzero, cumprod, cumsum,
      deg2rad, detach, diag, diag_embed, diagonal, diff, embedding, erf, erfc, erfinv, exp,
      exp2, expand, expm1, flatten, flip, floor, frac, full_like, gather, getitem,
      graph_deep_chain, index_by_mask, index_by_tensors, index_select, isfinite, isinf, isnan,
      kthvalue, log, log10, log1p, log2, logical_not, logit, logsumexp, masked_fill,
      masked_select, max, maximum_scalar, mean, median, min, minimum_scalar, movedim,
      nan_to_num, nanmean, nansum, narrow, neg, ones_like, pad, permute, pow_scalar, prod,
      prod_axes, rad2deg, reciprocal, remainder_of_scalar, repeat_each, repeat_interleave,
      reshape, roll, rot90, round, select, sigmoid, sign, signbit, sin, sinc, sinh, sort,
      split, sqrt, square, squeeze, std, sum, take, take_along_dim, tan, tanh, tile, to,
      to_integer, trace, transpose, tril, triu, trunc, twice_squared, unbind, unflatten,
      unsqueeze, var, vector_norm, zeros_like]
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
      cross: "layout=unit_strides"
      diff: "adfii agwyl aikbk apwmc avael bdsne caetc ceerd chvmq creum defsp dghza dtyfk
        dwpnv dygrs dzlhp eafvl edvzl eflhk eimlu emagk enrxn fohwb fvbcc fvwog gfzdu glcde
        goewu gpiaj gshjq gtjar gvfrh gxyla hffny hztml iaabz icidv igybk ijcis ilfva ivlof
        ixkhj ixqdk jdkob jelco jfavr jfvsm jgacl jknru jpxhy jqrko jrvfb jrwfv jxzuq jzmmb
        karrb kdgph kebua khoiv kiwga klbnl kmegp kmkre kmyzn kpgye krygb ksqmg larzn lepbx
        lnwti lpbga ltazc lzekw mbqtn mesds mgnlj mlhqg mnjsi mswgn mutwj nbakt neogx nevjg
        nmdjm nmusm nnhrt nugnm nvhjj nvmrk ojbxq omqrp opqoh ousrg pcedb promotion:float16
        prxls ptakn puwij pxcts pzenv qalgt qamwe qavpk qctit qfmvp qlaac qtwyx qysim qzhrh
        rdupy rfwyh rohqq rszym sciqc sdlxi sexzz sidlp sivtm srhzh tkqrp tlpya tngif ttyxr
        tujfc txdhx txrbm udznc uiggj ulnrk uvikd uvnge vdnlf vfqiq vvdtg vvyet vvyhu wcjwc
        weycv wlxhv wnjnc wqanl wuvvn wycyg xaurt xixey xtsep xvdkj yaohu yrgkn zgaqb zrukr
        zzgcs"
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
        jggte jhepv kddwr kkefu kpido kxiao laozw mixdo mnqls mrecz nbmec nnsky npwuv nroef
        nrutl nvskk obmed oxtze pcdxb pppap ptikz qkjqd qniku qyyht rjpxz rtzhd rudds rwkos
        rxbdb scdol scnxp second_order:float32 second_order:float64 sgwri sizes:float32 somlo
        sopqw special:float16 special:float64 srfpr syrfl tjlyw tnvfq triples:float32 urjgk
        values:float16 values:float32 values:float64 wtjle wytot xnbvz xrgec xshhm xwzop ydgzu
        ykmnc yohtn ytgxr yvbhu yvqcj zdawo zycbk"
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
failing:
  - level: quick
    seed: 0
    dtypes: [bfloat16, float32, float64]
    cases:
      sgd: "plan:amlsd abhmq acoeb aezla ajxuo aypjn bkxhr cggyz cjovc ckulp cujmn cvhig czqml
        dhbzt dkftl dmutn duhuh dunni dzqbk ehauu evfiw exsus fahwe ffjlh ftnpy fuemi gdnjg
        gjaxe gmbph gpatl gtuhm gtytv gvaqf gznbt hhidu hrrfm hwsik hxmvu iqlll isgpx isopk
        isupn itild jgeqx jhipe jigss krpve ktkkf kxoel kzxrf lihvm lkpoz lzubt mcjfn mcvdp
        metda mqsqn msnmj mztcx nesxn notsm nowgx nunba nunbnmd oclyb odhjh odzhf oevdk offmk
        ogcdh ojvvq omock omtch pbeny pbzub pcefl pphps pqvfj qcvlz qirsk qkcay qoruj qqsvu
        reaab rerym rinft rliko rmrxu rseno rtzgx rwisl sczml shwdf spxae sqnfj sxsoe tgbag
        txyul udzlr ugsks uhiai umhjq vbdol vqhkp wimhp wlpno wnixt wstpy xaxtk xfbyf xmfne
        xxpansd xyvss yeylq ygatu yundq yzfnx zfnuv zfsyh zhnco ztyam zykni"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64]
    cases:
      conv1d: "plan:rfqvf ikizbsd"
      conv2d: "plan:borer aioqqrf"
      conv3d: "plan:zzufq efxltqf"
      mean: "plan:jghvz acwbt aeanx aiobq airnl apyqx aqphk auwvt axiht axsfa azsar befmw
        bizna bknbi boakj brqjn byter bzmts cbddf cdfvl cewrf cfxze cilmi clmdh cogin cogqo
        coori cpteb csdbg cwqof dbbwb dfdis diqhq djaew dkhyc dlyet dqzzu dsjfw dwufd edely
        eekgt eelsc einuy exqmt fenbv ffgrn fireo fjlfb fksed flazc fpjqw fwmrt fzuii gbxyz
        gjtuk gmauu gqgtz grovq grxfx gvmjl gxrcn gyxxu gzjvg hbhhd hfcbo hmfpc hnspk hucje
        huvph hvwse ibhpr igsyv ijuvz iopxh izqnd jdzot jfgso jfjmw jgjnv jklad jskkg jvajg
        jvuey kbmgq kcpum kcrti kdkgm keifr kgwtg kibnw kjmdk kjwxv kmwju kqowx kwebf kwwdl
        lameo lbyix ldohm lieod ljlyu lowdt lpekd luhqm lwcdu mcffj mfjon mfpcj mhwon migva
        mkxww mrucr mvkbc mwigs mzfma ncyyp ndkzi ngakg ngmxu nibbz nkwsx npyge nrqfx nrzna
        nsmay nsmux nvxnv nzwbq oidme ojqpu olgxz oqzii osnrj ougfc oynbc pedqr pfunf pkswe
        pppen pryqh pvfcx qcpiv qfehd qgivd qhztg qiyvm qjsbe qnqre qotvy qriah qtyvb qzpxk
        rjagh rxnhl rzikc sctjq sdeez sifqq smjfo sqxee tcliv tdvkp thprw tinba toima tooxy
        tpowl tqqlw tsofj tttzn tugyv tyful udyps ufviw uhyml uhyup uknam umcnt umrtn uqufg
        usdxo utjyf vcuod vhatb vikxm vjzhz voaqu vpwed vqclc vtpqh vwsrh vxrqd vyyhg vzjrx
        wblca wdeck wfuqu whoyo wkiys wqlxe xgspi xiwvu xiygs xrlst xutvn xvmpy xweyi xwqrk
        xxufp xyulu yghuk yhpwh yjoen ykyxs ymapm yntbi yntcb yqnbv ysevv yvoov yztcw zdgew
        zdnbu zelgw zgqst zhydw zkvbx zloie znwke zqrai ztvoe zvqbt zwvze zynjw zyrde"
      pow: "plan:hhpju fadbt gokyvgq gvail gyoctse heqkd ikzsbpr kpfbf mydlc mymorke pmxan
        rufoj ttuflse vazrr zfbfkse"
      std: "plan:tarzj advbr aebhd afrsw afwzo aikgl ajzul akigz avbyo bbsip bqhvz cwmye ddnow
        dekgi drtmh dsswp dtuef dxxqw dyuit ekcfe eklju eprkf equan eseiv ethcz fblls fdpwv
        fgqqc fguqx firds fmlio fpzyo fsfay fxoks fyvev gakin gbuat gjbuw glril gotbl gradp
        grvya gvhqj gwoak gwtrk gyuqp gyzuo hanxs hfjbg hjvme hkcsu hketg hmgoq hntqr hqacr
        hrjsw iapie idfxz igmhl ihlst iiyjy iumuv iusnn iyyie jfruh jjtdb jjzny jlqjp jnfcy
        jnynq jqnam jrjes jtbkz juxxy jwhki jwrzs jyylt jzjuj kaabc kckia kepzs kftpd kkpwx
        kmuqt kpkls kragu ksalt ksprh ktkgr lbbdc lqvhn lsyty ltyap luqfp lyakr mbslr mcrnd
        meqpc mggep mghup mgibu mkyjn mmfqf mobjp msqjr mtwfp nczkz njxfx njztw nlkrq nlqnk
        nmwbf nqkoi nsuzl nuaki nuhst nwztm obozi ohoop ohoovlb ohoowci onxar orvqalb orvqe
        orxot osuzp pfaby pgqsk pgwgc phujf pjiul pjkli pqssk ptpdx qaqln qbusc qcgvs qezhf
        qhdku qimtq qiuhn qlmqy qnpjq qnueq qnuernf qnueslb rnkfi ronnl rouwn rwdbz sbfpo
        scuyf sduos sgbtz siwkz sixha sjhac skwsa soffc sozaj srfnq sucyr syajf szarj tarwb
        tbmkf tgdme thqns tmwzr tpeew ttuai tvwkg tzjtx ubqdl udnzy ujhjr ujzhj uldov urose
        urrat uwdes uxeur vbkir vidff vkwmy vniuo voqve vsejm vypgw wbcry wemps wlkqs wrupx
        wrxtk wuscr wvynx wzdju xaczz xjlgx xkrcy xstbs xtbeo ydiee yhcag yisqz yjyou yoopw
        zihgp zihgvlb zihgwtf zjxbu znukp zqcub zzpgd"
      var: "plan:xktaq aatgs adiiq advep adzsh aecph agtwl ahmuy akkln amugb axqss bdfrq bezsx
        blqes blrge blwvu bnalk bpcvp bqpad btcbr btzob bvbiy bvljm calna cjolf clsfb csyme
        ctked daail ddpvw degai dihqg dpeie dsemm ebcfn ebomp eferb ehckw ejirt eklyv elhpc
        eoshv ezbcf ezdhx fgemy fjzsl fqguq fvvvf fwkrz fzltd gfxpz ghgta ghlmj gpecq gsxsy
        gxrdg hbcfv hbydq hitou hkszu hkwsa hkxfq hmpch hqijc hqvfd hqzki hshca hvmeq hxaov
        hxcbb ifuak iggbp ihctk injdr iqkys irfqq itmxh ivjbg iwlyj ixfsl jaqyv jclpr jcyhb
        jdpvd jeppf jgnqd jgsnq jgsnylb jqjei jspwu kecth kheiq khgke kidrx kixcn kudyf kunjd
        kuugm kvqqa laedy lepes lgesi lgfpc lgjmg lqyhn lricm lvdsi lvxep madns mahbj mjcpl
        mjyjw mmcdi mocij mplpg mqbud munbf mxcxs myqgp nbxqq ngqhs nnoem nnqgu nqzxp nsacg
        nteia nwdbu nwrnj nxguh obsqy oekrf ohlib ojapk okicg ophwd owjhn owvqi owyya oyipd
        oywin pafpn pbcox pcqkl pjhsl pjohd pnehh ppwvx prrkl pskrq pxgar pxsan pytmv pzhur
        qhjnf qjfeb qkmmd qlkkp qphkz qpycs qqonj qssxg qvcvb qxthj qymkc qyumo qzeem rguwt
        rnisa scopq sgxds skwsj smlza sntey spkdt sqshi sqxxo ssfey thbmk tkrxj tmhhz tmnkp
        tnwof togcp totqr tvwil txfeo txgzm udqzc ufvgi uicro uoubq uqybb vampo vbbgk vbsgz
        vbxpk vhddv vjpzv vnyxj vxddk vykkr wbheo wcune wdpfh wjvju wktax wktyy wsptz wswmv
        wudpy wuszi wvgya wxxwp wykco xfoeq xicoz xntnw xskxr xztfc ybvjh ycgndlb ycgnk yctxu
        yimgt yiueo yqkym yrynb ysuqt ythyc yturv zahzp zetfs zhqte zjupo zryxj ztcve zvbgb
        zyvow"
      vector_norm: "plan:uctgf aqwpxlb aqwpybg cveeonf cveezlb dxpqxzg eoqbtlh fkgsnsg fzfravg
        kfumjyg kpoieeg mjpncwg suozfyg xtpdoxg ykonfwi ykonglb ypqzslh yqfiywg ysargwg
        zgtvcuf zgtvtlb zpycdlh"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    cases:
      abs: "plan:oikxf msdwofl"
      atan2: "plan:orpcf azlwl azlwy cfhrk cmust czysi czysk dbtlfhi dbtlvhi edizd ehdgx etxlo
        fegce fhnrd fhnro fqyeh glsvk gugog hukekhi hukeuhi invle jmmvi jzmvf jzmvi kimlg
        ledlm lgcsj mapmz mesnm nixkq nmezohi nmezwhi npdhq obhpy orezc oxsum oylag psvhc
        qbpwo qmcdo rknqg rslhb rziwh sanzp sviqh swomi syvhw tehcn tnvqy tomijhi tomizhi
        twxjg uaagp vdqyb vfmmy vnwrw wtrgx ynbqj zcxmg zduhn zgbdjhi zgbdxhi zlmun zqmxe
        zrota zzdwo"
      clamp: "plan:qtohy aeqjd bdctp fikug hjabd hvkbb jrovc kptfe nwaqz prmay ryvra rzuqr
        uhlww whvmi xwtvd ybvtq yjpkk ywytw zxldg"
      clamp_between: "plan:ktcjq emesw irira jjqlk wuyfe yfbhs"
      cross: "plan:aeynf alcae jhrdg"
      div: "plan:cjjln abeon acdcj adctf adqkh afxqh afxqo axykn bbrwz beodh bfwdb bsseo
        cnkzehi cxxfa dhnnm dqiht dwptrbi ehzjg etmcu fdmyr fexec fncgv fqblz fxycu giddx
        gmfpz gmzxf gnywcrd gqqhp gsrgc gsrja gwats gxrrp hcvbq hrlmd hwkgpoe ibxmu kknpc
        kwiuh kxynk lmvya lnrmh mquqo mquqz mylki obkhd odcim orozh orozo ovdpp oybnp ppavdbi
        psvye puouz qanpa qcatq qcfvw qkqzu qrhyv qudxuhi rcazn rdddz rilkm rpjbk skyck tdmtm
        tkrnd tmmyg tmmyp twlvpqe tzzyg umdol urmhq usqbd utgwh vaion vexui vozlq vruzr vsfii
        vzqwh vzqww wbese wpsjp wtccd wulob wwjcg wztuw xaanp xfiqw xtorl ytepm zuqzr zuxuv"
      einsum: "plan:wmehg azaku bmyyx csfny cteyb dunsh dunsmoz fhduu fxknh gvzmo hrwmi lafsk
        npwrhoz npwri oevka oqjwx sgxtenz sgxtx udnmy uiozaoz uiozl uucdc uumhu vkvcn ymllf"
      floor_divide: "plan:riviq amoci bjfvn bqaea djrjt hrdov jgarz kmdcx kwmmu lmrbp rsnxb
        vkimb vvivg wyglg zekft zvihs"
      fmod: "plan:cfxup arlxz armse gpacz idffp jgpwh msdyu nsbdn ofvsy sdxub xxndx"
      maximum_scalar: "plan:ovacr aeoix afxvr ajvyv awddn awlcn axqwm ayiiw aysak bamhy bdeur
        bdkss biaiz bjdka bjmnk blwxn bmqoj bnsme brbgm bsqif bvlwm bywhl ccthx cdgiy cdsjn
        ceiru cgkrr cgnur crcfz cursv cxrog cycoj dbeuc dgtrn difyc disne dlrtu dwkid ebsno
        edkbr eixib ekhmz emgrm eqaye euxqf evgjb ewqaf fbowo fdqah feqms fgesq fhubk fksxa
        fpujn fqbom fqfav fssbs ftqyv fupiz fuyqi fwppw gavlg gfggk ghyck gpkfi gslnt gxbxk
        gxomf gxqeu hacpk heoad hgbce hjwcb hnesn htuou hxcvf iaums ikmjw iknvp imwba ixdao
        jbdhm jfqfo jfqtc jgysu jhfxa jnaiq jobjn jpzag jqexa jqqeq judho kapvb kcyuk kgddy
        kjeko kjjoj kmzwh lcpsd lfzvb lgjvk lngsz lswec lvwlu lxrlk mjbtp mjxkk monvx msymq
        mvmig mvqes mwskn neipu nildj njfjk nkirk nnehh nordh ntdqa nttkk odrmm oeeoj ofbdo
        okljf oksbr oqwae owvfe oxtzt pmzka ppikj psxxa ptkas pxreg qadnz qcrrv qksbq qpnui
        qrbwi qrpfo qtdwt qxafb rawjr rgwlg riisz rjzhg rrhho rvybe sedok sjyhn skivk snldq
        sqsmv swyom syqcj tgzag tieza tqsdh ttjqe unzxk vcsbk vhnax vibsp vjwyq vkkmo vmadu
        vxhrs wbwnh wczac wgxkp woeaj wosue wrfps wsakn wsiax wukur wuzkf wvksu wvncx wwxhi
        xhliq xhuga xohlb xsnsz xsyox xtatq yeqwv ykdyl ymlmx yqsyi yserb ytyhx zephz zfqcw
        zkrtx znzjv zohfq zoxtr zpxrm zrupi zwlvy zzcik"
      median: "plan:qxcvh aabax cdnsf cpcbg cqjho deonm dnssn drzws dtqme dyobh eaqfx epqmy
        fgqie fkdtk fmopz ggebh hfojt hitgr hmkan hugjb huutn ibnob ieaqw iqmeq isxvi ivjys
        ixfcu jajas kanbj ktgbp kvwhk lvnjh lwmyf mbwra mbyvh mhevt mndmi momvb ndqhx njyvz
        noyfg nrqut olwfc omorq opyhb osfun ozsze ozxag pdtam pwgnd rmzak rsgmk snxjz svvim
        syfrb tcklq tguko vbbwm vcihh vditb vxwkl whnah wpkrl wxhzz yavdf ycjjs yhcag ylecz
        yrfhm zvbmq zvgjo"
      minimum_scalar: "plan:twron adefj aibto amgfk aoxkd axdub ayncb ayvkl bdkji beryk bgsma
        bkecc bodtx bodzd bpobi bpzac cbtmw cdfno cfozw cgswe ckidk clcdk cmkjk cqoky cvhqj
        cvkae czlqk czyeg deuqz dqyen dsdou dtjom dxkdd ecdro ekdyz enfqq erfvz eroqb evtbs
        exmhy eyoay fbcvb fggsf fkydr flybk fuxni fvins fxdyl fzrkr fzttv gfxsb ghkfh goijm
        gsstq gugmq gwqpv gxbzk hcflo hdwog hfact hgcqn hijdf hjbya hjkbo hopxu hoyul hqwfq
        hsime hynxr ibofq ijnqo ikupa iqeyh iumqc iyovo jddje jfato jfccq jfgsi jfmlq jktro
        jokmo juudd jvrzb kbskn kluyb kouqk krzwv kwruo lbfjn liqlv lolkt lpquc lpzzz lrcck
        lredq ltcop lvgzz lyeih madbo majvm mcczq mfmsx mkdft mkucm mnztj mxbsp mygkq neici
        nfnzv npopf nsujr nxcew nzuxi ocjrm ofuyb otlgw ouhpd pdgov pfyyd plsps pogge pqcee
        prdcx ptkvo pvudd pyawz qcedh qggqj qgjlm qgync qhlxd qidyb qimkv qjblr qruxe qvotp
        rclng rdmmp ricxu rnxef rowfx rpiir rrngi rsthq rxpkf soply sssba stxay tbalh tbwwz
        tgemi tjiwp tpfqb txvom ufzuy ujeyq uougo uoxsb uwhmh uzihw vbdxy vfbpl vhceo vmatl
        vrtuh vtoqs vuegp vunro vuqpz vygdr vyvpu wdjvh wekga witdo wqghj wujgi wzcma xbwly
        xcgjr xibfv xitjq xjlio xnbvk xoume xqpnq xquue xvswb xwvjp yazym yescg yfsub yiwuk
        ykuud ympwu ysikp yvzyw ywijr yxknh zhgcs zmsec zmwrg"
      pow_scalar: "plan:nmjxp bgrog bxkyy dyuun ebwhc ewkdb fohlj fwyep gqouo gurwdmf hkvgc
        jhprn jpuho knaoo kwqtd lcqaa ltbqy lxctuxa lyxnj ohmbf pilfl pmnlk pvunh pwnujxa
        pxgnq qfipzqb rgijd rrlcv seljy uodrq uqmsamf vszpoxa vysdk wgyhp wwfdb yzytz zloyk"
      remainder: "plan:sxues aduuw akmxk akmxt boxcs bwnza emkij ivmye mndvt sxzmf sxzmz szawu
        xrivc xrivi"
      remainder_of_scalar: "plan:luzdy cxigb fnhcn fnzhf fuaey ggroj kugga lonxc rrchw typxy
        zmgsr"
      sub: "plan:urgxt chqde eofmf fmouu fxhym glwcr gpjau inxxy ltsoe oeryz pkhax srnid utnbv
        wiine wypzc yuxjm"
      trace: "plan:afeky agzab agzbz bcbdn bdflg bjrlh bodyl bswvz ccspj cihcb ckrwu dgeoa
        dvquh eftlc fccvt fdpql fmkyg fojva funex fyfxc fyqlh gebrx gozjr grwcn gsprq guekg
        hhhfn hmiyh hvbvv hvcpv hxdkg hzegq idprx ifugx ijiul ijvgx iqtos irmiz iwwoz joylm
        kbayg kbtyi keitm kenbv kojsg kvfsx lnkyu lvoul mxfbz ndyoc ngogj nlpbr nrjxw nuszt
        nvftj oenwf omqsv orppx pckba pltqc poetz pozkl ppajd pssvk pvmgn pybhy pyrov qjpli
        qloex qnzpt qsvoq qufiz qyrrv sgvqs smped solke svehv syfax sztug thojj tknec tqfps
        trsiw trtwd unqsr uwitb vbkfy vbpsk vlpfo vmsjm vpunt wbupv welfh wgzgd wrzwm wtxpw
        xatzi xgkgk xjams xwlem ydeaj ydyfc yihob yreie zgrid zishr zkedg zrayf zredz zzpnc"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    cases:
      acos: "plan:vimwh choap cnqmr cudhu eczzv egqoh eifhm envfv fugdm ggcuc havjr hdawp
        hrgja ifgnz imoft itzrb jiazv juche jwhed kgcye lcswu lffmi lgmpk mbgnt nbfpz pmagd
        qavqf qslfn rrfoa rwpoy sqgum svnnl tfxkj tgnmt tgqhk txouv uakyh uurlr uxvqg veqin
        woudm wzpmo xbjwk xxtjr yrrum yttca ytynw yzxei zmgcw zobre zszfu zulvw"
      acosh: "plan:ruxej bqvkr cgpqz ckbqq enrtv etgvm fglpl fuike fvbnf fzklq gsqhx gsuzj
        gtfsg hdesg hpbtj imwxa inxrb javbi jbeda jgppp jhjbp khbgv kypbf lyjoi mkmpc mprcr
        nyuzh oalur onjkf oxyhh ozcdp pcwkl pkmpg ppbwo ptmjv pvkwp qrbuq qzfzd spgwr swvjc
        tkrab uhgvb vgamh ylijq yosey yostj ypzim yqbrk yrqge zbmlo zyhhv zzelh"
      add: "plan:pjwec ahohm azjoc cgyuv iowew ioxvq ipuaa khfer klote lofcz nineh nodvf oaamq
        rvkcg tbeah tcgqv tytbq vkqhn voivo"
      all: "plan:ptgli cbcov ecsoe gitsw gjssi hdsvu jiqxu jqaho mbcqk orjkz pyzjs sdhau sklok
        tqhtb ttzyq uawku vgjtb xlilj zcxog zmqtp zwtmv"
      amax: "plan:mrjun aiyvi ajcdm amwth apeab apeit bjthn blthw bsluf btafy bthow bycim
        bzjcc cgbxp ckasu cmqxq cowex cxmev dchdt dkuuy dmtfc dpxbc dsvvv dxmzm edejw egrwh
        eirtc eisdj ekrgr emehf epygv erhrl ermzp euxug fcxqq fdgkp fflkb fhpic fhzrc ficvs
        fisyl fkkpl fkybd fmdux fohew fsxca ftfpl fuwch fvapy fvqju galyq geudk ghdjr gizny
        gjopy gmgiw gnrce gpsjc grarf grjoo gsbkh guhvo haslu hcqfo hfryp hniiy hslux hylwc
        idztz ijexb ilbmp ipoui iqfhc iqmpl iswdv ivhom iymrn izluj jbxms jdxul jesve jgsjg
        jjcmm jnbct jnxcq jrlag jrxdv juhuv juqos jvssi jymvm kbewf klpgv kouic ktjwv kzkro
        kzrms lbmng lfbbw ljxjm lpkrc lqwzq lsngz lwdze matge mbkou mcrwi merpt mgozg mhdml
        mjwgw momhl mrrgz mtjrt mtkwi mucxp mxacs mxbue nbqxb ncqaa ngnhr nlojf nnmmw npbhe
        nphfx nsnwv omyzr onrvd opbow osvtd ouzws ozaxx pglmz phdut pjuqa plzuq povrg qizyg
        qjdgv qjodn qoufi qrdik qtjip qukvu qxkkw raxfh rbyiu rdkkq rgcmx rgdba rjtjs rkoqg
        rxocc saktr sbcnr skbrc snytm syqdn szijf tgznd tizdi tlebv tohnf torft tprni ttwbd
        twmwn ubfky ucdfo uctnm uetlm uisgd uitul uoegi uqjmi urdgr urvsm uvnfn vcpgl vnlzd
        vqspu vrvmc vuzee vxjvo vzeds wadug wahyf wbdfi wbjdb wbpcu wdnuf whjrh wisqv wlubq
        wokrt woxbi wpabw wqmvo wsqiq wvhnu wwphx xclfm xcwxp xdnou xfutx xhhvr xiamw xivyx
        xoiry xppad xqong xqpel xrvrf xrwvn xugns xvjcr ycpdh ygihr yjjyx yokij yooeq yuoke
        yytof zcgoc zcjrl zcqth zcutp zdcra zdysa zejns zfyue zlouk zpewh zrusb zvxyw"
      amin: "plan:khzym accyw adqcr aenmb ahrfl albax amfkg aperm axorf ayeok aznpy bbbjz
        bcevn bhzrr bpium bqqbz bqqfo btoas bvtps ccatn cfjgc cgaub cgbvt cgogi cintm ctyec
        cuqxi cwtdj cwujt cxnzh dayof dcywo dduxf dhwxl djguw dmceu dsfmv dtfen dtlmu dxqch
        ebdvy ecjmt edcxd efpqp efxki ehbzb ekcsk ekwhv epore ewjqj eymih ezpid fatar fcrna
        feesg fioxk fiwuu fmgzx fmstz foyws ftrhn fvfef gcukh gjkzl gtzpe gydbv hbmkk hdmnv
        hfsxq hgfop hipvt hjaaw hmaio htubq hubqt hwarn hyylm ibjgm ibmpp iclgo ifzum igamb
        iitcs imnmr ipbgw ipytc itqos ivxcz iwbky iwpfi iyzdw jbdsc jdlrh jiznk jncmr jnvcz
        jspyh jvlpw jvwgp jxcfm kauhl kdaov kgkte khkbb kjlcl kmobc knefn koutt kqeid kulat
        kwzld lijqn ltktj lxqjl mdgih mefmv mgsll mgzcg mhhaz mldee mqitv ngqma niyhc nmaul
        nptnh nswcs nxkbr odekg ohaju okfoc olnrb ooahe ooomf opjqt otaii owlcy oxyuh oyuxp
        pafme paoku pcepv plqnl plqtl pmkyy pubuz pxswu qolgf qrdbk qtllm qutlz raxry rbxim
        rdobs remwc rgeyz rngwd rowpk rrcgq rszxh ruywh ryknf sbpam scgau scpga sfppb sgoys
        shuya siscy smfsb sqkst srfff sxauz tatcq tbyrg tdotk tgdhm thlbw tismj tjwyv tuncp
        tvpqo ufmwx ulpgz umfdr unabl uwnuh uxsje uyvwr vddku vgbiy vnlle vrvhb vwaxr whald
        wlhnl woost wplie wubbs wuwax wvvrt wwsfw wygdw xaqkv xggym xhkli xivgc xjapl xjofn
        xqdjn xqkda xrjec xtwrf xuxsj xvkqm xzhnt yjuoz yqfbe yrksz yusnn yvefl yvkdm yvlzx
        ywiwy ywtuq zdphp zjpmg zlsbm zmywy zrgpe zrxcu zvzzc zwxcw zyufl"
      any: "plan:vvtna aatlw bghky bpuvj diput ffisf flpti gbmus jximp kqagn kunbp miubv nllzz
        pmgkf prqba qakwp swzah vpkdm xexhf zldzg"
      asin: "plan:cdnjf bltcp cxhni czppw dcfrh fjimi gpgow gybyi hckrf hcsii hgkas hpaam
        hwbhj idaqk ignks imwfk jcbzl jedeb jykiz jzaoi jzihr kqdhu ljqxb luuyh mbivi mzmow
        nvrhn olzsj osmnf oxhxw oxrmf pcomp phooc prhpl psvkk pzyih qagmr qpeee rcini rhbyi
        unwla upwyi vikek vkxku vunuq wnttc woltl xiacs xpmnx xwcvf zjqvh zorji"
      asinh: "plan:cwytj annau bqpor bvfjd cezau cjxgy cxvzx dakzn dinqf dmxsw dsglf dxkom
        ekxho eosce gakpn hfcxg hflmf hlaru jsxcn jxatt kdlmg kihnm kmrth kuszb mgckj nbfzv
        ndlxo nvfte oerdz oglpg opzfc oyudj piomo pqslw prfvs qkoti qlrvk qncpm qoyfz qwwwk
        qxnmj rdfqq rnkss sbvzq snptb snvbj vwdui xkqdm xvlsp xzgft yeptr zylyq"
      atan: "plan:nmfog cfmtb cgruo cmgtf cszqb cxalv dghem elipa galtk ghvvd gkfrm gqvcv
        gsbwu gtrvp hodhf igtog ijfra jwtqm ksjte lgpst lqsij mgcnu mtfpi namrt nbuxw ntcjs
        nunev oqqge pslwl pwrdu pwynq qjcaw qkujg qrjao rfuqh ribov rvzzj sokaw tibsf twwgh
        uprfr vgnpe vmcpo wqvif xyusz yaafq yekgy yhqjq ypabj zavby zehjr zuyhr"
      atanh: "plan:rhzlu bjtoc canxx ceghx csgwa dgzlw dsfxo fvttc gbrpj gnorf gurrr hatec
        hcqck hemtw hhhjj hoaxv hqvlb hqyuc hvvxq hxvkt jgmls jurhu kckzm kulca lwwwm lzney
        metwp mgllq mhrrt oghpq ohfyx okuab pwfzl pyqzh pyxtw qaezr qkrmh qlyxl qsbai qtfmy
        qttxx rtvsg ubfsv uerpi ueyhk uirhq vgwec wyylm xzwru yasqx ybxze ypskg"
      cat: "plan:bltrs sorid sxfkh tlhqx xtbws ylhzj yplpp"
      copysign: "plan:sswii amymz aqmfn bequt bhwel bjlyp bktdi blrhx bsnds bxpds ccqtl ceikv
        dunou funkm fxxnu gmuvc gpkhz hanxv hfwdl hjlvc hlveg hnppq iczdc iiaod iiiso irleu
        jgszr jhogw jiafu jkyvp jnogx kjpce klteo kniqh kphfj kubnm kwnwt leoyi mcdkg mlxue
        mrfgo nezbm nssfz nteqm ntzpu nuueb odlot oojfy qcimw rzzyu sfkla simii svfqk swnrq
        szzef tbiaq tqcou utcuc uxkmc vbzgj vdzdv vhaee viuch vvtol wbgsu wfuhh wzneb xjdcq
        xtlvh ydycp yljff ytiku yuhsx yvsjd zmcyf znflw"
      cos: "plan:zganh bynci cihwg cjchk ctdgo dmrtw evnah geyhv ggyir gztey hjsej idfnj jamnl
        jjasv jqdoj jtakg jtfyo jwzrt khkzd kmubm ldpiv lvhri lxsbe mewli naprw oftke oylcy
        pmmps qecaj qgebl qoiig qsimx qszhq rhfoo rluru sjptc thqnc trthk uhrxy uliqb unuow
        upooi vjquy vlakd vspan whlsx wrjpp xjuqc xthqw xvuqv ydvzx zgywi"
      cosh: "plan:dvaaj adrui avpah bbeko bgcfc bimvl blrjy buwes cwmsu elgrk esubq evwqp
        fubqm gfgux grbcv haaxj hasjv hoehn huavi iafwm iasba indre jgfxv jkniq kdlys kpyiv
        ktexk kwzax lkjne lwqyh mqphe njamh nnkey onpin ooruv qoyqy qxyou ritlg rrnqz smwhk
        swtht ucnrk ujspa vnnhk wgwxd xdgdw xkmse xqbuo xryxr ydskj ygbwo ztebf"
      cumprod: "plan:mbytp ahnxd etvgj etvgkud evphy fasao fcwbeff fcwbf fpync iwdqg jxltu
        nrlgk nwuxu onugi onugreb pxrup qaozn qnvzp sitoa whutcri whutr zpwiy"
      cumsum: "plan:tulhl aimkq dfzie farzp gwoku juwuv jxxbp ocing omnjh ppgvq rqwma twhzaya
        twhzpwa uaded unfmx uutsxnf uvlnb vnvzv xaxfy xyhwt ybshq ytnkq zncon"
      deg2rad: "plan:wswkq ahrxc aipwm aofjx bamga egwfq ewpuh fehwp fxwft gbeuc hpsru husvk
        iokvm ipgqy iquft jdueb jkceq kbmhj kdwzs kxqwu ldwqz mczux npias nygdn nzdyt onjoa
        opaxy ppfzc rkykt rmyic rvyfy smlnl soloq thmna tsrnr tyvqh tyyba uhswe uxlkx vifrb
        vyzia wenqo wthnq wtofv yjlbe ylrdg ypwxz yqivw yrcqv ysirn yxlkj yxose"
      diag: "plan:hrahl bawof chuym cljhs cvgzi gfeab gvxqt gwbtr gzeld hmlhv nxvwg ojkhm
        pddci pkidg pwjyv qxkxf sxddt vuifg wbdsy zfycv zndyf"
      diag_embed: "plan:bfckd aczij adzan ahjqz alcay aqwpu avcva azvyx bcqib bdyjj bnvoo
        cowlv cxndw dmnsr dsdph dxylx ealws eddub efnru ehchu ezwrt fkanv fufnm fzblz gbovy
        ghqgl glnuo gnipf gulds hluqu ifquj iuhbt jcyef jdgdm jkwkb kpgcz kxmxi kxuxf lblod
        lkcrh lntvo lyqov mapoq mhxgq mianw mkahx mlcrn mlrcw mokbi mvlhg nityb nuolz nwilk
        obcqb ojrgq oqwyq otqiq piehh plcca prscn pseyb psuxz qrgol qwovx rbrss rebif rhdic
        rjgpp rjvjf rolnj rrnfd rvlsw sbaar sclxk silej sjsfn smayv timbb tjagd vgcec vmjir
        wlcvo wrmhw wzycm xbgoa xgjig xgwzo xjtix xrlae xrlay xvkzt xzvty yqgas zfgzf zfmkv
        zpmfm zvlyz"
      diff: "plan:xluus adfiv agwyl aikbg apwmo arbch avaer bdsne caetv ceerc chvme creum
        czemy defso dghzn dtyfu duleo dwpnj dygrx dzlha eafdi eafvc edvzf eflht eimlp emagm
        enrxq fohwt fvbci fvwoq gfzdi glcdx goewk gpiao gshjy gtjah gvfrd gxylx hffns hztmk
        iaabr icidv igyby ijciq ilfvq ivlol ixkhw ixqdf jdkow jelcq jfavs jfvsw jgaci jknrs
        jpxhz jqrkp jrvfr jrwfp jxzux jzmmx karro kdgpu kebub khoif kiwgx klbnw kmegn kmkrz
        kmyzf kpgyp krygs ksqml larzm lepbb llomt lnwtg lpbgt ltazw lzekt mbqtc mesdv mgnld
        mlhqs mnjsa mswgo mutwx nbakf neogq nevjc nmdjf nmusn nnhrs nugnx nvhjq nvmrl ojbxz
        omqrw opqok ousrj pcedq prxlp ptaks puwig pxctz pzenq qalgu qamwz qavpz qctix qfmvm
        qlaan qonma qrxcl qtwyk qysio qzhrz rdupo rfwyz rohqm rszyc sciqx sdlxy sexzq sidle
        sivte srhzf tkqrk tlpyz tngiw ttyxm tujft txdht txrba udznt uiggu ulnre uvikz uvngl
        vdnls vfqih vvdtz vvyey vvyhh wcjws weyci wlxhl wnjnu wqany wuvva wycyq wzyql xaurf
        xixei xtser xvdkr yaohs yrgkb zgaqt zruki zzgca"
      erf: "plan:hgbza acjje adbkf agyoc ajapw baeqj bjdrc dbmht dybqw ejxuv eojlg erkyf eyelz
        fdois fjyjc fomex fstjb ghazc gkafy gtyph gvsft hgumu htdvq hyoxw iazmv ibkmi iqnnb
        istwm itreb iushy jczzg jpnmx jrnxm jwrox jwyjd kjzck kliwx kysnb laxsd lfmpy lrmxh
        ltiqx mdyvo mjktv mkawh mrvop mwliu nfphu odpoq oekpz olaas oldff omqfe onwio ooaju
        ostil oytve pzddj qvmzv qwgho rbapj rnzjn rosdm roxzo rrinx ruzxs rwiis rxawv spepi
        tfzwv tnydp udwxs ujkyq uomff vnpcf vsbjb vsopx vyzfd wcvsa wenpt wnztk wrexg wyteg
        xbxzx xggsl xissf xiyrk xxmrf yfpfi yhsil ysvdh yuflv zbwms zcdbu"
      erfc: "plan:smpul aabzs aeooi aodyj bmqdu cbocp cjegb copks cztaf dezut dggkj dqxls
        esygo eupvw eusmp ewabh fdjfy fijko ftdul fyuoh gdcei gdvqx ghkxj gozho gvrnl haifm
        hfxck hnazt hsqyw ibkql ibuvw ioyag iuiax jsjeu jsmzj kbgkx kbtog kcwvj kfpsd kggpp
        koioh lnlur lrdxl mnfsp ogwcu ohpln oswrs ouprq ovfao pmgry pszkw ptyfz pzgdd qdhsh
        qfqcy qfurl qhhri qkhpf qmsam rdrmu rhyls ruuhc shgyw sjgdz snjwx soopq tgyoj togau
        trppb tsqjy ttpur ubrit ufbyj uhfvd umfde uyhsl uzczn vdggs vijze vqchy vqpnf vtfzk
        wkpjv wwpfn xqkba yhqnf yvncb yxxxe yyfxb yzose zdyxs zplpi zrnua ztwql"
      erfinv: "plan:xwptc aibdb aibdv arlrd ayeni ayens bfjzd bfjzf blnqb blnqm bmxkr bvwer
        cigmc cigmm cwvad cwvaq dnlsd dnlso dpyec dpyet droqc droqz frobd frobp fwloe fzbzj
        fzbzn gadbh gadbq gkdfg gkdfu gtkpn gtqbn gtqbu gwsrf gwsrv hcgms israj isras jabxd
        jabxl kxdxh ltdmw lysjj mdthm mdths mlwzw mwfaf mxzsd ndmnd nhoha nufiv nufiy oriis
        oriit ozomn pcbcl pcbct pizbk pizbu pryhv pryhx qlqsw rgcaa rgcay sgezd sgezo sjksd
        smwya smwyk sqlye uppdq uxfer vcxmw vcxmy vibaa whlzs wieui wieun ydpxk ydpxn zkpgf
        zkpgk zndsx"
      exp: "plan:wyqhi acxgv amuvn aoyka bsxqf bzswq elbqj eorvz fgubn foccm fstij ftsgh gbywc
        ggjcr gmzwc gnpzz gyxtw hlins iakjb ifsuk ikhhj ilvmh jneav lafot lqtxo mknqs mqflg
        nckdv njlyh nktvp nkubd ogfgu puicl qslbz qvmzc rkqoa tstza ufnty ulczb umlva uneiw
        unvyy uuhon vahrm vvhxy wbssv whxrw woabi xwsrn yiayc yjedu zhrdl"
      exp2: "plan:rfnxt adegi aehoh aftcv ahons akjda bcufc bdvoi bgyyv cdqmx cgdte dgwee
        dgyky dknzq dtibz dverw dwrnd dymoo dzoqb ebvuc ekatz emzmn epjcz ewbjy exyol exzak
        eziyr fgfar fjwfs flqxy fpezl fpywh fzvjn gaxht gcgan ggfpa gjtvg gkbae gktfv glstf
        gtixs gubze gvfwg hbvcb hhqhl hoazr hvuss hwunw hzpda ijiry ipuhu iwwpd jbalp jpyqf
        jrbha jutfw jzubz kcwux kjdsk kmzup kntbf kwahh kytqx lsukn lxzdl mccye mlmiq npqqc
        nwpwv nxivg oaizi oawiv obmdp oezav omvzr ozxrw pbzcx pffni pjfkz pjwtu psnxl pveqy
        pvtyb qboip qhrjw qkehs qkicq qmgku qqeyj qtauf qwxop rarjs rdqxo rqnzu rwvdu rzecs
        scfua sdkqw skihh sphpx srxba swfvn toudu tqcjh ttijc ujfdu ulaiv ulrlo unrdz uufsr
        vauie vcgns vdqgh vjjhe vjzdf vppti vuaon vwwuz vwyqn wavul wgrdy wipqp wmkgs wncsg
        wpmeo wqzdw xchrv xfbyx xfkzm xkddi xksyt xnjov xnqce xolzt xopme xqjyc xttmk xvked
        xxemh xyzoi ydaxd yfidi yflsl zbhrp zfysp zjgzp zjwfw zksnd zmtmu ztupx zwdth"
      expm1: "plan:ufohm atoil auecx axmjr beonj blvfa cemuq chenp cnqkh crraw czird ddjjp
        duree duzll ekxxj elsmx fquak frxwx gbsjj gcdqm haczw hvzte hywkg iwfik jmqzt kerbs
        kkpqv luapx mmlww mtyjg mwvyo mxobe nlfmz nrjwn ockdi pawun qqzqh rcbkb swhmv tagpk
        vhoem vjtjd vkrcg vxvmd weidx wjstr wlzez yfwdz yhrnt ymhcw yvfwb zdljw"
      fmax: "plan:txkqn bkizs cyyok frbph frbpx hbqkm hbqkx ldbqh mmozt mmycb oudio ozuig
        tgnfc tsykd tvkxa tvkxx uajcd vlzyn vlzyt wghob wmjca zcsrk zcsrs"
      fmin: "plan:deouk fmnkg fmnky fvlix gluuw hfrvz lxzlc lxzlw mukol nuvjk nwvrf nwvrp
        swxeh uxajb vsxea vykba vykbs wabzt xfyqa xfyqf xokhf xokhi yfpka zpgku"
      heaviside: "plan:jnigp asyuc btznq cahcy dmyvz doxvm efvfo emjuz feasl fmsus ftcyb gasrc
        glmqb gpabx guzsh hayvs hhmsq huddv huoml hxqvb jlnku jpcbu jsgmz kgest kgorj kxbgm
        lcrxj lssvc mohhw nnpja nzhyg orufz oruyx oyooc pjfxk pocbw prdgz ptryg qwhkf rarwc
        rvqhu ryyes sefcc slznb svznz swpiu tbmar thhut tkkgx tkkyb tthdt ukhrg uslfs vizin
        vtset vuqaa wggzu wpeav wrbgb xitgb xmlsh xxxrq yffqo yfgmp yrznm zaxwe zoaah zzchs"
      index_select: "plan:pywoe shhpc"
      isclose: "plan:sjbfy mgdtl"
      kron: "plan:vuibz clhyu clhyz dhrecfb dhremgc lraqd lraqj mhcko mhckq myqxqpc myqxwwb
        tctibtb tctifnc uelcchc uelcorc vhmqm vhmqo ymhmt ymhmx znvji znvjj"
      log: "plan:abdbe asbat bodar bruto btslt bvohr bxelz ceoti cmdos csoto djuom dwzwn evorr
        fngtq grbek hizew ikpri imdvd ionvj jgzxo jhdnx jiamp klzsx kqune kziez lelsc mqqfu
        muwma nhhqh oiowm ovdhp pdngy rflny snyhm sonbz tyyox vbiwe vielf vvbkg wdong xjrel
        xomim xzsmp yasjr ytxxv yvtsg ywrhn zbpbu zcjeq zrzno ztpue zwakv"
      log10: "plan:xqgfl affib afskd atntu bbdxg bchxt bcvlt bkdku bnmov bozpt bxidl cargj
        cfgon cqxzf csgxq cvmho cxnau dbolp dkdbc drpzl dsrnx dtzep duqta dzqkd eeppv egpff
        elfhp elmmi epiqt exmbt fghzn ftncn fwvyb gjaks gkmce glshq gvqra gwjfn haovr hizgn
        hjvut hryeo hsgof hvfjo hxkff iebwq ieofx ifnux ikajb inago irwuz iyyns jiqkj jkelw
        jlzmq jqirp jyjov jyrff jzqzl kfztc kolvf kqswt ktwuo kvodh lbgkb lctvm ltbbp ludrb
        lxqnt lxsmn lxxuh mdzjs mjtwc mkfrr mspbx mtfxx muawn mvghv nexsy nfndx njwvx nnfrt
        ntqvf odfqy onpao ormwk otobi owypl ozlaa pcywv pfymq pvfgr pzffk qhjql qnrpz quwdw
        qzceu ravpt renkx rjeke rktxi rloaf rmgzz rtjnn sdpqs sebmk sfgza slcdt slnvy sqyjq
        sthqj stitm swkgj tffji tnjri tspku ueche usiny vcytw vergx vgmjd vlwkd vskns vtokw
        wccfz wgvvu whezu wmgta wnxhv wvhoe wwxas xllmt xwncc xyvdt yahul yfqqqud yfqqv yiafs
        yjgnr ymijn yolnm yooyg ytjuh zatuf zfwte zjvgc zlfko zlptn zlrvx zojgz ztgmf ztvbn"
      log1p: "plan:emqyl arcmm bmnku coxlw dvqlv eeilv eicsy eqden eufgg fhwbs fsjxs hwtdp
        idmhb illef irfqw jdffg jdxpq jengq jiboe jxkyq kpitc kqrvp kxocq lazxc lsyjq mwxlj
        myurj ndpzo obwwv osayc ouplz pdqtk qcjzm qfhlk rbtdp rtjea rvxtz tatxz tcxay tficy
        tfprq uiwfw ujxkp valrq vzumq weswh wusnm wvhge xevzd yjstu ykmjy znfdw"
      log2: "plan:fahji abrbi agpdr akbha akxvy aocfz apxga atehn bjboa bkygc bzhrk clpjt
        cohdj cpsrj cujku ddvhj dnhfk dnkss dtatx duhtw dwymi eaedx ebguy ebivv eexfw egyhh
        eisjf esaes etaew faawo fafyi ffkwa flxnm fmgnn fnnui fzgta gedse ghuis gitav goamc
        gpbcn grnnd hicrl hisrn hvivz ipjzp iqsgc ivomr iwooi ixwem jgpmj jhddv jiziv jnjet
        jusxc jvxwn jxghu kahhb kdpmv kloff klvjc knqfn kughy kxdhz lncvc lpfmz lpxmx lrsuq
        lvpoj maqgl mcqos mcxun mhfuw mhmfc mhpin mhpvd mujmt nbshs nfvll nhfcn nkrmq nopfv
        nsiqs nsobp nxpsj ogiqy oixes ojagg okkuy omyvr orwlp pglwm pmyli pongv pyhes pzirr
        qbnrx qfrac qlaob qvfaw qzxob rflao rfmek rfzkn rlgyy rlukn rnnqm rtywk sioiz spjvp
        svjzm tddtl tiuae tukqo tumsf tvgsc txcgv tzksi udkbt ujvsk umine unirm uzcpm vcjsf
        vgven vkhzx vmehm vrmhs vtdzx vujmj vwcei wngfs wvfhe wzzaa xazbn xcqow xngbz xofsd
        xrehb xtfjs xtowz xwhpq yxewd zemwi zgajk zgrtp zqtys zrqac zsovh zwgxu zxyig"
      logit: "plan:bysbj aebxt aperv bfklt bgjuz briaj bruwe bvrnl bwjld bxbwm bzxtk dboep
        dlhpp drncw drprt dshhn fbaxa ffajw fjpmd fjzrj gsvyz hdiys hemmg hlypa hswjc idfwx
        ifzoc iiekp ikqye ilqnr ilqzv ixall ixtwc jajaf jhbuj jkmir jkssq jsnqg jzkbz koeuw
        krgvw lbfma lcthq lihxg lvwfw lxfun mahud mqewc mulmb mzuak nufpc odmqw ozcoc pbkid
        pblja pqngu pscor pvbef pykmi qcxor qhatx qsmkk rahac rnhkd rxzgr sbvqm smgin soopr
        szboz tjgfz tsapq tuxvr usnbq usrht vgoht vhwrr vlupz vwqov vxiwx vzkwd waiyk wwkmj
        wyvbv xljqb xrvso xuiyl xxotw yaswc yblaj yovzh zfhge zstvk"
      masked_fill: "plan:qbsca aefvv ahsgp amnmy aqaqy asbkt bhyyj cdrov choiy ciqzl cxaht
        dawzt dpuui dtouu dtyfu ecrbi edtic ehsfs ejgdt eywes fcael fxxsz fykst gazrb gclkl
        gkgco gnxer gqfhc gwzpy gxvqp hiyag hnbyn ietck ijsxt ilszr imqps inrvc irukd itcgb
        ixvzp jhkdc jndwy jtwcv lfosd lgttk loahs lsimk mhjui mhmpe miqfs mxcil mxdep nkhpi
        nvmgp nxtdm onkhq ovsmp pnmdz ppojb qbjwa qldzg qsnng rhvdk rmktl roglx rrlov sjmzm
        slhua stjwz tcaek tcokt tfwwe titrewe titrt trrua ttmre tzaga tzyur uager udnug uezvl
        ugexq uivjn umsde upkdu utmdd vbhnw vhntj vjhoz vjsxs vryqv vwnom wfbdf wfbdkle wlhvu
        xijer xixab xudnf yaszg yayye yayyy ygvrj yldks yqnma yvhzy zqrjq"
      max: "plan:xaupl aabny aapri afahr aitos amdox anzbz aovou aryht aslwo bdqoa bmzgv bqbqm
        bvizd cbvpo ccnrr cdgoy cenva cgiws cgtqi chmtl ckkuf cmdnh cnttp cothp cpfwu cqipq
        csrzy dbsqs ddrzy dldhj dntxb dtfvx ebkxi eczdn edlsz ejetj elmjg evhpu ezebb fdzjz
        fhykj fildb fjyey fkwsm fllwk fntea fqksv fraht gaerl gigad gkiet goeai gpaon gpczu
        gwtim hgvcy hjrew hkvll hlfuf hnsbg huwvc hwnqg hwwov iadxk ickkf idusj iiqyp iitsv
        iokdv iypwh izmiz jisaq jmtcu jmzmf jondi jthdq jwkku jzlrv kfhsj kicmr ktdcm ktkkp
        kvebn kvyev kwrik letpu lheue llhrh lnxwl lolzq lqrhd ltqre mfmxr mfywf mgupf nbszg
        njfix nlqsi nsjiq ntvnm ocsbo ofgtu ohfkz olzmc ovems oxtoo oyjkz ozslp pguld pieuv
        pjtgl pkjkz pomup powgr psywo pylyt qblhv qcctj qcgiu qezsh qktxk qlblx qvufz qwvhm
        rncdb rpxqt rqwmg rtfrg rzpzx sbbch sdvuh seofu seyuj sghgp shdsz snpwj sqfpn sspex
        ssumz swjfk szthk tnuej tnvlk tqzaa udear ugssi ujquv urwgl usvfa uudwd uybqx vebxh
        viurg vktfd vozsw vrrxw vscvf vuyuw watmi wffsy wnipd wxtrm xafdh xedgf xlfts xwjng
        xwmac ycxkj ylwoq yndek yrtnm yzern zcblm zdtak zgzmk zhdkt zkgpp znydx zqboe ztdbb
        zteda zzlpo zznbc"
      maximum: "plan:zunlq beftl boahd bvhzc bvhzd djbss ezrii ezrim gsinf gsink jkcvm nzqzl
        okcqy opjwc pqxhh pqxho rrhak rrhat tbujf tgeau uyffk vketn wvgca wvgcl"
      min: "plan:kjyvh adzgq aepzz aitnj akocy aphim asklr aspww aunvh avbeu bbqhq bgqfe bozhg
        bsues ccrnu cefzu clyov dbard dbbuk dfocg djumr dlvst dorlc ducav dwgwa eduje ekmma
        embdr enequ eofki epqxc esjxu fdbqf fevlr fgumb fpteq fqspb fvqii gaooq gaxeo gbsnq
        gkkmw glhrc gpjwp gskri gsvlr gtpwc gwlan hgdjp hmnsc hngka htrth hvidw hyhsw iaxsw
        ifrui innzz ioenh ipboo itjzh itkcd itovg jhaib jhdql jldvu jorio jyplm kgouq kilhd
        kjauz kkdcj ksree kuxyk lctmx lfsno lptsw lsbmg lsebd lxpka lycgn lzhzo lznia mnbgl
        muxpf mwpta mwuws nfkfi nlsur nndzd noswq npinj nssxe ntlnf nwjgn nwmqf nyodx nzhbr
        oeear ojnwf ojobo okdzq oowve osszi oxafb pdjyg pirsc psbjm pzgas qbkmr qcrnt qhfek
        qkutj qrtii qsfhd qvewc qyrmw reotq rgkqp rguwm ridpu riseo rpojt rrwgb rtfbk rwppp
        rxuvf rxybt ryddq rzftg sgkxi sklsf skrqf suvvs tcxlu tenpc tladb torvi tqiui ugfhp
        uhgvd uiyly ussiu vcepw vcjdb vhahg vimxe vkleq vngtt vpkid vrdgr vtvqm vvjqq vxmms
        vyphm vzhwj wehtd whnbn wsyjo wydgx wzxmv xmcyz xmghr xykdb xzszy yabsh ydywy yhfme
        yiarn yiqjd yrfbq ysmjn yznyf yzuau yzwrr zaaxd zahsl zbgkt zcmnf zhcea zijbs zjybo
        zmxns ztefd zuiwp zwuke"
      minimum: "plan:ulfxh avfwe avfww dqrlv dqrlx dydef fbpfi jvnqt lkbcx mwhct pmpvu pmpvz
        qmfut qmfux qmljq qmljy qoxyd qoxyx rugdo umzsh uzqmu wkfdz yqmsg zdyrf"
      mul: "plan:rgqgl cevnk cevnu ctzhu dhwdv emisz ftcox gnyxx hckfl ieczg ikefl ilucg iluch
        ingph ingpl irocx lsozl mykqu mykqz nakuf nakul pddnh pddno srmev ysocx"
      nan_to_num: "plan:rmnyo aekns alebm alhtn apmex aqhoa arqbe arwco axrcg ayquw azbum
        bcoaf bolcf clxks cwyjd dncol dtyip dynqb ebgxp egiok eovah epnyb fawxo fejzs fgkfc
        fmimw fxcvl fzrbo gdxbv gerzh gexoj gipcd gjadu guwet gyatd gzfrg heijp hevuk hjpnl
        hpraq hsjpa hsmjk htpbs hyfbm iarip ibasb iplfz iqeax izpww jbmhv jiszp jkbxo jnbtu
        joefe jorhd jrlsr jtezs jvvcw jzzca kfuwz lyfvp lystp mbbmq merig mmdqj mmtct muloz
        mumqn mweoz mzdsn narpp nhnms nkudc noulk nwske nwzoj oakuw ocrcq olnil onith oqpvw
        ouusr oypll ozhoy ptmsp qayzn qkndp qobxn qqpgr qzbkx rcolt rkosl rkywf rtpjz saikw
        sbzdv scrlj sewmh snsbe spnwq staul stxpm sxnqw sycic thjhm trjtn tsrmw tswkr udsec
        uisce ukrin unxnl usloc uuhtv uvtfp vntgr vppys vwtdq vylgn wexir wfvdm woukj wrasc
        xbbsd xkech ybnwr ydmjx yepwn ykkly ypqmz yseyv zhvtp zxfju"
      nansum: "plan:zsgzp auwiw ennbb ftnrw hetdi hxkeu ilhwx imehy inmoz iwsam kossm kxexa
        ligks mlrwl pejpw pkmze qymcv rdmhm sjhdw ssbnq ugrbd wxqgo xdfjw zgvvx zpadt zwbyx"
      outer: "plan:tsyqg clgka clgkg fltzo fltzw iirsa iirsy iztgx qonzg qonzs upfdk upfdt
        vfkcb vfkcv"
      pad: "plan:hhobj lbtqz"
      permute: "plan:eujob chycj drbmh klqbp kmbth kzwfi lkqhj mmbty oqabs pttfn seoym syroc
        syzbu uejlk vmzga wfmkp wjzvj wtwbh xxzml"
      prod: "plan:gnsgd afmpg allnagg aqeef bsbgase ckfdl cnspkwe curgn dpehyic dzwfu gvfoojd
        hrvhwub jqwzvlh jvlfu kgtwtwe lhfdr nmjkqrd npwjhob npwrq nrdxk pxfwdwe qvjlm rfedo
        rfjitwe rgunz sgocn sgocuhb skqnnwe tdbztze tjwrmic tsata ughju umyah uvxxjbb uxkhsng
        vcdejwe vfquqlh vhlkdic wphhjbg wsrpvub wxonilh xquxjeh xtoym ycdoblg yukyw yyxor
        yzupmic"
      rad2deg: "plan:pjdkq avtfu bpnsm cfreg dlyjp dosej dzsfy erikz fihse ifarz iuqxp ivntm
        iyotw jltdy jpkfc lbbcz lcbtn liwqm lwhhe mblir mfjao muskb ofccu otgmb plinl ptbsy
        qrmps rbhyg rwyxk srgcq svymn tfakj tfgkb tnqhm txubo tytme ucjhp ujcrn urcwa vvmur
        vydlw wrhsl xhsjt xmqsd xuypv yenxh ylzqj ytkmg zakpr zvauv zxpwd zyrav"
      reciprocal: "plan:qgqlf bghhm bnhtgcf bnhtx bplkeqd bplkl bppju bppjxoz bqnhk bqnhrpi
        cejjwod cejjz cpukelh cpukj dhqhiod dhqht dtvog dtvonoz efafl efafyud ethbv ethbyoz
        fdjfmsd fdjfn fzdohzd fzdos gdhuhyf gdhuu gdlra gdlrfsc gssaccf gssaj gvrab hgwpw
        hgwpzaf hyecnyc ijnxc ijnxlrd itgvk itgvvrb jhvnc jhvnrjd julmtxb julmy kukdl kukdwje
        kvqfloz kvqfu kxwsa lgiobuh lgiom lhfhhcf lhfhm ndsthyf ndsti nsxgqdf nsxgv numwbzd
        numwg nvovi nvovzid nwjid nwjiwpd pgggc pggglph plxek plxetsd pwdbike pwdbx rfdyc
        rfdyzyf rodmnyf rodmq rwjzeae rwjzl sayaxyf sayay sbzoh sbzoozd segehwd segeo szxwk
        szxwllf tolzaud tolzd tvqhjte tvqhq ufzamkd ufzan uhqtvld uhqtw vufrh vufrooh vyisa
        vyiszlf wagidrb wagig wiotj wiotymh wnkvh wnrqdid wnrqo wsacayf wsacl xguxisd xguxl
        xljvh xljvqoz xvlqarb xvlqd ydzma ydzmlgd ylqvmtd ylqvt ymetfcf ymetk ysuos zsdjxvd
        zsdjy"
      repeat_each: "plan:xxmli aagnx acmmp aesio aqulh azjot bgtws bgudv bhsmm bnfkz bniyg
        bzdys ctyam dbpeq dgwcu dilch dxpdt eanvi ecgyu erpnq evdwu ezjfu fwbdl gkkbn glmja
        gukkt gyspx hcebp hotvn htkll hvgfy hznvl icscv iuoza ixvmz jdbjc jggtj jhepk jwtqb
        kddwr kkefl kpidv kxias laozo lbban llzsp mgbxx mixdc mksxx mnqlb mrece mzgpt nbmed
        ncymn nnsky npwuy nroep nrutm nvskb nzzgg obmep ouqch oxtzh pcdxm pppac ptikh qkjqj
        qniku qyyhe rfhvp rjpxy rtzhs ruddf rwkoy rxbdr rxyoi scdos scnxd sgwrj snnwe somlv
        sopqp srfph syrfs tjlyz tnvfx urjgk vptcf wfrlj wtjlj wytoj xkpzz xnbvn xrgen xshhj
        xwzou xynzz ydgzt ykmnb yohts ytgxc yvbhx yvqcx zdawe zycbi"
      repeat_interleave: "plan:opkwq ddzxxtd eyyvd fbbbw fgmhj lhjcf mevyx ooyzn rdhvg rewir
        tchvb wabse xwomf yqfha zestj"
      roll: "plan:viepu caqrc cctbl cesve ctstq dilfz djiru edare eutod exflk fbyan gywtc
        hidcc hmgzp hnjzk inydc jrupe jucsi ltzqd qgdxx rxaar vilux vqvsl wpyqb xwefu xwpss
        xyavh zsdej ztxzc"
      rot90: "plan:kgngy bfteh bnrqw bozjw ccnyu cdozs cktcw cozdu cqati dcibq dhfti ehdix
        fdzlc fgbdh fopfe fpvbl fvxmy gfsic ggtuo gihev gktzh gtokn gvyup hhvzg hiqfo hjxpd
        hnbmw hvqna ijybr izsfa jfppu jjpgw jtbyj lvxwd mcrnk mmrsq mnpar mtcrp mwfgf ncsdb
        nekky nguug njsdh nnpgq nqkag ofpyf ofqnv ookia orcuq paquo plakm psela qscha rrmap
        sssxj sswiq tetly tgxjh tuxai vfypf vjsap vnmmt wpgvk wutfp xbawa xunsz ydfzt yomcl
        ywidu zdhiz"
      sigmoid: "plan:dpriw amvaa ansyh bdpjb bdpjg becmd brliu burqd bwslq cgukw ckcmj cqecn
        cqecw dfnjn dgkyw dyguc dyguo edvys eftll eiarl eiarn ejobk ejobr elsko epfug epiqg
        ffulo fhfdb fkeum frorb frorf ftlef fycec fycen gfltf gthjx hivzy iafqk iclga iclgf
        ixxbg janwf janwn jdoyf jdoyz jnlpc jnlpl jyufy kljpy kvfep kzwcj ldgea lqvxa lqvxt
        mexuc mexuh miyba miybs nsark nslje ojllc ozbdf pawxc pfyuh pfyuk pllbk qclob qfebj
        racxa rerjt rerjz rfiiz rlfkn rslcr rslcu rsulw rukxk rukxm sfnas sfnax snpqr tpgin
        tzhwt tzvmr udcdr ueszh ujnnm unabr uwfjh uwfjk uwmpw vbiwb vbiwy vezdf viufd viufh
        vlvcd vlvcq vpukz vtqde vtqdt vvbcm wpygf wpygr wqwdm wsjiq wsjiv wsqed wsqeo xiptk
        xiptx xoywq xqkov yahze ykhzv zaosp zmvad zpsyb zpsyu zpywu zsaxt zuddf zuddi zzkfa"
      sin: "plan:mriyh aglsa asyvp aujru azbim bnbcc buxhn czmhv eaims ejrdz exmxu fjdis gymin
        gzadh icxpt joovl jothl kifas kijur kioyn kskwo kxfxz luezh neqke nhorf njayi nnwbw
        nrfbn nxuiw olywf ozdkx pkots prlca qevxn qjlhl qppdq qqpbb rjzgl sfjhy taqco tfrda
        ttlts vxlzp woafp xbayu xcdzy xpqiv yfsfw ypqll zhycr zkbrz zznew"
      sinc: "plan:yqbiv acqkq autpckf avvgr axczk bfpzr bjonuug bkwol brvvn cpswb cscrp dfgpi
        eakov edsdc ersdz eusyoug faauqug fcbje fkgih fvilt glnlv gmvnnaz gykkf hlddo hlxxb
        htrsp ijqet ixphg jfoutug jmyznug jnvjq jtwhvug kkjigrb klyyfye kmpvlug ktpom ktvklug
        lcqco ljgvdje lwdbj lzobmug majfd mmjfi mngnh nrxua okvbtcc phhgl pivnm pugnc qadhh
        qelnt qrvlv rbogs rcrck rlbmi ruwwwug rztimug sjxyw smuaycc spkfy tuokk udgfkcc ufcmt
        ujugb ulpot uufxb uupqnve uwlhd vcnnu vdnamrg vlwbt vvgaa wilrl xfrsy xjxtoqe xkcuhte
        xkikh xzsks ycojq ygsps ykvgs yropa yxhmr zfbvsje zlujw znqui"
      sinh: "plan:zacyo ackyu ajaqw aqfca cduam ctmkt cvozd dywqh efrmb fsqdp gdhez gpqdg
        hexye hgxuk hqcjm htifl jigzs jkkvu jvpax kcnvi lfzwj mjmbv nbrem nmkbo nojvf nxfnn
        oezxp okdtp peufu pruru qhxmt qoeqh recpx rjbuw sgppx stapj sywkl tqnic tvqlv uaamw
        uczuk uqfwj wjlyk xlksa xqofj yaaud yhuww ywkib yzklp zdrgl zqfca zxxth"
      sqrt: "plan:dyncx aozlo chhci ckxiy dpknv drrvv dshbd edmca epovo erxdl fgguz geime
        ggyrj ihcmi ikeyf jmjeh kftxb kkidi kuyhx lbdlx lpehn lrkab mldti mqdar nbnji obvoh
        ocefz onbmo ormxj pbwpc plupj pnksp qmzvu qwdgv qyltk rqtfh samdy sjwym ssfmw staif
        toawc tuafp ubric ucclf umnxo uulpe vwddq xeyfp xmknm yljvp ywpyi zrvpv"
      square: "plan:wubra dknyn dnvhu dukqe exwza icurt rxger suyxv uvgee zouss ztkzj"
      stack: "plan:fgmps aiohq nqtyv sefir shcoy vcxak zpmpo"
      sum: "plan:tlvfn agbjd bbybw bsjwu cvpfa ddtqr fvaar gajuq hgbmc jnhbs jtrns kcwpp lfexm
        lqxda njloc nzaiz obzft pynla qileo qmgmz rrsxe spsov vjmdo vtjep vtmjr zngli"
      tan: "plan:eaxah abtug asbxm cnrxt cufng dmxiz eomdp eyqcc faipw fgbbn fttse fwwqt gdfjh
        gwsnc hdxcr hedac hmfpz icsyf ijsnj jejth jglcp kfqrv kgqtx krrev kyapb lghft nrdro
        nvhyz oorwz phcuu qqspu rkrxa rmjfn rzsxa tryig uromh viozg vsowz vspsm vzawk wopgi
        wqygq wwsba xzwae yajvh yavqv yhwno yqvqc yvadc zfqjb zwkhj zymgo"
      tanh: "plan:ojwfs adtow awcpn bmqyl csfeg cuuul dhkqp dills dqzal enfaj eodvt fvgxz
        gjepe gpbfw hnbef hpffr hqdkd ioogk jaekd jjlhe jjmgd kfgua ldcob ldkzz lsvse mhuct
        nytyf oadxu oamnf opckp pabqv pidvq pkuau qggws qowxj qscii rguid roreb sgztk splsx
        surfa sxtte sxule trcya urpkt wmdjh xazwf xilpp xwhgg ynkdc zcndx zlmqa"
      tile: "plan:rwtzb aynzq azzdxqd bgpeudf btctkgc bvdtq bxgruhe cazdx cbxfq chvyv ckezd
        clghs cofrgje cxjdv djrjbfe dnmhahi dqcnzhe drnmuke ducdcce dvcjy dxxrizd efyjjde
        ejwms erjyyhe etllaee eufrqge feagdae fiyxi fjiquzd fpyiuee fvyah gavlyie gdsiahe
        gougp gyyls hkeykde hyktvie iqivd ivaydxd ivpxtfe jghldbe jobjs jqfdqde khpbe khzfjle
        kljtm kpivege kpuqtce kqvfe kveoe kwcojce kzhgrae lbxdjbe ljedibe lmdgspe lmohuae
        lplkezd mgyhhyd mhzesbe mqxjl muanxrd mwpma ngvfjqd nlylmce nxmrobe oieqdyd ojkisje
        olkzryd olndxje omrsfwj otojpee oxhiube pdxxn pgwtkce prkiwee pzawrzd qljigye qljiuyd
        qrjxqfe rfyhkme rikcgmd rukdz sekkfsd sgexe sqpmj svybjae tehps tibpjwd tpilobe
        tqrmusd tsixl ubbuvvd uijpezd uivdv unsstie uscrkke uxewade vgvvyyd vhkfhzd vnprgzd
        wexvxhe xabeaze xabevee xahydxd yammoif ypnqcyb zareuge zblglee zduvs zleggde zoukx
        zrywfhe zwbyfee"
      tril: "plan:oqujg hwwjc"
      triu: "plan:mdqqr sbvzp"
      where: "plan:fstwl ayjki azzyc bbjif bmxre cayqq cayqy cqpvh cxoty dzihb egnqs ehlhd
        ejzdh ejzdi euohq ezilk fufhs gafan gqqsd hduwa hlcex hvlky idzjs iezeg ihcgt itfkz
        izosw jnjxi jpcao jsxwd jsxwz kexho kzquy lwpeg mligo nhurr nieft ntfof opgwp pfrij
        pvbfs pvbwf qjjrb quhjq rjvgj rmhgl sbnav shfqc spgxd uvbpd uwnta vdcob vfldp wliyg
        wmfzv wnmvo wzyax xiraa xiraf xkfja xurqb xurqs xyzla xzfyq yjmyi yjqcf yjshj ymuco
        ymznd ymznx yovks yrtuw zalos zkovx"
  - level: quick
    seed: 0
    dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    cases:
      prod_axes: "plan:zlvmj abozm buwmocd ctsizuf dfozwnd dixgx drxsjlh eqwijhg gyyqxlh
        hdfahic hmgkzqd ioopp kafor mdngoub mkfxd mkfxqhb ncres ngfttgf nxetyse ohcqx puorcrb
        qrwmrwe rbsho rcawvtf rodwc sgusqpb teckrrb tecks tgpjf usjkv uyijehb ygvia zhioz
        zlhnwic zmxldxa zmxlg zzkqj"
