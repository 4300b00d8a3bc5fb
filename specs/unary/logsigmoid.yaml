op: logsigmoid
family: unary
