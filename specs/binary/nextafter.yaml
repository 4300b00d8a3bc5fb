op: nextafter
family: _special_pair
promotes: true
exact: true
dtype_defined: true
backward: false
