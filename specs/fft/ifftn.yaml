op: ifftn
family: _any_axes
more_values: [nan_first, nan_last]
