"""Checks each dtype, joins the causes that are one, and tests whether the dtype matters."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TypeAlias

import torch

from harness.api.causes.cause import Cause, grouped
from harness.api.faults import slight_share
from harness.api.records import findings_of
from harness.api.result import Result
from harness.api.session import Session

Opener: TypeAlias = Callable[[torch.dtype | None], AbstractContextManager[Session]]


def check_dtypes(result: Result, dtypes: Sequence[torch.dtype | None], opened: Opener) -> None:
    """A session holds copies of models or a process, so one is opened again rather than kept."""
    causes: list[Cause] = []
    names: dict[str, torch.dtype | None] = {}
    for dtype in dtypes:
        with opened(dtype) as session:
            causes += session.run()
            names[session.dtype] = dtype
        del session
    groups = grouped(causes)
    elsewhere: dict[Cause, dict[str, list[bool]]] = {group[0]: {} for group in groups}
    for name, dtype in names.items():
        leaders = [g[0] for g in groups if g[0].witnesses and name not in {c.dtype for c in g}]
        if not leaders:
            continue
        with opened(dtype) as session:
            for leader in leaders:
                verdicts = session.replay(leader, [own for own in causes if own.dtype == name])
                # An error that this dtype's rounding would hide may well be there.
                is_visible = leader.error >= slight_share(getattr(torch, name))
                if any(verdicts) or (verdicts and (is_visible or _is_coarser(leader.dtype, name))):
                    elsewhere[leader][name] = verdicts
    result.findings = findings_of(groups, elsewhere, result.name, list(names))


def _is_coarser(name: str, other: str) -> bool:
    return torch.finfo(getattr(torch, name)).eps > torch.finfo(getattr(torch, other)).eps
