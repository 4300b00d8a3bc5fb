"""ONNX's elementwise and random operators, by torch's names."""

from functools import partial
from typing import Any

from onnx import TensorProto

from harness.adapters.onnxruntime.nodes import (
    Graph,
    element_type,
    is_floating,
    is_number,
    node,
    nodes,
    plain,
)
from harness.adapters.onnxruntime.ranges import full
from harness.adapters.tables.table import limit

_UNARY = """Abs Acos Acosh Asin Asinh Atan Atanh Ceil Cos Cosh Erf Exp Expm1 Floor HardSwish IsInf
    IsNaN Log Log1p Mish Neg Reciprocal Relu Selu Sigmoid Sign Sin Sinh Softsign Sqrt Tan Tanh
    clone=Identity detach=Identity logical_not=Not"""
_BINARY = """Mul Pow eq=Equal ge=GreaterOrEqual gt=Greater le=LessOrEqual lt=Less logical_and=And
    logical_or=Or logical_xor=Xor maximum=Max minimum=Min"""
_RANDOM = "Bernoulli rand_like=RandomUniformLike randn_like=RandomNormalLike"
_QUANTIZED: dict[tuple[int, ...], str] = {(-128, 127): "int8", (0, 255): "uint8"}


def _binary(graph: Graph, op: str, x: Any, y: Any, **attributes: Any) -> Any:
    if is_number(y):
        return graph.run(op, [x], [graph.number(y, x)], **attributes)
    return graph.run(op, [graph.number(x, y), y], **attributes)


def _tensor_among(*operands: Any) -> Any:
    return next(operand for operand in operands if not is_number(operand))


def _bitwise(graph: Graph, op: str, *operands: Any) -> Any:
    is_bool = _tensor_among(*operands).dtype.name == "bool"
    return (plain if op == "Not" else _binary)(graph, op if is_bool else f"Bitwise{op}", *operands)


def _div(graph: Graph, x: Any, y: Any, rounding_mode: str | None = None) -> Any:
    own = None if is_floating(_tensor_among(x, y)) else "trunc"
    limit(rounding_mode == own, "Div divides floats exactly, and integers towards zero")
    return _binary(graph, "Div", x, y)


def _against_number(graph: Graph, op: str, x: Any, number: float, first: bool) -> Any:
    return _binary(graph, op, *((number, x) if first else (x, number)))


def _where(graph: Graph, condition: Any, x: Any, y: Any) -> Any:
    limit(not (is_number(x) and is_number(y)), "two numbers have no dtype")
    return graph.run("Where", [condition, graph.number(x, y), graph.number(y, x)])


def _clamp(graph: Graph, x: Any, min: Any = None, max: Any = None) -> Any:
    bounds = [graph.number(bound, x) for bound in (min, max)]
    limit(all(bound is None or not bound.ndim for bound in bounds), "Clip's bounds are scalars")
    return graph.run("Clip", [x], bounds)


def _hardtanh(graph: Graph, x: Any, min_val: float = -1, max_val: float = 1) -> Any:
    # Torch's bounds are floats for an integer input too, and do not promote it.
    bounds = [int(end) if end % 1 == 0 else end for end in (min_val, max_val)]
    return _clamp(graph, x, *bounds)


def _shrink(graph: Graph, is_soft: bool, x: Any, lambd: float = 0.5) -> Any:
    return graph.run("Shrink", [x], lambd=float(lambd), bias=float(lambd * is_soft))


def _cast(graph: Graph, x: Any, dtype: Any) -> Any:
    return graph.run("Cast", [x], to=element_type(dtype.name))


def _float8_round_trip(graph: Graph, x: Any, format: str) -> Any:
    narrow = graph.run("Cast", [x], to=getattr(TensorProto, f"FLOAT8{format.upper()}"))
    return _cast(graph, narrow, x.dtype)


def _fake_quantize(graph: Graph, x: Any, scale: float, zero_point: int, *ends: int) -> Any:
    limit(ends in _QUANTIZED, "the range is that of int8 or of uint8")
    grid = [graph.number(scale, x), graph.np.array(zero_point, _QUANTIZED[ends])]
    run = partial(graph.run, constants=grid, opset=25)  # the runtime loads no later version
    return run("DequantizeLinear", [run("QuantizeLinear", [x])])


def _full_like(graph: Graph, x: Any, fill_value: Any) -> Any:
    return full(graph, x.shape, fill_value, x.dtype)


def _dropout(graph: Graph, x: Any, p: float = 0.5, training: bool = True) -> Any:
    limit(p != 1, "the ratio must be below 1")
    ratio = graph.np.array(p, "float64" if x.dtype.name == "float64" else "float32")
    return graph.run("Dropout", [x], [ratio, graph.np.array(training)])


ELEMENTWISE_OPS = {
    **nodes(plain, _UNARY),
    **nodes(plain, "Celu Elu", convert={"alpha": float}),
    "leaky_relu": node(
        plain, "LeakyRelu", convert={"negative_slope": float}, rename={"negative_slope": "alpha"}
    ),
    "silu": node(partial(plain, opset=24), "Swish"),  # at a later one, the runtime cannot load it
    "gelu": node(plain, "Gelu"),
    "hardsigmoid": node(partial(plain, alpha=1 / 6), "HardSigmoid"),
    "softplus": node(plain, "Softplus", only={"beta": 1, "threshold": 20}),
    "threshold": node(
        plain,
        "ThresholdedRelu",
        only={"value": 0},
        convert={"threshold": float},
        rename={"threshold": "alpha"},
    ),
    "hardshrink": node(_shrink, False),
    "softshrink": node(_shrink, True),
    "round": node(plain, "Round", only={"decimals": 0}),
    "clamp": node(_clamp),
    "hardtanh": node(_hardtanh),
    "relu6": node(partial(_clamp, min=0, max=6)),
    "to": node(_cast),
    "float8_round_trip": node(_float8_round_trip),
    "fake_quantize_per_tensor_affine": node(_fake_quantize),
    "full_like": node(_full_like),
    "ones_like": node(partial(_full_like, fill_value=1)),
    "zeros_like": node(partial(_full_like, fill_value=0)),
    **nodes(_binary, _BINARY),
    **nodes(_binary, "Add Sub", only={"alpha": 1}),
    "div": node(_div),
    "fmod": node(partial(_binary, fmod=1), "Mod"),
    "remainder": node(_binary, "Mod"),
    **nodes(_bitwise, "bitwise_and=And bitwise_or=Or bitwise_xor=Xor bitwise_not=Not"),
    "bitwise_left_shift": node(partial(_binary, direction="LEFT"), "BitShift"),
    "bitwise_right_shift": node(partial(_binary, direction="RIGHT"), "BitShift"),
    **nodes(_against_number, "maximum_scalar=Max minimum_scalar=Min"),
    "where": node(_where),
    "masked_fill": node(lambda graph, x, mask, value: _where(graph, mask, value, x)),
    # The runtime has no kernel for the later versions of these three, which only add bfloat16.
    **nodes(partial(plain, opset=21), _RANDOM),
    "dropout": node(_dropout),
}
