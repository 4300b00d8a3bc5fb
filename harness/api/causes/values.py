"""Finds which values of one tensor a failure needs: a special number, or a real threshold.

The failing data only suggest a guess. Each guess is planted in ordinary data, and is kept if that
fails while the same data without it pass.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import torch
from torch import Tensor

from harness.api.cases.case import Case, Trait
from harness.api.causes.experiments import Experiments, redrawn
from harness.api.causes.terms import Change, Term
from harness.api.causes.thresholds import Threshold, number_text, threshold
from harness.api.running.edits import Edit, Form
from harness.api.running.job import Job
from harness.core.harm import LARGEST_EVERYDAY, LEAST_EVERYDAY

_NOT_FINITE = {"nan": "NaN", "inf": "inf", "-inf": "-inf"}
_MOST_DISTINCT = 12  # values of a tensor, of which each is tried alone
_CHUNK = 1 << 20  # elements of a tensor from which guesses are taken


def rows_of(trait: Trait, job: Job) -> Tensor:
    """The values that a trait of values or of cotangents is about, as a matrix."""
    operands = job.cotangents.values() if trait.kind == "cotangent" else [job.operands[trait.path]]
    values = next((operand.values for operand in operands if operand), torch.empty(0))
    if not values.is_floating_point() or not values.numel():
        return torch.empty(0, 1)
    return values.reshape(-1, values.shape[-1] if values.ndim else 1)


def guesses(rows: Tensor) -> Iterator[Edit]:
    """The plainest explanations come first."""
    rows = rows[: max(1, _CHUNK // rows.shape[1])].double()
    yield from (Edit("exact", n) for n in (*_NOT_FINITE, "0.0", "-0.0") if _holds(rows, n))
    rows = rows.nan_to_num(0, 0, 0)
    if not rows.any():
        return
    sizes, highs, lows = rows.abs(), rows.amax(1), rows.amin(1)
    least, typical = float(sizes[sizes > 0].min()), sizes.mean(1)
    smallest_row = float(typical[typical > 0].min())
    found: list[tuple[Form, Tensor | float, bool | Tensor]] = [
        ("far", highs.max(), highs.max() > 0),
        ("far", lows.min(), lows.min() < 0),
        ("near", least, least < 0.1),
        ("scaled", sizes.max(), typical.max() > 4),
        ("scaled", smallest_row, smallest_row < 0.1),
        ("shifted", lows.max(), lows.max() > 2),
        ("shifted", highs.min(), highs.min() < -2),
    ]
    yield from (Edit(form, repr(float(number))) for form, number, is_apt in found if is_apt)
    if len(distinct := rows.unique()) <= min(_MOST_DISTINCT, rows.numel() // 2):
        yield from (Edit("exact", repr(number)) for number in distinct.tolist() if number)


def _holds(rows: Tensor, text: str) -> bool:
    number = float(text)
    if math.isnan(number):
        return bool(rows.isnan().any())
    return bool(((rows == number) & (rows.signbit() == text.startswith("-"))).any())


class ValueSearch:
    """For the tensor of `trait`, which the best case need not have: its values may be ordinary."""

    def __init__(self, experiments: Experiments, trait: Trait) -> None:
        assert experiments.best.job is not None
        self._experiments, self._trait, self._case = experiments, trait, experiments.case
        self._rows = rows_of(trait, experiments.best.job)
        self._name = trait.name or "the cotangent"
        self._is_ordinary = trait not in self._case.traits

    def term(self) -> Term | None:
        mildest: list[tuple[Form, float]] = [("far", 0.0), ("far", -0.0), ("near", 0.25)]
        if self._is_ordinary and all(self._fails(*edit) is not False for edit in mildest):
            return None
        for guess in guesses(self._rows) if self._rows.numel() else ():
            number = float(guess.number)
            if not self._fails(guess.form, number):
                continue
            term = self._of_exact(number) if guess.form == "exact" else self._of(guess.form, number)
            # Among ordinary values, a vague threshold shows only where an error becomes visible.
            if term and (term.is_sharp or not self._is_ordinary):
                self._experiments.adopt(term.inside[-1](self._case))
                return term
        return None

    def _change(self, form: Form, number: float) -> Change:
        return lambda case: case.having(self._trait._replace(value=Edit(form, repr(number))))

    def _plain(self, case: Case) -> Case:
        return case.lacking(self._trait)

    def _stored(self, number: float) -> float:
        most = torch.finfo(self._rows.dtype).max
        number = max(-most, min(number, most)) if math.isfinite(number) else number
        return float(torch.tensor(number, dtype=self._rows.dtype))

    def _fails(self, form: Form, number: float, turn: int = 0) -> bool | None:
        """None also where the tensor's domain or dtype has no room for the number."""
        trial = self._experiments.trial(redrawn(self._change(form, number)(self._case), turn))
        if trial.job is None or (fails := trial.shows(self._experiments.symptom)) is None:
            return None
        rows, stored = rows_of(self._trait, trial.job), self._stored(number)
        if form == "exact":
            return fails if _holds(rows, repr(stored)) else None
        if form == "far" and not number:
            return None if (rows * math.copysign(1, number) > 0).any() else fails
        rows = rows.abs() if form in ("near", "scaled") else rows
        return fails if ((rows.double() - stored).abs() <= 0.01 * abs(stored)).any() else None

    def _holding(self, test: Callable[[Tensor], Tensor | bool]) -> Callable[[Case, Job], bool]:
        trait = self._trait
        return lambda case, job: bool(torch.as_tensor(test(rows_of(trait, job).double())).any())

    def _of_exact(self, number: float) -> Term | None:
        if self._experiments.fails(self._plain(self._case)) is not False:
            return None
        info = torch.finfo(self._rows.dtype)
        # A zero may be only the smallest of the values that fail, and an infinity the largest.
        if number == 0 and self._fails("near", least := max(info.tiny, 1e-20)):
            return self._of("near", least)
        if math.isinf(number) and self._fails("far", far := math.copysign(1e9, number)):
            return self._of("far", self._stored(far))
        if not math.isfinite(number):
            kin, cure = list(_NOT_FINITE), "finite"
        else:
            kin, cure = ["0.0", "-0.0"] if number == 0 else [repr(number)], f"not {abs(number)}"
        verdicts = {text: self._fails("exact", float(text)) for text in kin}
        failing = [text for text in kin if verdicts[text]]
        passing = [text for text in kin if verdicts[text] is False]
        return Term(
            f"{self._name} holds {_numbers_text(failing, passing)}",
            ("values", cure),
            self._holding(lambda rows: any(_holds(rows, text) for text in failing)),
            [self._change("exact", float(text)) for text in failing],
            [self._plain, *(self._change("exact", float(text)) for text in passing)],
            is_extreme=not math.isfinite(number),
        )

    def _of(self, form: Form, start: float) -> Term | None:
        side = math.copysign(1, start)
        is_small = form == "near" or (form == "scaled" and start < 1)
        safes = {"far": (1, 0.03, 1e-4), "near": (0.25,)}.get(form, (1.0,))
        tried = (side * n for n in safes if is_small or n < abs(start))
        safe = next((n for n in tried if self._fails(form, n) is False), None)
        if safe is None:
            return self._of_sign(side, start) if form == "far" else None
        found = threshold(partial(self._fails, form), self._stored(safe), start, self._stored)
        if found is None:
            return None
        is_even = form in ("near", "scaled") or self._is_mirrored(form, found)
        sides = (1, -1) if is_even and form in ("far", "shifted") else (1,)
        name = f"|{self._name.removeprefix('the ')}|" if is_even else self._name
        way = "below" if is_small or (side < 0 and not is_even) else "above"
        shown = found._replace(number=abs(found.number)) if is_even else found
        text = f"{name} is {way} {shown.text}" + " throughout" * (form in ("scaled", "shifted"))
        if form == "shifted" and self._trait.value == "offset":
            text = f"{self._name} has a mean {way} {shown.text} and an ordinary spread"
        edge, size = (
            abs(found.outside[0] if not found.is_sharp else found.number),
            abs(shown.number),
        )
        takes_zero = is_small and (form == "scaled" or bool(self._fails("exact", 0.0)))

        def is_met(rows: Tensor) -> Tensor:
            sizes = rows.abs() if is_even else rows * side
            sizes = sizes.mean(1) if form == "scaled" else sizes
            sizes = sizes.amin(1) if form == "shifted" else sizes
            return (sizes <= edge) & ((sizes > 0) | takes_zero) if is_small else sizes >= edge

        return Term(
            text,
            ("values", "larger" if is_small else "smaller"),
            self._holding(is_met),
            [self._change(form, n * way) for n in found.inside for way in sides],
            [self._change(form, n * way) for n in found.outside for way in sides],
            found.is_sharp,
            size <= LEAST_EVERYDAY * 1.05 if is_small else size >= LARGEST_EVERYDAY / 1.05,
            self._avoiding(form, found.outside[0]) if form in ("far", "near") else None,
        )

    def _is_mirrored(self, form: Form, found: Threshold) -> bool:
        inside, outside = (self._fails(form, -side[0]) for side in (found.inside, found.outside))
        return bool(inside) and outside is False

    def _of_sign(self, side: float, start: float) -> Term | None:
        if any(self._fails("far", side * 0.0, turn) is not False for turn in range(3)):
            return None
        return Term(
            f"{self._name} has a {'negative' if side < 0 else 'positive'} value",
            ("values", "other sign"),
            self._holding(lambda rows: rows * side > 0),
            [self._change("far", number) for number in (side * 0.25, start)],
            [self._change("far", side * 0.0)],
            avoid=self._avoiding("far", side * 0.0),
        )

    def _avoiding(self, form: Form, safe: float) -> Change:
        trait, change = self._trait, self._change(form, safe)
        return lambda case: change(case) if case.lacking(trait) == case else case


def _numbers_text(failing: Sequence[str], passing: Sequence[str]) -> str:
    if failing == ["0.0", "-0.0"] or (failing == ["0.0"] and not passing):
        return "a zero"
    if failing == ["0.0"]:
        return "0.0 (not -0.0)"
    words = [_NOT_FINITE.get(n) or (number_text(float(n)) if float(n) else n) for n in failing]
    return " or ".join(words).replace("inf or -inf", "an infinity")
