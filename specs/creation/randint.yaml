op: randint
family: creation
signature: low, high, size, /, dtype=None
dtypes: [int32, int64]
params:
  # A remainder of 32 random bits favours a third of the last range, and a float32 has no odd numbers there.
  low, high: {each: [[0, 10], [5, 7], [3, 4], [-3, 4], [0, 1610612736]]}
  size: {each: [[4099], [], [0, 3], [129, 257]]}
random:
  given: drawn
  distributions:
    - {name: the share of the least, of: drawn == low, kind: bernoulli, p: 1 / (high - low)}
    - {name: the share of the greatest, of: drawn == high - 1, kind: bernoulli, p: 1 / (high - low)}
    - {name: the lower half, of: drawn < (low + high) // 2, kind: bernoulli, p: (high - low) // 2 / (high - low)}
    - {name: the share of odd offsets, of: (drawn - low) % 2 == 1, kind: bernoulli, p: (high - low) // 2 / (high - low)}
  statistics:
    - {name: the share in range, of: (drawn >= low) & (drawn < high), mean: 1, variance: 0}
invalid:
  - {why: the range is empty, params: {low: 3, high: 3, size: [2]}}
