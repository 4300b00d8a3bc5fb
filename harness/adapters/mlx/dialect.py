"""How a repro script calls MLX."""

from harness.adapters.dialect import JVP_HEADER, VJP_HEADER, VMAP_HEADER, Dialect

DIALECT = Dialect(
    {
        "mx": "import mlx.core as mx",
        "nn": "import mlx.nn as nn",
        "optim": "import mlx.optimizers as optim",
    },
    tensor="mx.array({0}, {dtype})",
    array="np.array(mx.eval({0}) or {0})",
    vjp=VJP_HEADER + "    return mx.vjp(f, inputs, cotangents)",
    jvp=JVP_HEADER + "    return mx.jvp(f, inputs, tangents)",
    vmap=VMAP_HEADER + "    return mx.vmap(f, tuple(axes))(*inputs)",
    seed="mx.random.seed({0})",
    dtype="mx.{0}",
    setup='os.environ.setdefault("MLX_ENABLE_TF32", "0")',
    bfloat16_array='np.array(mx.eval({0}) or {0}.view(mx.uint16)).view("bfloat16")',
    spelling={"bool": "bool_"},
)
