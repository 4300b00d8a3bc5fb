# beta * input + alpha * product. With beta 0 the input is not read, so a NaN in it does not spread.
family: _blend
extends: matmul
dtypes: [floats, integers]
sizes:
  BETA: [1, 0, -2, "0.5 if data_kind == 'float' else 3"]
  ALPHA: [1, 0, 3, "-0.25 if data_kind == 'float' else -1"]
