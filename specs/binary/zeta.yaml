op: zeta
family: _special_pair
promotes: true
doc: Hurwitz's zeta function, where its series converges. The power x has no gradient in torch.
dtypes: [float32, float64]
inputs:
  x: {domain: [1.0625, 9], confined: true, grad: false}
  y: {domain: [0.0009765625, inf], confined: true}
