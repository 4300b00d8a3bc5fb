op: rfft2
family: _several
dtypes: [float32, float64]
main_dtype: float32
