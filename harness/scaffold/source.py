"""The text of the adapter."""

import ast
import json
import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from harness.adapters.base import Adapter
from harness.core.words import printable
from harness.scaffold.members import Engine
from harness.scaffold.recipes import Lines, indented
from harness.scaffold.tensors import Tensors

WIDTH = 100
_MOST_HIDDEN = 12
_compile = lru_cache(maxsize=16)(compile)  # the search runs each guess several times

# Written into the adapter only where it uses them.
_HELPERS = {
    "per_axis": """
        def per_axis(value: Any, rank: int) -> Any:
            return value if isinstance(value, tuple) else (value,) * rank
    """,
    "has_length_one": '''
        def has_length_one(x: Any, dim: Any) -> bool:
            """Torch's squeeze leaves a longer axis alone. This one refuses it, as numpy's does."""
            axes = () if dim is None else np.ravel(dim)
            return all(x.shape[axis] == 1 for axis in axes if -len(x.shape) <= axis < len(x.shape))
    ''',
    "are_booleans": """
        def are_booleans(*tensors: Any) -> bool:
            return all(isinstance(x, {kind}) and {x}.dtype == bool for x in tensors)
    """,
    "as_arrays": '''
        def as_arrays(index: Any) -> Any:
            """The engine takes arrays as indices and masks, where torch takes tensors."""
            if isinstance(index, tuple):
                return tuple(map(as_arrays, index))
            return {index} if isinstance(index, {kind}) else index
    ''',
}
LASTING_SCOPE = '''\
SCOPE = contextlib.ExitStack()


def new_scope() -> Any:
    """The engine computes only inside a scope, so one is always open."""
    SCOPE.close()
    return SCOPE.enter_context({call})


new_scope()'''


def helpers(tensors: Tensors) -> dict[str, str]:
    fields = {"kind": tensors.kind, "index": tensors.read("index"), "x": tensors.read("x")}
    return {name: textwrap.dedent(text).strip().format(**fields) for name, text in _HELPERS.items()}


def methods(tensors: Tensors, vjp: Lines) -> Lines:
    read = f"{tensors.read('tensor')} if isinstance(tensor, {tensors.kind}) else tensor"
    return (
        "def from_numpy(self, array: Any) -> Any:",
        f"    return {tensors.make('array')}",
        "",
        "def to_numpy(self, tensor: Any) -> Any:",
        f"    return np.array({read if tensors.maker else 'tensor'})",
        "",
        "def vjp(self, fn: Any, inputs: Any, cotangents: Any) -> Any:",
        *indented(tuple(part for line in vjp for part in _wrapped(line))),
    )


def _wrapped(line: str) -> Lines:
    """Breaks a long line of `vjp`. Only lines with a list comprehension get that long."""
    parts = re.fullmatch(r"( *)([^[]+\[)(.*) (for .*)\]", line)
    if len(line) + 8 <= WIDTH or parts is None:
        return (line,)
    margin, start, item, loop = parts.groups()
    return margin + start, f"{margin}    {item}", f"{margin}    {loop}", f"{margin}]"


def built_adapter(tensors: Tensors, vjp: Lines, dtype: str) -> Adapter:
    """An adapter with no ops, from the very lines that will be written."""
    body = indented((f"dtypes = ({dtype!r},)", *methods(tensors, vjp)))
    names = dict(tensors.engine.names)
    exec(_compile("\n".join(["class Subject(Adapter):", *body]), "<adapter>", "exec"), names)
    adapter: Adapter = names["Subject"]()
    return adapter


def ops_table(
    entries: Mapping[str, str],
    comments: Mapping[str, str],
    hidden: Sequence[str],
    stubs: Iterable[Lines],
) -> Lines:
    if len(hidden) > _MOST_HIDDEN:
        lookup = "    return self.ops.get(name)  # never a method that only shares the name"
        return (
            "def find_op(self, name: str) -> Any:",
            lookup,
            "",
            *ops_table(entries, comments, (), stubs),
        )
    lines: list[str] = []
    for op, text in entries.items():
        lines += [*_comment(comments.get(op, ""), 8), *_laid_out(f'"{op}": ', text, ",", 8)]
    if hidden:
        lines.append("# Tensors have methods of these names, which are not known to be torch's.")
    lines += [f'"{op}": None,' for op in hidden]
    for reason, stub in stubs:
        lines += [*_comment(reason, 8), *_comment(stub, 8, hanging="    ")]
    return "ops = {  # noqa: RUF012", *indented(tuple(lines)), "}"


