op: logsumexp
family: reduce
require: dim is not None
