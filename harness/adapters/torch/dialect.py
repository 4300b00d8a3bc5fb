"""How a repro script calls PyTorch."""

from harness.adapters.dialect import JVP_HEADER, VMAP_HEADER, Dialect, tape_functions

DIALECT = Dialect(
    {"torch": "import torch"},
    tensor="torch.from_numpy({0})",
    array="{0}.numpy(force=True)",
    seed="torch.manual_seed({0})",
    dtype="torch.{0}",
    poison="torch.use_deterministic_algorithms(True, warn_only=True)  # empty() then holds NaN",
    bfloat16_tensor='torch.from_numpy({0}.view("int16")).view({dtype})',
    bfloat16_array='{0}.detach().view(torch.int16).numpy().view("bfloat16")',
    jvp=JVP_HEADER
    + """\
    ad = torch.autograd.forward_ad
    with ad.dual_level():
        pairs = [ad.unpack_dual(y) for y in f(*map(ad.make_dual, inputs, tangents))]
    return [y for y, _ in pairs], [torch.zeros_like(y) if t is None else t for y, t in pairs]""",
    vmap=VMAP_HEADER + "    return torch.func.vmap(f, tuple(axes))(*inputs)",
    **tape_functions("torch.autograd"),
)
