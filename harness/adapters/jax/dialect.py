"""How a repro script calls JAX."""

from harness.adapters.dialect import JVP_HEADER, VJP_HEADER, VMAP_HEADER, Dialect

DIALECT = Dialect(
    {
        "jax": 'import jax\njax.config.update("jax_enable_x64", True)',
        "jnp": "import jax.numpy as jnp",
        **{n: f"from jax.example_libraries import {n}" for n in ("optimizers", "stax")},
    },
    setup='os.environ.setdefault("JAX_DEFAULT_MATMUL_PRECISION", "highest")',
    tensor="jax.device_put({0})",
    array="np.asarray({0})",
    jvp=JVP_HEADER + "    return jax.jvp(f, inputs, tangents)",
    vmap=VMAP_HEADER + "    return jax.vmap(f, tuple(axes))(*inputs)",
    vjp=VJP_HEADER
    + """\
    outputs, backward = jax.vjp(lambda *xs: tuple(f(*xs)), *inputs)
    return outputs, backward(tuple(c.astype(y.dtype) for c, y in zip(cotangents, outputs)))""",
)
