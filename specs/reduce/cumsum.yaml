op: cumsum
family: reduce
dtypes: [all, complex]
without: keepdim
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
more_values: [barely_normal]
