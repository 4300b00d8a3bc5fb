"""A command's options: those of its command line, over those of the project's file."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from harness.core.errors import HarnessError, suggestion
from harness.runs.config_file import KEYS, Config, find_config, key_of
from harness.runs.options import UNSET, Options

_Options = TypeVar("_Options", bound=Options)

REPORTS = Path("reports")
# What the file says of its own subject or reference, and would be false of another.
_DESCRIBING = {"subject": ("python", "known", "policies"), "reference": ("reference_python",)}
# The options whose values are looked up only later, by code that knows nothing of the file.
_LOOKED_UP = (
    *("subject", "python", "reference", "reference_python"),
    *("ops", "families", "specs", "tolerances", "out"),
)


@dataclass(frozen=True)
class Settings:
    """Values go by the names of the fields of `Options`."""

    values: dict[str, Any]
    config: Config | None  # without the keys that --unset names
    taken: list[str]  # the values that came from the file
    has_config: bool  # whether a file was found, or may have been had it not been ignored
    typed: list[str]  # the values that came from the command line

    def options(self, kind: type[_Options], **more: Any) -> _Options:
        if "known" in self.taken and self.config and not os.path.lexists(self.values["known"]):
            raise HarnessError(
                f"{self.config.path}: [tool.harness] known: there is no file "
                f"{self.values['known']}. Correct the name, or make the file: run with "
                f"{UNSET.name} known, and then `harness accept`."
            )
        return kind(**self.values | more, has_config=self.has_config, config_note=self.note)

    @property
    def note(self) -> str:
        if not (self.config and self.taken):
            return ""
        return f"options from {self.config.path}: {', '.join(map(key_of, self.taken))}"

    @contextmanager
    def naming_the_file(self) -> Iterator[None]:
        """An error about a value that the user did not type says where that value came from."""
        try:
            yield
        except HarnessError as error:
            names = (name for name in self.taken if name in _LOOKED_UP)
            keys = [key_of(name) for name in names if _mentions(error, self.values[name])]
            if not (self.config and keys):
                raise
            place = f"{self.config.path} gives {' and '.join(keys)} under [tool.harness]."
            raise HarnessError(f"{error}\n{place}") from None


def settle(
    given: Mapping[str, Any],
    defaults: Mapping[str, Any],
    readable: Collection[str],
    unset: Sequence[str] = (),
    no_config: bool = False,
    folders: Sequence[Path] = (),
) -> Settings:
    """`given` is what the command line has, and `readable` what the command takes from the file.

    The file is looked for from each of `folders`, and then from the current one.
    """
    for key in (key for key in unset if key not in KEYS):
        raise HarnessError(
            f'{UNSET.name}: [tool.harness] has no key "{key}". {suggestion(key, KEYS)}'
        )
    starts = () if no_config or not readable else (*folders, Path.cwd())
    config = found = next(filter(None, map(find_config, starts)), None)
    taken: dict[str, Any] = {}
    if found:
        kept = {name: value for name, value in found.values.items() if key_of(name) not in unset}
        config = found._replace(values=kept)
        left_out = {*given, *_superseded(given, found.values, unset, "level" in readable)}
        taken = {name: kept[name] for name in kept if name in readable and name not in left_out}
    values = {**defaults, **taken, **given}
    # A printed `harness repro` leaves the default folder out, and would look in the file's.
    may_differ = no_config or (found and found.values.get("out", REPORTS) != REPORTS)
    if may_differ and values.get("out") == REPORTS:
        values["out"] = REPORTS.absolute()
    return Settings(values, config, list(taken), no_config or found is not None, list(given))


def _superseded(
    given: Mapping[str, Any], configured: Mapping[str, Any], unset: Sequence[str], has_plan: bool
) -> Iterator[str]:
    """The keys that the command line overrides without giving them."""
    for side, names in _DESCRIBING.items():
        own = configured.get(side)
        chosen = given.get(side, getattr(Options, side) if side in unset else own)
        if own and _framework(chosen) != _framework(own):
            yield from names
    # Both choose ops, and an op that the other rules out would be an error.
    if "ops" in given or "families" in given:
        yield from ("ops", "families")
    # A planned case is found by its id alone. A fuzzed one is drawn again from the selection.
    if "case" in given and has_plan:
        yield from ("ops", "families", "dtypes", "budget")
    if "shard" in given:
        yield "budget"


def _framework(side: str) -> str:
    """The adapter's file, module or name, without its class and options."""
    source = side if side.startswith("exec:") else side.partition(":")[0]
    return os.path.abspath(source) if source.endswith(".py") else source


def _mentions(error: HarnessError, value: Any) -> bool:
    """Whether the error is about the value: it quotes it, or begins with it as its place."""
    items = value if isinstance(value, tuple) else (value,)
    texts = (str(item).partition(":")[0] for item in items)
    return any(f'"{text}' in str(error) or str(error).startswith(text) for text in texts)
