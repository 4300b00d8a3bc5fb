op: mean
family: reduce
