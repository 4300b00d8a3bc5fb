# Torch's backward raises where the eigenvectors are exactly dependent, as those of a matrix with
# repeated rows or small whole numbers may be.
family: _eigen
extends: linalg
values: [ill_conditioned, nearly_rank_one, repeated_values, diagonal, defective, zero_pivot,
         tiny_pivot, tiny_norm, huge_norm, all_zero]
skip_layouts:
  - {of: A, layout: expanded, reason: Torch's backward may raise for a matrix of rank 1.}
