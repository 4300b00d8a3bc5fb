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
    return any(
        len(words) > 1 and all(type(_single(word)) in (int, float) for word in words)
        for words in map(str.split, parts)
    )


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
