"""What a run is asked to do."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from harness.errors import HarnessError
from harness.remote.child import Limits
from harness.suite.sharding import Part

# The options that `harness run` and pytest both take as --NAME VALUE, and that a rerun needs.
SHARED_FLAGS = (
    *("subject", "python", "reference", "reference_python"),
    *("level", "seed", "tolerances", "known", "timeout", "memory"),
)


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

    def __post_init__(self) -> None:
        for name, unit in (("timeout", "seconds"), ("memory", "gigabytes")):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise HarnessError(f"--{name} cannot be {value:g}. Give {unit}, more than 0.")
        if self.shard and self.case:
            raise HarnessError("--shard cannot split the one case of --case. Leave it out.")

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout or Limits().seconds, self.memory or Limits().gigabytes)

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
        words = ["harness", "run", *["--strict"] * self.strict]
        for flag, value in (*self.changed(), out):
            words += [f"{flag}={value}"] if value.startswith("-") else [flag, value]
        return shlex.join(words)
