op: running_mean_accumulator
family: optim
doc: Keeps the mean of the gradients, from param as the mean of `seen` earlier ones.
without: lr
params:
  seen: {each: [0, 1, 7]}
expr: |
  for count, grad in zip(range(seen, seen + len(grads)), grads):
    param = param * (count / (count + 1)) + grad / (count + 1)
  param
