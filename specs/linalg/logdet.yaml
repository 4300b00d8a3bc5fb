op: logdet
family: linalg
