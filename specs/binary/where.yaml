op: where
family: binary
dtypes: [all, complex]
exact: true
promotes: true
sizes:
  C: [=X, =Y, [], '=X[-1:]', '=[2, *[1] * max(len(X), len(Y))]']
inputs:
  condition: {shape: C, kind: mask}
  x: {shape: X, scalar: true}
  y: {shape: Y, scalar: true}
signature: condition, x, y
invalid:
  - {why: the values do not broadcast, shapes: {condition: [], x: [2, 3], y: [3, 2]}}
  - {why: the condition does not broadcast, shapes: {condition: [2], x: [2, 3], y: [2, 3]}}
complex_gradients: unmixed  # torch raises in backward
