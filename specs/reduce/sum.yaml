op: sum
family: reduce
dtypes: [all, complex]
more_values: [barely_normal]
