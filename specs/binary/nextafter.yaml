op: nextafter
family: _special_pair
exact: true
dtype_defined: true
backward: false
