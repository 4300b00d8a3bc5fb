family: _classes
extends: composite
sizes:
  C: {each: [1, 3, 4, 19], long: [1025], up_to: 131072}
  B, EXTRA:
    each: [[[], []], [[1], []], [[4], []], [[7], []], [[3], [4]], [[2], [3, 2]], [[2], [1, 2, 2]]]
    long: [[[300], []], [[4097], []]]
    empty: [[[0], []]]
    up_to: 8192
