"""Settings that make JAX compile sooner, and leave the code that it compiles as it is."""

import functools
import os
import platform
from pathlib import Path
from typing import Any

import jax
from jax._src.interpreters import mlir
from jaxlib.version import __version__ as jaxlib_version

_CONFIG: Any = jax.config


def save_time() -> None:
    # Each small op gets a new MLIR context, which costs a third of its compilation and a megabyte
    # that is never freed. One context can hold any number of modules.
    lowering = vars(mlir)
    if not hasattr(make := lowering.get("make_ir_context"), "cache_info") and make:
        lowering["make_ir_context"] = functools.cache(make)
    # Otherwise each op of a module carries the whole Python stack, for profilers.
    _CONFIG.update("jax_traceback_in_locations_limit", 0)
    if _may_cache():
        root = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
        # Machine code for one processor, while machines may share a home folder.
        folder = root / "grad-harness" / f"jax-{jaxlib_version}-{platform.node()}"
        _CONFIG.update("jax_compilation_cache_dir", str(folder))
        _CONFIG.update("jax_persistent_cache_min_compile_time_secs", 0)


def _may_cache() -> bool:
    """The cache goes by versions, and so would hide the changes of one who builds a compiler."""
    is_release = jaxlib_version.replace(".", "").isdecimal()
    return is_release and jax.default_backend() == "cpu" and not _CONFIG.jax_compilation_cache_dir
