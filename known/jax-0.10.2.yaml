# From jax 0.10.2 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0: all
# ops in float32, and 8 in more dtypes. It lacks the failures of kthvalue, group_norm, convolutions
# with a bias and second backward passes, so accept a run of your own on top.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 3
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
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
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
      - ops: [hypot]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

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
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the values are of the kind minute]
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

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
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the values are of the kind equal]
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [always]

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

  - id: "1a960d66"
    title: "var: forward gives wrong values when |correction| is at least the length along dim"
    example: "var([1., 2.], correction=2): got nan, expected inf"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        as: [not finite]
        when: ["|correction| is at least the length along dim"]

  - id: "3c511f76"
    title: "isclose: forward gives wrong values"
    example: "isclose([8e-38], [7e-38], atol=0.0): got [True], expected [False]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "ea93b93e"
    title: "logaddexp: backward gives wrong values"
    example: "logaddexp([inf], [1.]): got [2.7182817], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "3df309f5"
    title: "logaddexp2: backward gives wrong values"
    example: "logaddexp2([1.], [inf]): got [2.], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [logaddexp2]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "452a27d9-2"
    title: "logcumsumexp: backward gives wrong values"
    example: "logcumsumexp(x[18x5], dim=0), cotangent [18x5]: got nan at [6, 4], expected 0"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "688a6574"
    title: "div: forward gives wrong values"
    example: "div([-1e-35], [1e-37], rounding_mode='floor'): got [-100.], expected [-101.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "0c7d8113"
    title: "floor_divide: forward gives wrong values"
    example: "floor_divide([1e-36], [-1e-37]): got [-10.], expected [-11.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "5e1c991a"
    title: "remainder: forward gives wrong values"
    example: "remainder([-0.4780955], [1.943335e-37]): got [-6.562292e-39], expected [1.8777121e-37]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [remainder]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "6fb300c7"
    title: "remainder: backward gives wrong values"
    example: "remainder([1e-36], [-1e-37]): got [10.], expected [11.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [remainder]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "4843eba6"
    title: "adam_uncorrected: forward gives wrong values"
    example: "adam_uncorrected([0.], [[-1e-37]], lr=1.0, betas=[0.9, 0.999], eps=1e-08, weight_decay=0.0): got [0.], expected [1e-30]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [adam_uncorrected]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "5a2c2645"
    title: "xlogy: backward computes in another dtype"
    example: "xlogy([1.], [0.5]), x float64: got [-0.6931471824645996], expected [-0.6931471805599453]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [always]

supported:
  - dtypes: [float16, bfloat16, float64]
    ops: [softmax]
  - dtypes: [float16, bfloat16, float64, int32, bool]
    ops: [cumprod, index_add, kron, maximum, scatter_add, sum, tanh]
  - dtypes: [float32]
    levels: [quick]
    ops: [abs, acos, acosh, adam, add, all, amax, amin, any, argmax, argmin, argsort, asin,
      asinh, atan, atan2, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, bernoulli,
      bmm, cat, ceil, celu, chunk, clamp, clone, conv1d, conv2d, conv3d, conv_transpose1d,
      conv_transpose2d, conv_transpose3d, copysign, cos, cosh, count_nonzero, cross, cumprod,
      cumsum, deg2rad, detach, diag, diagonal, diff, div, dot, dropout, einsum, elu, embedding,
      eq, erf, erfc, erfinv, exp, exp2, expand, expm1, flatten, flip, floor, floor_divide,
      fmax, fmin, fmod, frac, full_like, gather, ge, gelu, getitem, glu, gt, hardsigmoid,
      hardswish, hardtanh, heaviside, hypot, index_add, index_select, inner, instance_norm,
      interpolate, isclose, isfinite, isinf, isnan, kron, layer_norm, le, leaky_relu, linear,
      log, log10, log1p, log2, log_softmax, logaddexp, logaddexp2, logcumsumexp, logical_and,
      logical_not, logical_or, logical_xor, logit, logsigmoid, logsumexp, lt, masked_select,
      matmul, max, max_pool1d, max_pool2d, max_pool3d, maximum, maximum_scalar, mean, median,
      min, minimum, minimum_scalar, mish, mm, movedim, mul, mv, nan_to_num, nanmean, nansum,
      narrow, ne, neg, ones_like, outer, pad, permute, pow, prod, prod_axes, rad2deg,
      rand_like, randn_like, reciprocal, relu, relu6, remainder, repeat_interleave, reshape,
      roll, rot90, round, rsqrt, scaled_dot_product_attention, scatter, scatter_add, select,
      selu, sgd, sigmoid, sign, signbit, silu, sin, sinc, sinh, softmax, softmax_all, softplus,
      softsign, sort, split, sqrt, square, squeeze, stack, std, sub, sum, take, take_along_dim,
      tan, tanh, tensordot, tile, to, topk, trace, transpose, tril, triu, trunc, unbind,
      unfold, unsqueeze, var, vector_norm, where, xlogy, zeros_like]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [adam_uncorrected, biased_attention, clamp_between, dampened_accumulator,
      dynamic_slice, graph_broadcast_reuse, graph_deep_chain, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, index_by_mask, index_by_tensors, lamb, mlp,
      pow_scalar, remainder_of_scalar, repeat_each, residual_block, running_mean_accumulator,
      to_integer, twice_squared]
  - dtypes: [int32]
    by_expr: true
    levels: [quick]
    ops: [pow_integer]
  - dtypes: [float32]
    structure: true
    levels: [quick]
    ops: [conv_kernels, ops_of_matmul, ops_of_mul, ops_of_sub]
