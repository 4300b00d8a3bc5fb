op: logsumexp
family: reduce
dtypes: [floats, complex]
more_values: [masked_start]
require: dim is not None
