"""JAX's special functions and number formats, by torch's names."""

from harness.adapters.tables.table import TableOp, same

_FUNCTIONS = """digamma entr erfcx gammainc gammaincc i0 i0e i1 i1e lgamma=gammaln log_ndtr ndtr
    ndtri polygamma xlog1py zeta"""

SPECIAL = {
    **same("jax.scipy.special", _FUNCTIONS),
    **same("jnp", "frexp gcd lcm ldexp nextafter"),
    "float8_round_trip": TableOp(
        via=lambda x, format: x.astype(f"float8_{format}").astype(x.dtype)
    ),
}
