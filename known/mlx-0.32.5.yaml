# From mlx 0.32.5 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 57,861 cases, of the ops and dtypes under `supported`.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "26f9ad3a"
    title: "adagrad, adam, adam_uncorrected, adamw and 19 more ops: forward gives wrong values when the dtype is float64"
    example: "erfinv(x[67]): the result has only the precision of float32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 849, dtypes: [float64]}
    covers:
      - ops: [adagrad, adam, adam_uncorrected, adamw, rmsprop, sgd]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [biased_attention, conv_relu_pool, erfinv, group_norm, layer_norm, residual_block,
          selu]
        pass: [forward, backward, second_order]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [biased_attention]
        pass: [backward]
        kind: value
        as: [factor 0.999999988]
        when: [key holds a magnitude < 0.002 and the dtype is float64 and an input holds a zero,
          query holds a magnitude < 1e-6 and the dtype is float64]
      - ops: [conv1d, conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d,
          instance_norm, rms_norm, scaled_dot_product_attention]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [conv_relu_pool, group_norm, instance_norm, layer_norm, transformer_block]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the dtype is float64]
      - ops: [erfinv]
        pass: [backward]
        kind: value
        as: [factor 1.0000000043]
        when: [the dtype is float64 and the values are of the kind halves]
      - ops: [group_norm, layer_norm]
        pass: [forward]
        kind: value
        as: [zero]
        when: [input holds a mean far above its spread and an input holds a value > 1e5]
      - ops: [instance_norm]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a mean far above its spread and an input holds a value > 1e5]
      - ops: [interpolate]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and size is a list and an input holds a value > 0]
      - ops: [log10]
        pass: [backward, second_order]
        kind: value
        as: [factor 0.9999999546]
        when: [the dtype is float64]
      - ops: [log10, log2]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the input is used beside the op and the dtype is float64]
      - ops: [log2]
        pass: [backward, second_order]
        kind: value
        as: [factor 0.9999999867]
        when: [the dtype is float64]
      - ops: [round]
        pass: [forward]
        kind: value
        as: [factor 1.000000015, factor 1.000000047]
        when: [the dtype is float64 and decimals > 0]
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [factor]
        when: [the dtype is float64 and query holds a value > 80 and key holds a magnitude < 0.02,
          key holds a magnitude < 1e-6 and the dtype is float64,
          the dtype is float64 and the values are of the kind small]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [factor 0.99999712, factor 0.99999906]
        when: [the dtype is float64 and the values are of the kind negative,
          the values are of the kind opposite and the dtype is float64]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [far off]
        when: [the values are of the kind minute]
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [factor 0.99999712, factor 0.99999906]
        when: [the dtype is float64 and the values are of the kind denormal,
          the dtype is float64 and the values are of the kind negative,
          the values are of the kind opposite and the dtype is float64]
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 80 and the dtype is float64]
      - ops: [selu]
        pass: [second_order]
        kind: value
        as: [factor 0.99999712]
        when: [the dtype is float64]
      - ops: [sgd]
        pass: [forward]
        kind: value
        as: [factor 0.9999999851]
        when: [the dtype is float64 and the values are of the kind equal]
      - ops: [transformer_block]
        pass: [forward, second_order]
        kind: value
        as: [slightly off]
        when: [the dtype is float64]
      - ops: [transformer_block]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and x holds a value < 0]
      - ops: [transformer_block]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a value > 1e5]
      - ops: [transformer_block]
        pass: [backward]
        kind: value
        as: [tail]
        when: [x is expanded and the dtype is float64,
          an input has an axis of size 1 and is_causal = False and the dtype is float64]

  - id: "97bb8691"
    title: "celu, detach, div, elu and 4 more ops: forward gives wrong values"
    example: "selu(x[2x3x11]) use=diamond: 1 of 66 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 15, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the input is used beside the op and the dtype is bfloat16]
      - ops: [detach]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the input is used beside the op]
      - ops: [div]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [one tensor is both operands and the dtype is float16]
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [a tensor is used twice and the dtype is a half type]
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the output is used twice and the dtype is bfloat16]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the output is used twice and the dtype is float16]
      - ops: [split]
        pass: [backward]
        kind: value
        as: [missing accumulation]
        when: [the input is used beside the op]
      - ops: [to]
        pass: [backward]
        kind: value
        as: [missing accumulation]
        when: [the input is used beside the op and the dtype is float16]

  - id: "e474bce8"
    title: "celu, elu: forward gives wrong values"
    example: "elu(x[67], alpha=0.5) values=tiny:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 58, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 0.02 and the dtype is bfloat16,
          an input holds a magnitude < 0.02 and the dtype is float16,
          the values are of the kind minute, the values are of the kind tiny,
          an input has an axis longer than 1024 and the dtype is a half type,
          the dtype is bfloat16 and alpha > 1 and an input holds a value < 0,
          the dtype is bfloat16 and only some inputs need a gradient]
      - ops: [celu, elu]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and the values are of the kind tiny]
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [tail]
        when: [an input is a slice with a step and the dtype is bfloat16]
      - ops: [elu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 1e-6 and alpha > 0,
          an input holds a magnitude < 0.02 and the dtype is bfloat16,
          the dtype is float16 and an input holds a magnitude < 0.02]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values"
    example: "cumprod(x[18x5], dim=0): only the tail is wrong: the last 4 of 18 elements along axis 0"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 40, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: value
        as: [tail]
        when: [the dtype is an integer and an input holds a magnitude > 5 and the length along dim is more than 16,
          the dtype is int8 and an input holds a value < 0, the dtype is uint8 and dim > 0,
          the dtype is uint8 and dim = -2,
          the dtype is int16 and the values are of the kind constant]

  - id: "e9c4caaf"
    title: "dot: forward gives wrong values"
    example: "dot(x[19], y[19]): 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 17, dtypes: [float16, uint8, int8]}
    covers:
      - ops: [dot]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [y holds a value < -700 and the dtype is float16 and an input holds a value > 5]
      - ops: [dot]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is uint8,
          the dtype is int8 and x holds a value > 5 and y holds a value < 0,
          the dtype is int8 and x holds a magnitude > 5 and x holds -1,
          the dtype is int8 and an input has an axis longer than 1024]

  - id: "0c7d8113"
    title: "floor_divide: forward gives wrong values when the dtype is float16"
    example: "floor_divide(x[11x13], y[11x13]): only the tail is wrong: the last 1 of 13 elements along axis 1"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        as: [tail]
        when: [the dtype is float16]

  - id: "b1b19b86"
    title: "hardtanh: forward gives wrong values when max_val is not whole and the dtype is an integer"
    example: "hardtanh(x[2x3x11], min_val=0.25, max_val=0.75): 66 of 66 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [int8, int16, int32, int64]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [max_val is not whole and the dtype is an integer]

  - id: "3c511f76"
    title: "isclose: forward gives wrong values"
    example: "isclose(x[11x13], y[11x13], rtol=0.5, atol=1.0, equal_nan=False): 41 of 143 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [uint8, int8, int16, int32, int64]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is an integer and an input holds a magnitude > 700,
          the dtype is uint8 and atol = 1.0, the dtype is int8 and an input holds a value > 20]

  - id: "21d94f56"
    title: "max_pool2d: forward gives wrong values when padding > 1 and the dtype is an integer and an input holds a value < 0"
    example: "max_pool2d(input[3x8x10], kernel_size=[1, 5], stride=2, padding=[0, 2], ceil_mode=False, dilation=1, return_indices=False): 2 of 60 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [int8, int16]}
    covers:
      - ops: [max_pool2d]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [padding > 1 and the dtype is an integer and an input holds a value < 0]

  - id: "553f755f"
    title: "prod, prod_axes: forward gives wrong values"
    example: "prod(x[3x37], dim=-1, keepdim=True): the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 19, dtypes: [uint8, int8, int16, int32]}
    covers:
      - ops: [prod]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the dtype is an integer and the values are of the kind constant,
          the dtype is an integer and the values are of the kind ties,
          the length along dim is more than 32 and an input holds a value > 5 and the dtype is int8,
          an input has an axis longer than 1024 and the dtype is uint8]
      - ops: [prod_axes]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the dtype is an integer and the values are of the kind constant,
          the values are of the kind ties and the dtype is an integer,
          an input has an axis longer than 256 and the dtype is uint8]

  - id: "01a63d52"
    title: "round: forward gives wrong values when decimals = 1 and the dtype is bfloat16"
    example: "round(x[5x13], decimals=1): 1 of 65 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [bfloat16]}
    covers:
      - ops: [round]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [decimals = 1 and the dtype is bfloat16]

  - id: "a809adb6"
    title: "scaled_dot_product_attention: forward gives wrong values"
    example: "scaled_dot_product_attention(query[2x4x5], key[2x5x5], value[2x5x3], attn_mask[4x5 bool], is_causal=False, enable_gqa=False) layout=stepped:value: 6 of 24 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 16, dtypes: [float16, float32]}
    covers:
      - ops: [biased_attention]
        pass: [forward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds an infinity and key is 2-d and bias holds a value < 0,
          the dtype is float32 and the values are of the kind masked_row,
          key holds a value < -700 and scale > 0,
          an input holds a value < -700 and query holds a magnitude < 0.002]
      - ops: [biased_attention]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds a magnitude > 700 and key is 2-d and bias holds a value < 0,
          an input holds a value < -700 and key holds a value < -5 and bias holds a magnitude < 0.02,
          bias holds -inf and query holds a magnitude < 0.02]
      - ops: [scaled_dot_product_attention]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [attn_mask is given and query holds a magnitude > 80 and an input holds an infinity,
          attn_mask is expanded, enable_gqa = True and an input holds -inf,
          value is a slice with a step,
          attn_mask is given and query holds a value > 80 and the values are of the kind overflow,
          attn_mask is given and enable_gqa = True and the values are of the kind negative,
          the values are of the kind masked_row and query holds a magnitude < 0.02 and attn_mask is given]
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [far off]
        when: [attn_mask is given and query holds a magnitude > 80 and an input holds an infinity,
          attn_mask is expanded, enable_gqa = True and an input holds -inf,
          value is a slice with a step,
          attn_mask is given and query holds a value > 80 and the values are of the kind overflow,
          attn_mask is given and enable_gqa = True and the values are of the kind negative,
          the values are of the kind masked_row and query holds a magnitude < 0.02 and attn_mask is given]

  - id: "426b9c06"
    title: "selu: forward gives wrong values"
    example: "selu(x[2x3x11]) values=minute:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 18, dtypes: [float16, bfloat16, float32]}
    covers:
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 0.02 and the dtype is a half type,
          the dtype is not float64 and an input holds a magnitude < 1e-6,
          an input is a view and the dtype is bfloat16,
          the dtype is a half type and an input has an axis longer than 1024,
          only some inputs need a gradient and the dtype is bfloat16]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [tail]
        when: [an input is a slice with a step and the dtype is float16]

  - id: "6fb300c7"
    title: "remainder: backward gives wrong values"
    example: "remainder(x[1025], y[1025]) values=ordinary:x,y: 1 of 1025 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [float16, bfloat16]}
    covers:
      - ops: [remainder]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the cotangent is a strided view and the dtype is float16,
          the dtype is bfloat16 and an input is a view,
          the dtype is bfloat16 and the cotangent is transposed,
          the dtype is bfloat16 and the op runs again before backward,
          the dtype is bfloat16 and an input has an axis longer than 1024,
          the dtype is bfloat16 and the values are of the kind wide]

  - id: "9e5a92c2"
    title: "smooth_l1_loss: backward gives wrong values when beta = 0.0"
    example: "smooth_l1_loss(input[9x11], target[9x11], reduction='mean', beta=0.0): the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 26, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [smooth_l1_loss]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [beta = 0.0]
      - ops: [smooth_l1_loss]
        pass: [second_order]
        kind: value
        as: [not finite]
        when: [beta = 0.0]

  - id: "1d00f713"
    title: "lstm_cell: the second derivative gives wrong values"
    example: "lstm_cell(input[3x5], hx[0][3x4], hx[1][3x4], w_ih[16x5], w_hh[16x4], b_ih[16], b_hh[16]) use=second_order: 15 of 15 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32, float64]}
    covers:
      - ops: [lstm_cell]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [always]

  - id: "43a140b5"
    title: "pow_integer: forward gives wrong values when y holds a value < 0 and x holds 1 or -1"
    example: "pow_integer(x[11x13], y[11x13]) values=negative:x,y: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 59, dtypes: [uint8, int8, int16, int32, int64]}
    covers:
      - ops: [pow_integer]
        pass: [forward]
        kind: value
        as: [zero]
        when: [y holds a value < 0 and x holds 1 or -1]

  - id: "cd90f35e"
    title: "avg_pool2d, avg_pool3d: forward gives wrong values"
    example: "avg_pool2d(input[3x8x7], kernel_size=2, padding=0, ceil_mode=False, count_include_pad=True) values=huge:input: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [avg_pool2d, avg_pool3d]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input holds a value < -700 and the dtype is float16 and an input holds a value > 5]

  - id: "d14b532d"
    title: "batch_norm: forward gives wrong values"
    example: "batch_norm(input[300x3x19], weight[3], training=True, eps=0.1) values=large_total:input: 17100 of 17100 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 9, dtypes: [float16]}
    covers:
      - ops: [batch_norm]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [an input has an axis longer than 256 and the dtype is float16 and an input holds a value < 0]
      - ops: [batch_norm]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input has an axis longer than 256 and the dtype is float16 and an input holds a value < 0]
      - ops: [batch_norm]
        pass: [backward]
        kind: value
        as: [zero]
        when: [weight holds -1 and the dtype is float16]
      - ops: [batch_norm_update]
        pass: [forward]
        kind: value
        as: [not finite, overflow]
        when: [an input has an axis longer than 256 and the dtype is float16 and an input holds a value < 0]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and an input holds a value < -20 and an input holds ties,
          the dtype is float16 and w1 holds a magnitude < 0.002 and x holds ties,
          the dtype is float16 and w1 holds a zero and x holds a magnitude < 0.02,
          the dtype is float16 and the values are of the kind small]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16 and w1 holds a magnitude < 0.002 and x holds ties,
          the dtype is float16 and x holds a magnitude < 0.02 and w1 holds ties at an extreme,
          the dtype is float16 and the values are of the kind small]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and an input holds a value < -20 and an input holds ties]

  - id: "5bd87c48"
    title: "binary_cross_entropy_with_logits: forward gives wrong values when an input holds inf"
    example: "binary_cross_entropy_with_logits(input[1], target[1], reduction='sum') values=inf_first:input: the result is NaN where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 9, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [binary_cross_entropy_with_logits]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds inf]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values"
    example: "cumsum(x[18x5], dim=0) values=huge:x: 17 of 90 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 16, dtypes: [float16, bfloat16, uint8, int8, int16, int32]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 700 and the dtype is float16 and an input holds ties]
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [tail]
        when: [an input holds a value > 80 and the dtype is an integer,
          an input has an axis longer than 1024 and the dtype is bfloat16,
          the dtype is int8 and an input holds a value < -10,
          an input has an axis longer than 1024 and the dtype is uint8,
          the dtype is int8 and the values are of the kind same_sign,
          an input holds a value > 700 and the dtype is float16 and an input holds ties]
      - ops: [cumsum]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input holds a value > 80 and the dtype is an integer,
          an input has an axis longer than 1024 and the dtype is bfloat16,
          the dtype is int8 and an input holds a value < -10,
          an input has an axis longer than 1024 and the dtype is uint8,
          the dtype is int8 and the values are of the kind same_sign,
          an input holds a value > 700 and the dtype is float16 and an input holds ties]

  - id: "688a6574"
    title: "div: forward gives wrong values when y holds an infinity and rounding_mode = \"floor\""
    example: "div(x[11x13], y[11x13], rounding_mode='floor') values=specials:x,y: 8 of 143 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [div]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["y holds an infinity and rounding_mode = \"floor\""]

  - id: "b8a589d9"
    title: "erf: forward gives wrong values when an input holds a magnitude < 0.002 and the dtype is float32"
    example: "erf(x[67]) values=minute:x: 67 of 67 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float32]}
    covers:
      - ops: [erf]
        pass: [forward]
        kind: value
        as: [slightly off]
        when: [the dtype is float32 and the values are of the kind small]
      - ops: [erf]
        pass: [forward]
        kind: value
        as: [zero]
        when: [an input holds a magnitude < 0.002 and the dtype is float32]

  - id: "b3650c77"
    title: "floor_divide: forward gives wrong values"
    example: "floor_divide(x[1], y[1]) values=minus_inf_first:y: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 11, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        as: [zero]
        when: [y holds an infinity, the dtype is bfloat16 and the values are of the kind wide,
          the dtype is bfloat16 and an input has an axis longer than 1024,
          the dtype is bfloat16 and the values are of the kind nan_first]

  - id: "369572ce"
    title: "gelu, hardswish: forward gives wrong values"
    example: "hardswish(x[67]) values=huge:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [gelu]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and the values are of the kind extreme,
          the dtype is float16 and the values are of the kind huge]
      - ops: [hardswish]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 700 and the dtype is float16]

  - id: "c96efe4f"
    title: "hardshrink, softshrink: forward gives wrong values when an input holds NaN"
    example: "hardshrink(x[1], lambd=2.0) values=nan_first:x: the result is a number where it should be NaN"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 44, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [hardshrink, softshrink]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [an input holds NaN]
      - ops: [hardshrink, softshrink]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds NaN]

  - id: "b8bd5c29"
    title: "huber_loss, l1_loss, smooth_l1_loss: forward gives wrong values"
    example: "l1_loss(input[9x11], target[9x11], reduction='mean') values=huge:target: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16]}
    covers:
      - ops: [huber_loss]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [target holds a value < -700 and the dtype is float16 and an input holds ties]
      - ops: [l1_loss, smooth_l1_loss]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [target holds a value < -700 and the dtype is float16 and an input holds a value > 5]

  - id: "e0e92cad"
    title: "index_add: forward gives wrong values when the dtype is float16 and the values are of the kind extreme"
    example: "index_add(x[2x1x3x2x4], index[6 int64], source[6x1x3x2x4], dim=0) values=extreme:source: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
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
        when: [src holds a value > 700 and an input holds a magnitude < 0.002]

  - id: "384397b5"
    title: "leaky_relu: forward gives wrong values when an input holds inf and an input is 3-d"
    example: "leaky_relu(x[2x3x11], negative_slope=0.0) values=inf_first:x: the result is NaN where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [leaky_relu]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds inf and an input is 3-d]
      - ops: [leaky_relu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds inf and an input is 3-d]

  - id: "d71b6797"
    title: "logcumsumexp: forward gives wrong values when the dtype is a half type and the values are of the kind same_sign"
    example: "logcumsumexp(x[1025], dim=-1) values=same_sign:x: only the tail is wrong: the last 193 of 1025 elements"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
    covers:
      - ops: [logcumsumexp]
        pass: [forward]
        kind: value
        as: [tail]
        when: [the dtype is a half type and the values are of the kind same_sign]
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the dtype is a half type and the values are of the kind same_sign]

  - id: "78245c49"
    title: "mean: forward gives wrong values"
    example: "mean(x[1025], dim=0, keepdim=False) values=large_total:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [mean]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input has an axis longer than 1024 and the dtype is float16 and an input holds a value > 80]

  - id: "1b3a9565"
    title: "mse_loss: forward gives wrong values"
    example: "mse_loss(input[9x11], target[9x11], reduction='mean') values=offset:input: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [mse_loss]
        pass: [forward]
        kind: value
        as: [overflow]
        when: ["input holds a mean far above its spread and reduction = \"mean\" and the dtype is float16"]

  - id: "899058cc"
    title: "prelu: forward gives wrong values when weight holds NaN or inf"
    example: "prelu(x[1], weight[]) values=minus_inf_first:weight: the result is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 21, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [prelu]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [weight holds NaN or inf]

  - id: "c842ea34"
    title: "silu: forward gives wrong values"
    example: "silu(x[67]) values=wide:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [silu]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind overflow,
          the dtype is float16 and the values are of the kind wide]

  - id: "6eb52678"
    title: "softmin: forward gives wrong values"
    example: "softmin(x[1025], dim=0) values=same_sign:x: the result is 2.8 times the right one"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float16, bfloat16]}
    covers:
      - ops: [softmin]
        pass: [forward]
        kind: value
        as: [factor 2.8]
        when: [an input has an axis longer than 1024 and the dtype is a half type and an input holds 1]
      - ops: [softmin]
        pass: [backward]
        kind: value
        as: [factor 1.4, factor 2.8]
        when: [an input has an axis longer than 1024 and the dtype is a half type and an input holds 1]

  - id: "9de69013"
    title: "std, vector_norm: forward gives wrong values"
    example: "std(x[1025], dim=0, keepdim=False, correction=2) values=large_total:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 9, dtypes: [float16]}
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
      - ops: [std]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input has an axis longer than 1024 and the dtype is float16 and an input holds a value > 80]
      - ops: [vector_norm]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and an input holds a value > 20 and an input holds ties,
          the dtype is float16 and the values are of the kind tiny]
      - ops: [vector_norm]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind tiny]
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and an input holds a value > 20 and an input holds ties,
          the dtype is float16 and the values are of the kind tiny]

  - id: "7084e97c"
    title: "sum: forward gives wrong values when an input holds a value > 1e9 and the dtype is int32"
    example: "sum(x[3x37], dim=None, keepdim=False) values=integer_limits:x: 1 of 1 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [int32]}
    covers:
      - ops: [sum]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [an input holds a value > 1e9 and the dtype is int32]

  - id: "1a960d66"
    title: "var: forward gives wrong values"
    example: "var(x[1025], dim=-1, keepdim=True, correction=2) values=large_total:x: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and an input holds a value > 20 and keepdim = True,
          the dtype is float16 and the values are of the kind levels]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values"
    example: "atan2(x[11x13], y[11x13]) values=denormal:x,y: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 6, dtypes: [float16, bfloat16, float32]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a magnitude < 1e-20 and y holds a magnitude < 1e-6,
          the dtype is float16 and x holds a magnitude < 0.002 and y holds a magnitude < 0.002,
          x holds a value > 700 and the dtype is float16]
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [zero]
        when: [x holds a value > 700 and the dtype is float16]

  - id: "f9fd9903"
    title: "celu: backward gives wrong values when an input holds a zero"
    example: "celu(x[67], alpha=0.5) values=all_zero:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 34, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [celu]
        pass: [backward]
        kind: value
        as: [zero]
        when: [an input holds a zero]

  - id: "77091526"
    title: "div: backward gives wrong values"
    example: "div(x[11x13], y[11x13]) values=minute:x,y: 143 of 143 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 5, dtypes: [float16, float32]}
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
          x holds a magnitude > 700 and y holds a magnitude > 1e19 and the dtype is float32,
          the dtype is float16 and the values are of the kind extreme]

  - id: "f95e0df0"
    title: "elu, selu: backward gives wrong values when the values are of the kind extreme or huge or large"
    example: "selu(x[2x3x11]) values=overflow:x: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 46, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [elu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [the values are of the kind extreme, the values are of the kind huge,
          the values are of the kind large, the values are of the kind overflow,
          the dtype is float16 and the values are of the kind wide]
      - ops: [selu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 5 and the dtype is a half type,
          an input holds a value > 80 and the dtype is float32]

  - id: "b3f06484"
    title: "glu: backward gives wrong values"
    example: "glu(x[2x4x6], dim=-1) values=huge:x: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [glu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 700 and the dtype is float16 and an input holds ties]

  - id: "a868fa87"
    title: "hardswish: backward gives wrong values when an input has an axis longer than 1024 and the dtype is bfloat16"
    example: "hardswish(x[1025]) values=ordinary:x: 1 of 1025 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [bfloat16]}
    covers:
      - ops: [hardswish]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input has an axis longer than 1024 and the dtype is bfloat16]

  - id: "ea93b93e"
    title: "logaddexp: backward gives wrong values"
    example: "logaddexp(x[11x13], y[11x13]) values=wide:x,y: 26 of 143 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 17, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the values are of the kind wide,
          x holds a magnitude > 5 and the values are of the kind overflow and the dtype is not float64,
          the dtype is a half type and the values are of the kind halves,
          the dtype is bfloat16 and an input has an axis longer than 1024,
          the dtype is bfloat16 and the values are of the kind opposite,
          y holds a value > 700 and the values are of the kind large and the dtype is float32,
          the values are of the kind singular and the dtype is bfloat16]
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the values are of the kind overflow and the dtype is float64,
          the values are of the kind overflow and the dtype is float32]

  - id: "452a27d9"
    title: "logcumsumexp: backward gives wrong values"
    example: "logcumsumexp(x[1025], dim=-1) values=counting:x: 1 of 1025 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [an input has an axis longer than 1024 and the dtype is float16 and an input holds a value < 0]

  - id: "6515e633"
    title: "mish: backward gives wrong values when the dtype is float16 and an input holds a magnitude > 5"
    example: "mish(x[5x13]) values=extreme:x: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [mish]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and an input holds a magnitude > 5]
      - ops: [mish]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind overflow,
          the dtype is float16 and the values are of the kind wide]

  - id: "e188f13f"
    title: "pow: backward gives wrong values when y holds a zero and x equals y somewhere"
    example: "pow(x[11x13], y[11x13]) values=singular:x,y: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 22, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [y holds a zero and x equals y somewhere, x holds NaN and an input holds a zero]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [exponent = 0 and x equals exponent somewhere, exponent = 0 and an input holds NaN,
          exponent = 0 and the values are of the kind denormal]

  - id: "69a3b73f"
    title: "prelu: backward gives wrong values"
    example: "prelu(x[3x37], weight[]) values=singular:x,weight: 14 of 111 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [prelu]
        pass: [backward]
        kind: value
        as: [factor 1.81, factor 1.9]
        when: [x holds a zero and weight holds a value > 0]
      - ops: [prelu]
        pass: [backward]
        kind: value
        as: [far off]
        when: [x holds a zero and weight holds a value > 0 and an input holds a value < 0]
      - ops: [prelu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [weight holds a value < -700 and the dtype is float16]

  - id: "3f64f181"
    title: "scaled_dot_product_attention: backward gives wrong values when value holds a value < -700 and the dtype is float16"
    example: "scaled_dot_product_attention(query[2x4x5], key[2x5x5], value[2x5x3], is_causal=False, enable_gqa=False) values=huge:value: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [value holds a value < -700 and the dtype is float16]

  - id: "af9978b3"
    title: "silu: backward gives wrong values"
    example: "silu(x[67]) values=extreme:x: overflow: the inputs are large, and the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [silu]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [the dtype is float16 and the values are of the kind extreme,
          the dtype is float16 and the values are of the kind huge]

  - id: "e96f3c74"
    title: "softsign: backward gives wrong values"
    example: "softsign(x[5x13]) values=extreme:x: 65 of 65 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 6, dtypes: [float16, bfloat16, float32]}
    covers:
      - ops: [softsign]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the values are of the kind extreme,
          an input holds a magnitude > 80 and the dtype is float16]

  - id: "67dcc45d"
    title: "index_add: backward raises ValueError when dim is not the last axis"
    example: "index_add(x[2x1x3x2x4], index[6 int64], source[6x1x3x2x4], dim=0): ValueError: [reshape] Cannot reshape array of size 6 into shape (6,1,3,2,4)."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 125, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [index_add]
        pass: [backward]
        kind: exception
        as: ["ValueError: [reshape] Cannot reshape array of size N into shape N."]
        when: [dim is not the last axis]

  - id: "781cfdb6"
    title: "add, bitwise_and, bitwise_or, bitwise_xor and 10 more ops: results are int32 where another dtype is expected"
    example: "count_nonzero(x[1], dim=-1): got int32, expected int64"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 554, dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int64, bool]}
    covers:
      - ops: [add, bitwise_and, bitwise_or, bitwise_xor, mul, where]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is bool and an input is a Python number]
      - ops: [count_nonzero]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [cumsum]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is bool]
      - ops: [dot, prod_axes, trace]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is int16, the dtype is int8]
      - ops: [einsum]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is an integer]
      - ops: [prod, sum]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is not floating]

  - id: "5c78a23c"
    title: "all, any, bernoulli, count_nonzero and 8 more ops: results are bool where another dtype is expected"
    example: "bernoulli(x[]): got bool, expected float32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 334, dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, bool]}
    covers:
      - ops: [all, any]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is uint8]
      - ops: [bernoulli]
        pass: [forward]
        kind: dtype
        as: [bool]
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
        when: [the dtype is not floating]
      - ops: [cumsum]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int8, uint8]
        when: [the dtype is an integer]
      - ops: [einsum, prod, prod_axes, sum, trace]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [the dtype is int32]
      - ops: [square]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is bool]

  - id: "debd5f3f"
    title: "argmax, argmin, argsort, dot and 8 more ops: results are uint32 where another dtype is expected when dim is not None, or keepdim = False and dim is None"
    example: "max(x[1], dim=0, keepdim=True): got uint32, expected int64"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1679, dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [argmax, argmin, argsort, sort]
        pass: [forward]
        kind: dtype
        as: [uint32]
        when: [always]
      - ops: [dot, einsum, prod, prod_axes, sum, trace]
        pass: [forward]
        kind: dtype
        as: [uint32]
        when: [the dtype is uint8]
      - ops: [max, min]
        pass: [forward]
        kind: dtype
        as: [uint32]
        when: [dim is not None]

  - id: "a9d949de"
    title: "getitem: forward ends the process when the step is zero"
    example: "getitem(x[3], index=::0) must raise: the step is zero: the process was killed by SIGFPE"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [getitem]
        pass: [forward]
        kind: crash
        as: [the process died]
        when: [the step is zero]

  - id: "9cf65aef"
    title: "hardtanh, interpolate, median, relu6: results are float32 where another dtype is expected when the dtype is an integer"
    example: "median(x[3x37]): got float32, expected int16"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 174, dtypes: [float16, bfloat16, uint8, int8, int16, int32, int64]}
    covers:
      - ops: [hardtanh, median, relu6]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is an integer]
      - ops: [interpolate]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtype is a half type]

  - id: "402fbbfa"
    title: "avg_pool1d, max_pool1d, max_pool3d: forward accepts a call that it should refuse when the kernel is larger than the input"
    example: "avg_pool1d(input[2x3x2], kernel_size=3, stride=[3], padding=0, ceil_mode=False, count_include_pad=False) must raise: the kernel is larger than the input: returned a result, but the kernel is larger than the input"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [avg_pool1d, max_pool1d, max_pool3d]
        pass: [forward]
        kind: no_error
        when: [the kernel is larger than the input]

  - id: "2a2792bf"
    title: "celu: forward accepts a call that it should refuse when alpha is zero"
    example: "celu(x[5x13], alpha=0.0) must raise: alpha is zero: returned a result, but alpha is zero"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [celu]
        pass: [forward]
        kind: no_error
        when: [alpha is zero]

  - id: "3704f42e"
    title: "conv1d, conv2d: forward accepts a call that it should refuse when the padding is negative"
    example: "conv1d(input[2x4x10], weight[2x2x1], bias[2], stride=2, padding=-1, dilation=2, groups=2) must raise: the padding is negative: returned a result, but the padding is negative"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [conv1d, conv2d]
        pass: [forward]
        kind: no_error
        when: [the padding is negative]

  - id: "435a7875"
    title: "conv_transpose1d: forward accepts a call that it should refuse when output_padding is not below the stride"
    example: "conv_transpose1d(input[2x9x2], weight[9x2x2], stride=2, padding=1, output_padding=2, groups=3, dilation=1) must raise: output_padding is not below the stride: returned a result, but output_padding is not below the stride"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [conv_transpose1d]
        pass: [forward]
        kind: no_error
        when: [output_padding is not below the stride]

  - id: "c906dc69"
    title: "flip: forward accepts a call that it should refuse when an axis is repeated"
    example: "flip(x[2x3], dims=[1, -1]) must raise: an axis is repeated: returned a result, but an axis is repeated"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [flip]
        pass: [forward]
        kind: no_error
        when: [an axis is repeated]

  - id: "a01eced0"
    title: "hardtanh: forward accepts a call that it should refuse when min_val is above max_val"
    example: "hardtanh(x[2x3x11], min_val=1.0, max_val=-1.0) must raise: min_val is above max_val: returned a result, but min_val is above max_val"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [hardtanh]
        pass: [forward]
        kind: no_error
        when: [min_val is above max_val]

  - id: "84a3f6f3"
    title: "huber_loss: forward accepts a call that it should refuse when delta is zero"
    example: "huber_loss(input[9x11], target[9x11], reduction='mean', delta=0.0) must raise: delta is zero: returned a result, but delta is zero"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [huber_loss]
        pass: [forward]
        kind: no_error
        when: [delta is zero]

  - id: "2591d6cd"
    title: "index_select: forward accepts a call that it should refuse when the index is a matrix"
    example: "index_select(x[2x3], index[2x2 int64], dim=0) must raise: the index is a matrix: returned a result, but the index is a matrix"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [the index is a matrix]

  - id: "20b2253d"
    title: "instance_norm: forward accepts a call that it should refuse when one value an image has no variance"
    example: "instance_norm(input[2x3x1], weight[3], bias[3], use_input_stats=True, eps=1e-05) must raise: one value an image has no variance: returned a result, but one value an image has no variance"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [instance_norm]
        pass: [forward]
        kind: no_error
        when: [one value an image has no variance]

  - id: "cce0c53b"
    title: "isclose: forward accepts a call that it should refuse when rtol is negative"
    example: "isclose(x[11x13], y[11x13], rtol=-1.0, atol=0.0, equal_nan=True) must raise: rtol is negative: returned a result, but rtol is negative"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [rtol is negative]

  - id: "9898a2af"
    title: "outer: forward accepts a call that it should refuse when an operand is a matrix"
    example: "outer(x[2x3], y[3]) must raise: an operand is a matrix: returned a result, but an operand is a matrix"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [outer]
        pass: [forward]
        kind: no_error
        when: [an operand is a matrix]

  - id: "fafbe7eb"
    title: "pad: forward accepts a call that it should refuse when the reflection is longer than the axis"
    example: "pad(x[2x3], pad=[3, 0], mode='reflect') must raise: the reflection is longer than the axis: returned a result, but the reflection is longer than the axis"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [the reflection is longer than the axis]

  - id: "7a4fcdd9"
    title: "roll: forward accepts a call that it should refuse when the lists differ in length"
    example: "roll(x[2x3], shifts=[1, 1], dims=[0]) must raise: the lists differ in length: returned a result, but the lists differ in length"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [the lists differ in length]

  - id: "cfc29be7"
    title: "smooth_l1_loss: forward accepts a call that it should refuse when beta is negative"
    example: "smooth_l1_loss(input[9x11], target[9x11], reduction='mean', beta=-1.0) must raise: beta is negative: returned a result, but beta is negative"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [smooth_l1_loss]
        pass: [forward]
        kind: no_error
        when: [beta is negative]

  - id: "ce196487"
    title: "softshrink: forward accepts a call that it should refuse when lambd is negative"
    example: "softshrink(x[2x3x11], lambd=-1.0) must raise: lambd is negative: returned a result, but lambd is negative"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [softshrink]
        pass: [forward]
        kind: no_error
        when: [lambd is negative]

  - id: "f7b686f1"
    title: "trace: forward accepts a call that it should refuse when the input is not a matrix"
    example: "trace(x[2x2x2]) must raise: the input is not a matrix: returned a result, but the input is not a matrix"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [trace]
        pass: [forward]
        kind: no_error
        when: [the input is not a matrix]

  - id: "9ad5c2b1"
    title: "binary_cross_entropy: backward gives wrong values when input holds ties at an extreme or a zero"
    example: "binary_cross_entropy(input[9x11], target[9x11], reduction='mean') values=halves:input,target: the gradient is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 106, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [binary_cross_entropy]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [input holds ties at an extreme, input holds a zero,
          "input holds 1 and reduction = \"none\""]

  - id: "8f9ce956"
    title: "adam: forward gives wrong values"
    example: "adam(param[19], grads[0][19], grads[1][19], grads[2][19], grads[3][19], grads[4][19], lr=0.1, betas=[0.9, 0.999], eps=1e-08, weight_decay=0.0, amsgrad=False, maximize=False): 19 of 19 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 17, dtypes: [float32, float64]}
    covers:
      - ops: [adam]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the values are of the kind equal and the dtype is float32]

  - id: "8272c744"
    title: "group_norm: forward gives wrong values"
    example: "group_norm(input[1x3x1025], bias[3], num_groups=1, eps=1e-08) values=large_total:input: overflow: the inputs are large, and the result is NaN where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [group_norm]
        pass: [forward, backward]
        kind: value
        as: [overflow]
        when: [input holds a mean far above its spread and the dtype is float16 and bias is given]

  - id: "95aa19e6"
    title: "softmax, softmax_all: forward gives wrong values when the dtype is bfloat16 and the values are of the kind same_sign"
    example: "softmax_all(x[1025]) values=same_sign:x: the result is 1.9 times the right one"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [bfloat16]}
    covers:
      - ops: [softmax, softmax_all]
        pass: [forward, backward]
        kind: value
        as: [factor 1.9]
        when: [the dtype is bfloat16 and the values are of the kind same_sign]

