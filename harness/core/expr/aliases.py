"""Which names of an expression may share memory, as far as its updates in place are concerned.

A subscript may be a view of what it indexes, and a call's result a view of its first argument.
Arithmetic, `clone` and the likes of `zeros_like` give memory of their own.
"""

import ast
from collections.abc import Iterator, Sequence
from typing import TypeAlias

# An input's memory goes by the input's name, and that of a step by the statement which made it.
_Memory: TypeAlias = str | ast.stmt


def updated_name(statement: ast.stmt) -> str | None:
    """The `y` of `y[i] = v`, `y[i] += v` or `y += v`."""
    match statement:
        case (
            ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))])
            | ast.AugAssign(target=ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)))
        ):
            return name
    return None


def values_read(node: ast.AST) -> Iterator[str]:
    """The names whose values a piece of syntax reads. `x.shape` reads none."""
    if isinstance(node, ast.Name):
        yield node.id
    elif not isinstance(node, ast.Attribute):
        for child in ast.iter_child_nodes(node):
            yield from values_read(child)


class Aliases:
    def __init__(self, body: Sequence[ast.stmt]) -> None:
        self.written_inputs: set[str] = set()
        # The updates whose effect is later read under another name, as in `x[0]` after `row += 1`.
        self.seen_elsewhere: set[ast.stmt] = set()
        self._memory: dict[str, set[_Memory]] = {}
        self._updates: dict[str, set[ast.stmt]] = {}  # under other names, since it was assigned
        self._is_in_loop = False
        if any(updated_name(n) for s in body for n in ast.walk(s) if isinstance(n, ast.stmt)):
            self._follow(body)

    def _follow(self, body: Sequence[ast.stmt]) -> None:
        for statement in body:
            match statement:
                case ast.If(test=test, body=then, orelse=otherwise):
                    self._read(test)
                    self._either(then, otherwise)
                case ast.For(target=target, iter=source, body=steps):
                    self._assign(statement, target, source)
                    # A second round sees what the first has written. That of the outermost loop
                    # is one for the loops inside it too.
                    was_in_loop, self._is_in_loop = self._is_in_loop, True
                    self._either(steps if was_in_loop else [*steps, *steps], ())
                    self._is_in_loop = was_in_loop
                case ast.Assign(targets=[ast.Name() | ast.Tuple() as target], value=value):
                    self._assign(statement, target, value)
                case _:
                    self._read(statement)
                    if name := updated_name(statement):
                        self._update(statement, name)

    def _either(self, first: Sequence[ast.stmt], second: Sequence[ast.stmt]) -> None:
        memory, updates = dict(self._memory), dict(self._updates)
        self._follow(first)
        self._memory, self._updates, memory, updates = memory, updates, self._memory, self._updates
        self._follow(second)
        for name in {*memory, *self._memory}:
            self._memory[name] = self._memory.get(name, {name}) | memory.get(name, {name})
        for name, statements in updates.items():
            self._updates[name] = self._updates.get(name, set()) | statements

    def _read(self, node: ast.AST) -> None:
        for name in values_read(node):
            self.seen_elsewhere |= self._updates.get(name, set())

    def _assign(self, statement: ast.stmt, target: ast.expr, value: ast.expr) -> None:
        self._read(value)
        memory: set[_Memory] = {statement, *self._behind(value)}
        for name in values_read(target):
            self._memory[name], self._updates[name] = memory, set()

    def _update(self, statement: ast.stmt, target: str) -> None:
        written = self._memory.get(target, {target})
        inputs = {memory for memory in written if isinstance(memory, str)}
        self.written_inputs |= inputs
        for name in {*self._memory, *inputs} - {target}:
            if written & self._memory.get(name, {name}):
                self._updates[name] = self._updates.get(name, set()) | {statement}

    def _behind(self, node: ast.expr) -> set[_Memory]:
        parts: list[ast.expr] = []
        match node:
            case ast.Name(id=name):
                return self._memory.get(name, {name})
            case ast.Call(func=ast.Name(id=op)) if op != "clone" and not op.endswith("_like"):
                arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
                parts = arguments if op == "zip" else arguments[:1]
            case ast.Subscript(value=part) | ast.Starred(value=part):
                parts = [part]
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.BoolOp(values=items):
                parts = items
            case ast.IfExp(body=then, orelse=otherwise):
                parts = [then, otherwise]
            case ast.ListComp(elt=item, generators=sources):
                parts = [item, *(source.iter for source in sources)]
        return {memory for part in parts for memory in self._behind(part)}
