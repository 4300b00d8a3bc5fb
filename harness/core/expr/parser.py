"""Parses the expression language: a subset of Python's syntax, checked against an allow-list."""

import ast
import re
import warnings
from collections.abc import Collection

from harness.core.expr.converter import Converter
from harness.core.expr.expression import Expression
from harness.core.expr.tree import Signature
from harness.core.place import Place
from harness.core.words import COMMA_REMEDY

MAX_CHARACTERS = 10_000


def parse(source: str | float, place: Place, is_shape: bool = False) -> Expression:
    expression = Expression(str(source).strip(), place)
    body = _syntax(expression.text, place).body
    if not body or not isinstance(body[-1], ast.Expr):
        raise place.error("an expression must end with its result, on a line of its own.")
    if len(body) > 1 and expression.text.splitlines()[body[-1].lineno - 1].startswith("+"):
        raise place.error('the last line begins with "+". Put a wrapped line in parentheses.')
    if re.search(r"\d,\d", expression.text) and _splits_a_number(expression.text, body, is_shape):
        raise place.error(f"a comma in {expression.text!r:.60} ends a number. {COMMA_REMEDY}")
    converter = Converter(expression, body)
    steps = (*map(converter.statement, body[:-1]), converter.convert(body[-1].value))
    if converter.updates:
        steps = (("copies", tuple(sorted(converter.aliases.written_inputs))), *steps)
    expression.tree = steps[0] if len(steps) == 1 else ("steps", steps)
    expression.assigns = converter.assigned
    expression.unread = converter.unread
    return expression


def _splits_a_number(text: str, body: list[ast.stmt], is_shape: bool) -> bool:
    """To Python, `1,000` is 1 and 0, and `x * 0,5` is two results. The shape `3,4` is as meant."""
    lines = text.encode().splitlines()  # ast counts columns in bytes

    def is_after_digit_comma(node: ast.expr, start: bytes = rb"\d") -> bool:
        line, column = lines[node.lineno - 1], node.col_offset
        return bool(re.compile(rb"(?<=\d,)" + start).match(line, column))

    for node in (inner for statement in body for inner in ast.walk(statement)):
        match node:
            case ast.Constant() if is_after_digit_comma(node, rb"0\d"):
                return True
            case ast.Expr(ast.Tuple() as items) | ast.Assign([ast.Name()], ast.Tuple() as items):
                splits = [is_after_digit_comma(item) for item in items.elts[1:]]
                is_bare = items.end_col_offset == items.elts[-1].end_col_offset if splits else False
                are_numbers = all(isinstance(item, ast.Constant) for item in items.elts)
                is_plain_list = are_numbers and len(splits) > 1 and all(splits)  # as in 1,2,3
                if is_bare and any(splits) and not (is_shape or is_plain_list):
                    return True
    return False


def parse_signature(text: str, place: Place, inputs: Collection[str]) -> Signature:
    source = f"lambda {text}: 0"
    match _syntax(source, place).body:
        case [ast.Expr(ast.Lambda(args=given, body=ast.Constant()))] if not (
            (given.kwonlyargs and not given.vararg) or given.kwarg
        ):
            names = [argument.arg for argument in (*given.posonlyargs, *given.args)]
        case _:
            raise place.error('a signature lists arguments, as in "x, dim, keepdim=False".')
    keywords = [argument.arg for argument in given.kwonlyargs]
    every = (*names, *([given.vararg.arg] if given.vararg else ()), *keywords)
    if len(set(every)) < len(every):
        raise place.error("the signature names an argument twice. Rename one.")
    defaults = {}
    written = dict(zip(names[::-1], given.defaults[::-1], strict=False))
    written |= {name: node for name, node in zip(keywords, given.kw_defaults, strict=True) if node}
    for name, default in written.items():
        expression = parse(f"({ast.get_source_segment(source, default)})", place)
        expression.require_names(())
        defaults[name] = expression.value({})
    if given.vararg:
        return Signature(every, len(names) + 1, defaults, given.vararg.arg)
    positional = len(given.posonlyargs)
    while positional < len(names) and names[positional] in inputs:
        positional += 1
    return Signature(tuple(names), positional, defaults)


def _syntax(text: str, place: Place) -> ast.Module:
    if len(text) > MAX_CHARACTERS:
        raise place.error(f"an expression may have {MAX_CHARACTERS} characters. Split it in specs.")
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = (getattr(error, "text", None) or text).strip()[:80]
        raise place.error(
            f'cannot parse "{line}": {getattr(error, "msg", "it is malformed")}. '
            "Expressions have Python's syntax."
        ) from None
