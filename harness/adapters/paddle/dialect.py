"""How a repro script calls Paddle."""

from harness.adapters.dialect import Dialect, tape_functions

DIALECT = Dialect(
    {
        "paddle": 'import paddle\npaddle.set_device("cpu")\npaddle.disable_signal_handler()',
        "F": "import paddle.nn.functional as F",
        "builtins": "import builtins",
    },
    tensor="paddle.to_tensor({0})",
    array="{0}.numpy()",
    seed="paddle.seed({0})",
    dtype="paddle.{0}",
    bfloat16_tensor='paddle.to_tensor({0}.view("uint16"))',
    bfloat16_array='{0}.numpy().view("bfloat16")',
    **tape_functions("paddle.autograd"),
)
