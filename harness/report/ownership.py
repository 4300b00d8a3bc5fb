"""Tells the files that the harness wrote from a user's own of the same name."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from harness.core.errors import HarnessError
from harness.core.files import unwritable

Recogniser: TypeAlias = Callable[[bytes], object]

_PAGE_HEADER = b'<span class="muted">grad-harness</span>'
_SUMMARY_HEADLINE = re.compile(
    rb"## .+ against .+\r?\n\r?\n\*\*(Passed|Failed|Incomplete|Unchecked):\*\* "
)
_STAND_IN = re.compile(rb".{0,200} could not be made \(.*\); results\.json has the whole run")


def _is_run_page(content: bytes) -> bool:
    return _PAGE_HEADER in content and b'<div id="outcome"' in content


def is_comparison_page(content: bytes) -> bool:
    return _PAGE_HEADER in content and b"<title>Side by side: " in content


def json_with(*keys: str) -> Recogniser:
    def has_the_keys(content: bytes) -> bool:
        try:
            data = json.loads(content)
        except (ValueError, RecursionError):
            return False
        return isinstance(data, dict) and data.keys() >= {*keys}

    return has_the_keys


def _is_results(content: bytes) -> bool:
    # The first test spares parsing tens of megabytes, and also knows a file that was cut short.
    is_untouched = re.match(rb'\{"version":\d+,"counts":\{"pass":\d+,"imprecise":', content)
    return bool(is_untouched or json_with("version", "findings", "groups", "rerun")(content))


_RUN_FILES: dict[str, Recogniser] = {
    "index.html": _is_run_page,
    "junit.xml": lambda content: b'<testsuite name="grad-harness"' in content[:1000],
    "summary.md": _SUMMARY_HEADLINE.match,
    "results.json": _is_results,
}


def require_own_reports(out: Path) -> None:
    for name, is_own in _RUN_FILES.items():
        require_replaceable(out / name, is_own, "folder")


def require_replaceable(path: Path, is_own: Recogniser, kind_of_out: str) -> None:
    """Raise unless nothing of the user's would be lost by writing to `path`."""
    remedy = f"Give --out another {kind_of_out}, or move it."
    if path.is_symlink():
        raise HarnessError(
            f"{path}: this is a link, and reports are not written through one. {remedy}"
        )
    if path.is_dir():
        raise HarnessError(f"{path}: this is a folder, where a file must go. {remedy}")
    if not path.exists():
        return
    try:
        content = path.read_bytes() if path.is_file() else None
    except OSError as error:
        raise unwritable(path, error) from None
    if content is None or (content and not is_own(content) and not _STAND_IN.match(content)):
        raise HarnessError(f"{path}: this is no report of the harness, and would be lost. {remedy}")
