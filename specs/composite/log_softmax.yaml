op: log_softmax
family: composite
formula: |
  shifted = x - detach(amax(x, dim=dim, keepdim=True))
  shifted - log(sum(exp(shifted), dim=dim, keepdim=True))
variants:
  - {name: "beside +inf, the finite entries tend to -inf", expr: "x - logsumexp(x, dim=dim, keepdim=True)"}
more_values: [masked_start]
