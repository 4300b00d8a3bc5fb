# From mlx 0.32.5 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# every op and dtype.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 4
subject: mlx

divergences:

  - id: "553f755f"
    title: "prod: forward gives wrong values"
    example: "prod(x[32] of 2), in uint8: got 0, expected 4294967296"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 10, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [prod]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "bb0f95db"
    title: "prod_axes: forward gives wrong values"
    example: "prod_axes(x[3x11] of 2, dim=[0, 1]), in uint8: got 0, expected 8589934592"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 9, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [prod_axes]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "a868fa87"
    title: "hardswish: backward gives wrong values"
    example: "hardswish([2.98, 2.98, 2.98]), in bfloat16, cotangent [1., 2., 3.]: got [1., 2., 3.], expected [1.49, 2.98, 4.5]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [bfloat16]}
    covers:
      - ops: [hardswish]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "6fb300c7"
    title: "remainder: backward gives wrong values"
    example: "remainder([-1.766], [[-1.], [0.126], [-2.], [0.126], [1.], [0.126], [0.126], [0.13]]), in bfloat16, cotangent [[0.566], [-0.47], [2.02], [0.977], [0.295], [0.703], [-0.96], [0.492]]: got [[-0.566], [-6.6], [-0.], [13.7], [0.59], [9.9], [-13.44], [6.88]], expected [[-0.566], [-7.06], [0.], [14.6], [0.59], [10.56], [-14.44], [6.88]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [bfloat16]}
    covers:
      - ops: [remainder]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "f11b744d"
    title: "sgn: backward gives wrong values"
    example: "sgn([1+0j]), in complex64, cotangent [-1.2884816+0.37053096j]: got [0+0j], expected [0+0.37053096j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 68, dtypes: [complex64]}
    covers:
      - ops: [sgn]
        pass: [backward]
        kind: value
        as: [missing accumulation, zero]
        when: [always]
      - ops: [sgn]
        pass: [second_order]
        kind: value
        as: [zero]
        when: [always]

  - id: "0dc7be0a"
    title: "baddbmm: forward mode gives wrong values"
    example: "baddbmm([-0.33558786], [[[0.45764968]]], [[[-0.30115622]]], beta=0), tangent of input [0.28315863], tangent of batch1 [[[-0.6185339]]], tangent of batch2 [[[-1.3691226]]]: got [[[-0.15714455]]], expected [[[-0.4403032]]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [baddbmm]
        pass: [jvp]
        kind: value
        as: [far off]
        when: [always]

  - id: "8f9ce956"
    title: "adam: forward gives wrong values when the dtype is complex64"
    example: "adam([1+0j], [[1+1j]], lr=0.0, betas=[0.0, 0.9], eps=1e-08, weight_decay=0.0), in complex64: got [0+0.2j], expected [0.1+0.1j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [complex64]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "4585ab39"
    title: "adamw: forward gives wrong values when the dtype is complex64"
    example: "adamw([1+0j], [[1+1j]], lr=0.0, betas=[0.0, 0.9], eps=1e-08, weight_decay=0.0), in complex64: got [0+0.2j], expected [0.1+0.1j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [complex64]}
    covers:
      - ops: [adamw]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "623f593b"
    title: "eig: forward gives wrong values when the dtype is complex64"
    example: "eig([[1+1j, 2+1j], [3+1j, 4+1j]]), in complex64: got 2.33777134+1.21092828j at [0, 1], expected 2.54461579+0.195020788j"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [complex64]}
    covers:
      - ops: [eig]
        pass: [forward]
        kind: value
        as: ["the invariant \"A V is V diag(w)\""]
        when: [the dtype is complex64]

  - id: "a809adb6"
    title: "scaled_dot_product_attention: forward gives wrong values when attn_mask has a row of only False"
    example: "scaled_dot_product_attention([[1.]], [[1.]], [[1.]], [False]): got [[1.]], expected [[0.]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 17, dtypes: [float32]}
    covers:
      - ops: [biased_attention]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [always]
      - ops: [scaled_dot_product_attention]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "c70a9682"
    title: "aminmax: backward gives wrong values when x is 0-d"
    example: "aminmax(0.5005475), cotangent -0.8075982 and -0.49078703: got -0.8075982, expected -1.2983851"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [aminmax]
        pass: [backward]
        kind: value
        as: [missing accumulation]
        when: [x is 0-d]

  - id: "9ad5c2b1"
    title: "binary_cross_entropy: backward gives wrong values when input holds 1"
    example: "binary_cross_entropy([1.], [0.5]): got [nan], expected [5e11]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 31, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [binary_cross_entropy]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [input holds 1]

  - id: "f9fd9903"
    title: "celu: backward gives wrong values when x holds a zero"
    example: "celu([-0.]): got [0.], expected [1.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 27, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [celu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x holds a zero]

  - id: "739c4feb"
    title: "cumprod: backward gives wrong values when the dtype is complex64"
    example: "cumprod([1+1j, 2+1j], dim=0), in complex64: got [3+1j, 1+1j], expected [3-1j, 1-1j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 7, dtypes: [complex64]}
    covers:
      - ops: [cumprod]
        pass: [backward]
        kind: value
        as: [conjugate in the gradient, far off]
        when: [the dtype is complex64]
      - ops: [cumprod]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "68a14bd8"
    title: "detach: backward gives wrong values when the input is used beside the op"
    example: "detach([1.]), use=residual, cotangent [-0.85601616] and [1.369175]: got [-0.85601616], expected [1.369175]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [detach]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the input is used beside the op]

  - id: "f95e0df0"
    title: "elu, selu: backward gives wrong values when x is above 11.1 and the dtype is float16, or x is above 88 and the dtype is bfloat16 or float32, or x is at least 710"
    example: "elu(x[2x3x11] of 11.09), in float16, cotangent [2x3x11]: got nan at [0, 0, 0], expected -0.83887"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 46, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [elu, selu]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x is above 11.1 and the dtype is float16,
          x is above 88 and the dtype is bfloat16 or float32, x is at least 710, x is above 80]

  - id: "452a27d9"
    title: "logcumsumexp: backward gives wrong values when the dtype is complex64"
    example: "logcumsumexp([1+0j], dim=0), in complex64, cotangent [-1.3712778+0.88140076j]: got [-1.6301135+0j], expected [-1.3712778+0.88140076j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [complex64]}
    covers:
      - ops: [logcumsumexp]
        pass: [backward, second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "9e5a92c2"
    title: "smooth_l1_loss: backward gives wrong values when beta = 0.0"
    example: "smooth_l1_loss([1.], [1.], beta=0.0): got [nan], expected [0.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 27, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [smooth_l1_loss]
        pass: [backward, second_order]
        kind: value
        as: [not finite]
        when: [beta = 0.0]

  - id: "c1830b18"
    title: "addmm: forward mode gives wrong values when beta != 1"
    example: "addmm([0.69889057], [[1.2319212]], [[-0.12774582]], beta=0), tangent of input [-2.0118668], tangent of mat1 [[1.5869695]], tangent of mat2 [[0.3439665]]: got [[-1.7908559]], expected [[0.22101092]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [addmm]
        pass: [jvp]
        kind: value
        as: [far off]
        when: ["beta != 1"]

  - id: "66a1f8ab"
    title: "addmv: forward mode gives wrong values mostly when beta != 1"
    example: "addmv([-1.063444], [[0.33667532]], [0.26073208], beta=0), tangent of input [-1.929405], tangent of mat [[0.32869908]], tangent of vec [-0.69367135]: got [-2.0772445], expected [-0.14783962]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [addmv]
        pass: [jvp]
        kind: value
        as: [far off]
        when: [always]

  - id: "0117b7d8"
    title: "arange: forward gives wrong values mostly when end is at least 1002 and the dtype is a half type"
    example: "arange(0, 4099, 1), in bfloat16: got 256 at [4098], expected 4098"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
    covers:
      - ops: [arange]
        pass: [forward]
        kind: value
        as: [tail]
        when: [the dtype is a half type]

  - id: "d71b6797"
    title: "logcumsumexp: forward gives wrong values when the length along dim is above 116 and the dtype is a half type"
    example: "logcumsumexp(x[117] of 1., dim=0), in bfloat16: got 5.1562 at [98], expected 5.5951"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16, bfloat16]}
    covers:
      - ops: [logcumsumexp]
        pass: [forward]
        kind: value
        as: [tail]
        when: [the dtype is a half type]
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the dtype is a half type]

  - id: "a559018e"
    title: "acosh: backward gives wrong values when x holds a real part below -1 and x holds an imaginary part of -0"
    example: "acosh([complex(-2, -0.0), complex(-2, -0.0), complex(-2, -0.0)]), in complex64, cotangent [1+0j, 2+0j, 3+0j]: got [complex(0.57735026, -0.0), complex(1.1547005, -0.0), complex(1.7320508, -0.0)], expected [-0.57735026+0j, -1.1547005+0j, -1.7320508+0j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [acosh]
        pass: [backward]
        kind: value
        as: [far off]
        when: [x holds a real part below -1 and x holds an imaginary part of -0]

  - id: "3c33a19c"
    title: "aminmax: backward gives wrong values when keepdim = True and the length along dim is below 2"
    example: "aminmax([-0.44729936], keepdim=True), cotangent [-1.1341971] and [0.9578606]: got [-1.1341971], expected [-0.17633653]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [aminmax]
        pass: [backward]
        kind: value
        as: [missing accumulation]
        when: [keepdim = True and the length along dim is below 2]

  - id: "e0a4ba99"
    title: "cosine_similarity: backward gives wrong values when the length along dim is above 264 and the dtype is float16"
    example: "cosine_similarity(x1[265] of 1., x2[265] of 1., dim=0), in float16: got 0.0037727 at [4], expected 1.7347e-18"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [cosine_similarity]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "af2ba332"
    title: "index_reduce: backward gives wrong values mostly when x holds 0.3651820719242096 and source holds 0.3651820719242096"
    example: "index_reduce([0.36518207], dim=0, index=[0], source=[0.36518207], reduce='amax'): got [1.], expected [0.5]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [index_reduce]
        pass: [backward]
        kind: value
        as: [factor 2, far off]
        when: [always]

  - id: "ea93b93e"
    title: "logaddexp: backward gives wrong values when y is at most -5 and the dtype is bfloat16, float32 or float64"
    example: "logaddexp([-2.], [-19.]): got [5.9604645e-8], expected [4.1399375e-8]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 15, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [slightly off, zero]
        when: [always]

  - id: "e188f13f"
    title: "pow: backward gives wrong values when x holds a zero and y holds a zero"
    example: "pow([0.], [0.]): got [nan], expected [0.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 12, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a zero and y holds a zero]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "69a3b73f"
    title: "prelu: backward gives wrong values when x holds several zeros and weight is above 0"
    example: "prelu([0., 0.], 1.): got [2., 2.], expected [1., 1.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [prelu]
        pass: [backward]
        kind: value
        as: [factor 1.81, factor 1.9, far off]
        when: [x holds several zeros and weight is above 0]

  - id: "e3ee8c81"
    title: "split: backward gives wrong values when |split_size_or_sections| is at least the length along dim and the input is used beside the op"
    example: "split([-1.3443705], split_size_or_sections=2), use=residual, cotangent [1.7063453] and [-0.4409884]: got [1.7063453], expected [1.2653569]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [split]
        pass: [backward]
        kind: value
        as: [missing accumulation]
        when: ["|split_size_or_sections| is at least the length along dim and the input is used beside the op"]

  - id: "1b3a9565"
    title: "mse_loss: forward gives wrong values when reduction = \"mean\" and every |target| is at least 25.5 and the dtype is float16"
    example: "mse_loss([1., 2., 3., 4.], [130., 130., 132., 130.]), in float16: got inf, expected 16384."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [mse_loss]
        pass: [forward]
        kind: value
        as: [not finite]
        when: ["reduction = \"mean\" and the dtype is float16"]

  - id: "c782198c"
    title: "sigmoid: forward gives wrong values when x is between -14.5 and -11.1 and the dtype is float16"
    example: "sigmoid([-12.]), in float16: got [0.], expected [6.14e-6]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sigmoid]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [x is above -14.5 and x is below -11.1 and the dtype is float16]

  - id: "c842ea34"
    title: "silu: forward gives wrong values when x is between -16.4 and -11.1 and the dtype is float16"
    example: "silu([-11.3]), in float16: got [-0.], expected [-0.0001402]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [silu]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [x is above -16.4 and x is below -11.1 and the dtype is float16]
      - ops: [swiglu]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [always]

  - id: "95aa19e6"
    title: "softmax: forward gives wrong values when dim is the last axis and the length along dim is at least 274 and the dtype is a half type"
    example: "softmax(x[274], dim=-1), in bfloat16: got 0.0075684 at [10], expected 0.0068958"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
    covers:
      - ops: [softmax]
        pass: [forward, backward]
        kind: value
        as: [factor 1.9]
        when: [dim is the last axis and the dtype is a half type]

  - id: "469ece13"
    title: "softmax_all: forward gives wrong values mostly when x is 1-d and x.numel() is above 294 and the dtype is a half type"
    example: "softmax_all(x[295] of 0.5), in bfloat16: got 0.0039062 at [0], expected 0.0033898"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
    covers:
      - ops: [softmax_all]
        pass: [forward, backward]
        kind: value
        as: [factor 1.9]
        when: [x is 1-d and the dtype is a half type]

  - id: "6eb52678"
    title: "softmin: forward gives wrong values when x is 1-d and the length along dim is at least 1024 and the dtype is a half type"
    example: "softmin(x[1024] of 1., 2., 3., 4., 5., 6., 7., ..., dim=0), in float16: got 0.0044174 at [546], expected 0.004308"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16, bfloat16]}
    covers:
      - ops: [softmin]
        pass: [forward]
        kind: value
        as: [factor 2.8]
        when: [x is 1-d and the dtype is a half type]
      - ops: [softmin]
        pass: [backward]
        kind: value
        as: [factor 1.4, factor 2.8]
        when: [x is 1-d and the dtype is a half type]

  - id: "1bf7c46d"
    title: "batch_norm: backward gives wrong values mostly when training = True and every |input| is at most 0.0812 and the dtype is float16"
    example: "batch_norm(input[2x3x4x4] of 0.0002, None, None, None, None, True), in float16: got nan at [0, 0, 0, 0], expected 0"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "0e8c7129"
    title: "logsigmoid: backward gives wrong values when x is between 11.1 and 15.4 and the dtype is float16"
    example: "logsigmoid([12.]), in float16: got [0.], expected [6.14e-6]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [logsigmoid]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "6515e633"
    title: "mish: backward gives wrong values when x is between -18.3 and -11.1 and the dtype is float16"
    example: "mish([-12., -12.5, -12.5]), in float16, cotangent [1., 2., 3.]: got [6.14e-6, 7.5e-6, 1.127e-5], expected [-6.76e-5, -8.57e-5, -0.0001286]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [mish]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [x is above -18.3 and x is below -11.1 and the dtype is float16]

  - id: "b5fd2927"
    title: "softplus: backward gives wrong values when x is between -15.9 and -11.1 and the dtype is float16"
    example: "softplus([-12.]), in float16: got [0.], expected [6.14e-6]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [softplus]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "8b7541db"
    title: "gaussian_nll_loss: forward gives wrong values when reduction = \"mean\" and input.numel() is above 28 and every |input| is above 24.7 and the dtype is float16"
    example: "gaussian_nll_loss(input[29] of 100., target[29], var[29] of 1.), in float16: got inf, expected 3648."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [gaussian_nll_loss]
        pass: [forward]
        kind: value
        as: [not finite]
        when: ["reduction = \"mean\" and the dtype is float16"]

  - id: "6b23ab80"
    title: "rotary_embedding: forward gives wrong values in some cases"
    example: "rotary_embedding(x[1x1x1x64] of 1., base=500000.0, offset=131069), in float64: got -0.15754908323287964 at [0, 0, 0, 29], expected -0.15754778619129695"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float64]}
    covers:
      - ops: [rotary_embedding]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "f624d38d"
    title: "batch_norm: forward changes an input"
    example: "batch_norm([[1., 2.], [3., 4.]], [1., 2.], [1., 2.], None, None, True), in float16: running_var was changed in place"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [batch_norm_update]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "5efa5387"
    title: "logical_xor: vmap gives the wrong shape when x is not batched"
    example: "logical_xor([1.], [[1.], [-1.0004112]]), vmap over axis 0 of y: shape [1, 2]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [logical_xor]
        pass: [vmap]
        kind: shape
        when: [x is not batched]

  - id: "e42d70bd"
    title: "scatter_reduce: backward gives wrong values in some cases when reduce = \"amin\" and the number of rows of index is above 2 and x has equal rows and src has equal rows"
    example: "scatter_reduce([2., 2.], dim=0, index=[0], src=[2.], reduce='amax'): got [1., 1.], expected [0.5, 1.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [scatter_reduce]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "e9c4caaf"
    title: "dot: forward gives wrong values mostly when the dtype is uint8 or int8"
    example: "dot([-8, -9], [-8, -9]), in int8: got 145, expected -111"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 16, dtypes: [uint8, int8]}
    covers:
      - ops: [dot]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8 or int8]

  - id: "b1b19b86"
    title: "hardtanh: forward gives wrong values when min_val is not whole and the dtype is an integer"
    example: "hardtanh([1], min_val=0.25, max_val=0.75), in int16: got [0.75], expected [0]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [int8, int16, int32, int64]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [min_val is not whole and the dtype is an integer]

  - id: "3c511f76"
    title: "isclose: forward gives wrong values when x is below y somewhere and the dtype is uint8"
    example: "isclose([5], [7], rtol=0.5), in uint8: got [False], expected [True]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [x is below y somewhere and the dtype is uint8]

  - id: "254b0d87"
    title: "pow: forward gives wrong values when y is below 0 and the dtype is int32"
    example: "pow([1], [-1]), in int32: got [0], expected [1]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 80, dtypes: [uint8, int8, int16, int32, int64]}
    covers:
      - ops: [pow_integer]
        pass: [forward]
        kind: value
        as: [zero]
        when: [y is below 0 and the dtype is int32, y is below 0 and the dtype is int16,
          y is below 0 and the dtype is int64, y is below 0 and the dtype is int8,
          y is below 0 and the dtype is uint8]

  - id: "fb5822ca"
    title: "masked_fill: forward gives wrong values when value > 1 and x.numel() is a multiple of 2 and the dtype is bool"
    example: "masked_fill([True, True], [True], value=2), in bool: got [2, 2], expected [True, True]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [bool]}
    covers:
      - ops: [masked_fill]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["value > 1 and x.numel() is a multiple of 2 and the dtype is bool"]

  - id: "21d94f56"
    title: "max_pool2d: forward gives wrong values when padding != 0 and input is below 0 and the dtype is int8 or int16"
    example: "max_pool2d([[[-1, -2, -3, -4, -5]]], kernel_size=[1, 5], padding=[0, 2]), in int16: got [[[0]]], expected [[[-1]]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [int8, int16]}
    covers:
      - ops: [max_pool2d]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["padding != 0 and input is below 0 and the dtype is int8 or int16"]

  - id: "58c00fcd"
    title: "bitwise_left_shift: vmap gives wrong values mostly when x.numel() is not a multiple of 3 and y.numel() is above 4 and y is not batched"
    example: "bitwise_left_shift([[1], [5]], [1, 1, 1, 1, 1]), in int32, vmap over axis 0 of x: got [[2, 2, 2, 2, 2], [0, 0, 0, 0, 5]], expected [[2, 2, 2, 2, 2], [10, 10, 10, 10, 10]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [bitwise_left_shift]
        pass: [vmap]
        kind: value
        as: [unclear]
        when: [always]

  - id: "fc5afc06"
    title: "bitwise_xor: vmap gives wrong values mostly when x.numel() is not a multiple of 256 and y.numel() is at least 14 and y is not batched"
    example: "bitwise_xor([[1], [-3]], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]), in int32, vmap over axis 0 of x: got 1073981885 at [1, 0], expected -4"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [bitwise_xor]
        pass: [vmap]
        kind: value
        as: [unclear]
        when: [always]

  - id: "feb17530"
    title: "bitwise_and: vmap gives the wrong shape when x is not batched"
    example: "bitwise_and([1], [[1], [9]]), in int32, vmap over axis 0 of y: shape [1, 1]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [bitwise_and]
        pass: [vmap]
        kind: shape
        when: [x is not batched]

  - id: "1a3a7ffb"
    title: "bitwise_or: vmap gives the wrong shape when x is not batched"
    example: "bitwise_or([1], [[1], [-7]]), in int32, vmap over axis 0 of y: shape [1, 1]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [bitwise_or]
        pass: [vmap]
        kind: shape
        when: [x is not batched]

  - id: "320eeb1c"
    title: "bitwise_right_shift: vmap gives the wrong shape when x is not batched"
    example: "bitwise_right_shift([1], [[1], [2]]), in int32, vmap over axis 0 of y: shape [1, 1]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [bitwise_right_shift]
        pass: [vmap]
        kind: shape
        when: [x is not batched]

  - id: "9205de9f"
    title: "abs: the second derivative gives wrong values"
    example: "abs([1+0j]), in complex64, use=second_order, cotangent [-0.98859656+2.1395075j]: got [0+0j], expected [0-5.573717j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [abs]
        pass: [second_order]
        kind: value
        as: [zero]
        when: [always]

  - id: "3540f3a6"
    title: "l1_loss: the second derivative gives wrong values"
    example: "l1_loss([1+0j], [1+1j]), in complex64, use=second_order, cotangent [1.4042722-0.33360913j] and [0.3132374+2.4925144j]: got [0+0j], expected [-2.9133546+0j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [l1_loss]
        pass: [second_order]
        kind: value
        as: [zero]
        when: [always]

  - id: "55a13cea"
    title: "prod_axes: the second derivative gives wrong values"
    example: "prod_axes([[1+1j, 2+1j], [3+1j, 4+1j]], dim=[0, 1]), in complex64, use=second_order: got [[25+0j, 18+14j], [13+6j, 10+0j]], expected [[23-18j, 16-16j], [11-14j, 8-12j]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [prod_axes]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [always]

  - id: "1d00f713"
    title: "lstm_cell: the second derivative gives wrong values when the ranks differ"
    example: "lstm_cell([[1.]], [[[1.]], [[1.]]], [[1.], [2.], [3.], [4.]], [[1.], [2.], [3.], [4.]], [1., 2., 3., 4.], [1., 2., 3., 4.]), use=second_order: got [[-0.0791882]], expected [[-0.09822754]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32, float64]}
    covers:
      - ops: [lstm_cell]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the ranks differ]

  - id: "613f7849"
    title: "matrix_norm: the second derivative gives wrong values when the dtype is complex64"
    example: "matrix_norm([[1+1j]]), in complex64, use=second_order, cotangent [[0.3631428+1.8154765j]]: got [[-2.1073424e-8-2.1073424e-8j]], expected [[-0.13637622+0.13637622j]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [matrix_norm]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "25bb5f8a"
    title: "prod: the second derivative gives wrong values when the length along dim is above 2"
    example: "prod([1+1j, 2+1j, 3+1j]), in complex64, use=second_order: got [5+0j, 4+2j, 3+0j], expected [5-2j, 4-2j, 3-2j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [prod]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the length along dim is above 2]

  - id: "372aee90"
    title: "softsign: the second derivative gives wrong values when the dtype is complex64"
    example: "softsign([1+0j]), in complex64, use=second_order, cotangent [-1.2673892+1.54636j]: got [0.092784256-0.34820005j], expected [0.09278427+0.05695082j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [softsign]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "143f5d48"
    title: "vector_norm: the second derivative gives wrong values when the dtype is complex64"
    example: "vector_norm([1+1j]), in complex64, use=second_order, cotangent [0.6805937-0.4571296j]: got [2.634178e-9+2.634178e-9j], expected [0.21232638-0.21232638j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [vector_norm]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex64]

  - id: "98b93a36"
    title: "add: the second derivative gives wrong values when x.numel() is above 66 and y.numel() is at least 66"
    example: "add(x[67] of 1., y[67] of 1.), use=second_order, cotangent [67] of 1., 2., 3., 4., 5., 6., 7., ... and [67] of 1., 2., 3., 4., 5., 6., 7., ...: got 7 at [6], expected 14"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [add]
        pass: [second_order]
        kind: value
        as: [another alpha]
        when: ["x.numel() is above 66 and y.numel() is at least 66"]

  - id: "13257179"
    title: "getitem: forward ends the process"
    example: "getitem([1., 2., 3.], at[::0]): the process was killed by SIGFPE"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [getitem]
        pass: [forward]
        kind: crash
        as: [the process died]
        when: [always]

  - id: "4316448b"
    title: "solve: backward raises ValueError"
    example: "solve([[1.]], [1.]): ValueError: [gather_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gradients from being computed."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 86, dtypes: [float32, float64]}
    covers:
      - ops: [solve]
        pass: [backward]
        kind: exception
        as: ["ValueError: [gather_axis] Cannot calculate VJP with respect to indices. Use stop_gradient on indices to stop gra"]
        when: [always]

  - id: "58f884cb"
    title: "bucketize, searchsorted: vmap raises ValueError"
    example: "bucketize([[1.], [-0.5511666]], [[1.], [-0.4372263]]), vmap over axis 0 of x and axis 0 of boundaries: ValueError: [searchsorted] Cannot vmap over the sorted sequence, only over the values being searched for."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [bucketize, searchsorted]
        pass: [vmap]
        kind: exception
        as: ["ValueError: [searchsorted] Cannot vmap over the sorted sequence, only over the values being searched for."]
        when: [always]

  - id: "76433dad"
    title: "conv3d, conv_transpose3d: vmap raises ValueError"
    example: "conv3d([[[[[1.]]]], [[[[-2.4801638]]]]], [[[[[[1.]]]]], [[[[[0.9612929]]]]]]), vmap over axis 0 of input and axis 0 of weight: ValueError: [conv] Can only handle groups != 1 in 1D or 2D convolutions."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [conv3d, conv_transpose3d]
        pass: [vmap]
        kind: exception
        as: ["ValueError: [conv] Can only handle groups != N in ND or ND convolutions."]
        when: [always]

  - id: "7716a746"
    title: "vecdot: forward raises ValueError when the ranks differ"
    example: "vecdot([1.], [[1.]]): ValueError: [vecdot] axis is out of bounds."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [vecdot]
        pass: [forward]
        kind: exception
        as: ["ValueError: [vecdot] axis is out of bounds."]
        when: [the ranks differ]

  - id: "67dcc45d"
    title: "index_add: backward raises ValueError when dim is not the last axis"
    example: "index_add([[1., 2.]], dim=0, index=[0], source=[[1., 2.]]): ValueError: [reshape] Cannot reshape array of size 1 into shape (1,2)."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 116, dtypes: [float16, bfloat16, float32, float64, complex64]}
    covers:
      - ops: [index_add]
        pass: [backward]
        kind: exception
        as: ["ValueError: [reshape] Cannot reshape array of size N into shape N."]
        when: [dim is not the last axis]

  - id: "a8f12cbd"
    title: "irfft: forward mode raises ValueError when n = 13"
    example: "irfft([1+0j], n=13, norm='ortho'), in complex64, tangent of x [1+0j]: ValueError: [broadcast_shapes] Shapes (12) and (13) cannot be broadcast."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [irfft]
        pass: [jvp]
        kind: exception
        as: ["ValueError: [broadcast_shapes] Shapes N and N cannot be broadcast."]
        when: [n = 13]

  - id: "5a6398fb"
    title: "solve: forward raises ValueError mostly when the ranks differ and an input has 3 or more axes and the longest axis of any input is above 2"
    example: "solve([[[1.]]], [[1., 2., 3.]]): ValueError: [take_along_axis] Indices of dimension 3 does not match array of dimension 2."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [solve]
        pass: [forward]
        kind: exception
        as: ["ValueError: [take_along_axis] Indices of dimension N does not match array of dimension N."]
        when: [always]

  - id: "3eb3b98a"
    title: "linear: vmap raises ValueError when bias is given and input is not batched and weight is not batched"
    example: "linear([1.], [[1.]], [[1.], [0.94565564]]), vmap over axis 0 of bias: ValueError: [addmm] input c must broadcast to the output shape"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [linear]
        pass: [vmap]
        kind: exception
        as: ["ValueError: [addmm] input c must broadcast to the output shape"]
        when: [bias is given and input is not batched and weight is not batched]

  - id: "7c39fe04"
    title: "setitem_by_mask: forward raises SystemError when skipped > 0"
    example: "setitem_by_mask([[1.]], [True], 1., skipped=1, form='element'): SystemError: nanobind::detail::nb_func_error_except(): exception could not be translated!"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [setitem_by_mask]
        pass: [forward]
        kind: exception
        as: ["SystemError: nanobind::detail::nb_func_error_exceptN: exception could not be translated!"]
        when: [skipped > 0]

  - id: "78245c49"
    title: "mean: forward gives wrong values"
    example: "mean(x[200]), in float16: got inf, expected 328.2"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [mean]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "8f72af2d"
    title: "cosine_similarity: forward gives wrong values when |x1| is at least 256 and the dtype is float16"
    example: "cosine_similarity([-1000.], [1.], dim=0), in float16: got -0., expected -1."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [cosine_similarity]
        pass: [forward, backward]
        kind: value
        as: [not finite, zero]
        when: [the dtype is float16]

  - id: "9de69013"
    title: "std: forward gives wrong values when |x| is above 254 and the dtype is float16"
    example: "std([-1000., 1.]), in float16: got inf, expected 708."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [std]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]
      - ops: [std]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [the dtype is float16]

  - id: "e3b81ec9"
    title: "reciprocal: backward gives wrong values when |x| is at least 256 and the dtype is float16"
    example: "reciprocal([-1000.]), in float16: got [-0.], expected [-1e-6]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [reciprocal]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "d14b532d"
    title: "batch_norm: forward gives wrong values when training = True and |input| is at least 254 and the dtype is float16"
    example: "batch_norm([[1.], [-1000.]], None, None, None, None, True), in float16: got [[0.], [-0.]], expected [[1.], [-1.]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 6, dtypes: [float16]}
    covers:
      - ops: [batch_norm]
        pass: [forward, backward]
        kind: value
        as: [not finite, zero]
        when: [training = True and the dtype is float16]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [not finite, unclear]
        when: [always]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [always]

  - id: "1a960d66"
    title: "var: forward gives wrong values when dim is None and |x| is above 254 and the dtype is float16"
    example: "var([1., 1., 1., 1., 1., 1., 1., 1., 1., -1000., 1., 1., 1., 1., 1., 1.]), in float16: got inf, expected 62624."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "cae6560d"
    title: "vector_norm: forward gives wrong values when ord > 0 and |x| is at least 256 and the dtype is float16"
    example: "vector_norm([-1000.]), in float16: got inf, expected 1000."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [float16]}
    covers:
      - ops: [vector_norm]
        pass: [forward]
        kind: value
        as: [not finite, unclear]
        when: [ord > 0 and the dtype is float16]
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [zero]
        when: [ord > 0 and the dtype is float16]

  - id: "449742ae"
    title: "exp: forward gives wrong values in some cases when x is above 88 and the dtype is float32"
    example: "exp([88.6]): got [inf], expected [3.009473e38]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [exp]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float32]

  - id: "3e9a540b"
    title: "group_norm: forward gives wrong values in some cases when |input| is at least 250 and the dtype is float16"
    example: "group_norm([[[1., -1000.]]], num_groups=1), in float16: got [[[0., -0.]]], expected [[[1., -1.]]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [group_norm]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "cd90f35e"
    title: "avg_pool2d: forward gives wrong values mostly when every |input| is at least 16400 and the dtype is float16"
    example: "avg_pool2d([[[30000., 30000.], [30000., 30000.]]], kernel_size=2), in float16: got [[[inf]]], expected [[[30000.]]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [avg_pool2d]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "b668ee40"
    title: "hardswish: forward gives wrong values when x is above 10900 and the dtype is float16"
    example: "hardswish([20000.]), in float16: got [inf], expected [20000.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [hardswish]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "23e04c06"
    title: "binary_cross_entropy_with_logits: forward gives wrong values mostly when reduction = \"mean\" and |input| is above 4300 and the dtype is float16"
    example: "binary_cross_entropy_with_logits([-20000., 20000., -20000., 20000.], [0.9, 0.1, 0.9, 0.1]), in float16: got inf, expected 18000."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [binary_cross_entropy_with_logits]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "b8bd5c29"
    title: "huber_loss: forward gives wrong values mostly when reduction = \"mean\" and |input| is above 3630 and the dtype is float16"
    example: "huber_loss([-10000., 10000., -10000., 10000., -10000., 10000., -10000.], [1., 2., 3., 4., 5., 6., 7.]), in float16: got inf, expected 10000."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [huber_loss]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "01dd640c"
    title: "l1_loss: forward gives wrong values mostly when reduction = \"mean\" and |input| is at least 1930 and the dtype is float16"
    example: "l1_loss([-40000., -30000.], [1., 2.]), in float16: got inf, expected 35008."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [l1_loss]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "6bf59ed2"
    title: "smooth_l1_loss: forward gives wrong values mostly when reduction = \"mean\" and |input| is at least 2210 and the dtype is float16"
    example: "smooth_l1_loss([-10000., -20000., -40000.], [1., 2., 3.]), in float16: got inf, expected 23328."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [smooth_l1_loss]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "c6c4d9db"
    title: "margin_ranking_loss: forward gives wrong values in some cases when reduction = \"mean\" and |input1| is at least 4500 and the dtype is float16"
    example: "margin_ranking_loss([10000., -30000., 30000.], [1., 2., 3.], [-1., 1., -1.]), in float16: got inf, expected 23328."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [margin_ranking_loss]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "7aac2718"
    title: "log10: backward gives wrong values in some cases when x is between 0 and 4.62e-5 and the dtype is float16"
    example: "log10([1e-5]), in float16: got [inf], expected [43360.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [log10]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "fb0cc961"
    title: "avg_pool3d: forward gives wrong values mostly when |input| is above 30200 and the dtype is float16"
    example: "avg_pool3d([[[[1., 1.], [1., -30000.]], [[-40000., 1.], [1., 1.]]]], kernel_size=2), in float16: got [[[[-inf]]]], expected [[[[-8752.]]]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [avg_pool3d]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "448b2ee1"
    title: "cumsum: forward gives wrong values mostly when x holds only huge values and the dtype is float16"
    example: "cumsum([40000., 40000., -40000.], dim=0), in float16: got [40000., inf, inf], expected [40000., inf, 40000.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [x holds only huge values and the dtype is float16]

  - id: "369572ce"
    title: "gelu: forward gives wrong values when approximate = \"none\" and x is at least 32800 and the dtype is float16"
    example: "gelu([33984.]), in float16: got [inf], expected [33984.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [gelu]
        pass: [forward]
        kind: value
        as: [not finite]
        when: ["approximate = \"none\" and the dtype is float16"]

  - id: "d1ee2f69"
    title: "biased_attention: forward gives wrong values in some cases when scale is None and query holds only huge values and the dtype is float16"
    example: "biased_attention([[-40000.]], [[2.]], [[1.]], [1.]), in float16: got [[nan]], expected [[1.]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [biased_attention]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [scale is None and query holds only huge values and the dtype is float16]

  - id: "6942e935"
    title: "isclose: forward gives wrong values when x holds a zero and y holds -32768 and the dtype is int16"
    example: "isclose([0], [-32768]), in int16: got [True], expected [False]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [int8, int16, int32, int64]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "f7bb2524"
    title: "binary_cross_entropy: backward gives wrong values when input is at least 0, and either input is below 9.99e-13 and the dtype is float32 or float64, or input is below 8.5e-13"
    example: "binary_cross_entropy([1e-22], [0.5]): got [-5e21], expected [-5e11]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 63, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [binary_cross_entropy]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "958156d0"
    title: "acos, asin, asinh: backward gives wrong values when |x| is above 2e19"
    example: "acos([-3e19+6e19j]), in complex64: got [complex(0, -0.0)], expected [-1.3333333e-20-6.6666666e-21j]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [complex64]}
    covers:
      - ops: [acos, asin, asinh]
        pass: [backward]
        kind: value
        as: [zero]
        when: [always]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values when |x| is below 2.65e-23 and |y| is below 2.65e-23 and the dtype is bfloat16 or float32"
    example: "atan2([0.], [1e-38]): got [inf], expected [1.0000001e38]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 6, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "77091526"
    title: "div: backward gives wrong values in some cases"
    example: "div([-1e-27], [-1e-30]): got [inf], expected [1e33]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 10, dtypes: [float16, bfloat16, float32, float64, complex64]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: ["rounding_mode is None and the dtype is bfloat16, float32 or complex64",
          rounding_mode is None, the dtype is float16]

  - id: "e96f3c74"
    title: "softsign: backward gives wrong values when |x| is above 1.85e19 and the dtype is bfloat16, float32 or complex64, or |x| is at least 255 and the dtype is float16"
    example: "softsign([-1e24]): got [1e-24], expected [0.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 7, dtypes: [float16, bfloat16, float32, complex64]}
    covers:
      - ops: [softsign]
        pass: [backward]
        kind: value
        as: [far off]
        when: ["the dtype is bfloat16, float32 or complex64", the dtype is float16]

  - id: "5bd87c48"
    title: "binary_cross_entropy_with_logits: forward gives wrong values when input holds inf"
    example: "binary_cross_entropy_with_logits([inf], [0.5]): got nan, expected inf"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 7, dtypes: [bfloat16, float32, float64]}
    covers:
      - ops: [binary_cross_entropy_with_logits]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [input holds inf]

  - id: "c96efe4f"
    title: "hardshrink, softshrink: forward gives wrong values when x holds NaN"
    example: "hardshrink([nan]): got [0.], expected [nan]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 44, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [hardshrink, softshrink]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [x holds NaN]
      - ops: [hardshrink, softshrink]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x holds NaN]

  - id: "899058cc"
    title: "prelu: forward gives wrong values when weight holds NaN or inf"
    example: "prelu([1.], -inf): got [nan], expected [1.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 21, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [prelu]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [weight holds NaN or inf]

  - id: "688a6574"
    title: "div: forward gives wrong values when x is below 0 and y holds inf, or x is above 0 and y holds -inf"
    example: "div([-1.], [inf], rounding_mode='floor'): got [-0.], expected [-1.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [y holds inf, y holds -inf]

  - id: "384397b5"
    title: "leaky_relu: forward gives wrong values when negative_slope = 0.0 and x holds inf"
    example: "leaky_relu([inf], negative_slope=0.0): got [nan], expected [inf]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [leaky_relu]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [negative_slope = 0.0 and x holds inf]
      - ops: [leaky_relu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [negative_slope = 0.0 and x holds inf]

  - id: "e3029cf1"
    title: "pow: backward gives wrong values when y holds a zero, and either x holds NaN, or |x| is between 0 and 2.94e-39 and the dtype is bfloat16, float32 or complex64"
    example: "pow([nan], [0.]): got [nan], expected [0.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 9, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds NaN and y holds a zero,
          "y holds a zero and the dtype is bfloat16, float32 or complex64"]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "7c40eb04"
    title: "scatter_reduce: forward gives wrong values when reduce = \"amin\" and src starts with NaN and index repeats an index along dim"
    example: "scatter_reduce([1.], dim=0, index=[0, 0], src=[nan, 2.], reduce='amin'): got [2.], expected [nan]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [scatter_reduce]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: ["reduce = \"amin\" and src starts with NaN and index repeats an index along dim"]

  - id: "0c7d8113"
    title: "floor_divide: forward gives wrong values"
    example: "floor_divide([1.], [-inf]): got [-0.], expected [-1.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 15, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]

  - id: "426b9c06"
    title: "selu: forward gives wrong values"
    example: "selu(x[32]): got -1.7580142 at [21], expected -1.75801952"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 69, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [factor 0.99999906, slightly off]
        when: [always]
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [factor 0.99999906, not finite, slightly off]
        when: [always]
      - ops: [selu]
        pass: [second_order]
        kind: value
        as: [factor 0.99999712, slightly off]
        when: [always]

  - id: "1388ed36"
    title: "adam: forward gives wrong values when lr > 0"
    example: "adam([1.], [[1.]], lr=1.0, betas=[0.0, 0.9], eps=1e-08, weight_decay=0.0), in float64: got [-5.326772778424527e-8], expected [9.999999828202988e-9]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 17, dtypes: [float32, float64, complex64]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [lr > 0]

  - id: "15d6da17"
    title: "adamw: forward gives wrong values when lr > 0"
    example: "adamw([1.], [[1.]], lr=1.0, betas=[0.0, 0.9], eps=1e-08, weight_decay=0.0), in float64: got [-5.326772778424527e-8], expected [9.999999828202988e-9]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 16, dtypes: [float64, complex64]}
    covers:
      - ops: [adamw]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [lr > 0]

  - id: "8cc82587"
    title: "conv1d, conv2d, conv3d, conv_transpose1d and 7 more ops: forward gives wrong values when the dtype is float64"
    example: "conv1d([[1., 2., -0.1]], [[[-1.21]]]), in float64: got [[-1.2100000381469727, -2.4200000762939453, 0.1210000067949295]], expected [[-1.21, -2.42, 0.121]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 373, dtypes: [float64]}
    covers:
      - ops: [conv1d, conv2d, conv3d, erfinv, instance_norm, layer_norm]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [the dtype is float64]
      - ops: [conv1d, conv2d, conv3d]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [conv_relu_pool, transformer_block]
        pass: [forward, second_order]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [conv_relu_pool, instance_norm, layer_norm]
        pass: [backward]
        kind: value
        as: [far off, slightly off]
        when: [the dtype is float64]
      - ops: [conv_transpose1d, conv_transpose2d, conv_transpose3d]
        pass: [forward, backward]
        kind: value
        as: [slightly off, zero]
        when: [the dtype is float64]
      - ops: [erfinv]
        pass: [backward, second_order]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [layer_norm]
        pass: [second_order]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [residual_block, rms_norm, rotary_embedding]
        pass: [forward, backward, second_order]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [transformer_block]
        pass: [backward]
        kind: value
        as: [far off, slightly off, tail, zero]
        when: [the dtype is float64]

  - id: "b5452905"
    title: "log10: backward gives wrong values when the dtype is float64"
    example: "log10([1., 2., 3.]), in float64: got [0.4342944622039795, 0.21714723110198975, 0.14476482073465982], expected [0.43429448190325187, 0.21714724095162594, 0.14476482730108395]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 29, dtypes: [float64]}
    covers:
      - ops: [log10]
        pass: [backward, second_order]
        kind: value
        as: [factor 0.9999999546]
        when: [the dtype is float64]

  - id: "b1a48cc6"
    title: "log2: backward gives wrong values when the dtype is float64"
    example: "log2([1., 2., 3.]), in float64: got [1.4426950216293335, 0.7213475108146667, 0.48089834054311115], expected [1.4426950408889634, 0.7213475204444817, 0.48089834696298783]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 29, dtypes: [float64]}
    covers:
      - ops: [log2]
        pass: [backward, second_order]
        kind: value
        as: [factor 0.9999999867]
        when: [the dtype is float64]

  - id: "c1b53c5a"
    title: "adagrad: forward gives wrong values mostly when lr is not whole and the dtype is float64 or complex64"
    example: "adagrad([1.], [[1.]], lr=0.1, lr_decay=0.0, weight_decay=0.0, initial_accumulator_value=0.0, eps=1e-10), in float64: got [0.8999999985198839], expected [0.90000000001]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 22, dtypes: [float64, complex64]}
    covers:
      - ops: [adagrad]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [always]

  - id: "4843eba6"
    title: "adam_uncorrected: forward gives wrong values when lr is not whole and the dtype is float64"
    example: "adam_uncorrected([1.], [[1.]], lr=0.1, betas=[0.0, 0.9], eps=1e-08, weight_decay=0.0), in float64: got [0.683772239271001], expected [0.6837722439831617]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 15, dtypes: [float64]}
    covers:
      - ops: [adam_uncorrected]
        pass: [forward]
        kind: value
        as: [factor 1.000000015, slightly off]
        when: [lr is not whole and the dtype is float64]

  - id: "c7b9c5cb"
    title: "arange: forward gives wrong values when end > 1 and step = 0.1"
    example: "arange(-100, 300, 0.1): got 69.3974152 at [1694], expected 69.4"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [arange]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [end > 1 and step = 0.1]

  - id: "759bfdb1"
    title: "elu: forward gives wrong values when x is between -0.03 and 0"
    example: "elu([-0.01]), in bfloat16: got [-0.0117], expected [-0.00995]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 32, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [always]

  - id: "8272c744"
    title: "group_norm: forward gives wrong values when input.shape[1] is at least 4 and the dtype is float64"
    example: "group_norm([[1., 2., -1., -0.1]], num_groups=2), in float64: got [[-0.9999799728393555, 0.9999799728393555, -0.999975323677063, 0.9999753832817078]], expected [[-0.9999800005999799, 0.9999800005999799, -0.9999753095564323, 0.9999753095564325]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 28, dtypes: [float64]}
    covers:
      - ops: [group_norm]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [the dtype is float64]
      - ops: [group_norm]
        pass: [backward]
        kind: value
        as: [far off, slightly off]
        when: [the dtype is float64]

  - id: "bca32155"
    title: "rmsprop: forward gives wrong values mostly when lr is not whole and the dtype is float64 or complex64"
    example: "rmsprop([1.], [[1.]], lr=0.1, alpha=0.0, eps=1e-08, weight_decay=0.0, momentum=0.0), in float64: got [0.8999999995098839], expected [0.900000001]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 23, dtypes: [float64, complex64]}
    covers:
      - ops: [rmsprop]
        pass: [forward]
        kind: value
        as: [far off, slightly off]
        when: [always]

  - id: "01a63d52"
    title: "round: forward gives wrong values mostly when decimals > 0 and the dtype is bfloat16 or float64"
    example: "round([1., 2., 3.], decimals=1), in float64: got [1.0000000149011612, 2.0000000298023224, 3.0000000447034836], expected [1., 2., 3.]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [bfloat16, float64]}
    covers:
      - ops: [round]
        pass: [forward]
        kind: value
        as: [factor 1.000000015, factor 1.000000047]
        when: [decimals > 0 and the dtype is bfloat16 or float64]

  - id: "406cce6e"
    title: "sgd: forward gives wrong values when lr is not whole and the dtype is float64"
    example: "sgd([1.], [[1.]], lr=0.1, momentum=0.0, dampening=0.0, weight_decay=0.0), in float64: got [0.8999999985098839], expected [0.9]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 16, dtypes: [float64]}
    covers:
      - ops: [sgd]
        pass: [forward]
        kind: value
        as: [factor 0.9999999851, factor 1.000000015, slightly off]
        when: [lr is not whole and the dtype is float64]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values mostly when the length along dim is above 192 and x is positive throughout and the dtype is float16, bfloat16, uint8 or int8"
    example: "cumsum(x[193] of 1., 2., 3., 4., 5., 6., 7., ..., dim=0), in bfloat16: got 688 at [190], expected 759"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 6, dtypes: [float16, bfloat16, uint8, int8]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [tail]
        when: [always]
      - ops: [cumsum]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "b8a589d9"
    title: "erf: forward gives wrong values when |x| is between 0 and 0.1 and the dtype is float32"
    example: "erf([1e-7]): got [0.], expected [1.1283792e-7]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [erf]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [the dtype is float32]

  - id: "3ca6d790"
    title: "scaled_dot_product_attention: forward gives wrong values mostly when scale is None and query.shape[-1] is not a power of two and key.shape[-2] is at least 2 and the dtype is float64"
    example: "scaled_dot_product_attention([[1., 2., 3.]], [[-1., -2., -3.], [-4., -5., -6.]], [[0.], [1.]]), in float64: got [[3.0666634270081986e-5]], expected [[3.066662855021007e-5]]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 57, dtypes: [float64]}
    covers:
      - ops: [biased_attention]
        pass: [forward, backward]
        kind: value
        as: [not finite, slightly off]
        when: [always]
      - ops: [biased_attention]
        pass: [second_order]
        kind: value
        as: [slightly off]
        when: [always]
      - ops: [scaled_dot_product_attention]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [always]
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [factor 0.999999988, factor 1.00000016, slightly off]
        when: [always]

  - id: "86292a80"
    title: "interpolate: forward gives wrong values in some cases"
    example: "interpolate([[[[1.], [2.]]]], size=[7, 9], mode='nearest-exact'), in float64: got 1.0 at [0, 0, 3, 1], expected 2.0"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float64]}
    covers:
      - ops: [interpolate]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "e474bce8"
    title: "celu: forward gives wrong values mostly when x is below 0, and either x is above -1.4e-4, or alpha is at least 0.672 and x is above -0.08"
    example: "celu([-1e-32]): got [0.], expected [-1e-32]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 36, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [slightly off, zero]
        when: [always]

  - id: "4f723b2b"
    title: "selu: forward gives wrong values when x is between -3e-5 and 0 and the dtype is float32"
    example: "selu([-1e-32]): got [0.], expected [-1.7580993e-32]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 15, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [far off, zero]
        when: [always]
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "064d2dc6"
    title: "selu: backward gives wrong values when x is above 0 and at most 1.8e-301"
    example: "selu([1., 1., 1e-308]), in float64, cotangent [1., 2., 3.]: got [1.0507, 2.1014, 3.1521], expected [1.0507009873554805, 2.101401974710961, 3.1521029620664414]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float64]}
    covers:
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [factor 0.99999906]
        when: [always]

  - id: "5a2c2645"
    title: "cumprod, cumsum, sum: forward computes in another dtype"
    example: "cumprod([-10, -9, 2], dim=0), in int8: got [-10, 90, -76], expected [-10, 90, 180]"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 56, dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32]}
    covers:
      - ops: [batch_norm_update, cumsum, sum]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]
      - ops: [cumprod]
        pass: [forward]
        kind: value
        as: [tail]
        when: [always]
      - ops: [swiglu]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [always]

  - id: "7325a845"
    title: "add, batch_norm, binary_cross_entropy, bitwise_and and 15 more ops: mixed dtypes are promoted to another dtype"
    example: "searchsorted([1.], [1.]): uint32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 97, dtypes: [float16, bfloat16, float32, float64, uint8, int32, int64]}
    covers:
      - ops: [add, floor_divide, mul, remainder, sub]
        pass: [forward]
        kind: dtype
        as: [float32, float64, int64]
        when: [always]
      - ops: [batch_norm, binary_cross_entropy, group_norm, layer_norm, rms_norm]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [always]
      - ops: [bitwise_and, bitwise_left_shift, bitwise_or, bitwise_right_shift, bitwise_xor]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [always]
      - ops: [bucketize, searchsorted]
        pass: [forward]
        kind: dtype
        as: [uint32]
        when: [always]
      - ops: [div, pow]
        pass: [forward]
        kind: dtype
        as: [float32, float64]
        when: [always]

  - id: "45c392eb"
    title: "add, bitwise_and, bitwise_or, bitwise_xor and 2 more ops: a Python number gives the result another dtype"
    example: "add(1, [True]), in bool: int32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 12, dtypes: [bool]}
    covers:
      - ops: [add, bitwise_and, bitwise_or, bitwise_xor, mul, where]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

  - id: "5c78a23c"
    title: "all, any, bernoulli: results are bool where another dtype is expected"
    example: "bernoulli([0.5]): bool"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 84, dtypes: [float16, bfloat16, float32, float64, uint8]}
    covers:
      - ops: [all, any, bernoulli]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [always]

  - id: "f05ddd02"
    title: "argmax, argmin, argsort, bucketize and 15 more ops: an integer result has another dtype"
    example: "argmax([1.]): uint32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3068, dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, bool]}
    covers:
      - ops: [argmax, argmin, argsort, bucketize, kthvalue, lu_factor, max, min, searchsorted,
          sort]
        pass: [forward]
        kind: dtype
        as: [uint32]
        when: [always]
      - ops: [count_nonzero]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [cumprod]
        pass: [forward]
        kind: dtype
        as: [bool, int16, int32, int8, uint8]
        when: [always]
      - ops: [cumsum]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int8, uint8]
        when: [always]
      - ops: [einsum, prod_axes, trace]
        pass: [forward]
        kind: dtype
        as: [int32, uint32]
        when: [always]
      - ops: [prod, sum]
        pass: [forward]
        kind: dtype
        as: [bool, int16, int32, int8, uint32, uint8]
        when: [always]
      - ops: [square]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [always]

  - id: "debd5f3f"
    title: "argmax, argmin, argsort, bucketize and 6 more ops: results are uint32 where another dtype is expected"
    example: "argmax([1]), in int64: uint32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 144, dtypes: [uint8, int64]}
    covers:
      - ops: [argmax, argmin, argsort, bucketize, dot, kthvalue, max, min, searchsorted, sort]
        pass: [forward]
        kind: dtype
        as: [uint32]
        when: [always]

  - id: "781cfdb6"
    title: "count_nonzero, dot, masked_fill: results are int32 where another dtype is expected"
    example: "count_nonzero([1]), in int64: int32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 55, dtypes: [int8, int16, int64, bool]}
    covers:
      - ops: [count_nonzero, dot, masked_fill]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

  - id: "5ea5c5f7"
    title: "count_nonzero, matrix_norm, vector_norm: a result has another dtype where complex numbers meet real ones"
    example: "matrix_norm([[1+0j]], ord=1), in complex64: complex64"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 11, dtypes: [complex64]}
    covers:
      - ops: [count_nonzero]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [matrix_norm, vector_norm]
        pass: [forward]
        kind: dtype
        as: [complex64]
        when: [always]

  - id: "9cf65aef"
    title: "hardtanh, interpolate, median, relu6: results are float32 where another dtype is expected"
    example: "hardtanh([1]), in int16: float32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 190, dtypes: [float16, bfloat16, uint8, int8, int16, int32, int64]}
    covers:
      - ops: [hardtanh, interpolate, median, relu6]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [always]

  - id: "5ff5de90"
    title: "biased_attention: forward raises ValueError when bias is float32 and the dtype is a half type"
    example: "biased_attention([[1.]], [[1.]], [[1.]], [1.]), in bfloat16, bias float32: ValueError: [scaled_dot_product_attention] Mask type must promote to output type bfloat16."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
    covers:
      - ops: [biased_attention]
        pass: [forward]
        kind: exception
        as: ["ValueError: [scaled_dot_product_attention] Mask type must promote to output type T."]
        when: [bias is float32 and the dtype is a half type]

  - id: "402fbbfa"
    title: "avg_pool1d, max_pool1d, max_pool3d: accepts a call in which the kernel is larger than the input"
    example: "avg_pool1d([[1., 2.]], kernel_size=3): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [avg_pool1d, max_pool1d, max_pool3d]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2a2792bf"
    title: "celu: accepts a call in which alpha is zero"
    example: "celu([1.], alpha=0.0): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "f1767734"
    title: "cholesky: accepts a call in which the matrix is not positive definite"
    example: "cholesky([[1., 2.], [2., 1.]]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [cholesky]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "3704f42e"
    title: "conv1d, conv2d: accepts a call in which the padding is negative"
    example: "conv1d([[1., 2.]], [[[1.]]], stride=2, padding=-1): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [conv1d, conv2d]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "435a7875"
    title: "conv_transpose1d: accepts a call in which output_padding is not below the stride"
    example: "conv_transpose1d([[1.]], [[[1.]]], stride=2, output_padding=2): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv_transpose1d]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "c906dc69"
    title: "flip: accepts a call in which an axis is repeated"
    example: "flip([[1., 2., 3.], [4., 5., 6.]], dims=[1, -1]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [flip]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "a01eced0"
    title: "hardtanh: accepts a call in which min_val is above max_val"
    example: "hardtanh([1.], min_val=1.0, max_val=-1.0): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "84a3f6f3"
    title: "huber_loss: accepts a call in which delta is zero"
    example: "huber_loss([1.], [1.], delta=0.0): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [huber_loss]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2591d6cd"
    title: "index_select: accepts a call in which the index is a matrix"
    example: "index_select([[1., 2., 3.], [4., 5., 6.]], dim=0, index=[[1, 1], [1, 0]]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "20b2253d"
    title: "instance_norm: accepts a call in which one value an image has no variance"
    example: "instance_norm([[[1.]]]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "cce0c53b"
    title: "isclose: accepts a call in which rtol is negative"
    example: "isclose([1.], [1.], rtol=-1.0): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "9898a2af"
    title: "outer: accepts a call in which an operand is a matrix"
    example: "outer([[1., 2., 3.], [4., 5., 6.]], [1., 2., 3.]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [outer]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "fafbe7eb"
    title: "pad: accepts a call in which the reflection is longer than the axis"
    example: "pad([[1., 2., 3.], [4., 5., 6.]], pad=[3, 0], mode='reflect'): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "34197344"
    title: "randint: accepts a call in which the range is empty"
    example: "randint(3, 3, [2]), in int32: a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [randint]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "7a4fcdd9"
    title: "roll: accepts a call in which the lists differ in length"
    example: "roll([[1., 2., 3.], [4., 5., 6.]], shifts=[1, 1], dims=[0]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "cfc29be7"
    title: "smooth_l1_loss: accepts a call in which beta is negative"
    example: "smooth_l1_loss([1.], [1.], beta=-1.0): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [smooth_l1_loss]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "ce196487"
    title: "softshrink: accepts a call in which lambd is negative"
    example: "softshrink([1.], lambd=-1.0): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [softshrink]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "f7b686f1"
    title: "trace: accepts a call in which the input is not a matrix"
    example: "trace([[[1., 2.], [3., 4.]], [[5., 6.], [7., 8.]]]): a result"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [trace]
        pass: [forward]
        kind: no_error
        when: [always]

