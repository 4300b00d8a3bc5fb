# From mygrad 2.5.0 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# every op and dtype.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 4
subject: mygrad

divergences:

  - id: "553f755f"
    title: "prod: forward gives wrong values"
    example: "prod([100, 100, 2, 1, 2, 100, 100, 100, 1, 100, 20, 100, 20, 100]), in uint8: got 16000000000000000000, expected -2446744073709551616"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [prod]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "bb0f95db"
    title: "prod_axes: forward gives wrong values"
    example: "prod_axes([[100, 100, 2, 1], [255, 1, 255, 255], [255, 2, 255, 255]], dim=[0, 1]), in uint8: got 10997679875625000000, expected -7449064198084551616"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 3, dtypes: [uint8]}
    covers:
      - ops: [prod_axes]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "958156d0"
    title: "acos, asin: backward gives wrong values when x holds 1 or -1"
    example: "acos([1.]): got [0.], expected [-inf]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 20, dtypes: [float16, float32, float64]}
    covers:
      - ops: [acos, asin]
        pass: [backward]
        kind: value
        as: [infinity misplaced]
        when: [x holds 1 or -1]

  - id: "0c330d82"
    title: "maximum, minimum: backward gives wrong values when x equals y somewhere"
    example: "maximum([-0.8125], [-0.8125]): got [0.], expected [0.5]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 47, dtypes: [float16, float32, float64]}
    covers:
      - ops: [maximum, minimum]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x equals y somewhere]

  - id: "0117b7d8"
    title: "arange: forward gives wrong values when step = 0.1 and start is not 0"
    example: "arange(-100, 300, 0.1), in float16: got 25 at [1000], expected 5.5511e-15"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [arange]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [step = 0.1 and start is not 0]

  - id: "6ecc77e2"
    title: "leaky_relu: backward gives wrong values when negative_slope > 0 and x holds a zero"
    example: "leaky_relu([0.]): got [0.], expected [0.01]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 24, dtypes: [float16, float32, float64]}
    covers:
      - ops: [leaky_relu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [negative_slope > 0 and x holds a zero]

  - id: "c782198c"
    title: "sigmoid: forward gives wrong values when x is between -14.5 and -11.1 and the dtype is float16"
    example: "sigmoid([-12.]), in float16: got [0.], expected [6.14e-6]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sigmoid]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [x is above -14.5 and x is below -11.1 and the dtype is float16]

  - id: "7ee12096"
    title: "setitem_by_mask: backward gives wrong values"
    example: "setitem_by_mask([1.], [True], 1., skipped=0, form='element'): got 0., expected 1."
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [setitem_by_mask]
        pass: [backward]
        kind: value
        as: [zero]
        when: [always]

  - id: "23ee51e2"
    title: "augmented_assignment, kv_cache_update, setitem, setitem_by_tensors, write_through_views: backward gives wrong values when x needs no gradient"
    example: "augmented_assignment([[1.]], [1.], operator='plus', part='whole'): got [0.], expected [1.]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [augmented_assignment, setitem, setitem_by_tensors, write_through_views]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x needs no gradient]
      - ops: [kv_cache_update]
        pass: [backward]
        kind: value
        as: [zero]
        when: [cache needs no gradient]

  - id: "f93bbe79"
    title: "clamp_between: backward gives wrong values when one tensor is both operands"
    example: "clamp_between([1.], [1.]), use=shared: got [0.], expected [1.]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [clamp_between]
        pass: [backward]
        kind: value
        as: [zero]
        when: [one tensor is both operands]

  - id: "b1b19b86"
    title: "hardtanh: forward gives wrong values when min_val is not whole and the dtype is an integer"
    example: "hardtanh([1], min_val=0.25, max_val=0.75), in int16: got [0.75], expected [0]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [int8, int16, int32, int64]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [min_val is not whole and the dtype is an integer]

  - id: "c1627dbc"
    title: "sub: forward gives wrong values when the dtype is uint8, and either y is a Python int or x is a Python int"
    example: "sub([1], 2), in uint8: got [-1], expected [255]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [uint8]}
    covers:
      - ops: [sub]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [y is a Python int and the dtype is uint8, x is a Python int and the dtype is uint8]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values when the length along dim is at least 18 and x.numel() is at least 24 and the dtype is uint8"
    example: "cumprod([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], dim=0), in uint8: got [1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800, 87178291200, 1307674368000, 20922789888000, 355687428096000, 6402373705728000, 121645100408832000, 2432902008176640000, 14197454024290336768, 17196083355034583040, 8128291617894825984, 10611558092380307456], expected [1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800, 87178291200, 1307674368000, 20922789888000, 355687428096000, 6402373705728000, 121645100408832000, 2432902008176640000, -4249290049419214848, -1250660718674968576, 8128291617894825984, -7835185981329244160]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [uint8]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["the length along dim is at least 18 and x.numel() is at least 24 and the dtype is uint8"]

  - id: "254b0d87"
    title: "pow: forward gives wrong values when |x| is above 2 and y is at least 4 and x is a Python int and the dtype is uint8"
    example: "pow(4, [6]), in uint8: got [4096], expected [0]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 21, dtypes: [uint8, int8, int16]}
    covers:
      - ops: [pow_integer]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["|x| is above 2 and y is at least 4 and x is a Python int and the dtype is uint8"]
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "7c39f531"
    title: "masked_fill, where: forward raises RecursionError"
    example: "masked_fill([1.], False, value=-1.5): RecursionError: maximum recursion depth exceeded while calling a Python object"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 507, dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [masked_fill, where]
        pass: [forward]
        kind: exception
        as: ["RecursionError: maximum recursion depth exceeded"]
        when: [always]

  - id: "8df86b12"
    title: "std, var: backward raises ZeroDivisionError when dim is None and |correction| is equal to the length along dim"
    example: "std(1.): ZeroDivisionError: float division by zero"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [std, var]
        pass: [backward]
        kind: exception
        as: ["ZeroDivisionError: T division by zero"]
        when: ["dim is None and |correction| is equal to the length along dim"]

  - id: "13d85b79"
    title: "conv3d: forward raises ValueError mostly when dilation = 2 and input.shape[-2] is not a multiple of 2 and padding is not 1 and weight.shape[-2] is above 2"
    example: "conv3d([[[[1.], [2.], [3.], [4.], [5.]]]], [[[[[1.], [2.], [3.]]]]], dilation=2): ValueError: The dilated window ((np.int64(2), np.int64(6), np.int64(2))) must fit within the trailing dimensions of `arr` ((1, 5, 1))"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv3d]
        pass: [forward]
        kind: exception
        as: ["ValueError: The dilated window ((np.intNN, np.intNN, np.intNN)) must fit within the trailing dimensions of `arr`"]
        when: [always]

  - id: "4016d4a5"
    title: "repeat_each: backward raises TypeError when an input has one element"
    example: "repeat_each([1.], [0], dim=0): TypeError: len() of unsized object"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_each]
        pass: [backward]
        kind: exception
        as: ["TypeError: lenN of unsized object"]
        when: [an input has one element]

  - id: "d14b532d"
    title: "batch_norm: forward gives wrong values mostly when |input| is at least 254 and the dtype is float16"
    example: "batch_norm([[-1000.], [1.]], None, None, None, None, True), in float16: got [[-0.], [0.]], expected [[-1.], [1.]]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16]}
    covers:
      - ops: [batch_norm]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is float16]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "9de69013"
    title: "std: forward gives wrong values when |x| is above 254 and the dtype is float16"
    example: "std([-1000., 1.]), in float16: got inf, expected 708."
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [std]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]
      - ops: [std]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "cae6560d"
    title: "vector_norm: forward gives wrong values when |x| is at least 256 and the dtype is float16"
    example: "vector_norm([-1000.]), in float16: got inf, expected 1000."
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [vector_norm]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "e3b81ec9"
    title: "reciprocal: backward gives wrong values when |x| is at least 256 and the dtype is float16"
    example: "reciprocal([-1000.]), in float16: got [-0.], expected [-1e-6]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [reciprocal]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "1a960d66"
    title: "var: forward gives wrong values when dim is None and |x| is above 254 and the dtype is float16"
    example: "var([1., 1., 1., 1., 1., 1., 1., 1., 1., -1000., 1., 1., 1., 1., 1., 1.]), in float16: got inf, expected 62624."
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "e4d36065"
    title: "sinc: forward gives wrong values mostly when |x| is at least 130 and the dtype is float16"
    example: "sinc([-303.5]), in float16: got [-0.000934], expected [-0.001049]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sinc]
        pass: [forward]
        kind: value
        as: [not finite, unclear]
        when: [the dtype is float16]

  - id: "d573508e"
    title: "pow: forward gives wrong values mostly when |x| is above 1290 and y is a Python int and the dtype is int32"
    example: "pow([1000000000], 2), in int32: got [1000000000000000000], expected [-1486618624]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values mostly when x holds only huge values and the dtype is float16"
    example: "cumsum([40000., 40000., -40000.], dim=0), in float16: got [40000., inf, inf], expected [40000., inf, 40000.]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [not finite, unclear]
        when: [always]
      - ops: [cumsum]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values when |x| is below 2.65e-23 and |y| is below 8e-22 and the dtype is float32"
    example: "atan2([0.], [1e-38]): got [inf], expected [1.0000001e38]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 5, dtypes: [float16, float32, float64]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "77091526"
    title: "div: backward gives wrong values when |x| is below 1.99e-28 and |y| is between 0 and 6.69e-22 and the dtype is float32"
    example: "div([-1e-39], [-1e-34]): got [inf], expected [1.0000001e29]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 7, dtypes: [float16, float32, float64]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [always]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values when |x| is between 0 and 8.43e-24 and the dtype is float32"
    example: "sinc([1e-39]): got [nan], expected [0.]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 5, dtypes: [float16, float32]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float32, the dtype is float16]

  - id: "9332ce0e"
    title: "cross_entropy: forward gives wrong values when input holds inf"
    example: "cross_entropy([[1., inf]], [0]): got inf, expected nan"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [cross_entropy]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [input holds inf]

  - id: "33045350"
    title: "relu: forward gives wrong values when x holds -inf"
    example: "relu([-inf]): got [nan], expected [0.]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 8, dtypes: [float16, float32, float64]}
    covers:
      - ops: [relu]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [x holds -inf]

  - id: "739c4feb"
    title: "cumprod: backward gives wrong values when x holds NaN or inf, or the cotangent holds NaN"
    example: "cumprod([-inf, 2.], dim=0): got [2., 1.], expected [3., -inf]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 25, dtypes: [float16, float32, float64]}
    covers:
      - ops: [cumprod]
        pass: [backward]
        kind: value
        as: [far off]
        when: [x holds NaN or inf, the cotangent holds NaN]

  - id: "e188f13f"
    title: "pow: backward gives wrong values when x holds NaN or inf and y holds a zero"
    example: "pow([nan], [0.]): got [nan], expected [0.]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 9, dtypes: [float16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds NaN or inf and y holds a zero]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "759bfdb1"
    title: "elu: forward gives wrong values when x is between -0.04 and 0"
    example: "elu([-0.01]), in float16: got [-0.009766], expected [-0.00995]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 25, dtypes: [float16, float32, float64]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [always]

  - id: "426b9c06"
    title: "selu: forward gives wrong values when x is between -0.04 and 0"
    example: "selu([-0.01]), in float16: got [-0.01717], expected [-0.0175]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 16, dtypes: [float16, float32, float64]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [always]

  - id: "5a2c2645"
    title: "einsum, pow, reciprocal: forward computes in another dtype"
    example: "reciprocal([False]), in bool: got [0.], expected [inf]"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 63, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [einsum]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [always]
      - ops: [reciprocal]
        pass: [forward]
        kind: value
        as: [far off, infinity misplaced, zero]
        when: [always]

  - id: "2a0051d1"
    title: "acos, acosh, asin, asinh and 22 more ops: integers give another floating dtype"
    example: "acosh([True]), in bool: float16"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1332, dtypes: [uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atan2, atanh, cos, cosh, exp, exp2, expm1, log,
          log10, log1p, log2, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float16, float64]
        when: [always]
      - ops: [clamp, div, pow_scalar, sigmoid, sinc, softsign]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]

  - id: "7325a845"
    title: "add, atan2, cat, div and 8 more ops: mixed dtypes are promoted to another dtype"
    example: "stack([[1.], [1]]), tensors[1] int64: float64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 82, dtypes: [float32, float64, uint8, int8, int16, int32, int64]}
    covers:
      - ops: [add, atan2, cat, clamp_between, div, floor_divide, fmod, maximum, minimum, mul,
          remainder, stack, sub]
        pass: [forward]
        kind: dtype
        as: [float32, float64]
        when: [always]
      - ops: [graph_broadcast_reuse]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]

  - id: "7e064423"
    title: "bincount, clamp, hardtanh, leaky_relu and 5 more ops: results are float64 where another dtype is expected"
    example: "clamp([1.], min=0): float64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1775, dtypes: [float16, float32, int8, int16, int32, int64]}
    covers:
      - ops: [bincount, clamp, hardtanh, leaky_relu, margin_ranking_loss, maximum_scalar,
          minimum_scalar, nll_loss, softsign]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]

  - id: "31d6c2e8"
    title: "clamp, maximum_scalar, minimum_scalar: results are int64 where another dtype is expected"
    example: "clamp([1], min=0), in int16: int64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 237, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [clamp, maximum_scalar, minimum_scalar, pow_scalar]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [always]

  - id: "f05ddd02"
    title: "cumprod, cumsum, einsum, prod and 3 more ops: an integer result has another dtype"
    example: "cumprod([1], dim=0), in uint8: uint64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 114, dtypes: [uint8, int8, int16, int32, bool]}
    covers:
      - ops: [cumprod, cumsum, prod, prod_axes, sum]
        pass: [forward]
        kind: dtype
        as: [uint64]
        when: [always]
      - ops: [einsum]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int8, uint8]
        when: [always]
      - ops: [square]
        pass: [forward]
        kind: dtype
        as: [int8]
        when: [always]

  - id: "9a3e8286"
    title: "reciprocal: integers give no floating result"
    example: "reciprocal([True]), in bool: int8"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 61, dtypes: [uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [reciprocal]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int64, int8, uint8]
        when: [always]

  - id: "45c392eb"
    title: "add, div, floor_divide, fmod and 4 more ops: a Python number gives the result another dtype"
    example: "pow_scalar([1.], exponent=0): float64"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 2054, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [adam_uncorrected, dampened_accumulator, div, floor_divide, fmod,
          graph_broadcast_reuse, graph_deep_chain, graph_diamond, graph_doubling, graph_reuse,
          graph_unequal_branches, graph_unused_branch, pow, pow_scalar, remainder,
          remainder_of_scalar, running_mean_accumulator, twice_squared]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]
      - ops: [add, mul, sub]
        pass: [forward]
        kind: dtype
        as: [float64, int64]
        when: [always]
      - ops: [pow_integer]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [always]

  - id: "61e0a3cb"
    title: "batch_norm: accepts a call in which one value a channel has no variance"
    example: "batch_norm([[1.]], None, None, None, None, True): a result"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [batch_norm]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "b6934f2a"
    title: "clamp: accepts a call in which there is no bound"
    example: "clamp([1.]): a result"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "a01eced0"
    title: "hardtanh: accepts a call in which min_val is above max_val"
    example: "hardtanh([1.], min_val=1.0, max_val=-1.0): a result"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2591d6cd"
    title: "index_select: accepts a call in which the index is a matrix"
    example: "index_select([[1., 2., 3.], [4., 5., 6.]], dim=0, index=[[1, 1], [1, 0]]): a result"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "cce0c53b"
    title: "isclose: accepts a call in which rtol is negative"
    example: "isclose([1.], [1.], rtol=-1.0): a result"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "7a4fcdd9"
    title: "roll: accepts a call in which the lists differ in length"
    example: "roll([[1., 2., 3.], [4., 5., 6.]], shifts=[1, 1], dims=[0]): a result"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "5c78a23c"
    title: "any: results are bool where another dtype is expected when the dtype is uint8"
    example: "any([1]), in uint8: bool"
    note: ""
    seen: {subject: mygrad 2.5.0, level: quick, seed: 0, cases: 19, dtypes: [uint8]}
    covers:
      - ops: [any]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is uint8]

