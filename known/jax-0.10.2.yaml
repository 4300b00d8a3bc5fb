# From jax 0.10.2 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 21,438 cases, of the ops and dtypes under `supported`: all in float32, and 8 ops in more.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 2
subject: jax

divergences:

  - id: "5091469e"
    title: "dropout: backward gives wrong values when p = 1.0"
    example: "dropout(x[6x20x35], p=1.0, training=True): the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [p = 1.0]

  - id: "3cc546b8"
    title: "atan2: forward gives wrong values"
    example: "atan2(x[11x13], y[11x13]) values=denormal:x,y: the result is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6 and the values are of the kind denormal]

  - id: "254b0d87"
    title: "pow: forward gives wrong values when x holds a magnitude < 1e-20 and the values are of the kind denormal"
    example: "pow(x[11x13], y[11x13]) values=denormal:x: 36 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [forward]
        kind: value
        as: [far off]
        when: [x holds a magnitude < 1e-20 and the values are of the kind denormal]
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        as: [far off]
        when: [exponent is not whole and the values are of the kind denormal]

  - id: "b2b48a6d"
    title: "unfold: forward gives wrong values when an input holds NaN or inf"
    example: "unfold(input[1x3x8x5], kernel_size=2, dilation=2, padding=0, stride=[2, 3]) values=minus_inf_first:input: the result is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [unfold]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds NaN or inf]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values when x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6"
    example: "atan2(x[11x13], y[11x13]) values=minute:x,y: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6]

  - id: "ced23e2c"
    title: "conv2d: backward gives wrong values when weight holds inf and groups > 1"
    example: "conv2d(input[2x9x8x5], weight[6x3x1x2], stride=2, padding=0, dilation=1, groups=3) values=inf_last:weight: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv2d]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [weight holds inf and groups > 1]

  - id: "7f69fb7d"
    title: "conv3d: backward gives wrong values when weight holds inf and groups = 2"
    example: "conv3d(input[2x6x4x6x10], weight[2x3x2x1x3], stride=2, padding=0, dilation=1, groups=2) values=inf_first:weight: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv3d]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [weight holds inf and groups = 2]

  - id: "427e69e5"
    title: "copysign: backward gives wrong values"
    example: "copysign(x[11x13], y[11x13]) values=denormal:x,y: 1 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [copysign]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 0.002 and the values are of the kind denormal]

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a magnitude < 1e-20 and rounding_mode is None and y holds a magnitude < 0.002,
          y holds a magnitude > 1e19 and x holds a magnitude > 5 and rounding_mode is None]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x holds a magnitude < 1e-20 and rounding_mode is None and y holds a magnitude < 0.002,
          y holds a magnitude > 1e19 and x holds a magnitude > 5 and rounding_mode is None]

  - id: "7b01d426"
    title: "hypot: backward gives wrong values"
    example: "hypot(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [hypot]
        pass: [backward]
        kind: value
        as: [far off]
        when: [x holds a magnitude > 1e19 and y holds a magnitude > 5 and the values are of the kind extreme]
      - ops: [hypot]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 0.02 and the values are of the kind minute,
          x holds a magnitude > 1e19 and y holds a magnitude > 5 and the values are of the kind extreme]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow(x[11x13], y[11x13]) values=singular:x,y: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [y holds a zero and x equals y somewhere,
          x holds a magnitude < 1e-20 and the values are of the kind denormal,
          x holds NaN and an input holds a zero]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values when the values are of the kind minute"
    example: "sinc(x[5x13]) values=minute:x: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the values are of the kind minute]

  - id: "e96f3c74"
    title: "softsign: backward gives wrong values when the values are of the kind extreme"
    example: "softsign(x[5x13]) values=extreme:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [softsign]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the values are of the kind extreme]

  - id: "a0841881"
    title: "xlogy: backward raises TypeError when integers meet floats"
    example: "xlogy(x=5, y[11x13]): TypeError: Called multiply with a float0 array. float0s do not support any operations by design because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. If you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: exception
        as: ["TypeError: Called multiply with a T array. floatNs do not support any operations by design because they are not"]
        when: [integers meet floats]

  - id: "a6a125ea"
    title: "xlogy: backward raises TypeError when integers meet floats"
    example: "xlogy(x[11x13], y=7): TypeError: log does not accept dtype int64. Accepted dtypes are subtypes of floating, complexfloating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: exception
        as: ["TypeError: log does not accept dtype T. Accepted dtypes are subtypes of floating, complexfloating."]
        when: [integers meet floats]

  - id: "781cfdb6"
    title: "topk: results are int32 where another dtype is expected"
    example: "topk(x[18x5], k=3, dim=0, largest=True, sorted=True): got int32, expected int64"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 124, dtypes: [float32]}
    covers:
      - ops: [topk]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

  - id: "402fbbfa"
    title: "avg_pool1d, max_pool1d, max_pool2d, max_pool3d, unfold: forward accepts a call that it should refuse when the kernel is larger than the input"
    example: "unfold(input[1x3x8x2], kernel_size=3, dilation=2, padding=0, stride=[2, 3]) must raise: the kernel is larger than the input: returned a result, but the kernel is larger than the input"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [avg_pool1d, max_pool1d, max_pool2d, max_pool3d, unfold]
        pass: [forward]
        kind: no_error
        when: [the kernel is larger than the input]

  - id: "2a2792bf"
    title: "celu: forward accepts a call that it should refuse when alpha is zero"
    example: "celu(x[5x13], alpha=0.0) must raise: alpha is zero: returned a result, but alpha is zero"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: no_error
        when: [alpha is zero]

  - id: "b6934f2a"
    title: "clamp: forward accepts a call that it should refuse when there is no bound"
    example: "clamp(x[67], min=None, max=None) must raise: there is no bound: returned a result, but there is no bound"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [there is no bound]

  - id: "2a8d961e"
    title: "dropout: forward accepts a call that it should refuse when p is above one"
    example: "dropout(x[6x20x35], p=1.5, training=True) must raise: p is above one: returned a result, but p is above one"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [forward]
        kind: no_error
        when: [p is above one]

  - id: "3e7cb405"
    title: "dropout: forward accepts a call that it should refuse when p is negative"
    example: "dropout(x[6x20x35], p=-0.1, training=True) must raise: p is negative: returned a result, but p is negative"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [forward]
        kind: no_error
        when: [p is negative]

  - id: "fdffdfaf"
    title: "flatten: forward accepts a call that it should refuse when the start is after the end"
    example: "flatten(x[2x3x4], start_dim=2, end_dim=1) must raise: the start is after the end: returned a result, but the start is after the end"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [flatten]
        pass: [forward]
        kind: no_error
        when: [the start is after the end]

  - id: "12a488c2"
    title: "gather, index_select, scatter, scatter_add, take: forward accepts a call that it should refuse when an index is past the end"
    example: "take(x[2x3], index[1 int64]) must raise: an index is past the end: returned a result, but an index is past the end"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [gather, index_select, scatter, scatter_add, take]
        pass: [forward]
        kind: no_error
        when: [an index is past the end]

  - id: "8410e5fb"
    title: "getitem: forward accepts a call that it should refuse when the index is before the start"
    example: "getitem(x[3], index=-4) must raise: the index is before the start: returned a result, but the index is before the start"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [getitem]
        pass: [forward]
        kind: no_error
        when: [the index is before the start]

  - id: "96ebd7ab"
    title: "getitem: forward accepts a call that it should refuse when the index is past the end"
    example: "getitem(x[3], index=3) must raise: the index is past the end: returned a result, but the index is past the end"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [getitem]
        pass: [forward]
        kind: no_error
        when: [the index is past the end]

  - id: "2591d6cd"
    title: "index_select: forward accepts a call that it should refuse when the index is a matrix"
    example: "index_select(x[2x3], index[2x2 int64], dim=0) must raise: the index is a matrix: returned a result, but the index is a matrix"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [the index is a matrix]

  - id: "cce0c53b"
    title: "isclose: forward accepts a call that it should refuse when rtol is negative"
    example: "isclose(x[11x13], y[11x13], rtol=-1.0, atol=0.0, equal_nan=True) must raise: rtol is negative: returned a result, but rtol is negative"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [rtol is negative]

  - id: "8042d8d2"
    title: "max_pool1d, max_pool2d, max_pool3d: forward accepts a call that it should refuse when the padding is more than half the kernel"
    example: "max_pool2d(input[2x3x8x10], kernel_size=2, padding=2, ceil_mode=True, dilation=2, return_indices=False) must raise: the padding is more than half the kernel: returned a result, but the padding is more than half the kernel"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [max_pool1d, max_pool2d, max_pool3d]
        pass: [forward]
        kind: no_error
        when: [the padding is more than half the kernel]

  - id: "9898a2af"
    title: "outer: forward accepts a call that it should refuse when an operand is a matrix"
    example: "outer(x[2x3], y[3]) must raise: an operand is a matrix: returned a result, but an operand is a matrix"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [outer]
        pass: [forward]
        kind: no_error
        when: [an operand is a matrix]

  - id: "fafbe7eb"
    title: "pad: forward accepts a call that it should refuse when the reflection is longer than the axis"
    example: "pad(x[2x3], pad=[3, 0], mode='reflect') must raise: the reflection is longer than the axis: returned a result, but the reflection is longer than the axis"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [the reflection is longer than the axis]

  - id: "7a4fcdd9"
    title: "roll: forward accepts a call that it should refuse when the lists differ in length"
    example: "roll(x[2x3], shifts=[1, 1], dims=[0]) must raise: the lists differ in length: returned a result, but the lists differ in length"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [the lists differ in length]

  - id: "f7b686f1"
    title: "trace: forward accepts a call that it should refuse when the input is not a matrix"
    example: "trace(x[2x2x2]) must raise: the input is not a matrix: returned a result, but the input is not a matrix"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [trace]
        pass: [forward]
        kind: no_error
        when: [the input is not a matrix]

  - id: "273b1163"
    title: "xlogy: backward gives wrong values when another input is bfloat16"
    example: "xlogy(x[11x13], y[11x13 bfloat16]): 135 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [another input is bfloat16]

  - id: "8f9ce956"
    title: "adam: forward gives wrong values when the values are of the kind equal"
    example: "adam(param[19], grads[0][19], grads[1][19], grads[2][19], grads[3][19], grads[4][19], lr=0.1, betas=[0.9, 0.999], eps=1e-08, weight_decay=0.0, amsgrad=False, maximize=False) values=equal:param,grads[0],grads[1],grads[2],grads[3],grads[4]: 3 of 19 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the values are of the kind equal]

  - id: "452a27d9"
    title: "logcumsumexp: backward gives wrong values when an input holds -inf and the length along dim is more than 16"
    example: "logcumsumexp(x[18x5], dim=0) values=masked:x: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [an input holds -inf and the length along dim is more than 16]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values"
    example: "cumprod(x[18x5], dim=0): 9 of 90 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 6, dtypes: [int32]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: value
        as: [tail]
        when: [the dtype is int32 and an input holds a magnitude > 5 and the length along dim is more than 16]

  - id: "e0e92cad"
    title: "index_add, scatter_add: forward gives wrong values when the dtype is float16 and the values are of the kind extreme"
    example: "index_add(x[2x1x3x2x4], index[6 int64], source[6x1x3x2x4], dim=0) values=extreme:source: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [index_add]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and the values are of the kind extreme]
      - ops: [scatter_add]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [src holds a value > 700 and an input holds a magnitude < 0.02]

  - id: "0dfed390"
    title: "tanh: backward gives wrong values when the dtype is float64 and the values are of the kind wide"
    example: "tanh(x[5x13]) values=wide:x: 5 of 65 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float64]}
    covers:
      - ops: [tanh]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and the values are of the kind wide]

  - id: "9517bbd3"
    title: "cumprod: results are integers of the input's dtype where another dtype is expected when the dtype is int32"
    example: "cumprod(x[18x5], dim=0): got int32, expected int64"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 17, dtypes: [int32]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is int32]

  - id: "c70551c0"
    title: "index_add, scatter_add: forward raises TypeError when the dtype is bool"
    example: "index_add(x[2x1x3x2x4], index[6 int64], source[6x1x3x2x4], dim=0): TypeError: add does not accept dtype bool at position 0. Accepted dtypes at position 0 are subtypes of integer, floating, complexfloating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 25, dtypes: [bool]}
    covers:
      - ops: [index_add, scatter_add]
        pass: [forward]
        kind: exception
        as: ["TypeError: add does not accept dtype T at position N. Accepted dtypes at position N are subtypes of integer, fl"]
        when: [the dtype is bool]

  - id: "f9a9568a"
    title: "kron: forward raises TypeError when the dtype is bool"
    example: "kron(x[2x1x2x1x2], y[4]): TypeError: mul does not accept dtype bool at position 0. Accepted dtypes at position 0 are subtypes of integer, floating, complexfloating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 12, dtypes: [bool]}
    covers:
      - ops: [kron]
        pass: [forward]
        kind: exception
        as: ["TypeError: mul does not accept dtype T at position N. Accepted dtypes at position N are subtypes of integer, fl"]
        when: [the dtype is bool]

  - id: "4833d3f7"
    title: "instance_norm: forward gives wrong values"
    example: "instance_norm(input[2x3x19], use_input_stats=True, eps=1e-05) values=offset:input: 94 of 114 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [an input holds a mean far above its spread,
          the values are of the kind levels and eps = 1e-05]
      - ops: [instance_norm]
        pass: [backward]
        kind: value
        as: [far off]
        when: [an input holds a mean far above its spread,
          the values are of the kind levels and eps = 1e-05]

  - id: "1992066c"
    title: "layer_norm: forward gives wrong values"
    example: "layer_norm(input[4x19], normalized_shape=[19], eps=1e-05) values=offset:input: 65 of 76 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [layer_norm]
        pass: [forward, backward]
        kind: value
        as: [far off]
        when: [an input holds a mean far above its spread,
          an input holds a value > 80 and an input holds a magnitude < 0.02 and an input holds a value < -5]

  - id: "17cc31ff"
    title: "instance_norm: backward gives wrong values when the values are of the kind constant"
    example: "instance_norm(input[2x3x19], use_input_stats=True, eps=1e-05) values=constant:input: 114 of 114 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the values are of the kind constant]

  - id: "d3382267"
    title: "layer_norm: backward gives wrong values when the values are of the kind constant"
    example: "layer_norm(input[4x19], normalized_shape=[19], eps=1e-05) values=constant:input: 74 of 76 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [layer_norm]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the values are of the kind constant]

  - id: "5c78a23c"
    title: "bernoulli: results are bool where another dtype is expected"
    example: "bernoulli(x[]): got bool, expected float32"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 9, dtypes: [float32]}
    covers:
      - ops: [bernoulli]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [always]

  - id: "61e0a3cb"
    title: "batch_norm: forward accepts a call that it should refuse when one value a channel has no variance"
    example: "batch_norm(input[1x2], weight[2], training=True, eps=1e-05) must raise: one value a channel has no variance: returned a result, but one value a channel has no variance"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [batch_norm]
        pass: [forward]
        kind: no_error
        when: [one value a channel has no variance]

  - id: "43a140b5"
    title: "pow_integer: forward gives wrong values when y holds a value > 5"
    example: "pow_integer(x[7], y[7]): 2 of 7 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [pow_integer]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [y holds a value > 5]

