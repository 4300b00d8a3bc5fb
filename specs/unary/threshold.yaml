op: threshold
family: unary
dtypes: [floats, integers]
exact: true
params:
  threshold: {each: [0, 1, '=-0.5 if data_kind == "float" else 3']}
  value: {each: [0, 5, '=-2.5 if data_kind == "float" else 1']}
points: [threshold]
