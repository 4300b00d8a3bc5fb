op: minimum_scalar
family: unary
doc: minimum against a number, on either side. Torch takes it only as a 0-d tensor.
dtypes: [floats, integers]
exact: true
params:
  number: {each: [0, 2, '=-0.5 if data_kind == "float" else 1']}
  first: {each: [false, true]}
points: [number]
expr: |
  bound = full_like(sum(x) if x.ndim else x, number)
  minimum(bound, x) if first else minimum(x, bound)
