"""Saves failing cases as literal cases of their specs, so that every later run has them."""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from harness.catalogue.index import index_of
from harness.catalogue.spec import Spec, names_of
from harness.catalogue.yaml.scalars import plain_value
from harness.catalogue.yaml.source import LINE_END, Source, read_source
from harness.core.dtypes import FLOATS, is_complex, widened
from harness.core.errors import HarnessError
from harness.core.expr.writing import expression_text
from harness.core.files import write_files
from harness.core.sample import Sample
from harness.samples.data import make_leaves
from harness.samples.layouts import LAYOUTS, viewed


def save_cases(found: Iterable[tuple[Spec, Sample]], folder: Path) -> list[Path]:
    """A spec that `folder` has is added to, in its own form. Any other is copied there first."""
    yaml = YAML()
    yaml.default_flow_style, yaml.width, yaml.preserve_quotes = None, 100, True
    yaml.indent(mapping=2, sequence=4, offset=2)
    present = index_of(folder).ops if folder.is_dir() else {}
    documents: dict[Path, Any] = {}
    sources: dict[Path, Source] = {}
    for spec, sample in found:
        path = present.get(spec.op, [folder / spec.family / f"{spec.op}.yaml"])[0]
        if spec.op not in present and (path.exists() or path.is_symlink()):
            raise HarnessError(
                f'{path}: this is no spec of "{spec.op}", and would be lost. Move it, or give '
                "--save another folder."
            )
        if path not in documents:
            sources[path] = read_source(path) if spec.op in present else spec.source
            documents[path] = yaml.load(LINE_END.sub("\n", sources[path].text))
        cases, entry = documents[path].setdefault("cases", []), _entry(spec, sample)
        if repr(entry) not in (repr(_plain(case)) for case in cases):  # NaN equals nothing
            cases.append(entry)
    files = {}
    for path, source in sources.items():
        yaml.dump(documents[path], text := io.StringIO())
        files[path] = source.encoded(text.getvalue().replace("\n", source.line_end))
    write_files(files, through_links=True)
    return list(documents)


def _entry(spec: Spec, sample: Sample) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for operand, stored, view in make_leaves(sample):
        array = viewed(stored, view)
        if is_complex(array):
            array = np.vectorize(yaml_value, otypes=[object])(widened(array))
        else:
            array = array.astype(float if operand.dtype in FLOATS else int)
        if operand.slot is None:
            values[operand.name] = array.tolist()
        else:
            values.setdefault(operand.name, []).append(array.tolist())
    operands, names = sample.operands, [*(names_of(spec.inputs)), *spec.params]
    sizes = [name for factor in spec.factors if not factor.is_param for name in factor.names]
    entry = {
        "dtype": sample.dtype,
        "sizes": {name: yaml_value(sample.names[name]) for name in sizes if name in sample.names},
        "params": {name: yaml_value(value) for name, value in sample.params.items()},
        "values": values,
        "omit": [name for name in names if name not in {*values, *sample.params}],
        "dtypes": {
            operand.label: operand.dtype
            for operand in operands
            if operand.is_data and (operand.scalar or operand.dtype != sample.dtype)
        },
        "numbers": [operand.label for operand in operands if operand.scalar],
        "frozen": [
            operand.label
            for operand in operands
            if sample.use.startswith("grad_of") and not operand.grad
        ],
        "layouts": {operand.label: operand.layout for operand in operands if operand.layout},
        "use": "" if sample.use.startswith("grad_of") else sample.stored_use,
        "cotangent": [*sample.cotangent_values] or [1] * (sample.cotangent == "ones"),
        "cotangent_layout": sample.cotangent if sample.cotangent in LAYOUTS else "",
    }
    return {key: value for key, value in entry.items() if value}


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _plain(value) for key, value in node.items()}
    return list(map(_plain, node)) if isinstance(node, list) else node


def yaml_value(value: Any) -> Any:
    """What a parameter or size of a literal case is written as."""
    if isinstance(value, tuple):
        return list(map(yaml_value, value))
    if isinstance(value, complex):
        return f"{value.real}{value.imag:+}j"
    is_word = isinstance(value, str) and value.isalpha() and plain_value(value) == value
    is_plain = is_word or isinstance(value, int | float | None)
    return value if is_plain else f"={expression_text(value)}"
