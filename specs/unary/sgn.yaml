op: sgn
family: unary
doc: x / abs(x), and 0 at 0. For real numbers it is sign.
dtypes: complex
cancels: {slope: "where(x == 0, 0, 1 / abs(x))"}  # the quotient rule
