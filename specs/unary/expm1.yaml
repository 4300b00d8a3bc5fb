op: expm1
family: unary
dtypes: [all, complex]
# out + 1. A complex out is itself a sum, with a rounding for each of its terms.
cancels: {slope: "abs(out) * (3 if is_complex(x) else 1)"}
