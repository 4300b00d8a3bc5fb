op: mean
family: reduce
more_values: [barely_normal]
