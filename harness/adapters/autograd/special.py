"""Autograd's special functions, by torch's names."""

from harness.adapters.tables.table import TableOp, same

_SPECIAL = "autograd.scipy.special"

SPECIAL = {
    **same(_SPECIAL, "digamma gammainc gammaincc i0 i1 lgamma=gammaln polygamma"),
    "i0e": TableOp(f"{_SPECIAL}.ive", via=lambda ive, x: ive(0, x)),
    "i1e": TableOp(f"{_SPECIAL}.ive", via=lambda ive, x: ive(1, x)),
    **same("autograd.scipy.stats.norm", "log_ndtr=logcdf ndtr=cdf"),
    **same("anp", "frexp gcd lcm ldexp nextafter sgn=sign"),
}
