op: ndtr
family: _special
points: [-5.5, -8.3, -12.5, -37]  # 1 + erf(x) has no digits left there; then the result underflows
# Torch computes 1 + erf(x), which loses the lower tail.
truth: erfc(-x * 0.5 ** 0.5) / 2
