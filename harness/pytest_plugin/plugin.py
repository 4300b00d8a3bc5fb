"""The pytest plugin behind the generated tests.

It shares pytest with a project's own tests. So it stays idle, and imports neither numpy nor torch,
until the first of its items is about to run.
"""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import pytest

from harness.core.errors import HarnessError
from harness.pytest_plugin.flags import (
    JOIN_DTYPES,
    add_flags,
    given,
    options_from_config,
    short_flags,
)
from harness.pytest_plugin.generated_folder import (
    GeneratedFolder,
    MissingTest,
    folders_of,
    restore_users_conftest,
)
from harness.pytest_plugin.main_process import MainProcess
from harness.pytest_plugin.selected import (
    DTYPE,
    GROUP,
    PAYLOAD,
    SELECTED,
    Selected,
    attach,
    groups_of_item,
    start_selected,
)
from harness.pytest_plugin.startup import (
    ENDING,
    RUN,
    is_worker,
)
from harness.runs.split import DTYPE_JOINER, ShardNumber, selection_of

_GROUPS = "harness_groups"  # the attribute of a generated test that lists its groups


def register(
    manager: pytest.PytestPluginManager,
    conftest: str,
    specs: Sequence[str] = (),
    is_selection: bool = False,
) -> None:
    """For a generated conftest. Pytest allows `pytest_plugins` only in a project's top one."""
    if not manager.has_plugin(__name__):
        manager.register(sys.modules[__name__], __name__)
    manager.register(GeneratedFolder(Path(conftest).parent, specs, is_selection))
    restore_users_conftest(manager, Path(conftest))


def groups(**dtypes_by_group: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def declare(test: Callable[..., None]) -> Callable[..., None]:
        vars(test)[_GROUPS] = dtypes_by_group
        return test

    return declare


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if declared := getattr(metafunc.function, _GROUPS, None):
        # Shards are dealt group by group, so an item of several could belong to none of them.
        joins = given(metafunc.config, JOIN_DTYPES.name) and not given(metafunc.config, "--shard")
        items = [
            (group, dtype)
            for group, names in declared.items()
            for dtype in ([DTYPE_JOINER.join(names.split())] if joins else names.split())
        ]
        metafunc.parametrize((GROUP, DTYPE), items)


@pytest.fixture
def harness_check(request: pytest.FixtureRequest) -> Callable[[str, str, str], None]:
    """Run every case of a group, whatever fails, and then fail if any did."""
    from harness.pytest_plugin.item import check_for

    return check_for(request.node)


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    add_flags(parser, pluginmanager)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config: pytest.Config) -> Generator[None, int, int]:
    """`-n auto` counts cores, which says nothing of how many subjects a GPU can hold."""
    wanted = yield
    if given(config, "--subject") or given(config, "--reference"):
        from harness.runs.pair import Pair

        # A side that cannot start is reported with the first item.
        with suppress(HarnessError), closing(Pair(options_from_config(config))) as pair:
            return pair.fitted_workers(wanted)
    return wanted


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if any(given(config, flag) is not None for flag in ("--shard", "--case-timeout", "--memory")):
        options_from_config(config)  # refuses a bad value before any test runs
    if not is_worker(config):
        config.pluginmanager.register(MainProcess(config))


@pytest.hookimpl(wrapper=True)
def pytest_collection(session: pytest.Session) -> Generator[None, object, object]:
    """A test that is named on the command line may be one that stale tests lack."""
    try:
        return (yield)
    except pytest.UsageError as error:
        folders = (folder for folder in folders_of(session.config) if folder.has_collected_module)
        stale = filter(None, (folder.staleness[0] for folder in folders))
        raise pytest.UsageError(*error.args, *stale) from None


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(
    session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
) -> Generator[None, None, None]:
    """After `-k`, `--lf` and the like, so that a shard is a part of what they leave."""
    has_ours = any(map(groups_of_item, items))
    yield
    for error in short_flags(config).claimed_too_late():
        _refuse(session, "", error)
        items.clear()
    _refuse_stale(session, items)
    if not has_ours:
        return
    ours = {item: groups for item in items if (groups := groups_of_item(item))}
    selected = {group for groups in ours.values() for group in groups}
    if shard := given(config, "--shard"):
        others = selected - ShardNumber.parse(shard).share(selected)
        config.hook.pytest_deselected(items=[item for item in ours if others & {*ours[item]}])
        items[:] = [item for item in items if others.isdisjoint(ours.get(item, ()))]
    parents = {item.path.parent for item in ours}
    folders = (folder for folder in folders_of(config) if folder.path in parents)
    config.stash[SELECTED] = Selected(
        selection=selection_of(selected),
        groups=sum(len(ours.get(item, ())) for item in items),
        is_all_ours=all(item in ours for item in items),
        specs=list(dict.fromkeys(str(path) for folder in folders for path in folder.specs)),
    )
    if hasattr(config, "workeroutput"):  # for a worker that runs no group
        config.workeroutput["harness"] = config.stash[SELECTED]


def _refuse_stale(session: pytest.Session, items: list[pytest.Item]) -> None:
    """Stale tests do not matter to a run that selects only tests of the user's own."""
    is_empty = not items
    for folder in folders_of(session.config):
        there = (item for item in items if item.path.parent == folder.path)
        inside = {item for item in there if isinstance(item, MissingTest) or groups_of_item(item)}
        # A module that is named alone brings no stand-ins for what is missing.
        was_asked_for = is_empty if folder.is_collected_whole else folder.has_collected_module
        if (inside or was_asked_for) and (error := folder.staleness[0]):
            _refuse(session, folder.path.name, error)
            items[:] = [item for item in items if item not in inside]


def _refuse(session: pytest.Session, name: str, error: str) -> None:
    """Reports a collection error, since xdist passes those on even without this plugin."""
    report = pytest.CollectReport(name, "failed", error, [], harness_refused=True)
    session.config.hook.pytest_collectreport(report=report)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    if RUN not in item.config.stash and groups_of_item(item):
        start_selected(item.config)
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "setup" and (groups := groups_of_item(item)):
        attach(item.config, report, {"groups": groups})  # now, in case the worker dies of them
    elif call.when == "call" and PAYLOAD in item.stash:
        attach(item.config, report, item.stash[PAYLOAD])
        del item.stash[PAYLOAD]
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session: pytest.Session) -> Generator[None, object, object]:
    try:
        return (yield)
    finally:
        if RUN in session.config.stash:
            session.config.stash[RUN].interrupts.hold()  # what is left is to report


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session: pytest.Session) -> None:
    """Cleans up early, since a worker that has lost its connection never gets to do so later."""
    if is_worker(session.config) and ENDING in session.config.stash:
        session.config.stash[ENDING].close()
