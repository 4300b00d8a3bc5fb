"""Parses the expression language: a subset of Python's syntax, checked against an allow-list."""

import ast
import re
import warnings
from collections import ChainMap
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from harness.core.dtypes import COMPLEX, FLOATS, INTEGERS
from harness.core.errors import HarnessError, suggestion
from harness.core.expr.aliases import Aliases, updated_name
from harness.core.expr.interpreter import Interpreter, Names
from harness.core.expr.plain_values import CONSTANTS, HELPERS
from harness.core.expr.tree import Signature, Tree
from harness.core.expr.updates import AUGMENTED, updated_value
from harness.core.place import Place
from harness.core.words import COMMA_REMEDY

MAX_CHARACTERS = 10_000
MAX_DEPTH = 100
MAX_PARTS = 20_000

DATA_KIND = "data_kind"  # in conditions, for the case's dtype
DATA_KINDS = {
    **dict.fromkeys(FLOATS, "float"),
    **{name: "int" for name in INTEGERS if name != "uint8"},
    "uint8": "unsigned",
    "bool": "bool",
    **dict.fromkeys(COMPLEX, "complex"),
}
_OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.FloorDiv: "floor_divide",
    ast.Mod: "remainder",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.BitAnd: "bitwise_and",
    ast.BitOr: "bitwise_or",
    ast.BitXor: "bitwise_xor",
    ast.USub: "neg",
    ast.Invert: "bitwise_not",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
}
_FAULTS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_PLAIN = Interpreter()
_NONE: Tree = ("constant", None)


@dataclass(frozen=True)
class OpCall:
    op: str
    positional: int
    keywords: tuple[str, ...]


@dataclass
class Expression:
    text: str
    place: Place
    tree: Tree = ()
    reads: set[str] = field(default_factory=set)
    constants: set[str] = field(default_factory=set)
    assigns: set[str] = field(default_factory=set)
    unread: set[str] = field(default_factory=set)  # the steps that nothing reads
    calls: list[OpCall] = field(default_factory=list)

    def require_names(self, known: Collection[str]) -> None:
        for name in sorted(self.reads.difference(known)):
            raise self.place.error(f'unknown name "{name}". {suggestion(name, known)}')
        for name in sorted(self.constants.intersection(known)):
            raise self.place.error(
                f'"{name}" is both a constant and a name in this spec. Rename it, or leave it out.'
            )

    def value(self, names: Names) -> Any:
        """The value over plain names: sizes, parameters and shapes."""
        try:
            # What it assigns is its own, and changes no size for the next expression.
            return _PLAIN.evaluate(self.tree, ChainMap({}, names) if self.assigns else names)
        except _FAULTS as error:
            read = sorted(self.reads & set(names))
            given = ", ".join(f"{name}={names[name]!s:.60}" for name in read)
            raise self.place.error(
                f'"{self.text:.200}" cannot be worked out{given and " for " + given}: {error}. '
                "Correct it, or rule those values out under require."
            ) from None

    def holds(self, names: Names) -> bool:
        """As `value`, for a condition. To Python, `a > 1, a < 3` is always true."""
        value = self.value(names)
        if isinstance(value, tuple | str):
            raise self.place.error(
                f'"{self.text:.200}" comes to {value!r:.60}, not to true or false. '
                'Join conditions with "and", or a list of them with all(...).'
            )
        return bool(value)

    def number(self, names: Names) -> float | None:
        """As `value`, where only a number or None makes sense."""
        value = self.value(names)
        if value is not None and not isinstance(value, int | float):
            raise self.place.error(f'"{self.text}" comes to {value!r:.60}. It must be a number.')
        return value


def parse(source: str | float, place: Place, is_shape: bool = False) -> Expression:
    expression = Expression(str(source).strip(), place)
    body = _syntax(expression.text, place).body
    if not body or not isinstance(body[-1], ast.Expr):
        raise place.error("an expression must end with its result, on a line of its own.")
    if len(body) > 1 and expression.text.splitlines()[body[-1].lineno - 1].startswith("+"):
        raise place.error('the last line begins with "+". Put a wrapped line in parentheses.')
    if re.search(r"\d,\d", expression.text) and _splits_a_number(expression.text, body, is_shape):
        raise place.error(f"a comma in {expression.text!r:.60} ends a number. {COMMA_REMEDY}")
    converter = _Converter(expression, body)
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


