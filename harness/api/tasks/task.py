"""Checks a solution against its task."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from types import ModuleType
from typing import Any

import torch

from harness.api import trees
from harness.api.cases.case import Case
from harness.api.cases.slots import Slot, shape_of, sizes_of
from harness.api.cases.space import Space
from harness.api.contract import Contract
from harness.api.dtypes import check_dtypes
from harness.api.example import dtype_name
from harness.api.modules.pair import side_of
from harness.api.result import Result
from harness.api.running.global_state import borrowed_process
from harness.api.running.side import Raising, Side
from harness.api.session import Session
from harness.api.tasks.files import (
    TASK_NAMES,
    Setting,
    blaming,
    built,
    load,
    require_file,
    stop_dropout,
)
from harness.api.tasks.scaling import Scaled, scaled_example
from harness.api.tasks.solution import Solution
from harness.backends.limits import Limits
from harness.core.errors import HarnessError

_ABOUT_SIZES = re.compile(r"\b(shape|size)\b")


def chosen_device(name: str | None) -> str:
    if name is None:
        return "cuda" if torch.cuda.is_available() else "cpu"
    try:
        torch.empty(1, device=name).cpu()
    except (RuntimeError, AssertionError) as error:
        cause = str(error).partition("\n")[0]
        raise HarnessError(
            f'--device cannot be "{name}" here ({cause:.200}). Choose another.'
        ) from None
    return name


def check_task(
    setting: Setting, dtypes: Sequence[torch.dtype | None], contract: Contract, limits: Limits
) -> Result:
    require_file(setting.task)
    require_file(setting.solution)
    result = Result("ModelNew", "Model", setting.device)
    with borrowed_process():
        task = load(setting.task, "task", TASK_NAMES)
        scaled = scaled_example(task, setting)
        result.notes += _scaling_notes(scaled)
        opened = partial(_session, result, task, scaled, setting, contract, limits)
        check_dtypes(result, dtypes, opened)
    first = result.findings[0].problem if result.findings else None
    is_refused = first and first["kind"] == "exception" and result.covered.keys() == {"example"}
    if (
        first
        and is_refused
        and _scaling_notes(scaled)
        and _ABOUT_SIZES.search(f"{first['message']} {first.get('traceback')}")
    ):
        raise HarnessError(
            f"{setting.solution}: nothing was checked. The task's own sizes are too large to run "
            f"here, and at smaller ones the solution raises {first['message']}\nLet it take other "
            "sizes, or make those of the task smaller."
        )
    return result


@contextmanager
def _session(
    result: Result,
    task: ModuleType,
    scaled: Scaled,
    setting: Setting,
    contract: Contract,
    limits: Limits,
    dtype: torch.dtype | None,
) -> Iterator[Session]:
    setting = setting._replace(dtype=dtype)
    with blaming(setting.task, "building Model"):
        model = built(task.Model, task, setting)
    example = scaled.example.in_dtype(setting.dtype, scaled.example.dtype)
    with suppress(Raising):  # the example's own run will report it
        job = Space(example, replace(contract, forward_only=True), Side(model)).job(Case("example"))
        seen = side_of(model, [], [name for name, _ in model.named_buffers()]).run(job)
        contract = replace(contract, overwrites=[trees.label(path) for path in seen.written])
        if seen.random_state:
            stop_dropout(model)
            setting = setting._replace(stops_dropout=True)
            result.note("Model draws random numbers, so all but its norms ran in eval mode")
    with closing(Solution(setting, limits)) as solution:
        started: dict[str, Any] = {"is_paired": True, "buffers": ()}
        with suppress(Raising):  # it is raised again for the example, which makes it a finding
            started = solution.start()
        if not started["is_paired"]:
            result.note("the parameters do not pair up, so each model has those of the same seed")
        weights = [name for name, _ in model.named_parameters() if setting.has_gradients]
        reference = side_of(model, weights, started["buffers"])
        space = Space(example, contract, reference)
        space.longest = scaled.full
        dtype = setting.dtype or example.dtype or torch.float32
        yield Session(result, space, solution, reference, dtype_name(dtype))


def _scaling_notes(scaled: Scaled) -> list[str]:
    small, changes = sizes_of(scaled.example), []
    for path in scaled.example.tensors:
        shapes = ["x".join(map(str, shape_of(path, sizes))) for sizes in (scaled.full, small)]
        if Slot(path, 0) in scaled.full and shapes[0] != shapes[1]:
            changes.append(f"{trees.label(path)} from {shapes[0]} to {shapes[1]}")
    return [f"the task's own sizes were not run. The example scales {', '.join(changes)}"] * bool(
        changes
    )
