op: full
family: creation
signature: size, fill_value, /, dtype=None
dtypes: all
exact: true
params:
  size: {each: [[3, 4], [], [1], [0, 2], [2, 3, 5], [4099]]}
  fill_value: {each: [3, 0, 1, '=0.1 if data_kind == "float" else 127', '=-inf if data_kind == "float" else 2', '=nan if data_kind == "float" else 100']}
cases:  # none survives a float32 on its way in
  - {params: {size: [2], fill_value: 16777217}, dtype: int32}
  - {params: {size: [2], fill_value: 9007199254740993}, dtype: int64}
  - {params: {size: [2], fill_value: 1e300}, dtype: float64}
invalid:
  - {why: a size is negative, params: {size: [2, -3]}}
