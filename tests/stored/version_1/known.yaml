# Failures that are accepted for now. `harness run --known FILE` applies this file, and
# `harness accept OUT --known FILE` updates it, keeping notes and comments.
version: 1

divergences:

  - id: "664c750c"
    title: "neg: forward gives wrong values"
    example: "neg(x[67]): the result is 2 times the right one"
    note: ""
    seen: {subject: "adapter.py 0.1.0", level: quick, seed: 0, cases: 50, dtypes: [float32]}
    covers:
      - ops: [neg]
        pass: [forward, backward, second_order]
        kind: value
        as: [factor 2]
        when: [always]
      - ops: [neg]
        pass: [backward]
        kind: value
        as: [far off]
        when: [the input is used beside the op]

supported:
  - dtypes: [float32]
    ops: [neg]
