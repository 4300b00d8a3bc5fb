"""The exponential of x <= 0, to the last digit or two. README.md says why not `std.math`'s."""

from std.math import floor
from std.memory import bitcast

comptime LOG2_E = 1.4426950408889634
# ln 2 in two parts. The first is short, so its product with a whole number is exact.
comptime LN2_HEAD = 0.693359375
comptime LN2_TAIL = -2.1219444005469058277e-4


def exp[T: DType, W: SIMDLength](x: SIMD[T, W]) -> SIMD[T, W]:
    var scale, excess = _split(x)
    return (scale + scale * excess).cast[T]()


def expm1[T: DType, W: SIMDLength](x: SIMD[T, W]) -> SIMD[T, W]:
    var scale, excess = _split(x)
    return (scale - 1 + scale * excess).cast[T]()


def _split[
    T: DType, W: SIMDLength
](x: SIMD[T, W]) -> Tuple[SIMD[DType.float64, W], SIMD[DType.float64, W]]:
    """A power of two and a small excess, such that exp(x) = power * (1 + excess)."""
    comptime Wide = SIMD[DType.float64, W]
    var wide = x.cast[DType.float64]()
    var bounded = wide.lt(-800).select(Wide(-800), wide)  # which keeps a NaN
    var twos = floor(max(bounded, -800) * LOG2_E + 0.5)  # which drops it
    var rest = bounded - twos * LN2_HEAD - twos * LN2_TAIL

    # Taylor's series of exp(rest) - 1, where |rest| < 0.35.
    comptime terms = 13 if T == DType.float64 else 8
    var excess = Wide(0)
    comptime for n in range(terms, 0, -1):
        excess = rest * Wide(1 / Float64(n)) * (1 + excess)

    # In two factors, since the power may be denormal.
    var half = floor(twos / 2)
    return (_two_to(half) * _two_to(twos - half), excess)


def _two_to[W: SIMDLength](whole: SIMD[DType.float64, W]) -> SIMD[DType.float64, W]:
    return bitcast[DType.float64, W]((whole.cast[DType.int64]() + 1023) << 52)
