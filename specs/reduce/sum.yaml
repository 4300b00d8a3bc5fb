op: sum
family: reduce
dtypes: all
more_values: [barely_normal]
