op: swiglu
family: binary
promotes: true
doc: The gate of a transformer's feed-forward layer, as fused kernels take it.
sizes:
  S: {each: [[], [19], [9, 11], [2, 3, 8]], long: [[4097], [3, 11008]], empty: [[0, 4]], also: [[2, 3, 4, 5], [2, 1, 3, 2, 4]], up_to: 16384}
inputs:
  gate: S
  up: {shape: S, domain: [-4, 4], confined: true}  # a large one would only magnify what silu flushes
expr: silu(gate) * up
