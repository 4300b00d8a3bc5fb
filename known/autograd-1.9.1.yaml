# From autograd 1.9.1 against torch 2.13.0+cpu on x86-64 Linux CPUs, at --level quick and seed 0:
# every op and dtype.
#
# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 4
subject: autograd

divergences:

  - id: "553f755f"
    title: "prod: forward gives wrong values"
    example: "prod([100, 100, 2, 1, 2, 100, 100, 100, 1, 100, 20, 100, 20, 100]), in uint8: got 16000000000000000000, expected -2446744073709551616"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [uint8]}
    covers:
      - ops: [prod]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "bb0f95db"
    title: "prod_axes: forward gives wrong values"
    example: "prod_axes([[100, 100, 2, 1], [255, 1, 255, 255], [255, 2, 255, 255]], dim=[0, 1]), in uint8: got 10997679875625000000, expected -7449064198084551616"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [uint8]}
    covers:
      - ops: [prod_axes]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "2ae16c07"
    title: "rfft: backward gives wrong values"
    example: "rfft([0.70293325, -0.6005885], norm='backward'), cotangent [0.99406767+1.0965588j, 1.7488484-1.6789107j]: got [1.371458, -0.37739038], expected [2.742916, -0.75478077]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 15, dtypes: [float32, float64]}
    covers:
      - ops: [rfft]
        pass: [backward]
        kind: value
        as: [another norm]
        when: [always]

  - id: "f11b744d"
    title: "sgn: backward gives wrong values"
    example: "sgn([1+0j]), in complex128, cotangent [0.532550443472936-0.31669683643414137j]: got [0+0j], expected [0-0.31669683643414137j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 96, dtypes: [complex64, complex128]}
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

  - id: "7165e4c5"
    title: "diag_embed: forward gives wrong values when the dtype is complex"
    example: "diag_embed([1+1j]), in complex64: got [[1+0j]], expected [[1+1j]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 7, dtypes: [complex64, complex128]}
    covers:
      - ops: [diag_embed]
        pass: [forward]
        kind: value
        as: [has lost its imaginary part, zero]
        when: [the dtype is complex]
      - ops: [diag_embed]
        pass: [second_order]
        kind: value
        as: [has lost its imaginary part]
        when: [the dtype is complex]

  - id: "a559018e"
    title: "acosh: backward gives wrong values when the dtype is complex"
    example: "acosh([-1+1j]), in complex128: got [0.3515775842541429+0.5688644810057831j], expected [-0.35157758425414287-0.568864481005783j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 15, dtypes: [complex64, complex128]}
    covers:
      - ops: [acosh]
        pass: [backward]
        kind: value
        as: [far off, not finite]
        when: [the dtype is complex]
      - ops: [acosh]
        pass: [second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex]

  - id: "e7d43957"
    title: "cholesky: backward gives wrong values when the dtype is complex"
    example: "cholesky([[1+0j, 0.1+0.2j], [0.1-0.2j, 1+0j]]), in complex64: got [[0.43461034+0.07948043j, 0.44870108+0.10259784j], [0.44870108+0.10259784j, 0.51298916+0j]], expected [[0.47564945-0.1j, 0.44870108+0.10259784j], [0.44870108-0.10259784j, complex(0.51298916, -0.0)]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [complex64, complex128]}
    covers:
      - ops: [cholesky]
        pass: [backward, second_order]
        kind: value
        as: [far off]
        when: [the dtype is complex]

  - id: "9dc68b47"
    title: "i0e, i1e, sinc: backward gives wrong values when x holds a zero"
    example: "i0e([0.]): got [nan], expected [0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 28, dtypes: [float16, float32, float64, complex64]}
    covers:
      - ops: [i0e, i1e, sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a zero]

  - id: "dedb8f82"
    title: "irfft: backward gives wrong values when norm is not None"
    example: "irfft([-0.6337094803211497+0.026505484688869214j, 0.6705653189650879+0.9037541808701374j], norm='backward'), in complex128, cotangent [1.5724335680843826, 2.6839612884155732]: got [4.256394856499956+0j, complex(-1.1115277203311906, -0.0)], expected [complex(2.128197428249978, -0.0), complex(-0.5557638601655953, -0.0)]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 26, dtypes: [complex64, complex128]}
    covers:
      - ops: [irfft]
        pass: [backward]
        kind: value
        as: [another norm]
        when: [norm is not None]

  - id: "82beb132"
    title: "irfft2, irfftn, rfft2: backward gives wrong values when norm = \"forward\" or norm = \"backward\""
    example: "rfft2([[0.26947394]], s=[4, 4], norm='backward'), cotangent [[-1.5323006+2.4387j, 0.8801746+0.90466845j, 1.6789954+0.8014231j], [0.8012316-1.7145479j, 0.6724562-1.2080333j, -1.6216804+0.79313856j], [-0.25167823-0.30489472j, -1.5275296-0.8748594j, 0.35286343+1.1570702j], [-0.81789505-0.5223445j, -0.9120447+0.5642321j, -0.8234816+0.8132905j]]: got [[-0.19380556]], expected [[-3.100889]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 102, dtypes: [float32, float64, complex64, complex128]}
    covers:
      - ops: [irfft2, irfftn, rfft2]
        pass: [backward]
        kind: value
        as: [another norm]
        when: ["norm = \"forward\"", "norm = \"backward\""]

  - id: "a615b2ec"
    title: "prod, prod_axes: backward gives wrong values when x holds a zero"
    example: "prod([0.]): got [nan], expected [1.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 45, dtypes: [float16, float32, float64]}
    covers:
      - ops: [prod, prod_axes]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds a zero]

  - id: "04e856ad"
    title: "rfftn: backward gives wrong values when norm = \"backward\" or norm = \"forward\""
    example: "rfftn([-1.1619179], s=[6], norm='backward'), cotangent [0.6036127+1.9290615j, 0.5168775-1.1241469j, 0.38254318+0.43112376j, 0.41874114+1.1890385j]: got [0.32029575], expected [1.9217745]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 19, dtypes: [float32, float64]}
    covers:
      - ops: [rfftn]
        pass: [backward]
        kind: value
        as: [another norm]
        when: ["norm = \"backward\"", "norm = \"forward\""]

  - id: "b445bc63"
    title: "slogdet: backward gives wrong values when the dtype is complex"
    example: "slogdet([[1+1j]]), in complex128: got [[0.5-0.5j]], expected [[0.8535533905932737-0.14644660940672627j]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [complex64, complex128]}
    covers:
      - ops: [slogdet]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the dtype is complex]
      - ops: [slogdet]
        pass: [second_order]
        kind: value
        as: [far off, zero]
        when: [the dtype is complex]

  - id: "e24bf7f1"
    title: "solve_triangular: backward gives wrong values when unitriangular = True"
    example: "solve_triangular([[1.]], [[1.]], unitriangular=True): got [[-1.]], expected [[0.]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float32, float64]}
    covers:
      - ops: [solve_triangular]
        pass: [backward]
        kind: value
        as: [another unitriangular, far off]
        when: [unitriangular = True]

  - id: "60b046d6"
    title: "vector_norm: backward gives wrong values when ord = inf"
    example: "vector_norm([0.5], ord=inf): got [nan], expected [1.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64]}
    covers:
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [ord = inf]

  - id: "0117b7d8"
    title: "arange: forward gives wrong values when step = 0.1 and start is not 0"
    example: "arange(-100, 300, 0.1), in float16: got 25 at [1000], expected 5.5511e-15"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [arange]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [step = 0.1 and start is not 0]

  - id: "a9f194cd"
    title: "gammainc: backward gives wrong values when x is above 17.9 and y is above 1.65 and the dtype is float16"
    example: "gammainc([100.], [2.]), in float16: got [inf], expected [0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 8, dtypes: [float16, float32]}
    covers:
      - ops: [gammainc]
        pass: [backward]
        kind: value
        as: [not finite, unclear]
        when: [always]

  - id: "e79d455e"
    title: "gammaincc: backward gives wrong values when x is above 3.09 and y is above 4.29 and the dtype is float16"
    example: "gammaincc([9.], [100.]), in float16: got [nan], expected [-0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 9, dtypes: [float16, float32]}
    covers:
      - ops: [gammaincc]
        pass: [backward]
        kind: value
        as: [not finite, unclear]
        when: [always]

  - id: "240d0b9c"
    title: "pinv: backward gives wrong values when A is not square and the dtype is complex"
    example: "pinv([[1+0j, 2+0j]]), in complex128, cotangent [[-0.47758159705494296-0.6384174615118641j], [0.9959771876994239-1.2470082154121878j]]: got [[-0.21666614167850085+0.12291121908452624j, -0.04310420699513989+0.2517877796913605j]], expected [[-0.21666614167850085+0.1276834923023728j, -0.04310420699513988+0.24940164308243754j]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [complex64, complex128]}
    covers:
      - ops: [pinv]
        pass: [backward, second_order]
        kind: value
        as: [far off]
        when: [A is not square and the dtype is complex]

  - id: "1f40fba9"
    title: "repeat_interleave: backward gives wrong values when dim < 0 and repeats > 1"
    example: "repeat_interleave([1., 2.], repeats=2, dim=-1), cotangent [1., 2., 3., 4.]: got [4., 6.], expected [3., 7.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [repeat_interleave]
        pass: [backward]
        kind: value
        as: [far off]
        when: [dim < 0 and repeats > 1]

  - id: "17268234"
    title: "tile: backward gives wrong values when dims > 1 and dims has fewer entries than the input has axes"
    example: "tile([[[1.]], [[2.]]], dims=[2, 1]), cotangent [[[1.], [2.]], [[3.], [4.]]]: got [[[4.]], [[6.]]], expected [[[3.]], [[7.]]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 88, dtypes: [float16, float32, float64, complex64, complex128]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: value
        as: [far off]
        when: [dims > 1 and dims has fewer entries than the input has axes]
      - ops: [tile]
        pass: [second_order]
        kind: value
        as: [far off, permuted]
        when: [dims > 1 and dims has fewer entries than the input has axes]

  - id: "de92c311"
    title: "sort: forward mode gives wrong values when x has 2 or more axes and x holds ties"
    example: "sort(x[5x5]), tangent of x [5x5] of 1.: got 2 at [2, 2], expected 1"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [jvp]
        kind: value
        as: [permuted]
        when: [x has 2 or more axes and x holds ties]

  - id: "c95c0603"
    title: "kron: backward gives wrong values when y has 3 or more axes and x.numel() is at least 2 and y.shape[1] is at least 2"
    example: "kron([1., 2.], [[[1.], [2.]]]), cotangent [[[1., 2.], [3., 4.]]]: got [5., 11.], expected [7., 10.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float32, float64]}
    covers:
      - ops: [kron]
        pass: [backward]
        kind: value
        as: [far off]
        when: ["y has 3 or more axes and x.numel() is at least 2 and y.shape[1] is at least 2"]

  - id: "afa4e19f"
    title: "kthvalue: forward mode gives the wrong shape"
    example: "kthvalue([[1.]], k=1), tangent of x [[1.]]: shape [1, 1]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [kthvalue]
        pass: [jvp]
        kind: shape
        when: [always]

  - id: "81ee9528"
    title: "diag: backward gives the wrong shape when x is not square"
    example: "diag([[1., 2.]]): shape [1, 1]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 21, dtypes: [float16, float32, float64, complex64]}
    covers:
      - ops: [diag]
        pass: [backward]
        kind: shape
        when: [x is not square]

  - id: "d0d59ad1"
    title: "matrix_norm: backward gives the wrong shape when keepdim = True"
    example: "matrix_norm([[1.]], keepdim=True): shape [1, 1, 1, 1]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 12, dtypes: [float32, float64]}
    covers:
      - ops: [matrix_norm]
        pass: [backward]
        kind: shape
        when: [keepdim = True]

  - id: "b6141d96"
    title: "repeat_interleave: backward gives the wrong shape when dim = -2"
    example: "repeat_interleave([[1.], [2.]], repeats=0, dim=-2): shape [2, 0]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 10, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_interleave]
        pass: [backward]
        kind: shape
        when: [dim = -2]

  - id: "5aff701c"
    title: "where: backward gives the wrong shape when y is broadcast"
    example: "where(True, [1., 2.], 1.): shape [2]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [where]
        pass: [backward]
        kind: shape
        when: [y is broadcast]

  - id: "4a7ad337"
    title: "sort: forward mode gives the wrong shape when x has 2 or more axes"
    example: "sort([[1.]]), tangent of x [[1.]]: shape [1, 1, 1]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [sort]
        pass: [jvp]
        kind: shape
        when: [x has 2 or more axes]

  - id: "d7e9c604"
    title: "permute: backward gives the wrong shape when dims < 0 and dims holds a 0"
    example: "permute([[1., 2.]], dims=[-1, 0]): shape [2, 1]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 20, dtypes: [float16, float32, float64, complex64]}
    covers:
      - ops: [permute]
        pass: [backward]
        kind: shape
        when: [dims < 0 and dims holds a 0]

  - id: "b2089050"
    title: "cumprod: forward gives wrong values when the length along dim is at least 18 and x.numel() is at least 24 and the dtype is uint8"
    example: "cumprod([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], dim=0), in uint8: got [1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800, 87178291200, 1307674368000, 20922789888000, 355687428096000, 6402373705728000, 121645100408832000, 2432902008176640000, 14197454024290336768, 17196083355034583040, 8128291617894825984, 10611558092380307456], expected [1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800, 87178291200, 1307674368000, 20922789888000, 355687428096000, 6402373705728000, 121645100408832000, 2432902008176640000, -4249290049419214848, -1250660718674968576, 8128291617894825984, -7835185981329244160]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [uint8]}
    covers:
      - ops: [cumprod]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["the length along dim is at least 18 and x.numel() is at least 24 and the dtype is uint8"]

  - id: "fb5822ca"
    title: "masked_fill: forward gives wrong values when value > 1 and x.numel() is a multiple of 2 and the dtype is bool"
    example: "masked_fill([True, True], [True], value=2), in bool: got [2, 2], expected [True, True]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [bool]}
    covers:
      - ops: [masked_fill]
        pass: [forward]
        kind: value
        as: [unclear]
        when: ["value > 1 and x.numel() is a multiple of 2 and the dtype is bool"]

  - id: "6224ae65"
    title: "ldexp: forward raises TypeError when the dtype is complex"
    example: "ldexp([1+0j], [-1]), in complex128: TypeError: ufunc 'ldexp' not supported for the input types, and the inputs could not be safely coerced to any supported types according to the casting rule ''safe''"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 15, dtypes: [complex64, complex128]}
    covers:
      - ops: [ldexp]
        pass: [forward, backward]
        kind: exception
        as: ["TypeError: ufunc Q not supported for the input types, and the inputs could not be safely coerced to any support"]
        when: [the dtype is complex]

  - id: "f2a30f21"
    title: "cholesky: backward raises TypeError when upper = True"
    example: "cholesky([[1.]], upper=True): TypeError: grad_cholesky() got an unexpected keyword argument 'upper'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 15, dtypes: [float32, float64, complex64, complex128]}
    covers:
      - ops: [cholesky]
        pass: [backward]
        kind: exception
        as: ["TypeError: grad_choleskyN got an unexpected keyword argument Q"]
        when: [upper = True]

  - id: "7db3fc14"
    title: "cross: backward raises ValueError when the shapes differ"
    example: "cross([[1., 2., 3.], [4., 5., 6.]], [[1., 2., 3.]], dim=1): ValueError: non-broadcastable output operand with shape (1,3) doesn't match the broadcast shape (2,3)"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32, float64]}
    covers:
      - ops: [cross]
        pass: [backward]
        kind: exception
        as: ["ValueError: array is not broadcastable to correct shape"]
        when: [the shapes differ]

  - id: "b8e9e705"
    title: "det: backward raises LinAlgError mostly when A lacks full rank and the dtype is float32 or complex128, or A has half of full rank, or A holds only zeros"
    example: "det([[0.]]): LinAlgError: Singular matrix"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 10, dtypes: [float32, float64, complex64]}
    covers:
      - ops: [det]
        pass: [backward]
        kind: exception
        as: ["LinAlgError: Singular matrix"]
        when: [always]

  - id: "6133c9ea"
    title: "diff: backward raises TypeError when an optional input is given"
    example: "diff([1.], 1, -1, [1., 2.]): TypeError: grad_diff() got an unexpected keyword argument 'prepend'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 153, dtypes: [float16, float32, float64, complex64]}
    covers:
      - ops: [diff]
        pass: [backward]
        kind: exception
        as: ["TypeError: grad_diffN got an unexpected keyword argument Q"]
        when: [an optional input is given]

  - id: "300e02d4"
    title: "eig: backward raises UFuncTypeError when A.shape[-1] is below 2"
    example: "eig([[1.]]): UFuncTypeError: Cannot cast ufunc 'add' output from dtype('complex64') to dtype('float32') with casting rule 'same_kind'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float32, float64]}
    covers:
      - ops: [eig]
        pass: [backward]
        kind: exception
        as: ["UFuncTypeError: Cannot cast ufunc Q output from dtype(Q) to dtype(Q) with casting rule Q"]
        when: ["A.shape[-1] is below 2"]

  - id: "323b6930"
    title: "einsum: backward raises ValueError when equation = \"iji->ij\""
    example: "einsum('iji->ij', [[[1.]]]): ValueError: einstein sum subscripts string includes output subscript 'i' multiple times"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [einsum]
        pass: [backward]
        kind: exception
        as: ["ValueError: einstein sum subscripts string includes output subscript Q multiple times"]
        when: ["equation = \"iji->ij\""]

  - id: "6fffd0d2"
    title: "nan_to_num: backward raises TypeError when any parameter is given"
    example: "nan_to_num([1.]): TypeError: <lambda>() got an unexpected keyword argument 'nan'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 133, dtypes: [float16, float32, float64]}
    covers:
      - ops: [nan_to_num]
        pass: [backward]
        kind: exception
        as: ["TypeError: <lambda>N got an unexpected keyword argument Q"]
        when: [any parameter is given]

  - id: "a39799a9"
    title: "pinv: backward raises TypeError when hermitian = True or rtol > 0"
    example: "pinv([[1.]], hermitian=True): TypeError: grad_pinv() got an unexpected keyword argument 'hermitian'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [pinv]
        pass: [backward]
        kind: exception
        as: ["TypeError: grad_pinvN got an unexpected keyword argument Q"]
        when: [hermitian = True, rtol > 0]

  - id: "eadd9719"
    title: "repeat_interleave: backward raises TypeError when x is 0-d"
    example: "repeat_interleave(1., repeats=0): TypeError: 'numpy.float64' object cannot be interpreted as an integer"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float16, float32, float64]}
    covers:
      - ops: [repeat_interleave]
        pass: [backward]
        kind: exception
        as: ["TypeError: Q object cannot be interpreted as an integer"]
        when: [x is 0-d]

  - id: "947b493f"
    title: "roll: backward raises TypeError when shifts is a list"
    example: "roll([1.], shifts=[1, -1], dims=[-1, 0]): TypeError: bad operand type for unary -: 'tuple'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 28, dtypes: [float16, float32, float64, complex64]}
    covers:
      - ops: [roll]
        pass: [backward]
        kind: exception
        as: ["TypeError: bad operand type for unary -: Q"]
        when: [shifts is a list]

  - id: "d3a3b2e4"
    title: "rot90: backward raises TypeError when dims != [0, 1]"
    example: "rot90([[1.]], dims=[1, 0]): TypeError: <lambda>() got an unexpected keyword argument 'axes'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 73, dtypes: [float16, float32, float64, complex64, complex128]}
    covers:
      - ops: [rot90]
        pass: [backward]
        kind: exception
        as: ["TypeError: <lambda>N got an unexpected keyword argument Q"]
        when: ["dims != [0, 1]"]

  - id: "c5acc1ea"
    title: "tile: backward raises ZeroDivisionError when dims holds a 0"
    example: "tile([1.], dims=[2, 0]): ZeroDivisionError: integer modulo by zero"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 10, dtypes: [float16, float32, float64, complex64]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: exception
        as: ["ZeroDivisionError: integer modulo by zero"]
        when: [dims holds a 0]

  - id: "184d9262"
    title: "where: backward raises ValueError when x is broadcast"
    example: "where(True, [1.], [1., 2.]): ValueError: non-broadcastable output operand with shape (1,) doesn't match the broadcast shape (2,)"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 22, dtypes: [float16, float32, float64]}
    covers:
      - ops: [where]
        pass: [backward]
        kind: exception
        as: ["ValueError: array is not broadcastable to correct shape",
          "ValueError: non-broadcastable output operand with shape N doesn't match the broadcast shape N"]
        when: [x is broadcast, y is broadcast]

  - id: "40d1b0d8"
    title: "diff: backward raises TypeError when n > 0 and x needs no gradient"
    example: "diff([1.], 1, -1, [1., 2.]): TypeError: an array of dtype object is no tensor of numbers"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 5, dtypes: [float32]}
    covers:
      - ops: [diff]
        pass: [backward]
        kind: exception
        as: ["TypeError: an array of dtype object is no tensor of numbers"]
        when: [always]

  - id: "be91d70a"
    title: "matrix_norm: backward raises AxisError when keepdim = False and A is 2-d"
    example: "matrix_norm([[1.]]): AxisError: axis -2 is out of bounds for array of dimension 1"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 63, dtypes: [float32, float64, complex64, complex128]}
    covers:
      - ops: [matrix_norm]
        pass: [backward]
        kind: exception
        as: ["AxisError: axis N is out of bounds for array of dimension N"]
        when: [keepdim = False and A is 2-d]

  - id: "f77c5371"
    title: "matrix_norm: backward raises ValueError when dim < 0 and A.shape[0] is at least 2"
    example: "matrix_norm([[[1.], [2.], [3.]], [[4.], [5.], [6.]]]): ValueError: operands could not be broadcast together with shapes (1,2,1) (2,3,1)"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 11, dtypes: [float32, float64]}
    covers:
      - ops: [matrix_norm]
        pass: [backward]
        kind: exception
        as: ["ValueError: operands could not be broadcast together with shapes N"]
        when: ["dim < 0 and A.shape[0] is at least 2"]

  - id: "f7584639"
    title: "solve: backward raises ValueError mostly when the leading axes differ and the number of rows of B is above 2"
    example: "solve([[1., 2.], [3., 4.]], [[[1.], [2.]], [[3.], [4.]]]): ValueError: non-broadcastable output operand with shape (2,2) doesn't match the broadcast shape (2,2,2,2)"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [solve]
        pass: [backward]
        kind: exception
        as: ["ValueError: non-broadcastable output operand with shape N doesn't match the broadcast shape N"]
        when: [always]

  - id: "3bc43f72"
    title: "tile: backward raises ValueError when dims > 1 and dims has fewer entries than the input has axes"
    example: "tile([[1.]], dims=[3]): ValueError: array split does not result in an equal division"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 22, dtypes: [float16, float32, float64]}
    covers:
      - ops: [tile]
        pass: [backward]
        kind: exception
        as: ["ValueError: array split does not result in an equal division"]
        when: [dims > 1 and dims has fewer entries than the input has axes]

  - id: "b3cd8be0"
    title: "repeat_each: backward raises TypeError"
    example: "repeat_each([1., 2.], [1, 3], dim=0): TypeError: only integer scalar arrays can be converted to a scalar index"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 111, dtypes: [float16, float32, float64, complex64, complex128]}
    covers:
      - ops: [repeat_each]
        pass: [backward]
        kind: exception
        as: ["TypeError: only integer scalar arrays can be converted to a scalar index"]
        when: [always]

  - id: "c3fcf54b"
    title: "tan: backward gives wrong values when |x| is above 80 and the dtype is complex64, or |x| is above 600"
    example: "tan([0.04-200j]), in complex64: got [complex(nan, nan)], expected [complex(0, -0.0)]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [complex64, complex128]}
    covers:
      - ops: [tan]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "0dfed390"
    title: "tanh: backward gives wrong values when |x| is at least 60 and the dtype is complex64, or |x| is above 400"
    example: "tanh([200-0.02j]), in complex64: got [complex(nan, nan)], expected [0+0j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [complex64, complex128]}
    covers:
      - ops: [tanh]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "9de69013"
    title: "std: forward gives wrong values when |x| is above 254 and the dtype is float16"
    example: "std([-1000., 1.]), in float16: got inf, expected 708."
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [std]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]
      - ops: [std]
        pass: [backward]
        kind: value
        as: [zero]
        when: [the dtype is float16]

  - id: "1a960d66"
    title: "var: forward gives wrong values when dim is None and |x| is above 254 and the dtype is float16"
    example: "var([1., 1., 1., 1., 1., 1., 1., 1., 1., -1000., 1., 1., 1., 1., 1., 1.]), in float16: got inf, expected 62624."
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [var]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "cae6560d"
    title: "vector_norm: forward gives wrong values when ord > 0 and |x| is at least 256 and the dtype is float16"
    example: "vector_norm([-1000.]), in float16: got inf, expected 1000."
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float16]}
    covers:
      - ops: [vector_norm]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [ord > 0 and the dtype is float16]
      - ops: [vector_norm]
        pass: [backward]
        kind: value
        as: [zero]
        when: [ord > 0 and the dtype is float16]

  - id: "e4d36065"
    title: "sinc: forward gives wrong values mostly when |x| is at least 130 and the dtype is float16"
    example: "sinc([-303.5]), in float16: got [-0.000934], expected [-0.001049]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [sinc]
        pass: [forward]
        kind: value
        as: [not finite, unclear]
        when: [the dtype is float16]

  - id: "0f561779"
    title: "conv2d: forward gives wrong values in some cases when |input| is above 24100 and the dtype is float16"
    example: "conv2d([[[30000.], [1.]], [[1.], [10000.]]], [[[[-2.4], [1.]], [[1.], [1.]]]]), in float16: got [[[-inf]]], expected [[[-62016.]]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [conv2d]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "b5452905"
    title: "log10: backward gives wrong values in some cases when x is between 0 and 4.62e-5 and the dtype is float16"
    example: "log10([1e-5]), in float16: got [inf], expected [43360.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [log10]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "a3d46e77"
    title: "conv3d: forward gives wrong values"
    example: "conv3d([[[[-20000., 1.]]], [[[10000., 1.]]]], [[[[[4.]]], [[[2.]]]]]), in float16: got [[[[-inf, 6.]]]], expected [[[[-60000., 6.]]]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [conv3d]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "08c3f12f"
    title: "log1p: forward gives wrong values"
    example: "log1p([2e-7-9e-10j]), in complex128: got [1.999999798947315e-7-8.999998200000361e-10j], expected [1.9999998000040766e-7-8.999998200000361e-10j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [complex64, complex128]}
    covers:
      - ops: [log1p]
        pass: [forward]
        kind: value
        as: [far off]
        when: [always]

  - id: "5302957f"
    title: "log_ndtr: backward gives wrong values when x is below -3e6 and the dtype is float32, or x is below -4e6"
    example: "log_ndtr([-1e25]): got [inf], expected [1e25]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 5, dtypes: [float32, float64]}
    covers:
      - ops: [log_ndtr]
        pass: [backward]
        kind: value
        as: [far off]
        when: [always]

  - id: "031e52fc"
    title: "cumsum: forward gives wrong values mostly when x holds only huge values and the dtype is float16"
    example: "cumsum([40000., 40000., -40000.], dim=0), in float16: got [40000., inf, inf], expected [40000., inf, 40000.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16]}
    covers:
      - ops: [cumsum]
        pass: [forward]
        kind: value
        as: [not finite, unclear]
        when: [always]
      - ops: [cumsum]
        pass: [backward]
        kind: value
        as: [unclear]
        when: [always]

  - id: "daaa3324"
    title: "eig: backward gives wrong values when A has a tiny norm and the dtype is float64 or complex128"
    example: "eig(A[7x7]), in float64, cotangent [1.219311891121615+1.454839313247626j, -2.1032159592089648+0.6693655215203513j, 0.35040812545926725-0.49062196978389977j, 1.072850149893405+0.3698877966847618j, -1.037712602673161-1.5656454557720845j, -1.1598835885939396-2.45043549099304j, 0.7471026121566192-0.3587661747040417j] and [7x7]: got 1.4046858392646931e+20 at [6, 2], expected 5.888086234830522e+66"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float64]}
    covers:
      - ops: [eig]
        pass: [backward]
        kind: value
        as: [factor 2.1e-48]
        when: [A has a tiny norm and the dtype is float64 or complex128]

  - id: "7bb94e9f"
    title: "trapezoid: forward gives wrong values when x is not given and y holds only huge values and the dtype is float16"
    example: "trapezoid([30000., 40000., -30000., -40000.], dx=1.0), in float16: got nan, expected 5000."
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [trapezoid]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [x is not given and y holds only huge values and the dtype is float16]

  - id: "ef78aa2e"
    title: "digamma: backward ends the process"
    example: "digamma([-13760619165.777367]), in float64: the process gave no answer within 120 s"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float64]}
    covers:
      - ops: [digamma]
        pass: [backward]
        kind: crash
        as: [the process gave no answer within N s]
        when: [always]

  - id: "8cc82587"
    title: "conv1d: forward gives wrong values in some cases when |input| is above 31300 and the dtype is float16"
    example: "conv1d([[36992., 1.], [1., 30000.]], [[[-4., -1.], [2., 3.]]]), in float16: got [[-inf]], expected [[-57952.]]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float16]}
    covers:
      - ops: [conv1d]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [the dtype is float16]

  - id: "33455ba8"
    title: "i0e, i1e: forward gives wrong values when |x| is above 1.07e9"
    example: "i0e([-1e10]): got [nan], expected [3.989423e-6]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 38, dtypes: [float16, float32, float64, int64]}
    covers:
      - ops: [i0e, i1e]
        pass: [forward, backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "b91be688"
    title: "angle: backward gives wrong values when |x| is above 0, and either |x| is below 5.42e-20 and the dtype is float32, or |x| is below 7.46e-155"
    example: "angle([-1e-36]): got [nan], expected [0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 5, dtypes: [float32, float64]}
    covers:
      - ops: [angle]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "44d3d103"
    title: "atan2: backward gives wrong values when |x| is below 2.65e-23 and |y| is below 8e-22 and the dtype is float32"
    example: "atan2([0.], [1e-38]): got [inf], expected [1.0000001e38]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 5, dtypes: [float16, float32, float64]}
    covers:
      - ops: [atan2]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "ea61afe2"
    title: "sinc: backward gives wrong values when |x| is between 0 and 2.65e-23 and the dtype is float32 or complex64"
    example: "sinc([1e-39]): got [nan], expected [0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 13, dtypes: [float16, float32, float64, complex64, complex128]}
    covers:
      - ops: [sinc]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "eb940093"
    title: "div: backward gives wrong values when rounding_mode is None and |x| is below 1.99e-28 and |y| is between 0 and 6.69e-22 and the dtype is float32 or complex64"
    example: "div([-1e-39], [-1e-34]): got [inf], expected [1.0000001e29]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4, dtypes: [float32, float64]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [rounding_mode is None and the dtype is float32 or complex64, rounding_mode is None]

  - id: "8ce81152"
    title: "i1e: backward gives wrong values when |x| is above 0, and either |x| is below 2.94e-39, or |x| is below 1.53e-5 and the dtype is float16"
    example: "i1e([1e-39]): got [inf], expected [0.5]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float16, float32]}
    covers:
      - ops: [i1e]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "77091526"
    title: "div: backward gives wrong values mostly when |y| is above 2e154"
    example: "div([1+0j], [6e154-3e154j]), in complex128: got [complex(nan, nan)], expected [-1.3333333333333e-310-1.7777777777778e-310j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 7, dtypes: [float16, complex64, complex128]}
    covers:
      - ops: [div]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [always]

  - id: "e3b81ec9"
    title: "reciprocal: backward gives wrong values when |x| is above 2e154, or |x| is above 3e19 and the dtype is complex64, or |x| is at least 256 and the dtype is float16"
    example: "reciprocal([-7e154-1e154j]), in complex128: got [complex(nan, nan)], expected [-1.92e-310+5.6000000000003e-311j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float16, complex64, complex128]}
    covers:
      - ops: [reciprocal]
        pass: [backward]
        kind: value
        as: [not finite, zero]
        when: [always]

  - id: "55fc1b63"
    title: "lgamma: forward gives wrong values when x holds -inf"
    example: "lgamma([-inf]): got [-inf], expected [inf]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 8, dtypes: [float16, float32, float64]}
    covers:
      - ops: [lgamma]
        pass: [forward]
        kind: value
        as: [infinity misplaced]
        when: [x holds -inf]

  - id: "70c56db5"
    title: "i1: backward gives wrong values when |x| is below 3.71e-308"
    example: "i1([-1e-308]), in float64: got [nan], expected [0.5]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float64]}
    covers:
      - ops: [i1]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "748f7494"
    title: "polygamma: forward gives wrong values when n = 1 and x holds -inf"
    example: "polygamma(1, [-inf]): got [inf], expected [nan]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 6, dtypes: [float16, float32, float64]}
    covers:
      - ops: [polygamma]
        pass: [forward]
        kind: value
        as: [NaN lost]
        when: [n = 1 and x holds -inf]

  - id: "e188f13f"
    title: "pow: backward gives wrong values when x holds NaN or inf and y holds a zero"
    example: "pow([nan], [0.]): got [nan], expected [0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 9, dtypes: [float16, float32, float64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [x holds NaN or inf and y holds a zero]
      - ops: [pow_scalar]
        pass: [backward]
        kind: value
        as: [not finite]
        when: [always]

  - id: "406cce6e"
    title: "sgd: forward gives wrong values when lr > 0 and len(grads) is above 4 and grads holds an infinity"
    example: "sgd([1.], [[1.], [1.], [1.], [inf], [1.]], lr=1.0, momentum=0.0, dampening=0.0, weight_decay=0.0): got [nan], expected [-inf]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32, float64]}
    covers:
      - ops: [sgd]
        pass: [forward]
        kind: value
        as: [not finite]
        when: [lr > 0 and grads holds an infinity]

  - id: "be5c114d"
    title: "solve_triangular: backward raises ValueError when the cotangent holds inf or the cotangent holds NaN"
    example: "solve_triangular([[1.]], [[1.]]), cotangent inf, cotangent [[inf]]: ValueError: array must not contain infs or NaNs"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float32]}
    covers:
      - ops: [solve_triangular]
        pass: [backward]
        kind: exception
        as: ["ValueError: array must not contain infs or NaNs"]
        when: [the cotangent holds inf, the cotangent holds NaN]

  - id: "962b5e43"
    title: "pow: backward gives wrong values when y is float64"
    example: "pow([0.5], [1.]), y float64: got [-0.3465735912322998], expected [-0.34657359027997264]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float16, float32, complex64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [y is float64]

  - id: "b1c80c1c"
    title: "pow: backward gives wrong values when y is complex128 and the dtype is float16, float32 or complex64"
    example: "pow([0.5], [1+0j]), y complex128: got [-0.3465735912322998+0j], expected [-0.34657359027997264+0j]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [complex64]}
    covers:
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: ["y is complex128 and the dtype is float16, float32 or complex64"]

  - id: "7859d6ff"
    title: "i1e: forward gives wrong values when |x| is above 0 and at most 8e-305"
    example: "i1e([-1e-305]), in float64: got [0.], expected [-5.000000000000001e-306]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [float64]}
    covers:
      - ops: [i1e]
        pass: [forward]
        kind: value
        as: [zero]
        when: [always]
      - ops: [i1e]
        pass: [backward]
        kind: value
        as: [far off, zero]
        when: [always]

  - id: "9205de9f"
    title: "abs: the second derivative gives wrong values when |x| is between 0 and 0.13 and the dtype is float16 or float32"
    example: "abs([-0.01]), use=second_order, cotangent [0.6691472]: got [7.6293945e-6], expected [0.]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [abs]
        pass: [second_order]
        kind: value
        as: [unclear]
        when: [the dtype is float16 or float32]

  - id: "5a2c2645"
    title: "einsum, pow, reciprocal: forward computes in another dtype"
    example: "reciprocal([False]), in bool: got [0.], expected [inf]"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 61, dtypes: [float32, uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [einsum]
        pass: [forward]
        kind: value
        as: [unclear]
        when: [always]
      - ops: [pow]
        pass: [backward]
        kind: value
        as: [slightly off]
        when: [always]
      - ops: [reciprocal]
        pass: [forward]
        kind: value
        as: [far off, infinity misplaced, zero]
        when: [always]

  - id: "2a0051d1"
    title: "acos, acosh, asin, asinh and 37 more ops: integers give another floating dtype"
    example: "acosh([True]), in bool: float16"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1740, dtypes: [uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [acos, acosh, asin, asinh, atan, atan2, atanh, copysign, cos, cosh, deg2rad, exp,
          exp2, expm1, log, log10, log1p, log2, rad2deg, sin, sinh, sqrt, tan, tanh]
        pass: [forward]
        kind: dtype
        as: [float16, float64]
        when: [always]
      - ops: [clamp, digamma, div, erf, erfc, erfinv, i0, i0e, i1, i1e, lgamma, log_ndtr, logit,
          ndtr, polygamma, pow_scalar, sigmoid, sinc]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]

  - id: "7325a845"
    title: "add, atan2, block_diag, cat and 18 more ops: mixed dtypes are promoted to another dtype"
    example: "cov([1+0j, 2+0j, 3+0j]), in complex64: complex128"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 187, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool, complex64]}
    covers:
      - ops: [add, cat, stack, sub, where]
        pass: [forward]
        kind: dtype
        as: [complex128, float32, float64]
        when: [always]
      - ops: [atan2, mul]
        pass: [forward, backward]
        kind: dtype
        as: [float32, float64]
        when: [always]
      - ops: [block_diag]
        pass: [forward]
        kind: dtype
        as: [complex128, float64]
        when: [always]
      - ops: [clamp_between, floor_divide, fmax, fmin, fmod, maximum, minimum, remainder]
        pass: [forward]
        kind: dtype
        as: [float32, float64]
        when: [always]
      - ops: [copysign]
        pass: [forward]
        kind: dtype
        as: [float16, float32, float64]
        when: [always]
      - ops: [cov, graph_diamond, graph_reuse]
        pass: [forward]
        kind: dtype
        as: [complex128]
        when: [always]
      - ops: [div, kron, outer]
        pass: [forward, backward]
        kind: dtype
        as: [complex128, float32, float64]
        when: [always]
      - ops: [fmax, fmin, maximum, minimum, remainder, where]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [always]
      - ops: [gammainc, gammaincc]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]
      - ops: [gammainc, gammaincc]
        pass: [backward]
        kind: dtype
        as: [float32, float64]
        when: [always]

  - id: "f05ddd02"
    title: "cumprod, cumsum, einsum, lstsq and 6 more ops: an integer result has another dtype"
    example: "lstsq([[1.]], [[1.]], driver='gelsd'): int32"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 167, dtypes: [float32, float64, uint8, int8, int16, int32, bool]}
    covers:
      - ops: [cumprod, cumsum, nansum, prod, prod_axes, sum, trace]
        pass: [forward]
        kind: dtype
        as: [uint64]
        when: [always]
      - ops: [einsum]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int8, uint8]
        when: [always]
      - ops: [lstsq]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]
      - ops: [square]
        pass: [forward]
        kind: dtype
        as: [int8]
        when: [always]

  - id: "5ea5c5f7"
    title: "eig, eigvals, lstsq: a result has another dtype where complex numbers meet real ones"
    example: "eig([[1.]]): float32"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 20, dtypes: [float32, float64, complex64, complex128]}
    covers:
      - ops: [eig, eigvals]
        pass: [forward]
        kind: dtype
        as: [float32, float64]
        when: [always]
      - ops: [lstsq]
        pass: [forward]
        kind: dtype
        as: [int32]
        when: [always]

  - id: "9cf65aef"
    title: "erfinv, heaviside, i0e, i1e, lu: results are float32 where another dtype is expected"
    example: "lu([[1+0j, 2+0j]]), in complex64: float32"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 111, dtypes: [float16, int16, complex64]}
    covers:
      - ops: [erfinv, i0e, i1e]
        pass: [forward, backward]
        kind: dtype
        as: [float32]
        when: [always]
      - ops: [heaviside, lu]
        pass: [forward]
        kind: dtype
        as: [float32]
        when: [always]

  - id: "31d6c2e8"
    title: "histc, masked_fill: results are int64 where another dtype is expected"
    example: "histc([1.], bins=1, min=-2, max=2): int64"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 64, dtypes: [float32, float64, bool]}
    covers:
      - ops: [histc, masked_fill]
        pass: [forward]
        kind: dtype
        as: [int64]
        when: [always]

  - id: "9a3e8286"
    title: "reciprocal: integers give no floating result"
    example: "reciprocal([True]), in bool: int8"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 61, dtypes: [uint8, int8, int16, int32, int64, bool]}
    covers:
      - ops: [reciprocal]
        pass: [forward]
        kind: dtype
        as: [int16, int32, int64, int8, uint8]
        when: [always]

  - id: "7e064423"
    title: "amax, amin, bincount, cholesky and 45 more ops: results are float64 where another dtype is expected when the dtype is float16, float32, uint8, int8, int16, int32, int64, bool, complex64 or complex128"
    example: "diag_embed([1.]): float64"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 4135, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool, complex64, complex128]}
    covers:
      - ops: [amax, amin, cholesky, diff, eig, eigh, einsum, exp2, log10, log2, masked_fill, max,
          maximum_scalar, mean, min, minimum_scalar, pinv, rfft, rfft2, rfftn, std, svd, trace,
          var]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: ["the dtype is float16, float32, uint8, int8, int16, int32, int64, bool, complex64 or complex128"]
      - ops: [bincount, corrcoef, cov, diag_embed, erf, erfc, heaviside, logit, lu, median, sgd]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: ["the dtype is float16, float32, uint8, int8, int16, int32, int64, bool, complex64 or complex128"]
      - ops: [digamma, gammainc, gammaincc, i0, lgamma, log_ndtr, ndtr, polygamma, sigmoid]
        pass: [forward, backward]
        kind: dtype
        as: [float64]
        when: ["the dtype is float16, float32, uint8, int8, int16, int32, int64, bool, complex64 or complex128"]
      - ops: [fmax, fmin, maximum, minimum, where]
        pass: [backward, jvp]
        kind: dtype
        as: [float64]
        when: ["the dtype is float16, float32, uint8, int8, int16, int32, int64, bool, complex64 or complex128"]

  - id: "5048693b"
    title: "cholesky, corrcoef, cov, eig and 15 more ops: results are complex128 where another dtype is expected when the dtype is complex64"
    example: "corrcoef([1+0j, 2+0j, 3+0j]), in complex64: complex128"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 344, dtypes: [complex64]}
    covers:
      - ops: [cholesky, eig, eigh, exp2, irfft, irfft2, irfftn, log10, log2, masked_fill, mean,
          pinv, std, svd, trace, var]
        pass: [backward]
        kind: dtype
        as: [complex128]
        when: [the dtype is complex64]
      - ops: [corrcoef, cov, sgd]
        pass: [forward]
        kind: dtype
        as: [complex128]
        when: [the dtype is complex64]

  - id: "fdc5f3e2"
    title: "cat: backward raises UFuncTypeError when len(tensors) is at least 2 and tensors is float32 and the dtype is complex"
    example: "cat([[1.], [1+0j]]), in complex128, tensors[0] float32: UFuncTypeError: Cannot cast ufunc 'add' output from dtype('complex128') to dtype('float32') with casting rule 'same_kind'"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 2, dtypes: [complex64, complex128]}
    covers:
      - ops: [cat]
        pass: [backward]
        kind: exception
        as: ["UFuncTypeError: Cannot cast ufunc Q output from dtype(Q) to dtype(Q) with casting rule Q"]
        when: [tensors is float32 and the dtype is complex]

  - id: "45c392eb"
    title: "add, copysign, div, floor_divide and 6 more ops: a Python number gives the result another dtype"
    example: "remainder_of_scalar([1], number=2.5), in int16: float64"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 133, dtypes: [float16, float32, uint8, int8, int16, int32, int64, bool, complex64]}
    covers:
      - ops: [add, div, floor_divide, fmod, mul, remainder, remainder_of_scalar, sub, where]
        pass: [forward]
        kind: dtype
        as: [float64]
        when: [always]
      - ops: [copysign]
        pass: [forward]
        kind: dtype
        as: [float16, float64]
        when: [always]
      - ops: [pow]
        pass: [backward]
        kind: dtype
        as: [float64]
        when: [always]
      - ops: [where]
        pass: [backward]
        kind: dtype
        as: [complex128, float64]
        when: [always]

  - id: "6f843324"
    title: "block_diag: accepts a call in which a block has three axes"
    example: "block_diag([[1., 2.], [3., 4.]], [[[1., 2.], [3., 4.]], [[5., 6.], [7., 8.]]]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [block_diag]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "b6934f2a"
    title: "clamp: accepts a call in which there is no bound"
    example: "clamp([1.]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [clamp]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "2591d6cd"
    title: "index_select: accepts a call in which the index is a matrix"
    example: "index_select([[1., 2., 3.], [4., 5., 6.]], dim=0, index=[[1, 1], [1, 0]]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [index_select]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "cce0c53b"
    title: "isclose: accepts a call in which rtol is negative"
    example: "isclose([1.], [1.], rtol=-1.0): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [isclose]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "d5b895b2"
    title: "lu_factor: accepts a call in which the input has one axis"
    example: "lu_factor([1., 2., 3.]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [lu_factor]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "9898a2af"
    title: "outer: accepts a call in which an operand is a matrix"
    example: "outer([[1., 2., 3.], [4., 5., 6.]], [1., 2., 3.]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [outer]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "fafbe7eb"
    title: "pad: accepts a call in which the reflection is longer than the axis"
    example: "pad([[1., 2., 3.], [4., 5., 6.]], pad=[3, 0], mode='reflect'): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [pad]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "3f5ebbee"
    title: "polygamma: accepts a call in which n is negative"
    example: "polygamma(-1, [1.]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [polygamma]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "7a4fcdd9"
    title: "roll: accepts a call in which the lists differ in length"
    example: "roll([[1., 2., 3.], [4., 5., 6.]], shifts=[1, 1], dims=[0]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 1, dtypes: [float32]}
    covers:
      - ops: [roll]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "f7b686f1"
    title: "trace, tril, triu: accepts a call in which the input is not a matrix"
    example: "trace([[[1., 2.], [3., 4.]], [[5., 6.], [7., 8.]]]): a result"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 3, dtypes: [float32]}
    covers:
      - ops: [trace, tril, triu]
        pass: [forward]
        kind: no_error
        when: [always]

  - id: "5c78a23c"
    title: "all, any: results are bool where another dtype is expected when the dtype is uint8"
    example: "all([1]), in uint8: bool"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 39, dtypes: [uint8]}
    covers:
      - ops: [all, any]
        pass: [forward]
        kind: dtype
        as: [bool]
        when: [the dtype is uint8]

  - id: "a999d198"
    title: "heaviside: results are float16 where another dtype is expected when the dtype is uint8, int8 or bool"
    example: "heaviside([True], [True]), in bool: float16"
    note: ""
    seen: {subject: autograd 1.9.1, level: quick, seed: 0, cases: 33, dtypes: [uint8, int8, bool]}
    covers:
      - ops: [heaviside]
        pass: [forward]
        kind: dtype
        as: [float16]
        when: ["the dtype is uint8, int8 or bool"]

