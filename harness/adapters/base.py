"""The interface between the harness and a framework. Needs only numpy."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeAlias

import numpy as np

from harness.adapters.description import Computation, Description
from harness.adapters.in_place import is_update, update_op
from harness.core.dtypes import ALL, Array, numpy_dtype
from harness.core.expr.plain_values import OPERATORS

Function: TypeAlias = Callable[..., Any]
Pulled: TypeAlias = tuple[Sequence[Any], Sequence[Any]]

_OPERATORS: dict[str, Function] = {**OPERATORS, "abs": operator.abs, "getitem": operator.getitem}
_SPECIAL_METHODS = {name: f"__{op.__name__.rstrip('_')}__" for name, op in _OPERATORS.items()}


class Unsupported(Exception):
    """Raised by an adapter to declare a limit. No other exception is ever taken for one."""


class Adapter(ABC):
    """A framework, as the harness sees it. Three methods are required; all else is optional.

    An op is looked for in `ops`, then in `namespaces`, then among the tensor's operators and
    methods. It is called as torch's function of that name would be. Only `ops` can hold an op
    whose name is neither torch's nor the bundled catalogue's.
    """

    name = ""
    """What specs call this framework. The default is the class's name."""
    version = ""
    device = ""
    """Where the ops run, and in which mode, for the results to record."""
    notes: Sequence[str] = ()
    """What a reader of the results must know, such as a fallback that was taken."""
    ops: Mapping[str, Function | None] = {}
    """Single ops by torch's names; None hides one. A subclass's entries add to its parents'."""
    namespaces: Sequence[object] = ()
    """Modules whose functions have torch's names and parameters."""
    renames: Mapping[str, str] = {}
    """The framework's keywords by torch's, as in {"dim": "axis"}, for ops that lack torch's."""
    dtypes: Collection[str] = ALL
    """The dtypes that the framework has. Cases in any other are unsupported.

    The default is every real one. Name complex64 or complex128 to get complex cases."""
    conjugates_gradients = True
    """Whether `vjp` gives g * conj(f'(z)) for a complex z, as torch does. Jax gives g * f'(z)."""
    zero_dim = True
    """Whether it has 0-d tensors. If not, shape (1,) may stand for a 0-d result."""
    second_order = False
    """Whether `vjp` can be called inside the function given to `vjp`."""
    compiles = False
    """Whether each new shape or parameter costs a compilation. `quick` then has fewer of those."""
    aliases_like_torch = False
    """Whether a result is a view only where torch's is, and `vjp` takes views as its inputs."""
    _complex_dtypes: Collection[str] = ()  # of a built-in adapter; see `declared_dtypes`
    updates_in_place = False
    """Whether its tensors take `y[i] = v` and `y += v`, and its ops have forms such as `add_`."""
    views_write_through = False
    """Whether an update of a slice or a permutation reaches its base, and the other way round."""
    _taken_options: tuple[str, ...] = ()  # those that `choose` has accepted

    @abstractmethod
    def from_numpy(self, array: Array) -> Any:
        """A tensor with this array's shape, dtype and values. It may share the array's memory."""

    @abstractmethod
    def to_numpy(self, tensor: Any) -> Array:
        """The tensor's values, in its own dtype."""

    @abstractmethod
    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        """`(outputs, gradients)`: the tuple `fn(*inputs)`, and a gradient for each input.

        There is a cotangent for each output. A gradient of None stands for zeros.
        """

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        """Forward mode: the tuple `fn(*inputs)`, and a tangent for each of those outputs.

        There is a tangent for each input. An output's tangent of None stands for zeros.
        """
        raise Unsupported("the adapter has no jvp method")

    def vmap(self, fn: Function, inputs: Sequence[Any], axes: Sequence[int]) -> Sequence[Any]:
        """The outputs of `fn` for each example, with the batch as their first axis.

        Each input has its examples along its own axis. `fn` closes over what they all share.
        """
        raise Unsupported("the adapter has no vmap method")

    def accumulate(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        """As `vjp`, once for each list of cotangents in `rounds`, adding up as `.grad` does."""
        raise Unsupported("the adapter does not accumulate gradients")

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        """As `vjp` for the `second` cotangents, after a backward pass through the same graph."""
        raise Unsupported("the adapter has no vjp_twice method")

    def assign(self, tensor: Any, source: Any) -> None:
        """Write `source` into `tensor` in place and forget its gradient, as an optimiser does."""
        raise Unsupported("the adapter has no assign method")

    def seed(self, seed: int) -> None:
        """Restart the stream that random ops draw from."""
        raise Unsupported("the adapter has no seed method")

    def structure(self, computation: Computation) -> Sequence[Description]:
        """How the framework computes forward; and then backward, if there are cotangents."""
        raise Unsupported("the adapter has no structure method")

    def choose(self, option: str) -> None:
        """Take one option of `--subject NAME:OPTION,OPTION`, or say why not by `Unsupported`."""
        raise Unsupported("it takes no options.")

    def find_op(self, name: str) -> Function | None:
        """The framework's op for torch's `name`, or None if it has none."""
        for owner in (self, *type(self).__mro__):
            entries = vars(owner).get("ops", {})
            entries = entries if isinstance(entries, Mapping) else self.ops  # a property
            if name in entries:
                found: Function | None = entries[name]
                return found
        return self._own_op(name)

    def _own_op(self, name: str) -> Function | None:
        if self.updates_in_place and is_update(name):
            return update_op(name, self.namespaces, self._tensor_type()) or self._named_op(name)
        return self._named_op(name)

    def _tensor_type(self) -> type:
        sample = next((dtype for dtype in ("float32", *ALL) if dtype in self.dtypes), "float32")
        return type(self.from_numpy(np.ones(1, numpy_dtype(sample))))

    def _named_op(self, name: str) -> Function | None:
        for namespace in self.namespaces:
            function: Function | None = getattr(namespace, name, None)
            if callable(function) and not isinstance(function, type):
                return function
        tensor_type, special = self._tensor_type(), _SPECIAL_METHODS.get(name)
        # Not by getattr, which finds `object`'s comparisons and the metaclass's `|`.
        if any(vars(owner).get(special or "") for owner in tensor_type.__mro__[:-1]):
            return _OPERATORS[name]
        method = getattr(tensor_type, name, None)
        return method if callable(method) else None

    def _lists(self, name: str) -> bool:
        """Whether the adapter names this op itself, elsewhere than in `ops`."""
        return False

    @property
    def _stock(self) -> "Adapter | None":
        """The plain adapter that this one adds ops to, if running the others would test nothing."""
        return None

    def _scaffold_op(self, name: str) -> Function | None:
        """The op to use where it only sets up the test of another."""
        return self.find_op(name)

    def _cotangent(self, array: Array) -> Any:
        return self.from_numpy(array)

    def _parameter(self, tensor: Any) -> Any:
        """The tensor, made such that `vjp` hands this very object to the op in every call."""
        return tensor

    def _replayed(self, key: Hashable, compute: Function, tensors: Sequence[Any]) -> Sequence[Any]:
        """`compute(*tensors)`, perhaps by the program that an earlier call with this key made."""
        results: Sequence[Any] = compute(*tensors)
        return results

    def _as_one_graph(self, statement: Function) -> Function:
        """Under a compiler, `statement` with all the ops that it calls compiled together."""
        return statement

    def _poisoning_memory(self) -> AbstractContextManager[Any]:
        """Meanwhile, memory that is allocated but not written holds values that show."""
        return nullcontext()

    def _flushing_denormals(self) -> AbstractContextManager[Any]:
        """Meanwhile, the processor reads and writes denormal numbers as zeros."""
        raise Unsupported("the framework cannot be told to flush denormals")

    def _close(self) -> None:
        """End any process that the adapter started."""
        return

    def _dtype(self, name: str) -> Any:
        tensor = self.from_numpy(np.ones(1, numpy_dtype(name)))
        if not hasattr(tensor, "dtype"):
            raise Unsupported("a tensor has no dtype attribute, to pass a dtype as an argument")
        return tensor.dtype

    def _lacks_kernel(self, error: Exception) -> bool:
        """Whether the framework said that it has the op, but not this dtype or derivative."""
        return False

    def _device_lacks(self, error: Exception, dtypes: Collection[str]) -> bool:
        """Whether the framework said that its device has no kernel for operands of these dtypes."""
        return False

    def _free_gigabytes(self) -> float:
        """Of the device's memory. 0 stands for not known."""
        return 0

    def _disturb(self, tensor: Any, in_value: Function | None, in_gradient: Function | None) -> Any:
        """Add `in_value(array)` to a tensor, and `in_gradient(array)` to its cotangent.

        The judge uses this on the reference, to learn what rounding a formula's steps can do.
        """
        if in_value is None:
            return tensor
        return tensor + self.from_numpy(in_value(self.to_numpy(tensor)))


def declared_dtypes(adapter: Adapter) -> tuple[str, ...]:
    """A subclass of a built-in adapter has ops of its own, so it must name complex itself."""
    is_built_in = type(adapter).__module__.startswith("harness.")
    return (*adapter.dtypes, *(adapter._complex_dtypes if is_built_in else ()))
