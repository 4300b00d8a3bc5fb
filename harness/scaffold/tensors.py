"""Finds how an engine's tensors are built and read."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from harness.adapters.doctor.conversions import PREFERRED, sample
from harness.core.dtypes import Array
from harness.core.errors import HarnessError, suggestion
from harness.scaffold.importing import is_name
from harness.scaffold.members import Engine, Member
from harness.scaffold.reflection import attributes_of, failed, parameters_of, try_call
from harness.scaffold.vocabulary import BACKWARD, FACTORIES, TENSOR_NAMES, TRANSFORMS, plain

_ARGUMENTS = ("{0}", "{0}.tolist()", "{0}.ravel().tolist(), {0}.shape")
_DTYPE_ARGUMENTS = (", dtype={0}.dtype", ", dtype={0}.dtype.name", ", dtype={0}.dtype.type")
# Attributes come first, as methods may convert, or refuse a tensor that has a gradient.
_ATTRIBUTES = ("data", "array", "value", "values", "val")
_METHODS = ("numpy", "detach().numpy", "to_numpy", "toarray", "to_array", "asnumpy", *_ATTRIBUTES)
_CONVERSIONS = (
    *("np.asarray({0})", "np.asarray({0}.data)", "np.asarray({0}.data())"),
    *("np.reshape({0}.data, {0}.shape)", "np.array({0}.tolist())"),
)


@dataclass(frozen=True)
class Tensors:
    """One way to make the engine's tensors from arrays and to read them back, as source text."""

    engine: Engine
    maker: str  # empty where tensors are numpy's own arrays
    arguments: str  # in this and the reader, {0} stands for what is converted
    reader: str
    kind: str  # the class of every tensor
    box: type | None = None  # what a functional engine wraps an array in

    def make(self, array: str, *more: str, maker: str = "") -> str:
        arguments = ", ".join([self.arguments.format(array), *more])
        return f"{maker or self.maker}({arguments})" if self.maker else array

    def read(self, tensor: str) -> str:
        return self.reader.format(tensor)

    def of(self, array: Array) -> Any:
        return self.engine.evaluate(self.make("array"), array=array)

    def array(self, tensor: Any) -> Array:
        return np.array(self.engine.evaluate(self.read("tensor"), tensor=tensor))

    def like(self, array: Array) -> Any:
        """A tensor of a copy of the array, in float64 if the engine refuses its floats."""
        tensor = try_call(self.of, array.copy())
        return self.of(array.astype(np.float64)) if failed(tensor) else tensor

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, self.engine.evaluate(self.kind))

    def sample(self, *shape: int) -> Any:
        """Ordinary values, inside the domain of most ops."""
        values = np.linspace(0.125, 0.875, np.prod(shape, dtype=int)).reshape(shape)
        return self.like(values.astype(np.float32))

    @cached_property
    def tell_shapes(self) -> bool:
        return try_call(lambda: len(self.sample(2, 3, 4).shape) == 3) is True

    @cached_property
    def kept_dtypes(self) -> list[str]:
        # Numpy has no bfloat16, so only an engine that names it can mean to support it.
        names = [n for n in PREFERRED if n != "bfloat16" or self.engine.mentions("bfloat16")]
        call, made = self.engine.guard.call, self.make("array")
        return [n for n in names if call((f"{made} in {n}",), self._keeps, n) is True]

    def _keeps(self, dtype: str) -> bool:
        back = self.array(self.of(sample(dtype)))
        return back.dtype.name == dtype and np.array_equal(back, sample(dtype))


def ways_to_tensors(engine: Engine) -> Iterator[Tensors]:
    """Each way that takes an array there and back, the likeliest first."""
    for maker in _makers(engine):
        takes_dtype = any(param.name == "dtype" for param in parameters_of(engine.evaluate(maker)))
        for form in _ARGUMENTS:
            forms = [form + dtype for dtype in ("", *_DTYPE_ARGUMENTS * takes_dtype)]
            ways = [way for arguments in forms for way in _readable(engine, maker, arguments)]
            yield from sorted(ways, key=lambda way: -len(way.kept_dtypes))[:3]
            if ways:
                break


def as_plain_arrays(engine: Engine) -> Tensors:
    """A functional engine may take numpy's arrays, and wrap them only while it differentiates."""
    seen: list[Any] = []
    for member in engine.members:
        if member.name in TRANSFORMS:
            try_call(try_call(member.value, seen.append), np.ones(2))
            try_call(member.value, seen.append, np.ones(2))
    box = type(seen[0]) if seen else None
    return Tensors(engine, "", "{0}", "{0}", "(np.ndarray, np.generic)", box)


def _makers(engine: Engine) -> Iterator[str]:
    classes = engine.classes
    if engine.class_name:
        chosen = vars(engine.module).get(engine.class_name)
        found = [Member(engine.class_name, chosen, engine.module)] if callable(chosen) else []
        found = found or [cls for cls in classes if cls.name == engine.class_name][:1]
        if not found:
            known = suggestion(engine.class_name, (cls.name for cls in classes))
            raise HarnessError(f'{engine.name}: no class named "{engine.class_name}". {known}')
    else:
        found = sorted(filter(_tensor_score, classes), key=_tensor_score, reverse=True)[:4]
    factories = [m for m in engine.members if m.name in FACTORIES and inspect.isroutine(m.value)]
    for member in found:
        yield (name := engine.refer(member, by_itself=True))
        for method in FACTORIES:
            if inspect.isroutine(getattr(member.value, method, None)):
                yield f"{name}.{method}"
        if member is found[0]:
            yield from map(engine.refer, factories)


def _tensor_score(member: Member) -> int:
    """How much a class looks like the tensor class. One with a forward method is likely an op."""
    names = set(map(plain, dir(member.value)))
    named = plain(member.name) in TENSOR_NAMES
    computes = any(hasattr(member.value, name) for name in ("__add__", "__mul__", "relu", "tanh"))
    differentiates = any(map(BACKWARD.fullmatch, names)) and not names & {"forward", "compute"}
    if not (named or computes or differentiates) or issubclass(member.value, tuple | list | str):
        return 0
    return 4 * named + 3 * computes + 3 * differentiates + (plain(member.name) == "tensor")


def _readable(engine: Engine, maker: str, arguments: str) -> Iterator[Tensors]:
    for array in (sample("float32"), sample("float64")):
        tensor = engine.attempt(f"{maker}({arguments.format('array')})", array=array)
        if not failed(tensor):
            break
    kind = _class_of(engine, tensor)
    if kind is None:
        return
    others = sorted(filter(is_name, attributes_of(tensor)), key=lambda name: name[0] == "_")
    readers = [f"{{0}}.{name}" for name in _ATTRIBUTES] + [f"{{0}}.{name}()" for name in _METHODS]
    readers += [*_CONVERSIONS, *(f"{{0}}.{name}" for name in others if name not in _ATTRIBUTES)]
    for reader in readers:
        back = engine.attempt(reader.format("tensor"), tensor=tensor)
        if type(back) is np.ndarray and back.dtype != object and np.array_equal(back, array):
            yield Tensors(engine, maker, arguments, reader, kind)


def _class_of(engine: Engine, tensor: Any) -> str | None:
    """The tensor's most general class in the engine: a result may not be of its input's class."""
    members = {member.value: member for member in reversed(engine.classes)}
    named = [members[cls] for cls in type(tensor).__mro__ if cls in members]
    computing = [member for member in named if hasattr(member.value, "__add__")] or named[:1]
    return engine.refer(computing[-1], by_itself=True) if computing else None
