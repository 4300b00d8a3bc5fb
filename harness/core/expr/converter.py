"""Turns Python's syntax tree into ours. Its cases are the allow-list of the language."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from harness.core.errors import HarnessError
from harness.core.expr.aliases import Aliases, updated_name
from harness.core.expr.expression import DATA_KIND, DATA_KINDS, Expression, OpCall
from harness.core.expr.plain_values import CONSTANTS, HELPERS
from harness.core.expr.tree import Tree
from harness.core.expr.updates import AUGMENTED, updated_value

MAX_DEPTH = 100
MAX_PARTS = 20_000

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
_NONE: Tree = ("constant", None)


class Converter:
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
