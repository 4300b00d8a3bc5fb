# From jax 0.10.2 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# every op, in float32 and complex64.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 4
subject: jax

divergences:

  - id: "9581cfef"
    title: "any: forward gives wrong values"
    example: "any([0+1j]), in complex64: got False, expected True"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [any]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "79dc485b"
    title: "asin: forward gives wrong values"
    example: "asin([complex(-2, -0.0)]), in complex64: got [-1.5707964+1.316958j], expected [-1.5707964-1.316958j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [asin]
        pass: [forward]
        kind: value
        as: [side of a cut]
        when: [always]

  - id: "95745eb6"
    title: "asinh: forward gives wrong values"
    example: "asinh([complex(-0.0, 2)]), in complex64: got [1.316958+1.5707964j], expected [-1.316958+1.5707964j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [asinh]
        pass: [forward]
        kind: value
        as: [side of a cut]
        when: [always]

  - id: "41de03a4"
    title: "eigh: forward gives wrong values"
    example: "eigh([[1., 2.], [3., 4.]]): got 3.10329819 at [0, 1], expected 2.66819839"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [eigh]
        pass: [forward]
        kind: value
        as: ["the invariant \"A V is V diag(w)\""]
        when: [always]

  - id: "5ad6d6db"
    title: "eigvalsh: forward gives wrong values"
    example: "eigvalsh([[1., 2.], [3., 4.]]): got [-0.4154759, 5.415476], expected [-0.85410196, 5.854102]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32, complex64]}
    covers:
      - ops: [eigvalsh]
        pass: [forward, backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "3fe0fda5"
    title: "matrix_rank: forward gives wrong values"
    example: "matrix_rank([[0.5]], rtol=0.6): got 0, expected 1"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [matrix_rank]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "748f7494"
    title: "polygamma: forward gives wrong values"
    example: "polygamma(1, [-1000.25]): got [-0.0009992506], expected [19.738209]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 13, dtypes: [float32]}
    covers:
      - ops: [polygamma]
        pass: [forward]
        kind: value
        as: [NaN lost, far off, infinity misplaced, not finite, zero]
        when: [always]
      - ops: [polygamma]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "e3229267"
    title: "sqrt: forward gives wrong values"
    example: "sqrt([complex(-2, -0.0)]), in complex64: got [0+1.4142135j], expected [0-1.4142135j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [complex64]}
    covers:
      - ops: [sqrt]
        pass: [forward]
        kind: value
        as: [side of a cut]
        when: [always]

  - id: "1a960d66"
    title: "var: forward gives wrong values"
    example: "var([1., 2.], correction=2): got nan, expected inf"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "6447507f"
    title: "digamma: backward gives wrong values"
    example: "digamma([-9.6]): got [-760324240000000.], expected [10.812646]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [digamma]
        pass: [backward]
        kind: value
        as: [far off, zero]
        when: [always]

  - id: "5091469e"
    title: "dropout: backward gives wrong values"
    example: "dropout([1.], p=1.0): got [nan], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "bee04639"
    title: "i0: backward gives wrong values"
    example: "i0([-0.]): got [1.0000001], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 11, dtypes: [float32]}
    covers:
      - ops: [i0]
        pass: [backward]
        kind: value
        as: [far off, slightly off, zero]
        when: [always]

  - id: "17cc31ff"
    title: "instance_norm: backward gives wrong values"
    example: "instance_norm([[[1., 1., 1.], [1., 1., 1.]]]), cotangent [[[1., 2., 3.], [4., 5., 6.]]]: got [[[-315.75766, -6.1035156e-5, 315.75757], [-315.75757, 0., 315.7577]]], expected [[[-316.22775, 0., 316.22775], [-316.22775, 2.2737368e-13, 316.22775]]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "d3382267"
    title: "layer_norm: backward gives wrong values"
    example: "layer_norm([[1., 1., 1.], [1., 1., 1.]], normalized_shape=[3]), cotangent [[1., 2., 3.], [4., 5., 6.]]: got [[-315.75766, -6.1035156e-5, 315.75757], [-315.75757, 0., 315.7577]], expected [[-316.22775, 0., 316.22775], [-316.22775, 2.2737368e-13, 316.22775]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [layer_norm]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "e08913ee"
    title: "ldexp: backward gives wrong values"
    example: "ldexp([1e-42], [0]): got [nan], expected [1.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 10, dtypes: [float32]}
    covers:
      - ops: [ldexp]
        pass: [backward]
        kind: value
        as: [far off, not finite]
        when: [always]

  - id: "3c6037db"
    title: "lstsq: backward gives wrong values"
    example: "lstsq([[-1., 0.], [0., -1.]], [[1.], [2.]]): got [[nan, nan], [nan, nan]], expected [[-1., -2.], [-1., -2.]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [lstsq]
        pass: [backward]
        kind: value
        as: [not finite, unclear]
        when: [always]

  - id: "e188f13f"
    title: "pow: backward gives wrong values"
    example: "pow([0.], [0.]): got [nan], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32, complex64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "f11b744d"
    title: "sgn: backward gives wrong values"
    example: "sgn(1+0j), in complex64, cotangent -0.4605984-1.5313442j: got 0+0j, expected 0-1.5313442j"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 45, dtypes: [complex64]}
    covers:
      - ops: [sgn]
        pass: [backward, second_order]
        kind: value
        as: [zero]
        when: [always]

  - id: "8f9ce956"
    title: "adam: forward gives wrong values mostly when the dtype is bfloat16, complex64 or complex128"
    example: "adam([1+0j], [[1+1j]], lr=0.0, betas=[0.0, 0.9], eps=1e-08, weight_decay=0.0), in complex64: got [0+0.2j], expected [0.1+0.1j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 10, dtypes: [float32, complex64]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [always]

  - id: "a559018e"
    title: "acosh: backward gives wrong values when the dtype is complex"
    example: "acosh([-1+1j]), in complex64: got [0.35157758+0.56886446j], expected [-0.35157758-0.56886446j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 10, dtypes: [complex64]}
    covers:
      - ops: [acosh]
        pass: [backward]
        kind: value
        as: [far off, zero]
        when: [the dtype is complex]
      - ops: [acosh]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex]

  - id: "d9fbe7f2"
    title: "acos: forward gives wrong values when x holds a real part beyond \u00b11 and x holds an imaginary part of -0"
    example: "acos([complex(-2, -0.0)]), in complex64: got [3.1415927-1.316958j], expected [3.1415927+1.316958j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [acos]
        pass: [forward]
        kind: value
        as: [side of a cut]
        when: ["x holds a real part beyond \u00b11 and x holds an imaginary part of -0"]

  - id: "171242ad"
    title: "acosh: forward gives wrong values when x holds a real part below 1 and x holds an imaginary part of -0"
    example: "acosh([complex(-2, -0.0)]), in complex64: got [1.316958+3.1415927j], expected [1.316958-3.1415927j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [complex64]}
    covers:
      - ops: [acosh]
        pass: [forward]
        kind: value
        as: [side of a cut]
        when: [x holds a real part below 1 and x holds an imaginary part of -0]
      - ops: [acosh]
        pass: [backward]
        kind: value
        as: [far off]
        when: [x holds a real part below 1 and x holds an imaginary part of -0]

  - id: "c51f4e01"
    title: "nanquantile: forward gives the wrong shape"
    example: "nanquantile(1., 0.5, keepdim=True): shape [1]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 12, dtypes: [float32]}
    covers:
      - ops: [nanquantile]
        pass: [forward]
        kind: shape
        when: [always]

  - id: "35f6bd99"
    title: "ldexp: forward raises ValueError"
    example: "ldexp([1+0j], [-1]), in complex64: ValueError: ldexp not supported for input types (dtype('complex64'), dtype('int64'))"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 12, dtypes: [complex64]}
    covers:
      - ops: [ldexp]
        pass: [forward, backward]
        kind: exception
        as: ["ValueError: ldexp not supported for input types (dtype(Q), dtype(Q))"]
        when: [always]

  - id: "464d44dd"
    title: "lu: forward raises ValueError"
    example: "lu([[[1.]]]): ValueError: too many values to unpack (expected 2)"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [lu]
        pass: [forward]
        kind: exception
        as: ["ValueError: too many values to unpack (expected N)"]
        when: [always]

  - id: "8272c744"
    title: "group_norm: forward gives wrong values"
    example: "group_norm([[[6400., 6430.]]], num_groups=1): got [[[-1.0022296, 1.0022296]]], expected [[[-1., 1.]]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [group_norm]
        pass: [forward, backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "4833d3f7"
    title: "instance_norm: forward gives wrong values"
    example: "instance_norm([[[6400., 6430.]]]): got [[[-1.0022296, 1.0022296]]], expected [[[-1., 1.]]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [always]
      - ops: [instance_norm]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "1992066c"
    title: "layer_norm: forward gives wrong values"
    example: "layer_norm([6400., 6430.], normalized_shape=[2]): got [-1.0022296, 1.0022296], expected [-1., 1.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [layer_norm]
        pass: [forward, backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "3cc546b8"
    title: "atan2: forward gives wrong values"
    example: "atan2([-1e-39], [-1e-39]): got [nan], expected [-2.3561945]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "3bdaa5ed"
    title: "frexp: forward gives wrong values"
    example: "frexp([1e-39]): got [-149], expected [-129]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [frexp]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]
      - ops: [frexp]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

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

  - id: "254b0d87"
    title: "pow: forward gives wrong values"
    example: "pow([1e-39], [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]): got [2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23, 2.646978e-23], expected [3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20, 3.162278e-20]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32, complex64]}
    covers:
      - ops: [pow]
        pass: [forward]
        kind: value
        as: [far off, not finite]
        when: [always]
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "0e4bef7c"
    title: "sinh: forward gives wrong values"
    example: "sinh([-1e-25-4e-26j]), in complex64: got [0-4e-26j], expected [-1e-25-4e-26j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [sinh]
        pass: [forward]
        kind: value
        as: [far off]
        when: [always]

  - id: "b91be688"
    title: "angle: backward gives wrong values"
    example: "angle([-1e-36]): got [nan], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [angle]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "fff18041"
    title: "asin: backward gives wrong values"
    example: "asin([-2e23+4e22j]), in complex64: got [complex(-0.0, 0)], expected [9.615385e-25-4.8076923e-24j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [asin]
        pass: [backward]
        kind: value
        as: [zero]
        when: [always]

  - id: "e7cf0b4d"
    title: "asinh: backward gives wrong values"
    example: "asinh([-3e22-6e22j]), in complex64: got [complex(-0.0, 0)], expected [6.666667e-24-1.3333333e-23j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [asinh]
        pass: [backward]
        kind: value
        as: [zero]
        when: [always]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values"
    example: "atan2([0.], [1e-37]): got [inf], expected [1e37]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "427e69e5"
    title: "copysign: backward gives wrong values"
    example: "copysign([-1e-39], [-1e-39]): got [-1.], expected [1.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [copysign]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "24b51d9a"
    title: "cosh: backward gives wrong values"
    example: "cosh([1e-25+8e-26j]), in complex64: got [0+8e-26j], expected [1e-25+8e-26j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [cosh]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div([-1e-37], [-1e-34]): got [inf], expected [9.999999e30]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32, complex64]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [always]

  - id: "8af16df6"
    title: "eigh: backward gives wrong values"
    example: "eigh([[1., 0.], [0., -1e8]]): got [[nan, nan], [nan, inf]], expected [[1., 0.], [0., 1.]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [eigh]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "7b01d426"
    title: "hypot: backward gives wrong values"
    example: "hypot([0.], [-1e-30]): got [nan], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [hypot]
        pass: [backward]
        kind: value
        as: [far off, not finite]
        when: [always]

  - id: "70c56db5"
    title: "i1: backward gives wrong values"
    example: "i1([[[-115.23309, 101.60408]], [[-88.10043, 80.13676]]]), cotangent [[[0.71415985, -0.39622718]], [[-2.2692897, 0.52802587]]]: got [[[nan, nan]], [[inf, 1.4786426e33]]], expected [[[inf, -inf]], [[-1.7439476e37, 1.4786426e33]]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [i1]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "5302957f"
    title: "log_ndtr: backward gives wrong values"
    example: "log_ndtr([-1000.]): got [998.49585], expected [1000.001]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [log_ndtr]
        pass: [backward]
        kind: value
        as: [factor 9.99e-11, far off]
        when: [always]

  - id: "ea93b93e"
    title: "logaddexp: backward gives wrong values"
    example: "logaddexp([-6e22+5e22j], [-1e23+8e22j]), in complex64: got [-0.5570449+0.83048236j], expected [complex(1, -0.0)]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32, complex64]}
    covers:
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values"
    example: "sinc([1e-37]): got [-inf], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32, complex64]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "e96f3c74"
    title: "softsign: backward gives wrong values"
    example: "softsign([-1e24]): got [1e-24], expected [0.]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32, complex64]}
    covers:
      - ops: [softsign]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "c12c2e81"
    title: "pow_scalar: forward gives wrong values"
    example: "pow_scalar([1e-39], exponent=0.5): got [2.646978e-23], expected [3.162278e-20]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [pow_scalar]
        pass: [forward]
        kind: value
        as: [far off]
        when: [always]

  - id: "958156d0"
    title: "acos: backward gives wrong values when |x| is above 2e19 and the dtype is complex64"
    example: "acos([-3e19+6e19j]), in complex64: got [0+0j], expected [-1.3333333e-20+6.6666666e-21j]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [acos]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is complex64]

  - id: "ced23e2c"
    title: "conv2d: backward gives wrong values"
    example: "conv2d([[[[-0.5295918, -0.30060413], [1.9470903, 0.27726382]], [[-0.47584012, -0.10504453], [1.4437536, -2.9205337]], [[0.08393226, -0.61353725], [1.2640412, 0.17296974]], [[-1.1216875, 0.7831217], [1.4699557, 0.30926344]]]], [[[[-0.78306097, -0.0065260995]], [[-0.8693532, 0.5158495]]], [[[0.871219, 0.9306212]], [[0.8216697, -0.5579288]]], [[[1.2602704, 0.8537922]], [[0.46558696, 0.8563502]]], [[[1.8141631, 1.0861567]], [[-0.24788824, inf]]]], stride=2, groups=2), cotangent [[[[-1.3399781]], [[-0.67269456]], [[-1.3652781]], [[-0.2958521]]]]: got [[[[0.4632203, -0.617279], [0., 0.]], [[0.6121815, -0.31591135], [0., 0.]], [[-2.2573435, -1.4870056], [0., 0.]], [[nan, -inf], [nan, nan]]]], expected [[[[0.46322027, -0.617279], [0., 0.]], [[0.6121815, -0.31591132], [0., 0.]], [[-2.2573435, -1.4870056], [0., 0.]], [[-0.56231743, -inf], [0., 0.]]]]"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv2d]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "7f69fb7d"
    title: "conv3d: backward gives wrong values"
    example: "conv3d(input[2x6x4x6x10], weight[2x3x2x1x3], stride=2, padding=0, dilation=1, groups=2) values=inf_first:weight: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv3d]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "3df309f5"
    title: "logaddexp2: backward gives wrong values"
    example: "logaddexp2(x[1], y[1]) values=inf_first:y: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [logaddexp2]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "452a27d9"
    title: "logcumsumexp: backward gives wrong values"
    example: "logcumsumexp(x[18x5], dim=0) values=masked:x: 8 of 90 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [far off, not finite]
        when: [always]

  - id: "7f9aafc5"
    title: "erfcx: forward gives wrong values"
    example: "erfcx(x[67]) values=beside_points:x: 7 of 67 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [erfcx]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]
      - ops: [erfcx]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "04ddadee"
    title: "log_ndtr: forward gives wrong values"
    example: "log_ndtr(x[67]) values=singular:x: 5 of 67 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [log_ndtr]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "b2b48a6d"
    title: "unfold: forward gives wrong values"
    example: "unfold(input[1x1x5x5], kernel_size=3, dilation=2, padding=0, stride=2) values=inf_first:input: the result is NaN where it should be finite"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 14, dtypes: [float32, complex64]}
    covers:
      - ops: [unfold]
        pass: [forward]
        kind: value
        as: [not finite, side of a cut]
        when: [always]

  - id: "5a2c2645"
    title: "xlog1py, xlogy: backward computes in another dtype"
    example: "xlog1py(x[11x13], y[11x13 bfloat16]): 136 of 143 elements are wrong"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [swiglu]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [always]
      - ops: [xlog1py]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]
      - ops: [xlogy]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "7e064423"
    title: "angle, lstsq: results are float64 where another dtype is expected"
    example: "lstsq(A[1x1], B[1], rcond=None, driver='gelsd'): got float64, expected float32"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [angle, lstsq]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]

  - id: "5c78a23c"
    title: "bernoulli: results are bool where another dtype is expected"
    example: "bernoulli(x[]): got bool, expected float32"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 7, dtypes: [float32]}
    covers:
      - ops: [bernoulli]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [always]

  - id: "7325a845"
    title: "bucketize, div, logaddexp, searchsorted and 2 more ops: mixed dtypes are promoted to another dtype"
    example: "div(x[ complex128], y[11x13 float32]): got complex128, expected complex64"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 20, dtypes: [float32, complex64]}
    covers:
      - ops: [bucketize, searchsorted]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [div, graph_diamond, graph_reuse, logaddexp, sub, where]
        pass: [forward]
        kind: dtype
        as: [complex128]
        when: [always]

  - id: "f05ddd02"
    title: "bucketize, kthvalue, searchsorted, topk: an integer result has another dtype"
    example: "bucketize(x[], boundaries[1], right=False, out_int32=False): got int32, expected int64"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 311, dtypes: [float32]}
    covers:
      - ops: [bucketize, kthvalue, searchsorted, topk]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

  - id: "9cf65aef"
    title: "lu: results are float32 where another dtype is expected"
    example: "lu(A[7x5]): got float32, expected complex64"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 4, dtypes: [complex64]}
    covers:
      - ops: [lu]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [always]

  - id: "0299e041"
    title: "nanquantile, quantile: forward raises TypeError"
    example: "nanquantile(x[3x22], q=0, dim=None, keepdim=False, interpolation='linear'): TypeError: floor does not accept dtype int64. Accepted dtypes are subtypes of floating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [nanquantile, quantile]
        pass: [forward]
        kind: exception
        as: ["TypeError: floor does not accept dtype T. Accepted dtypes are subtypes of floating."]
        when: [always]

  - id: "ffb7333e"
    title: "xlog1py: backward raises TypeError"
    example: "xlog1py(x[11x13], y=8): TypeError: log1p does not accept dtype int64. Accepted dtypes are subtypes of floating, complexfloating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [xlog1py]
        pass: [backward]
        kind: exception
        as: ["TypeError: logNp does not accept dtype T. Accepted dtypes are subtypes of floating, complexfloating."]
        when: [always]

  - id: "b6a6b7c1"
    title: "xlog1py, xlogy: backward raises TypeError"
    example: "xlog1py(x=6, y[11x13]): TypeError: Called multiply with a float0 array. float0s do not support any operations by design because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. If you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 6, dtypes: [float32]}
    covers:
      - ops: [xlog1py, xlogy]
        pass: [backward]
        kind: exception
        as: ["TypeError: Called multiply with a T array. floatNs do not support any operations by design because they are not"]
        when: [always]

  - id: "9232f57b"
    title: "xlog1py, xlogy: backward raises TypeError"
    example: "xlog1py(x[11x13 int64], y[11x13]): TypeError: Called multiply with a float0 array. float0s do not support any operations by design because they are not compatible with non-trivial vector spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array to a regular zeros array. If you didn't expect to get a float0 you might have accidentally taken a gradient with respect to an integer argument"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [xlog1py, xlogy]
        pass: [backward]
        kind: exception
        as: ["TypeError: Called multiply with a T array. floatNs do not support any operations by design because they are not"]
        when: [always]

  - id: "03ba7fcf"
    title: "xlogy: backward raises TypeError"
    example: "xlogy(x[11x13], y=7): TypeError: log does not accept dtype int64. Accepted dtypes are subtypes of floating, complexfloating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: exception
        as: ["TypeError: log does not accept dtype T. Accepted dtypes are subtypes of floating, complexfloating."]
        when: [always]

  - id: "4fc07668"
    title: "xlogy: backward raises TypeError"
    example: "xlogy(x[11x13], y[11x13 int32]): TypeError: log does not accept dtype int32. Accepted dtypes are subtypes of floating, complexfloating."
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [xlogy]
        pass: [backward]
        kind: exception
        as: ["TypeError: log does not accept dtype T. Accepted dtypes are subtypes of floating, complexfloating."]
        when: [always]

  - id: "402fbbfa"
    title: "avg_pool1d, max_pool1d, max_pool2d, max_pool3d, unfold: accepts a call in which the kernel is larger than the input"
    example: "unfold(input[2x3x5x2], kernel_size=3, dilation=1, padding=0, stride=1) must raise: the kernel is larger than the input: returned a result, but the kernel is larger than the input"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [avg_pool1d, max_pool1d, max_pool2d, max_pool3d, unfold]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "61e0a3cb"
    title: "batch_norm: accepts a call in which one value a channel has no variance"
    example: "batch_norm(input[1x2], weight[2], training=True, eps=1e-05) must raise: one value a channel has no variance: returned a result, but one value a channel has no variance"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [batch_norm]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2a2792bf"
    title: "celu: accepts a call in which alpha is zero"
    example: "celu(x[5x13], alpha=0.0) must raise: alpha is zero: returned a result, but alpha is zero"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "b6934f2a"
    title: "clamp: accepts a call in which there is no bound"
    example: "clamp(x[67], min=None, max=None) must raise: there is no bound: returned a result, but there is no bound"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2a8d961e"
    title: "dropout: accepts a call in which p is above one"
    example: "dropout(x[2x3x4x5x7], p=1.5, training=True) must raise: p is above one: returned a result, but p is above one"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "3e7cb405"
    title: "dropout: accepts a call in which p is negative"
    example: "dropout(x[2x3x4x5x7], p=-0.1, training=True) must raise: p is negative: returned a result, but p is negative"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [dropout]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "3f5ebbee"
    title: "fftfreq, polygamma: accepts a call in which n is negative"
    example: "polygamma(x[67], n=-1) must raise: n is negative: returned a result, but n is negative"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [fftfreq, polygamma]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "fdffdfaf"
    title: "flatten: accepts a call in which the start is after the end"
    example: "flatten(x[2x3x4], start_dim=2, end_dim=1) must raise: the start is after the end: returned a result, but the start is after the end"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [flatten]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "12a488c2"
    title: "gather, index_copy, index_fill, index_put and 4 more ops: accepts a call in which an index is past the end"
    example: "gather(x[3], index[1 int64], dim=0) must raise: an index is past the end: returned a result, but an index is past the end"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 8, dtypes: [float32]}
    covers:
      - ops: [gather, index_copy, index_fill, index_put, index_select, scatter, scatter_add, take]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "8410e5fb"
    title: "getitem: accepts a call in which the index is before the start"
    example: "getitem(x[3], index=-4) must raise: the index is before the start: returned a result, but the index is before the start"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [getitem]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "96ebd7ab"
    title: "getitem, select_scatter: accepts a call in which the index is past the end"
    example: "select_scatter(x[2x3], src[3], dim=0, index=2) must raise: the index is past the end: returned a result, but the index is past the end"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [getitem, select_scatter, setitem]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "fee27e89"
    title: "histc: accepts a call in which min is above max"
    example: "histc(x[9x11], bins=4, min=2, max=1) must raise: min is above max: returned a result, but min is above max"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [histc]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "7fb5f196"
    title: "histc: accepts a call in which there are no bins"
    example: "histc(x[9x11], bins=0, min=-2, max=2) must raise: there are no bins: returned a result, but there are no bins"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [histc]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2591d6cd"
    title: "index_select: accepts a call in which the index is a matrix"
    example: "index_select(x[2x3], index[2x2 int64], dim=0) must raise: the index is a matrix: returned a result, but the index is a matrix"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "cce0c53b"
    title: "isclose: accepts a call in which rtol is negative"
    example: "isclose(x[11x13], y[11x13], rtol=-1.0, atol=0.0, equal_nan=True) must raise: rtol is negative: returned a result, but rtol is negative"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "8042d8d2"
    title: "max_pool1d, max_pool2d, max_pool3d: accepts a call in which the padding is more than half the kernel"
    example: "max_pool1d(input[2x3x10], kernel_size=2, stride=1, padding=2, ceil_mode=True, dilation=1, return_indices=False) must raise: the padding is more than half the kernel: returned a result, but the padding is more than half the kernel"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [max_pool1d, max_pool2d, max_pool3d]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "1eb2d10f"
    title: "nanquantile, quantile: accepts a call in which q is above 1"
    example: "nanquantile(x[3x22], q[], dim=-1, keepdim=True, interpolation='midpoint') must raise: q is above 1: returned a result, but q is above 1"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [nanquantile, quantile]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "9898a2af"
    title: "outer: accepts a call in which an operand is a matrix"
    example: "outer(x[2x3], y[3]) must raise: an operand is a matrix: returned a result, but an operand is a matrix"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [outer]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "fafbe7eb"
    title: "pad: accepts a call in which the reflection is longer than the axis"
    example: "pad(x[2x3], pad=[3, 0], mode='reflect') must raise: the reflection is longer than the axis: returned a result, but the reflection is longer than the axis"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "7a4fcdd9"
    title: "roll: accepts a call in which the lists differ in length"
    example: "roll(x[2x3], shifts=[1, 1], dims=[0]) must raise: the lists differ in length: returned a result, but the lists differ in length"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "f7b686f1"
    title: "trace: accepts a call in which the input is not a matrix"
    example: "trace(x[2x2x2]) must raise: the input is not a matrix: returned a result, but the input is not a matrix"
    note: ""
    seen: {subject: jax 0.10.2, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [trace]
        pass: [forward]
        kind: no_error
        when: [always]

supported:
  - dtypes: [complex64]
    levels: [quick]
    ops: [conj, hfft, imag, irfft, irfft2, irfftn, real, sgn, vdot]
  - dtypes: [float32]
    levels: [quick]
    ops: [amax, amin, arange, argmax, argmin, argsort, atan2, avg_pool1d, avg_pool2d,
      avg_pool3d, batch_norm, bernoulli, bincount, bucketize, ceil, celu, clamp, complex,
      copysign, deg2rad, digamma, dropout, elu, entr, erf, erfc, erfcx, erfinv, eye, fftfreq,
      float8_round_trip, floor, floor_divide, fmax, fmin, fmod, frac, frexp, full, gammainc,
      gammaincc, ge, gelu, glu, group_norm, gt, hardsigmoid, hardswish, hardtanh, heaviside,
      histc, hypot, i0, i0e, i1, i1e, ihfft, index_reduce, instance_norm, interpolate, isin,
      kthvalue, layer_norm, le, leaky_relu, lgamma, linspace, log_ndtr, log_softmax,
      logaddexp2, logit, logsigmoid, logspace, lt, masked_select, max, max_pool1d, max_pool2d,
      max_pool3d, maximum, maximum_scalar, median, min, minimum, minimum_scalar, mish,
      multinomial, nanmean, nanquantile, nansum, ndtr, ndtri, nextafter, polygamma, quantile,
      rad2deg, rand_like, randn_like, relu, relu6, remainder, rfft, rfft2, rfftfreq, rfftn,
      round, scaled_dot_product_attention, searchsorted, selu, sign, signbit, softmax,
      softmax_all, softplus, sort, topk, trunc, unique, xlog1py, xlogy, zeta]
  - dtypes: [float32, complex64]
    levels: [quick]
    ops: [abs, acos, acosh, adam, add, all, angle, any, asin, asinh, atan, atanh, block_diag,
      bmm, cat, cholesky, cholesky_solve, chunk, clone, cond, conv1d, conv2d, conv3d,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, corrcoef, cos, cosh, count_nonzero,
      cov, cross, cumprod, cumsum, det, detach, diag, diagonal, diff, div, dot, eigh, eigvals,
      eigvalsh, einsum, embedding, eq, exp, exp2, expand, expm1, fft, fft2, fftn, fftshift,
      fill_diagonal, flatten, flip, full_like, gather, getitem, ifft, ifft2, ifftn, ifftshift,
      index_add, index_copy, index_fill, index_put, index_select, inner, inv, isclose,
      isfinite, isinf, isnan, kron, ldexp, linear, log, log10, log1p, log2, logaddexp,
      logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logsumexp, lstsq, lu,
      lu_factor, lu_solve, masked_fill, masked_scatter, matmul, matrix_exp, matrix_norm,
      matrix_power, matrix_rank, mean, meshgrid, mm, movedim, mul, multi_dot, mv, nan_to_num,
      narrow, ne, neg, nonzero, ones_like, outer, pad, permute, pinv, pow, prod, prod_axes,
      put, qr, reciprocal, repeat_interleave, reshape, roll, rot90, rsqrt, scatter,
      scatter_add, scatter_reduce, select, select_scatter, sgd, sigmoid, silu, sin, sinc, sinh,
      slice_scatter, slogdet, softsign, solve, solve_triangular, split, sqrt, square, squeeze,
      stack, std, sub, sum, svd, svdvals, take, take_along_dim, tan, tanh, tensor_split,
      tensordot, tile, to, trace, transpose, trapezoid, tril, triu, unbind, unflatten, unfold,
      unsqueeze, var, vecdot, vector_norm, where, zeros_like]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [adam_uncorrected, add_rows_to_themselves, apply_rotary, augmented_assignment,
      biased_attention, clamp_between, conv_relu_pool, copy_within, dampened_accumulator,
      fill_by_steps, graph_deep_chain, graph_detached_branch, graph_doubling,
      graph_intermediate_output, graph_residual, graph_unequal_branches, graph_unused_branch,
      index_fill_tensor, kv_cache_update, lamb, mlp, remainder_of_scalar, residual_block,
      rotary_embedding, running_mean_accumulator, setitem_by_mask, setitem_by_tensors,
      swap_rows, swiglu, to_integer, twice_squared]
  - dtypes: [float32, complex64]
    by_expr: true
    levels: [quick]
    ops: [dynamic_slice, graph_broadcast_reuse, graph_diamond, graph_reuse, index_by_mask,
      index_by_tensors, pow_scalar, repeat_each, setitem]
  - dtypes: [complex64]
    forward_only: true
    levels: [quick]
    ops: [masked_select]
  - dtypes: [float32, complex64]
    forward_only: true
    levels: [quick]
    ops: [eig, householder_product]
  - dtypes: [float32]
    structure: true
    levels: [quick]
    ops: [conv_kernels, ops_of_matmul, ops_of_mul, ops_of_sub]

limits:
  - reason: Dense always adds a bias
    pass: backward
    cases:
      linear: "jrtre"
  - reason: Singular value decomposition JVP not implemented for full matrices
    pass: backward
    cases:
      svd: "bevbj bqzdp dhrsj fnsrf ftqaq gijtw guxgk hmeub ilted jdqxn joihh kazfj kmhuh
        lffuj lzwgx mtalh mujqc mwyqi pkvkh plsbp rhuei rimla rizyt rjlsg rnaxp
        second_order:float32 utabx wcutt wgqeb wufhj xrpek xvqyy ybpab zilcj"
  - reason: "VJP not implemented for select_and_gather (MaxPool) with window dilation"
    pass: backward
    cases:
      max_pool1d: "asewo dxhtb hhsuy jfgsw krnby psumh qnyxb qtzmv theur trgyn vhgkc"
      max_pool2d: "anzdz clhct dhrrf fnycp fwqmt ideek iqmmw kabcs khkcx looal mwlih ooggw
        pfegs pvflx pyqih qiyip qjaxp rgcth second_order:float32 shklg wapmp xjabx yoztc
        zoidh"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32"
  - reason: "at[...] cannot reduce by mean"
    pass: backward
    cases:
      index_reduce: "second_order:float32"
      scatter_reduce: "second_order:float32"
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
  - reason: put takes only accumulate=False
    pass: backward
    cases:
      put: "second_order:float32"
  - reason: resize has no method that samples as nearest does
    pass: backward
    cases:
      interpolate: "second_order:float32"
  - reason: "scatter_mul gradients are only implemented if `unique_indices=True`"
    pass: backward
    cases:
      index_reduce: "eknnw gsnvg imrpp mawsj nkwdr objkb pxxac smfnb xizgf"
      scatter_reduce: "bqceg hcrtu mdpmu riaak"
  - reason: softplus takes only beta=1
    pass: backward
    cases:
      softplus: "second_order:float32"
  - reason: solve_triangular takes only left=True
    pass: backward
    cases:
      solve_triangular: "second_order:float32"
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
    ops: [abs, acos, acosh, add, add_rows_to_themselves, amax, amin, angle, apply_rotary, asin,
      asinh, atan, atan2, atanh, augmented_assignment, avg_pool1d, avg_pool2d, avg_pool3d,
      batch_norm, block_diag, bmm, cat, ceil, celu, cholesky, cholesky_solve, chunk, clamp,
      clamp_between, clone, complex, cond, conj, conv1d, conv2d, conv3d, conv_relu_pool,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, copy_within, copysign, corrcoef,
      cos, cosh, cov, cross, cumprod, cumsum, deg2rad, det, detach, diag, diagonal, diff,
      digamma, div, dot, dynamic_slice, eigh, eigvals, eigvalsh, einsum, elu, embedding, entr,
      erf, erfc, erfcx, erfinv, exp, exp2, expand, expm1, fft, fft2, fftn, fftshift,
      fill_by_steps, fill_diagonal, flatten, flip, floor, fmax, fmin, fmod, frac, frexp,
      gammainc, gammaincc, gather, gelu, getitem, glu, graph_broadcast_reuse, graph_deep_chain,
      graph_detached_branch, graph_diamond, graph_doubling, graph_intermediate_output,
      graph_residual, graph_reuse, graph_unequal_branches, graph_unused_branch, group_norm,
      hardsigmoid, hardswish, hardtanh, hfft, hypot, i0, i0e, i1, i1e, ifft, ifft2, ifftn,
      ifftshift, ihfft, imag, index_add, index_by_mask, index_by_tensors, index_copy,
      index_fill, index_fill_tensor, index_put, index_select, inner, instance_norm, inv, irfft,
      irfft2, irfftn, kron, kthvalue, kv_cache_update, layer_norm, ldexp, leaky_relu, lgamma,
      log, log10, log1p, log2, log_ndtr, log_softmax, logaddexp, logaddexp2, logcumsumexp,
      logit, logsigmoid, logsumexp, lstsq, lu, lu_factor, lu_solve, masked_fill,
      masked_scatter, matmul, matrix_exp, matrix_norm, matrix_power, max, max_pool1d,
      max_pool2d, max_pool3d, maximum, maximum_scalar, mean, median, meshgrid, min, minimum,
      minimum_scalar, mish, mlp, mm, movedim, mul, multi_dot, mv, nan_to_num, nanmean,
      nanquantile, nansum, narrow, ndtr, ndtri, neg, outer, pad, permute, pinv, polygamma, pow,
      pow_scalar, prod, prod_axes, put, qr, quantile, rad2deg, real, reciprocal, relu, relu6,
      remainder, repeat_each, repeat_interleave, reshape, residual_block, rfft, rfft2, rfftn,
      roll, rot90, rotary_embedding, round, rsqrt, scatter_add, scatter_reduce, select,
      select_scatter, selu, setitem, setitem_by_mask, setitem_by_tensors, sgn, sigmoid, sign,
      silu, sin, sinc, sinh, slice_scatter, slogdet, softmax, softmax_all, softplus, softsign,
      solve, solve_triangular, sort, split, sqrt, square, squeeze, stack, std, sub, sum, svd,
      svdvals, swap_rows, swiglu, take, take_along_dim, tan, tanh, tensor_split, tensordot,
      tile, to, topk, trace, transpose, trapezoid, tril, triu, trunc, twice_squared, unbind,
      unflatten, unfold, unsqueeze, var, vdot, vecdot, vector_norm, where, xlog1py, xlogy,
      zeta]
  - reason: "the index must span the input's other axes"
    pass: backward
    cases:
      scatter: "sysoa"
  - reason: "the layer takes a bias, but no dilation or groups"
    pass: backward
    cases:
      conv1d: "second_order:float32"
      conv2d: "second_order:float32"
      conv3d: "second_order:float32"
  - reason: the pass before it fails
    pass: backward
    cases:
      ldexp: "avfrc cyppm detzi fynti hyqkm phcgj rgwky rmfrk srfze uieub vurcr"
      lu: "layout=narrowed"
      nanquantile: "laftx ovppd xtuyh"
      quantile: "ftbex higpn nlgbs"
  - reason: Dense always adds a bias
    pass: forward
    cases:
      linear: "ahpyx buakq bzivu cbjgj cgidy crmrp ebbss eeyqp fpqkk gnyod gunpt hkkzv hntjj
        hosin hprau hztac igvyz imdgn iniiu ivyxr jfrbk kbmfv kyfbk kyupo ldjyg lfdfg luoes
        lvomh mbaey mdvwz mlhvh mspzg mxcnj ncvgc ndxjk nfnyb nkcdz nrwlk oaxkg ogkqq olvul
        oqbkx ospgz poqgl ptftl puqwb pyenn pzuap qelvp qvgxt ralbi rqsym rwpsx sijjg sppdz
        tbyoi tdwcg trdgp triples:float32 ttcbt uduin uvgxr vejyn vktgw vtnbh wiofw wjcan
        wkdxe wtivq wzsku xfgyr xfrzy xmynf xppvx yhufx zajig zcuoo zcuox zsvmm zxebh zzhfi"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      argsort: "jbvke"
      cumprod: "mckeq"
      cumsum: "kggax"
      flip: "rugko"
      gather: "gjyxh"
      index_select: "gzamb"
      kthvalue: "mxzky"
      log_softmax: "lvxpc"
      logcumsumexp: "djqdq"
      logsumexp: "cfqip"
      movedim: "ormiv"
      quantile: "fgzfx"
      scatter: "shyma"
      scatter_add: "aeycw"
      softmax: "pwebt"
      sort: "dllvi"
      transpose: "myeaf"
  - reason: a negative place counts from the end
    pass: forward
    cases:
      kthvalue: "vjvma"
  - reason: "a range without width is widened by 0.5, and not by 1"
    pass: forward
    cases:
      histc: "bvoia cqekg ficqz fikkl hcdpl igjfd jlukg kkltx niphf nlnzh pbzzb pqmrx qnowl
        qskdl rwstb yrpdd"
  - reason: a subscript takes an index of any rank
    pass: forward
    cases:
      index_fill: "yzwwf"
  - reason: adam takes only amsgrad=False
    pass: forward
    cases:
      adam: "biisw clfiy dlqmq fjmqf fsjww hdchr hpmmb hqrps injso invalid:float32 ktdoy mazkq
        muxnt obdtf obqow ocfdp ocobi oehzc oqvlg pgafb punag regrl sgwny sigmv sjszk vezsu
        xeqdb zjomr zrkcg"
  - reason: adam takes only maximize=False
    pass: forward
    cases:
      adam: "btndv clfdj djujl eixwr emvgd evifr exnjq fsheg fvefv gixcj glvil gsaaa gusxy
        hbhmx hiqlh ibsnk idgjb idthf iouqc iuyyv jrdng jrwxx lskur lwioz lyriv mdrik mpwmd
        njbfj nwqyo nybxi ocrfv ogrmh paudo ppapt qhuxi qoevb qvlew ruxhw rvdku scnok srrgv
        stvbe tbmxm tovwz tprar uaikv vawoo wcgou wduva wyvvi yddak ziyfc zjxjs zsudl zzamo"
  - reason: adam takes only weight_decay=0
    pass: forward
    cases:
      adam: "anjus bjchh dzxaf ehhsv eoysg fbhcb hablw icebs ivrap jwmxe klxig kmxrl kzonq
        olpbj qlszx qxlmr qyykg raqwb rbbrz sefof tuzgp vfykk xbrau xnalj xvcsa zarpc zihwv
        zkfkj"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "ajfyz amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx chvct ddizh
        deuzh dohch dqzjn eevvx ensuo eqvno esdji fgmnh flxqg fmmef foabe foqbo gdihu gdlec
        ggsho gncxx gtwad gufdg gwajk gzzyp hkyxu hnlpd hooyw howac hqitp huhzs huilq idbcm
        ikkin inikq invalid:float32 jdytp jeqcl jryeg kblhq kjeln knviy ktizp kzxyg lbnwt
        lebfi leecz ljrgs lnakz lqush lqvsu lziuw mgxwu mhqix nnofl nunpr nwoes obemx ohndo
        okwcl opqcc otqgi ouczn ovopw pecmj qenpf qlzoa qmwrb qnxgh qugvv qvwvg rkntx rqods
        sdhzh sdkbd sjrlk smjwk snilx sqemz suguy svvrh taxtn tcwok tkmtn tlfmu uqaej utqsw
        uunbm uzqmh vhbiq vipht vrwaf wgbkk wrkxt wthuk wtivb wzqpd xnsuk xwclm yehaq ygdpb
        yhkli ytpqe ytwhm zbpqg zinsw zlgsp zunzd zyyix"
  - reason: an axis that is named twice is transformed twice
    pass: forward
    cases:
      fft2: "sdltm"
      fftn: "srlxl"
      ifft2: "cvwxq"
      ifftn: "kadqi"
      irfft2: "nnyof"
      irfftn: "fingo"
      rfft2: "awxnf"
      rfftn: "ysrzb"
  - reason: "an empty part must have the others' rank"
    pass: forward
    cases:
      cat: "ctfwt"
  - reason: "an index must lie within the axis, counted from its start"
    pass: forward
    cases:
      tensor_split: "bkikw bnccm bsjlu cyrcm dgiaj dodka gfdjq gieel gkcqb igbiq nrnfz ogeee
        sgiyk tupjp wcfnj wcmya xkrqu yidhy"
  - reason: array_split spreads the remainder over the parts
    pass: forward
    cases:
      chunk: "beqcv emqlg ezhrr iwswj ixxuo kggwg kwhdf lkfvq nlfje oqxhl orgnm oswsi pjxgs
        pxbkc qrmnn ripod tfpfx trrop usypl vwrpl wnbmw wwcca yyxtt zdfpd zvjek zxuyw"
  - reason: "at[...] cannot reduce by mean"
    pass: forward
    cases:
      index_reduce: "bbfkn csfxi dhqii ebcmk ecxfd ewygb ftadg gcaeu gfonx gliun gouoi jbndy
        jkgkd lhbbq mnlbq nckjd nfydi odkxz ptilq qdfop qmqti qpysw qstkt rierh rofkc rushv
        rzize sxuoa tntnv umhpr urzxc values:float32 vaplw wfmxg ypipz zfsnp zhkeu"
      scatter_reduce: "caqts fvxyg gortj gussr hpjrr hsuqx iegbl igokz kdbls kjcyj qewtr
        qzvym"
  - reason: "at[...] cannot reduce by median"
    pass: forward
    cases:
      index_reduce: "lbphm"
      scatter_reduce: "plogl"
  - reason: avg_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool1d: "aawyf amtez ijnto jskqv pfysy pxeee rfdcp svzrk xhpvv ycciq zruuo zznqh"
  - reason: avg_pool1d takes only padding=0
    pass: forward
    cases:
      avg_pool1d: "aonou bcnkw bkndv bwhjb eqbln fabrr fissl fsykl fvtjy gfcef ilyqw jjmig
        jxrby kdvea khfcm kyhby lknlk lohjc mmsdj nekbn ngvxg nooer ntjhm oxsib piltq qmzrk
        ricdm rkvap rrace sfzxi sopoq spogi tchmk tzuhp udcjn vsrky wkddx xcxvj yagyj zhbhf
        zxskf"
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
      avg_pool2d: "ahmar aldcw azgkz azkdj bikom ciewr dampo eaoiv fkapq gpktd hhxti htdhd
        iqolf itkqi izjlb mabbi mfriy mjxcp nijkn nilvc pkcgh pthxs pzbld rafyr tajhm uibpa
        ukrtn vadqr wukpp ycdbt yliic ynfxp zihnb zlxad"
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
      avg_pool3d: "bapbj caifs dcrhz dojju ecksn fzzcm huqgp idiku jerhs jfjdh jwdso jzwrm
        koqsv lmrjz mncge qzwod raudz uojuc wzlpr xnsxz xuqrh xuthp zdqys"
  - reason: bucketize takes only out_int32=False
    pass: forward
    cases:
      bucketize: "ctjcy feovy flkiq jdggd lcetd owhfb pjgoq qzjif rancd rbzhp uxfca xateh
        zpshc"
  - reason: choice takes one row of weights
    pass: forward
    cases:
      multinomial: "dijje mgqme mqrvx qpaxp rhbxw values:float32"
  - reason: conv_transpose1d takes only groups=1
    pass: forward
    cases:
      conv_transpose1d: "aiwoo corlm cxxjf doycy dsgsc edfqu fbafz ffsmy fjogt fulrd hszsr
        jkcro jlirb jwacq lcrle lqksa lsevy luvtg nsjek pbanv pergg pzmxu qcbfj rfphi rpgev
        ssmky sygjf szawh vocwo vopxm vugdg vwxwd wrlxr xtlec zjvbu zzwzm"
  - reason: conv_transpose2d takes only groups=1
    pass: forward
    cases:
      conv_transpose2d: "aocyh bcexz chkef czwoy dohoi ebzmt esqla ewvkj fohfd hhxji hnppa
        hqcvt hrnog hyibk idcbh liose lnhgm mskzr osxqz pbkyd pjvzg pybew qfbel rokxu rsove
        simxu skvds swatd tgudf thtxn twmqi vljfv wiaqa xiugb xiuuk yejfm ysios zoblg zvbuc"
  - reason: conv_transpose3d takes only groups=1
    pass: forward
    cases:
      conv_transpose3d: "asmjm bbfqw brcoj dxatz fafwh knkfj lirxn mwqnb nalhg nihge nstzc
        ohmci qnglw swoxw sytzg tcvfk vabmf vccgl vkclr vxlft wlmnt wwcdl xnlef xunvw zbquw"
  - reason: each array must have one axis
    pass: forward
    cases:
      meshgrid: "taorq xkkzj"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso auxwq axrlq cyxtq eenrc efbip hickp invalid:float32 mgipa njiol nkcah
        ovbsy peela pfeey qirgf qlskd tnuyb udscr ukqfd uzvuz vixfq wortg wrugw xrekn yadjm
        zhzre"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "axfqb birkt echss griaw kofut memwk vasra vmvdi xlqwk xywhl"
  - reason: extract does not broadcast its mask
    pass: forward
    cases:
      masked_select: "aqpes cmjru edgan fpfko glpux gunbs hfora invalid:float32 jdpja jhicp
        jjvxu jytkq mxduu nefqf ngspl niimm obmpy oirha oswhq pairs:float32 qlotq szrnm tycfw
        values:float32 vbamn vkqno xrodl"
  - reason: fill_diagonal takes only wrap=False
    pass: forward
    cases:
      fill_diagonal: "cqsyb fwmnf fysmj hxizp nhvom rccfw rysgl tdpox xorkh ygocu"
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
      index_add: "axech csjxt djmns eevgo evbtt fcjln fdpvu gzldh hjzzc intmk invalid:float32
        itknr kbacv krler lbgcx lsecl mpjdv nhwkp ofuid rdalw rockc rqfqn rqiqu shkbb tnkdb
        ttgii uwdhv vufni xfxij xuxxe yqkch zgjqd zwyvx"
  - reason: index_reduce takes only include_self=True
    pass: forward
    cases:
      index_reduce: "adsqi avush azxbk bzgau caivh cykso dzjdk egclw gpipq hazbf hzjdn ikdwm
        kkhzi mjebe ncent yhedv"
  - reason: keys and values must have one shape
    pass: forward
    cases:
      biased_attention: "bijgb cidai hhddn iwxlg izqzp jlwih kvzwb ncwgg phziv pltyi puafy
        ryibg smkkr special:float32 tbifr tqkny uompx usage:float32 values:float32 vykta
        ypvju"
      scaled_dot_product_attention: "aqllm atmsg baalv bohfn bpedy bqpzu dmvvl droiw glmqw
        gvizw hdxlv hnios ilphf invalid:float32 kszhf lbdll mbbfv mhkmx mngmw mpkja mpynf
        mwriy ncdre nlyvi nspes ocpfk orrlk rjlav rwjte special:float32 szshs tqjxa
        usage:float32 values:float32 yguku yqamr zdmkb zoskz"
  - reason: lax broadcasts only operands of one rank
    pass: forward
    cases:
      complex: "ayrch vkdcv zhhfl"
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
  - reason: "lstsq has one method, by singular values"
    pass: forward
    cases:
      lstsq: "auwen aysdo cqggz fgwng fjyav hvgpj hxppf jizue manye mgppp nhxxk osvve rfspe
        rnefa sqsly tfbnj uenqi uslyh vagfe vdgtf xmvxg ykaiw yolcd ypicx"
  - reason: lstsq takes no batch
    pass: forward
    cases:
      lstsq: "ajdlc ariiy baitf brzkr bsvkr bzbii dsnuz dwebr elmeq ghlfi gnwbe hjwqn ifamb
        jfhty kapeh nqzkc rjczc vhuxw vriwp wyezh xxqmz xzeoa zcrmj zkngf"
  - reason: lu_solve takes only left=True
    pass: forward
    cases:
      lu_solve: "brxey dirko egerp fivgb gxnjz gzeur lzvnm nuejt rujrm saito sdaec stmxw"
  - reason: matrix_rank takes only atol=None
    pass: forward
    cases:
      matrix_rank: "ajgwo arqzy cgxuu czgjz dfbkn drqza invalid:float32 khbqb kzlfv mfyfp
        ocvzu qmozi uzqdu yagis zivne zqjyi"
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
  - reason: no op abs_
    pass: forward
    cases:
      abs: "in_place:float32"
  - reason: no op acosh_
    pass: forward
    cases:
      acosh: "in_place:float32"
  - reason: no op add_
    pass: forward
    cases:
      add: "in_place:float32"
  - reason: no op asin_
    pass: forward
    cases:
      asin: "in_place:float32"
  - reason: no op asinh_
    pass: forward
    cases:
      asinh: "in_place:float32"
  - reason: no op atan2_
    pass: forward
    cases:
      atan2: "in_place:float32"
  - reason: no op ceil_
    pass: forward
    cases:
      ceil: "in_place:float32"
  - reason: no op celu_
    pass: forward
    cases:
      celu: "in_place:float32"
  - reason: no op clamp_
    pass: forward
    cases:
      clamp: "in_place:float32"
  - reason: no op copysign_
    pass: forward
    cases:
      copysign: "in_place:float32"
  - reason: no op cosh_
    pass: forward
    cases:
      cosh: "in_place:float32"
  - reason: no op div_
    pass: forward
    cases:
      div: "in_place:float32"
  - reason: no op elu_
    pass: forward
    cases:
      elu: "in_place:float32"
  - reason: no op eq_
    pass: forward
    cases:
      eq: "in_place:float32"
  - reason: no op erf_
    pass: forward
    cases:
      erf: "in_place:float32"
  - reason: no op erfc_
    pass: forward
    cases:
      erfc: "in_place:float32"
  - reason: no op erfinv_
    pass: forward
    cases:
      erfinv: "in_place:float32"
  - reason: no op exp_
    pass: forward
    cases:
      exp: "in_place:float32"
  - reason: no op expm1_
    pass: forward
    cases:
      expm1: "in_place:float32"
  - reason: no op floor_
    pass: forward
    cases:
      floor: "in_place:float32"
  - reason: no op floor_divide_
    pass: forward
    cases:
      floor_divide: "in_place:float32"
  - reason: no op fmod_
    pass: forward
    cases:
      fmod: "in_place:float32"
  - reason: no op frac_
    pass: forward
    cases:
      frac: "in_place:float32"
  - reason: no op ge_
    pass: forward
    cases:
      ge: "in_place:float32"
  - reason: no op gt_
    pass: forward
    cases:
      gt: "in_place:float32"
  - reason: no op hardsigmoid_
    pass: forward
    cases:
      hardsigmoid: "in_place:float32"
  - reason: no op hardswish_
    pass: forward
    cases:
      hardswish: "in_place:float32"
  - reason: no op hardtanh_
    pass: forward
    cases:
      hardtanh: "in_place:float32"
  - reason: no op heaviside_
    pass: forward
    cases:
      heaviside: "in_place:float32"
  - reason: no op hypot_
    pass: forward
    cases:
      hypot: "in_place:float32"
  - reason: no op i0_
    pass: forward
    cases:
      i0: "in_place:float32"
  - reason: no op index_add_
    pass: forward
    cases:
      index_add: "in_place:float32"
  - reason: no op index_copy_
    pass: forward
    cases:
      index_copy: "in_place:float32"
  - reason: no op index_fill_
    pass: forward
    cases:
      index_fill: "in_place:float32"
  - reason: no op index_put_
    pass: forward
    cases:
      index_put: "in_place:float32"
  - reason: no op le_
    pass: forward
    cases:
      le: "in_place:float32"
  - reason: no op leaky_relu_
    pass: forward
    cases:
      leaky_relu: "in_place:float32"
  - reason: no op lgamma_
    pass: forward
    cases:
      lgamma: "in_place:float32"
  - reason: no op log10_
    pass: forward
    cases:
      log10: "in_place:float32"
  - reason: no op log1p_
    pass: forward
    cases:
      log1p: "in_place:float32"
  - reason: no op log2_
    pass: forward
    cases:
      log2: "in_place:float32"
  - reason: no op log_
    pass: forward
    cases:
      log: "in_place:float32"
  - reason: no op logical_and_
    pass: forward
    cases:
      logical_and: "in_place:float32"
  - reason: no op logit_
    pass: forward
    cases:
      logit: "in_place:float32"
  - reason: no op lt_
    pass: forward
    cases:
      lt: "in_place:float32"
  - reason: no op masked_fill_
    pass: forward
    cases:
      masked_fill: "in_place:float32"
  - reason: no op masked_scatter_
    pass: forward
    cases:
      masked_scatter: "in_place:float32"
  - reason: no op mul_
    pass: forward
    cases:
      mul: "in_place:float32"
  - reason: no op nan_to_num_
    pass: forward
    cases:
      nan_to_num: "in_place:float32"
  - reason: no op ne_
    pass: forward
    cases:
      ne: "in_place:float32"
  - reason: no op neg_
    pass: forward
    cases:
      neg: "in_place:float32"
  - reason: no op pow_
    pass: forward
    cases:
      pow: "in_place:float32"
  - reason: no op put_
    pass: forward
    cases:
      put: "in_place:float32"
  - reason: no op rad2deg_
    pass: forward
    cases:
      rad2deg: "in_place:float32"
  - reason: no op reciprocal_
    pass: forward
    cases:
      reciprocal: "in_place:float32"
  - reason: no op relu6_
    pass: forward
    cases:
      relu6: "in_place:float32"
  - reason: no op relu_
    pass: forward
    cases:
      relu: "in_place:float32"
  - reason: no op remainder_
    pass: forward
    cases:
      remainder: "in_place:float32"
  - reason: no op round_
    pass: forward
    cases:
      round: "in_place:float32"
  - reason: no op rsqrt_
    pass: forward
    cases:
      rsqrt: "in_place:float32"
  - reason: no op scatter_
    pass: forward
    cases:
      scatter: "in_place:float32"
  - reason: no op scatter_add_
    pass: forward
    cases:
      scatter_add: "in_place:float32"
  - reason: no op selu_
    pass: forward
    cases:
      selu: "in_place:float32"
  - reason: no op sigmoid_
    pass: forward
    cases:
      sigmoid: "in_place:float32"
  - reason: no op silu_
    pass: forward
    cases:
      silu: "in_place:float32"
  - reason: no op sin_
    pass: forward
    cases:
      sin: "in_place:float32"
  - reason: no op sinc_
    pass: forward
    cases:
      sinc: "in_place:float32"
  - reason: no op sqrt_
    pass: forward
    cases:
      sqrt: "in_place:float32"
  - reason: no op square_
    pass: forward
    cases:
      square: "in_place:float32"
  - reason: no op sub_
    pass: forward
    cases:
      sub: "in_place:float32"
  - reason: no op tan_
    pass: forward
    cases:
      tan: "in_place:float32"
  - reason: no op tril_
    pass: forward
    cases:
      tril: "in_place:float32"
  - reason: no op trunc_
    pass: forward
    cases:
      trunc: "in_place:float32"
  - reason: no op xlogy_
    pass: forward
    cases:
      xlogy: "in_place:float32"
  - reason: padding is given in pairs
    pass: forward
    cases:
      pad: "wikhh"
  - reason: pinv takes only atol=None
    pass: forward
    cases:
      pinv: "beplw bffei biwxp gjfgx nldzu qtnpj rinua sfwdu wlkrb"
  - reason: place does not broadcast its mask
    pass: forward
    cases:
      masked_scatter: "hzrzs ihvun ldeij pvang qttap ryjsz"
  - reason: place repeats a source that is too short
    pass: forward
    cases:
      masked_scatter: "ajpbb"
  - reason: put takes only accumulate=False
    pass: forward
    cases:
      put: "bsnju divye fdgqr hpzcd invalid:float32 jqplw kiavl kjlkk lskjm ltgqi qjitv tixpi
        uynuv vipmd zdqff zvwsf"
  - reason: quick has fewer cases for a compiler
    pass: forward
    each: "quick:thinned"
    ops: [abs, acos, acosh, adagrad, adam, adam_uncorrected, adamax, adamw,
      adaptive_avg_pool1d, adaptive_avg_pool2d, adaptive_avg_pool3d, adaptive_max_pool1d,
      adaptive_max_pool2d, adaptive_max_pool3d, add, add_rows_to_themselves, addbmm, addcdiv,
      addcmul, addmm, addmv, addr, affine_grid, all, amax, amin, aminmax, angle, any,
      apply_rotary, arange, argmax, argmin, argsort, asin, asinh, atan, atan2, atanh,
      augmented_assignment, avg_pool1d, avg_pool2d, avg_pool3d, baddbmm, batch_norm,
      batch_norm_update, bernoulli, biased_attention, bilinear, binary_cross_entropy,
      binary_cross_entropy_with_logits, bincount, blackman_window, block_diag, bmm, bucketize,
      cat, cdist, ceil, celu, channel_shuffle, cholesky, cholesky_inverse, cholesky_solve,
      chunk, clamp, clamp_between, clone, complex, cond, conj, conv1d, conv2d, conv3d,
      conv_kernels, conv_relu_pool, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copy_within, copysign, corrcoef, cos, cosh, cosine_embedding_loss, cosine_similarity,
      count_nonzero, cov, cross, cross_entropy, ctc_loss, cummax, cummin, cumprod, cumsum,
      cumulative_trapezoid, dampened_accumulator, deg2rad, det, detach, diag, diag_embed,
      diagonal, diagonal_scatter, diff, digamma, div, dot, dropout, dropout2d, dynamic_slice,
      eig, eigh, eigvals, eigvalsh, einsum, elu, embedding, embedding_bag, entr, eq, erf, erfc,
      erfcx, erfinv, exp, exp2, expand, expm1, eye, fake_quantize_per_tensor_affine, fft, fft2,
      fftfreq, fftn, fftshift, fill_by_steps, fill_diagonal, flatten, flip, float8_round_trip,
      floor, floor_divide, fmax, fmin, fmod, fold, frac, frexp, full, full_like, gammainc,
      gammaincc, gather, gaussian_nll_loss, ge, gelu, getitem, glu, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, grid_sample, group_norm, gru_cell, gt, hamming_window, hann_window,
      hardshrink, hardsigmoid, hardswish, hardtanh, heaviside, hfft, hinge_embedding_loss,
      histc, householder_product, huber_loss, hypot, i0, i0e, i1, i1e, ifft, ifft2, ifftn,
      ifftshift, ihfft, imag, index_add, index_by_mask, index_by_tensors, index_copy,
      index_fill, index_fill_tensor, index_put, index_reduce, index_select, inner,
      instance_norm, instance_norm_update, interpolate, inv, irfft, irfft2, irfftn, isclose,
      isfinite, isin, isinf, isnan, istft, kaiser_window, kl_div, kron, kthvalue,
      kv_cache_update, l1_loss, lamb, layer_norm, ldexp, le, leaky_relu, lerp, lgamma, linear,
      linspace, local_response_norm, log, log10, log1p, log2, log_ndtr, log_softmax, logaddexp,
      logaddexp2, logcumsumexp, logdet, logical_and, logical_not, logical_or, logical_xor,
      logit, logsigmoid, logspace, logsumexp, lp_pool2d, lstm_cell, lstsq, lt, lu, lu_factor,
      lu_solve, margin_ranking_loss, masked_fill, masked_scatter, masked_select, matmul,
      matrix_exp, matrix_norm, matrix_power, matrix_rank, max, max_pool1d, max_pool2d,
      max_pool3d, max_unpool1d, max_unpool2d, max_unpool3d, maximum, maximum_scalar, mean,
      median, meshgrid, min, minimum, minimum_scalar, mish, mlp, mm, mode, movedim, mse_loss,
      mul, multi_dot, multi_head_attention, multi_margin_loss, multilabel_margin_loss,
      multilabel_soft_margin_loss, multinomial, mv, nan_to_num, nanmean, nanmedian,
      nanquantile, nansum, narrow, ndtr, ndtri, ne, neg, nextafter, nll_loss, nonzero,
      normalize, ones_like, ops_of_matmul, ops_of_mul, ops_of_sub, outer, pad,
      pairwise_distance, pdist, permute, pinv, pixel_shuffle, pixel_unshuffle,
      poisson_nll_loss, polar, polygamma, pow, pow_scalar, prelu, prod, prod_axes, put, qr,
      quantile, rad2deg, rand_like, randn_like, real, reciprocal, relu, relu6, remainder,
      remainder_of_scalar, renorm, repeat_each, repeat_interleave, reshape, residual_block,
      rfft, rfft2, rfftfreq, rfftn, rms_norm, rmsprop, roll, rot90, rotary_embedding, round,
      rsqrt, running_mean_accumulator, scaled_dot_product_attention, scatter, scatter_add,
      scatter_reduce, searchsorted, select, select_scatter, selu, setitem, setitem_by_mask,
      setitem_by_tensors, sgd, sgn, sigmoid, sign, signbit, silu, sin, sinc, sinh,
      slice_scatter, slogdet, smooth_l1_loss, soft_cross_entropy, soft_margin_loss, softmax,
      softmax_all, softmin, softplus, softshrink, softsign, solve, solve_triangular, sort,
      split, sqrt, square, squeeze, stack, std, stft, sub, sum, svd, svdvals, swap_rows,
      swiglu, take, take_along_dim, tan, tanh, tanhshrink, tensor_split, tensordot, threshold,
      tile, to, to_integer, topk, trace, transformer_block, transpose, trapezoid, tril,
      triplet_margin_loss, triu, trunc, twice_squared, unbind, unflatten, unfold, unique,
      unique_consecutive, unsqueeze, var, var_mean, vdot, vecdot, vector_norm, view_as_complex,
      view_as_real, where, write_through_views, xlog1py, xlogy, zeros_like, zeta]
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
  - reason: scatter_reduce takes only include_self=True
    pass: forward
    cases:
      scatter_reduce: "ajyzt apivn cutku dnoba faxiz ikxxg kdxnm ndhqs oapjd tfoqd udduf vvgyh
        wmlnd"
  - reason: searchsorted takes only out_int32=False
    pass: forward
    cases:
      searchsorted: "cenud cpqwh foely hhtbr hyagz moeoh pbfaq qyahc szkpz ttjku usage:float32
        xrhpx yobok yoizo"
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
      sgd: "acuak adhne anmvu bajnn bfmqg cbgkz cppig cvswv cybdj dexhz dsghj dwpmn egzkr
        ejghc eksbj elbfc epacf esaen faymd flcnz frghp fxbjp goqji gtzdg hdixo huxap hvkpb
        ijqqb invalid:float32 ipupe irqgh isfgt iwcuq jnoyx jpfka jxjef ldtps lelsb lhvzt
        lioig ljgww lsrty magdc mckag meuhs mounz msfid mwctk nafjr pmkrg pohby ptuko qroje
        qsoko qzvjp rmnpt rsozn rsyde sncfl svtcj tazbd tdxjl tfnem thoeh tmvta tosqz ulyye
        uqkuj usage:float32 uuzat vxrxt ydsax yhvyt yiwfn ymlpq ymnji yorli yqold yqpxj ywzwo
        zipcs zjbwu zxqni"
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
  - reason: solve takes only left=True
    pass: forward
    cases:
      solve: "jloug lgcsb mtmov nhxbo qyqfz raaox rcklp sddzs svxhc sxhia vqrhc xzfij zgtxu
        zkldh"
  - reason: solve_triangular takes only left=True
    pass: forward
    cases:
      solve_triangular: "befwe dglwa dvnhl ghvtq hjynk hltwc ivcaj jkjfo lbvmx ldbyz rqfut
        rusta vpwtr wpwuu"
  - reason: "standardize takes axes, not a count of groups"
    pass: forward
    cases:
      group_norm: "invalid:float32"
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
      group_norm: "aejwz airsv amjtt apuye avyqp awbgg bdcgt bloxf cctzt cdxzk cegjt cggxb
        cifxs cmqyo cwwoj czdtl dmrbe dqpbf eczkp efvkw fashj fcxvg fklfr fkxqq ggdbk goihc
        gprja gqvkf gyjak gzusj hbwme hkvkd hntit hqchc ibfle iiysg ilhwq inzuj ipqpb jkonw
        jlrja jxras jxxax kamvy kdbyk kqyuk krgps kxoww lastm lemfg lemzy lryvc lsinn lsxic
        ltxzw mcakl moenx mzajf ncizu nhmyu nkimq nldsj ouvov qaspj qqzrq qsaph rskhs sdsjz
        snten sttjv surjf szhax tayco tlzfc tobji uuafl vrilc wuhqj wwpjn wxkio xkoub yigoy
        yskhv ytbgr yvhde zlfob zlqij zomex"
      instance_norm: "aacat aceck aejpv aezhr alimt aplws auwnk avbrh bfihh bikys bppxf bsznm
        bvgtc catmf cbteq cfasd cgxei ckxmb cpkvn cvnum cyadn dfwsw dimbq dzzvs eeuwd ejekl
        eptzx etwjd ezmvk fehgd fgnwb fqxgw frgcw fusvq gekla gemue gkmwz hctlj hhapi hoyqp
        hyicd iasjj idoxu igqwh iiwjw invalid:float32 iqhcc iuhct iuzjb ivvka jgtup jplel
        jywyq kethu kjmeh kulnk kuolh kzckw lmbsk lrejh lygtt mahjt mautb mbdgd mjsmu mtgax
        nbsfg nggmi njxmm nkxgj nncxn nqzba nttgy nuwpb nvudq obwzx oesbt oofnf oouwf oriqm
        ozbur ozfyh pglrc pqyfu pshem pwnvw qjkge qlmgc qrnvq qyzca rbjka rbqoh rmjug rvqdq
        rxtwo scwqx sidpx solwn soqde sqwbm stieh szgca tklja tmwmm toqft tqjjk ttqak ttryr
        ubkfj udoei ukrnq undog uqhwj uroyl utlzh uxkci vghla vgwew vwbve vwyep wtxto wukxc
        wvjsv xanue xatab xhbqh xjxdt xnkpv xvtmb yilpp ynedo yqfxp ytmxl yumjk zcczn zkvpy
        zlkzd"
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
        cguzc cjghp cmqlv cncds crfbp czihy dhcad dhftl dxpbg engbv fkuyj fvgya fvnij fzxou
        getsw gfshu glsdz gpxyq gxiqk hdzgw hicuf hjala hoaci hwnuz hzrbs ildus
        invalid:float32 itzvo jcwlv jqmfv jwxnx kbxnl kisyf koprk kpxzc kvlmr kyhbq larbf
        lczsz ljsdz lwdaa lyqim mhtog mrhbs naowg npeit nyreh ocxir ojrrf okmsg olmvr omeul
        oqrlq ovqtc ozjni phzwa pldur ptzbi pvkxz qjbck qpgcb qpguc qweqa rjprx rnkxh roioj
        rukmd rwmym sixlh sjxdi sorpg tgzof tkvms tmjfg tmtei tqglh uemqa ughoh uhtna uroif
        utyaa uutrj vawor vfujs vlugo vqhme vufoq vvpzd wevvr wrtew wxcup xglnw xrprm xswzg
        xtawz yfblr yqaqg ytnrd yyouz zecup zlmqz zmbci zosod zyfja"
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
    ops: [adam, adam_uncorrected, add, apply_rotary, atan2, augmented_assignment, batch_norm,
      biased_attention, block_diag, bmm, bucketize, cat, clamp_between, complex, conv1d,
      conv2d, conv3d, conv_relu_pool, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      copysign, cross, dampened_accumulator, div, dot, einsum, eq, floor_divide, fmax, fmin,
      fmod, gammainc, gammaincc, ge, graph_broadcast_reuse, graph_detached_branch,
      graph_diamond, graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, gt, heaviside, hypot, index_add, index_copy,
      index_fill_tensor, index_put, index_reduce, inner, isclose, isin, kron, kv_cache_update,
      lamb, le, linear, logaddexp, logaddexp2, logical_and, logical_or, logical_xor, lstsq, lt,
      lu_solve, masked_scatter, matmul, maximum, meshgrid, minimum, mlp, mm, mul, multi_dot,
      mv, nanquantile, ne, nextafter, outer, pow, put, quantile, remainder, residual_block,
      running_mean_accumulator, scaled_dot_product_attention, scatter, scatter_add,
      scatter_reduce, searchsorted, select_scatter, setitem, setitem_by_mask,
      setitem_by_tensors, sgd, slice_scatter, solve, solve_triangular, stack, sub, swiglu,
      tensordot, vdot, vecdot, where, xlog1py, xlogy, zeta]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, add_rows_to_themselves, all, amax, amin, angle, any, argmax,
      argmin, argsort, asin, asinh, atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, bernoulli,
      bincount, ceil, celu, cholesky, cholesky_solve, chunk, clamp, clone, cond, conj,
      copy_within, corrcoef, cos, cosh, count_nonzero, cov, cumprod, cumsum, deg2rad, det,
      detach, diag, diagonal, diff, digamma, dropout, dynamic_slice, eig, eigh, eigvals,
      eigvalsh, elu, embedding, entr, erf, erfc, erfcx, erfinv, exp, exp2, expand, expm1, fft,
      fft2, fftn, fftshift, fill_by_steps, fill_diagonal, flatten, flip, float8_round_trip,
      floor, frac, frexp, full_like, gather, gelu, getitem, glu, graph_deep_chain, group_norm,
      hardsigmoid, hardswish, hardtanh, hfft, histc, householder_product, i0, i0e, i1, i1e,
      ifft, ifft2, ifftn, ifftshift, ihfft, imag, index_by_mask, index_by_tensors, index_fill,
      index_select, instance_norm, interpolate, inv, irfft, irfft2, irfftn, isfinite, isinf,
      isnan, kthvalue, layer_norm, ldexp, leaky_relu, lgamma, log, log10, log1p, log2,
      log_ndtr, log_softmax, logcumsumexp, logical_not, logit, logsigmoid, logsumexp, lu,
      lu_factor, masked_fill, masked_select, matrix_exp, matrix_norm, matrix_power,
      matrix_rank, max, max_pool1d, max_pool2d, max_pool3d, maximum_scalar, mean, median, min,
      minimum_scalar, mish, movedim, multinomial, nan_to_num, nanmean, nansum, narrow, ndtr,
      ndtri, neg, nonzero, ones_like, pad, permute, pinv, polygamma, pow_scalar, prod,
      prod_axes, qr, rad2deg, rand_like, randn_like, real, reciprocal, relu, relu6,
      remainder_of_scalar, repeat_each, repeat_interleave, reshape, rfft, rfft2, rfftn, roll,
      rot90, rotary_embedding, round, rsqrt, select, selu, sgn, sigmoid, sign, signbit, silu,
      sin, sinc, sinh, slogdet, softmax, softmax_all, softplus, softsign, sort, split, sqrt,
      square, squeeze, std, sum, svd, svdvals, swap_rows, take, take_along_dim, tan, tanh,
      tensor_split, tile, to, to_integer, topk, trace, transpose, trapezoid, tril, triu, trunc,
      twice_squared, unbind, unflatten, unfold, unique, unsqueeze, var, vector_norm,
      zeros_like]
  - reason: the adapter has no assign method
    pass: forward
    each: "use=updated"
    ops: [abs, acos, acosh, adam, adam_uncorrected, add, add_rows_to_themselves, all, amax,
      amin, angle, any, apply_rotary, argmax, argmin, argsort, asin, asinh, atan, atan2, atanh,
      augmented_assignment, avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, bernoulli,
      bincount, block_diag, bmm, bucketize, cat, ceil, celu, cholesky, cholesky_solve, chunk,
      clamp, clamp_between, clone, complex, cond, conj, conv1d, conv2d, conv3d, conv_relu_pool,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, copy_within, copysign, corrcoef,
      cos, cosh, count_nonzero, cov, cross, cumprod, cumsum, dampened_accumulator, deg2rad,
      det, detach, diag, diagonal, diff, digamma, div, dot, dropout, dynamic_slice, eig, eigh,
      eigvals, eigvalsh, einsum, elu, embedding, entr, eq, erf, erfc, erfcx, erfinv, exp, exp2,
      expand, expm1, fft, fft2, fftn, fftshift, fill_by_steps, fill_diagonal, flatten, flip,
      float8_round_trip, floor, floor_divide, fmax, fmin, fmod, frac, frexp, full_like,
      gammainc, gammaincc, gather, ge, gelu, getitem, glu, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, group_norm, gt, hardsigmoid, hardswish, hardtanh, heaviside, hfft,
      householder_product, hypot, i0, i0e, i1, i1e, ifft, ifft2, ifftn, ifftshift, ihfft, imag,
      index_add, index_by_mask, index_by_tensors, index_copy, index_fill, index_fill_tensor,
      index_put, index_select, inner, instance_norm, inv, irfft, irfft2, irfftn, isclose,
      isfinite, isin, isinf, isnan, kron, kthvalue, kv_cache_update, lamb, layer_norm, ldexp,
      le, leaky_relu, lgamma, log, log10, log1p, log2, log_ndtr, log_softmax, logaddexp,
      logaddexp2, logcumsumexp, logical_and, logical_not, logical_or, logical_xor, logit,
      logsigmoid, logsumexp, lstsq, lt, lu, lu_factor, lu_solve, masked_fill, masked_scatter,
      matmul, matrix_exp, matrix_norm, matrix_power, matrix_rank, max, max_pool1d, max_pool2d,
      max_pool3d, maximum, maximum_scalar, mean, median, meshgrid, min, minimum,
      minimum_scalar, mish, mlp, mm, movedim, mul, multi_dot, mv, nan_to_num, nanmean,
      nanquantile, nansum, narrow, ndtr, ndtri, ne, neg, nextafter, nonzero, ones_like, outer,
      pad, permute, pinv, polygamma, pow, pow_scalar, prod, prod_axes, put, qr, quantile,
      rad2deg, rand_like, randn_like, real, reciprocal, relu, relu6, remainder,
      remainder_of_scalar, repeat_each, repeat_interleave, reshape, residual_block, rfft,
      rfft2, rfftn, roll, rot90, rotary_embedding, round, rsqrt, running_mean_accumulator,
      scatter_add, scatter_reduce, searchsorted, select, select_scatter, selu, setitem,
      setitem_by_mask, setitem_by_tensors, sgd, sgn, sigmoid, sign, signbit, silu, sin, sinc,
      sinh, slice_scatter, slogdet, softmax, softmax_all, softplus, softsign, solve,
      solve_triangular, sort, split, sqrt, square, squeeze, stack, std, sub, sum, svd, svdvals,
      swap_rows, swiglu, take, take_along_dim, tan, tanh, tensor_split, tensordot, tile, to,
      to_integer, topk, trace, transpose, trapezoid, tril, triu, trunc, twice_squared, unbind,
      unflatten, unfold, unique, unsqueeze, var, vdot, vecdot, vector_norm, where, xlog1py,
      xlogy, zeros_like, zeta]
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "claqw cwkyn gtcsm jacpm jgmjq lrbko ltgda mjpzi pjbfp qwaiv ubpbj vkamd voteg
        waage wvrwy xnwdo"
      scatter: "abojn auclr cnirs cymjb dqawd dxenw eabba ejduq fmjia fuczt fzxav igwom ihdjp
        imzkr isnxd iwydy izzeq jxmsc kfssk kkqhy klhfh knurt kppfk lgexn lhirb llozt mhnky
        mhvkj mlnnv mnzud oqajm pbcvn qgchm qtkgi seoub shiya swqyt teexh tetcz tewfv tgsej
        udowj umite values:float32 whjgt wrweq ydgje yrzwa zesnd zqwlb zwpoh"
  - reason: the last part is all that remains
    pass: forward
    cases:
      split: "invalid:float32"
  - reason: "the layer takes a bias, but no dilation or groups"
    pass: forward
    cases:
      conv1d: "aoerr aqqvf bhuvc cuuys dpthh emlrb hnhym invalid:float32 krfvg lcycy lrpcz
        lutou lzfrv mcjhp nkfpz oidrv omiwg owyrl oypdv pffdt qrlvd razrw tebwb tgiif tnzpe
        tudfj urvpm utfvt vmlah wfdcn wpskw wuzda xupjm yisrb zvnrg"
      conv2d: "aevxg asbfh bzzng ckqgc eggkz ekdue ikzif invalid:float32 khcao lcmmz lgiyo
        loxou majdg msaie ninyi niyer oicvu otsqm pykpj srihg uqyaj vnslw wnlxx wzreo xnqrh
        xnrdr yduzh ymcta ywyge yzhrr zastr zqfin zvvcg zwsmg zwtzb"
      conv3d: "adcal awbjl cegbq dqaqe dqeue draax eowuq fgelh hsolg ifojg invalid:float32
        jivvp kbumw kexdc kujrr leddt mmrsi ncfvw nufcq ozbqr prcsa pvfkf pwnwl rczxf reglv
        rekib rxyre toaxl unjvt vdstc vtuuc wachv wnopd yoyiz zosfi zusen zuwol"
      conv_transpose1d: "mipwd"
      conv_transpose2d: "deopr"
      conv_transpose3d: "bcvyn berzz bzpyg dkwtz dnmvw dofon fubnz fzvzs hpqix igihi jbsgt
        kgiko ksklk lxdvl nphmu piqox ptvxn quhny sutls ucjha viceg xglwa xkqqf xplis yogog
        zadgg"
  - reason: the lengths in s are all given
    pass: forward
    cases:
      fft2: "bihdp blblc bpssb hiqwm jrntd kkrgq nxxhh qhhqe ubyxy vgoex yqwch zaiqi"
      fftn: "apnny etnes hxmvs idlgi ldpfg ljoxu nghwc pensf pxxko urycl vnoqd vsket"
      ifft2: "aoyfj auwyu iejwa kvgfh mcuew mhsxm mhxgt mtqpr reesv uckbc wecwq xjrhq zffsj"
      ifftn: "beheq fcopp hikxo lwnje msnky nhdqd sizkb tzjuw ucbmw vtmrc ylmxb zlqll"
      irfft2: "bqits eaaxq fbvcs fgtey lkszj mriqy ohelt pfdzg xrlbu ydxgn"
      irfftn: "ctjmy engfd gzizj jhdge mtsrw mvdbz sbsxt uqjrl ycsrr zyfje"
      rfft2: "atbwp febjy hikvj iajka jmsxt noxhg nugfs qrukb rfwic tbcxk ztdvo"
      rfftn: "icvgv kpozq npnmy nxlcm phvry rnprw rujjq slkqa tjwhz xgwnc"
  - reason: the median of an even count is the mean of the middle two
    pass: forward
    cases:
      median: "sizes:float32 triples:float32"
  - reason: the scale follows from the sizes
    pass: forward
    cases:
      interpolate: "adlnd eiryo hmxbq hpjvv kusyj lzskm mblxr pqogd ulvck uovnt xuads zycmp"
  - reason: the sequence must have one axis
    pass: forward
    cases:
      searchsorted: "invalid:float32 rjost wukau"
  - reason: topk takes only largest=True
    pass: forward
    cases:
      topk: "ahedy atuml atyxi awktm byswf cmfdj dorlg dsoqd fptny frikw gmyny hfhrn hfjet
        jbcdk jhwnw jowfd kfeur khdqj ltkth muzre oxiye psiiv qhiqu rbwhw shyop srpiy svdjo
        tlutk tnjew ttbdg veuym vjmgj wdpqx wjljm xcbni xqbnp yamaw yaplm ycybt yzeiv zqqiv"
  - reason: Derivatives of non-symmetric eigenvectors
    pass: second_order
    cases:
      eigvals: "second_order:float32 use=second_order"
  - reason: the pass before it fails
    pass: second_order
    cases:
      ldexp: "gisge"
      xlog1py: "flznh iyvdb kfjbi njdua pcfzl qzuug shztb"
      xlogy: "aujfa bfumd bngvq ecnwt mgvas ollwi qrmov rjzpe txirj vopbo vvlly wfcoo"
  - reason: "a range without width is widened by 0.5, and not by 1"
    pass: vmap
    cases:
      histc: "vmap:float32"
  - reason: "at[...] cannot reduce by mean"
    pass: vmap
    cases:
      index_reduce: "vmap:float32"

