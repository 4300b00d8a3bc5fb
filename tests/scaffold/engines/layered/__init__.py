"""A package with stateful op classes in submodules that it does not import itself."""

from layered.tensor import Tensor, tensor

__all__ = ["Tensor", "tensor"]
__version__ = "1.2"
