"""The C code that all kernels share, and the system's libraries that they call."""

import ctypes
import os
import platform
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ctypes.util import find_library
from functools import cache
from typing import Any

from harness.engine import dtypes
from harness.engine.compiler.codegen import c_text
from harness.engine.compiler.toolchain import Toolchain
from harness.engine.dtypes import DType
from harness.engine.errors import CompileError

_PARTS = ("kernel.h", "math.c", "tiles.c", "loops.c", "products.c", "positions.c")
_BINARY = ("pow", "atan2", "hypot", "fmod")
_VECTOR_ABIS = {16: "b", 32: "d", 64: "e"}  # the letters in the names of glibc's vector functions


def address(function: Any) -> int:
    return ctypes.cast(function, ctypes.c_void_p).value or 0


class Runtime:
    def __init__(self, toolchain: Toolchain) -> None:
        self.toolchain = toolchain
        source = "\n".join(f'#line 1 "{name}"\n{c_text(name)}' for name in _PARTS)
        try:
            self._library = toolchain.library(source, ("-fno-strict-aliasing", "-fopenmp"))
        except CompileError:  # clang often comes without OpenMP
            self._library = toolchain.library(source, ("-fno-strict-aliasing",))
        self.has_threads = bool(self._number("has_threads"))
        self._scalars = ctypes.CDLL("libm.so.6" if _has_glibc() else find_library("m"))
        self._vectors = None
        if _has_glibc() and platform.machine() == "x86_64":
            with suppress(OSError):
                self._vectors = ctypes.CDLL("libmvec.so.1")

    def _number(self, name: str) -> int:
        return ctypes.c_int64.in_dll(self._library, name).value

    def entry(self, name: str, arguments: int) -> Callable[..., int]:
        """Every argument is an address or a 64-bit integer."""
        function = getattr(self._library, name)
        function.argtypes, function.restype = [ctypes.c_void_p] * arguments, ctypes.c_int64
        return function  # type: ignore[no-any-return]

    def math_function(self, op: str, dtype: DType) -> tuple[int, int]:
        """The two addresses of a `function` in kernel.h."""
        name, c_type = (op, "double") if dtype == dtypes.float64 else (f"{op}f", "float")
        width = self._number("vector_bytes")
        vector_name = f"_ZGV{_VECTOR_ABIS[width]}N{width // dtype.itemsize}v_{name}"
        if vector := getattr(self._vectors, vector_name, None):
            return address(self._library[f"map_vectors_{c_type}"]), address(vector)
        mapper = f"map_pairs_{c_type}" if op in _BINARY else f"map_{c_type}"
        return address(self._library[mapper]), address(self._scalars[name])


@cache
def runtime(toolchain: Toolchain) -> Runtime:
    return Runtime(toolchain)


def _has_glibc() -> bool:
    return sys.platform == "linux" and "CS_GNU_LIBC_VERSION" in os.confstr_names


@cache
def gemm(dtype: DType) -> int:
    """SciPy publishes the functions of its BLAS for compiled code to call."""
    from scipy.linalg import cython_blas

    capsule = cython_blas.__pyx_capi__["dgemm" if dtype == dtypes.float64 else "sgemm"]
    python, text, item = ctypes.pythonapi, ctypes.c_char_p, ctypes.py_object
    name = ctypes.PYFUNCTYPE(text, item)(("PyCapsule_GetName", python))
    pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, item, text)(("PyCapsule_GetPointer", python))
    return int(pointer(capsule, name(capsule)))


@cache
def _blas_libraries() -> list[Any]:
    from threadpoolctl import ThreadpoolController

    return list(ThreadpoolController().select(user_api="blas").lib_controllers)


_blas_lock = threading.RLock()


@contextmanager
def blas_on_one_thread() -> Iterator[None]:
    """Keeps BLAS on one thread, since the engine's threads already use all the cores."""
    with _blas_lock:
        threaded = [(blas, n) for blas in _blas_libraries() if (n := blas.get_num_threads()) != 1]
        for library, _ in threaded:
            library.set_num_threads(1)
        try:
            yield
        finally:
            for library, count in threaded:
                library.set_num_threads(count)


_loaded_in = os.getpid()


def available_threads() -> int:
    if os.getpid() != _loaded_in:
        return 1  # OpenMP hangs in a forked child
    asked = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    if asked.isdecimal() and int(asked):
        return int(asked)
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
