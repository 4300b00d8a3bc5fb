"""How a repro script calls a framework: what its adapter does, as a few lines of source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Dialect:
    """Source templates. `{0}` is an array or a tensor, and `{dtype}` the source of its dtype."""

    # Import lines, by the name that each defines. A script gets only those whose names it uses.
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
    jvp: str = ""  # defines jvp(f, inputs, tangents), as `Adapter.jvp` but with no None
    vmap: str = ""  # defines vmap(f, inputs, axes), as `Adapter.vmap`
    poison: str = ""  # makes memory that is allocated but not written hold NaN
    bfloat16_tensor: str = ""  # where `tensor` does not serve for that dtype
    bfloat16_array: str = ""  # for a tensor that numpy does not take as it is
    spelling: Mapping[str, str] = field(default_factory=dict)  # the framework's own dtype names

    def dtype_source(self, name: str) -> str:
        return self.dtype.format(self.spelling.get(name, name))


VJP_HEADER = "def vjp(f, inputs, cotangents):\n"
JVP_HEADER = "def jvp(f, inputs, tangents):\n"
VMAP_HEADER = "def vmap(f, inputs, axes):\n"


def tape_functions(module: str) -> dict[str, Any]:
    """The `vjp` variants for a module that has torch's `grad` and `backward`."""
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
        "vjp": f"{VJP_HEADER}{start}{rest})",
        "nested_vjp": f"{VJP_HEADER}{nested}{rest}, create_graph=True)",
        "accumulate": VJP_HEADER + start + accumulate,
    }


# For any adapter, which the script has loaded as `subject`.
GENERAL = Dialect(
    {},
    tensor="subject.from_numpy({0})",
    array="np.asarray(subject.to_numpy({0}))",
    vjp="vjp = subject.vjp",
    jvp=JVP_HEADER
    + """\
    outputs, tangents = subject.jvp(f, inputs, tangents)
    zeros = [subject.from_numpy(np.zeros_like(subject.to_numpy(y))) for y in outputs]
    return outputs, [z if t is None else t for t, z in zip(tangents, zeros)]""",
    vmap="vmap = subject.vmap",
    is_lazy=True,
    seed="subject.seed({0})",
    dtype='subject._dtype("{0}")',
    accumulate=VJP_HEADER + "    return subject.accumulate(f, inputs, [cotangents, cotangents])",
)
