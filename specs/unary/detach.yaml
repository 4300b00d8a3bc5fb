op: detach
family: unary
dtypes: all
exact: true
second_order: false
