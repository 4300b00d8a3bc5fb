op: unbind
family: _axis
signature: x, dim=0
require: 0 < S[dim] < 40
