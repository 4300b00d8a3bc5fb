op: gelu
family: unary
signature: x, approximate="none"
params:
  approximate: {each: [none, tanh]}
cancels: {value: x, slope: 1 + abs(x) * (abs(x) < 10)}  # 1 + erf(x) and 1 + tanh(u), below zero