supported:
  - dtypes: [complex64, complex128]
    levels: [quick]
    ops: [conj, imag, irfft, irfft2, irfftn, ldexp, real, sgn]
  - dtypes: [float16, float32]
    levels: [quick]
    ops: [gammainc, gammaincc]
  - dtypes: [float16, float32, float64]
    levels: [quick]
    ops: [hypot, linspace, logaddexp, logaddexp2, logspace, nextafter]
  - dtypes: [float16, float32, float64, complex64, complex128]
    levels: [quick]
    ops: [conv1d, conv2d, conv3d, logsumexp, mean, pow, std, var, vector_norm]
  - dtypes: [float16, float32, float64, int32, int64]
    levels: [quick]
    ops: [arange]
  - dtypes: [float16, float32, float64, int64]
    levels: [quick]
    ops: [digamma, i0, i0e, i1e, lgamma, log_ndtr, ndtr, polygamma]
  - dtypes: [float16, float32, float64, int64, bool, complex64, complex128]
    levels: [quick]
    ops: [tensor_split]
  - dtypes: [float16, float32, float64, uint8, int32, int64]
    levels: [quick]
    ops: [bucketize, isin, searchsorted]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [argmax, argmin, atan2, ceil, clamp, floor, floor_divide, kthvalue, maximum_scalar,
      minimum_scalar, remainder, round, sign, trunc]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [amax, amin, argsort, deg2rad, erf, erfc, erfinv, eye, fmax, fmin, full, ge, gt,
      heaviside, le, logit, lt, masked_select, max, maximum, min, minimum, rad2deg, sigmoid,
      signbit, unique]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool, complex64,
      complex128]
    levels: [quick]
    ops: [acos, acosh, add, all, any, asin, asinh, atan, atanh, cat, chunk, clone, cos, cosh,
      count_nonzero, cumsum, detach, diag, diag_embed, diff, embedding, eq, exp, exp2, expand,
      expm1, flatten, flip, full_like, getitem, index_select, isclose, isfinite, isinf, isnan,
      kron, log, log10, log1p, log2, logical_and, logical_not, logical_or, logical_xor,
      masked_fill, movedim, mul, nan_to_num, narrow, ne, nonzero, ones_like, outer, pad,
      permute, prod, reciprocal, repeat_interleave, reshape, roll, rot90, select, sin, sinc,
      sinh, split, sqrt, square, squeeze, stack, sum, tan, tanh, tile, to, transpose, tril,
      triu, unflatten, unsqueeze, where, zeros_like]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, complex64,
      complex128]
    levels: [quick]
    ops: [abs, bmm, cross, div, dot, einsum, inner, matmul, mm, mv, neg, sub, tensordot, trace]
  - dtypes: [float32, float64]
    levels: [quick]
    ops: [bincount, histc, rfft, rfft2, rfftn]
  - dtypes: [float32, float64, complex64]
    levels: [quick]
    ops: [qr, svd]
  - dtypes: [float32, float64, complex64, complex128]
    levels: [quick]
    ops: [angle, cholesky, det, eig, eigh, fft, fft2, fftn, ifft, ifft2, ifftn, inv, lstsq,
      matrix_norm, matrix_rank, pinv, sgd, slogdet, solve, solve_triangular, svdvals]
  - dtypes: [float32, float64, int64]
    levels: [quick]
    ops: [i1]
  - dtypes: [float32, float64, int64, complex64, complex128]
    levels: [quick]
    ops: [fftshift, ifftshift]
  - dtypes: [float32, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    levels: [quick]
    ops: [prod_axes]
  - dtypes: [float64]
    levels: [quick]
    ops: [blackman_window, fftfreq, hamming_window, hann_window, kaiser_window, rand_like,
      randn_like, rfftfreq]
  - dtypes: [int32, int64]
    levels: [quick]
    ops: [lcm, randint]
  - dtypes: [int64]
    levels: [quick]
    ops: [randperm, tril_indices, triu_indices]
  - dtypes: [int64, bool]
    levels: [quick]
    ops: [block_diag, meshgrid]
  - dtypes: [uint8, int8, int16, int32, int64]
    levels: [quick]
    ops: [bitwise_left_shift, bitwise_right_shift, fmod, gcd, median]
  - dtypes: [uint8, int8, int16, int32, int64, bool]
    levels: [quick]
    ops: [bitwise_and, bitwise_not, bitwise_or, bitwise_xor, copysign, cumprod, diagonal,
      gather, nansum, sort, take, take_along_dim, unbind]
  - dtypes: [float16, float32, float64]
    by_expr: true
    levels: [quick]
    ops: [apply_rotary, rotary_embedding, to_integer]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [remainder_of_scalar]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, bool, complex64,
      complex128]
    by_expr: true
    levels: [quick]
    ops: [index_by_mask, index_by_tensors, repeat_each]
  - dtypes: [float16, float32, float64, uint8, int8, int16, int32, int64, complex64,
      complex128]
    by_expr: true
    levels: [quick]
    ops: [pow_scalar]
  - dtypes: [float32]
    by_expr: true
    levels: [quick]
    ops: [graph_deep_chain]
  - dtypes: [float32, float64]
    by_expr: true
    levels: [quick]
    ops: [adam_uncorrected, dampened_accumulator, graph_detached_branch, graph_doubling,
      graph_intermediate_output, graph_residual, graph_unequal_branches, graph_unused_branch,
      lamb, running_mean_accumulator, twice_squared]
  - dtypes: [float32, float64, complex64, complex128]
    by_expr: true
    levels: [quick]
    ops: [graph_broadcast_reuse, graph_diamond, graph_reuse]
  - dtypes: [uint8, int8, int16, int32, int64]
    by_expr: true
    levels: [quick]
    ops: [clamp_between, pow_integer]
  - dtypes: [complex128]
    forward_only: true
    levels: [quick]
    ops: [qr, svd]
  - dtypes: [complex64]
    forward_only: true
    levels: [quick]
    ops: [logaddexp, masked_select, sigmoid]
  - dtypes: [complex64, complex128]
    forward_only: true
    levels: [quick]
    ops: [hfft, vdot]
  - dtypes: [float16, float32, float64]
    forward_only: true
    levels: [quick]
    ops: [copysign, fmod, frac, frexp, ldexp, median, nanmean, nansum, sort]
  - dtypes: [float16, float32, float64, complex64, complex128]
    forward_only: true
    levels: [quick]
    ops: [block_diag, corrcoef, cov, cumprod, diagonal, gather, meshgrid, take, take_along_dim,
      trapezoid, unbind, vecdot]
  - dtypes: [float32, float64]
    forward_only: true
    levels: [quick]
    ops: [ihfft, nanquantile, quantile]
  - dtypes: [float32, float64, complex64, complex128]
    forward_only: true
    levels: [quick]
    ops: [cholesky_solve, cond, eigvals, eigvalsh, lu, lu_factor, lu_solve, matrix_exp,
      matrix_power, multi_dot]
  - dtypes: [complex64]
    forward_only: true
    by_expr: true
    levels: [quick]
    ops: [dynamic_slice, setitem]
  - dtypes: [float16, float32, float64]
    forward_only: true
    by_expr: true
    levels: [quick]
    ops: [clamp_between]

