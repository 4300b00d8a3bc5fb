"""Right subjects for linear algebra whose answers are not torch's."""

import numpy as np
import scipy.linalg as sl
import torch

from harness import Adapter, Unsupported
from harness.adapters.torch import TorchAdapter


def _flips(count, dtype):
    """A sign, or a phase, for each of so many vectors."""
    turns = np.arange(1, count + 1)
    return (np.exp(1j * turns) if dtype.kind == "c" else (-1.0) ** turns).astype(dtype)


def _qr(a, mode="reduced"):
    q, r = sl.qr(a, mode="full" if mode == "complete" else "economic")
    flips = _flips(q.shape[1], q.dtype)
    return np.empty(0, a.dtype) if mode == "r" else q * flips, r * flips.conj()[:, None]


def _svd(a, full_matrices=True):
    """Of the adjoint, and by QR iteration where torch divides and conquers."""
    v, s, uh = sl.svd(a.conj().T, full_matrices, lapack_driver="gesvd")
    left, right = _flips(len(uh), a.dtype), _flips(v.shape[1], a.dtype)
    return uh.conj().T * left, s, (v * right).conj().T


def _eigh(a, UPLO="L"):
    w, v = sl.eigh(a, lower=UPLO == "L", driver="ev")
    return w, v * _flips(len(w), a.dtype)


def _eig(a):
    """In the opposite order."""
    w, v = sl.eig(a)
    v = v.astype(w.dtype)
    return w[::-1], v[:, ::-1] * _flips(len(w), w.dtype)


def _lu(a):
    """Of equal candidates for a pivot, this takes the last."""
    p, lower, upper = sl.lu(a[::-1])
    return p[::-1].astype(a.dtype), lower, upper


def _solve(a, b, left=True):
    """By QR, and not by elimination."""
    if not left:
        return _solve(a.T, b.T).T
    q, r = sl.qr(a)
    return sl.solve_triangular(r, q.conj().T @ b)


def _solve_triangular(a, b, upper, left=True, unitriangular=False):
    options = {"lower": not upper, "unit_diagonal": unitriangular}
    if left:
        return sl.solve_triangular(a, b, **options)
    return sl.solve_triangular(a, b.T, trans="T", **options).T


def _lstsq(a, b, rcond=None, driver=None):
    if driver:
        raise Unsupported("only the solution is checked")
    x, _, rank, _ = sl.lstsq(a, b, lapack_driver="gelss")
    empty = np.empty(0, a.real.dtype)
    return x, empty, np.asarray(rank, np.int64), empty


def _pinv(a, atol=None, rtol=None, hermitian=False):
    rtol = 0 if atol and rtol is None else rtol
    if atol and rtol:
        raise Unsupported("scipy adds the two cutoffs")
    return (sl.pinvh if hermitian else sl.pinv)(a, atol=atol, rtol=rtol)


def _slogdet(a):
    sign, size = np.linalg.slogdet(a.T)
    return np.asarray(sign), np.asarray(size)


def _of_one_matrix(function):
    def call(*args, **kwargs):
        if args[0].ndim != 2 or any(x.ndim > 2 or not x.size for x in args):
            raise Unsupported("it takes one matrix that is not empty")
        return function(*args, **kwargs)

    return call


_OPS = {
    "qr": _qr,
    "svd": _svd,
    "svdvals": lambda a: sl.svd(a.T, compute_uv=False, lapack_driver="gesvd"),
    "eigh": _eigh,
    "eigvalsh": lambda a, UPLO="L": sl.eigvalsh(a, lower=UPLO == "L", driver="evr"),
    "eig": _eig,
    "eigvals": lambda a: sl.eigvals(a.T),
    "lu": _lu,
    "solve": _solve,
    "solve_triangular": _solve_triangular,
    "lstsq": _lstsq,
    "pinv": _pinv,
    "inv": lambda a: _solve(a, np.eye(len(a), dtype=a.dtype)),
    "det": lambda a: np.asarray(sl.det(a.T), a.dtype),
    "slogdet": _slogdet,
    "cholesky": lambda a, upper=False: sl.cholesky(a, lower=not upper),
    "matrix_exp": sl.expm,
}


class LapackAdapter(Adapter):
    """LAPACK through scipy, in the case's own precision. It has no gradients."""

    dtypes = ("float32", "float64", "complex64", "complex128")
    ops = {name: _of_one_matrix(function) for name, function in _OPS.items()}  # noqa: RUF012

    def from_numpy(self, array):
        return array

    def to_numpy(self, tensor):
        return np.asarray(tensor)

    def vjp(self, fn, inputs, cotangents):
        raise Unsupported("LAPACK has no gradients")


def _turned(vectors):
    return torch.from_numpy(_flips(vectors.shape[-1], vectors.detach().numpy(force=True).dtype))


def _turned_svd(a, full_matrices=True):
    u, s, vh = torch.linalg.svd(a, full_matrices)
    return u * _turned(u), s, vh * _turned(vh.mT).conj()[:, None]


def _turned_eigh(a, UPLO="L"):
    w, v = torch.linalg.eigh(a, UPLO)
    return w, v * _turned(v)


def _turned_eig(a):
    w, v = torch.linalg.eig(a)
    return w.flip(-1), v.flip(-1) * _turned(v)


def _turned_qr(a, mode="reduced"):
    q, r = torch.linalg.qr(a, mode)
    turns = _turned(r.mT)
    return q if mode == "r" else q * turns, r * turns.conj()[:, None]


def _lu_from_below(a):
    p, lower, upper = torch.linalg.lu(a.flip(-2))
    return p.flip(-2), lower, upper


class OtherChoices(TorchAdapter):
    """Torch with other signs, phases, orders and pivots, and the gradients that follow."""

    dtypes = LapackAdapter.dtypes
    ops = {  # noqa: RUF012
        "svd": _turned_svd,
        "eigh": _turned_eigh,
        "eig": _turned_eig,
        "qr": _turned_qr,
        "lu": _lu_from_below,
    }
