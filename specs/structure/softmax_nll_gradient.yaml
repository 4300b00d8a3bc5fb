op: softmax_nll_gradient
family: structure
doc: The gradient of softmax and then NLL is the softmax less one at the target, with no scatter.
inputs:
  input: [6, 5]
  target: {shape: [6], kind: index, below: 5, including: 2}
terms: 30
expr: nll_loss(log_softmax(input, dim=1), target, ignore_index=2)
structure:
  - name: one fused op
    subjects: engine
    backward: &fused {ops: {softmax_nll_gradient: 1, scatter_sum: 0}}
  - name: cross_entropy has the same op
    subjects: engine
    as: cross_entropy(input, target, ignore_index=2)
    backward: *fused
  - name: one kernel
    subjects: "engine:*"
    backward: {kernels: 1}
  - name: one op for each of the two
    subjects: torch
    backward: {op_count: 2, ops: {nll_loss_backward: 1, _log_softmax_backward_data: 1}}
