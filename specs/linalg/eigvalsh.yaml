op: eigvalsh
family: _hermitian
