op: cumulative_trapezoid
family: _trapezoid
dtypes: [floats, complex]
