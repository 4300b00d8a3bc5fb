# Python's statements on a copy of x. A kernel that moves values cares only for their width.
family: _assignment
extends: _update
dtypes: [floats, int8, int64, bool]
