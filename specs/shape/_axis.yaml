# Moves values along one existing axis.
family: _axis
extends: shape
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
require: len(S) > 0 and fits(dim, len(S))
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
  - {why: dim is before the first axis, shapes: {x: [2, 3]}, params: {dim: -3}}
