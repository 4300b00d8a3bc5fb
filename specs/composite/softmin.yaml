op: softmin
family: composite
formula: softmax(-x, dim=dim)
