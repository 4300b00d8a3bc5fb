op: logsumexp
family: reduce
dtypes: [floats, complex]
more_values: [masked_start]
require: dim is not None
variants:
  - name: a complex logarithm is on another branch
    expr: |
      result = logsumexp(x, dim=dim, keepdim=keepdim)
      if is_complex(result):
        result = result + 2j * pi * round(imag(got[0] - detach(result)) / (2 * pi))
      result
