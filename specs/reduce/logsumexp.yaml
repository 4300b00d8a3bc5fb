op: logsumexp
family: reduce
more_values: [masked_start]
require: dim is not None
