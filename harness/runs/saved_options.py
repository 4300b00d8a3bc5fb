"""An earlier run's settings and cases, from its results and without its subject."""

import argparse
import shlex
from pathlib import Path
from typing import Any, NamedTuple

from harness.adapters import numeric
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import plan
from harness.catalogue.spec import Spec
from harness.core.errors import HarnessError
from harness.core.results import Results
from harness.core.sample import Case
from harness.runs.options import SHARED_FLAGS, Options, as_words

_TYPES: dict[str, Any] = {"seed": int, "timeout": float, "memory": float}
_TYPES |= {"tolerances": Path, "known": Path}


class Code(NamedTuple):
    """The adapters and interpreters that the command line names.

    A results file may come from anyone, as a CI artifact does, so it cannot name them itself.
    """

    subject: str | None = None
    python: str | None = None
    reference: str | None = None
    reference_python: str | None = None

    @property
    def given(self) -> dict[str, Any]:
        """By the names of the fields of `Options`."""
        return {name: value for name, value in self._asdict().items() if value}

    def lacking(self, recalled: Options) -> str:
        """The flags that must still be given before the run's sides may start; empty if none."""
        given = {f"--{name.replace('_', '-')}" for name in self.given}
        needed = recalled.code_flags.items()
        return shlex.join(as_words((flag, value) for flag, value in needed if flag not in given))


def command_of(results: Results, place: Path) -> list[str]:
    try:
        words = shlex.split(results["rerun"])
    except ValueError:
        words = []
    if words[:2] not in (["harness", "run"], ["harness", "fuzz"]):
        raise HarnessError(f'{place}: "rerun" is no command of the harness. Make the run again.')
    return words


def options_of(results: Results, place: Path) -> Options:
    """Those that decide a case's data and verdict. `place` is where the results came from."""
    settings = settings_of(results, place)
    settings.pop("graphs", None)
    return Options(**settings)


def settings_of(results: Results, place: Path) -> dict[str, Any]:
    """The fields of the options, with the share of graphs where a fuzzing run gave one."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for name in SHARED_FLAGS:
        flag, default = f"--{name.replace('_', '-')}", getattr(Options, name)
        parser.add_argument(flag, type=_TYPES.get(name, str), default=default)
    parser.add_argument("--specs", type=Path, action="append", default=[])
    for flag, name in (("--op", "ops"), ("--family", "families"), ("--dtype", "dtypes")):
        parser.add_argument(flag, dest=name, action="append", default=[])
    parser.add_argument("--graphs", type=float)
    try:
        given = vars(parser.parse_known_args(command_of(results, place)[2:])[0])
    except argparse.ArgumentError as error:
        raise HarnessError(f'{place}: "rerun" is damaged ({error}). Make the run again.') from None
    return {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in given.items()
        if value is not None
    } | {"strict": results["strict"]}


class Replanned:
    """Gives the cases that the run had, and the entries of `structure` for other subjects too."""

    def __init__(self, results: Results, catalogue: Catalogue) -> None:
        self.catalogue, self._level, self._seed = catalogue, results["level"], results["seed"]
        self._is_numeric = results["reference"]["name"] == "numeric"

    def cases(self, spec: Spec, group: str, dtype: str) -> list[Case]:
        planned = plan(spec, group, dtype, self._level, self._seed)
        return [case for case in planned if not self._is_numeric or numeric.suits(case)]
