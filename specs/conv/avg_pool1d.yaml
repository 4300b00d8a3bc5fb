op: avg_pool1d
family: _avg_pool
sizes:
  RANK: 1
signature: input, kernel_size, stride, padding=0, ceil_mode=False, count_include_pad=True
without: divisor_override
