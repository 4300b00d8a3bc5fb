op: conv_transpose1d
family: _transposed
dtypes: [floats, complex]
sizes:
  RANK: 1
variants:
  - name: a weight that is not finite meets the zeros put around the inputs
    expr: |
      rest = [stride, padding, output_padding, groups, dilation]
      where(isnan(got[0]), nan, conv_transpose1d(input, weight, bias, *rest))
    when: any(~isfinite(weight))
