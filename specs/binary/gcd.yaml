op: gcd
family: _special_pair
dtypes: integers
promotes: true
backward: false
skip_values: {integer_limits: The least integer has no absolute value.}
cases:
  - {values: {x: [2147483646, 1836311903, -16777218], y: [1073741823, 1134903170, 25165827]}, dtype: int32}
  - {values: {x: [18014398509481986, 7540113804746346429], y: [27021597764222979, 4660046610375530309]}, dtype: int64}