supported:
  - dtypes: [bfloat16, float32, float64]
    ops: [adagrad, adam, adam_uncorrected, adamw, rmsprop, sgd]
  - dtypes: [float16, bfloat16, float32]
    ops: [rand_like]
  - dtypes: [float16, bfloat16, float32, float64]
    ops: [addmm, addmv, avg_pool1d, avg_pool2d, avg_pool3d, baddbmm, batch_norm, bernoulli,
      bilinear, binary_cross_entropy, binary_cross_entropy_with_logits, bmm, celu, conv1d,
      conv2d, conv3d, conv_transpose1d, conv_transpose2d, conv_transpose3d, cross_entropy,
      dropout, dropout2d, elu, gelu, glu, group_norm, gru_cell, hardshrink, hardswish,
      huber_loss, inner, instance_norm, interpolate, kl_div, l1_loss, layer_norm, leaky_relu,
      linear, log_softmax, logaddexp, logcumsumexp, logsigmoid, logsumexp, lstm_cell, matmul,
      max_pool1d, mean, mish, mm, mse_loss, mv, nll_loss, pow, prelu, randn_like, rms_norm,
      scaled_dot_product_attention, selu, silu, smooth_l1_loss, softmax, softmax_all, softmin,
      softplus, softshrink, std, tensordot, var, vector_norm]
  - dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
    ops: [hardtanh]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    ops: [abs, argmax, argmin, atan2, ceil, clamp, cross, div, dot, einsum, floor,
      floor_divide, max_pool2d, max_pool3d, maximum_scalar, median, minimum_scalar, neg, relu,
      relu6, remainder, round, softsign, sub, trace, trunc]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    ops: [acos, acosh, add, all, amax, amin, any, argsort, asin, asinh, atan, atanh, cat,
      chunk, clone, cos, cosh, count_nonzero, cumprod, cumsum, deg2rad, detach, diag, diagonal,
      diff, dynamic_slice, embedding, eq, erf, erfinv, exp, expand, expm1, flatten, flip,
      full_like, gather, ge, getitem, gt, index_add, index_select, isclose, isfinite, isinf,
      isnan, kron, le, log, log10, log1p, log2, logical_and, logical_not, logical_or,
      logical_xor, lt, max, maximum, min, minimum, movedim, mul, nan_to_num, ne, ones_like,
      outer, pad, permute, prod, rad2deg, reciprocal, repeat_interleave, reshape, roll, rsqrt,
      scatter, scatter_add, select, sigmoid, sign, sin, sinh, sort, split, sqrt, square,
      squeeze, stack, sum, take, take_along_dim, tan, tanh, tile, to, transpose, tril, triu,
      unbind, unflatten, unsqueeze, where, zeros_like]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64]
    ops: [prod_axes]
  - dtypes: [uint8, int8, int16, int32, int64]
    ops: [bitwise_left_shift, bitwise_right_shift]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor]
  - dtypes: [bfloat16, float32, float64]
    by_expr: true
    ops: [dampened_accumulator, lamb, running_mean_accumulator]
  - dtypes: [float16, bfloat16, float32, float64]
    by_expr: true
    ops: [batch_norm_update, biased_attention, conv_relu_pool, mlp, residual_block, to_integer,
      transformer_block]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    ops: [clamp_between, pow_scalar, remainder_of_scalar]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    by_expr: true
    ops: [index_by_tensors]
  - dtypes: [float32]
    by_expr: true
    ops: [graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    ops: [graph_broadcast_reuse, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, twice_squared]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    ops: [pow_integer]
