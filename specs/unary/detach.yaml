op: detach
family: unary
dtypes: [all, complex]
exact: true
second_order: false
