# For `make itself`: torch 2.13.0+cpu against itself on an x86-64 Linux CPU, at --level full and
# seed 0. A wrong value passes there if it comes twice, so only stray memory needs an entry.
version: 1

divergences:

  - id: "46b09521"
    title: "addmv: forward gives wrong values when the dtype is bfloat16 and alpha = 0"
    example: "addmv(input[], mat[4x1025], vec[1025], beta=0, alpha=0): 4 of 4 elements are wrong"
    note: the result is never written, so it shows only on some runs and some CPUs
    seen: {subject: torch 2.13.0+cpu, level: full, seed: 0, cases: 1, dtypes: [bfloat16]}
    covers:
      - ops: [addmv]
        pass: [forward]
        kind: value
        when: [an input has more than 4096 elements and the dtype is bfloat16 and alpha = 0]
