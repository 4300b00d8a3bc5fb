"""Scatters that add in float32 and in no fixed order, as atomic additions on a GPU do."""

import torch

from .common import kernel, require


def _shuffled_add(base, places, terms):
    """`base`, with each row of `terms` added to the row that `places` names."""
    order = torch.randperm(len(places), generator=torch.Generator().manual_seed(len(places)))
    return base.clone(memory_format=torch.contiguous_format).index_add_(
        0, places[order], terms[order]
    )


@kernel
def _take_rows(table, places):
    def backward(g):
        return _shuffled_add(torch.zeros_like(table), places, g), None

    return table.index_select(0, places), backward


@kernel
def _add_rows(base, places, terms):
    require(len(places) == len(terms), "the index and the source differ in length")
    return _shuffled_add(base, places, terms), lambda g: (g, None, g[places])


def _flat_places(x, dim, index):
    """For each element of `index`, the place in the flattened `x` that it stands for."""
    return torch.arange(x.numel()).reshape(x.shape).gather(dim, index).flatten()


@kernel
def embedding(index, weight, padding_idx=None, scale_grad_by_freq=False):
    places = index.flatten().long()

    def backward(g):
        terms = g.reshape(len(places), weight.shape[1])
        if scale_grad_by_freq:
            terms = terms / places.bincount()[places, None]
        gradient = _shuffled_add(torch.zeros_like(weight), places, terms)
        if padding_idx is not None:
            gradient[padding_idx] = 0
        return None, gradient

    return torch.nn.functional.embedding(index, weight), backward


def index_select(x, dim, index):
    require(index.ndim <= 1, "the index is no vector")
    rows = _take_rows(torch.atleast_1d(x).movedim(dim, 0), index.flatten()).movedim(0, dim)
    return rows if x.ndim else rows.reshape([])


def gather(x, dim, index):
    return _take_rows(x.flatten(), _flat_places(x, dim, index)).reshape(index.shape)


def index_add(x, dim, index, source, alpha=1):
    terms = source.movedim(dim, 0) * alpha
    return _add_rows(x.movedim(dim, 0), index.flatten(), terms).movedim(0, dim)


def scatter_add(x, dim, index, src):
    terms = src[tuple(map(slice, index.shape))].flatten()
    return _add_rows(x.flatten(), _flat_places(x, dim, index), terms).reshape(x.shape)
