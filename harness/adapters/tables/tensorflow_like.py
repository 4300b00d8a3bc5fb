"""Translations for frameworks with TensorFlow's conventions, which Keras shares.

Images have their channels last, padding is "valid" or "same", and a scatter takes coordinates.
`np` is a namespace with NumPy's `transpose`, `reshape` and so on, which only lay out operands.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from numpy import iinfo

from harness.adapters.base import Function, Unsupported
from harness.adapters.tables.arguments import ConvArgs, InterpolateArgs, PoolArgs
from harness.adapters.tables.numpy_like import along, batched, need_axis
from harness.adapters.tables.table import limit, per_axis


class Windows(NamedTuple):
    """Where torch places the windows along one axis."""

    length: int
    span: int  # of one window, with the gaps of its dilation
    stride: int
    padding: int
    ceil_mode: bool = False

    @property
    def adds_window(self) -> bool:
        """Whether `ceil_mode` adds one that reaches past the end. It must start in the image."""
        if not self.ceil_mode or self.stride < 1:
            return False
        steps, rest = divmod(self.length + 2 * self.padding - self.span, self.stride)
        return rest > 0 and (steps + 1) * self.stride < self.length + self.padding

    @property
    def reach(self) -> int:
        """How far the last window ends beyond the image. It is negative if it ends inside."""
        steps = (self.length + 2 * self.padding - self.span) // self.stride + self.adds_window
        return steps * self.stride + self.span - self.padding - self.length

    @property
    def are_valid(self) -> bool:
        return not self.padding and not self.adds_window

    @property
    def are_same(self) -> bool:
        """Padding "same" makes ceil(length / stride) windows, and puts its odd element last."""
        needed = (math.ceil(self.length / self.stride) - 1) * self.stride + self.span - self.length
        before = max(needed, 0) // 2
        return (before, needed - before) == (self.padding, self.reach)


def windows_of(
    image: Sequence[int], kernel: Any, stride: Any, padding: Any, dilation: Any, ceil: bool = False
) -> list[Windows]:
    settings = (per_axis(value, len(image)) for value in (kernel, stride, padding, dilation))
    return [
        Windows(length, gap * (taps - 1) + 1, step, pad, ceil)
        for length, taps, step, pad, gap in zip(image, *settings, strict=False)
    ]


def padding_name(windows: Sequence[Windows]) -> str | None:
    """The named padding that places the windows as torch does, if there is one."""
    if all(axis.are_valid for axis in windows):
        return "valid"
    return "same" if all(axis.stride > 0 and axis.are_same for axis in windows) else None


def named(padding: str | None) -> str:
    if padding is None:
        raise Unsupported('padding is only "valid" or "same"')
    return padding


def conv_padding(args: ConvArgs) -> str | None:
    if isinstance(args.padding, str):
        return args.padding
    kernel = tuple(args.weight.shape)[2:]
    image = tuple(args.x.shape)[-len(kernel) :]
    return padding_name(windows_of(image, kernel, args.stride, args.padding, args.dilation))


def transposed_windows(args: ConvArgs) -> list[Windows]:
    """Those of the convolution that this one transposes. Their lengths are the result's sizes."""
    kernel = tuple(args.weight.shape)[2:]
    image = tuple(args.x.shape)[-len(kernel) :]
    windows = windows_of(image, kernel, args.stride, args.padding, args.dilation)
    return [
        axis._replace(length=(axis.length - 1) * axis.stride + axis.span - 2 * axis.padding + extra)
        for axis, extra in zip(windows, per_axis(args.output_padding, len(kernel)), strict=False)
    ]


def pool_windows(args: PoolArgs, rank: int) -> list[Windows]:
    window = args.kernel_size, args.stride or args.kernel_size, args.padding, args.dilation
    return windows_of(tuple(args.x.shape)[-rank:], *window, args.ceil_mode)


def average_padding(args: PoolArgs, rank: int) -> str:
    windows = pool_windows(args, rank)
    counts = args.count_include_pad and any(axis.padding for axis in windows)
    limit(not counts, "padding never counts in an average")
    return named(padding_name(windows))


def to_channels_last(np: Any, x: Any) -> Any:
    return np.transpose(x, (0, *range(2, x.ndim), 1)) if x.ndim > 2 else x


def to_channels_first(np: Any, x: Any) -> Any:
    return np.transpose(x, (0, x.ndim - 1, *range(1, x.ndim - 1))) if x.ndim > 2 else x


def on_images(np: Any, function: Function, x: Any, rank: int | None = None) -> Any:
    """Calls `function` with the channels last. Given the images' `rank`, `x` may lack a batch."""

    def moved(images: Any) -> Any:
        return to_channels_first(np, function(to_channels_last(np, images)))

    return moved(x) if rank is None else batched(moved, x, rank)


def kernel_of(np: Any, weight: Any) -> Any:
    """The window's axes come first. It holds for a transposed convolution too."""
    return np.transpose(weight, (*range(2, weight.ndim), 1, 0))


