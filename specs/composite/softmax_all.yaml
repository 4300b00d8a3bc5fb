op: softmax_all
family: composite
doc: Softmax over the whole tensor.
without: dim
terms: prod(S)
expr: reshape(softmax(flatten(x), dim=0), x.shape)
