"""`harness list`."""

from itertools import groupby

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.spec import Spec, names_of
from harness.core import dtypes
from harness.core.words import plural, printable
from harness.runs.options import Options


def listing(options: Options, markdown: bool) -> str:
    catalogue = Catalogue(options.specs)
    specs = sorted(catalogue.select(options.ops, options.families), key=lambda spec: spec.family)
    by_expr = sum(spec.expr is not None for spec in specs)
    total = f"{plural(len(specs), 'op')}, {by_expr} of them defined by `expr`."
    lines = [
        "# Ops",
        "",
        f"{total} This page is the output of `harness list --markdown`.",
    ] * markdown
    for family, members in groupby(specs, lambda spec: spec.family):
        rows = [(_call(spec), _dtypes(spec), "expr" * bool(spec.expr)) for spec in members]
        if markdown:
            lines += ["", f"## {family}", "", "| Op | Dtypes | Defined by |", "|---|---|---|"]
            lines += [f"| `{call}` | {names} | {expr or 'torch'} |" for call, names, expr in rows]
        else:
            lines += [family]
            lines += [f"  {call:<60} {names}{expr and '  (expr)'}" for call, names, expr in rows]
    return "\n".join(map(printable, lines if markdown else [*lines, *catalogue.notes, total]))


def _call(spec: Spec) -> str:
    given = {*spec.params, *(names_of(spec.inputs))}
    return f"{spec.op}({', '.join(n for n in spec.definition.signature.names if n in given)})"


def _dtypes(spec: Spec) -> str:
    names = list(spec.settings.dtypes)
    kinds = {"floats": dtypes.FLOATS, "integers": dtypes.INTEGERS, "complex": dtypes.COMPLEX}
    for label, members in kinds.items():
        if set(members) <= set(names):
            names = [label if n == members[0] else n for n in names if n not in members[1:]]
    return ", ".join(names)
