op: complex
family: binary
dtypes: [float32, float64]
exact: true
