op: softmax
family: composite
formula: |
  powers = exp(x - detach(amax(x, dim=dim, keepdim=True)))
  powers / sum(powers, dim=dim, keepdim=True)
more_values: [masked_start]
