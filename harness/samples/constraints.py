"""Operands that an op takes only in a certain form: sorted, normalised, labels and lengths.

The form is imposed last, on drawn and on literal values alike. So no trigger, experiment or step of
the shrinker can make a call that the op does not define.
"""

import numpy as np

from harness.core.dtypes import Array, is_float
from harness.core.sample import Domain


def is_constrained(domain: Domain) -> bool:
    return bool(domain.among or domain.holds or domain.multiple_of)


def constrained(values: Array, domain: Domain) -> Array:
    """The nearest values that have the domain's form, in the same dtype."""
    if domain.kind == "index":
        return _allowed_indices(values, domain)
    if not (is_constrained(domain) and values.size):
        return values
    wide = values.astype(np.float64) if is_float(values) else values
    if domain.among:
        choices = np.array(domain.among)
        wide = choices[np.abs(wide[..., None] - choices).argmin(-1)]
    if domain.multiple_of:
        wide = np.rint(wide / domain.multiple_of) * domain.multiple_of
    if domain.holds and wide.ndim:
        wide = np.sort(wide) if domain.holds == "sorted" else _log_softmax(wide)
    return np.asarray(wide).astype(values.dtype)


def _log_softmax(scores: Array) -> Array:
    shifted = scores - scores.max(-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(-1, keepdims=True)))


def _allowed_indices(indices: Array, domain: Domain) -> Array:
    least, excluded = domain.least, domain.excluding
    if least:
        is_low = (indices >= 0) & (indices < least) & (indices != domain.including)
        indices = np.where(is_low, least + indices % (domain.below - least), indices)
    if excluded is not None:
        following = excluded + 1 if excluded + 1 < domain.below else least
        indices = np.where(indices == excluded, following, indices)
    return indices
