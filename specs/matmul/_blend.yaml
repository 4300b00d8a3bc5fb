# beta * input + alpha * product. With beta 0 the input is not read, so a NaN in it does not spread.
family: _blend
extends: matmul
dtypes: [floats, integers]
sizes:
  FRACTION: "0.5 if data_kind == 'float' else 3"
