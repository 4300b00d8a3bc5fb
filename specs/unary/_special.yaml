# A special function costs many times what exp does, and no kernel tiles one along two axes.
family: _special
extends: unary
light: true
dtypes: [floats, int64]
sizes:
  S:
    each: [[], [1], [7], [67], [4, 4], [5, 13], [2, 3, 11], [2, 1, 3, 2, 3]]
    long: [[1025], [4097]]
    empty: [[0], [3, 0, 2]]
    also: [[2, 3, 4, 5]]
    up_to: 512
