"""The harness's flags in pytest, where any other plugin or conftest may have one of the same name.

Only `--harness-seed` and its like are registered. The short form `--seed` is translated to that
just before pytest reads the command line, unless it is someone else's by then.
"""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest

from harness.core.errors import HarnessError
from harness.runs.options import FLAGS, NO_CONFIG, UNSET, Flag, Options
from harness.runs.settings import settle

_PROGRESS = Flag("--progress", None, "Show a progress bar in place of dots.")
JOIN_DTYPES = Flag("--join-dtypes", None, "Run all dtypes of a group in one item, which is faster.")
_EVERY_FLAG = (*FLAGS.values(), UNSET, NO_CONFIG, _PROGRESS, JOIN_DTYPES)
_FLAGS = {name: flag for flag in _EVERY_FLAG if (name := flag.pytest_name)}
_SHORT_FLAGS = "harness-short-flags"


def prefixed(flag: str) -> str:
    return f"--harness-{flag.removeprefix('--')}"


def given(config: pytest.Config, flag: str) -> Any:
    """None if the flag was left out."""
    return config.getoption(prefixed(flag))


def add_flags(parser: pytest.Parser, manager: pytest.PytestPluginManager) -> None:
    title = 'grad-harness (each flag also works without "harness-", if no one else has that name)'
    group = parser.getgroup("grad-harness", title)
    for name, flag in _FLAGS.items():
        settings: dict[str, Any] = {"action": "store_true"}
        if flag.metavar:
            settings = {"metavar": flag.metavar, "type": flag.type, "choices": flag.choices or None}
            settings["action"] = "append" if flag.is_repeated else "store"
        group.addoption(prefixed(name), default=None, help=flag.help, **settings)
    manager.register(ShortFlags(parser), _SHORT_FLAGS)


def short_flags(config: pytest.Config) -> "ShortFlags":
    flags = config.pluginmanager.get_plugin(_SHORT_FLAGS)
    assert isinstance(flags, ShortFlags)
    return flags


class ShortFlags:
    """Translates the short forms, and tells the user where one could be meant for either owner."""

    def __init__(self, parser: pytest.Parser) -> None:
        self._parser = parser
        self._translated: set[str] = set()
        self._left_to_others: set[str] = set()
        # Pytest has no hook between loading the last conftest and reading the command line.
        parse = parser.parse
        parser.parse = lambda args, namespace=None: parse(  # type: ignore[method-assign]
            self._translate(args), namespace
        )

    def _registered(self) -> set[str]:
        groups = (self._parser._anonymous, *self._parser._groups)
        return {name for group in groups for option in group.options for name in option.names()}

    def _translate(self, args: Sequence[str | os.PathLike[str]]) -> list[str]:
        words, taken = [os.fspath(arg) for arg in args], self._registered()
        if any(word.startswith("@") for word in words):  # a file of further arguments
            reader = argparse.ArgumentParser(add_help=False, fromfile_prefix_chars="@")
            words = reader.parse_known_args(words)[1]
        for at, word in enumerate(words):
            flag, equals, value = word.partition("=")
            if flag in _FLAGS and flag in taken:
                self._left_to_others.add(flag)
            elif flag in _FLAGS:
                self._translated.add(flag)
                words[at] = f"{prefixed(flag)}{equals}{value}"
        return words

    def claimed_too_late(self) -> list[str]:
        """An error for each translated flag that a conftest has registered since."""
        return [
            f"{flag} is a flag of both the harness and a conftest that pytest loaded only after "
            f"reading the command line. Write {prefixed(flag)} for the harness, or name that "
            "conftest's folder on the command line."
            for flag in sorted(self._translated & self._registered())
        ]

    def notes(self, config: pytest.Config) -> list[str]:
        return [
            f"{flag} belongs to a conftest or another plugin, so the harness did not read it. "
            f"Its own flag is {prefixed(flag)}."
            for flag in sorted(self._left_to_others)
            if given(config, flag) is None
        ]


def options_from_config(config: pytest.Config, folders: Sequence[Path] = ()) -> Options:
    """`folders` hold the specs that the tests were generated from."""
    values = {n: given(config, flag.pytest_name) for n, flag in FLAGS.items() if flag.pytest_name}
    typed = {n: tuple(v) if FLAGS[n].is_repeated else v for n, v in values.items() if v is not None}
    # A run of some tests must not replace the report of `harness run` unasked.
    readable = values.keys() - {"out"}
    unset, no_config = given(config, UNSET.name) or (), bool(given(config, NO_CONFIG.name))
    try:
        settings = settle(typed, {}, readable, unset, no_config, [config.rootpath])
        specs = settings.values.get("specs", ())
        if "specs" in settings.taken:  # `harness generate` has read the same key
            specs = [path for path in specs if path.resolve() not in map(Path.resolve, folders)]
        in_process = config.getoption("usepdb", False)
        return settings.options(Options, specs=(*folders, *specs), in_process=in_process)
    except HarnessError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_words(options: Options) -> list[str]:
    """The flags that give a worker what it needs of these options."""
    words = [prefixed(_PROGRESS.name), prefixed(NO_CONFIG.name)]
    for name, value in (options.deciding | options.changed(["case", "shard"])).items():
        flag = FLAGS[name]
        # Joined by "=", or pytest would take a value that is a path for a place to look for tests.
        endings = [f"={item}" for item in (value if flag.is_repeated else [value])]
        words += [prefixed(flag.pytest_name or "") + end * bool(flag.metavar) for end in endings]
    return words