def resize_method(args: InterpolateArgs) -> str:
    limit(args.x.ndim == 4, "only images with two axes are resized")
    limit(not args.align_corners, "resize does not align corners")
    limit(args.mode != "nearest", "nearest neighbours are those of nearest-exact")
    limit(args.mode not in ("linear", "trilinear"), f"there is no method {args.mode}")
    # Torch's cubic has a = -0.75, but a = -0.5 with antialias. TensorFlow's always has -0.5.
    limit(args.mode != "bicubic" or args.antialias, "bicubic is Keys's kernel with a = -0.5")
    return args.mode.removesuffix("-exact")


def resized_size(args: InterpolateArgs) -> tuple[int, ...]:
    if args.scale_factor is None:
        return tuple(per_axis(args.size, 2))
    limit(args.size is None, "resize takes only a size")
    scales = zip(tuple(args.x.shape)[2:], per_axis(args.scale_factor, 2), strict=True)
    exact = [length * scale for length, scale in scales]
    is_whole = all(size % 1 == 0 for size in exact)
    limit(is_whole or args.recompute_scale_factor, "the scale follows from the sizes")
    return tuple(map(int, exact))


def clamp(clip: Function, x: Any, min: Any = None, max: Any = None) -> Any:
    """`clip` needs both bounds, so an absent one becomes the end of the dtype's range."""
    limit(min is not None or max is not None, "a bound cannot be left out")
    name = dtype_name(x)
    ends = (iinfo(name).min, iinfo(name).max) if "int" in name else (-math.inf, math.inf)
    return clip(x, ends[0] if min is None else min, ends[1] if max is None else max)


def dtype_name(x: Any) -> str:
    """A dtype of TensorFlow or NumPy has a name, and one of torch prints as "torch.float32"."""
    return str(getattr(x.dtype, "name", x.dtype)).removeprefix("torch.")


def spread(function: Function, x: Any, correction: int = 1, **over: Any) -> Any:
    limit(correction == 0, "a variance has no correction")
    return along(function, x, **over)


def diff(function: Function, x: Any, n: int = 1, dim: int = -1, *ends: Any, **named: Any) -> Any:
    limit(all(end is None for end in [*ends, *named.values()]), "diff has no prepend or append")
    return function(x, n=n, axis=dim)


def getitem(x: Any, index: Any) -> Any:
    """TensorFlow documents an index as a mask by itself, or as numbers, slices and 0-d tensors."""
    items = index if isinstance(index, tuple) else (index,)
    is_mask = hasattr(index, "dtype") and dtype_name(index) == "bool"
    is_basic = not any(getattr(item, "ndim", 0) for item in items)
    limit(is_mask or is_basic, "only a 0-d tensor or a whole mask is an index")
    return x[index]


def scatter(
    np: Any, put: Function, x: Any, dim: int, index: Any, src: Any = None, value: Any = None
) -> Any:
    """`put` takes a list of updates, and for each a row with its place on every axis of `x`."""
    need_axis(x, dim)
    shape = tuple(index.shape)
    places = list(
        np.meshgrid(*(np.arange(size, dtype=dtype_name(index)) for size in shape), indexing="ij")
    )
    places[dim] = index
    rows = np.stack([np.reshape(place, (-1,)) for place in places], axis=1)
    updates = np.full(shape, value, dtype=dtype_name(x)) if src is None else src
    return put(x, rows, np.reshape(updates, (-1,)))


def in_one_batch(np: Any, function: Function, x: Any) -> Any:
    """Torch takes images with any number of axes before their channels."""
    if x.ndim == 4 or x.ndim < 3:
        return function(x)
    *leading, channels, height, width = tuple(x.shape)
    result = function(np.reshape(x, (math.prod(leading), channels, height, width)))
    return np.reshape(result, (*leading, *tuple(result.shape)[1:]))


def index_add(np: Any, add_rows: Function, x: Any, dim: int, index: Any, source: Any) -> Any:
    """`add_rows` scatters along the first axis."""
    need_axis(x, dim)
    rows = np.reshape(index, (-1, 1))
    if dim == 0:
        return add_rows(x, rows, source)
    return np.moveaxis(add_rows(np.moveaxis(x, dim, 0), rows, np.moveaxis(source, dim, 0)), 0, dim)


def top_k(np: Any, find: Function, x: Any, k: int, dim: int = -1, sorted: bool = True) -> Any:
    """`find` works along the last axis."""
    need_axis(x, dim)
    if dim in (-1, x.ndim - 1):
        return tuple(find(x, k, sorted))
    return tuple(np.moveaxis(part, -1, dim) for part in find(np.moveaxis(x, dim, -1), k, sorted))


def one_hot(encode: Function, x: Any, num_classes: int = -1) -> Any:
    limit(num_classes != -1, "the number of classes must be given")
    return encode(x, num_classes, dtype="int64")


def dropout2d(dropout: Function, x: Any, p: float) -> Any:
    """One draw for each sample and channel, which are the first two axes."""
    return dropout(x, p, noise_shape=(*tuple(x.shape)[:2], *[1] * (x.ndim - 2)))


def need_distribution(np: Any, target: Any) -> None:
    """The documentation asks for probabilities over the classes, where torch takes any weights."""
    totals = np.sum(target, axis=min(1, target.ndim - 1))
    limit(bool(np.all(abs(totals - 1) < 1e-6)), "target probabilities must add up to 1")
