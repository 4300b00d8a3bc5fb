"""Starts a run inside pytest. Until then the plugin imports little, and changes nothing."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from harness.pytest_plugin.flags import options_from_config
from harness.pytest_plugin.staging import hosted
from harness.runs.garbage import freeze_at_exit, seldom_collected
from harness.runs.interrupts import block_ctrl_c
from harness.runs.threads import pin_math_threads

if TYPE_CHECKING:
    from harness.runs.run import Run

RUN = pytest.StashKey["Run"]()
ENDING = pytest.StashKey[ExitStack]()
# Whether no test but ours is selected. Only then may the run tune the whole process.
OWNS_PROCESS = pytest.StashKey[bool]()


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    """Only `harness run` loads this module as a plugin. All its items are ours."""
    take_over_process(config)


def is_worker(config: pytest.Config) -> bool:
    return hasattr(config, "workerinput")


def start_run(config: pytest.Config, folders: Sequence[Path] = ()) -> "Run":
    if RUN not in config.stash:
        from harness.runs.run import Run

        config.stash[RUN] = Run(options_from_config(config, folders))
    if ENDING not in config.stash:
        config.stash[ENDING] = ending = ExitStack()
        config.add_cleanup(ending.close)
        ending.callback(config.stash[RUN].close)
    return config.stash[RUN]


def take_over_process(config: pytest.Config, folders: Sequence[Path] = ()) -> None:
    """Starts the run with its own signal handlers, one math thread and rare garbage collection."""
    pin_math_threads()
    with ExitStack() as tuning:
        tuning.enter_context(seldom_collected())
        run = start_run(config, folders)
        tuning.enter_context(run.interrupts)
        tuning.enter_context(config.stash[ENDING].pop_all())  # subjects end while signals are held
        config.stash[ENDING].enter_context(tuning.pop_all())
    config.stash[OWNS_PROCESS] = True
    if is_worker(config):
        config.stash[ENDING].callback(hosted.close)
        freeze_at_exit()
        block_ctrl_c(False)
    else:
        from harness.pytest_plugin.workers import Workers

        config.pluginmanager.register(Workers(config))