limits:
  - reason: "Can't handle extra leading dims"
    pass: backward
    cases:
      expand: "acbwm axdff djilr gqtkm hgyge hmmps jmuni joznv jrtuv lkdxo ltlbd manyd mikeb
        msxoe mvogf npuro ntmxk obmag ocjoa pqkox qaihz qmpwv schyc second_order:float32
        second_order:float64 svprr tiflh ukpco uzbhp wcocj wqfea wuxpa"
  - reason: Gradient of matrix norm not implemented for ord=-1
    pass: backward
    cases:
      matrix_norm: "btjqg byfwn ccgpi ceicy ctcos dciui egymj etkrw feror gerzh gfhsl ggfwb
        gsybz gvwct gzgdc hlipj idhno irmmu jnxug kaakx lfigs lvbcy murys mwymr nhktr nlveb
        okikl otrkc ozjye pnoxa prkxy puvwy pxyed qqrsi qyjao rcetq rxfcp second_order:float32
        second_order:float64 spvcv svdbh tnduq tzxte uaolw uvfhe uyfyg vaxft vcihd vktyo vquxo
        wfgvx wyhpi ygeyf yhyhx yjyqo zdcgs zdfgr zukui"
  - reason: Gradient of matrix norm not implemented for ord=-inf
    pass: backward
    cases:
      matrix_norm: "ejxeq fcodn guzdl iwpyy jktbw jnqop jufxg kdlih mhsqm rfown sikpb sxkhq
        vgzeg yhqbr"
  - reason: Gradient of matrix norm not implemented for ord=inf
    pass: backward
    cases:
      matrix_norm: "amiui ceani esxwc jsdxn klbrn kycpn naudy qxrce sqvws uhhln vnzth xakhh"
  - reason: Gradient of norm not implemented for ord=-inf
    pass: backward
    cases:
      vector_norm: "bdtgh eawgl foyld fwixn gucft gumxl gwffu ifnqo imxzq kikcq kpkho kxzfx
        nmqgs nyqkd odaqm ohjet oyblw ppifw psmes qetvx rekhb rfgag sgbjx sooot uwujj wmitx"
  - reason: Gradient of norm not implemented for ord=0
    pass: backward
    cases:
      vector_norm: "aeskp flrag hltja hngxa hohxn hrrbu iyjsq izxrc khmrs kiayc kkpbs kldqq
        kvszk lbxyk lthwc nxwzx oeypa oswcg pgsfh qvcph rhndx rxnhv sjdpi ttgtr txycu umvky
        usfod vnzie wjvyf wvbpf xexix zvbyw"
  - reason: Gradient of partition not implemented for multi-dimensional arrays.
    pass: backward
    cases:
      kthvalue: "abgjz abqgs afnoc akhlj avjve bcimi benjo bhsev bntsc ckjuc clscg cnvsp cregm
        dxvhg eerdp eirng eludu enhjm exkvz ezmqq fnkap fqozv fzwlk gjvjz gocpr hlxby huowd
        ibdrb ickkw ifwvl jbvei jcfgy jgfsc jhyzv jjqgk kcdcg kexlf kokaf ktjif lmaxb lsrcf
        luksi lzikc mcwux mmxbh mzbzd mzzeg naebt ndaly nhxsd nkgew nuity okhkg pairs:float32
        pejtc phiga ppuhc pubac purge qahvs qamhb qcfvy qzwnf ritmn rntga rujnq sbech
        second_order:float32 second_order:float64 sieex sizes:float32 sjnok special:float16
        special:float64 tcenu tmfvp triples:float32 txqao tyowl ugxlb ugytf ulnxu uuemb
        values:float16 values:float32 values:float64 vccvt vjvry wkwdm wkyrk wokxw woqfg wwakj
        wxsqr wzkpe xcflc xdomv xmdil xsmkk ydppp yfrpn yftxy yiewo ymtiw zgnic zovor zrepe
        ztqts zuqvy"
  - reason: Gradient of svd not implemented for full_matrices=True
    pass: backward
    cases:
      svd: "afyoi amgjl bevbj bqzdp bvlog dhrsj fnsrf fogma ftqaq gijtw glmqg guxgk hflmu
        hmeub ilted jdqxn joihh kazfj kmhuh lffuj ltbnz ltdns lzwgx mpzmh mtalh mujqc mwyqi
        ntapr pkvkh plsbp pweri rhpel rhuei rimla rizyt rjlsg rjwsp rljrp rnaxp
        second_order:float32 second_order:float64 sizes:float32 triples:float32 upvek
        usage:float64 usqwa utabx values:float64 vcspi wcutt wgqeb wlegh wufhj xrpek xvqyy
        ybpab zilcj"
  - reason: Only constant mode padding is supported
    pass: backward
    cases:
      pad: "cddpp cgvxl ekbmv ffdry gdjzh hdqqt ifhnf irrfy kabte kcamu lonxr nhtyw ocjgw
        qhubv ueyxq ufsap uieso umulu uxhnb vomja vqggd wakzj whmbw wiozp wxxqf xcnev xipqb
        yrcfn"
  - reason: Real FFT gradient for odd lengthed last axes is not implemented
    pass: backward
    cases:
      irfft: "bxkci cgrvj cwbue frubs gjzra gklub gnmes gyiqt htstx jlcrg kmknf lbwdm oxxjq
        sociu tssjz uirwu uqujf vezis vgvux vhzvy wbaxt whdqq xiuoh yrctc"
      irfft2: "ckxqu eaxas fduga gxbtk hzfaa odlhx oomsq plxlp ryxql ucuxu vnsjm zwkwh"
      irfftn: "aldiu ggzup husff hzvwr ieiix ipqtu iyvtp jpkiz kofip kpkrx neyjd nhcjo nhhld
        quevm qxcaw rbgjl rdzmm sjiet twsra uifpi wytxl wzkto yhzbt zelvg"
      rfft: "aftcb amhhm aomgh bbunj bjvvb byxyn ccdja cglye chjpn ckswe coftl cvzpb czjdp
        dgiou duejf duzzc elqbo eqrpg fhlrl flpcx gldlb hhmfa hrlmv iigzg iirvg ikvwx mhkyp
        mmcpo mqzqg naxdm nmjdh nnlup nveso nyujl oguly oiykx oroys pfeni pumjh qjawv qmkjb
        qopzh qxuwy riomp rlaya rrtfi rzydw second_order:float32 second_order:float64 sgztv
        special:float32 special:float64 stfim sucan szrzk tmgeq tmhcf tncfh tpcbr
        triples:float32 ubonz udeqf udthn ufhnm ufyue uneim usage:float64 values:float32
        values:float64 vcudf vljiv vqmgi wqpjo wsrqf wsyyu wyfgx xiesp xjlxy xyasb ykejg yrlpe
        yvbov yxnut yxoys zcsxr zddnt zmamg zmclf zxgyz"
      rfft2: "czelo fsxzx jjiqx lgxlw llyno pzuzt qnikt uvruc wmgdl wyalo xfskf ywzjh zxnuf"
      rfftn: "aimer bcnlk cdfhr cekfi cvmwb dnumg dxdko ercre euijq eyucf fbydn gllkv gwudr
        hjgbi ihros iwilw jbatt jckep jmcli juwqx kgumv kzher lrlki lxqzw mechq mhpfk mvkmb
        nmwsv nqtwx oakiq ohbyz paccv pbsgi qaxkw qcvhk qejqp qlhst rixyt rkuis sfpqo szcvk
        szvkb uczbn umjfv uuufl xapit xffpy zaudv znzhn"
  - reason: "VJP of block_diag wrt argnums (0,) not defined"
    pass: backward
    cases:
      block_diag: "bryee gbpaw pajan xicce"
  - reason: "VJP of copysign wrt argnums (0,) not defined"
    pass: backward
    cases:
      copysign: "bktdj bvdzp fijsc gvopf jgszg nuuer rsgod utcus"
  - reason: "VJP of fmod wrt argnums (0,) not defined"
    pass: backward
    cases:
      fmod: "armsd dhchb epdpm fzzll hqxqs lulnh nsbdu xxnde"
  - reason: "VJP of qr wrt argnums (0,) not defined"
    pass: backward
    cases:
      qr: "aorkg bmciy brluq btkrl caris ceuyt ciylh cjmmq cosuq cpqcs ddyzl diffk djdkg dnxyx
        dtsxs dymck esuke gmrfr guvjf hbnre hoapz hsdeg ightc iulzl jcjlm jfmef kojpj lkxqp
        magqb mpvgf nmgsn oqagy oqfpw paqwk pauqx pkbsw pvatl pxtwu pxyit rdbkm rshfp ruymo
        second_order:float32 second_order:float64 sizes:float32 tcggl tffnu tjcah tkrce
        triples:float32 trmkp uohxu uowmo usyri uvibu values:float32 values:float64 vdlgg
        vdwwm vjuit vobfy wclma wfwmq woyiz wugsc ycxxm zeegj zegci zejyx zgifn zifpw zmbuo"
  - reason: a mask is not broadcast
    pass: backward
    cases:
      masked_select: "second_order:float32 second_order:float64"
  - reason: add takes only alpha=1
    pass: backward
    cases:
      add: "second_order:float32 second_order:float64"
  - reason: clip has no gradient for its bounds
    pass: backward
    cases:
      clamp_between: "emesk kqtxq yfbhb"
  - reason: conv1d takes only stride=1
    pass: backward
    cases:
      conv1d: "second_order:float32 second_order:float64"
  - reason: conv2d takes only stride=1
    pass: backward
    cases:
      conv2d: "second_order:float32 second_order:float64"
  - reason: conv3d takes only dilation=1
    pass: backward
    cases:
      conv3d: "second_order:float32 second_order:float64"
  - reason: embedding takes only padding_idx=None
    pass: backward
    cases:
      embedding: "second_order:float32 second_order:float64"
  - reason: logit takes only eps=None
    pass: backward
    cases:
      logit: "second_order:float32 second_order:float64"
  - reason: "lstsq has one method, by singular values"
    pass: backward
    cases:
      lstsq: "use=second_order"
  - reason: make_diagonal fills only the last two axes
    pass: backward
    cases:
      diag_embed: "second_order:float32 second_order:float64"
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
  - reason: solve_triangular takes only left=True
    pass: backward
    cases:
      solve_triangular: "second_order:float32 second_order:float64"
  - reason: sub takes only alpha=1
    pass: backward
    cases:
      sub: "second_order:float32 second_order:float64"
  - reason: the adapter does not accumulate gradients
    pass: backward
    each: "use=accumulate"
    ops: [abs, acos, acosh, add, amax, amin, angle, apply_rotary, asin, asinh, atan, atan2,
      atanh, bmm, cat, ceil, cholesky, chunk, clamp, clone, conj, conv1d, conv2d, conv3d, cos,
      cosh, cross, cumsum, deg2rad, det, detach, diag, diag_embed, diff, digamma, div, dot,
      eig, eigh, einsum, embedding, erf, erfc, erfinv, exp, exp2, expand, expm1, fft, fft2,
      fftn, fftshift, flatten, flip, floor, fmax, fmin, gammainc, gammaincc, getitem,
      graph_broadcast_reuse, graph_deep_chain, graph_detached_branch, graph_diamond,
      graph_doubling, graph_intermediate_output, graph_residual, graph_reuse,
      graph_unequal_branches, graph_unused_branch, hypot, i0, i0e, i1, i1e, ifft, ifft2, ifftn,
      ifftshift, imag, index_by_mask, index_by_tensors, index_select, inner, inv, irfft,
      irfft2, irfftn, kron, kthvalue, lgamma, log, log10, log1p, log2, log_ndtr, logaddexp,
      logaddexp2, logit, logsumexp, masked_fill, matmul, matrix_norm, max, maximum,
      maximum_scalar, mean, min, minimum, minimum_scalar, mm, movedim, mul, mv, nan_to_num,
      narrow, ndtr, neg, outer, pad, permute, pinv, polygamma, pow, pow_scalar, prod,
      prod_axes, qr, rad2deg, real, reciprocal, remainder, repeat_each, repeat_interleave,
      reshape, rfft, rfft2, rfftn, roll, rot90, rotary_embedding, round, select, sgn, sigmoid,
      sign, sin, sinc, sinh, slogdet, solve, solve_triangular, split, sqrt, square, squeeze,
      stack, std, sub, sum, svd, svdvals, tan, tanh, tensor_split, tensordot, tile, to, trace,
      transpose, tril, triu, trunc, twice_squared, unflatten, unsqueeze, var, vector_norm,
      where]
  - reason: the pass before it fails
    pass: backward
    cases:
      ldexp: "avfrc complex:complex128 cyppm detzi fynti hyqkm phcgj rgwky rmfrk srfze uieub
        vurcr"
  - reason: Integers to negative integer powers are not allowed
    pass: forward
    cases:
      pow_integer: "arjud artbt bmkmf bmoid bmsra bvsms bvuvh dczhb dygrx ekwzk enxoa euwod
        fgptu fijbm fkukt fnoov ftzzn gbiiy gmatg gwkmi hfbeu hkokh hkxaf hrtcm hwrms inace
        jlbvv jndyj jqicq kdhup knewb krhgp krxpy lhchx ljfqy lkqfd mafca mnvta mqyal mtibb
        ngfcx nhcpo nsfry ntyzn nvyao omarm ouwxr pairs:int32 phtmi pjbtr poirh
        promotion:int16 promotion:int32 promotion:int64 promotion:int8 purty qhbpb sizes:int32
        tacgc tlqwz tqadm triples:int32 triples:int64 tshru utkvl vriff wfwvg wotej xhsky
        xmeni xwcqy zgsqw"
  - reason: a 0-d array has no axis
    pass: forward
    cases:
      argsort: "ekgcj jbvke mtkdz nkilo nxpjh ocefc srgkd zqadh zvvfl"
      cumprod: "bvysh konia kosww kybqt mckeq moirz mwlps qmmir segbn"
      cumsum: "gsnea kggax kllsb nmjij rdnsk sdxtr tiqhs vjmly xbeyl"
      flip: "dqjaq hhnta luezo oafha owrpi ptwnv rugko shugj torxd"
      gather: "efgek emhvz fwhzr gjyxh ihqjf lrgzm plzln xlomt zpuxd"
      index_select: "ggqhr gzamb ktido pfrbi qtuqd szekq ydnge ydxlm yfhgf"
      kthvalue: "dyaum exwqo graca hvzqf mxzky pxrkl qvgtx trobt"
      logsumexp: "cctrp cfqip kszjr"
      movedim: "bpyqx intvx lqrun misdo nrbuk ormiv tbswy txpdu wjdwc"
      quantile: "fgzfx"
      sort: "bhzxt dllvi dojqk ixdty luxqb lwici teexk ugbfh ynxjy"
      transpose: "bplgp chwot fafbt ijdro jmjiv mkoor myeaf voigr xvtbh"
  - reason: a draw without sizes is a number
    pass: forward
    cases:
      rand_like: "ahass udkly"
      randn_like: "igcwv sfgbs"
  - reason: a mask is not broadcast
    pass: forward
    cases:
      masked_select: "aqkkp aqpes aunig bgahk cbtsp cgbrk cmjru cypcq dbczl dhgco dzzpi edgan
        fpfko fpkua gklbk glpux gunbs hfora ihhgk invalid:float32 iowap iuohq ivknh iyoku
        jdpja jhicp jjozq jjvxu jytkq kybxh kzztc llwjg lvvhg mnygr mxduu nefqf ngspl niimm
        niuhq nulbv obmpy oirha oswhq pairs:float32 pcgyp pdmqt pgnir pxlas qldpo qlotq qlztg
        rqzkr sizes:float32 special:float16 special:float64 spfov szrnm triples:float32
        triples:int64 twuxs tycfw ubszv uqsfd values:bool values:float16 values:float32
        values:float64 values:int16 values:int32 values:int64 values:int8 values:uint8 vbamn
        vewnv vkqno vychn wibew wwpgd wxymr xpunx xrodl yvgty zbgss zzprm"
  - reason: a negative place counts from the end
    pass: forward
    cases:
      kthvalue: "vjvma"
  - reason: "a range without width is widened by 0.5, and not by 1"
    pass: forward
    cases:
      histc: "bvoia cqekg dbnop edlce fccoo ficqz fikkl hcdpl hhwgc hjikv igjfd jlukg kjkfr
        kkltx nihue niphf nlnzh oijpm pbzzb pqmrx qnowl qskdl rwstb values:float64 yrpdd"
  - reason: a slice clamps its ends to the axis
    pass: forward
    cases:
      narrow: "invalid:float32"
  - reason: "a slice starts at a number, and not at a tensor"
    pass: forward
    cases:
      dynamic_slice: "boioh hwwcd isxko kpdue newkt zmnjy"
  - reason: add takes only alpha=1
    pass: forward
    cases:
      add: "aefev ajfyz akjfd amkda apswu baymg berag bexqb bpqce bvewr caxel cgfcj cgysx
        chvct ddizh deuzh dohch dqzjn dslaa eevvx egitx emqgp ensuo eqvno esdji fgmnh fimcr
        flxqg fmmef foabe foqbo gdihu gdlec ggsho glfcb gncxx gnocm goply gotdk gtwad gufdg
        gwajk gzzyp haxih hkyxu hnlpd hooyw howac hqitp huhzs huilq idbcm ikkin inikq
        invalid:float32 itiom jdytp jeqcl jryeg kblhq kjeln knviy ktizp kzxyg lbnwt lebfi
        leecz ljcoh ljrgs lnakz lnegx lnzav lqush lqvsu lxzzw lziuw mgatg mgxwu mhqix mhunk
        nnofl nunpr nwoes obemx ohndo okwcl omxjs opqcc otqgi ouczn ovopw pdtvt pecmj podsq
        qenpf qlzoa qmwrb qnxgh qojrr qqxrl qugvv qvwvg qvyby rhtmd rkntx rqods sdhzh sdkbd
        sirdx sjntx sjrlk smjwk snilx sqemz suguy svvrh taxtn tcwok tkloe tkmtn tlfmu
        triples:int64 ufyak uqaej utqsw uunbm uzqmh uzscr vdrek vhbiq vipht vrwaf wgbkk wijco
        wrkxt wthuk wtivb wyhwf wzqpd xgfts xnsuk xrwmx xwclm yehaq yexkc ygdpb yhkli ytpqe
        ytwhm zbpqg zinsw zlgsp zoyrt zrftd zunzd zyyix"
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
      cat: "ctfwt iyngs skzwm"
  - reason: "an index must lie within the axis, counted from its start"
    pass: forward
    cases:
      tensor_split: "aeihq aiokf bkikw bnccm bsjlu cqzit cyrcm dgiaj dkjkf dodka fikkk gfdjq
        gieel gkcqb glsry gugtv igbiq nhtdz nrnfz ogeee sgiyk triples:int64 tupjp wcfnj wcmya
        xkrqu yidhy"
  - reason: argsort takes only descending=False
    pass: forward
    cases:
      argsort: "abood adiwq afcwq aomgw arupi auxhc avhcl awkvb axsru basqb batqs bgdqr birks
        bkyco cknge cxsop czwvn deohr dffwi disxz dndxn dnjtv doxcy duqzk edjuv eeaiu eians
        eksbx esuao eysjb fdhzp fkvdp ghkzp ghqoq gipxu gsvfw gtcir gvlij hksuu hmrws hvsig
        hzryi idxrb iehey iirnz ilywi iobbt irjsd jhdhb jiufp jlrqy jlrre juqxl kcbgj keqmq
        kpqxx krgeo llvfe lokhl lqzfv ngbzt nhwof nvdnb oaypx ojibo olshn oogac ouqos pbhvh
        pefyv pnslt qdlbh qeeaf raape redcp ryeik skabj skkdk smmoo stcpt syhph tivmu tjmzx
        tswhv tvvhp uhxyg ujmcy ungyf uzkgx vjqvk vmtpy vrhmd vzchs welkh wqfhs wrbxa xergr
        xkkov xoxtv xqnuv xufnb ydmoi yxqwu zaxbc zkckk zntth zxpbd"
  - reason: array_split spreads the remainder over the parts
    pass: forward
    cases:
      chunk: "bccoo beqcv cmodn cnpeg cpqdg csvlc dhgnl dqlwz emqlg ezhrr fkmuv fncau hgokm
        hmhee iwswj ixxuo jqhgq kggwg kwhdf lkfvq nlfje nuyua oexvn oqxhl orgnm oswsi pidxh
        pjxgs pvpuq pxbkc qrbgq qrmnn rcdrh ripod sbfos setbn smxaa srtnv tfpfx thcem trrop
        twoeu ucexq usypl vwrpl whrvs wnbmw wwcca xhlvj xsain yjmit ypptm yyxtt zdfpd zvjek
        zxuyw"
  - reason: blackman_window takes only periodic=False
    pass: forward
    cases:
      blackman_window: "kwiae twuny vgtrp wanyu"
  - reason: bucketize takes only out_int32=False
    pass: forward
    cases:
      bucketize: "ctjcy egaai feovy flkiq jbqhf jdggd jkddw kfnco kpafc lcetd owhfb pjgoq
        qzjif rancd rbzhp uxfca xateh xqiae xvkwh zpshc"
  - reason: conv1d takes only dilation=1
    pass: forward
    cases:
      conv1d: "asxdf bhuvc cqllk cuuys dmzla dpthh edpiy evxqg fekrb galub gcpqe gnkit gvoum
        hnhym iplfh iukfu kalgn krfvg lffre lotlo lxogk lzfrv mcjhp nuagn oidrv omiwg owyrl
        oypdv pffdt pydad qevlp qrcnp qrlvd qyiyz razrw rdata rtmpd slccl srfgw tgiif tnzpe
        utfvt vndet wfdcn wpskw wuzda xupjm yisrb yvaem zmymk zsvlh"
  - reason: conv1d takes only groups=1
    pass: forward
    cases:
      conv1d: "pevsp utmuh"
  - reason: conv1d takes only stride=1
    pass: forward
    cases:
      conv1d: "alzib aoerr aqqvf bggwv dnidv emlrb fstbs fzkhc hyxok icplt invalid:float32
        kflnc kjyru knmmi knxfg kzbau lcycy lrpcz lutou mmanl njbji nkfpz nxeuj osrcz qgxuh
        rslhg tebwb tsziu tudfj uayfw urvpm vmlah yqivi zuevu zvnrg"
  - reason: conv2d takes only dilation=1
    pass: forward
    cases:
      conv2d: "acxkk awscm bqbdb cczvw cehcb cxpdf dlpmo ehveu fquie gehbu jqgbn kbhpp krmse
        lbtzs mdtht mhneg nwngr ocreq pfaya pfiws qlcjr qurtp rnrfc tptxc ukobn ulkxq vkvmc
        vlzrn werkf wheoe wmlah xarkf xliko xqxuc yrhvf zfvin"
  - reason: conv2d takes only groups=1
    pass: forward
    cases:
      conv2d: "eluuh xepvu"
  - reason: conv2d takes only stride=1
    pass: forward
    cases:
      conv2d: "adhna aevms aevxg akujy asbfh bkgjs bvkid bzzng ckqgc dzawh eggkz ekdue eoqjh
        frwug fzgwq hbdio hjfqw ikzif invalid:float32 ipudi jutry khcao kowqq kwajd lcmmz
        lgiyo liedi loxou majdg msaie nbygr ninyi niyer oicvu otsqm pykpj qfcip qmkll qozvp
        rbmtd rmcrg roscb ruvcg srihg stnxm tgdfb uqyaj vagbt vcsqh vnslw wnlxx wrvzk wzreo
        xbkde xnqrh xnrdr yduzh ymcta ywyge yzhrr zakqz zastr zeqnp zimyk zqfin zvvcg zwsmg
        zwtzb"
  - reason: conv3d takes only dilation=1
    pass: forward
    cases:
      conv3d: "bqtph cccuv ceoev cmdzc dbbkv dqaqe draax edvxz eowuq eysmh fgelh fhofw fsmau
        glbqj grlfh habtj hdfox hsolg izrfb kexdc kujrr mmrsi nufcq oeyyd ohahd ozbqr qwpsz
        rhmbw wnopd xlhoy xzqyv ynlsz yoyiz"
  - reason: conv3d takes only groups=1
    pass: forward
    cases:
      conv3d: "trkvq xatee"
  - reason: conv3d takes only stride=1
    pass: forward
    cases:
      conv3d: "acpze adcal adugv afxko awbjl cegbq ceqhc coaqo cwecp czcby dqeue dvglm fkkrb
        grtgc gskqv guzyp hamnk hblww hcrhq hhzut hkbtz hnbby hqocw hsgxm ifojg ikevn jivvp
        jnmsu jwthf kbumw kmgcw leddt llpcu lrlod lufwy mexqk mgcbr mixsm mttbt ncfvw nrguk
        oboqr ofrrw okurl oqtkz otgar prcsa ptuhs pvfkf pwnwl pybah qhnie quvqo qvicf rczxf
        reglv rekib rlucz rxyre sisdt sjhwy skgzw slfpr tkrnb toaxl twsjd unjvt vbuxt vdstc
        vtuuc wachv xbctr xjvpf xwxrq yfahh zeejd zosfi zsoox zusen zuwol"
  - reason: "convolve pads only as its modes \"full\" and \"same\" do"
    pass: forward
    cases:
      conv2d: "htwas tkuxf umydl"
      conv3d: "auvnz fzblq llawc"
  - reason: convolve takes no bias
    pass: forward
    cases:
      conv1d: "aahqv abojv ahwtz angag apryg aznoy bikri buwji bxgpq cgaad chkng cpsln dhxrd
        dtofs efivp eioot empei enxoq fecbk ffune fixku gaqha gbogx gcxjw givoc gnfay gufov
        gysea hdecv hfwlt hocpt hwlva itdqn iwjnv iwvlx jekan jlydl jpuft judci judmh juwqo
        jwrlv kfchp kpguw krgjx kywbg laiwj ljnel lmbnd lmlpd lwjvx lypfa mcssd meell myvoy
        osldd oukcd pchjc pechv pjere pzdat qbons qgrab qjrvy qpfdy qsxjk qysbx rbfld reyli
        rgmcm rhduu rjtrl rnpzh snzsd sqsha swqtb szmzl szpkv szstp tcklg telem tfyyf tlnco
        tlwmd tmhkr ttdsz twlgq ulaun uprmd uviug vlffz vpcbd vqljd wmnme wxjio wyrbi xjxif
        xmhdd xnfrv xnftk xpgth xsubj xwtsu xyupn yezqb yjreg yonso yphpd ypwmr ytfsu ytpxg
        zghln zrkqv"
      conv2d: "akztk artmi asrpj auhdi bdqgu bhqcp btbte cogkn cqikh cuuzq cxdst czgrn dchgm
        ddjol dprqc duzku eoddu eutyr exxiw fbqnw fkwyl fruof gecou geqdy gfrdi gmccz gphnf
        gtupj gxash hngcz hogec hvkzd hvtwg hvwao hwflk hwrse iwxts ixdwu knjct ktpek leegb
        legft liixb ltcga mekym muown mxkxy nbchb nqpjg olmll otugq pbkuv pcyuc pmvee ppwaw
        pqpsw pyjyh qbgnn qsnxu qujnt quvgt qwgau rhygp rkobx rovyc rscxi rtfux rzojc sctoc
        skbdd syilv tfxzi tganp tgrwd tpizj tszhf ucdyk unxdx urfef utgrj utrps vgfhm vprsl
        whgbj wodmb xbfea xdium xhfne xqevt xqiqj xzwsr ylxia yobnn ypieo zbcuu zlkdl zrelf
        zzwoo"
      conv3d: "aopan awasq azrhs bdkyn bimni bkavg bmmgz btple buioh bwrdt cdwjh cfbrs cqdia
        dfeed dilek eannq eefvr ejbga eqaki erdso evhlt ffguj fgnqg fiufu fnjsx fslon fumon
        fxebk gjfab gltmk gntvi grfgy gtxuk gtzlj haait hekro hivfh hqlbd hthxb hwxnl iddwr
        iygiz jcmdk jglsd jlqxt jpzny jutil jwerm jyjrt kcgqd kjfim koovx kreab kzlct kzync
        ljnxn lzsef moebz mvvtd mydxd mzbsx ngpnj nwkrh pgkob pniqu poyod ppbmm pwxyu pyxdl
        qswof rdluq rewcx rmdce rqcyw sdnnq spcaa sqcdy sqplk tlsku tmstc tnibt trsvf ttddk
        udkuh uhjlv umsva uskpe uxdlt veaua visow vzayz wexrg wkvby wlbnq wnehp wrfrb xogmx
        ycqox zjphz zvzyd zwkpb"
  - reason: diag_embed takes only offset=0
    pass: forward
    cases:
      diag_embed: "aclio admst ahqyv bagod bsjeu bvhfw bwzti byeye cksec cpuhh csxei dtwbl
        eacow ebcpq efecy ehamh exsyd fqtqp hiilm hqvac hupkq ivypl jazwj jdjkt jpgjn jucjs
        kaiel kgpbt kjbie kqmyw kwmgi lfotm lhlyz mpyay mugeq nmlro nnbag nqdcx oraee pyukc
        racsj tgmex tjarm tocrb toyul twfwf txosu vegal vfetf vleja voipn vwsgr wddim wnjzo
        wuiiw xecnu xlzqu xnggv xqnpv yeren zsnfx zvgmp"
  - reason: each array must have one axis
    pass: forward
    cases:
      meshgrid: "ahgja aufdq fxgry hpkxh mtxmy pulww qesuo taorq xkkzj zelwq"
  - reason: each axis is sliced only once
    pass: forward
    cases:
      flip: "nqhqc"
  - reason: embedding takes only padding_idx=None
    pass: forward
    cases:
      embedding: "aasso atnpe auxwq axrlq cevyg cyxtq dkxbx eenrc efbip fdmaj fgifp glcpo
        hickp hxyfo ilzgk invalid:float32 jbhzt jsmyi khawv lunvn mgipa mnocb nidmz njiol
        nkcah ntkjd ocvyq oddht okbbk ovbsy owyft ozbfk peela pfeey qirgf qlskd qyios rbjwp
        rlrgp spazo srbzi szyct tnuyb triples:int64 udscr uhmxw ukqfd uzvuz vixfq vxhje wetwc
        wgdcq wiqta wortg wrugw xgbpy xkkok xrekn xxhic yadjm ywymh zhzre ziaqd"
  - reason: embedding takes only scale_grad_by_freq=False
    pass: forward
    cases:
      embedding: "axfqb birkt echss ekkmd griaw kofut memwk njroe qwwyt vasra vmvdi xlqwk
        xywhl zwqub"
  - reason: hamming_window takes only alpha=0.54
    pass: forward
    cases:
      hamming_window: "ddayk"
  - reason: hamming_window takes only periodic=False
    pass: forward
    cases:
      hamming_window: "habar ifsji uwvst"
  - reason: hann_window takes only periodic=False
    pass: forward
    cases:
      hann_window: "fihva rfetd zlxpr zvtro"
  - reason: "in the reference: the shape of the result depends on the values, so it has no batch"
    pass: forward
    cases:
      index_by_mask: "ahtgv izdpm"
      masked_select: "lnqrx"
      repeat_each: "emrec tmnkn"
  - reason: kaiser_window takes only periodic=False
    pass: forward
    cases:
      kaiser_window: "bbneg htqww obxak twupw yyvfj"
  - reason: logit takes only eps=None
    pass: forward
    cases:
      logit: "ahyuq aicjt ajiuq ajoza aoiqg asyom auljg awkah bddsr bmdeb bpaoq brmmh buluw
        bvcck bwnlj bztxb cqibb ctgue ctuqz cvwxc cxnze dhnmo djgxi djhpr djulm dlryj dompn
        dpwlj dpxhq dstpc eadji ebqzf eihtt eizrq elknp elyju emyyx fdyiu fexbp fluwu fnapm
        fwgrk fxubu gdfej gfcww ghxuu gnjwi gvxlw gzqsu hcbzb hhzaq hkdnt hkhba hobtx htnfx
        hufvi huuoq hyfzh igoki ioazz iycdh jafup jcdoz jfidk jngbt joywn juqfx jxwvu jyfmv
        kapva kbpjg kemzt kewcl kipjn kivmv kjuyh kkttc krukm lavxu lrxsm luswu mfuww mgzrp
        mrlia nanbe nkrkj nptas nqgnx nulbf nwwvw nynnx odfor odkrr ofdoo olcat onohc oozis
        oshmr ovdhk ovqxw oztus pglbo piyzy pxbzk qhaqz qjgdy qlknb qmlfa qonvq qzhia racyt
        rpyne rtuna rxwlo sonmy spdbs swywr tdbli tozdz txcpi ubrgm uohdz uonaa uucew uvpbm
        uzfes vcgvc vlnif vnsjk vslaj vtker vvgdc vzaey waaep wcmau wfnnn wgvou wkkro wrhyj
        wrjdr wwfyj wyuvu xerlf xfjbd xnfpe xyyiv yapzc yersm yiwin yjoqk ytevf zsabv ztydi"
  - reason: "lstsq has one method, by singular values"
    pass: forward
    cases:
      lstsq: "amhtx ariiy auwen aysdo baitf brzkr bzbii bzsnn cpoht cqggz crcfv crvgl culmg
        cysqp dgsuf dpcrp dsnuz dwhbo elmeq fgwng fjyav fryfc fvfny fzvzn ghlfi ghydi gnpwq
        gnwbe hfvyu hjwqn hmfan hriiu hvgpj hvgvd hxppf hzxbn ionab jasms jizue jjfio jkyes
        jmakf jmdfu klmpl kppuy ktcks ljxqh lrqbz lvjtn manye mdfcq mgppp nhxxk niosk osvve
        owsfl qngor rfspe rnefa rrxlz sbjgn shnnd sizes:float32 sqsly tdmds tfbnj tgevi tjfne
        triples:float32 uenqi ujzqv uqppi uslyh uxzbm uyxgo vagfe values:float32
        values:float64 vdgtf vdzjb vevjj vhhqv vhuxw vppij xmvxg xrdow xxqmz ykaiw ymxku yolcd
        ypicx zcmap ziepc zkngf zludo zorwm zrfkj zsrcy"
  - reason: lstsq takes no batch
    pass: forward
    cases:
      lstsq: "ajdlc bsvkr dwebr ifamb jfhty kapeh mswga nqzkc rjczc vriwp wyezh xzeoa zcrmj"
  - reason: lu_solve takes only left=True
    pass: forward
    cases:
      lu_solve: "brxey btyxm dirko egerp fivgb gxnjz gzeur lzvnm nuejt rujrm saito sdaec
        stmxw"
  - reason: make_diagonal fills only the last two axes
    pass: forward
    cases:
      diag_embed: "abstf adefu aejjd avjni cwseg dklcz dtxly eielv gdddm invalid:float32 mmzpu
        mpdoq mtsho ojioo qefzj triples:int64 udejw vooqi vsscl wsmvs wxjab xvtay ylpuu"
  - reason: matrix_rank takes only atol=None
    pass: forward
    cases:
      matrix_rank: "ajgwo arqzy cgxuu czgjz dfbkn djims drqza fzdjk invalid:float32 khbqb
        kzlfv lvuvz mfyfp ocvzu qiwdm qmozi uzqdu wpney xhtfo yagis zivne zqjyi"
  - reason: median takes only dim=None
    pass: forward
    cases:
      median: "arplh awrve azfas bbivb bhhmj bqftd bspjo bxqra cmcrf ctbzp dczck ddbie deldr
        dhyei dizzf dnijv dugsw dztbr eojkq eomys evsvz famxa fcqam fdgbh fdvqo frqvm fsvdc
        gjnbb gkxfy glowf guqef hceha heokw hmjfy hrebs huheo hvpfy hywce hzsxv ibclj idmjl
        invalid:float32 iodxi ipyao itnrm izhkt janqm jfnna jkaex johdf jshsn jwcrf jwheh
        jzqpr kcxmf kgqyh kkffi kqodh kqucm kqyxz kxkjb loyyd lwxco lxsuj lyevg mjzkr mkvoj
        mmatc mmbhm msbpl mwvpo mzkvh ncuxj npzqh oanam ocgmi olygx otrct peflf phwda pmnoi
        pxqex qdyvl qfvsz qhgvt qjoey qqgsj ruewo rxlpz soayf sofbh splbi thgtk torcv tpyfm
        triples:int64 tzltj udkxd ujvdd ulfgs utoso veiqf vsnwk vwpgw vyped wcyvy wscnv xfahk
        xibpx xnfzk ycpcd yeoex yhwnd ytrxi zendw zizez zjhiz zurlt zwmep"
  - reason: no division that rounds towards zero
    pass: forward
    cases:
      div: "blixc bsjti ddfjd drare dtapx dvjxw egqps eopyp eruql evlwd exljc fbovg fhlci
        fvepj gwvfy hcahh hfldl iegxe invalid:float32 kivmm mfhzn nedxv optqz pazrw ppnlt
        qwupp qyxbn qzkmp renok rfnbl rfwlj rxbbw shfll szijw tgwcv tjdnf tqljz tvnhv uexae
        uqfyi vdjzv vfbkq vkykv vmqmp vzaae wazfp whlrm woung wtugf wwuia xgoil xsywi yaiet
        yqebq ywcdn ywlrk yxoki"
  - reason: no dtype bfloat16
    pass: forward
    cases:
      add: "bpjnj htrgx mtilr syguy"
      apply_rotary: "fenmw ktcuw lohlu"
      atan2: "ccbop lzjjh qausk vxjkt"
      block_diag: "fahke mlewt vtjoc weyup"
      bucketize: "ftmzn khsih onuhb"
      cat: "ayvec fscoe lfufq suzno"
      clamp_between: "garmq hyowp npgng tydbd"
      copysign: "crghd hyamk kcxwn vgzsm"
      div: "kjcdt oqxsv riawu xolzs"
      eq: "goufs irclu lnzje uwlha"
      floor_divide: "fgjcm truvn ugxhb vtkga"
      fmax: "lvese mjesv nfgra twdfd"
      fmin: "fppmi kfmia timht vnrty"
      fmod: "banlu iequt myhkn xextr"
      gammainc: "lnugk xbdho"
      gammaincc: "pbvhx scsfa"
      ge: "fmnbm frvlq hqfpv rnfsg"
      gt: "jsnmb oxvrm xlysi zuoxm"
      hypot: "jgyye riasp rstlx"
      isin: "dussw kvjok vsvpb"
      kron: "crjwf nxzeo pacad pmiog"
      le: "ampls fszed mnaev vnmxj"
      logaddexp: "jhvwe oacgs ukgpk"
      logaddexp2: "klfvf nbfqj zepib"
      logical_and: "gsgzs qpkpd sttlg wmfjb"
      logical_or: "akhji qmxtw vuxko wltkc"
      logical_xor: "cibmu hwphl kcitf tgseo"
      lt: "dvojj gymbf vicrn zlaol"
      maximum: "acxgn axylt cwcsf zlklb"
      minimum: "gqgnp mphex oxzqx sduuj"
      mul: "accml exnna pdadc uqpsu"
      ne: "muwud qlnbz rtokq wdprz"
      nextafter: "hyvsj jxnbc puwpy"
      outer: "fkzqp hricu twbjp zdntj"
      pow: "cxpyp drbke gudra"
      remainder: "eevev hmfvc wsbev xddwb"
      searchsorted: "cynyh pgyrr pojiu"
      stack: "awoht faked ouumf zpfaa"
      sub: "hutmh lbqjw oilii zdefm"
      to: "ajmpm ayjda aykqz bintu ciurn cwhvh ddcej dygmf ehdgi esoec ezaul gitub gsyrc gtvas
        gxqim hhydz iqggw isfpc iwxws kfneh knfar kosjy kzwea lmpiw mdagb mdvhg mgmbo nbppx
        nkdwx qjlbg qndpk qpava qsxvh qvmvy rrzec rssge rxbkz sgjve txfah tyzoo ubnzq uidfd
        ukqbs uwwvl vjbod vlyfk wigbs wnbkl xssma zepug zpigh"
      trapezoid: "jfsaw qfrim xfgll"
      where: "gvruf ofcvi pmioj ycspr"
  - reason: no op abs_
    pass: forward
    cases:
      abs: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op acos_
    pass: forward
    cases:
      acos: "in_place:float16 in_place:float32"
  - reason: no op acosh_
    pass: forward
    cases:
      acosh: "in_place:float16 in_place:float32"
  - reason: no op add_
    pass: forward
    cases:
      add: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op asin_
    pass: forward
    cases:
      asin: "in_place:float16 in_place:float32"
  - reason: no op asinh_
    pass: forward
    cases:
      asinh: "in_place:float16 in_place:float32"
  - reason: no op atan2_
    pass: forward
    cases:
      atan2: "in_place:float16 in_place:float32"
  - reason: no op atan_
    pass: forward
    cases:
      atan: "in_place:float16 in_place:float32"
  - reason: no op atanh_
    pass: forward
    cases:
      atanh: "in_place:float16 in_place:float32"
  - reason: no op bitwise_and_
    pass: forward
    cases:
      bitwise_and: "in_place:int32"
  - reason: no op bitwise_left_shift_
    pass: forward
    cases:
      bitwise_left_shift: "in_place:int32"
  - reason: no op bitwise_not_
    pass: forward
    cases:
      bitwise_not: "in_place:int32"
  - reason: no op bitwise_or_
    pass: forward
    cases:
      bitwise_or: "in_place:int32"
  - reason: no op bitwise_right_shift_
    pass: forward
    cases:
      bitwise_right_shift: "in_place:int32"
  - reason: no op bitwise_xor_
    pass: forward
    cases:
      bitwise_xor: "in_place:int32"
  - reason: no op ceil_
    pass: forward
    cases:
      ceil: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op clamp_
    pass: forward
    cases:
      clamp: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op copysign_
    pass: forward
    cases:
      copysign: "in_place:float16 in_place:float32"
  - reason: no op cos_
    pass: forward
    cases:
      cos: "in_place:float16 in_place:float32"
  - reason: no op cosh_
    pass: forward
    cases:
      cosh: "in_place:float16 in_place:float32"
  - reason: no op cumsum_
    pass: forward
    cases:
      cumsum: "in_place:float16 in_place:float32"
  - reason: no op deg2rad_
    pass: forward
    cases:
      deg2rad: "in_place:float16 in_place:float32"
  - reason: no op digamma_
    pass: forward
    cases:
      digamma: "in_place:float16 in_place:float32"
  - reason: no op div_
    pass: forward
    cases:
      div: "in_place:float16 in_place:float32"
  - reason: no op eq_
    pass: forward
    cases:
      eq: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op erf_
    pass: forward
    cases:
      erf: "in_place:float16 in_place:float32"
  - reason: no op erfc_
    pass: forward
    cases:
      erfc: "in_place:float16 in_place:float32"
  - reason: no op erfinv_
    pass: forward
    cases:
      erfinv: "in_place:float16 in_place:float32"
  - reason: no op exp2_
    pass: forward
    cases:
      exp2: "in_place:float16 in_place:float32"
  - reason: no op exp_
    pass: forward
    cases:
      exp: "in_place:float16 in_place:float32"
  - reason: no op expm1_
    pass: forward
    cases:
      expm1: "in_place:float16 in_place:float32"
  - reason: no op floor_
    pass: forward
    cases:
      floor: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op floor_divide_
    pass: forward
    cases:
      floor_divide: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op fmod_
    pass: forward
    cases:
      fmod: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op frac_
    pass: forward
    cases:
      frac: "in_place:float16 in_place:float32"
  - reason: no op gcd_
    pass: forward
    cases:
      gcd: "in_place:int32"
  - reason: no op ge_
    pass: forward
    cases:
      ge: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op gt_
    pass: forward
    cases:
      gt: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op heaviside_
    pass: forward
    cases:
      heaviside: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op hypot_
    pass: forward
    cases:
      hypot: "in_place:float16 in_place:float32"
  - reason: no op i0_
    pass: forward
    cases:
      i0: "in_place:float16 in_place:float32"
  - reason: no op lcm_
    pass: forward
    cases:
      lcm: "in_place:int32"
  - reason: no op le_
    pass: forward
    cases:
      le: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op lgamma_
    pass: forward
    cases:
      lgamma: "in_place:float16 in_place:float32"
  - reason: no op log10_
    pass: forward
    cases:
      log10: "in_place:float16 in_place:float32"
  - reason: no op log1p_
    pass: forward
    cases:
      log1p: "in_place:float16 in_place:float32"
  - reason: no op log2_
    pass: forward
    cases:
      log2: "in_place:float16 in_place:float32"
  - reason: no op log_
    pass: forward
    cases:
      log: "in_place:float16 in_place:float32"
  - reason: no op logical_and_
    pass: forward
    cases:
      logical_and: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_not_
    pass: forward
    cases:
      logical_not: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_or_
    pass: forward
    cases:
      logical_or: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logical_xor_
    pass: forward
    cases:
      logical_xor: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op logit_
    pass: forward
    cases:
      logit: "in_place:float16 in_place:float32"
  - reason: no op lt_
    pass: forward
    cases:
      lt: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op masked_fill_
    pass: forward
    cases:
      masked_fill: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op mul_
    pass: forward
    cases:
      mul: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op nan_to_num_
    pass: forward
    cases:
      nan_to_num: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op ne_
    pass: forward
    cases:
      ne: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op neg_
    pass: forward
    cases:
      neg: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op nextafter_
    pass: forward
    cases:
      nextafter: "in_place:float16 in_place:float32"
  - reason: no op pow_
    pass: forward
    cases:
      pow: "in_place:float16 in_place:float32"
  - reason: no op rad2deg_
    pass: forward
    cases:
      rad2deg: "in_place:float16 in_place:float32"
  - reason: no op reciprocal_
    pass: forward
    cases:
      reciprocal: "in_place:float16 in_place:float32"
  - reason: no op remainder_
    pass: forward
    cases:
      remainder: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op round_
    pass: forward
    cases:
      round: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op setitem_
    pass: forward
    cases:
      setitem: "iunew jthkz rbjme tecai xzepk zdyvu"
  - reason: no op sigmoid_
    pass: forward
    cases:
      sigmoid: "in_place:float16 in_place:float32"
  - reason: no op sign_
    pass: forward
    cases:
      sign: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op sin_
    pass: forward
    cases:
      sin: "in_place:float16 in_place:float32"
  - reason: no op sinc_
    pass: forward
    cases:
      sinc: "in_place:float16 in_place:float32"
  - reason: no op sinh_
    pass: forward
    cases:
      sinh: "in_place:float16 in_place:float32"
  - reason: no op sqrt_
    pass: forward
    cases:
      sqrt: "in_place:float16 in_place:float32"
  - reason: no op square_
    pass: forward
    cases:
      square: "in_place:float16 in_place:float32"
  - reason: no op sub_
    pass: forward
    cases:
      sub: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op tan_
    pass: forward
    cases:
      tan: "in_place:float16 in_place:float32"
  - reason: no op tanh_
    pass: forward
    cases:
      tanh: "in_place:float16 in_place:float32"
  - reason: no op tril_
    pass: forward
    cases:
      tril: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op triu_
    pass: forward
    cases:
      triu: "in_place:float16 in_place:float32 in_place:int32"
  - reason: no op trunc_
    pass: forward
    cases:
      trunc: "in_place:float16 in_place:float32 in_place:int32"
  - reason: "only the 2-norm is over two axes, or over all"
    pass: forward
    cases:
      vector_norm: "ajjbs avvrv bqmwv cnhdx cqdmh dhuko diowx dndzj donrf doqor dslnh eakym
        ghlwq gscom hfixq hiutm hzmwd iehrz igaax iiixf iuxpy iwgyv jbhkc jnota kxzoi lfknu
        llskj ngdtt nrboo nubck ofznz ovowo ppajf qavaa qjuda qkauw qpldc qtjaf qvqeh qxgqf
        qzfbz rzyvd srcdd tbyfy tfrox tmruo tnpyu ubclc ukwsu vbwpb wcrai xcuwc xgirk xxcxk
        ydnth yicqn ylivr ymwso yngjp yngzz ynwoe zftki zqhvi zrfhc"
  - reason: padding cannot be negative
    pass: forward
    cases:
      pad: "ajfuv awnrl ayzni bhdtc bvzxa cjutp ctsty dkmvx drpqk drpxf dxers ebrqq ejeyh
        fxzjd gisgx gklgw gveko hixcr htrlm iuqfp jglba jylsw kazsz nkorg nmktq nsqde oypsl
        pdfsu pjrnq pxfgz pxmmy qgdvd rsngt rxrgj snntk ugjjz vkdoe vxjon wbxvc wdgim wgsgk
        wpnhb xcznm xjklg xmebo yehkx ykzyn ysmnv yucoo zniyx"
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
  - reason: "reshape takes sizes, and no axes to refuse"
    pass: forward
    cases:
      flatten: "invalid:float32"
  - reason: searchsorted takes only out_int32=False
    pass: forward
    cases:
      searchsorted: "aaxoj bpbyd bplzg bqckp cenud cpqwh dgyxe euvex foely hhtbr hyagz kwslk
        mjokn mnbgr moeoh nvolk nzbxk oktdk pbfaq pvjne qyahc qybod skadc szkpz ttjku unlzw
        vemmw vkjrf vyfea wfzwh xifuq xrhpx yobok yoizo zagvc zeheo"
  - reason: sgd takes only maximize=False
    pass: forward
    cases:
      sgd: "sjujj xoyip zmvdk"
  - reason: sgd takes only momentum=0
    pass: forward
    cases:
      sgd: "acuak adhne anmvu asmvl bajnn bfmqg cbgkz cppig cvswv cybdj dclgb dexhz dirvn
        dwpmn ejghc eksbj epcyx epyzg esaen faymd flcnz frghp fxbjp goqji hdixo hidnw huxap
        iihxp ijqqb ijxpm iojbd ipupe isfgt isgez jnoyx jzeqp krqbt ldtps lelsb ljgww lmxsg
        lwcsk mckag mckod mdlri meuhs mlvkv mqzdb mvqci mxysb nafjr ocofa pmkrg pohby ptcxg
        ptuko qazkw qgura qnvjp qsoko qwwty qzvjp rmnpt rsozn scamw sncfl suzka svtcj sxkse
        tdxjl tfewr thoeh tmvta tosqz tpuys ufler ulyye uqkuj uuzat vjxdr waelb womml xevbv
        ydsax ymnji yndor yorli yqold yqpxj ywzwo zipcs zkocy zuhre"
  - reason: sgd takes only weight_decay=0
    pass: forward
    cases:
      sgd: "dsghj egzkr elbfc epacf gtzdg hvkpb idiht irqgh iwcuq jpfka jxjef lhvzt lioig
        lsrty magdc mounz msfid mwctk qroje rsyde safrz slojx tazbd tfnem vxrxt xgign yhvyt
        yiwfn ymlpq zjbwu zxqni"
  - reason: solve takes only left=True
    pass: forward
    cases:
      solve: "jloug lgcsb mtmov nhxbo qyqfz raaox rcklp sddzs svxhc sxhia vqrhc xzfij zbyhq
        zgtxu zkldh"
  - reason: solve_triangular takes only left=True
    pass: forward
    cases:
      solve_triangular: "befwe dbbhc dglwa dvnhl eofbw evqqv ghvtq hjynk hltwc ivcaj jkjfo
        jwnra lbvmx lbyoo ldbyz rqfut rusta spmmb vpwtr wpwuu"
  - reason: sort takes only descending=False
    pass: forward
    cases:
      sort: "bfzuk bscsn bubhj bwmxe ccozp cgnep cltbs clxdh cphgg cpzrn dhdsk dibjq eduux
        ekzdq fhzcq fwcfn fyllj gcfzy gfres gsuwn guofx hdbzt hukot iejdt iflzo iiwei
        invalid:float32 kcwuh kpxer ksevo kvxyo lbnvn maacr mcaob mslvu mxzoz ngvig nhrcw
        nsfmg oaruj oykjm pcywb pgmqh ptkxz qerhc qgxfh qrlat rkikk sgyhj teqst trwsq vlyae
        vpepc waaya wqfgi wynve yfbqt yiizf ykasm yypxx zoxcv zrfjz zurcx zwfvs"
  - reason: sub takes only alpha=1
    pass: forward
    cases:
      sub: "ageih aiewg aqjbw bdksq bicym bogsa bsmld bvyxj cbdcl cdwvr cfgim cgaol cglcw
        cgocy cguzc cisth cjghp cmqlv cncds crfbp czihy dfdbv dgvcv dhcad dhftl diwrt dxpbg
        dzxkh eihdb ekzmw engbv enytr fkuyj fvgya fvnij fzxou getsw gfshu ggpgl glsdz gpxyq
        gwkcp gxiqk hdzgw hhrtz hicuf hjala hoaci homrw htcnm hwnuz hzrbs iispw ildus
        invalid:float32 itzvo jcwlv jpskg jqmfv jwxnx kbxnl kisyf kmsgw koprk kpxzc kvlmr
        kyhbq larbf lczsz ljsdz ltytn lwdaa lyqim mftbl mgwkg mhtog mkhqt mrhbs mugja naowg
        nohqz npeit nyreh ocxir ofmsq ojrrf okmsg olmvr omeul oqrlq ovqtc ozjni ozkgz phzwa
        pldur pnanv ptzbi pvkxz qdort qfbhi qiqdi qjbck qpgcb qpguc qweqa rjprx rnkxh roioj
        rqmbs rrtkv rukmd rwmym sixlh sjxdi sorpg tgzof tkvms tmjfg tmtei tnifn tqglh
        triples:int64 txcic uemqa ughoh uhtna uroif utyaa uutrj uxowd vawor vfujs vlugo vqhme
        vufoq vunax vvpzd wevvr whuum wrtew wxcup xgjro xglnw xrprm xswzg xtawz yfblr yqaqg
        ytnrd yxndf yyouz zecup zlmqz zmbci zosod zyfja"
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overlapping use=overwritten"
    ops: [adam_uncorrected, add, apply_rotary, atan2, bitwise_and, bitwise_left_shift,
      bitwise_or, bitwise_right_shift, bitwise_xor, block_diag, bmm, bucketize, cat,
      clamp_between, conv1d, conv2d, conv3d, copysign, cross, dampened_accumulator, div, dot,
      einsum, eq, floor_divide, fmax, fmin, fmod, gammainc, gammaincc, gcd, ge,
      graph_broadcast_reuse, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, gt, heaviside, hypot, inner, isclose, isin, kron, lamb, lcm, le,
      logaddexp, logaddexp2, logical_and, logical_or, logical_xor, lstsq, lt, lu_solve, matmul,
      maximum, meshgrid, minimum, mm, mul, multi_dot, mv, nanquantile, ne, nextafter, outer,
      pow, pow_integer, quantile, remainder, running_mean_accumulator, searchsorted, sgd,
      solve, solve_triangular, stack, sub, tensordot, vdot, vecdot, where]
  - reason: the adapter does not declare aliases_like_torch
    pass: forward
    each: "use=overwritten"
    ops: [abs, acos, acosh, all, amax, amin, angle, any, argmax, argmin, argsort, asin, asinh,
      atan, atanh, bincount, bitwise_not, ceil, cholesky, cholesky_solve, chunk, clamp, clone,
      cond, conj, corrcoef, cos, cosh, count_nonzero, cov, cumprod, cumsum, deg2rad, det,
      detach, diag, diag_embed, diagonal, diff, digamma, eig, eigh, eigvals, eigvalsh,
      embedding, erf, erfc, erfinv, exp, exp2, expand, expm1, fft, fft2, fftn, fftshift,
      flatten, flip, floor, frac, frexp, full_like, gather, getitem, graph_deep_chain, hfft,
      histc, i0, i0e, i1, i1e, ifft, ifft2, ifftn, ifftshift, ihfft, imag, index_by_mask,
      index_by_tensors, index_select, inv, irfft, irfft2, irfftn, isfinite, isinf, isnan,
      kthvalue, ldexp, lgamma, log, log10, log1p, log2, log_ndtr, logical_not, logit,
      logsumexp, lu, lu_factor, masked_fill, masked_select, matrix_exp, matrix_norm,
      matrix_power, matrix_rank, max, maximum_scalar, mean, median, min, minimum_scalar,
      movedim, nan_to_num, nanmean, nansum, narrow, ndtr, neg, nonzero, ones_like, pad,
      permute, pinv, polygamma, pow_scalar, prod, prod_axes, qr, rad2deg, real, reciprocal,
      remainder_of_scalar, repeat_each, repeat_interleave, reshape, rfft, rfft2, rfftn, roll,
      rot90, rotary_embedding, round, select, sgn, sigmoid, sign, signbit, sin, sinc, sinh,
      slogdet, sort, split, sqrt, square, squeeze, std, sum, svd, svdvals, take,
      take_along_dim, tan, tanh, tensor_split, tile, to, to_integer, trace, transpose,
      trapezoid, tril, triu, trunc, twice_squared, unbind, unflatten, unique, unsqueeze, var,
      vector_norm, zeros_like]
  - reason: the gradient of solve_triangular takes no batch
    pass: forward
    cases:
      solve_triangular: "aocml ogdzt triples:float32"
  - reason: "the index must span the input's other axes"
    pass: forward
    cases:
      gather: "aqkhn claqw cwkyn dxowj ekhce evvut gsoiw gtcsm gvube hyhhd jacpm jgmjq kgbuo
        lrbko lrhjv ltgda malgw mjpzi nfaci nnhxd nnnwn noarh pjbfp qmygf qwaiv roern rpusm
        snkze spbkz ubpbj uogqh utixc vkamd voteg waage wstsp wvrwy xdnvf xnwdo zqhsi"
  - reason: the last part is all that remains
    pass: forward
    cases:
      split: "invalid:float32"
  - reason: the lengths in s are all given
    pass: forward
    cases:
      fft2: "bihdp blblc bpssb hiqwm jrntd kkrgq nxxhh qhhqe tkkyw tufzz ubyxy upclc vgoex
        yqwch zaiqi"
      fftn: "apnny etnes hxmvs idlgi iwjhf ldpfg ljoxu nghwc pensf pxxko urycl vbgbx vnoqd
        vsket wgbda"
      ifft2: "aoyfj auwyu iejwa kvgfh mcuew mhsxm mhxgt mtqpr npzao qgutg qulin rafwy reesv
        uckbc umhcs uvouv wecwq wwjvy xjrhq zffsj"
      ifftn: "azvmn beheq daxvk fcopp hikxo ioaln lwnje msnky nhdqd sizkb tzjuw ucbmw vtmrc
        ylmxb zlqll"
      irfft2: "bqits eaaxq fbvcs fgtey lkszj lsuud mriqy ohelt pfdzg xpmyc xrlbu ydxgn"
      irfftn: "ctjmy engfd gzizj hopet jhdge mtsrw mvdbz rzcdd sbsxt uqjrl ycsrr zyfje"
      rfft2: "atbwp febjy hikvj iajka jmsxt noxhg nugfs oxuhc qrukb qzrez rfwic scuro tbcxk
        uqdym yxqkv ztdvo"
      rfftn: "cuczh icvgv issos kpozq npnmy nxlcm phvry rnprw rujjq slkqa tjwhz xgwnc"
  - reason: the median of an even count is the mean of the middle two
    pass: forward
    cases:
      median: "ojvsy triples:float32"
  - reason: the sequence must have one axis
    pass: forward
    cases:
      searchsorted: "crmpf invalid:float32 jwoir lnjnn rjost wukau zaiww"
  - reason: "ufunc 'expit' not supported for the input types"
    pass: forward
    cases:
      sigmoid: "dwqoc gqwfl hyhmo ixcyc jafxa phehh pvgok wcccd wnroy xkqlj zgzlg"
  - reason: "ufunc 'logaddexp' not supported for the input types"
    pass: forward
    cases:
      logaddexp: "aluvj gvhxt heerq jwrqu jxzah kgxzt mjcxz qgsoh qjhhe rxiej tkdiq ugxvn
        vjncg yfigm"
  - reason: Gradient of matrix norm not implemented for ord=2
    pass: jvp
    cases:
      matrix_norm: "itpgs"
  - reason: Gradient of norm not implemented for ord=-inf
    pass: jvp
    cases:
      vector_norm: "kywgl"
  - reason: "JVP of astype wrt argnums (0,) not defined"
    pass: jvp
    cases:
      to: "bsyvj hmoxy"
  - reason: "JVP of cdf wrt argnums (0,) not defined"
    pass: jvp
    cases:
      ndtr: "jvp:float32"
  - reason: "JVP of cholesky wrt argnums (0,) not defined"
    pass: jvp
    cases:
      cholesky: "jvp:float32"
  - reason: "JVP of det wrt argnums (0,) not defined"
    pass: jvp
    cases:
      det: "jvp:float32"
  - reason: "JVP of eigh wrt argnums (0,) not defined"
    pass: jvp
    cases:
      eigh: "jvp:float32"
  - reason: "JVP of erf wrt argnums (0,) not defined"
    pass: jvp
    cases:
      erf: "jvp:float32"
  - reason: "JVP of erfc wrt argnums (0,) not defined"
    pass: jvp
    cases:
      erfc: "jvp:float32"
  - reason: "JVP of erfinv wrt argnums (0,) not defined"
    pass: jvp
    cases:
      erfinv: "jvp:float32"
  - reason: "JVP of expit wrt argnums (0,) not defined"
    pass: jvp
    cases:
      sigmoid: "jvp:float32"
  - reason: "JVP of fft wrt argnums (0,) not defined"
    pass: jvp
    cases:
      fft: "jvp:complex64"
  - reason: "JVP of fft2 wrt argnums (0,) not defined"
    pass: jvp
    cases:
      fft2: "jvp:complex64"
  - reason: "JVP of fftn wrt argnums (0,) not defined"
    pass: jvp
    cases:
      fftn: "jvp:complex64"
  - reason: "JVP of fftshift wrt argnums (0,) not defined"
    pass: jvp
    cases:
      fftshift: "jvp:float32"
  - reason: "JVP of gammainc wrt argnums (1,) not defined"
    pass: jvp
    cases:
      gammainc: "jvp:float32"
  - reason: "JVP of gammaincc wrt argnums (1,) not defined"
    pass: jvp
    cases:
      gammaincc: "jvp:float32"
  - reason: "JVP of gammaln wrt argnums (0,) not defined"
    pass: jvp
    cases:
      lgamma: "jvp:float32"
  - reason: "JVP of hypot wrt argnums (0, 1) not defined"
    pass: jvp
    cases:
      hypot: "use=jvp"
  - reason: "JVP of i0 wrt argnums (0,) not defined"
    pass: jvp
    cases:
      i0: "jvp:float32"
  - reason: "JVP of i1 wrt argnums (0,) not defined"
    pass: jvp
    cases:
      i1: "jvp:float32"
  - reason: "JVP of ifft wrt argnums (0,) not defined"
    pass: jvp
    cases:
      ifft: "jvp:complex64"
  - reason: "JVP of ifft2 wrt argnums (0,) not defined"
    pass: jvp
    cases:
      ifft2: "use=jvp"
  - reason: "JVP of ifftn wrt argnums (0,) not defined"
    pass: jvp
    cases:
      ifftn: "jvp:complex64"
  - reason: "JVP of ifftshift wrt argnums (0,) not defined"
    pass: jvp
    cases:
      ifftshift: "jvp:float32"
  - reason: "JVP of inv wrt argnums (0,) not defined"
    pass: jvp
    cases:
      inv: "jvp:float32"
  - reason: "JVP of irfft wrt argnums (0,) not defined"
    pass: jvp
    cases:
      irfft: "jvp:complex64"
  - reason: "JVP of irfft2 wrt argnums (0,) not defined"
    pass: jvp
    cases:
      irfft2: "jvp:complex64"
  - reason: "JVP of irfftn wrt argnums (0,) not defined"
    pass: jvp
    cases:
      irfftn: "jvp:complex64"
  - reason: "JVP of ive wrt argnums (1,) not defined"
    pass: jvp
    cases:
      i0e: "jvp:float32"
      i1e: "jvp:float32"
  - reason: "JVP of logcdf wrt argnums (0,) not defined"
    pass: jvp
    cases:
      log_ndtr: "jvp:float32"
  - reason: "JVP of logit wrt argnums (0,) not defined"
    pass: jvp
    cases:
      logit: "use=jvp"
  - reason: "JVP of pinv wrt argnums (0,) not defined"
    pass: jvp
    cases:
      pinv: "jvp:float32"
  - reason: "JVP of polygamma wrt argnums (1,) not defined"
    pass: jvp
    cases:
      polygamma: "jvp:float32"
  - reason: "JVP of psi wrt argnums (0,) not defined"
    pass: jvp
    cases:
      digamma: "jvp:float32"
  - reason: "JVP of qr wrt argnums (0,) not defined"
    pass: jvp
    cases:
      qr: "jvp:float32"
  - reason: "JVP of rfft wrt argnums (0,) not defined"
    pass: jvp
    cases:
      rfft: "jvp:float32"
  - reason: "JVP of rfft2 wrt argnums (0,) not defined"
    pass: jvp
    cases:
      rfft2: "jvp:float32"
  - reason: "JVP of rfftn wrt argnums (0,) not defined"
    pass: jvp
    cases:
      rfftn: "jvp:float32"
  - reason: "JVP of slogdet wrt argnums (0,) not defined"
    pass: jvp
    cases:
      slogdet: "jvp:float32"
  - reason: "JVP of solve wrt argnums (0, 1) not defined"
    pass: jvp
    cases:
      solve: "use=jvp"
  - reason: "JVP of solve_triangular wrt argnums (0, 1) not defined"
    pass: jvp
    cases:
      solve_triangular: "use=jvp"
  - reason: "JVP of svd wrt argnums (0,) not defined"
    pass: jvp
    cases:
      svd: "jvp:float32"
      svdvals: "jvp:float32"
  - reason: a mask is not broadcast
    pass: jvp
    cases:
      masked_select: "jvp:float32"
  - reason: add takes only alpha=1
    pass: jvp
    cases:
      add: "kxptm"
  - reason: "an index must lie within the axis, counted from its start"
    pass: jvp
    cases:
      tensor_split: "putqp"
  - reason: convolve takes no bias
    pass: jvp
    cases:
      conv1d: "use=jvp"
      conv2d: "use=jvp"
      conv3d: "use=jvp"
  - reason: "lstsq has one method, by singular values"
    pass: jvp
    cases:
      lstsq: "jvp:float32"
  - reason: make_diagonal fills only the last two axes
    pass: jvp
    cases:
      diag_embed: "htalq"
  - reason: no division that rounds towards zero
    pass: jvp
    cases:
      div: "musei"
  - reason: sub takes only alpha=1
    pass: jvp
    cases:
      sub: "wblil"
  - reason: the pass before it fails
    pass: second_order
    cases:
      cat: "ickau lajqx"
      cholesky: "corod ctwkr gqyqb jgynb joyzf kjbxa kjdhf lqkwb pevhx pjiyd
        second_order:float32 second_order:float64 wqykj xcbih ynumg"
      cross: "layout=unit_strides"
      det: "bycsp bzbnv dnniz ifibt mcqcd tvzjv twpbe whqge wxiez xeutq"
      diff: "adfii agwyl aikbk apwmc avael bdsne bixfj caetc ceerd chvmq creum defsp dghza
        dtyfk dwpnv dygrs dzlhp eafvl edvzl eflhk eimlu emagk enrxn fohwb fvbcc fvwog gfzdu
        glcde goewu gpiaj gshjq gtjar gvfrh gxyla hffny hztml iaabz icidv igybk ijcis ilfva
        ivlof ixkhj ixqdk jdkob jelco jfavr jfvsm jgacl jknru jpxhy jqrko jrvfb jrwfv jxzuq
        jzmmb karrb kdgph kebua khoiv kiwga klbnl kmegp kmkre kmyzn kpgye krygb ksqmg larzn
        lepbx lnwti lpbga ltazc lwqzs lzekw mbqtn mesds mgnlj mlhqg mnjsi mswgn mutwj nbakt
        neogx nevjg nmdjm nmusm nnhrt nugnm nvhjj nvmrk ojbxq omqrp opqoh ousrg pcedb
        promotion:float16 prxls ptakn puwij pxcts pzenv qalgt qamwe qavpk qctit qfmvp qlaac
        qtwyx qysim qzhrh rdupy rfwyh rohqq rszym sciqc sdlxi sexzz sidlp sivtm srhzh syhev
        tkqrp tlpya tngif ttyxr tujfc txdhx txrbm udznc uiggj ulnrk uvikd uvnge vdnlf vfqiq
        vvdtg vvyet vvyhu wcjwc weycv wlxhv wnjnc wnogk wqanl wuvvn wycyg xaurt xixey xtsep
        xvdkj yaohu yrgkn zgaqb zrukr zzgcs"
      digamma: "ngrvv"
      eig: "aqcyg aylub ayuue cgdey iyjph kreht kwame mtcvd xhclm"
      einsum: "cteys fhdum hrwmh lafso oevka oqjwr"
      ldexp: "use=second_order"
      matrix_norm: "acaam aiuvg avovv azbuf bdotu boibx cccxr cxjsb dhohq djglz eiyrx firci
        ghuax gjlul gsbvh ifiiq jfsbh jjroy jtlth kmpkd lgiav lwiog mqerd nqbme oekfj oiiak
        omymw pslpr psyep qfujq qghlh qnsww qqozw qssss sizes:float32 sseia triples:float32
        tugff ubrqp ucuaf uoptv uqpvr utzas values:float32 values:float64 vkltk wajis wcrym
        wlxxj xjvtk ygjsp ykrmx zdryo znjcb zqqkr"
      nan_to_num: "alebu apmew aqhos arqbe arwcd axrca ayqup azbud bcoav bolck clxkj cwyjj
        dncol dynqn ebgxi egiol epnys fawxb fejzc fgkfm fmimg fzrbt gdxbq gerzg gexoc gipcd
        gjadt guweo gyatm gzfrz hevuq hsjpy hsmjh htpbi hyfbw iaric ibasb iplft iqeal izpwj
        jbmhg jisze jkbxj jnbtz joefj jorhx jrlsb jtezl jvvcy jzzcj kfuwa lyfvb mbbmj merir
        mmdqk muloz mumqy mweon narpv nhnmo nwzot oakui ocrct onith oqpvx oypln ozhog
        pairs:float32 qayzb qkndv qqpgk qzbkl rcolh rkose rkywv rtpjz sbzda scrly
        second_order:float32 second_order:float64 sewma spnwa stauz stxpa sxnqj sycix tinza
        trjtg tsrmb tswki udsee uiscp ukriy uslow uuhti uvtfp vntgm vwtdf vylgs wexir wfvdj
        xbbsf xkece ybnwk ydmjo yepwx ykklu"
      pinv: "piiir tygkn"
      repeat_each: "aagnt aqulc azjoa bgtww bgudc bhsmo bnfkr bniyx bzdye complex:complex128
        cweuy dbpey dgwcd dilcj dxpdq eanvn erpnh evdwp fwbdn gkkbl gukkk gysph hcebz hotvm
        htkll hznvq iawvq iuozh ixvmf jggte jhepv kddwr kkefu kpido kxiao laozw mixdo mnqls
        mrecz nbmec nnsky npwuv nroef nrutl nvskk obmed oxtze pcdxb pppap ptikz pttin qkjqd
        qniku qyyht reysd rjpxz rtzhd rudds rwkos rxbdb scdol scnxp second_order:float32
        second_order:float64 sgwri sizes:float32 somlo sopqw special:float16 special:float64
        srfpr syrfl tjlyw tnvfq triples:float32 urjgk values:float16 values:float32
        values:float64 wtjle wytot xnbvz xpidp xrgec xshhm xwzop ydgzu ykmnc yohtn ytgxr yvbhu
        yvqcj zdawo zkwpq zycbk"
      repeat_interleave: "ooyza rdhvq tchvg"
      roll: "caqrr cctbs cesvx ctstl dilfm djire edarz eutoh exflw fbyac fzrld hidcm hmgzi
        hnjzy inydc jrupc jucsc ltzqs qgdxz rxaav viluk vqvsq wpyqv xwefn xwpsx xyavh zsdel
        ztxzg"
      rot90: "bfted bnrqm ccnyw cdozt cktcz cmnbo cozdc dcibe dhftt ehdij fdzll fgbdm foivd
        fopfi fpvbt fvxmr gfsiu ggtub gihew gktzo gtoku gvyul hhvzm hiqfs hjxpt hnbmt hvqnx
        iddvm ijybs izsfe jfppe jjpgy jtbyd lvxwr mcrnd mmrso mnpaf mtcrg mwfgo ncsdc nekka
        nguuh njsdv nnpgg nqkab ofpye ofqny ookiu orcux paquv plakq pmbyt psely qschq rrmaz
        second_order:float32 second_order:float64 sssxf sswio tetls tgxjl tuxao vfypo vjsaw
        vnmmz wpgvm wutfn xbawv xunsk ydfze yomcw ywidn zdhip"
      slogdet: "aytbq inehu pkyff shbxt uyqxz xvpem zwvjb"
      solve: "triples:float32"
      solve_triangular: "cotangent=inf cotangent=nan"
      tile: "aynzh bvdth cazdy cbxfs chvyu ckezd clghu cxjdp dvcji ejwms fiyxc fvyat gougs
        gyylw hivyk iqivn jobju khpbu kljtk kqvfw kveoi mqxjc mwpmb pdxxy rukdj sgexl sqpms
        tehpk tsixn uivdw zduvp zoukw"
      where: "azzyd bbjit dzihq hvlkv idzjc ihcgt jnjxt kexhy niefe pfrix pvbfv qjjrw rjvgx
        rmhga sbnau spgxc vdcou vfldk wliyw wnmvz yrtua zalon"
  - reason: the adapter has no vmap method
    pass: vmap
    each: "vmap:complex64"
    ops: [angle, conj, fft, fft2, fftn, ifft, ifft2, ifftn, imag, irfft, irfft2, irfftn, real,
      sgn]
  - reason: the adapter has no vmap method
    pass: vmap
    each: "vmap:float32"
    ops: [abs, acos, acosh, add, all, amax, amin, any, apply_rotary, argmax, argmin, argsort,
      asin, asinh, atan, atan2, atanh, bmm, bucketize, cat, ceil, cholesky, chunk, clamp,
      clone, conv1d, conv2d, conv3d, cos, cosh, count_nonzero, cross, cumsum, deg2rad, det,
      detach, diag, diag_embed, diff, digamma, div, dot, eig, eigh, einsum, embedding, eq, erf,
      erfc, erfinv, exp, exp2, expand, expm1, fftshift, flatten, flip, floor, floor_divide,
      fmax, fmin, full_like, gammainc, gammaincc, ge, getitem, graph_broadcast_reuse,
      graph_deep_chain, graph_detached_branch, graph_diamond, graph_doubling,
      graph_intermediate_output, graph_residual, graph_reuse, graph_unequal_branches,
      graph_unused_branch, gt, heaviside, histc, hypot, i0, i0e, i1, i1e, ifftshift,
      index_by_tensors, index_select, inner, inv, isclose, isfinite, isin, isinf, isnan, kron,
      kthvalue, le, lgamma, log, log10, log1p, log2, log_ndtr, logaddexp, logaddexp2,
      logical_and, logical_not, logical_or, logical_xor, logit, logsumexp, lstsq, lt,
      masked_fill, matmul, matrix_norm, matrix_rank, max, maximum, maximum_scalar, mean, min,
      minimum, minimum_scalar, mm, movedim, mul, mv, nan_to_num, narrow, ndtr, ne, neg,
      nextafter, ones_like, outer, pad, permute, pinv, polygamma, pow, pow_scalar, prod,
      prod_axes, qr, rad2deg, reciprocal, remainder, remainder_of_scalar, repeat_interleave,
      reshape, rfft, rfft2, rfftn, roll, rot90, rotary_embedding, round, searchsorted, select,
      sigmoid, sign, signbit, sin, sinc, sinh, slogdet, solve, solve_triangular, split, sqrt,
      square, squeeze, stack, std, sub, sum, svd, svdvals, tan, tanh, tensor_split, tensordot,
      tile, to, to_integer, trace, transpose, tril, triu, trunc, twice_squared, unflatten,
      unsqueeze, var, vector_norm, where, zeros_like]
  - reason: the adapter has no vmap method
    pass: vmap
    each: "vmap:int32"
    ops: [bitwise_and, bitwise_left_shift, bitwise_not, bitwise_or, bitwise_right_shift,
      bitwise_xor, gcd, lcm, pow_integer]
  - reason: the adapter has no vmap method
    pass: vmap
    cases:
      index_by_mask: "tgajj"
      masked_select: "use=vmap"
      repeat_each: "uvjax"

