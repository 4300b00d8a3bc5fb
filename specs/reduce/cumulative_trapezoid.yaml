op: cumulative_trapezoid
family: _trapezoid