limits:
  - reason: "VJP not implemented for select_and_gather (MaxPool) with window dilation"
    pass: backward
    cases:
      max_pool1d: "asewo dxhtb hhsuy jfgsw krnby lvmmt psumh qnyxb qtzmv theur trgyn vhgkc"
      max_pool2d: "anzdz clhct dhrrf fnycp fwqmt ideek iqmmw kabcs khkcx looal mwlih ooggw
        pfegs pvflx pyqih qiyip qjaxp rgcth second_order:float32 shklg wapmp wgbry xjabx xzugv
        yoztc zoidh"
      max_pool3d: "ogdba ydxyo"
  - reason: a convolution takes no bias
    pass: backward
    cases:
      conv1d: "second_order:float32"
      conv2d: "second_order:float32"
      conv3d: "second_order:float32"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32"
  - reason: avg_pool1d takes only padding=0
    pass: backward
    cases:
      avg_pool1d: "second_order:float32"
  - reason: avg_pool2d takes only padding=0
    pass: backward
    cases:
      avg_pool2d: "second_order:float32"
  - reason: avg_pool3d takes only padding=0
    pass: backward
    cases:
      avg_pool3d: "second_order:float32"
  - reason: conv_transpose1d takes only groups=1
    pass: backward
    cases:
      conv_transpose1d: "second_order:float32"
  - reason: conv_transpose2d takes only groups=1
    pass: backward
    cases:
      conv_transpose2d: "second_order:float32"
  - reason: conv_transpose3d takes only groups=1
    pass: backward
    cases:
      conv_transpose3d: "second_order:float32"
  - reason: embedding takes only padding_idx=None
    pass: backward
    cases:
      embedding: "second_order:float32"
  - reason: extract does not broadcast its mask
    pass: backward
    cases:
      masked_select: "second_order:float32"
  - reason: hardtanh takes only min_val=-1
    pass: backward
    cases:
      hardtanh: "second_order:float32"
  - reason: index_add takes only alpha=1
    pass: backward
    cases:
      index_add: "second_order:float32"
  - reason: keys and values must have one shape
    pass: backward
    cases:
      biased_attention: "second_order:float32"
      scaled_dot_product_attention: "second_order:float32"
  - reason: logit takes only eps=None
    pass: backward
    cases:
      logit: "second_order:float32"
  - reason: no division that rounds towards zero
    pass: backward
    cases:
      div: "second_order:float32"
  - reason: resize has no method that samples as nearest does
    pass: backward
    cases:
      interpolate: "second_order:float32"
  - reason: softplus takes only beta=1
    pass: backward
    cases:
      softplus: "second_order:float32"
  - reason: standardize takes no weight or bias
    pass: backward
    cases:
      instance_norm: "second_order:float32"
      layer_norm: "second_order:float32"
  - reason: sub takes only alpha=1
    pass: backward
    cases:
      sub: "second_order:float32"
  - reason: the adapter does not accumulate gradients
    pass: backward
    each: "use=accumulate"
    ops: [abs, acos, acosh, add, amax, amin, asin, asinh, atan, atan2, atanh, avg_pool1d,
      avg_pool2d, avg_pool3d, batch_norm, bmm, cat, ceil, celu, chunk, clamp, clamp_between,
      clone, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copysign, cos, cosh, cross, cumprod, cumsum, deg2rad, detach, diag, diagonal, diff, div,
      dot, dynamic_slice, einsum, elu, embedding, erf, erfc, erfinv, exp, exp2, expand, expm1,
      flatten, flip, floor, fmax, fmin, fmod, frac, gather, gelu, getitem, glu,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, hardsigmoid, hardswish, hardtanh, hypot,
      index_add, index_by_mask, index_by_tensors, index_select, inner, instance_norm, kron,
      layer_norm, leaky_relu, log, log10, log1p, log2, log_softmax, logaddexp, logaddexp2,
      logcumsumexp, logit, logsigmoid, logsumexp, matmul, max, max_pool1d, max_pool2d,
      max_pool3d, maximum, maximum_scalar, mean, median, min, minimum, minimum_scalar, mish,
      mlp, mm, movedim, mul, mv, nan_to_num, nanmean, nansum, narrow, neg, outer, pad, permute,
      pow, pow_scalar, prod, prod_axes, rad2deg, reciprocal, relu, relu6, remainder,
      repeat_each, repeat_interleave, reshape, residual_block, roll, rot90, round, rsqrt,
      scatter_add, select, selu, sigmoid, sign, silu, sin, sinc, sinh, softmax, softmax_all,
      softplus, softsign, sort, split, sqrt, square, squeeze, stack, std, sub, sum, take,
      take_along_dim, tan, tanh, tensordot, tile, to, topk, trace, transpose, tril, triu,
      trunc, twice_squared, unbind, unfold, unsqueeze, var, vector_norm, where, xlogy]
  - reason: the adapter has no vjp_twice method
    pass: backward
    each: "use=retained"
    ops: [abs, acos, acosh, add, amax, amin, asin, asinh, atan, atan2, atanh, avg_pool1d,
      avg_pool2d, avg_pool3d, batch_norm, bmm, cat, ceil, celu, chunk, clamp, clamp_between,
      clone, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copysign, cos, cosh, cross, cumprod, cumsum, deg2rad, detach, diag, diagonal, diff, div,
      dot, dropout, dynamic_slice, einsum, elu, embedding, erf, erfc, erfinv, exp, exp2,
      expand, expm1, flatten, flip, floor, fmax, fmin, fmod, frac, gather, gelu, getitem, glu,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, hardsigmoid, hardswish, hardtanh, hypot,
      index_add, index_by_mask, index_by_tensors, index_select, inner, instance_norm, kron,
      layer_norm, leaky_relu, log, log10, log1p, log2, log_softmax, logaddexp, logaddexp2,
      logcumsumexp, logit, logsigmoid, logsumexp, matmul, max, max_pool1d, max_pool2d,
      max_pool3d, maximum, maximum_scalar, mean, median, min, minimum, minimum_scalar, mish,
      mlp, mm, movedim, mul, mv, nan_to_num, nanmean, nansum, narrow, neg, outer, pad, permute,
      pow, pow_scalar, prod, prod_axes, rad2deg, reciprocal, relu, relu6, remainder,
      repeat_each, repeat_interleave, reshape, residual_block, roll, rot90, round, rsqrt,
      scatter_add, select, selu, sigmoid, sign, silu, sin, sinc, sinh, softmax, softmax_all,
      softplus, softsign, sort, split, sqrt, square, squeeze, stack, std, sub, sum, take,
      take_along_dim, tan, tanh, tensordot, tile, to, topk, trace, transpose, tril, triu,
      trunc, twice_squared, unbind, unfold, unsqueeze, var, vector_norm, where, xlogy]
  - reason: Dense always adds a bias
    pass: forward
    cases:
      linear: "ahpyx buakq bzivu cbjgj cgidy ebbss eeyqp fpqkk gnyod gunpt hkkzv hntjj hosin
        hprau hztac igvyz imdgn iniiu ivyxr jfrbk kbmfv kyfbk kyupo ldjyg luoes lvomh mbaey
        mdvwz mlhvh mspzg mxcnj ncvgc ndxjk nfnyb nrwlk oaxkg ogkqq olvul oqbkx ospgz poqgl
        ptftl puqwb pyenn pzuap qelvp qvgxt ralbi rqsym rwpsx sijjg sppdz tbyoi tdwcg trdgp
        triples:float32 ttcbt uvgxr vejyn vktgw vtnbh wiofw wjcan wkdxe wtivq wzsku xfgyr
        xfrzy xmynf xppvx yhufx zajig zcuoo zcuox zsvmm zxebh zzhfi"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      argsort: "jbvke"
      cumprod: "mckeq"
      cumsum: "kggax"
      flip: "rugko"
      gather: "gjyxh"
      index_select: "gzamb"
      log_softmax: "lvxpc"
      logcumsumexp: "djqdq"
      logsumexp: "cfqip"
      movedim: "ormiv"
      scatter: "shyma"
      scatter_add: "aeycw"
      softmax: "pwebt"
      sort: "dllvi"
      transpose: "myeaf"
  - reason: a convolution takes no bias
    pass: forward
    cases:
      conv1d: "aahqv ahwtz aoerr apryg aqqvf aznoy bggwv bhuvc bxgpq cgaad cpsln cuuys dhxrd
        dpthh dtofs efivp emlrb empei fecbk fixku fzkhc gaqha givoc gufov gysea hnhym hocpt
        hwlva hyxok icplt invalid:float32 iwjnv iwvlx jekan jlydl jpuft judci judmh juwqo
        jwrlv kfchp kflnc kjyru knxfg kpguw krfvg lcycy ljnel lmbnd lmlpd lrpcz lutou lypfa
        lzfrv mcjhp mcssd myvoy nxeuj oidrv omiwg osldd oukcd owyrl oypdv pchjc pffdt pzdat
        qbons qgrab qjrvy qpfdy qrlvd qysbx razrw rbfld reyli rgmcm rhduu rnpzh snzsd swqtb
        szmzl szpkv szstp tebwb telem tfyyf tgiif tlwmd tnzpe ttdsz tudfj twlgq uayfw ulaun
        uprmd urvpm utfvt uviug vlffz vmlah vpcbd vqljd wfdcn wpskw wuzda wxjio wyrbi xjxif
        xmhdd xnfrv xupjm xwtsu xyupn yezqb yisrb yphpd yqivi zghln zrkqv zuevu zvnrg"
      conv2d: "aevxg akztk artmi asbfh asrpj auhdi bdqgu btbte bzzng cogkn cqikh cuuzq cxdst
        czgrn ddjol dprqc duzku eggkz ekdue eoddu eutyr exxiw fkwyl fruof geqdy gfrdi gmccz
        gphnf gtupj hngcz hogec hvkzd hvwao hwrse ikzif invalid:float32 iwxts ixdwu khcao
        knjct lcmmz leegb legft lgiyo liixb loxou ltcga majdg mekym msaie muown ninyi niyer
        oicvu olmll otsqm otugq pcyuc pmvee ppwaw pqpsw pyjyh pykpj qbgnn qsnxu qujnt qwgau
        rhygp rscxi rtfux rzojc sctoc skbdd srihg syilv tfxzi tganp tgrwd tpizj tszhf ucdyk
        unxdx uqyaj utgrj vnslw whgbj wnlxx wodmb wzreo xbfea xhfne xnqrh xnrdr xqevt xqiqj
        xzwsr yduzh ylxia ymcta ypieo ywyge yzhrr zastr zbcuu zlkdl zqfin zvvcg zwsmg zwtzb
        zzwoo"
      conv3d: "adcal awasq awbjl azrhs bdkyn btple buioh bwrdt cdwjh cegbq cfbrs cqdia dfeed
        dilek dqaqe dqeue draax eannq eefvr ejbga eowuq erdso evhlt ffguj fgelh fgnqg fiufu
        fnjsx fslon fxebk gjfab gntvi gtzlj hekro hqlbd hsolg hthxb ifojg invalid:float32
        jcmdk jivvp jlqxt jutil kbumw kcgqd kexdc koovx kreab kujrr kzlct kzync leddt ljnxn
        lzsef mmrsi moebz mvvtd ncfvw ngpnj nufcq nwkrh pgkob pniqu poyod ppbmm prcsa pvfkf
        pwnwl pwxyu pyxdl qswof rczxf rdluq reglv rekib rewcx rmdce rqcyw rxyre sdnnq spcaa
        sqcdy sqplk tlsku tmstc toaxl trsvf ttddk udkuh uhjlv umsva unjvt uskpe uxdlt vdstc
        veaua visow vtuuc vzayz wachv wkvby wlbnq wnopd wrfrb ycqox yoyiz zjphz zosfi zusen
        zuwol zvzyd zwkpb"
      conv_transpose1d: "aedcx afhnh aihao ajkuc asyky bbixu bfecj bjmpu bpybs btoos cclru
        cwvqg daomk darai dirbq dzwsx eaeek ejahp eqswy fdwvy fyweh gdqgr gkjof gvkuj hgkxo
        hhrlw hkcaf hsbac ijgyk izrzh jkzkm jsgbz kcgmc kcqih kjkgy kjlyz ktghk kzwhm lgsyq
        lhbej lntde lpqqh lrlki lziqq mcskt midkm mipwd mzmbn nffog nvlwu nwlqw nwzib ocjgk
        oiajo pcxfl poqqd propk qlibv qolwj razze rgrex rjqfi rnmti rntju sidhk sizrv spjrq
        swfrc thras tjyig trhhb tyapl vgswr vryxr vsflm vttbd vxbuh vxitt wazvw wkhwz wkoek
        wnoxu wwigl xrqdu xsjri xucfa ygifp yuffa zpanv"
      conv_transpose2d: "acizq adlag afcvx azbbc bgzgd cachn clbhr clomb cqgir csmvb deopr
        dkdzo dovvg dvdfp eblob eiaey enzlf eopbi erczo ewbkl furhx gjhtv gztjw hijwu hjusy
        hklei hqqrg htntn iesia ipvbf iupag izrmn jksma jubhb jusle jwtzi jxkuo kbglm lnsgy
        nleqs nvscq nycad nzyun osobj pflpr plaaa pnotq pwiue pyndk qwmgk rvsdp sdhis serjx
        sfuil sgphb somzv tlpre udita uklla umsfe urmtw vkrxv vopui vtczn vygqo wrnmf wuxui
        xhvmq xipet xlxhm xotbp xtlmk yhyhs zczsc zqzrs zrcxy zxnty"
      conv_transpose3d: "aevho ahpap ahrfl aizgc ajklz almyy apxmi autxo bcmes bcvyn berzz
        bzpyg cgfdk cxori dhpja diywo djsbd dkejk dkwtz dnmvw dofon erhtk fbmwi fpmhx frrgv
        ftxxb fubnz fxbsc fzvzs gitsd haihf hkfkd hpqix hsydr hysii igihi ihbpy iuiyn jbsgt
        jpzfw jthqk jycqw jzell keddd kgiko koqsa ksklk lbjvg lerey lsumo ltnws lxdvl mdkxs
        mdzmv mepix nelyx nphmu nwiyd pgtmj piqox pnbma ptvxn qjgov qraku qsbmw qtisd quhny
        qvesf rbcoa rccgi sutls thcyu tjwhp tyizf ucjha uedle uiaxr uumgv vhhpr viceg viuha
        vjans vjyaw vpvvf vtqwl vyqid wfxxv wpjpv wpxml xgpnh xjyfm xkqqf xmwbb xplis xqppd
        yexyv yhuei yogog ytccf zadgg zzerd"
  - reason: adam takes only amsgrad=False
    pass: forward
    cases:
      adam: "biisw clfiy dlqmq fjmqf fsjww hdchr hpmmb hqrps injso invalid:float32 ktdoy mazkq
        muxnt obdtf obqow ocfdp ocobi oehzc oqvlg pgafb punag regrl sigmv sjszk vezsu xeqdb
        zjomr zrkcg"
  - reason: adam takes only maximize=False
    pass: forward
    cases:
      adam: "btndv clfdj djujl eixwr emvgd evifr exnjq fsheg fvefv gixcj glvil gsaaa gusxy
        hbhmx hiqlh ibsnk idgjb idthf iouqc iuyyv jrdng jrwxx lskur lwioz lyriv mdrik mpwmd
        njbfj nwqyo nybxi ocrfv ogrmh paudo ppapt qhuxi qoevb qvlew ruxhw rvdku scnok srrgv
        stvbe tbmxm tovwz tprar uaikv vawoo wcgou wduva wyvvi yddak ziyfc zjxjs zzamo"
  - reason: adam takes only weight_decay=0
    pass: forward
    cases:
      adam: "anjus bjchh dzxaf ehhsv eoysg fbhcb icebs ivrap jwmxe klxig kmxrl kzonq olpbj
        qlszx qxlmr qyykg raqwb rbbrz sefof tuzgp vfykk xbrau xnalj xvcsa zarpc zihwv zkfkj"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "ajfyz amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx chvct ddizh
        deuzh dohch dqzjn eevvx ensuo eqvno esdji fgmnh flxqg fmmef foabe foqbo gdihu gdlec
        ggsho gncxx gtwad gufdg gwajk gzzyp hkyxu hnlpd hooyw howac hqitp huhzs huilq ikkin
        inikq invalid:float32 jdytp jeqcl jryeg kblhq kjeln knviy ktizp kzxyg lbnwt leecz
        ljrgs lnakz lqush lqvsu lziuw mgxwu mhqix nnofl nunpr nwoes obemx ohndo okwcl opqcc
        otqgi ouczn ovopw pecmj qenpf qlzoa qmwrb qnxgh qugvv qvwvg rkntx rqods sdhzh sdkbd
        sjrlk smjwk snilx sqemz suguy svvrh taxtn tcwok tkmtn tlfmu uqaej utqsw uunbm uzqmh
        vhbiq vipht vrwaf wgbkk wthuk wtivb wzqpd xnsuk xwclm yehaq ygdpb yhkli ytpqe ytwhm
        zbpqg zinsw zlgsp zunzd zyyix"
  - reason: "an empty part must have the others' rank"
    pass: forward
    cases:
      cat: "ctfwt"
  - reason: an integer to a negative power is undefined
    pass: forward
    cases:
      pow_integer: "arjud bvuvh euwod fijbm gwkmi hkokh hwrms inace jndyj ljfqy mqyal ngfcx
        nhcpo omarm ouwxr pairs:int32 poirh promotion:int32 qhbpb tshru utkvl xhsky xwcqy
        zgsqw"
  - reason: array_split spreads the remainder over the parts
    pass: forward
    cases:
      chunk: "beqcv emqlg ezhrr iwswj ixxuo kggwg kwhdf lkfvq nlfje oqxhl orgnm oswsi pjxgs
        pxbkc qrmnn ripod srtnv tfpfx trrop usypl vwrpl wnbmw wwcca yyxtt zdfpd zvjek zxuyw"
  - reason: avg_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool1d: "aawyf amtez ijnto jskqv pfysy pxeee rfdcp svzrk xhpvv ycciq zruuo zznqh"
  - reason: avg_pool1d takes only padding=0
    pass: forward
    cases:
      avg_pool1d: "aonou bcnkw bkndv bwhjb eqbln fabrr fissl fsykl fvtjy gfcef ilyqw jjmig
        jtrzj jxrby kdvea khfcm kyhby lknlk lohjc mmsdj nekbn ngvxg nooer ntjhm oxsib piltq
        qmzrk ricdm rkvap rrace sfzxi sopoq spogi tchmk tzuhp udcjn vsrky wkddx xcxvj yagyj
        zhbhf zxskf"
  - reason: avg_pool2d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool2d: "engzq fdsgd rdxwv taysi vsnbt"
  - reason: avg_pool2d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool2d: "qeoxj qltiv xbbch"
  - reason: avg_pool2d takes only padding=0
    pass: forward
    cases:
      avg_pool2d: "ahmar aldcw azgkz azkdj bikom ciewr dampo eaoiv fkapq gcoom gpktd hhxti
        htdhd iqolf itkqi izjlb mabbi mfriy mjxcp nijkn nilvc pkcgh pthxs pzbld rafyr tajhm
        uibpa ukrtn vadqr wukpp ycdbt yliic ynfxp zihnb zlxad"
  - reason: avg_pool3d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool3d: "ejppu etgwr ibjwc kiibf ktbzj mfuss nwakk nwbds pfjjg qzccc ubxtx uuoaw
        vfmaz yfgdt yxkxl"
  - reason: avg_pool3d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool3d: "djhyt dptzg ejvhk gfztf gtluc jhgse kdcas khorw kpkml lahfh lqmbj lxtly
        mtprg ohhto oigxu oxtoi qklhc rmuvn rwyqd srmhq tkkbw twyen uakzf vmave vrxpk vstsx
        wmzbx ydmuk zdeww"
  - reason: avg_pool3d takes only padding=0
    pass: forward
    cases:
      avg_pool3d: "bapbj caifs dcrhz dojju ecksn fzzcm grrzs huqgp idiku jerhs jfjdh jwdso
        jzwrm koqsv lmrjz mncge qzwod raudz uojuc wzlpr xnsxz xuqrh xuthp zdqys"
  - reason: conv_transpose1d takes only groups=1
    pass: forward
    cases:
      conv_transpose1d: "abzhd aiwoo corlm cxxjf dsgsc edfqu fbafz ffsmy fjogt fulrd hszsr
        jkcro jlirb jwacq lcrle lgwlw lqksa lsevy luvtg pbanv pergg pzmxu qcbfj rfphi rpgev
        ssmky sygjf szawh triples:float32 vocwo vopxm vugdg vwxwd wrlxr xtlec zjvbu zzwzm"
  - reason: conv_transpose2d takes only groups=1
    pass: forward
    cases:
      conv_transpose2d: "aocyh bcexz chkef czwoy dohoi ebzmt esqla ewvkj fohfd hhxji hnppa
        hqcvt hrnog hyibk idcbh liose lnhgm mskzr mvzwq osxqz pbkyd pjvzg pvyqu pybew qfbel
        rsove simxu skvds swatd tgudf thtxn twmqi vljfv wiaqa xiugb xiuuk ysios zoblg zvbuc"
  - reason: conv_transpose3d takes only groups=1
    pass: forward
    cases:
      conv_transpose3d: "asmjm bbfqw brcoj dxatz fafwh hltcv lirxn mwqnb nalhg nihge nstzc
        ohmci qnglw swoxw tcvfk vabmf vccgl vkclr vxlft wlmnt wwcdl xnlef xunvw xycyl zbquw"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso auxwq axrlq cyxtq eenrc efbip hickp invalid:float32 mgipa njiol ovbsy
        owyft peela pfeey qirgf qlskd srbzi udscr ukqfd uzvuz vixfq wortg wrugw xrekn yadjm
        zhzre"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "axfqb birkt echss griaw kofut memwk vasra vmvdi xlqwk xywhl"
  - reason: extract does not broadcast its mask
    pass: forward
    cases:
      masked_select: "aqpes cmjru fpfko glpux invalid:float32 jdpja jhicp jjvxu jytkq nefqf
        ngspl niimm obmpy oirha oswhq pairs:float32 qlotq sizes:float32 szrnm triples:float32
        tycfw values:float32 vbamn vkqno xrodl"
  - reason: hardtanh takes only min_val=-1
    pass: forward
    cases:
      hardtanh: "aaxtq acdnd bagaa beydd bnhvl bpaqm bymzu cdoxq cdycl cjjpg clrlh csexz cuayq
        cymec dfndr dkhfy dlvfi dscbu dvrjz dynel eagzy emspo erecu etzry fdvju flfvg flhvs
        fnxwp gckym gdzec gjepr gpppt gvucm gygdl hjsjb hlccm idusj ijpww ijtto
        invalid:float32 jcljs jecbj jihgk jlrxm jlztp jmstr josse jqaxo jrjtr kafsu kjkjm
        kmwxt kntpp kpknd kxzhk kyrgm lbhha lbssg ljnui mcmyh mdyxv mooau mpzro mwgyu mwoyr
        nabyz nmaiy noaqu nswbp oiryi onotg oqwuu otojo pcyel pdnks pdpqf plrvg pqldf prljm
        psnzn pswxf ptedy pvhgi pwosn pyzuu pzgfx qjlro qjmpz qmvce qnign qvlyx qwsbk qxkcp
        rcqjk rhtuc rnbqq rwygp rykxk rznfs slnua soxck soxlm spqvw stvvt sxthz szprs tjcox
        tkkgq tnmzo twjsl tzqum uaekc ufqcz unuic uuhhz vcnbr vflee vhofr vjumv vloyv vthll
        vvwxs vwrxi vyyrv wgzal wuzwh wvaqc wyegp xcbnm xegmi xqiqy xqxtg xsajs xwach xzdic
        ycrsn ynhmq ypqaf yvkxd zenme zgafd zifnl zotoh"
  - reason: index_add takes only alpha=1
    pass: forward
    cases:
      index_add: "axech djmns eevgo evbtt fcjln fdpvu gzldh hjzzc intmk invalid:float32 itknr
        kbacv krler lsecl mpjdv nhwkp ofuid rdalw rockc rqfqn rqiqu shkbb tnkdb ttgii uwdhv
        vufni xfxij xuxxe yqkch zgjqd zwyvx"
  - reason: keys and values must have one shape
    pass: forward
    cases:
      biased_attention: "bijgb cidai hhddn iwxlg izqzp jlwih kvzwb ncwgg phziv pltyi puafy
        ryibg smkkr special:float32 tbifr tqkny uompx usage:float32 values:float32 vykta
        ypvju"
      scaled_dot_product_attention: "aqllm atmsg baalv bohfn bpedy bqpzu dmvvl droiw glmqw
        gvizw hdxlv hnios ilphf invalid:float32 jasqk kszhf lbdll mbbfv mhkmx mngmw mpkja
        mpynf mwriy ncdre nlyvi nspes ocpfk orrlk rjlav rwjte special:float32 szshs tqjxa
        usage:float32 values:float32 yguku yqamr zdmkb zoskz"
  - reason: logit takes only eps=None
    pass: forward
    cases:
      logit: "ahyuq aicjt ajoza aoiqg asyom auljg awkah bmdeb bpaoq buluw bvcck bwnlj bztxb
        cqibb cvwxc cxnze dhnmo djgxi djhpr djulm dlryj dompn dpwlj dpxhq ebqzf elknp emyyx
        fluwu fxubu gdfej gfcww ghxuu gzqsu hcbzb hkdnt hobtx htnfx hufvi huuoq hyfzh igoki
        jafup jcdoz jfidk jngbt joywn juqfx jyfmv kbpjg kemzt kewcl kipjn kivmv kjuyh lavxu
        luswu mgzrp mrlia nanbe nkrkj nptas nqgnx ofdoo olcat onohc oozis ovdhk ovqxw oztus
        piyzy pxbzk qhaqz qlknb qmlfa qonvq qzhia racyt rpyne rtuna rxwlo sonmy swywr tozdz
        ubrgm uohdz uonaa uucew uvpbm uzfes vcgvc vlnif vnsjk vslaj vtker vvgdc vzaey waaep
        wcmau wkkro wrhyj wrjdr wwfyj wyuvu xerlf xfjbd xnfpe xyyiv yersm yiwin yjoqk ytevf
        ztydi"
  - reason: max_pool1d takes only return_indices=False
    pass: forward
    cases:
      max_pool1d: "dxrfo ebhld ecson fkyvw grcdk gsxtf hdaru ihlpd izeix kexbk kwdey lsfms
        ntefn omrlc plvqx tlfnn tolty vlgak wlrgf xaxus yajrc zbprj zmeue"
  - reason: max_pool2d takes only return_indices=False
    pass: forward
    cases:
      max_pool2d: "aajtw aykzb bcijv byvly hzoqe ibtqg isjxl nbwgc nniml rfrzc twvgy ulysd
        utdrj uujkz wtfoz wyvpt"
  - reason: max_pool3d takes only return_indices=False
    pass: forward
    cases:
      max_pool3d: "aneog atrxt cbrkl cflct cjscw dsmif fdojb fgkxw flrlk hbxwp hpauu jfjpf
        kehhe kllvp llacn mzsmd nxudc obghw ofqbz onscd oqecw otqsd pgrve qtsei rizxr sacjp
        sdnly sdqwa shdix sooyq ssbgj swlne tkljb tktgq ttppc udsit veyoy vhmrx wtwft wueeg
        wyjjs xbdtv yoecp ypguz zkumj"
  - reason: median takes only dim=None
    pass: forward
    cases:
      median: "awrve bhhmj bspjo bxqra cmcrf ctbzp dczck deldr dhyei dizzf dugsw eojkq evsvz
        fdgbh gjnbb gkxfy glowf hceha hmjfy huheo hzsxv idmjl invalid:float32 iodxi ipyao
        izhkt jkaex jwcrf jwheh jzqpr kgqyh kqodh kqyxz loyyd mjzkr mmatc mmbhm msbpl mwvpo
        ncuxj npzqh olygx peflf phwda pmnoi pxqex qfvsz qhgvt qqgsj ruewo rxlpz thgtk torcv
        tpyfm udkxd ujvdd ulfgs utoso veiqf vsnwk vwpgw vyped xfahk xibpx xnfzk ycpcd zendw
        zjhiz zwmep"
  - reason: no division that rounds towards zero
    pass: forward
    cases:
      div: "blixc ddfjd drare dtapx dvjxw egqps eruql evlwd exljc fbovg fvepj iegxe
        invalid:float32 kivmm mfhzn nedxv optqz qwupp qyxbn renok rfnbl rxbbw shfll szijw
        tgwcv tjdnf tqljz tvnhv uexae uqfyi vfbkq vkykv vmqmp vzaae wazfp whlrm woung wwuia
        xsywi yaiet yqebq ywlrk yxoki"
  - reason: padding is given in pairs
    pass: forward
    cases:
      pad: "wikhh"
  - reason: quick has fewer cases for a compiler
    pass: forward
    each: "quick:thinned"
    ops: [abs, acos, acosh, adagrad, adam, adam_uncorrected, adamax, adamw,
      adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d, adaptive_max_pool1d,
      adaptive_max_pool2d, adaptive_max_pool3d, add, addcdiv, addcmul, addmm, addmv, all, amax,
      amin, any, argmax, argmin, argsort, asin, asinh, atan, atan2, atanh, avg_pool1d,
      avg_pool2d, avg_pool3d, baddbmm, batch_norm, batch_norm_update, bernoulli,
      biased_attention, bilinear, binary_cross_entropy, binary_cross_entropy_with_logits, bmm,
      cat, ceil, celu, chunk, clamp, clamp_between, clone, conv1d, conv2d, conv3d,
      conv_kernels, conv_relu_pool, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copysign, cos, cosh, cosine_similarity, count_nonzero, cross, cross_entropy, cummax,
      cummin, cumprod, cumsum, dampened_accumulator, deg2rad, detach, diag, diag_embed,
      diagonal, diff, div, dot, dropout, dropout2d, dynamic_slice, einsum, elu, embedding, eq,
      erf, erfc, erfinv, exp, exp2, expand, expm1, flatten, flip, floor, floor_divide, fmax,
      fmin, fmod, fold, frac, full_like, gather, ge, gelu, getitem, glu, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, group_norm, gru_cell, gt, hardshrink, hardsigmoid, hardswish,
      hardtanh, heaviside, huber_loss, hypot, index_add, index_by_mask, index_by_tensors,
      index_select, inner, instance_norm, instance_norm_update, interpolate, isclose, isfinite,
      isinf, isnan, kl_div, kron, kthvalue, l1_loss, lamb, layer_norm, le, leaky_relu, lerp,
      linear, log, log10, log1p, log2, log_softmax, logaddexp, logaddexp2, logcumsumexp,
      logical_and, logical_not, logical_or, logical_xor, logit, logsigmoid, logsumexp,
      lstm_cell, lt, masked_fill, masked_select, matmul, max, max_pool1d, max_pool2d,
      max_pool3d, maximum, maximum_scalar, mean, median, min, minimum, minimum_scalar, mish,
      mlp, mm, movedim, mse_loss, mul, mv, nan_to_num, nanmean, nansum, narrow, ne, neg,
      nll_loss, normalize, ones_like, ops_of_matmul, ops_of_mul, ops_of_sub, outer, pad,
      permute, pixel_shuffle, pixel_unshuffle, pow, pow_scalar, prelu, prod, prod_axes,
      rad2deg, rand_like, randn_like, reciprocal, relu, relu6, remainder, remainder_of_scalar,
      repeat_each, repeat_interleave, reshape, residual_block, rms_norm, rmsprop, roll, rot90,
      round, rsqrt, running_mean_accumulator, scaled_dot_product_attention, scatter,
      scatter_add, select, selu, sgd, sigmoid, sign, signbit, silu, sin, sinc, sinh,
      smooth_l1_loss, soft_cross_entropy, softmax, softmax_all, softmin, softplus, softshrink,
      softsign, sort, split, sqrt, square, squeeze, stack, std, sub, sum, take, take_along_dim,
      tan, tanh, tanhshrink, tensordot, threshold, tile, to, to_integer, topk, trace,
      transformer_block, transpose, tril, triu, trunc, twice_squared, unbind, unflatten,
      unfold, unsqueeze, var, vector_norm, where, xlogy, zeros_like]
  - reason: resize does not align corners
    pass: forward
    cases:
      interpolate: "aertb ckpxf ctmtb cudsb dxsxr eelgy evslt kuwvd kxpig lsyhd mktxn mmpsk
        mmqci mzwwp odfts oroir pvqqq riycc topsc uihqt uolkt vddyx wnpor wracy xgzlg xqdab
        yftcs"
  - reason: resize has no method that samples as nearest does
    pass: forward
    cases:
      interpolate: "aeway alrsm bqbfa cgjlw cofde ddhdg ehqaj fcrhj fpoaz gddba hdydc hkwtl
        jjdnv jzzqk kmnkf kpowx llcji mksmm mxuoi ndiox nkete nljso nmpvo nrodf oaeqh odcrk
        ojlcz pnepg qchil rtunv skldz sxlys sxzmv tatnv tkwsg tlsad trnso ueeov ujkai
        values:float32 virsv vvtnn vyftu wmkrd wvqyt xhnqv xlazp xyrqz yqkoo zffqe"
  - reason: sgd takes only dampening=0
    pass: forward
    cases:
      sgd: "pqvfx"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "sjujj xoyip"
  - reason: sgd takes only weight_decay=0
    pass: forward
    cases:
      sgd: "acuak adhne bajnn bfmqg cbgkz cppig cvswv cybdj dexhz dsghj dwpmn egzkr ejghc
        eksbj elbfc epacf esaen faymd flcnz frghp fxbjp goqji gtzdg hdixo huxap hvkpb ijqqb
        invalid:float32 ipupe isfgt iwcuq jnoyx jpfka jxjef ldtps lelsb lhvzt lioig ljgww
        lsrty magdc mckag meuhs mounz msfid mwctk nafjr pmkrg pohby ptuko qroje qsoko qzvjp
        rmnpt rsozn rsyde sncfl svtcj tazbd tdxjl tfnem thoeh tmvta tosqz ulyye uqkuj
        usage:float32 uuzat vxrxt ydsax yhvyt yiwfn ymlpq ymnji yorli yqold yqpxj ywzwo zipcs
        zjbwu zxqni"
  - reason: softplus takes only beta=1
    pass: forward
    cases:
      softplus: "afwoi akplp arxdz asmwd awylw blbov bmsth buybg chcoi ctnom dewwl dhvbt dorvb
        dudel edkng edonz ehguz elidr elxxl etncg ezpim faqgx fizbt fkvuf fnmgt gadfk gbkpm
        gcyct gpqil gvcds gwejo halle hdlmj heysr himys hqgzt hyuvg hyykp ikfua ilqfz jbtdm
        jlihh jzkbp kmqfu kocxb kphtp kyhbp laeam lfsve lgkpz lhiua linpk lsyga ltjgx luxpd
        lwftg lytap misvm mwvsk ngude nwokp opdfh oqqep osmir pqhih pqqjn pwdjf qibnt qlabb
        qmdqq qmetc qtdvg qwjal qzlks rvhwc stnln suswl symdn tgmvr thyrw tiapy tijqh ubuzk
        ufxml uhmcw umflt umslp uqavx vfwxd vomrz vrnrj vuizs vvchu wdqxn wfwvc wgfra wjnyx
        wkesj wlecv xmnql xzmea ydfyi ydggu yefin yixil ywofd zcklt zffnx zhrmn zjtrx zwjnt
        zwkwf zwmab"
  - reason: softplus takes only threshold=20
    pass: forward
    cases:
      softplus: "bllws hwgdg"
  - reason: "standardize takes axes, not their sizes"
    pass: forward
    cases:
      layer_norm: "invalid:float32"
  - reason: standardize takes no weight or bias
    pass: forward
    cases:
      batch_norm: "acigs amgpq atwcq bdjpd becek bjdne bmuht bwawd bxezp cbhxe cgujp cmzlp
        cnjyy dokmx ekmmt empoq eoxub etkry ezxyo fpwps fqfia fqigz fwbww gisqj gkldy gsqpu
        gvxkt gygcc hykau iebwn ielug ilegp immfg inipm iwkas jbayh jlmyu jmnio juznk jwzpz
        jydll jzlxr kaija kbeza kdxzf kgkqe kveyw kxpgc kykvp lhyga loakd lofhg lxrom mhrxk
        mjgcg mpqnc mxnjs nhipm nhjjd nlxis nsuco nvuwt nydki onaoi oxlfl oxqrs oykqx pldza
        ppmod psxvi qkjuv qqfid qqqab qwxdc qzzkq rmlbr rnvfb rpsns rshgp rudyb ruyrw rzpbl
        sfrou ssyvi tapat tfxjd thzzq tlrtq tlsip toalf tpypk uqanl uudyo uvydf vezoh vfivs
        vfvnx vvymq wjgwo wmyrv wrafu wryfz wshmo wtrqn xhzyk xpwxd xsrkp yhako ywbst zauaz
        zffch zjmsp zlwlx zlxhn zroba zygqp"
      instance_norm: "aacat aceck aejpv aezhr alimt aplws auwnk avbrh bfihh bikys bppxf bsznm
        bvgtc catmf cbteq cfasd cgxei ckxmb cpkvn cvnum cyadn dfwsw dimbq dzzvs eeuwd ejekl
        eptzx etwjd ezmvk fehgd fgnwb fqxgw frgcw fusvq gekla gemue gkmwz hctlj hhapi hoyqp
        hyicd iasjj idoxu igqwh iiwjw invalid:float32 iqhcc iuhct iuzjb ivvka jgtup jplel
        jywyq kethu kjmeh kulnk kuolh kzckw lmbsk lrejh lygtt mahjt mautb mbdgd mjsmu mtgax
        nbsfg nggmi njxmm nkxgj nncxn nqzba nttgy nuwpb nvudq obwzx oesbt oofnf oouwf oriqm
        ozbur ozfyh pglrc pqyfu pshem pwnvw qjkge qlmgc qrnvq qyzca rbjka rbqoh rmjug rvqdq
        rxtwo scwqx sidpx sizes:float32 solwn soqde sqwbm stieh szgca tklja tmwmm toqft tqjjk
        ttqak ttryr ubkfj udoei ukrnq undog uqhwj uroyl utlzh uxkci vghla vgwew vwbve vwyep
        wtxto wukxc wvjsv xanue xatab xhbqh xjxdt xnkpv xvtmb yilpp ynedo yqfxp ytmxl yumjk
        zcczn zkvpy zlkzd"
      layer_norm: "agfpc aguss aiffo alquy aqzyn auzsz bctdr bhial bjzzg bphqp cdaec cfijb
        cijns cjuol ckzdj cnqhs cofus ddepp dmwxq dyrkk dzhzz ejpwh eldwh emzmi ergrx etfof
        fzixe habnl hxdec hywmv ifvym ivzlx jfoky jketi josvk jqkkf jrlzx jwmcj jyxuv jzsdr
        khyrm knsjv kpiyn ksxku lfwqw lorfm ltwvj lwshp mpjlr mrqie nddlv nefcl nmohd nuyeq
        obyxv ofrmd olipe opmyo ozjlb pgepv phehh pmwvj qihsm qolay quvod qvjtm rbjla rjwfs
        rocav splox stgao svnsp teapx tglgs tzzzj uczvb uheho uieud ukfvc ukity uosxm uqtlh
        vcsio vendx vixen vludb vscne vtzoo wlwbr wvvqb wwvkf wxren xmamx xtfjr xwamf xxpjr
        yizlg ykvfw ylnaw ypslo zjrhi"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih aiewg aqjbw bdksq bicym bsmld bvyxj cbdcl cdwvr cfgim cgaol cglcw cgocy
        cguzc cjghp cmqlv cncds crfbp czihy dhcad dxpbg engbv fkuyj fvgya fvnij fzxou getsw
        gfshu glsdz gpxyq gxiqk hdzgw hicuf hjala hoaci hwnuz hzrbs ildus invalid:float32
        itzvo jcwlv jqmfv jwxnx kbxnl kisyf koprk kpxzc kvlmr kyhbq larbf lczsz ljsdz lwdaa
        lyqim mhtog naowg npeit nyreh ocxir ojrrf okmsg olmvr omeul oqrlq ovqtc ozjni phzwa
        pldur ptzbi pvkxz qjbck qpgcb qpguc qweqa rjprx rnkxh roioj rukmd rwmym sixlh sjxdi
        sorpg tgzof tkvms tmjfg tmtei tqglh uemqa ughoh uhtna uroif utyaa uutrj vfujs vlugo
        vqhme vufoq vvpzd wevvr wrtew wxcup xglnw xrprm xswzg xtawz yfblr yqaqg ytnrd yyouz
        zecup zlmqz zmbci zosod zyfja"
  - reason: the accepted run left them out
    pass: forward
    cases:
      conv_kernels: "iwxrf trhqs"
      ops_of_matmul: "nvtbo pymna rgpjr rnfjg vumrq"
      ops_of_mul: "hwpvi"
      ops_of_sub: "lgogb rtdlo"
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overlapping use=overwritten"
    ops: [adam, adam_uncorrected, add, atan2, batch_norm, biased_attention, bmm, cat,
      clamp_between, conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d,
      conv_transpose3d, copysign, cross, dampened_accumulator, div, dot, einsum, eq,
      floor_divide, fmax, fmin, fmod, ge, graph_broadcast_reuse, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, gt, heaviside, hypot, index_add, inner,
      isclose, kron, lamb, le, linear, logaddexp, logaddexp2, logical_and, logical_or,
      logical_xor, lt, matmul, maximum, minimum, mlp, mm, mul, mv, ne, outer, pow, remainder,
      residual_block, running_mean_accumulator, scaled_dot_product_attention, scatter,
      scatter_add, sgd, stack, sub, tensordot, where, xlogy]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, all, amax, amin, any, argmax, argmin, argsort, asin, asinh, atan,
      atanh, avg_pool1d, avg_pool2d, avg_pool3d, bernoulli, ceil, celu, chunk, clamp, clone,
      cos, cosh, count_nonzero, cumprod, cumsum, deg2rad, detach, diag, diagonal, diff,
      dropout, dynamic_slice, elu, embedding, erf, erfc, erfinv, exp, exp2, expand, expm1,
      flatten, flip, floor, frac, full_like, gather, gelu, getitem, glu, graph_deep_chain,
      hardsigmoid, hardswish, hardtanh, index_by_mask, index_by_tensors, index_select,
      instance_norm, interpolate, isfinite, isinf, isnan, layer_norm, leaky_relu, log, log10,
      log1p, log2, log_softmax, logcumsumexp, logical_not, logit, logsigmoid, logsumexp,
      masked_select, max, max_pool1d, max_pool2d, max_pool3d, maximum_scalar, mean, median,
      min, minimum_scalar, mish, movedim, nan_to_num, nanmean, nansum, narrow, neg, ones_like,
      pad, permute, pow_scalar, prod, prod_axes, rad2deg, rand_like, randn_like, reciprocal,
      relu, relu6, remainder_of_scalar, repeat_each, repeat_interleave, reshape, roll, rot90,
      round, rsqrt, select, selu, sigmoid, sign, signbit, silu, sin, sinc, sinh, softmax,
      softmax_all, softplus, softsign, sort, split, sqrt, square, squeeze, std, sum, take,
      take_along_dim, tan, tanh, tile, to, to_integer, topk, trace, transpose, tril, triu,
      trunc, twice_squared, unbind, unfold, unsqueeze, var, vector_norm, zeros_like]
  - reason: the adapter has no assign method
    pass: forward
    each: "use=updated"
    ops: [abs, acos, acosh, adam, adam_uncorrected, add, all, amax, amin, any, argmax, argmin,
      argsort, asin, asinh, atan, atan2, atanh, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm,
      bernoulli, bmm, cat, ceil, celu, chunk, clamp, clamp_between, clone, conv1d, conv2d,
      conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d, copysign, cos, cosh,
      count_nonzero, cross, cumprod, cumsum, dampened_accumulator, deg2rad, detach, diag,
      diagonal, diff, div, dot, dropout, dynamic_slice, einsum, elu, embedding, eq, erf, erfc,
      erfinv, exp, exp2, expand, expm1, flatten, flip, floor, floor_divide, fmax, fmin, fmod,
      frac, full_like, gather, ge, gelu, getitem, glu, graph_broadcast_reuse, graph_deep_chain,
      graph_detached_branch, graph_diamond, graph_doubling, graph_intermediate_output,
      graph_residual, graph_reuse, graph_unequal_branches, graph_unused_branch, gt,
      hardsigmoid, hardswish, hardtanh, heaviside, hypot, index_add, index_by_mask,
      index_by_tensors, index_select, inner, instance_norm, isclose, isfinite, isinf, isnan,
      kron, lamb, layer_norm, le, leaky_relu, log, log10, log1p, log2, log_softmax, logaddexp,
      logaddexp2, logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logit,
      logsigmoid, logsumexp, lt, matmul, max, max_pool1d, max_pool2d, max_pool3d, maximum,
      maximum_scalar, mean, median, min, minimum, minimum_scalar, mish, mlp, mm, movedim, mul,
      mv, nan_to_num, nanmean, nansum, narrow, ne, neg, ones_like, outer, pad, permute, pow,
      pow_scalar, prod, prod_axes, rad2deg, rand_like, randn_like, reciprocal, relu, relu6,
      remainder, remainder_of_scalar, repeat_each, repeat_interleave, reshape, residual_block,
      roll, rot90, round, rsqrt, running_mean_accumulator, scatter_add, select, selu, sgd,
      sigmoid, sign, signbit, silu, sin, sinc, sinh, softmax, softmax_all, softplus, softsign,
      sort, split, sqrt, square, squeeze, stack, std, sub, sum, take, take_along_dim, tan,
      tanh, tensordot, tile, to, to_integer, topk, trace, transpose, tril, triu, trunc,
      twice_squared, unbind, unfold, unsqueeze, var, vector_norm, where, xlogy, zeros_like]
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "claqw cwkyn gtcsm jgmjq lrbko ltgda mjpzi pjbfp qwaiv ubpbj vkamd voteg waage
        wvrwy xnwdo"
      scatter: "abojn amtdf auclr cnirs cymjb dqawd eabba ejduq fmjia fuczt fzxav igwom iheud
        iwydy izzeq jxmsc kfssk kkqhy klhfh knurt kppfk lgexn lhirb llozt mdpor mhnky mhvkj
        mlnnv mnzud oqajm pbcvn qgchm qtkgi seoub shiya swqyt teexh tetcz tewfv tgsej
        triples:float32 udowj ueuij umite values:float32 whjgt wrweq ydgje yrzwa zesnd zqwlb"
  - reason: the last part is all that remains
    pass: forward
    cases:
      split: "invalid:float32"
  - reason: the median of an even count is the mean of the middle two
    pass: forward
    cases:
      median: "ojvsy triples:float32"
  - reason: the scale follows from the sizes
    pass: forward
    cases:
      interpolate: "adlnd eiryo hmxbq hpjvv kusyj lzskm mblxr pqogd ulvck uovnt xuads zycmp"
  - reason: topk takes only largest=True
    pass: forward
    cases:
      topk: "ahedy atuml atyxi awktm byswf cmfdj dorlg dsoqd fptny frikw gmyny hfhrn hfjet
        jbcdk jhwnw jowfd kfeur khdqj ltkth muzre oxiye psiiv qhiqu rbwhw shyop srpiy svdjo
        tlutk tnjew ttbdg veuym vjmgj wdpqx wjljm xcbni xqbnp yamaw yaplm ycybt yzeiv zqqiv"
  - reason: the pass before it fails
    pass: second_order
    cases:
      xlogy: "aujfa bfumd bngvq ecnwt mgvas ollwi qrmov rjzpe txirj vopbo vvlly wfcoo"
