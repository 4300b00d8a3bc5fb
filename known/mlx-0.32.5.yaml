# From mlx 0.32.5 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# all cases of the ops and dtypes under `supported`. It lacks the failures of kthvalue and a few other
# ops, so accept a run of your own on top.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 3
subject: mlx

divergences:

  - id: "26f9ad3a"
    title: "adagrad, adam, adam_uncorrected, adamw and 19 more ops: forward gives wrong values when the dtype is float64"
    example: "erfinv(x[67]): the result has only the precision of float32"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 583, dtypes: [float64]}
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
      - ops: [adam_uncorrected]
        pass: [forward]
        kind: value
        as: [factor 1.000000015]
        when: [the dtype is float64 and param holds a magnitude < 0.002]
      - ops: [biased_attention]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [key holds -inf and the dtype is float64 and bias holds a magnitude < 0.02]
      - ops: [conv1d, conv2d, conv3d]
        pass: [forward]
        kind: value
        as: [zero]
        when: [input holds a magnitude < 1e-20 and the dtype is float64]
      - ops: [conv_transpose1d, conv_transpose2d, conv_transpose3d]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [input holds a magnitude < 1e-20 and the dtype is float64]
      - ops: [erfinv]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the dtype is float64 and the values are of the kind barely_normal]
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [factor 0.999999988, factor 1.000000099]
        when: [the dtype is float64 and query holds a zero,
          key holds a value > 700 and the dtype is float64 and key holds a value < 0]
      - ops: [sgd]
        pass: [forward]
        kind: value
        as: [factor 1.000000015]
        when: [the dtype is float64 and an input holds a magnitude > 5]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 36, dtypes: [float16, bfloat16, float32, float64]}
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
      - ops: [celu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the values are of the kind barely_normal]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 18, dtypes: [float16, float32]}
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
      - ops: [biased_attention]
        pass: [forward]
        kind: value
        as: [not finite, overflow]
        when: [an input holds a value < -700 and query holds a value > 5 and the dtype is float16,
          key holds -inf and the values are of the kind masked_start]
      - ops: [biased_attention]
        pass: [backward]
        kind: value
        as: [overflow]
        when: [query holds a value < -700 and the dtype is float16]
      - ops: [scaled_dot_product_attention]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the cotangent holds a zero and attn_mask is given,
          key holds -inf and attn_mask is given and value holds a magnitude < 0.02]
      - ops: [scaled_dot_product_attention]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the cotangent holds a zero and attn_mask is given]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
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
      - ops: [remainder]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [the cotangent holds a zero and the dtype is bfloat16]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 11, dtypes: [float16, bfloat16]}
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
      - ops: [batch_norm_update]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [input holds a value < -700 and the dtype is float16 and running_mean holds a value > 1]
      - ops: [batch_norm_update]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [the dtypes are mixed and the dtype is bfloat16]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [x holds a value < -700 and the dtype is float16 and an input holds ties]
      - ops: [residual_block]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [w1 holds a value > 5 and the dtype is float16]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [not finite, overflow]
        when: [the dtype is float16 and x holds ties and an input holds a value > 80,
          the dtype is float16 and x holds a magnitude < 0.002 and x holds ties]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [zero]
        when: [w1 holds a value > 5 and the dtype is float16]
      - ops: [residual_block]
        pass: [backward]
        kind: value
        as: [permuted]
        when: [w1 holds a value < -80 and the dtype is float16 and w1 holds a value > 1]

  - id: "5bd87c48"
    title: "binary_cross_entropy_with_logits: forward gives wrong values when an input holds inf"
    example: "binary_cross_entropy_with_logits(input[1], target[1], reduction='sum') values=inf_first:input: the result is NaN where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 10, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [binary_cross_entropy_with_logits]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [an input holds inf]
      - ops: [binary_cross_entropy_with_logits]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [an input holds a value > 700 and the dtype is float16]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values"
    example: "cumsum(x[18x5], dim=0) values=huge:x: 17 of 90 elements are wrong"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 17, dtypes: [float16, bfloat16, uint8, int8, int16, int32]}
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
      - ops: [cumsum]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind same_sign]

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
      - ops: [huber_loss]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [input holds a value < -700 and the dtype is float16 and an input holds a value > 5]
      - ops: [l1_loss, smooth_l1_loss]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [input holds a value < -700 and the dtype is float16 and an input holds ties]

  - id: "e0e92cad"
    title: "index_add: forward gives wrong values when the dtype is float16 and the values are of the kind extreme"
    example: "index_add(x[2x1x3x2x4], index[6 int64], source[6x1x3x2x4], dim=0) values=extreme:source: overflow: the inputs are large, and the result is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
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
      - ops: [mse_loss]
        pass: [forward]
        kind: value
        as: [overflow]
        when: [target holds a mean far above its spread and the dtype is float16]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 8, dtypes: [float16, bfloat16, float32, float64]}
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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 15, dtypes: [float16, bfloat16, float32, float64]}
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
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is a half type and the values are of the kind wide,
          the dtype is float16 and the values are of the kind overflow]
      - ops: [logaddexp]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float64 and the values are of the kind overflow]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 357, dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, bool]}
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
      - ops: [prod, sum]
        pass: [forward]
        kind: dtype
        as: [bool, int16, int8, uint8]
        when: [an input is 0-d and the dtype is not floating]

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
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 200, dtypes: [float16, bfloat16, uint8, int8, int16, int32, int64]}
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
      - ops: [batch_norm, binary_cross_entropy, group_norm, layer_norm, rms_norm]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [the dtypes are mixed]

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

  - id: "b3650c77-2"
    title: "floor_divide: forward gives wrong values"
    example: "floor_divide(x[1], y[1]) values=minus_inf_first:y: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 12, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [floor_divide]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [y is a slice with gaps between its rows and the dtype is bfloat16]

  - id: "426b9c06-2"
    title: "selu: forward gives wrong values"
    example: "selu(x[2x3x11]): 37 of 66 elements are imprecise, which is too many for rounding"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 81, dtypes: [float16, bfloat16, float32, float64]}
    covers:
      - ops: [selu]
        pass: [forward, backward]
        kind: value
        as: [slightly off]
        when: [the dtype is float32]
      - ops: [selu]
        pass: [forward]
        kind: value
        as: [zero]
        when: [the values are of the kind barely_normal]

  - id: "452a27d9-2"
    title: "logcumsumexp: backward gives wrong values"
    example: "logcumsumexp(x[18x5], dim=0) cotangent=nan: the gradient is a number where it should be NaN"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [logcumsumexp]
        pass: [backward]
        kind: value
        as: [NaN lost]
        when: [the cotangent holds NaN and the dtype is float16]

  - id: "c782198c"
    title: "sigmoid, silu: forward gives wrong values"
    example: "silu(x[67]) values=wide:x: the result is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [sigmoid]
        pass: [forward, backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind overflow,
          the dtype is float16 and the values are of the kind wide]

  - id: "95aa19e6-2"
    title: "softmax, softmax_all: forward gives wrong values when the dtype is a half type and the values are of the kind same_sign"
    example: "softmax_all(x[1025]) values=same_sign:x: the result is 1.9 times the right one"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16, bfloat16]}
    covers:
      - ops: [softmax, softmax_all]
        pass: [forward, backward]
        kind: value
        as: [unclear]
        when: [the dtype is float16 and the values are of the kind same_sign]

  - id: "b5452905"
    title: "log10: backward gives wrong values when the dtype is float16 and the values are of the kind denormal"
    example: "log10(x[5x13]) values=denormal:x: the gradient is infinite where it should be finite"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [log10]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16 and the values are of the kind denormal]

  - id: "0e8c7129"
    title: "logsigmoid, softplus: backward gives wrong values"
    example: "logsigmoid(x[5x13]) values=overflow:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [logsigmoid, softplus]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind overflow,
          the dtype is float16 and the values are of the kind wide]

  - id: "e3b81ec9"
    title: "reciprocal: backward gives wrong values when the dtype is float16 and the values are of the kind large"
    example: "reciprocal(x[67]) values=large:x: the gradient is 0 where it should not be"
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [reciprocal]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16 and the values are of the kind large]

  - id: "49b56fa0"
    title: "biased_attention: forward raises ValueError when the dtypes are mixed"
    example: "biased_attention(query[2x2x4x5], key[2x2x4x5], value[2x2x4x3], bias[2x2x4x4 float32]) values=ordinary:query,key,value,bias: ValueError: [scaled_dot_product_attention] Mask type must promote to output type bfloat16."
    note: ""
    seen: {subject: mlx 0.32.5, level: quick, seed: 0, cases: 2, dtypes: [float16, bfloat16]}
    covers:
      - ops: [biased_attention]
        pass: [forward]
        kind: exception
        as: ["ValueError: [scaled_dot_product_attention] Mask type must promote to output type T."]
        when: [the dtypes are mixed]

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
      huber_loss, instance_norm, interpolate, kl_div, l1_loss, layer_norm, leaky_relu, linear,
      log_softmax, logaddexp, logcumsumexp, logsigmoid, logsumexp, lstm_cell, matmul,
      max_pool1d, mean, mish, mm, mse_loss, mv, nll_loss, pow, prelu, randn_like, rms_norm,
      scaled_dot_product_attention, selu, silu, smooth_l1_loss, softmax, softmax_all, softmin,
      softplus, softshrink, std, tensordot, var, vector_norm]
  - dtypes: [float16, bfloat16, float32, float64, int8, int16, int32, int64]
    levels: [quick]
    ops: [hardtanh]
  - dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [abs, argmax, argmin, atan2, ceil, clamp, cross, div, dot, einsum, floor,
      floor_divide, inner, max_pool2d, max_pool3d, maximum_scalar, median, minimum_scalar, neg,
      relu, relu6, remainder, round, softsign, sub, trace, trunc]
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
    each: "use=accumulate"
    ops: [cosh, elu, exp, expm1, logaddexp, logsumexp, sigmoid, sinh, softplus, tanh]
  - reason: the adapter does not accumulate gradients
    pass: backward
    cases:
      abs: "gdryi"
      acos: "sogcr"
      acosh: "ajctu"
      add: "vcvhx"
      addmm: "fyzvj guvhh nohbl"
      addmv: "avbdh llkgm rrtvp"
      amax: "wjfnd"
      amin: "sszou"
      asin: "xlgxx"
      asinh: "gylth"
      atan: "rhopm"
      atan2: "prkrq"
      atanh: "dscfb"
      avg_pool1d: "ofxlu"
      avg_pool2d: "hexzv"
      avg_pool3d: "dpnyy"
      baddbmm: "umygl"
      batch_norm: "aeooq ktoec"
      biased_attention: "gwris"
      bilinear: "kctmd xbmtn"
      binary_cross_entropy: "lghit mwhdg"
      binary_cross_entropy_with_logits: "gmkzo"
      bmm: "dgjwp"
      cat: "vswnx"
      ceil: "jxbpi"
      celu: "zmidc"
      chunk: "chzoi"
      clamp: "yyupd"
      clamp_between: "llwcg wevwc"
      clone: "qxnth"
      conv1d: "xsubj yxhnz"
      conv2d: "mivbe zrelf"
      conv3d: "gltmk uwypy"
      conv_relu_pool: "kjeas"
      conv_transpose1d: "blfme runxx"
      conv_transpose2d: "cubku rpgnq"
      conv_transpose3d: "hagvu pqnxk"
      cos: "wtkkt"
      cross: "skmvm"
      cross_entropy: "sthmu"
      cumprod: "lndlb"
      cumsum: "ugizb"
      deg2rad: "ctmhu"
      detach: "banye"
      diag: "gugyl lgeoj nfjzt"
      diagonal: "ptzxi"
      diff: "cqoym"
      div: "qhddp"
      dot: "ewvaw iqare"
      dynamic_slice: "ipush"
      einsum: "azbuy"
      embedding: "bubar"
      erf: "fvdxy"
      erfinv: "lnutu"
      expand: "rlyfj"
      flatten: "iyhsc"
      flip: "rjxmq"
      floor: "xjxxt"
      gather: "unkwb"
      gelu: "bdndl"
      getitem: "avnud"
      glu: "uqyfh wsnou"
      graph_broadcast_reuse: "osfst"
      graph_deep_chain: "djulw"
      graph_detached_branch: "hephe"
      graph_diamond: "afgce"
      graph_doubling: "kpjwh"
      graph_intermediate_output: "rtqtd"
      graph_residual: "miles"
      graph_reuse: "jiwws"
      graph_unequal_branches: "teiqs"
      graph_unused_branch: "xbqqn"
      group_norm: "llkcp lxcsx"
      gru_cell: "gwbrl pvsia zkmlp"
      hardshrink: "dkbll"
      hardswish: "uhxca"
      hardtanh: "azbwr"
      huber_loss: "vvrta"
      index_add: "itssi"
      index_by_tensors: "gnhov"
      index_select: "ykpjv"
      inner: "uqapb"
      instance_norm: "mxdiw"
      kron: "nzaee"
      l1_loss: "lckhu"
      layer_norm: "brunj kgnbz"
      leaky_relu: "fyuzh"
      linear: "gunpt rtclh"
      log: "stvks"
      log10: "fhxrp"
      log1p: "akdti"
      log2: "sgdxf"
      log_softmax: "uoklp"
      logcumsumexp: "pnwkm"
      logsigmoid: "yubhu"
      lstm_cell: "hemag luinz oxhii"
      matmul: "twyuu"
      max: "kallo"
      max_pool1d: "fbtif"
      max_pool2d: "ajzir"
      max_pool3d: "kvkxf"
      maximum: "ytwkm"
      maximum_scalar: "fidis"
      mean: "cygra"
      median: "bixkc"
      min: "mipfc"
      minimum: "qepfd"
      minimum_scalar: "nnioz"
      mish: "wlgum"
      mlp: "fahjf lpgyb sulro"
      mm: "bujqd oaueo rrzwn"
      movedim: "wqvdn"
      mse_loss: "jrhtw"
      mul: "xadyy"
      mv: "aysmi ikpvm pvokp"
      nan_to_num: "xanmd"
      neg: "uqhts"
      nll_loss: "oadoz"
      outer: "dzbdy yrhap"
      pad: "izldv"
      permute: "qrrjb"
      pow: "zsxem"
      pow_scalar: "vlmme"
      prelu: "srfva"
      prod: "ucinq"
      prod_axes: "oicqa"
      rad2deg: "dzbmg"
      reciprocal: "lvyru"
      relu: "ywfjw"
      relu6: "nnlrv"
      remainder: "kfwug"
      repeat_interleave: "mryxo"
      reshape: "rrlrn"
      residual_block: "ghexc"
      rms_norm: "kditp qhezh"
      roll: "cvncc"
      round: "nymyt"
      rsqrt: "gqcmj"
      scaled_dot_product_attention: "pbpey tsptm"
      scatter_add: "wtudo"
      select: "ywbdj"
      selu: "onaqu"
      sign: "onuou"
      silu: "ixvks"
      sin: "phwgc"
      smooth_l1_loss: "jgpup"
      softmax: "vnane"
      softmax_all: "xsdgl"
      softmin: "glapm"
      softshrink: "vhlzw"
      softsign: "ywnhb"
      sort: "jqbmm xwjfy"
      split: "eybak"
      sqrt: "lloqh"
      square: "gdtcj"
      squeeze: "mwuao"
      stack: "oroqo"
      std: "ropdz"
      sub: "dcfhj"
      sum: "ldsvf"
      take: "cxrug"
      take_along_dim: "xuuff"
      tan: "kflhi"
      tensordot: "zyamn"
      tile: "mevzy"
      to: "vmype"
      trace: "efyos ezbks ucejw"
      transformer_block: "vgpjc"
      transpose: "rihmq"
      tril: "jwwhs"
      triu: "tlkuv"
      trunc: "ivjkd"
      twice_squared: "pqawl"
      unbind: "xrvmi"
      unflatten: "qjnjc"
      unsqueeze: "owxrx"
      var: "xumlw"
      vector_norm: "pbhss"
      where: "lszbw"
  - reason: the adapter has no vjp_twice method
    pass: backward
    each: "use=retained"
    ops: [cosh, elu, exp, expm1, logaddexp, logsumexp, sigmoid, sinh, softplus, tanh]
  - reason: the adapter has no vjp_twice method
    pass: backward
    cases:
      abs: "pluxu"
      acos: "mbxrb"
      acosh: "ifgqn"
      add: "drctc"
      addmm: "bakjg"
      addmv: "mxwqx"
      amax: "kouiz"
      amin: "jbdsy"
      asin: "rtfsk"
      asinh: "ylzsw"
      atan: "nqvyy"
      atan2: "xjzoo"
      atanh: "rczji"
      avg_pool1d: "fsfzt"
      avg_pool2d: "rgdme"
      avg_pool3d: "jbiiq"
      baddbmm: "ozbbd"
      batch_norm: "qxdta"
      biased_attention: "cidai"
      bilinear: "ckvgk"
      binary_cross_entropy: "kbbbf"
      binary_cross_entropy_with_logits: "vhrzx"
      bmm: "dlmuq"
      cat: "gxria"
      ceil: "zwxqv"
      celu: "zfbab"
      chunk: "anaxb"
      clamp: "jxowm"
      clamp_between: "lnvrw"
      clone: "mawww"
      conv1d: "mxiro"
      conv2d: "snbne"
      conv3d: "xnajo"
      conv_relu_pool: "ngymq"
      conv_transpose1d: "jbvvf"
      conv_transpose2d: "ihmgb"
      conv_transpose3d: "wzrzi"
      cos: "swmzu"
      cross: "coaik"
      cross_entropy: "bdedq"
      cumprod: "nizhb"
      cumsum: "iopwg"
      deg2rad: "zgiht"
      detach: "vikde"
      diag: "uwfby"
      diagonal: "qzraj"
      diff: "bvhdy"
      div: "wgzju"
      dot: "ryhrk"
      dropout: "nnlfo"
      dropout2d: "zuspo"
      dynamic_slice: "ypspj"
      einsum: "iqrto"
      embedding: "fbwrv"
      erf: "fbegp"
      erfinv: "xesde"
      expand: "caegh"
      flatten: "mgshr"
      flip: "aosbc"
      floor: "sotcm"
      gather: "mqths"
      gelu: "lwrjo"
      getitem: "umlgr"
      glu: "dqtfe"
      graph_broadcast_reuse: "azegu"
      graph_deep_chain: "npqyp"
      graph_detached_branch: "yzrbm"
      graph_diamond: "vwccu"
      graph_doubling: "xumzt"
      graph_intermediate_output: "inbud"
      graph_residual: "eoflj"
      graph_reuse: "zfxqd"
      graph_unequal_branches: "jxcpr"
      graph_unused_branch: "wqsou"
      group_norm: "fnwhj"
      gru_cell: "rvjkb"
      hardshrink: "mgsxm"
      hardswish: "mulvo"
      hardtanh: "nrqmo"
      huber_loss: "eftmg"
      index_add: "sqotk"
      index_by_tensors: "uzydq"
      index_select: "kzrju"
      inner: "tpyig"
      instance_norm: "ddrzc"
      kron: "oyirp"
      l1_loss: "nuysr"
      layer_norm: "xoawc"
      leaky_relu: "vxgag"
      linear: "yhufx"
      log: "cwvpx"
      log10: "vgmjp"
      log1p: "tueir"
      log2: "dnhfl"
      log_softmax: "mjioj"
      logcumsumexp: "lmasj"
      logsigmoid: "fsayz"
      lstm_cell: "kxlym"
      matmul: "ddzie"
      max: "ocsbv"
      max_pool1d: "ipddk"
      max_pool2d: "zhkpz"
      max_pool3d: "wuhcy"
      maximum: "xtxar"
      maximum_scalar: "emgro"
      mean: "olgxy"
      median: "wenvg"
      min: "wydgj"
      minimum: "qlvsf"
      minimum_scalar: "madbw"
      mish: "etihg"
      mlp: "mkfqf"
      mm: "cisqm"
      movedim: "ilkxc"
      mse_loss: "aockr"
      mul: "atbuv"
      mv: "slong"
      nan_to_num: "qumhs"
      neg: "qmhtu"
      nll_loss: "rmgsv"
      outer: "ytjss"
      pad: "vnaqd"
      permute: "rfmgv"
      pow: "ugedc"
      pow_scalar: "qilqx"
      prelu: "kpzgp"
      prod: "fnblw"
      prod_axes: "qorfn"
      rad2deg: "thewi"
      reciprocal: "bbuhf"
      relu: "rffkj"
      relu6: "tgcty"
      remainder: "qczzq"
      repeat_interleave: "nkmom"
      reshape: "qtonr"
      residual_block: "fpxfc"
      rms_norm: "dpfqs"
      roll: "ctmgi"
      round: "qkpoj"
      rsqrt: "fqets"
      scaled_dot_product_attention: "glmqw"
      scatter_add: "jioau"
      select: "iniym"
      selu: "asuig"
      sign: "wgazp"
      silu: "zdnnn"
      sin: "rjazd"
      smooth_l1_loss: "drrzo"
      softmax: "ezwsl"
      softmax_all: "ttuxz"
      softmin: "uyoxc"
      softshrink: "bcosg"
      softsign: "uqfol"
      sort: "vghka"
      split: "zcdsj"
      sqrt: "aowjw"
      square: "dhboa"
      squeeze: "xcpkk"
      stack: "gvdzx"
      std: "glrii"
      sub: "auzld"
      sum: "ihhhp"
      take: "pwvyi"
      take_along_dim: "tpusw"
      tan: "ugksi"
      tensordot: "wbedp"
      tile: "lplke"
      to: "zfcxb"
      trace: "zredz"
      transformer_block: "mplbl"
      transpose: "scacq"
      tril: "jkryn"
      triu: "nyity"
      trunc: "mxfhd"
      twice_squared: "aesyv"
      unbind: "kwtce"
      unflatten: "cvlgu"
      unsqueeze: "reobd"
      var: "pjohd"
      vector_norm: "fmnjz"
      where: "pqsnh"
  - reason: "the layer takes a bias, but no groups"
    pass: backward
    cases:
      conv_transpose2d: "second_order:float32 second_order:float64"
  - reason: the pass before it fails
    pass: backward
    cases:
      biased_attention: "promotion:bfloat16 promotion:float16"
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
      einsum: "fflcq fsqoa lqsra nldaq nlqcn rxxnu triples:int64 values:int16 values:int32
        values:int64 values:int8 values:uint8 vebfk vzdjg xwpip ztdwk"
      inner: "bmdlb cqwcr cxgic dsooa eibhm fawcs fhipg jzisy mhzcw mlqpr oovxt rrpcd smdkb
        tbmdp triples:int64 values:int16 values:int32 values:int64 values:int8 values:uint8
        wnnit"
  - reason: SGD dampens the first step too
    pass: forward
    cases:
      sgd: "bfmqg cppig cybdj dexhz ejghc esaen flcnz frghp goqji isfgt jnoyx ldtps lelsb
        meuhs nafjr pmkrg qsoko svtcj tdxjl tmvta tosqz tpuys uuzat xpkhw yqold yqpxj ywzwo"
  - reason: "[Convolution::eval] got unsupported data type"
    pass: forward
    cases:
      conv1d: "iplfh knmmi lxogk qgxuh rdata rtmpd zmymk zsvlh"
      conv2d: "bkgjs eoqjh mhneg nbygr qmkll vagbt vlzrn xliko zakqz zimyk"
      conv3d: "czcby fsmau"
      conv_transpose1d: "ekvkl ftili gmxgo iweoh plcbg tbjyi utyyt"
      conv_transpose2d: "cbubi ebrws enojz etlpb iosmf lbipi"
      conv_transpose3d: "rpdfo seloo tiosj wovsy wtecp"
  - reason: "[nan_to_num] Does not yet support given type"
    pass: forward
    cases:
      nan_to_num: "dncol gipcd gtorc joytt ltnop noizi rkose skfyn special:float64 stxpa
        values:float64 vlxkt wparn"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      argsort: "ekgcj jbvke mtkdz nkilo nxpjh ocefc srgkd uohls zqadh zvvfl"
      cumprod: "bvysh konia kosww kudxy kybqt mckeq moirz mwlps qmmir segbn"
      cumsum: "gsnea kggax kllsb laheu nmjij rdnsk sdxtr tiqhs vjmly xbeyl"
      flip: "dqjaq hhnta luezo oafha ojjgp owrpi ptwnv rugko shugj torxd"
      gather: "acslj efgek emhvz fwhzr gjyxh ihqjf lrgzm plzln xlomt zpuxd"
      index_select: "ggqhr gzamb ktido pfrbi qtuqd szekq wqngq ydnge ydxlm yfhgf"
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
      adagrad: "agraq awdhl bgxpc brnkt crius cuffl cyltd czeoe daezz dmofp efgph ekfat erjfr
        hmcfl hywkm ibozw ieqnu ivath jdath jkjej kpbmx leffx lyfzl mpwml mqvwm nblir neodw
        nkndc olpgi pqbgh qizwm qloyl qwtob regln rtuxq rzehu scmli spsly uehyl urgfe ursvz
        uvqnr uwrcy uxvsj vzcxg xdptl yjnoq yxdne yxpnf zdxer zejux zgtrf zpoaj zuwgt zwkcg"
  - reason: adagrad takes only maximize=False
    pass: forward
    cases:
      adagrad: "acjbj ajoap avhoj cddba cztpd dkhnw fnjew frzlp fyhco gsnvi hcdbe hdvhv hhivb
        hhylo iclid iqgyi izlxq jduhn jjsns nbpkb ncbqz nzkul oucko pszua pyhzx qemxh rdhlx
        rdrmu skxbj tdhcg unhvc wuepd wvzmt xkthf yuetj zgrce"
  - reason: adagrad takes only weight_decay=0
    pass: forward
    cases:
      adagrad: "agnfx axrnz begsu brxtx dfcza ednsm emvqr eyllj fubch fwiao gjyux hicto ijfsn
        invalid:float32 iyfmc jdofs jjaxc kzlor kzxzs ndmqv ocarg oeiiu osghn puwex pygak
        qdksx qjkrv qlvzd rcaza rtzpv rxvcw sfvoe txbvx uevxs ujnxd xkqid yedlf yfgxe zwesp"
  - reason: adam takes only amsgrad=False
    pass: forward
    cases:
      adam: "ajkbi asqku biisw clfiy dlqmq epcac fjmqf fsjww hdchr hpmmb hqrps injso
        invalid:float32 jlikt kmxrl ktdoy lbdoz mazkq mckxn muxnt nkmsu obdtf obqow ocfdp
        ocobi oehzc oqvlg pgafb punag regrl sigmv sjszk snsls tjmkc tmccp vezsu wknic xeqdb
        xpmte zikwp zjomr zrkcg"
  - reason: adam takes only maximize=False
    pass: forward
    cases:
      adam: "agwor akhle anjus awkxu awsmj bjchh btndv clfdj djujl dzxaf efxtf ehhsv eixwr
        emvgd eoysg evifr evzom exnjq fbhcb fpbwe fsheg fvefv gixcj glvil gpdzm gsaaa gusxy
        hbhmx hiqlh ibsnk icebs idgjb idthf iouqc iublt iuyyv ivrap jqmfs jrdng jrwxx jwmxe
        kgevz klxig lskur lwioz lyriv mbrha mdrik mgvho mpwmd njbfj nwqyo nybxi ocrfv ogrmh
        olpbj paudo ppapt qggbj qhuxi qlszx qoevb qpjzt qvlew qxlmr qyykg raqwb rbbrz ruxhw
        rvdku scnok sefof srrgv stvbe tbmxm thfoj tkboy tovwz tprar tuzgp twfbj uaikv ueqwy
        uhqmb vawoo vfykk wcgou wduva wimcz wyvvi xbrau xnalj xvcsa yddak yeoed zarpc zihwv
        ziyfc zjxjs zkfkj zzamo"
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
        lxwzh mqotb mxefz myhnr nboem ncyea npjlw ofcgo qkqhi qmojd ryeuy rzxaq tefrx twblt
        uwyhh vimkv xbcze xbppg xlgdq xwgyj yjirs ykpdo zslar"
  - reason: adamw takes only maximize=False
    pass: forward
    cases:
      adamw: "aappi akcbz atylb benao bmafv briqd bsrpm cjabx csice cthwb cxlhc czitn ddwga
        drble duqaf dwdjz ebqex ecawd enunw exbmu fnfrc fonyd ftafp fuhzs gfsnf guofl hpyac
        hsivn huoxv hxcfr iazzu invalid:float32 iobtm ipwah ivrex iysxy jaoar jfebb jobmf
        jtlcr kirsb kvwlm kwtmz lxdfc mgpqt mgvho mluce mppca nelgq nizii nkxce nznnt oapvl
        oboab ohzxw oowfo ordps oykle ozppy pacjg phgfv poger pthhf puogq pvgxr pxmqe pyvyo
        pzjpy qebtc qjcfx qvgdz qznoz rsmnf rzdim sdzew sgknj sifpg tbolz tckfg tgqpq tppcf
        tslit uaqvw ufhdb uitdw uktgm umalx umfhs uzykm vbnpg vpfdc vryge wjluj wkiho wnvkc
        wvuww xkxwa xpdvn xynow ydtdm yswkj ywkke zewtd zgrhu znxtw zoniy zrbsy"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "aefev ajfyz akjfd amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx
        chvct dcnym ddizh deuzh dohch dqzjn eevvx egitx emqgp ensuo eqvno esdji fgmnh fimcr
        flxqg fmmef foabe foqbo gdihu gdlec ggsho glfcb gncxx gnocm goply gotdk gtwad gufdg
        gwajk gzebx gzzyp haxih hkyxu hnlpd hooyw howac hqitp huhzs huilq ikkin inikq
        invalid:float32 itiom jdytp jeqcl jryeg kblhq kcyrf kjeln knviy ktizp kzxyg lbnwt
        leecz ljcoh ljrgs lnakz lnegx lnzav lqush lqvsu lxzzw lziuw mgatg mgxwu mhqix mhunk
        nnofl nunpr nwoes obemx ohndo okwcl omxjs oonzr opqcc otqgi ouczn ovopw pdtvt pecmj
        podsq qenpf qlzoa qmwrb qnxgh qojrr qqxrl qugvv qvwvg qvyby rhtmd rkntx rqods sdhzh
        sdkbd sirdx sjntx sjrlk smjwk snilx sqemz suguy svvrh taxtn tcwok tkloe tkmtn tlfmu
        triples:int64 ufyak uqaej utqsw uunbm uzqmh uzscr vdrek vhbiq vipht vrwaf wgbkk wijco
        wthuk wtivb wyhwf wzqpd xgfts xgwry xnsuk xrwmx xwclm ybxbb yehaq yexkc ygdpb yhkli
        ytpqe ytwhm zbpqg zinsw zlgsp znnok zoyrt zrftd zunzd zyyix"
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
        lrlod lufwy mgcbr mixsm mttbt ncfvw nrguk oeyyd ohahd okurl oqtkz otgar pybah qhnie
        quvqo qvicf qwpsz reglv rekib sisdt sjhwy skgzw slfpr syezh temnw tkrnb toaxl trkvq
        tvpmz twsjd vbuxt vdstc vtuuc wemrt xatee xbctr xjvpf xwxrq xzqyv yexjv zeejd zsoox
        zusen zuwol zvvwi"
  - reason: conv_transpose3d takes only groups=1
    pass: forward
    cases:
      conv_transpose3d: "adgyj aorbk asmjm bbfqw brcoj cmudh dxatz fafwh flizr gcrlc gefwi
        gzvwi hltcv huvpf ieack jxyze lirxn mwnot mwqnb nalhg nihge nstzc oeqwe ohmci osnro
        pwmbb qnglw qnpek seajw ssruh swoxw tcvfk tnacz ueyij uigph vabmf vccgl vkclr vxlft
        wdbnt wlmnt wwcdl xgsjp xnlef xunvw xycyl ynxvy zbquw zinaz"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso atnpe auxwq axrlq cevyg cyxtq dkxbx eenrc efbip fdmaj fgifp glcpo
        hickp hxyfo iknus ilzgk jbhzt jsmyi khawv kilxp lunvn mfocv mgipa mnocb nidmz njiol
        ntkjd ocvyq oddht okbbk ovbsy owyft ozbfk peela pfeey pulzs qirgf qlskd qyios rbjwp
        spazo srbzi szyct triples:int64 udscr uhmxw ukqfd uzvuz vixfq vxhje wetwc wgdcq wiqta
        wortg wrugw xgbpy xkkok xrekn xxhic yadjm ywymh zhzre ziaqd"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "apceg axfqb birkt echss ekkmd griaw kofut memwk njroe qnhvw qwwyt vasra
        vmvdi xlqwk xywhl zwqub"
  - reason: index_add takes only alpha=1
    pass: forward
    cases:
      index_add: "accsm ahhmw arkme avdev axech axjkr bhlic bssao buvsx cjkyz dbssc dftmq
        djmns edrmv edvod eevgo evbtt fcjln fdpvu flmli gbbxz giwgc gjssa gzbds gzldh hahen
        hiklr hjzzc hsero hxfcq intmk iqmds itknr jkowg kbacv krler lhogc lqaza lsecl lxnjo
        mkkaf mkxlo mpjdv mvuvi nhwkp ofuid prsfz qisft qoolb qorty qpgbl qwgnq rdalw rockc
        rqfqn rqiqu shkbb svsqd tdzdd tlmsu tnkdb ttgii ucutp utrma uuujg uwdhv vqhkw vtyxu
        vufni wltwr wqbhi wujkp wvjda wwnnt wysfs xcvde xfxij xuxxe yapmv ybjil yjusb yqkch
        ywcwf zgjqd zjaqm zwyvx zxurw"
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
        nyjob oeecn oqgko ppxxl qdkhs qzwat rcnbd rrpzp sjzqv szqhf tiqpq twpbt utlux vslrd
        wduxb wiayr widsk wngsm xbvts xvmpp ykipf yrdrd ysmdw ytrsi yxvuy zpwou zxgtw"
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
        sdlxi sexzz sidlp sivtm srhzh tkqrp tlpya tngif triples:int64 ttyxr tujfc txdhx txrbm
        txsvx udznc ufcrq uiggj ulnrk upynl uvikd uvnge vdnlf vfqiq vvdtg vvyet vvyhu wcjwc
        weycv wlrjm wlxhv wnjnc wqanl wuvvn wycyg xaurt xixey xqphz xtsep xvdkj xvjmc xzffm
        yaohu yinpb yrgkn zgaqb zrukr zyriu zzgcs"
  - reason: only a scale is given
    pass: forward
    cases:
      interpolate: "ueeov"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh cvpoq diowx dndzj donrf doqor dslnh eakym
        etxhd ghlwq gscom hfixq hiutm hzmwd iehrz igaax iiixf iwgyv jbhkc jnota kicoq kxzoi
        lfknu llskj nbiok ngdtt nrboo nubck nzfjf ofznz ovowo ppajf qavaa qjuda qkauw qpldc
        qtjaf qvqeh qxgqf qzfbz rzyvd srcdd tbyfy tfrox tmruo tnpyu ubclc ukwsu vbwpb wcrai
        xcuwc xgirk xxcxk ydnth yicqn ylivr ymwso yngjp yngzz ynwoe zftki zqhvi zrfhc"
  - reason: only the last axis is normalised
    pass: forward
    cases:
      layer_norm: "aguss aogoq bhial cdaec cgvjq ckfie cpeax emzmi etfof eukpi gdpvw icpiv
        idbzn ifvym invalid:float32 ivzlx ixwxk iymwc izwqh josvk jvvur lhkhn lveph muzaf
        nefcl nlrjh oidme oyqml phehh qezfb qolay qxceu rbrva sirlu vwekd ytlln"
      rms_norm: "asvjn bblou edmdc etlkl fbrkz flkut fprky fydwv igwzu invalid:float32 ippyl
        jfukv kbojh lcvhw lvdmn mpmsn nhobv notgf odvnc ojolx okrfe pkhfx pxaax pxdxh pybck
        sbbhm sefcz shkza ufvlb vnsny wllom wtsmh xlnup xqgvk xtwry xuwgk yevpp yjwyv"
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
        qiuuu qndky qzewt rppav rxwax teqgo tvvgq uqczn vgprz wlppp wsnbi xdihj xretb ytnob
        zqmhq"
  - reason: rmsprop takes only maximize=False
    pass: forward
    cases:
      rmsprop: "aimjv ardny avfcd cgqqx clnih ctidd ecdxl fdwbx gobol gqzyb jgvty jpxet jvaep
        lplqs mvjhh nfkbm nuiyv ovhky ppbjc pziev qctzu qjbcb scxuh tjwfk uzwmy vvhlr ygyqm
        zcuee"
  - reason: rmsprop takes only momentum=0
    pass: forward
    cases:
      rmsprop: "dhunb gahxd picgv sprzk"
  - reason: rmsprop takes only weight_decay=0
    pass: forward
    cases:
      rmsprop: "arsrj bdlyi bjpul bqcvf bxebp chzwj clexr cmwlu cruwa cshni ddeor deqpk dojev
        eshrk esupu etjcj ffdtm fqmes ftebr gpalo gsgct gubrs hgfzt hhnlc hnyhs hrgpf iaiml
        ifzsx invalid:float32 iryiw jafjo jamlt jcmdg jgjzo jqgil jwycl jzgev mnxvt mwqkx
        nuqpw nvfjz nwkhx ohenq oqkiz oswtz oyzov pbnai ptkti qcmby qdqlb qhbzu qioxo qtznv
        qzikr rctuo rhjmr rhzmt rkdrp seamf sfzba sgdgc sgzhv tibob tmcve uemvn ugdmc upxvy
        usage:bfloat16 uwpqu uywpl vntro vqhup vqjqk vxvdg wbbzz wejlr weqzz xreae xtezl ynmti
        zgplp zknou zqcpl"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "acuak adhne arijp bajnn cbgkz ctqzi cvswv dclgb dsghj dwpmn egzkr eksbj elbfc
        epacf faymd fxbjp gtzdg hdixo hvkpb ijqqb invalid:float32 ipupe isgez jpfka jxjef
        lhvzt lioig ljgww lsrty magdc mckag mounz msfid mwctk pohby ptuko qazkw qhzhh qqcaw
        qroje qzvjp rmnpt rsozn rsyde sjujj slojx sncfl tazbd tfnem thoeh ulyye uqkuj vxrxt
        xoyip ydsax yhvyt yiwfn ymlpq ymnji yorli zipcs zjbwu zmvdk zxqni"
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
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih aiewg aqjbw ayfex bdksq bicym bogsa bsmld bvyxj cbdcl cdwvr cfgim cgaol
        cglcw cgocy cguzc cisth cjghp cmqlv cncds crfbp czihy dfdbv dgvcv dhcad diwrt dxpbg
        dzxkh eihdb ekzmw engbv enytr ewwro fkuyj fqmoq fvgya fvnij fzxou getsw gfshu ggpgl
        glsdz gpxyq gwkcp gxiqk hdzgw hhrtz hicuf hjala hoaci homrw htcnm hwnuz hzrbs ifnwi
        iispw ildus invalid:float32 itzvo jcwlv jpskg jqmfv jwxnx kbxnl kisyf kmsgw koprk
        kpxzc kvlmr kyhbq larbf lczsz ljsdz ltytn lwdaa lyqim mftbl mgwkg mhtog mugja naowg
        nohqz npeit nxrup nyreh ocxir ofmsq ojrrf okmsg olmvr omeul oqrlq ovqtc ozjni ozkgz
        phzwa pldur pnanv ptzbi pvkxz qdort qfbhi qiqdi qjbck qpgcb qpguc qweqa rjprx rnkxh
        roioj romem rqmbs rrtkv rukmd rwmym sixlh sjxdi sorpg tgzof tkvms tmjfg tmtei tnifn
        tqglh triples:int64 txcic uemqa ughoh uhtna uroif utyaa uutrj uxowd vfujs vlugo vqhme
        vufoq vunax vvpzd wevvr whuum wrtew wxcup wzjbp xgjro xglnw xrprm xswzg xtawz yfblr
        yqaqg ytnrd yxndf yyouz zecup zlmqz zmbci zosod zyfja"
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
    each: "use=overwritten"
    ops: [cosh, elu, exp, expm1, logsumexp, sigmoid, sinh, softplus, tanh]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    cases:
      abs: "tvoyu"
      acos: "guyyp"
      acosh: "skxib"
      adagrad: "gjvml ofzqd"
      adam: "hzzjn ogswz"
      adam_uncorrected: "jwyjg sbaxm"
      adamw: "cjhyr spoul"
      add: "nzwkv wopwr"
      addmm: "ehmdz jiqus"
      addmv: "egyte ydqkc"
      all: "vuhgh"
      amax: "gfuzu"
      amin: "oxpmg"
      any: "pczfp"
      argmax: "ymbqa"
      argmin: "uytys"
      argsort: "xjuge"
      asin: "zqpwl"
      asinh: "tzfvi"
      atan: "qcpln"
      atan2: "pfhby xsrgb"
      atanh: "amunq"
      avg_pool1d: "mqbgp"
      avg_pool2d: "ttuta"
      avg_pool3d: "dsrft"
      baddbmm: "mjwib qowcy"
      batch_norm: "jimlx mlzxq"
      batch_norm_update: "opaur wpyiv"
      bernoulli: "mykkf"
      biased_attention: "hweyb kxknx"
      bilinear: "etrgv geacd"
      binary_cross_entropy: "hdhno ufczo"
      binary_cross_entropy_with_logits: "cbauz oqqae"
      bitwise_and: "wyhfd ziopj"
      bitwise_left_shift: "kzole reyxz"
      bitwise_not: "sqxsx"
      bitwise_or: "iyuga ppien"
      bitwise_right_shift: "ccabt tcnce"
      bitwise_xor: "osmez sxrqr"
      bmm: "ogtic sfiev"
      cat: "coyxi oroax"
      ceil: "kwfbh"
      celu: "ghnsc"
      chunk: "qhcqr"
      clamp: "yujja"
      clamp_between: "mokst oksjv"
      clone: "buiri"
      conv1d: "alvac jslsu"
      conv2d: "cpnrb shamo"
      conv3d: "crnpo ntvjr"
      conv_relu_pool: "vcwfq xmcmv"
      conv_transpose1d: "fnsas tqepk"
      conv_transpose2d: "pxyjw wxfxh"
      conv_transpose3d: "ntgnz tetga"
      cos: "rtwtd"
      count_nonzero: "umims"
      cross: "axqyd erlie"
      cross_entropy: "vzbny"
      cumprod: "vejyl"
      cumsum: "jixrz"
      dampened_accumulator: "bcejv xtwsh"
      deg2rad: "mijga"
      detach: "weuod"
      diag: "bmjsb"
      diagonal: "xzwne"
      diff: "swqsm"
      div: "lrrvw spovr"
      dot: "omzoy rnyhn"
      dropout: "zrzxz"
      dropout2d: "ocbcl"
      dynamic_slice: "nyyjj"
      einsum: "rcjup umtri"
      embedding: "wlgue"
      eq: "emhfr hpklo"
      erf: "funjf"
      erfinv: "chpul"
      expand: "jfdko"
      flatten: "hsyns"
      flip: "msbqv"
      floor: "cydnz"
      floor_divide: "dtiux ujvkk"
      full_like: "epfie"
      gather: "cpbpu"
      ge: "imeyw mhtbb"
      gelu: "nkqgy"
      getitem: "bzawr"
      glu: "ppsjq"
      graph_broadcast_reuse: "fuwad kviaa"
      graph_deep_chain: "teqiu"
      graph_detached_branch: "plgmf qipjb"
      graph_diamond: "gueut gukrw"
      graph_doubling: "loujz skong"
      graph_intermediate_output: "jsmba txsmo"
      graph_residual: "dfrbn ktzhs"
      graph_reuse: "bcibh rtdzd"
      graph_unequal_branches: "gqgej svqqf"
      graph_unused_branch: "oohor soywr"
      group_norm: "nixnm"
      gru_cell: "rlefl zqcom"
      gt: "mafsr vhqhx"
      hardshrink: "gisky"
      hardswish: "akffm"
      hardtanh: "naynn"
      huber_loss: "uykbp zheop"
      index_add: "qgtxv zoogz"
      index_by_tensors: "kwjhc"
      index_select: "oggbr"
      inner: "avrfr oxglu"
      instance_norm: "luahs"
      interpolate: "wchiv"
      isclose: "myrqi qjswi"
      isfinite: "pgecm"
      isinf: "nqvri"
      isnan: "ofsyg"
      kl_div: "kvupd wsayb"
      kron: "xtjlo yxfqc"
      l1_loss: "ciran hwoys"
      lamb: "kbcbw nrfyp"
      layer_norm: "fzcfl"
      le: "jodve ndvgk"
      leaky_relu: "qrunp"
      linear: "eyzsv nbzug"
      log: "qkcjo"
      log10: "knaie"
      log1p: "hkljw"
      log2: "ywsnx"
      log_softmax: "rzrjd"
      logaddexp: "use=overlapping use=overwritten"
      logcumsumexp: "rzomg"
      logical_and: "fnlwk hcpti"
      logical_not: "jndnf"
      logical_or: "ayhhf nqrdv"
      logical_xor: "ldnjy sgutg"
      logsigmoid: "vvsgc"
      lstm_cell: "gxgwh iyxdc"
      lt: "bkwft praqs"
      matmul: "owijb snwry"
      max: "wtgei"
      max_pool1d: "iccwp"
      max_pool2d: "royzf"
      max_pool3d: "qxomn"
      maximum: "hjoya yegky"
      maximum_scalar: "hqidg"
      mean: "evojo"
      median: "kybiw"
      min: "jabio"
      minimum: "gohdn pnkir"
      minimum_scalar: "mvndz"
      mish: "pmlur"
      mlp: "knvxg piibk"
      mm: "mljnk zjbxl"
      movedim: "qatju"
      mse_loss: "lmbtd phstf"
      mul: "ahcey imgpa"
      mv: "cwhem jevpo"
      nan_to_num: "dfmij"
      ne: "hwlwv xfcgz"
      neg: "etrsc"
      nll_loss: "swvpg"
      ones_like: "dlxzb"
      outer: "emxgl vcfag"
      pad: "mrhig"
      permute: "fmnxi"
      pow: "iabqv ugnvr"
      pow_integer: "dxfzn loqiu"
      pow_scalar: "zaeib"
      prelu: "fcpuv simvg"
      prod: "asowc"
      prod_axes: "dzoym"
      rad2deg: "ljlom"
      rand_like: "kxddv"
      randn_like: "xccyh"
      reciprocal: "nquwh"
      relu: "vtqvb"
      relu6: "xdtnj"
      remainder: "rseiq zqqyp"
      remainder_of_scalar: "iafhu"
      repeat_interleave: "lycps"
      reshape: "icntm"
      residual_block: "qdgav roqms"
      rms_norm: "cunep"
      rmsprop: "qnsyj swqtq"
      roll: "mhbxj"
      round: "ckmfr"
      rsqrt: "wlsni"
      running_mean_accumulator: "dzbtw swmbb"
      scaled_dot_product_attention: "mhimo yoanp"
      scatter: "clefk coitw"
      scatter_add: "aivpy bissl"
      select: "wvpwz"
      selu: "ipwyb"
      sgd: "ikmtn iqpcm"
      sign: "bsweg"
      silu: "fgmnh"
      sin: "cmiqs"
      smooth_l1_loss: "osunk qitni"
      soft_cross_entropy: "mnndz wyzny"
      softmax: "zypph"
      softmax_all: "onloe"
      softmin: "ganfc"
      softshrink: "omfes"
      softsign: "souaf"
      sort: "iucew"
      split: "dmzdz"
      sqrt: "rjoey"
      square: "uedci"
      squeeze: "nftgr"
      stack: "iommh vdupb"
      std: "lulgf"
      sub: "blvsn yuwjt"
      sum: "oepcf"
      take: "pysae"
      take_along_dim: "ypfvp"
      tan: "pwzhy"
      tensordot: "vyfsk yprzw"
      tile: "pwvht"
      to: "lwzhi"
      to_integer: "zxdhy"
      trace: "vdyac"
      transformer_block: "fytjf uaosj"
      transpose: "rsuxn"
      tril: "qnhiz"
      triu: "ayuqr"
      trunc: "ukjmu"
      twice_squared: "fbeta"
      unbind: "qellg"
      unflatten: "mmejo"
      unsqueeze: "uajzz"
      var: "nihzo"
      vector_norm: "napik"
      where: "sjfmx ytmkn"
      zeros_like: "mqqda"
  - reason: the causal mask aligns the last query with the last key
    pass: forward
    cases:
      scaled_dot_product_attention: "akftr aksar aqllm cawqu cbdix clvfj ellug fntlj hkavy
        iyznu ketcg maewf mbffe uufgd vjcsf whsts xidek ylzda"
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "ahbhp aqkhn claqw cwkyn dxowj ekhce evvut fbqtq gsoiw gtcsm gvube hyhhd jgmjq
        jwlbo kgbuo lrbko lrhjv ltgda malgw mjpzi nfaci nnhxd nnnwn noarh ocgeu pjbfp qmygf
        qwaiv roern rpusm snkze spbkz ubpbj uogqh utixc vkamd voteg waage wstsp wvrwy xdnvf
        xnwdo zqhsi"
      scatter: "abojn aenue agwny amtdf auclr bazsf bfasm bnzsq bvkvc bybas cispv cnirs cwhjh
        cymjb dcrhd dlwvx dncpv dqawd dqvss dzzfh eabba ejduq embrk ewpve exyvw fcqmj fmjia
        fptpc fsbwi ftxcu fuczt fxjig fzxav gdbar gecfq gsber hglbr honnr idfru igwom iheud
        ipqfs iwydy izzeq jhdqe jxmsc jzhrm kfssk kkqhy klhfh knjzh knurt kppfk lgexn lhirb
        lhkas llozt lpzlv lslhd lzrla mdpor mhnky mhvkj mlnnv mnzud mwrmy ngfkq nkcqz ocnee
        ofmlo opnnt oqajm pbcvn pdwrd podal pspzp qabcv qgchm qhvej qtkgi rdbbb rqggg seoub
        shiya sizes:float32 special:bfloat16 special:float16 special:float64 swqyt tbokb teexh
        tetcz tewfv tfkve tgsej tixxg tpcgh triples:float32 triples:int64 twbvs uddwm udowj
        ueuij uexvx uhwns umite uqrhf values:bfloat16 values:bool values:float16
        values:float32 values:float64 values:int16 values:int32 values:int64 values:int8
        values:uint8 vbsfw vcprp vkcig vvihc wfwez whjgt wlrvo wrweq wsivg xhipv xthqs xvjxa
        ydgje yrhpq yrxuk yrzwa zesnd zfkoo zkxvm zkxzq zqwlb zssdz zyxpe"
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
        llfqf lnhgm mywol osxqz pbkyd pdfep pdlgj pjvzg pybew simxu skvds tgudf vljfv wenri
        wiaqa xiuuk ycxai ysios zoblg zvbuc"
  - reason: the median of an even count is the mean of the middle two
    pass: forward
    cases:
      median: "ojvsy triples:float32"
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
  - reason: "where a scaled size is not whole, the samples are centred"
    pass: forward
    cases:
      interpolate: "adlnd alrsm avnwf bizsx eiryo goqoz hmxbq hpjvv igrtf jtqqt jzayw knftt
        kusyj lzskm mblxr nxwlv odcrk pqogd tasyo ufhzt ulvck uovnt xjicj xuads xyrqz zgazb
        zycmp"
  - reason: the pass before it fails
    pass: second_order
    cases:
      index_add: "ajciw ajkve apypb asbju axous bijcy cmska cwrru eqrii esayf ewzmo fvnkn
        fvvfu gbpdb gdayi ggfod gghdd ggxwd gqcov gtmqf hriil igjth igspr igvkn ipzhv ixmjr
        jcaua jfsem jhkqk jktgj jzwoc kcael khqve kiplk lcfmw ljcmw mefkf mylfb nfegt nwnpe
        nxebw nygqv omuhg onune pmklm pvxyw qdqmi qqyzv qwgrr rjago scbcz sgqda sizes:float32
        slflp special:bfloat16 special:float16 special:float64 tdigm tocqa tokvn
        triples:float32 ttnxi ueyxm uwvkg values:bfloat16 values:float16 values:float32
        values:float64 vexfp vhobr vjuyh wlqye wvqqd xdquw xwogw xxyvx yfzna zcwpo zfdfa
        znodk"
