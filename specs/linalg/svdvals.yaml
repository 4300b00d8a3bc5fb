op: svdvals
family: _rectangular