def _comment(text: str, indent: int, hanging: str = "") -> list[str]:
    """The text may hold an engine's message, which must stay inside the comment."""
    lines = textwrap.wrap(printable(text), WIDTH - indent - 2, subsequent_indent=hanging)
    return [f"# {line}" for line in lines]


def unmapped_comment(unmapped: Mapping[str, Sequence[str]]) -> str:
    """To end the file with."""
    texts = [f"{place}: {', '.join(names)}" for place, names in unmapped.items()]
    lines = [line for text in texts for line in _comment(text, 0, hanging="    ")]
    title = "# No entry uses these public callables. `harness list` shows the ops that they may be."
    return "\n".join(["\n", title, *lines, ""]) if lines else ""


def sequence(name: str, items: Sequence[str]) -> Lines:
    listed = ", ".join(map(json.dumps, items)) + "," * (len(items) == 1)
    if len(f"    {name} = ({listed})") <= WIDTH:
        return (f"{name} = ({listed})",)
    return f"{name} = (", *(f"    {json.dumps(item)}," for item in items), ")"


def _laid_out(before: str, text: str, after: str, indent: int) -> Lines:
    """An expression, broken over lines as a formatter would."""
    if indent + len(before + text + after) <= WIDTH:
        return (before + text + after,)
    node = ast.parse(text, mode="eval").body

    def part(inner: ast.AST) -> str:
        return ast.get_source_segment(text, inner) or ""

    if isinstance(node, ast.Lambda):
        heading, body = text[: -len(part(node.body))], part(node.body)
        if isinstance(node.body, ast.Call):
            lines = _laid_out(before + heading, body, after, indent)
            if indent + len(lines[0]) <= WIDTH:
                return lines
        inner = _laid_out("", body, "", indent + 4)
        return f"{before}{heading}(", *indented(inner), f"){after}"
    if not isinstance(node, ast.Call):
        return (before + text + after,)
    arguments = [("", part(arg)) for arg in node.args]
    arguments += [(f"{arg.arg}=", part(arg.value)) for arg in node.keywords]
    inner = (", ".join(key + value for key, value in arguments),)
    if indent + 4 + len(inner[0]) > WIDTH:
        inner = tuple(line for pair in arguments for line in _laid_out(*pair, ",", indent + 4))
    return f"{before}{part(node.func)}(", *indented(inner), f"){after}"


def whole_file(
    tensors: Tensors, preamble: str, drivers: Sequence[str], body: Lines, folder: str
) -> str:
    """`folder` is the source of the path that the engine is imported from, if it needs one."""
    subject = "\n".join(["class Subject(Adapter):", *indented(body)])
    blocks = [text for name, text in helpers(tensors).items() if name in _names_in(subject)]
    code = "\n\n\n".join(filter(None, [preamble, *blocks, *drivers, subject]))
    title = f'"""{tensors.engine.name} as a subject. `harness init` wrote this, for you to edit."""'
    imports = _imports(tensors.engine, _names_in(code), folder)
    return f"{title}\n\n{imports}\n\n{'' if preamble else chr(10)}{code}\n"


def _names_in(code: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}


def _imports(engine: Engine, used: set[str], folder: str) -> str:
    standard = [f"import {name}" for name in ("contextlib", "functools") if name in used]
    standard += ["import sys"] * bool(folder) + ["from pathlib import Path"] * ("Path(" in folder)
    standard += ["from types import SimpleNamespace"] * ("SimpleNamespace" in used)
    public = ", ".join(name for name in ("Adapter", "Unsupported", "only") if name in used)
    whole: list[str] = []
    parts: dict[str, list[str]] = {}
    renamed: list[tuple[str, str]] = []
    for alias, (origin, name) in sorted(engine.imports.items()):
        text = name if alias == name else f"{name} as {alias}"
        if alias in used and not origin:
            whole.append(f"import {text}")
        elif alias in used and alias == name:
            parts.setdefault(origin, []).append(text)
        elif alias in used:
            renamed.append((origin, text))
    taken = sorted([*((origin, ", ".join(names)) for origin, names in parts.items()), *renamed])
    own = [f"from {origin} import {names}" for origin, names in taken]
    numpy, harness = ["import numpy as np"], [f"from harness import {public}"]
    groups = [[*standard, "from typing import Any"], [*sorted(whole + numpy), *own], harness]
    if folder:
        groups[1:] = [numpy, harness, [f"sys.path.insert(0, {folder})"], [*whole, *own]]
    return "\n\n".join("\n".join(group) for group in groups if group)
