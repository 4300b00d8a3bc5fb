# Every name in torch's OpInfo list that has no spec of its own. test_opinfo.py keeps this true.
# A name counts as a spec with "nn.functional.", "linalg.", "fft." or "special." taken off.

# By spec: the names that are another spelling of its op, or a call of it with fixed arguments.
aliases:
  add: __radd__
  batch_norm: native_batch_norm
  bitwise_and: __rand__
  bitwise_or: __ror__
  bitwise_xor: __rxor__
  blackman_window: signal.windows.blackman
  cat: column_stack dstack hstack vstack
  cholesky: linalg.cholesky_ex
  chunk: unsafe_chunk
  clamp: clamp_max clamp_min
  clone: alias_copy contiguous positive resolve_conj resolve_neg
  conj: conj_physical
  diag: diagflat
  diagonal: diagonal_copy
  div: __rdiv__ true_divide
  expand: broadcast_tensors broadcast_to expand_as expand_copy
  flatten: ravel
  flip: fliplr flipud
  full: new_full new_ones new_zeros ones scalar_tensor zeros
  full_like: fill
  gammainc: igamma
  gammaincc: igammac
  getitem: __getitem__ slice
  grid_sample: grid_sampler_2d grid_sampler_3d
  group_norm: native_group_norm
  hamming_window: signal.windows.general_hamming signal.windows.hamming
  hann_window: signal.windows.hann
  i0: special.modified_bessel_i0
  i1: special.modified_bessel_i1
  interpolate: nn.functional.upsample_bilinear nn.functional.upsample_nearest
  inv: linalg.inv_ex
  kaiser_window: signal.windows.kaiser
  layer_norm: native_layer_norm
  lu_factor: linalg.lu_factor_ex
  matmul: __rmatmul__
  mul: __rmul__
  narrow: narrow_copy
  nonzero: argwhere
  pad: constant_pad_nd
  permute: T permute_copy
  pinv: pinverse
  pow: __rpow__
  randint: randint_like
  randn_like: randn
  rand_like: uniform
  remainder: __rmod__
  reshape: atleast_1d atleast_2d atleast_3d reshape_as view view_as view_copy
  solve: linalg.solve_ex
  solve_triangular: triangular_solve
  sort: msort
  split: split_with_sizes split_with_sizes_copy unsafe_split
  squeeze: squeeze_copy
  sub: __rsub__ rsub
  tensor_split: dsplit hsplit vsplit
  tile: repeat
  to: bfloat16 bool byte cdouble cfloat char double float half int long short
  transpose: mT t t_copy transpose_copy
  trapezoid: trapz
  unbind: unbind_copy
  unsqueeze: unsqueeze_copy
  vector_norm: linalg.norm norm
  zeros_like: zero_

# By the groups of the table in docs/catalogue.md, which gives the reasons.
left_out:
  Short compositions: >-
    H mH allclose cartesian_prod combinations dist equal float_power isneginf isposinf isreal
    linalg.tensorinv linalg.tensorsolve linalg.vander lu_unpack mvlgamma nonzero_static std_mean
    sum_to_size unravel_index nn.functional.linear_cross_entropy
    nn.functional.multi_head_attention_forward nn.functional.triplet_margin_with_distance_loss
  Private ops: >-
    _batch_norm_with_update _chunk_cat _native_batch_norm_legit _segment_reduce
    _softmax_backward_data _unsafe_masked_index _unsafe_masked_index_put_accumulate
    _upsample_bilinear2d_aa max_pool2d_with_indices_backward native_dropout_backward
    torch.ops.aten._safe_softmax.default
  Ops of CUDA alone: >-
    jiterator_2inputs_2outputs jiterator_4inputs_with_extra_args jiterator_binary
    jiterator_binary_return_by_ref jiterator_unary torch._scaled_mm torch._scaled_mm_v2
    torch.ops.aten._efficient_attention_forward torch.ops.aten._flash_attention_forward
  Storage: >-
    as_strided as_strided_copy as_strided_scatter broadcast_shapes empty empty_like empty_permuted
    empty_strided hash_tensor item new_empty new_empty_strided resize_ resize_as_
  Other kinds of tensor: >-
    chalf sparse.mm sparse.sampled_addmm to_sparse masked.amax masked.amin masked.argmax
    masked.argmin masked.cumprod masked.cumsum masked.log_softmax masked.logaddexp masked.logsumexp
    masked.mean masked.median masked.norm masked.normalize masked.prod masked.softmax masked.softmin
    masked.std masked.sum masked.var
  Other random ops: >-
    cauchy exponential geometric log_normal normal pca_lowrank svd_lowrank
    nn.functional.alpha_dropout nn.functional.dropout3d nn.functional.feature_alpha_dropout
    nn.functional.fractional_max_pool2d nn.functional.fractional_max_pool3d nn.functional.rrelu
  Packed factors: >-
    geqrf ormqr linalg.ldl_factor linalg.ldl_factor_ex linalg.ldl_solve
  Rare functions: >-
    fft.hfft2 fft.hfftn fft.ihfft2 fft.ihfftn gradient histogram histogramdd
    signal.windows.bartlett signal.windows.cosine signal.windows.exponential signal.windows.gaussian
    signal.windows.general_cosine signal.windows.nuttall special.airy_ai special.bessel_j0
    special.bessel_j1 special.bessel_y0 special.bessel_y1 special.chebyshev_polynomial_t
    special.chebyshev_polynomial_u special.chebyshev_polynomial_v special.chebyshev_polynomial_w
    special.hermite_polynomial_h special.hermite_polynomial_he special.laguerre_polynomial_l
    special.legendre_polynomial_p special.modified_bessel_k0 special.modified_bessel_k1
    special.scaled_modified_bessel_k0 special.scaled_modified_bessel_k1
    special.shifted_chebyshev_polynomial_t special.shifted_chebyshev_polynomial_u
    special.shifted_chebyshev_polynomial_v special.shifted_chebyshev_polynomial_w
    special.spherical_bessel_j0
  A name that is taken: unfold unfold_copy
