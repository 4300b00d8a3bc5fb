op: softplus
family: unary
signature: x, beta=1.0, threshold=20.0
params:
  beta: {each: [1.0, 2.0, 0.5, -1.0]}
  threshold: {each: [20.0, 2.0, 0.0]}
points: [threshold / beta]
variants:
  - name: the curve goes on past torch's default threshold
    expr: softplus(x, beta, 700.0 if threshold == 20 else threshold)
