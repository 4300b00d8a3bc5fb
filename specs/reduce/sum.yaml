op: sum
family: reduce
dtypes: all
