op: conv_transpose3d
family: _transposed
dtypes: [floats, complex]
sizes:
  RANK: 3
variants:
  - name: a weight that is not finite meets the zeros put around the inputs
    expr: |
      rest = [stride, padding, output_padding, groups, dilation]
      where(isnan(got[0]), nan, conv_transpose3d(input, weight, bias, *rest))
    when: any(~isfinite(weight))
