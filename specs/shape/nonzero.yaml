op: nonzero
family: _search
dtypes: [all, complex]
signature: x, as_tuple=False
params:
  as_tuple: {each: [false, true]}
more_values: [one_zero, specials]
long_values: [zeros]
vmap: false  # the shape of the result depends on the values
