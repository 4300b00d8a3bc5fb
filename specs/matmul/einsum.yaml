op: einsum
family: matmul
dtypes: [floats, integers, complex]
signature: equation, *operands
sizes:
  EQUATION, SHAPES, SUMMED:
    - ["'ij,jk->ik'", [[M, K], [K, N]], K]
    - ["'ij,kj->ki'", [[M, K], [N, K]], K]
    - ["'kj,ji'", [[M, K], [K, N]], K]
    - ["'bij, bjk -> bik'", [[2, M, K], [2, K, N]], K]
    - ["'i,i'", [[K], [K]], K]
    - ["'i,j->ij'", [[M], [N]], 1]
    - ["'ij,ij->ij'", [[M, N], [1, N]], 1]
    - ["'ij,k->i'", [[M, K], [3]], 3 * K]
    - ["'ijk->kij'", [[M, 3, N]], 1]
    - ["'ij->'", [[M, K]], M * K]
    - ["'ii'", [[M, M]], M]
    - ["'iji->ij'", [[M, N, M]], 1]
    - ["'aA'", [[M, N]], 1]
    - ["'...ij,...jk->...ik'", [[2, 1, M, K], [3, K, N]], K]
    - ["'i...,i->...'", [[K, 2, N], [K]], K]
    - ["',ij->ji'", [[], [M, N]], 1]
    - ["'ij,jk,kl->il'", [[M, K], [K, 3], [3, N]], 3 * K]
inputs:
  operands: {shapes: SHAPES}
params:
  equation: =EQUATION
terms: SUMMED
variants:  # beside an infinity, the order decides between inf and nan
  - name: three operands are contracted from the left
    expr: operands[0] @ operands[1] @ operands[2] if len(operands) == 3 else einsum(equation, *operands)
  - name: three operands are contracted from the right
    expr: operands[0] @ (operands[1] @ operands[2]) if len(operands) == 3 else einsum(equation, *operands)
  - name: every product is formed before any sum
    expr: |
      result = einsum(equation, *operands)
      if len(operands) == 3:
        result = sum(einsum("ij,jk,kl->iljk", *operands), dim=[2, 3])
      if equation == "ij,k->i":
        result = sum(einsum("ij,k->ijk", *operands), dim=[1, 2])
      result
invalid:
  - {why: a label has two sizes, shapes: {operands: [[2, 3], [4, 2]]}, params: {equation: "ij,jk"}}
  - {why: an output label is in no operand, shapes: {operands: [[2, 3]]}, params: {equation: ij->k}}
  - {why: an output label is repeated, shapes: {operands: [[2, 3]]}, params: {equation: ij->ii}}
  - {why: an axis has no label, shapes: {operands: [[2, 3]]}, params: {equation: i->i}}
