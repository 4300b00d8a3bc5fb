op: to
family: unary
doc: Casts that are defined for every value. to_integer has the others.
dtypes: all
exact: true
dtype_defined: true
params:
  dtype:
    each: ["=dtype('float16')", "=dtype('bfloat16')", "=dtype('float32')", "=dtype('float64')",
           "=dtype('bool')", "=dtype('uint8')", "=dtype('int8')", "=dtype('int16')",
           "=dtype('int32')", "=dtype('int64')"]
require: data_kind != "float" or dtype in [dtype(n) for n in ("float16", "bfloat16", "float32", "float64", "bool")]
