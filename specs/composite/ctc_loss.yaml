op: ctc_loss
family: composite
signature: log_probs, targets, input_lengths, target_lengths, blank=0, reduction="mean", zero_infinity=False
dtypes: [float32, float64]
second_order: false  # torch has none
sizes:
  N: {each: [1, 4], long: [33], up_to: 8}
  C: {each: [2, 3, 6], long: [1025], up_to: 512}  # with few classes, labels repeat
  # Frames to spare. With none, a repeated label or a short input leaves no alignment.
  L, SPARE: {each: [[3, 5], [1, 2], [4, 7], [4, 0]], long: [[33, 95], [70, 530]], up_to: 32}
inputs:
  log_probs: {shape: [L + SPARE, N, C], holds: log_probabilities, terms: (L + SPARE) * (2 * L + 1)}
  targets: {shape: [N, L], kind: index, below: C, excluding: blank}
  input_lengths: {shape: [N], kind: index, least: "max(L + SPARE - 2, 1)", below: L + SPARE + 1}
  target_lengths: {shape: [N], kind: index, below: L + 1}
params:
  blank: {each: [0, =C - 1, 1]}
  reduction: {each: [mean, sum, none]}
  zero_infinity: {each: [false, true]}
require: C > 1  # a label beside the blank
terms: (L + SPARE) * (1 if reduction == "none" else N)
values: [all_zero, ties, wide, overflow]
long_values: [ordinary]
skip_values: {masked_row: "A frame needs some class that is possible.", masked: "Torch's gradient is NaN at a probability of 0."}
# A gradient is the difference of two chances, one of them the exp of a sum as large as the loss.
formula: |
  losses = ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, "none", zero_infinity)
  size = where(isfinite(losses), losses, 0)
  for term in [size, sum(exp(log_probs), dim=[0, 2])]:
    zero = term - detach(term)  # with the term's slope, whose rounding the next line shows
    losses = losses + (zero - zero * 1) * detach(1 + size)
  losses if reduction == "none" else sum(losses) if reduction == "sum" else mean(losses / clamp(target_lengths, min=1))
# Torch's gradient is that of the logits before a log-softmax. Through one, the two give the same.
variants:
  - name: the gradient is the plain derivative, without the term of the log-softmax
    expr: |
      steps = arange(0, log_probs.shape[0], 1, dtype=dtype("int64"))
      chances = where((steps[:, None] < input_lengths)[..., None], exp(log_probs), 0)
      extra = sum(chances - detach(chances), dim=[0, 2])
      losses = ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, "none", zero_infinity)
      losses = losses - where(losses == 0, 0, extra)
      losses if reduction == "none" else sum(losses) if reduction == "sum" else mean(losses / clamp(target_lengths, min=1))
cases:
  # A repeat needs a blank between: three frames are enough for the first target, and two are not.
  - sizes: {N: 2, C: 3, L: 2, SPARE: 1}
    values: {targets: [[1, 1], [2, 2]], input_lengths: [3, 2], target_lengths: [2, 2]}
    params: {blank: 0, reduction: none, zero_infinity: true}
  # The targets one after another, and one of them empty.
  - sizes: {N: 3, C: 4, L: 3, SPARE: 3}
    values: {targets: [1, 3, 3, 2, 1], input_lengths: [6, 4, 5], target_lengths: [3, 0, 2]}
    params: {blank: 0, reduction: mean, zero_infinity: false}
  # A model that has diverged must not get a finite loss.
  - sizes: {N: 1, C: 2, L: 1, SPARE: 1}
    values: {log_probs: [[[-0.69, -0.69]], [[.nan, .nan]]], targets: [[1]], input_lengths: [2], target_lengths: [1]}
    params: {blank: 0, reduction: sum, zero_infinity: true}
invalid:
  - {why: blank is past the last class, params: {blank: =C}}
  - {why: an input is longer than the frames, shapes: {log_probs: [3, 1, 3]}, values: {targets: [[1]], input_lengths: [4], target_lengths: [1]}, params: {blank: 0}}
