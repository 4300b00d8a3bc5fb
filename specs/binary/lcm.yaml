op: lcm
family: _special_pair
dtypes: [int32, int64]
promotes: true
backward: false
skip_values: {integer_limits: An integer product that overflows is undefined in most kernels.}
cases:  # x * y overflows, and the result does not
  - {values: {x: [1073741823, -65536], y: [2147483646, 131072]}, dtype: int32}
  - {values: {x: [4611686018427387903, 4294967296], y: [9223372036854775806, -8589934592]}, dtype: int64}
