"""The HTML report: one file that needs nothing else."""

import base64
import hashlib
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from harness.report import matrix, packing, tally, text
from harness.results import VERDICTS, Results, Verdict

if TYPE_CHECKING:
    from jinja2 import Template

PAGE_BYTES = 4_900_000

_SYMBOLS: dict[Verdict, str] = {
    "pass": "\N{CHECK MARK}",
    "imprecise": "\N{ALMOST EQUAL TO}",
    "convention": "\N{WHITE DIAMOND}",
    "unsupported": "\N{EMPTY SET}",
    "known": "!",
    "fail": "\N{BALLOT X}",
}
_MEANINGS: dict[Verdict, str] = {
    "pass": "within the tight bound",
    "imprecise": "between the two bounds",
    "convention": "another valid answer",
    "unsupported": "the subject lacks it",
    "known": "a listed divergence",
    "fail": "wrong, or raised an error",
}
_CASES_MARK = "<!-- cases -->"


def render_page(results: Results) -> str:
    rows = matrix.arrange(results["groups"])
    script = _asset("page.js")
    shell = _template().render(
        results=results,
        outcome=tally.outcome(results),
        unsupported=tally.unsupported_ops(results),
        rows=rows,
        dtypes=matrix.columns(rows),
        verdicts=VERDICTS,
        symbols=_SYMBOLS,
        meanings=_MEANINGS,
        settings={
            "rerun": text.printable(results["rerun"]),
            "ops": [text.printable(row.op) for row in rows],
            "worstFirst": tally.WORST_FIRST,
            "symbols": _SYMBOLS,
        },
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    # The cases go in last, since they get the room that the rest of the page leaves.
    packed = packing.pack(rows, PAGE_BYTES - len(shell.encode("utf-8", "backslashreplace")))
    blocks = (f'<script type="text/plain" class="packed">{data}</script>' for data in packed)
    return shell.replace(_CASES_MARK, "\n".join(blocks))


def _asset(name: str) -> str:
    return (files("harness.report") / "assets" / name).read_text(encoding="utf-8")


def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    filters: dict[str, Any] = {
        "line": lambda line: text.clip(text.printable(line), packing.LONGEST_LINE),
        "printable": text.printable,
        "plural": tally.plural,
        "number": "{:,}".format,
        "ratio": _ratio,
        "heading": text.problem_heading,
        "details": lambda problem: text.clip(
            "\n".join(text.problem_details(problem)), packing.LONGEST_DETAILS
        ),
    }
    environment.filters.update(filters)
    return environment.from_string(_asset("page.html.j2"))


def _ratio(used: float) -> str:
    if used > 1:
        return f"{used:.3g}\N{MULTIPLICATION SIGN}".replace("e+0", "e")
    return "<1%" if 0 < used < 0.01 else f"{used:.0%}"
