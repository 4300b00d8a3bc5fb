"""The process that runs a solution. It answers each job with plain data and tensors."""

import faulthandler
import io
import os
import resource
import sys
import warnings
from dataclasses import fields
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from harness.api.modules.pair import Pair
from harness.api.running.job import Job, Outcome
from harness.api.running.side import Raising, Side
from harness.api.tasks.files import TASK_NAMES, Setting, built, load
from harness.api.trials import poisoned
from harness.backends.failures import Raised
from harness.backends.remote import wire
from harness.backends.remote.pickling import unpacked
from harness.core.errors import HarnessError


class _Server:
    side: Side

    def answer(self, request: Setting | Job, counts: bool) -> wire.Message:
        try:
            if isinstance(request, Setting):
                return self._start(request)
            return {"seconds": self.side.python_seconds(request)} if counts else self._run(request)
        except HarnessError as error:
            return {"fatal": str(error)}
        except Raising as raising:
            return {"phase": raising.phase, "raised": Raised.of(raising.error).args}
        except Exception as error:
            return {"phase": "forward", "raised": Raised.of(error).args}

    def _start(self, setting: Setting) -> wire.Message:
        task = load(setting.task, "task", TASK_NAMES)
        reference = built(task.Model, task, setting)
        model = built(load(setting.solution, "solution", ("ModelNew",)).ModelNew, task, setting)
        self.side, is_paired = Side(model), True
        try:
            pair = Pair(model, reference, _names_by_order(model, reference))
        except HarnessError:
            if setting.has_gradients:
                raise HarnessError(
                    f"{setting.solution}: the parameters of ModelNew pair up with those of Model "
                    "neither by name nor by order. Give them the same names, or leave out "
                    "--gradients."
                ) from None
            is_paired = False
        else:
            self.side = pair.subject if setting.has_gradients else self.side
        return {"is_paired": is_paired, "buffers": list(self.side.buffers)}

    def _run(self, job: Job) -> wire.Message:
        outcome = self.side.run(job, partial(poisoned, job, self.side))
        plain: dict[str, Any] = {own.name: getattr(outcome, own.name) for own in fields(Outcome)}
        plain["results"] = {tuple(key): _plain(value) for key, value in outcome.results.items()}
        stream = io.BytesIO()
        torch.save(plain, stream)
        return {"outcome": np.frombuffer(stream.getbuffer(), np.uint8)}


def _plain(value: Any) -> Any:
    if isinstance(value, Tensor):
        return value.detach().as_subclass(Tensor)
    return value if type(value) in (bool, int, str, type(None)) else type(value).__name__


def _names_by_order(model: nn.Module, reference: nn.Module) -> dict[str, str]:
    """Where the names differ, parameters of the same shapes in the same order are paired."""
    own, other = dict(model.named_parameters()), dict(reference.named_parameters())
    are_alike = [p.shape for p in own.values()] == [p.shape for p in other.values()]
    return dict(zip(other, own, strict=True)) if are_alike and own.keys() != other.keys() else {}


def main() -> None:
    # What the solution prints or reads must not touch the protocol.
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable(all_threads=False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    warnings.simplefilter("ignore")
    server, reader = _Server(), wire.Reader()
    with open(replies, "wb") as stream:
        while chunk := os.read(requests, 1 << 20):
            reader.feed(chunk)
            if request := reader.take():
                answer = server.answer(unpacked(request["request"]), request["counts"])
                stream.write(wire.encode(answer))
                stream.flush()


if __name__ == "__main__":
    main()
