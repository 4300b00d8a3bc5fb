op: triu_indices
family: _triangle
