op: polygamma
family: _special
signature: n, x, /
params:
  n: {each: [1, 2, 3]}
points: [-1, -2, -7, 6, 10]
skip_values:
  large: &slow Torch adds a term for each unit below zero. A literal case has large positive values.
  huge: *slow
cancels:
  value: where(x < 0, 2 ** (n + 1) * prod(range(1, n + 1)), 0)  # the poles on either side of -0.5
  slope: where(x < 0, 2 ** (n + 2) * prod(range(1, n + 2)), 0)
# For n = 1 torch has only nine digits, and is finite at the poles. For the others it is NaN at inf.
truth: |
  if n == 1:
    right = zeta(full_like(detach(x), 2), where(x > 0, x, 1 - x))
    y = where(x > 0, right, (pi / sin(pi * where(x > 0, 0.5, x - round(x)))) ** 2 - right)
  else:
    y = polygamma(n, x)
  where(x == inf, 0, where(x == -inf, nan, y))
variants:
  - name: a pole at which the sign changes is NaN
    expr: polygamma(n, x) + where((x < 1) & (abs(x - round(x)) < 2 ** -126) & (n % 2 == 0), nan, 0)
cases:
  - {values: {x: [100.5, 1e4, 3e4]}, params: {n: 2}}
  - {values: {x: [1e4, 1e10, -1000.25]}, params: {n: 1}, dtype: float32}
invalid:
  - {why: n is negative, params: {n: -1}}
