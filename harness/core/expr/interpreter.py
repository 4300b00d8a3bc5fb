"""Evaluates a parsed expression. Nothing here ever passes text to `eval`."""

from collections import ChainMap
from collections.abc import Callable, Iterable, MutableMapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from harness.core.expr.plain_values import (
    BOUNDED_OPERATORS,
    HELPERS,
    OVERLOADED,
    SIZED,
    as_items,
    bounded,
    is_plain,
    size_of,
)
from harness.core.expr.tree import Tree
from harness.core.expr.updates import AUGMENTED

MAX_STEPS = 1_000_000
_ITEMS_IN_A_STEP = 10
_PLAIN_OPERATORS = BOUNDED_OPERATORS | {
    name: BOUNDED_OPERATORS[op] for op, name in AUGMENTED.items()
}
_NONE_WORDS = ("none", "null", "nil")
_FALSE_WORDS = ("no", "n", "off", "false", "0", *_NONE_WORDS)

Names: TypeAlias = MutableMapping[str, Any]


@dataclass(frozen=True)
class Shaped:
    """Stands for an input while a case is planned, when only its shape is known."""

    shape: tuple[int, ...]


class Interpreter:
    """Evaluates expressions over plain values. Subclasses add tensors."""

    _steps = 0  # of the outermost evaluation, with all that it calls; 0 while none is open

    def evaluate(self, tree: Tree, names: Names) -> Any:
        earlier = self._steps
        if earlier > MAX_STEPS:
            raise ValueError(f"an expression may take at most {MAX_STEPS} steps")
        self._steps = earlier + 1
        try:
            value = getattr(self, tree[0])(names, *tree[1:])
            if type(value) in SIZED:
                self._steps += size_of(value) // _ITEMS_IN_A_STEP
            return value
        finally:
            if not earlier:
                self._steps = 0

    def call_op(self, op: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        raise ValueError(f'"{op}" needs a tensor\'s values, and only shapes are known here')

    def shape_of(self, tensor: Any) -> tuple[int, ...]:
        return tuple(tensor.shape)

    def dtype_of(self, tensor: Any) -> Any:
        raise ValueError("only shapes are known here; for the kind of dtype, read data_kind")

    def copy_of(self, tensor: Any) -> Any:
        return self.call_op("clone", (tensor,), {})

    def require_views(self) -> None:
        """Raises unless an update of a view reaches its base, and the other way round."""

    def as_one_graph(self, statement: Callable[..., Any]) -> Callable[..., Any]:
        return statement

    def constant(self, names: Names, value: Any) -> Any:
        return value

    def name(self, names: Names, name: str) -> Any:
        try:
            return names[name]
        except KeyError:
            raise ValueError(f'"{name}" has no value yet; assign it on every path') from None

    def items(self, names: Names, trees: Iterable[Tree]) -> tuple[Any, ...]:
        values: list[Any] = []
        for tree in trees:
            if tree[0] == "splice":
                values.extend(as_items(self.evaluate(tree[1], names)))
                bounded(len(values))
            else:
                values.append(self.evaluate(tree, names))
        return tuple(values)

    def comprehension(self, names: Names, item: Tree, target: Any, source: Tree) -> Any:
        return self._repeat(ChainMap({}, names), target, self.evaluate(source, names), item)

    def operator(self, names: Names, op: str, trees: Iterable[Tree]) -> Any:
        args = self.items(names, trees)
        if all(map(is_plain, args)):
            return _PLAIN_OPERATORS[op](*args)
        return self.call_op(op, args, {})

    def call(self, names: Names, op: str, trees: Iterable[Tree], keywords: Any) -> Any:
        args = self.items(names, trees)
        if op in HELPERS:
            return HELPERS[op](*args)
        if op in OVERLOADED and not keywords and is_plain(args):
            return OVERLOADED[op](*args)
        return self.call_op(op, args, {key: self.evaluate(tree, names) for key, tree in keywords})

    def attribute(self, names: Names, tree: Tree, attribute: str) -> Any:
        if attribute == "dtype":
            return self.dtype_of(self.evaluate(tree, names))
        shape = self.shape_of(self.evaluate(tree, names))
        return shape if attribute == "shape" else len(shape)

    def subscript(self, names: Names, tree: Tree, index: Tree) -> Any:
        value, position = self.evaluate(tree, names), self.evaluate(index, names)
        if isinstance(value, tuple | list) or is_plain(value):
            return value[position]
        return self.call_op("getitem", (value, position), {})

    def slice(self, names: Names, bounds: Iterable[Tree]) -> Any:
        return slice(*self.items(names, bounds))

    def contains(self, names: Names, item: Tree, container: Tree) -> bool:
        value, values = self.evaluate(item, names), self.evaluate(container, names)
        if not is_plain((value, values)):
            raise ValueError('"in" cannot read a tensor; use eq(...) and any(...)')
        return value in values

    def is_none(self, names: Names, tree: Tree) -> bool:
        value = self.evaluate(tree, names)
        if isinstance(value, str) and value.lower() in _NONE_WORDS:
            raise ValueError(f'"{value}" is text, which is never None; write null, or use ==')
        return value is None

    def negation(self, names: Names, tree: Tree) -> bool:
        return not self._holds(tree, names)

    def logic(self, names: Names, stop_at: bool, trees: tuple[Tree, ...]) -> Any:
        for tree in trees[:-1]:
            value = self.evaluate(tree, names)
            if _truth_of(value) is stop_at:
                return value
        return self.evaluate(trees[-1], names)

    def choice(self, names: Names, condition: Tree, then: Tree, otherwise: Tree) -> Any:
        return self.evaluate(then if self._holds(condition, names) else otherwise, names)

    def steps(self, names: Names, trees: Iterable[Tree]) -> Any:
        value = None
        for tree in trees:
            value = self.evaluate(tree, names)
        return value

    def assign(self, names: Names, target: Any, tree: Tree) -> None:
        _store(names, target, self.evaluate(tree, names))

    def copies(self, names: Names, written: Iterable[str]) -> None:
        """Replaces each input that the expression may update, so that the caller's is kept."""

        def copied(value: Any) -> Any:
            if isinstance(value, tuple | list):
                return tuple(map(copied, value))
            return value if is_plain(value) else self.copy_of(value)

        names.update({name: copied(names[name]) for name in written if name in names})

    def update(
        self, names: Names, target: str, tree: Tree, read: Iterable[str], is_seen_elsewhere: bool
    ) -> None:
        """`tree` does the update, and gives what `target` then stands for."""
        old = self.name(names, target)
        if isinstance(old, tuple | list) or is_plain(old):
            if tree[0] != "operator" or not is_plain(old):
                raise ValueError(f'"{target}" is no tensor, so it cannot be updated in place')
            names[target] = self.evaluate(tree, names)
            return
        if is_seen_elsewhere:
            self.require_views()
        given = [name for name in read if name in names]

        def statement(*values: Any) -> Any:
            return self.evaluate(tree, ChainMap(dict(zip(given, values, strict=True)), names))

        names[target] = self.as_one_graph(statement)(*(names[name] for name in given))

    def loop(self, names: Names, target: Any, source: Tree, body: Tree) -> None:
        self._repeat(names, target, self.evaluate(source, names), body)

    def _repeat(self, names: Names, target: Any, source: Any, body: Tree) -> tuple[Any, ...]:
        results = []
        for value in as_items(source):
            _store(names, target, value)
            results.append(self.evaluate(body, names))
        return tuple(results)

    def _holds(self, condition: Tree, names: Names) -> bool:
        return _truth_of(self.evaluate(condition, names))


def _truth_of(value: Any) -> bool:
    if not is_plain(value):
        raise ValueError("a condition cannot be a tensor; use where(...) or `is None`")
    if isinstance(value, str) and value.lower() in _FALSE_WORDS:
        raise ValueError(f'"{value}" is text, which would count as true; write false')
    return bool(value)


def _store(names: Names, target: str | tuple[str, ...], value: Any) -> None:
    if isinstance(target, str):
        names[target] = value
    elif len(as_items(value)) == len(target):
        names.update(zip(target, value, strict=True))
    else:
        raise ValueError(f"{len(value)} values cannot be assigned to {', '.join(target)}")
