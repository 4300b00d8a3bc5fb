"""Collects a folder of generated tests, which may lie anywhere among a project's own tests."""

import sys
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from types import ModuleType

import pytest

from harness.core.errors import HarnessError
from harness.pytest_plugin.flags import given
from harness.pytest_plugin.staleness import (
    HEADER,
    Item,
    is_generated_module,
    stale_message,
    staleness_of,
    text_of,
)

_FOLDER = pytest.StashKey["GeneratedFolder"]()


class GeneratedFolder:
    """A plugin for one folder. `specs` are the folders that `harness generate` was given."""

    def __init__(self, path: Path, specs: Sequence[str], is_selection: bool) -> None:
        self.path, self._is_selection = path, is_selection
        self.specs = [(path / name).resolve() for name in specs]
        self.has_collected_module = self.is_collected_whole = False

    def pytest_configure(self, config: pytest.Config) -> None:
        self._given: list[Path] = given(config, "--specs") or []

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
        collectors = yield
        is_conftest = file_path.name == "conftest.py"
        if file_path.parent != self.path or not (is_conftest or is_generated_module(file_path)):
            return collectors
        kind = MissingTests if is_conftest else GeneratedModule
        collector = kind.from_parent(parent, path=file_path)
        collector.stash[_FOLDER] = self
        return [collector]

    @cached_property
    def staleness(self) -> tuple[str | None, list[Item]]:
        """Why these tests must not run, if they must not, and the items that they lack."""
        if self._is_selection:
            return None, []
        folders = [*filter(Path.is_dir, self.specs), *self._given]
        try:
            reasons, missing = staleness_of(self.path, folders)
        except HarnessError as error:
            return str(error), []
        gone = [f"the folder of specs {path} is gone" for path in self.specs if not path.is_dir()]
        reasons = [*gone, *reasons]
        return stale_message(self.path, folders, reasons) if reasons else None, missing


class GeneratedModule(pytest.Module):
    def _getobj(self) -> ModuleType:
        """Loads the file without importing it, since a user's module may have the same name."""
        self.stash[_FOLDER].has_collected_module = True
        module = ModuleType(self.path.stem)
        module.__file__ = str(self.path)
        exec(compile(self.path.read_bytes(), self.path, "exec"), vars(module))
        return module

    def funcnamefilter(self, name: str) -> bool:
        """Collects our tests, whatever the project's `python_functions` is set to."""
        return name.startswith("test_")


class MissingTests(pytest.File):
    """Stands in for the items that stale tests lack, so that `-k new_op` selects something."""

    def collect(self) -> Iterator[pytest.Item]:
        folder = self.stash[_FOLDER]
        folder.is_collected_whole = True
        for item in folder.staleness[1]:
            yield MissingTest.from_parent(self, name=str(item))


class MissingTest(pytest.Item):
    def runtest(self) -> None:
        raise AssertionError("a stale folder's items are removed before any test runs")


def folders_of(config: pytest.Config) -> list[GeneratedFolder]:
    plugins = (plugin for _, plugin in config.pluginmanager.list_name_plugin())
    return [plugin for plugin in plugins if isinstance(plugin, GeneratedFolder)]


def restore_users_conftest(manager: pytest.PytestPluginManager, ours: Path) -> None:
    """Makes `from conftest import ...` find the user's again, after pytest has loaded ours."""
    if getattr(sys.modules.get("conftest"), "__file__", None) != str(ours):
        return
    del sys.modules["conftest"]
    for _, plugin in manager.list_name_plugin():
        if not isinstance(plugin, ModuleType) or plugin.__name__ != "conftest":
            continue
        if not text_of(Path(str(plugin.__file__))).startswith(HEADER):
            sys.modules["conftest"] = plugin
