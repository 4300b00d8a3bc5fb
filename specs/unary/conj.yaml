op: conj
family: unary
dtypes: complex
exact: true
