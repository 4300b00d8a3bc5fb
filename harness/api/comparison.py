"""What is wrong in the outcome of a job, as problems: the forward's first."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor

from harness.api import trees
from harness.api.bound.verdict import WORST, Grade, Judge
from harness.api.contract import COTANGENT, Contract
from harness.api.example import dtype_name
from harness.api.running.job import Key, Outcome
from harness.api.running.side import Raising, new_value_key
from harness.backends.devices import is_device_error
from harness.backends.failures import Died, Raised
from harness.core.problem import Problem, mismatch, new_problem
from harness.core.words import plural, some

COMPARED = (Tensor, int, str, bytes, set, frozenset, torch.dtype)
SHOWN_ELEMENTS = 8
_LEAST_BODY = 8  # right elements before a tail


class Comparison:
    def __init__(self, judge: Judge, expected: Outcome, got: Outcome, contract: Contract) -> None:
        self._judge, self._expected, self._got, self._contract = judge, expected, got, contract
        self.used = 0.0  # the most of its limit that a result used

    def first_problem(self) -> Problem | None:
        """A wrong forward makes wrong gradients too, so the rest is not looked at."""
        return next(self._problems(), None)

    def _problems(self) -> Iterator[Problem]:
        expected, got = self._expected, self._got
        if difference := tree_difference(expected, got):
            yield new_problem("fail", "forward", "shape", difference)
        free = [path for path in expected.written if self._contract.may_overwrite(path)]
        skipped = {new_value_key(trees.label(path)) for path in free}
        for is_forward in (True, False):
            for key, own in expected.results.items():
                if (key.phase == "forward") == is_forward and key not in skipped:
                    yield from self.of_result(key, got.results.get(key), own)
            yield from self._of_memory(is_forward)

    def _of_memory(self, is_forward: bool) -> Iterator[Problem]:
        expected, got, may_overwrite = self._expected, self._got, self._contract.may_overwrite
        for path, phase in got.changed.items():
            is_allowed = path in (*expected.changed, *expected.written) or may_overwrite(path)
            if (phase == "forward") == is_forward and not is_allowed:
                name = trees.label(path)
                remedy = f'If that is meant, pass overwrites=["{name}"].'
                name = f"the {name}" if name == COTANGENT else name
                yield new_problem(
                    "fail", phase, "mutation", f"{name} is overwritten. {remedy}", name
                )
        for label, path in got.aliases.items() if is_forward else ():
            if label not in expected.aliases and not may_overwrite(path):
                name = trees.label(path)
                message = f"{label} shares its memory with {name}, where the reference's does not"
                yield new_problem("fail", "forward", "alias", message, label, shares_with=name)
        for name in map(trees.label, got.overrun if is_forward else ()):
            message = f"memory past the end of {name} is written to"
            yield new_problem("fail", "forward", "mutation", message, f"memory past {name}")

    def of_result(self, key: Key, got: Any, own: Any) -> Iterator[Problem]:
        phase, label = key
        if phase != "forward" and (got is None or own is None):
            if own is not None and own.any():
                yield new_problem("fail", phase, "missing", self._why_missing(label), label)
            elif got is not None and got.any():
                yield mismatch(phase, "value", label, "a gradient", "none")
        elif not isinstance(own, Tensor) or not isinstance(got, Tensor):
            if (own is None or isinstance(own, COMPARED)) and not _is_equal(got, own):
                yield mismatch(phase, "value", label, f"{got!r:.60}", f"{own!r:.60}")
        elif got.shape != own.shape:
            yield mismatch(phase, "shape", label, tuple(got.shape), tuple(own.shape))
        elif got.dtype != own.dtype:
            yield mismatch(phase, "dtype", label, dtype_name(got.dtype), dtype_name(own.dtype))
        elif got.device != own.device:
            yield mismatch(phase, "dtype", label, got.device, own.device)
        else:
            yield from self._of_values(key, got, own)

    def _of_values(self, key: Key, got: Tensor, own: Tensor) -> Iterator[Problem]:
        grade = self._judge.grade(key, got)
        self.used = max(self.used, grade.used)
        if grade.passes:
            return
        assert grade.units is not None
        assert grade.truth is not None
        if got.is_complex():
            got = torch.view_as_real(got.resolve_conj())
        units, truth = grade.units.reshape(got.shape), grade.truth.reshape(got.shape)
        index = [int(at) for at in np.unravel_index(int(units.argmax()), got.shape)]
        is_small = got.numel() <= SHOWN_ELEMENTS
        texts = _texts(*((t if is_small else t[tuple(index)]) for t in (got, truth)))
        place = "" if is_small else f" at {index}"
        if grade.truncates:
            diagnosis = f"values are cut towards zero in {dtype_name(own.dtype)}, and not rounded"
        elif self._got.without_graph and key.phase != "forward":
            diagnosis = f"no gradient flows through {some(self._got.without_graph, 3)}"
        else:
            diagnosis = _diagnosis(got.double().cpu(), truth.double().cpu(), units.cpu(), grade)
        yield new_problem(
            *("fail", key.phase, "value", f"got {texts[0]}{place}, expected {texts[1]}", key.label),
            got=texts[0] + place,
            expected=texts[1],
            diagnosis=diagnosis,
        )

    def _why_missing(self, label: str) -> str:
        if all(g is None for key, g in self._got.results.items() if key.phase != "forward"):
            return "there is no gradient at all. If it has no backward, pass forward_only=True."
        return (
            f"the {label} is None. If it needs none, set requires_grad on just those tensors of "
            "the example that do."
        )


def tree_difference(expected: Outcome, got: Outcome) -> str:
    def described(outcome: Outcome) -> dict[str, bool]:
        results = outcome.results
        return {at: isinstance(results[Key("forward", at)], Tensor) for at in outcome.outputs}

    def listed(outputs: dict[str, bool]) -> str:
        names = [at + " that is no tensor" * (not is_tensor) for at, is_tensor in outputs.items()]
        return some(names, 6) or "nothing"

    own, other = described(expected), described(got)
    return (
        ""
        if own == other
        else f"it returns {listed(other)}, where the reference returns {listed(own)}"
    )


def problem_of(raising: Raising) -> Problem:
    error = raising.error
    raised = error if isinstance(error, Raised) else Raised.of(error)
    kind = "crash" if isinstance(raised, Died) or is_device_error(str(raised)) else "exception"
    facts = {"error_type": raised.classes[0], "traceback": raised.trace, "origin": raised.origin}
    return new_problem("fail", raising.phase, kind, str(raised), **facts)  # type: ignore[arg-type]


def _is_equal(got: Any, own: Any) -> bool:
    return not isinstance(got, Tensor) and not isinstance(own, Tensor) and bool(got == own)


def numbers_text(tensor: Tensor, digits: int = 4) -> str:
    def text(value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(text, value))}]"
        return f"{value:.{digits}g}" if isinstance(value, float | complex) else str(value)

    return text(tensor.tolist())


def _texts(got: Tensor, truth: Tensor) -> tuple[str, str]:
    """With just enough digits to tell them apart."""
    digits = next((n for n in range(3, 17) if numbers_text(got, n) != numbers_text(truth, n)), 3)
    return numbers_text(got, digits + 1), numbers_text(truth, digits + 1)


def _diagnosis(got: Tensor, truth: Tensor, units: Tensor, grade: Grade) -> str:
    """What the numbers show. Each statement holds for every wrong element."""
    wrong = units > WORST
    if not wrong.any():
        return (
            f"no element is far off, but the whole is off by {grade.whole:.1f} times its rounding"
        )
    count = int(wrong.sum())
    facts = [
        f"{count:,} of {plural(wrong.numel(), 'element')} {'is' if count == 1 else 'are'} wrong"
    ]
    if got[wrong].isnan().all():
        facts.append("NaN, as from an overflow or from memory that was never written")
    elif got[wrong].isinf().all():
        facts.append("infinite")
    elif not got[wrong].any():
        facts.append("0")
    elif count > 3:
        factors = got[wrong] / truth[wrong]
        if (factors - (factor := factors.median())).abs().max() < 0.03 * abs(1 - factor):
            facts.append(
                f"{float(factor):.{3 if abs(1 - factor) > 0.02 else 7}g} times the right value"
            )
    for axis, size in enumerate(wrong.shape):
        line = wrong.movedim(axis, 0).reshape(size, -1).any(1)
        body = int(line.int().argmax())
        if (
            body >= _LEAST_BODY
            and line[body:].float().mean() > 0.7
            and count > size - body - 1
            and (count > 2 or body == size - 1)
        ):
            facts[0] += f", all from index {body} on along axis {axis}"
            break
    return "; each is ".join(facts)
