op: fftn
family: _any_axes
