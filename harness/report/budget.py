"""What a run with a budget did not reach, and how to repeat it."""

import shlex
from pathlib import Path

from harness.core.results import Results
from harness.core.words import plural, some

_NAMES_SHOWN = 5


def cases_left(results: Results) -> dict[str, int]:
    """By op, at least. Empty if the run had no budget, or enough."""
    return results["budget"]["left"] if "budget" in results else {}


def extent(results: Results) -> str:
    """For the verdict's line, as in "; at least 5,120 more not reached in 600 s"."""
    if not (left := cases_left(results)):
        return ""
    seconds = results["budget"]["seconds"]
    return f"; at least {sum(left.values()):,} more not reached in {seconds:g} s"


def not_reached(results: Results) -> list[str]:
    left = cases_left(results)
    begun = {group["op"] for group in results["groups"]}
    named = (
        ("Not reached at all", sorted(left.keys() - begun)),
        ("Reached in part", sorted(left.keys() & begun)),
    )
    return [
        f"{label}: {plural(len(ops), 'op')} ({some(ops, _NAMES_SHOWN)})"
        for label, ops in named
        if ops
    ]


def replay_command(results: Results, out: Path) -> str:
    folder = out.absolute() if str(out).startswith("-") else out
    words = ["harness", "run", "--replay", str(folder), "--out", str(folder / "replay")]
    return shlex.join([*words, *results["budget"].get("replay_flags", ())])
