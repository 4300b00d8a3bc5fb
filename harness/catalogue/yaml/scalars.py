"""What unquoted text stands for. YAML's own rules would take the shape `0x4` for a number."""

import math
import re
from typing import Any

_WORDS: dict[str, Any] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL", "None"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_INTEGER = re.compile(r"[-+]?\d{1,30}(_\d{3}){0,9}")
_FLOAT = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
_NOT_FINITE = re.compile(r"([-+]?)\.?(inf|infinity|nan)", re.IGNORECASE | re.ASCII)
_CROSSED = re.compile(r"\d{1,18}(\s*[xX\u00d7]\s*\d{1,18})+")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+(e[-+]?\d+)?", re.IGNORECASE)
THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def plain_value(text: str) -> Any:
    """None, a truth value, a number, a list of those, or else the text itself."""
    if is_crossed(text) or text == "()":
        return list(map(int, re.findall(r"\d+", text)))
    if text.startswith("(") and text.endswith(")") and "," in text:
        parts = [part.strip() for part in text[1:-1].rstrip().removesuffix(",").split(",")]
        items = list(map(_single, parts))
        if all(parts) and not any(isinstance(item, str) for item in items):
            return items
    return _single(text)


def is_crossed(text: str) -> bool:
    """Whether it is a shape such as `3x4`."""
    return bool(_CROSSED.fullmatch(text))


def lacks_comma(text: str) -> bool:
    """Whether only spaces part two numbers. As an expression, `8 -3` would be taken for 5."""
    parts = text[1:-1].split(",") if text.startswith("(") and text.endswith(")") else [text]
    spaced = (words for words in map(str.split, parts) if len(words) > 1)
    return any(all(type(_single(word)) in (int, float) for word in words) for words in spaced)


def decimal_commas(text: str) -> list[str]:
    """Of a list in brackets, what may be a number with a decimal comma: `2,5` in `[1, 2,5]`."""
    runs = _between_spaced_commas(text)
    # Whoever writes 0.5, or parts numbers as in 1,2,3, has no decimal commas.
    if re.search(r"\d\.\d", text) or any(run.count(",") > 1 for run in runs):
        return []
    return list(filter(_DECIMAL_COMMA.fullmatch, runs))


def thousands_commas(text: str) -> list[str]:
    """Likewise `1,500` in `[512, 1,500]`."""
    return list(filter(THOUSANDS.fullmatch, _between_spaced_commas(text)))


def _between_spaced_commas(text: str) -> list[str]:
    """The items, split only at commas with a space. Empty if there are none, as in `[1,2,3]`."""
    inside = re.sub(r"\"[^\"]*\"|'[^']*'", "text", text[1:-1]).rstrip().removesuffix(",")
    if not re.search(r",[ \t]+\S", inside):
        return []
    return [run.strip() for run in re.split(r",\s", inside)]


def has_bare_comma(text: str) -> bool:
    """Whether it is a list without its brackets, such as `5, 8` or `(3, 4), (5, 6)`."""
    depth = 0
    for character in text.rstrip(", "):
        depth += (character in "([") - (character in ")]")
        if character == "," and depth == 0:
            return True
    return False


def _single(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(text)
    if special := _NOT_FINITE.fullmatch(text):
        return math.nan if special[2].lower() == "nan" else float(f"{special[1]}inf")
    return text
