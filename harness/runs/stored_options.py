"""The options of an earlier run, from its results, and which of them may start code."""

import re
import shlex
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from harness.adapters.loading import BUILT_IN
from harness.core.errors import HarnessError
from harness.core.results import Results
from harness.findings.known.owner import is_same_side
from harness.runs.options import FuzzOptions, Options, as_words
from harness.runs.settings import Settings

# With options such as "cuda:1,compile", but none that could hold a path.
_BUILT_IN_SIDE = re.compile(rf"numeric|({'|'.join(BUILT_IN)})(:[\w,:]*)?", re.ASCII)


class TrustedCode(NamedTuple):
    """The adapters and interpreters that the command line or the project's own file names.

    A results file may come from anyone, as a CI artifact does, so it cannot name them itself.
    """

    subject: str | None = None
    python: str | None = None
    reference: str | None = None
    reference_python: str | None = None

    @classmethod
    def of(cls, settings: Settings, stored: Options) -> "TrustedCode":
        """The project's file only vouches for what the run used. It never replaces that."""
        code = {
            name: settings.values[name] if name in settings.typed else None for name in cls._fields
        }
        if config := settings.config:
            for name in code.keys() & config.values.keys():
                # The run may have been made in the project's folder, or in the current one.
                spellings = config.written[name], config.values[name]
                if any(is_same_side(getattr(stored, name) or "", each) for each in spellings):
                    code[name] = code[name] or config.values[name]
        return cls(**code)

    @property
    def given(self) -> dict[str, Any]:
        """By the names of the fields of `Options`."""
        return {name: value for name, value in self._asdict().items() if value}

    def lacking(self, stored: Options) -> str:
        """The flags that must still be given before the run's sides may start; empty if none."""
        needed = code_to_trust(stored).items()
        return shlex.join(as_words({name: code for name, code in needed if name not in self.given}))

    def require(self, stored: Options, place: Path) -> None:
        if lacking := self.lacking(stored):
            raise HarnessError(
                f"{place}: the run started code that is not built in, and a results file cannot "
                f"start that by itself. If you trust it, add: {lacking}"
            )


def code_to_trust(options: Options) -> dict[str, str]:
    """The options that name a program or an adapter to run, the built-in frameworks aside."""
    sides = {"subject": options.subject, "reference": options.reference}
    code = {name: side for name, side in sides.items() if not _BUILT_IN_SIDE.fullmatch(side)}
    return code | options.changed(["python", "reference_python"])


def options_of(results: Results, place: Path) -> Options:
    """Those that decide a case's data and verdict. `place` is where the results came from."""
    if not results["rerun"]:
        raise HarnessError(
            f"{place}: these results are of `harness check`, whose cases this command cannot "
            "make again. Run that check again instead: it runs the same cases."
        )
    kind = FuzzOptions if results["level"] == "fuzz" else Options
    given = {name: v for name, v in results["options"].items() if name in kind.deciding_names()}
    try:
        return TypeAdapter(kind).validate_python(given)
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        raise HarnessError(f"{place}: options.{name} is damaged. Make the run again.") from None
