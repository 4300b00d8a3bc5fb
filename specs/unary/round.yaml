op: round
family: unary
dtypes: [floats, integers]
dtype_defined: true  # scaling by a power of ten decides on which side of a half a value falls
params:
  decimals: {each: [0, 1, 3, -1], optional: true, when: data_kind == "float"}
points: [1.5, 2.5, -2.5, 0.25, 15, 25]
