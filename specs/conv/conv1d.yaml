op: conv1d
family: _convolution
dtypes: [floats, complex]
sizes:
  RANK: 1
variants:
  - name: a weight that is not finite meets the zero cotangents between the strides
    expr: |
      steps = each(stride, 1)
      conv1d(input, weight, bias, 1, padding, dilation, groups)[..., ::steps[0]]
  - name: a weight that is not finite skips the padding
    expr: |
      rest = [stride, padding, dilation, groups]
      odd = where(isfinite(weight), 0, ones_like(weight))
      meets = conv1d(ones_like(input), odd, None, *rest) > 0
      skipped = conv1d(input, where(odd > 0, 0, weight), bias, *rest)
      where(meets, conv1d(input, weight, bias, *rest), skipped)
