op: expm1
family: unary
dtypes: [all, complex]
cancels: {slope: abs(out)}  # out + 1
# Torch's slope is y + 1, which far to the left is only the rounding of y.
truth: where(real(x) < -1, exp(x) - 1, expm1(x)) if is_complex(x) else expm1(x)
