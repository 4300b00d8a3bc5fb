"""Fills a template into one HTML file, with its styles and scripts inside."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from harness.core import words
from harness.core.problem import VERDICTS, Verdict
from harness.report import finding_text, packing, text

SYMBOLS: dict[Verdict, str] = {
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


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_asset),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters: dict[str, Any] = {
        "line": words.line,
        "printable": words.printable,
        "some": words.some,
        "heading": text.problem_heading,
        "details": packing.details,
        "plural": words.plural,
        "number": "{:,}".format,
        "ratio": text.ratio,
        "extent": finding_text.extent,
        "support": finding_text.support,
        "origin": finding_text.origin,
        "repro_command": finding_text.repro_command,
    }
    environment.filters.update(filters)
    environment.globals.update(verdicts=VERDICTS, symbols=SYMBOLS, meanings=_MEANINGS)
    return environment


def fill(template: str, assets: Sequence[str], **values: Any) -> str:
    """`assets` are style sheets and scripts. The scripts are joined into one module."""
    style, script = (
        "\n".join(_asset(name) for name in (f"common{suffix}", *assets) if name.endswith(suffix))
        for suffix in (".css", ".js")
    )
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = _environment().get_template(template)
    return page.render(style=style, script=script, script_hash=script_hash, **values)


def _asset(name: str) -> str:
    return (files("harness.report") / "assets" / name).read_text(encoding="utf-8")
