op: matmul_by_reindex
family: structure
doc: A matmul written as reindex, multiply and sum never holds the product of 6 x 7 x 5 elements.
inputs:
  x: [6, 7]
  y: [7, 5]
terms: 7
expr: x @ y
structure:
  - name: the product of reindexes is fused away
    subjects: ["engine:*", jittor]
    as: &reindexed |
      product = reindex(x, [6, 7, 5], ["i0", "i1"]) * reindex(y, [6, 7, 5], ["i1", "i2"])
      sum(product, dim=1)
    forward: &one_kernel {kernels: 1, fused_away: product, largest_buffer: 30}
    backward: &small {fused_away: product, largest_buffer: 42}
  - name: the product of broadcasts is fused away
    subjects: ["engine:*", tinygrad]
    as: |
      product = unsqueeze(x, 2) * y
      sum(product, dim=1)
    forward: *one_kernel
    backward: *small
  - name: two reindexes, a product and a sum
    subjects: engine
    as: *reindexed
    forward: {ops: {reindex: 2, mul: 1, matmul: 0}}
