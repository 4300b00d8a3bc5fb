op: view_as_real
family: shape
dtypes: complex
