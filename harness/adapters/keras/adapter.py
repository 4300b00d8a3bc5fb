"""`keras.ops` on one backend. Keras is imported at first use, once the backend is chosen."""

import os
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from harness.adapters.base import Function, Pulled
from harness.adapters.gradient_tape import import_quietly
from harness.adapters.keras.backends import BUILT_IN_BACKENDS, PLUGGABLE_BACKENDS, Backend
from harness.adapters.keras.layers import LAYERS
from harness.adapters.keras.linalg import LINALG
from harness.adapters.keras.ops import OPS
from harness.adapters.keras.signals import SIGNALS
from harness.adapters.keras.statistics import STATISTICS
from harness.adapters.keras.training import TRAINING
from harness.adapters.keras.updates import UPDATES
from harness.adapters.tables.table import TableAdapter, limit
from harness.core.dtypes import ALL, COMPLEX, Array
from harness.core.errors import HarnessError, suggestion

_KNOWN = (*BUILT_IN_BACKENDS, *PLUGGABLE_BACKENDS)
# The errors in which Keras itself states a limit.
_REFUSALS = (r"`strides > 1` not supported in conjunction with `dilation_rate > 1`",)


class KerasAdapter(TableAdapter):
    name = "keras"
    _table = OPS | LAYERS | TRAINING | LINALG | SIGNALS | STATISTICS | UPDATES
    _chosen = ""

    def choose(self, option: str) -> None:
        limit(option in _KNOWN, f"Keras has no such backend. {suggestion(option, _KNOWN)}")
        limit(not self._chosen, "two backends are named. Keep one.")
        self._chosen = option

    @cached_property
    def _keras(self) -> Any:
        keras = _import_keras(self._chosen)
        if "KERAS_X64_MODE" not in os.environ and keras.config.backend() in BUILT_IN_BACKENDS:
            keras.config.set_x64_mode("explicit_x64")
        return keras

    @cached_property
    def _backend(self) -> Backend:
        return BUILT_IN_BACKENDS.get(self._keras.config.backend(), Backend)(self._keras)

    @cached_property
    def _roots(self) -> Mapping[str, object]:  # type: ignore[override]
        return {"keras": self._keras, "ops": self._keras.ops}

    @cached_property
    def _refusals(self) -> Collection[str]:  # type: ignore[override]
        return (*_REFUSALS, *self._backend.refusals)

    @cached_property
    def version(self) -> str:  # type: ignore[override]
        return str(self._keras.__version__)

    @cached_property
    def device(self) -> str:  # type: ignore[override]
        """As "jax 0.10.2, cpu". A repro script reads the backend's name from its start."""
        backend = f"{self._keras.config.backend()} {self._backend.version}".strip()
        return ", ".join(filter(None, [backend, self._backend.device]))

    @cached_property
    def dtypes(self) -> Collection[str]:  # type: ignore[override]
        # int64 stays even where Keras narrows it, since every index is one.
        return [name for name in ALL if name != "float64" or not self._narrows]

    @cached_property
    def _complex_dtypes(self) -> Collection[str]:  # type: ignore[override]
        if self._keras.config.backend() not in BUILT_IN_BACKENDS:
            return ()
        return [name for name in COMPLEX if name != "complex128" or not self._narrows]

    @cached_property
    def conjugates_gradients(self) -> bool:  # type: ignore[override]
        return self._backend.conjugates_gradients

    @cached_property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        notes = list(self._backend.notes)
        if self._narrows:
            notes.append('keras narrows 64-bit dtypes to 32 bits, as its x64 mode is "off"')
        elif self._keras.config.backend() != "tensorflow":
            notes.append('keras keeps 64-bit dtypes: its x64 mode is "explicit_x64", and not "off"')
        return notes

    @cached_property
    def second_order(self) -> bool:  # type: ignore[override]
        return self._backend.second_order

    @cached_property
    def compiles(self) -> bool:  # type: ignore[override]
        return self._backend.compiles

    @property
    def _narrows(self) -> bool:
        return bool(self._keras.config.x64_mode() == "off")

    def from_numpy(self, array: Array) -> Any:
        return self._backend.from_numpy(array)

    def to_numpy(self, tensor: Any) -> Array:
        return self._backend.to_numpy(tensor)

    def vjp(self, fn: Function, inputs: Sequence[Any], cotangents: Sequence[Any]) -> Pulled:
        with self._heeding_refusals():
            return self._backend.vjp(fn, inputs, cotangents)

    def jvp(self, fn: Function, inputs: Sequence[Any], tangents: Sequence[Any]) -> Pulled:
        limit(self.second_order, "this backend of Keras is checked without gradients")
        with self._heeding_refusals():
            pushed: Pulled = self._keras.ops.jvp(fn, tuple(inputs), tuple(tangents))
        return pushed

    def vjp_twice(
        self, fn: Function, inputs: Sequence[Any], first: Sequence[Any], second: Sequence[Any]
    ) -> Pulled:
        with self._heeding_refusals():
            return self._backend.vjp_twice(fn, inputs, first, second)

    def accumulate(self, fn: Function, inputs: Sequence[Any], rounds: Sequence[Any]) -> Pulled:
        with self._heeding_refusals():
            return self._backend.accumulate(fn, inputs, rounds)

    def assign(self, tensor: Any, source: Any) -> None:
        self._backend.assign(tensor, source)

    def seed(self, seed: int) -> None:
        self._keras.utils.set_random_seed(seed % 2**31)

    def _parameter(self, tensor: Any) -> Any:
        return self._backend._parameter(tensor)

    def _dtype(self, name: str) -> Any:
        return name


def _import_keras(backend: str) -> Any:
    """On the given backend, or else on the one that its user has configured."""
    if backend:
        os.environ["KERAS_BACKEND"] = backend
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # or JAX takes 75% of a GPU
    try:
        keras = import_quietly("keras")
    except (ImportError, ValueError) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "keras":
            raise
        which = f"the backend {backend}" if backend else "the backend that it is configured for"
        raise HarnessError(
            f"keras cannot start on {which}: {str(error).rstrip('.')}. Install what is missing, "
            f"name an interpreter that has it with --python, or choose keras:BACKEND among "
            f"{', '.join(_KNOWN)}."
        ) from None
    if backend and keras.config.backend() != backend:
        raise HarnessError(
            f"keras already runs on {keras.config.backend()} in this process, and cannot change "
            f"to {backend}. Give this side a process of its own with --python or "
            "--reference-python."
        )
    return keras
