"""What a run is asked to do."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from harness.adapters.loading import BUILT_IN
from harness.backends.remote.process import Limits
from harness.core.errors import HarnessError
from harness.core.results import Named
from harness.runs.shards.split import Part

# The options that `harness run` and pytest both take as --NAME VALUE, and that a rerun needs.
SHARED_FLAGS = (
    *("subject", "python", "reference", "reference_python"),
    *("level", "seed", "tolerances", "known", "timeout", "memory"),
)
# With options such as "cuda:1,compile", but none that could hold a path.
_BUILT_IN_SIDE = re.compile(rf"numeric|({'|'.join(BUILT_IN)})(:[\w,:]*)?", re.ASCII)


@dataclass(frozen=True)
class Options:
    subject: str = "engine"
    reference: str = "torch"
    specs: tuple[Path, ...] = ()
    level: str = "full"
    seed: int = 0
    out: Path | None = None
    case: str | None = None
    tolerances: Path | None = None
    strict: bool = False
    python: str | None = None
    reference_python: str | None = None
    timeout: float | None = None
    memory: float | None = None
    known: Path | None = None
    shrink: float = 20  # seconds
    in_process: bool = False  # for a debugger
    shard: Part | None = None
    ops: tuple[str, ...] = ()
    families: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name, unit in (("timeout", "seconds"), ("memory", "gigabytes")):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise HarnessError(f"--{name} cannot be {value:g}. Give {unit}, more than 0.")
        if self.shard and self.case:
            raise HarnessError("--shard cannot split the one case of --case. Leave it out.")

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout or Limits().seconds, self.memory or Limits().gigabytes)

    @property
    def named(self) -> Named | None:
        if self.case or not (self.ops or self.families or self.dtypes):
            return None
        return {"op": [*self.ops], "family": [*self.families], "dtype": [*self.dtypes]}

    @property
    def code_flags(self) -> dict[str, str]:
        """The flags that name a program or an adapter to run, the built-in frameworks aside."""
        sides = {"--subject": self.subject, "--reference": self.reference}
        flags = {flag: side for flag, side in sides.items() if not _BUILT_IN_SIDE.fullmatch(side)}
        pythons = {"--python": self.python, "--reference-python": self.reference_python}
        return flags | {flag: path for flag, path in pythons.items() if path}

    def changed(self) -> list[tuple[str, str]]:
        """The flags that decide a case's data and verdict, where they are not the defaults."""
        changed = [
            (f"--{name.replace('_', '-')}", str(getattr(self, name)))
            for name in SHARED_FLAGS
            if getattr(self, name) != getattr(Options, name)
        ]
        return changed + [("--specs", str(folder)) for folder in self.specs]

    @property
    def rerun(self) -> str:
        # A folder of its own, so that rerunning one case leaves the report that led to it.
        folder = self.out or Path("reports")
        out = ("--out", str(folder if self.case else folder / "case"))
        flags = as_words([*self.changed(), out])
        return shlex.join(["harness", "run", *["--strict"] * self.strict, *flags])


def as_words(flags: Iterable[tuple[str, str]]) -> list[str]:
    """The words of a command line for these flags and their values."""
    words = []
    for flag, value in flags:
        words += [f"{flag}={value}"] if value.startswith("-") else [flag, value]
    return words
