op: erfcx
family: _special
# Where exp(x * x) overflows, and erfc(x) underflows, in float32 and in float64.
points: [-9.3, -26.6, 9.2, 10.1, 26.6, 27.3, 50]
cancels: {slope: 1.13}  # 2 * x * erfcx(x) - 2 / sqrt(pi)
