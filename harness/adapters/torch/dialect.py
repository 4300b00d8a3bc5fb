"""How a repro script calls PyTorch."""

from harness.adapters.dialect import Dialect, tape_functions

DIALECT = Dialect(
    {"torch": "import torch"},
    tensor="torch.from_numpy({0})",
    array="{0}.numpy(force=True)",
    seed="torch.manual_seed({0})",
    dtype="torch.{0}",
    poison="torch.use_deterministic_algorithms(True, warn_only=True)  # empty() then holds NaN",
    bfloat16_tensor='torch.from_numpy({0}.view("int16")).view({dtype})',
    bfloat16_array='{0}.detach().view(torch.int16).numpy().view("bfloat16")',
    **tape_functions("torch.autograd"),
)
