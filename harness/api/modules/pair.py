"""Two modules as the sides of a check: copies of them, both with the reference's weights."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from harness.api.modules.copies import copied
from harness.api.running.compiler import eagerly
from harness.api.running.global_state import random_state
from harness.api.running.job import Job
from harness.api.running.side import Raising, Side
from harness.core.errors import HarnessError
from harness.core.words import some

_REMEDY = 'Pair them with names={"reference name": "own name"}, which also takes submodules.'


def plain_name(name: str) -> str:
    """Without the level that `torch.compile` adds."""
    return ".".join(part for part in name.split(".") if part != "_orig_mod")


def _by_name(items: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {plain_name(name): item for name, item in items}


def in_dtype(module: nn.Module, dtype: torch.dtype | None, role: str) -> nn.Module:
    twin = copied(module, role)
    return twin if dtype is None else twin.to(dtype)


class Pair:
    def __init__(self, subject: nn.Module, reference: nn.Module, names: Mapping[str, str]) -> None:
        # For a compiled module, the inner one is what stands under its name.
        self.modules: dict[str, nn.Module] = _by_name(reference.named_modules())
        self._own_modules: dict[str, nn.Module] = _by_name(
            subject.named_modules(remove_duplicate=False)
        )
        weights = _by_name(reference.named_parameters(remove_duplicate=False))
        own = _by_name(subject.named_parameters(remove_duplicate=False))
        buffers = _by_name(reference.named_buffers(remove_duplicate=False))
        own_buffers = _by_name(subject.named_buffers(remove_duplicate=False))
        self._names = _directed(
            names, {*self.modules, *weights, *buffers}, {*self._own_modules, *own, *own_buffers}
        )
        self._require_pairs(weights, own)
        # A buffer that is not saved, such as a table of rotations, is part of what is checked.
        saved = _by_name(reference.state_dict().items()).keys() & buffers.keys()
        shared = [name for name in buffers if name in saved and self.own_name(name) in own_buffers]
        with torch.no_grad():
            for name in (*weights, *shared):
                source, target = (weights | buffers)[name], (own | own_buffers)[self.own_name(name)]
                if source.shape != target.shape:
                    raise HarnessError(
                        f"{name} has the shape {tuple(source.shape)} in the reference, and "
                        f"{tuple(target.shape)} in fn. Build both with the same sizes."
                    )
                target.copy_(source)
        subject.load_state_dict(subject.state_dict())  # for its hooks, which may pack the weights
        unique = _by_name(reference.named_parameters())
        for name, weight in unique.items():
            if not weight.requires_grad:
                own[self.own_name(name)].requires_grad_(False)
        self.reference = side_of(reference, unique, shared)
        self.subject = side_of(subject, unique, shared, self.own_name)

    def own_name(self, name: str) -> str:
        """The subject's name for one of the reference's."""
        for prefix in sorted(self._names, key=len, reverse=True):
            if name == prefix or name.startswith(f"{prefix}."):
                return (self._names[prefix] + name[len(prefix) :]).lstrip(".")
        return name

    def own_module(self, name: str) -> nn.Module | None:
        return self._own_modules.get(self.own_name(name))

    def _require_pairs(self, weights: Mapping[str, Tensor], own: Mapping[str, Tensor]) -> None:
        lacking = [name for name in weights if self.own_name(name) not in own]
        paired = {id(own[self.own_name(name)]) for name in weights if name not in lacking}
        spare = [name for name, weight in own.items() if id(weight) not in paired]
        if lacking or spare:
            parts = [f"only the reference has {some(lacking, 4)}"] * bool(lacking)
            parts += [f"only fn has {some(spare, 4)}"] * bool(spare)
            raise HarnessError(f"the parameters do not pair up: {'; '.join(parts)}. {_REMEDY}")

    def stop_dropout(self, job: Job) -> list[str]:
        """Puts each submodule that draws random numbers into eval mode, on both sides."""
        drawing, own_drawing = _drawing(self.reference, job), _drawing(self.subject, job)
        for module in (*drawing, *own_drawing):
            module.training = False
        stopped = []
        for name, module in self.modules.items():
            own = self.own_module(name)
            if module in drawing or own in own_drawing:
                stopped.append(name or "the module")
                # Where the subject fuses the dropout into its parent, that parent decides.
                while own is None:
                    own = self.own_module(name := name.rpartition(".")[0])
                module.training = own.training = False
                if own in own_drawing and not isinstance(own, nn.Dropout):
                    for part in module.modules():
                        part.training &= not isinstance(part, nn.Dropout)
        return stopped


def _directed(names: Mapping[str, str], known: set[str], own: set[str]) -> dict[str, str]:
    """From the reference's names to the subject's, whichever way round they were given."""
    if not isinstance(names, Mapping):
        raise HarnessError(f"names is a {type(names).__name__}. {_REMEDY}")
    for given in (dict(names), {value: key for key, value in names.items()}):
        if given.keys() <= known and {*given.values()} <= own:
            return given
    key, value = next((k, v) for k, v in names.items() if k not in known or v not in own)
    lacking = f'the reference has no "{key}"' if key not in known else f'fn has no "{value}"'
    raise HarnessError(f"names: {lacking}. {_REMEDY}")


def side_of(
    module: nn.Module,
    parameters: Iterable[str],
    buffers: Iterable[str],
    own_name: Callable[[str], str] = str,
) -> Side:
    """The module, with those of its parameters and buffers that are judged."""
    modules = _by_name(module.named_modules(remove_duplicate=False))

    def getter(name: str) -> Callable[[], Tensor]:
        owner, _, attribute = own_name(name).rpartition(".")
        return partial(getattr, modules[owner], attribute)

    return Side(module, {at: getter(at)() for at in parameters}, {at: getter(at) for at in buffers})


def _drawing(side: Side, job: Job) -> set[nn.Module]:
    """The modules in whose own code the random stream moves."""
    assert isinstance(side.function, nn.Module)
    found: set[nn.Module] = set()
    stack: list[nn.Module] = []
    state = b""

    def cross(is_entering: bool, module: nn.Module, *_: Any) -> None:
        nonlocal state
        before, state = state, random_state()
        found.update(stack[-1:] if before != state else ())
        stack.append(module) if is_entering else stack.pop()

    with ExitStack() as hooks, suppress(Raising), eagerly():  # the example's run will report it
        for module in side.function.modules():
            if not isinstance(module, torch.jit.ScriptModule):
                hooks.enter_context(module.register_forward_pre_hook(partial(cross, True)))
                hooks.enter_context(module.register_forward_hook(partial(cross, False)))
        if any(module.training for module in side.function.modules()):
            side.run(job)
    return found