supported:
  - dtypes: [float16, bfloat16, float32, float64]
    ops: [softmax]
  - dtypes: [float16, bfloat16, float32, float64, int32, bool]
    ops: [cumprod, index_add, kron, maximum, scatter_add, sum, tanh]
  - dtypes: [float32]
    ops: [abs, acos, acosh, adam, add, all, amax, amin, any, argmax, argmin, argsort, asin,
      asinh, atan, atan2, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, bernoulli,
      bmm, cat, ceil, celu, chunk, clamp, clone, conv1d, conv2d, conv3d, conv_transpose1d,
      conv_transpose2d, conv_transpose3d, copysign, cos, cosh, count_nonzero, cross, cumsum,
      deg2rad, detach, diag, diagonal, diff, div, dot, dropout, einsum, elu, embedding, eq,
      erf, erfc, erfinv, exp, exp2, expand, expm1, flatten, flip, floor, floor_divide, fmax,
      fmin, fmod, frac, full_like, gather, ge, gelu, getitem, glu, gt, hardsigmoid, hardswish,
      hardtanh, heaviside, hypot, index_select, inner, instance_norm, interpolate, isclose,
      isfinite, isinf, isnan, layer_norm, le, leaky_relu, linear, log, log10, log1p, log2,
      log_softmax, logaddexp, logaddexp2, logcumsumexp, logical_and, logical_not, logical_or,
      logical_xor, logit, logsigmoid, logsumexp, lt, masked_select, matmul, max, max_pool1d,
      max_pool2d, max_pool3d, maximum_scalar, mean, median, min, minimum, minimum_scalar, mish,
      mm, movedim, mul, mv, nan_to_num, nanmean, nansum, narrow, ne, neg, ones_like, outer,
      pad, permute, pow, prod, prod_axes, rad2deg, rand_like, randn_like, reciprocal, relu,
      relu6, remainder, repeat_interleave, reshape, roll, rot90, round, rsqrt,
      scaled_dot_product_attention, scatter, select, selu, sgd, sigmoid, sign, signbit, silu,
      sin, sinc, sinh, softmax_all, softplus, softsign, sort, split, sqrt, square, squeeze,
      stack, std, sub, take, take_along_dim, tan, tensordot, tile, to, topk, trace, transpose,
      tril, triu, trunc, unbind, unfold, unsqueeze, var, vector_norm, where, xlogy, zeros_like]
  - dtypes: [float32]
    by_expr: true
    ops: [adam_uncorrected, biased_attention, clamp_between, dampened_accumulator,
      dynamic_slice, graph_broadcast_reuse, graph_deep_chain, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, index_by_mask, index_by_tensors, lamb, mlp,
      pow_scalar, remainder_of_scalar, repeat_each, residual_block, running_mean_accumulator,
      to_integer]
  - dtypes: [int32]
    by_expr: true
    levels: [quick]
    ops: [pow_integer]
limits:
  - reason: an integer to a negative power is undefined
    pass: forward
    cases:
      pow_integer: "arjud bvuvh euwod fijbm gwkmi hkokh hwrms inace jndyj ljfqy mqyal ngfcx
        nhcpo omarm ouwxr pairs:int32 poirh promotion:int32 qhbpb tshru utkvl xhsky xwcqy
        zgsqw"