failing:
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64]
    cases:
      elu: "plan:uetkf aleelrf appxgfb aqexpyf bthjgge bvozzjr dphmxpf dugywxf dyuvvfe efiwqxf
        eppbxrf fmunoyf giaeode gifhrrf gswdqfe hmjyzlf hnjfxxf hridrwf ietctxf ikvwdgf
        ipjkkfq joewfxf khvfmge kjfkeyf klotafe kmzdcny kpdvnop ksswyjr lqytgus mfcaccf
        mhsjafe msmtsvf nlxjlie ociodqq oiemnrn oljwqxf pyccfwf qbqettb qegwoyd rcnsbib
        rpfefyf sdqmofb sdxvzxf sfafizf siclitb supwqee tbokvyf thbhfxf tszvyge tymjznp
        umfzthf uxrwdfc vabulxf venbzpd vghfvqf vkzrpwf vryadwf walzede xaimwlc xzavood
        ypirqzf zsbrhjc ztvztxf zwutuwf zxknuxf"
      logaddexp: "plan:yerco bsnzjqr ixlfbud jixapfc kihgqrd llyqnns mquamsz tzfrsze vzlesyq
        webpqye weootyp wneblrp wvxwihj xsednvr ztgxwuf zvcnoxf"
      softplus: "plan:vevsq hdihmdl iyeclgn"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    cases:
      exp: "plan:wyqhi ngezbbc"
      sigmoid: "plan:dpriw bdpjmqo bdpjtxa janwcfm janworn"