failing:
  - level: quick
    seed: 0
    dtypes: [float32]
    cases:
      adam: "plan:cxnma plan:thinned iprdcel uifnchr"
      adam_uncorrected: "-triples:float32 plan:fnxbe plan:thinned svynnsp svynrup ypjmgut"
      atan2: "-sizes:float32 plan:orpcf plan:thinned dbtlfuh dbtljuh dbtlvuh hukekhi hukeuhi
        zgbdjhi zgbdxhi"
      avg_pool1d: "-sizes:float32 plan:mwvnv plan:thinned knqzu"
      batch_norm: "-triples:float32 plan:sgons plan:thinned xgile"
      bernoulli: "-sizes:float32 plan:thinned plan:ttsfx amlji aqefo eezfv iwret nzoed qtfpy
        xnirt"
      celu: "-triples:float32 plan:kopri plan:thinned yuswh"
      clamp: "-sizes:float32 -triples:float32 plan:qtohy plan:thinned fikug"
      conv2d: "-sizes:float32 plan:borer plan:thinned dzawwce"
      conv3d: "-triples:float32 plan:thinned plan:zzufq otgakoh"
      copysign: "-sizes:float32 plan:sswii plan:thinned jtwvvgz"
      cumprod: "-triples:float32 plan:mbytp plan:thinned"
      div: "-sizes:float32 -triples:float32 plan:cjjln plan:thinned cnkzehi jscgrtp ppavdbi
        twlvpqe"
      dropout: "plan:kihnq plan:thinned dakzcdm dklxibk ghwirdm grkiidm jsqvedm muiuodm uysds
        vqvomdm xdgnx yxsobdm"
      flatten: "-sizes:float32 plan:thinned plan:twdjg zuwqh"
      floor_divide: "plan:riviq plan:thinned zhsppzn"
      gather: "-sizes:float32 plan:acwjk plan:thinned ueefz"
      getitem: "plan:fmkef plan:thinned avrsw wmans"
      hypot: "-triples:float32 plan:gfbzi plan:thinned gtswkbi gtswubi vwjoabi vwjoyci xnljfvd
        xnljpxd"
      index_add: "plan:ldbze plan:thinned"
      index_select: "-sizes:float32 -triples:float32 plan:pywoe plan:thinned cxcbe shhpc"
      instance_norm: "-triples:float32 plan:donnl plan:thinned ezhixyx tfkkmiv tfkkrau xwdtadh
        xwdtpdh"
      isclose: "plan:sjbfy plan:thinned byympaa mgdtl"
      kron: "plan:thinned plan:vuibz"
      layer_norm: "-triples:float32 plan:icwwp plan:thinned bpwychg bpwyegg cdsxkwv cdsxnuw
        fhgkhwx"
      logaddexp: "-triples:float32 plan:thinned plan:yerco hgcdqsz tbmgzhy tjzkdkc tjzktbc"
      logaddexp2: "-sizes:float32 plan:kklyy plan:thinned chmfjbc chmfxdc ejmasqz hmlwnmz
        jfkyrza jpqkqqa"
      logcumsumexp: "-sizes:float32 -triples:float32 plan:lxdrg plan:thinned falutae hgxipke
        okmcufd pcwvswd"
      max_pool1d: "-sizes:float32 plan:qozri plan:thinned fabvr gmmmd"
      max_pool2d: "-triples:float32 plan:oykxo plan:thinned llmhg obrjd"
      max_pool3d: "-sizes:float32 plan:thinned plan:wdpwv mxilw ohxoh"
      outer: "-sizes:float32 plan:thinned plan:tsyqg iztgx"
      pad: "-sizes:float32 -triples:float32 plan:hhobj plan:thinned lbtqz"
      pow: "-triples:float32 plan:hhpju plan:thinned gznlpuh nfzeooc pdegsxg rsysxpq zfbfkoe"
      pow_scalar: "plan:nmjxp plan:thinned ehhdoge oywhhoh uwchinh yiyvtee"
      remainder: "-sizes:float32 plan:sxues plan:thinned lxeseoq prlerbo"
      roll: "-triples:float32 plan:thinned plan:viepu gywtc"
      scatter: "-sizes:float32 plan:aoqrb plan:thinned tnmsz"
      scatter_add: "-triples:float32 plan:razfd plan:thinned ewypg"
      sinc: "-sizes:float32 plan:thinned plan:yqbiv faauqhh lzobmhh rztimhh"
      softsign: "-sizes:float32 plan:ouqzy plan:thinned nwbqdmk ullgnlk"
      take: "-triples:float32 plan:tcgeh plan:thinned okqql"
      tanh: "plan:ojwfs plan:thinned"
      topk: "-sizes:float32 -triples:float32 plan:thinned plan:wqvos alxmg bjyex bparv btqly
        bwhby cabhq cospw csfzs cssqm cymrm dctrz eeiwn eeqtf efths eyulf feluj fjymm fxhbd
        gcaap gfjco gnsma hejtz hfxjt hitrx hrwxf iczoo ikavf imhhd iszgc iwwob jbfir jdxvp
        jecul jfobd jhbdm jjilz jkjcm jlhuj jpqan jszdq jynrn keval kfuhx klmgh klpxl kuwoj
        kwnfo kxmhn lexla lgalx lntsa lqjej lunkk lzqcc mdmrs mewsm mjpco mlcai mobae mpsgu
        nbswu noklo nzvbu ojfut okzsg omayl omnng omywm oswfo pcvzu pdsfr pexkg pmcip pmguh
        pzwot qpxyw quphn qyfim qzkqg rajbd rseme rwxmk rytie sfogp sltvm sttdi tbldm tzjif
        uigqj uuypq vktbz vptvc vsfru vxauh vznrh wczoe wdjjb wdrat wzmqn xchfw xeaan xyrmz
        yilux ymrwn yqluy yrpzg zpeud ztgxm"
      trace: "plan:afeky plan:thinned qufiz"
      unfold: "plan:thinned plan:ygdmr fmrkmle fxgztle jqlbdle lelaede ltctpke mncgsde qcdulke
        smhah xprjjle zbwyeke zyimmde"
      var: "-triples:float32 plan:thinned plan:xktaq munbpwe"
      xlogy: "-sizes:float32 -triples:float32 plan:luxbo plan:thinned aujfc bfumo bngvr
        bukxeaw ddfcbzg ecnwa mgvap ollwy qrmoo rjzpe txiri vopbb vvllh wfcow"