failing:
  - level: quick
    seed: 0
    dtypes: [bfloat16, float32, float64, complex64, complex128]
    cases:
      sgd: "plan:amlsd abhmq acoeb aezla ajxuo aypjn bkxhr cggyz cjovc ckulp cujmn cvhig cyjmk
        czqml dhbzt dkftl dmutn duhuh dunni dzqbk ehauu evfiw exsus fahwe ffjlh fluaf ftnpy
        fuemi gdnjg gjaxe gmbph gpatl gtuhm gtytv gvaqf gznbt hhidu hrrfm hwsik hxmvu iqlll
        isgpx isopk isupn itild jgeqx jhipe jigss krpve ktkkf kxoel kzxrf lihvm lkpoz lzubt
        mcjfn mcvdp metda mlsun mqsqn msnmj mztcx nesxn notsm nowgx nunba nunbnmd oclyb odhjh
        odzhf oevdk offmk ogcdh ojvvq omock omtch pavtu pbeny pbzub pcefl pphps pqvfj qcvlz
        qirsk qkcay qoruj qqsvu reaab rerym rinft rliko rmrxu rqpdq rseno rtzgx rwisl sczml
        shwdf spxae sqnfj sxsoe tgbag tkhyp txyul udzlr ugrbq ugsks uhiai umhjq vbdol vqhkp
        vxbpe wimhp wlpno wnixt wstpy xaxtk xfbyf xmfne xxpansd xyvss xzzie yeylq ygatu yundq
        yzfnx zfnuv zfsyh zhnco ztyam zykni"
  - level: quick
    seed: 0
    dtypes: [complex64, complex128]
    cases:
      irfft: "plan:whewj aatwg akmhe awyrald awyrr bfrnp bnvpc cdwkf cehud cezzf cfonx cwaux
        dcmimrd dqhxa eceensd eceeq eclfa fmrag fmrannd fwuctxg fwucy fzzha garoo garotxg
        gcltj gnwwh hljqi hljqlyg hoeal idxec ijmaq ijmaxvd ipprw ivxsf ixecjxg ixecw jfehj
        jfhmx jihgc jihgtyg judpe kdalu khahj khset lejyhwg lpbhb lpbhwpb mfydaxd mfydx mphqm
        ntdvo nyiey ogong osvse oyazp pdhhb pgvjkwg pgvjl phlzv pjfbk pjfbvud pxstf qoorxpb
        qtpma rkqeg rlkfj rulgd rxwxd sagkdvd sagku scair tjgwn ttqfd ttqfeug tubxj tubxkyg
        txdsh txdskfi uqwaf uqwakxd ushne uvzfh vpzlfzg vpzlm vvdna vwfiy wcnde xaevz xasnc
        xasnpse xcnxi xedyf xgaig xgijp xicwfvd xicwk xtafv xthcs ypfld yrmwo yrmwrld zbymz
        zcpsk zevbg zevbrxg zuegl zzjot"
      irfft2: "plan:mgubh afybm ajjptia ajjpw ausie ausinpe bgckmee bgckx bjoib bzxsc bzxsjfe
        ckkhr cqpoz cvenm cvudg dahpi drddgje drddn droebee droee esuyfke esuyi fakql fgwxb
        fqcueue fqcux ghaoo gtncc gvngp hygcrka icuevfe ierfj ierfwke iorsezd iorsr ioyqd
        jcnta jegoo jqlco jvyahul kcmmf kcmmgde kcnoi kdttwtl kdttx khjwc kymtx lbqny libsz
        lijdlhe llpuj lxdqq lxdqrae lzwzm mhgogbe mhgot mjwuc mtwaake mtwaj mugwc mvnzzme
        naupi nauppae nkrulbe nkruo nokye nokyhie nprtk nzazu ojbre otfohde pghfr pkirjje
        pkirq pqdmu pyusj qkmzo rjuqkce rjuqt rlyxe rnwhx rpeqa rpeqnhe rpkaanh rpkar rptyf
        rzicb snkfy tpeii tshab uawocle uawor uemszha ugvbf ugvjora upivd upivsie vnyid
        vudljoe vudlo vxnif vxniuee vzomd wcmbu wenhi wfiig xpknice xpknx xpytp yfpaj yhuyg
        yotqe yotqjge yxxtq zmfwd zsoeq"
      irfftn: "plan:aeugk abjurwd abjuy admgo aqmli asejk bapuahe bapud bbbmw bbbmxfe bgxcpje
        bgxcu bhixblc bhixc bntco bnxnd bnxnevf boqrqrh bpbop bzuco cbabi ewcpj ewcpmae
        fimiesf fimin flejh gdktj gdktkqf gphwr gphwsje gtvha hdijy hdijzlh hlutu hqqww ifpci
        izlhf jdthr jmpdu jmqwl knaqgtf knaqt kqrrdpf kqrrg kxyyc kxyyfwf lcyiu liuek lxcby
        lyzhm mbhic mksux mxktsof mxktt nthxp nwnlkce oawxy owqcw pblko pgaux phipl phipmvf
        pnmik pufme pvthf qfplo qtvvb rnjdw rnokl rzcvmsf rzcvv sbbqm sbxzbuf sozil soziwpf
        stggj stggkth sweaisf swslf taipwqf tmozz tqwix tyjpezd tyjpl ugkdr umkkmpf umkkv
        utsim utsipfe uudxi uudxpzd uyhyq vmmzb vuhohfe vuhos vzymb wngdl wngdmae wnulm
        wnulxtf wqewn wxthb wyqoi wzvmn xbucdvf xbucw xlijzsc ygzoa yvtad yvtaosf yxsve zjdfh
        zovhd"
      sgn: "plan:cqume aabjqac afetbyd aoomcue apdmawc bgxycoz blosbfe bnuglbe ceinhed cgscege
        ckcrgtd ctaapqf cyosbje daobozc dbhvpbe deuwobe dledarc dledkqd dlednid dsmhusd
        dvleqyb efooatd emdnakd eogzmsd eoihmqc ervaivc ezwoeoz fmqrnjd fskubhc gkanrnd
        glofcje gnnvwkd gpudhmd gxagyod habqkzd hheyvtd hqaxqnd hqkkwbd htsximb hxcmgjd
        hywnjdc iflcdbe ilwpyhd inhjmzd jefkatd jmkpexd jqlfpnd kfqzoie kruwlig kwrkpyc
        kyilmzb learrce losffqc lwlbpoz mlakkbe mwrisud ntlfjfc ogwtulc ossyxae oxnyjdd
        oyqwece pasdbwd pdtnspd pwmzoed qfxpoua qhkrnbe qtvdxnc sbnkwic soiuzcf stafzwd
        sxqzxae twbcece ubbosbd ubpfmkd uetuqyd uewohhd ufemyoz ukkmvkd uokhhee uueuwsc
        vaparkd vpaiuzc wfeqgbc wfeqmcd wfequmd wfqgxcd wogmaee wphidyd wqomqbd wxvigwd
        xmjduvb xouhzdd xxjktjb xzqmcjd yjoauod ypukdbe ytwyhee zdsqcfe zfrqluc zsnarif
        zxreumd"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32]
    cases:
      gammainc: "plan:nqxut awsuk azafo azafr bddhe bddhy boxdtbd bwidlof cnppq cnpps cqmdi
        cqmdo czqieqf czqil czqip dcmil dcmioqc dcmix gjclb gjclq gmcqi gmcqm hdfrf hdfrk
        infzw infzx ivsvd ivsvi iyqwj iyqwm jvukd jvukl ndvdn ndvdp oogjd oogjk pejgp pejgs
        puszs puszt qobxr qobxs qofwh qofwv qomwd qomwt rmrnc rmrnz sbewzme sjotb sjotm
        sjvjxcg sofba sofbk staegdd txume txumr uxrad uxran xdnhh xdnhi xncec xncef yrnfm
        yrnfp ystgl ystgr ywzxj ywzxp ywzxsif zjbjh zjbjj zyxck zyxcr"
      gammaincc: "plan:qlxwp abvafcg abvak abval aqkhb aqkhm aqkhrqf atgfptb ayyqo bcazf bhpbm
        bhpbx dkvys dkvyt dpocb dpocs dvxtq dvxtt dykabqe imyhu imyhy kbmqc kbmqq ksvcw ksvcz
        kzgfh kzgfz lfbth lfbtj muwpn muwps nixla nixlx nmjgf nmjgi nubyd nubymqc nubyn oqnxe
        oqnxi pbdgzdd pcglf pcglq puokq puoku qhqhr qhqhs qttrk qttrr qzrayag shlre shlrj
        shlrwic slozh slozy twzel twzes ufntn ufnts unuwc unuwf vbrmuof vefjh vefjz wbnle
        wbnlm wtsfs wtsfu ymnpf ymnpi zmtir zmtiv zxhhe zxhhj"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, complex64, complex128]
    cases:
      conv1d: "plan:ugten ikizbsd"
      conv2d: "plan:sufgp aioqqrf"
      conv3d: "plan:eddhv efxltqf"
      corrcoef: "plan:laumy awtrb axvwc beyhi budsn chwly cluon cmlgt cnhjr ctjjw ctoji dcbax
        dodlk dwufp eefei eefey eerjy eghft esfpf eyrgp ezwqq fwetk fznwk gnfgk gxghv gysln
        hexkq hpxjs hvgvg hyfje ioiug jouzk kckzj leuby luity mbadv mhsjv nhgph nphay npzxm
        nvfkq nwcyr ohfnk pdwky phdsb pnhmo qbznu qflla qibek qmvnp qwqhz qyvcg rqzyj rruxl
        rsglg rthmu synsg tbhse tbigu tlpcr tmldb ufzfg vimgf wcrod wetjt wfvab wjopy woydy
        wtmdw xdhyh xwpeq xxzbo yaqki ycxou yzexv zescf zjcek zurni"
      cov: "plan:owmjx abbiv adiyj alkgg alsmw aohvk apigu bkqqb bytkf cbqrr ccivl cdcyk cpdvn
        cvepw czmxe decfn dhyep djudp dkxoz dlngx dosqm dunso dxkzj ebzhp egupk eonim fbnxy
        fcecv fqnrw gcddn gcpso gdcry ggvgx gpirv gvyue gwkum hdtky hdttz hdyyf hecmb hhxel
        hnsln hymvc hzyau ibwov ihbeh ihbel iihua ijwpa ilqdd itsaj izeix jfhng jflfp jjdfz
        jntmw jrkde jsenl kbivp kcfrh kgrqt kqakh kuhjj lhdrc lnlzg lxobo mivgt miykm mjzgf
        mjzgp mpkvi mvwgr mztbe nmbqp nujtj nzqaw oaovo ofuoa ojtbj olxfo pagoh pcvdr pfmjp
        qvzda rjnqy rksut rmmht rqxul rvkvm rwxzm rxexk sjfhh sobkd svfxo thboz ththb ticzr
        todpc tysxq tzplk uegrp ukdbg upsya uriwi utptw uvqrd vcsgi vkbpb vnbwv vzjic wfnpk
        wjhxf wlyyk wqxcq wrmen wtnfw wugrn wywyc xalsp xcvwt xdarg xkudh xlrla xmtoi yijcf
        ynqak yqhjk yrust ysdmr zdqkq zeruv zesvg zeuxd zgrca zwjss"
      ldexp: "plan:hjgge avfrs bfsgn cyppa detzg fyntu gisgi hyqkj phcgs rgwku rmfrm srfzk
        uieue vbcrj vurcu wyxkb"
      mean: "plan:bgpcq acwbt aeanx aiobq airnl akuve apyqx aqphk auwvt axiht axsfa azsar
        befmw bizna bknbi boakj bqpri brqjn byter bzmts cbddf cdfvl cewrf cfxze cilmi clmdh
        cogin cogqo coori cpteb csdbg cwqof dbbwb dfdis diqhq djaew dkhyc dlyet dqzzu dsjfw
        dwufd edely eekgt eelsc einuy exqmt fenbv ffgrn fireo fjlfb fksed flazc fpjqw fwmrt
        fzuii gbxyz gjtuk gmauu gqgtz grovq grxfx gvmjl gxrcn gyxxu gzjvg hbhhd hfcbo hmfpc
        hnspk hucje huvph hvwse ibhpr igsyv ijuvz iopxh izqnd jdzot jefku jfgso jfjmw jgjnv
        jklad jskkg jvajg jvuey kbmgq kcpum kcrti kdkgm keifr kgwtg kibnw kjmdk kjwxv kmwju
        kqowx kwebf kwwdl lameo lbyix ldohm lieod ljlyu lowdt lpekd luhqm lwcdu mcffj mfjon
        mfpcj mhwon migva mkxww mrucr mvkbc mwigs mzfma ncyyp ndkzi ngakg ngmxu nibbz nkwsx
        npyge nrqfx nrzna nsmay nsmux nvxnv nzwbq oidme ojqpu olgxz oqzii osnrj ougfc oynbc
        pedqr pfunf pkswe pppen pryqh pvfcx pzokm qcpiv qfehd qgivd qhztg qiyvm qjsbe qnqre
        qotvy qriah qtyvb qxjnd qzpxk rjagh rqgtd rxnhl rzikc sctjq sdeez sifqq smjfo sqxee
        tcliv tdvkp thprw tinba toima tooxy tpowl tqqlw tsofj tttzn tugyv tyful udyps ufviw
        uhyml uhyup uknam umcnt umrtn uqufg usdxo utjyf vbawd vbilk vcuod vhatb vikxm vjzhz
        voaqu vpwed vqclc vtpqh vwsrh vxrqd vyyhg vzjrx wblca wdeck wfuqu whoyo wkiys wqlxe
        xgspi xiwvu xiygs xrlst xutvn xvmpy xweyi xwqrk xxufp xyulu yghuk yhpwh yjoen ykyxs
        ymapm yntbi yntcb yqnbv ysevv yvoov yztcw zdgew zdnbu zelgw zgqst zhydw zkvbx zloie
        znwke zqrai ztvoe zvqbt zwvze zynjw zyrde"
      pow: "plan:rxnkg fadbt gokyvgq gvail gyoctse heqkd ikzsbpr kpfbf mydlc mymorke pmxan
        rufoj ttuflse uhlmqye vazrr whlpfnh zfbfkse"
      std: "plan:zlqoz advbr aebhd afrsw afwzo aikgl ajzul akigz avbyo bbsip bqhvz cwmye ddnow
        dekgi drtmh dsswp dtuef dwfis dxxqw dyuit ekcfe eklju epeym eprkf equan eseiv ethcz
        fblls fdpwv fgqqc fguqx firds fmlio fpzyo fsfay fxoks fyvev gakin gbuat gjbuw glril
        gotbl gradp grvya gvhqj gwoak gwtrk gyuqp gyzuo hanxs hfjbg hjvme hkcsu hketg hmgoq
        hntqr hqacr hrjsw iapie idfxz ifftn igmhl ihlst iiyjy iumuv iusnn iyyie jfruh jjtdb
        jjzny jlqjp jnfcy jnynq jqnam jrjes jtbkz juxxy jwhki jwrzs jyylt jzjuj kaabc kckia
        kepzs kftpd kkpwx kmuqt kpkls kragu ksalt ksprh ktkgr lbbdc lqvhn lsyty ltyap luqfp
        lyakr lygjg mbslr mcrnd meqpc mggep mghup mgibu mkyjn mmfqf mobjp msqjr mtwfp nczkz
        niqba njxfx njztw nlkrq nlqnk nmwbf nqkoi nsuzl nuaki nuhst nwztm obozi ohoop ohoovlb
        ohoowci onxar orvqalb orvqe orxot osuzp pfaby pgqsk pgwgc phujf pjipe pjiul pjkli
        pqssk ptpdx qaqln qbusc qcgvs qezhf qhdku qimtq qiuhn qlmqy qnpjq qnueq qnuernf
        qnueslb rnkfi ronnl rouwn rstug rwdbz sbfpo scuyf sduos sgbtz siwkz sixha sjhac skwsa
        soffc sozaj srfnq sucyr syajf szarj tarwb tbmkf tgdme thqns tmwzr tpeew ttuai tvwkg
        tzjtx ubqdl udnzy ujhjr ujzhj uldov urose urrat uwdes uxeur vbkir vidff vkwmy vniuo
        voqve vsejm vymro vypgw wbcry wemps wlkqs wrupx wrxtk wuscr wvynx wzdju xaczz xjlgx
        xkrcy xstbs xtbeo ydiee yhcag yisqz yjyou yoopw zihgp zihgvlb zihgwtf zjxbu znukp
        zqcub zzpgd"
      trapezoid: "plan:upvaq eatjjdc"
      var: "plan:osfcg aatgs adiiq advep adzsh aecph agtwl ahmuy akkln amugb axqss bdfrq bezsx
        bkvjr blqes blrge blwvu bnalk bpcvp bqpad btcbr btzob bvbiy bvljm calna cjolf clsfb
        csyme ctked czojt daail ddpvw degai dihqg dpeie dsemm ebcfn ebomp eferb ehckw ejirt
        eklyv elhpc eoshv ezbcf ezdhx fgemy fjzsl fpoec fqguq fvvvf fwkrz fzltd gfxpz ghgta
        ghlmj gpecq gsxsy gxrdg hbcfv hbydq hitou hkszu hkwsa hkxfq hmpch hqijc hqvfd hqzki
        hshca hvmeq hxaov hxcbb ifuak iggbp ihctk injdr iqkys irfqq itmxh ivjbg iwlyj ixfsl
        jaqyv jclpr jcyhb jdpvd jeppf jgnqd jgsnq jgsnylb jqjei jspwu kecth kheiq khgke kidrx
        kixcn kmlhl kudyf kunjd kuugm kvqqa kxcwl laedy lepes lgesi lgfpc lgjmg lqyhn lricm
        lvdsi lvxep madns mahbj mjcpl mjyjw mmcdi mocij mplpg mqbud munbf mxcxs myqgp nbswo
        nbxqq ngqhs nnoem nnqgu nqzxp nsacg nteia nwdbu nwrnj nxguh obsqy oekrf ohlib ojapk
        okicg ophwd owjhn owvqi owyya oyipd oywin pafpn pbcox pcqkl pjhsl pjohd pnehh ppwvx
        prrkl pskrq pxgar pxsan pytmv pzhur qhjnf qjfeb qkmmd qlkkp qphkz qpycs qqonj qssxg
        qvcvb qxthj qymkc qyumo qzeem rguwt rnisa scopq sgxds skwsj smlza sntey spkdt sqshi
        sqxxo ssfey thbmk tkrxj tmhhz tmnkp tnwof togcp totqr tvwil txfeo txgzm udqzc ufvgi
        uicro uoubq uqybb vampo vbbgk vbsgz vbxpk vhddv vjpzv vnyxj vxddk vykkr wbheo wcune
        wdpfh wjvju wktax wktyy wlagn wsptz wswmv wudpy wuszi wvgya wxxwp wykco xfoeq xicoz
        xntnw xskxr xztfc ybvjh ycgndlb ycgnk yctxu yimgt yiueo yqkym yrynb ysuqt ythyc yturv
        zahzp zetfs zhqte zjupo zryxj ztcve zvbgb zyvow"
      vector_norm: "plan:yhhaf aqwpxlb aqwpybg cveeonf cveezlb dxpqxzg eoqbtlh fkgsnsg fzfravg
        kfumjyg kpoieeg mjpncwg suozfyg xtpdoxg ykonfwi ykonglb ypqzslh yqfiywg ysargwg
        zgtvcuf zgtvtlb zpycdlh"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int32, int64]
    cases:
      arange: "plan:apljv leeqdti"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int64]
    cases:
      digamma: "plan:egrss abczl abczw auglx avizm basal batbh bdovd bggqo bjbbm cjefc cjefx
        cqhfj cvlkj cwitk djsef dputq drfxh dtygr dtygx dzlmp eawmk edwog enbvx enmzb eqjnt
        eyauv eyauy ezmhd fbiyf figeo fkyti fkytv fljed grwrs gtesb gzsyh hfvhi hgnrj hklai
        hnzpd ijtfk ikgxy ikntm ikntu iliwc iliwr ixjcj ixtes jezef jmbte jubdq kdsmr kdxyd
        kdxyt kfdnl kgjka kltbb kltbm knnoo kwmhw kwmhx lhmzi ltfhn ltwiw ltwix lxqgn lyotg
        lyoty morla mpokj mriqu naafj ngrvb nifan nkfpf nkfpj nldzc nlkuf nxhtd oglla ogllu
        ovzna pdwsg pdwsj pmtre pmtru pohvj prlpi prlpq pvbgx pxysx pzrlw qqdlo rcffp rcffr
        rdjat rfgwi rfgwq rlqfe rlqfj rmefv rmrkc rraqp rveda rvedb rwxcb shypl smfbn suzve
        taeza tetxj tetxr tqmta tqmts tyqkz utsey uylie uylim uytrd veioc vgmsf vpgrx vpsvl
        vpsvq vxrxy wkixh wkixt wrwod wrwof wuqhr wzeng wzvkh wzvku xjowr xnbsq yikap ypwjn
        ysdei zbwlj zbwlv zrrpr"
      i0: "plan:frkuz axsxi axsxu buwon buwot caike cdeqw cwfoq cwfox dbfbe dbfbm dhtli dncwn
        dncwq dzmcw dzmcx egbie egbin ejzmo ejzmw ezqdp ezqds gahsh gahsv gdtvq grypd grypv
        hfbpe hfbpn ingdj ingdt jsneb jzfyf jzfyp kepkd kepke kewza kewzp kfkmq kmxuk kmxuw
        lurfa olivc olivi pifaa pifaw ptcpa ptcpt pywpj qgvdv reuta reutb stecb suorl suory
        tayvv vqicj vqicp vsyib vsyiy vujgb vujgk wcetd wceth xagck xagcx xiivf xiivu xqgnm
        ygoro ygorp yorrt zxzir zxzis"
      i0e: "plan:hhcth ajpab aucvk aucvr bhobr bhobt bhobywd bjgoa bjgoz cgbeaxa cgbebxa
        csbjdxa csbjtxa dbcumcc debbk debbv dgtxm dsjlixa dsjlyxa dtlaj dtlap euvtb euwip
        euwiu evrxl evrxv gkgbc gkgbw hqrmjxa hqrmqxa illda illdq iolwjcc iolwk iolww ivzvl
        ivzvn ixukucc jctxk jjqcaug jjqcbug jnofb jnofm jpxbcug jpxbpug jsaezvd jxzjsxa
        jxzjtxa kgacd kgachrf kgacite kgacy kgmob kgmom kkyzaug kpihaxa kpihc kpihp kpihrxa
        kvmwe ldioj ldiox lxowctf lxowuye mqnljug ntgoi ntgoj nutfj oufca paxjj paxjx plpod
        plpoq pwnhw pwnhy pxefc pxefh pxefmxa pxefnxa pzhllxa pzhlxxa pztkoxa pztkuxa qetvcug
        qetvrug qgaogug qgaokug qjcxt qoekb qoekc qzukc qzuke sasvhtf sasvyxe soxyv soxywkg
        svudc svudo tcisc tcisu tdral tdras tphfwug tphfx veqbf veqby vzegg wczoqug wczorug
        wdqfa wdqfo wnpjh wnpjj wpdvf wpdvy xheqs yngluug zyfpo"
      i1e: "plan:yhkxv acuunvg acuuyvg adhol adhon afwgnxa afwgyxa ahaxexa ahaxh ahaxs ahaxzxa
        bjllnxa bjllrxa bphfk bphfu clwok clwop djpplvg doprk doprnxa doprp dopryxa druutze
        dwjqnxd dziyvfc evsfhvg feuruxa ffhuh fugud fugui genxefc giqrg giqrm hjihn hjihs
        hwtdhxa hwtdtxa inakavg inakfvg irsfdgf jxkak jxkam kbdqhxa kbdqlxa klany ktuyk ldwvg
        ldwvvlg lpcljxa lpclpxa lsxap lsxax miebq mwdec mwdel mwdeqwe mwecy nesoe nesop nrfnh
        nrfno omtlg omtlx oohjj polahvg polaqvg ptpre ptprv pvahjxf pvahpze pyuim rjjll
        rjjlsvg rzlpbvg rzlpevg sadix sebrg shvqt slcjjxa slcjmxa tksvd tksvr tlami tlamq
        tlamxqd uanbfvg ugcha ugchm unulk uodhl uodhx urbqb urbqc uutsc uxdka uxdkd uxdkgtf
        uxdklye uzrhf uzrhu virmm virmr wqqgnwf wqqgwaf wqqxm wqqxn xhfwi xhfws xjmahvg
        xjmawvg ynkurxd ynkutnz yohsr yohstfc yohsw zbzdj zbzdq zeltc zeltu zpodn zpody"
      lgamma: "plan:hfays atqql atqqm atqqroe dfzolte drqiw eetjc eetjj ejytd ejyte exfuwlb
        fkzln fqvjpke fzxzn fzxzt ibhrp igueu iguew jbezq jdcqr jdcqv jdcty kcnzrlb kjvzh
        kjvzn ktdtn ktdtx lqhtf lqhty nelef nfszvlb njzoh njzov nksab nksax okcib okcij okvji
        okvjp olvmj olvmo onucy owvri owvrl pqtti pqtty qbnsk qqzlk rcwcg rmnbi rmnbp rtewg
        rtewi shqtv shqty siyho siyhw tpkerlb ufqqo umecf umecx unpjq unpjy vmbkb vmbkr vrcsa
        vrcsu wgkjf wgkjw wvnub wvnui wzrpn xipfg xipfi xipfplb xwhlk xwhlq yttyh yxeoa yxeos
        zeqyp zeqyu"
      log_ndtr: "plan:lokpw aayag aayaq aclee aclef adonm adono aoori aoors asztz bahzg bahzx
        bgppc bgppu bopix cftkc cftkn chanc chanv ckenhxf ckenk ckenw cvlmu cvlmz cxqbh cxqbr
        dexxp dexxz dxkyc dyzwpyf dyzwr dyzww eaxxk eirdr ejjrk engru fbejk fbejv fhjga fwbtd
        fwbti fxcea fxcev fzroh fzrox gcaqfxb gichb gichc hkkzs hkkzy hlrcu hwgyd hwgyr iaeoc
        iaucp iaucv ievmd ievmz ijxbb ilqpu ilqpz iqctf iqctu ivwra ivwro jheag jheal jhtqa
        jhtql jkdkj jsyqn jsyqu krgzd krgzj krgzq ksqio ksqiw ktysl kvced kvcez kyvej kyver
        lcokg lcokk leqed leqeu llpdi llpdt lnfal lnfau lodln lodlq lruwh lruwq ltcnl lvslr
        lvsls mgmgd mgmgs mnltt mnltv mpdde mpddf mxbvn mxbvx mxxzb mxxzh npzrd npzru ntkce
        ntkcv nugdg nugdt oodeq oodex oxlbe pgbnj pgbnv pgyfa pgyfj pjawc pjawv qikyh qikyj
        qkkkd qkkkt qonum qonuv qvtnq recvm recvz rmowm rvmqf rvmqy rvtwj rvtws sfabs sfabv
        shwuj shwux sjpzc sjpzl spsbd spsbg syqnv sysxx sysxz tdafe tdafv tgfgv tgfgw thbuk
        thygl thygm tlcit tlciu tmcqp tmysg tmysh todza todzo tqefb tqefu tqkzh tsdfm tsdfu
        tvyic tvyik tygbv tygby uijig uijiy ujbsd ujbsq ujodd ujodk uujyk uujyy vddph vfpno
        vfpnr vgqbh vgqbk vioji viojy vljsy vmidb vmidc vsmri vsmrw wbduq wbduz wcktw wckty
        wdsvo wdsvp wzicg wzico ygaec ygaek ypfxw ypfxy ypjlc ypjld ysdge ysdgl ystjq yuuis
        ywewfcc yzuuerf yzuuj yzuun zagde zagdk zfdrk zfdrs zjtid zjtiy zpwdh zypfd zypfh"
      ndtr: "plan:tpqie aclnm aclnr ahaxz andol assdo assds axryt axryz bcrff bcrfl bgyhh
        bgyhs bhctm bhctv bugpu bugpw cfafk cmhkk cmhkw cmyyo cmyys cvikx cznnk cznnq daeka
        daekw ddwcn ddwcu dhajr dhajw dkuen dllmu drrrr drrrs epklg epklj eszgb eszgh evmqr
        evmqx ewfnr ewfnw exnbs exnbu fpuhf fpuhi gdrqc gdrqy ggbil ggbix ghswg ghswx gixvc
        gixvt glpzn gpzmc gpzmt hgmma hgmmm hjblt hnqpj hnqpp hrclf hrclu hrvll hrvln huidi
        hvqix iceca icecy idcrd idcrf idcrp jbjwa jbjwg jensa jenss jfwlo jfwlx jjtmd jjtme
        kbmjq kbmjy kmjsc kmjsf kujia kujiq kuvis kyqzj kyqzx lckbp lckbq ldwwd ldwwz liteq
        litey llchk llchm ltpnw luecn luecs luywa luywm mdasb mdasr mmtip mmtit moysc moysq
        mqbfc mqbfy msmrt msmrx narmq narmr nofhc nofht nozpk nozpr nsxbp nsxbw obxad obxae
        olrwd olrwi opple opply opppv opppx oqcxv oqcxy orczi orczv otzzi otzzl pbrqv pdjhh
        phxzk phxzs pvspg pvspj pxqqc pxqqo pznjp pznjq qbwjm qtavo rbdaj rbdan rdylg rdylr
        ritgc ritgp roqhd roqhl rpomu rrpje rrpjz sukki sukkk svocn svocv sxxsf sxxsr sywhy
        tfphh tfphp tthin tvbhj tzvyb tzvyl ublbi ublbv ubltb ublti ucabc ucabh udgvb udgvr
        uirwb uirwv ukzly ulbjk ulbjw vgmyo vgmyr vkvic vkvii vkwpo vkwpv vlbtx wrgoj wrgos
        xatqf xgxaf xlxoj xttak xttax ybxab ybxal ylxmp ylxms ysdbc ysdbk yvfkj yvfkz zghsh
        zghsu zsrji zsrjm zteki zteky zwjke zwjky zyeqm zyeqv"
      polygamma: "plan:hoocb abdhh abdhs aifdd aifdv aklmo aklmw akpan akpax aldjc aldjv alhfg
        alhfi amdus amkdh amkdr aooch aoocn aqztm aqztw avmwk bdqwr bdqwt beszs beszz bhwaalb
        bhwac bhwat bidai bidaz bihuf bihut bixja bixjg bmbzj bmbzm bnory bnzcb bnzct brjwsqe
        bvwmh bvwms carcf carck cctsm cctso ccwoc ccwoj cczeh cczek cgcom cgcoo cjiak cjiallb
        cjiaw clvia clviq cmojg cmojo cmojroe crrsw crrsx ctpkh ctpkn ctuwo ctuws cxuea deeci
        deecq delsh delsm dhoui dhvfc dlyea dlyep dpzxi dvxxb dvxxi dxewe dxewl dzlbk edlwe
        edlwl eebxp ekjwg epmye epmyz erjzk erjzr erudj erudu esykh esykk fdebf fdebk fdiba
        fdibk fdymi fdyms fhujn fhujp fivzp fivzr flbad flbah frebn frebs fwfop fwfow gcttn
        gcttw gcvhl gcvhp gfemf gfemi gjqbm gjqby gmocg gmocz gnoil gnoit gqink gqinr hcsjc
        hcsjw hdnyf hdnyv hfuzs hhylb hhylz iezed iezew ifoic ifoix ifpuj ifpun ijbph ijbpl
        imvtm iofvk ixwhc ixwhy jgpae jgpai jgpao jhkup jlsxu jlsxw jnnan jpvmm jpvmu jqdaf
        jqdau jqqjm jqqjx jqwdm jqwdt jwfxi jwfxy jzolu jzsjg jzsjn kaoak kaoav kaxmv kaxmw
        kddmx kjtav kkhzc kkhzu knxle knxlp krdqd krdqg krfki krfkl ksvrm kvrxp kvrxy kwpne
        kwpnv lbiev lbiew lbvai lbvan legqj legqo lehkg lehks ljuyb ljuyo lmekk lmeks lsati
        lteto mcjom mcjou mmmdr mmmdv mnzxi mnzxv mpegn mpegr mtfyh mtfyt mwssk mwssz mwwjf
        mwwjh mzaql nctvh nctvn ndfvs ndqvn ndqvs nmpfe nmpfx nswjx nswjz nwnjb nwnjn omgyv
        omgyx owlgp owlgw pdssj pdssw pjdxi pjdxv pkcld pkclt pladi pladt pldnb pldnv pqsue
        pqsuo pvomb pwbmd pwbmu qdyue qdyuv qfzwa qfzwm qjgbe qjgbx qnxjs qnxjx qtyyh qtyyw
        qzpil rcxyb rcxym rdpcg rdpcq rkkfplb rmgrj rmgrt rqlqh rqlqv ruoeo ruoeq rvjfp rvjfr
        rydfh ryzwk ryzwr rzsox rzsoz sadvk sadvr sdyqm sdyqx selur sgziq sgzit sjbdc sjbdv
        sjfrvre sjfry sjfrz ssxdf ssxdi tanye tanyj tejsf tejsi tfjvo tfjvs ukgtq ukgts umucq
        umucv unjid unjio upeui upeux upqsp upqst urrgp urrgx urylr urylu ushhz usotq usotr
        uvclh uvcli vdfkr vdfkw vippa vippw vmzcb vmzcr vxfye vxfyy vxuji vxujk vzzsj vzzsl
        warbi warbz wbvhh wcadj wodwt wodwz wtojr wtojt wwkth wwkto wxlfa wxlfn xgoxc xgoxn
        xqlmi xqlmq xsssn xutex xutey xzfjs xzfju yakac yakan yjrsk yjrsw ypoce ypocg yqlzf
        yqlzj yyugc yyzrm yzoak yzoam zltsd zltsj znfil znfin zntwq zntwv zrdkm zrdks zwksa
        zwkst"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, int64, bool, complex64, complex128]
    cases:
      block_diag: "plan:sqxdr bryeg gbpaz lsvev mphmb ptwlw uakqf"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64]
    cases:
      atan2: "plan:rdgor azlwl azlwy cfhrk cmust czysi czysk dbtlfhi dbtlvhi edizd ehdgx etxlo
        fegce fhnrd fhnro fqyeh glsvk gugog hukekhi hukeuhi invle jmmvi jzmvf jzmvi kimlg
        ledlm lgcsj mapmz mesnm nixkq nmezohi nmezwhi npdhq obhpy orezc oxsum oylag psvhc
        qbpwo qmcdo rknqg rslhb rziwh sanzp sviqh swomi syvhw tehcn tnvqy tomijhi tomizhi
        twxjg uaagp vdqyb vfmmy vnwrw wtrgx ynbqj zcxmg zduhn zgbdjhi zgbdxhi zlmun zqmxe
        zrota zzdwo"
      clamp: "plan:etfoj aeqjd bdctp fikug hjabd hvkbb jrovc kptfe nwaqz prmay ryvra rzuqr
        uhlww whvmi xwtvd ybvtq yjpkk ywytw zxldg"
      clamp_between: "plan:sdzkr emesw irira jjqlk wuyfe yfbhs"
      floor_divide: "plan:vhxmn amoci bjfvn bqaea djrjt hrdov jgarz kmdcx kwmmu lmrbp rsnxb
        vkimb vvivg wyglg zekft zvihs"
      fmod: "plan:yqgns arlxz armse gpacz idffp jgpwh msdyu nsbdn ofvsy sdxub xxndx"
      kthvalue: "plan:ddots nncqf pcskf yianj"
      maximum_scalar: "plan:hagdi acxed aeoix afxvr ajvyv awddn awlcn axqwm ayiiw aysak bamhy
        bdeur bdkss biaiz bjdka bjmnk blwxn bmqoj bnsme brbgm bsqif bvlwm bywhl ccthx cdgiy
        cdsjn ceiru cgkrr cgnur crcfz cursv cxrog cycoj dbeuc dgtrn difyc disne dlrtu dwkid
        ebsno edkbr eixib ekhmz emgrm eqaye euxqf evgjb ewqaf fbowo fdqah feqms fgesq fhubk
        fksxa fpujn fqbom fqfav fssbs ftqyv fupiz fuyqi fwppw gavlg gfggk ghyck gpkfi gslnt
        gxbxk gxomf gxqeu hacpk heoad hgbce hjwcb hnesn htuou hxcvf hzdsp iaums ikmjw iknvp
        imwba ixdao jbdhm jfqfo jfqtc jgysu jhfxa jnaiq jobjn jpzag jqexa jqqeq judho kapvb
        kcyuk kgddy kjeko kjjoj kmzwh kugyr lcpsd lfzvb lgjvk lngsz lswec lvwlu lxrlk mjbtp
        mjxkk monvx msymq mvmig mvqes mwskn neipu nildj njfjk nkirk nnehh nordh ntdqa nttkk
        odrmm oeeoj ofbdo okljf oksbr oqwae owvfe oxtzt pmzka ppikj psxxa ptkas pxreg qadnz
        qcrrv qksbq qpnui qrbwi qrpfo qtdwt qxafb rawjr rgwlg riisz rjzhg rrhho rvybe sedok
        sjyhn skivk snldq sqsmv swyom syqcj tgzag tieza tqsdh ttjqe unzxk vcsbk vhnax vibsp
        vjwyq vkkmo vmadu vxhrs wbwnh wczac wgxkp woeaj wosue wrfps wsakn wsiax wukur wuzkf
        wvksu wvncx wwxhi xhliq xhuga xohlb xsnsz xsyox xtatq yeqwv ykdyl ymlmx yqsyi yserb
        ytyhx zephz zfqcw zkrtx znzjv zohfq zoxtr zpxrm zrupi zwlvy zzcik"
      median: "plan:dhkbb aabax cdnsf cpcbg cqjho deonm dnssn drzws dtqme dyobh eaqfx epqmy
        fgqie fkdtk fmopz ggebh hfojt hitgr hmkan hugjb huutn ibnob ieaqw iqmeq isxvi ivjys
        ixfcu jajas kanbj ktgbp kvwhk lvnjh lwmyf mbwra mbyvh mhevt mndmi momvb ndqhx njyvz
        noyfg nrqut olwfc omorq opyhb osfun ozsze ozxag pdtam pwgnd rmzak rsgmk snxjz svvim
        syfrb tcklq tguko vbbwm vcihh vditb vxwkl whnah wpkrl wxhzz yavdf ycjjs yhcag ylecz
        yrfhm zvbmq zvgjo"
      minimum_scalar: "plan:bonbj adefj aibto amgfk aoxkd axdub ayncb ayvkl bdkji beryk bgsma
        bkecc bodtx bodzd bpobi bpzac cbtmw cdfno cfozw cgswe ckidk clcdk cmkjk cqoky cvhqj
        cvkae czlqk czyeg deuqz dqyen dsdou dtjom dxkdd ecdro ekdyz enfqq erfvz eroqb evtbs
        exmhy eyoay fbcvb fggsf fgjjx fkydr flybk fuxni fvins fxdyl fzrkr fzttv gfxsb ghkfh
        goijm gsstq gugmq gwqpv gxbzk hcflo hdwog hfact hgcqn hijdf hjbya hjkbo hopxu hoyul
        hqwfq hsime hynxr ibofq ijnqo ikupa iqeyh iumqc iyovo jddje jfato jfccq jfgsi jfmlq
        jktro jokmo juudd jvrzb kbskn kluyb kouqk krzwv kwruo lbfjn liqlv lolkt lpquc lpzzz
        lrcck lredq ltcop lvgzz lyeih madbo majvm mcczq mfmsx mkdft mkucm mnztj mxbsp mygkq
        neici nfnzv npopf nsujr nxcew nzuxi ocjrm ofuyb otlgw ouhpd pdgov pfyyd plsps pogge
        pqcee prdcx ptkvo pvudd pyawz qcedh qggqj qgjlm qgync qhlxd qidyb qimkv qjblr qruxe
        qvotp rclng rdmmp ricxu rnxef rowfx rpiir rrngi rsthq rxpkf soply sssba stxay tbalh
        tbwwz tgemi tjiwp tpfqb txvom ufzuy ujeyq uougo uoxsb uwhmh uzihw vbdxy vfbpl vhceo
        vmatl vrtuh vtoqs vuegp vunro vuqpz vygdr vyvpu wdjvh wekga whpae witdo wqghj wujgi
        wzcma xbwly xcgjr xecql xibfv xitjq xjlio xnbvk xoume xqpnq xquue xvswb xwvjp yazym
        yescg yfsub yiwuk ykuud ympwu ysikp yvzyw ywijr yxknh zhgcs zmsec zmwrg"
      remainder: "plan:rofnd aduuw akmxk akmxt boxcs bwnza emkij ivmye mndvt sxzmf sxzmz szawu
        xrivc xrivi"
      remainder_of_scalar: "plan:bguhm cxigb fnhcn fnzhf fuaey ggroj kugga lonxc rrchw typxy
        zmgsr"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool]
    cases:
      amax: "plan:yhkis aiyvi ajcdm ajtpi amwth apeab apeit bjthn blthw bsluf btafy bthow
        bycim bzjcc cgbxp ckasu cmqxq cowex cxmev dchdt dkuuy dmtfc dpxbc dsvvv dxmzm edejw
        egrwh eirtc eisdj ekrgr emehf epygv erhrl ermzp euxug fcxqq fdgkp fflkb fhpic fhzrc
        ficvs fisyl fkkpl fkybd fmdux fohew fsxca ftfpl fuwch fvapy fvqju galyq geudk ghdjr
        ghvny gizny gjopy gmgiw gnrce gpsjc grarf grjoo gsbkh guhvo haslu hcqfo hfryp hniiy
        hslux hylwc idztz ijexb ilbmp ipoui iqfhc iqmpl iswdv ivhom iymrn izluj jbxms jdmdx
        jdxul jesve jgsjg jjcmm jnbct jnxcq jrlag jrxdv juhuv juqos jvssi jymvm kbewf klpgv
        kouic ktjwv kzkro kzrms lbmng lfbbw ljxjm lpkrc lqwzq lsngz lwdze matge mbkou mcrwi
        merpt mgozg mhdml mjwgw momhl mrrgz mtjrt mtkwi mucxp mxacs mxbue nbqxb ncqaa ngnhr
        nlojf nnmmw npbhe nphfx nsnwv omyzr onrvd opbow osvtd ouzws ozaxx pglmz phdut pjuqa
        plzuq povrg qizyg qjdgv qjodn qoufi qrdik qtjip qukvu qxkkw raxfh rbyiu rdkkq rgcmx
        rgdba rjtjs rkoqg rxocc saktr sbcnr skbrc snytm syqdn szijf tgznd tizdi tlebv tohnf
        torft tprni ttwbd twmwn ubfky ucdfo uctnm uetlm uisgd uitul uoegi uqjmi urdgr urvsm
        uvnfn vcpgl vnlzd vqspu vrvmc vuzee vxjvo vzeds wadug wahyf wbdfi wbjdb wbpcu wdnuf
        whjrh wisqv wlubq wokrt woxbi wpabw wqmvo wsqiq wvhnu wwphx xclfm xcwxp xdnou xfutx
        xhhvr xiamw xivyx xoiry xppad xqong xqpel xrvrf xrwvn xugns xvjcr ycpdh ygihr yjjyx
        yokij yooeq yuoke yytof zcgoc zcjrl zcqth zcutp zdcra zdysa zejns zfyue zlouk zpewh
        zrusb zvxyw"
      amin: "plan:ffyim accyw adqcr aenmb ahrfl albax amfkg aperm axorf ayeok aznpy bbbjz
        bcevn bhzrr bpium bqqbz bqqfo btoas bvtps ccatn cefss cfjgc cgaub cgbvt cgogi cintm
        ctyec cuqxi cwtdj cwujt cxnzh dayof dcywo dduxf dhwxl djguw dmceu dsfmv dtfen dtlmu
        dxqch ebdvy ecjmt edcxd efpqp efxki ehbzb ekcsk ekwhv epore ewjqj eymih ezpid fatar
        fcrna feesg fioxk fiwuu fmgzx fmstz foyws ftrhn fvfef gcukh gjkzl gtzpe gydbv hbmkk
        hdmnv hfsxq hgfop hipvt hjaaw hmaio htubq hubqt hwarn hyylm ibjgm ibmpp iclgo ifzum
        igamb iitcs imnmr ipbgw ipytc itqos ivxcz iwbky iwpfi iyzdw jbdsc jdlrh jiznk jncmr
        jnvcz jspyh jvlpw jvwgp jxcfm kauhl kdaov kgkte khkbb kjlcl kmobc knefn koutt kqeid
        kulat kwzld lijqn ltktj lxqjl mdgih mefmv mgsll mgzcg mhhaz mldee mqitv ngqma niyhc
        nmaul nptnh nswcs nxkbr odekg ohaju okfoc olnrb ooahe ooomf opjqt otaii owlcy oxyuh
        oyuxp pafme paoku pcepv plqnl plqtl pmkyy pubuz pxswu qolgf qrdbk qtllm qutlz raxry
        rbxim rdobs remwc rgeyz rngwd rowpk rrcgq rszxh ruywh ryknf sbpam scgau scpga sfppb
        sgoys shuya siscy skyir smfsb sqkst srfff sxauz syhmg tatcq tbyrg tdotk tgdhm thlbw
        tismj tjwyv tuncp tvpqo ufmwx ulpgz umfdr unabl uwnuh uxsje uyvwr vddku vgbiy vnlle
        vrvhb vwaxr whald wlhnl woost wplie wubbs wuwax wvvrt wwsfw wygdw xaqkv xggym xhkli
        xivgc xjapl xjofn xqdjn xqkda xrjec xtwrf xuxsj xvkqm xzhnt yjuoz yqfbe yrksz yusnn
        yvefl yvkdm yvlzx ywiwy ywtuq zdphp zjpmg zlsbm zmywy zrgpe zrxcu zvzzc zwxcw zyufl"
      copysign: "plan:nmruz amymz aqmfn bequt bhwel bjlyp bktdi blrhx bsnds bxpds ccqtl ceikv
        dunou funkm fxxnu gmuvc gpkhz hanxv hfwdl hjlvc hlveg hnppq iczdc iiaod iiiso irleu
        jgszr jhogw jiafu jkyvp jnogx kjpce klteo kniqh kphfj kubnm kwnwt leoyi mcdkg mlxue
        mrfgo nezbm nssfz nteqm ntzpu nuueb odlot oojfy qcimw rzzyu sfkla simii svfqk swnrq
        szzef tbiaq tqcou utcuc uxkmc vbzgj vdzdv vhaee viuch vvtol wbgsu wfuhh wzneb xjdcq
        xtlvh ydycp yljff ytiku yuhsx yvsjd zmcyf znflw"
      deg2rad: "plan:uwtcn ahrxc aipwm aofjx bamga egwfq ewpuh fehwp fxwft gbeuc hpsru husvk
        iokvm ipgqy iquft jdueb jkceq kbmhj kdwzs kxqwu ldwqz mczux npias nygdn nzdyt onjoa
        opaxy ppfzc rkykt rmyic rvyfy smlnl soloq thmna tsrnr tyvqh tyyba uhswe uxlkx vifrb
        vyzia wenqo wthnq wtofv yjlbe ylrdg ypwxz yqivw yrcqv ysirn yxlkj yxose"
      erf: "plan:dgokl acjje adbkf agyoc ajapw baeqj bjdrc dbmht dybqw ejxuv eojlg erkyf eyelz
        fdois fjyjc fomex fstjb ghazc gkafy gtyph gvsft hgumu htdvq hyoxw iazmv ibkmi iqnnb
        istwm itreb iushy jczzg jpnmx jrnxm jwrox jwyjd kjzck kliwx kysnb laxsd lfmpy lrmxh
        ltiqx mdyvo mjktv mkawh mrvop mwliu nfphu odpoq oekpz olaas oldff omqfe onwio ooaju
        ostil oytve pzddj qvmzv qwgho rbapj rnzjn rosdm roxzo rrinx ruzxs rwiis rxawv spepi
        tfzwv tnydp udwxs ujkyq uomff vnpcf vsbjb vsopx vyzfd wcvsa wenpt wnztk wrexg wyteg
        xbxzx xggsl xissf xiyrk xxmrf yfpfi yhsil ysvdh yuflv zbwms zcdbu"
      erfc: "plan:srxgc aabzs aeooi aodyj bmqdu cbocp cjegb copks cztaf dezut dggkj dqxls
        esygo eupvw eusmp ewabh fdjfy fijko ftdul fyuoh gdcei gdvqx ghkxj gozho gvrnl haifm
        hfxck hnazt hsqyw ibkql ibuvw ioyag iuiax jsjeu jsmzj kbgkx kbtog kcwvj kfpsd kggpp
        koioh lnlur lrdxl mnfsp ogwcu ohpln oswrs ouprq ovfao pmgry pszkw ptyfz pzgdd qdhsh
        qfqcy qfurl qhhri qkhpf qmsam rdrmu rhyls ruuhc shgyw sjgdz snjwx soopq tgyoj togau
        trppb tsqjy ttpur ubrit ufbyj uhfvd umfde uyhsl uzczn vdggs vijze vqchy vqpnf vtfzk
        wkpjv wwpfn xqkba yhqnf yvncb yxxxe yyfxb yzose zdyxs zplpi zrnua ztwql"
      erfinv: "plan:rjxgw aibdb aibdv arlrd ayeni ayens bfjzd bfjzf blnqb blnqm bmxkr bvwer
        cigmc cigmm cwvad cwvaq dnlsd dnlso dpyec dpyet droqc droqz frobd frobp fwloe fzbzj
        fzbzn gadbh gadbq gkdfg gkdfu gtkpn gtqbn gtqbu gwsrf gwsrv hcgms israj isras jabxd
        jabxl kxdxh ltdmw lysjj mdthm mdths mlwzw mwfaf mxzsd ndmnd nhoha nufiv nufiy oriis
        oriit ozomn pcbcl pcbct pizbk pizbu pryhv pryhx qlqsw rgcaa rgcay sgezd sgezo sjksd
        smwya smwyk sqlye uppdq uxfer vcxmw vcxmy vibaa whlzs wieui wieun ydpxk ydpxn zkpgf
        zkpgk zndsx"
      fmax: "plan:oztqm bkizs cyyok frbph frbpx hbqkm hbqkx ldbqh mmozt mmycb osdky oudio
        ozuig pygbq qvzqw tgnfc tsykd tvkxa tvkxx uajcd vlzyn vlzyt wghob wiziu wmjca zcsrk
        zcsrs"
      fmin: "plan:mnprl cshjh dmafl fmnkg fmnky fvlix gluuw hfrvz jnslk lxzlc lxzlw mukol
        nuvjk nwvrf nwvrp swxeh uxajb vsxea vykba vykbs wabzt xfyqa xfyqf xokhf xokhi yfpka
        yqvfe zpgku"
      heaviside: "plan:vifpf asyuc btznq cahcy dmyvz doxvm efvfo emjuz feasl fmsus ftcyb gasrc
        glmqb gpabx guzsh hayvs hhmsq huddv huoml hxqvb jlnku jpcbu jsgmz kgest kgorj kxbgm
        lcrxj lssvc mohhw nnpja nzhyg orufz oruyx oyooc pjfxk pocbw prdgz ptryg qwhkf rarwc
        rvqhu ryyes sefcc slznb svznz swpiu tbmar thhut tkkgx tkkyb tthdt ukhrg uslfs vizin
        vtset vuqaa wggzu wpeav wrbgb xitgb xmlsh xxxrq yffqo yfgmp yrznm zaxwe zoaah zzchs"
      logit: "plan:magri aebxt aperv bfklt bgjuz briaj bruwe bvrnl bwjld bxbwm bzxtk dboep
        dlhpp drncw drprt dshhn fbaxa ffajw fjpmd fjzrj gsvyz hdiys hemmg hlypa hswjc idfwx
        ifzoc iiekp ikqye ilqnr ilqzv ixall ixtwc jajaf jhbuj jkmir jkssq jsnqg jzkbz koeuw
        krgvw lbfma lcthq lihxg lvwfw lxfun mahud mqewc mulmb mzuak nufpc odmqw ozcoc pbkid
        pblja pqngu pscor pvbef pykmi qcxor qhatx qsmkk rahac rnhkd rxzgr sbvqm smgin soopr
        szboz tjgfz tsapq tuxvr usnbq usrht vgoht vhwrr vlupz vwqov vxiwx vzkwd waiyk wwkmj
        wyvbv xljqb xrvso xuiyl xxotw yaswc yblaj yovzh zfhge zstvk"
      max: "plan:uvbai aabny aapri afahr aitos amdox anzbz aovou aryht aslwo bdqoa bmzgv bqbqm
        bvizd cbvpo ccnrr cdgoy cenva cgiws cgtqi chmtl ckkuf cmdnh cnttp cothp cpfwu cqipq
        csrzy dbsqs ddrzy dldhj dntxb dtfvx ebkxi eczdn edlsz ejetj elmjg evhpu ezebb fdzjz
        fhykj fildb fjyey fkwsm fllwk fntea fqksv fraht gaerl gigad gkiet goeai gpaon gpczu
        gwtim hgvcy hjrew hkvll hlfuf hnsbg huwvc hwnqg hwwov iadxk ickkf idusj iiqyp iitsv
        iokdv iypwh izmiz jisaq jmtcu jmzmf jondi jthdq jwkku jzlrv kfhsj kicmr ktdcm ktkkp
        kvebn kvyev kwrik letpu lheue llhrh lnxwl lolzq lqrhd ltqre mfmxr mfywf mgupf nbszg
        njbpd njfix nlqsi nsjiq ntvnm ocsbo ofgtu ohfkz olzmc ovems oxtoo oyjkz ozslp pguld
        pieuv pjtgl pkjkz pomup powgr psywo pwvvh pylyt qblhv qcctj qcgiu qezsh qktxk qlblx
        qvufz qwvhm rncdb rpxqt rqwmg rtfrg rzpzx sbbch sdvuh seofu seyuj sghgp shdsz snpwj
        sqfpn sspex ssumz swjfk szthk tnuej tnvlk tqzaa udear ugkxj ugssi ujquv urwgl usvfa
        uudwd uybqx vebxh viurg vktfd vozsw vrrxw vscvf vuyuw watmi wffsy wnipd wxtrm xafdh
        xedgf xlfts xwjng xwmac ycxkj ylwoq yndek yrtnm yzern zcblm zdtak zgzmk zhdkt zkgpp
        znydx zqboe ztdbb zteda zzlpo zznbc"
      maximum: "plan:tnuph beftl boahd bvhzc bvhzd djbss ezrii ezrim gsinf gsink jkcvm nzqzl
        okcqy opjwc pqxhh pqxho rrhak rrhat sjggx tbujf tgeau ujmts uyffk vketn wvgca wvgcl
        zchcn zpdli"
      min: "plan:lppes adzgq aepzz aitnj akocy aphim asklr aspww aunvh avbeu bbqhq bgqfe bozhg
        bsues ccrnu cefzu clyov dbard dbbuk dfocg djumr dlvst dorlc ducav dwgwa eduje ekmma
        embdr enequ eofki epqxc esjxu fdbqf fevlr fgumb fpteq fqspb fvqii gaooq gaxeo gbsnq
        gkkmw glhrc gpjwp gskri gsvlr gtpwc gwlan hgdjp hmnsc hngka htrth hvidw hyhsw iaxsw
        ifrui innzz ioenh ipboo iqpcm itjzh itkcd itovg iyaym jhaib jhdql jldvu jorio jyplm
        kgouq kilhd kjauz kkdcj ksree kuxyk lctmx lfsno lptsw lsbmg lsebd lxpka lycgn lzhzo
        lznia mnbgl muxpf mwpta mwuws nfkfi nlsur nndzd noswq npinj nssxe ntlnf nwjgn nwmqf
        nyodx nzhbr oeear ojnwf ojobo okdzq oowve osszi oxafb pdjyg pirsc psbjm pzgas qbkmr
        qcrnt qhfek qkutj qrtii qsfhd qvewc qyrmw reotq rgkqp rguwm ridpu riseo rpojt rrwgb
        rtfbk rwppp rxuvf rxybt ryddq rzftg sgkxi sklsf skrqf suvvs tcxlu tenpc tladb torvi
        tqiui ugfhp uhgvd uiyly ussiu vcepw vcjdb vhahg vimxe vkleq vngtt vpkid vrdgr vtvqm
        vvjqq vxmms vyphm vzhwj wehtd whnbn wsyjo wydgx wzxmv xmcyz xmghr xykdb xzszy yabsh
        ydywy yhfme yiarn yiqjd yrfbq ysmjn yznyf yzuau yzwrr zaaxd zahsl zbgkt zcmnf zhcea
        zijbs zijst zjybo zmxns ztefd zuiwp zwuke"
      minimum: "plan:jiqzs avfwe avfww dqoml dqrlv dqrlx dydef fbpfi jvnqt lkbcx mwhct nemua
        pmpvu pmpvz qmfut qmfux qmljq qmljy qoxyd qoxyx rugdo umzsh urvrb uzqmu wkfdz xltdr
        yqmsg zdyrf"
      nansum: "plan:peclr auwiw ennbb ftnrw hetdi hxkeu ilhwx imehy inmoz iwsam kossm kxexa
        ligks mlrwl pejpw pkmze qymcv rdmhm sjhdw ssbnq ugrbd wxqgo xdfjw zgvvx zpadt zwbyx"
      rad2deg: "plan:ohjna avtfu bpnsm cfreg dlyjp dosej dzsfy erikz fihse ifarz iuqxp ivntm
        iyotw jltdy jpkfc lbbcz lcbtn liwqm lwhhe mblir mfjao muskb ofccu otgmb plinl ptbsy
        qrmps rbhyg rwyxk srgcq svymn tfakj tfgkb tnqhm txubo tytme ucjhp ujcrn urcwa vvmur
        vydlw wrhsl xhsjt xmqsd xuypv yenxh ylzqj ytkmg zakpr zvauv zxpwd zyrav"
      sort: "plan:idbet aalgq xwhbh xwhbsle"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, bool,
      complex64, complex128]
    cases:
      acos: "plan:stjvi choap cnqmr cudhu eczzv egqoh eifhm envfv fugdm ggcuc havjr hdawp
        hrgja ifgnz imoft itzrb jiazv juche jwhed kgcye lcswu lffmi lgmpk mbgnt nbfpz pmagd
        qavqf qslfn rrfoa rwpoy sqgum svnnl tfxkj tgnmt tgqhk txouv uakyh uurlr uxvqg veqin
        woudm wzpmo xbjwk xxtjr yrrum yttca ytynw yzxei zmgcw zobre zszfu zulvw"
      acosh: "plan:pasha ayxlktd bqvkr cgpqz ckbqq diregge dkxxetc enrtv etgvm fglpl fuike
        fvbnf fzklq fzzjzqd grkdefe gsqhx gsuzj gtfsg gtmykhe hdesg hpbtj imwxa inxrb javbi
        jbeda jgppp jhjbp jhpeklc jmhbcad jmhbege jmhbuje kbaxlsc khbgv kuzmdpe kypbf lyjoi
        mkmpc mprcr nyuzh oalur onjkf oxyhh ozcdp pcwkl pioambe pkmpg ppbwo ptmjv pvkwp qrbuq
        qzfzd spgwr swvjc tkrab uhgvb vgamh warrmsd wszmlvc xcexnug ylijq yosey yostj ypzim
        yqbrk yrqge zbmlo zxlinug zyhhv zzelh"
      add: "plan:qugaq ahohm azjoc cgyuv ibplm iowew ioxvq ipuaa khfer klote lofcz nineh nodvf
        oaamq rvkcg tbeah tcgqv tytbq vkqhn voivo"
      all: "plan:jnzne cbcov ecsoe gitsw gjssi hdsvu jiqxu jqaho mbcqk orjkz pyzjs sdhau sklok
        tqhtb ttzyq uawku vgjtb xlilj zcxog zmqtp zwtmv"
      any: "plan:moxdz aatlw bghky bpuvj diput ffisf flpti gbmus jximp kqagn kunbp miubv nllzz
        pmgkf prqba qakwp swzah vpkdm xexhf zldzg"
      asin: "plan:fpkvz bltcp cxhni czppw dcfrh fjimi gpgow gybyi hckrf hcsii hgkas hpaam
        hwbhj idaqk ignks imwfk jcbzl jedeb jykiz jzaoi jzihr kqdhu ljqxb luuyh mbivi mzmow
        nvrhn olzsj osmnf oxhxw oxrmf pcomp phooc prhpl psvkk pzyih qagmr qpeee rcini rhbyi
        unwla upwyi vikek vkxku vunuq wnttc woltl xiacs xpmnx xwcvf zjqvh zorji"
      asinh: "plan:gtudl annau bqpor bvfjd cezau cjxgy cxvzx dakzn dinqf dmxsw dsglf dxkom
        ekxho eosce gakpn hfcxg hflmf hlaru jsxcn jxatt kdlmg kihnm kmrth kuszb mgckj nbfzv
        ndlxo nvfte oerdz oglpg opzfc oyudj piomo pqslw prfvs qkoti qlrvk qncpm qoyfz qwwwk
        qxnmj rdfqq rnkss sbvzq snptb snvbj vwdui xkqdm xvlsp xzgft yeptr zylyq"
      atan: "plan:dcexs cfmtb cgruo cmgtf cszqb cxalv dghem elipa galtk ghvvd gkfrm gqvcv
        gsbwu gtrvp hodhf igtog ijfra jwtqm ksjte lgpst lqsij mgcnu mtfpi namrt nbuxw ntcjs
        nunev oqqge pslwl pwrdu pwynq qjcaw qkujg qrjao rfuqh ribov rvzzj sokaw tibsf twwgh
        uprfr vgnpe vmcpo wqvif xyusz yaafq yekgy yhqjq ypabj zavby zehjr zuyhr"
      atanh: "plan:nrdij bjtoc canxx ceghx csgwa dgzlw dsfxo fvttc gbrpj gnorf gurrr hatec
        hcqck hemtw hhhjj hoaxv hqvlb hqyuc hvvxq hxvkt jgmls jurhu kckzm kulca lwwwm lzney
        metwp mgllq mhrrt oghpq ohfyx okuab pwfzl pyqzh pyxtw qaezr qkrmh qlyxl qsbai qtfmy
        qttxx rtvsg ubfsv uerpi ueyhk uirhq vgwec wyylm xzwru yasqx ybxze ypskg"
      cat: "plan:xtaji ickav lajqa sorid sxfkh tlhqx wwtqh xtbws ylhzj yplpp"
      cos: "plan:wxmjq bynci cihwg cjchk ctdgo dmrtw evnah geyhv ggyir gztey hjsej idfnj jamnl
        jjasv jqdoj jtakg jtfyo jwzrt khkzd kmubm ldpiv lvhri lxsbe mewli naprw oftke oylcy
        pmmps qecaj qgebl qoiig qsimx qszhq rhfoo rluru sjptc thqnc trthk uhrxy uliqb unuow
        upooi vjquy vlakd vspan whlsx wrjpp xjuqc xthqw xvuqv ydvzx zgywi"
      cosh: "plan:ufzau adrui avpah bbeko bgcfc bimvl blrjy buwes cwmsu elgrk esubq evwqp
        fubqm gfgux grbcv haaxj hasjv hoehn huavi iafwm iasba indre jgfxv jkniq kdlys kpyiv
        ktexk kwzax lkjne lwqyh mqphe njamh nnkey onpin ooruv qoyqy qxyou ritlg rrnqz smwhk
        swtht ucnrk ujspa vnnhk wgwxd xdgdw xkmse xqbuo xryxr ydskj ygbwo ztebf"
      cumprod: "plan:zctme ahnxd etvgj etvgkud evphy fasao fcwbeff fcwbf fpync iwdqg jxltu
        nrlgk nwuxu onugi onugreb pxrup qaozn qnvzp sitoa whutcri whutr zpwiy"
      cumsum: "plan:yehst aimkq dfzie farzp gwoku juwuv jxxbp ocing omnjh ppgvq rqwma twhzaya
        twhzpwa uaded unfmx uutsxnf uvlnb vnvzv xaxfy xyhwt ybshq ytnkq zncon"
      diag: "plan:gsrgx bawof chuym cljhs cvgzi gfeab gvxqt gwbtr gzeld hmlhv nxvwg ojkhm
        pddci pkidg pwjyv qxkxf sxddt vuifg wbdsy zfycv zndyf zptwt"
      diag_embed: "plan:ybokr aanklhd aczij adzan ahjqz alcay aqwpu avcva azvyx bcqib bdyjj
        bnvoo cowlv cxndw dmnsr dsdph dxylx ealws eddub eepgn efnru ehchu ezwrt fkanv fufnm
        fzblz gbovy ghqgl glnuo gnipf gulds hluqu ifquj igkqh igkqsvc iuhbt iyyomjc iyyoz
        jcyef jdgdm jkwkb knnzayc knnzf kpgcz kxmxi kxtol kxuxf lblod lkcrh lntvo lyqov mapoq
        mhxgq mianw mkahx mlcrn mlrcw mokbi mvlhg nityb nuolz nwilk obcqb obxxl obxxyxc ojrgq
        otqiq piehh plcca prscn pseyb psuxz qrgol qwovx rbrss rebif rhdic rjgpp rjvjf rolnj
        rrnfd rvlsw sbaar sclxk shsap shsaqjd silej sjsfn smayv timbb tjagd vgcec vknrh vmjir
        wlcvo wrmhw wzycm xbgoa xgjig xgwzo xjtix xrlae xrlay xucmc xvkzt xzvty ybdmkpb ybdmr
        yqgas zfmkv zpmfm zvlyz"
      diff: "plan:lxedo adfiv agwyl aikbg apwmo arbch avaer bdsne bixfv caetv ceerc chvme
        creum czemy defso dghzn dtyfu duleo dwpnj dygrx dzlha eafdi eafvc edvzf eflht eimlp
        emagm enrxq fohwt fvbci fvwoq gfzdi glcdx goewk gpiao gshjy gtjah gvfrd gxylx hffns
        hztmk iaabr icidv igyby ijciq ilfvq ivlol ixkhw ixqdf jdkow jelcq jfavs jfvsw jgaci
        jknrs jpxhz jqrkp jrvfr jrwfp jxzux jzmmx karro kdgpu kebub khoif kiwgx klbnw kmegn
        kmkrz kmyzf kpgyp krygs ksqml larzm lepbb llomt lnwtg lpbgt ltazw lwqzh lzekt mbqtc
        mesdv mgnld mlhqs mnjsa mswgo mutwx nbakf neogq nevjc nmdjf nmusn nnhrs nugnx nvhjq
        nvmrl ojbxz omqrw opqok ousrj pcedq prxlp ptaks puwig pxctz pzenq qalgu qamwz qavpz
        qctix qfmvm qlaan qonma qrxcl qtwyk qysio qzhrz rdupo rfwyz rohqm rszyc sciqx sdlxy
        sexzq sidle sivte srhzf syhev tkqrk tlpyz tngiw ttyxm tujft txdht txrba udznt uiggu
        ulnre uvikz uvngl vdnls vfqih vvdtz vvyey vvyhh wcjws weyci wlxhl wnjnu wnogt wqany
        wuvva wycyq wzyql xaurf xixei xtser xvdkr yaohs yrgkb zgaqt zruki zzgca"
      exp: "plan:rgqml acxgv amuvn aoyka bsxqf bzswq elbqj eorvz fgubn foccm fstij ftsgh gbywc
        ggjcr gmzwc gnpzz gyxtw hlins iakjb ifsuk ikhhj ilvmh jneav lafot lqtxo mknqs mqflg
        nckdv njlyh nktvp nkubd ogfgu puicl qslbz qvmzc rkqoa tstza ufnty ulczb umlva uneiw
        unvyy uuhon vahrm vvhxy wbssv whxrw woabi xwsrn yiayc yjedu zhrdl"
      exp2: "plan:fseut adegi aehoh aftcv ahons akjda apakz azkiw bcufc bdvoi bgyyv cdqmx
        ceveh cgdte dgwee dgyky dknzq dtibz dverw dwrnd dymoo dzoqb ebvuc ecjmv ekatz emzmn
        epjcz ewbjy exyol exzak ezhmz eziyr fgfar fjwfs flqxy fpezl fpywh fzvjn gaxht gcgan
        ggfpa gjtvg gkbae gktfv glstf gtixs gubze gvfwg gyxid hbvcb hhqhl hoazr hvuss hwunw
        hzpda ijiry ipuhu iwwpd izbmz jbalp jpyqf jrbha jutfw jzubz kcwux kjdsk kmzup kntbf
        kwahh kytqx lsukn lxzdl mccye mlmiq npqqc nqxsf nwpwv nxivg oaizi oawiv obmdp oezav
        omvzr ozxrw pbzcx pffni pjfkz pjwtu psnxl pveqy pvtyb qboip qhrjw qkehs qkicq qmgku
        qqeyj qtauf qwxop qyfmd rarjs rdqxo rqnzu rwvdu rzecs scfua sdkqw sgygi skihh sphpx
        srxba swfvn toudu tqcjh tsvon ttijc ujfdu ulaiv ulrlo unrdz uufsr vauie vcgns vdqgh
        vjjhe vjzdf vppti vuaon vwwuz vwyqn wavul wgrdy wipqp wmkgs wncsg wpmeo wqzdw xchrv
        xfbyx xfkzm xkddi xksyt xnjov xnqce xolzt xopme xqjyc xttmk xvked xxemh xyzoi ydaxd
        yfidi yflsl yrusq zbhrp zfysp zjgzp zjwfw zksnd zmbtm zmtmu zrfmy ztupx zwdth"
      expm1: "plan:cvjeq atoil auecx axmjr beonj blvfa cemuq chenp cnqkh crraw czird ddjjp
        duree duzll ekxxj elsmx fquak frxwx gbsjj gcdqm haczw hvzte hywkg iwfik jmqzt kerbs
        kkpqv luapx mmlww mtyjg mwvyo mxobe nlfmz nrjwn ockdi pawun qqzqh rcbkb swhmv tagpk
        vhoem vjtjd vkrcg vxvmd weidx wjstr wlzez yfwdz yhrnt ymhcw yvfwb zdljw"
      index_select: "plan:ldrhc shhpc"
      isclose: "plan:rvnup mgdtl"
      kron: "plan:hohgj clhyu clhyz dhrecfb dhremgc lraqd lraqj mhcko mhckq myqxqpc myqxwwb
        qosho qoshq tctibtb tctifnc uelcchc uelcorc vhmqm vhmqo ymhmt ymhmx znvji znvjj"
      log: "plan:fuzlc asbat bodar bruto btslt bvohr bxelz ceoti cmdos csoto djuom dwzwn evorr
        fngtq grbek hizew ikpri imdvd ionvj jgzxo jhdnx jiamp klzsx kqune kziez lelsc mqqfu
        muwma nhhqh oiowm ovdhp pdngy rflny snyhm sonbz tyyox vbiwe vielf vvbkg wdong xjrel
        xomim xzsmp yasjr ytxxv yvtsg ywrhn zbpbu zcjeq zrzno ztpue zwakv"
      log10: "plan:ogkcf affib afskd atntu bbdxg bchxt bcvlt bkdku bnmov bozpt bxidl cargj
        cfgon cqxzf csgxq cvmho cxnau dbolp dkdbc drpzl dsrnx dtzep duqta dzqkd eeppv egpff
        elfhp elmmi epiqt exmbt fbxiu fghzn ftncn fwvyb gjaks gkmce glshq gvqra gwjfn haovr
        hcvhw hizgn hjvut hryeo hsgof hvfjo hxkff iebwq ieofx ifnux ikajb inago irwuz iyyns
        jiqkj jkelw jlzmq jqirp jyjov jyrff jzqzl kfztc kolvf kqswt ktwuo kvodh lbgkb lctvm
        lqtjh ltbbp lttiz ludrb lxqnt lxsmn lxxuh mdzjs mjtwc mkfrr mspbx mtfxx muawn mvghv
        nexsy nfndx njwvx nnfrt ntqvf nwamz odfqy onpao ormwk otobi owypl ozlaa pbnul pcywv
        pfixq pfymq pvfgr pzffk qhjql qnrpz quwdw qxqlu qzceu ravpt renkx rjeke rktxi rloaf
        rmgzz rtjnn sdpqs sebmk sfgza slcdt slnvy sqyjq sthqj stitm swkgj tffji tnjri tspku
        ueche upqax usiny vcytw vergx vgmjd vlwkd vskns vtokw wccfz wgvvu whezu wmgta wnxhv
        wusvw wvhoe wwxas xllmt xlofg xwncc xyvdt yahul yaqtb yfqqqud yfqqv yiafs yjgnr ymijn
        yolnm yooyg yrqva ytjuh zatuf zfwte zjvgc zlfko zlptn zlrvx zojgz ztgmf ztvbn"
      log1p: "plan:trwih arcmm bmnku coxlw dvqlv eeilv eicsy eqden eufgg fhwbs fsjxs hwtdp
        idmhb illef irfqw jdffg jdxpq jengq jiboe jxkyq kpitc kqrvp kxocq lazxc lqyvxud lsyjq
        mwxlj myurj ndpzo obwwv osayc ouplz pdqtk qcjzm qfhlk qrrkosd rbtdp rtjea rvxtz tatxz
        tcxay tficy tfprq uiwfw ujxkp valrq vzumq weswh wusnm wvhge xevzd yjstu ykmjy znfdw"
      log2: "plan:ocreb abrbi agpdr akbha akxvy aocfz apxga atehn bjboa bkygc bzhrk cgrkr
        clpjt cohdj cpsrj cujku ddvhj dnhfk dnkss dtatx duhtw dwymi eaedx ebguy ebivv eexfw
        egefn egyhh eisjf esaes etaew faawo fafyi ffkwa flxnm fmgnn fnnui fzgta gajen gedse
        ghuis gitav goamc gpbcn grnnd hicrl hisrn hktku hvivz hvoxb ipjzp iqsgc ivomr iwooi
        ixwem jgpmj jhddv jiziv jnjet jusxc jvxwn jxghu kahhb kdpmv kloff klvjc knqfn kughy
        kxdhz lncvc lpfmz lpxmx lrsuq lvpoj maqgl mbfbs mcqos mcxun mgjee mhfuw mhmfc mhpin
        mhpvd mujmt nbshs nfvll nhfcn nkrmq nopfv nsiqs nsobp nxpsj ocsvr ogiqy oixes ojagg
        okkuy omyvr orwlp ozwfn pglwm pmyli pongv pyhes pzirr qbnrx qfrac qlaob qvfaw qzxob
        rflao rfmek rfzkn rlgyy rlukn rnnqm rtywk sioiz spjvp squjl svjzm tddtl tgjqd tiuae
        tukqo tumsf tvgsc txcgv tzksi udkbt uejwt ujvsk umine unirm uzcpm vcjsf vgven vkhzx
        vmehm vrmhs vtdzx vujmj vwcei wdwrv wngfs wvfhe wzzaa xazbn xcqow xngbz xofsd xrehb
        xtfjs xtowz xwhpq yxewd yxxoo zemwi zgajk zgrtp zqtys zrqac zsovh zwgxu zxyig"
      masked_fill: "plan:gcxgv aefvv ahsgp amnmy aqaqy asbkt atjhy bhyyj bnuxb cdrov choiy
        ciqzl cphdb cxaht dawzt dpuui dtouu dtyfu ecrbi edtic ehsfs ejgdt eywes fcael fnrax
        fxxsz fykst gazrb gclkl gkgco gnxer gqfhc gwzpy gxvqp hdgvn hiyag hnbyn ietck ijsxt
        ilszr imqps inrvc irukd itcgb ixvzp jhkdc jndwy jtwcv lfosd lgttk loahs lsimk mhjui
        mhmpe miqfs mxcil mxdep nkhpi nvmgp nxtdm onkhq ovsmp oygjp pnmdz ppojb qbjwa qldzg
        qsnng rhvdk rmktl roglx rrlov sjmzm slhua splwd stjwz tcaek tcokt tfwwe titrewe titrt
        trrua ttmre tzaga tzyur uager udnug uezvl ugexq uivjn umsde upkdu uprlt utmdd vbhnw
        vhntj vjhoz vjsxs vrrzu vryqv vwnom wfbdf wfbdkle wlhvu wtete xijer xixab xudnf yaszg
        yayye yayyy ygvrj yldks yoexy yqnma yvhzy zqrjq"
      mul: "plan:fxfok cevnk cevnu ctzhu dhwdv emisz ftcox gnyxx hckfl ieczg ikefl ilucg iluch
        ingph ingpl irocx lsozl mykqu mykqz nakuf nakul pddnh pddno srmev ysocx"
      nan_to_num: "plan:gukrp aekns alebm alhtn apmex aqhoa arqbe arwco axrcg ayquw azbum
        bcoaf bolcf clxks cwyjd dncol dtyip dynqb ebgxp egiok eovah epnyb fawxo fejzs fgkfc
        fmimw fxcvl fzrbo gdxbv gerzh gexoj gipcd gjadu guwet gyatd gzfrg heijp hevuk hjpnl
        hpraq hsjpa hsmjk htpbs hyfbm iarip ibasb iplfz iqeax izpww jbmhv jiszp jkbxo jnbtu
        joefe jorhd jrlsr jtezs jvvcw jzzca kfuwz lyfvp lystp mbbmq merig mmdqj mmtct muloz
        mumqn mweoz mzdsn narpp nhnms nkudc noulk nwske nwzoj oakuw ocrcq olnil onith oqpvw
        ouusr oypll ozhoy ptmsp qayzn qkndp qobxn qqpgr qzbkx rcolt rkosl rkywf rtpjz saikw
        sbzdv scrlj sewmh snsbe spnwq staul stxpm sxnqw sycic thjhm tinzx trjtn tsrmw tswkr
        udsec uisce ukrin unxnl usloc uuhtv uvtfp vntgr vppys vwtdq vylgn wexir wfvdm woukj
        wrasc xbbsd xkech ybnwr ydmjx yepwn ykkly ypqmz yseyv zhvtp zxfju"
      outer: "plan:muvpw clgka clgkg fltzo fltzw htplf htplg iirsa iirsy iztgx qonzg qonzs
        upfdk upfdt vfkcb vfkcv"
      pad: "plan:qmwdq lbtqz"
      permute: "plan:dhuip chycj coing drbmh klqbp kmbth kzwfi lkqhj mmbty oqabs pttfn seoym
        syroc syzbu tkxju uejlk vmzga wfmkp wjzvj wtwbh xxzml"
      prod: "plan:fokud abpwuwe afmpg allnagg aqeef bsbgase ckfdl cnspkwe curgn dpehyic dzwfu
        gvfoojd hrvhwub jqwzvlh jvlfu kgtwtwe lhfdr nmjkqrd npwjhob npwrq nrdxk pxfwdwe qvjlm
        rfedo rfjitwe rgunz sgocn sgocuhb skqnnwe tdbztze tjwrmic tsata ughju umyah uvxxjbb
        uxkhsng vcdejwe vfquqlh vhlkdic wphhjbg wsrpvub wxonilh xquxjeh xtoym ycdoblg yukyw
        yyxor yzupmic"
      reciprocal: "plan:viroj bghhm bnhtgcf bnhtx bplkeqd bplkl bppju bppjxoz bqnhk bqnhrpi
        cejjwod cejjz cpukelh cpukj dhqhiod dhqht dtvog dtvonoz efafl efafyud ethbv ethbyoz
        fdjfmsd fdjfn fzdohzd fzdos gdhuhyf gdhuu gdlra gdlrfsc gssaccf gssaj gvrab hgwpw
        hgwpzaf hyecnyc ijnxc ijnxlrd itgvk itgvvrb jhvnc jhvnrjd julmtxb julmy kukdl kukdwje
        kvqfloz kvqfu kxwsa lgiobuh lgiom lhfhhcf lhfhm lusvqvg ndsthyf ndsti nsxgqdf nsxgv
        numwbzd numwg nvovi nvovzid nwjid nwjiwpd pgggc pggglph plxek plxetsd pwdbike pwdbx
        rfdyc rfdyzyf rodmnyf rodmq rwjzeae rwjzl sayaxyf sayay sbzoh sbzoozd segehwd segeo
        szxwk szxwllf tolzaud tolzd tvqhjte tvqhq ufzamkd ufzan uhqtvld uhqtw vufrh vufrooh
        vyisa vyiszlf wagidrb wagig wiotj wiotymh wnkvh wnrqdid wnrqo wsacayf wsacl wxhkuvg
        xguxisd xguxl xljvh xljvqoz xvlqarb xvlqd ydzma ydzmlgd ylqvmtd ylqvt ymetfcf ymetk
        ysuos zsdjxvd zsdjy"
      repeat_each: "plan:ixpzi aagnx acmmp aesio aqulh azjot bgtws bgudv bhsmm bnfkz bniyg
        bzdys ctyam cweuu dbpeq dgwcu dilch dxpdt eanvi ecgyu erpnq evdwu ezjfu fwbdl gkkbn
        glmja gukkt gyspx hcebp hotvn htkll hvgfy hznvl iawvm icscv iuoza ixvmz jdbjc jggtj
        jhepk jwtqb kddwr kkefl kpidv kxias laozo lbban llzsp mgbxx mixdc mksxx mnqlb mrece
        mzgpt nbmed ncymn nnsky npwuy nroep nrutm nvskb nzzgg obmep ouqch oxtzh pcdxm pppac
        ptikh pttio qkjqj qniku qyyhe reysa rfhvp rjpxy rtzhs ruddf rwkoy rxbdr rxyoi scdos
        scnxd sgwrj snnwe somlv sopqp srfph syrfs tjlyz tnvfx urjgk vptcf vuvxt wfrlj wtjlj
        wytoj xkpzz xnbvn xpide xrgen xshhj xwzou xynzz ydgzt ykmnb yohts ytgxc yvbhx yvqcx
        zdawe zkwpc zycbi"
      repeat_interleave: "plan:oauuz ddzxxtd eyyvd fbbbw fgmhj lhjcf mevyx ooyzn rdhvg rewir
        tchvb wabse xwomf yqfha zestj"
      roll: "plan:qhvqw caqrc cctbl cesve ctstq dilfz djiru edare eutod exflk fbyan fzrlw
        gywtc hidcc hmgzp hnjzk inydc jrupe jucsi ltzqd qgdxx rxaar vilux vqvsl wpyqb xwefu
        xwpss xyavh zsdej ztxzc"
      rot90: "plan:fabll bfteh bnrqw bozjw ccnyu cdozs cktcw cmnbz cozdu cqati dcibq dhfti
        ehdix fdzlc fgbdh foivp fopfe fpvbl fvxmy gfsic ggtuo gihev gktzh gtokn gvyup hhvzg
        hiqfo hjxpd hnbmw hvqna iddvd ijybr izsfa jfppu jjpgw jtbyj lvxwd mcrnk mmrsq mnpar
        mtcrp mwfgf ncsdb nekky nguug njsdh nnpgq nqkag ofpyf ofqnv ookia orcuq paquo plakm
        pmbyr psela qscha rrmap sssxj sswiq tetly tgxjh tuxai vfypf vjsap vnmmt wpgvk wutfp
        xbawa xunsz ydfzt yomcl ywidu zdhiz"
      sigmoid: "plan:wrdkm amvaa ansyh bdpjb bdpjg becmd brliu burqd bwslq cgukw ckcmj cqecn
        cqecw dfnjn dgkyw dyguc dyguo edvys eftll eiarl eiarn ejobk ejobr elsko epfug epiqg
        ffulo fhfdb fkeum frorb frorf ftlef fycec fycen gfltf gthjx hivzy iafqk iclga iclgf
        ixxbg janwf janwn jdoyf jdoyz jnlpc jnlpl jyufy kljpy kvfep kzwcj ldgea lqvxa lqvxt
        mexuc mexuh miyba miybs nsark nslje ojllc ozbdf pawxc pfyuh pfyuk pllbk qclob qfebj
        racxa rerjt rerjz rfiiz rlfkn rslcr rslcu rsulw rukxk rukxm sfnas sfnax snpqr tpgin
        tzhwt tzvmr udcdr ueszh ujnnm unabr uwfjh uwfjk uwmpw vbiwb vbiwy vezdf viufd viufh
        vlvcd vlvcq vpukz vtqde vtqdt vvbcm wpygf wpygr wqwdm wsjiq wsjiv wsqed wsqeo xiptk
        xiptx xoywq xqkov yahze ykhzv zaosp zmvad zpsyb zpsyu zpywu zsaxt zuddf zuddi zzkfa"
      sin: "plan:whifp aglsa asyvp aujru azbim bnbcc buxhn czmhv eaims ejrdz exmxu fjdis gymin
        gzadh icxpt joovl jothl kifas kijur kioyn kskwo kxfxz luezh neqke nhorf njayi nnwbw
        nrfbn nxuiw olywf ozdkx pkots prlca qevxn qjlhl qppdq qqpbb rjzgl sfjhy taqco tfrda
        ttlts vxlzp woafp xbayu xcdzy xpqiv yfsfw ypqll zhycr zkbrz zznew"
      sinc: "plan:ngnrt acqkq autpckf avvgr axczk bfpzr bjonuug bkwol brvvn cpswb cscrp dfgpi
        dsseaug eakov edsdc ersdz eusyoug faauqug fcbje fkgih fvilt glnlv gmvnnaz gykkf hlddo
        hlxxb htrsp ijqet ixphg jfoutug jmyznug jnvjq jtwhvug kkjigrb klyyfye kmpvlug ktpom
        ktvklug lcqco ljgvdje lwdbj lzobmug majfd mmjfi mngnh mqhqgug nrxua okvbtcc phhgl
        pivnm pugnc qadhh qelnt qrvlv raevnhf rbogs rcrck rlbmi ruwwwug rztimug sjxyw smuaycc
        spkfy tuokk udgfkcc ufcmt ujugb ulpot uufxb uupqnve uwlhd vcnnu vdnamrg vlwbt vvgaa
        wilrl xfrsy xjxtoqe xkcuhte xkikh xzsks ycojq ygsps ykvgs yropa yxhmr zfbvsje zlujw
        znqui"
      sinh: "plan:cyhop ackyu ajaqw aqfca cduam ctmkt cvozd dywqh efrmb fsqdp gdhez gpqdg
        hexye hgxuk hqcjm htifl jigzs jkkvu jvpax kcnvi lfzwj mjmbv nbrem nmkbo nojvf nxfnn
        oezxp okdtp peufu pruru qhxmt qoeqh recpx rjbuw sgppx stapj sywkl tqnic tvqlv uaamw
        uczuk uqfwj wjlyk xlksa xqofj yaaud yhuww ywkib yzklp zdrgl zqfca zxxth"
      sqrt: "plan:ddkjo aozlo chhci ckxiy dpknv drrvv dshbd edmca epovo erxdl fgguz geime
        ggyrj ihcmi ikeyf jmjeh kftxb kkidi kuyhx lbdlx lpehn lrkab mldti mqdar nbnji obvoh
        ocefz onbmo ormxj pbwpc plupj pnksp qmzvu qwdgv qyltk rqtfh samdy sjwym ssfmw staif
        toawc tuafp ubric ucclf umnxo uulpe vwddq xeyfp xmknm yljvp ywpyi zrvpv"
      square: "plan:brhct dknyn dnvhu dukqe exwza icurt rxger suyxv uvgee zouss ztkzj"
      stack: "plan:uaxze aiohq nqtyv pqdon sefir shcoy vcxak zpmpo"
      sum: "plan:dlqrz agbjd bbybw bsjwu cvpfa ddtqr fvaar gajuq hgbmc jnhbs jtrns kcwpp lfexm
        lqxda njloc nzaiz obzft pynla qileo qmgmz rrsxe spsov vjmdo vtjep vtmjr zngli"
      tan: "plan:gfksl abtug asbxm cnrxt cufng dmxiz eomdp eyqcc faipw fgbbn fttse fwwqt gdfjh
        gwsnc hdxcr hedac hmfpz icsyf ijsnj jejth jglcp kfqrv kgqtx krrev kyapb lghft nrdro
        nvhyz oorwz phcuu qqspu rkrxa rmjfn rzsxa tryig uromh uunztyf viozg vsowz vspsm vzawk
        wetpyvg wopgi wqygq wwsba xzuxovg xzwae yajvh yavqv yhwno yqvqc yvadc zfqjb zwkhj
        zymgo"
      tanh: "plan:bmvuk adtow awcpn bmqyl csfeg cuuul dhkqp dills dqzal enfaj eodvt fvgxz
        gjepe gpbfw gubsksf hnbef hpffr hqdkd ioogk jaekd jjlhe jjmgd kfgua ldcob ldkzz lsvse
        mhuct nytyf oadxu oamnf opckp pabqv pidvq pkuau qggws qowxj qscii rguid roreb sgztk
        splsx surfa sxtte sxule trcya urpkt vnqhqug wmdjh xazwf xilpp xwhgg ynkdc yqdzjug
        zcndx zlmqa"
      tile: "plan:iknlj ajcnbxd aynzq azzdxqd bgpeudf btctkgc bvdtq bxgruhe cazdx cbxfq chvyv
        ckezd clghs cofrgje cxjdv djrjbfe dnmhahi dqcnzhe drnmuke ducdcce dvcjy dxxrizd
        efyjjde ejwms erjyyhe etllaee eufrqge feagdae fiyxi fjiquzd fpyiuee fvyah fxjidle
        fxjijte gavlyie gdsiahe gougp gyyls hhskrhe hivyb hkeykde hyktvie icplcme iqivd
        ivaydxd ivpxtfe jghldbe jobjs jqfdqde jxlfjme khpbe khzfjle kljtm kpivege kpuqtce
        kqvfe kveoe kwcojce kzhgrae lbxdjbe ljedibe lmdgspe lmohuae lplkezd mgyhhyd mhzesbe
        mndoaje mqxjl muanxrd mwpma ngvfjqd nlylmce nxmrobe oieqdyd ojkisje olkzryd olndxje
        omrsfwj otojpee oxhiube pdxxn pgwtkce prkiwee pzawrzd qljigye qljiuyd qrgirqc qrjxqfe
        rfyhkme rikcgmd rukdz sekkfsd sgexe signuke sqpmj svybjae tehps tibpjwd tpilobe
        tqrmusd tsixl ubbuvvd uijpezd uivdv unsstie uscrkke uxewade vgvvyyd vhkfhzd vnprgzd
        wexvxhe xabeaze xabevee xahydxd xbueeje yammoif ypnqcyb zareuge zblglee zduvs zleggde
        zoukx zrywfhe zwbyfee"
      tril: "plan:dcmbl hwwjc"
      triu: "plan:pvgjt sbvzp"
      where: "plan:jxzcw ancvi ayjki azgym azzyc bbjif bmxre cayqq cayqy cqpvh cxoty dnzcn
        dzihb egnqs ehlhd ejzdh ejzdi euohq ezilk fufhs fxykj gafan gqqsd hduwa hlcex htwhz
        hvlky idzjs iezeg ihcgt itfkz izosw jnjxi jpcao jsxwd jsxwz kexho kzquy lwpeg mligo
        nhurr nieft ntfof opgwp pfrij pvbfs pvbwf qjjrb quhjq rjvgj rmhgl sbnav shfqc spgxd
        uvbpd uwnta vdcob vfldp vmkal vmkar wliyg wmfzv wnmvo wxsbo wzyax xiraa xiraf xkfja
        xurqb xurqs xyzla xzfyq yjmyi yjqcf yjshj ymuco ymznd ymznx yovks yrtuw zalos zkovx"
  - level: quick
    seed: 0
    dtypes: [float16, bfloat16, float32, float64, uint8, int8, int16, int32, int64, complex64,
      complex128]
    cases:
      abs: "plan:muuum msdwofl"
      cross: "plan:hzkbp alcae jhrdg"
      div: "plan:hmbdd abeon acdcj adctf adqkh afxqh afxqo axykn bbrwz beodh bfwdb bsseo
        cnkzehi cxxfa dhnnm dqiht dwptrbi ehzjg etmcu fdmyr fexec fkravuh fncgv fqblz fxycu
        giddx gmfpz gmzxf gnywcrd gqqhp gsrgc gsrja gwats gxrrp hcvbq hrlmd hwkgpoe ibxmu
        kknpc kwiuh kxynk lmvya lnrmh lrfjq lrfjv mquqo mquqz mylki obkhd ocdgihi odcim orozh
        orozo ovdpp oybnp ppavdbi psvye puouz qanpa qcatq qcfvw qkqzu qrhyv qudxuhi rcazn
        rdddz rilkm rpjbk rrpub skyck tdmtm tkrnd tmmyg tmmyp twlvpqe tzzyg umdol urmhq usqbd
        utgwh vaion vexui vozlq vruzr vsfii vzqwh vzqww wbese wgitbuh wpsjp wtccd wulob wwjcg
        wztuw xaanp xfiqw xtorl ytepm zjhqihi zuqzr zuxuv"
      einsum: "plan:mrhhp azaku bmyyx csfny cteyb dunsh dunsmoz fhduu fxknh gvzmo hrwmi lafsk
        npwrhoz npwri oevka oqjwx sgxtenz sgxtx udnmy uiozaoz uiozl uucdc uumhu vkvcn ymllf"
      pow_scalar: "plan:xazht bgrog bxkyy dyuun ebwhc ewkdb fohlj fwyep gqouo gurwdmf hkvgc
        jhprn jpuho knaoo kwqtd lcqaa ltbqy lxctuxa lyxnj ohmbf pilfl pmnlk pvunh pwnujxa
        pxgnq qfipzqb rgijd rrlcv seljy uodrq uqmsamf vszpoxa vysdk wgyhp wwfdb yzytz zloyk"
      sub: "plan:tryyw chqde eofmf fmouu fxhym glwcr gpjau inxxy ltsoe oeryz pkhax srnid ssnkr
        utnbv wiine wypzc yuxjm"
      trace: "plan:gflzm agzab agzbz akegz bcbdn bdflg bhtgi bjrlh bodyl bswvz ccspj cihcb
        ckrwu dgeoa dvquh eftlc fccvt fdpql fmkyg fojva funex fyfxc fyqlh gebrx gozjr grwcn
        gsprq guekg hhhfn hmiyh hvbvv hvcpv hxdkg hzegq idprx ifugx ijiul ijvgx iqtos irmiz
        iwwoz joylm kbayg kbtyi keitm kenbv kojsg kvfsx lnkyu lqoca lvoul mxfbz ndyoc ngogj
        nlpbr nrjxw nuszt nvftj oenwf omqsv orppx pckba pltqc poetz pozkl ppajd pssvk pvmgn
        pybhy pyrov qjpli qloex qnzpt qsvoq qufiz qyrrv rkbds sgvqs smped solke svehv syfax
        sztug thojj tknec tqfps trsiw trtwd unqsr uwitb vbkfy vbpsk vlpfo vmsjm vpunt wbupv
        welfh wgzgd wrzwm wtxpw xatzi xgkgk xjams xwlem ydeaj ydyfc yihob yiivd yreie zgrid
        zishr zkedg zrayf zredz zzpnc"
  - level: quick
    seed: 0
    dtypes: [float32, float64]
    cases:
      bincount: "plan:hkltd abnle bczvg bhted bruzi cecep dgwuf dmuwm dpscw dvzrv eilmn ekdnx
        fhgfd fiibp glcpb gmjzv hzjdr inxee iqmdv ispmj jensg jrwwi kalcd knbtb kosjc kxafe
        licdp lkqqs llyzm magti mkkhb nwkuk oshnk ovuhc rjufa tbuup ueufz uqcad warjo wexdh
        xdmhs xdmyl xxadn yfmen ykqxd ylnns zhfde zmmqd zvbzc"
      histc: "plan:wwvjn adofy alhbd balyx bckbg bqvde brziv csekv dansw docdy drvou dtuxj
        egyhm esybe ewxfj ggmhi gkgbv gzwsd hggkw hownr hrcma hxdse iioek irkzh jiykp jspxm
        jxozd ljtlx lmwvh mifsz oosgg ooxzd pdbii psmoe qdufe qtjtq qvkwh rakll rgjgy rmqlm
        rnzlq rqeco sqijp tnfza trhis uykko vsnfa wcxps wkxyd wqtad xjpdy yicun yjrcf yrmlv
        zzwju"
      rfft: "plan:gbhiq brjcf bxape clnsf epqvwhd epqvz glqvh glqvyxd ienrvid ienry ilpya
        ilpylxd jnchk jnchrpd krmxbrd krmxo mrlpq mrlpzud myckd myckkod qjetj qjetwrd supyeud
        sxxxbud tsmgc tsmgjwd usxfd usxfwrd xlwrj xlwrobd xobhcvd xobht"
      rfft2: "plan:lnkuc abzfn aixza akpsz alrdkeh alrdt bursyjg bxiks ceena ceenzic cmwwt
        ctxou cvaccgg dabdc dwftf dzqai dzqaluc ehnlr ejagm epakl ffbib ffbiqtc fjcgq fncqc
        fnexf fnexuxc gevhi gevhrng gqcea gqdwm henxt hmooi hxrif hyxem icfqg ihbjb ijynfag
        ijyng inpys jhuks jhukvng jwngg jwngxfh jxszz lcuzq lhjidjg lhjiu lkkaz llehr miqtk
        miqtrhg mjpos mmicw mmiczkc mpmhz nabgb nevlcfg nevlv niylt nknflig nknfs nrhbavc
        nrhbn nwaoj nwuvl oeaek oeaevfg ojqmm ojqmngc ojsgvkg oqjoikg oqjox poxkcmc pqerl
        qcegbvc qcege qqudb sfvle sfvljng spimu sppho tanuc tcrzo tgjpslc tgjpv ucipj vsqwe
        wbeax wnrialc wnrij wqigkig wqigt xqubalh xrrlc xsesu ybztvgg ybzty ylhkv ystvr
        ystvszd ywzuv zeqso zhubj zhubqhg ziyxy zkcfi zkcfpfg zocqg"
      rfftn: "plan:zgtbj agzoa agzonzd ategh atmpjbe atmpm ayhbo ayhbtvd bqypu bqypzud bwvbl
        cfpim czguw dhengod dhenv fgiuw ficqc fkiit ftcgc gsphl hgonc hirlewd hirll hjpkp
        hxhid hxhiosd ixbwivd jcbql jemzn jjfms khswv ktfoe lrglnud lvssf lvsskud mhlxx mwbhm
        nwczw oamqc oamqffh obsipsd obsiu ortjx otqqh pdutusd pdutv pvybf qiukm qllaace
        qmdeord qmdep qzram rwrtm sasep sgufu skfrm slqdw snpyn taaln tcnlxvd tcnly typdd
        typdoee tyryd tyryexd uvwsn vfnjx vmlpf vvfeh xorkq yjohbwd yjohm ysmui zxlza"
  - level: quick
    seed: 0
    dtypes: [float32, float64, complex64, complex128]
    cases:
      angle: "plan:vyhbd bxpimlg ifuwtvg kshnyvg shxetvg sowthvg"
      cholesky: "plan:bumbv aswgv bgqwf bkzrj brisx coroq cqbrt ctwke dumrebe dumrf dumrqzd
        dumruhd efltmwd efltt eltgj eltgsge eocar fjktt gdxrs gqyqd gzaur hnucm hzcuy ilkad
        jfmsg jgynk joyze jscvd jtkcu kfbvi kgbxi kjbxj kjdhx kohaf lcchm lqkwh mecsy ngpsq
        nqobe ocaqo odhtw ojdcz pevhh pjiym plyku qtqvq rqvff rwwpm sqjqs svjtm txkkc uysie
        uysinkd vwfxr wgcsw wowcb wqyki wxivnvd xcbiy yaolc yhzgw ynumd yzzlw yzzlxrd zhgvp"
      det: "plan:emrfa bycsp bzbnk dnnit ifibz mcqcr tvzjr twpbt whqgz wxieq xeutm"
      eig: "plan:vfhrm aqcyj aqcyk aqcyz aylud ayuui ayuum bbzbw cclqn cflay cgdea czxcy dfyny
        dnmbj elzwm ggqao ghduq grcsq gvfxp hbtbm hryos huxlu ienzf igvhx iwllo iyjpb iyjpt
        kczap kgsgz krehl krehr krehv kwamn kwlbu lcnkb mtcvn mtcvz nqryp nsgjq okywp oqpot
        ppcqx qjrkv qnjwu qrabw rfefq snpvd sqgcw tcyqi vdstp vevfw voxpk vuqvakd wccmb xaqud
        xdzqe xhclb xhclp xhcly xrowz xshoe xuoim zaftb zvsll"
      eigh: "plan:dijoi aauqu amprl athur chvuk cklkz clnrn eggzb ekwxq etdnn ezbol ezfkx
        flgan fwocr fydac gzxef hrmsh hvhgw hxkqy ielnb ieopv ikxid iqjlq iunzd ivwro jbagw
        jpdcw jqich jqozg jsxrp kucod lbpdb mmeov mupmt mvulr nlzrx nzgie pzepg qrzlw qrzsv
        rueim szddg tebhy tobzt tqnsb uffuk utfzd uxfrl vkkze vncfu vuhgt vxptc wsmck wyxdy
        xmvrq xygxm yldpl yuixt yvyhy zavsd zbjws zcjli zjoea zlarr"
      eigvals: "plan:vxkoo dixpv dpdrk grigk hfmam pxjlq todhv xilke ztqdw zwogu"
      graph_diamond: "plan:hgwpb frfyf"
      graph_reuse: "plan:wndbq forrf"
      lstsq: "plan:krzwl belss brlii conot ctlov ddmoe hqyyo incor lzppu nigwj ofgtb oieyv
        omoik ordhx phhed strdm vqgbd xkklt zncxo"
      lu: "plan:nuzpt dmpau gvwaw piqgd qpymq uuptt"
      lu_factor: "plan:vggbu pnpgj"
      matrix_norm: "plan:wpixq acaam aghhf aiuvx avovh aylph azbua azegk bdotj boibx bqbof
        cccxb cdyev cfbca cxbeu cxjsn ddazn dhohq djglz dmrhs eiyrc emqlg fircn ghuar gjlut
        gsbvw ifiin ijtxg jfsbs jgjiz jjrom joplr jsxcb jtltb kevcc kmpkg kzqsr laizp laopy
        lgiai lwioe lwvko mqery nqbmp odrxs oekfc oiiah omymg pslpk psyey qfujj qghll qnswb
        qpuwa qqozp qsssp scebl sfhyh smfie srxut sseid tugfi ubrqi ucuaw udosz uopth uqpvs
        utusf utzap vkltj vpkwj vvswc wajig wcryv wiuud wlxxv wmvxs wpfli xjvtg ygjsq ykrmj
        ykwyg ylqmb zdryv znjce zqqkj zyvit"
      pinv: "plan:xrmwx abghu aihlt axjuo bfffild bfffr bfffrfd bfffyuc blafn bmswk cbxye
        cqvrx crutx darta dipez drzcu fgsha fipuh gjcsh gkeqhgd gqdcy gzwbr gzwbwmd ipmlu
        jzckl kccgu nefxk nmsfq nwydp ombvf ovyrd piiii piqcw qxzls rlukg rpymr sneqz spaqf
        sqojp srlea txtaz tygkm vqwgj vucnr wawia wtloo ylidw zffsdbd zivxh zmcgb zuynjsc
        zuyno zyobezc"
      slogdet: "plan:umgio bwejeza dbekeyd dbekuoz dbekxvd fvhvuod mcrzzlc osaxxge ufacupc"
      solve: "plan:dbzev moaif xducm"
      solve_triangular: "plan:ukgbg eoqzd hqdvfca hqdvoay nwzvhca nwzvmly obsak xuaakkb
        xuaazlc"
      svd: "plan:unzhg aougg arjpi ayrsl btcnb dlbzb gpdbh iidzt inwgb jldit kdzxi kksxi kpced
        mfime nisdm nztfj obcls oxame phxzv qailf qbbvi qytte racay rgbkc rpahg rtfuk sgcwi
        swmxz tdwet tyigm uqtmy vrjgk vsbug vuqpk vyuqy wbrkc wecjy wppms xzloq xzycp yurde
        zocmx"
  - level: quick
    seed: 0
    dtypes: [float32, float64, int64]
    cases:
      i1: "plan:phurp imrje nywzz olpkw pkjumug prmch qsamv qsyxn rmvcj tcazn vegvb wnuiv
        zwtjr"
  - level: quick
    seed: 0
    dtypes: [float32, float64, uint8, int8, int16, int32, int64, complex64, complex128]
    cases:
      prod_axes: "plan:wztmf abozm buwmocd ctsizuf dfozwnd dixgx drxsjlh eqwijhg ggibqwe
        gyyqxlh hdfahic hmgkzqd ioopp kafor mdngoub mkfxd mkfxqhb ncres ngfttgf nxetyse ohcqx
        puorcrb qrwmrwe rbsho rcawvtf rodwc sgusqpb teckrrb tecks tgpjf usjkv uyijehb ygvia
        zhioz zlhnwic zmxldxa zmxlg zzkqj"
