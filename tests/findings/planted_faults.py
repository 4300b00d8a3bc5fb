"""Faults for the engine, each of a kind that real frameworks have had."""

from harness import engine as e
from harness.adapters.engine import EngineAdapter


def slope_times(factor, op):
    """The op, with its gradient scaled."""

    def scaled(x, *args, **kwargs):
        held = x.detach()
        return op(e.where(e.isfinite(held), held + (x - held) * factor, x), *args, **kwargs)

    return lambda x, *args, **kwargs: (scaled if x.requires_grad else op)(x, *args, **kwargs)


def tanh_gelu(x, approximate="none"):
    return e.gelu(x, approximate="tanh")


def naive_softplus(x, beta=1.0, threshold=20.0):
    return e.softplus(x, beta=beta, threshold=threshold) + 0 * e.exp(x.detach().nan_to_num() * beta)


def check_dim(dim):
    if min(dim if isinstance(dim, tuple | list) else [dim or 0], default=0) < 0:
        raise ValueError(f"axis {dim} is negative")


def amax_without_negatives(x, dim=(), keepdim=False):
    check_dim(dim)
    return e.amax(x, dim=dim, keepdim=keepdim)


def amin_without_negatives(x, dim=(), keepdim=False):
    check_dim(dim)
    return e.amin(x, dim=dim, keepdim=keepdim)


def biased_var(x, dim=None, correction=1, keepdim=False):
    return e.var(x, dim=dim, correction=0, keepdim=keepdim)


def cos_with_a_lost_tail(x):
    flat, body = e.cos(x).reshape((-1,)), x.numel() // 16 * 16
    if body in (0, x.numel()):
        return e.cos(x)
    return e.cat([flat[:body], flat[body:] + 1]).reshape(x.shape)


def transposed_outer(x, y):
    return e.outer(y, x).reshape((*x.shape, *y.shape))


def mean_that_drops_dims(x, dim=None, keepdim=False):
    return e.mean(x, dim=dim)


TEN = {
    "tanh": slope_times(1.5, e.tanh),
    "gelu": tanh_gelu,
    "softplus": naive_softplus,
    "amax": amax_without_negatives,
    "amin": amin_without_negatives,
    "var": biased_var,
    "cos": cos_with_a_lost_tail,
    "outer": transposed_outer,
    "mean": mean_that_drops_dims,
    "log1p": lambda x: e.log(1 + x),
    "sqrt": lambda x: e.sqrt(x).to(e.float64),
}


class Forgetful(EngineAdapter):
    """A backward walk that overwrites a gradient where it should add to it."""

    def vjp(self, fn, inputs, cotangents):
        kept = [cotangents[0], *(leaf * 0 for leaf in cotangents[1:])]
        return super().vjp(fn, inputs, kept)


class BadExpand(EngineAdapter):
    """Its own faulty view op lays out the operands of the others."""

    ops = {"expand": slope_times(2, e.expand)}  # noqa: RUF012

    def _scaffold_op(self, name):
        return self.find_op(name)


class IgnoredCotangent(EngineAdapter):
    def vjp(self, fn, inputs, cotangents):
        return super().vjp(fn, inputs, [leaf * 0 + 1 for leaf in cotangents])
