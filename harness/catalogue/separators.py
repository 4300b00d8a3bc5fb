"""Refuses commas and spaces that may or may not separate numbers, where the key decides that.

`[2, 3,4]` is three sizes, since no size is 3.4. As choices of a parameter it may be two. What is
ambiguous under every key is refused earlier, while the YAML is read.
"""

import re
from collections.abc import Iterator

from harness.catalogue.yaml.document import Document, Location
from harness.catalogue.yaml.nodes import Node
from harness.catalogue.yaml.scalars import THOUSANDS, decimal_commas, has_bare_comma, plain_value
from harness.core.words import COMMA_REMEDY

_WITH_FRACTIONS = {"params", "points", "domain", "values", "cotangent"}
_DIGITS_AND_MARKS = re.compile(r"[-+\u2212.]*\d(?:[-+\u2212.,;'\s\d]|(?<=\d)[eE])*")
_NO_PART_OF_A_NUMBER = re.compile(r"[,;'\u2212]|\d\s+\d")
_WORDS = re.compile(r"[-+.\w]+(?:\s*,\s*[-+.\w]+)+")
_SIGN_AFTER_SPACE = re.compile(r"=?-?[\w.]+ +-[\w.]+")


def refuse_ambiguous_separators(document: Document) -> None:
    for location, node in _nodes(document.tree.root, ()):
        cause = _ambiguity(location, node, node.unquoted) if node.unquoted else None
        if cause := cause or _unbracketed(location, node.text or ""):
            raise document.place(*location).error(cause)


def _nodes(node: Node, location: Location) -> Iterator[tuple[Location, Node]]:
    yield location, node
    for key, part in (node.merged | node.parts).items():
        yield from _nodes(part.node, (*location, key))


def _unbracketed(location: Location, text: str) -> str | None:
    """As an expression, `5, 8` is one shape. Its author may well have meant two sizes."""
    if not has_bare_comma(text) or text.startswith("="):
        return None
    match location:
        case ("sizes", _) if re.search(r"[(\[]|\dx\d", text):
            return f"{text:.60} is a list without brackets. Write its choices as in [3x4, [5, 6]]."
        case ("sizes", _):
            several = f"[{text:.60}] for several choices, or [[{text:.60}]] for one shape"
            return f"{text:.60} is a list without brackets. Write {several}."
        case ("inputs", _, "shapes") if _DIGITS_AND_MARKS.fullmatch(text):
            several = f"[{text:.60}] for several tensors, or [[{text:.60}]] for one"
            return f"{text:.60} is a list without brackets. Write {several}."
        case (_, int(), "sizes", _):
            return f"{text:.60} is a list without brackets. Write [{text:.60}] for a shape."
    return None


def _ambiguity(location: Location, node: Node, text: str) -> str | None:
    section = _section(location)
    if section == "sizes":
        # Elsewhere `[64,128]` is two sizes, but a long size is likelier to be 16,384 than 16.
        is_choice = node.text is not None or location[2:] == ("long",)
        if is_choice and text.count(",") == 1 and THOUSANDS.fullmatch(text.strip("[ ]")):
            return f"{text} could be one number or two. {COMMA_REMEDY}"
    if section not in _WITH_FRACTIONS:
        return None
    if isinstance(node.value, list):
        # Values may be written a row to a line, as in `1,2,`. Choices have no rows.
        pairs = decimal_commas(" ".join(text.split()) if section == "params" else text)
        return f"{pairs[0]} could be one number or two. {COMMA_REMEDY}" if pairs else None
    if not isinstance(node.value, str):
        return None
    if _DIGITS_AND_MARKS.fullmatch(text) and _NO_PART_OF_A_NUMBER.search(text):
        return (
            f'"{text:.60}" is not a number. Write one such as -1500 or 0.5, a list such as '
            "[0, 5], or quotes around text."
        )
    is_worked_out = section == "points" or text.startswith("=")
    if is_worked_out and isinstance(location[-1], int) and _SIGN_AFTER_SPACE.fullmatch(text):
        return (
            f'"{text:.60}" could be a difference or two items. Put a space after the minus sign, '
            "or a comma before it."
        )
    if section == "params" and _is_list_of_words(text):
        return (
            f'"{text:.60}" would be passed as one text. Write {{each: [{text:.60}]}} for several '
            f"choices, [{text:.60}] for a list, or quotes around text."
        )
    return None


def _section(location: Location) -> str | int | None:
    """The key that says what a value is. The keys below it may be names that the user chose."""
    match location:
        case ("cases" | "invalid" | "structure", _, key, *_) | ("inputs", _, key, *_) | (key, *_):
            return key
    return None


def _is_list_of_words(text: str) -> bool:
    """Such as `mean, sum` or `true,false`, but not the einsum equation `ij,jk`."""
    values = (plain_value(word.strip()) for word in text.split(","))
    is_all_text = all(isinstance(value, str) for value in values)
    return bool(_WORDS.fullmatch(text)) and (", " in text or not is_all_text)
