"""ONNX's convolutions, pools and Resize, by torch's names. All of them need a batch axis."""

import math
from typing import Any

from harness.adapters.onnxruntime.nodes import Graph, node
from harness.adapters.tables.arguments import ConvArgs, InterpolateArgs, PoolArgs
from harness.adapters.tables.numpy_like import batched
from harness.adapters.tables.table import TableOp, limit, per_axis

_RESIZE_MODES = {
    **dict.fromkeys(("nearest", "nearest-exact"), "nearest"),
    **dict.fromkeys(("linear", "bilinear", "trilinear"), "linear"),
    "bicubic": "cubic",
}
_RESIZED_AXES = {"linear": 1, "bilinear": 2, "bicubic": 2, "trilinear": 3}


def _window(axes: int, stride: Any, padding: Any, dilation: Any) -> dict[str, Any]:
    steps = {"strides": per_axis(stride, axes), "dilations": per_axis(dilation, axes)}
    if isinstance(padding, str):
        return {**steps, "auto_pad": "VALID" if padding == "valid" else "SAME_UPPER"}
    return {**steps, "pads": per_axis(padding, axes) * 2}


def _conv(graph: Graph, op: str, axes: int, args: ConvArgs) -> Any:
    window = _window(axes, args.stride, args.padding, args.dilation)
    if args.padding == "same" and max(window["strides"]) == 1 < max(window["dilations"]):
        del window["auto_pad"]  # the runtime says that it does not support that with a dilation
        reaches = zip(window["dilations"], args.weight.shape[2:], strict=True)
        totals = [gap * (size - 1) for gap, size in reaches]
        window["pads"] = [(total + side) // 2 for side in (0, 1) for total in totals]
    if op == "ConvTranspose":
        window["output_padding"] = per_axis(args.output_padding, axes)
    weights = [args.weight, args.bias]
    return batched(lambda x: graph.run(op, [x], weights, group=args.groups, **window), args.x, axes)


def _pool_window(axes: int, args: PoolArgs) -> dict[str, Any]:
    window = _window(axes, args.stride or args.kernel_size, args.padding, args.dilation)
    kernel = per_axis(args.kernel_size, axes)
    return {"kernel_shape": kernel, **window, "ceil_mode": int(args.ceil_mode)}


def _avg_pool(graph: Graph, axes: int, args: PoolArgs) -> Any:
    window = _pool_window(axes, args) | {"count_include_pad": int(args.count_include_pad)}
    return batched(lambda x: graph.run("AveragePool", [x], **window), args.x, axes)


def _max_pool(graph: Graph, axes: int, x: Any, return_indices: bool = False, **options: Any) -> Any:
    window = _pool_window(axes, PoolArgs(x, **options))
    if not return_indices:
        return batched(lambda images: graph.run("MaxPool", [images], **window), x, axes)
    images = x[None] if x.ndim == axes + 1 else x
    values, indices = graph.run("MaxPool", [images], outputs=2, **window)
    indices = indices - _image_starts(graph, images.shape)
    return (values, indices) if images is x else (values[0], indices[0])


def _image_starts(graph: Graph, shape: tuple[int, ...]) -> Any:
    """ONNX counts positions from the start of the tensor, and torch from that of each image."""
    numbers = graph.np.arange(math.prod(shape[:2])).reshape(*shape[:2], *[1] * (len(shape) - 2))
    return numbers * math.prod(shape[2:])


def _max_unpool(
    graph: Graph, axes: int, x: Any, indices: Any, output_size: Any = None, **options: Any
) -> Any:
    if x.ndim == axes + 1:
        return _max_unpool(graph, axes, x[None], indices[None], output_size, **options)[0]
    pool = _pool_window(axes, PoolArgs(x, **options))
    window = {name: pool[name] for name in ("kernel_shape", "strides", "pads")}
    sides = zip(x.shape[2:], *window.values(), strict=False)
    usual = [(size - 1) * step + kernel - 2 * pad for size, kernel, step, pad in sides]
    shape = (*x.shape[:2], *(output_size or usual))
    given = [] if output_size is None else [graph.integers(shape)]
    return graph.run("MaxUnpool", [x, indices + _image_starts(graph, shape)], given, **window)


def _lp_pool2d(graph: Graph, x: Any, norm_type: float, **options: Any) -> Any:
    limit(norm_type % 2 == 0, "LpPool takes absolute values, which only an even power hides")
    window = _pool_window(2, PoolArgs(x, **options))
    return batched(lambda images: graph.run("LpPool", [images], p=int(norm_type), **window), x, 2)


def _grid_sample(
    graph: Graph,
    x: Any,
    grid: Any,
    mode: str = "bilinear",
    align_corners: bool = False,
    **padding: str,
) -> Any:
    form = {"mode": _RESIZE_MODES.get(mode, mode), "align_corners": int(align_corners)}
    return graph.run("GridSample", [x, grid], **form, **padding)


def _affine_grid(graph: Graph, theta: Any, size: Any, align_corners: bool = False) -> Any:
    sizes = [graph.integers(size)]
    return graph.run("AffineGrid", [theta], sizes, align_corners=int(align_corners))


def _global_pool(graph: Graph, op: str, axes: int, x: Any, output_size: Any) -> Any:
    limit(set(per_axis(output_size, axes)) == {1}, "the only adaptive pools are the global ones")
    return batched(lambda images: graph.run(op, [images]), x, axes)


def _fold(
    graph: Graph,
    x: Any,
    output_size: Any,
    kernel_size: Any,
    dilation: Any = 1,
    padding: Any = 0,
    stride: Any = 1,
) -> Any:
    shapes = [graph.integers(per_axis(sizes, 2)) for sizes in (output_size, kernel_size)]
    window = _window(2, stride, padding, dilation)
    return batched(lambda columns: graph.run("Col2Im", [columns], shapes, **window), x, 1)


def _interpolate(graph: Graph, args: InterpolateArgs) -> Any:
    image, size, scales = args.x.shape[2:], args.size, args.scale_factor
    limit(args.mode in _RESIZE_MODES, f"there is no mode {args.mode}")
    named = _RESIZED_AXES.get(args.mode, len(image))
    limit(named == len(image), "a mode does not name the count of axes")
    if scales is not None:
        scales = per_axis(scales, len(image))
        sizes = [scale * old for scale, old in zip(scales, image, strict=True)]
        # With aligned corners, torch too goes by the sizes alone.
        if size is None and (args.recompute_scale_factor or args.align_corners):
            size, scales = tuple(map(int, sizes)), None
    targets = [
        None if scales is None else graph.np.array((1, 1, *scales), "float32"),
        None if size is None else graph.integers((*args.x.shape[:2], *per_axis(size, len(image)))),
    ]
    mode = _RESIZE_MODES[args.mode]
    return graph.run("Resize", [args.x], [None, *targets], mode=mode, **_sampling(args))


def _sampling(args: InterpolateArgs) -> dict[str, Any]:
    """The attributes under which Resize is specified to take torch's samples."""
    if args.mode == "nearest":
        return {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    if args.mode == "nearest-exact":
        return {"nearest_mode": "round_prefer_ceil"}
    if not args.antialias:
        return {"coordinate_transformation_mode": "align_corners"} if args.align_corners else {}
    limit(not args.align_corners, "torch's filter has a centre of its own when corners are aligned")
    return {"antialias": 1, "exclude_outside": 1, "cubic_coeff_a": -0.5}


def _windowed(axes: int) -> dict[str, TableOp]:
    return {
        f"conv{axes}d": node(_conv, "Conv", axes, args=ConvArgs),
        f"conv_transpose{axes}d": node(_conv, "ConvTranspose", axes, args=ConvArgs),
        f"max_pool{axes}d": node(_max_pool, axes),
        f"max_unpool{axes}d": node(_max_unpool, axes),
        f"avg_pool{axes}d": node(_avg_pool, axes, args=PoolArgs, only={"divisor_override": None}),
        f"adaptive_avg_pool{axes}d": node(_global_pool, "GlobalAveragePool", axes),
        f"adaptive_max_pool{axes}d": node(
            _global_pool, "GlobalMaxPool", axes, only={"return_indices": False}
        ),
    }


IMAGE_OPS = {
    **_windowed(1),
    **_windowed(2),
    **_windowed(3),
    "fold": node(_fold),
    "interpolate": node(_interpolate, args=InterpolateArgs),
    "lp_pool2d": node(_lp_pool2d),
    "grid_sample": node(_grid_sample),
    "affine_grid": node(_affine_grid),
}
