"""How a repro script calls the engine."""

from harness.adapters.dialect import Dialect, tape_functions

DIALECT = Dialect(
    {"harness": "import harness.engine"},
    tensor="harness.engine.Tensor({0})",
    array="{0}.numpy()",
    seed="harness.engine.manual_seed({0})",
    dtype='harness.engine.Tensor(np.ones(1, "{0}")).dtype',
    **tape_functions("harness.engine"),
)