supported:
  - dtypes: [bfloat16, float32]
    levels: [quick]
    ops: [multi_head_attention]
  - dtypes: [bfloat16, float32, float64]
    levels: [quick]
    ops: [adam_uncorrected]
  - dtypes: [bfloat16, float32, float64, complex64]
    levels: [quick]
    ops: [adagrad, adam, adamw, rmsprop, sgd]
  - dtypes: [complex64]
    levels: [quick]
    ops: [conj, imag, irfft, irfft2, irfftn, istft, real, sgn, vdot]
  - dtypes: [float16, bfloat16, float32]
    levels: [quick]
    ops: [rand_like]
  - dtypes: [float16, bfloat16, float32, float64]
    levels: [quick]
    ops: [avg_pool1d, avg_pool2d, avg_pool3d, batch_norm, bernoulli, binary_cross_entropy,
      binary_cross_entropy_with_logits, celu, conv1d, conv2d, conv3d, conv_transpose1d,
      conv_transpose2d, conv_transpose3d, cosine_similarity, cross_entropy, dropout, dropout2d,
      elu, float8_round_trip, gaussian_nll_loss, gelu, glu, group_norm, gru_cell, hardshrink,
      hardswish, huber_loss, instance_norm, interpolate, kl_div, layer_norm, leaky_relu,
      linspace, log_softmax, logaddexp, logsigmoid, lstm_cell, margin_ranking_loss, max_pool1d,
      mish, mse_loss, nll_loss, prelu, randn_like, rms_norm, rotary_embedding,
      scaled_dot_product_attention, selu, silu, smooth_l1_loss, softmax, softmax_all, softmin,
      softplus, softshrink]
  - dtypes: [float16, bfloat16, float32, float64, complex64]
    levels: [quick]
    ops: [addmm, addmv, baddbmm, bilinear, bmm, l1_loss, linear, logcumsumexp, logsumexp,
      matmul, mean, mm, mv, pow, std, tensordot, var, vecdot, vector_norm]
  - dtypes: [float16, bfloat16, float32, float64, int32, int64]
    levels: [quick]
    ops: [arange]
  - dtypes: [float16, bfloat16, float32, float64, int64]
    levels: [quick]
    ops: [index_reduce]
  - dtypes: [float16, bfloat16, float32, float64, int64, bool, complex64]
    levels: [quick]
    ops: [meshgrid, tensor_split]
  - dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
    levels: [quick]
    ops: [hardtanh]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int32, int64]
    levels: [quick]
    ops: [aminmax, bucketize, searchsorted]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [argmax, argmin, atan2, ceil, clamp, floor, floor_divide, kthvalue, max_pool2d,
      max_pool3d, maximum_scalar, median, minimum_scalar, relu, relu6, remainder, round, trunc]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [amax, amin, argsort, deg2rad, erf, erfinv, expm1, eye, full, ge, gt, le, lt, max,
      maximum, min, minimum, rad2deg, sigmoid, sign, sort]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool,
      complex64]
    levels: [quick]
    ops: [acos, acosh, add, all, any, asin, asinh, atan, atanh, cat, chunk, clone, cos, cosh,
      count_nonzero, cumprod, cumsum, detach, diag, diagonal, diff, dynamic_slice, embedding,
      eq, exp, expand, flatten, flip, full_like, gather, getitem, index_add, index_put,
      index_select, isclose, isfinite, isinf, isnan, kron, log, log10, log1p, log2,
      logical_and, logical_not, logical_or, logical_xor, masked_fill, movedim, mul, nan_to_num,
      narrow, ne, ones_like, outer, pad, permute, prod, reciprocal, repeat_interleave, reshape,
      roll, rsqrt, scatter, scatter_add, scatter_reduce, select, sin, sinh, split, sqrt,
      square, squeeze, stack, sum, take, take_along_dim, tan, tanh, tile, to, transpose, tril,
      triu, unbind, unflatten, unsqueeze, where, zeros_like]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, complex64]
    levels: [quick]
    ops: [abs, cross, div, dot, einsum, inner, neg, softsign, sub, trace]
  - dtypes: [float32]
    levels: [quick]
    ops: [blackman_window, fftfreq, hamming_window, hann_window, rfft, rfft2, rfftfreq, rfftn]
  - dtypes: [float32, complex64]
    levels: [quick]
    ops: [fft, fft2, fftn, ifft, ifft2, ifftn, stft]
  - dtypes: [float32, float64]
    levels: [quick]
    ops: [solve]
  - dtypes: [float32, float64, complex64]
    levels: [quick]
    ops: [matrix_norm]
  - dtypes: [float32, float64, int64, complex64]
    levels: [quick]
    ops: [fftshift, ifftshift]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64, complex64]
    levels: [quick]
    ops: [prod_axes]
  - dtypes: [int32, int64]
    levels: [quick]
    ops: [randint, randperm]
  - dtypes: [uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [bitwise_left_shift, bitwise_right_shift]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor]
  - dtypes: [bfloat16, float32]
    by_expr: true
    levels: [quick]
    ops: [fill_by_steps]
  - dtypes: [bfloat16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [dampened_accumulator, lamb, running_mean_accumulator]
  - dtypes: [bfloat16, float32, int64]
    by_expr: true
    levels: [quick]
    ops: [copy_within, swap_rows]
  - dtypes: [float16, bfloat16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [apply_rotary, batch_norm_update, biased_attention, conv_relu_pool, mlp,
      residual_block, soft_cross_entropy, swiglu, to_integer, transformer_block]
  - dtypes: [float16, bfloat16, float32, float64, int64]
    by_expr: true
    levels: [quick]
    ops: [augmented_assignment]
  - dtypes: [float16, bfloat16, float32, float64, int8, int64, bool]
    by_expr: true
    levels: [quick]
    ops: [setitem_by_mask, setitem_by_tensors]
  - dtypes: [float16, bfloat16, float32, float64, int8, int64, bool, complex64]
    by_expr: true
    levels: [quick]
    ops: [setitem]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [clamp_between, remainder_of_scalar]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool,
      complex64]
    by_expr: true
    levels: [quick]
    ops: [index_by_tensors]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, complex64]
    by_expr: true
    levels: [quick]
    ops: [pow_scalar]
  - dtypes: [float16, bfloat16, float32, int8]
    by_expr: true
    levels: [quick]
    ops: [kv_cache_update]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    levels: [quick]
    ops: [graph_detached_branch, graph_doubling, graph_intermediate_output, graph_residual,
      graph_unequal_branches, graph_unused_branch, twice_squared]
  - dtypes: [float32, float64, complex64]
    by_expr: true
    levels: [quick]
    ops: [graph_broadcast_reuse, graph_diamond, graph_reuse]
  - dtypes: [float32, float64, int64]
    by_expr: true
    levels: [quick]
    ops: [add_rows_to_themselves]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [pow_integer]
  - dtypes: [complex64]
    forward_only: true
    levels: [quick]
    ops: [conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d, expm1,
      gru_cell, logaddexp, lstm_cell, sigmoid, solve]
  - dtypes: [float32, complex64]
    forward_only: true
    levels: [quick]
    ops: [eig, eigvals]
  - dtypes: [float32, float64, complex64]
    forward_only: true
    levels: [quick]
    ops: [cholesky, cholesky_inverse, det, eigh, eigvalsh, inv, lu, lu_factor, pinv, qr,
      slogdet, solve_triangular, svd, svdvals]
  - dtypes: [complex64]
    forward_only: true
    by_expr: true
    levels: [quick]
    ops: [index_by_mask, repeat_each]

