op: prod
family: reduce
dtypes: all
params:
  dim: {each: [0, 1, 2, -1, -2, -3], optional: true}
  keepdim: {each: [false, true], when: dim is not None}
more_values: [minute]
long_values: [near_unit]
