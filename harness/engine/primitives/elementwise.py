"""Elementwise primitives. In a gradient rule `g` is the cotangent and `y` the output."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from harness.engine import dtypes
from harness.engine.broadcasting import once_per_value
from harness.engine.dtypes import Array
from harness.engine.errors import DTypeError
from harness.engine.graph import Op
from harness.engine.handle import Operand, Tensor, apply
from harness.engine.primitives import complex_forms
from harness.engine.primitives.complex_parts import from_parts, holomorphic, imag, real
from harness.engine.promotion import as_tensor, floating_type, promoted, result_type, to
from harness.engine.shapes import broadcast_shapes

Rule = Callable[..., Any]
Function = Callable[..., Tensor]
_ERF_SLOPE = 2 / math.sqrt(math.pi)
# The functions that take complex numbers. Some have a forward rule of their own for those.
_HOLOMORPHIC: dict[str, Rule | None] = {
    **dict.fromkeys(("neg", "add", "sub", "mul", "div", "pow", "sqrt", "exp", "exp2", "expm1")),
    **dict.fromkeys(("log", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh")),
    **dict.fromkeys(("asinh", "acosh", "atanh")),
    **{"log1p": complex_forms.log1p, "sigmoid": complex_forms.logistic},
    "sech2": complex_forms.sech2,
}


def _arithmetic(
    name: str,
    forward: Rule,
    gradient: Rule | None,
    choose: Callable[..., dtypes.DType] = floating_type,
    refuses: frozenset[dtypes.DType] = frozenset(),
) -> Function:
    op = complex_op = Op(name, once_per_value(forward), gradient)
    if gradient and name in _HOLOMORPHIC:
        complex_op = Op(name, once_per_value(_HOLOMORPHIC[name] or forward), holomorphic(gradient))
    else:
        refuses |= dtypes.COMPLEX

    def function(*operands: Operand) -> Tensor:
        dtype = choose(*operands)
        if dtype in refuses:
            raise DTypeError(f"{name} does not take {dtype} tensors")
        working = dtypes.working(dtype)
        inputs = [as_tensor(operand, working) for operand in operands]
        shape = broadcast_shapes(name, *[tensor._node.shape for tensor in inputs])
        return to(apply(complex_op if dtype.kind == "c" else op, inputs, shape, working), dtype)

    function.__name__ = function.__qualname__ = name
    return function


def _numeric(name: str, forward: Rule, gradient: Rule) -> Function:
    return _arithmetic(name, forward, gradient, result_type, frozenset({dtypes.bool_}))


def _bitwise(name: str, forward: Rule) -> Function:
    return _arithmetic(name, forward, None, result_type, dtypes.FLOATS)


def _predicate(name: str, forward: Rule, is_ordered: bool = True) -> Function:
    op = Op(name, once_per_value(forward))

    def function(*operands: Operand) -> Tensor:
        inputs = promoted(*operands)
        if is_ordered and inputs[0].is_complex():
            raise DTypeError(f"{name} does not take complex tensors, which have no order")
        shape = broadcast_shapes(name, *[tensor.shape for tensor in inputs])
        return apply(op, inputs, shape, dtypes.bool_)

    function.__name__ = function.__qualname__ = name
    return function


def _special(name: str) -> Rule:
    def forward(*arrays: Array) -> Any:
        # scipy takes a quarter of a second to import, and most programs never need it.
        import scipy.special

        return getattr(scipy.special, name)(*arrays)

    return forward


def _logistic(x: Array) -> Any:
    # In float32, 1 / (1 + exp(-x)) overflows to 0 while the result is still a denormal.
    return _special("expit")(x.astype(np.float64)).astype(x.dtype)


def _modulo_rule(quotient: Function) -> Rule:
    def rule(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
        # A quotient may overflow where the sum over a broadcast does not.
        wide, a, b = (to(x, dtypes.float64) for x in (g, a, b))
        return g, -wide * quotient(a, b)

    return rule


def _flat(g: Tensor, y: Tensor, x: Tensor) -> Tensor:
    return where(False, g, 0)


def _both_flat(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    return _flat(g, y, a), _flat(g, y, b)


def _rounding(name: str, forward: Rule) -> Function:
    return _numeric(name, lambda x: forward(x) if x.dtype.kind == "f" else x, _flat)


WHERE = Op(
    "where", once_per_value(np.where), lambda g, y, c, a, b: (None, where(c, g, 0), where(c, 0, g))
)


def where(condition: Tensor | bool, input: Operand, other: Operand) -> Tensor:
    if isinstance(condition, Tensor) and condition.dtype != dtypes.bool_:
        raise DTypeError(f"where needs a bool condition, got {condition.dtype}")
    inputs = [as_tensor(condition, dtypes.bool_), *promoted(input, other)]
    shape = broadcast_shapes("where", *[tensor.shape for tensor in inputs])
    return apply(WHERE, inputs, shape, inputs[1].dtype)


def _power(base: Array, exponent: Array) -> Any:
    if base.dtype.kind in "fc":
        return np.power(base, exponent)
    # An integer to a negative power truncates to 0 unless it is 1 or -1; NumPy would refuse.
    inverse = np.where((base == 1) | (base == -1), np.power(base, exponent & 1), 0)
    return np.where(exponent < 0, inverse, np.power(base, np.maximum(exponent, 0)))


def _power_gradient(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor | None, ...]:
    # x ** 0 is constant in x, and 0 ** b in b, where the general formulas give 0 * inf.
    of_base = of_exponent = None
    if a.requires_grad:
        of_base = where(b == 0, 0, g * (b * a ** where(b == 0, 1, b - 1)))
    if b.requires_grad:
        of_exponent = g * where((a == 0) & (real(b) >= 0), 0, y * log(a))
    return of_base, of_exponent


def _extremum_gradient(g: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """The gradient of maximum: a tie gives each half, and a NaN gives both all of it."""
    share = where(a == b, g / 2, g)
    return where(a < b, 0, share), where(a > b, 0, share)


def _atan2_gradient(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    radius = hypot(a, b)
    radius = where(radius == 0, 1, radius)
    return g * (b / radius) / radius, -g * (a / radius) / radius


def _checked_division(divide: Rule) -> Rule:
    def forward(a: Array, b: Array) -> Any:
        if b.dtype.kind != "f" and not b.all():
            raise ZeroDivisionError("integer division by zero")
        return divide(a, b)

    return forward


neg = _numeric("neg", np.negative, lambda g, y, x: -g)
_real_abs = _numeric("abs", np.abs, lambda g, y, x: g * sign(x))
MODULUS = Op("modulus", once_per_value(np.abs), lambda g, y, x: g * sgn(x))


def abs(input: Tensor) -> Tensor:
    if result_type(input) not in dtypes.COMPLEX:
        return _real_abs(input)
    return apply(MODULUS, (input,), input.shape, dtypes.real_of(input.dtype))


def sgn(input: Tensor) -> Tensor:
    """x / |x|, and 0 at 0."""
    if not input.is_complex():
        return sign(input)
    x = where(input == 0, 1, input)
    size = abs(x)
    return where(input == 0, 0, from_parts(real(x) / size, imag(x) / size))


def _root_of_1_plus_square(x: Tensor) -> Tensor:
    """As a product of two roots, it cannot overflow, and has the cuts of asinh."""
    return sqrt(1 + 1j * x) * sqrt(1 - 1j * x) if x.is_complex() else hypot(x, 1)


def _root_of_1_less_square(x: Tensor) -> Tensor:
    return sqrt(1 - x) * sqrt(1 + x) if x.is_complex() else sqrt((1 - x) * (1 + x))


def _acosh_gradient(g: Tensor, y: Tensor, x: Tensor) -> Tensor:
    x = x if x.is_complex() else abs(x)
    return g / sqrt(x - 1) / sqrt(x - -1)  # x + 1 would turn an imaginary part of -0 into 0


sign: Function = _arithmetic("sign", lambda x: (x > 0).astype("int8") - (x < 0), _flat, result_type)
floor = _rounding("floor", np.floor)
ceil = _rounding("ceil", np.ceil)
trunc = _rounding("trunc", np.trunc)
round_even = _rounding("round", np.rint)

sqrt = _arithmetic("sqrt", np.sqrt, lambda g, y, x: g / (2 * y))
exp = _arithmetic("exp", np.exp, lambda g, y, x: g * y)
exp2 = _arithmetic("exp2", np.exp2, lambda g, y, x: g * (y * math.log(2)))
expm1 = _arithmetic("expm1", np.expm1, lambda g, y, x: g * exp(x))
log = _arithmetic("log", np.log, lambda g, y, x: g / x)
log1p = _arithmetic("log1p", np.log1p, lambda g, y, x: g / (x + 1))
sin = _arithmetic("sin", np.sin, lambda g, y, x: g * cos(x))
cos: Function = _arithmetic("cos", np.cos, lambda g, y, x: -g * sin(x))
tan = _arithmetic("tan", np.tan, lambda g, y, x: g * (1 + y * y))
asin = _arithmetic("asin", np.arcsin, lambda g, y, x: g / _root_of_1_less_square(x))
acos = _arithmetic("acos", np.arccos, lambda g, y, x: -g / _root_of_1_less_square(x))
atan = _arithmetic("atan", np.arctan, lambda g, y, x: g / (1 + x * x))
sinh = _arithmetic("sinh", np.sinh, lambda g, y, x: g * cosh(x))
cosh: Function = _arithmetic("cosh", np.cosh, lambda g, y, x: g * sinh(x))
tanh = _arithmetic("tanh", np.tanh, lambda g, y, x: g * _sech2(x))
# The slope of tanh has its own op: 1 - y * y keeps no digits in the tails.
_sech2: Function = _arithmetic(
    "sech2", lambda x: np.cosh(x) ** -2, lambda g, y, x: -2 * g * y * tanh(x)
)
asinh = _arithmetic("asinh", np.arcsinh, lambda g, y, x: g / _root_of_1_plus_square(x))
acosh = _arithmetic("acosh", np.arccosh, _acosh_gradient)
atanh = _arithmetic("atanh", np.arctanh, lambda g, y, x: g / ((1 - x) * (1 + x)))
sigmoid: Function = _arithmetic("sigmoid", _logistic, lambda g, y, x: g * (y * sigmoid(-x)))
erf = _arithmetic("erf", _special("erf"), lambda g, y, x: g * (_ERF_SLOPE * exp(-x * x)))
erfc = _arithmetic("erfc", _special("erfc"), lambda g, y, x: g * (-_ERF_SLOPE * exp(-x * x)))
erfinv = _arithmetic("erfinv", _special("erfinv"), lambda g, y, x: g * (exp(y * y) / _ERF_SLOPE))

add = _arithmetic("add", np.add, lambda g, y, a, b: (g, g), result_type)
sub = _numeric("sub", np.subtract, lambda g, y, a, b: (g, -g))
mul = _arithmetic("mul", np.multiply, lambda g, y, a, b: (g * b, g * a), result_type)
div = _arithmetic("div", np.divide, lambda g, y, a, b: (g / b, -g * (y / b)))
pow = _numeric("pow", _power, _power_gradient)
maximum = _arithmetic(
    "maximum", np.maximum, lambda g, y, a, b: _extremum_gradient(g, a, b), result_type
)
minimum = _arithmetic(
    "minimum", np.minimum, lambda g, y, a, b: _extremum_gradient(g, b, a), result_type
)
atan2 = _arithmetic("atan2", np.arctan2, _atan2_gradient)
hypot: Function = _arithmetic("hypot", np.hypot, lambda g, y, a, b: (g * (a / y), g * (b / y)))
fmod = _numeric("fmod", _checked_division(np.fmod), _modulo_rule(lambda a, b: trunc_divide(a, b)))
remainder = _numeric(
    "remainder", _checked_division(np.remainder), _modulo_rule(lambda a, b: floor_divide(a, b))
)
floor_divide: Function = _numeric(
    "floor_divide",
    _checked_division(np.floor_divide),
    _both_flat,
)
_truncated_quotient = _arithmetic("trunc_divide", lambda a, b: np.trunc(a / b), _both_flat)


def trunc_divide(a: Operand, b: Operand) -> Tensor:
    if result_type(a, b) in dtypes.FLOATS:
        return _truncated_quotient(a, b)
    return floor_divide(sub(a, fmod(a, b)), b)


bitwise_not = _bitwise("bitwise_not", np.invert)
bitwise_and = _bitwise("bitwise_and", np.bitwise_and)
bitwise_or = _bitwise("bitwise_or", np.bitwise_or)
bitwise_xor = _bitwise("bitwise_xor", np.bitwise_xor)
bitwise_left_shift = _bitwise("bitwise_left_shift", np.left_shift)
bitwise_right_shift = _bitwise("bitwise_right_shift", np.right_shift)

eq = _predicate("eq", np.equal, is_ordered=False)
ne = _predicate("ne", np.not_equal, is_ordered=False)
lt = _predicate("lt", np.less)
le = _predicate("le", np.less_equal)
signbit = _predicate("signbit", np.signbit)