limits:
  - reason: Boolean indices not supported
    pass: backward
    cases:
      setitem_by_mask: "second_order:float32 second_order:float64"
  - reason: VJP not implemented for scatter_prod
    pass: backward
    cases:
      index_reduce: "eknnw gsnvg imrpp lfvcb mawsj nkwdr objkb ppzif pxxac qteyu smfnb xizgf"
      scatter_reduce: "bqceg hcrtu hgcaf jpuce kfjhb lerix lwxee mdpmu pxahh riaak vucgi wowvh
        xvsfd"
  - reason: "[Convolution::eval] got unsupported data type"
    pass: backward
    cases:
      conv1d: "second_order:float64 tsziu"
      conv2d: "second_order:float64"
      conv3d: "second_order:float64"
      conv_transpose1d: "second_order:float64"
  - reason: "[Primitive::vjp] Not implemented for SVD"
    pass: backward
    cases:
      matrix_norm: "aylps bqbom btjqg cccxr cdyea ceicy ctcos cxbev egymj emqlf gerzh gfhsl
        ggfwb gsybz gzgdc idhno irmmu jnxug jsxcf kaakx kevcc laizd lvbcy lwvkh murys nhktr
        prkxy pxyed qyjao second_order:float32 second_order:float64 spvcv svdbh tzxte uvfhe
        vaxft vktyo vquxo wfgvx wmvxh wyhpi ygeyf ykwyx zdcgs"
  - reason: "[nan_to_num] Does not yet support given type"
    pass: backward
    cases:
      nan_to_num: "second_order:float64"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32 second_order:float64"
  - reason: "at[...] cannot reduce by mean"
    pass: backward
    cases:
      index_reduce: "second_order:float32 second_order:float64"
      scatter_reduce: "second_order:float32 second_order:float64"
  - reason: "at[...] cannot set; that is an assignment"
    pass: backward
    cases:
      index_put: "yvhfb"
  - reason: avg_pool1d takes only ceil_mode=False
    pass: backward
    cases:
      avg_pool1d: "second_order:float32 second_order:float64"
  - reason: avg_pool2d takes only ceil_mode=False
    pass: backward
    cases:
      avg_pool2d: "second_order:float32 second_order:float64"
  - reason: avg_pool3d takes only divisor_override=None
    pass: backward
    cases:
      avg_pool3d: "second_order:float32 second_order:float64"
  - reason: classes cannot be weighted
    pass: backward
    cases:
      cross_entropy: "second_order:float32 second_order:float64"
  - reason: conv_transpose3d takes only groups=1
    pass: backward
    cases:
      conv_transpose3d: "second_order:float32 second_order:float64"
  - reason: embedding takes only padding_idx=None
    pass: backward
    cases:
      embedding: "second_order:float32 second_order:float64"
  - reason: index_add takes only alpha=1
    pass: backward
    cases:
      index_add: "second_order:float32 second_order:float64"
  - reason: instance_norm takes only use_input_stats=True
    pass: backward
    cases:
      instance_norm: "second_order:float32 second_order:float64"
  - reason: istft takes only return_complex=False
    pass: backward
    cases:
      istft: "second_order:complex64"
  - reason: kl_div takes only log_target=True
    pass: backward
    cases:
      kl_div: "second_order:float32 second_order:float64"
  - reason: "leaky_relu is defined as maximum(slope * x, x)"
    pass: backward
    cases:
      leaky_relu: "second_order:float32 second_order:float64"
  - reason: max_pool1d takes only ceil_mode=False
    pass: backward
    cases:
      max_pool1d: "second_order:float32 second_order:float64"
  - reason: max_pool2d takes only dilation=1
    pass: backward
    cases:
      max_pool2d: "second_order:float32 second_order:float64"
  - reason: max_pool3d takes only ceil_mode=False
    pass: backward
    cases:
      max_pool3d: "second_order:float32 second_order:float64"
  - reason: moveaxis moves one axis
    pass: backward
    cases:
      movedim: "second_order:float32 second_order:float64"
  - reason: mse_loss takes no weight
    pass: backward
    cases:
      mse_loss: "second_order:float32 second_order:float64"
  - reason: no class can be ignored
    pass: backward
    cases:
      nll_loss: "second_order:float32 second_order:float64"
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
  - reason: softplus takes only beta=1
    pass: backward
    cases:
      softplus: "second_order:float32 second_order:float64"
  - reason: sort takes only descending=False
    pass: backward
    cases:
      sort: "second_order:float32 second_order:float64"
  - reason: sub takes only alpha=1
    pass: backward
    cases:
      sub: "second_order:float32 second_order:float64"
  - reason: target probabilities must add up to 1
    pass: backward
    cases:
      soft_cross_entropy: "second_order:float32 second_order:float64"
  - reason: the adapter does not accumulate gradients
    pass: backward
    each: "use=accumulate"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, addmm, addmv, amax, amin, aminmax,
      apply_rotary, asin, asinh, atan, atan2, atanh, augmented_assignment, avg_pool1d,
      avg_pool2d, avg_pool3d, baddbmm, batch_norm, biased_attention, bilinear,
      binary_cross_entropy, binary_cross_entropy_with_logits, bmm, cat, ceil, celu, chunk,
      clamp, clamp_between, clone, conj, conv1d, conv2d, conv3d, conv_relu_pool,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, copy_within, cos, cosh,
      cosine_similarity, cross, cross_entropy, cumprod, cumsum, deg2rad, detach, diag,
      diagonal, diff, div, dot, dynamic_slice, einsum, elu, embedding, erf, erfinv, exp,
      expand, expm1, fft, fft2, fftn, fftshift, fill_by_steps, flatten, flip, floor, gather,
      gaussian_nll_loss, gelu, getitem, glu, graph_broadcast_reuse, graph_deep_chain,
      graph_detached_branch, graph_diamond, graph_doubling, graph_intermediate_output,
      graph_residual, graph_reuse, graph_unequal_branches, graph_unused_branch, group_norm,
      gru_cell, hardshrink, hardswish, hardtanh, huber_loss, ifft, ifft2, ifftn, ifftshift,
      imag, index_add, index_by_tensors, index_select, inner, instance_norm, irfft, irfft2,
      irfftn, istft, kron, kthvalue, kv_cache_update, l1_loss, layer_norm, leaky_relu, linear,
      log, log10, log1p, log2, log_softmax, logaddexp, logcumsumexp, logsigmoid, logsumexp,
      lstm_cell, margin_ranking_loss, masked_fill, matmul, matrix_norm, max, max_pool1d,
      max_pool2d, max_pool3d, maximum, maximum_scalar, mean, median, meshgrid, min, minimum,
      minimum_scalar, mish, mlp, mm, movedim, mse_loss, mul, multi_head_attention, mv,
      nan_to_num, narrow, neg, nll_loss, outer, pad, permute, pow, pow_scalar, prelu, prod,
      prod_axes, rad2deg, real, reciprocal, relu, relu6, remainder, repeat_interleave, reshape,
      residual_block, rfft, rfft2, rfftn, rms_norm, roll, rotary_embedding, round, rsqrt,
      scaled_dot_product_attention, scatter_add, scatter_reduce, select, selu, setitem,
      setitem_by_mask, setitem_by_tensors, sgn, sigmoid, sign, silu, sin, sinh, smooth_l1_loss,
      softmax, softmax_all, softmin, softplus, softshrink, softsign, solve, sort, split, sqrt,
      square, squeeze, stack, std, stft, sub, sum, swap_rows, swiglu, take, take_along_dim,
      tan, tanh, tensor_split, tensordot, tile, to, trace, transformer_block, transpose, tril,
      triu, trunc, twice_squared, unbind, unflatten, unsqueeze, var, vdot, vecdot, vector_norm,
      where]
  - reason: the adapter has no vjp_twice method
    pass: backward
    each: "use=retained"
    ops: [abs, acos, acosh, add, add_rows_to_themselves, addmm, addmv, amax, amin, aminmax,
      apply_rotary, asin, asinh, atan, atan2, atanh, augmented_assignment, avg_pool1d,
      avg_pool2d, avg_pool3d, baddbmm, batch_norm, biased_attention, bilinear,
      binary_cross_entropy, binary_cross_entropy_with_logits, bmm, cat, ceil, celu, chunk,
      clamp, clamp_between, clone, conj, conv1d, conv2d, conv3d, conv_relu_pool,
      conv_transpose1d, conv_transpose2d, conv_transpose3d, copy_within, cos, cosh,
      cosine_similarity, cross, cross_entropy, cumprod, cumsum, deg2rad, detach, diag,
      diagonal, diff, div, dot, dropout, dropout2d, dynamic_slice, einsum, elu, embedding, erf,
      erfinv, exp, expand, expm1, fft, fft2, fftn, fftshift, fill_by_steps, flatten, flip,
      floor, gather, gaussian_nll_loss, gelu, getitem, glu, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, group_norm, gru_cell, hardshrink, hardswish, hardtanh, huber_loss,
      ifft, ifft2, ifftn, ifftshift, imag, index_add, index_by_tensors, index_select, inner,
      instance_norm, irfft, irfft2, irfftn, istft, kron, kthvalue, kv_cache_update, l1_loss,
      layer_norm, leaky_relu, linear, log, log10, log1p, log2, log_softmax, logaddexp,
      logcumsumexp, logsigmoid, logsumexp, lstm_cell, margin_ranking_loss, masked_fill, matmul,
      matrix_norm, max, max_pool1d, max_pool2d, max_pool3d, maximum, maximum_scalar, mean,
      median, meshgrid, min, minimum, minimum_scalar, mish, mlp, mm, movedim, mse_loss, mul,
      multi_head_attention, mv, nan_to_num, narrow, neg, nll_loss, outer, pad, permute, pow,
      pow_scalar, prelu, prod, prod_axes, rad2deg, real, reciprocal, relu, relu6, remainder,
      repeat_interleave, reshape, residual_block, rfft, rfft2, rfftn, rms_norm, roll,
      rotary_embedding, round, rsqrt, scaled_dot_product_attention, scatter_add,
      scatter_reduce, select, selu, setitem, setitem_by_mask, setitem_by_tensors, sgn, sigmoid,
      sign, silu, sin, sinh, smooth_l1_loss, softmax, softmax_all, softmin, softplus,
      softshrink, softsign, solve, sort, split, sqrt, square, squeeze, stack, std, stft, sub,
      sum, swap_rows, swiglu, take, take_along_dim, tan, tanh, tensor_split, tensordot, tile,
      to, trace, transformer_block, transpose, tril, triu, trunc, twice_squared, unbind,
      unflatten, unsqueeze, var, vdot, vecdot, vector_norm, where]
  - reason: "the index must span the input's other axes"
    pass: backward
    cases:
      scatter: "sysoa"
  - reason: "the layer takes a bias, but no groups"
    pass: backward
    cases:
      conv_transpose2d: "second_order:float32 second_order:float64"
  - reason: the norms are taken before broadcasting
    pass: backward
    cases:
      cosine_similarity: "second_order:float32 second_order:float64"
  - reason: the pass before it fails
    pass: backward
    cases:
      biased_attention: "promotion:bfloat16 promotion:float16"
      getitem: "wuyul"
      setitem_by_mask: "kyyos"
      solve: "triples:float32"
      vecdot: "fflxz uksso"
  - reason: the weight is not broadcast
    pass: backward
    cases:
      binary_cross_entropy_with_logits: "second_order:float32 second_order:float64"
  - reason: Adam has no weight decay
    pass: forward
    cases:
      adam: "kzonq"
  - reason: Boolean indices not supported
    pass: forward
    cases:
      index_by_mask: "eiphc"
      setitem_by_mask: "evdqp fwszu hptsl lgjuf lifjo lwgsj ncigu nnmfd rhaqz shxxb skepa
        stgpe tfsnl tyqzv vmqxu"
  - reason: Complex inputs are not supported
    pass: forward
    cases:
      det: "dnniz ifibt mxrrl yenmi"
      slogdet: "bwejw fvhvj mcrzk osaxg"
  - reason: Only inexact types are supported
    pass: forward
    cases:
      einsum: "fflcq fsqoa lqsra nldaq nlqcn rxxnu triples:int64 values:int16 values:int32
        values:int64 values:int8 values:uint8 vebfk vzdjg xwpip ztdwk"
      inner: "bmdlb cqwcr cxgic dsooa eibhm fawcs fhipg jzisy mhzcw mlqpr oovxt rrpcd smdkb
        tbmdp triples:int64 values:int16 values:int32 values:int64 values:int8 values:uint8
        wnnit"
  - reason: SGD dampens the first step too
    pass: forward
    cases:
      sgd: "anmvu bfmqg cppig cybdj dexhz ejghc esaen flcnz frghp goqji isfgt jnoyx ldtps
        lelsb meuhs nafjr pmkrg qsoko svtcj tdxjl tmvta tosqz tpuys uuzat xpkhw yqold yqpxj
        ywzwo"
  - reason: "[Convolution::eval] got unsupported data type"
    pass: forward
    cases:
      conv1d: "iplfh knmmi lxogk qgxuh rdata rtmpd zmymk zsvlh"
      conv2d: "bkgjs eoqjh mhneg nbygr qmkll vagbt vlzrn xliko zakqz zimyk"
      conv3d: "czcby fsmau"
      conv_transpose1d: "ekvkl ftili gmxgo iweoh plcbg tbjyi utyyt"
      conv_transpose2d: "cbubi ebrws enojz etlpb iosmf lbipi"
      conv_transpose3d: "rpdfo seloo tiosj wovsy wtecp"
  - reason: "[expm1] Not supported for complex64"
    pass: forward
    cases:
      expm1: "eldqr fxtkv humcx ickdz imnoj jyogg lijzu lqyce luxbb qiwgh ziixu"
  - reason: "[linalg::solve] Input arrays must promote to float32 or float64"
    pass: forward
    cases:
      solve: "qhuve rggdj"
  - reason: "[linalg::solve_triangular] Input arrays must promote to float32 or float64"
    pass: forward
    cases:
      solve_triangular: "dzywy jhmob ltyod oofgo tdjgp"
  - reason: "[nan_to_num] Does not yet support given type"
    pass: forward
    cases:
      nan_to_num: "awmzu bqqei cjrjz dncol gipcd gsqtn gtorc joytt ltnop mppqm noizi nsztc
        opwjw rickq rkose rzquf skfyn special:float64 stxpa tagnc tvser values:float64 vlxkt
        wparn xpozf xyhvr"
  - reason: "[sigmoid] Not supported for complex64"
    pass: forward
    cases:
      gru_cell: "fzudn klewy nyoew rjyhf svsuq"
      lstm_cell: "lgqqg pspjv qatjp tanuo"
      sigmoid: "dwqoc gqwfl hyhmo ixcyc jafxa phehh pvgok wcccd wnroy xkqlj zgzlg"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      argsort: "ekgcj jbvke mtkdz nkilo nxpjh ocefc srgkd uohls zqadh zvvfl"
      cosine_similarity: "igvka mnskl qdmtk rwsrv"
      cumprod: "bvysh konia kosww kudxy kybqt mckeq moirz mwlps qmmir segbn"
      cumsum: "gsnea kggax kllsb laheu nmjij rdnsk sdxtr tiqhs vjmly xbeyl"
      flip: "dqjaq hhnta luezo oafha ojjgp owrpi ptwnv rugko shugj torxd"
      gather: "acslj efgek emhvz fwhzr gjyxh ihqjf lrgzm plzln xlomt zpuxd"
      index_select: "ggqhr gzamb ktido pfrbi qtuqd szekq wqngq ydnge ydxlm yfhgf"
      kthvalue: "dyaum exwqo graca hvzqf lcgny mxzky pxrkl qvgtx trobt"
      log_softmax: "cqsdn htpza jevmf lvxpc"
      logcumsumexp: "djqdq tnxkd vgyqj xkmdn"
      logsumexp: "cctrp cfqip fmbxy kszjr"
      movedim: "bpyqx intvx lqrun misdo nrbuk ormiv pyavj tbswy txpdu wjdwc"
      scatter: "fqiyx mqzkj shyma ssywm swavj tlbqi ufwxm yqkdp yuraf yvdwv"
      scatter_add: "aeycw lkvns myhws reapk sexsz sfjmk turgy uanoa vrzig wilug"
      softmax: "ffnqq kebop pwebt tlrqw"
      softmin: "aygyn bgxqm rwdzd xjndf"
      sort: "bhzxt dllvi dojqk ixdty luxqb lwici teexk ugbfh uojyc ynxjy"
      transpose: "bplgp chwot fafbt ijdro iuhwp jmjiv mkoor myeaf voigr xvtbh"
  - reason: a causal mask is aligned at the end
    pass: forward
    cases:
      multi_head_attention: "agnvu dfgdx dryhr emapy gdjaa iaedz ifgxk lkxgb mqtwp nfxnn plqhd
        pnqym ygziz"
  - reason: a mode does not name the count of axes
    pass: forward
    cases:
      interpolate: "yftcs"
  - reason: a negative length gives an empty window
    pass: forward
    cases:
      hann_window: "invalid:float32"
  - reason: a negative place counts from the end
    pass: forward
    cases:
      kthvalue: "vjvma"
  - reason: a norm takes no shape to check
    pass: forward
    cases:
      layer_norm: "invalid:float32"
      rms_norm: "invalid:float32"
  - reason: a range to a negative end is empty
    pass: forward
    cases:
      randperm: "invalid:int32"
  - reason: a slice clamps its ends to the axis
    pass: forward
    cases:
      narrow: "invalid:float32"
  - reason: adagrad takes only initial_accumulator_value=0
    pass: forward
    cases:
      adagrad: "pcbgm"
  - reason: adagrad takes only lr_decay=0
    pass: forward
    cases:
      adagrad: "agraq awdhl bgxpc brnkt crius cuffl cyltd czeoe daezz dmofp efgph ekfat erjfr
        hmcfl hywkm ibozw ieqnu ifbta ivath jdath jkjej kpbmx leffx lyfzl mpwml mqvwm nblir
        neodw nkndc olpgi pqbgh qizwm qloyl qwtob regln rtuxq rzehu scmli spsly uehyl urgfe
        ursvz uvqnr uwrcy uxvsj vzcxg xdptl yjnoq yxdne yxpnf zdxer zejux zgtrf zpoaj zuwgt
        zwkcg"
  - reason: adagrad takes only maximize=False
    pass: forward
    cases:
      adagrad: "acjbj ajoap avhoj cddba cztpd dkhnw fnjew frzlp fyhco gsnvi hcdbe hdvhv hhivb
        hhylo iclid iqgyi izlxq jduhn jjsns nbpkb ncbqz nzkul oucko pszua pyhzx qemxh rdhlx
        rdrmu skxbj tdhcg unhvc vhbcx wuepd wvzmt xkthf yuetj zgrce"
  - reason: adagrad takes only weight_decay=0
    pass: forward
    cases:
      adagrad: "agnfx axrnz begsu brxtx dfcza ednsm emvqr eyllj fubch fwiao gjyux hicto ijfsn
        invalid:float32 iyfmc jdofs jjaxc kzlor kzxzs ndmqv ocarg oeiiu osghn ptjtf puwex
        pygak qdksx qjkrv qlvzd rcaza rtzpv rxvcw sfvoe txbvx uevxs ujnxd xkqid yedlf yfgxe
        zwesp"
  - reason: adam takes only amsgrad=False
    pass: forward
    cases:
      adam: "ajkbi asqku biisw clfiy dlqmq epcac fjmqf fsjww hdchr hpmmb hqrps injso
        invalid:float32 jlikt kmxrl ktdoy lbdoz mazkq mckxn muxnt nkmsu obdtf obqow ocfdp
        ocobi oehzc oqvlg pgafb punag regrl sgwny sigmv sjszk snsls tjmkc tmccp vezsu wknic
        xeqdb xpmte zikwp zjomr zrkcg"
  - reason: adam takes only maximize=False
    pass: forward
    cases:
      adam: "agwor akhle anjus awkxu awsmj bjchh btndv clfdj djujl dzxaf efxtf ehhsv eixwr
        emvgd eoysg evifr evzom exnjq fbhcb fpbwe fsheg fvefv gixcj glvil gpdzm gsaaa gusxy
        hablw hbhmx hiqlh ibsnk icebs idgjb idthf iouqc iublt iuyyv ivrap jqmfs jrdng jrwxx
        jwmxe kgevz klxig lskur lwioz lyriv mbrha mdrik mgvho mpwmd njbfj nwqyo nybxi ocrfv
        ogrmh olpbj paudo ppapt qggbj qhuxi qlszx qoevb qpjzt qvlew qxlmr qyykg raqwb rbbrz
        ruxhw rvdku scnok sefof srrgv stvbe tbmxm thfoj tkboy tovwz tprar tuzgp twfbj uaikv
        ueqwy uhqmb vawoo vfykk wcgou wduva wimcz wyvvi xbrau xnalj xvcsa yddak yeoed zarpc
        zihwv ziyfc zjxjs zkfkj zsudl zzamo"
  - reason: adam_uncorrected takes only weight_decay=0
    pass: forward
    cases:
      adam_uncorrected: "ahott ajktj andeu bbdyn bcpbh byoej cklzm cxjuv cxujh darhx dbtvq
        dcuvc dksel eefxz eewcs emdcp emlmr escjr etbts eypae gelau gfntl ggplf gmxzr gvouj
        gwqov hadhy hwyqj ilcsm ililr iqfgq jdmst jioeu jswci kcorf keeez kezay kqezq kqxvx
        kzcjz lavno lcvcu lkdns lkdnu lshas luqet mvuap mwqqe nbbgb ngvuw nizjj nkrbk nlrrg
        npllh ntslu nztwf odbge oidsd ojfqn okoci onmae oshlw ovetm owpcs pxyep pzcmr pzygi
        qqgdk qsjbo qsmgg qtxdo qzyve rdbev reufh rqybx rrvrp rxmsp rzedt sazhi slqmu sqidq
        srrbs ssbzo svynm tdtby tkzcx tqcxy tugqx twpcb tyfgc ueuet uhzkt vbvzq venpo vrgdu
        wbtku wjtff wkmjz wllby wtveg wukkb wzsct xbuzb xdbia xgqxu xkuxq xwlgg yewyi yxtxy
        zadhx zcqme zhgdc zisso"
  - reason: adamw takes only amsgrad=False
    pass: forward
    cases:
      adamw: "bqqap cndct cvkzt docxx dylfz ibhyu iczik ilgtw ivqjj jegtt jtoum jumlz kmutf
        lxwzh mqotb mxefz myhnr nboem ncyea npjlw ofcgo qkqhi qmojd qwifc ryeuy rzxaq tefrx
        twblt uwyhh vimkv xbcze xbppg xlgdq xwgyj yjirs ykpdo zslar"
  - reason: adamw takes only maximize=False
    pass: forward
    cases:
      adamw: "aappi akcbz atylb benao bmafv briqd bsrpm cjabx csice cthwb cxlhc czitn ddwga
        drble duqaf dwdjz ebqex ecawd enunw exbmu fnfrc fonyd ftafp fuhzs gfsnf guofl hpyac
        hsivn huoxv hxcfr iazzu invalid:float32 iobtm ipwah ivrex iysxy jaoar jfebb jobmf
        jtlcr kirsb kvwlm kwtmz lxdfc mgpqt mgvho mluce mppca ndist nelgq nizii nkxce nznnt
        oapvl oboab ohzxw oowfo ordps oykle ozppy pacjg phgfv poger pthhf puogq pvgxr pxmqe
        pyvyo pzjpy qebtc qjcfx qvgdz qznoz rsmnf rzdim sdzew sgknj sifpg tbolz tckfg tgqpq
        tppcf tslit uaqvw ufhdb uitdw uktgm umalx umfhs uojdz uzykm vbnpg vpfdc vryge wjluj
        wkiho wnvkc wvuww xkxwa xpdvn xynow ydtdm yswkj ywkke zewtd zgrhu znxtw zoniy zrbsy"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "aefev ajfyz akjfd amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx
        chvct dcnym ddizh deuzh dohch dqzjn eevvx egitx emqgp ensuo eqvno esdji fgmnh fimcr
        flxqg fmmef foabe foqbo gdihu gdlec ggsho glfcb gncxx gnocm goply gotdk gtwad gufdg
        gwajk gzebx gzzyp haxih hkyxu hnlpd hooyw howac hqitp huhzs huilq idbcm ikkin inikq
        invalid:float32 itiom jdytp jeqcl jryeg kblhq kcyrf kjeln knviy ktizp kzxyg lbnwt
        lebfi leecz ljcoh ljrgs lnakz lnegx lnzav lqush lqvsu lxzzw lziuw mgatg mgxwu mhqix
        mhunk nnofl nunpr nwoes obemx ohndo okwcl omxjs oonzr opqcc otqgi ouczn ovopw pdtvt
        pecmj podsq qenpf qlzoa qmwrb qnxgh qojrr qqxrl qugvv qvwvg qvyby rhtmd rkntx rqods
        sdhzh sdkbd sirdx sjntx sjrlk smjwk snilx sqemz suguy svvrh taxtn tcwok tkloe tkmtn
        tlfmu triples:int64 ufyak uqaej utqsw uunbm uzqmh uzscr vdrek vhbiq vipht vrwaf wgbkk
        wijco wrkxt wthuk wtivb wyhwf wzqpd xgfts xgwry xnsuk xrwmx xwclm ybxbb yehaq yexkc
        ygdpb yhkli ytpqe ytwhm zbpqg zinsw zlgsp znnok zoyrt zrftd zunzd zyyix"
  - reason: alpha and beta are real
    pass: forward
    cases:
      addmm: "ilqwm"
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
      cat: "ctfwt ikhkg iyngs skzwm"
  - reason: an index out of range is undefined
    pass: forward
    cases:
      embedding: "invalid:float32"
      gather: "ueefi"
      getitem: "avrsl wmanq"
      index_add: "ljzea"
      index_put: "fsxin"
      index_reduce: "ftadg"
      index_select: "cxcbv"
      scatter: "invalid:float32"
      scatter_add: "ewyph"
      scatter_reduce: "gortj"
      setitem: "gwlzq"
      take: "invalid:float32"
  - reason: "antialias=True with align_corners=True is not supported"
    pass: forward
    cases:
      interpolate: "ctmtb evslt kuwvd mktxn oroir riycc uolkt vddyx vflkp vzwef wnpor wracy
        xqdab xvqal"
  - reason: argsort takes only descending=False
    pass: forward
    cases:
      argsort: "abood adiwq afcwq aomgw arupi auxhc avhcl awkvb axsru basqb batqs bgdqr birks
        bkyco cknge ckrdl cxsop czwvn deohr dffwi disxz dndxn dnjtv doxcy duqzk edjuv eeaiu
        eians eksbx esuao eysjb fdhzp fkvdp ghkzp ghqoq gipxu gsvfw gtcir gvlij hksuu hmrws
        hvsig hzryi idxrb iehey iirnz ilywi imqrx iobbt irjsd iuxtj jhdhb jiufp jlrqy jlrre
        juqxl kcbgj keqmq kpqxx krgeo llvfe lokhl lqxqy lqzfv ltyjt ngbzt nhwof nvdnb oaypx
        ojibo olshn oogac ouqos pbhvh pefyv pnslt qdlbh qeeaf qphiw raape redcp ryeik skabj
        skkdk smmoo stcpt syhph tivmu tjmzx tklgu tslfu tswhv tvvhp uhxyg ujmcy ungyf uzkgx
        vjqvk vmtpy vrhmd vzchs welkh wqfhs wrbxa xergr xkkov xoxtv xqnuv xufnb ydmoi yxqwu
        zaxbc zkckk zntth zxpbd"
  - reason: "at this scale, other neighbours are taken"
    pass: forward
    cases:
      interpolate: "abhgh aeway aknqz aoays aoqkj ayizr baxuu bhkzn cgjlw cslve dopao edafj
        ehqaj eywhy fcrhj fpoaz fpzns fylaz hdjce hdydc hhzbh hypsk iflhe jclpj jltlh jokno
        kpowx ljorc mfzou mxuoi nkete nljso nmpvo nrodf onxdj oycgs pnepg poubw qchil qdnot
        qjeuc qvuiw runzd sizes:float32 special:bfloat16 special:float16 special:float64 strzx
        tkwsg tmtzd trnso tvctf tzpfs ujkai values:bfloat16 values:float16 values:float32
        values:float64 vmbij vopgl vufzg wmkrd wvqyt wwphi xaujn xdsmb xhnqv xlazp yqdtw ysxad
        yxtae zxvrc"
  - reason: "at[...] cannot reduce by mean"
    pass: forward
    cases:
      index_reduce: "amzsm anmij aroej bbfkn csfxi dhqii duymz ebcmk ecxfd emzmc ewygb ffata
        fqggi fuoqj gcaeu gfonx gfpgd gijpx gliun gouoi granc huwup iasho ienrk ihojs iyqew
        jbndy jkgkd kczgg keitw kfxis kxesf lhbbq mnlbq mrewo mzsma nckjd nfydi nhohu nolyu
        odkxz ogpmt ojlim pclsq pexen pqisg ptilq pygro pzlhk qaorn qdfop qgsfu qmqti qpsrm
        qpysw qstkt qwpox rhphh rierh ritso rofkc rsppi rushv rzize sgdri sizes:float32
        special:bfloat16 special:float16 special:float64 sxuoa sxwke tcjbm tntnv ubmfc ugsom
        ujlkp ulplg umhpr urobu urzxc values:bfloat16 values:float16 values:float32
        values:float64 values:int64 vaplw vrxrr wccak wfmxg wgqdf wihzo wotdg xlrfu yaanx
        yngay ypipz yzior zactv zfsnp zhkeu zvkum zztcb"
      scatter_reduce: "azicr befdg caqts ctgdy ehmnx fvxyg gussr hpjrr hsuqx iegbl igokz ipxvs
        irhaj issnp izqvh jbhwl kdbls kjcyj lrwvg lytnb nwkdv ojotw oksto pddzu qewtr qzvym
        sdgzq tpnqj uqckg vdgfe wyncx"
  - reason: "at[...] cannot reduce by median"
    pass: forward
    cases:
      index_reduce: "lbphm"
      scatter_reduce: "plogl"
  - reason: "at[...] cannot set; that is an assignment"
    pass: forward
    cases:
      index_put: "arswt bdjas bhqjh buorf bwtgl bwzcd cgnre ckmqr cumon dbcuj dhskr djvkj
        dntxr dovil dwtke eljbf fdoqs fewwh fmunx fvedz fzdtl gbchb geykv gfjjr gftok gfvuu
        gjpym gzjvg hflwk hhqgj hhsln hkmvi hlegs hszgw huejy ibdyb ilfvi jbdsh jblru jrzdq
        jujsi jxsyy klmdb klyxq kphuj kvunm kzoge lggnh liiwx lkime llovu lotag lpbhy lscph
        miimx mptxj mrjkk mxnmf nsvwj odvna ofetk oicbl otash ovybz ozjcf pgxml pqleo pswdi
        pxdno qggnz qghat qmsuj qnlgj qpeqe qymvc rxukt rzzqw sizes:float32 soxay
        special:bfloat16 special:float16 special:float32 special:float64 szagj tjgzi uapbh
        ukcir usage:float16 values:bfloat16 values:bool values:float16 values:float32
        values:float64 values:int16 values:int32 values:int64 values:int8 values:uint8 vwwwg
        wlozs wqvxf wszll wyuls xaawv xebyf xmnjc xngvm ymwhi ynska yvbrq yvrxb yxgcv zfqmx
        zrkbz"
  - reason: avg_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool1d: "aanjm aawyf amtez asrfi bkndv eqbln fissl ijnto jjmig jojqz jskqv kvqof
        lfltl lohjc nooer ntjhm oxsib pfysy pxeee rfdcp ricdm sopoq svzrk tchmk upwal wnqvf
        xcxvj xhpvv ycciq ywxor zruuo zznqh"
  - reason: avg_pool2d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool2d: "ahmar azgkz azkdj bkxeq ciewr eaoiv engzq fdsgd gpktd hiylo iqolf izjlb
        mabbi mfriy nijkn nilvc npnlo osdeg pacge pkcgh pthxs pxcdy qjgol rafyr rdvua rdxwv
        tajhm taysi ukrtn vadqr vpqcm vsnbt wukpp xvlvi ycdbt yliic ynfxp ywldq zihnb"
  - reason: avg_pool2d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool2d: "aldcw bikom dampo fkapq hhxti htdhd itkqi mjxcp osuhn pzbld qeoxj qltiv
        rcdla uibpa xbbch ydhte zlxad"
  - reason: avg_pool3d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool3d: "bapbj cdkuz dxcrh ecksn ejppu eprin etgwr fiqjq hnpqt huqgp ibjwc jerhs
        jfjdh kiibf koqsv ktbzj lkehe llktj ltefw mfuss mncge nwakk nwbds pfjjg qynjg qzccc
        sawyg sgnxc ubxtx uojuc uuoaw vfmaz xnsxz xuthp xwdtg yfgdt yhsja yqisj yxkxl zdqys
        zprnc"
  - reason: avg_pool3d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool3d: "awnnp caifs cizst dcrhz djhyt dptzg egqca ejvhk fajja fgjar fzzcm gfztf
        gtluc gzsqc hlabi hvcuh idiku igopu ijgde invalid:float32 jkioa jlqdo jwdso jzwrm
        kdcas khorw kpkml kxbmw lahfh lmrjz lqmbj lulgm lxtly mtprg nzgdt ohhto oigxu otxyo
        owoun oxtoi pluad qklhc qytgd qzwod raudz rmuvn rwyqd sqesv srmhq tkkbw tstxo twyen
        uakzf vmave vrxpk vstsx wmzbx wzlpr xuqrh ydmuk zdeww"
  - reason: blackman_window takes only periodic=False
    pass: forward
    cases:
      blackman_window: "dhmid eugnz invalid:float32 irtop xlqqg"
  - reason: boolean indices are not yet supported
    pass: forward
    cases:
      index_by_mask: "fmwwd gvkdy qaogb sljmc zqvgq"
      setitem_by_mask: "aupxu ftdoo jdvfe jnuup lexeq mbahl rllzd xcthp xkgal"
  - reason: bucketize takes only out_int32=False
    pass: forward
    cases:
      bucketize: "ctjcy dffma egaai feovy flkiq jbqhf jdggd jkddw kfnco kpafc lcetd owhfb
        pjgoq qzjif rancd rbzhp uxfca wnwjg xateh xqiae xvkwh zpshc"
  - reason: classes cannot be weighted
    pass: forward
    cases:
      cross_entropy: "aiwcx arhlt aujxq bjxug bnqem bobbh bwdgy bzngs cjskk czwmm daaqy dlbhd
        dupmv ejtty ekyov epwos fdeve fdshj fjoya fkjmv fojru fovps fwwqd fxmes fxwmo hdfex
        hhvfk hnpvd hpvac hsshm hvxvk hywir iaeak icdfq icxnf iebsv ijese ijfff ikeue
        invalid:float32 ipzfh ixyop iypaw jbcup jkpcv jkxzl jvmkb jvuvu jwlhz jwzao kicur
        koveh kthfz kxubc lbxqz lgbmm lgfre lwkvf lysjq mftcp mgsak mixuu mkwbt mlnvv mrbtp
        mxecp nacfq nkfvs nqqqn nvyat nzlps ojwkf oorqz opaax pbuvd pcmiz pdtln pmemc pqoml
        pujcl pvwnm pwkxa qkaqp qkwzt qlcbo qmele qneco qwkuk rhmzd riqet rwerb shlbo sqkox
        tpokx tukpq tuzdw uanmr ujjvh uwthm uxgxy vbmfw vjfur vkoxi vmbfz vocah vocqv vrbwk
        vvqoi wcjcz wgwhf wrciv wsmlm wwthl xhoqb xiutm xjlmj xqmuq xqmvj xserk yarvl yebav
        yjlqm ykjzf ykvmr yqjhm ywlla yxovc zdomb zkomx zmdcz ztoqd zwihw zysrw zyuvi zywgq"
      nll_loss: "ahzes aiiac alovj armte ayvgi bgpuv bllas bunvb cabvd cadpw cbcby ccvzg cfaas
        cnrja csddg ctebo cuekp cwply cykem dchxf dggpp dhtnh djeqr dounm egjgu emzeh epehm
        evouc facir fgzmk fojnc frpmd ftcmi fttqp gcxyu gdmga ggacl ghoaj gjjch gjjwd hgqtj
        hjnad hjzvw hursh hxebd iibpe iifhk ilenh invalid:float32 iwtiv izjzb jkyft kbovf
        kdupn knhai kojbv kqvbw krljd krvui lyyvj mcofs mdavm mhlcq mjsgi mleba mpdxl mqmhx
        mtbdl mxbgj mzltk ncmjx nopbk nszfi nvdaq oljdv omuqb owfom phjgc pkqwx pxhnr pyzff
        qweti qyaap rdyku rqldo rscfv rychy rzsnb sajyw sdhym sdlqk sdtjn sezfe srkgc sunhx
        sxlka szwzi tgmwb tjhnr tjubb tofns tqjug tvllr tyakm ueegm urutl uwqtj uxewm vcdri
        vedem vqfbx vxbrr wciuc wfqam wjmzf wksws wtnll wwgky wxapa xfszc xgtlh xihsi xjrpo
        xotsj xozxq xstxd yahyl ycllz ycvnh yfizz ylbup ytvle yylub yzyga zhfep zjvei zoavo
        zvgkp zwzco"
  - reason: conv3d takes only groups=1
    pass: forward
    cases:
      conv3d: "acpze adlcc adugv afxko awbjl bqtph cccuv cegbq ceqhc cmdzc coaqo dbbkv dqeue
        dvglm edvxz fkkrb glbqj grlfh grtgc gskqv guzyp gxlyh hamnk hblww hcqnx hdfox hhzut
        hkbtz hnbby hqocw hsgxm ifojg ikevn iyzfq izrfb jivvp jnmsu jwthf kbumw kmgcw llpcu
        lrlod lufwy mgcbr mixsm mttbt ncfvw nrguk oboqr oeyyd ofrrw ohahd okurl oqtkz otgar
        pybah qhnie quvqo qvicf qwpsz reglv rekib sisdt sjhwy skgzw slfpr syezh temnw tkrnb
        toaxl trkvq tvpmz twsjd vbuxt vdstc vtuuc wemrt xatee xbctr xjvpf xwxrq xzqyv yexjv
        zeejd zsoox zusen zuwol zvvwi"
  - reason: conv_transpose3d takes only groups=1
    pass: forward
    cases:
      conv_transpose3d: "adgyj aorbk asmjm bbfqw brcoj cmudh dxatz fafwh flizr gcrlc gefwi
        gzvwi hltcv huvpf ieack jxyze knkfj lirxn mwnot mwqnb nalhg nihge nstzc oeqwe ohmci
        osnro pwmbb qnglw qnpek seajw ssruh swoxw sytzg tcvfk tnacz ueyij uigph vabmf vccgl
        vkclr vxlft wdbnt wlmnt wwcdl xgsjp xnlef xunvw xycyl ynxvy zbquw zinaz"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso atnpe auxwq axrlq cevyg cyxtq dkxbx eenrc efbip fdmaj fgifp glcpo
        hickp hxyfo iknus ilzgk jbhzt jsmyi khawv kilxp lunvn mfocv mgipa mnocb nidmz njiol
        nkcah ntkjd ocvyq oddht okbbk ovbsy owyft ozbfk peela pfeey pulzs qirgf qlskd qyios
        rbjwp spazo srbzi szyct tnuyb triples:int64 udscr uhmxw ukqfd uzvuz vixfq vxhje wetwc
        wgdcq wiqta wortg wrugw xgbpy xkkok xrekn xxhic yadjm ywymh zhzre ziaqd"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "apceg axfqb birkt echss ekkmd griaw kofut memwk njroe qnhvw qwwyt vasra
        vmvdi xlqwk xywhl zwqub"
  - reason: eps bounds the product of the norms
    pass: forward
    cases:
      cosine_similarity: "azpsg byohx mmhpj piidf poqqd sxrae tfkco tikci tjhol ulkyo uvgmg
        vekrn vyjur waceq wdqxk xouma yjxzl yokjs ytjxt zhfhl zjivl"
  - reason: "float8_round_trip takes only format='e4m3fn'"
    pass: forward
    cases:
      float8_round_trip: "agyoq asojc avpjs baelv begmz bjgpn bvhys bvrjq bwlef bxfdy bxhhv
        bydsh cqpri dfwgj dfznu diyff dqwtq dwicc dynfk efrvj egllg ehluz ezgfm fdyev fejqk
        ffwkp fgkwo fpvbl gceul getxt gioou grzug gvyja hbzpm hcily hdcna hdunf hjfon hmgtp
        hphjz hyhca iabsj iciwf isbgs iwqxr iyajd jovur jzhqg kajdj kbefg kboas kdxjv kfrzs
        krurb kszsl lcnar ldosf liwge logrs lqkrs lqtkg lsrzx ltntg manwl mepko mggis mgjfx
        mjzuu nndaa nvbvs ouqnb ouxjp pjdwy pkdim puerl qbano qbeob qgtqr qjdhc qkcsy qsgkh
        rhcng rrvgp rsyjj rvxaw rzhdi sejpi snugz sovma swjkw tkssb tmcrr tmsuk trmhl tsvxn
        tumvx tvagd ufora umdtl umgwv umhev usage:bfloat16 vddmn vdxsw vecwz vhrlj vjdgd vmwax
        vnsfw vzvff wahqf wandw wcqcd wdepk wdrck wqack wxqpq wzoce xcfiw xdnbh xdung xpmrq
        xregh xxapx xyqkc yabni yfgvc yhmiw yiacn ylaxn yputa yujdz yvkhk zbtwb zjnvf zxepl
        zytpb"
  - reason: hamming_window takes only alpha=0.54
    pass: forward
    cases:
      hamming_window: "afeul"
  - reason: hamming_window takes only periodic=False
    pass: forward
    cases:
      hamming_window: "evgbj invalid:float32 iyqcj ugzku"
  - reason: hann_window takes only periodic=False
    pass: forward
    cases:
      hann_window: "bwghw cbklx csuhl dvnsk"
  - reason: have type float32 or float64. Received array with type complex64
    pass: forward
    cases:
      cholesky: "efltk eltgm pevhx uysir yzzlk"
      cholesky_inverse: "gnrtp kiimg nlbdw puasr urhce wnoto"
      inv: "bsgdv osjah"
      lu: "dmpag gvwaa piqgk uuptd"
      lu_factor: "mmgxt ukevf ymeds yzvjq"
      pinv: "gzwbl zffsl zuynx"
      qr: "hbnre hoapz mpvgf tffnu uvibu"
  - reason: index_add takes only alpha=1
    pass: forward
    cases:
      index_add: "accsm ahhmw arkme avdev axech axjkr bhlic bssao buvsx cjkyz csjxt dbssc
        dftmq djmns edrmv edvod eevgo evbtt fcjln fdpvu flmli gbbxz giwgc gjssa gzbds gzldh
        hahen hiklr hjzzc hsero hxfcq intmk iqmds itknr jkowg kbacv krler lbgcx lhogc lqaza
        lsecl lxnjo mkkaf mkxlo mpjdv mvuvi nhwkp ofuid prsfz qisft qoolb qorty qpgbl qwgnq
        rdalw rockc rqfqn rqiqu shkbb svsqd tdzdd tlmsu tnkdb ttgii ucutp utrma uuujg uwdhv
        vqhkw vtyxu vufni wltwr wqbhi wujkp wvjda wwnnt wysfs xcvde xfxij xuxxe yapmv ybjil
        yjusb yqkch ywcwf zgjqd zjaqm zwyvx zxurw"
  - reason: index_reduce takes only include_self=True
    pass: forward
    cases:
      index_reduce: "adsqi avush azxbk bpmkp bzgau caivh cykso dojcx dzjdk egclw gpipq hazbf
        hzjdn ikdwm ioauc jzdzf kkhzi lnrae mjebe ncent nuspk pwcak triples:int64 tzdjs uwyjt
        vefpp xhycg xinbc ygxmf yhedv"
  - reason: instance_norm takes only use_input_stats=True
    pass: forward
    cases:
      instance_norm: "aacat aejpv aezhr alimt aplws arpyv askvf avbrh bfihh bikys bsznm bvgtc
        cbteq cfasd cgxei ckxmb cpkvn ctfdz cvnum cyadn cyoas dbeow dfwsw dimbq dnlhy dzzvs
        eeuwd efucv egbuc ehrvb ehvtw ejekl eptzx etwjd eudyt ezdkn ezgtc ezmvk fehgd fqxgw
        frgcw fusvq gekla gemue gkmwz gsles gzwls hctlj hhapi hoyqp hsjup hyicd iasjj idoxu
        igqwh iihxa iiwjw ilykw iqhcc iuhct iuzjb jgtup jibzj jplel jywyq kethu kgfpc khplt
        kjmeh kulnk kuolh kzckw ldbpq lltvq lmbsk lrejh lygtt mahjt majfd mbdgd mjsmu mtgax
        nggmi njxmm nkjhs nkxgj nncxn nprrd nqzba nrdza nttgy nuwpb nvudq obwzx oesbt ohcms
        oouwf oriqm ozbur ozfyh ozvbt pakhh poipw pqyfu promotion:bfloat16 promotion:float16
        pshem pwnvw pzpeq qjkge qlmgc qrnvq qulhe qyzca rbjka rbqoh rhdrs rmjug rvqdq rxtwo
        scwqx sidpx slwql solwn soqde sqwbm stieh szgca tklja tmwmm toqft tqjjk ttqak ubkfj
        udoei uiwdn ujbjq ukrnq undog uqhwj uroyl utlzh uxkci vghla vgwew vwbve vwyep whqyc
        wkkzg wtxto wukxc wvjsv xanue xatab xjxdt xmxee xnkpv xvtmb yilpp ynedo yqfxp yrzjx
        ysozr ytmxl yumjk yzoam zcczn zjeuy zkvpy zlkzd ztahk"
  - reason: istft takes only return_complex=False
    pass: forward
    cases:
      istft: "bnbdz erryv fhjws fovgi ftkfy heebs invalid:complex64 lpids mzeys ociuf oodrn
        otdxz pizuj pqypa rmrnu smree srmep tvnfc uulgw xfveo ybsek ycfck"
  - reason: kl_div takes only log_target=True
    pass: forward
    cases:
      kl_div: "bblke bjssu bkmxn bprxx bwlha chuou cream cteaz cvape dgykh dtxkj eqcet ezdhc
        fycyf gcjvr gjoeh gwadd hgfvg hgtrb idgut ihpnj imnzj invalid:float32 ipgcl iqacx
        iutoo jghtq jphum kktdd kqkdw krkmi ktgys lhbva mhsqk mqdej msiht myjcf ndsim nooap
        nqugi nttbn ovzgu pankf phkze promotion:bfloat16 promotion:float16 promotion:float32
        promotion:float64 pxwjx pzdjk qvbry racsq rekeo reosk rhhja rkvgi rlsaa sizes:float32
        soraw special:bfloat16 special:float16 special:float32 special:float64 svdty sxrum
        szlyj triples:float32 twcnb usage:bfloat16 usage:float16 usage:float32 usage:float64
        values:bfloat16 values:float16 values:float32 values:float64 vopzb waizn xryhi xsbco
        ymuwq zhgxi zlyxw zuixs"
  - reason: label_smoothing must be below 1
    pass: forward
    cases:
      cross_entropy: "bgzwo coxgv csubr dsdbb dxlco heapa hfhkp igppr lpbqu lpdfm ludxg ngarb
        ogsjl qbsww qyziu reptc tcwrk tsowe ufnwy vubsl vuuoy wkyuj"
  - reason: "leaky_relu is defined as maximum(slope * x, x)"
    pass: forward
    cases:
      leaky_relu: "azymy bwsfu exaun filfj fnxtu fqduj frbvm fveow gcgsd gdgxh geyev gghly
        gpnam guaqm gukyi hjuiw hqwvl jgfqx jlelt lcldf lrkdw natpe nuyjq oawwe oebgh qiapi
        qjmjx qrdfo rdaji sazxp tdjvq tncrc tqunx udzfv umikq uqjqi vdoox vgibp vxfmm wzrys
        xbtpg xkirf"
  - reason: max_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool1d: "aflmj amyjp ariki askdh chaen dhkac ecclp egcnh esysi fabvz farhk fxrmj
        gmmbl gupdq htcnm ibaij ijjcl iwihc kcxwg kjcgc lhaxi mivyo nehys ptumd rhfhh rpriw
        sjytz tlrlt tubtz txymk uoahi uoyvq uycwl verwz vruty wedom wsqcf wvkns xpaqg xymhl
        yvezq zhfzh zowky"
  - reason: max_pool1d takes only dilation=1
    pass: forward
    cases:
      max_pool1d: "asewo dxhtb fkyvw grcdk gsxtf hhsuy izeix jfgsw jtnuq kexbk krnby kwdey
        lvmmt oxtgu pgwdn psumh qnyxb qtzmv theur tlfnn tmshp tolty trgyn vhgkc xaxus yajrc
        zcmmt zgfxa zmeue"
  - reason: max_pool1d takes only return_indices=False
    pass: forward
    cases:
      max_pool1d: "anynw dxrfo ebhld ecson hdaru ihlpd lsfms mctro ntefn omrlc plvqx tdccg
        vlgak wlrgf zbprj"
  - reason: max_pool2d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool2d: "crtso cvaxf eupaf hffqy hqkzp hvesa lfzvd nifpb pnuaw tdzdz uucwr viniv
        vjuyk vrerz wdndu xlkcf xrqil yorbn zagkk zcbcv"
  - reason: max_pool2d takes only dilation=1
    pass: forward
    cases:
      max_pool2d: "aajtw anzdz aykzb bcijv byvly clhct clsiw cltvs dhrrf djvje dlwos dwinr
        ebomd eewbh eiltu enfll fnycp fqrat ftfmc funyx fwqmt gktqo gvkmr gybur gziwi huynq
        ibtqg ideek imvub inpmp invalid:float32 iqmmw iqzpp isjxl kabcs kgcgi khkcx looal
        mhavd mpjzc mwlih nbwgc nniml ocawl ooggw ozayr pfegs pjdjb pvflx pyqih qiyip qjaxp
        rfnog rfrzc rgcth shklg shmje snemn sonjj ttscy twvgy uhuqv ulysd utdrj uujkz uzcbw
        vtzvh vzacz wakpg wapmp wgbry wtfoz wyvpt xjabx xzugv yoztc znmba zoidh"
  - reason: max_pool2d takes only return_indices=False
    pass: forward
    cases:
      max_pool2d: "hzoqe"
  - reason: max_pool3d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool3d: "bjobg cceek gejdo hckuy hhcsd hpbmn hsece iercr iwcwa ixhvb kdocj kphht
        kpltu kxfhc llygi mhkks msflf nfsem nhpfj oextv ohxoi ozedf qemgf qgaca rqwoq shgaf
        soywo spfoz tecpv tpjih uahzf udais vsfhx wtchg yfkdn zflep zvkns"
  - reason: max_pool3d takes only dilation=1
    pass: forward
    cases:
      max_pool3d: "amzcc aneog atrxt cbrkl cflct cjscw cksih dsmif fbbtv ffgmn fgkxw fjxei
        fkxac flrlk gxhtt hbevr hbunk hgmsz hpauu iqhje kehhe kllvp krmum llacn mzfte mzsmd
        nmwpr npweo nxudc obghw oemjb ofqbz ogdba oijkz onscd oqecw ouczj pgrve qtsei qtxms
        rizxr rpbgm sacjp shdix sooyq sqiqv ssbgj tbemx tkljb tktgq udsit veyoy vhmrx wckwz
        wtwft wyjjs xnxgp ydojr ydxyo ywide zkumj"
  - reason: max_pool3d takes only return_indices=False
    pass: forward
    cases:
      max_pool3d: "czgxo dmsvv fdojb gdede hbxwp jfhap jfjpf jzkek otqsd pmqep rzgwz sdnly
        sdqwa swlne ttppc wueeg xbdtv xhsfx yoecp ypguz"
  - reason: median takes only dim=None
    pass: forward
    cases:
      median: "arplh awrve azfas bbivb bhhmj bqftd bspjo bxqra cmcrf ctbzp dczck ddbie deldr
        dhyei dizzf dnijv dugsw dztbr eojkq eomys evsvz famxa fcqam fdgbh fdvqo frqvm fsvdc
        gjnbb gkxfy glowf guqef hceha heokw hmjfy hrebs huheo hvpfy hywce hzsxv ibclj ibqws
        idmjl invalid:float32 iodxi ipyao itnrm izhkt janqm jfnna jkaex jnrvr johdf jshsn
        jwcrf jwheh jzqpr kcxmf kgqyh kkffi kqodh kqucm kqyxz kxkjb loyyd lwxco lxsuj lyevg
        lyzgh mjzkr mkvoj mmatc mmbhm msbpl mwvpo mzkvh ncuxj npzqh oanam ocgmi olygx otrct
        pcdsm peflf phwda pmnoi pxqex qdyvl qfvsz qhgvt qjoey qqgsj ruewo rxlpz sniwf soayf
        sofbh splbi stnmi thgtk torcv tpyfm triples:int64 tzltj udkxd ujvdd ulfgs utoso veiqf
        vsaef vsnwk vwpgw vyped wcyvy wscnv xfahk xibpx xnfzk xqska ycpcd yeoex yhwnd ytrxi
        zendw zizez zjhiz zurlt zwmep"
  - reason: moveaxis moves one axis
    pass: forward
    cases:
      movedim: "apddb bvsos bynsm cgwul clfji cwtbo dackc desns dpefh dsmyr ebazz ececs ehheq
        elocx exwfa fezsf fppxf fvahj fxqmj gfnzq hqlgq jdlls kkldn kpibx kvxgg ljenq nwoyo
        nyjob oeecn oqgko povlg ppxxl qdkhs qzwat rcnbd rrpzp sjzqv szqhf tiqpq twpbt utlux
        vslrd wduxb wiayr widsk wngsm xbvts xvmpp ybqvc ykipf yrdrd ysmdw ytrsi yxvuy zpwou
        zxgtw"
  - reason: mse_loss takes no weight
    pass: forward
    cases:
      mse_loss: "acffm aexke agozn alahc amwnj aokxg atjss ayzil bccqc boeyk boslv cidwj cwrgf
        cyfbg czbui dilhg dlpcm dsgqn dwapw dzevx ehtqe ejmux ekkrc elpcs ffdvv fhvla fiftq
        fuikn gbyqi gdxsg ghgxb guhuh gxbdo harab hbony hgbpw huejf hzaxd igakh iinqi incvo
        ivada ixksl jgnir jmlpt josel jppbg jrkrr jxvri jzmih kkqdk kmfub kpsrx ksdau kzirj
        kzjmp lagmg ldqvt lfyen lmobp ltvgr mlhkc mmzbn mprwj mtobc muufs ngips ngixp nhaqp
        ninee nkpup nsrjw ntzou nulaz ocrgl ohjrp ohzat ojswr owlbi oyrso pbesi pfmdq phqpn
        piazo pitbh ppbbo promotion:bfloat16 promotion:float16 proyw pxenp qfdfm qjouw qmext
        qmyku qrdhe qrvin raxsi rfmqw rhplw rhxpb rjmaa rqmrx rthso sisri sqmuw stcju tbgyv
        tbozf tdjda tfsll tggbe timcz tkfvp toijj tssvh tuszu uczqa uqypa uuvpu vdssh vlglf
        vltdu wcrma wftge wwmey xlkmr xngmn xqhlh xvdph ycxkr ydpuq yeask yfhib yfqib ylpqu
        ytqhr zktca zoylc zwktq"
  - reason: no class can be ignored
    pass: forward
    cases:
      cross_entropy: "cbcfr chgvf epejy etxlt fdlpt fmuje fpylu fuyda hbfug hjgiw kbcyj kdnvx
        kmfbe lhwfe nwwzu ofjye opbls owdiw pasfn qftph tkeyn tyfuk wuhyi xzccp"
      nll_loss: "amcbu cybjg cyyrt ecwia fibfe hcamo ibfji ksxkm msxsz mxrhr pclly pppho qoaes
        qpmvk rawsf tcuxn ueksr vouth vvywq ztiip"
  - reason: no division that rounds towards zero
    pass: forward
    cases:
      div: "blixc bsjti ddfjd drare dtapx dvjxw egqps eopyp eruql evlwd exljc fbovg fhlci
        fvepj gwvfy hcahh hfldl iegxe invalid:float32 kivmm mfhzn nedxv nqjyj optqz osuum
        pargx pazrw ppnlt qwupp qyxbn qzkmp renok rfnbl rfwlj rxbbw shfll szijw tgwcv tjdnf
        tqljz tvnhv uexae umfzw uqfyi vdjzv vfbkq vkykv vmqmp vzaae wazfp whlrm woung wtugf
        wwuia xgoil xsywi yaiet yqebq ywcdn ywlrk yxoki"
  - reason: no dtype complex128
    pass: forward
    cases:
      add: "xouny"
      cat: "jfgnk"
      div: "rrpum wbjmt"
      graph_broadcast_reuse: "kycff sosqx"
      graph_diamond: "frfyx rxipo"
      graph_reuse: "forrk vjugg"
      kron: "iovhf"
      logaddexp: "gvhxt yfigm"
      logical_and: "pciff uvcuv"
      logical_or: "xxlhs"
      logical_xor: "nqrri"
      outer: "lbpuk sauta"
      pow: "uhlmx whlpj"
      stack: "ahjhf"
      sub: "ssnkv"
      to: "ykcfl"
      where: "vmkag"
  - reason: no op abs_
    pass: forward
    cases:
      abs: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op acos_
    pass: forward
    cases:
      acos: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op acosh_
    pass: forward
    cases:
      acosh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op asin_
    pass: forward
    cases:
      asin: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op asinh_
    pass: forward
    cases:
      asinh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op atan2_
    pass: forward
    cases:
      atan2: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op atan_
    pass: forward
    cases:
      atan: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op atanh_
    pass: forward
    cases:
      atanh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op bitwise_not_
    pass: forward
    cases:
      bitwise_not: "in_place:int32"
  - reason: no op ceil_
    pass: forward
    cases:
      ceil: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op celu_
    pass: forward
    cases:
      celu: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op clamp_
    pass: forward
    cases:
      clamp: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op cos_
    pass: forward
    cases:
      cos: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op cosh_
    pass: forward
    cases:
      cosh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op cumsum_
    pass: forward
    cases:
      cumsum: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op deg2rad_
    pass: forward
    cases:
      deg2rad: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op elu_
    pass: forward
    cases:
      elu: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op eq_
    pass: forward
    cases:
      eq: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op erf_
    pass: forward
    cases:
      erf: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op erfinv_
    pass: forward
    cases:
      erfinv: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op exp_
    pass: forward
    cases:
      exp: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op expm1_
    pass: forward
    cases:
      expm1: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op floor_
    pass: forward
    cases:
      floor: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op ge_
    pass: forward
    cases:
      ge: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op gt_
    pass: forward
    cases:
      gt: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op hardswish_
    pass: forward
    cases:
      hardswish: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op hardtanh_
    pass: forward
    cases:
      hardtanh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op index_add_
    pass: forward
    cases:
      index_add: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op index_put_
    pass: forward
    cases:
      index_put: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op index_reduce_
    pass: forward
    cases:
      index_reduce: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op le_
    pass: forward
    cases:
      le: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op leaky_relu_
    pass: forward
    cases:
      leaky_relu: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op log10_
    pass: forward
    cases:
      log10: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op log1p_
    pass: forward
    cases:
      log1p: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op log2_
    pass: forward
    cases:
      log2: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op log_
    pass: forward
    cases:
      log: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op logical_and_
    pass: forward
    cases:
      logical_and: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_not_
    pass: forward
    cases:
      logical_not: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_or_
    pass: forward
    cases:
      logical_or: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_xor_
    pass: forward
    cases:
      logical_xor: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op lt_
    pass: forward
    cases:
      lt: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op masked_fill_
    pass: forward
    cases:
      masked_fill: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op mish_
    pass: forward
    cases:
      mish: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op nan_to_num_
    pass: forward
    cases:
      nan_to_num: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op ne_
    pass: forward
    cases:
      ne: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op neg_
    pass: forward
    cases:
      neg: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op rad2deg_
    pass: forward
    cases:
      rad2deg: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op reciprocal_
    pass: forward
    cases:
      reciprocal: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op relu6_
    pass: forward
    cases:
      relu6: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op relu_
    pass: forward
    cases:
      relu: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op round_
    pass: forward
    cases:
      round: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op rsqrt_
    pass: forward
    cases:
      rsqrt: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op scatter_
    pass: forward
    cases:
      scatter: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op scatter_add_
    pass: forward
    cases:
      scatter_add: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op scatter_reduce_
    pass: forward
    cases:
      scatter_reduce: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op selu_
    pass: forward
    cases:
      selu: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op sigmoid_
    pass: forward
    cases:
      sigmoid: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op sign_
    pass: forward
    cases:
      sign: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op silu_
    pass: forward
    cases:
      silu: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op sin_
    pass: forward
    cases:
      sin: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op sinh_
    pass: forward
    cases:
      sinh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op sqrt_
    pass: forward
    cases:
      sqrt: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op square_
    pass: forward
    cases:
      square: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op tan_
    pass: forward
    cases:
      tan: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op tanh_
    pass: forward
    cases:
      tanh: "in_place:bfloat16 in_place:float16 in_place:float32"
  - reason: no op tril_
    pass: forward
    cases:
      tril: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op triu_
    pass: forward
    cases:
      triu: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: no op trunc_
    pass: forward
    cases:
      trunc: "in_place:bfloat16 in_place:float16 in_place:float32 in_place:int32"
  - reason: nothing can be put at the ends
    pass: forward
    cases:
      diff: "adfii agwyl aikbk apwmc avael awehn bdsne bgpze byhff caetc ceerd chvmq creum
        dafzc defsp dghza dtyfk dwpnv dygrs dzlhp eafvl edvzl eflhk eimlu emagk enrxn etpzi
        fohwb fvbcc fvwog gfwmn gfzdu girgs glcde goewu gpiaj gshjq gtjar gvfrh gxyla hffny
        hztml iaabz icidv igybk ijcis ilfva invalid:float32 iqlgw ivlof ixkhj ixqdk jdkob
        jelco jfavr jfvsm jgacl jknru jpxhy jqrko jrvfb jrwfv jxfcg jxzuq jzmmb karrb kdgph
        kebua khoiv kiwga klbnl kmegp kmkre kmyzn kpgye krygb ksqmg larzn lepbx lnwti lpbga
        ltazc lzekw mbqtn mesds mgnlj mlhqg mnjsi mswgn mutwj nbakt ncrbu neogx nevjg nmdjm
        nmusm nnhrt nugnm nvhjj nvmrk ojbxq ojxal okeee omqrp opqoh ousrg pcedb pgzta plejg
        promotion:bfloat16 promotion:float16 prxls ptakn puwij pxcts pzenv qalgt qamwe qavpk
        qctit qfmvp qlaac qtwyx qysim qzhrh rdupy rfwyh rjuwg rohqq rpfvl rpiqa rszym sciqc
        sdlxi sexzz sidlp sivtm srhzh syhev tkqrp tlpya tngif triples:int64 ttyxr tujfc txdhx
        txrbm txsvx udznc ufcrq uiggj ulnrk upynl uvikd uvnge vdnlf vfqiq vvdtg vvyet vvyhu
        wcjwc weycv wlrjm wlxhv wnjnc wqanl wuvvn wycyg xaurt xixey xqphz xtsep xvdkj xvjmc
        xzffm yaohu yinpb yrgkn zgaqb zrukr zyriu zzgcs"
  - reason: only a scale is given
    pass: forward
    cases:
      interpolate: "ueeov"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh cvpoq dhuko diowx dndzj donrf doqor dslnh
        eakym etxhd ghlwq gscom hfixq hiutm hzmwd iehrz igaax iiixf iwgyv jbhkc jnota kicoq
        kxzoi lfknu llskj nbiok ngdtt nrboo nubck nzfjf ofznz ovowo ppajf qavaa qjuda qkauw
        qpldc qtjaf qvqeh qxgqf qzfbz rzyvd srcdd tbyfy tfrox tmruo tnpyu ubclc ukwsu vbwpb
        wcrai xcuwc xgirk xxcxk ydnth yicqn ylivr ymwso yngjp yngzz ynwoe zftki zqhvi zrfhc"
  - reason: p must be below 1
    pass: forward
    cases:
      dropout: "dakzz dklxl efigk ghwir grkir jsqvq kjrts muiuo qrwup vqvok yxsop"
      dropout2d: "bwpkb cbqnd lucqh megrn mpuxm oaffy pndwy rfogk skyvh vyzng xoudo"
  - reason: padding always counts in the average
    pass: forward
    cases:
      avg_pool1d: "bwhjb dgwid eekzw gfcef gvhqk jubuk jxrby kvazz nqvoz qrxgq rkvap rvwiv
        udcjn vconu vsrky wthcb yrzbw zdcid zxskf"
  - reason: padding cannot be negative
    pass: forward
    cases:
      pad: "ajfuv asblw awnrl ayzni bhdtc bvzxa cjutp ctsty dhbat dkmvx drpqk drpxf dxers
        ebrqq ejeyh fxzjd gisgx gveko hixcr htrlm iuqfp jglba jylsw kazsz nkorg nmktq nsqde
        oypsl pdfsu pjrnq pxfgz pxmmy qgdvd rsngt rxrgj snntk tytii ugjjz vkdoe vxjon wbxvc
        wdgim wgsgk wpnhb xcznm xjklg xmebo yehkx ykzyn ysmnv yucoo zniyx"
  - reason: padding is given in pairs
    pass: forward
    cases:
      pad: "wikhh"
  - reason: padding is the same on both sides
    pass: forward
    cases:
      conv2d: "ngnul"
      conv3d: "ntbxy"
  - reason: pinv takes only atol=None
    pass: forward
    cases:
      pinv: "beplw bffei biwxp etcdl gjfgx lxiic nldzu qtnpj rinua sfwdu wlkrb zwyva"
  - reason: pinv takes only hermitian=False
    pass: forward
    cases:
      pinv: "tygkn"
  - reason: pinv takes only rtol=None
    pass: forward
    cases:
      pinv: "ggfcu gjspr hgihq ijuyg ioipw piiir shvfx vwmpk wbcpl"
  - reason: "qr takes only mode='reduced'"
    pass: forward
    cases:
      qr: "adlpv baagl btkrl cosuq djdkg dslgy dtsxs guvjf hsdeg invalid:float32 iulzl jahqr
        jokao kojpj lprwg ngdqp oqagy pvatl pxyit qnotr rmldq rshfp sfwxv tcggl tyhyv uowmo
        uriiz usyri vjuit woyiz xcpoy ycxxm zifpw zowlt ztwqv"
  - reason: "randint draws from a float32, and reaches only 2**24 integers"
    pass: forward
    cases:
      randint: "mpayp xtljp"
  - reason: repeats must be one number
    pass: forward
    cases:
      repeat_each: "cweuy pttin reysd tpcpy xpidp zkwpq"
  - reason: rmsprop takes only centered=False
    pass: forward
    cases:
      rmsprop: "bsjgc dlqjc dzwxm jgbjq jpwzj kkfrl kpytk mfxsh mvrru mvzez nggwo nnqak pkmgq
        qiuuu qndky qzewt rppav rxwax teqgo tvvgq uqczn vgprz wlppp wsnbi xdihj xretb ytnob
        zqmhq zsfcr"
  - reason: rmsprop takes only maximize=False
    pass: forward
    cases:
      rmsprop: "aimjv ardny avfcd cgqqx clnih ctidd ecdxl fdwbx gobol gqzyb jgvty jpxet jvaep
        lplqs mqwuq mvjhh nfkbm nuiyv ovhky ppbjc pziev qctzu qjbcb scxuh tjwfk uzwmy vvhlr
        ygyqm zcuee"
  - reason: rmsprop takes only momentum=0
    pass: forward
    cases:
      rmsprop: "dhunb gahxd picgv sprzk"
  - reason: rmsprop takes only weight_decay=0
    pass: forward
    cases:
      rmsprop: "arsrj bdlyi bjpul bqcvf bxebp chzwj clexr cmwlu cruwa cshni ddeor deqpk dojev
        eshrk esupu etjcj ffdtm fqmes ftebr gpalo gsgct gubrs hgfzt hhnlc hnyhs hrgpf iaiml
        ifzsx invalid:float32 iryiw jafjo jamlt jcmdg jgjzo jqatc jqgil jwycl jzgev mnxvt
        mwqkx nuqpw nvfjz nwkhx ohenq oqkiz oswtz oyzov pbnai ptkti qcmby qdqlb qhbzu qioxo
        qtznv qzikr rctuo rhjmr rhzmt rkdrp seamf sfzba sgdgc sgzhv tibob tmcve uemvn ugdmc
        upxvy usage:bfloat16 uwpqu uywpl vntro vqhup vqjqk vxvdg wbbzz wejlr weqzz xreae xtezl
        ynmti zgplp zknou zqcpl"
  - reason: scatter_reduce takes only include_self=True
    pass: forward
    cases:
      scatter_reduce: "ajyzt apivn bbnyz cutku dkxzx dnoba faxiz fzotk guvzk hmgmo idorv ikxxg
        ismbq ixpvg jslnr kdxnm lclrp muzoc ndhqs nxpmd oapjd tfoqd udduf ustvc vkfrs vpkde
        vvgyh wjnno wmhim wmlnd xejye xgmye yoert yxrpj"
  - reason: searchsorted takes only out_int32=False
    pass: forward
    cases:
      searchsorted: "aaxoj bpbyd bplzg bqckp cenud cpqwh dgyxe euvex foely hhtbr hyagz kwslk
        mjokn mnbgr moeoh nvolk nzbxk oktdk pbfaq pqkyu pvjne qyahc qybod skadc szkpz tmfys
        ttjku unlzw usage:bfloat16 vemmw vkjrf vyfea wfzwh xifuq xrhpx yobok yoizo zagvc
        zeheo"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "acuak adhne arijp bajnn cbgkz ctqzi cvswv dclgb dsghj dwpmn egzkr eksbj elbfc
        epacf faymd fxbjp gtzdg hdixo hvkpb ijqqb invalid:float32 ipupe irqgh isgez jpfka
        jxjef lhvzt lioig ljgww lsrty magdc mckag mounz msfid mwctk pohby ptuko qazkw qhzhh
        qqcaw qroje qzvjp rmnpt rsozn rsyde sjujj slojx sncfl tazbd tfnem thoeh ulyye uqkuj
        vxrxt xoyip ydsax yhvyt yiwfn ymlpq ymnji yorli zipcs zjbwu zmvdk zxqni"
  - reason: softplus takes only beta=1
    pass: forward
    cases:
      softplus: "afwoi akplp arxdz asmwd asobh awylw blbov bmsth buybg chcoi ctnom dewwl dhvbt
        dorvb dudel ebnjo edkng edonz ehguz elidr elxxl etncg ezpim faqgx fbpmq fizbt fkvuf
        fnmgt fwylh gadfk gbkpm gcyct gizyq gpqil gvcds gwejo halle hdlmj heysr himys hpoes
        hqgzt hyuvg hyykp ikfua ilqfz jbtdm jjgpy jlihh jzkbp kmqfu kocxb kphtp kvgwl kyhbp
        laeam lfsve lgkpz lhiua linpk lsyga ltjgx luxpd lwftg lytap misvm mwvsk ngude nwokp
        oevgh ohlzh opdfh oqqep osmir pgvzs pjhom pqhih pqqjn pwdjf qibnt qlabb qmdqq qmetc
        qtdvg qwjal qzlks rvhwc rxbbi scpya stnln suswl symdn tgmvr thyrw tiapy tijqh ubuzk
        ufxml uhmcw umflt umslp uqavx vfwxd vomrz vrnrj vuizs vvchu wdqxn wfwvc wgfra wjnyx
        wkesj wlecv wtakx xmnql xyusg xzmea ydfyi ydggu yefin yixil ywofd zcklt zffnx zhrmn
        zidej zjtrx zwjnt zwkwf zwmab"
  - reason: softplus takes only threshold=20
    pass: forward
    cases:
      softplus: "bllws hwgdg"
  - reason: solve takes only left=True
    pass: forward
    cases:
      solve: "jloug lgcsb mtmov nhxbo qyqfz raaox rcklp sddzs svxhc sxhia vqrhc xzfij zbyhq
        zgtxu zkldh"
  - reason: solve_triangular takes only left=True
    pass: forward
    cases:
      solve_triangular: "befwe dbbhc dglwa dvnhl eofbw ghvtq hjynk hltwc ivcaj jkjfo jwnra
        lbvmx lbyoo ldbyz rqfut rusta spmmb vpwtr wpwuu"
  - reason: solve_triangular takes only unitriangular=False
    pass: forward
    cases:
      solve_triangular: "aocml hqdvb invalid:float32 nwzvi ogdzt xuaah"
  - reason: sort takes only descending=False
    pass: forward
    cases:
      sort: "bfzuk bscsn bubhj bwmxe ccozp cgnep cltbs clxdh cphgg cpzrn cwwwe dhdsk dibjq
        dsswv eduux ekzdq fhzcq fwcfn fyllj gcfzy gfres gsuwn guofx hdbzt hukot iejdt iflzo
        iiwei invalid:float32 kcwuh kpxer ksevo kvxyo lbnvn maacr mcaob mslvu mxzoz ngvig
        nhrcw nsfmg oaruj oykjm oylrj pcywb pgmqh ptkxz qerhc qgxfh qrlat rkikk sgyhj teqst
        trwsq vlyae vpepc waaya wqfgi wynve yfbqt yiizf ykasm ykgzp yypxx zexry zoxcv zrfjz
        zurcx zwfvs"
  - reason: split makes only equal parts
    pass: forward
    cases:
      chunk: "akdvm bccoo beqcv blygg cmodn cnpeg cpqdg csvlc dhgnl dopnu dqlwz egcpa emqlg
        exhka ezhrr fkmuv fncau hgokm hmhee iwswj ixxuo iygiz jqhgq kggwg kwhdf ldfhx lkfvq
        mejvh nlfje nuyua oexvn oqxhl orgnm oswsi pidxh piwon pjxgs pmeoe pvpuq pxbkc qhmla
        qrbgq qrmnn rcdrh ripod sbfos setbn shyxm smxaa sqldq srtnv tfpfx thcem trrop twoeu
        ucexq usypl uwwws vmswm vwrpl wadyi whrvs wnbmw wwcca xhlvj xsain yhvhr yjmit ypptm
        yszuc yyxtt zdfpd zvjek zxuyw"
      tensor_split: "amvce anjzi apoxg cmqlu dgkym dsnvi fnyqm gmqpc hcubq hnjhr ibphq jgpzy
        jliiy jmjkz kisln lnalk lxefh mmjfj mprup nzgho oslua phqqw pnbuw ppbak pwpvt qeoxo
        qfnba qkmhs qslkh trmbf umgci vfixn xmbue yuois zlaxu"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih aiewg aqjbw ayfex bdksq bicym bogsa bsmld bvyxj cbdcl cdwvr cfgim cgaol
        cglcw cgocy cguzc cisth cjghp cmqlv cncds crfbp czihy dfdbv dgvcv dhcad dhftl diwrt
        dxpbg dzxkh eihdb ekzmw engbv enytr ewwro fkuyj fqmoq fvgya fvnij fzxou getsw gfshu
        ggpgl glsdz gpxyq gwkcp gxiqk hdzgw hhrtz hicuf hjala hoaci homrw htcnm hwnuz hzrbs
        ifnwi iispw ildus invalid:float32 itzvo jcwlv jpskg jqmfv jwxnx kbxnl kisyf kmsgw
        koprk kpxzc kvlmr kyhbq larbf lczsz ljsdz ltytn lwdaa lyqim mftbl mgwkg mhtog mrhbs
        mugja naowg nohqz npeit nxrup nyreh ocxir ofmsq ojrrf okmsg olmvr omeul oqrlq ovqtc
        ozjni ozkgz phzwa pldur pnanv ptzbi pvkxz qdort qfbhi qiqdi qjbck qpgcb qpguc qweqa
        rjprx rnkxh roioj romem rqmbs rrtkv rukmd rwmym sixlh sjxdi sorpg tgzof tkvms tmjfg
        tmtei tnifn tqglh triples:int64 txcic uemqa ughoh uhtna uroif utyaa uutrj uxowd vawor
        vfujs vlugo vqhme vufoq vunax vvpzd wevvr whuum wrtew wxcup wzjbp xgjro xglnw xrprm
        xswzg xtawz yfblr yqaqg ytnrd yxndf yyouz zecup zlmqz zmbci zosod zyfja"
  - reason: svd gives full matrices
    pass: forward
    cases:
      svd: "aougo arjpo ayrsj btcnv cmkio eejtx gpdbu hiyip iidzc ilvpi inwgf jaenn jldim
        kdzxa kksxe kpcev mfimv mvekx nisdb nztfb obcli ohqzv oxamy phxzn qailh qbbvr qyttu
        racay rgbkx rpahb rtfuy sgcwd swmxv tdweu tyigb uqtmf vrjgq vsbuf vuqpp vyuqc warrh
        wbrkc wecjd wppml xzlod xzycp yurds zocmy"
  - reason: target probabilities must add up to 1
    pass: forward
    cases:
      soft_cross_entropy: "batya btejm bvuzv cayrn coeke dmpai dnqnl dybju enhtw fnonb haimr
        hhuyo hwgxe ipdhr kvulv mglos nncjd oitfq pairs:float32 pfcwm promotion:bfloat16
        promotion:float16 qykie rkvcd sizes:float32 sjpiy special:bfloat16 special:float16
        special:float32 special:float64 ufzip uklwx usage:bfloat16 usage:float16 usage:float32
        usage:float64 utrcc values:bfloat16 values:float16 values:float32 values:float64 warse
        xmaeh xnype xomtc xubls yeulh ygiws yiypk zfxbk"
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overlapping use=overwritten"
    ops: [adagrad, adam, adam_uncorrected, adamw, add, addmm, addmv, apply_rotary, atan2,
      augmented_assignment, baddbmm, batch_norm, batch_norm_update, biased_attention, bilinear,
      binary_cross_entropy, binary_cross_entropy_with_logits, bitwise_and, bitwise_left_shift,
      bitwise_or, bitwise_right_shift, bitwise_xor, bmm, bucketize, cat, clamp_between, conv1d,
      conv2d, conv3d, conv_relu_pool, conv_transpose1d, conv_transpose2d, conv_transpose3d,
      cosine_similarity, cross, dampened_accumulator, div, dot, einsum, eq, floor_divide,
      gaussian_nll_loss, ge, graph_broadcast_reuse, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, gru_cell, gt, huber_loss, index_add,
      index_put, index_reduce, inner, isclose, kl_div, kron, kv_cache_update, l1_loss, lamb,
      le, linear, logaddexp, logical_and, logical_or, logical_xor, lstm_cell, lt,
      margin_ranking_loss, matmul, maximum, meshgrid, minimum, mlp, mm, mse_loss, mul,
      multi_head_attention, mv, ne, outer, pow, pow_integer, prelu, remainder, residual_block,
      rmsprop, running_mean_accumulator, scaled_dot_product_attention, scatter, scatter_add,
      scatter_reduce, searchsorted, setitem, setitem_by_mask, setitem_by_tensors, sgd,
      smooth_l1_loss, soft_cross_entropy, solve, solve_triangular, stack, sub, swiglu,
      tensordot, transformer_block, vdot, vecdot, where]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, add_rows_to_themselves, all, amax, amin, aminmax, any, argmax,
      argmin, argsort, asin, asinh, atan, atanh, avg_pool1d, avg_pool2d, avg_pool3d, bernoulli,
      bitwise_not, ceil, celu, cholesky, cholesky_inverse, chunk, clamp, clone, conj,
      copy_within, cos, cosh, count_nonzero, cross_entropy, cumprod, cumsum, deg2rad, det,
      detach, diag, diagonal, diff, dropout, dropout2d, dynamic_slice, eig, eigh, eigvals,
      eigvalsh, elu, embedding, erf, erfinv, exp, expand, expm1, fft, fft2, fftn, fftshift,
      fill_by_steps, flatten, flip, float8_round_trip, floor, full_like, gather, gelu, getitem,
      glu, graph_deep_chain, group_norm, hardshrink, hardswish, hardtanh, ifft, ifft2, ifftn,
      ifftshift, imag, index_by_tensors, index_select, instance_norm, interpolate, inv, irfft,
      irfft2, irfftn, isfinite, isinf, isnan, istft, kthvalue, layer_norm, leaky_relu, log,
      log10, log1p, log2, log_softmax, logcumsumexp, logical_not, logsigmoid, logsumexp, lu,
      lu_factor, masked_fill, matrix_norm, max, max_pool1d, max_pool2d, max_pool3d,
      maximum_scalar, mean, median, min, minimum_scalar, mish, movedim, nan_to_num, narrow,
      neg, nll_loss, ones_like, pad, permute, pinv, pow_scalar, prod, prod_axes, qr, rad2deg,
      rand_like, randn_like, real, reciprocal, relu, relu6, remainder_of_scalar,
      repeat_interleave, reshape, rfft, rfft2, rfftn, rms_norm, roll, rotary_embedding, round,
      rsqrt, select, selu, sgn, sigmoid, sign, silu, sin, sinh, slogdet, softmax, softmax_all,
      softmin, softplus, softshrink, softsign, sort, split, sqrt, square, squeeze, std, stft,
      sum, svd, svdvals, swap_rows, take, take_along_dim, tan, tanh, tensor_split, tile, to,
      to_integer, trace, transpose, tril, triu, trunc, twice_squared, unbind, unflatten,
      unsqueeze, var, vector_norm, zeros_like]
  - reason: the adapter does not declare views_write_through
    pass: forward
    cases:
      add: "ssoat"
      bitwise_and: "mvgwh"
      bitwise_left_shift: "pxgah"
      bitwise_or: "nankr"
      bitwise_right_shift: "yjxob"
      bitwise_xor: "vlcde"
      div: "fdwlo"
      floor_divide: "aeopn"
      mul: "dpwrl"
      pow: "takie"
      remainder: "lniig"
      sub: "duvtu"
  - reason: the causal mask aligns the last query with the last key
    pass: forward
    cases:
      scaled_dot_product_attention: "akftr aksar aqllm cawqu cbdix clvfj ellug fntlj hkavy
        iyznu ketcg maewf mbffe uufgd vjcsf whsts xidek ylzda"
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "ahbhp aqkhn claqw cwkyn dxowj ekhce evvut fbqtq gsoiw gtcsm gvube hyhhd jacpm
        jgmjq jwlbo kgbuo lrbko lrhjv ltgda malgw mjpzi nfaci nnhxd nnnwn noarh ocgeu pjbfp
        qmygf qwaiv roern rpusm snkze spbkz ubpbj uogqh utixc vkamd voteg waage wstsp wvrwy
        xdnvf xnwdo zqhsi"
      scatter: "abojn aenue agwny amtdf auclr bazsf bfasm bnzsq bvkvc bybas cispv cnirs cwhjh
        cymjb dcrhd dlwvx dncpv dqawd dqvss dxenw dzzfh eabba ejduq embrk ewpve exyvw fcqmj
        fmjia fptpc fsbwi ftxcu fuczt fxjig fzxav gdbar gecfq gsber hglbr honnr idfru igwom
        ihdjp iheud imzkr ipqfs isnxd iwydy izzeq jhdqe jxmsc jzhrm kfssk kkqhy klhfh knjzh
        knurt kppfk lgexn lhirb lhkas llozt lpzlv lslhd lzrla mdpor mhnky mhvkj mlnnv mnzud
        mwrmy ngfkq nkcqz ocnee ofmlo opnnt oqajm pbcvn pdwrd podal pspzp qabcv qgchm qhvej
        qtkgi rdbbb rqggg seoub shiya sizes:float32 special:bfloat16 special:float16
        special:float64 swqyt tbokb teexh tetcz tewfv tfkve tgsej tixxg tpcgh triples:float32
        triples:int64 twbvs uddwm udowj ueuij uexvx uhwns umite uqrhf values:bfloat16
        values:bool values:float16 values:float32 values:float64 values:int16 values:int32
        values:int64 values:int8 values:uint8 vbsfw vcprp vkcig vvihc wfwez whjgt wlrvo wrweq
        wsivg xhipv xthqs xvjxa ydgje yrhpq yrxuk yrzwa zesnd zfkoo zkxvm zkxzq zqwlb zssdz
        zwpoh zyxpe"
  - reason: the input has at most 4 axes
    pass: forward
    cases:
      batch_norm: "ouxrj triples:float32"
      batch_norm_update: "jesyt triples:float32"
  - reason: the last part is all that remains
    pass: forward
    cases:
      split: "invalid:float32"
  - reason: "the layer takes a bias, but no groups"
    pass: forward
    cases:
      conv_transpose1d: "arfpt cxxjf dvziy fjogt hszsr jlirb jwacq lqksa lsevy nroyk qcbfj
        rfphi sygjf wrlxr"
      conv_transpose2d: "bcexz chkef dohoi dyamo ebzmt gqukh hhxji hnppa hqcvt hrnog liose
        llfqf lnhgm mywol osxqz pbkyd pdfep pdlgj pjvzg pybew rokxu simxu skvds tgudf vljfv
        wenri wiaqa xiuuk ycxai yejfm ysios zoblg zvbuc"
  - reason: the lengths in s are all given
    pass: forward
    cases:
      fft2: "bihdp blblc bpssb hiqwm jrntd kkrgq nxxhh qhhqe tufzz ubyxy vgoex yqwch zaiqi"
      fftn: "apnny etnes hxmvs idlgi iwjhf ldpfg ljoxu nghwc pensf pxxko urycl vnoqd vsket"
      ifft2: "aoyfj auwyu iejwa kvgfh mcuew mhsxm mhxgt mtqpr qgutg qulin rafwy reesv uckbc
        umhcs uvouv wecwq xjrhq zffsj"
      ifftn: "azvmn beheq fcopp hikxo lwnje msnky nhdqd sizkb tzjuw ucbmw vtmrc ylmxb zlqll"
      irfft2: "bqits eaaxq fbvcs fgtey lkszj mriqy ohelt pfdzg xpmyc xrlbu ydxgn"
      irfftn: "ctjmy engfd gzizj jhdge mtsrw mvdbz rzcdd sbsxt uqjrl ycsrr zyfje"
      rfft2: "atbwp febjy hikvj iajka jmsxt noxhg nugfs qrukb rfwic scuro tbcxk yxqkv ztdvo"
      rfftn: "cuczh icvgv kpozq npnmy nxlcm phvry rnprw rujjq slkqa tjwhz xgwnc"
  - reason: the median of an even count is the mean of the middle two
    pass: forward
    cases:
      median: "ojvsy triples:float32"
  - reason: the norms are taken before broadcasting
    pass: forward
    cases:
      cosine_similarity: "acizg adrya adven awmwo azcin azlrm bbxqz bdssb bemuw bjthd brann
        cgvnd chgrj ckxdj dohss dxhij eexqj efcaw eflrh ejcse emkge fitnp fjttt fqhcj fvdng
        ggfff giqjw hlxuq hxosy iazuv idgwm invalid:float32 ipdth irclm ivzpa jdfxb jpdfe
        jqhiw jrhyc jswsp kkmql lamht lbhlj lhnju lruvx lyqsa lznek mbtei mitee mqahi mrfhx
        mstpr nbjlf nmmum nrivc nsbdu nwnzx nyavv oczme odilr okfjx oncbo phzih pnbkg pvrzg
        pxxud pyvgg qeyxg rahdb rfpds rrsdv rwxpt snohr svpiv tzwzc ufsfl vegzl vhxzx vrkeu
        vweuv vxrep wedmy wgxed wnoxl xddrm xvhpt xvtuv yezyi ygdoc zhjyx zpvxe zuvbm zwzhd
        zyvnq"
  - reason: the sequence must have one axis
    pass: forward
    cases:
      searchsorted: "cclbb crmpf invalid:float32 jwoir klqde lnjnn rjost wukau zaiww"
  - reason: the weight is not broadcast
    pass: forward
    cases:
      binary_cross_entropy_with_logits: "fyicn gqrcp invalid:float32 ixdkx kudch mlphk nnnmw
        nwuuf pphbx qjudn resza rghpg rxezd sotyt sszex sylvo tadfp tdoov vxlwm womfs xkoij
        xpkls"
  - reason: there is no circular padding
    pass: forward
    cases:
      pad: "auyfd cgvxl ekbmv ftiza iayzp ildik lonxr necrp ocjgw qhubv uieso vvoen wakzj
        whmbw xcnev xxhno"
      stft: "dhnpz"
  - reason: "there is no padding \"same\" to refuse a stride"
    pass: forward
    cases:
      conv1d: "fgoll"
      conv2d: "limdh"
      conv3d: "ptuhs"
  - reason: there is no pos_weight
    pass: forward
    cases:
      binary_cross_entropy_with_logits: "aigyb aorip bdnik bdted bkjya blqhm bnicg byxbd cdjnz
        cgsks chnpi cmpbl cpqaf crkmy ctmkz ddptk divtt dkgjl dnzrd dpvii drdqj eerep ejaen
        ejzff eqtax ezvim ezykl fbuub fclgz fwbar gaifx gjnjk gqatd gwzup hjdnc hllwj hnccy
        ifeld irace iuivt iupcu jchst jhcgw jhuwt jieyr jliqg jlknt jndla jrtpx jsghi jsiaj
        jydrk kenaa kjgpg kqqfw krgvz liufn lkyiv lqlgq lxlbw menge mivng mjolr mlipt mreht
        mttay muruj mwsty nadvw njmvm nlmrc npcjs nyrkf ojnqc ommhc onaob othox ovrnr
        promotion:bfloat16 promotion:float16 pvnmk pzdae qfqnp qlacp qpjbn qxjhx qzcql qzmex
        qzzpp rbrsu rfyag rngia sapcv sbiea seyrv sidee sjoux snwpa suvbm swzct tbigl tefgg
        ttoms umzpv upfhj usfal ussav vfltf vfmre vmqgt vplxh whmwd worgp wxruw xfxke xgiwm
        ximni xmzfn xnpxd xsbup xvcbc xwdmk yaroz ybjmn ydtvu yeuqp yimoz ypmtx yqjws yvmhw
        zdrxs zenvv zyrga"
  - reason: type complex64. Convolution currently only supports floating point types
    pass: forward
    cases:
      conv1d: "hzgsn iduuj iukfu kwelj nkfpz rslhg uiusm"
      conv2d: "ckqgc hddzj iixor kiagh wmlah wrvzk xseek"
      conv3d: "htrme igsja jsslw ozbqr segtb"
      conv_transpose1d: "bkoxc cbyyf doycy kuvmf nsjek qvryr vofst"
      conv_transpose2d: "byxiy cvhpt nbdtl ufiww wdrgn"
      conv_transpose3d: "ahaov nplix pphxw xfmjn xglwa"
  - reason: "var must have the input's shape"
    pass: forward
    cases:
      gaussian_nll_loss: "nmlsr"
  - reason: "where a scaled size is not whole, the samples are centred"
    pass: forward
    cases:
      interpolate: "adlnd alrsm avnwf bizsx eiryo goqoz hmxbq hpjvv igrtf jtqqt jzayw knftt
        kusyj lzskm mblxr nxwlv odcrk pqogd tasyo ufhzt ulvck uovnt xjicj xuads xyrqz zgazb
        zycmp"
  - reason: Boolean indices not supported
    pass: jvp
    cases:
      setitem_by_mask: "ldlep"
  - reason: "JVP is not implemented for cumulative prod/min/max"
    pass: jvp
    cases:
      cumprod: "jvp:float32"
  - reason: JVP not yet implemented
    pass: jvp
    each: "jvp:float32"
    ops: [add_rows_to_themselves, scatter_add, scatter_reduce, setitem_by_tensors]
  - reason: JVP not yet implemented
    pass: jvp
    cases:
      augmented_assignment: "cdgng elrqh ttzrr zjtno"
      index_add: "use=jvp"
      kv_cache_update: "fdhra intig mydkf ogcnj"
      swap_rows: "qaudn vcfdb"
  - reason: "[Primitive::jvp] Not implemented for Convolution"
    pass: jvp
    cases:
      conv1d: "dnxet ngyqw qnyge yhvod"
      conv2d: "mqxoo plhyj qazqs rornr"
      conv3d: "fbvfm llljz orwvg"
      conv_relu_pool: "agqyf gdaoj hhnba"
      conv_transpose1d: "jvp:float32"
      conv_transpose2d: "avllb edtkt qrzrv rsbaz"
      conv_transpose3d: "qeguj qlvrg zutbu"
      residual_block: "jvp:float32"
  - reason: "[Primitive::jvp] Not implemented for LUF"
    pass: jvp
    cases:
      solve: "ofvif xiocx"
  - reason: "[Primitive::jvp] Not implemented for SVD"
    pass: jvp
    cases:
      matrix_norm: "itpgs"
  - reason: add takes only alpha=1
    pass: jvp
    cases:
      add: "kxptm"
  - reason: "at this scale, other neighbours are taken"
    pass: jvp
    cases:
      interpolate: "iwkpp wglda"
  - reason: "at[...] cannot reduce by mean"
    pass: jvp
    cases:
      index_reduce: "use=jvp"
  - reason: "at[...] cannot set; that is an assignment"
    pass: jvp
    cases:
      index_put: "use=jvp"
  - reason: avg_pool1d takes only ceil_mode=False
    pass: jvp
    cases:
      avg_pool1d: "mtaez"
  - reason: avg_pool2d takes only ceil_mode=False
    pass: jvp
    cases:
      avg_pool2d: "igosu"
  - reason: avg_pool3d takes only ceil_mode=False
    pass: jvp
    cases:
      avg_pool3d: "iltve"
  - reason: classes cannot be weighted
    pass: jvp
    cases:
      cross_entropy: "azfji zurzv"
      nll_loss: "vojok"
  - reason: conv3d takes only groups=1
    pass: jvp
    cases:
      conv3d: "kzmyq"
  - reason: conv_transpose3d takes only groups=1
    pass: jvp
    cases:
      conv_transpose3d: "fhras"
  - reason: instance_norm takes only use_input_stats=True
    pass: jvp
    cases:
      instance_norm: "azsfw icmeo iprpo ujuxa"
  - reason: istft takes only return_complex=False
    pass: jvp
    cases:
      istft: "xwvnu"
  - reason: kl_div takes only log_target=True
    pass: jvp
    cases:
      kl_div: "dcilt ganwt iiyhu kapxw"
  - reason: max_pool1d takes only ceil_mode=False
    pass: jvp
    cases:
      max_pool1d: "guoao"
  - reason: max_pool2d takes only dilation=1
    pass: jvp
    cases:
      max_pool2d: "pngkl"
  - reason: max_pool3d takes only dilation=1
    pass: jvp
    cases:
      max_pool3d: "vctoc"
  - reason: median takes only dim=None
    pass: jvp
    cases:
      median: "upona"
  - reason: moveaxis moves one axis
    pass: jvp
    cases:
      movedim: "jmkag"
  - reason: mse_loss takes no weight
    pass: jvp
    cases:
      mse_loss: "igaqm jxrkn mzutb ozgpn"
  - reason: no class can be ignored
    pass: jvp
    cases:
      nll_loss: "rxozs"
  - reason: no division that rounds towards zero
    pass: jvp
    cases:
      div: "musei"
  - reason: nothing can be put at the ends
    pass: jvp
    cases:
      diff: "bixfj lwqzs ofozs wnogk"
  - reason: softplus takes only beta=1
    pass: jvp
    cases:
      softplus: "rirny"
  - reason: solve takes only left=True
    pass: jvp
    cases:
      solve: "thqnl"
  - reason: sort takes only descending=False
    pass: jvp
    cases:
      sort: "awumj"
  - reason: sub takes only alpha=1
    pass: jvp
    cases:
      sub: "wblil"
  - reason: target probabilities must add up to 1
    pass: jvp
    cases:
      soft_cross_entropy: "jvp:float32"
  - reason: the causal mask aligns the last query with the last key
    pass: jvp
    cases:
      scaled_dot_product_attention: "xtddk"
  - reason: "the index must span the input's other axes"
    pass: jvp
    cases:
      gather: "qdvra"
      scatter: "crcbg dfpdj duzpx ynljg"
  - reason: the lengths in s are all given
    pass: jvp
    cases:
      ifft2: "pcybi"
  - reason: the norms are taken before broadcasting
    pass: jvp
    cases:
      cosine_similarity: "axqyi cqfhu uofqh vvlyk"
  - reason: the weight is not broadcast
    pass: jvp
    cases:
      binary_cross_entropy_with_logits: "jnlbd"
  - reason: there is no pos_weight
    pass: jvp
    cases:
      binary_cross_entropy_with_logits: "pyhsz stkzj tmebb"
  - reason: the pass before it fails
    pass: second_order
    cases:
      index_add: "ajciw ajkve apypb asbju axous bijcy bzkbp cmska cwrru eqrii esayf ewzmo
        fvnkn fvvfu gbpdb gdayi ggfod gghdd ggxwd gqcov gtmqf hriil igjth igspr igvkn ipzhv
        ixmjr jcaua jfsem jhkqk jktgj jzwoc kcael kcelh khqve kiplk lcfmw ljcmw mefkf mylfb
        nfegt nwnpe nxebw nygqv omuhg onune pmklm pvxyw qdqmi qqyzv qwgrr rjago roljh scbcz
        sgqda sizes:float32 slflp special:bfloat16 special:float16 special:float64 tdigm tocqa
        tokvn triples:float32 ttnxi uaamm ueyxm uwvkg values:bfloat16 values:float16
        values:float32 values:float64 vexfp vhobr vjuyh vpwtj wlqye wvqqd xdquw xwogw xxyvx
        yfzna zcwpo zfdfa znodk"
      solve: "bcarw bcyeo bkmeu bpdfj cgkfa cjgtb cxrvp dnmrz dxpkl fdbls fkjyh fqdco gdbhv
        gjdqv gmddm gwrcj hqkuj imxob iutxz jroma jtalq jyicq ljcsa lmapu mtkcq mvaor mwfhm
        nccyf ndzlg nrznm nzxpp ofzai ojxpi pakkl pqtaz qveyn rabfi rtpbm second_order:float32
        second_order:float64 sizes:float32 sviuk sydkm syvsv tglxi themk udkqv usage:float64
        values:float32 values:float64 vujxp wpxia wqlik wyloy xivef xoelo xqsag zowrc"
  - reason: Attempting to eval an array during function transformations like compile or vmap
    pass: vmap
    cases:
      nll_loss: "use=vmap"
  - reason: Boolean indices not supported
    pass: vmap
    cases:
      setitem_by_mask: "use=vmap"
  - reason: "[Primitive::vmap] Not implemented for AsStrided"
    pass: vmap
    each: "use=vmap"
    ops: [avg_pool1d, avg_pool2d, avg_pool3d, max_pool3d, stft]
  - reason: "[Primitive::vmap] Not implemented for AsStrided"
    pass: vmap
    cases:
      conv_relu_pool: "vmap:float32"
  - reason: "[Primitive::vmap] Not implemented for LUF"
    pass: vmap
    cases:
      solve: "use=vmap"
  - reason: "[Primitive::vmap] Not implemented for ToFP8"
    pass: vmap
    cases:
      float8_round_trip: "use=vmap"
  - reason: add takes only alpha=1
    pass: vmap
    cases:
      add: "use=vmap"
  - reason: argsort takes only descending=False
    pass: vmap
    cases:
      argsort: "use=vmap"
  - reason: "at this scale, other neighbours are taken"
    pass: vmap
    cases:
      interpolate: "use=vmap"
  - reason: "at[...] cannot reduce by mean"
    pass: vmap
    cases:
      index_reduce: "use=vmap"
  - reason: "at[...] cannot set; that is an assignment"
    pass: vmap
    cases:
      index_put: "use=vmap"
  - reason: bucketize takes only out_int32=False
    pass: vmap
    cases:
      bucketize: "use=vmap"
  - reason: classes cannot be weighted
    pass: vmap
    cases:
      cross_entropy: "use=vmap"
  - reason: conv3d takes only groups=1
    pass: vmap
    cases:
      conv3d: "use=vmap"
  - reason: conv_transpose3d takes only groups=1
    pass: vmap
    cases:
      conv_transpose3d: "use=vmap"
  - reason: embedding takes only padding_idx=None
    pass: vmap
    cases:
      embedding: "use=vmap"
  - reason: index_add takes only alpha=1
    pass: vmap
    cases:
      index_add: "use=vmap"
  - reason: instance_norm takes only use_input_stats=True
    pass: vmap
    cases:
      instance_norm: "use=vmap"
  - reason: istft takes only return_complex=False
    pass: vmap
    cases:
      istft: "use=vmap"
  - reason: kl_div takes only log_target=True
    pass: vmap
    cases:
      kl_div: "use=vmap"
  - reason: max_pool1d takes only ceil_mode=False
    pass: vmap
    cases:
      max_pool1d: "use=vmap"
  - reason: max_pool2d takes only dilation=1
    pass: vmap
    cases:
      max_pool2d: "use=vmap"
  - reason: median takes only dim=None
    pass: vmap
    cases:
      median: "use=vmap"
  - reason: moveaxis moves one axis
    pass: vmap
    cases:
      movedim: "use=vmap"
  - reason: mse_loss takes no weight
    pass: vmap
    cases:
      mse_loss: "use=vmap"
  - reason: no division that rounds towards zero
    pass: vmap
    cases:
      div: "use=vmap"
  - reason: nothing can be put at the ends
    pass: vmap
    cases:
      diff: "use=vmap"
  - reason: searchsorted takes only out_int32=False
    pass: vmap
    cases:
      searchsorted: "use=vmap"
  - reason: softplus takes only beta=1
    pass: vmap
    cases:
      softplus: "use=vmap"
  - reason: sort takes only descending=False
    pass: vmap
    cases:
      sort: "use=vmap"
  - reason: sub takes only alpha=1
    pass: vmap
    cases:
      sub: "use=vmap"
  - reason: target probabilities must add up to 1
    pass: vmap
    cases:
      soft_cross_entropy: "vmap:float32"
  - reason: the causal mask aligns the last query with the last key
    pass: vmap
    cases:
      scaled_dot_product_attention: "use=vmap"
  - reason: "the index must span the input's other axes"
    pass: vmap
    cases:
      gather: "use=vmap"
      scatter: "use=vmap"
  - reason: the lengths in s are all given
    pass: vmap
    cases:
      ifft2: "use=vmap"
  - reason: the norms are taken before broadcasting
    pass: vmap
    cases:
      cosine_similarity: "use=vmap"
  - reason: the weight is not broadcast
    pass: vmap
    cases:
      binary_cross_entropy_with_logits: "use=vmap"
  - reason: vmap over start indices not yet supported
    pass: vmap
    cases:
      dynamic_slice: "vmap:float32"

