"""Checks that some results are the shards of one run, each once and whole."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.core.errors import HarnessError
from harness.core.results import Results, Shard
from harness.core.words import plural, some
from harness.runs.options import Options
from harness.runs.split import MOST_SHARDS
from harness.runs.stored_options import options_of
from harness.runs.stored_results import read_results

_NAMES_SHOWN = 8


class Piece(NamedTuple):
    folder: Path
    results: Results
    shard: Shard
    options: Options

    def __str__(self) -> str:
        return f"shard {self.shard['number']}/{self.shard['of']} ({self.folder})"


def read_shards(paths: Sequence[Path]) -> list[Piece]:
    """In their order in the run. Every reason to refuse them is given at once."""
    pieces = sorted(map(_read, paths), key=lambda piece: piece.shard["number"])
    if complaints := [*_mismatches(pieces), *_gaps(pieces)]:
        lines = ["these shards cannot be merged:", *(f"  {complaint}" for complaint in complaints)]
        lines.append("Give each shard of one run once, all made with the same flags and files.")
        raise HarnessError("\n".join(lines))
    return pieces


def _read(path: Path) -> Piece:
    results = read_results(path)
    if "shard" not in results:
        raise HarnessError(f"{path}: this run was made without --shard. Leave it out.")
    if not 1 <= results["shard"]["number"] <= results["shard"]["of"] <= MOST_SHARDS:
        raise HarnessError(f'{path}: "shard" is damaged. Make the run again.')
    folder = path if path.is_dir() else path.parent
    return Piece(folder, results, results["shard"], options_of(results, path))


def _settings(piece: Piece) -> dict[str, object]:
    results, limits = piece.results, piece.options.limits
    settings: dict[str, object] = {"number of shards": piece.shard["of"]}
    for name, side in (("subject", results["subject"]), ("reference", results["reference"])):
        settings[name] = side["name"]
        settings[f"{name}'s version"] = side["version"]
        settings[f"{name}'s device"] = side["device"]
    settings |= {"level": results["level"], "seed": results["seed"]}
    settings |= {"--strict": "given" if results["strict"] else "not given"}
    settings |= {"--policy": ", ".join(sorted({*piece.options.policies})) or "not given"}
    settings |= {"--timeout": f"{limits.seconds:g}", "--memory": f"{limits.gigabytes:g}"}
    if chosen := results.get("selection"):
        ops, dtypes = some(chosen["ops"], 4), some(chosen["dtypes"], 3)
        groups = plural(chosen["groups"], "group")
        settings["selection"] = f"{ops} in {dtypes} ({groups}, {chosen['digest']})"
    return settings | piece.shard["sources"]


def _mismatches(pieces: Sequence[Piece]) -> Iterator[str]:
    settings = [_settings(piece) for piece in pieces]
    for name in dict.fromkeys(name for setting in settings for name in setting):
        by_value: dict[str, list[str]] = defaultdict(list)
        for piece, own in zip(pieces, settings, strict=True):
            by_value[str(own.get(name, "")) or "none"].append(str(piece))
        if len(by_value) > 1:
            sides = (f"{value} in {some(names, 3)}" for value, names in by_value.items())
            yield f"mismatched {name}: {'; '.join(sides)}"


def _gaps(pieces: Sequence[Piece]) -> Iterator[str]:
    for piece in pieces:
        shard, selection = piece.shard, piece.results.get("selection")
        if not piece.results["complete"] or not selection:
            yield f"{piece} is incomplete: it stopped early"
        elif shard["groups"] != len(range(shard["number"], selection["groups"] + 1, shard["of"])):
            yield f"{piece} is incomplete: some of its groups were left out"  # as by `--lf`
    count = pieces[0].shard["of"]
    if any(piece.shard["of"] != count for piece in pieces):
        return
    folders: dict[int, list[str]] = defaultdict(list)
    for piece in pieces:
        folders[piece.shard["number"]].append(str(piece.folder))
    for number, names in folders.items():
        if names[1:]:
            yield f"shard {number}/{count} is repeated: {', '.join(names)}"
    if missing := [f"{n}/{count}" for n in range(1, count + 1) if n not in folders]:
        listed = some(missing, _NAMES_SHOWN)
        yield f"shards {listed} are missing" if missing[1:] else f"shard {listed} is missing"
