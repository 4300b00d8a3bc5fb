"""How a repro script calls HIPS autograd."""

from harness.adapters.dialect import JVP_HEADER, VJP_HEADER, Dialect

DIALECT = Dialect(
    {
        "autograd": "import autograd",
        "anp": "import autograd.numpy as anp",
        "autograd.scipy": "import autograd.scipy.linalg\nimport autograd.scipy.signal\n"
        "import autograd.scipy.special",
        "autograd.scipy.stats": "import autograd.scipy.stats",
    },
    tensor="{0}",
    array="np.asarray({0})",
    vjp=VJP_HEADER
    + """\
    pack = autograd.builtins.tuple
    if len(inputs) == 1:  # as grad(f)(x) does
        backward, outputs = autograd.make_vjp(lambda x: pack(f(x)))(inputs[0])
        return outputs, [backward(pack(cotangents))]
    backward, outputs = autograd.make_vjp(lambda xs: pack(f(*xs)))(pack(inputs))
    return outputs, backward(pack(cotangents))""",
    jvp=JVP_HEADER
    + """\
    push = [autograd.make_jvp(lambda xs: f(*xs)[at])(tuple(inputs))(tuple(tangents))
            for at in range(len(f(*inputs)))]
    return [y for y, _ in push], [t for _, t in push]""",
    seed="anp.random.seed({0})",
)
