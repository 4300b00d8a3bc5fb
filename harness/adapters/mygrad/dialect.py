"""How a repro script calls MyGrad."""

from harness.adapters.dialect import VJP_HEADER, Dialect

DIALECT = Dialect(
    {"mg": "import mygrad as mg", "mg.nnet": "import mygrad.nnet"},
    tensor="mg.tensor({0}, constant=True)",
    array="np.asarray({0})",
    vjp=VJP_HEADER
    + """\
    inputs = [mg.tensor(x.data, constant=False, copy=False) for x in inputs]
    outputs = f(*inputs)
    if len(outputs) == 1:
        mg.astensor(outputs[0]).backward(cotangents[0])
    else:
        mg.add_sequence(*(mg.sum(y * c) for y, c in zip(outputs, cotangents))).backward()
    return outputs, [x.grad for x in inputs]""",
    seed="mg.random.seed({0})",
)
