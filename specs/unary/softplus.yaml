op: softplus
family: unary
signature: x, beta=1.0, threshold=20.0
params:
  beta: {each: [1.0, 2.0, 0.5, -1.0]}
  threshold: {each: [20.0, 2.0, 0.0]}
points: [threshold / beta]
