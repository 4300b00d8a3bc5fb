op: bitwise_not
family: unary
dtypes: [integers, bool]
backward: false
