op: prod_axes
family: reduce
doc: A product over several axes, which torch takes one at a time.
dtypes: [float32, float64, integers, complex]  # a half type would round each partial product
params:
  dim: {each: [[0, 1], [2, 0], [-1, 1], [1, 4, -2]]}
long_values: [near_unit]
expr: |
  axes = [axis % x.ndim for axis in dim]
  for axis in range(x.ndim)[::-1]:
    if axis in axes:
      x = prod(x, dim=axis, keepdim=keepdim)
  x
