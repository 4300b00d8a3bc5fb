op: tril_indices
family: _triangle
