op: amin
family: reduce
dtypes: all
exact: true
require: span(S, dim) > 0
