op: imag
family: unary
dtypes: complex
exact: true
