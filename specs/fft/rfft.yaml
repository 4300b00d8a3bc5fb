op: rfft
family: fft
dtypes: [float32, float64]
main_dtype: float32
more_values: [nan_first, nan_last]
