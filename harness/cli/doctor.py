"""`harness doctor`."""

import textwrap
from contextlib import closing

from harness.backends.factory import host_of
from harness.catalogue.catalogue import Catalogue
from harness.core.words import printable
from harness.runs.options import Options


def examine_adapter(options: Options) -> int:
    with closing(host_of(options.subject, options.python, options.limits, watched=True)) as host:
        info, checks, ops = host.info, host.examine(), list(Catalogue([]))
        is_broken = any(status == "broken" for _, status, _ in checks)
        lines = [" ".join(filter(None, (info.name, info.version, info.device)))]
        lines += [f"Note: {note}" for note in (options.config_note, *info.notes) if note]
        for what, status, detail in checks:
            lines.append(f"  {status:<8} {what}")
            lines += textwrap.wrap(detail, 100, initial_indent=" " * 13, subsequent_indent=" " * 13)
        if is_broken:
            lines.append("The adapter is broken. Mend what is marked so, and run this again.")
        else:
            lines.append(f"Dtypes: {', '.join(info.dtypes)}")
            own = sum(host.provider(op) == "own" for op in ops)
            lines.append(f"Ops: {own} of the catalogue's {len(ops)}")
            if others := [name for name in info.overrides if name not in ops]:
                lines.append(f"Entries that need a spec from --specs: {', '.join(others)}")
            lines.append("The adapter works.")
    print("\n".join(map(printable, lines)))
    return 2 if is_broken else 0
