op: conv_transpose_by_reindex
family: structure
doc: A transposed convolution spreads each product to its place, which is a reindex_reduce.
inputs:
  input: [1, 2, 4, 3]
  weight: [2, 3, 3, 2]
terms: 12
expr: conv_transpose2d(input, weight, stride=2, padding=1)
structure:
  - name: agrees with finite differences
    subjects: [engine, jittor]
    # The axes are batch, input channel, output channel, row, column, and the weight's two.
    as: &spread |
      every = [1, 2, 3, 4, 3, 3, 2]
      pixels = reindex(input, every, ["i0", "i1", "i3", "i4"])
      product = pixels * reindex(weight, every, ["i1", "i2", "i5", "i6"])
      reindex_reduce(product, [1, 3, 7, 4], ["i0", "i2", "i3 * 2 + i5 - 1", "i4 * 2 + i6 - 1"])
    against: numeric
  - name: the product is fused away
    subjects: ["engine:*", jittor]
    as: *spread
    forward: {fused_away: product, largest_buffer: 84}
