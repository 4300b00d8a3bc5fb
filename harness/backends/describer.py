"""Asks an adapter how it computes a job. Needs only numpy, so it can serve in any process."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, cast

from harness.adapters.description import Computation, Description
from harness.backends.job import Job, Outcome
from harness.backends.runner import Runner
from harness.core.errors import HarnessError, suggestion
from harness.core.expr.interpreter import Names
from harness.core.expr.plain_values import is_plain
from harness.core.expr.tree import Tree

_LONGEST_TEXT = 20_000


class Watcher(Runner):
    """Keeps in `named` the last tensor that each step which a job watches was given."""

    def watch(self, job: Job) -> None:
        self._job = job
        self.named: dict[str, Any] = {}

    def assign(self, names: Names, target: Any, tree: Tree) -> None:
        super().assign(names, target, tree)
        # The expr of an op that is called on the way has names of its own.
        if self._expanding == (set() if self._job.body else {self._job.op}):
            for name in {target} if isinstance(target, str) else target:
                is_tensor = not (is_plain(names[name]) or isinstance(names[name], tuple | list))
                if is_tensor and name in (self._job.watched or ()):
                    self.named[name] = names[name]


class Describer(Watcher):
    def describe(self, job: Job) -> Outcome:
        self.watch(job)
        given = self._tensors(job.leaves)
        places = [at for at, leaf in enumerate(job.leaves) if not leaf.operand.scalar]

        def fn(*inputs: Any) -> tuple[Any, ...]:
            tensors = dict(enumerate(given)) | dict(zip(places, inputs, strict=True))
            return self._outputs(job, list(tensors.values()))

        computation = Computation(
            fn,
            [given[at] for at in places],
            [places.index(at) for at in job.varying],
            job.floating,
            list(map(self.ops.viewed, self._tensors(job.cotangents), job.cotangents)),
            self.named,
        )
        self._seed(job)
        answer = self.adapter.structure(computation)
        method = f"{type(self.adapter).__name__}.structure"
        if not isinstance(answer, tuple | list) or not 1 <= len(answer) <= 2:
            raise HarnessError(f"{method} must return a list: forward's mapping, then backward's.")
        return Outcome([], descriptions=[_plain(description, method) for description in answer])


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _shortened(value: Any) -> str:
    text = _text(value)
    rest = text[_LONGEST_TEXT:].count("\n") + 1
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}\n... {rest} more lines"


def _each(convert: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    def converted(values: Any) -> list[Any]:
        if isinstance(values, str):
            raise TypeError
        return list(map(convert, values))

    return converted


def _reach(value: Any) -> list[int]:
    first, last, size = map(operator.index, value)
    return [first, last, size]


_NAMES = _each(_text), "a list of names"
_NUMBER = operator.index, "a whole number"
_NUMBERS = _each(operator.index), "a list of whole numbers"
_FORMS: dict[str, tuple[Callable[[Any], Any], str]] = {
    "text": (_shortened, "text"),
    **dict.fromkeys(("ops", "op_types", "routines", "routine_names"), _NAMES),
    **dict.fromkeys(("tensors", "kernels"), _NUMBER),
    **dict.fromkeys(("views", "buffers"), _NUMBERS),
    "reaches": (_each(_reach), "a list of (first, last, size)"),
    "stored": (
        lambda given: {_text(name): bool(value) for name, value in given.items()},
        "a mapping of names to True or False",
    ),
}


def _plain(description: Any, method: str) -> Description:
    """The adapter's answer, checked, as data that can leave its process."""
    if not isinstance(description, Mapping):
        raise HarnessError(f"{method} gives {description!r:.60} for a pass. Give a mapping.")
    plain = {}
    for key, value in description.items():
        if key not in _FORMS:
            raise HarnessError(f'{method} gives the unknown key "{key}". {suggestion(key, _FORMS)}')
        convert, form = _FORMS[key]
        try:
            plain[key] = convert(value)
        except (AttributeError, TypeError, ValueError):
            raise HarnessError(f'{method} gives {value!r:.60} as "{key}". Give {form}.') from None
    return cast(Description, plain)
