"""Loads a task or a solution, and builds its model. Both processes do so, from the same seed."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import torch
from torch import nn

from harness.core.errors import HarnessError

TASK_NAMES = ("Model", "get_inputs", "get_init_inputs")


class Setting(NamedTuple):
    task: Path
    solution: Path
    device: str
    seed: int
    dtype: torch.dtype | None = None
    has_gradients: bool = False
    stops_dropout: bool = False


@contextmanager
def blaming(path: Path, doing: str) -> Iterator[None]:
    """Turns what the file's own code raises into a message with its line."""
    try:
        yield
    except HarnessError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        lines += [error.lineno] if isinstance(error, SyntaxError) else []
        place = f"{path}:{lines[-1]}" if lines else str(path)
        cause = f"{type(error).__name__}: {' '.join(str(error).split()):.400}"
        raise HarnessError(f"{place}: {doing} raises {cause}. Correct the file.") from None


def require_file(path: Path) -> None:
    if not path.is_file():
        raise HarnessError(f"{path}: there is no such file. Give TASK.py, and then SOLUTION.py.")


def load(path: Path, role: str, names: tuple[str, ...]) -> ModuleType:
    loader = SourceFileLoader(f"harness_{role}", str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    sys.path.insert(0, str(path.parent.absolute()))  # for the files beside it
    with blaming(path, "importing it"):
        # Not through the loader, whose cache would miss an edit made within the same second.
        exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    if lacking := [name for name in names if not callable(getattr(module, name, None))]:
        raise HarnessError(
            f"{path}: a {role} defines {', '.join(names)}, and this has no {lacking[0]}. Add it, "
            "or give the task first and the solution second."
        )
    return module


def built(model_class: Any, task: ModuleType, setting: Setting) -> nn.Module:
    torch.manual_seed(setting.seed)
    given = task.get_init_inputs() or ()
    torch.manual_seed(setting.seed)
    model: nn.Module = model_class(*given)
    _vary_constants(model)
    model = model.to(setting.device, setting.dtype)
    if setting.stops_dropout:
        stop_dropout(model)
    return model


def _vary_constants(model: nn.Module) -> None:
    """Gains of 1 and biases of 0 would hide a solution that leaves them out.

    The change follows from a weight's size and value alone, so both models get the same.
    """
    for weight in model.parameters():
        if not nn.parameter.is_lazy(weight) and weight.is_floating_point() and weight.numel() > 1:
            values = weight.detach()
            if (first := values.flatten()[0].item()) in (0, 1) and (values == first).all():
                steps = torch.arange(1, values.numel() + 1, device=values.device)
                values += (steps * (1.7 + first)).sin().reshape(values.shape) / 4


def stop_dropout(model: nn.Module) -> None:
    """Eval mode for all but the norms, which go on using the statistics of the batch."""
    for module in model.modules():
        module.training &= getattr(module, "running_mean", None) is not None
