# For `make itself`: torch 2.13.0+cpu against itself on an x86-64 Linux CPU, at --level full and
# seed 0. A wrong value that comes twice needs no entry, so only stray memory, crashes and a
# matrix of the wrong scale need one.
version: 1

divergences:

  - id: "46b09521"
    title: "addmv: forward gives wrong values when the dtype is bfloat16 and alpha = 0"
    example: "addmv(input[], mat[4x1025], vec[1025], beta=0, alpha=0): 4 of 4 elements are wrong"
    note: the result is never written, so it shows only on some runs and some CPUs
    seen: {subject: torch 2.13.0+cpu, level: full, seed: 0, cases: 1, dtypes: [bfloat16]}
    covers:
      - ops: [addmv]
        pass: [forward]
        kind: value
        when: [an input has more than 4096 elements and the dtype is bfloat16 and alpha = 0]

  - id: onednn-half-convolutions
    title: "conv2d, conv_transpose2d, conv_transpose3d: stray memory or a crash in a half type"
    example: "conv2d(input[2x6x33x7], weight[2x3x3x3], stride=[2, 3], dilation=[1, 2], groups=2)"
    note: only in oneDNN on a processor with AMX; right with torch.backends.mkldnn.enabled = False
    seen: {subject: torch 2.13.0+cpu, level: full, seed: 0, cases: 6, dtypes: [float16, bfloat16]}
    covers:
      - ops: [conv2d, conv_transpose2d]
        pass: [forward, backward]
        kind: value
        when: [the dtype is bfloat16 and groups > 1]
      # The gradient of a weight that meets only the padding is never written.
      - ops: [conv_transpose2d]
        pass: [backward]
        kind: value
        when: [the dtype is bfloat16]
      - ops: [conv_transpose3d]
        pass: [backward]
        kind: crash
        when: [the dtype is a half type and groups > 1]

  - id: matrix-exp-large-cotangent
    title: "matrix_exp: backward gives wrong values under a large cotangent"
    example: "matrix_exp([[1.]]) with the cotangent 1e8 has the gradient 1e8, and not e * 1e8"
    note: confirmed by a direct call
    seen: {subject: torch 2.13.0+cpu, level: full, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [matrix_exp]
        pass: [backward]
        kind: value
        when: [the cotangent is large and the dtype is float32]
