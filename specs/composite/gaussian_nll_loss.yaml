op: gaussian_nll_loss
family: _margin
promotes: true
signature: input, target, var, full=False, eps=1e-6, reduction="mean"
sizes:
  VAR: {each: [S], also: ["S[:-1]", "[*S[:-1], 1][:len(S)]"]}
inputs:
  input: S
  target: S
  var: {shape: VAR, domain: [0, inf], confined: true}
params:
  full: {each: [false, true]}
  eps: {each: [1e-6, 0.3]}
  reduction: {each: [mean, sum, none]}
terms: 1 if reduction == "none" else prod(S)
formula: |
  spread = var if var.ndim == input.ndim else var[..., None]
  spread = detach(clamp(spread, min=eps)) + (spread - detach(spread))
  losses = 0.5 * (log(spread) + (input - target) ** 2 / spread + full * log(2 * pi))
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
variants:
  - name: a variance below eps gets no gradient
    expr: gaussian_nll_loss(input, target, clamp(var, min=eps), full, eps, reduction)
invalid:
  - {why: the shape of var does not suit, sizes: {S: [2, 3]}, shapes: {var: [2, 2]}}
  - {why: there is no such reduction, params: {reduction: median}}
