op: rfftn
family: _any_axes
dtypes: [float32, float64]
main_dtype: float32
