"""Fills a template into one HTML file, with its styles and scripts inside."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from harness.core import words
from harness.core.harm import HARM_WORDS
from harness.core.policy import POLICIES
from harness.report import finding_text, packing, text
from harness.report.matrix import COUNTED_APART, SET_ASIDE

SYMBOLS = {
    "pass": "\N{CHECK MARK}",
    "imprecise": "\N{ALMOST EQUAL TO}",
    "convention": "\N{WHITE DIAMOND}",
    "unsupported": "\N{EMPTY SET}",
    "known": "!",
    SET_ASIDE: "\N{SECTION SIGN}",
    "fail": "\N{BALLOT X}",
}
_MEANINGS = {
    "pass": "within the tight bound",
    "imprecise": "between the two bounds",
    "convention": "another valid answer",
    "unsupported": "the subject lacks it",
    "known": "a listed divergence",
    SET_ASIDE: "by a declared policy",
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
        "brief": _brief,
        "printable": words.printable,
        "some": words.some,
        "heading": text.problem_heading,
        "details": packing.details,
        "plural": words.plural,
        "number": "{:,}".format,
        "ratio": text.ratio,
        "extent": finding_text.extent,
        "support": finding_text.support,
        "evidence": finding_text.evidence,
        "origin": finding_text.origin,
        "adapter_warning": finding_text.adapter_warning,
        "repro_command": finding_text.repro_command,
    }
    environment.filters.update(filters)
    environment.globals.update(
        counted_apart=COUNTED_APART,
        policy_words=POLICIES,
        symbols=SYMBOLS,
        meanings=_MEANINGS,
        harm_words=HARM_WORDS,
    )
    return environment


def fill(template: str, assets: Sequence[str], **values: Any) -> str:
    """`assets` are style sheets and scripts. The scripts are joined into one module."""
    style, script = (
        "\n".join(_asset(name) for name in (f"common{suffix}", *assets) if name.endswith(suffix))
        for suffix in (".css", ".js")
    )
    theme = _asset("theme.js")
    allowed = " ".join(map(_hash_source, (theme, script)))
    page = _environment().get_template(template)
    return page.render(style=style, theme=theme, script=script, allowed_scripts=allowed, **values)


def _brief(symptom: str) -> str:
    """What came and what was expected are cut separately, so that the words between them stay."""
    return ", expected ".join(words.line(part, 120) for part in symptom.split(", expected ", 1))


def _hash_source(script: str) -> str:
    """How a content security policy names an inline script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _asset(name: str) -> str:
    return (files("harness.report") / "assets" / name).read_text(encoding="utf-8")
