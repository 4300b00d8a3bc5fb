op: cumulative_trapezoid
family: _trapezoid
promotes: true
dtypes: [floats, complex]
