# From jax 0.10.2 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 11,600 cases, of the ops and dtypes under `supported`. Some of these runs were made with an
# earlier catalogue and without diagnoses, so their covers of wrong values have no `as`, and a run
# today may differ in a few cases. Accept a run of your own on top of this file.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "5091469e"
    title: "dropout: backward gives wrong values when p = 1.0 and training = True"
    example: "dropout(x[6x20x35], p=1.0, training=True): 4200 of 4200 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [backward]
        kind: value
        when: [p = 1.0 and training = True]

  - id: "273b1163"
    title: "xlogy: backward gives wrong values"
    example: "xlogy(x[11x13], y[11x13 bfloat16]): 138 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: value
        when: [y holds a zero and x equals y somewhere, another input is bfloat16,
          x holds a magnitude < 1e-20 and y holds a value < 0 and the values are of the kind denormal]

  - id: "8f9ce956"
    title: "adam: forward gives wrong values when the values are of the kind equal"
    example: "adam(param[19], grads[0][19], grads[1][19], grads[2][19], grads[3][19], grads[4][19], lr=0.1, betas=[0.9, 0.999], eps=1e-08, weight_decay=0.0, amsgrad=False, maximize=False) values=equal:param,grads[0],grads[1],grads[2],grads[3],grads[4]: 3 of 19 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        when: [the values are of the kind equal]

  - id: "3cc546b8"
    title: "atan2: forward gives wrong values"
    example: "atan2(x[11x13], y[11x13]) values=denormal:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [forward, backward]
        kind: value
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6 and the values are of the kind denormal]

  - id: "254b0d87"
    title: "pow: forward gives wrong values"
    example: "pow(x[11x13], y[11x13]) values=denormal:x: 36 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [forward]
        kind: value
        when: [x holds a magnitude < 1e-20 and an input holds a value > 1 and y holds a magnitude < 0.002]
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        when: [exponent is not whole and the values are of the kind denormal]

  - id: "b2b48a6d"
    title: "unfold: forward gives wrong values when an input holds NaN or inf"
    example: "unfold(input[1x3x8x5], kernel_size=2, dilation=2, padding=0, stride=[2, 3]) values=minus_inf_first:input: 3 of 36 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [unfold]
        pass: [forward]
        kind: value
        when: [an input holds NaN or inf]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values when x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6"
    example: "atan2(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6]

  - id: "ced23e2c"
    title: "conv2d: backward gives wrong values when weight holds inf and groups > 1"
    example: "conv2d(input[2x9x8x5], weight[6x3x1x2], stride=2, padding=0, dilation=1, groups=3) values=inf_last:weight: 48 of 720 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv2d]
        pass: [backward]
        kind: value
        when: [weight holds inf and groups > 1]

  - id: "7f69fb7d"
    title: "conv3d: backward gives wrong values when weight holds inf and groups = 2"
    example: "conv3d(input[2x6x4x6x10], weight[2x3x2x1x3], stride=2, padding=0, dilation=1, groups=2) values=inf_first:weight: 264 of 2880 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv3d]
        pass: [backward]
        kind: value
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
        when: [y holds a value > 1e19 and rounding_mode is None and x holds a value > 5,
          x holds a magnitude < 1e-20 and rounding_mode is None and y holds a magnitude < 0.002]

  - id: "7b01d426"
    title: "hypot: backward gives wrong values"
    example: "hypot(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [hypot]
        pass: [backward]
        kind: value
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 0.02 and the values are of the kind minute,
          x holds a value > 1e19 and y holds a value > 5 and the values are of the kind extreme]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow(x[11x13], y[11x13]) values=singular:x,y: 3 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        when: [x holds a zero and x equals y somewhere,
          x holds a magnitude < 1e-20 and the values are of the kind denormal]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values"
    example: "sinc(x[5x13]) values=extreme:x: 10 of 65 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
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

  - id: "11ff43a4"
    title: "dropout: forward breaks a property when training = True and p != 0.5 and p is not whole"
    example: "dropout(x[6x20x35], p=0.1, training=True): the same seed gives another draw"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [forward]
        kind: property
        when: ["training = True and p != 0.5 and p is not whole"]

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

supported:
  - dtypes: [float32]
    ops: [abs, acos, acosh, adam, add, asin, asinh, atan, atan2, atanh, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, bernoulli, ceil, celu, clamp, conv1d, conv2d, conv3d,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, copysign, cos, cosh, deg2rad,
      detach, div, dropout, elu, eq, erf, erfc, erfinv, exp, exp2, expm1, floor, floor_divide,
      fmax, fmin, fmod, frac, full_like, ge, gelu, glu, gt, hardsigmoid, hardswish, hardtanh,
      heaviside, hypot, instance_norm, interpolate, isclose, isfinite, isinf, isnan,
      layer_norm, le, leaky_relu, log, log10, log1p, log2, log_softmax, logaddexp, logaddexp2,
      logical_and, logical_not, logical_or, logical_xor, logit, logsigmoid, lt, max_pool1d,
      max_pool2d, max_pool3d, maximum, maximum_scalar, minimum, minimum_scalar, mish, mul,
      nan_to_num, ne, neg, ones_like, pow, rad2deg, rand_like, randn_like, reciprocal, relu,
      relu6, remainder, round, rsqrt, scaled_dot_product_attention, selu, sgd, sigmoid, sign,
      signbit, silu, sin, sinc, sinh, softmax, softmax_all, softplus, softsign, sqrt, square,
      sub, tan, tanh, to, trunc, unfold, where, xlogy, zeros_like]
  - dtypes: [float32]
    by_expr: true
    ops: [adam_uncorrected, biased_attention, clamp_between, dampened_accumulator,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, lamb, pow_scalar, remainder_of_scalar,
      residual_block, running_mean_accumulator, to_integer]
