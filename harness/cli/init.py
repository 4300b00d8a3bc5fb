"""`harness init`."""

import shlex
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from harness.adapters.loading import BUILT_IN
from harness.backends.factory import host_of
from harness.backends.limits import Limits
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.words import printable, some
from harness.scaffold.supervisor import Supervisor

_LABEL_WIDTH = 14
_UNMAPPED_SHOWN = 40


def write_adapter(target: str, out: Path, python: str | None, force: bool, seconds: float) -> int:
    """Exit status 0: the adapter is ready. 1: it is written, but its plumbing needs a hand."""
    if out.suffix != ".py" or out.is_dir():
        raise HarnessError(
            f"{out}: an adapter is a Python file. Give --out a name that ends in .py."
        )
    if out.exists() and not force:
        raise HarnessError(f"{out}: this file exists. Name another with --out, or add --force.")
    found = Supervisor(target, python, seconds, _say).inspect(out)
    if str(out.resolve()) in found["files"]:
        raise HarnessError(f"{out}: this file is part of the engine. Name another with --out.")
    write_files({out: found["source"]}, through_links=force)
    _say(f"Checking {out} in a fresh process")
    found["checks"] = _checks(out, python, seconds)
    print("\n".join(map(printable, _account(found, out, python))))
    return 0 if _is_ready(found) else 1


def _say(progress: str) -> None:
    print(printable(progress), file=sys.stderr, flush=True)


def _checks(out: Path, python: str | None, seconds: float) -> list[tuple[str, str, str]]:
    """Those that every run begins with."""
    try:
        with closing(host_of(f"{out}:Subject", python, Limits(seconds), watched=True)) as host:
            return host.examine()
    except HarnessError as error:
        return [("the adapter loads", "broken", str(error))]


def _is_ready(found: dict[str, Any]) -> bool:
    return bool(found["differentiates"]) and all(check[1] != "broken" for check in found["checks"])


def _account(found: dict[str, Any], out: Path, python: str | None) -> Iterator[str]:
    mapped, by_hand, dtypes = found["mapped"], found["by_hand"], found["dtypes"]
    yield f"Wrote {out} for {found['engine']}."
    yield ""
    yield from _row("Tensors", f"made by {found['made']}, read by {found['read']}")
    checked = "they give the known answers"
    yield from _row("Gradients", checked if found["differentiates"] else "not found: write vjp")
    zero_dim = "" if found["zero_dim"] else "; no 0-d tensors"
    yield from _row("Dtypes", ", ".join(dtypes) + zero_dim)
    names = [op if _same_name(op, own) else f"{op} ({own})" for op, (own, _) in mapped.items()]
    yield from _row(f"Mapped {len(mapped)}", ", ".join(names) or "no op has a name that init knows")
    if limited := [op for op, (_, has_limits) in mapped.items() if has_limits]:
        yield from _row("With limits", ", ".join(limited))
    if untried := found["untried"]:
        yield from _row("Not tried", f"{', '.join(untried)}: no plain call is within the limits")
    remarks = [f"{op}: {remark}" for op, remark in found["disagreeing"].items()]
    yield from _rows(f"Disagree {len(remarks)}", remarks)
    if remarks:
        yield from _row(
            "", "These stay mapped: each is a bug, another convention, or a wrong entry."
        )
    yield from _rows("Passed over", [f"{op}: {why}" for op, why in found["passed_over"].items()])
    problems = [f"{op}: {label}: {why}" for op, (label, why) in by_hand.items()]
    problems += [f"could not import {module}" for module in found["skipped"]]
    if found["differentiates"]:
        failing = (check for check in found["checks"] if check[1] in ("broken", "warning"))
        problems += [f"{what} ({status}): {detail}" for what, status, detail in failing]
    yield from _rows("Needs a hand", problems or ["nothing"] * found["differentiates"])
    if left := list(dict.fromkeys(name for names in found["unmapped"].values() for name in names)):
        rest = f"more, at the end of {out}"
        yield from _row(f"Unmapped {len(left)}", some(left, _UNMAPPED_SHOWN, rest))
    interpreter = ["--python", python] if python else []
    flags = ["--subject", f"{out}:Subject", *interpreter]
    dtype = next(name for name in ("float32", "float64", *dtypes) if name in dtypes)
    run = ["run", *flags, "--level", "quick", "--dtype", dtype]
    yield ""
    if found["engine"] in BUILT_IN.keys() - {"engine"}:
        own = shlex.join(["run", "--subject", found["engine"], *interpreter, *run[-4:]])
        yield f"{found['engine']} has a built-in adapter, which covers more: harness {own}"
    yield f"Next: harness {shlex.join(run if _is_ready(found) else ['doctor', *flags])}"


def _same_name(op: str, label: str) -> bool:
    return label.startswith("__") or label.rpartition(".")[2] == op


def _rows(label: str, texts: Sequence[str]) -> Iterator[str]:
    for at, text in enumerate(texts):
        yield from _row(label * (at == 0), text)


def _row(label: str, text: str) -> list[str]:
    first, rest = f"{label:<{_LABEL_WIDTH}}", " " * (_LABEL_WIDTH + 2)
    return textwrap.wrap(printable(text), 100, initial_indent=first, subsequent_indent=rest)
