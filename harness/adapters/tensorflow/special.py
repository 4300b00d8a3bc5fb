"""TensorFlow's special functions, number formats and rarer layers, by torch's names."""

from typing import Any

import numpy as np

from harness.adapters.base import Function
from harness.adapters.tables.table import TableOp, limit, same
from harness.adapters.tables.tensorflow_like import on_images
from harness.adapters.tables.tensorflow_math import CtcArgs

_FUNCTIONS = """digamma gammainc=igamma gammaincc=igammac i0=bessel_i0 i0e=bessel_i0e i1=bessel_i1
    i1e=bessel_i1e lgamma ndtri nextafter sgn=sign xlog1py zeta"""


def _polygamma(tf: Any, n: int, x: Any) -> Any:
    return tf.math.polygamma(tf.constant(n, x.dtype), x)


def _float8_round_trip(tf: Any, x: Any, format: str) -> Any:
    return tf.cast(tf.cast(x, f"float8_{format}"), x.dtype)


def _fake_quantize(
    quantize: Function, x: Any, scale: float, zero_point: int, least: int, most: int
) -> Any:
    """TensorFlow takes the range of the values, and the number of bits."""
    bits = (most - least).bit_length()
    limit(most - least == 2**bits - 1, "the number of levels is a power of two")
    limit(least <= zero_point <= most, "the range is moved to hold 0")
    return quantize(x, (least - zero_point) * scale, (most - zero_point) * scale, bits)


def _local_response_norm(
    tf: Any, x: Any, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0
) -> Any:
    """TensorFlow's alpha scales the sum over the window, and torch's the mean."""
    limit(size % 2, "the window has one radius")
    limit(x.ndim == 4, "only images with two axes are normalized")
    return on_images(tf, lambda images: tf.nn.lrn(images, size // 2, k, alpha / size, beta), x)


def _poisson_loss(
    loss: Function, x: Any, target: Any, full: bool = False, reduction: str = "mean"
) -> Any:
    limit(reduction == "none", "a loss has no reduction")
    return loss(target, x, full)


def _ctc_loss(loss: Function, args: CtcArgs) -> Any:
    args.need_plain_losses()
    return loss(
        args.targets, args.x, args.target_lengths, args.input_lengths, blank_index=args.blank
    )


def _embedding_bag(
    tf: Any,
    index: Any,
    weight: Any,
    offsets: Any = None,
    mode: str = "mean",
    per_sample_weights: Any = None,
    include_last_offset: bool = False,
) -> Any:
    limit(mode != "max", "a bag is a sum or a mean")
    limit(index.ndim == (2 if offsets is None else 1), "bags are the rows of a ragged tensor")

    def bags(values: Any) -> Any:
        if offsets is None:
            return tf.RaggedTensor.from_tensor(values)
        if include_last_offset:
            return tf.RaggedTensor.from_row_splits(values, offsets)
        return tf.RaggedTensor.from_row_starts(values, offsets)

    factors = None if per_sample_weights is None else bags(per_sample_weights)
    return tf.nn.embedding_lookup_sparse(weight, bags(index), factors, mode)


def _need_filled_bags(index: Any, weight: Any, offsets: Any = None, **options: Any) -> None:
    """The documentation assumes "at least one id for each row"."""
    edges = [0] if offsets is None else list(offsets.numpy())
    if not options.get("include_last_offset"):
        edges.append(index.shape[-1])
    limit(0 not in index.shape and np.all(np.diff(edges)), "a bag cannot be empty")


SPECIAL = {
    **same("tf.math", _FUNCTIONS),
    **same("tnp", "gcd lcm vdot"),
    "polygamma": TableOp("tf", via=_polygamma),
    "float8_round_trip": TableOp("tf", via=_float8_round_trip),
    "fake_quantize_per_tensor_affine": TableOp(
        "tf.quantization.fake_quant_with_min_max_args", via=_fake_quantize
    ),
    "local_response_norm": TableOp("tf", via=_local_response_norm),
    "poisson_nll_loss": TableOp(
        "tf.nn.log_poisson_loss", via=_poisson_loss, only={"log_input": True, "eps": 1e-8}
    ),
    "ctc_loss": TableOp("tf.nn.ctc_loss", via=_ctc_loss, args=CtcArgs),
    "embedding_bag": TableOp("tf", via=_embedding_bag, only={"padding_idx": None}),
}
SPECIAL_PRECHECKS: dict[str, Function] = {"embedding_bag": _need_filled_bags}