failing:
  - level: quick
    seed: 0
    dtypes: [bfloat16, float32, float64]
    cases:
      adam_uncorrected: "plan:fnxbe avqgblf dpfngrf ecxerpf hlugsjg hwnxcmf iyxvpxe jgvwvre
        kjzegdf laipwsf oiynuof uhbqhih vbvfwtf vywfcje wbqpktf yznmtdg"
  - level: quick
    seed: 0
    dtypes: [bfloat16, float32, float64, complex64, complex128]
    cases:
      adagrad: "plan:kmxgx ajgnpuc axujbyz axujfid ctximtd ezmgiad fcezofm fcezsrc fnzbsvd
        hmnagda hmnaytc lgaosuf muxedsc muxevyc nmojfgd obefkgd odgmrlc omavmgd pcocnic
        pcocntg pgolbta pgolryc rkuzvkd rkuzzjc scbefle sntkcge sxzvkwc wynsczc xevnhyc
        xevnzda zqepadd"
      adam: "plan:cxnma aorkzxz azpnpjl dhqmicm fbbcghm gftbcfo gkbyznm hrpzgml iprdcxk
        lbccrcd lbccwdb lmbzjeb lmbzsvd mxnutjm owzubpm pytkehb pytkrgd qsblpkm qyrylib
        qyryyed rfzktyl rtjvamc rtjvxom tdiqulm tjqxcdn vbkdkfm voeocad voeotbb xzmydtd
        xzmyqoc yqiuszi zwmhdpd zwmhqwa"
      adamw: "plan:yymzv acchfhm avaiopl dgnkmpl dhtcprc dhtcyon ebqzsfo efrfmhn exaocqd
        exaojqc fjmicrb fjmihpc gfptfxl ggtkaol ibzvkjb ibzvrgd ilqkbgd ilqkueb iozztpl
        kmxljjm llvzjib llvzsld lmgikam pcryoni qbgrsdm wewhhwl zfebmml zqerhem zqyqedb
        zqyqvkd zwxticd zwxtlta"
      rmsprop: "plan:axiue adgssrf bkqxlsf cmgcahh dcvrbbg dvlsbxf ezkudrf fpjksvf ggphaof
        gnnntvf guhxjfg hlvdmfg htwcfoe iaukfyf nrwtkvc nrwtosc rcfqrjx rdjdaqd rdjdukc
        skohmvc skohyzc smcaluc smcandd sxzfgsc sxzfwmd tftahmc tftavnr wgwckmc wgwckwc
        wnftuqc wnftypc zrxjrrf"
      sgd: "plan:amlsd bjobjse efksgbh eggvhvg hjicnle iozalge irshwce jjqyrvd jzeqmoa njiisvd
        qeelwch qljiiud urpzoyf wmcbcce wzrvczd xngguoe xxpanfd"
  - level: quick
    seed: 0
    dtypes: [complex64, complex128]
    cases:
      irfft: "plan:whewj yvatf"
      sgn: "plan:cqume aabjqac afetbyd apdmawc bgxycoz bnuglbe cgscege ckcrgtd ctaapqf daobozc
        deuwobe dvleqyb efooatd emdnakd eoihmqc ezwoeoz gkanrnd glofcje gnnvwkd gpudhmd
        gxagyod habqkzd hheyvtd hqaxqnd hqkkwbd htsximb hxcmgjd hywnjdc inhjmzd jmkpexd
        jqlfpnd kruwlig kwrkpyc kyilmzb learrce losffqc mlakkbe mwrisud ntlfjfc ossyxae
        oyqwece pasdbwd pdtnspd pwmzoed qfxpoua qtvdxnc sbnkwic soiuzcf ubpfmkd uetuqyd
        uewohhd ukkmvkd uokhhee uueuwsc vaparkd vpaiuzc wfeqgbc wfeqmcd wfequmd wfqgxcd
        wogmaee wphidyd wqomqbd wxvigwd xmjduvb xxjktjb xzqmcjd ypukdbe zdsqcfe zsnarif
        zxreumd"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64]
    cases:
      avg_pool1d: "plan:bmysq knqzu"
      avg_pool2d: "plan:ykqfh aeogcme"
      avg_pool3d: "plan:nkeqf fhyctyb"
      batch_norm: "plan:gzxlt dslib ebstx leaadmg leaagnk leaapia yheglxn yhegtqc yheguxn"
      batch_norm_update: "plan:hwmem byrijvp byrizno swswclc xtdhdqc xtdhhqc zsnbxqc"
      bernoulli: "plan:ttsfx amlji aqefo byzev cmyfu eezfv evggz fcrfx fmpci gdqcg gzpsk hhgwj
        ilkmi immpf iwret jhgaq kfeud knpjf knvwq kyels leftb lgzen lhkes llefn mhhia mlhze
        nzoed oifhb oslnz pfrcm pwkvt qtfpy qvpuq rrscc tfjzt tucee twzph ucsqj vlkoh vmkgo
        vrjza vvrru xbejy xnirt xstaq zhena"
      biased_attention: "plan:xygew aqfnkpf aqfnlzf aqfnoyg aqfnqpg aqfnzof bmcwj cqqnmdc
        cqqnqxa cqqnrxa cqqnudc drnqmlg drnqoze drnqqof drnqvsg drnqwyf edkwhdc edkwmxa
        edkwqxa edkwrqc edkwyqd fbwnbpf fbwnfqg fbwnjze fbwnmrg fbwnpaf frkmaog frkmbqg
        frkmbsf frkmpaf frkmqhf ftbkdhd ftbklaf ftbklag ftbkvld ftbkxdg ggqhfri ggqhorg
        ggqhsdi ggqhvyg ggqhwbg gpopbwj gpophli gpopldk gpoptog gpopxhk hkkhhhd hkkhuwc
        hkkhzic hprocrg hprohog hprokwe hprosoe hprovif kcdhdvg kcdhedg kcdhegf kcdhovf
        kcdhwmg kwflr lpaxfuc lpaxkpe lpaxmod lpaxmye lpaxqfd mpdohrg mpdoidg mpdomaf mpdotlf
        mpdoxve nfqqagd nfqqbxc nfqqmgc nlytcki nlytgai nlytjve nlytryg nlytzvk nswwfaf
        nswwsng nswwvdf nswwwdf nswwxlg ntilaye ntilpvg ntilrsd ntilxah ntilzve oipeidg
        oipejqe oipeqmf oipeyxe oipezhe oprnegg oprnikh oprnlmg oprnqmf oprnxbh ouvsaig
        ouvscnf ouvsevf ouvsndf ouvspng pfkxhxh pwxdkff pwxdogf pwxdstf pwxdvbf pwxdzcg
        pxxhbmg pxxheqe pxxhsif pxxhuog pxxhvze qistfpe qistnld qistogf qistvqc qistxdd
        qjhjekg qjhjesf qjhjklg qjhjmgg qjhjrvf qnagcof qnagddf qnagglf qnagnbh qnagnog
        rfohbdh rfohlwg rfohmbi rfohmzi rfohnvf rfohpsh rfohspi rfohuoh rfohurh rpbzkdg
        rpbzlog rpbzmie rpbzwjf rpbzwvf stoiaxa stoiddc stoinxa stoitdc tapptdc tbcfcaf
        tbcfhpg tbcfubf tbcfveg tbcfzxe uepigdd vxgoabf vxgofvg vxgokdf vxgoupg vxgouse
        wzchktg wzchspf wzchwhg wzchxje wzchykf xgmyxsf xgomjce xgomngd xgomrsd xlgkarg
        xlgkddg xlgkdwf xlgkpfg xlgkzsf"
      binary_cross_entropy: "plan:njspx aarwlli afccgdh avwkeef axrklsb bcojq bdrpmih bhfcukg
        bivmyih bjtqnkg cclthhh cgnfptg cwlcsdh czirbjg dbbgwih dkvyqih eawrlih ebuie eoeatdh
        eqxmlih ewryiih ezcsdeh fdmafdh fdywwik fetjxfh ffbbzih fkdilih gcgleih gqgreih
        gtuxirg gzkmxsf hkqdulj hpubzih iaflojf ibordhh icmhbih ipannwh iqwmhih itgwwih
        iwntakg japyclb jkxoyih jqfjvxa knrifkf ktatcih liurrih lkuwzih lnjkpqg luattih
        mfadmcc mynqoih necllih njvznli nukfcik oipmuih otkugbh ovjfgeh ozfuagg pckxyik
        pexdneh psongih qecafjg qhgkeki qhkpngg qksssik qtqkfdh qxxtjih retklig rvxkfih
        rwapscc rzejvih uhumzih ujxmamf uqncrik uxbslih vlaurih vwhusih wcczcqg wnyksag
        xlplneh xqajsag xuhooih xyjybhh yafmsrg yjgutlg ylkklih yulmvik yunhzih yyafaxa
        zfbqmik zjvoyih zliaphh zsbbrkg zuxjjcc zzwmjih"
      binary_cross_entropy_with_logits: "plan:jowcg bqykuxa cmhjwxa imkfaxa ipshfxa mqyvdxa
        nnmzvxa smtmzxa xrmmvxa ytgzulb zdbudxa"
      celu: "plan:dsrkr amdzvee apodree bcgyhvb befmqde bgxssbc blhaytb bthrvfe bwzfcfe
        cijzbqo cimppce cnczhkc crjqwee dfrchsb duerrno dyfyerq eehjwlr enohnhe ewcnuzd
        fngidtz frlzsdc fynhyde gkrybde glcipme glshtle gyrghrc hbietfc hnjqtke ifqsmfv
        iletgcc jevkaee jqxsxsl jwjwuhe kppnuqz kqlhmje ktbvawb lqlhsoo lxalyic mcrbdhb
        mdnzhke nayecgc nqcahyb ogkfbuq pdfyhso phmdowy pjbjizy pvnqvjf qavrehx qbsqbme
        qgyipkr qralxjc qthaxfe syvbhlc taauiuz udnsgnb vrryvob vzdvefe wvmjjcc wzroscc
        xjjeeia yicbmht ymbjubo yuswh zhumqce zjsncxp"
      conv_relu_pool: "plan:rzdpz bpbggoi bpbgtyg dkybczh dkybgij dpbrwji dpbrxuh eecdkdg
        eecdroh eeyvdih eeyvjfj euhgcgg euhgfee euhgiie fedqnjg fedqwti fvjbeli fvjbtvg
        gtdcsjg gtdcvni gtdcwvi hfseotg hfsexni hmqkhyh hmqkyaj ikepaii ikepuqa lpjbndj
        lpjbwzh mugvddj mugvmwh nyeqfyi nyeqwlh pudghgh pudghni sddzfnh sddzlyi swwklai
        swwkuzi vmqdcti vmqdxih wekalbi wekamqh woyleph woylxfi wrsxgoi wrsxiog xbzdigh
        xbzdjyi xsqknth xsqkpli ykeuikh ykeuldg yvkdoci yvkdqwi yzsdarh yzsdfij"
      cosine_similarity: "plan:zoiwb auybjeb auybouc auybueh fysnizy fysnsuw fysnvqh gdihapa
        gdihpwb gtuhipb gtuhzpb ninifik ninioyg niniqoz pzbteqi pzbthli zsqyald zsqygcf
        zsqyveh"
      elu: "plan:sscbo aleelrf appxgfb aqexpyf bthjgge bvozzjr dphmxpf dugywxf dyuvvfe efiwqxf
        eppbxrf fmunoyf giaeode gifhrrf gswdqfe hmjyzlf hnjfxxf hridrwf ietctxf ikvwdgf
        ipjkkfq joewfxf khvfmge kjfkeyf klotafe kmzdcny kpdvnop ksswyjr lqytgus mfcaccf
        mhsjafe msmtsvf nlxjlie ociodqq oiemnrn oljwqxf pyccfwf qbqettb qegwoyd rcnsbib
        rpfefyf sdqmofb sdxvzxf sfafizf siclitb supwqee tbokvyf thbhfxf tszvyge tymjznp
        umfzthf uxrwdfc vabulxf venbzpd vghfvqf vkzrpwf vryadwf walzede xaimwlc xzavood
        ypirqzf zsbrhjc ztvztxf zwutuwf zxknuxf"
      gaussian_nll_loss: "plan:ubtou gvfizlb"
      gelu: "plan:vsmie beoxgfg pproibf"
      group_norm: "plan:hykih cbdxfak cbdxqjk cnvbcni cnvbiej eznrcki eznrjej fkiwcnj fkiwick
        hhxyamg hhxyftj hhxyrmi icokaek icokkqj igkdrzj igkdssk ilvehmj ilvepcj jfnyegk
        jfnynzj joddfqj joddurj jvmwevl jvmwyuj ksqarpk ksqasbk liggugk liggxsj mhmiifk
        mhmipxk nfoyidl nfoylhk oulauye oulavoi penojjk penozyj qdnjkik qdnjqrj rtfbdsl
        rtfbusl sdsbpgk sdsbrfl ssvzdmk ssvzujj vkqurwj vkquuwj vyufxpk vyufxwk wdhybck
        wdhyerj wnhtlbk wnhtofl xaarmwj xcoha xotda ytowcuj ytoweuj ywcriok ywcrptj zjnvrbl
        zjnvvtl"
      hardshrink: "plan:nhxlk avuypdd bvqsapa bvqsrqz bvuvfaa eusnjaa ffssiaa jsmrxgd jwevbfa
        jwevlgy oerlita oerlrcz phcfbta phcftha rtoscaa uhqqidd upmcbhd upmcelx uqozrta
        uqozwzz vgeepaa vgittaa vtbllaa xlmlddy xlmlpdd ynhhfoz ynhhraa zkkbita zkkbjpz
        zucjjta zucjqhz zueeahd zvkldfd zvklyjz"
      hardswish: "plan:ezwbv pnjfnlg qbflvjg zqcbfly"
      huber_loss: "plan:uiyzh amnaylb vudxx"
      instance_norm: "plan:setxw azvjkrj azvjnzj berxulk berxvck cdktblk cdktpkk cvycnbk
        cvycnfk eanqmrj eanqyjk eedcclk eedcxmk hhiwrhk hhiwuak imewjck jbefcsj jbefnzj
        jcjwpkj jcjwybk lbagbjk lbagvak nyzka onlesvj onleuxj otfyaxk otfymfk pnafcnj pnafxtj
        pwyabdq pwyalqr rkddunj rkddyxj rnorkrj rnoruqj rscuppk rscuqjj sqlkfzj sqlknyg
        sqlktup tjkjfdr tjkjnnt tjkjqjk tjrqqek tjrqvgk ujmalli ujmatue uxianpk uxiavck
        wgnshvj wgnsltj wojektj wojeqpj wuiqbqc wuiqfkf wuiqfpi wvptlzj wvpttkj ztpwbok
        ztpwrkk zvbdlxj zvbdyhk zygcdzj zygcpqj zzswlri zzswraq zzswujr"
      interpolate: "plan:fhacd cjyqm dctjcql dctjyvl dpwdh gbgfg kvvcu ptrst tojtp wuyzj
        yyakdvf yyakxif zawgn"
      layer_norm: "plan:zfaai adncodj adncvaj amuqepj amuqhxj cgofgls cgofmsq clkplcj clkpuyi
        cpeanbk cpeaukj domfqoj domfumj gmzwtpj gmzwukj hjqhhkj hjqhrjj hmktanj hmktavj
        hppipxh hppivje iukyroj iukyxsi jdneltj jdnevmj klmcudj klmczbk knczasj knczmkp
        knczseo ktxjy lexeapj lexejpj mzpwici mzpwkki mzpwtnj mzpwuch mzpwvbj nkvnqhj nkvntuj
        octscyp octsiwl octsqnr oidmfej oidmyhj omkidpj omkidvj owxlmij pbsnqfj pbsnqtj
        pcezbpj pcezobk phrokak phrosej qtfrjjj qtfrqri rjxxbmj rjxxcdk rqgdhxi rqgdmtj
        rrjldfj rrjlgtj tmvvcri tmvvfcj tmvvvwh tvnvkuj tvnvuwj uhhla xizukgo xizussh xizuukn
        yxhwklj yxhwqmj zindmpj zindwjj"
      leaky_relu: "plan:atxhv okfiaae okfibyb zmwqfbz zmwqyxa"
      logsigmoid: "plan:fqnzk ngpprtl wlmgohn"
      margin_ranking_loss: "plan:hslpd ayrerlb"
      max_pool1d: "plan:qnliv gmmmd"
      mish: "plan:tayth qibazyo wqektfr"
      mse_loss: "plan:gumko phanflb"
      prelu: "plan:dshuu aeewcng aeewxng awpnalg awpnflg blqlqqe hdilupg hdilvpg iokaklg
        iokaolg iunlrqg iunlzqg kameing kamezng kjlwikg kjlwtkg lspnmpg lspnppg nkghrlg
        nkghtlg okrnfmc pyevggg pyevigg rtecgrg rtecvrg sitddsg sitdmsg tbpqomg tbpqymg
        tmznbia tsgstye tynwgmg tynwnmg wabknxa wabkuxa wnqkdvg wnqkvvg wqyshqg wqysiqg
        xxjepqc yhwkkxa yhwkyxa ytpfmlg ytpfvlg yxdxrrg yxdxurg zhjaokg zhjazkg"
      residual_block: "plan:zfgki aduwjwh aduwoch aduwumg aduwuti aozigci aozimyi aozitvi
        aoziybi bdpuhli bdpuixi bdpumvi bdpungj feqtapj feqtnbj feqtpai feqtqoi hmbchai
        hmbcifj hmbcpai hmbcyqg hmdihbi hmdiqsi hmditcj hmdiwai ialrcaj ialrhij ialrsii
        ialrxci jpqdloh jpqdmah jpqdsti jpqdvaj jsvwdxi jsvwkzi jsvwwcj jsvwxci kralfsd
        kralfyc kralosd kralyed lbhgckd lbhghnb lbhguuc luhffng luhfgtg mgcuhjh mgcukii
        mgcupwi mgcusbj mkpibzi mkpiifj mkpitmi mkpitui mqacdqv mqacevi mqacvqi nptjcvd
        nptjdhe nptjkrc nptjtgd ppgjdxi ppgjlfj ppgjuti ppgjxrh tdbojzi tdbooji tdboqmj
        tdbotaj tnntayj tnntldj tnntrei tnntsri twlrbri twlrgoi twlrhli twlrigj uxgvbei
        uxgvpii uxgvwdj uxgvzuh xrhbugi xrhbwwi xzsooti xzsorej xzsoxbf xzsoyif yggwfni
        yggwlps yggwuqi yvxnbij yvxnidj yvxnmbj yvxnnej yvxnpmj yvxnypi yvxnzcj zbsvhoj
        zbsvmnj zmmdhtg zmmdjng zmmdstg zmmdyng"
      rms_norm: "plan:cbfep aitcevj aitczwj avojhrj avojmtk dtewldj dtewzuj ewieekh ewieglj
        ewiejdj ewiejth ewietoj flqnifj flqnmqj ggampsj ggamuri ippycli ippyeah ippyphi
        irnschj irnsdij itxcbhj itxczwj ixyjfhj ixyjgbj jctpsfj jctpuzi jiwrv jlqbejj jnjrcpj
        jnjrymj keeckgj keecwek lrpioje lrpiqft mgjgnsj mgjgxej mqsjcxp mqsjtmo ndcbgjo
        ndcbuzo ndejasj ndejrwj notglpi notgyqh okjwhij okjwtnj okzmprj okzmykj pyioiai
        pyioksj qaznkdo qaznkno qdtplfi qdtpnij ronykki ronynti rsdymvh rsdyvmi sjwfkti
        sjwfxmi stoflbj stofzaj tvdkank tvdknsj uffmw voxqekj voxqkhk woqqcgj woqqqdj wtsmhej
        wtsmqrh wtsmxxi zetnelj zetnhej"
      rotary_embedding: "plan:hrmfn abxoirp abxonzo bdymbli bdymhdj bvxbopi bvxbypi enghczh
        enghmji fpfwkni fpfwmqi gbtcopi gvlpqgj gvlpxni hgaokki hgaonej kheljli kheluli
        lfsppkh lfsptth mmdrepi mmdrici nhbemri nhbeolj ocyqfni ocyqkpi poxtiph poxtnmh
        qhoagyq qhoaodr rkijhqi rkijiii rwcwlhx rwcwqzw thzenxi thzevpi ukumkmi ukumvji
        vtdmmhi vtdmrti xskpagi xskptlj yiapisi yiapoli yymigqi yymiigi"
      scaled_dot_product_attention: "plan:jkikj abqecff abqejbf abqeong abqerug aebbhmf
        aebbioe aebbmxe aebbqve aitiaue aitigpf aitiuwe aitixwe alaccgf alacjfe alacpig
        alacspe bbrhfxf bbrhime bbrhjog bbrhtue bdyqizc bdyqydd bomgmha bomgxjc bqpznec
        bqpzufd ceuckeg dpiscub dpislza ekezdsz ekezsnb evqgesi evqgfpi evqgndf evqguug
        inelcfe inelevc inelmlf ineltsc intbanf intbgcf intbhte intbmuf jhyrheg jhyrjqf
        jhyrxif jhyryke jnqjldf jnqjmwd jnqjvxf jnqjxgg jrbnnud jrbnnyd luhdalf luhdiwe
        luhdozf luhdsfg miilbqg miilgnh miiljai miillqh mwthfkf mwthfye mwthnng mwthzpf
        orhicff orhinwf orhiorf orhixrf pfgydeg pfgydff pfgydse pfgyfge ptuvdoh pzbfdkc
        pzbfwva rjhmcne rjhmdie rjhmrag rjhmyuf rvkeglg rvkemjg rvkeque rvkewmi sibimbf
        sibimeg sibiuve sibiwqg srfewpb srfexzz udluorf udlupif udluroe udluxdf uvcegwt
        uvceqjg uvceqjw uvcesog vahomje vahonef vahopkg vahowdg vzznhab wmloegf wmlokue
        wmlorsg wmloyeg wqcfaqf wqcfgcg wqcfjgg wqcfoxf xbssoqe xbsstve xbssumf xbsswbf
        xlsdbxa xlsdmsb yxwjbhf yxwjdeg yxwjxkg yxwjzte"
      selu: "plan:xfzvj ajkklpn apccgqf arkogrp artmcyf asuiygn ayxxaor bddkgun befvjpy
        bhlkbyf bjjkskf ccsvjqn ccsvxqn cdizuge cocceyf coccmwm crgiwyf dndliln dndlvvn
        dowkatn dsbtece dsrandn dsraqsn duakyjn eifuhgn emawpjn emawuyn fayocfe fealvol
        fhgntdt fpjvrbn frtshko frtsyon fwlrkfe gafloln gaflrnn gcxkxum gzxvtym gzxvxnf
        hceartb hcjowsn hcjoyon hcmalxf hdqepyf hwjllce hzmcvio hzmczan ibqthhn ibqtpho
        ibrbitn ibrbzqm ieazwlf ilhzonn iqphwhc jaodesn jbskerr jhjrjcn jszlexf jvqjqtn
        jvqjwpn kdptqfe lcmlxiq lnupayf lvqvbxf mapvjvm mapvukn mnvqzlc ncxoain ncxoevn
        nidurcn ofrntxn onaqzhn onxvbun onxvttn opuywrn pacohsn plkqdsb plkqron pmrbthn
        pohblzn puhnbrj puhnnrj qfthlpo qfthxen qhwcfgn qhwcogn qlvmvdn qnqqeyf qnqqtxm
        qoxputt qrvqczm rgqchbn rtczkmp rvbeqcn rvberxm smwcfln symtcun symtegn tetzcwm
        tetzizf tnmkzgp txbovxf uflnrhn uocqnrj uocqqrj uowgiyf usepwge uulyrto uyyonrn
        uyyotzm vthetkn vthewee vyjncln wjwmoum wjwmxzl wtsdshq wzqegtq wzqemtq xsvccmo
        xsvcngn xtjoekn xudtifs yivgufe yivsbil yivszsn ylafgqn ylafrwm ylafvnn ysgajiq
        zftxaln zftxcgn zoabyqf zsfqwin zxguabe"
      smooth_l1_loss: "plan:zyqws anzbfih anzblih balylih balyoih dejweik dejwpik dmgchih
        dmgcoih dndxlik dndxrik fdyjcih fdyjxih gsfqdih gsfqhih heddgik heddwik hshjdik
        iqlibih iqlirih jnsckih jnscoih jvfeiih jvferih ljyejih ljyelih ljyepxa ljyetih
        ljyezih muyueih muyuoih nbsejih nbsetih nyrjl otoucih otouqih pfgnxlb pyrfeik pyrftik
        qgjdfih qgjdoih qqsjdih qqsjkih qqsjtih qqsjuxa qqsjwih qtjmtik qtjmuik quznbih
        quznsih qypbcik qypbhik svvrmik svvrwik uvlykik uvlyuik uyusgik uyusjik wtavjih
        wtavoih xcmmkik xcmmmik"
      softmax: "plan:kbcsa equctta equcuea zkgeclh zkgevpf"
      softmax_all: "plan:ssgqj btzrilb btzrlga kluafrh kluawkf"
      softmin: "plan:xaapn geraldj gerapdi ksrtmic ksrtoww wmjxvbe wmjxwpg yhnpqtb yhnpujd"
      softplus: "plan:kzthy hdihmdl iyeclgn"
      softshrink: "plan:biwvq ewtmjfa ewtmwky fglxr flldkgd ilujpaa ilujqoz iytsfpa iytshtz
        kfjoydd mdqilaa nzwtiwz nzwtppa ooyqbxx ooyqyfa pulmvaa pzavraz pzavtfa qtaguaa
        qvcafgd ruygzfa ruygzvy skvbpcd skvbqiz wgnqydd wsmdgaa xculrgd xohoraa xqddsaa
        yfavgjd yrbwctz yrbwpfa zlwkuaa"
      swiglu: "plan:hbsll ajyffoq ajyfuyp iuzxxar iuzxzaq leuobrm leuolip leuongm uvllptq
        uvllszn uvllyzn yafngtf yafnodg zuyvdtp zuyvvlo"
      transformer_block: "plan:glsuq biyemth biyeyph cfokdri cfokhpg cfoknfk cfoksog cfokvii
        cyjofli cyjotmk cyjouaj cyjowlj cyjoyri fmjnfbk fmjngaj fmjnohj fmjnpoi fmjntdj
        heascei heasidj heasltj heasmni heasqkj mgtznei mgtzrng mgtzuki mgtzwui mgtzzhj
        nxqjizj nxqjlek nxqjlil nxqjlnj nxqjqwi nxqjslj nxqjwqi nxqjwvj nxqjyri qjnufyd
        qjnuofi qjnuokd qjnusoe qjnuvnf steybwi steyesg steygdi steytgi steyxuj wcdpdak
        wcdphlj wcdpkqi wcdpkyh wcdppbj xeujfzj xeujhwh xeujkej xeujpbj xeujtbi xgbeghi
        xgbeijj xgbeqzi xgbesjj xgbewpk xmzensi xmzerck xmzetoj xmzetxj xmzeyhi zcxmdmj
        zcxmfpj zcxmgkj zcxmioi zcxmybl zdkwmzj"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    cases:
      conv1d: "plan:ugten butoowh butoxfi chuyfdi chuylki cngbeqi cyllgxf cyllszg drsidoi
        drsiunh dxtdaui dxtdjah fcjwbmh fcjwdli gitputi gitpzgh gkprjmi gkprsbi gullbqh
        gullvhi htejmfi htejvph icuebih icuepci jgeawwh jgeayni lonbjki lonboyh lppfaqg
        lppfylh namqgii namqrei nezzkxh nezzrci ociuqgi ociusij pufrdlh pufrnhi suqdfii
        tglxiji tglxkth tskterh tsktmzh tsziofh vrflami vrflgjh wyxfr xfrzouh xfrzyxi yybplli
        yybppdi zgeegrh zgeetzg zssymsi zssyomh ztsncsc ztsnmdi"
      conv2d: "plan:sufgp bbhocfm bbhokjj djvbcmi djvbltj dzdfjwj dzdfwdj exolnjj fmcbszi
        gwhraqj gwhrzki iquhzrj jibxdei jibxlqj ketspti ketswck khfnmyi khfnnzj ltldjdj
        ltldwzj oguucvj oguutri oityvbj oityyek ojshldj ojshvbk ojtskyi ojtssgk ondedxi
        ondeezj pfynnsj pfynxaj qomsjui qomstxj qsydidj qsydxyj rzbkmsj sxhgmpd sxhgsuj
        uijdshi uijdtqj ulbqg wstbfvj wstbudj xpngfmi xpngowj yaonmvj yhzufgk yhzuofj yyqacli
        yyqawnj"
      conv3d: "plan:eddhv ajfzxuk ajfzzek aobmmmk aobmspj aovefhk aovezsk btlvjpk btlvwqj
        csxmltk csxmmfk elelvkk imqcoyj imqcsnj kcuwole kcuwwok lymrkqk lymrtyj npekgmk
        npekswj nsnsmxk nsnsqdm nurcmzj nurcstk oldrcpk oldrhyj qmcckpk qmccnpj qrwfgsk
        qrwfxtj qyqapdj qyqasfk rkhpdwj rkhpspk rspqdjk rspqinj slrgjnk tcanjxk tcanpxk
        tigjrzj tigjwal uzylnqj uzyltok vgswixj vgswjtk vrxkbkk vrxklsj xehujhk xehutoj
        xhjlrck xhjlzqk xwuvq zccuhjk zccumlj"
      conv_transpose1d: "plan:gjmzy abpobvh abpojki abpojvg ahqikvh ahqiojh ahqipkh ayjddph
        ayjdjvg ayjdumh beoglzg beogrxh brltgzh brlttjg brltydh clofbih cloferh clofoii
        echogci echogjg echoqyg efyjjxh efyjwxg fivclvh fivcnug fivctai fowshvg fowsixh fulrk
        itmfshf itmftyg itmfxkh jfzodth jfzojai jfzolmh jsnudsh jsnurhh jsqdaoh jsqdlei
        jsqdpth katgcji katgeii katgqki lvnllog lvnlokh lvnlwwg nwhpezh nwhppvg nwhpzkh
        nzpzctg nzpzmyh nzpzybi pathidh pathqci pathqeg pcxyeig pcxyxlh pcxyzsh pefapyh
        pefatzg pefazog qhttqbi qhttqzh qhttyig rmibltg rmibqli rmibxxh sbejewb sbejkpa
        sbejtwh uoxzhuh uoxzlci uoxzvoh wcjoonh wcjosfh wcjoydh yoxhcoh zwvpfhi zwvpsrh
        zwvpzfi"
      conv_transpose2d: "plan:emfnj afwghvj afwgpli afwgyxi ajflfqj ajfllmj ajflxqj auooeoj
        auoohsj auoomij clzsgdj clzshvj clzsvvi efulkpj efulpnj efulusj evwbawj evwbkak
        evwbmwj fcmtawj fcmtswj fcmttqj foklaqj fokliuj foklnpj hsnyikj hsnylpj hsnyrjj
        imghhak imghvpj imghybk imnnbzj imnndfj imnngfk ivirklj ivirvoj ivirxvj ljpaace
        ljpanjj ljpazbe lqaigpj lqaijkj lqaizui lwhsawj lwhsnsj lwhsrgj lzfkbsj lzfkdnj
        lzfkvkj mnevabj mnevfpj mneviwi nkgxdqj nkgxkuj nkgxrxj oafmeqj oafmhuj oafmzhj
        oeegbsj oeegcnj oeeguzi pruzkti pruzrjj pruzyaj rtxcedj rtxcruj rtxcuuj skvcqkj
        trknahj trknllj trknpkj uvrwhtj uvrwlij uvrwyvj vnopalj vnoprpj wxiwjdl wxiwvrk
        wxiwzdk"
      conv_transpose3d: "plan:ycubk bmopjje bmopmhk bmopxje ddyadek ddyagzj ddyatnk ehxsfrk
        ehxshgk ehxsijk exbdcdk exbdcrk exbdmvk febnmjk febnojk febnvdk ftosbbk ftosnlk
        ftosnmk fxnobjk fxnohuj fxnorsk galjdqk galjfbk galjutj gbgmhsk gbgmkmk gbgmvyj
        ghlstqj ghlstuj hwjcekk hwjckmj hwjcnjk jftzbik jftzbuj msectfk nhagoak nhagopj
        nlycdak nlycrkk nlycxyj npyodpk npyoebk npyokek pbyylgk pbyyonj pbyyzik peaid qmwaitj
        qmwalxj qyafpdk qyaftdk qyafvyj rjpbjjk rjpbtak rjpbuek rwsrmal rwsrnhk rwsrrxk
        selmalk selmbyj selmfik senkdtj senkljk senkzik vtsvamk vtsvstj vtsvzjk wuywjck
        wuywrlj wuywvek xzerkpk xzersbk xzeruik zlskcjk zlskcxj zlskejk"
      l1_loss: "plan:uvjrw qeruuae qeruzae wkedflb"
      linear: "plan:tjcid atepq"
      logaddexp: "plan:alnyz bsnzjqr ixlfbud jixapfc kihgqrd llyqnns mquamsz tzfrsze vzlesyq
        webpqye weootyp wneblrp wvxwihj xsednvr ztgxwuf zvcnoxf"
      logcumsumexp: "plan:poziv begxpve einaayd ezeflpc ezefuxa fiwlzkd kocmokd kocmqcd
        kocmswe oczmskd qbshmee tyllzsb uifigcf uifirsg vqxzmoz wzyeryc"
      lstm_cell: "plan:uxeit nmjoigb nmjomlb nmjomob nmjosab nmjoszz nmjotja nmjotna nmjozja
        nmjozlz vxmubka vxmubuz vxmudna vxmuibb vxmunwz vxmuqdb vxmurca vxmurua vxmuxuz"
      mean: "plan:bgpcq znwkylb"
      pow: "plan:rxnkg blaqsne blaqsoe fioudhi fiouxuh gyoclne gyoctoe gznlpuh gznlzhi ifkkaoc
        ifkkycd indgt kmiwa nfzeecd nfzeooc qafaj ttuffne ttufloe zfbfgne zfbfkoe"
      silu: "plan:ernju mguicro mguionm noobato noobxxq"
      std: "plan:zlqoz ohoovlb ohoowik orvqalb qnuernf qnueslb zihgvlb zihgwtf"
      var: "plan:osfcg jgsnylb ycgndlb ycgnrik"
      vecdot: "plan:xvylr fflxh uksss"
      vector_norm: "plan:yhhaf aqwpxlb aqwpybg bsdvxne cveeonf cveezlb nxwzs xtudxuv ykonfwi
        ykonglb zgtvcuf zgtvtlb"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int32, int64]
    cases:
      arange: "plan:apljv dnuwfzv dsgqugk hwbommx leeqdhi qqebnvj yojcxji"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int64]
    cases:
      index_reduce: "plan:kshsq cywsmtz cywswxy hwgdifb hwgdzia qytnoad ufqnced ufqnwkc
        uheklry uhekslz wcbfmox wcbfoyx zxcryid zzzwkhd zzzwowc"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
    cases:
      hardtanh: "plan:fkweg bfcha bmjps btksn chqba chywv clvtz eaaqk fzvkl gydfv hhoue hinwz
        huldg hvuww ihkyw itgbv jfebh jyudf kaayn klwze kosbdpe kosbs krdjl ljrin lumtm lwqyg
        lwqyxoe mbnbe mgspp mqqik mwfxy ndkxk nfcvf nfcvore nvjca ovpxw phsex qdeiz qyfdi
        rbmfu rijod rjpom rpkii shwst sodyh srnrh sxceite sxcev sypww talgk teopd thgpb tmlgq
        unikb vahuz vbncz vkiak wfdwn wmsqy wudwb ylabv yxslp yxxyp zahgn zazbd zdbfn zukkg"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int8, int64, bool]
    cases:
      setitem_by_mask: "plan:mfzke kyyob"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int32, int64]
    cases:
      aminmax: "plan:vojsy cyiddkz otjfmgy pdmkghy pgrsuoy qfjgelb srdqmca tobrazy xedogaz
        ygdxoma"
      bucketize: "plan:ivsis aaxpl abdfo agxzk aplmt ayrtb bhjlm bmaow bmasc bmnjf bnhkc bonir
        bqlys bxuwc cbwzu cdutt ceaap ciuxu dirup djsxe dvlsi eatlz edrwo euwkg ewars ewrtk
        exbyp exrzb fasnh fbifb fddqy fhlfe fhxpn fibfp fnopb ftmzz ghish glqdc gokme gpzzn
        gukla gzqcv hhqrt hiceq hjnhf hlpqg hmpvn hnsai hsitu hsnrq htkfx hugtq hvdrn hzepq
        iaepq iajkt iglem iohux iqtzj iyitt jryew jtjkv jtwxl jvwke jvyul jytcr jyzrs kfixy
        kfszj khsiu kljmk kmiwh knxle lndwo luajn mglur mozvj mrfyi mrrwm mrsmn mvuiu mwcxg
        mzequ mzkak nejfd nfwpz nhguu nsiop nxfxe nyakz oblpi ocrau ojaoq ojcef ojsee onuhw
        oomjd oqbnw oxytr pceew pfmwq phncd pjbrf pqrbx qdodk qqqhv rahde rhlbb rhomc rljoy
        roogu rvczb slswu sqxfp sscep sxemh szroi szxjv tbaao tbguv tfimm thlpi tihdb tknka
        tmbyl tmchw tngdv tnqli tnvxz tpxqf tvpsm txpzu tzqfd uchhv ugrsh uujbr uxxhl uxyfq
        uyqdn vbimo vgskc vhorq vkoki vmbak vnbjw wlulb woagw wpbmv wqikz wuyak xffpb xicvs
        xigvj xiwvh xmejg xpxqn ygosf yhnou yksyj yryvi ysoev yuitq zacxw zfjsg zfqrj zfqwl
        zilna zjbel zplxh"
      searchsorted: "plan:ctcgu aahea advhn apykf aqxir axqrm ayzxk azdeo bnwvq chozz chvtf
        cmihs cnkcc cpspw cwqil cynya cyzzn dkhzv dorvn dpsyr dsqgv dvhaf ehiwn ehzut eicyp
        eizzm ejkfs elcby eldim enfdm ffwjk fhgvu firtx fjytj fmwbd fqgzt fvfzj gaqfi gjsav
        gphvu gymyl gzwlc hcele hkgbp hobak hpwoe hskfi ibfeo idmvl ifadw igqhg iqury jbbcu
        jcibx jjbkj jkfub juond jwgrn jzwlb kadnv kdpyn krbhn kzvsw lbzdx lqgex lqqtu lsdgf
        lxnnm mebpl mfjie mfzga mizng mmknc mromf mxqwe nkqsz nrzaz nuekq nyzjh ojmzx omuuz
        otkft pgmin pgyrq pobar pojik ptdjw pusot pwznx qcbll qchyo qctwu qeweg qiiic qohjj
        qsebi qspae qszlx qxcve qxkha rafip rmwgj rnqyw rtscc runrb saymx sdkom snhye stgnt
        sxqlu taord tcdac tcdtz tjxmu tkxrc tqitg ttiep tunce tzhqz ucbsh ucrtv urwgd vbrzu
        vcqaq vfmjd vfuck vgjhj vqwrz wekxc wirlp wmdsa wrkir wsylp wubcw yiwux yqdln yysem
        yyteh yzfxb zblia zbnwy zdcyx zhllu zhtql ziolc zkcwc zpxdx zqxbw zsfoc zsmzu zusqz"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    cases:
      argmax: "plan:ytorx acgyo aeumh ahnlt aomnu aoopz aqbun auggx avzdr ayudm bcpzw bcxpq
        bdsya belit bflqn bhtua biyxf bjzch bkjkj bomwi bprei bsucm bugnx burge bxsgd cebaq
        cehag clwxr coaar codij coidx cpmdj cwboj cxdmy czhih dbjpw ddlln diapm dicoc dmxex
        dosnn dqjwh drida drkbj dskth dtydi dukbb dumls duwhv dvbiy dwoma dwuvt edgki eevkj
        eezjy efduh ekjlw enxrt eqdoa eqewv etzmn eudio ezftl fadfo farat fbwpd fcpdm feyal
        fhljn firjq fjhzu fjozn fnclu folbg frbvo fxgsa gfjnd gfuiw gghsx ggmnv ggnvb gipft
        gizeq gkspo gpipu gsjfp gskwg gslgt gumtt gxfjm hdach hjmue hovud hrsev hsidb hubmj
        iacvz iazye icpxu iftdh ifuol igpun ijcyp ikgta imzcn ipfut iqnye irkuh isnpz isqol
        iuiol iyfgs jasma jceue jfhyo jijva jkmch jmhrj jschh jwmbe kedyv keoki kfath khrzq
        kidae kiksp kiyic kkxwg klngc kpszx kqmtr krdit kshaw ksrsg ktcqe ktgxt ldbyd lhhqr
        lkaro llbrt lqyvk lrqgc luccf luuoe lxugm lyenm lzhid lzpif lzvgm manpx meeuq mhpog
        mhywk miara mjwsu mmprq moyhf mspga mwkxt mxruv mygmy myxfd mzhhh mzmgl mztti naqes
        nctjq nevvq nfwxc nkggf nptrp ntonm nvagc nvdmh nwecz nxjrl nyrjs nzmcx oacpc oadnt
        ocwvh odcna odfxr odtdj ofykq ogiqs ombtm oomvl ornak osqay ozqgy pajtq pfgsz pggqv
        pgzek pjuzp plbtk pnfbh pojqn pompr povwp pqght przgf psqvy psyxk ptrqw puguh pwlqe
        pwvxh pyjfi pywnc qbcvd qdavx qeflt qilvu qllaq qlmgl qpcqf qqukm qrqdh qscul qsgfs
        qssuz qtyfd qvzqb qwuva qxfwl qxlhp ravfx rcdaw rcrpl repsw rezhm rfrck rhztl rirtw
        rkjtd rmmrw rnfpr roaxz rskyg rvdwx rvetn rwjiv ryqjy rzwef scdcs sewsq sgcgi sgpno
        shpvt sikpt sjbib skkfo spqar sqrub sqxlr srhfx tdgua tdpex teiyt tenzh tgmrr thuby
        tkadu tkpit togdj trrjo tytxp tzhcg uafqn uaycn ubsxi udosw ugxjd ulvls uqskg urlqv
        urpku uslwa uvoel uwamw uyeqx uyren uzyln vatlm vbrgu veuet vgdup vgzgc vimmt vimvx
        vjhmu voljc vrpht vrrsb vuhpl vvslz vwfeo vwwfh vybjw vyehf wageh wbgya wcoor wdanm
        wdpbn wgrib wjtfd wkpih wkssa wrwbv wzbef wzlaj xaieu xbcau xbtzd xdxcz xhfup xhmtv
        xhtwq xiqll xnzmq xotbr xpcdm xrbbc xrhuz xroxd xsnig ydvos yfsoo ygriv yhdfi yhhwo
        yifpx ylecg yqztq yruta ysiyp ytrwz yuspq yvgne yyiwm yzusd zbktz zdhef zgexx zjjkb
        zjunu zkjcl zkqwp zkyhg zlamj zlhls zlwhf zmdsb znsyh zqqps zucka"
      argmin: "plan:kmhae aatvx aaxqg acntw aemwe aenqc afevf afgwe afwjt ahstr akhiu aljua
        aonid arsem aslui aunmp awaxm aydmj azvvm baiqs bbhig bcydj bdlln bgeya bjzoj bllsd
        bnlbe bsztf bwbsx bwfcs bxdnw carwn caubq cdnxs cgacs clxok clzcn cmwql cogli coxlc
        cpfda cqyub csfry ctrxm cwsft cytxu dabyd daunc daznb detkb dkxab dntab dpxmn dqczi
        dqtea drwfg dsybk dtgmp dvgqp dxxhd dylam ebeau ebrsh eeeni eezrx eghdw eibpw eimpa
        eiwyy eknhm ekuro ekwkz eocfi epmdu eshdi etplf eudes exjrk exmkr eywhq fbiad feczo
        felbo ffkpg fhwml fibcc fimld fitgq fjsrk fkldq fktpm fnltb fpmbg fpvli fstfj fujbp
        fwndn fzyth gatei gbboc gbhih ggdjl giedf gldpw gnrui gortv gotny gprnm gsoku gvkwk
        gxmmk gyotd hawpj hccjt heors herot hfjnr hiimf hikyy hiuou hjnui hqqhv hramx hxeby
        ibexv idmic igkca iiwar ilzzf iqfjj irqrt iskmw ivzyk iwujq iydgf jabxh jbnkl jcpbp
        jelpv jfamz jgxzy jhxjx jiiva jiqxc jjflj jjisy jkzkg jnazm jninb jpvvj jrzeu jvenh
        jxnjp jxqbr jyinm jymwh jypyo jzczf kbfxv kbkti kgrnc khvot kjhlw kjkqt kobvy kocln
        ktsbs ktzkx kxrqf kyaza kzvml launr lcatl lehkw ljbcg llmco lpqnd lrpiv lsybw lttit
        lungy lwodf lxanc lxpdq mamic mbfvu mbgpn mbqyr mddcn mdzqs mgzse mixzu mpvyq mqske
        mriux mszsd mxvda ndhxf ndknb ndyhk nhjyw nifmr njcce nnoox nokcc nrzcu nsknh nsvde
        ntcny ntumh nujvm nvpel oamlz oazxx oenfk ogqpa oimjc ojdjr ojjkw opcew orgsu orspq
        ouzvs ozuzf pbnxv pfwxz pgkhd phxdi pjfpn pnjpg ptrtq pumwg pvsbc pxybu pztio qalry
        qeitl qhdlu qiavz qlhfr qnair qnxbm qosql rafxw rbfki rdcrl rfeth rfovi rheux rjzih
        rleie rmvtp rpovx rpsje rqbpz rqtwj rwfsv ryuvc sfegc sfjrf ssvqi stckl svcml swvxr
        tamkn tckxx tdyck thqny thvib thxql tjbnm tkiwe tkkho tmptx tnmub towec tuayv tuoqg
        tvwom tzwoh ubded udkki udlbh uezdv ufwjm uimts umwto upoml upyif uqdpb uttcn utvqk
        uwbmg uxvyd uywrs uyxym vjcpd vkcom vpgsm vplwr vuxxi vvkif vzusp wafca wazfz wbdks
        wffyg whxmh wirfb wnxpm wqqdr wqzue wrtol wuyek wyevv wyfny xfioq xibrh xiueb xjces
        xjyvi xpgqp xsjsr xtfok xvxdl ybvky ycaup yctla ygmvx ylbbw yldgk ymcoq ymjly yqzsx
        ytllh yvihv ywkge yxcyk yyjpk zafhw zcrfa zdget zedzs zetwa zfsst zgxqi zkgoi zrous
        zsrep zzadf zzpol"
      atan2: "plan:rdgor dbtlfhi dbtlvhi hukekhi hukeuhi nmezohi nmezwhi tomijhi tomizhi
        voirghi voirihi zgbdjhi zgbdxhi"
      floor_divide: "plan:vhxmn adjhtjq fwdmm hngrusp hstrtnv lfpgvnb mfyrmvr mqtfzoz nqdpt
        ocdumjo oiaedoz pgzrd sgksx tnvkjiu vpmbcnb vscnzfu wsuqrrt xuletnb ykqwmnb ylbarxv"
      kthvalue: "plan:ddots aaldv abgji abqgy abtsa afnoo aizlk akhlz alupj aoauy aqlml arypf
        atecd avjvo axjtf axool axrjq bcimh bcjrc bcsib bdhjb benjd bhsek bjqdf bjrrb bnbso
        bntsk bpsqu bvugu bwwbd bxnqh bzvgq cajvs cbhfo cgtox chdzx cihhe ciozs cjsbq ckchl
        ckjul clscd cmder cnvsr cokfl cqcjl crege cterx cvvmq cypkm dabhq daedx dcmga ddkgb
        deump dfaln dfjwm dgbys dpaqi dqwly duitv dumrn dxvdb dxvhf dzwsn dzymp eerds efujj
        egcmo egzdg ehbni eirnq eludq enhjk eolyi epdgd eruxe etqyv evfkr ewxld exkvp exmyn
        ezmqz fddxq feugf fhwnz filos flkhl fnkae fooqw fqoza frcnm frudi ftrhg fumte fwlgs
        fzwlh gbmhz gdpeb geulg gjjbs gjuyo gjvjw gljwn gocph gpufb guikk guror hankk hbadh
        hbokx heeem hhfce hlxbs hmosv huowr hwdep hweye hysqs ibdrm ibgyr ickks ietzg ifwvt
        ihpgz iiejv ijhps ijtvl injjc ioutd ixtof izflz jadjr jbven jcfgq jgfsi jhsby jhyzh
        jjqgq jkpiy jnxdq jomxh jssxd jtkje jyesd jzdke kcdcl kdebw kexly kftig kgulh khsdt
        khuip kofbc kokax kpeth kqafz kqemi ktjix kufvu kwwyw kyokn ldxrn lfwyp lgggu lheyn
        liuno ljsxv lkqoz lktlo llfvn lmaxu lrewj lsrcc ltflb luksy lvtsn lyjcu lzikd lzzly
        mbkdl mcwuf mmxbc mpsxt mrfef mrkil mrksr mscdh mvbsg mxcwc mxfbt mzbzx mzzet naeba
        naylk ndalu ndmpa ndyis nffif ngtyd nhxsh nkgen nncqk nphxg npypz nqpfp nqrjb nrabv
        nuitc nvzeg obccp ogsyn ohafm oiyow ojnuf okhki olaam olvbx oseqr oxifs oyeao ozxli
        pcskc pejtr pfkiv phigj pjmaa pjpmr pklnn plhsm pmvno pncvp pneyo ppuhx ppxcg pqvyr
        pqxgu ptquy ptuvj pubae purgw pvymf pxfmi pytfs pzsey qacmf qahvv qamhj qcfvn qclwa
        qcuia qfxvs qgjea qhlzj qlcxt qljco qluqp qntnj qnxmz qqrcy qzwnn ragjk rbjvt rcfhk
        rdurm rewbb reytj rfzxf rgfht rgzlc ritml rnrmk rntgc rrxez rsrfa rtlxs rujnb rutgf
        rxhyf savfx sbecn sdlvb sfllp sgcli shmbq shooc shtgw sieev sjnol snpwx ssanz ssirp
        stkcb svgue swzsg szvzd tceng tcmfk tcvyh tcxgw tdeoy tgjuj tmfvz tmpbk toevh toxzh
        tsqiw tsuvd tufwc tuyzg tvndv txlyp txqaf tyowd tzzov uastg udygw udyzc uertl ugxlg
        ugyts uhbaf ukkpf ukzif ulnxh urizs utqyk utxlg uuemr uujto vbsjd vccvo vfcpd vffrl
        vhufq vhwna vjvrz vqanu vqrcv vthrv vucqz vyjte wcdje wczwu wdvkf wgstl wigsa wkwdi
        wkyrz wlfmj wokxe woqfe woulk woxuv wsauo wtaee wtzpm wusky wwakb wwbrf wwnlp wwqsl
        wxsqn wxybu wypfb wzkpz xalai xcflu xdomw xhvkt xmdia xncfg xpbxe xsmks xudrd ybzem
        ydppj yfbxc yfrek yfrpr yftxe yhdyr yianz yieww yiysf yjltp ymtiz ypxxb ytqsj zadfl
        zeipm zgnig zhxpu zlhxb zoakk zognv zoquc zovog zqgbk zrepx ztqtm zuqvj zvzdi zykia
        zyovd"
      max_pool2d: "plan:pimow muptogx tkouaty"
      max_pool3d: "plan:ikedp mxilw"
      median: "plan:dhkbb aabax cdnsf cpcbg cqjho deonm dnssn drzws dtqme dyobh eaqfx epqmy
        fgqie fkdtk fmopz ggebh hfojt hitgr hmkan hugjb huutn ibnob ieaqw iqmeq isxvi ivjys
        ixfcu jajas kanbj ktgbp kvwhk lvnjh lwmyf mbwra mbyvh mhevt mndmi momvb ndqhx njyvz
        noyfg nrqut olwfc omorq opyhb osfun ozsze ozxag pdtam pwgnd rmzak rsgmk snxjz svvim
        syfrb tcklq tguko vbbwm vcihh vditb vxwkl whnah wpkrl wxhzz yavdf ycjjs yhcag ylecz
        yrfhm zvbmq zvgjo"
      relu6: "plan:gckih annqr axndp bjcrt bkray blqpb bxoxv cjrnr cvbso ewqgt ffbtf fgslu
        fowdd fstgb gbibv gfuiz hhxmb hluxt hmunm hurss imgfv itqvj keqro kkbqg ksfdn kuyun
        kyvdt lmixr mhplf mrvjg nfmam oenuy oosay qdvpt qhovn qipno sbklu tewof tyybo uenyl
        vgczh vpvtl vsgmv vujnn vupqn wgwlv wvzkr xzoja ylvai ynnpi yxber zsqmv"
      remainder: "plan:rofnd cfhdtqs fhijffx gvjkq ivvux qupnl vwlec"
      round: "plan:lpihl fkxdprw vbynfph ykwlgui"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    cases:
      argsort: "plan:jawsr angkq anwjo aodeb aofzk aqfgw auyzy axcwy axxtj aydeq bnxsw bpaao
        brakk brtqh bskdz bthvp btotu bxjgm byfhr ccmnb cdydj cenhd cfrqw cidod cmcsd cmkuu
        cnjxx cnmvl daizb dcxsa dfguz dilwc dkakp dkfpg dlfuc dlybe doftr dulze dvbbp dvdjb
        dyzlv eaxxs edpok effjz ehllu ejudp elfvf erpfk erstb etten eubqp evdyy evqfs evvzr
        ewpkz ezlpm famlr faovn fbgvi fcegy fekrf fflsg fowzm fqdxb frfgd fuqke fvfse fvlur
        fvuyk fyspq gbkbi gdlst gdred gifrl givxg gjjdw gjpio gkovp gmcvk grynv gxivt hcfia
        hcoer hfcgc hidii hirqn hjibk hkvep hnjsa hnttb hwsja hwypq hzhix ibddi idaok iekfp
        igjlq imtbq ingve iprsf iqpxt iscwg isprk ixlem ixvxe iztqg jammc jbobu jbyob jemsn
        jgpkg jicas jnvff jovkf jtlbb jxtmj kbjpp kchkg kctwb kddtw kehzi kfrwt kkqph kltif
        kmnhm kmwll ksash kstvh kxfmf kxgog kxtoh kzlvg lcmml lhmyy lhxvj ljmys lksxe lkwfn
        lxbof lxftb lxzch lzjxr milsg mopmg mvpuz nczey nqvqo oemhf oeutq ossun othwj ovsce
        owacf ownql paayf pacdf pbexr pfjog pghlv pipce piuoa pjbcy pkxuk pmdan pprgt pqgov
        prfbq pstgq puxta pzoff qdsdg qjkye qkyqu qlsxd qpdnm quyvk qvsxs rcbzn reboj rfhcz
        rgwrn rlhpv rosjm rrxfv rsddn rtich ruqhn rwuxc rwzxb rxwwa scsqb sejjm shymz skmsn
        smrbb snpck sstpf stxbl suaxr suwik svtch sxifl taqgo tbscx tglil tgzbq tkbdd tpowh
        twdgv txytn tyltp ucpqv ucyqc uqpki usyle uuleo uyxfi vbblh vbmjf vcuoq vetkp vgkgx
        vlhhs vnqew vtbld vxcbr vzbta wbljx wcmlz wdmas wktpj wmouu wnuwi wotmu wplxz wskta
        wxajq xckbg xghtx xiqpn xjfcr xlsxw xrggq ybqlr ycpny ydcfb yipfj yjgoy ylofn ymfec
        yndow ypemy ytznu yuogn ywand zhtyb zifta znjqy zowke zqifg zqlfm zsjtv zvqmv zwmae"
      erf: "plan:dgokl ckvcwdf izvgqef jonsxxc uimikdf zfxhndt"
      erfinv: "plan:rjxgw afwoahj afwonxi cofgfld evnyupj ftrlrrc gnbkdhj gnbkfpi iewkdqj
        igccolc igcctkc igxrfgj igxryji jlztiji jlztukj kacrmoi kacrylj lqtidjj lqtiqki
        lyvikij lyvisdi nptlkbj nptlklj ontojck ontoupj plcxhoi plcxqui plcxtgj pslgvyi
        pslgxkj saxdcej saxddqi szakhvm szakjjl udetpbi udetrfh ugizvtj vbqbbkf vbqbkng
        vlmxlfe vlmxmbd yrscccg yrscwbh ywanicj ywankhi"
      max: "plan:uvbai aabnw aelce afahn amdon anzbj aslwv avkds bmzgl bqbqn bvizd bztwg cenvp
        cgtql chbwo ckkuq cmdnf cnttw cqenz cqipu csrzu dbsqn ddrzb djdzr dldhf dntxy dsfep
        dzlak ebkxw eczdk ejetc elmjp ezebk fdzjo fiilh fkviz fqksp gaerm gdhvy ginqp gjtse
        goeau gpaos hgvcw hixzt hjreg huwvy hzsmd iiqya iitsx ikbca imggq iypwv jgznj jmzmw
        jpugo jwkkz jzlrl kgwib ktdcm kvhzo kwrib kxzjf letpf lmhsa lnajy lnxwv lqrhl ltqrq
        lxuuq lytcf mtfhv myejh nildz niqzj njfir nlluw ntvnk nxjap obbjd ofgtv ofsqs olzmb
        oxtoa oyjkh ozslq pjuou pllof powgk ppvhj psywl pwvvn qcgit qezso qlbls ralmu rqwmp
        rtfry ruebo sbbcw sdvuo seyut snpwi sspeo swatx swjfo szthq tdraf tnuew tqzab ttutz
        uaosk ubehg uiein upkjg uqosj uudwc vcsza vebxw vhobc viure vozst vscvn vuyuh vxanq
        vynhg watmo wffsr wxtrv xafdp xedgj ycxkn ylwoy ytqkw yvxwn yxhry zgzmj zhboq ztedo
        zzlps"
      min: "plan:lppes adzgt ajctb aphis ardmy avbed bhqln bhzbq brmoc bunrx cczmf cefzy cfrru
        clyol cwgxr cxlua dbbug dfocb dlvsj dtsjs dwgwv eagux ecnnp eftlm ehjew ekmmw embdb
        eneqd evukw fduoi fevli fgumd ftgld gbsnm ghrui gkkmt gpjwf gukoh gwlat hngkc hsvjq
        htxoy hvidh hvtcd hyhsl hyhxh iarwh iiolh ioshd itjza iufoq iyayj jbygd jhaiw jhdqu
        jldvi johxt jorid kcwiu kdxxu kilhu kjauj lbxee liycy lkwzb lsbmt lvgir lykhh lzhzu
        lznim mnbgz mpkmp muxpo mwpts mwuwx nkbjr noswe nrtqh nssxp nypxa oeeao ojnwc ojobh
        okdzf osszo ozhew pcwqr pdjyl pfxet psbjd ptpqc qefnu qhfee qmtyn qouvr qsfhf qvewt
        rgkqo rguwj rpoje rrwgk rtfbp rxybs ryddi sgkxb skrqp snsla sqpwx sxafm tcxli tjswd
        tlncs tozcw tqiuw txqln ubkfw uhgvp ussid uutmr vcjdr vgivx vhahg vimxr vklek vmrrg
        vngto vpkiw vqemz vtvqz vvtro vwlti vyphf wceqh wehte whnbh wmwda wsyjt wvnvz xinyz
        xmcyp xmghy xstct xwldd xykdv xzszg ydywl yiard yiqjy ysmjh yznym zaaxu zahsc zdeyp
        zijbt zjybt zlfoq zohka zqfwx zteba zwukr"
      sort: "plan:idbet aalgp aanvs aazwf admnj adydl aimug ajvdn ajxgf alulb aodne aoggn
        aqvno atxpv axghh bbxos bckep bdwhi bgnyb bkrlo bkzkl blsjl bmfcm bqaev bqows bsahc
        bxtry bypml bzmgb ccxwi cftin cgvxi cjivp cmcyd cnlnh cnmro cpeqs cqgye crigu curtn
        cvhny czbqr czxon ddibr ddsyc ddvyg devya dfzvu dggri dkbao dlbol dltmv dodrr dvayk
        dvlvb dvzkr dwgne dxyji edksd ehrqb eikql eklll emjcu enjfe eodga eosga eqbro erqcw
        esiov ewlim ewnbu ezvqe fabxa fbvxp fclcc ffxgr fgiyk fhpuw fixnr flrvy fngug fnqem
        foyrv frcdx fsmzo fxtmm fybcv gaudi gavxw gfofj ggunx giiiq giobh gkkql glifu gmorq
        gnjbx gntja gnzwg gumdt gwklw gwlhu gxykn gyayp hburq hffry hgfve higmn hjiyr hkcvl
        hkknq hmhvz hqhrz hskpc hwbfb hxqgy idefo idzsy ifmka ikekr imyus iqcfb irugg iussc
        ivste iwaez ixmga iyqeh izvhm jadif jcrhb jfrjb jjgzb jpqzc jqbmb jqekd jysts jzuyh
        kbwui kegvv kgfks khjve kidhp kmmfr kypph kzcrt kzzds lfpbq lgdcs lihae lissi ljotx
        lmbfm loyxk lurwp lvcwx lvdex lwmbo lxxrj lywat mbafi mdhws mgdio mjoai mkvqj mldxs
        mlips mngma mowmw mqeog mvgum mvwnu mzhos ncvfp ndiov nguib nhuim nicrh nijvt njarj
        njgot nlady nmnpn noykj nplqt nqxnh nvktl nxtsv nzqxd objrn odjbf oehgo oestf ogqcw
        ojptk oklrp ooyix orwwl owbxy ozgdi peoks pfcep pfuhw pgmxt pgqhi phlje pijay pkjxv
        pmwpi pnjlg pnrej ppkyd prdsu pwkag pwpbh pxwqh pygld qadnr qafzo qbovc qfeuq qfhhn
        qhfet qiade qnncw qthgc qwzgm reqkt reuuo rlklx rqovd rrirv rtvyf rvasw rzkxl sbmaa
        scfsy sghke skdae slcvm snhvt spuac srcpk srjbu sslac tcgud tepbh tfjyu tfpra tgjjt
        thixo thmdz thrvg tihvh tlflj ttine tuvxz tvuiw tvumn ubhjd udcju ueurz ufsbq ufsdn
        uhnwb ujlvx ujyoa ulmsx utdsk utpze utrlo uubaz uxcnp uywip uzfow veubh vgcpb vghku
        vijdh vivsn viyuy vnfpe vngyw vozbz vqibo vrkoy vsugh vziui wazml wbevc wczfg wernx
        wgoyy wkgij wmkwb wosrk wphdh wqshd wrydm wtsce wvqdg wwurf wztgy xaygd xbvwj xegzu
        xiixz xkjqp xkzwk xoadv xpskj xpvfh xqkcs xqnlr xtowr xuazu xwhby xwjfw xzkaj ydjcf
        ygtnp yhryd yiamz ykzbo yloqs yobsg ypvqu yubrh yvqtb ywnqa yxgry zarrl zasjp zbljb
        zbmrj zbuti zkmqh znlbk zopux zpyxa zqluy zqmsq ztkkh zwrsy zzhdp zzlfz zzqni"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool,
      complex64, complex128]
    cases:
      acos: "plan:stjvi dgeisnc"
      acosh: "plan:pasha jhpeksb"
      add: "plan:qugaq gpxkh hrpjt ilcxhbf pdego vymbt wgums zhbjw"
      all: "plan:jnzne cbcov ecsoe gitsw gjssi hdsvu jiqxu jqaho mbcqk orjkz pyzjs sdhau sklok
        tqhtb ttzyq uawku vgjtb xlilj zcxog zmqtp zwtmv"
      any: "plan:moxdz aatlw bghky bpuvj diput ffisf flpti gbmus jximp kqagn kunbp miubv nllzz
        pmgkf prqba qakwp swzah vpkdm xexhf zldzg"
      asin: "plan:fpkvz fvovxwc"
      asinh: "plan:gtudl fpgdczc"
      count_nonzero: "plan:gppgy aagxu acewp adgpc adqaj ajosf alhgl aoabu arpul aswwy auilc
        auxme awamx awgsg awimb axobr baibv bfmdj bfplg bhlyn bnuft bnusd bpgfj bsiyw bskwa
        bvgai bwdev bynzo bysxw caprp caygs cckcg cfabq chgfn cjuij clvxn clybb cowhq csenj
        ctstj cwhch cynbq cyoib datkc dbwix ddxap depha dgdpw dhqik dhquy dimcy dkmee dlfsp
        dmlhp dnubv dnulo dqevu dqslr dupxe dwqtu eatns egjtr enuro enygc erjna esbql evjxe
        fbigf fcqlb fdiqk feteu ffjze ffthm fgolm fivit fkdhz fnrmh fqgfm fqmtu fssyz ftbza
        fuaxe fyjwk fzvju gapgd gcigg gelwk ggyot ghalw gjqts gksvn gnyqi gpmal gsacl gtfht
        gttgt gyfih gysfu hbzms hdrot hiyym hizfk hjmmq hmcyg horug hovxv hpwdg hqfnz hrhvm
        hspwm hxzhd iaums ichcd iguzb iihip ilpmy irgov itczp itltz iuqdq ixikq ixnlw ixuyj
        iykal izxae jaynh jbrba jbudm jcfdt jgppk jhbtn jjfir jjihc jmzoo jnvym jpiox jprlu
        jrdyi jsrih jtydj jujgi jvwln jxfft kagqm kdfcf kdkdw kepto kiwix kjqiq kmbfh korml
        kpbok kqhek kujoh kvbem kvlqx kvyju kwnyn kwyzj kyrjy lascc lcpef lcpzn lgpci lhwli
        ljzfk lkjnv llpli lnbif lnwsh lpeou lrpge lsggr lumlp maznz mdiei mdjgb menus mevle
        mhgef mtjfz mtjvj mvqbc mwiuu mwnhx nfitv ngras njaps njuuh nmpto nnlcv nnqsm noabh
        nowax nvedq nxayl nxtnp nycsm ofvis onujz orllr oudyh ovmzy pjwln pnziu pphke psawz
        qciir qdemb qdmxz qdvqo qdyjl qewxd qgcfr qgtbs qgxxg qjied qmsuh qpber qpftt qqjsr
        qqpki qsalp qwdeg qwpgt qwynz qxeev qxgtc qxvxg qyphw qyusg qzmgh rfhwt rgtdr rieqy
        rlwad rpauo ruyqh rxxyi rxzob rymyw sbmvj sbxhx seoum sfcog sfmne sftrn sirou smdik
        soats spufn sqowh srqrc srxyj swknn sxaew syewo tbpmf tebcj tigyy tlcdv tlgll tlrhs
        todqh tqjfx tqpkg tuczt twgco twhca txhus tzasv tzett tzfvv tztvo uagcw ubsvg uehbb
        ueplb ufdih ufnxh ugznd uhnhq uklbr ukyvh unlpg urwik uuwao uwoyk uxopi uygrq uyyux
        uzheq vdhml vdidb vdlpz vdrcv vefqw vfbiv vfcyv vfqlp vivys vjvfy vlbre vocgg vtspo
        vuqqa wciys wcrng wedkq wgttk whaht whrsu wicki wlngb wmlwl wokmt wpucl wqfrk wsmpz
        wtnwx wungb wxlzy xasyj xclif xdaet xitcw xlfqp xokks xptlj xsjew xudum xwiho xwsmx
        xylkd xzpso yeaua yifvc yipsk ympdb ynnkt yoipi ypdnc yrjpj yrowt yxgkg zcisn zdlmj
        zfqgo ziyzu zizrb zmapv zqnco zqoxe zqyse zsawr zsgdp zxzti zyigg zznna"
      cumprod: "plan:zctme ahnxd ahnxwya axhniyd bwqkz ccrrqjf cdgiila cdgip cfqos cpudm
        cpudtaa dggda dggdhsc dgluz djhzt dnoks dqvhc ekwbtle eoluu eqteuia eqtex etvgj
        etvgkld evphxoa evphy fasao fcwbeme fcwbf fpync fpynpva gcmzh hocyw hyurf ibhbx
        idcxevd ihybu iwdqg iwdqxid iymww jexwg jvbygza jvbyv jxltnla jxltu kfvag kfvavmb
        khzes khzezib koecs krlla kveeina kveev kwhqk laxko lcgpnqa lcgpu ldipd ldipkob manam
        mgnrn mhskv mzjtk nfthjzb nfthk nrlgfxa nrlgk nsbdosc nsbdr nsyqsvd nwuxpvz nwuxu
        ofwqq ogjms onugi onugrsb ornzewd ornzr oslglfa oslgq pkozt pkozuqc pvsxz pxrup
        pxrusbc qaozn qaozwkz qhzsu qnvzp qqrxq qsacu qtbpw qtgqd qtgqosa qyjrc qyjrrce rqqht
        sakxn sakxyib sgrup sitoa slhugkd slhuugd slhuwqd sqibb sqibwga tmlxb tzcjo uamue
        ursah ursasuc vtiln vyifboc vyifi wadgifz whutcei whutr wupvl xqcqmha xqcqp xrspg
        ycyri yknyd ynhzy yqtmc yqtmzjb yzako yzakxqe zdwumta zdwux zhxye zhxytnb zirhs
        zpwipsa zpwiy zukkq"
      cumsum: "plan:yehst aimkhoe aimkq aweml aztqt bbvot besob bnnersd bnnetpg bwcwi cetza
        dbrgo dfzie dyreo dzqtc esiou farzp fdude fkgoa fnvjc fppyk freoz gpsxi gweim gwoku
        hjajk hmoef hwvbj hwynk igohp iqplr ixowg ixowpre izhoe iztkn jcexd jdwde jjvmj juwuv
        jxkpx jxxbp jxxbyaf katcl kytqu lggxw lggxzfi ltpjg mbvvl mbzcq mcmsi mgzgm mnbvb
        msrjp nchao ngonw nsdce nuqgu ocing ocinlze omnjcte omnjh oslwu oxzzq palik phqau
        ppgvq pqzub pukpelb pukpxah qbqgp qcsqo qtqdv rdxxv rqwma rqwmtze rwlju ryzgg rzwng
        scrhl seidgre seidr smzwp sscfa syevb tldsi tpclf twhzaya twhzpwa uaded udapq udapxfd
        ujmrk unfmx uutsxnf uvlnb vaxnb vaxngqe vnvzv vowdi vpiik wbhha wfsiq wqovg wrgmj
        xaxfvje xaxfy xbtud xspee xwvwx xyhwt ybshdci ybshq ytnkhfi ytnkq zncon zsbqf"
      detach: "plan:dtsrx gogczqe"
      exp: "plan:rgqml ngezbbc"
      flip: "plan:lswru nqhqu"
      getitem: "plan:ofmtn wuyul"
      index_add: "plan:cwktu afvzv ajciq ajkvu apypq asbjs axout bijcp bnogp bzkba cjrmd cmskz
        cwrrl dlvav ejiot eqrio esayn ewzmq fsjhr fthqf fvnkr fvvfs gbpde gdaya ggfof gghdf
        ggxws gqcox gtmqq hriih htgej hvfpi igjtq igspe igvky ipzhh ixmjq jcaup jfseg jhkqr
        jktgn jxcvt jygow jzwoj kcaeo kcelq khqvp kipld kpotb lcfmb ljcmr lvgks lxosz mefkm
        mylfg nfegr nwnpa nxeby nygqs oaxuw oehsh ofkos omuha onunv ozdzk pmkld ptnao pvxyj
        qdqmi qhtlg qqyzu qwgrg rjagv rkizp rknks roljj scbcp sgqdm sinlu sknuc slfly sokaj
        stmga tdigo tocqu tokvb ttnxx ttvvq uaamq ueyxz uwvkb vexfc vhobk vjuyo vlwcp vmdnw
        vpwtt vuqpx wdqsb weiqn wjaho wlqyk wlzef wmqqo wvqqp xdqun xqelt xwogj xxyvv yfzni
        ysoww zcwpp zfdfk zlxci znodr zrwwj zwjic"
      index_select: "plan:ldrhc shhpc"
      isclose: "plan:rvnup ebixsve fpdecjc hxxktje mgdtl vxtdhpa zhdbric"
      log10: "plan:ogkcf bgojbci blrneii brjdhuh enelgni ggowguh gvkscvh gvqlwtg hqligxf
        jarnonh korbhie malgdie mwxdduh mwxdgsh mwxdssg nohiwsi nqxdnrh nzrgvgi patlklh
        peffmwi rbumxdj rcxbruh rdfrpii relozth rhmsswi rlvbrfi skuvyui vpjuhzi wibggci
        xldeish xpxavvh yfqqqud ytedhtk"
      log2: "plan:ocreb apywlsg caudrkh civvqgh cqiunxg dpawmmf dqpodqg fqujklg jcvvcyi
        jprybkg jpryeze jpryvig lcqzxog msuyrmg murigcg oohcnxg owrhppf qdfaypg qzgtgig
        tmswvjh ubsnuuc uhgwchg vtyvwpg vwgseih wqzfuxf xdqctah xfbbulg xorwdgh ygqkwmg
        yioupuc yugxayg ywhvpfg"
      logical_xor: "plan:wfodr zmwek"
      masked_fill: "plan:gcxgv aefvv eywes fxxsz miqfs titrewe titrt ugexq vjhoz wfbdf wfbdkle
        yldks zqrjq"
      mul: "plan:fxfok deear hekwh itlpi kkkuf sdbut wktyr"
      outer: "plan:muvpw iztgx"
      pad: "plan:qmwdq lbtqz"
      prod: "plan:fokud afmpg afxkd agtlt anllb aqeef aqeeooz aqwnavz aqwnh aweye bbmmg
        blohaoz blohv cbtyt cgbpp cggbq ckfdl cmudk curgn dgvia dmaxe dzwfu eoldboz eoldc
        fbwzr fclieee gdkrg glxpb godea godedoz grrzo hfmrv hhvlz hzrkz icrmy irdvp irdvyoz
        irjch jgkzz jurqd jvlfu jvuzb jxuqb knrht kuisl kwuzf lhfdr lkdpk loawh mhthu mohbo
        mugty navbb nfuhy njiay npwrq nrdxk ocaiw pbfng pbnac qahhq qddka qeafo qpvrs qvjlm
        rfedo rgunz ruewl rugxu sahkx sgocn sgocuoz snwkw svhye trtlv tsata txxrl uewex ughju
        ujrwh ujzjs ukqpm umyah unryz uqwwm utzeh wfyvb wsfhp wtlzh wxjsioz wxjsl wywge wzkae
        xhwjd xirrb xirreoz xtoyboz xtoym yjkct ymrgh yoqxy yukyw yyxor yzsuc zaukt zogha
        zqahz"
      reciprocal: "plan:viroj hyecnyc"
      roll: "plan:qhvqw gywtc"
      scatter_reduce: "plan:nvfbx amcnsra aoufbly aoufvoy bgtubva tpthewa tpthzga"
      sigmoid: "plan:wrdkm bdpjmqo bdpjtxa janwcfm janworn"
      split: "plan:yifjy qmofwud"
      square: "plan:brhct dknyn dnvhu dukqe exwza icurt rxger suyxv uvgee zouss ztkzj"
      sum: "plan:dlqrz agbjd asjtw bbybw bfnqk bsjwu busmt cafvf cflee cueyr cvpfa cvuwi cxtlt
        cyhgn ddtqr djqqg dsova ebulb edbiz efjwa ejogo eoaol etdyn eywmy fgbqp fhbdg ficwt
        frxww fvaar gajuq gbihe ghiou gjpdf grcvl hcenr hgbmc hgrpb hjdds hoatj hyimx ijsdq
        iuixjqz iuixs ixnyo jedct jkbln jkgdd jnhbs jpnjq jqjnt jtrns jvryl jybik kbzji kcwpp
        krsfz ksdfk lcyss lfbfu lfexm lkayk lpatp lqxda lsxdq lxsuo mehtw mgmxl mixwp mlysh
        mxmny mygli njloc nquwp numny nvrrf nzaiz obzft ohuwg oolhs piwyv pmxnu pynla qawyu
        qfvap qileo qmgmz qpflc qwizj qxvql rbjvm rhhey rlrrp rrsxe rtncm rtzhx rydzs sfpju
        spsov tfeuu tlhmz tpwdl trfxn uatcb ubimx uocjp uslzj usust uwioy uxgse vjmdo vtddf
        vtjep vtmjr vyvgs wksvk wxvpq xcihy xcjip xvell xygjb yldej yqwhl zmfei zngli zxigt
        zzczs zzueg"
      where: "plan:jxzcw chhxx rdpxc"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, complex64,
      complex128]
    cases:
      abs: "plan:muuum ctbezuc"
      addmm: "plan:sejef cueliie"
      addmv: "plan:yvdic yvdujqb"
      baddbmm: "plan:tzjfe taxyxef"
      div: "plan:hmbdd cnkzehi cwbsu dgegw dwptrbi gnywcrd hbvhg hwkgpoe ocdgihi oeqfmnb
        ppavdbi qudxuhi sgfbohi twlvpqe wgitbob"
      dot: "plan:cuhql bajnx bdhsrdb bdhss cigxi fasfd fyewr hbhfr hhnlo hzatr hzatywb iaspw
        ilmls iviff iynxmac iynxv jdpee jmdar jmdayac jrdha knmpj knmpska ksedewa ksedn kvnwb
        kvnwcfc mlelj mqioh mqioktc nuche osyax otenf pfcxd pfcxeyb pwdpi qdatjzz qdato qkkgn
        rctvj rctvyka rzdja shcvq shcvtbb sryka srykpbc ugbrs vcype vcyptcc wfamaxa wfamz
        xuyne xuynvha zejuo"
      einsum: "plan:mrhhp csfny dunsh gvzmo npwri sgxtx udnmy uiozl uucdc"
      pow_scalar: "plan:xazht bzjzivg fntpzje ghzxyme gurwdlf hndlevg qfipzqb uqmsanf vszpoxa
        wkpswfc"
      softsign: "plan:zqqvo gwpzcsi jhutsfc jxmhfmk nwbqdmk ssbijih ullgnlk ulpdkqc zqdsfpi"
      sub: "plan:tryyw digzl hcyjl nlisr rzefv"
      trace: "plan:gflzm bswvz bvufr cfund cgquc dmskc duknw ekkin evydn flrzi gcgfc gisko
        glmyk gozjr hbyte hfwxm hqiqf hzegq ifugx irszt isxgc ivvfj iwwoz keitm komwl lbhif
        ljxkk mccpd mwcgo nkkls nrjxw nvpnz oufnc pozkl ptsfb qphpq qrgsw qufiz qxqlu rbeaw
        rwpzz samyb sonih sswzv tknec vpunt xaigw ydyfc yihob zntaj"
  - level: quick
    seed: 0
    dtypes: [float32, float64, complex64, complex128]
    cases:
      cholesky: "plan:bumbv eubtp"
      eig: "plan:vfhrm cflawqy ggqahjy grcsqjy hbtbdny iwllamy"
      lu_factor: "plan:vggbu bptoi cpmcp cxcnm dkvfv dunyp ebmxs fvbvw fzsbi gbumg gcdph gmmvc
        gnhar gtigk guuls gxakf hfsje hmtrr hwtaa icaof iimxj ipruj ityff jirxv jpjpj kdmtj
        kjikx kkule kpgfj kyoyp lhavx lobpw lokhz mdcaj mlyji mmdsf mrhpv mzsiy nkwfl nwkna
        odjwa ogtrx picya plduh pmfma qewbi qlguw sgaag sspsj utpdt veuqy vphbg wdrhy xbjer
        xjajf xtvmy xudqi yadnf yfkif yfpdm yycej zmxqr zomhu"
      matrix_norm: "plan:wpixq jtltxbd nlveq prkxf zdcgv"
      solve: "plan:dbzev aharv ashyo bcara bcyef bhokt bkmek bpdff bztyb cgkfp cjgtz cxrvi
        dnmrf dxpkq exipd fdblo fkjyr fqdcy gdbhs gjdqs gmddl gnsws gwrco hcssr hqkus imxoi
        iutxb jlfko jmglx jromv jtalz jyici kuccd lcdnp lgxww ljcsk lmapv moais mtkcn mvaot
        mvovf mvtop mwfhl nccyj ndzln nkavr nrznl nwyhm nzxpq ofzai ojxpx pakky pdqpa pqtau
        quqsv qveyc rabfc rrgkn rtpbe sviup sydkp syvsm tglxk themm tvqju txksh udkqp uskkx
        vhbzn vtczb vujxl vyijy wgcvd wpiff wpxiz wqlid wylol xducl xivek xkmxl xoelw xpaac
        xqsah xqvub ykilp yqlmx znwbb zowrq zyvvc"
  - level: quick
    seed: 0
    dtypes: [float32, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cases:
      prod_axes: "plan:wztmf abozm advucoz advuf agrsi amuao atlmg avvij bfxue bimki bimkpoz
        bmxhq bparp ceyhc ceyhvoz cxtxg dedgdoz dedgw dixgx dmxfa dpuue emqkj etstz ezpqj
        fehff gatjy gohqx hjvuv hnqrn hyyiu ioopp irjnz jauri kafor kfjnh mkfxd mkfxqoz
        mkoepoz mkoeu mkrqs mzhlg nabfw ncres ohcqx orkbv paerk qxida rbsho rnlzh rodwc soszr
        teckroz tecks tgpjf tzvjk udvbt ufhpt usjkv usvbg uytvs whkce wsalx wtpzh xixrm xrpbq
        ygvia ylwmb ylwmooz yxqmo yznkq zhioz zmxldoz zmxlg zoylvif zzkqj"
  - level: quick
    seed: 0
    dtypes: [int32, int64]
    cases:
      randint: "plan:fywjn ovvws"
  - level: quick
    seed: 0
    dtypes: [uint8, int8, int16, int32, int64]
    cases:
      bitwise_left_shift: "plan:hxtnx fteov tkxturf"
      bitwise_right_shift: "plan:uyquj dksxm olslk"
      pow_integer: "plan:qfcjd appnrsf arjuozb artbrzy biatdkh bmkmfsj bmoiyrd bmsrprc bvsmlje
        bvuvngc ciciajf cktkwqa daigzmd dczhhgx dygrbjp enxovwy euwolxf eypkkbd fgptuyc
        fijbbif fkukjjh fnooctc frgtmce gbiitcd gepadad gmatodk gwkmhab hfbejoc hkokqyd
        hkxanjd hrtcjpd hsyocvg hwrmfnc ihnaswy inacqsc jlbvfiz jndyiqg jqicbwy knewqzc
        krhgzfw krxpyff lhchzbg ljfqwua lkqfewy mafcbld mqfcped mtibaad nddkoqq ngfcxac
        nsfrwjc odtmqsg omarrwy ouwxlef ovqhild phtmrjs pjbttab poirxdb purtrco pvczzab
        pxqekyg qhbpjld qkpfree qsgytup rntejoy suahwnp tacgvnf tqadnka tsdurpd ufqpnac
        utakqbe vebemdd vriffsc vwaxppp wfwvrye wrsyfqd xcuzrvg xhsknsc xmenjbg xwcqcsd
        yfelyfd zgsqshg"
  - level: quick
    seed: 0
    dtypes: [uint8, int8, int16, int32, int64, bool]
    cases:
      bitwise_and: "plan:dotfq cttxq halbq rlfgy yoeul"
      bitwise_or: "plan:bvxnu ggxdj iizit vknnx yvwlv"
      bitwise_xor: "plan:hmdht bgifr ojxze spedw znttmal"
