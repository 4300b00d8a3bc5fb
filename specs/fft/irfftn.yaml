op: irfftn
family: _any_axes
dtypes: complex
require: s is not None or S[(dim or [-1])[-1]] > 1
