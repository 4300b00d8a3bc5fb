"""How a script reaches each built-in framework: what its adapter does, in the fewest lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Dialect:
    """Formats of source. `{0}` is an array or a tensor, and `{dtype}` the source of its dtype."""

    # By the name that each line brings in. A line whose name the script lacks is left out.
    imports: Mapping[str, str]
    tensor: str
    array: str
    vjp: str  # defines vjp(f, inputs, cotangents), as `Adapter.vjp`
    is_lazy: bool = False  # what it computes may depend on the order in which results are read
    seed: str = ""
    dtype: str = '"{0}"'
    setup: str = ""  # before the imports; `{device}` is quoted
    accumulate: str = ""  # defines vjp to run two rounds that add up
    nested_vjp: str = ""  # where the usual one cannot be differentiated again
    bfloat16_tensor: str = ""  # where `tensor` does not serve for that dtype
    bfloat16_array: str = ""  # for a tensor that numpy does not take as it is
    spelling: Mapping[str, str] = field(default_factory=dict)  # of dtypes

    def dtype_source(self, name: str) -> str:
        return self.dtype.format(self.spelling.get(name, name))


_VJP = "def vjp(f, inputs, cotangents):\n"


def _tape(module: str) -> dict[str, Any]:
    start = "    inputs = [x.detach().requires_grad_() for x in inputs]\n"
    rest = f"""\
    outputs = f(*inputs)
    live = [at for at, y in enumerate(outputs) if y.requires_grad]
    if not live:
        return outputs, [None] * len(inputs)
    roots, seeds = [outputs[at] for at in live], [cotangents[at] for at in live]
    return outputs, {module}.grad(roots, inputs, seeds, allow_unused=True"""
    nested = (
        "    inputs = [x if x.requires_grad else x.detach().requires_grad_() for x in inputs]\n"
    )
    accumulate = f"""\
    for _ in range(2):
        outputs = f(*inputs)
        live = [at for at, y in enumerate(outputs) if y.requires_grad]
        {module}.backward([outputs[at] for at in live], [cotangents[at].clone() for at in live])
    return outputs, [x.grad for x in inputs]"""
    return {
        "vjp": f"{_VJP}{start}{rest})",
        "nested_vjp": f"{_VJP}{nested}{rest}, create_graph=True)",
        "accumulate": _VJP + start + accumulate,
    }


DIALECTS = {
    "autograd": Dialect(
        {
            "autograd": "import autograd",
            "anp": "import autograd.numpy as anp",
            "autograd.scipy": "import autograd.scipy.signal\nimport autograd.scipy.special",
        },
        tensor="{0}",
        array="np.asarray({0})",
        vjp=_VJP
        + """\
    pack = autograd.builtins.tuple
    if len(inputs) == 1:  # as grad(f)(x) does
        backward, outputs = autograd.make_vjp(lambda x: pack(f(x)))(inputs[0])
        return outputs, [backward(pack(cotangents))]
    backward, outputs = autograd.make_vjp(lambda xs: pack(f(*xs)))(pack(inputs))
    return outputs, backward(pack(cotangents))""",
        seed="anp.random.seed({0})",
    ),
    "mygrad": Dialect(
        {"mg": "import mygrad as mg", "mg.nnet": "import mygrad.nnet"},
        tensor="mg.tensor({0}, constant=True)",
        array="np.asarray({0})",
        vjp=_VJP
        + """\
    inputs = [mg.tensor(x.data, constant=False, copy=False) for x in inputs]
    outputs = f(*inputs)
    if len(outputs) == 1:
        mg.astensor(outputs[0]).backward(cotangents[0])
    else:
        mg.add_sequence(*(mg.sum(y * c) for y, c in zip(outputs, cotangents))).backward()
    return outputs, [x.grad for x in inputs]""",
        seed="mg.random.seed({0})",
    ),
    "tinygrad": Dialect(
        {name: f"from tinygrad import {name}" for name in ("Context", "Tensor", "dtypes", "nn")},
        tensor="Tensor({0}).realize()",
        array="{0}.numpy()",
        vjp=_VJP
        + """\
    outputs = f(*inputs)
    shares = [y.gradient(*inputs, gradient=c) for y, c in zip(outputs, cotangents)]
    return outputs, [sum(rest, first) for first, *rest in zip(*shares)]""",
        is_lazy=True,
        seed="Tensor.manual_seed({0})",
        dtype="dtypes.{0}",
        setup='os.environ.setdefault("DEV", {device})',
        accumulate=_VJP
        + """\
    for _ in range(2):
        outputs = f(*inputs)
        for y, c in zip(outputs, cotangents):
            y.backward(c.clone())
    return outputs, [x.grad for x in inputs]""",
        bfloat16_tensor='Tensor(np.atleast_1d({0}).view("uint16")).bitcast({dtype})'
        ".realize().reshape({shape})",
        bfloat16_array='{0}.contiguous().bitcast(dtypes.uint16).numpy().view("bfloat16")',
    ),
    "mlx": Dialect(
        {
            "mx": "import mlx.core as mx",
            "nn": "import mlx.nn as nn",
            "optim": "import mlx.optimizers as optim",
        },
        tensor="mx.array({0}, {dtype})",
        array="np.array(mx.eval({0}) or {0})",
        vjp=_VJP + "    return mx.vjp(f, inputs, cotangents)",
        seed="mx.random.seed({0})",
        dtype="mx.{0}",
        setup='os.environ.setdefault("MLX_ENABLE_TF32", "0")',
        bfloat16_array='np.array(mx.eval({0}) or {0}.view(mx.uint16)).view("bfloat16")',
        spelling={"bool": "bool_"},
    ),
    "jax": Dialect(
        {
            "jax": 'import jax\njax.config.update("jax_enable_x64", True)',
            "jnp": "import jax.numpy as jnp",
            **{n: f"from jax.example_libraries import {n}" for n in ("optimizers", "stax")},
        },
        setup='os.environ.setdefault("JAX_DEFAULT_MATMUL_PRECISION", "highest")',
        tensor="jax.device_put({0})",
        array="np.asarray({0})",
        vjp=_VJP
        + """\
    outputs, backward = jax.vjp(lambda *xs: tuple(f(*xs)), *inputs)
    return outputs, backward(tuple(c.astype(y.dtype) for c, y in zip(cotangents, outputs)))""",
    ),
    "torch": Dialect(
        {"torch": "import torch"},
        tensor="torch.from_numpy({0})",
        array="{0}.numpy(force=True)",
        seed="torch.manual_seed({0})",
        dtype="torch.{0}",
        bfloat16_tensor='torch.from_numpy({0}.view("int16")).view({dtype})',
        bfloat16_array='{0}.detach().view(torch.int16).numpy().view("bfloat16")',
        **_tape("torch.autograd"),
    ),
    "engine": Dialect(
        {"harness": "import harness.engine"},
        tensor="harness.engine.Tensor({0})",
        array="{0}.numpy()",
        seed="harness.engine.manual_seed({0})",
        dtype='harness.engine.Tensor(np.ones(1, "{0}")).dtype',
        **_tape("harness.engine"),
    ),
    "jittor": Dialect(
        {
            "jt": "import jittor as jt\njt.flags.auto_convert_64_to_32 = 0",
            "jt.attention": "import jittor.attention",
            "nn": "from jittor import nn",
        },
        tensor="jt.array({0})",
        array="np.asarray({0}.numpy())",
        vjp=_VJP
        + """\
    outputs = f(*inputs)
    first, *others = ((y * c).sum() for y, c in zip(outputs, cotangents))
    return outputs, jt.grad(sum(others, first), list(inputs))""",
        is_lazy=True,
        seed="jt.set_seed({0})",
        # Otherwise it downloads oneDNN and CUDA, and compiles itself anew for each git branch.
        setup='os.environ.update(use_mkl="0", nvcc_path="", use_mpi="0", gdb_path="", '
        'cache_name="default")',
        bfloat16_tensor='jt.array({0}.astype("float32")).cast("bfloat16").sync()',
        bfloat16_array='{0}.sync().float32().numpy().astype("bfloat16")',
    ),
}

# For any adapter, which the script has loaded as `subject`.
GENERAL = Dialect(
    {},
    tensor="subject.from_numpy({0})",
    array="np.asarray(subject.to_numpy({0}))",
    vjp="vjp = subject.vjp",
    is_lazy=True,
    seed="subject.seed({0})",
    dtype='subject._dtype("{0}")',
    accumulate=_VJP + "    return subject.accumulate(f, inputs, [cotangents, cotangents])",
)
