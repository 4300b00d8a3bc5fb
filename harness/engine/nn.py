"""Layers that hold their parameters."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from harness.engine import functions
from harness.engine.handle import Tensor
from harness.engine.shapes import Ints, Shape, as_ints, per_axis

if TYPE_CHECKING:
    from typing import Self  # Python 3.10, which `--python` may name, lacks it

__all__ = [
    "Conv2d", "Dropout", "Embedding", "Flatten", "LayerNorm", "Linear", "MaxPool2d", "Module",
    "Parameter", "ReLU", "Sequential",
]  # fmt: skip


class Parameter(Tensor):
    """A leaf that `Module.parameters` finds."""

    __slots__ = ()

    def __init__(self, data: Any, requires_grad: bool = True) -> None:
        super().__init__(data, requires_grad=requires_grad)


class Module:
    """Subclass it, assign parameters and modules as attributes, and define `forward`."""

    training = True

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} does not define forward()")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.forward(*args, **kwargs)

    def _members(self, prefix: str, seen: set[int]) -> Iterator[tuple[str, Any]]:
        for name, member in vars(self).items():
            if isinstance(member, Module | Parameter) and id(member) not in seen:
                seen.add(id(member))
                yield prefix + name, member
                if isinstance(member, Module):
                    yield from member._members(f"{prefix}{name}.", seen)

    def modules(self) -> Iterator["Module"]:
        yield self
        yield from (
            member for _, member in self._members("", {id(self)}) if isinstance(member, Module)
        )

    def named_parameters(self) -> Iterator[tuple[str, Parameter]]:
        """A parameter that is shared comes once, under its first name."""
        return (pair for pair in self._members("", {id(self)}) if isinstance(pair[1], Parameter))

    def parameters(self) -> Iterator[Parameter]:
        return (parameter for _, parameter in self.named_parameters())

    def zero_grad(self) -> None:
        for parameter in self.parameters():
            parameter.grad = None

    def train(self, mode: bool = True) -> "Self":
        for module in self.modules():
            module.training = mode
        return self

    def eval(self) -> "Self":
        return self.train(False)


class Sequential(Module):
    def __init__(self, *layers: Module) -> None:
        self._layers = layers
        for position, layer in enumerate(layers):
            setattr(self, str(position), layer)

    def __getitem__(self, position: int) -> Module:
        return self._layers[position]

    def __len__(self) -> int:
        return len(self._layers)

    def forward(self, input: Tensor) -> Tensor:
        for layer in self._layers:
            input = layer(input)
        return input


def _weight_and_bias(shape: Shape, bias: bool) -> tuple[Parameter, Parameter | None]:
    """Torch's default: uniform within 1 / sqrt(fan in)."""
    bound = 1 / math.sqrt(math.prod(shape[1:]) or 1)
    weight, offset = ((2 * functions.rand(size) - 1) * bound for size in (shape, shape[:1]))
    return Parameter(weight), Parameter(offset) if bias else None


class Linear(Module):
    def __init__(self, in_features: int, out_features: int, bias: bool = True) -> None:
        self.weight, self.bias = _weight_and_bias((out_features, in_features), bias)

    def forward(self, input: Tensor) -> Tensor:
        return functions.linear(input, self.weight, self.bias)


class Conv2d(Module):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Ints,
        stride: Ints = 1,
        padding: Ints | str = 0,
        dilation: Ints = 1,
        groups: int = 1,
        bias: bool = True,
    ) -> None:
        if groups < 1 or in_channels % groups or out_channels % groups:
            raise ValueError(
                f"{groups} groups must divide {in_channels} and {out_channels} channels"
            )
        shape = (out_channels, in_channels // groups, *per_axis("kernel_size", kernel_size, 2, 1))
        self.weight, self.bias = _weight_and_bias(shape, bias)
        self.stride, self.padding, self.dilation, self.groups = stride, padding, dilation, groups

    def forward(self, input: Tensor) -> Tensor:
        geometry = self.stride, self.padding, self.dilation, self.groups
        return functions.conv2d(input, self.weight, self.bias, *geometry)


class MaxPool2d(Module):
    def __init__(
        self,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        dilation: Ints = 1,
        *,
        ceil_mode: bool = False,
    ) -> None:
        self.geometry = kernel_size, stride, padding, dilation, ceil_mode

    def forward(self, input: Tensor) -> Tensor:
        pooled: Tensor = functions.max_pool2d(input, *self.geometry)
        return pooled


class ReLU(Module):
    def forward(self, input: Tensor) -> Tensor:
        return functions.relu(input)


class Flatten(Module):
    def __init__(self, start_dim: int = 1, end_dim: int = -1) -> None:
        self.start_dim, self.end_dim = start_dim, end_dim

    def forward(self, input: Tensor) -> Tensor:
        return functions.flatten(input, self.start_dim, self.end_dim)


class LayerNorm(Module):
    def __init__(
        self,
        normalized_shape: Ints,
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        bias: bool = True,
    ) -> None:
        self.normalized_shape, self.eps = as_ints(normalized_shape), eps
        self.weight = Parameter(functions.ones(normalized_shape)) if elementwise_affine else None
        shifts = elementwise_affine and bias
        self.bias = Parameter(functions.zeros(normalized_shape)) if shifts else None

    def forward(self, input: Tensor) -> Tensor:
        return functions.layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)


class Embedding(Module):
    def __init__(
        self, num_embeddings: int, embedding_dim: int, padding_idx: int | None = None
    ) -> None:
        rows = functions.randn(num_embeddings, embedding_dim)
        if padding_idx is not None:
            rows[padding_idx] = 0
        self.weight, self.padding_idx = Parameter(rows), padding_idx

    def forward(self, input: Tensor) -> Tensor:
        return functions.embedding(input, self.weight, self.padding_idx)


class Dropout(Module):
    def __init__(self, p: float = 0.5) -> None:
        if not 0 <= p <= 1:
            raise ValueError(f"p must be between 0 and 1, got {p}")
        self.p = p

    def forward(self, input: Tensor) -> Tensor:
        return functions.dropout(input, self.p, self.training)
