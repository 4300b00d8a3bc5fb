op: view_as_real
family: shape
dtypes: complex
require: 0 not in S  # torch refuses the strides that numpy gives an empty array