supported:
  - dtypes: [float16, float32, float64]
    levels: [quick]
    ops: [batch_norm, conv1d, conv2d, conv3d, cross_entropy, elu, glu, leaky_relu, linspace,
      log_softmax, logaddexp, logaddexp2, logspace, margin_ranking_loss, max_pool1d, mean,
      nll_loss, pow, selu, softmax, softmax_all, std, var, vector_norm]
  - dtypes: [float16, float32, float64, int32, int64]
    levels: [quick]
    ops: [arange]
  - dtypes: [float16, float32, float64, int8, int16, int32, int64]
    levels: [quick]
    ops: [hardtanh]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [abs, argmax, argmin, atan2, bmm, clamp, div, dot, einsum, floor_divide, matmul,
      max_pool2d, maximum_scalar, minimum_scalar, mm, mv, neg, relu, softsign, sub]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [acos, acosh, add, amax, amin, any, asin, asinh, atan, atanh, cat, cos, cosh, cumprod,
      cumsum, detach, embedding, eq, exp, exp2, expand, expm1, eye, flatten, flip, full,
      full_like, ge, getitem, gt, index_select, isclose, isfinite, isinf, isnan, le, log,
      log10, log1p, log2, logical_and, logical_not, logical_or, logical_xor, lt, masked_fill,
      masked_select, max, maximum, min, minimum, movedim, mul, narrow, ne, ones_like, permute,
      prod, reciprocal, repeat_interleave, reshape, roll, select, sigmoid, signbit, sin, sinc,
      sinh, sqrt, square, squeeze, stack, sum, tan, tanh, to, transpose, unflatten, unsqueeze,
      where, zeros_like]
  - dtypes: [float32]
    levels: [quick]
    ops: [max_pool3d]
  - dtypes: [float32, float64]
    levels: [quick]
    ops: [bincount, multi_dot]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [prod_axes]
  - dtypes: [float64]
    levels: [quick]
    ops: [rand_like, randn_like]
  - dtypes: [int32, int64]
    levels: [quick]
    ops: [randint]
  - dtypes: [uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [ceil, floor, fmod, remainder, sign, trunc]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [clone]
  - dtypes: [float16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [apply_rotary, residual_block]
  - dtypes: [float16, float32, float64, int64]
    by_expr: true
    levels: [quick]
    ops: [augmented_assignment]
  - dtypes: [float16, float32, float64, int8, int64, bool]
    by_expr: true
    levels: [quick]
    ops: [setitem, setitem_by_mask, setitem_by_tensors]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [clamp_between, pow_scalar, remainder_of_scalar]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    by_expr: true
    levels: [quick]
    ops: [index_by_mask, index_by_tensors, repeat_each]
  - dtypes: [float16, float32, int8]
    by_expr: true
    levels: [quick]
    ops: [kv_cache_update]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [fill_by_steps, graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    levels: [quick]
    ops: [adam_uncorrected, dampened_accumulator, graph_broadcast_reuse, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, running_mean_accumulator, twice_squared]
  - dtypes: [float32, float64, int64]
    by_expr: true
    levels: [quick]
    ops: [add_rows_to_themselves]
  - dtypes: [float32, int64]
    by_expr: true
    levels: [quick]
    ops: [copy_within, swap_rows, write_through_views]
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
      copy_within: "angpg bnevb bsowb cfivo cxqrl dbwjw dmeyr dqbzc eslcl gnrep hjnsq hpbnz
        hpdqu hykyw irkqm iwgfg jirjp kjdhm mjzme mkkvi mqffr mtwcf mzzan nkttz nmani nznsf
        otyip qgkia qywzs rnztf rxgji rzqlh sizes:float32 snkln sopwc stcjb swdnm tavvh tcduk
        tmybb values:float32 vcivk virxx vybuy wcgtv wftgz xhkfg xoskp ylrac zrbes zuwcp"
      swap_rows: "bfjhk btslu culii dlacz eaaws edxxs gobry gotzf ihdcb imadv jcagn kymom
        luatz mcbih meklu mmjgi nciij omqza sfdsy ugmoy vzcny xiqqh xufeh yqcqm"
      to: "afmvx agscc ajmpp akvci aroxt aucyt awdji aydmo azunq bqhqc bxrfx cupjz cvgot cvsev
        czlvq dfjkg dxvkb eagvr ejipd ewzlo exdww ezbgl fomzk gbkwr gcmdg gdiyo gedll gibjk
        guqcq hdkxp hlmld hpokh huoxs hvdxy hvrsm hwchc hyzwy icffs icuxj idsgb ifsxu ijllh
        ijmqq iutce iwgpv ixfkr ixzjd jfrqn jkruq jlgdh jokdv jqanz jztgy kijmy knanl kukkk
        kzwot lcooz llalm llozj lrbkz lsqfa lsruh lxcyi lymto mcvyj mpwww mtjeg mvnmq nhvss
        nxuar oidvg oskyp ozbev ozjxs ozvyw paehb pefba pefxi peilb pijvk pukrc pvfqh qgvsx
        qiivn qvzoc qwfct reyww riqep rqqem rsvgt rtcvp rtxwj rvwtv sanli sbaic sedic sggpu
        sgjnw sizes:float32 sjkee slcco sltsn special:float16 special:float64 sqepe sretv
        swhnj tfamh tgwfw tnifz tracp triples:float32 tsaqd ttvss tzvxk uadyw ubedl ukfxu
        uluma uount upagl uqyha uwebi uydcw uyynh uzaer values:float16 values:float64 vcrvb
        vdcwh vfoxl vfqwo vjmue vocyo vqjef vuipk vusfl vxjjb vykvw wqagd xcxvz xdowm xjsts
        xkald xpnvq xrquc xuhwo xvnkn xxxzc ygvzk yinvc ymbnf ynxvb ypgnx yttst yxbeb zamta
        zbulm zfvuh zmncb zukkl zymcu zzlak"
  - reason: the adapter does not accumulate gradients
    pass: backward
    each: "use=accumulate"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, amax, amin, apply_rotary, asin, asinh,
      atan, atan2, atanh, augmented_assignment, bmm, cat, clamp, clamp_between, conv1d, conv2d,
      conv3d, copy_within, cos, cosh, cross_entropy, cumprod, cumsum, detach, div, dot, einsum,
      elu, embedding, exp, exp2, expand, expm1, fill_by_steps, flatten, flip, getitem, glu,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, hardtanh, index_by_mask, index_by_tensors,
      index_select, kv_cache_update, leaky_relu, log, log10, log1p, log2, log_softmax,
      logaddexp, logaddexp2, margin_ranking_loss, matmul, max, max_pool1d, max_pool2d, maximum,
      maximum_scalar, mean, min, minimum, minimum_scalar, mm, movedim, mul, multi_dot, mv,
      narrow, neg, nll_loss, permute, pow, pow_scalar, prod, prod_axes, reciprocal, relu,
      repeat_each, repeat_interleave, reshape, residual_block, roll, select, selu, setitem,
      setitem_by_mask, setitem_by_tensors, sigmoid, sin, sinc, sinh, softmax, softmax_all,
      softsign, sqrt, square, squeeze, stack, std, sub, sum, swap_rows, tan, tanh, to,
      transpose, twice_squared, unflatten, unsqueeze, var, vector_norm, write_through_views]
  - reason: the adapter does not declare second_order
    pass: backward
    each: "second_order:float32"
    ops: [copy_within, fill_by_steps, kv_cache_update, max_pool3d, swap_rows,
      write_through_views]
  - reason: the adapter does not declare second_order
    pass: backward
    each: "second_order:float32 second_order:float64"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, amax, amin, apply_rotary, asin, asinh,
      atan, atan2, atanh, augmented_assignment, batch_norm, bmm, cat, clamp, clamp_between,
      conv1d, conv2d, conv3d, cos, cosh, cross_entropy, cumprod, cumsum, div, dot, einsum, elu,
      embedding, exp, exp2, expand, expm1, flatten, flip, getitem, glu, graph_broadcast_reuse,
      graph_detached_branch, graph_diamond, graph_doubling, graph_intermediate_output,
      graph_residual, graph_reuse, graph_unequal_branches, graph_unused_branch, hardtanh,
      index_by_mask, index_by_tensors, index_select, leaky_relu, log, log10, log1p, log2,
      log_softmax, logaddexp, logaddexp2, margin_ranking_loss, masked_fill, masked_select,
      matmul, max, max_pool1d, max_pool2d, maximum, maximum_scalar, mean, min, minimum,
      minimum_scalar, mm, movedim, mul, multi_dot, mv, narrow, neg, nll_loss, permute, pow,
      pow_scalar, prod, prod_axes, reciprocal, relu, repeat_each, repeat_interleave, reshape,
      residual_block, roll, select, selu, setitem, setitem_by_mask, setitem_by_tensors,
      sigmoid, sin, sinc, sinh, softmax, softmax_all, softsign, sqrt, square, squeeze, stack,
      std, sub, sum, tan, tanh, transpose, unflatten, unsqueeze, var, vector_norm, where]
  - reason: the adapter has no vjp_twice method
    pass: backward
    each: "use=retained"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, amax, amin, apply_rotary, asin, asinh,
      atan, atan2, atanh, augmented_assignment, bmm, cat, clamp, clamp_between, conv1d, conv2d,
      conv3d, copy_within, cos, cosh, cross_entropy, cumprod, cumsum, detach, div, dot, einsum,
      elu, embedding, exp, exp2, expand, expm1, fill_by_steps, flatten, flip, getitem, glu,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, hardtanh, index_by_mask, index_by_tensors,
      index_select, kv_cache_update, leaky_relu, log, log10, log1p, log2, log_softmax,
      logaddexp, logaddexp2, margin_ranking_loss, matmul, max, max_pool1d, max_pool2d, maximum,
      maximum_scalar, mean, min, minimum, minimum_scalar, mm, movedim, mul, multi_dot, mv,
      narrow, neg, nll_loss, permute, pow, pow_scalar, prod, prod_axes, reciprocal, relu,
      repeat_each, repeat_interleave, reshape, residual_block, roll, select, selu, setitem,
      setitem_by_mask, setitem_by_tensors, sigmoid, sin, sinc, sinh, softmax, softmax_all,
      softsign, sqrt, square, squeeze, stack, std, sub, sum, swap_rows, tan, tanh, to,
      transpose, twice_squared, unflatten, unsqueeze, var, vector_norm, write_through_views]
  - reason: the pass before it fails
    pass: backward
    cases:
      conv3d: "rhmbw"
      masked_fill: "pairs:float32 shapes:bool shapes:float16 shapes:float32 shapes:float64
        shapes:int16 shapes:int32 shapes:int64 shapes:int8 shapes:uint8 sizes:float32
        special:float16 special:float32 special:float64 triples:float32 triples:int64
        usage:float16 usage:float32 usage:float64 use=retained use=updated values:bool
        values:float16 values:float32 values:float64 values:int16 values:int32 values:int64
        values:int8 values:uint8"
      where: "anyqo ayjkb bmxrj cayqm cpjxk egnqz ejzdq ezilp fmdnk fufhx gafad gkulq gqqsq
        htbzh iangw izosd jsxwy kzqut mliga ntfoh opgwl pairs:float32 pqsnh promotion:bool
        promotion:float16 promotion:float64 promotion:int8 promotion:uint8 quhjm sbjsy
        shapes:bool shapes:float16 shapes:float32 shapes:float64 shapes:int16 shapes:int32
        shapes:int64 shapes:int8 shapes:uint8 sizes:float32 skdcy slass special:float16
        special:float32 special:float64 triples:float32 triples:int64 tvfik usage:float16
        usage:float32 usage:float64 uvbpd uwntr values:bool values:float16 values:float32
        values:float64 values:int16 values:int32 values:int64 values:int8 values:uint8 vekef
        vltzl wzyah xirau xurqv xyzll xzfyo yjmyd yjqcc yjshz ymucn ymznu yzcvi"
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
        lysar megay mxilh ohxoe onhzl opaml opzuc pnjkt rdoab sdmym triples:float32 tuygn
        values:float32 vrtaq wrzyt wuhcy xctgl xpcyc ycdsk ywkfz zbzmu zgcvy zuvbz"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      cumprod: "bvysh konia kosww kybqt mckeq moirz mwlps qmmir segbn"
      cumsum: "gsnea kggax kllsb nmjij rdnsk sdxtr tiqhs vjmly xbeyl"
      flip: "dqjaq hhnta luezo oafha owrpi ptwnv rugko shugj torxd"
      index_select: "ggqhr gzamb ktido pfrbi qtuqd szekq ydnge ydxlm yfhgf"
      log_softmax: "cqsdn jevmf lvxpc"
      movedim: "bpyqx intvx lqrun misdo nrbuk ormiv tbswy txpdu wjdwc"
      softmax: "ffnqq pwebt tlrqw"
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
  - reason: batchnorm has no running statistics
    pass: forward
    cases:
      batch_norm: "acigs aeooq atwcq beqgu bgzfm bjdne bmuht cpbul dbkke dfbzy djzow dqwkz
        ekmmt empoq etkry ezxyo fggre flazl fplnj fpwps fwbww gdgzy geeex gepxp ggrah ghfrg
        gisqj gmvuu grbuo gruob gygcc hbndm hnycu hqeqi iebwn iejvb ilegp immfg iotic iqqcp
        jbayh jedjf jgczd jialp jisly jkkpr jmnio jmsop jviwp jwzpz jydll jzmmh kaija kdxzf
        kgkqe krntg ktoec kveyw kvzbw kykvp lgyrs lhyga lmcir lrggu mbjid mhgcd mhrxk mpqnc
        mtshr mvfdk ngoyd nhipm nkkce nqmzq nsuco nvuwt nwdiy onaoi onzgd otwal ouxrj ouyho
        oxlfl oxqrs pafoe pdvho pfmlv pgjds pldza plirr pqhiy prill promotion:float16 psxvi
        pypzb qdjhp qkjuv qlref qqfid qutvt qxdta qzzkq rapwa rftdk rlepe rlfge rmlbr rtewh
        rudyb sizes:float32 snqww special:float16 special:float64 spkyb tfxjd thwnt thzzq
        tlrtq tmbxn tmmdm toalf triples:float32 tvbnm twgif tzfmg ubeob unuir upzkp uqanl
        uvirs uwgoz uyquv values:float16 values:float32 values:float64 vfvnx vhzxy viipp wivhv
        wjgnm wjgwo wlupc wrafu wrbtc xbnxn xddvt xpwxd xrxjf xsrkp xzsqj ybujk ycazv ywbpz
        ywbst zdibr zffch zjmsp zroba zuzol zzkbm"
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
      conv1d: "aahqv abojv ahwtz angag apryg aznoy bggwv bikri buwji bxgpq cgaad chkng cpsln
        dhxrd dtofs efivp eioot empei enxoq fecbk ffune fixku fzkhc gaqha gbogx gcxjw givoc
        gnfay gufov gysea hdecv hfwlt hocpt hwlva hyxok icplt itdqn iwjnv iwvlx jekan jlydl
        jpuft judci judmh juwqo jwrlv kfchp kflnc kjyru knxfg kpguw krgjx kywbg laiwj ljnel
        lmbnd lmlpd lwjvx lypfa mcssd meell myvoy nxeuj nxrnv osldd osrcz oukcd pchjc pechv
        pjere pzdat qbons qgrab qjrvy qpfdy qsxjk qysbx rbfld reyli rgmcm rhduu rjtrl rnpzh
        snzsd sqsha swqtb szmzl szpkv szstp tcklg telem tfyyf tlnco tlwmd tmhkr tsziu ttdsz
        twlgq uayfw ulaun uprmd uviug vlffz vpcbd vqljd wmnme wxjio wyrbi xjxif xmhdd xnfrv
        xnftk xpgth xsubj xwtsu xyupn yezqb yjreg yonso yphpd ypwmr yqivi ytfsu ytpxg zghln
        zrkqv zuevu"
      conv2d: "akztk artmi asrpj auhdi bdqgu bhqcp btbte cogkn cqikh cuuzq cxdst czgrn dchgm
        ddjol dprqc duzku eoddu eutyr exxiw fbqnw fkwyl fruof gecou geqdy gfrdi gmccz gphnf
        gtupj gxash hngcz hogec hvkzd hvtwg hvwao hwflk hwrse iwxts ixdwu knjct krwqs ktpek
        leegb legft liixb ltcga mekym muown mxkxy nbchb nqpjg olmll otugq pbkuv pcyuc pmvee
        ppwaw pqpsw pyjyh qbgnn qsnxu qujnt quvgt qwgau rhygp rkobx rovyc rscxi rtfux rzojc
        sctoc skbdd syilv tfxzi tganp tgrwd tpizj tszhf ucdyk unxdx urfef utgrj utrps vgfhm
        vprsl whgbj wodmb xbfea xdium xhfne xqevt xqiqj xzwsr ylxia yobnn ypieo zbcuu zlkdl
        zrelf zzwoo"
      conv3d: "adcal aopan awasq azrhs bdkyn bimni bkavg bmmgz btple buioh bwrdt cdwjh cfbrs
        cqdia czcby dfeed dilek dqaqe draax eannq eefvr ejbga eowuq eqaki erdso evhlt eysmh
        ffguj fgelh fgnqg fiufu fnjsx fslon fsmau fumon fxebk gjfab gltmk gntvi grfgy gtxuk
        gtzlj haait hekro hivfh hqlbd hsolg hthxb hwxnl iddwr invalid:float32 iygiz jcmdk
        jglsd jlqxt jpzny jutil jwerm jyjrt kcgqd kexdc kjfim koovx kreab kujrr kzlct kzync
        leddt ljnxn lzsef mexqk mmrsi moebz mvvtd mydxd mzbsx ngpnj nufcq nwkrh pgkob pniqu
        poyod ppbmm prcsa pvfkf pwnwl pwxyu pyxdl qswof rczxf rdluq rewcx rmdce rqcyw rxyre
        sdnnq spcaa sqcdy sqplk tlsku tmstc tnibt trsvf ttddk udkuh uhjlv umsva unjvt uskpe
        uxdlt veaua visow vzayz wachv wexrg wkvby wlbnq wnehp wnopd wrfrb xogmx ycqox yoyiz
        zjphz zosfi zvzyd zwkpb"
  - reason: cross_entropy takes only label_smoothing=0
    pass: forward
    cases:
      cross_entropy: "bgzwo bjxug bwdgy chgvf coxgv csubr dxlco epejy etxlt fdlpt fmuje fpylu
        hjgiw igppr kbcyj kdnvx kmfbe lhwfe lpbqu ludxg ngarb nvwvg ofjye ogsjl opbls owdiw
        pasfn qftph qkaqp tkeyn tsowe tyfuk ufnwy vubsl vuuoy wkyuj wuhyi"
  - reason: "cross_entropy takes only reduction='mean'"
    pass: forward
    cases:
      cross_entropy: "aujxq bnqem clfgs dsdbb dupmv ejtty fdeve fwwqd hfhkp hvxvk ijfff
        invalid:float32 ipzfh ixyop jwzao kicur lbxqz lgfre lpdfm lysjq mgsak mixuu ojwkf
        pdtln pqoml qlcbo qneco qyziu reptc tcwrk tpokx tukpq ujjvh vrbwk vvqoi wcjcz wgwhf
        wrciv wwthl wzuxv xhoqb xqmuq zdomb zysrw"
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
  - reason: "in the reference: the shape of the result depends on the values, so it has no batch"
    pass: forward
    cases:
      index_by_mask: "ahtgv izdpm"
      masked_select: "lnqrx"
      repeat_each: "emrec tmnkn"
  - reason: "margin_ranking_loss takes only reduction='mean'"
    pass: forward
    cases:
      margin_ranking_loss: "adirl awomy bfdux bgkxh cxiis dkflp dqmwx ejkal ekblu fgxie ftbjt
        gcckm giqll iajnk invalid:float32 jazmy jrszq kmcco kmjde kvekz letij pnleb pxzvm
        qajwy qyasx rasfj rfiqo rpfnu sddsa ssnhf stacb swlek sxwft tmclg ugzol vkavd vlarc
        wqdxh xbyku xiejh xihlk yiwei yzbpn zlazl"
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
  - reason: "nll_loss takes only reduction='mean'"
    pass: forward
    cases:
      nll_loss: "adejc ahzes aittu amcbu cqtii csddg cybjg ebdmd ecwia enbrp evouc fibfe gdmga
        ghoaj hcamo hkkyh hxebd ibfji invalid:float32 iqjmv iuzxu izygt kpmxn ksxkm lbeks
        lmoxg lyhwq mbrnp mjehp mleba msxsz mtbdl mxrhr nszfi oljdv otook pppho qgmor qoaes
        qpmvk rawsf sqpje sxlka tcuxn ttgca uculy ueksr ukhba xgtlh xjrpo ztiip"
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
      apply_rotary: "fenmw ktcuw lohlu"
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
      margin_ranking_loss: "nxtka olyqh qimtc"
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
  - reason: no label can be ignored
    pass: forward
    cases:
      cross_entropy: "hbfug nwwzu xzccp"
      nll_loss: "cyyrt vouth vvywq"
  - reason: no loss divides by the sum of its weights
    pass: forward
    cases:
      cross_entropy: "aiwcx arhlt bobbh bzngs cjskk czwmm daaqy dlbhd ekyov epwos fdshj fojru
        fovps fxmes fxwmo hdfex hhvfk hnpvd hpvac hsshm hywir iaeak icdfq icxnf iebsv ijese
        ikeue iypaw jbcup jkpcv jkxzl jvmkb jvuvu jwlhz kthfz kxubc lgbmm lwkvf mftcp mkwbt
        mlnvv mrbtp mxecp nacfq nkfvs nqqqn nvyat nzlps oorqz opaax pbuvd pmemc pujcl pvwnm
        pwkxa qkwzt qmele qwkuk riqet rwerb shlbo sqkox tuzdw uwthm uxgxy vbmfw vjfur vkoxi
        vmbfz vocqv wsmlm xiutm xjlmj xqmvj xserk yarvl yebav yjlqm ykjzf ykvmr yqjhm ywlla
        yxovc zkomx zmdcz ztoqd zwihw zyuvi zywgq"
      nll_loss: "aiiac alovj armte ayvgi bgpuv bllas bunvb cabvd cadpw cbcby ccvzg cfaas cnrja
        ctebo cuekp cwply cykem dchxf dggpp dhtnh djeqr dounm egjgu emzeh epehm fgzmk fojnc
        fttqp gcxyu ggacl gjjch gjjwd hgqtj hjnad hjzvw hursh iibpe iifhk ilenh iwtiv izjzb
        jkyft kbovf kdupn knhai kojbv kqvbw krljd krvui lyyvj mcofs mdavm mhlcq mjsgi mpdxl
        mqmhx mxbgj mzltk ncmjx nvdaq omuqb owfom phjgc pkqwx pxhnr pyzff qweti qyaap rdyku
        rqldo rscfv rychy rzsnb sajyw sdhym sdlqk sdtjn sezfe srkgc sunhx szwzi tgmwb tjhnr
        tjubb tqjug tvllr tyakm ueegm urutl uwqtj uxewm vcdri vedem vqfbx wciuc wfqam wjmzf
        wksws wtnll wwgky wxapa xfszc xihsi xotsj xozxq xstxd yahyl ycllz yfizz ylbup ytvle
        yylub yzyga zhfep zjvei zoavo zvgkp zwzco"
  - reason: no op abs_
    pass: forward
    cases:
      abs: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op acos_
    pass: forward
    cases:
      acos: "in_place:float16 in_place:float32"
  - reason: no op acosh_
    pass: forward
    cases:
      acosh: "in_place:float16 in_place:float32"
  - reason: no op asin_
    pass: forward
    cases:
      asin: "in_place:float16 in_place:float32"
  - reason: no op asinh_
    pass: forward
    cases:
      asinh: "in_place:float16 in_place:float32"
  - reason: no op atan2_
    pass: forward
    cases:
      atan2: "in_place:float16 in_place:float32"
  - reason: no op atan_
    pass: forward
    cases:
      atan: "in_place:float16 in_place:float32"
  - reason: no op atanh_
    pass: forward
    cases:
      atanh: "in_place:float16 in_place:float32"
  - reason: no op ceil_
    pass: forward
    cases:
      ceil: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op clamp_
    pass: forward
    cases:
      clamp: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op cos_
    pass: forward
    cases:
      cos: "in_place:float16 in_place:float32"
  - reason: no op cosh_
    pass: forward
    cases:
      cosh: "in_place:float16 in_place:float32"
  - reason: no op cumsum_
    pass: forward
    cases:
      cumsum: "in_place:float16 in_place:float32"
  - reason: no op elu_
    pass: forward
    cases:
      elu: "in_place:float16 in_place:float32"
  - reason: no op eq_
    pass: forward
    cases:
      eq: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op exp2_
    pass: forward
    cases:
      exp2: "in_place:float16 in_place:float32"
  - reason: no op exp_
    pass: forward
    cases:
      exp: "in_place:float16 in_place:float32"
  - reason: no op expm1_
    pass: forward
    cases:
      expm1: "in_place:float16 in_place:float32"
  - reason: no op floor_
    pass: forward
    cases:
      floor: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op floor_divide_
    pass: forward
    cases:
      floor_divide: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op fmod_
    pass: forward
    cases:
      fmod: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op ge_
    pass: forward
    cases:
      ge: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op gt_
    pass: forward
    cases:
      gt: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op hardtanh_
    pass: forward
    cases:
      hardtanh: "in_place:float16 in_place:float32"
  - reason: no op le_
    pass: forward
    cases:
      le: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op leaky_relu_
    pass: forward
    cases:
      leaky_relu: "in_place:float16 in_place:float32"
  - reason: no op log10_
    pass: forward
    cases:
      log10: "in_place:float16 in_place:float32"
  - reason: no op log1p_
    pass: forward
    cases:
      log1p: "in_place:float16 in_place:float32"
  - reason: no op log2_
    pass: forward
    cases:
      log2: "in_place:float16 in_place:float32"
  - reason: no op log_
    pass: forward
    cases:
      log: "in_place:float16 in_place:float32"
  - reason: no op logical_and_
    pass: forward
    cases:
      logical_and: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_not_
    pass: forward
    cases:
      logical_not: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_or_
    pass: forward
    cases:
      logical_or: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_xor_
    pass: forward
    cases:
      logical_xor: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op lt_
    pass: forward
    cases:
      lt: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op masked_fill_
    pass: forward
    cases:
      masked_fill: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op ne_
    pass: forward
    cases:
      ne: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op neg_
    pass: forward
    cases:
      neg: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op reciprocal_
    pass: forward
    cases:
      reciprocal: "in_place:float16 in_place:float32"
  - reason: no op relu_
    pass: forward
    cases:
      relu: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op remainder_
    pass: forward
    cases:
      remainder: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op round_
    pass: forward
    cases:
      round: "in_place:float16 in_place:float32"
  - reason: no op selu_
    pass: forward
    cases:
      selu: "in_place:float16 in_place:float32"
  - reason: no op sigmoid_
    pass: forward
    cases:
      sigmoid: "in_place:float16 in_place:float32"
  - reason: no op sign_
    pass: forward
    cases:
      sign: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op sin_
    pass: forward
    cases:
      sin: "in_place:float16 in_place:float32"
  - reason: no op sinc_
    pass: forward
    cases:
      sinc: "in_place:float16 in_place:float32"
  - reason: no op sinh_
    pass: forward
    cases:
      sinh: "in_place:float16 in_place:float32"
  - reason: no op sqrt_
    pass: forward
    cases:
      sqrt: "in_place:float16 in_place:float32"
  - reason: no op square_
    pass: forward
    cases:
      square: "in_place:float16 in_place:float32"
  - reason: no op tan_
    pass: forward
    cases:
      tan: "in_place:float16 in_place:float32"
  - reason: no op tanh_
    pass: forward
    cases:
      tanh: "in_place:float16 in_place:float32"
  - reason: no op trunc_
    pass: forward
    cases:
      trunc: "in_place:float16 in_place:float32 in_place:int32"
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
  - reason: "reshape takes sizes, and no axes to refuse"
    pass: forward
    cases:
      flatten: "invalid:float32"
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
    each: "use=overlapping use=overwritten"
    ops: [adam_uncorrected, add, apply_rotary, atan2, augmented_assignment, batch_norm, bmm,
      cat, clamp_between, conv1d, conv2d, conv3d, dampened_accumulator, div, dot, einsum, eq,
      floor_divide, fmod, ge, graph_broadcast_reuse, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, gt, isclose, kv_cache_update, le, logaddexp,
      logaddexp2, logical_and, logical_or, logical_xor, lt, margin_ranking_loss, matmul,
      maximum, minimum, mm, mul, multi_dot, mv, ne, pow, pow_integer, remainder,
      residual_block, running_mean_accumulator, setitem, setitem_by_mask, setitem_by_tensors,
      stack, sub, where, write_through_views]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, add_rows_to_themselves, amax, amin, any, argmax, argmin, asin,
      asinh, atan, atanh, bincount, ceil, clamp, clone, copy_within, cos, cosh, cross_entropy,
      cumprod, cumsum, detach, elu, embedding, exp, exp2, expand, expm1, fill_by_steps,
      flatten, flip, floor, full_like, getitem, glu, graph_deep_chain, hardtanh, index_by_mask,
      index_by_tensors, index_select, isfinite, isinf, isnan, leaky_relu, log, log10, log1p,
      log2, log_softmax, logical_not, masked_fill, masked_select, max, max_pool1d, max_pool2d,
      max_pool3d, maximum_scalar, mean, min, minimum_scalar, movedim, narrow, neg, nll_loss,
      ones_like, permute, pow_scalar, prod, prod_axes, reciprocal, relu, remainder_of_scalar,
      repeat_each, repeat_interleave, reshape, roll, round, select, selu, sigmoid, sign,
      signbit, sin, sinc, sinh, softmax, softmax_all, softsign, sqrt, square, squeeze, std,
      sum, swap_rows, tan, tanh, to, transpose, trunc, twice_squared, unflatten, unsqueeze,
      var, vector_norm, zeros_like]
  - reason: the margin cannot be negative
    pass: forward
    cases:
      margin_ranking_loss: "crvlp hrlcw kbftw rghon"
  - reason: the adapter has no jvp method
    pass: jvp
    each: "jvp:float32"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, amax, amin, apply_rotary, asin, asinh,
      atan, atan2, atanh, augmented_assignment, batch_norm, bmm, cat, clamp, clamp_between,
      conv1d, conv2d, conv3d, copy_within, cos, cosh, cross_entropy, cumprod, cumsum, detach,
      div, dot, einsum, elu, embedding, exp, exp2, expand, expm1, fill_by_steps, flatten, flip,
      getitem, glu, graph_broadcast_reuse, graph_deep_chain, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, hardtanh, index_by_mask, index_by_tensors,
      index_select, kv_cache_update, leaky_relu, log, log10, log1p, log2, log_softmax,
      logaddexp, logaddexp2, margin_ranking_loss, masked_fill, masked_select, matmul, max,
      max_pool1d, max_pool2d, max_pool3d, maximum, maximum_scalar, mean, min, minimum,
      minimum_scalar, mm, movedim, mul, multi_dot, mv, narrow, neg, nll_loss, permute, pow,
      pow_scalar, prod, prod_axes, reciprocal, relu, repeat_each, repeat_interleave, reshape,
      residual_block, roll, select, selu, setitem, setitem_by_mask, setitem_by_tensors,
      sigmoid, sin, sinc, sinh, softmax, softmax_all, softsign, sqrt, square, squeeze, stack,
      std, sub, sum, swap_rows, tan, tanh, transpose, twice_squared, unflatten, unsqueeze, var,
      vector_norm, where, write_through_views]
  - reason: the adapter has no jvp method
    pass: jvp
    cases:
      to: "bsyvj hmoxy"
  - reason: the pass before it fails
    pass: second_order
    cases:
      repeat_each: "awnjh ddfve fxdwv hjrgy imlrs lufqb nkzcw oglpt pkyto rgvza ukrij vrwsc
        wucvg"
      std: "ahusu btomd ujfpe"
      var: "kovty uyqqz xczwy"
  - reason: the adapter has no vmap method
    pass: vmap
    each: "vmap:float32"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, amax, amin, any, apply_rotary, argmax,
      argmin, asin, asinh, atan, atan2, atanh, augmented_assignment, batch_norm, bmm, cat,
      clamp, clamp_between, conv1d, conv2d, conv3d, copy_within, cos, cosh, cross_entropy,
      cumprod, cumsum, detach, div, dot, einsum, elu, embedding, eq, exp, exp2, expand, expm1,
      fill_by_steps, flatten, flip, floor_divide, full_like, ge, getitem, glu,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, gt, hardtanh, index_by_tensors,
      index_select, isclose, isfinite, isinf, isnan, kv_cache_update, le, leaky_relu, log,
      log10, log1p, log2, log_softmax, logaddexp, logaddexp2, logical_and, logical_not,
      logical_or, logical_xor, lt, margin_ranking_loss, masked_fill, matmul, max, max_pool1d,
      max_pool2d, max_pool3d, maximum, maximum_scalar, mean, min, minimum, minimum_scalar, mm,
      movedim, mul, multi_dot, mv, narrow, ne, neg, nll_loss, ones_like, permute, pow,
      pow_scalar, prod, prod_axes, reciprocal, relu, remainder_of_scalar, repeat_interleave,
      reshape, residual_block, roll, select, selu, setitem, setitem_by_mask,
      setitem_by_tensors, sigmoid, signbit, sin, sinc, sinh, softmax, softmax_all, softsign,
      sqrt, square, squeeze, stack, std, sub, sum, swap_rows, tan, tanh, to, transpose,
      twice_squared, unflatten, unsqueeze, var, vector_norm, where, write_through_views,
      zeros_like]
  - reason: the adapter has no vmap method
    pass: vmap
    cases:
      index_by_mask: "tgajj"
      masked_select: "use=vmap"
      pow_integer: "vmap:int32"
      repeat_each: "uvjax"

