op: to_integer
family: unary
doc: Casts from floats to integers. Values that do not fit have no defined result, and become 0 first.
backward: false
params:
  dtype, low, high:
    each: [["=dtype('uint8')", -1, 256], ["=dtype('int8')", -128, 128], ["=dtype('int16')", -32768, 32768],
           ["=dtype('int32')", =-2.0**31, =2.0**31], ["=dtype('int64')", =-2.0**63, =2.0**63]]
expr: to(where((x > low) & (x < high), x, 0), dtype=dtype)
