"""The engine's functions, under torch's names. Each module lists its own in `__all__`."""

# ruff: noqa: F403

from typing import TYPE_CHECKING

from harness.engine.functions import (
    activations,
    arithmetic,
    blocks,
    comparisons,
    complex_numbers,
    convolution,
    creation,
    ctc,
    cumulative,
    decompositions,
    diagonals,
    distances,
    einstein,
    fourier,
    grids,
    indexing,
    interpolation,
    layout,
    linear_systems,
    local_norms,
    losses,
    margin_losses,
    normalization,
    number_formats,
    ordering,
    padding,
    patches,
    pooling,
    products,
    ranges,
    reductions,
    sampling,
    searching,
    segments,
    sequences,
    special,
    spectrograms,
    statistics,
    subscripts,
    unary,
    unpooling,
    updates,
)
from harness.engine.functions.activations import *
from harness.engine.functions.arithmetic import *
from harness.engine.functions.blocks import *
from harness.engine.functions.comparisons import *
from harness.engine.functions.complex_numbers import *
from harness.engine.functions.convolution import *
from harness.engine.functions.creation import *
from harness.engine.functions.ctc import *
from harness.engine.functions.cumulative import *
from harness.engine.functions.decompositions import *
from harness.engine.functions.diagonals import *
from harness.engine.functions.distances import *
from harness.engine.functions.einstein import *
from harness.engine.functions.fourier import *
from harness.engine.functions.grids import *
from harness.engine.functions.indexing import *
from harness.engine.functions.interpolation import *
from harness.engine.functions.layout import *
from harness.engine.functions.linear_systems import *
from harness.engine.functions.local_norms import *
from harness.engine.functions.losses import *
from harness.engine.functions.margin_losses import *
from harness.engine.functions.normalization import *
from harness.engine.functions.number_formats import *
from harness.engine.functions.ordering import *
from harness.engine.functions.padding import *
from harness.engine.functions.patches import *
from harness.engine.functions.pooling import *
from harness.engine.functions.products import *
from harness.engine.functions.ranges import *
from harness.engine.functions.reductions import *
from harness.engine.functions.sampling import *
from harness.engine.functions.searching import *
from harness.engine.functions.segments import *
from harness.engine.functions.sequences import *
from harness.engine.functions.special import *
from harness.engine.functions.spectrograms import *
from harness.engine.functions.statistics import *
from harness.engine.functions.subscripts import *
from harness.engine.functions.unary import *
from harness.engine.functions.unpooling import *
from harness.engine.functions.updates import *

NAMES: list[str] = []
NAMES += activations.__all__
NAMES += arithmetic.__all__
NAMES += blocks.__all__
NAMES += comparisons.__all__
NAMES += complex_numbers.__all__
NAMES += convolution.__all__
NAMES += creation.__all__
NAMES += ctc.__all__
NAMES += cumulative.__all__
NAMES += decompositions.__all__
NAMES += diagonals.__all__
NAMES += distances.__all__
NAMES += einstein.__all__
NAMES += fourier.__all__
NAMES += grids.__all__
NAMES += indexing.__all__
NAMES += interpolation.__all__
NAMES += layout.__all__
NAMES += linear_systems.__all__
NAMES += local_norms.__all__
NAMES += losses.__all__
NAMES += margin_losses.__all__
NAMES += normalization.__all__
NAMES += number_formats.__all__
NAMES += ordering.__all__
NAMES += padding.__all__
NAMES += patches.__all__
NAMES += pooling.__all__
NAMES += products.__all__
NAMES += ranges.__all__
NAMES += reductions.__all__
NAMES += sampling.__all__
NAMES += searching.__all__
NAMES += sequences.__all__
NAMES += special.__all__
NAMES += spectrograms.__all__
NAMES += statistics.__all__
NAMES += subscripts.__all__
NAMES += unary.__all__
NAMES += updates.__all__
NAMES += unpooling.__all__
NAMES += segments.__all__

if not TYPE_CHECKING:  # mypy would read a computed `__all__` as empty
    __all__ = NAMES
