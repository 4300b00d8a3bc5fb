"""The engine's functions, under torch's names. Each module lists its own in `__all__`."""

# ruff: noqa: F403

from harness.engine.functions import (
    activations,
    arithmetic,
    comparisons,
    convolution,
    creation,
    cumulative,
    diagonals,
    einstein,
    indexing,
    interpolation,
    layout,
    losses,
    normalization,
    ordering,
    padding,
    patches,
    pooling,
    products,
    reductions,
    sampling,
    sequences,
    subscripts,
    unary,
)
from harness.engine.functions.activations import *
from harness.engine.functions.arithmetic import *
from harness.engine.functions.comparisons import *
from harness.engine.functions.convolution import *
from harness.engine.functions.creation import *
from harness.engine.functions.cumulative import *
from harness.engine.functions.diagonals import *
from harness.engine.functions.einstein import *
from harness.engine.functions.indexing import *
from harness.engine.functions.interpolation import *
from harness.engine.functions.layout import *
from harness.engine.functions.losses import *
from harness.engine.functions.normalization import *
from harness.engine.functions.ordering import *
from harness.engine.functions.padding import *
from harness.engine.functions.patches import *
from harness.engine.functions.pooling import *
from harness.engine.functions.products import *
from harness.engine.functions.reductions import *
from harness.engine.functions.sampling import *
from harness.engine.functions.sequences import *
from harness.engine.functions.subscripts import *
from harness.engine.functions.unary import *

__all__: list[str] = []
__all__ += activations.__all__
__all__ += arithmetic.__all__
__all__ += comparisons.__all__
__all__ += convolution.__all__
__all__ += creation.__all__
__all__ += cumulative.__all__
__all__ += diagonals.__all__
__all__ += einstein.__all__
__all__ += indexing.__all__
__all__ += interpolation.__all__
__all__ += layout.__all__
__all__ += losses.__all__
__all__ += normalization.__all__
__all__ += ordering.__all__
__all__ += padding.__all__
__all__ += patches.__all__
__all__ += pooling.__all__
__all__ += products.__all__
__all__ += reductions.__all__
__all__ += sampling.__all__
__all__ += sequences.__all__
__all__ += subscripts.__all__
__all__ += unary.__all__
