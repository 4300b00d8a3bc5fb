"""How a repro script calls the engine."""

from harness.adapters.dialect import JVP_HEADER, VMAP_HEADER, Dialect, tape_functions

DIALECT = Dialect(
    {"harness": "import harness.engine"},
    tensor="harness.engine.Tensor({0})",
    array="{0}.numpy()",
    seed="harness.engine.manual_seed({0})",
    dtype='harness.engine.Tensor(np.ones(1, "{0}")).dtype',
    jvp=JVP_HEADER + "    return harness.engine.jvp(f, inputs, tangents)",
    vmap=VMAP_HEADER + "    return harness.engine.vmap(f, axes)(*inputs)",
    **tape_functions("harness.engine"),
)
