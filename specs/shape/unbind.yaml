op: unbind
family: _axis
dtypes: [all, complex]
signature: x, dim=0
require: 0 < S[dim] < 40
