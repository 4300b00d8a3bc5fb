op: to
family: unary
doc: Casts that are defined for every value. to_integer has the others.
dtypes: [all, complex]
exact: true
dtype_defined: true
params:
  dtype:
    each: ["=dtype('float16')", "=dtype('bfloat16')", "=dtype('float32')", "=dtype('float64')",
           "=dtype('bool')", "=dtype('uint8')", "=dtype('int8')", "=dtype('int16')",
           "=dtype('int32')", "=dtype('int64')"]
require: >-
  data_kind not in ("float", "complex")
  or dtype not in [dtype(name) for name in ("uint8", "int8", "int16", "int32", "int64")]
cases:
  - {dtype: complex64, params: {dtype: "=dtype('complex128')"}}
  - {dtype: complex128, params: {dtype: "=dtype('complex64')"}}
  - {dtype: complex64, dtypes: {x: float32}, params: {dtype: "=dtype('complex64')"}}
  - {dtype: complex128, dtypes: {x: int64}, params: {dtype: "=dtype('complex128')"}}
