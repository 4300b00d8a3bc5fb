op: mm
family: matmul
dtypes: [floats, integers, complex]
