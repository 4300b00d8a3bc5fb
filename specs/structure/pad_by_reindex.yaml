op: pad_by_reindex
family: structure
doc: Padding is a reindex whose positions outside the input take the fill value.
inputs:
  x: [2, 3, 4]
exact: true
expr: pad(x, [2, 1, 1, 3], value=-1)
structure:
  - name: one reindex
    subjects: [engine, jittor]
    as: &padded reindex(x, [2, 7, 7], ["i0", "i1 - 1", "i2 - 2"], fill=-1)
    forward: {op_count: 1, ops: {reindex: 1}}
  - name: one masked load
    subjects: "engine:*"
    as: *padded
    forward: &masked {kernels: 1, loads: 1, views_per_load: 1, in_bounds: true}
    backward: {kernels: {max: 1}}
  - name: the pad is one masked load
    subjects: tinygrad
    forward: *masked