failing:
  - level: quick
    seed: 0
    dtypes: [bfloat16, float32, float64]
    cases:
      adam_uncorrected: "plan:fnxbe ahote ahotj ahott ajktl ajktv ajktw akrsj akrso akrsv
        andei anden andeo aofkl aofkv aofkw bagap bagaq bagas bahno bahnt bahnw bbdyf bbdyj
        bbdyk bcgat bcgau bcgay bcpbd bcpbk bcpbs benth bentj bento bkurs bkurv bkury bmvra
        bmvru bmvrz brkth brkts brktx bvurm bvurv bvurw byoee byoep byoes cjnyo cjnyt cjnyy
        cuqrt cuqrw cuqrz cwdja cwdjb cwdjc cxjud cxjuh cxjuy darhg darhr darhu dbtvf dbtvg
        dbtvh dcpzh dcpzo dcpzv dcuvb dcuvj dcuvy eefxu eefxy eefxz emdce emdcp emdcw escjb
        escjh escjk esozq esozr esozx etbtk etbtn etbtx exclg exclw exclx eypah eypas eypaz
        fbfxg fbfxj fbfxt fefen fefer fefew fucej fucey fucez fuwac fuwas fuwax gcihg gciho
        gcihz gelab gelaf gelak gfnti gfntr gfntt gisrf gisrg gisri glbub glbuc glbud gmxzo
        gmxzx hadhr hadhy hadhz hbhmc hbhmk hbhmn henpk henpn henpo hhwke hhwkv hmpja hmpjl
        hmpjw hsryi hsryw hsryx hvohc hvohq hvohx hvuvj hvuvo hvuvr hwyqc hwyqh hwyqm ifaff
        ifafh ifafw iifqt iifqy ilcsi ilcsv ilcsx ililr ililu ililv intsc intsm intsx ioxyj
        ioxym ioxyy iqfgi iqfgn iqfgt isdhj isdhk isdhl isrbj isrbl isrby jdmsa jdmsj jdmsn
        jftta jfttn jfttz jlvuh jlvul jlvuy jpuzj jpuzs jswcb jswcc jswcz jxdeb jxdeh jxdei
        kcori kcort kdupd kduph kdupo keeeg keeer keeex kezai kezat kezaz kkepj kkepo kkepx
        kpkvl kpkvm kpkvt kqeza kqezf kqezz kqxvo kqxvp kqxvy kzcjb kzcje kzcjf lavnd lavne
        lavnt lcvcb lcvcc lcvco lenfd lenff lenfk lfjoc lfjoj lfjou lglro lglrp lglrw lkdna
        lkdnb lkdnc lkdnf lkdnn lkdnr louxf louxq louxv lshac lshai lshal luqef luqex luqey
        mbfkq mbfkr mbihf mbiho mbihw mfbhh mfbhy mfbhz mgmjj mgmjs mgmjt mkyfd mkyfq mkyfv
        mmtpe mmtpv mmtpy molxd molxg molxs mqnfa mqnfx mqvde mqvdp mqvdu mvuae mvuas mvuaz
        mwqqe mwqqn mwqqv nbbgb nbbgl nbbgq nccql nccqn nccqy nfivj nfivt nfivy ngvuo ngvur
        ngvuy nizjh nizjl nizjo nkrbd nkrbw nlrrb nlrre nlrru nplld nplle npllq npvfa npvfu
        npvfz ntddf ntddg ntddm ntsld ntslg ntslm nvuie nvuiv nvuiw nztwv nztww odbga odbgn
        odbgz oidsg oidso oidsr ojfqe ojfqh ojfqz onmaa onmaz ooocb ooock ooocy oshlf oshli
        oshlw oveta ovetn ovetw owpca owpch owpcw phbzf phbzh phbzq pkxjd pkxjq pkxjr pwkfc
        pwkfd pwkfv pxyeo pxyep pxyeu pzcmd pzcms pzcmv pzygc pzygk pzygl qiqob qiqor qiqow
        qjzod qjzoe qjzof qqgdu qqgdx qqgdy qsjbj qsjbp qsjbq qsmgn qsmgq qsmgs qtxdi qtxdq
        qtxdv qufvf qufvk qufvs quozd quozg quozr qwqhl qwqhs qwqhy rdbee rdbeh rdbeo redun
        redup reduy reufi reufm reufn rfjtt rfjtw rfjty rhgvm rhgvr rhgvw rqdlf rqdlj rqdlw
        rqybg rqybj rqybo rrvrf rrvrg rrvrz rsqjn rsqjv rsqjy rufih rufim rufip rxmsm rxmsn
        rxmsp rzedi rzedp rzedr sazhk sazht sazhv slpjn slpjp slpjw slqma slqmj slqmn sqidj
        sqidq sqidv srqyk srqyo srqyr srrbe srrbv srrbx ssbei ssbet ssbez ssbzf ssbzk ssbzm
        stupq stups stupt svneb svnek svneo svynh svyno svynt tdtbh tdtbm tdtbx tfaog tfaox
        tfaoz tofec tofeh tofeo tqcxa tqcxc tqcxl tqmei tqmep tqmet tropa tropf tropj tucqb
        tucqc tucqm tugqc tugqd tugqj tuubg tuubp tuuby tyfgm tyfgo tyfgr tznhb tznhn tznhs
        tzrfd tzrfu tzrfv tzuce tzuck tzucl ueueb ueues ueueu ufmsb ufmst ufmsw uhzku uhzkv
        uhzkz uolmk uolml uolmx urguq urgut urguy usdrb usdrg usdrk uungb uungw uxzzl uxzzs
        uxzzz vbvzg vbvzt vcppe vcppi vcppl venpq venpv venpx vfhbc vfhbf vfhbx vhmbc vhmbj
        vhmby vldlb vldlg vniga vnigz vrgdj vrgdu vrgge vrggl vrggn vtyud vtyuj vtyum vupvp
        vupvt vupvw vvave vvavi vvavr wbjge wbjgt wbjgw wbtkf wbtkn wbtko wexsb wexsc wexsi
        whage whagh whagj wjtfb wjtfn wjtfw wkmjc wkmjh wkmjt wngoj wngov wngoy wqhle wqhlu
        wqhlv wtved wtves wtvev wukkb wukks wukkv wzscb wzsce wzsck xbuzg xbuzu xbuzz xdbij
        xdbiw xdbiz xfidc xfidl xfidu xgftf xgfts xgftw xgqxa xgqxb xgqxs xkbuo xkbup xkbuy
        xkuxa xkuxj xkuxq xnnrb xnnrg xnnrz xyjae xyjaj xyjar xyvfq xyvfz yejbh yejbi yejbs
        yewyn yewyw yewyz ygdqj ygdqm ygdqw yhgve yhgvn ymlrc ymlrd ymlrh ypjmg ypjmq ypjmx
        yqcfg yqcfl yqcfz ytxrh ytxrm ytxrn yxtxf yxtxv yxtxw yyhad yyhar yyhas zadhe zadho
        zadhz zaeul zaeuu zaeux zahja zahjc zahjz zcqma zcqmr zcqmw zewub zewuh zewuk zhgde
        zhgdj zhgdq zissa zissb zissq zpxdb zpxdi zpxds"
      dampened_accumulator: "plan:feupx advyc aeszm aetdd ahzpp aljeg aqerl awbte aynrl azpjm
        bdyvg bfixu bfnle bihca bmbqf bohcc bpqts bqaki bqtxb btqlv byaav cjtrl csdcg cvcqi
        cvsbl czoid czrqe ddydv dernm dinxl diovu disyy dofmy doxgi drilp dulmq dwtng dxnug
        dyhrl dzrfo earat eeuxm ejrbo elhih emrvj eoznx esned eujeb evdsq evfxw ewwvv exmdi
        eywuj fdsxg febse fetbd fhiuc fombz fovmi ftgpr ftyyq fxpps fyaae fyzqp gdbui gdzec
        gmpnw gnngj gpxjx gqkzi gtomz gurcd guvez gvxpg gxupq hgphn hhjrt hierj hvhld hyutw
        hyuzi icbbg icezm idemf inqbt inrbb ishzb itbma ivoaf iwnft ixzeu jaqbz jcbas jcenx
        jchco jlykl jqclm jscrb jultq jwbna kdera kezyu kjyhj kpbrz kptvk kwfso kwqfa kycyc
        lbjuo lbsjk lccxj lorzp lppia lpvid lqaor lqsnt lwwkl lyjmr lyoiw mhkry mivaq mlxzd
        molyc myawn mzvql naabi nacvk nbprh ndxmq nfiyx nizsx nujjl nvlyh nyadj odxrq oflkj
        okbpk olugw omvpw ounam ovewj peksv pitwr plvwn plzdy pnbdt pomgg pycgs qapud qntae
        qoeuv quczh qzrat rabsi rahpt rtfwt ryrqd sbrye shcrm sjzjf skije sncpn stuuv swhhd
        teden tequr tgojj tjvqq tmphd tplty tprtc tuitw uepao ufswa ugrdb uhcuh uhliw unpxn
        uonvb urcoy uxoqy uyllb vcydz vdmtk vhkhv vowek vrxai vtfoe vtieo vvlks vxylo vzhpa
        wapgt weyji wqefh wufwe wvzte xgjyb ycujn ydcjr yhyke yplsn yzhue zdydw zgfyc zqfoo
        zsslb zuoht zuyod zzact"
      running_mean_accumulator: "plan:oiwjj aanug agirt ajvgd anqmk anwbt axyrr bdplc bdxfc
        bfgjw bkhtd bkzdf bovjw bxujk cmfec cnvxs coluw cwfea cywhi czglp dplci drlgw dvuqg
        dwiaq dxvsl dzslf efqdv emloz eohxg erbss etdyl etnpz etyhb eysem faczz femzo fepfp
        fifer fmwno fnpke fpwcb fqikt fwugn fzzpf gdmsl geley gglzc ghvpe gizli glhqc grktj
        gssdx gszlv gtkvx gttwi gxukf hahlw hbhwz hczma heeay hfdex hjvwb hpmqy hwywc hxwdb
        hyura hzryv ihvpc iozop iqxch irjve itmgw iufef ivlmu ixhce jafou jdkot jiuts jkdds
        jqfbl jrklx jrxch jwjil kazuh kerib kfesc kmwbl kqelj krclm ksjnr ktgre kwnkw kyolj
        kyqrr lfnsu lqxwz lxwzz lytug maszy milht mlbpj mlutt moijl nfcvb nhftu nppdn ntkzb
        nxebu nxymn ogsam oknpi olxrd pfwjb ppvne pwrsp qbamm qgfnk qpcnd qrvzl qyxjv rkphp
        rosej rtprm rvzra rzdrm rzswx sjwbv srkxh srsbp stanl sxqme szlqf tbqhu tcgns tmxzx
        tvrjp txrgb uawcj ubava uetuc ulbxp upcpd uqibq ushld uvkkh uybcf uzioe vdysu vfuiq
        vhshj vjmzx vkztm vlpte vomft vsupw vuvzp vxbtk vymvr wajsl waxlu wdmjb wibix wjsmv
        wnydh wtdzq wubuz wuuyq xdxcr xermt xgzuv xmkvw xomhr xrdxj yapqv yfowe yipkt yldcz
        ylqjl yssew yvtmt zcgyu zcwwo zpdcq zykeb"
  - level: quick
    seed: 0
    dtypes: [bfloat16, float32, int64]
    cases:
      write_through_views: "plan:qposc caizxoz"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64]
    cases:
      batch_norm: "plan:gzxlt leaadmg leaagnk leaapia xgile yheglvk yhegtsa yhegull"
      cross_entropy: "plan:hhlmo gofxtlb izvcmlb lfonrlb ojrpzlb uztfylb vdecxlb"
      elu: "plan:sscbo appxgfb bthjgge dyuvvfe etdsjkn gswdqfe ikmhgdp khvfmge kmzdcny kpdvnop
        mhsjafe nlxjlie oiemnrn qbqettb qegwoyd rcnsbib siclitb supwqee umfzthf uxrwdfc
        venbzpd walzede xaimwlc xfjapfo xzavood zsbrhjc"
      leaky_relu: "plan:atxhv advnj anjuz anjuzfw aomco aqzeu ayfym azymm bhfiw bjghi bjtra
        bkmmx blwws bnmeb bobmn bprcj bqiwfle bqiww brizl bwsfy byelp byelr caheq cjtez ckxby
        ddpsr dfmjd dfrre dizzh dlpnp dowte dqwnl dwoux eenrw eiihw eiwkq epldr erpps evrdu
        exaut eznui fgwod filfv fmilj fntkt fnxtm fofpr fqduf frbvi fruym fstlu fveop fvnqe
        fwxmr fybsl fyuze gbega gcgsd gcwno gdgxs geyew gfhrx gfwid gghlc gmiuz gmnqq gmnqume
        gpnag grfeq gsyri guaqv gukye gvlas gwzzs hiapy hjhhz hjmmh hjuip hknnb hkxyh hnena
        hqwvy hwuca hzdah ifroq ihahgtw ihahi ihbqh ihxfs iiapi ikydv inxxm iqgew iwuno ixjib
        jbqqj jcdytyw jcdyz jeomq jfzep jhuhl jklsm jlelr jlnik jnauq jnngl jqlkv jtrci kadna
        katpn kjjps kkucm kobiu kqknl kqvyzoe kqxar kzyat lbyto lcldr letks lewvl lgkeq
        ljbifoe ljbiq lkvil lnqeb lnqekey lopff lopflma lrkdcrc lrkdn lrubj lvoaf lwqpe lxioa
        mhlfw mllqi mnjmt molap mxalh natpjvb natps ncuvx nhxox niyfb nmmuq nsjiv nsqvy ntcbj
        nuyjlce nuyju nysts oawwz odouy oebga okfib otohd oufpjne oufpr oxqvqdt oxqvw oyjpu
        paawb paawgwt pekgs pkitr pkxfx pmvvv ppeco pruud pxjzb qaqiv qcfkf qdjud qeaoj qektx
        qhuwo qjmjk qjpni qjtfs qjujz qknfb qoqzy qpcno qrdff qtkex rdajm rexad rgaao rjnze
        rwwxx ryfhb sangd sazxu sdkef sdqbi sguid sjeop skwmu srtwb suwaa tanvc tbisr tdjvd
        thayc tlipd tyikw tyyyw uddly udmko udzft uehla uijau ujulk ujvwv ujxnv ukojy ukusena
        ukusk umikcaz umike unsbh uqjqg urwey uvsco uzkwt vbddy vdbkk vdlez vdoos vgebo vgibm
        vgpsd vnlfg vpkvi vqdhm vqqva vxfmq vxfmqde vxgap vxxmk vytbv vzhfn vzhfzvw wjhfn
        wptsb wqmzc wrcer wvdky wzkll wzryx xbtpt xepnd xhazq xhrvdcu xkirn xnzcx xpwic xuhso
        xvcmo xvefa xvkns xxqkj xxquk yaqsi ydasf yguugcx yguuh yirde yvlbulw yvlbx zbddw
        zepwscx zessy zhkfz zjzfk zlejftz zlejv zmwqr znfdc zqsfg zypsv zzqek"
      margin_ranking_loss: "plan:hslpd aozgw gotau"
      nll_loss: "plan:qndkz ackeu afanu ajywt alonn awisk bdsva bqfdn bxwss bzynm cjafn ddokq
        ddzgw depov dmiae eoqms fjxjr flygh fotsk gfuuh gleza gvbpw hjinr ictyl ikmdz ipeho
        iwcag jcwzt jntjc kqvbd kuwug kvdpe lfajv lhvlz lidzo lumvx lvgyq mhzii mogqf msejv
        mvamg ngkyy nones oadob oninv orwku pcfzl pgeyl ponsu qkltr rdbnc rmgsn rnmdg scvex
        shjlf szgwx tlysy tqnne uhyho uxckr uygjl vcjdm vhukn vkqsq vkxsm vyzff wbehw wjesa
        wtigt xabmy xgxwr xhhts xhpfs xhsgt xiphs xzmwh yhemy zlxul zwzxk"
      residual_block: "plan:zfgki kralfsd kralfyc kralosd kralyed lbhgckd lbhghnb lbhguuc
        nptjcvd nptjdhe nptjkrc nptjtgd zmmdyae"
      selu: "plan:xfzvj arkogrp befvjpy dsbtece fayocfe hceartb hwjllce kdptqfe mnvqzlc
        plkqdsb tnmkzgp usepwge uulyrto vthewee xsvccff ysgajiq zxguabe"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    cases:
      conv3d: "plan:eddhv rhmbc"
      pow: "plan:rxnkg bnsuw fadbv gokyvgq gvaiw gydla gyoctse heqke hlkfi hzbbl ikzsbpr iukuf
        kpfbp krmrm mydln mymorke pmxao rbpyf rufoc ttuflse vazra xgrpv zfbfkse"
      std: "plan:zlqoz ahusb btomv ohoovlb ohoowci orvqalb qnuernf qnueslb ujfpe zihgvlb
        zihgwtf"
      var: "plan:osfcg jgsnylb kovtm uyqqf xczwf ycgndlb"
      vector_norm: "plan:yhhaf aqwpxlb aqwpybg cveeonf cveezlb ykonfwi ykonglb zgtvcuf
        zgtvtlb"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int32, int64]
    cases:
      arange: "plan:apljv leeqdti"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int64]
    cases:
      augmented_assignment: "plan:xthxr giubtdd"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
    cases:
      hardtanh: "plan:fkweg aaxtx abgrh acdnw acxqn adjxq agpgj akeng alasg aocle aruta azbwg
        bagag baldp beydh bfcha bmjps bnhvv bough bpaqu btksn bunmd bymzm cdoxi cdyce cexlv
        chqba chywv cjjpg clrli clvtz csexb cuayd cwglf cymex dfndt dhnlx djoqg dkhfq dlvfp
        dscbm dvrjv dvuav dynew eaaqk eagzb eapqh eebsz emspz eobrb erech etzrd fcpbp fdvjm
        fgpnh fjaoz fkjdv flfvs flhvu fnxwa fqakf fqyap fzvkl gbhzk gckyx gdzec gelcs geyef
        ghsrl ghvvw gjcxw gjeps glqlh glwnw gppps grprh gvuce gydfv gygds hhoue hinwz hjsjs
        hlccl hlnkb hosix huldg hvuww hzhlo idusn ihcyv ihkyw ijpwb ijtty ikrlw ipicv iqjiz
        itgbv itocz jclju jcvvq jecbk jfebh jihgw jlrxs jlztn jmcxt jmstu jnyao jossf jpvop
        jqaxu jrjtg jyudf kaayn kafsz kakxz kcdau kjkjx kjyhn klwze kmwxf knecl kntpc kosbdpe
        kosbs kpknr krdjl kxzhm kyrgc kzkqt lbhha lbsst lehlj liicw livel ljnut ljrin lumtm
        lwqyg lwqyxoe lyfkx mbnbe mcmyv mdyxs mgspp mooaf mpzrd mqqik mwfxy mwgyq mwopy mwoye
        mzicy nabyg ndkxk nfcvf nfcvore nicau nmaip nnrxo noaqj nohdw nrqmc nswba nvjca nyluc
        ofori oiryh omdwa onotw opexk oqwut oqyza otojc ovpxw pcyem pdnky pdpqt pdzub pfkmz
        phsex plrvj ppnim pqlde prljc psnzj pswxn ptedq puvzf pvhgq pvmlj pwosu pxdkj pxena
        pxwbe pxwbi pyzuc pzgfm qarht qcejf qdeiz qjlrh qjmpi qjzhd qmvcg qnigg qnkyl qpzqp
        qvlyb qwsbt qxkcm qyfdi qykxw rbmfu rcqjr rguzo rhtuo rijod rjpom rjsav rnbqm rpkii
        rqrmo rvdzj rwygg rykxt rznfi sahdp scyfj sgroo shwst slnua sobog sodyh soxcr soxlo
        spqvx spxpq srnrh stvvh sxceite sxcev sxtho sypww szprt talgk tdfem tdqll teopd thgpb
        tjcol tkkgb tmlgq tnmza twjsb tzmvn tzquq uaekg ufqcl unikb unuiy upgem urrax uuhhg
        uvbvt uwtib vahuz vbaqr vbncz vcnby vflew vhofp vhynx vjumk vkiak vloyz vthlq vvitm
        vvwxs vwrxn vyyre wfdwn wfqwu wgzax wmsqy wudwb wuzwz wvaqh wvcxg wxdie wyegr xcbnb
        xczok xegmo xhukd xqiqr xqxtf xsajx xtopo xwacc xxuhe xzdie ybyfj ycrsk ylabv ynhmw
        yoydf ypqal yvkxi yxslp yxxyp zahgn zapyp zazbd zdbfn zenmv zgafp zifnv znytg zocin
        zotom zukkg zwzub zydvs"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int8, int64, bool]
    cases:
      setitem_by_mask: "plan:mfzke yvmgpoz"
      setitem_by_tensors: "plan:lqvxc xkpdppa"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int8, int64, bool, complex64, complex128]
    cases:
      setitem: "plan:ngoyx onwuufd"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    cases:
      atan2: "plan:rdgor azlwy cfhrk cmust czysk dbtlfhi dbtlvhi edizd ehdgx etxlo fegce fhnro
        fqyeh glsvk gugog hukekhi hukeuhi invle jmmvi jzmvi kimlg ledlm lgcsj mapmz mesnm
        nixkq nmezohi nmezwhi npdhq obhpy orezc oxsum oylag psvhc qbpwo qmcdo rknqg rslhb
        rziwh sanzp sviqh swomi syvhw tehcn tnvqy tomijhi tomizhi twxjg uaagp vdqyb vfmmy
        vnwrw wtrgx ynbqj zcxmg zduhn zgbdjhi zgbdxhi zlmun zqmxe zrota zzdwo"
      clamp: "plan:etfoj aavit abyoc acexh adeod adgvh aedeh aeoif aeqjd agelr agzym aiwhe
        aiyfg ajcds ajecb ajlpc akjiq aoanf aouom aqudj aqwoz asbhx avxwv aztov bdctp bdxwv
        bfdoz bfycz bgqln bjylm bkmgy bkrzp blapu bmcqs bmhfm bmoor bonvp bsvhv btlmw bwgiy
        bwttx bxdew bxsuk bypei cazto ccooz cdamo cekwe celgh cerug cfisv cguow cgval ciwdf
        ciyup cjchm cjjcz cjkvz cjuhk cjwmi ckxyn cmidt cmosg coitz cowhn cozma cqtno crzau
        cvazy cwdin cwqed czdhr dautz dcyyw derpa dghsx djosw dklli dlime dlnwh dmyyz dorir
        dpixn dqepk dqfoz drkbf drmga dspuh dtqpk dvgvl dzkan egsgs ehcpw ehwgk eicvt einax
        eitum eiwii eiwog ejhoj ekpdi emkmt eoxui epdfc epscn eptgi esyqf exvdh eysbp ezesk
        ezrlm fbsjk fggrn fgvza fhpwb fikug fjirf fkjnb fnsms foeuk fomid fppqo fpqqy fqafb
        fqroq frfqt fskct fvryr fwdco fwmrq gaphg gchdl gcjkw gdern gdflp gejea ggcjg ggewp
        ggpcc ghbqi ghqqq giwxc gjbug gjinz gjkvz gjpcu gjpqu gknex gkqid gkvkc gmdvs govna
        gpaku gqkxw gquiq gqxhl gqxma gqyvb gsjwy guczr gvcqh gvdpu gzlxk hbrji hdcth hdfcl
        hdzno hesbo heutc hhcof hjabd hjgiv hkbnt hodzo hpxds hpzjo hqoar hqpfd hsfua hvkbb
        hwqdc hwvvg hxczi hxykf hynhv hywbv hzkxw hznfs hzvcr iavlk ibdmn idbha idyhj ieysf
        igphh igpji ihars ihygt ikosh ilkay ilssa imdsj imhaa ipejm ipfmw iplfr isfba isfoq
        itbjh itjah ivjbj ivrch ivzca ixmbx iybcq iytqx izlaa jahrk jcvwx jcypg jdlhq jepsz
        jfviu jfzct jiexe jijrk jlzbd jmgqg joaon jopda jovcq jozdn jpqck jrovc jrpra jrsfp
        jsfbg jskxm junwk jwbsa jwjxf jxowl jxydh kaakm kbqwz kfdij khyko kilxs kkhkj kkpjd
        kkvjy klfvv klnjf kmazb kmyqa koqsz kptfe kqzic krbdl ksans ksmjv ksnth ksokg kssyy
        kstpu ktrvp kudtp kuftq kvsty kxyin kyajx kzgza kzipl lclmq lcmdp lcsdy lebaz leebr
        lgjld lhspz ljqvr llrkt lnbfy lnlwv lotaz lowwo lquhj lrvmj lshjv lswus ltqdh lucgo
        luvfb lvqcc lzsak mbgbr meitf meooh meqdl mhcxs mhlsh mhout midab mkddr mlnpn mnael
        mniwn mpopz mppif mqcgn mqlfr mrdam msvcw mucdx mvcek mvwnr mvzzt mwcae mwfhe mytya
        mzcwk mzrbg narsn nbfun nbjvr nbxmv ncgsy ndctm neiho neoxm nfcwt ngzml nhwdz niwde
        nkest nkooq nllmd nmlvg nmshb nneqv noxey npagj npody nppps nqtra nrcgd nrfvv nrjrz
        nrupg nsxrf nudly nukho nuqsi nvbkl nvpat nwaqz nwffh nwlak nxalg nxobv nyees nzdit
        oadfp oajul obeck obhat oboqv ocxot ocybv odogl ofvvu ogisr ognib ohhrv ohpta oiaml
        okvta olesm olsza onyyo opubh owxco oysab pbrjd pcrjk peaaq peqdb pferf pfwmw pjhhr
        pkxbd pphkz prmay prnuu prqvb pubhj puins pvyuh pwuxx pwzpm pxsnw pyszj qanxr qarvi
        qcpxd qecdf qeele qejnw qfkum qgaan qhlla qilnh qjgle qjkef qlccv qllkr qmpws qofni
        qqeoi qqugf qrxfl qrzzm qscyg qtcdm qvcam qwupo qxeve qyeob qyhzq rbldi rbqak rfalc
        rfhoa rgqaw rimhw rjyrm rlbgs rlebq rleyy rlohh rlonu rmpzs rnpmy rqcxn rsbnd rssjj
        rtkgl rtlvo rucli rwcga rwuav rxbcv rxhkh ryoly ryvra rzafo rzhmt rzuqr rzusj saads
        sachk samzx saqec sbzku scvdk sezrh sezrt sfatb sgiob shqwn sixlt siznm sjknz skewx
        skqxu slenc smhia smikv smnot smqoy smqwr srnde svciz svgih taotl tbfjs tbmtn tekrf
        tfcjz tftbg thmfw thnuj tiiyp tlphn tmjbg tokvz tomqz tqdha tqufx tqyof tuemy twkzg
        tytix tzgdb tzqft uajfs uatez ubmfz uefeb ugyaq uhlww ujbuj ujsls unghc uohif updag
        updfm urerr uslcz utpqu uurnb uwttm uzfdp vadjt vclqy vdhdo vehae vflto vgvls viaig
        vicpb vmbfh vmfvq vpcrd vqgxn vrhij vsaks vuvkq vuwlv vwapj vxxqx vyiuz wamhz wdpgw
        wdvpv wedzx weqas wewjr wfglf wgbed whvmi wkfpr wlaxa wlywc wnbge wnedk wpswn wpyzx
        wrmhy wsnqo wsuhx wvtja wzduz xactn xbykf xctpo xedok xgytw xihas xiqul xjaex xjtwe
        xldcj xlmbs xlrsf xmvbz xpazh xpbca xperj xskwm xuxbx xvunf xwemq xwtvd xxptf xxrbo
        xyvjn yajmp yanoa ybcgw ybvtq ydrhq yfqxg ygumq ygxid yhojh yhryo yicyh yjfgn yjpkk
        yjrrn ykmuo ylefw ynjpt ypnuw yqqhi yrymu yujus yvvbh yvwfw ywynm ywytw yxbwk yyokk
        yyupx zanhw zdgsw ziplf zkotm zlciw zlylq zlzqe zmmuu znbto zovpw zpwhx zsrds zwabn
        zwhbk zwssd zwtph zxldg zysfd zywke zzgrg"
      clamp_between: "plan:sdzkr emesw irira jjqlk kqjieqe pgugcgf wuyfe yfbhs"
      floor_divide: "plan:vhxmn amoci bjfvn bqaea djrjt hrdov jgarz kmdcx kwmmu lmrbp rsnxb
        vkimb vvivg wyglg zekft zvihs"
      fmod: "plan:yqgns arlxz armse gpacz idffp jgpwh msdyu nsbdn ofvsy sdxub xxndx"
      maximum_scalar: "plan:hagdi aeoig afxvy aiwde awddk awlcm axqwq axvln ayiij aysag bamhw
        bdeuw bdksk behwv biaid bjdkh bjmnm blwxd bmqoi bnsmq brbgt brrsn bsqia bvlwk bywhz
        cctht cdgir cdsjk ceiri cgkrd cgnuq ckbrz cktql cndjc cotfj cqlvg crcft ctimk cursm
        cuupr cxroc cycoc dbeur dgtrl difyk disnk dlrtn dtfpu durzu dwkit ebgtm ebsnj edkbx
        eebqj eguvt eixiq ekhmt elmiq emgru eqaye euxqw evgjo ewqak ewzmh fbowd fbvwn fdqad
        femhc feqmw fgesp fhuba fidii fkiwi fksxf fpujf fqbos fqfaz fssby ftqyh fupie fuyqq
        fwppj fxack gavla gfggz ghyca gipwy glkie gmpus gpkfx gslnf gxbxq gxomc gxqed hacps
        heoat hgbcn hjwcw hnesd hrnxy htuou hxcvn iauma ihysx ikmjk iknvj imwbk ixdah jbdhx
        jbozg jdmmi jfqfi jfqte jgysb jhfxb jnair jobjr jpzay jqexz jqqed judhh jvehy jzlci
        kaoch kapvh kcyue kdcdx kgddj khqik kjekh kjjok kmzwc kzglx lcpsi lfzvo lgjvt lngsn
        lsweq ltmvo luqey lvwlk lxrly mdikl mihsf mjbtb mjxkv monvf msymw mvmie mvqey mwski
        neipc nildz njfjt nkirw nnehb nnfny nordy noxev ntdqd nttki nyuzv odrmv oeeon ofbdu
        okljz oksbz oqwax owkqr owvfq oxtzw pmzkh ppikz psxxq ptkay ptzlx pxreo pzsss qadna
        qbdhy qbnxq qcrrr qksbj qnrnm qpnun qpqhz qrbwm qrpfv qtdwh qxafl rawje reqyk rgguy
        rgwlj riisi rjzht rrhhs rvybs sedob shfrc sjyhc skivk snldo sqsmz swyop syqct tgzaf
        tiezo tjumn tqsdh ttjqv uiunh unzxn vcsbw vhnap vibsc vjpeo vjwyc vkkmy vmadj vxhrp
        wbwnu wczak wgxkn woeam wosui wrfpy wsakz wsiap wukub wuzkn wvksw wvncu wwxho xdzsx
        xhlig xhugx xohlj xsnss xsyou xtatd yatla yeqwv yerip ykdyn ymlma yqsyu yserc ytyhw
        zephx zfqct zkrtc zlifv znzji zoatc zohfd zoxtr zpxrv zrupk zwlvf zypgy zzcif"
      minimum_scalar: "plan:bonbj adefk aibtg alipu amgfg anagl aovut aoxkc apgwh ashdk axduo
        ayncr ayvkw azrhh bcdrs bdkju beryy bgsmx bkecf bodtq bodzd bpobr bpzaa cbtmt cdfni
        cdwjj ceses cfozi cgswp ckidt clcdj cmkjm cmrfv cqokj cvhqv cvkas czlqv czyem deuqq
        dqyey dsdor dtjoa dxkdb dxrle dyehu ecdrf eczid efiuy ekacx ekdys enfqy erfve eroqu
        etrak evtbo exmhy eyoat ezqzm fbcvy fggsu fjehe fkydm flybe fuxnm fvinm fxdyq fzrkx
        fztto gfmyh gfxsd ghkfy gjjav goijx gsstm gugma gwdfc gwqpk gxbzn hcflf hdbfb hdwoe
        hfaca hgcqm hijdn hjbyk hjkbl hnkoq hopxq hoyuz hqwfi hsimq hynxy ibofe ieztm ijnqi
        ikupa iqeyv iumqt iyovf jbprn jddjv jfata jfcce jfgsc jfmlo jktrb jkwdw jokmv juude
        jvrzd kbskd kfjrp kluym kmbvs kouqn krnro krzwx kusks kwruf kyeoa kzkym lbfjs lbmal
        lhqnf liqll lolki lorhr lpquv lpzzp lrcch lredy ltcoa lvgzg lyeil madbi majvm mcczt
        mdzfo meuxt mfmsf mjyhg mkdfm mkuco mnztt mxbsz mygki neicc nfnzv nnioc npopa nsujy
        nxceb nzuxq ocjrh ofuyk otdxc otlgd ouhpa pdgoz pfyyi phpak plspv pmmiy poggr pqcee
        prdcw ptkvj pvudd pyawr qbpls qceds qeanv qggqq qgjlu qgyno qhlxl qidyw qimkn qjblm
        qruxy qvotw rclnk rdmmq ricxo rnxeg rowfp rpiiz rqlkv rrngl rsths rtxio rxpks rxzwj
        rygch semoe soplk sssbh stxaw tbald tbwwq tgemm tgmfg tjiwx tpavf tpfqf txvon ufzue
        ujeyn uougx uqqrb uuymm uwhmd uzihw vbdxi vfbpr vharu vhceh vmatf vmath vrtuv vtoql
        vuegk vunrv vuqpx vvkvv vygdr vyvpq wdjvb wekge wfojg witdr wqghf wujgn wzcmn xaqxg
        xbwlb xcgju xibfb xitjn xjliv xnbvb xoumu xqpnr xquub xsqnv xvswc xwvjy yazyk yesca
        yeveh yfsut yiwuf ykuup ylhzz ympwn ysikj yvzym ywijq yxknr yxtvy zhgcf zmsel zmwri
        zravh"
      relu: "plan:vlbdv azbzfxa bajqbxa cuerexa jxiuhae ksbrfde mgqfjxa rsusoxa utonfae"
      remainder: "plan:rofnd aduuw akmxt boxcs bwnza emkij ivmye mndvt sxzmf szawu xrivi"
      remainder_of_scalar: "plan:bguhm cxigb fnhcn fnzhf fuaey ggroj kugga lonxc rrchw typxy
        zmgsr"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    cases:
      maximum: "plan:tnuph bcljdwy bcljvqy bvhzc byqoksy byqompy djbsdjf euvgmsb euvgwob ezrii
        gsink ingndnb ingnnob jtovdub jtovvtb jznveaa jznvsea kgzvcff kgzviff lgemfif lgemjif
        ltvrrkf ltvrtkf lyfwakb lyfwynb nffecvz nffeuvz nwzfgka nwzfska pqxhh qoxtjmd qoxtvkd
        rrhak sipjbub sipjdjc tmpttyy tmptxuy tucihvb tucizyb vsjdubd vsjdwbd vygmbzz vygmtaa
        wvgca ylzwieb ylzwqva yqmcilb yqmckqb zgifsvb zgifytb zvodgif zvodmif zwzpboc zwzpfuc"
      minimum: "plan:jiqzs avfwe bxtynhz bxtypgz dbfvaef dbfvoef depcdrb depclvb djcdllb
        djcdvkb dqrlv eruxkwb eruxqvb eunlegd eunlqkd fbgncbc fbgnmsb fbpfxif ffcfbif ffcfnif
        hfdtazz hfdtqja imwhbfz imwhpdz jltpata jltpsta kdcdjxb kdcdzqb kqtchgz kqtcruz
        ltdjiff ltdjqff mompgdd mompizc okrmnjb okrmpab onqkdsy onqkxsy pgplscf pmpvu qmfux
        qmljy qniqfwc qniqrod qoxyx udqcimb udqckmb wihcaab wihcmdb xnvvcib xnvvudb"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool,
      complex64, complex128]
    cases:
      acos: "plan:stjvi adblljf choap cnqmr cudhu dwdiwyc eczzv egqoh eifhm envfv fugdm ggcuc
        havjr hdawp hrgja htsqvkf ifgnz imoft itzrb jiazv juche jwhed kfwtxhe kgcye lcswu
        lffmi lgmpk mbgnt mlvaohe nbfpz pmagd qavqf qslfn rrfoa rwpoy shsnctd sqgum svnnl
        tfxkj tgnmt tgqhk txouv uakyh uurlr uxvqg veqin vsqmszd wjlyrwd woudm wzpmo xbjwk
        xhknfwd xxtjr ychsflf yrrum yttca ytynw yzxei zmgcw zobre zszfu zulvw"
      acosh: "plan:pasha bqvkr cgpqz ckbqq enrtv etgvm fglpl fuike fvbnf fzklq gsqhx gsuzj
        gtfsg hdesg hpbtj imwxa inxrb javbi jbeda jgppp jhjbp khbgv kypbf lyjoi mkmpc mprcr
        nyuzh oalur onjkf oxyhh ozcdp pcwkl pkmpg ppbwo ptmjv pvkwp qrbuq qzfzd spgwr swvjc
        tkrab uhgvb vgamh ylijq yosey yostj ypzim yqbrk yrqge zbmlo zyhhv zzelh"
      add: "plan:qugaq ahohm azjoc biuse cgyuv cmbwu dqegg eauki enwhh gtwsf guack hzqke iedos
        iowew ioxvq ipuaa khfer klote kyjdx lofcz nineh nodvf nwezw oaamq ogmbw pkfae pnidp
        pzckg rmkzx rvkcg sgccw spjus tbaag tbeah tcgqv tlklo toxvl twvnl tytbq vfjql vkqhn
        voivo wikfj"
      any: "plan:moxdz aatlw bghky bpuvj diput ffisf flpti gbmus jximp kqagn kunbp miubv nllzz
        pmgkf prqba qakwp swzah vpkdm xexhf zldzg"
      asin: "plan:fpkvz aqaorkc bltcp cotrwea cxhni czppw dcfrh egqxkfe ekdpdjf fjimi gpgow
        gybyi hckrf hcsii hgkas hpaam hwbhj idaqk ignks imwfk iwykekf jcbzl jedeb jpxpkxd
        jykiz jzaoi jzihr kooumkf kqdhu ljqxb luuyh mbivi mzmow nvrhn nzcyjfe olzsj osmnf
        oxhxw oxrmf pcomp phooc prhpl psvkk pzyih qagmr qpeee rcini rhbyi unwla upwyi vikek
        vkxku vrmfyzd vunuq wnttc woltl xiacs xpmnx xwcvf zanvtyd zjqvh zorji"
      asinh: "plan:gtudl annau bqpor bvfjd cezau cjxgy cxvzx dakzn dinqf dmxsw dsglf dxkom
        ekxho eosce gakpn hfcxg hflmf hlaru jsxcn jxatt kdlmg kihnm kmrth kuszb mgckj nbfzv
        ndlxo nvfte oerdz oglpg opzfc oyudj piomo pqslw prfvs qkoti qlrvk qncpm qoyfz qwwwk
        qxnmj rdfqq rnkss sbvzq snptb snvbj vwdui xkqdm xvlsp xzgft yeptr zylyq"
      atan: "plan:dcexs cfmtb cgruo cmgtf cszqb cxalv dghem elipa galtk ghvvd gkfrm gqvcv
        gsbwu gtrvp hodhf igtog ijfra jwtqm ksjte lgpst lqsij mgcnu mtfpi namrt nbuxw ntcjs
        nunev oqqge pslwl pwrdu pwynq qjcaw qkujg qrjao rfuqh ribov rvzzj sokaw tibsf twwgh
        uprfr vgnpe vmcpo wqvif xyusz yaafq yekgy yhqjq ypabj zavby zehjr zuyhr"
      atanh: "plan:nrdij bjtoc canxx ceghx csgwa dgzlw dsfxo fvttc gbrpj gnorf gurrr hatec
        hcqck hemtw hhhjj hoaxv hqvlb hqyuc hvvxq hxvkt jgmls jurhu kckzm kulca lwwwm lzney
        metwp mgllq mhrrt oghpq ohfyx okuab pwfzl pyqzh pyxtw qaezr qkrmh qlyxl qsbai qtfmy
        qttxx rtvsg ubfsv uerpi ueyhk uirhq vgwec wyylm xzwru yasqx ybxze ypskg"
      cat: "plan:xtaji sorid sxfkh tlhqx xtbws ylhzj yplpp"
      cos: "plan:wxmjq bynci cihwg cjchk ctdgo dmrtw evnah geyhv ggyir gztey hjsej idfnj jamnl
        jjasv jqdoj jtakg jtfyo jwzrt khkzd kmubm ldpiv lvhri lxsbe mewli naprw oftke oylcy
        pmmps qecaj qgebl qoiig qsimx qszhq rhfoo rluru sjptc thqnc trthk uhrxy uliqb unuow
        upooi vjquy vlakd vspan whlsx wrjpp xjuqc xthqw xvuqv ydvzx zgywi"
      cosh: "plan:ufzau adrui avpah bbeko bgcfc bimvl blrjy buwes cwmsu elgrk esubq evwqp
        fubqm gfgux grbcv haaxj hasjv hoehn huavi iafwm iasba indre jgfxv jkniq kdlys kpyiv
        ktexk kwzax lkjne lwqyh mqphe njamh nnkey onpin ooruv qoyqy qxyou ritlg rrnqz smwhk
        swtht ucnrk ujspa vnnhk wgwxd xdgdw xkmse xqbuo xryxr ydskj ygbwo ztebf"
      cumprod: "plan:zctme ahnxd bgkxeye cczdjjf cezjyze crpefef dovufkf dwxfkpf ehqkise etvgj
        etvgkud evphy fasao fbgyqhd fcwbeff fcwbf fpync gcssgdf giofove gqazhqe iipbhvf iwdqg
        jxltu lzvzmyf mtgjhmf nkkjqdf nrkvmzf nrlgk nwuxu onugi onugreb pfvxjpf pxrup pzwqqwe
        qaozn qnvzp sitoa tdjlnme ulvbpif uqpxszf voqfkcf whutcri whutr wlouexe xdiiitd
        yuvhrkg zpwiy"
      cumsum: "plan:yehst aimkq dfzie farzp gwoku juwuv jxxbp ocing omnjh ppgvq rqwma twhzaya
        twhzpwa uaded unfmx uutsxnf uvlnb vnvzv xaxfy xyhwt ybshq ytnkq zncon"
      exp: "plan:rgqml acxgv amuvn aoyka bsxqf bzswq elbqj eorvz fgubn foccm fstij ftsgh gbywc
        ggjcr gmzwc gnpzz gyxtw hlins iakjb ifsuk ikhhj ilvmh jneav lafot lqtxo mknqs mqflg
        nckdv njlyh nktvp nkubd ogfgu puicl qslbz qvmzc rkqoa tstza ufnty ulczb umlva uneiw
        unvyy uuhon vahrm vvhxy wbssv whxrw woabi xwsrn yiayc yjedu zhrdl"
      exp2: "plan:fseut bgyyv dgyky dwrnd dymoo ebvuc exyol exzak flqxy gaxht gcgan gkbae
        hbvcb hhqhl hoazr hvuss hwunw hzpda ijiry ipuhu iwwpd jrbha lxzdl mccye npqqc nwpwv
        nxivg oawiv omvzr pbzcx pffni pjwtu pvtyb qkehs qkicq rwvdu rzecs scfua sphpx swfvn
        toudu ttijc vcgns vdqgh wipqp wpmeo xchrv xfkzm xnjov xvked xyzoi zbhrp"
      expm1: "plan:cvjeq atoil auecx axmjr beonj blvfa cemuq chenp cnqkh crraw czird ddjjp
        duree duzll ekxxj elsmx fquak frxwx gbsjj gcdqm haczw hvzte hywkg iwfik jmqzt kerbs
        kkpqv luapx mmlww mtyjg mwvyo mxobe nlfmz nrjwn ockdi pawun qqzqh rcbkb swhmv tagpk
        vhoem vjtjd vkrcg vxvmd weidx wjstr wlzez yfwdz yhrnt ymhcw yvfwb zdljw"
      index_select: "plan:ldrhc shhpc"
      isclose: "plan:rvnup mgdtl"
      log: "plan:fuzlc asbat bodar bruto btslt bvohr bxelz ceoti cmdos csoto djuom dwzwn evorr
        fngtq grbek hizew ikpri imdvd ionvj jgzxo jhdnx jiamp klzsx kqune kziez lelsc mqqfu
        muwma nhhqh oiowm ovdhp pdngy rflny snyhm sonbz tyyox vbiwe vielf vvbkg wdong xjrel
        xomim xzsmp yasjr ytxxv yvtsg ywrhn zbpbu zcjeq zrzno ztpue zwakv"
      log10: "plan:ogkcf affib afskd atntu bbdxg bxidl cargj dsrnx duqta eeppv fghzn gjaks
        gwjfn hjvut hsgof hxkff ieofx inago jlzmq jzqzl kfztc lbgkb lxsmn lxxuh mjtwc mspbx
        nnfrt ntqvf odfqy ormwk pzffk ravpt rloaf sebmk slnvy sqyjq stitm swkgj vlwkd vskns
        vtokw wccfz wgvvu wwxas xwncc xyvdt yiafs ymijn yolnm ytjuh zfwte zlrvx"
      log1p: "plan:trwih arcmm bmnku coxlw dvqlv eeilv eicsy eqden eufgg fhwbs fsjxs hwtdp
        idmhb illef irfqw jdffg jdxpq jengq jiboe jxkyq kpitc kqrvp kxocq lazxc lsyjq mwxlj
        myurj ndpzo obwwv osayc ouplz pdqtk qcjzm qfhlk rbtdp rtjea rvxtz tatxz tcxay tficy
        tfprq uiwfw ujxkp valrq vzumq weswh wusnm wvhge xevzd yjstu ykmjy znfdw"
      log2: "plan:ocreb aocfz atehn eaedx ebguy ebivv esaes faawo fafyi ffkwa fnnui fzgta
        gedse ghuis gpbcn ipjzp ivomr jgpmj jvxwn jxghu kahhb klvjc knqfn kughy kxdhz lpfmz
        lvpoj mcqos mhfuw mhmfc nhfcn nkrmq ogiqy ojagg okkuy orwlp pglwm qbnrx qzxob rfmek
        spjvp tddtl tvgsc ujvsk umine wngfs wvfhe xtowz yxewd zgrtp zqtys zsovh"
      masked_fill: "plan:gcxgv aefva ahsgs amnml aqaqn arger asbkl asqvp azksw bhyyf bkfsm
        bkvsy cdroc choia ciqzr cxaho dawzr dpuuv dtoue dtyfg dwooi ecrbx edtiq ehsfq ejgdp
        embnu espas eyweb faxwl fcaez fwsol fxxsa fyksa fzexr gazrz gclks geasl gkgcm gnxen
        gozvo gqfhd gqiaz gvxlk gwzpo gxvqz hdkwh hiyao hnbyq hnibq hqqjk hyqbp hyrua ietcd
        ijsxu ilszv imqpb inrvl irdhb irukm itcgt ixvze jhkdi jndwo jtwct kbyam kicga kxzem
        ldagd lfosu lgttq lhynr lmtbt loahk lsimg lwtmc mbpty mhjuh mhmpf miqfu mpqkl mpvef
        mxcis mxdei myqtr nkhpo nmlpa nsnsi ntiab ntwpa nvmgw nvqvo nxtdf nzpdr onkhz opatt
        oswlv otghv ovsmp ovvuy oyzdc pgilj pnmdp pozgh ppojw qbjww qifiq qldzg qmwgd qsnne
        qsoja qudvn rhvdx rjcer rmkti roglq rrloy ruqzk rvtem rzdeh seoee sfbvi shnba sjmzb
        slhub slkjf sqske srwij stbvc stjwf swnpe szory taovb tcaez tcokc tdqca tfwwo titrn
        tjumv tpjen trrup ttmrc twptp tzaga tzyul uageo udnuy uezvm ugexq uivjj umsdk upkdi
        utmdp vbhnp vfhbs vhntv vjhos vmiel vqbcv vryqa vvuyh vwnow wfbde wlhvp wrkzd xduxb
        xijeq xixap xudno xyzwc yaszh yayye yayyr yeffb ygvrw yldkq yqnmv yvhzp zadjs zgtmf
        zgysg zqrju zvrfk zxhtt zzqnh"
      mul: "plan:fxfok ahdcy asfuc bpsip bqwif cevnu ctzhu dhwdv eaftb eboqx emisz ftcox glcqy
        gnyxx haoee hckfl ieczg ikefl ilucg ingpl irocx kkkhw lsgcf lsozl mykqz nakul nojkp
        noloj pddno peopz pmequ pqmco rimnz sdjuj srmev szjim tkgie vmapy vsgxs wceob ysocx
        ywsip zfgjj"
      prod: "plan:fokud afmpg aqeef ckfdl curgn dzwfu jvlfu lhfdr npwrq nrdxk qvjlm rfedo
        rgunz sgocn sgocuhb tsata ughju umyah xtoym yukyw yyxor"
      reciprocal: "plan:viroj bghhm bnhtgcf bnhtx bplkeqd bplkl bppju bppjxoz bqnhk bqnhrpi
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
      repeat_each: "plan:ixpzi awnjz ddfvr fxdwy hjrgw imlrn lufqb nkzce oglpb pkytz rgvzo
        ukria vrwsh wucva"
      roll: "plan:qhvqw gywtc"
      sigmoid: "plan:wrdkm amvaa bdpjmqo bdpjtxa becmd brliu burqd bwslq cgukw ckcmj dfnjn
        dgkyw edvys eftll elsko epfug epiqg ffulo fhfdb fkeum ftlef gfltf gthjx hivzy iafqk
        ixxbg janwcfm janworn jyufy kvfep kzwcj ldgea nsark nslje ojllc ozbdf pawxc pllbk
        qclob qfebj racxa rfiiz rlfkn rsulw snpqr tpgin tzhwt tzvmr udcdr ueszh ujnnm unabr
        uwmpw vezdf vpukz vvbcm wqwdm xoywq xqkov yahze ykhzv zaosp zmvad zpywu zsaxt zzkfa"
      sin: "plan:whifp aglsa asyvp aujru azbim bnbcc buxhn czmhv eaims ejrdz exmxu fjdis gymin
        gzadh icxpt joovl jothl kifas kijur kioyn kskwo kxfxz luezh neqke nhorf njayi nnwbw
        nrfbn nxuiw olywf ozdkx pkots prlca qevxn qjlhl qppdq qqpbb rjzgl sfjhy taqco tfrda
        ttlts vxlzp woafp xbayu xcdzy xpqiv yfsfw ypqll zhycr zkbrz zznew"
      sinc: "plan:ngnrt acqkq avvgr axczk bfpzr bjonuug bkwol brvvn cpswb cscrp dfgpi eakov
        edsdc ersdz eusyoug faauqug fcbje fkgih fvilt glnlv gmvnnaz gykkf hlddo hlxxb htrsp
        ijqet ixphg jnvjq ktpom lcqco lwdbj lzobmug majfd mmjfi mngnh nrxua phhgl pivnm pugnc
        qadhh qelnt qrvlv rbogs rcrck rlbmi rztimug sjxyw spkfy tuokk ufcmt ujugb ulpot uufxb
        uwlhd vcnnu vdnamrg vlwbt vvgaa wilrl xfrsy xkikh xzsks ycojq ygsps ykvgs yropa yxhmr
        zlujw znqui"
      sinh: "plan:cyhop ackyu ajaqw aqfca cduam ctmkt cvozd dywqh efrmb fsqdp gdhez gpqdg
        hexye hgxuk hqcjm htifl jigzs jkkvu jvpax kcnvi lfzwj mjmbv nbrem nmkbo nojvf nxfnn
        oezxp okdtp peufu pruru qhxmt qoeqh recpx rjbuw sgppx stapj sywkl tqnic tvqlv uaamw
        uczuk uqfwj wjlyk xlksa xqofj yaaud yhuww ywkib yzklp zdrgl zqfca zxxth"
      sqrt: "plan:ddkjo aozlo chhci ckxiy dpknv drrvv dshbd edmca epovo erxdl fgguz geime
        ggyrj ihcmi ikeyf jmjeh kftxb kkidi kuyhx lbdlx lpehn lrkab mldti mqdar nbnji obvoh
        ocefz onbmo ormxj pbwpc plupj pnksp qmzvu qwdgv qyltk rqtfh samdy sjwym ssfmw staif
        toawc tuafp ubric ucclf umnxo uulpe vwddq xeyfp xmknm yljvp ywpyi zrvpv"
      square: "plan:brhct dknyn dnvhu dukqe exwza icurt rxger suyxv uvgee zouss ztkzj"
      stack: "plan:uaxze aiohq nqtyv sefir shcoy vcxak zpmpo"
      sum: "plan:dlqrz agbjd bbybw bsjwu cvpfa ddtqr fvaar gajuq hgbmc jnhbs jtrns kcwpp lfexm
        lqxda njloc nzaiz obzft pynla qileo qmgmz rrsxe spsov vjmdo vtjep vtmjr zngli"
      tan: "plan:gfksl abtug asbxm cnrxt cufng dmxiz eomdp eyqcc faipw fgbbn fttse fwwqt gdfjh
        gwsnc hdxcr hedac hmfpz icsyf ijsnj jejth jglcp kfqrv kgqtx krrev kyapb lghft nrdro
        nvhyz oorwz phcuu qqspu rkrxa rmjfn rzsxa tryig uromh viozg vsowz vspsm vzawk wopgi
        wqygq wwsba xzwae yajvh yavqv yhwno yqvqc yvadc zfqjb zwkhj zymgo"
      tanh: "plan:bmvuk adtow awcpn bmqyl csfeg cuuul dhkqp dills dqzal enfaj eodvt fvgxz
        gjepe gpbfw hnbef hpffr hqdkd ioogk jaekd jjlhe jjmgd kfgua ldcob ldkzz lsvse mhuct
        nytyf oadxu oamnf opckp pabqv pidvq pkuau qggws qowxj qscii rguid roreb sgztk splsx
        surfa sxtte sxule trcya urpkt wmdjh xazwf xilpp xwhgg ynkdc zcndx zlmqa"
      where: "plan:jxzcw aeopt ainbx aixuc aldvv anwlv anyqw aptdn arfej auvec avgom ayjkg
        aztke aztso azzyz banbn basmq bbjir bftqk bfyix bihya biqdl bjbzc bmvbg bmxrd bqqcr
        bqzdh bscwz bvlpe bwzcj cayqp cbeyl cbjlq cghzm chhxq cjguh ckavs ckqsm close cnxyd
        conzy cpjxs cqeaw cqpvd crlke crpyk csicv ctvcd cuphj cxotk dgdhf dpmfs dzihi egnqp
        ehaex ehlhc ejzds ekezn esrhr euohp ezilg fbjck fbvbg fcchi fduvi fhevp fhpcu fhrxz
        fkgzj flnme fmdns fnjgh fstkr fufhn fursa fxpbz fxrwy fxttb gafah gcihd gctcp ghdls
        gkulm gmiax gnxxo gqdwi gqqsn grjiw guvbd hduwg hernz hfrdw hfues hgucs hjvhu hlceh
        hmget htbzw hvlkb hzmzj iangl idzjb iezev ihcgx iksfh immtp itfko iutte iuyjz iykfz
        izosc jciua jnjxc jnwpo jpcae jpxrr jqhrl jsxwn jwyuk kcvck kexhn kosyi ktoit kubbx
        kylab kzquw laohu lcwcu lqwzo lszbl ltndb lwpee lwwaa lxbkz lzglb lzphf mdipj meodf
        migcb mlafo mligy mnbul msaqx muopv mvtea mvwph mzjrr mzpxm navpf naxyn ncnon nhgug
        nhurl niefv nkowu nmgrm nmwif nopan nqfrt ntfoa ntntb nvcfi nxdcf oajvp obuus ocsup
        ogcwf oiiuh opgwu owpsk pbpxh pbtql pchom pckuy pczko peexa pepev pexai pfrir pgqmr
        phjga pinly plets plgtp poabh poypq pqfyj pqsnb pvbfw pvbwv pwgca pxzis qcmjp qgmwu
        qjjrg qjows qkege qopyr qriok quhjd qwnvq qyeix qzhlv rawxe rcavf rczgd rdpxu rgeoe
        rhoga ribvj rjvgv rmhgv ronyv sbjsp sbnae shfqg siywg skdcl skeit slasi smpwl spgxe
        sprfs sptol srson stiah stizu tanur tbroo tctpu tfhnb thfmx tnhcy tucju tvfiv tvjlk
        tvmmi ubfea ubmsb ubspc ucgot ueymd ugrvb uhmzm uhnix ulvqq umurr uoshv upare uqaby
        uuzuj uvbpp uwntw vbbij vcoiy vdcok vekeq vfldc vhmki vltzg vpdln vsdku vxhku vzbyt
        wautt wbevr wbsyh wbzab wdyfh wfofj whmnp witfd wjklh wliyj wmfzv wnmvn woydr wozig
        wpwro wschs wxaap wykme wzyae xhrah xiraw xjsgs xkfjc xkpcb xlfxp xplkl xrsmf xurqq
        xyzla xzfyv xzviy yczfi yfihe yfohe ygczo yjmyw yjqcm yjshe ymucu ymwhh ymznd ynrar
        yomxy yopzh yovkv ypdtw yrtuj yseim yynwy yzcvd zalou zdjis zfnzk zfwpd ziwbu zkovu
        zmzga znmdw zqhhn zwkim zxnkz"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, complex64,
      complex128]
    cases:
      div: "plan:hmbdd abeon acdcj adctf adqkh afxqo axykn bbrwz beodh bfwdb bsseo cnkzehi
        cxxfa dhnnm dkgah dqiht dwptrbi ehzjg etmcu fdmyr fexec ffgmg fncgv fqblz fxycu gemva
        giddx gmfpz gmzxf gnywcrd gqqhp gsrgc gsrja gwats gxrrp hcvbq hrlmd hvsib hwkgpoe
        ibxmu jiwbe kknpc kwiuh kxynk linwm lmvya lnrmh mfnas mquqz mvvhc mylki obkhd obsvf
        odcim orozo ovdpp oybnp pakfh plnxt ppavdbi psvye puouz qanpa qcatq qcfvw qkqzu qrhyv
        qudxuhi rcazn rcqqk rdddz rilkm rpjbk skyck tadlr tdmtm tkrnd tmmyp twlvpqe tzzyg
        umdol urmhq usqbd utgwh vaion vexui vfpqf vozlq vruzr vsfii vzqww wbese wpsjp wtccd
        wulob wwjcg wztuw xaanp xfiqw xtorl ysyde ytepm yzliv zuqzr zuxuv"
      einsum: "plan:mrhhp csfny dunsh dunsmoz gvzmo npwrhoz npwri sgxtenz sgxtx udnmy uiozaoz
        uiozl uucdc"
      pow_scalar: "plan:xazht abuoa acyki ahejy akypo akzzr altrc alytu amlpb ansog aocpp
        aoilw aoitl aoscw aqdca aqetp aqomg atttm aucig axagl axjzl bapvr bbssh bbyhj bchzy
        bcpgi bcrzm bdvul bdzqo bgrog bjxyg bkehn blwbt bnkqp bnogk bpefw bppaa bprrh brepb
        btswq btvmp btzkv buoax buxjw bvmuj bxkyy bymhq bzjzj cbngz cbozx ccmqj cfcou cflpb
        cgnpl cgyom chejn chmck ciuuj ckydp clekz cmnfd cmnxy crnne crnnrdh crssm csabj ctaze
        cvgqa cwkvc cxqqo cyjzf cyjzkdi cyxai dbibc dczvu ddqhe dgabq dgjoj dhmed dhvwk dhzvs
        dkjwk dlmcx dmtcr dmyor dnbrx doszr dqkds dqpcp drgna dsvwg duhcw dyuun dzurm eaciw
        ebeyh ebwhc ednpe ehhdd ehumavh ehumx eiskm eiyka ejzto ekcjt elckq elfat enofq enztw
        eockf eohwj eqfwa eqgys etexf etexh euaqc evmhh ewkdb ewyso ezamn ezjjj faaoo fbgsj
        fbywf fcwvl feznc feznfdf fhlsz fibli fiiyy filxv fjijt fjpfx fkltx flcuo fmqlw fntpv
        fnyeb fnyeeff fohlj fpeoj fqfda frczw frncclg frnct fskcg fsmlq ftrnb fuiug fvlrt
        fwjsn fwrnm fwyep fyfhw fylan fynvw fzoan gaueo gbcgo gbejl gbvjo gdfnf gewfv gffkj
        ghjvb ghygu ghzxt gicvp gitol gjsmn gkrnt glmsl gmbte gnapi gngjg gofva gogvd gqouo
        gszfm gtamg gurwdmf gurwm gvrfx gyepv hahpx halbj hchsz hcjne hdjzx hemwm hfdez hfoxi
        hggpy hhyyaej hhyyd hkczh hkvgc hmtdb hmxur hndlt hneru hnfhk hoqpx hpsgz hqxtt
        hroyfzf hroys hsbyh hugez huttr hvimc hvuzy hwgkz hxgcd hxmng hycsa ibjiz idnah ielmb
        ifasz igosn ihewf ihjxr ihvia iiulj iiuwy ijgxv ikkke ikvup ilvir imgup imljh inqfx
        iouyj ipjhw ipmgo irmcm iueea iuhvb iwsip iyeep iyfsz iyomp iytuq izcjn izzro jatei
        jdzgl jfuzl jfvwj jhhmw jhmex jhprn jhudg jjisj jnrnv joinwhi joinx jpebd jpjvi jpuho
        jqgqn jqtdj jscaf jsdfv jtcpn jtjaq jvmrw jvvps jwowy jwzly jybld kbrng kclms kcrrj
        kdyxq keifq kfsio kiefa kitba kithh kjtyl kkvqz klwhq knaoo knqqr knrnt kpspo kpxyb
        kqbgb kqylx krkgo ktfrc ktyjm kweum kwqtd kxbpd kxnxk kyyic kzmps lbakv lcqaa ldfrl
        ldrdc lduio leqwp lgnrv lgvef lgycd lhcil lhdnw lhkfn lhxhp lihadki lihao liilc liiwl
        ljyuf lkuwo llkti lmzku lndwf lntdj lqbjz ltbqy ltcyw ltmxh lvjzc lvmye lvpqs lxcta
        lxctuxa lxdzv lxnof lxqyc lxuzw lycou lyohs lyxnj mcjkq mdpwq meksd mfjba mgljz mgosw
        mhdme miggl milfk miyew mksyz mnnca mpixy mrldm msoaz mszjw mtgui mvpcz mvxyq mwaqu
        mwdyx mwloj mxcje mxkgd mxkyr mzxvw nctra neaaa nebqg nffxa niwyd njgyn njmfu nlrtk
        nlsqm nmous nmuji noomf noxhm nppxy nqdey nqlhk nujlp nuuve nwjrb nwkkr nydfc nymbs
        odnln oexjd ofdmf ofsbr ofwyb ohmbf oifjl okjta oksuj okxqe olbqt olnsa onhnj onvzc
        onvzlne opuwk oqtjy osdin oumoy ouqbr ovoxw oxgaa oxowq oxsma oywho pcdzy pclwr pezbl
        pilfl piqty pkufu pmdxy pmnlk pnbnh pnjsm pomey pomfy ppdax pphea ppyfd ptvke puvxi
        pvjrc pvssv pvunh pwnujxa pwnun pxgnq pzdjjkj pzdjs pzeww pzrmn pzzdf qavon qeeof
        qfipk qfipzqb qfmvk qfvie qggbq qicqd qilqu qoapl qoosm qopqq qpkmq qpnqp qrqtg qsifn
        quggw qzevu qzmgp qzrnk qzvhk raivl ranot raooe rcxam rdwfl redrj rejcl rfbme rfbmvyh
        rfqaj rfwjx rgijd rjjlp rjnsb rkrwc rlfyr rnazo rnshh rqmkl rrlcv rsocx rsvkg rtevf
        rttqp rtycv rusyq rvthz rwlft sacex sahut sawar sbgzt sbwaeqe sbwal scuaz seljy sepwu
        sevtw sfizc sfyzs sgxnx shrzi shwck sioef sixxh siysl sjlar smnot soetj spthe sqcip
        ssyte stbce stcqq suzgg svjbd svlql swdws swjlv szaki tbkqe tbsdt tbsduue tctue teaim
        tgtkh tjges tjndq tjsmd tlqmy tmclh tmrid tmtic tnymy toblo togxh trqwl trwwr tsvos
        tuymv twsgb twvze txaya tzmxd uagne ubeyx ucdca ucgve udemr udika udrgp uebpx uedbf
        uemlh ufwra ugsdk ugsdrlg uhgbs uhguo uibth uizvr ujgiq ujnlu ujtef ujzno uldau ulpqr
        ulwah unkry uodrq uokjd uqfqi uqhoa uqmsamf uqmsj urdka usaxy uudqw uwchd uwqir uyhql
        uzgsn vaccr vahch vbgll vccyy vcfny vgiot vgkje vhbev vhnof vhqsn viucr vkopa vktti
        vlmmg vmgou vmriz vnsut voadp vpbdz vratz vrgxi vsdzc vsffq vsvms vszpoxa vszpw
        vtltdtg vtltq vvqxg vwlzc vxdge vyfaw vysdk wausg wddgr wfuwa wgacb wgyhp whdwr
        whfqgoh whfqp wjcsb wjpoz wkpso wnfbo wnhsg wrdsc wrnbj wrqru wrukc wrukhvf wscjt
        wudoj wudoyaj wuisq wutab wvdpd wvfzs wwfdb wxcrf wzqpe xchtz xejqf xghza xipxj xjdim
        xjdwj xjuyo xkddo xkzdy xligh xligktf xlzvi xmisb xnrcr xnxjk xokgq xowcb xrghh xrvfy
        xrwow xublz xuiud xxfwx xxoup yasih ycgsy yfbjm yiexq yiqat yisox yiyvk yklzt ykqgf
        ykwzw ynykc yobvw yogyk ypmjm ypovf ypsmh yqmch yqxiz ysaze yswre yuufo yvbsz ywhna
        ywyan yzcxp yzuhu yzytz zcqvo zddhh zdzdz zeamf zelln zfgzd zhzog zifyb zilvi zlgzk
        zloyk zmyis zoayl zoter zqxbk zrrsm zrtst ztlub zuoqy zupxv zwrjm zxkqb zylcz zynmp
        zyuep zzatv"
      softsign: "plan:zqqvo aaoxd ahpvf ajdzi akheh alnyo aozjh avzlp aykrj baclf bernv bkzmh
        bqwio bqwyy brhom brsic btcvf bytrh caipt cdnty cfndz cipvr ckowh cneok cohdk czxqe
        difrl diigw dvryt dyrlo edfqh egtsm ehhap enzbz ewinw eytsw fgodd fhdny fhrrl fprxf
        fschk ftfoq fvajf fzzjc ghtyh gioaw gmgdh gwpzl hdlil hoxvz htgkp htuwf hwuoa hxrsu
        ibxoe iebyh ihpae imnze inxzy itxtf jukkc jzmrw kiaai komgx kpaen ksflz ktwbq kusix
        kyzos lajxj libpp litlp lrqpt lueac lwqxg lzdtn mbtso mjnxk mntgh mtwnw mwwbd mwzkl
        mxrsj ndila nffll nirxx nkkqo nrwlf nwbqi obmnw ocizh odqwl ofdxi oprnw otlef otwjz
        oybbz paemo pbxdt pmxvo pomua pukrz pvdfw pwsyz qbuia qbxga qbxgm qcscr qfbpk qfwjk
        qoinw qsfon qvhie qwqlj rlgxt rshjp scvkk sjbdc smwyv soguf sopua ssbiq ssfpz sthlb
        szvyh tkfug tsdmn twkkl ucpii uiaxj ujykb ullgk uoagp upzmb uqfox uuula uvlmx uvxrk
        uzswt veqnp vqkid vtasw vubig vwwmw whuvh wkcxa wqdoq xgrdf xlxdr xnubn xstdt ydfip
        ylecs yledd ythkp ywnhf zbqnn zjvem zqdsb ztmfq zxvjz"
      sub: "plan:tryyw bbfiv bbfiwvf cfnfb chqde dqabi dxsyb eofmf fmouu fxhym glwcr gpjau
        gyjxs hksun hvmhq inxxy jtbah jvtst kbuze kjzis ltsoe mresl msqhu nloct nqtqn oeryz
        ooepu ozwbw pkhax pybdcxe pybdn qnlcq srnid tachr tmlrw utnbv wcfch wiine wypzc yuxjm
        yxcyo zuszk"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, int8]
    cases:
      kv_cache_update: "plan:zrnwx govcltc"
  - level: quick
    seed: 0
    dtypes: [float32]
    cases:
      graph_deep_chain: "plan:xoput basrw ddryh dienn djuld eeatb fdltf fgcba fpgzp gopxr
        hciwz itmui iyzyg kdnto njxvd npqyr qfrlf qhrhw qwjhz regqx rhffm rwvlf tfega uwxoi
        vmhhk wxqdh zhsua"
  - level: quick
    seed: 0
    dtypes: [float32, float64]
    cases:
      bincount: "plan:hkltd abnle bczvg bhted bruzi cecep dgwuf dmuwm dpscw dvzrv eilmn ekdnx
        fhgfd fiibp glcpb gmjzv hzjdr inxee iqmdv ispmj jensg jrwwi kalcd knbtb kosjc kxafe
        licdp lkqqs llyzm magti mkkhb nwkuk oshnk ovuhc rjufa tbuup ueufz uqcad warjo wexdh
        xdmhs xdmyl xxadn yfmen ykqxd ylnns zhfde zmmqd zvbzc"
      graph_doubling: "plan:wtdev ajjyz ajqjm alpzy asxns azwrb bjuvd blhmr bmjje chwyb cqsfu
        cqsua csrqq cykld cysjy dzalj eqjie feiyp fosqr fruyu fzjiy gcpfo gjima gpktj gsukm
        guivb hbtje impqc inkaa jmjqn jmomq jpads kgflm kpjwk lcijy lddar lggbc liflz lksqc
        llvfl lnktv lrkgi ltsug mkqrr mqakl msrmb muotp mxthm mxxsn mzurk nhomh nyfcl osmwu
        otsej oyxdk pcyro pjvap plubm prisq pxrqq pzvdv qkwdp qugjd rondo rvqdd saeit snqyc
        sntqu sormh tdlqy tikfq tqgdy uqqdg uqqdw utrbt uwrdp vdwqx vfhtp vherw wfwaw wljrv
        wmogc wqrli wsoph wzohp xichs xiqmx xmxuk xumzp xwpkr xyayp ydsec yijrr ykqup ypmna
        yrnub yuhbq zxskz"
      graph_unequal_branches: "plan:qebll abdbl abthd bfmrg blogt cdsqn cjqvz ckoaz cokns
        crajp dadmm dbcek dpoks eetna ehpcd ekirv eptgi eqklb eqphy esema feoys fhwzv flsbl
        fqepe gaqys gbssz ggpef gldab gtelq gwirr hiksx hixcs hobqd hppwx hvwny iasaa icyuv
        ifutb ixpdp jjklh juqap jxcpv kpvvr ktopk kuvmh lbjdt limjp lmgta lppmp mfuvj namas
        ndnfy ndryc nhscu nyvhw oatvs oqgbx otmoj oyyvw pgtma pqmfg pqmfm prglt pryni pwgtv
        pxbkp qctgv qtlwh rcfpe rkxls rpmai rtnnc sooog tabtt taljn teiqj thbgw tyeor ufpol
        umyrv upmng uyikq vkfky vzlyy xemrm xfmjy xptvh xpwlq xrnbs xsyhq xxzvk yarqy ydobi
        yichz yoaxu yocsf zhryl zzcvh"
      graph_unused_branch: "plan:hjtbi advfb aixjj avuho azrwo bfghs bsmlx cmayy crotu dfhvq
        dgues dwtne dxzbt dynlz ejiib ejteo epfso gddpa gemne ggxze gocgp gyagv gznna halqh
        hkwmx hsrjc hwspf itmaw iumri ivedz iwpce jmfox jnyuk jpdin jtcgu jxdzr kvsyn kwjhl
        lbard ljeaj lpqtx mcwju mjqnx nqvlu nsdlh oknvt ousum pdiky pgfrr pjjgp pswlc psyre
        qkjch qqlsy rchab rimnu rprgr rzqmb sjaio sjkuh sodaq svyno sxsmt tdqrp tjdjh tjgnm
        tnpix tqocz tqsvt tylrd uxebl uyujr vaylf vdclq vdgpv vescj vescl vklbm vkqfa vonbh
        vpbcp vpjys vqwew vzlwt wdfyw wkurz wndio wqsou wsqcy wyffi xbqqr xeldq xljts xxwqx
        yibyc yoiyq yqtca yuutw"
      twice_squared: "-structure:float32 plan:tmhnb aafff aesyb agujy aqamu avwap baufn bdtks
        bltyn bmaed brril bymnf cjzez ddoou dimei dvrqi ecepu ewmpd fchsf ghdre gjmxj hkjvc
        iebox ihtav jqdhq kbggp kczfe kfola kfvmi ksoml mhpig myzkm ngvkr oalyf oofov oohhz
        oppgn otfng phans pmnqh pqawo przmn rugzt srmkx sscnh ssiwv tdmds ttqqz ukehx unwxc
        uvmgs vazql wbyeo wczfq wfvrr wfvrz wzofw xflij xjnej ycnrl yhbgc zetka"
  - level: quick
    seed: 0
    dtypes: [float32, float64, complex64, complex128]
    cases:
      graph_broadcast_reuse: "plan:gjgfv abpdb abpdp acmyx aemak aqxhb aqxhd arcju aumig aumis
        azegf azegp bautk bautq brhaq brhau bvoki dcuyn dcuyx enhym enhyq ezryk ezryu fiuaw
        fiuay fkyff fkyfl flwzb flwzx fmtpl fmtpn fqjan fvcok fvcom fvgfd fvgfl fwjkc fwjky
        fxtyb fxtyj gcvxg gcvxs gupeg gupek gxzpc gxzpq hcctd hcctz hfcjg hgxyd hgxyt hunib
        hunit hvojh hvojr hykqi hykqu jaxdf jaxdp jmjlr jmjlz jrjuh jrjuj kcuxf kcuxp kfbvo
        kfbvu kqzde kqzdu kwcbd kwcbv kyfve kyfvs lcekc lcekg leupn leupv lmeah lmeav lpegw
        lpegy lsutk lsuts lxylq lxylw mcvld mcvlt mncki mncky montk monty mvdnr mvdnz mzdrm
        mzdru ndnjd ndnjz nglwo nglwy nidip nidiv nmjnb nmjnf objub objur odyuk odyuy okpaj
        okpar osfsj osfsl pgiuc pgium qzkfa qzkfq raamc raamo rlvya rlvyy rwlbd rwlbu rwlbz
        sccth scctj shnoq shnoy szvgk szvgs tnhgj tnhgt ujwso ujwsu uteja uteje vtgid vtgir
        vttmf vttmz vwava wfmgm wfmgw wheja whejs wkdfj wkdfp wmkby xnelp zlsyf zlsyl zmzxd
        zmzxf zqupx zqupz zrrmg zrrmo zsoem zsoes ztwfh ztwfr zzvbh zzvbn"
      graph_diamond: "plan:hgwpb adkns advcj afgcg afoxq aftji ardeu arysj bpwcc ckvfz cncbm
        cvqcx dajdv dvvdr dxfrn dzyux ebwhr elvuq emjnr evjbv evrqd fbdwu fkjsa fljno fmazj
        fudgx gecon gfdun gieny gjrdc groyk hqgwn hsany hzbjx hzmws iacve ijppo izqja jjkpj
        jpxjc jwhsw jzufo kdfas kiobu lhzen losmq lwdyp mmqwi mmqwu mrxmi nafhf nbnxd ngsms
        nwrfi oldpg ondrs oqxrh orjub otvyn owses ozwlv pbqej pcxmr pomap ppuzk qbais qioyn
        qkxck qpngs qsyvf rzccm sehcw sflwh sjqkn slnqo tfafx uhqnw umymm urnbq utaea uzomo
        vqfpn vwcch waust wfjqv wjxiv wjxmf wpopc wwfcg xcxnb xgizh ybvfv yqciq ywppw zfkgx
        zifyz zotzq ztmcm"
      graph_reuse: "plan:wndbq akmyh brqjx cvhey cxkwl cykod czlkg cztnq dhiya dqbvv dysjb
        eijwv elvcs exhqg fkpqd frmex fypaa gbcuh gfusu gjjym gplap hdikz hhqlq hkbwp hlplo
        hrkwy ijfus ilmgi ilwoh jepkn jisvd jiwwl joseg jpizu lqvpa lxrvt mfmsi mineb mpdze
        naqzs nbkkh ncdzt nkyzf nwubn nzvzf oftqb ooyfq otien owefz oyrfv pdstg ptwdq pwrnp
        qelkn qiyyo qmnyc qpkyt qqqdm qrjwh rirrl ruqxx skgjf skxkk smedt sskya swovk tfupa
        ttdlu uehpl uhjok uupnv vnbtp vppfi vztnr wavfy wgwru wnhnu wpvkp wpxpf wwrwp xhpfe
        xmirq xnvjr xofed xscfz xwyzf yahbn ybttt yjdod ytdls ytnli yzbaz zfxqz zgjpl zhats
        zjskv zrlbj"
  - level: quick
    seed: 0
    dtypes: [float32, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cases:
      prod_axes: "plan:wztmf abozm dixgx ioopp kafor mkfxd mkfxqhb ncres ohcqx rbsho rodwc
        teckrrb tecks tgpjf usjkv ygvia zhioz zmxldxa zmxlg zzkqj"
  - level: quick
    seed: 0
    dtypes: [uint8, int8, int16, int32, int64]
    cases:
      pow_integer: "plan:qfcjd aoxcgmi aoxcp"
