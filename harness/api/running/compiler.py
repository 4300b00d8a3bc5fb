"""Keeps `torch.compile` honest during a check. Nothing here imports it if the caller has not."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import torch

OUT_OF_COMPILES = "fail_on_recompile"  # in the message of the error that the stance raises


def _dynamo() -> Any:
    return sys.modules.get("torch._dynamo")


def eagerly() -> AbstractContextManager[Any]:
    return torch.compiler.set_stance("force_eager") if _dynamo() else nullcontext()


def _graphs() -> int:
    return int(_dynamo().utils.counters["stats"]["unique_graphs"]) if _dynamo() else 0


class Compiles:
    """Lets a subject compile for so many calls, and then refuses those that would compile again.

    Left alone, torch would run such a call eagerly, and the compiled code would go unchecked.
    """

    def __init__(self, most: int) -> None:
        self.left, self._spent = most, 0

    @contextmanager
    def counting(self) -> Iterator[None]:
        if not _dynamo():
            yield
            return
        before = _graphs()
        stance = torch.compiler.set_stance(OUT_OF_COMPILES) if self.left <= 0 else nullcontext()
        try:
            with stance, _dynamo().config.patch(recompile_limit=256):
                yield
        finally:
            if _graphs() > before:
                self.left, self._spent = self.left - 1, self._spent + 1

    def forget(self) -> None:
        """Or the check's graphs would use up the few that torch compiles for the caller's own."""
        if self._spent > 1:
            _dynamo().reset_code_caches()


def is_compiled(function: object) -> bool:
    return hasattr(function, "_torchdynamo_orig_callable") or hasattr(function, "_orig_mod")
