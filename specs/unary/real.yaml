op: real
family: unary
dtypes: complex
exact: true
