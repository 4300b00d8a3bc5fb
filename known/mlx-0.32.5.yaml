# From mlx 0.32.5 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# 57,885 cases, of the ops and dtypes under `supported`.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 2
subject: mlx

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
    levels: [quick]
    ops: [adagrad, adam, adam_uncorrected, adamw, rmsprop, sgd]
  - dtypes: [float16, bfloat16, float32]
    levels: [quick]
    ops: [rand_like]
  - dtypes: [float16, bfloat16, float32, float64]
    levels: [quick]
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
    levels: [quick]
    ops: [hardtanh]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [abs, argmax, argmin, atan2, ceil, clamp, cross, div, dot, einsum, floor,
      floor_divide, max_pool2d, max_pool3d, maximum_scalar, median, minimum_scalar, neg, relu,
      relu6, remainder, round, softsign, sub, trace, trunc]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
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
    levels: [quick]
    ops: [prod_axes]
  - dtypes: [uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [bitwise_left_shift, bitwise_right_shift]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor]
  - dtypes: [bfloat16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [dampened_accumulator, lamb, running_mean_accumulator]
  - dtypes: [float16, bfloat16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [batch_norm_update, biased_attention, conv_relu_pool, mlp, residual_block,
      soft_cross_entropy, to_integer, transformer_block]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [clamp_between, pow_scalar, remainder_of_scalar]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    by_expr: true
    levels: [quick]
    ops: [index_by_tensors]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    levels: [quick]
    ops: [graph_broadcast_reuse, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, twice_squared]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [pow_integer]
limits:
  - reason: "[Convolution::eval] got unsupported data type"
    pass: backward
    cases:
      conv1d: "second_order:float64 tsziu"
      conv2d: "second_order:float64"
      conv3d: "second_order:float64"
      conv_transpose1d: "second_order:float64"
  - reason: "[nan_to_num] Does not yet support given type"
    pass: backward
    cases:
      nan_to_num: "second_order:float64"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32 second_order:float64"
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
  - reason: only the last axis is normalised
    pass: backward
    cases:
      rms_norm: "second_order:float32 second_order:float64"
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
    cases:
      abs: "gdryi jzibh lumvv yalha"
      acos: "dpxtv orcak qvzjf sogcr"
      acosh: "aeouv ajctu cnruh mbtjs"
      add: "gvcdm irfge mhulj vcvhx"
      addmm: "fyzvj guvhh ldhpv nohbl"
      addmv: "avbdh llkgm rrtvp vhjyc"
      amax: "mnhss nshff snceh wjfnd"
      amin: "akaqr dmlsx sszou treld"
      asin: "clzto dnxwe qdutl xlgxx"
      asinh: "gylth jlwwy uxbeg zcpml"
      atan: "fuoxb iklwd jyfuo rhopm"
      atan2: "djrwo fiixf irgmz prkrq"
      atanh: "dscfb rrpip werek xuzmh"
      avg_pool1d: "bmemm obglc ofxlu tymwc"
      avg_pool2d: "axqjw flndr hexzv oznxa"
      avg_pool3d: "bteop cortb dpnyy jeoer"
      baddbmm: "erffp fcptl qlibu umygl"
      batch_norm: "aeooq ktoec sfoua tokkx vjnng"
      biased_attention: "carhj eyvle gwris uuxwn"
      bilinear: "dqupn kctmd locyu vqmja xbmtn"
      binary_cross_entropy: "lghit mwhdg pnrnx sdajr ydclu"
      binary_cross_entropy_with_logits: "butaz gmkzo mvkzm vmxrp"
      bmm: "dgjwp nzgze qejxm xphox"
      cat: "esvey pijwl vswnx zuume"
      ceil: "jkmow jxbpi ktytr sshbo"
      celu: "blaym hlzlr nimkv zmidc"
      chunk: "cfbdz chzoi cvkyj mgrrq"
      clamp: "kltxd ohade xrdpd yyupd"
      clamp_between: "beqow llwcg ommna wevwc wftdb"
      clone: "dyvyj mzrot pexnp qxnth"
      conv1d: "mpcuv pfbvd tdadb xsubj yxhnz"
      conv2d: "artpu mivbe nkvda psqat zrelf"
      conv3d: "eysvw gltmk kydwj pvezq uwypy"
      conv_relu_pool: "ewfxv kjeas njjmn rrevf"
      conv_transpose1d: "blfme htioc lisjw obpcc runxx"
      conv_transpose2d: "cubku gvqhi haoab lixml rpgnq"
      conv_transpose3d: "ffqve hagvu ngkkw onxpy pqnxk"
      cos: "gffeo jlsua ruexb wtkkt"
      cosh: "ggttj lsenh nbtij nlavh"
      cross: "gngtn ojxtk skmvm sxvir"
      cross_entropy: "dcstj myspb ngcqq sthmu"
      cumprod: "dibee kihjc lndlb nwcft"
      cumsum: "fkmeu kaowt rbrgu ugizb"
      deg2rad: "bxrxm ctmhu slmgp wfhyt"
      detach: "banye ddxrk eovry nthzs"
      diag: "gugyl lgeoj nfjzt xmrqg"
      diagonal: "ptzxi pucns qqoea vlixg"
      diff: "cqoym jbffx jrzrn rkyug"
      div: "gogoa ltxvk qhddp qvrme"
      dot: "ewvaw gxmpz iqare kpzou"
      dynamic_slice: "ipush lyfki mivec xevho"
      einsum: "azbuy hxpul tnkdu vglep"
      elu: "cjqcz klzuv qratt wdhxn"
      embedding: "bubar fgfza ukyhi ywrcb"
      erf: "bekbz bizhd cncss fvdxy"
      erfinv: "hublr ixrdm lnutu yoxek"
      exp: "ddlax ifjku jnxof jovan"
      expand: "bnibl eafuu retif rlyfj"
      expm1: "chyrf jfelf qpkbx ufktj"
      flatten: "iyhsc ulozl yjveh yqruj"
      flip: "ookmi qvjpa rjxmq usfgr"
      floor: "bntmf cokvv setur xjxxt"
      gather: "lbdmk myclw prnth unkwb"
      gelu: "bdndl dscdj mmumw tehlh"
      getitem: "avnud lyzln psjbb zlkpq"
      glu: "ciuqq nwkap sqjux uqyfh wsnou"
      graph_broadcast_reuse: "hnebv osfst"
      graph_deep_chain: "djulw"
      graph_detached_branch: "hephe wkbhg"
      graph_diamond: "afgce kojnl"
      graph_doubling: "kpjwh wmsqx"
      graph_intermediate_output: "rtqtd vbhlc"
      graph_residual: "alrwg miles"
      graph_reuse: "jiwws wcclc"
      graph_unequal_branches: "teiqs zjmlb"
      graph_unused_branch: "vlidv xbqqn"
      group_norm: "llkcp lxcsx oodwo shpqo xpqkm"
      gru_cell: "gwbrl pvsia vgtuj zkmlp"
      hardshrink: "amlqi dkbll jthnu sszaq"
      hardswish: "bgvtv kyyrg uhxca usoyr"
      hardtanh: "azbwr cdmnv fdbfn ooyuz"
      huber_loss: "jdpto qqtxt sjghl vvrta"
      index_add: "ebnwg itssi tyypv uukpt"
      index_by_tensors: "dbfjb gnhov njcij zdmlm"
      index_select: "hclhy nyrtt vjqft ykpjv"
      inner: "ihuea ohczv qaxav uqapb"
      instance_norm: "lbxax mxdiw skovj snydv"
      kron: "dniln nzaee phyee yblwz"
      l1_loss: "dganf dnupw lckhu vkyow"
      layer_norm: "brunj kgnbz lofql rhrzb zryvl"
      leaky_relu: "fuvsh fyuzh tkyli utkzg"
      linear: "gunpt rtclh tsrmm xpbgk zkfbd"
      log: "bhvhb hrzar stvks ulqqn"
      log10: "dcmel fhxrp yltzi zidps"
      log1p: "akdti cfqxk clztc jczqi"
      log2: "fhaqe sgdxf xasnn xmsmz"
      log_softmax: "lsafh rubms tosde uoklp"
      logaddexp: "dxrgj hrrjj wrvfr zxxcl"
      logcumsumexp: "odqgp pnwkm rlpob tjtrk"
      logsigmoid: "lkykj sznzt wdpzq yubhu"
      logsumexp: "gwpkk ihzcd sukzq wkeyc"
      lstm_cell: "hemag luinz oxhii pgvjf"
      matmul: "mqlte qdwke qvoev twyuu"
      max: "kallo lctdt sroav xtufb"
      max_pool1d: "cscoy fbtif nbdbj vsejj"
      max_pool2d: "ajzir drgzt goerb gxcqs"
      max_pool3d: "foill henes kvkxf xaiao"
      maximum: "dytda qvtua rebey ytwkm"
      maximum_scalar: "fidis ozcqx volju xhfde"
      mean: "cygra fndkr wjzat ztbgs"
      median: "bixkc eclxb fbhef rwsbs"
      min: "mipfc nohjg qaryn txjlc"
      minimum: "bxbkh qepfd vuzyz yqxyo"
      minimum_scalar: "nnioz ovtsb vxjif xtrxb"
      mish: "eourt rwwwe ukvho wlgum"
      mlp: "fahjf lpgyb nleda sulro"
      mm: "bujqd fkccf oaueo rrzwn"
      movedim: "fqhja ltrmj pzjmm wqvdn"
      mse_loss: "atsdj jrhtw kapwy onkxr"
      mul: "ejpfm hweij qunsq xadyy"
      mv: "aysmi ikpvm pvokp sctim"
      nan_to_num: "cwxec mfayp xanmd"
      neg: "iddvk rkwhl sjmas uqhts"
      nll_loss: "dykln hebgo oadoz rfksb"
      outer: "dzbdy joiug ndvis yrhap"
      pad: "edwtd izldv kmtrc ndmbp"
      permute: "biqyr klmjd qrrjb ukkpz"
      pow: "ficua nstrq yyfbq zsxem"
      pow_scalar: "lpxke opmni sdqvt vlmme"
      prelu: "bidap ckyna qsfrq srfva"
      prod: "dvrxq egrub iuogv ucinq"
      prod_axes: "oicqa zsapk"
      rad2deg: "dydcn dzbmg nuyss rlowl"
      reciprocal: "fcfjn lvyru nsdxe uidtt"
      relu: "ctclv lxqpk ywfjw zxoeq"
      relu6: "cznxs nnlrv xscpv ybtpo"
      remainder: "hhswd hjpqh kfwug tuuqy"
      repeat_interleave: "junwy mryxo twkhh utjgb"
      reshape: "britp hnijn quioe rrlrn"
      residual_block: "ghexc hszsi pgoco wllys"
      rms_norm: "bqnhl kditp qhezh soqdp vtvka"
      roll: "cvncc saaom slbzb wjaae"
      round: "kplrq mxwnr nymyt zlgue"
      rsqrt: "gqcmj ojtvw pffpr qrjzc"
      scaled_dot_product_attention: "exqjf jsjdz pbpey tsptm xldsd"
      scatter_add: "ffebj tekcv wtudo yoauf"
      select: "eckye rnudb ywbdj zsuay"
      selu: "gbwsv niwyl onaqu zxusd"
      sigmoid: "censw gemjr uojmp wiwxs"
      sign: "aspkf ebmfc onuou zhrqn"
      silu: "ixvks pnjla umlll xhoxm"
      sin: "bmmvc cmjcz elxtt phwgc"
      sinh: "bursm difxa iofrd iviyx"
      smooth_l1_loss: "hqnjq jgpup laokm qkpkr"
      softmax: "hncsp jqdwi nhmsi vnane"
      softmax_all: "afddd rabzd vpjfb xsdgl"
      softmin: "dokuc ekern fodat glapm"
      softplus: "gegji hdfuo okgjt tqnoz"
      softshrink: "bbvfk cyrxs fpjsn vhlzw"
      softsign: "gygwt ifrmj xakye ywnhb"
      sort: "adwbn awlij dtfar jqbmm xwjfy"
      split: "dehyb eybak lpdjc vneyg"
      sqrt: "aewmz azfzq lloqh mnikv"
      square: "gdtcj imkxn nwjvl qfkus"
      squeeze: "bhtqi hbhwy mwuao nidwd"
      stack: "gxyxr oroqo wueic zttpm"
      std: "caboc ropdz tfujr uigft"
      sub: "cnumo dcfhj eyyfo yasma"
      sum: "ldsvf ncfih qdjhq zbzui"
      take: "cxrug ezdng ffyzq ipqxh"
      take_along_dim: "pwdmc rvmoq tselg xuuff"
      tan: "edueh kflhi vdswr voahb"
      tanh: "gpkjz oanta snpoj zetvv"
      tensordot: "atuwk fhflg kutlx zyamn"
      tile: "bshib kxgza mevzy vdmrf"
      to: "axytj igdpv upsbp vmype"
      trace: "efyos ezbks nagut ucejw"
      transformer_block: "exxas mzekz oxqdx vgpjc"
      transpose: "fxhjs rihmq ulnif uwpdh"
      tril: "dakvp hckao jwwhs xkxnk"
      triu: "kucwt ophmx tlkuv zaedi"
      trunc: "dfpfq idcup ivjkd sckzq"
      twice_squared: "fjtqg pqawl"
      unbind: "dztmi ilypq lxghz xrvmi"
      unflatten: "jajbr lvrjp lzhaw qjnjc"
      unsqueeze: "cvkyg owxrx uebln vclsi"
      var: "eatbh ejdwa kulbb xumlw"
      vector_norm: "jmbha jttut nvnwb pbhss"
      where: "ghqdv lszbw vgxby zdmdc"
  - reason: "the layer takes a bias, but no groups"
    pass: backward
    cases:
      conv_transpose2d: "second_order:float32 second_order:float64"
  - reason: the pass before it fails
    pass: backward
    cases:
      getitem: "wuyul"
  - reason: the weight is not broadcast
    pass: backward
    cases:
      binary_cross_entropy_with_logits: "second_order:float32 second_order:float64"
  - reason: Adam has no weight decay
    pass: forward
    cases:
      adam: "kzonq"
  - reason: Only inexact types are supported
    pass: forward
    cases:
      einsum: "fflcq fsqoa lqsra nldaq nlqcn rxxnu values:int16 values:int32 values:int64
        values:int8 values:uint8 vebfk vzdjg xwpip ztdwk"
  - reason: SGD dampens the first step too
    pass: forward
    cases:
      sgd: "bfmqg cppig cybdj dexhz ejghc esaen flcnz frghp gjsfh goqji isfgt jnoyx ldtps
        lelsb meuhs nafjr pmkrg qsoko tdxjl tmvta tosqz tpuys xpkhw yqold yqpxj ywzwo"
  - reason: "[Convolution::eval] got unsupported data type"
    pass: forward
    cases:
      conv1d: "iplfh lxogk qgxuh rdata rtmpd zmymk zsvlh"
      conv2d: "bkgjs eoqjh mhneg nbygr qmkll vagbt xliko zakqz zimyk"
      conv3d: "czcby fsmau"
      conv_transpose1d: "ekvkl ftili gmxgo iweoh manlt plcbg tbjyi utyyt"
      conv_transpose2d: "cbubi ebrws enojz etlpb iosmf lbipi"
      conv_transpose3d: "rpdfo seloo tiosj wovsy wtecp"
  - reason: "[nan_to_num] Does not yet support given type"
    pass: forward
    cases:
      nan_to_num: "cxjsn cxvbo dncol eoizl esggb funux gipcd gtorc ibpeb joytt khfit ltnop
        oeuwr skfyn special:float64 stxpa values:float64 vlxkt wparn xjiig"
  - reason: a mode does not name the count of axes
    pass: forward
    cases:
      interpolate: "yftcs"
  - reason: adagrad takes only initial_accumulator_value=0
    pass: forward
    cases:
      adagrad: "pcbgm"
  - reason: adagrad takes only lr_decay=0
    pass: forward
    cases:
      adagrad: "agraq awdhl bgxpc crius cuffl cyltd czeoe daezz dmofp efgph ekfat erjfr hmcfl
        hywkm ibozw ieqnu ivath jdath jkjej kpbmx ladad leffx lyfzl mpwml mqvwm nblir neodw
        nkndc olpgi pqbgh qizwm qloyl regln rtuxq rzehu spsly uehyl urgfe ursvz uvqnr uwrcy
        uxvsj vzcxg wfqcx xdptl yjnoq yxdne yxpnf zdxer zejux zgtrf zpoaj zwkcg"
  - reason: adagrad takes only maximize=False
    pass: forward
    cases:
      adagrad: "acjbj ajoap aybrx cddba dkhnw fnjew frzlp fyhco gsnvi hcdbe hdvhv hhivb ipxto
        iqgyi izlxq jduhn jjsns nbpkb ncbqz nkobm nzkul oucko pjqcl pszua pyhzx qemxh rdhlx
        skxbj tdhcg unhvc wuepd wvzmt xkthf yuetj zgrce"
  - reason: adagrad takes only weight_decay=0
    pass: forward
    cases:
      adagrad: "begsu brxtx dfcza ednsm emvqr eyllj fubch fwiao gjyux invalid:float32 iyfmc
        jdofs jjaxc kzlor ndmqv oeiiu puwex pygak qdksx qlvzd rcaza rtzpv rxvcw sgous txbvx
        xkqid yfgxe zwesp"
  - reason: adam takes only amsgrad=False
    pass: forward
    cases:
      adam: "biisw clfiy dlqmq fjmqf fsjww gntsw hdchr hpmmb injso invalid:float32 ktdoy mazkq
        muxnt obdtf obqow ocfdp oehzc oqvlg oujws pgafb regrl sigmv sjszk vezsu wknic xeqdb
        xlbhg xpmte yfluy zjomr zrkcg"
  - reason: adam takes only maximize=False
    pass: forward
    cases:
      adam: "agwor akhle amywr anjus awkxu awsmj bjchh btndv clfdj djujl dzxaf efxtf ehhsv
        eixwr emvgd eoysg evifr evzom exnjq fbhcb fpbwe fsheg fvefv gixcj glvil gsaaa gusxy
        hbhmx hbqjs hiqlh ibsnk icebs idgjb idthf iouqc iuyyv ivrap jrdng jrwxx jwmxe jxvgn
        klxig lskur lwioz lyriv mdrik mgvho mpwmd njbfj nwqyo nybxi ocrfv ogrmh olpbj paudo
        ppapt qhuxi qlszx qoevb qvlew qxlmr qyykg raqwb rbbrz rjbsv rkzha ruxhw rvdku scnok
        sefof srrgv tbmxm tovwz tprar tuzgp twfbj uaikv vfykk wcgou wduva wimcz xnalj xvcsa
        yddak yeoed zihwv ziyfc zjxjs zkfkj"
  - reason: adam_uncorrected takes only weight_decay=0
    pass: forward
    cases:
      adam_uncorrected: "ajktj andeu bbdyn bftem cklzm cxjuv darhx dbtvq dcuvc dksel eefxz
        emlmr escjr eypae gelau gfntl ggplf gmxzr hadhy hhrev hwyqj ilcsm ililr iqfgq iyrkb
        jswci kcorf kezay kqezq lavno lkdns lkdnu lshas luqet mvuap mwiqg mwqqe nbbgb nizjj
        nkrbk nlrrg ntslu nztwf odbge ojfqn onmae oshlw ovetm pxyep pzcmr pzygi qqgdk qsmgg
        qtxdo rdbev reufh rqybx rrvrp rtjzl rxmsp rzedt sazhi skmzq slqmu spwgm sqidq srrbs
        ssbzo sxvpg tqcxy tugqx uhzkt vbvzq venpo wbtku wjtff wllby wtveg wukkb wzsct xbuzb
        xdbia xgqxu xkuxq xwlgg yewyi yxtxy zhgdc"
  - reason: adamw takes only amsgrad=False
    pass: forward
    cases:
      adamw: "bqqap cndct cvkzt docxx dylfz dyvdj ibhyu iczik ilgtw ivqjj jegtt jumlz kmutf
        lxwzh myhnr nboem ncyea ofcgo qkqhi qmojd ryeuy rzxaq twblt uwyhh vimkv xbcze xbppg
        xlgdq xwgyj yjirs ykpdo zslar"
  - reason: adamw takes only maximize=False
    pass: forward
    cases:
      adamw: "akcbz aommc arkfy atylb bmafv briqd bsrpm cjgzq csice cthwb cxlhc drble duqaf
        dwdjz ebqex ecawd enunw exbmu fnfrc ftafp fuhzs gfsnf guofl hsivn huoxv iazzu
        invalid:float32 iobtm ipwah iysxy jaoar jtlcr kirsb kvwlm kwtmz lxdfc lxfpe mgvho
        mjmuu mluce mppca nelgq nizii nkxce nznnt oapvl oboab ohzxw oowfo ordps ozppy pacjg
        phgfv poger pthhf pvgxr pxmqe pyvyo qebtc qjcfx qznoz rzdim sdzew sgknj sifpg tbolz
        tckfg tgqpq tppcf tslit uitdw uktgm umalx uzykm vbnpg wnvkc wvuww xpdvn ydtdm yswkj
        ywkke zewtd zgrhu znxtw zoniy"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "aefev ajfyz akjfd amkda apswu baymg berag bexqb bpqce bvewr cgfcj chvct ddizh
        deuzh dohch dqzjn eevvx emqgp ensuo eqvno esdji fgmnh fimcr flxqg fmmef foabe foqbo
        gdihu gdlec ggsho glfcb gncxx gnocm goply gotdk gtwad gufdg gwajk gzebx gzzyp haxih
        hkyxu hnlpd hooyw howac hqitp huhzs ikkin inikq invalid:float32 itiom jdytp jeqcl
        jryeg kblhq kcyrf kjeln knviy ktizp kzxyg lbnwt leecz ljrgs lnakz lnegx lqush lqvsu
        lxzzw lziuw mgatg mgxwu mhqix mhunk nnofl nunpr nwoes obemx ohndo okwcl omxjs oonzr
        opqcc otqgi ouczn ovopw pdtvt pecmj podsq pueys qenpf qlzoa qmwrb qnxgh qojrr qqxrl
        qtvez qugvv qvwvg qvyby rhtmd rkntx rqods sdhzh sdkbd sirdx sjntx smjwk snilx sqemz
        suguy svvrh taxtn tcwok tkmtn tlfmu ufyak uqaej utqsw uunbm uzqmh uzscr vdrek vhbiq
        vipht vrwaf wgbkk wijco wthuk wyhwf wzqpd xlvae xnsuk xrwmx ybxbb yehaq yexkc ygdpb
        yhkli ytpqe ytwhm zbpqg zinsw zlgsp znnok zunzd zyyix"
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
      index_select: "cxcbv"
      scatter: "invalid:float32"
      scatter_add: "ewyph"
      take: "invalid:float32"
  - reason: "antialias=True with align_corners=True is not supported"
    pass: forward
    cases:
      interpolate: "ctmtb evslt kuwvd mktxn riycc uolkt vddyx vflkp vzwef wnpor wracy xpozz
        xqdab xvqal"
  - reason: argsort takes only descending=False
    pass: forward
    cases:
      argsort: "abood adiwq afcwq aomgw arupi avhcl awkvb axsru basqb batqs bgdqr birks bkyco
        cknge cxsop czwvn deohr dffwi dndxn dnjtv doxcy duqzk edjuv eeaiu eians eksbx esuao
        eysjb fdhzp fkvdp ghkzp ghqoq gipxu gsvfw gtcir gvlij hksuu hvsig hzryi idxrb iehey
        iirnz ilywi imqrx iobbt irjsd jhdhb jiufp jlrqy jlrre juqxl kcbgj keqmq kpqxx krgeo
        llvfe lokhl lqxqy lqzfv ltyjt ngbzt nhwof nvdnb oaypx ojibo olshn oogac ouqos pbhvh
        pefyv pnslt qdlbh qeeaf qphiw raape redcp ryeik skabj skkdk smmoo stcpt syhph tivmu
        tjmzx tklgu tslfu tswhv tvvhp uhxyg ujmcy ungyf uzkgx vjqvk vmtpy vrhmd vzchs welkh
        wrbxa xergr xkkov xoxtv xqnuv xufnb ydmoi yxqwu zaxbc zkckk zxpbd"
  - reason: "at this scale, other neighbours are taken"
    pass: forward
    cases:
      interpolate: "abhgh aeway afags aknqz aoays aqaic ayizr baxuu bgfmc bhkzn bhmur bpbyi
        chtvm cpcbo cslve dknwp dnwnr dopao edafj ehqaj eyfrx fpoaz fpzns fylaz hdjce hdydc
        hhzbh iflhe jclpj jokno jqcey kbxma ljorc lszxa mfzou mxrqc mxuoi mybhh nkete nljso
        nmpvo nrodf nvoig nwbun obmsf oovwq oycgs pkmmb pnepg poubw qchil qdhmr qdnot qjeuc
        rblrh rfbvp rhpck rxrip ryxgd sfoxb special:bfloat16 special:float16 special:float64
        strzx timjt tkwsg tmtzd tovrh trnso tswgk tvctf uekbd ujkai uzmwh values:bfloat16
        values:float16 values:float32 values:float64 vognj vopgl wnoix xabfs xaujn xdsmb yqdtw
        yvnhv yxtae zxvrc"
  - reason: avg_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool1d: "aanjm aawyf amtez asrfi bkndv eqbln fissl gmufk ijnto jjmig jojqz jskqv
        lfltl lohjc nooer ntjhm oxsib pfysy pxeee rfdcp ricdm sopoq svzrk tchmk upwal xcxvj
        xhpvv ycciq ywxor zruuo"
  - reason: avg_pool2d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool2d: "ahmar azgkz azkdj bkxeq eaoiv engzq fdsgd gpktd hiylo iqolf izjlb mabbi
        mfriy nijkn nilvc npnlo osdeg pacge pkcgh pthxs pxcdy qjgol rafyr rdvua rdxwv tajhm
        taysi tdlgz uftkp vadqr vsnbt wukpp xvlvi ycdbt yliic ynfxp zihnb"
  - reason: avg_pool2d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool2d: "aldcw bikom dampo dhesg fkapq hhxti htdhd itkqi mjxcp osuhn pzbld qeoxj
        qltiv rcdla uibpa xbbch ydhte"
  - reason: avg_pool3d takes only ceil_mode=False
    pass: forward
    cases:
      avg_pool3d: "bapbj cdkuz dxcrh ecksn ejppu eprin etgwr fiqjq hnpqt huqgp ibjwc jerhs
        jfjdh kiibf ktbzj lkehe llktj ltefw mncge muzdx nwakk nwbds pfjjg qynjg qzccc sawyg
        sgnxc tfoze ubxtx uojuc uuoaw vfmaz xnsxz xuthp xwdtg yfgdt yhsja yqisj yxkxl zdqys
        zprnc"
  - reason: avg_pool3d takes only divisor_override=None
    pass: forward
    cases:
      avg_pool3d: "awnnp caifs cizst dcrhz djhyt dptzg ejvhk gfztf gtluc gzsqc hlabi idiku
        igopu invalid:float32 jkioa jlqdo jtric jwdso jzwrm kdcas khorw kpkml kxbmw lahfh
        lmrjz lqmbj lulgm lxtly mtprg nzgdt ohhto oigxu oxtoi pluad qklhc qzwod raudz rmuvn
        rwyqd srmhq tkkbw tstxo twyen uakzf vmave vrxpk vstsx wmzbx wzlpr xpide xuqrh ydmuk"
  - reason: classes cannot be weighted
    pass: forward
    cases:
      cross_entropy: "aiwcx arhlt aujxq bjxug bnqem bobbh bwdgy bzngs cjskk czwmm daaqy dlbhd
        dupmv ejtty ekyov epwos fdeve fdshj fjoya fkjmv fovps fwwqd fxwmo hdfex hhvfk hnpvd
        hpvac hvxvk iaeak icdfq iebsv ijese ijfff ikeue invalid:float32 ipzfh ixyop iypaw
        jbcup jkxzl jvmkb jvuvu jwlhz jwzao kicur koveh kthfz kxubc lbxqz lgfre lysjq mftcp
        mgsak mixuu mkwbt mlnvv mrbtp mxecp nkfvs nqqqn nvyat nzlps ojwkf oorqz pcmiz pdtln
        pmemc pqoml pujcl pvwnm pwkxa qkaqp qkwzt qlcbo qmele qneco qwkuk rhmzd riqet rwerb
        shlbo sqkox tpokx tukpq tuzdw uanmr ujjvh uwthm vbmfw vjfur vkoxi vocah vocqv vrbwk
        vvqoi wcjcz wgwhf wrciv wsmlm wwthl xhoqb xiutm xqmuq xserk yarvl yebav yjlqm ykjzf
        ykvmr yqjhm ywlla yxovc zdomb zkomx ztoqd zysrw zyuvi zywgq"
      nll_loss: "ahzes aiiac armte ayvgi bgpuv bllas cabvd cadpw cbcby ccvzg cfaas cnrja csddg
        ctebo cuekp cykem dchxf dggpp dhtnh dounm egjgu epehm evouc facir fgzmk frpmd ftcmi
        fttqp gcxyu gdmga ggacl ghoaj gjjch gjjwd hgqtj hjnad hjzvw hursh hxebd iibpe
        invalid:float32 iwtiv izjzb kbovf knhai kojbv kqvbw krljd krvui mcofs mdavm mhlcq
        mjsgi mleba mpdxl mqmhx mtbdl mxbgj ncmjx nszfi nvdaq oljdv omuqb owfom phjgc pkqwx
        pxhnr qweti qyaap rqldo rscfv rychy rzsnb sajyw sdlqk sdtjn sezfe srkgc sxlka tgmwb
        tjubb tofns tqjug tyakm ueegm uwqtj uxewm vcdri vedem vqfbx vxbrr wjmzf wksws wtnll
        wwgky wxapa xfszc xgtlh xjrpo xotsj xozxq xstxd yahyl ycllz ycvnh ylbup ytvle yylub
        yzyga zhfep zjvei zoavo zvgkp zwzco"
  - reason: conv3d takes only groups=1
    pass: forward
    cases:
      conv3d: "acpze adlcc adugv afxko awbjl bqtph cegbq ceqhc cmdzc coaqo dbbkv dqeue dvglm
        edvxz glbqj grlfh gskqv guzyp gxlyh hamnk hblww hcqnx hdfox hhzut hqocw ifojg ikevn
        iovra izrfb jivvp kbumw kktqx kmgcw llpcu lrlod mgcbr mttbt ncfvw nrguk oeyyd ohahd
        okurl oqtkz otgar qhnie qvicf qwpsz rauke reglv rekib sisdt sjhwy slfpr syezh tkrnb
        toaxl trkvq tvpmz twsjd vbuxt vdstc vtuuc wemrt xatee xwxrq xzqyv zeejd zusen zuwol
        zvvwi"
  - reason: conv_transpose3d takes only groups=1
    pass: forward
    cases:
      conv_transpose3d: "asmjm bbfqw brcoj dxatz fafwh hltcv jxyze lirxn mwnot mwqnb nihge
        nstzc ohmci qnglw seajw swoxw tcvfk uigph vabmf vccgl vkclr vxlft wlmnt wwcdl wwzdr
        xgsjp xnlef xunvw xycyl zbquw zinaz"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso atnpe auxwq axrlq cevyg cyxtq dkxbx eenrc efbip fdmaj fgifp glcpo
        hickp hxyfo iknus ilzgk jbhzt jsmyi khawv kilxp lunvn mfocv mgipa mnocb nidmz njiol
        ntkjd ocvyq oddht okbbk ovbsy owyft ozbfk peela pfeey pulzs qlskd qyios rbjwp spazo
        srbzi szyct udscr uhmxw ukqfd uzvuz vixfq vxhje wetwc wgdcq wiqta wortg wrugw xgbpy
        xkkok xrekn xxhic yadjm ywymh zhzre"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "apceg axfqb birkt echss ekkmd griaw kofut memwk njroe qnhvw qwwyt vasra
        vmvdi xlqwk xywhl zwqub"
  - reason: index_add takes only alpha=1
    pass: forward
    cases:
      index_add: "ahhmw arkme avdev axech bhlic buvsx cjkyz djmns edrmv edvod eevgo evbtt
        fcjln fdpvu flmli giwgc gzbds gzldh hiklr hjzzc hxfcq intmk iqmds itknr jkowg kbacv
        krler lhogc lqaza lsecl lxnjo mkkaf mkxlo mpjdv mvuvi nhwkp ofuid prsfz qisft qorty
        qpgbl qwgnq rdalw rockc rqfqn rqiqu shkbb svsqd tdzdd tlmsu tnkdb ttgii utrma uwdhv
        vqhkw vtyxu wltwr wqbhi wujkp wwnnt xcvde xfxij xuxxe yapmv ybjil yjusb yqkch ywcwf
        zgjqd zwyvx"
  - reason: instance_norm takes only use_input_stats=True
    pass: forward
    cases:
      instance_norm: "aacat aejpv alimt aplws askvf avbrh bfihh bikys bsznm bvgtc cbteq cfasd
        cgxei ckxmb cpkvn cvnum cyadn cyoas dbeow dfwsw dimbq dnlhy dzzvs eeuwd efucv egbuc
        ehrvb ehvtw ejekl eptzx etwjd eudyt ezdkn ezgtc ezmvk fehgd fqxgw frgcw fusvq gekla
        gemue gkmwz gzwls hctlj hhapi hoyqp hsjup hyicd iasjj idoxu igqwh iihxa iiwjw ilykw
        iqhcc iuzjb jgtup jibzj jplel jywyq kethu kgfpc khplt kjmeh kulnk kuolh kzckw lltvq
        lmbsk lrejh lygtt mahjt mbdgd mjsmu mtgax nggmi njxmm nkjhs nkxgj nncxn nprrd nqzba
        nrdza nuwpb nvudq obwzx oesbt oouwf oriqm ozbur ozfyh ozvbt pakhh poipw pqyfu pshem
        pwnvw pzpeq qjkge qlmgc qrnvq qyzca rbjka rbqoh rmjug rvqdq rxtwo scwqx sidpx slwql
        solwn soqde sqwbm szgca tklja tmwmm toqft tqjjk ttqak ubkfj udoei uiwdn ukrnq undog
        uqhwj utlzh uxkci vghla vgwew vwbve vwyep whqyc wtxto wukxc wvjsv xanue xatab xjxdt
        xmxee xnkpv xvtmb yilpp ynedo yqfxp ysozr ytmxl yumjk yzoam zcczn zkvpy zlkzd ztahk"
  - reason: kl_div takes only log_target=True
    pass: forward
    cases:
      kl_div: "bblke bjssu bkmxn bwlha chuou cream cteaz cvape dgykh dtxkj eqcet ezdhc fycyf
        gcjvr gjoeh gwadd hgfvg hgtrb idgut ihpnj imnzj invalid:float32 ipgcl iutoo jghtq
        jphum kktdd kqkdw krkmi ktgys lhbva mhsqk mqdej msiht myjcf ndsim nooap nqugi ovzgu
        pankf phkze pxwjx pzdjk qvbry racsq rekeo reosk rhhja soraw special:bfloat16
        special:float16 special:float32 special:float64 svdty sxrum szlyj twcnb usage:bfloat16
        usage:float16 usage:float32 usage:float64 values:bfloat16 values:float16
        values:float32 values:float64 vopzb waizn xryhi ymuwq zhgxi zlyxw zuixs"
  - reason: label_smoothing must be below 1
    pass: forward
    cases:
      cross_entropy: "bgzwo coxgv csubr dsdbb dxlco heapa hfhkp igppr lpbqu lpdfm ludxg ngarb
        ogsjl qbsww qyziu reptc tcwrk tsowe ufnwy vubsl vuuoy wkyuj"
  - reason: "leaky_relu is defined as maximum(slope * x, x)"
    pass: forward
    cases:
      leaky_relu: "azymy bwsfu ewegy exaun filfj fnxtu fqduj frbvm fveow gcgsd gdgxh gghly
        gpnam guaqm gukyi hjuiw hqwvl jgfqx jlelt lcldf lrkdw natpe nuyjq oawwe oebgh qiapi
        qjmjx qrdfo rdaji sazxp tdjvq tncrc tqunx udzfv umikq uqjqi vdoox vxfmm wzrys xbtpg
        xkirf"
  - reason: max_pool1d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool1d: "aflmj amyjp ariki askdh chaen dhkac ecclp egcnh esysi fabvz farhk fxrmj
        gmmbl gupdq htcnm ibaij ijjcl iwihc kcxwg kjcgc mivyo nehys ptsod ptumd rhfhh rpriw
        rzlun sjytz tlrlt txymk uoahi uoyvq uycwl verwz vruty wsqcf wvkns xpaqg yvezq zhfzh
        zowky"
  - reason: max_pool1d takes only dilation=1
    pass: forward
    cases:
      max_pool1d: "asewo dxhtb fkyvw grcdk gsxtf hhsuy izeix jfgsw jtnuq kexbk krnby kwdey
        lvmmt oxtgu pgwdn psumh qnyxb qtzmv riyso theur tlfnn tmshp tolty trgyn vhgkc yajrc
        zcmmt zgfxa zmeue"
  - reason: max_pool1d takes only return_indices=False
    pass: forward
    cases:
      max_pool1d: "anynw dxrfo ebhld ecson gawip hdaru ihlpd lsfms mctro ntefn omrlc tdccg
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
        dxpoy ebomd eewbh eiltu enfll fnycp fqrat funyx fwqmt gktqo gvkmr gziwi huynq ideek
        imvub inpmp invalid:float32 iqmmw iqzpp isjxl kabcs kgcgi khkcx looal mhavd mpjzc
        mwlih nbwgc nniml ocawl ooggw ozayr pfegs pjdjb pyqih qiyip qjaxp raqee rfnog rfrzc
        shklg shmje snemn sonjj ttscy twvgy uhuqv ulysd utdrj uujkz uzcbw vtzvh vzacz wakpg
        wapmp wgbry wtfoz wyvpt xjabx xjyfo xzugv yoztc znmba zoidh"
  - reason: max_pool2d takes only return_indices=False
    pass: forward
    cases:
      max_pool2d: "hzoqe"
  - reason: max_pool3d takes only ceil_mode=False
    pass: forward
    cases:
      max_pool3d: "bjobg cceek cvrtw gejdo hckuy hhcsd hpbmn hsece iercr iwcwa ixhvb kdocj
        kphht kpltu kxfhc llygi mhkks msflf nfsem nhpfj oextv ohxoi ozedf qemgf qgaca rqwoq
        shgaf soywo spfoz tecpv tpjih uahzf udais vsfhx wtchg zflep zvkns"
  - reason: max_pool3d takes only dilation=1
    pass: forward
    cases:
      max_pool3d: "amzcc aneog atrxt cbrkl cflct cjscw cksih dsmif fbbtv ffgmn fgkxw fjxei
        fkxac flrlk gxhtt hbevr hbunk hgmsz hpauu iqhje kehhe llacn mzfte mzsmd nmwpr npweo
        nxudc obghw oemjb ofqbz ogdba oijkz onscd oqecw ouczj pgrve qtsei qtxms rizxr rpbgm
        sacjp shdix sooyq sqiqv ssbgj tbemx tktgq udsit veyoy vhmrx wckwz wtwft wxehj wyjjs
        xnxgp ydxyo ynfoc ywide zkumj"
  - reason: max_pool3d takes only return_indices=False
    pass: forward
    cases:
      max_pool3d: "czgxo dmsvv fdojb gdede jfhap jfjpf jzkek otqsd pmqep rzgwz sdnly sdqwa
        swlne ttppc wueeg xbdtv xhsfx yoecp ypguz zznhp"
  - reason: median takes only dim=None
    pass: forward
    cases:
      median: "arplh awrve azfas bbivb bhhmj bqftd bspjo bxqra cmcrf ctbzp dczck deldr dhyei
        dizzf dugsw dztbr eojkq eomys evsvz famxa fcqam fdgbh fdvqo frqvm fsvdc gjnbb gkxfy
        glowf guqef hceha heokw hmjfy hrebs huheo hvpfy hywce hzsxv ibclj ibqws idmjl
        invalid:float32 iodxi ipyao itnrm izhkt janqm jfnna jkaex jshsn jwcrf jwheh jzqpr
        kcxmf kgqyh kqodh kqucm kqyxz kxkjb loyyd lwxco lxsuj lyevg lyzgh mjzkr mkvoj mmatc
        mmbhm msbpl mwvpo mzkvh ncuxj npzqh oanam ocgmi olygx otrct pcdsm peflf phwda pmnoi
        pxqex qdyvl qfvsz qhgvt qjoey qqgsj ruewo rxlpz sniwf soayf sofbh splbi stnmi thgtk
        torcv tpyfm tzltj udkxd ujvdd ulfgs utoso veiqf vsaef vsnwk vwpgw vyped wcyvy xfahk
        xibpx xnfzk ycpcd yhwnd ytrxi zendw zjhiz zurlt zwmep"
  - reason: moveaxis moves one axis
    pass: forward
    cases:
      movedim: "apddb bvsos cgwul clfji cwtbo dackc desns dpefh dsmyr ebazz ececs elocx exwfa
        fezsf fppxf fvahj fxqmj gfnzq hqlgq jdlls kkldn kpibx ljenq nwoyo nyjob oqgko ppxxl
        qdkhs qzwat rcnbd rrpzp sjzqv szqhf tiqpq twpbt utlux wduxb wiayr widsk wngsm xbvts
        xvmpp ykipf yrdrd ysmdw ytrsi yxvuy zpwou zxgtw"
  - reason: mse_loss takes no weight
    pass: forward
    cases:
      mse_loss: "acffm aexke agozn alahc amwnj aokxg atjss ayzil bccqc boeyk boslv cidwj cwrgf
        cyfbg czbui dilhg dlpcm dsgqn dwapw dzevx ehtqe ejmux ekkrc elpcs ffdvv fhvla fiftq
        fuikn gbyqi gdxsg ghgxb guhuh harab hbony hgbpw huejf hzaxd igakh iinqi ivada ixksl
        jgnir jppbg jrkrr jxvri jzmih kkqdk kmfub ksdau kzirj lagmg ldqvt lfyen lmobp ltvgr
        mlhkc mmzbn mtobc muufs ngips ngixp nhaqp ninee nkpup ntzou nulaz ocrgl ohjrp ohzat
        ojswr owlbi oyrso pbesi pfmdq phqpn piazo ppbbo pxenp qfdfm qjouw qmext qmyku qrdhe
        qrvin rfmqw rhplw rhxpb rjmaa rqmrx rthso sisri sqmuw tbgyv tbozf tdjda tfsll tggbe
        timcz tkfvp tssvh tuszu uqypa uuvpu vdssh vlglf vltdu wcrma wftge wwmey xlkmr xngmn
        xvdph ycxkr ydpuq yfhib yfqib ytqhr zktca zoylc zwktq"
  - reason: no class can be ignored
    pass: forward
    cases:
      cross_entropy: "chgvf epejy fmuje fpylu fuyda hbfug hjgiw lhwfe nwwzu opbls owdiw pasfn
        qftph tkeyn tyfuk wuhyi xzccp"
      nll_loss: "amcbu cybjg cyyrt fibfe hcamo ibfji ksxkm mxrhr pclly pppho qpmvk rawsf tcuxn
        ueksr vouth vvywq ztiip"
  - reason: no division that rounds towards zero
    pass: forward
    cases:
      div: "blixc bsjti ddfjd drare dtapx dvjxw egqps eopyp eruql evlwd exljc fbovg fvepj
        gwvfy hcahh hfldl iegxe invalid:float32 kivmm mfhzn nedxv nqjyj optqz osuum qwupp
        qyxbn renok rfnbl rfwlj rxbbw rzbfc shfll szijw tgwcv tjdnf tqljz tvnhv uexae vdjzv
        vfbkq vkykv vzaae wazfp whlrm woung wtugf wwuia xsywi yaiet yqebq ywcdn ywlrk yxoki"
  - reason: nothing can be put at the ends
    pass: forward
    cases:
      diff: "adfii agwyl aikbk apwmc avael awehn bdsne bgpze caetc ceerd creum dafzc dbydv
        defsp dghza dtyfk dwpnv dygrs dzlhp eafvl edvzl eflhk eimlu emagk etpzi fohwb fvwog
        gfwmn gfzdu girgs glcde goewu gpiaj gshjq gtjar gxyla hffny hztml icidv igybk ijcis
        invalid:float32 iqlgw irlhy ivlof ixkhj ixqdk jdkob jelco jfavr jfvsm jgacl jknru
        jpxhy jrvfb jxfcg jxzuq jzmmb karrb kdgph kebua khoiv kiwga kmegp kmkre kpgye krygb
        ksqmg larzn lepbx lhahj lnwti lpbga lzekw mgnlj mnjsi mswgn mutwj nbakt ncrbu neogx
        nmusm nugnm nvhjj nvmrk ojbxq ojxal okeee omqrp opqoh ousrg pgzta prxls ptakn pxcts
        pzenv qamwe qavpk qctit qfmvp qlaac qtwyx qzhrh rfwyh rjcpz rjuwg rpfvl rpiqa rszym
        sciqc sdlxi sexzz sidlp sivtm srhzh tkqrp tlpya tngif ttyxr tujfc txdhx txrbm txsvx
        udznc ufcrq uiggj ulnrk upynl uvnge vdnlf vfqiq vvdtg vvyet vvyhu weycv wlrjm wlxhv
        wqanl wuvvn wycyg xaurt xixey xqphz xtsep xvjmc xzffm yinpb yrgkn zgaqb zyriu zzgcs"
  - reason: only a scale is given
    pass: forward
    cases:
      interpolate: "ueeov"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh cvpoq diowx dndzj donrf doqor dslnh eakym
        ghlwq gscom hfixq hiutm hzmwd iehrz iiixf iwgyv jbhkc jnota kicoq kxzoi llskj nbiok
        ngdtt nrboo nubck nzfjf ofznz ovowo ppajf qavaa qjuda qkauw qpldc qtjaf qvqeh qxgqf
        qzfbz rzyvd srcdd tbyfy tfrox tmruo tnpyu ubclc ukwsu vbwpb wcrai xcuwc xgirk xxcxk
        ydnth yicqn ylivr ymwso yngjp yngzz ynwoe zqhvi zrfhc"
  - reason: only the last axis is normalised
    pass: forward
    cases:
      layer_norm: "aguss aogoq bhial cdaec cgvjq cpeax emzmi etfof gdpvw icpiv ifvym
        invalid:float32 ivzlx iymwc izwqh josvk jvvur lveph muzaf nefcl nlrjh oidme phehh
        qezfb qolay rbrva sirlu vwekd ytlln"
      rms_norm: "asvjn bblou edmdc fprky fydwv invalid:float32 ippyl kbojh lcvhw lvdmn mpmsn
        nhobv odvnc okrfe pkhfx pxaax pybck sbbhm sefcz shkza ufvlb vnsny wllom wtsmh xlnup
        xqgvk xtwry xuwgk yevpp"
  - reason: p must be below 1
    pass: forward
    cases:
      dropout: "amgjo dklxl hwddx igbaa kfggr orhxs qwqif sduti syxjj yxsop zwyfr"
      dropout2d: "apvgc caoee crvdu essnu flfpe gwnlj mwlac oleop pokas pxosd qqhyx smetc
        topdn uzoth vjowt"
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
        oypsl pdfsu pjrnq pxfgz pxmmy qgdvd rsngt rxrgj snntk tytii ugjjz vxjon wbxvc wdgim
        wgsgk wpnhb xcznm xjklg xmebo yehkx ykzyn ysmnv yucoo zniyx"
  - reason: padding is given in pairs
    pass: forward
    cases:
      pad: "wikhh"
  - reason: padding is the same on both sides
    pass: forward
    cases:
      conv2d: "ngnul"
      conv3d: "ntbxy"
  - reason: rmsprop takes only centered=False
    pass: forward
    cases:
      rmsprop: "bsjgc dlqjc dzwxm jgbjq jpwzj kkfrl kpytk mfxsh mvrru mvzez nggwo nnqak pkmgq
        qndky qzewt rppav rxwax shnzf tvvgq uqczn vgprz wlppp wsnbi xdihj xretb ytnob zqmhq"
  - reason: rmsprop takes only maximize=False
    pass: forward
    cases:
      rmsprop: "aimjv avfcd cgqqx clnih ctidd ecdxl fdwbx gobol gqzyb jgvty jpxet jvaep lplqs
        mlqoz mvjhh nuiyv ovhky ppbjc pziev qctzu qjbcb scxuh tjwfk uzwmy vvhlr ygyqm zcuee"
  - reason: rmsprop takes only momentum=0
    pass: forward
    cases:
      rmsprop: "gahxd txtwy wuevb zdxor"
  - reason: rmsprop takes only weight_decay=0
    pass: forward
    cases:
      rmsprop: "arsrj bdlyi bqcvf bxebp cshni ddeor deqpk dojev eqwtv eshrk esupu etjcj fqmes
        ftebr gpalo guvqx hgfzt hhnlc hrgpf iaiml invalid:float32 iryiw jcmdg jgjzo jqgil
        jwycl jzgev mnxvt mwqkx nuqpw nvfjz nwkhx ohenq oqkiz pbnai ptkti qcmby qdqlb qhbzu
        qioxo rctuo rhjmr rhzmt rkdrp seamf sfzba szpoa tibob tmcve uemvn ugdmc uwpqu uywpl
        vntro vqhup vxvdg wbbzz wejlr weqzz xabnu xtezl ynmti zbhgb zknou zqcpl"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "acuak bajnn cbgkz ctqzi cvswv dclgb dwpmn egzkr eksbj elbfc epacf faymd fxbjp
        gtzdg hdixo hvkpb iaswb ijqqb invalid:float32 ipupe isgez jpfka jxjef lhvzt lioig
        ljgww lsrty magdc mapli mckag mounz msfid mwctk pohby ptuko pzauw qazkw qdnrl qhzhh
        qqcaw qroje qzvjp rmnpt rsozn rsyde slojx sncfl tazbd thoeh ulyye uqkuj vxrxt xoyip
        ydsax yhvyt yiwfn ymlpq ymnji yorli zeavc zjbwu zxqni"
  - reason: softplus takes only beta=1
    pass: forward
    cases:
      softplus: "afwoi akplp asmwd asobh awylw blbov bmsth buybg chcoi ctnom dhvbt dorvb dudel
        ebnjo edonz ehguz elidr elxxl etncg ezpim faqgx fbpmq fizbt fkvuf fnmgt fwylh gadfk
        gbkpm gcyct gizyq gpqil gvcds gvgtk gwejo halle hdlmj heysr himys hqgzt hyuvg hyykp
        ikfua ilqfz jbtdm jjgpy jlihh jzkbp kmqfu kocxb kphtp kvgwl kyhbp laeam lfsve lgkpz
        lhiua linpk lsyga ltjgx luxpd lwftg lytap misvm mwvsk ngude nwokp oevgh ohlzh opdfh
        oqqep osmir pgvzs pjhom pqhih pqqjn pwdjf qlabb qmdqq qmetc qtdvg qwjal qzlks rvhwc
        rxbbi stnln symdn tgmvr thyrw tiapy tijqh ubuzk ufxml uhmcw umflt uqavx vfwxd vomrz
        vrnrj vuizs vvchu wdqxn wfwvc wgfra wjnyx wkesj wlecv wtakx xmnql xyusg xzmea ydfyi
        ydggu ydgpi yefin yixil ywofd zcklt zffnx zhrmn zidej zjtrx zryjg zwjnt zwkwf zwmab"
  - reason: softplus takes only threshold=20
    pass: forward
    cases:
      softplus: "bllws hwgdg"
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
        nlfje oexvn oqxhl orgnm oswsi pidxh piwon pjxgs pmeoe pvpuq pxbkc qhmla qrbgq qrmnn
        rcdrh ripod setbn shyxm smxaa sqldq srtnv tfpfx thcem trrop twoeu ucexq usypl uwwws
        vmswm vwrpl wadyi whrvs wnbmw wwcca xsain yjmit ypptm yszuc yyxtt zdfpd zvjek zxuyw"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih agjcz aiewg aqjbw ayfex bdksq bicym bsmld bvyxj cbdcl cdwvr cfgim cgaol
        cglcw cgocy cjghp cmqlv cncds crfbp czihy dfdbv dgvcv dhcad diwrt dxpbg eihdb ekzmw
        engbv enytr fkuyj fqmoq fvgya fvnij fzxou getsw gfshu ggpgl glsdz gpxyq gwkcp gxiqk
        hdzgw hicuf hjala hoaci homrw hzrbs ifnwi iispw ildus invalid:float32 itzvo jcwlv
        jpskg jqmfv jwxnx kbxnl kisyf kmsgw koprk kpxzc kvlmr kyhbq lczsz lftab ljsdz ltytn
        lwdaa lyqim mftbl mhtog mugja naowg nohqz npeit nxrup nzsnd ocxir ofmsq ojrrf okmsg
        olmvr omeul oqrlq ovqtc ozjni ozkgz phzwa pldur pnanv ptzbi pvkxz qdort qfbhi qjbck
        qpgcb qpguc qweqa rjprx roioj romem rqmbs rrtkv rukmd rwmym sixlh sjxdi sorpg tgzof
        tkvms tmjfg tmtei tnifn tqglh txcic uemqa ughoh uhtna uroif utyaa uutrj uxowd vfujs
        vlugo vqhme vufoq vunax vvpzd wevvr whuum wrtew wxcup xgjro xglnw xrprm xswzg xtawz
        yfblr yqaqg ytnrd yxndf yyouz zlmqz zmbci zosod zyfja"
  - reason: target probabilities must add up to 1
    pass: forward
    cases:
      soft_cross_entropy: "batya btejm bvuzv cayrn coeke dnqnl dybju enhtw fnonb haimr hhuyo
        hwgxe ipdhr kvulv mglos nncjd oitfq pairs:float32 pfcwm qykie rkvcd sjpiy
        special:bfloat16 special:float16 special:float32 special:float64 ufzip uklwx
        usage:bfloat16 usage:float16 usage:float32 usage:float64 utrcc values:bfloat16
        values:float16 values:float32 values:float64 warse xmaeh xnype xomtc xubls yeulh yiypk
        zfxbk"
  - reason: the causal mask aligns the last query with the last key
    pass: forward
    cases:
      scaled_dot_product_attention: "akftr aksar aqllm cawqu clvfj ellug fntlj gsahe iyznu
        ketcg maewf mbffe uufgd vjcsf xidek"
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "aqkhn claqw cwkyn dxowj evvut gtcsm gvube jgmjq jwlbo lrbko ltgda malgw mjpzi
        nfaci nnnwn noarh ocgeu pjbfp qmygf qwaiv roern rpusm snkze spbkz ubpbj utixc vkamd
        voteg waage wstsp wvrwy xdnvf xnwdo"
      scatter: "abojn aenue agwny aivvg amcvd amtdf aohmd ayohy bazsf bczig bfasm bksta bvkvc
        cdcbz cispv cwhjh cymjb dcrhd dltcw dlwvx dncpv dqawd dqvss eabba enrja exyvw fmjia
        fsbwi ftxcu fuczt fxjig fzxav gdbar gecfq gizqi glbym gsber gujjj hglbr idfru igwom
        iheud ipqfs iqtvj itnpt iwydy izzeq jcnmm jhdqe jxmsc jzhrm kfssk kkqhy knjzh knurt
        kppfk ksuzk ktkxy kuvcz lgexn lhirb llodr llozt lnzvs lslhd ltiga lzrla mdpor mhnky
        mhvkj mnzud mtywn mwrmy mxnzk ngfkq obpgm ocnee ofmlo opnnt oqajm oxwsf pbcvn pdwrd
        pirnh ppkpd pspzp qabcv qgchm qtkgi rdbbb rxjtw seoub seozz shiya sjyur
        special:bfloat16 special:float16 special:float64 stdxt tbokb teexh tetcz tfkve tgsej
        tixxg tjlvb tpcgh twbvs tyxtt uddwm udowj ueuij uexvx uhwns umite uqrhf
        values:bfloat16 values:bool values:float16 values:float32 values:float64 values:int16
        values:int32 values:int64 values:int8 values:uint8 vcprp vkcig vprpi whjgt wlrvo wozxu
        wrweq wsivg xbral xthqs xvjxa ydgje yfcid yrzwa zesnd zfkoo zkxvm zkxzq zqwlb zssdz
        zvbpr zyxpe"
  - reason: the input has at most 4 axes
    pass: forward
    cases:
      batch_norm: "ouxrj"
      batch_norm_update: "jesyt"
  - reason: the last part is all that remains
    pass: forward
    cases:
      split: "invalid:float32"
  - reason: "the layer takes a bias, but no groups"
    pass: forward
    cases:
      conv_transpose1d: "arfpt cxxjf dvziy fjogt hszsr jijea jlirb jwacq lqksa lsevy nroyk
        qcbfj rfphi wrlxr"
      conv_transpose2d: "bcexz chkef dohoi dyamo ebzmt gqukh hhxji hnppa hqcvt hrnog hyskr
        lnhgm mywol osxqz pbkyd pdlgj pjvzg pybew rkgta simxu skvds tgudf vljfv wenri xiuuk
        ycxai ysios zoblg zvbuc"
  - reason: the weight is not broadcast
    pass: forward
    cases:
      binary_cross_entropy_with_logits: "fyicn gqrcp invalid:float32 kudch nnnmw nwuuf qjudn
        resza rghpg rxezd sotyt sszex tadfp tdoov womfs xpkls"
  - reason: there is no circular padding
    pass: forward
    cases:
      pad: "auyfd cgvxl ekbmv ftiza iayzp ildik lonxr necrp ocjgw qhubv uieso vvoen wakzj
        whmbw xcnev xxhno"
  - reason: "there is no padding \"same\" to refuse a stride"
    pass: forward
    cases:
      conv1d: "fgoll"
      conv2d: "limdh"
      conv3d: "ptuhs"
  - reason: there is no pos_weight
    pass: forward
    cases:
      binary_cross_entropy_with_logits: "aigyb aorip bdnik bdted blqhm bnicg byxbd cdjnz cgsks
        chnpi cmpbl cpqaf crkmy ctmkz ddptk divtt dkgjl dnzrd eerep ejaen ejzff eqtax ezvim
        ezykl fbuub fclgz fwbar gaifx gjnjk gqatd gwzup hllwj hnccy ifeld irace iuivt iupcu
        jchst jhcgw jhuwt jieyr jliqg jlknt jndla jrtpx jsghi jsiaj jydrk kenaa kqqfw krgvz
        liufn lkyiv lxlbw menge mlipt mreht mttay muruj mwsty nadvw njmvm nlmrc npcjs nyrkf
        ojnqc ommhc onaob othox ovrnr pvnmk pzdae qfqnp qlacp qpjbn qxjhx qzmex qzzpp rbrsu
        rfyag rngia sapcv sbiea seyrv sjoux snwpa suvbm tbigl tefgg ttoms umzpv upfhj usfal
        vfltf vfmre vmqgt vplxh whmwd worgp wxruw xgiwm ximni xsbup xvcbc yaroz ybjmn ydtvu
        yeuqp yimoz ypmtx yqjws yvmhw zdrxs zenvv"
  - reason: "where a scaled size is not whole, the samples are centred"
    pass: forward
    cases:
      interpolate: "adlnd alrsm eiryo hmxbq hpjvv jzayw kusyj lzskm mblxr odcrk oeqxe pqogd
        ufhzt ulvck xuads xyrqz zgazb zycmp"
  - reason: the pass before it fails
    pass: second_order
    cases:
      index_add: "ajkve apypb asbju bijcy bzhuk cwrru eqrii ewzmo ezajg fvnkn fvvfu gbpdb
        gdayi gtmqf hfxqv hriil igjth igspr igvkn inaex iozuj ipogv ipvtu ipzhv ixmjr iyojz
        iyotv jcaua jcczi jfsem jhkqk jktgj jvdul jxdne jzwoc kcael kcrom kezwe khqve lcfmw
        ljcmw lsovb lyjuy mylfb nfegt nwnpe nxebw nygqv oggxb omuhg pmklm pvxyw pxmkx qqyzv
        qwgrr rrajq rslib sgqda shhmw special:bfloat16 special:float16 special:float64 tdigm
        tocqa ttnxi ucmmy ueyxm uqvwc uwvkg uzkqy values:bfloat16 values:float16
        values:float32 values:float64 vbqay vexfp vjuyh vwccp wlqye wmbti wuofo wvqqd xcpsb
        xdquw xxyvx xzfvu yehvb yfzna yjisd yumbi yxzqb zfdfa znodk"