class _Converter:
    def __init__(self, expression: Expression, body: list[ast.stmt]) -> None:
        self.expression, self.aliases, self.updates = expression, Aliases(body), False
        self.lines = expression.text.encode().splitlines()  # ast counts columns in bytes
        self.assigned: set[str] = set()
        self.unread: set[str] = set()  # since they were last assigned
        self.names_read: list[str] = []
        self.depth = self.parts = 0

    def source(self, node: ast.expr | ast.stmt) -> str:
        """The node's text, as far as its first line goes."""
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self.lines[node.lineno - 1][node.col_offset : end].decode()

    def refuse(self, node: ast.expr | ast.stmt, remedy: str) -> HarnessError:
        text = self.source(node)[:80]
        return self.expression.place.error(f'"{text}" is not allowed here. {remedy}')

    @contextmanager
    def inside(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.expression.place.error(f"nested more than {MAX_DEPTH} deep. Name the steps.")
        yield
        self.depth -= 1

    def statement(self, node: ast.stmt) -> Tree:
        match node:
            case ast.Assign([ast.Subscript() as target], value):
                return self.update(node, target, None, value)
            case ast.AugAssign(target, op, value) if _OPERATORS.get(type(op)) in AUGMENTED:
                return self.update(node, target, _OPERATORS[type(op)], value)
            case ast.Assign(targets=[target], value=value):
                tree = self.convert(value)
                if isinstance(target, ast.Name) and not target.id.startswith("_"):
                    self.unread.add(target.id)
                return ("assign", self.target(target), tree)
            case ast.For(target=target, iter=source, body=body, orelse=[]):
                tree, before = self.convert(source), len(self.names_read)
                loop = ("loop", self.target(target), tree, self.block(body))
                self.unread.difference_update(self.names_read[before:])  # in the next round
                return loop
            case ast.If(test=test, body=body, orelse=otherwise):
                return ("choice", self.convert(test), self.block(body), self.block(otherwise))
        raise self.refuse(
            node, 'Lines before the result are "name = ...", "name[i] = ...", "+=", "for" or "if".'
        )

    def update(self, node: ast.stmt, target: ast.expr, op: str | None, value: ast.expr) -> Tree:
        if (name := updated_name(node)) is None:
            raise self.refuse(node, 'Name the tensor first: "row = x[0]", and then "row[1] = v".')
        before, tree = len(self.names_read), updated_value(target, op, value, self.convert)
        read, is_seen = sorted({*self.names_read[before:]}), node in self.aliases.seen_elsewhere
        if not (is_seen or name.startswith("_")):
            self.unread.add(name)
        self.assigned.add(name)
        self.updates = True
        return ("update", name, tree, tuple(read), is_seen)

    def block(self, body: list[ast.stmt]) -> Tree:
        with self.inside():  # each elif is one level deeper
            return ("steps", tuple(map(self.statement, body)))

    def target(self, node: ast.expr) -> str | tuple[str, ...]:
        parts = node.elts if isinstance(node, ast.Tuple) else [node]
        names = tuple(part.id for part in parts if isinstance(part, ast.Name))
        if len(names) != len(parts):
            raise self.refuse(node, "Assign to a name, or to several.")
        self.assigned.update(names)
        return names if isinstance(node, ast.Tuple) else names[0]

    def several(self, nodes: list[ast.expr]) -> tuple[Tree, ...]:
        return tuple(
            ("splice", self.convert(node.value))
            if isinstance(node, ast.Starred)
            else self.convert(node)
            for node in nodes
        )

    def convert(self, node: ast.expr) -> Tree:
        self.parts += 1  # a chain of comparisons repeats its middle, so text length is no bound
        if self.parts > MAX_PARTS:
            raise self.expression.place.error(f"more than {MAX_PARTS} parts. Name the steps.")
        with self.inside():
            return self._form(node)

    def _form(self, node: ast.expr) -> Tree:
        match node:
            case ast.Constant(value=int()) if self.source(node).lower().startswith("0x"):
                raise self.refuse(node, "Write numbers in decimal, and a shape here as [0, 4].")
            case ast.Constant(value=value) if not isinstance(value, bytes):
                return ("constant", value)
            case ast.Name(id=name) if name in CONSTANTS and name not in self.assigned:
                self.expression.constants.add(name)
                return ("constant", CONSTANTS[name])
            case ast.Name(id=name):
                if name not in self.assigned:
                    self.expression.reads.add(name)
                self.names_read.append(name)
                self.unread.discard(name)
                return ("name", name)
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return ("items", self.several(items))
            case ast.ListComp(elt=item, generators=[ast.comprehension(ifs=[], is_async=0) as each]):
                source, outside = self.convert(each.iter), set(self.assigned)
                target, tree = self.target(each.target), self.convert(item)
                self.assigned = outside
                return ("comprehension", tree, target, source)
            case (
                ast.BinOp(ast.Constant(), ast.BitXor())
                | ast.BinOp(op=ast.BitXor(), right=ast.Constant(2 | 3))
            ):
                raise self.refuse(node, "^ is exclusive or. Write ** for a power.")
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return ("operator", _OPERATORS[type(op)], self.several([left, right]))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return ("negation", self.convert(operand))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.convert(operand)
            case ast.UnaryOp(op=sign, operand=operand):
                return ("operator", _OPERATORS[type(sign)], (self.convert(operand),))
            case ast.BoolOp(
                ast.Or(), [ast.Compare(ops=[ast.Eq() | ast.NotEq()]), *_, ast.Constant()]
            ):
                raise self.refuse(node, 'It always holds. Write "a in [1, 2]".')
            case ast.Compare(comparators=[ast.BinOp(op=ast.BitAnd() | ast.BitOr()), _, *_]):
                raise self.refuse(node, 'Write "and" or "or", or each comparison in parentheses.')
            case ast.BoolOp(op=connective, values=values):
                return ("logic", isinstance(connective, ast.Or), self.several(values))
            case ast.Compare(left=left, ops=tests, comparators=rights):
                pairs = zip(tests, [left, *rights], rights, strict=False)
                return ("logic", False, tuple(self._comparison(node, *pair) for pair in pairs))
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                return ("choice", *self.several([test, then, otherwise]))
            case ast.Attribute(value=tensor, attr="shape" | "ndim" | "dtype" as attribute):
                return ("attribute", self.convert(tensor), attribute)
            case ast.Subscript(value=ast.Name(id="at"), slice=index):
                return self.convert(index)
            case ast.Subscript(value=tensor, slice=index):
                return ("subscript", self.convert(tensor), self.convert(index))
            case ast.Slice(lower=lower, upper=upper, step=step):
                bounds = (lower, upper, step)
                return ("slice", tuple(self.convert(b) if b else _NONE for b in bounds))
            case ast.Call(func=ast.Name(id=op), args=args, keywords=keywords):
                return self._call(node, op, args, keywords)
            case ast.Call() | ast.Attribute():
                raise self.refuse(node, "Call ops by their bare names: exp(x), not x.exp().")
        raise self.refuse(node, "Use numbers, names, operators, indexing and calls of ops.")

    def _call(self, node: ast.expr, op: str, args: list[ast.expr], keywords: Any) -> Tree:
        if any(keyword.arg is None for keyword in keywords) or (keywords and op in HELPERS):
            raise self.refuse(node, "Give each argument on its own, and a helper's by position.")
        if op not in HELPERS:
            named = tuple(keyword.arg for keyword in keywords)
            if len(set(named)) < len(named):
                raise self.refuse(node, "Give each argument once.")
            self.expression.calls.append(OpCall(op, len(args), named))
        given = tuple((keyword.arg, self.convert(keyword.value)) for keyword in keywords)
        return ("call", op, self.several(args), given)

    def _comparison(self, node: ast.expr, test: ast.cmpop, left: ast.expr, right: ast.expr) -> Tree:
        sides = self.several([left, right])
        if sides[0] == ("name", DATA_KIND):
            kinds = dict.fromkeys(DATA_KINDS.values())
            for part in ast.walk(right):
                if isinstance(part, ast.Constant) and part.value not in kinds:
                    raise self.refuse(node, f"{DATA_KIND} is one of {', '.join(kinds)}.")
        if type(test) in _OPERATORS:
            return ("operator", _OPERATORS[type(test)], sides)
        if isinstance(test, ast.Is | ast.IsNot) and sides[1] != _NONE:
            raise self.refuse(node, '"is" compares with None only. Use ==.')
        member = isinstance(test, ast.In | ast.NotIn)
        tree = ("contains", *sides) if member else ("is_none", sides[0])
        return ("negation", tree) if isinstance(test, ast.NotIn | ast.IsNot) else tree
