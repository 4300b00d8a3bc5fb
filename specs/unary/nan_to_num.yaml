op: nan_to_num
family: unary
dtypes: [all, complex]
exact: true
dtype_defined: true
signature: x, nan=0.0, posinf=None, neginf=None
params:
  nan: {each: [0.0, -2.5], optional: true}
  posinf: {each: [0.0, 7.0], optional: true}
  neginf: {each: [0.0, -5.0], optional: true}
cases:
  - {params: {nan: -2.5, posinf: 0.0, neginf: 0.0}, values: {x: [.nan, .inf, -.inf, 1]}}
complex_gradients: none
