op: ifftn
family: _any_axes
