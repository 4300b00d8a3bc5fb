"""How a repro script calls Jittor."""

from harness.adapters.dialect import VJP_HEADER, Dialect

DIALECT = Dialect(
    {
        "jt": "import jittor as jt\njt.flags.auto_convert_64_to_32 = 0",
        "jt.attention": "import jittor.attention",
        "nn": "from jittor import nn",
    },
    tensor="jt.array({0})",
    array="np.asarray({0}.numpy())",
    vjp=VJP_HEADER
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
)
