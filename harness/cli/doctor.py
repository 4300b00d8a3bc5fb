"""`harness doctor`."""

import textwrap
from contextlib import closing

from harness.backends.factory import host_of
from harness.catalogue.catalogue import Catalogue
from harness.core.words import printable
from harness.runs.options import Options


def examine_adapter(subject: str, python: str | None, timeout: float | None) -> int:
    limits = Options(timeout=timeout).limits
    with closing(host_of(subject, python, limits, watched=True)) as host:
        facts, checks, ops = host.facts, host.examine(), list(Catalogue([]))
        is_broken = any(status == "broken" for _, status, _ in checks)
        lines = [" ".join(filter(None, (facts.name, facts.version, facts.device)))]
        lines += [f"Note: {note}" for note in facts.notes]
        for what, status, detail in checks:
            lines.append(f"  {status:<8} {what}")
            lines += textwrap.wrap(detail, 100, initial_indent=" " * 13, subsequent_indent=" " * 13)
        if is_broken:
            lines.append("The adapter is broken. Mend what is marked so, and run this again.")
        else:
            lines.append(f"Dtypes: {', '.join(facts.dtypes)}")
            own = sum(host.provider(op) == "own" for op in ops)
            lines.append(f"Ops: {own} of the catalogue's {len(ops)}")
            if others := [name for name in facts.overrides if name not in ops]:
                lines.append(f"Entries that need a spec from --specs: {', '.join(others)}")
            lines.append("The adapter works.")
    print("\n".join(map(printable, lines)))
    return 2 if is_broken else 0
