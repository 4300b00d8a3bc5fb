"""Torch's parameters and defaults, for the ops that several tables translate by hand.

A `TableOp` that names one of these as `args` gets the call's arguments as one object.
"""

from typing import Any, NamedTuple


class ConvArgs(NamedTuple):
    x: Any
    weight: Any
    bias: Any = None
    stride: Any = 1
    padding: Any = 0
    dilation: Any = 1
    groups: int = 1
    output_padding: Any = 0  # only a transposed convolution has it


class PoolArgs(NamedTuple):
    x: Any
    kernel_size: Any
    stride: Any = None
    padding: Any = 0
    dilation: Any = 1
    ceil_mode: bool = False
    count_include_pad: bool = True  # without padding, it changes nothing


class NormArgs(NamedTuple):
    """For `batch_norm`, which has `training`, and `instance_norm`, which has `use_input_stats`."""

    x: Any
    running_mean: Any = None
    running_var: Any = None
    weight: Any = None
    bias: Any = None
    training: bool = False
    momentum: float | None = None  # None where the call leaves it to the framework
    eps: float = 1e-5
    use_input_stats: bool = True

    @property
    def options(self) -> dict[str, Any]:
        return not_none(momentum=self.momentum, eps=self.eps)

    @property
    def affine(self) -> dict[str, Any]:
        return not_none(weight=self.weight, bias=self.bias)

    @property
    def statistics(self) -> dict[str, Any]:
        return not_none(running_mean=self.running_mean, running_var=self.running_var)


class LayerNormArgs(NamedTuple):
    x: Any
    normalized_shape: tuple[int, ...]
    weight: Any = None
    bias: Any = None
    eps: float = 1e-5


class InterpolateArgs(NamedTuple):
    x: Any
    size: Any = None
    scale_factor: Any = None
    mode: str = "nearest"
    align_corners: bool | None = None
    recompute_scale_factor: bool | None = None
    antialias: bool = False


class AttentionArgs(NamedTuple):
    query: Any
    key: Any
    value: Any
    attn_mask: Any = None
    is_causal: bool = False
    scale: float | None = None
    enable_gqa: bool = False  # JAX and MLX infer it from the numbers of heads


def not_none(**arguments: Any) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}
