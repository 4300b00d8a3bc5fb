"""A stand-in for the harness, cut from its source: only what a given adapter reaches."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TypeAlias

# A module, and a name in it. "*" stands for all of them.
Need: TypeAlias = tuple[str, str]

PUBLIC: tuple[Need, ...] = (
    ("harness.adapters.base", "Adapter"),
    ("harness.adapters.base", "Unsupported"),
    ("harness.adapters.entries", "only"),
)
_ROOT = Path(__file__).parents[2]
_LOADER = '''\
def install_stand_in():
    """Makes the parts of grad-harness above importable, whether or not it is installed."""
    for name in sorted(STAND_IN):
        module = sys.modules[name] = types.ModuleType(name)
        module.__path__, module.__file__ = [], os.path.join(os.sep, *name.split("."), "stand-in")
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, module)
    for name, source in STAND_IN.items():
        exec(compile(source, name, "exec"), vars(sys.modules[name]))'''


def needs_of(file: Path) -> list[Need]:
    """What a file of the user's imports from the harness."""
    text = file.read_bytes()
    return list(_imports(ast.parse(text))) if b"harness" in text else []


@cache
def stand_in(needs: tuple[Need, ...]) -> str | None:
    """Source that defines install_stand_in(). None if the whole engine would be needed."""
    wanted: dict[str, set[str]] = {}
    pending = [need for need in needs if need[0] != "harness"]
    while pending:
        module, name = pending.pop()
        if module.startswith("harness.engine"):
            return None
        if name not in wanted.setdefault(module, set()):
            wanted[module].add(name)
            for statement in _definitions(module, name):
                pending += _imports(statement)
                pending += [(module, n.id) for n in ast.walk(statement) if isinstance(n, ast.Name)]
    sources: dict[str, str] = {}

    def add(module: str) -> None:
        body = [node for node in _statements(module) if _is_wanted(node, wanted[module])]
        for earlier, _ in (need for statement in body for need in _imports(statement)):
            if earlier not in sources and earlier != module:
                add(earlier)
        sources[module] = "".join(f"{ast.unparse(statement)}\n" for statement in body)

    for module in sorted(wanted):
        add(module)
    public = ("from {} import {}\n".format(*need) for need in PUBLIC if need in needs)
    packages = {name[:at] for name in sources for at, char in enumerate(name) if char == "."}
    # The public names come once their modules are there, and no module of the harness reads them.
    sources = dict.fromkeys(sorted(packages - {"harness", *sources}), "") | sources
    sources["harness"] = "".join(public)
    entries = "".join(f'    "{name}": {_quoted(text)},\n' for name, text in sources.items())
    return f"STAND_IN = {{\n{entries}}}\n\n\n{_LOADER}"


def _quoted(source: str) -> str:
    escaped = source.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'"""\n{escaped}"""' if source else '""'


def _file(module: str) -> Path | None:
    path = _ROOT.joinpath(*module.split(".")[1:])
    return next(filter(Path.is_file, (path / "__init__.py", path.with_suffix(".py"))), None)


def _imports(tree: ast.AST) -> Iterator[Need]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((name.name, "*") for name in node.names if name.name.startswith("harness."))
        elif isinstance(node, ast.ImportFrom) and f"{node.module}.".startswith("harness."):
            for name in node.names:
                inner = f"{node.module}.{name.name}"
                yield (inner, "*") if _file(inner) else (str(node.module), name.name)


def _definitions(module: str, name: str) -> Iterator[ast.stmt]:
    return (statement for statement in _statements(module) if _is_wanted(statement, {name}))


def _is_wanted(statement: ast.stmt, names: Iterable[str]) -> bool:
    """Whether it defines one of the names. A statement that defines nothing is always kept."""
    defined = _defined(statement)
    return not defined or "*" in names or not defined.isdisjoint(names)


@cache
def _defined(statement: ast.stmt) -> frozenset[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return frozenset([statement.name])
    names = set()
    # What a comprehension binds on the right of an assignment is not defined by it.
    is_assignment = isinstance(statement, ast.Assign | ast.AnnAssign)
    inside = set(ast.walk(vars(statement)["value"] or statement)) if is_assignment else set()
    for node in set(ast.walk(statement)) - inside:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
    return frozenset(names)


@cache
def _statements(module: str) -> list[ast.stmt]:
    """Bare of annotations and docstrings, and with one import to a statement."""
    statements: list[ast.stmt] = []
    file = _file(module)
    for statement in _Bare().visit(ast.parse(file.read_bytes() if file else "")).body:
        if isinstance(statement, ast.ImportFrom):
            origin, level = statement.module, statement.level
            statements += [ast.ImportFrom(origin, [alias], level) for alias in statement.names]
        elif not isinstance(statement, ast.Pass):
            statements.append(statement)
    return statements


class _Bare(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = ast.Name("object", ast.Load())  # a dataclass needs one
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            kept = [inner for inner in node.body if not isinstance(inner, ast.Pass)]
            node.body = kept or [ast.Pass()]
        return node
