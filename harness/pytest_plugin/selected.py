"""Which of pytest's items are ours, and what the main process must know of them."""

import json
from pathlib import Path
from typing import Any, TypedDict

import pytest

from harness.core.results import Selection, as_stored
from harness.pytest_plugin.startup import OWNS_PROCESS, is_worker, start_run, take_over_process
from harness.runs.split import DTYPE_JOINER, Group

# Prefixed, since a project may parametrise every `dtype` itself.
GROUP, DTYPE = "harness_group", "harness_dtype"
# In a worker's input, if the main process has the plugin. It loads fewer conftests than they do.
IS_RECORDED = "harness_is_recorded"


class Selected(TypedDict):
    """Plain data, since under xdist only the workers collect."""

    selection: Selection  # before it is dealt to shards
    groups: int
    is_all_ours: bool
    specs: list[str]  # the folders that the tests were generated from


SELECTED = pytest.StashKey[Selected]()
PAYLOAD = pytest.StashKey[dict[str, Any]]()  # on an item: what its check found
_IS_SENT = pytest.StashKey[bool]()


def groups_of_item(item: pytest.Item) -> list[Group]:
    """Empty for a test of the user's, whatever its name."""
    if not isinstance(item, pytest.Function) or not hasattr(item, "callspec"):
        return []
    params, op = item.callspec.params, item.originalname.removeprefix("test_")
    dtypes = str(params[DTYPE]).split(DTYPE_JOINER) if DTYPE in params else ()
    return [Group(op, str(params[GROUP]), dtype) for dtype in dtypes]


def start_selected(config: pytest.Config) -> None:
    selected = config.stash[SELECTED]
    folders = list(map(Path, selected["specs"]))
    if selected["is_all_ours"] and OWNS_PROCESS not in config.stash:
        take_over_process(config, folders)
    else:
        start_run(config, folders)


def attach(config: pytest.Config, report: pytest.TestReport, payload: dict[str, Any]) -> None:
    """An attribute of a report travels from an xdist worker with it, wherever that runs."""
    if is_worker(config) and IS_RECORDED not in config.workerinput:  # type: ignore[attr-defined]
        return
    if _IS_SENT not in config.stash:
        payload["selected"], config.stash[_IS_SENT] = config.stash[SELECTED], True
    if is_worker(config) and "records" in payload:
        payload["records"] = list(map(as_stored, payload["records"]))
    # As JSON, since xdist's own encoding is slow, and refuses lone surrogates.
    vars(report)["harness"] = json.dumps(payload) if is_worker(config) else payload


def detach(report: pytest.TestReport) -> dict[str, Any]:
    """Takes our data off a report, since pytest keeps every report until the run ends."""
    payload: str | dict[str, Any] = vars(report).pop("harness", {})
    return dict(json.loads(payload)) if isinstance(payload, str) else payload