failing:
  - level: quick
    seed: 0
    dtypes: [complex64]
    cases:
      sgn: "-jvp:complex64 -sizes:complex64 -triples:complex64 -vmap:complex64 plan:cqume
        plan:thinned aabjqac afetbyd bgxycoz bnuglbe cgscege ckcrgtd deuwobe dsmhusd dvleqyb
        emdnakd ezwoeoz glofcje gnnvwkd gxagyod habqkzd hqaxqnd hqkkwbd jmkpexd jqlfpnd
        kwrkpyc kyilmzb learrce losffqc mlakkbe ntlfjfc ossyxae pasdbwd pdtnspd sbnkwic
        ubpfmkd uetuqyd uewohhd ukkmvkd uokhhee uueuwsc wfeqgbc wfeqmcd wfequmd wfqgxcd
        wogmaee wphidyd wxvigwd xzqmcjd ypukdbe zdsqcfe zsnarif zxreumd"
  - level: quick
    seed: 0
    dtypes: [float32]
    cases:
      atan2: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:rdgor
        plan:thinned dbtlfuh dbtljuh dbtlvuh hukekhi hukeuhi zgbdjhi zgbdxhi"
      avg_pool1d: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:bmysq
        plan:thinned knqzu"
      batch_norm: "-jvp:float32 -triples:float32 -vmap:float32 plan:gzxlt plan:thinned xgile"
      bernoulli: "-sizes:float32 plan:thinned plan:ttsfx amlji aqefo eezfv iwret nzoed qtfpy
        xnirt"
      bucketize: "-sizes:float32 -triples:float32 -vmap:float32 plan:ivsis plan:thinned abdfo
        agxzk bonir ewrtk fnopb ftmzz gukla hsnrq htkfx iyitt jtwxl jvwke jytcr jyzrs kfszj
        knxle lndwo luajn mrsmn ojaoq ojcef pceew qdodk qqqhv rhomc rljoy tnqli tpxqf uchhv
        uujbr vgskc vhorq vkoki vnbjw wqikz xmejg yryvi zjbel zplxh"
      celu: "-jvp:float32 -triples:float32 -vmap:float32 plan:dsrkr plan:thinned yuswh"
      clamp: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:etfoj
        plan:thinned fikug"
      copysign: "-sizes:float32 -triples:float32 -vmap:float32 plan:nmruz plan:thinned
        jtwvvgz"
      digamma: "-in_place:float32 -jvp:float32 -sizes:float32 -triples:float32 -vmap:float32
        plan:egrss plan:thinned batbaae hgnrgod hklarpb ixteveb kgjknif"
      dropout: "plan:kihnq plan:thinned dakzcdm dklxibk ghwirdm grkiidm jsqvedm muiuodm uysds
        vqvomdm xdgnx yxsobdm"
      erfcx: "-jvp:float32 -sizes:float32 -vmap:float32 plan:thinned plan:vfigs icptcun
        icpttxo mhswdmb mhswdpq xwpwvfb xwpwwoq"
      fftfreq: "plan:ddbcs plan:thinned nepxx"
      frexp: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:mkaaj
        plan:thinned lhnnadh lhnnbod"
      group_norm: "-triples:float32 -vmap:float32 plan:hykih plan:thinned hpbomwh hpbovwh
        hzgzkzf hzgzuvf uehzgph uehzssh"
      histc: "-sizes:float32 plan:thinned plan:wwvjn kqwgb nisft"
      hypot: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:opili
        plan:thinned gtswkbi gtswubi vwjoabi vwjoyci xnljfvd xnljpxd"
      i0: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:frkuz plan:thinned
        bmzfvsy bvrypbe epehpgs hnfkumf idjutae kgjvqqc lwzwwkc nfcmmrl rbyyceu toyahhe
        wnvhhjf"
      i1: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:phurp plan:thinned
        iwhdmid"
      instance_norm: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:setxw
        plan:thinned ezhixyx tfkkmiv tfkkrau xwdtadh xwdtpdh"
      kthvalue: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:ddots
        plan:thinned aaldv abgji abqgy abtsa afnoo aizlk aoauy arypf avjvo axrjq bcjrc bcsib
        bjqdf bjrrb bpsqu cajvs cbhfo ciozs ckchl ckjul clscd cnvsr cokfl cqcjl cvvmq daedx
        ddkgb dfaln dpaqi duitv ehbni eirnq enhjk etqyv evfkr ewxld exkvp exmyn fnkae ftrhg
        fwlgs gbmhz geulg gjjbs gjuyo gocph guikk hbadh hhfce huowr hwdep ietzg injjc ioutd
        izflz jgfsi jhsby jjqgq jyesd kcdcl kftig ktjix kufvu kwwyw kyokn liuno llfvn lrewj
        ltflb mrfef mzzet ndmpa nhxsh npypz nvzeg ogsyn oiyow okhki olaam olvbx plhsm pmvno
        ppuhx pubae pxfmi pytfs pzsey qacmf qahvv qamhj qcfvn qcuia qfxvs qntnj qqrcy qzwnn
        reytj rntgc rrxez rtlxs rutgf sfllp sgcli shooc sieev sjnol ssanz svgue tceng tcvyh
        tdeoy tgjuj tmpbk toevh tufwc txlyp txqaf udygw ugxlg ugyts urizs vffrl vqrcv vyjte
        wcdje wczwu wgstl wkyrz wokxe woulk wsauo wwakb wwqsl xsmks xudrd ybzem yfbxc yfrpr
        yftxe yhdyr zadfl zeipm zlhxb zoquc"
      layer_norm: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:zfaai bpwychg bpwyegg cdsxkwv cdsxnuw fhgkhwx"
      log_ndtr: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:lokpw
        plan:thinned ckenhnd lnfahow tlciqiw ujodsvc"
      logaddexp2: "-sizes:float32 -vmap:float32 plan:ihohc plan:thinned chmfjbc chmfxdc
        ejmasqz hmlwnmz jfkyrza jpqkqqa"
      max_pool1d: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:qnliv
        plan:thinned fabvr gmmmd"
      max_pool2d: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:pimow
        plan:thinned llmhg obrjd"
      max_pool3d: "-jvp:float32 -sizes:float32 -vmap:float32 plan:ikedp plan:thinned mxilw
        ohxoh"
      nanquantile: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:dlhux
        plan:thinned cqxyp dqnwy fwfxl inrzw kqtaf laftr npcff oamnr oqxob ovppd pmkwa qeixy
        reoml rpolc usyjm xtuyj"
      polygamma: "-sizes:float32 -triples:float32 -vmap:float32 plan:hoocb plan:thinned
        bixjboa bixjrra cjiallb cmojrgf epmykgb epmyxpb erudbqa erudmna esykexd esyklwc
        frebpda frebsda gcvhgrf gcvhosf jqwdnee pldnexa qdyujgf qdyumkf qfzwhpd qfzwrtd selur
        sjbddvz sjbdivz"
      quantile: "-sizes:float32 -vmap:float32 plan:kjneh plan:thinned ftbea higpp nlgbu pjowp"
      searchsorted: "-sizes:float32 -vmap:float32 plan:ctcgu plan:thinned aahea aqxir chvtf
        cmihs cnkcc cwqil cynya dvhaf ejkfs fhgvu gaqfi gphvu gymyl gzwlc hcele hkgbp hpwoe
        igqhg jbbcu kdpyn lbzdx lqgex lqqtu lsdgf mebpl mfzga qsebi qxcve qxkha rnqyw rtscc
        stgnt tcdtz tzhqz ucbsh vcqaq yyteh yzfxb zhllu zkcwc zusqz"
      swiglu: "-jvp:float32 -sizes:float32 -vmap:float32 plan:hbsll plan:thinned yafnghf
        yafnobf"
      topk: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:kungh
        plan:thinned alxmg bjyex btqly bwhby cabhq cospw csfzs cssqm dctrz eeiwn eeqtf efths
        eyulf feluj fjymm fxhbd gcaap gfjco gnsma hejtz hfxjt hitrx hrwxf iczoo ikavf imhhd
        iszgc iwwob jbfir jdxvp jfobd jhbdm jjilz jkjcm jlhuj jpqan jszdq jynrn keval kfuhx
        klmgh klpxl kuwoj kwnfo kxmhn lexla lntsa lqjej lunkk lzqcc mdmrs mewsm mjpco mlcai
        mobae nbswu noklo nzvbu ojfut okzsg omayl omnng omywm oswfo pcvzu pdsfr pexkg pmcip
        pmguh pzwot qpxyw quphn qyfim qzkqg rajbd rseme rwxmk rytie sfogp sltvm sttdi tbldm
        tzjif uuypq vktbz vptvc vsfru vxauh vznrh wczoe wdjjb wdrat wzmqn xchfw xeaan xyrmz
        yilux yqluy yrpzg zpeud ztgxm"
      xlog1py: "-jvp:float32 -sizes:float32 -vmap:float32 plan:thinned plan:xdrry flznt iyvdn
        kfjby njdub pcfzi qqptjbw qzuuq shztp"
      xlogy: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:wwaey aujfc bfumo bngvr bukxeaw ddfcbzg ecnwa mgvap ollwy qrmoo rjzpe txiri vopbb
        vvllh wfcow"
  - level: quick
    seed: 0
    dtypes: [float32, complex64]
    cases:
      acos: "-in_place:float32 -jvp:float32 -triples:float32 -vmap:float32 plan:stjvi
        plan:thinned cqtmbmd dgeisnc"
      acosh: "-jvp:float32 -triples:float32 -vmap:float32 plan:pasha plan:thinned ayxlktd
        diregge dkxxetc fzzjzqd grkdefe gtmykhe jhpefhe jhpeklc jmhbcad jmhbege jmhbuje
        kbaxlsc warrmsd wszmlvc wszmttd xcexnwd"
      adam: "-sizes:float32 plan:cxnma plan:thinned iprdcel lbccrcd lbccwdb lmbzjeb lmbzsvd
        pytkehb pytkrgd qyrylib qyryyed rtjvamc rtjvxom uifncdr voeocad voeotbb xzmydtd
        xzmyqoc zwmhdpd zwmhqwa"
      angle: "-jvp:complex64 -sizes:complex64 -triples:complex64 plan:thinned plan:vyhbd hwilr
        ifuwtvg shxetvg sowthvg"
      any: "-triples:float32 -vmap:float32 plan:moxdz plan:thinned peowwoz"
      asin: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:fpkvz
        plan:thinned fvovxwc lbkkfwd"
      asinh: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:gtudl
        plan:thinned fpgdczc mdpdtvd"
      conv2d: "-jvp:float32 -sizes:float32 -triples:float32 plan:sufgp plan:thinned dzawwce"
      conv3d: "-sizes:float32 -triples:float32 -vmap:float32 plan:eddhv plan:thinned otgakoh"
      cosh: "-jvp:float32 -triples:float32 -vmap:float32 plan:thinned plan:ufzau vjjpfrd"
      div: "-jvp:float32 -sizes:float32 -triples:float32 plan:hmbdd plan:thinned cnkzehi
        ocdgiuh ppavdbi rrpub twlvpqe wgitbob"
      eigh: "-sizes:float32 -triples:float32 -vmap:float32 plan:dijoi plan:thinned ekwxfkg
        ieopokg iunzogz tqnsacz xmvrzez"
      eigvalsh: "-sizes:float32 -triples:float32 -vmap:float32 plan:egutc plan:thinned fmdkird
        fmdksga ocsuepd ocsujdb rqeklhb rqekuie vjjnooe vjjnvlb"
      flatten: "-jvp:float32 -sizes:float32 -vmap:float32 plan:tbaya plan:thinned zuwqh"
      gather: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:nnsts
        plan:thinned ueefz"
      getitem: "-jvp:float32 plan:ofmtn plan:thinned avrsw wmans"
      graph_diamond: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:hgwpb
        plan:thinned frfyf"
      graph_reuse: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:wndbq forrf"
      index_copy: "-jvp:float32 -sizes:float32 -triples:float32 plan:dsinh plan:thinned sjgpd"
      index_fill: "-jvp:float32 -sizes:float32 -vmap:float32 plan:lvfzs plan:thinned iolaf"
      index_put: "-jvp:float32 -vmap:float32 plan:tcxqh plan:thinned fsxiz"
      index_select: "-jvp:float32 -sizes:float32 -triples:float32 plan:ldrhc plan:thinned
        cxcbe shhpc"
      isclose: "-triples:float32 -vmap:float32 plan:rvnup plan:thinned byympaa mgdtl"
      ldexp: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:hjgge
        plan:thinned avfrs borfgay cyppa daqfnoz detzg esymdzn fyntu gisgi hqahlfc hyqkj
        natvnez ncbcaeb njwvauh owrmuxc phcgs rgwku rmfrm srfzk uieue vurcu wekelhn zhiajkb"
      logaddexp: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:alnyz
        plan:thinned hgcdqsz tbmgzhy tjzkdkc tjzktbc ugxvfre ugxvjbf yfigf"
      logcumsumexp: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:poziv
        plan:thinned falutae hgxipke okmcufd pcwvswd"
      lstsq: "-sizes:float32 -triples:float32 -vmap:float32 plan:krzwl plan:thinned conoq
        ghsfdjy wjcxpzf xkklu"
      lu: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:nuzpt plan:thinned
        dmpau dnxcf gvwaw piqgd uuptt"
      matrix_rank: "-sizes:float32 -triples:float32 -vmap:float32 plan:kpgsz plan:thinned
        eafdoky"
      outer: "-jvp:float32 -sizes:float32 plan:muvpw plan:thinned iztgx"
      pad: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:qmwdq plan:thinned
        lbtqz"
      pow: "-jvp:float32 -triples:float32 -vmap:float32 plan:rxnkg plan:thinned gznlpuh
        nfzeooc obbyvye pdegsxg rsysxpq scwyccg scwygcg scwyscg zfbfkoe"
      pow_scalar: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:xazht ehhdoge oywhhoh uwchinh yiyvtee"
      roll: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:qhvqw
        plan:thinned gywtc"
      scatter: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:fhxox
        plan:thinned tnmsz"
      scatter_add: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:gtnza
        plan:thinned ewypg"
      select_scatter: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:eqppy
        plan:thinned hacvd"
      setitem: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:ngoyx
        plan:thinned gwlzd"
      sinc: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:ngnrt
        plan:thinned dsseaug faauqhh lzobmhh rztimhh"
      sinh: "-in_place:float32 -jvp:float32 -sizes:float32 -triples:float32 -vmap:float32
        plan:cyhop plan:thinned swuicwd"
      softsign: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned
        plan:zqqvo nwbqdmk ullgnlk ulpdkqc"
      sqrt: "-sizes:float32 -triples:float32 -vmap:float32 plan:ddkjo plan:thinned djxbiyd
        tytshbd"
      sub: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:thinned plan:tryyw
        ssnkr"
      take: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:blctm
        plan:thinned okqql"
      trace: "-jvp:float32 -sizes:float32 plan:gflzm plan:thinned qufiz"
      unfold: "-jvp:float32 -triples:float32 -vmap:float32 plan:thinned plan:znpeu fmrkmle
        fxgztle jqlbdle lelaede ltctpke mncgsde qcdulke qypegpl smhah tdjrsrl tiqxplm vzejxml
        xprjjle zbwyeke zyimmde"
      var: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:osfcg plan:thinned
        munbpwe"
      where: "-jvp:float32 -sizes:float32 -triples:float32 -vmap:float32 plan:jxzcw
        plan:thinned vmkal"
