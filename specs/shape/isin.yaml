op: isin
family: _search
signature: elements, test_elements, invert=False
promotes: true
sizes:
  TESTED: [[K], [2, K], []]
inputs:
  elements: S
  test_elements: TESTED
params:
  invert: {each: [false, true]}
more_values: [specials, equal]
long_values: [ordinary, counting]
# Torch refuses test_elements with gaps between its rows.
truth: isin(elements, flatten(test_elements), invert)
