"""`harness init`."""

import shlex
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Spec, names_of
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.words import printable

_LABEL_WIDTH = 14


def write_adapter(target: str, out: Path, python: str | None, force: bool = False) -> int:
    """Exit status 0: the adapter is ready. 1: it is written, but its plumbing needs a hand."""
    from harness.backends.remote.client import call_in_child

    if out.suffix != ".py" or out.is_dir():
        raise HarnessError(
            f"{out}: an adapter is a Python file. Give --out a name that ends in .py."
        )
    if out.exists() and not force:
        raise HarnessError(f"{out}: this file exists. Name another with --out, or add --force.")
    arguments = (target, signatures(), str(out.absolute()))
    found = call_in_child("harness.scaffold.inspection:inspect_engine", arguments, python)
    if str(out.resolve()) in found["files"]:
        raise HarnessError(f"{out}: this file is part of the engine. Name another with --out.")
    write_files({out: found["source"]}, through_links=force)
    print("\n".join(map(printable, _account(found, out, python))))
    return 0 if _is_ready(found) else 1


def signatures() -> dict[str, dict[str, Any]]:
    """How each of torch's ops is called, as plain data."""
    specs = sorted(Catalogue().values(), key=lambda spec: (spec.family, spec.op))
    return {spec.op: _signature(spec) for spec in specs if spec.expr is None}


def _signature(spec: Spec) -> dict[str, Any]:
    signature = spec.definition.signature
    return {
        "family": spec.family,
        "names": signature.names,
        "positional": signature.positional,
        "defaults": dict(signature.defaults),
        "tensors": tuple(names_of(spec.inputs)),
        "numbers": tuple(declared.name for declared in spec.inputs if declared.options.scalar),
        "lists": tuple(declared.name for declared in spec.inputs if declared.is_list),
        "starred": signature.starred,
        "differentiable": bool(spec.settings.backward),
    }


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
    problems = [f"{op}: {label}: {why}" for op, (label, why) in by_hand.items()]
    problems += [f"could not import {module}" for module in found["skipped"]]
    if found["differentiates"]:
        failing = (check for check in found["checks"] if check[1] in ("broken", "warning"))
        problems += [f"{what} ({status}): {detail}" for what, status, detail in failing]
    for at, problem in enumerate(problems or ["nothing"] * found["differentiates"]):
        yield from _row("Needs a hand" * (at == 0), problem)
    flags = ["--subject", f"{out}:Subject", *(["--python", python] if python else [])]
    dtype = next(name for name in ("float32", "float64", *dtypes) if name in dtypes)
    run = ["run", *flags, "--level", "quick", "--dtype", dtype]
    yield ""
    yield f"Next: harness {shlex.join(run if _is_ready(found) else ['doctor', *flags])}"


def _same_name(op: str, label: str) -> bool:
    return label.startswith("__") or label.rpartition(".")[2] == op


def _row(label: str, text: str) -> list[str]:
    first, rest = f"{label:<{_LABEL_WIDTH}}", " " * (_LABEL_WIDTH + 2)
    return textwrap.wrap(text, 100, initial_indent=first, subsequent_indent=rest)
