# From jittor 1.3.11.0 against torch 2.13.0+cpu on an x86-64 Linux CPU with g++ 12, at --level quick
# and seed 0: 8,217 cases in float32, of the ops under `supported` and a few that it lacks. Jittor
# compiles with -Ofast for the CPU at hand, so its failures at NaN and infinity may differ on another.
# vector_norm was run with eps=0. The adapter leaves eps at its default, so it may fail near 0.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "2239035b"
    title: "clamp: forward gives wrong values when an input holds NaN and max > 0, or an input holds NaN and min < 0"
    example: "clamp(x[67], min=0, max=1) values=specials:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 24, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and max > 0, an input holds NaN and min < 0]

  - id: "fe41f690"
    title: "log: forward gives wrong values when the values are of the kind denormal"
    example: "log(x[2x3x11]) values=denormal:x: 33 of 66 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [log]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the values are of the kind denormal]
      - ops: [log]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the values are of the kind denormal]

  - id: "33045350"
    title: "relu: forward gives wrong values when an input holds NaN"
    example: "relu(x[1]) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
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

  - id: "719ad65c"
    title: "rsqrt: forward gives wrong values when an input holds a zero or inf, or the values are of the kind denormal"
    example: "rsqrt(x[5x13]) values=all_zero:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [rsqrt]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds a zero, an input holds inf, the values are of the kind denormal]
      - ops: [rsqrt]
        pass: [backward]
        kind: value
        as: [infinity misplaced, not finite]
        when: [an input holds a zero, an input holds inf, the values are of the kind denormal]

  - id: "c782198c"
    title: "sigmoid: forward gives wrong values when an input holds a value < -5 or NaN"
    example: "sigmoid(x[1]) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 10, dtypes: [float32]}
    covers:
      - ops: [sigmoid]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [the values are of the kind nan_first]
      - ops: [sigmoid]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [an input holds a value < -5, the values are of the kind specials]
      - ops: [sigmoid]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds a value < -5, an input holds NaN]

  - id: "56ff84df"
    title: "sign: forward gives wrong values when an input holds NaN or the values are of the kind denormal"
    example: "sign(x[1]) values=nan_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [sign]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [an input holds NaN, the values are of the kind denormal,
          the values are of the kind specials]

  - id: "e3229267"
    title: "sqrt: forward gives wrong values when an input holds inf"
    example: "sqrt(x[2x3x11]) values=inf_first:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [sqrt]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [an input holds inf, the values are of the kind specials]

  - id: "ff779df5"
    title: "rsqrt: backward gives wrong values when an input holds a magnitude < 1e-20"
    example: "rsqrt(x[5x13]) values=minute:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [rsqrt]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a magnitude < 1e-20]

  - id: "7e67e6bc"
    title: "sign: backward gives wrong values when an input holds a zero"
    example: "sign(x[2x3x11]) values=minus_zero:x: 2 of 66 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [sign]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input holds a zero]

  - id: "0237e92f"
    title: "sqrt: backward gives wrong values when an input holds a zero or the values are of the kind denormal"
    example: "sqrt(x[2x3x11]) values=denormal:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [sqrt]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a zero, the values are of the kind denormal]

  - id: "0dfed390"
    title: "tanh: backward gives wrong values when an input holds a magnitude > 80"
    example: "tanh(x[5x13]) values=overflow:x: 40 of 65 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [tanh]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds a magnitude > 80]

  - id: "95a3cd75"
    title: "maximum_scalar: forward gives wrong values"
    example: "maximum_scalar(x[1], number=0, first=True) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [maximum_scalar]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and number = 0,
          number > 1 and the values are of the kind nan_last]
      - ops: [maximum_scalar]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN and number = 0,
          number > 1 and the values are of the kind nan_last]

  - id: "6de573a7"
    title: "minimum_scalar: forward gives wrong values"
    example: "minimum_scalar(x[67], number=2, first=False) values=nan_last:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [minimum_scalar]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN and number = 0,
          an input holds NaN and an input has an axis longer than 64]
      - ops: [minimum_scalar]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN and number = 0,
          an input holds NaN and an input has an axis longer than 64]

  - id: "c12c2e81"
    title: "pow_scalar: forward gives wrong values when exponent is not whole and the values are of the kind denormal"
    example: "pow_scalar(x[2x3x11], exponent=0.5) values=denormal:x: 33 of 66 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        as: [far off]
        when: [exponent is not whole and the values are of the kind denormal]

  - id: "0db2c2fd"
    title: "pow_scalar: backward gives wrong values"
    example: "pow_scalar(x[67], exponent=0) values=specials:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 10, dtypes: [float32]}
    covers:
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [exponent = 0 and x equals exponent somewhere, exponent = 0 and an input holds NaN,
          exponent = 0 and the values are of the kind denormal]

  - id: "b6934f2a"
    title: "clamp: forward accepts a call that it should refuse when there is no bound"
    example: "clamp(x[67], min=None, max=None) must raise: there is no bound: returned a result, but there is no bound"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [there is no bound]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow(x[11x13], y[11x13]) values=singular:x,y: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a zero, another input is float64,
          x holds a magnitude < 1e-20 and the values are of the kind denormal,
          x holds NaN and an input holds a zero]
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [far off, slightly off]
        when: [another input is float64,
          x holds a magnitude < 1e-20 and the values are of the kind denormal]

  - id: "688a6574"
    title: "div: forward gives wrong values when rounding_mode = \"floor\""
    example: "div(x[11x13], y[11x13], rounding_mode='floor') values=large:x,y: 54 of 143 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: value
        as: [far off, zero]
        when: ["rounding_mode = \"floor\""]

  - id: "9c0e5413"
    title: "div: forward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=all_zero:y: the result is NaN where it should not be"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [y holds an infinity, y holds a zero,
          y holds a magnitude < 1e-20 and the values are of the kind denormal]

  - id: "e8368285"
    title: "maximum, minimum: forward gives wrong values when y holds NaN"
    example: "maximum(x[1], y[1]) values=nan_first:y: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [maximum, minimum]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [the values are of the kind specials, y holds NaN]
      - ops: [maximum, minimum]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the values are of the kind specials, y holds NaN]
      - ops: [maximum, minimum]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the values are of the kind specials, y holds NaN]

  - id: "254b0d87"
    title: "pow: forward gives wrong values when x holds a magnitude < 1e-20 and the values are of the kind denormal"
    example: "pow(x[11x13], y[11x13]) values=denormal:x: 36 of 143 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [forward]
        kind: value
        as: [far off]
        when: [x holds a magnitude < 1e-20 and the values are of the kind denormal]
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [x holds a magnitude < 1e-20 and the values are of the kind denormal]

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=minute:y: 88 of 143 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [y holds a magnitude > 1e19,
          y holds a magnitude < 1e-20 and the values are of the kind minute]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [far off]
        when: [x holds a magnitude > 1e19 and y holds a magnitude > 5 and the values are of the kind extreme]

  - id: "7e064423"
    title: "add, div, maximum, minimum and 3 more ops: results are float64 where another dtype is expected when another input is float64 or another input is int64"
    example: "add(x[11x13 int64], y[11x13]): got float64, expected float32"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [add, div, maximum, minimum, mul, sub]
        pass: [forward, backward]
        kind: dtype
        as: [float64]
        when: [another input is float64, another input is int64]
      - ops: [pow]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [the dtypes are mixed]
      - ops: [atan2]
        pass: [forward, backward]
        kind: dtype
        as: [float64]
        when: [another input is float64, another input is int64]
      - ops: [cat]
        pass: [forward, backward]
        kind: dtype
        as: [float64]
        when: [another input is float64, another input is int64]

  - id: "46c6aeb1"
    title: "div: forward ends the process when rounding_mode = \"floor\""
    example: "div(x[11x13], y[11x13], rounding_mode='floor'): the process was killed by SIGABRT"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 28, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: crash
        as: [the process died]
        when: ["rounding_mode = \"floor\""]

  - id: "9cf65aef"
    title: "add, div, maximum, minimum and 3 more ops: results are float32 where another dtype is expected when another input is bfloat16 or another input is float16"
    example: "add(x[11x13 float16], y[11x13]): got float32, expected float16"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [add, div, maximum, minimum, mul, sub]
        pass: [backward]
        kind: dtype
        as: [float32]
        when: [another input is bfloat16, another input is float16]
      - ops: [pow]
        pass: [backward]
        kind: dtype
        as: [float32]
        when: [the dtypes are mixed]
      - ops: [cat]
        pass: [backward]
        kind: dtype
        as: [float32]
        when: [another input is bfloat16, another input is float16]

  - id: "781cfdb6"
    title: "div: results are int32 where another dtype is expected when rounding_mode = \"floor\""
    example: "div(x[11x13], y[11x13], rounding_mode='floor') values=large:x,y: got int32, expected float32"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: ["rounding_mode = \"floor\""]
      - ops: [sort]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [max_pool2d]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [return_indices = True]

  - id: "3cc546b8"
    title: "atan2: forward gives wrong values"
    example: "atan2(x[1], y[1]): 1 of 1 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [forward]
        kind: value
        as: [NaN lost, not finite]
        when: [y holds NaN or inf]
      - ops: [atan2]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind specials,
          an input has one element and y holds a value < 0, another input is float64,
          x holds a magnitude < 1e-20 and the values are of the kind denormal,
          x holds a zero and the values are of the kind minus_zero]
      - ops: [atan2]
        pass: [forward]
        kind: value
        as: [zero]
        when: [x holds a magnitude < 1e-20 and the values are of the kind denormal]
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [y holds an infinity and the values are of the kind minus_inf_first,
          the values are of the kind inf_first]
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the values are of the kind specials]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values when x holds a magnitude > 1e19, or y holds a magnitude < 1e-20 or a zero"
    example: "atan2(x[11x13], y[11x13 int32]): 6 of 143 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [y holds a magnitude < 1e-20, y holds a zero, x holds a magnitude > 1e19]
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the values are of the kind denormal, the values are of the kind singular,
          y holds a zero and the values are of the kind all_zero,
          the values are of the kind minus_zero]
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [far off]
        when: [y holds a magnitude < 1e-20 and the values are of the kind minute]

  - id: "169ca3b5"
    title: "atan2: the second derivative gives wrong values"
    example: "atan2(x[11x13], y[11x13]) use=second_order: 1 of 143 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [second_order]
        kind: value
        as: [unclear]
        when: [always]

  - id: "2ee77882"
    title: "atan2: forward raises RuntimeError"
    example: "atan2(x[11x13], y[11x13 int16]): RuntimeError: Wrong inputs arguments"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [forward]
        kind: exception
        as: ["RuntimeError: Wrong inputs arguments, Please refer to examples(help(jt.numpy)). Types of your inputs are: self = V"]
        when: [the dtypes are mixed and x equals y somewhere, another input is int16]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values when an input holds a value < 0"
    example: "cumprod(x[1], dim=0): the result is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 80, dtypes: [float32]}
    covers:
      - ops: [cumprod]
        pass: [forward, backward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds a value < 0]

  - id: "9de69013"
    title: "std: forward gives wrong values"
    example: "std(x[2x3x1x2x4], dim=-3, keepdim=True, correction=1): the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 16, dtypes: [float32]}
    covers:
      - ops: [std]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input is 5-d, the values are of the kind all_zero,
          an input holds a magnitude < 1e-6, an input holds -inf and keepdim = True,
          the values are of the kind small and keepdim = False]
      - ops: [std]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the values are of the kind all_zero,
          dim is None and an input holds a magnitude < 1e-6,
          the values are of the kind small and keepdim = False]
      - ops: [std]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input is 5-d, the values are of the kind all_zero,
          an input holds a magnitude < 1e-6, an input holds -inf and keepdim = True,
          the values are of the kind small and keepdim = False]

  - id: "1ab1aa45"
    title: "amax: backward gives wrong values when an input holds ties at an extreme"
    example: "amax(x[3x37], dim=1, keepdim=True) values=all_zero:x: 111 of 111 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 29, dtypes: [float32]}
    covers:
      - ops: [amax]
        pass: [backward]
        kind: value
        as: [factor]
        when: [an input holds ties at an extreme, "dim = [2, 0] and an input holds a zero"]
      - ops: [amax]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds -1 and keepdim = True and dim > 0,
          "an input holds a zero and dim = [2, 0]",
          an input holds -1 and dim = 0 and keepdim = False]

  - id: "b2f7156b"
    title: "amin: backward gives wrong values when an input holds ties at an extreme"
    example: "amin(x[18x5], dim=0, keepdim=True) values=all_zero:x: 90 of 90 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 27, dtypes: [float32]}
    covers:
      - ops: [amin]
        pass: [backward]
        kind: value
        as: [factor]
        when: [an input holds ties at an extreme, dim = -2 and the values are of the kind zeros]
      - ops: [amin]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds -1 and the length along dim is more than 16,
          dim = -2 and an input holds ties and an input holds a value < 0]

  - id: "739c4feb"
    title: "cumprod: backward gives wrong values when an input holds a value <= 0"
    example: "cumprod(x[18x5], dim=0) values=all_zero:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [cumprod]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a value <= 0]

  - id: "608bcad7"
    title: "amax: forward gives wrong values"
    example: "amax(x[1], dim=0, keepdim=False) values=minus_inf_first:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [amax]
        pass: [forward]
        kind: value
        as: [NaN lost, infinity misplaced]
        when: [an input holds NaN or inf and the length along dim is more than 16,
          an input has an axis of size 1 and an input holds -inf,
          the values are of the kind nan_first and dim is None]
      - ops: [amax]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds -inf and dim is the last axis, an input holds -inf and dim > 1]

  - id: "c0d5a5d4"
    title: "amin: forward gives wrong values"
    example: "amin(x[3x37], dim=None, keepdim=False) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [amin]
        pass: [forward]
        kind: value
        as: [NaN lost, infinity misplaced]
        when: [an input holds NaN and keepdim = False,
          an input has one element and an input holds inf]
      - ops: [amin]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input has one element and an input holds inf]

  - id: "8079059c"
    title: "logsumexp: forward gives wrong values when an input holds a value > 80"
    example: "logsumexp(x[18x5], dim=0, keepdim=True) values=large:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 24, dtypes: [float32]}
    covers:
      - ops: [logsumexp]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 80,
          an input holds a magnitude < 1e-6 and the length along dim is 1]
      - ops: [logsumexp]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6 and the length along dim is 1]
      - ops: [logsumexp]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds a value > 80 and dim is the last axis and keepdim = False,
          dim = -2 and an input holds a value < -5]

  - id: "7190d3dd"
    title: "sort: forward gives wrong values when the values are of the kind nan_last, or an input holds -1 and dim = 1"
    example: "sort(x[3x37], dim=1, descending=True, stable=True) values=ties:x: the result holds the right values in the wrong places"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [forward, backward]
        kind: value
        as: [permuted]
        when: [an input holds -1 and dim = 1, the values are of the kind nan_last]

  - id: "a615b2ec"
    title: "prod: backward gives wrong values when an input holds a zero"
    example: "prod(x[3x37]) values=singular:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 43, dtypes: [float32]}
    covers:
      - ops: [prod]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a zero, an input holds a magnitude < 1e-6 and dim = 1]
      - ops: [prod]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6 and dim = 1]
      - ops: [prod_axes]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds a zero, an input holds a magnitude < 1e-6, an input is expanded,
          "the values are of the kind small and dim = [0, 1]"]

  - id: "73b48773"
    title: "cumprod: the second derivative ends the process"
    example: "cumprod(x[18x5], dim=1) use=second_order: the process was killed by SIGABRT"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cumprod]
        pass: [second_order]
        kind: crash
        as: [the process died]
        when: [always]

  - id: "52ffbb44"
    title: "sort: forward raises RuntimeError when stable = True and dim is not the last axis"
    example: "sort(x[18x5], dim=-2, descending=False, stable=True): RuntimeError: Wrong inputs arguments"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 23, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [forward]
        kind: exception
        as: ["RuntimeError: Wrong inputs arguments, Please refer to examples(help(jt.ops.argsort)). Types of your inputs are: se"]
        when: [stable = True and dim is not the last axis, dim = -2]

  - id: "58cf096c"
    title: "std: forward gives the wrong shape when keepdim = True and dim is None"
    example: "std(x[3x37], dim=None, keepdim=True, correction=1): the shapes differ only in axes of size 1"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [std]
        pass: [forward]
        kind: shape
        when: [keepdim = True and dim is None]

  - id: "a0300dcc"
    title: "sort: forward ends the process when an input holds NaN and dim is not the last axis"
    example: "sort(x[18x5], dim=0, descending=False, stable=False) values=nan_last:x: the process was killed by SIGABRT"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [forward]
        kind: crash
        as: [the process died]
        when: [an input holds NaN and dim is not the last axis]

  - id: "c9622570"
    title: "pad: forward raises RuntimeError when pad < 0"
    example: "pad(x[2x3x4x5], pad=[-1, 2]): RuntimeError: Wrong inputs arguments"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 24, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward, backward]
        kind: exception
        as: ["RuntimeError: Wrong inputs arguments, Please refer to examples(help(jt.numpy)). Types of your inputs are: self = V"]
        when: [pad < 0]

  - id: "7407d291"
    title: "permute: forward raises RuntimeError when dims < 0"
    example: "permute(x[1], dims=[-1]): RuntimeError: Wrong inputs arguments"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 23, dtypes: [float32]}
    covers:
      - ops: [permute]
        pass: [forward]
        kind: exception
        as: ["RuntimeError: Wrong inputs arguments, Please refer to examples(help(jt.ops.transpose)). Types of your inputs are:"]
        when: [dims < 0]

  - id: "12a488c2"
    title: "gather: forward accepts a call that it should refuse when an index is past the end"
    example: "gather(x[3], index[1 int64], dim=0) must raise: an index is past the end: returned a result, but an index is past the end"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [gather]
        pass: [forward]
        kind: no_error
        when: [an index is past the end]

  - id: "f9b2853b"
    title: "gather: forward accepts a call that it should refuse when the index is wider than the input"
    example: "gather(x[2x3], index[2x4 int64], dim=0) must raise: the index is wider than the input: returned a result, but the index is wider than the input"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [gather]
        pass: [forward]
        kind: no_error
        when: [the index is wider than the input]

  - id: "d7c7b953"
    title: "gather: forward accepts a call that it should refuse when the ranks differ"
    example: "gather(x[2x3], index[2 int64], dim=0) must raise: the ranks differ: returned a result, but the ranks differ"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [gather]
        pass: [forward]
        kind: no_error
        when: [the ranks differ]

  - id: "fafbe7eb"
    title: "pad: forward accepts a call that it should refuse when the reflection is longer than the axis"
    example: "pad(x[2x3], pad=[3, 0], mode='reflect') must raise: the reflection is longer than the axis: returned a result, but the reflection is longer than the axis"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [the reflection is longer than the axis]

  - id: "6e2376cd"
    title: "expand: forward accepts a call that it should refuse when an axis is lost"
    example: "expand(x[1x3], size=[3]) must raise: an axis is lost: returned a result, but an axis is lost"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [expand]
        pass: [forward]
        kind: no_error
        when: [an axis is lost]

  - id: "bd87a39e"
    title: "conv_transpose2d: forward gives wrong values when groups > 1"
    example: "conv_transpose2d(input[1x6x4x5], weight[6x2x3x4], stride=1, padding=0, output_padding=0, groups=2, dilation=1): 192 of 192 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 25, dtypes: [float32]}
    covers:
      - ops: [conv_transpose2d]
        pass: [forward, backward, second_order]
        kind: value
        as: [far off]
        when: [groups > 1]

  - id: "21d94f56"
    title: "max_pool2d: forward gives wrong values when the values are of the kind masked or nan_first"
    example: "max_pool2d(input[2x3x8x10], kernel_size=2, padding=0, ceil_mode=False, dilation=1, return_indices=False) values=nan_first:input: 1 of 120 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [max_pool2d]
        pass: [forward]
        kind: value
        as: [NaN lost, infinity misplaced]
        when: [the values are of the kind masked, the values are of the kind nan_first]
      - ops: [max_pool2d]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the values are of the kind masked, the values are of the kind nan_first]

  - id: "9610fc1c"
    title: "max_pool2d: forward gives the wrong shape when an input has an axis of size 1"
    example: "max_pool2d(input[2x1x5x10], kernel_size=1, stride=2, padding=0, ceil_mode=True, dilation=1, return_indices=False): got shape [2, 1, 3, 6], expected [2, 1, 3, 5]"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 11, dtypes: [float32]}
    covers:
      - ops: [max_pool2d]
        pass: [forward]
        kind: shape
        when: [an input has an axis of size 1]

  - id: "402fbbfa"
    title: "conv2d: forward accepts a call that it should refuse when the kernel is larger than the input"
    example: "conv2d(input[1x2x8x2], weight[4x1x2x3], bias[4], stride=[2, 3], padding=0, dilation=[1, 2], groups=2) must raise: the kernel is larger than the input: returned a result, but the kernel is larger than the input"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv2d]
        pass: [forward]
        kind: no_error
        when: [the kernel is larger than the input]

  - id: "8cfce21e"
    title: "conv_relu_pool: the second derivative gives wrong values"
    example: "conv_relu_pool(x[1x3x5x7], weight[2x3x3x3], bias[2]) use=second_order: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv_relu_pool]
        pass: [second_order]
        kind: value
        as: [zero]
        when: [always]

  - id: "1992066c"
    title: "layer_norm: forward gives wrong values"
    example: "layer_norm(input[4x19], normalized_shape=[19], eps=1e-05) values=levels:input: 2 of 76 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [layer_norm]
        pass: [forward]
        kind: value
        as: [far off]
        when: [input holds a mean far above its spread,
          input holds a value < -80 and input holds a magnitude < 0.02 and an input holds a value > 5]
      - ops: [layer_norm]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [weight holds an infinity]
      - ops: [layer_norm]
        pass: [backward]
        kind: value
        as: [far off]
        when: [weight holds an infinity, input holds a mean far above its spread,
          input holds a value < -80 and input holds a magnitude < 0.02 and an input holds a value > 5]

  - id: "a809adb6"
    title: "scaled_dot_product_attention: forward gives wrong values when an input holds a value > 1e5 and an input holds a value < -5"
    example: "scaled_dot_product_attention(query[2x4x5], key[2x5x5], value[2x5x3], is_causal=False, enable_gqa=False) values=huge:query: overflow: the inputs are large, and the result is NaN where it should be finite"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [scaled_dot_product_attention]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 1e5 and an input holds a value < -5]

  - id: "d3382267"
    title: "layer_norm: backward gives wrong values"
    example: "layer_norm(input[4x19], normalized_shape=[19], eps=1e-05) values=constant:input: 57 of 76 elements are wrong"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [layer_norm]
        pass: [backward]
        kind: value
        as: [far off, tail]
        when: [an input holds 1 and weight holds a value < -1,
          bias is not given and the values are of the kind constant,
          input holds a value < -80 and the values are of the kind levels and bias is given]

  - id: "9ecd31e6"
    title: "conv_relu_pool: forward gives wrong values when bias holds a value > 1 and the values are of the kind nan_first"
    example: "conv_relu_pool(x[1x1x4x4], weight[2x1x3x3], bias[2]) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv_relu_pool]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [bias holds a value > 1 and the values are of the kind nan_first]
      - ops: [conv_relu_pool]
        pass: [backward]
        kind: value
        as: [far off]
        when: [bias holds a value > 1 and the values are of the kind nan_first]

  - id: "a42fd1b3"
    title: "mlp: forward gives wrong values when an input holds NaN"
    example: "mlp(x[3x5], w1[4x5], b1[4], w2[3x4], b2[3]) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [mlp]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [mlp]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN]
      - ops: [mlp]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds NaN]

  - id: "75dd6550"
    title: "scaled_dot_product_attention: forward raises UnboundLocalError when attn_mask is given"
    example: "scaled_dot_product_attention(query[2x4x5], key[2x5x5], value[2x5x3], attn_mask[4x5 bool], is_causal=False, enable_gqa=False): UnboundLocalError: cannot access local variable 'temp_mask' where it is not associated with a value"
    note: ""
    seen: {subject: jittor 1.3.11.0, level: quick, seed: 0, cases: 98, dtypes: [float32]}
    covers:
      - ops: [scaled_dot_product_attention]
        pass: [forward]
        kind: exception
        as: ["UnboundLocalError: cannot access local variable Q where it is not associated with a value"]
        when: [attn_mask is given]

supported:
  - dtypes: [float32]
    ops: [abs, add, amax, amin, atan2, avg_pool2d, cat, clamp, conv1d, conv2d,
      conv_transpose2d, cos, cross_entropy, cumprod, div, exp, expand, gather, gelu, getitem,
      layer_norm, leaky_relu, linear, log, log_softmax, logsumexp, matmul, max_pool2d, maximum,
      mean, minimum, mul, neg, pad, permute, pow, prod, relu, reshape, rsqrt,
      scaled_dot_product_attention, sigmoid, sign, sin, softmax, sort, sqrt, std, sub, sum,
      tanh, var, vector_norm]
  - dtypes: [float32]
    by_expr: true
    ops: [conv_relu_pool, maximum_scalar, minimum_scalar, mlp, pow_scalar, prod_axes,
      softmax_all]
