op: log_softmax
family: composite
formula: |
  shifted = x - detach(amax(x, dim=dim, keepdim=True))
  shifted - log(sum(exp(shifted), dim=dim, keepdim=True))
