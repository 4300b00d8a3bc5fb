op: digamma
family: _special
# Poles, the zeros, and where the asymptotic series usually takes over.
points: [-1, -2, -3, -7, 1.4616321449683623, -0.5040830082644554, 6, 10]
cancels: {value: 3}  # log(x + 10) against the ten terms that lead there
# Torch's slope has only nine digits. At x = a, (x - a) * f'((x + a) / 2) has f's two derivatives.
truth: |
  is_tame = isfinite(digamma(x)) & (abs(x) > 1e-100)
  tame, pole = where(is_tame, x, 1), where(isnan(digamma(x)) & isfinite(x), x, 1)
  step = tame - detach(tame)
  y = where(is_tame, digamma(detach(x)) + step * polygamma(1, tame - step / 2), digamma(where(is_tame, 1, x)))
  where(pole < 0, pole * inf + detach(y), y)
variants:
  - name: the pole at zero is NaN, as the others are
    expr: digamma(x) + where(abs(x) < 2 ** -126, nan, 0)  # a denormal may be read as zero
