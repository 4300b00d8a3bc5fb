"""What a spec may reach: which functions that an adapter does not list, with which arguments.

A spec is data, and may come from anyone. Beside its ops, a framework's modules and tensors have
functions such as `save`, `load` and `set_default_dtype`, which touch files, processes or global
state. Nothing in a function shows which kind it is, so the harmless names are listed here.
"""

import re
from collections.abc import Iterable
from typing import Any

# The functions and methods of torch that only compute tensors from tensors and plain values.
_OF_TORCH = """
abs absolute acos acosh adaptive_avg_pool1d adaptive_avg_pool2d adaptive_avg_pool3d
adaptive_max_pool1d adaptive_max_pool1d_with_indices adaptive_max_pool2d
adaptive_max_pool2d_with_indices adaptive_max_pool3d adaptive_max_pool3d_with_indices add addbmm
addcdiv addcmul addmm addmv addr adjoint affine_grid affine_grid_generator airy_ai alias_copy all
alpha_dropout amax amin aminmax angle any arange arccos arccosh arcsin arcsinh arctan arctan2
arctanh argmax argmin argsort argwhere as_strided as_strided_copy as_strided_scatter as_tensor asin
asinh atan atan2 atanh atleast_1d atleast_2d atleast_3d avg_pool1d avg_pool2d avg_pool3d baddbmm
bartlett_window batch_norm bernoulli bessel_j0 bessel_j1 bessel_y0 bessel_y1 bfloat16 bilinear
binary_cross_entropy binary_cross_entropy_with_logits bincount binomial bitwise_and
bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift bitwise_xor blackman_window block_diag
bmm bool broadcast_tensors broadcast_to bucketize byte cartesian_prod cat cauchy_ cdist cdouble ceil
celu cfloat chain_matmul chalf channel_shuffle char chebyshev_polynomial_t chebyshev_polynomial_u
chebyshev_polynomial_v chebyshev_polynomial_w cholesky cholesky_ex cholesky_inverse cholesky_solve
chunk clamp clamp_max clamp_min clip clone column_stack combinations complex concat concatenate cond
conj conj_physical constant_pad_nd contiguous conv1d conv2d conv3d conv_tbc conv_transpose1d
conv_transpose2d conv_transpose3d convolution copy_ copysign corrcoef cos cosh cosine_embedding_loss
cosine_similarity count_nonzero cov cross cross_entropy ctc_loss cummax cummin cumprod cumsum
cumulative_trapezoid deg2rad det detach detach_copy diag diag_embed diagflat diagonal diagonal_copy
diagonal_scatter diff digamma dist div divide dot double dropout dropout1d dropout2d dropout3d
dsplit dstack eig eigh eigvals eigvalsh einsum elu embedding embedding_bag empty empty_like entr eq
erf erfc erfcx erfinv exp exp2 expand expand_as expand_copy expit expm1 exponential_ eye
fake_quantize_per_channel_affine fake_quantize_per_tensor_affine feature_alpha_dropout
feature_dropout fft fft2 fftfreq fftn fftshift fill fill_diagonal_ fix flatten flip fliplr flipud
float float_power floor floor_divide fmax fmin fmod fold frac fractional_max_pool2d
fractional_max_pool2d_with_indices fractional_max_pool3d fractional_max_pool3d_with_indices frexp
frobenius_norm full full_like gammainc gammaincc gammaln gather gaussian_nll_loss gcd ge gelu
geometric_ geqrf ger glu gradient greater greater_equal grid_sample grid_sampler grid_sampler_2d
grid_sampler_3d group_norm grouped_mm gru gru_cell gt gumbel_softmax half hamming_window hann_window
hardshrink hardsigmoid hardswish hardtanh heaviside hermite_polynomial_h hermite_polynomial_he hfft
hfft2 hfftn hinge_embedding_loss histc histogram histogramdd householder_product hsplit hstack
huber_loss hypot i0 i0e i1 i1e ifft ifft2 ifftn ifftshift igamma igammac ihfft ihfft2 ihfftn imag
index index_add index_copy index_fill index_put index_reduce index_select inner instance_norm int
interpolate inv inv_ex inverse irfft irfft2 irfftn isclose isfinite isin isinf isnan isneginf
isposinf isreal istft kaiser_window kl_div kron kthvalue l1_loss laguerre_polynomial_l layer_norm
lcm ldexp ldl_factor ldl_factor_ex ldl_solve le leaky_relu legendre_polynomial_p lerp less
less_equal lgamma linear linear_cross_entropy linspace lobpcg local_response_norm log log10 log1p
log2 log_ndtr log_normal_ log_softmax logaddexp logaddexp2 logcumsumexp logdet logical_and
logical_not logical_or logical_xor logit logsigmoid logspace logsumexp long lp_pool1d lp_pool2d
lp_pool3d lstm lstm_cell lstsq lt lu lu_factor lu_factor_ex lu_solve lu_unpack margin_ranking_loss
masked_fill masked_scatter masked_select matmul matrix_exp matrix_norm matrix_power matrix_rank max
max_pool1d max_pool1d_with_indices max_pool2d max_pool2d_with_indices max_pool3d
max_pool3d_with_indices max_unpool1d max_unpool2d max_unpool3d maximum mean median meshgrid min
minimum mish mm mode modified_bessel_i0 modified_bessel_i1 modified_bessel_k0 modified_bessel_k1
moveaxis movedim mse_loss msort mul multi_dot multi_head_attention_forward multi_margin_loss
multigammaln multilabel_margin_loss multilabel_soft_margin_loss multinomial multiply mv mvlgamma
nan_to_num nanmean nanmedian nanquantile nansum narrow narrow_copy native_batch_norm
native_channel_shuffle native_dropout native_group_norm native_layer_norm native_norm ndtr ndtri ne
neg negative new_empty new_full new_ones new_tensor new_zeros nextafter nll_loss nonzero
nonzero_static norm norm_except_dim normal normalize not_equal nuclear_norm one_hot ones ones_like
orgqr ormqr outer pad pairwise_distance pca_lowrank pdist permute permute_copy pinv pinverse
pixel_shuffle pixel_unshuffle poisson poisson_nll_loss polar polygamma positive pow prelu prod psi
put qr quantile rad2deg rand rand_like randint randint_like randn randn_like random_ randperm ravel
real reciprocal relu relu6 remainder renorm repeat repeat_interleave reshape reshape_as resolve_conj
resolve_neg rfft rfft2 rfftfreq rfftn rms_norm rnn_relu rnn_relu_cell rnn_tanh rnn_tanh_cell roll
rot90 round row_stack rrelu rsqrt rsub scalar_tensor scaled_dot_product_attention
scaled_modified_bessel_k0 scaled_modified_bessel_k1 scatter scatter_add scatter_reduce searchsorted
segment_reduce select select_copy select_scatter selu sgn shifted_chebyshev_polynomial_t
shifted_chebyshev_polynomial_u shifted_chebyshev_polynomial_v shifted_chebyshev_polynomial_w short
sigmoid sign signbit silu sin sinc sinh slice_copy slice_inverse slice_scatter slogdet
smooth_l1_loss soft_margin_loss softmax softmin softplus softshrink softsign solve solve_ex
solve_triangular sort spherical_bessel_j0 split split_copy split_with_sizes split_with_sizes_copy
sqrt square squeeze squeeze_copy stack std std_mean stft sub subtract sum sum_to_size svd
svd_lowrank svdvals swapaxes swapdims t t_copy take take_along_dim tan tanh tanhshrink tensor
tensor_split tensordot tensorinv tensorsolve threshold tile to topk trace transpose transpose_copy
trapezoid trapz triangular_solve tril tril_indices triplet_margin_loss
triplet_margin_with_distance_loss triu triu_indices true_divide trunc type type_as unbind
unbind_copy unflatten unfold unfold_copy uniform_ unique unique_consecutive unravel_index
unsafe_chunk unsafe_split unsafe_split_with_sizes unsqueeze unsqueeze_copy upsample
upsample_bilinear upsample_nearest vander var var_mean vdot vecdot vector_norm view view_as
view_as_complex view_as_complex_copy view_as_real view_as_real_copy view_copy vsplit vstack where
xlog1py xlogy zero_ zeros zeros_like zeta
"""
# The other ops that the bundled specs define or call.
_OF_THE_CATALOGUE = """
adagrad adam adam_uncorrected adamax adamw add_rows_to_themselves apply_rotary augmented_assignment
batch_norm_update biased_attention clamp_between conv_input_gradient conv_kernels conv_relu_pool
conv_transpose_by_reindex conv_tuned copy_within dampened_accumulator dynamic_slice fill_by_steps
fill_diagonal float8_round_trip getitem graph_broadcast_reuse graph_deep_chain graph_detached_branch
graph_diamond graph_doubling graph_intermediate_output graph_residual graph_reuse
graph_unequal_branches graph_unused_branch index_by_mask index_by_tensors index_fill_tensor
instance_norm_update kv_cache_update lamb matmul_by_reindex maximum_scalar minimum_scalar mlp
multi_head_attention ops_of_logical_and ops_of_matmul ops_of_mul ops_of_sub pad_by_reindex
pow_integer pow_scalar prod_axes reindex reindex_reduce remainder_of_scalar repeat_each
residual_block rmsprop rotary_embedding running_mean_accumulator setitem setitem_by_mask
setitem_by_tensors sgd soft_cross_entropy softmax_all softmax_nll_gradient swap_rows swiglu
to_integer transformer_block twice_squared write_through_views
"""
_NAMES = frozenset((_OF_TORCH + _OF_THE_CATALOGUE).split())
_DEVICE_WITH_ADDRESS = re.compile(r"\s*[A-Za-z]\w*:")


class DeviceChosen(Exception):
    """A spec's argument names a device. That may be a file, as tinygrad's "disk:name" is."""


def refuse_devices(op: str, arguments: Iterable[tuple[str, Any]]) -> None:
    """`arguments` are names and values. The name is empty for one that is given by position."""
    for name, value in arguments:
        is_text = type(value) is str
        if (name == "device" and value is not None) or (
            is_text and (op == "to" or _DEVICE_WITH_ADDRESS.match(value))
        ):
            raise DeviceChosen(f"{op} is given {value!r:.60}")
        if type(value) is tuple:
            refuse_devices(op, [(name, item) for item in value if type(item) in (str, tuple)])


def is_tensor_op(name: str) -> bool:
    """An op's in-place form, such as `add_`, counts too."""
    return name in _NAMES or name.removesuffix("_") in _NAMES
