"""Turns each trait that a failure needs into a term, as general as experiments bear out."""

from collections.abc import Callable
from functools import partial

import torch

from harness.api.cases import traits
from harness.api.cases.case import Case, Trait
from harness.api.cases.slots import shape_of
from harness.api.causes.experiments import Experiments, redrawn
from harness.api.causes.terms import Change, Term
from harness.api.causes.thresholds import SHARP, threshold
from harness.api.causes.values import ValueSearch, rows_of
from harness.api.running.edits import Edit
from harness.api.running.job import Job, Operand
from harness.api.wording import layout_text, trait_text
from harness.core.harm import LARGEST_EVERYDAY, LEAST_EVERYDAY
from harness.samples.layouts import EXPANDED, suits

_WEIGHTS, _UPDATED = Trait("use", "weights"), Trait("use", "updated")  # which changes them too
_MOST_LAYOUTS_NAMED = 3
_WITH_TIES = ("ties", "zeros", "all_zero", "constant", "singular", "halves", "equal", *EXPANDED)


def to_dense_values(experiments: Experiments) -> None:
    """An expanded tensor also repeats its values, and the failure may need only that."""
    for trait in experiments.case.traits:
        job = experiments.best.job
        if trait.kind == "layout" and trait.value in EXPANDED and job:
            strides = job.operands[trait.path].strides or ()
            if 0 in strides:
                repeated = Trait("values", Edit("repeated", str(strides.index(0))), trait.path)
                experiments.adopt(experiments.case.lacking(trait).having(repeated), draws=2)


def term_of(experiments: Experiments, trait: Trait) -> Term:
    space, found = experiments.space, None
    if trait.kind == "cotangent" or (trait.kind == "values" and space.contents[trait.path].is_free):
        found = ValueSearch(experiments, trait).term()
        ties = trait._replace(value="ties")
        may_be_ties = trait.kind == "values" and trait.value in _WITH_TIES
        if not found and may_be_ties and experiments.adopt(experiments.case.having(ties)):
            trait = ties
    elif trait.kind in ("layout", "cotangent_layout"):
        found = _of_layout(experiments, trait)
    elif trait.kind == "argument" and trait.path not in space.given:
        found = _of_float(experiments, trait)
    assert experiments.best.job is not None
    return found or plain_term(trait, experiments.best.job)


def plain_term(trait: Trait, job: Job) -> Term:
    """The trait itself, where nothing sharper is known."""

    def holds(case: Case, job: Job) -> bool:
        if trait.value == "ties":
            return any(own.path == trait.path and own.value in _WITH_TIES for own in case.traits)
        return trait in case.traits or (trait == _WEIGHTS and _UPDATED in case.traits)

    cure: tuple[str, ...] = ("values",) if trait.kind == "cotangent" else (trait.kind,)
    if trait.kind == "use":
        cure += ("once" if trait.value in ("again", "updated", "retained") else trait.value,)
    elif trait.kind == "argument":
        cure += (trait.name,)
    elif cure == ("values",) and not rows_of(trait, job).isfinite().all():
        cure += ("finite",)
    text, inside, outside = trait_text(trait, job), [_having(trait)], [_lacking(trait)]
    return Term(text, cure, holds, inside, outside, is_extreme=is_extreme(trait, job))


def is_extreme(trait: Trait, job: Job) -> bool:
    if trait.kind not in ("values", "cotangent") or not (rows := rows_of(trait, job)).numel():
        return False
    most = float(rows.abs().max())
    return not (most == 0 or LEAST_EVERYDAY <= most <= LARGEST_EVERYDAY)


def of_example_argument(experiments: Experiments) -> Term | None:
    """For a failure that needs the example's own value of an argument that `inputs` lists."""
    space, case = experiments.space, experiments.case
    for path, given in space.given.items():
        if path in space.contents or callable(given) or path in case.of_kind("argument"):
            continue
        own, tried = space.argument(path), [Trait("argument", value, path) for value in given]
        verdicts = {trait: experiments.fails(case.having(trait)) for trait in tried}
        if cures := [trait for trait in tried if verdicts[trait] is False]:
            values = dict.fromkeys([own, *(trait.value for trait in tried if verdicts[trait])])
            return Term(
                f"{tried[0].name} is {' or '.join(map(repr, values))}",
                ("argument", tried[0].name),
                partial(_has_none_of, cures),
                [_lacking(tried[0])],
                [*map(_having, cures)],
            )
    return None


def _has_none_of(cures: list[Trait], case: Case, job: Job) -> bool:
    return not any(trait in case.traits for trait in cures)


def _having(trait: Trait) -> Change:
    return lambda case: case.having(trait)


def _lacking(trait: Trait) -> Change:
    return lambda case: case.lacking(trait)


def _is_strided(operand: Operand) -> bool:
    shape, strides = operand.values.shape, operand.strides
    return bool(strides and not torch.empty_strided(shape, strides, device="meta").is_contiguous())


def _last_stride(operand: Operand) -> int:
    return operand.strides[-1] if operand.strides else 1


_FAMILIES: dict[str, Callable[[Operand], bool]] = {
    "is otherwise not contiguous": _is_strided,
    "otherwise has a last stride that is not 1": lambda operand: _last_stride(operand) != 1,
    "otherwise has a last stride above 1": lambda operand: _last_stride(operand) > 1,
}


def _of_layout(experiments: Experiments, trait: Trait) -> Term:
    def operand_of(job: Job) -> Operand | None:
        is_input = trait.kind == "layout"
        return job.operands[trait.path] if is_input else next(iter(job.cotangents.values()), None)

    layouts = traits.COTANGENT_LAYOUTS
    if trait.kind == "layout":
        shape = shape_of(trait.path, experiments.space.axes.sizes(experiments.point))
        layouts = tuple(traits.layouts_of(experiments.space, trait.path, shape))
    verdicts: dict[str, tuple[bool, Operand]] = {}
    for layout in dict.fromkeys([*layouts, trait.value]):
        trial = experiments.trial(experiments.case.having(trait._replace(value=layout)))
        fails, operand = trial.shows(experiments.symptom), trial.job and operand_of(trial.job)
        if fails is not None and operand and suits(layout, tuple(operand.values.shape)):
            verdicts[layout] = fails, operand
    failing = [layout for layout, (fails, _) in verdicts.items() if fails] or [trait.value]
    passing = [layout for layout in verdicts if layout not in failing]
    words = [layout_text(layout) for layout in failing[:_MOST_LAYOUTS_NAMED]]
    for family, is_in in _FAMILIES.items() if len(failing) > 1 else ():
        if all(fails == is_in(operand) for fails, operand in verdicts.values()):
            words = [words[0], family.removeprefix("is ") if words[0].startswith("is ") else family]
            break

    def holds(case: Case, job: Job) -> bool:
        if case.point is None:
            return bool((own := operand_of(job)) and (_is_strided(own) or own.offset))
        return case.of_kind(trait.kind).get(trait.path) not in (None, *passing)

    return Term(
        f"{trait.name or 'the cotangent'} {' or '.join(words)}",
        (trait.kind,),
        holds,
        [_having(trait._replace(value=layout)) for layout in failing],
        [_lacking(trait), *(_having(trait._replace(value=layout)) for layout in passing)],
    )


def _of_float(experiments: Experiments, trait: Trait) -> Term | None:
    case, own = experiments.case, float(experiments.space.example.numbers[trait.path])

    def change(number: float) -> Change:
        return _having(trait._replace(value=float(f"{number:.6g}")))

    def probe(number: float, turn: int = 0) -> bool | None:
        return experiments.fails(redrawn(change(number)(case), turn))

    def given(case: Case) -> float:
        return float(case.of_kind("argument").get(trait.path, own))

    cure = "argument", trait.name
    near = [own * SHARP, own / SHARP] if own else [trait.value * 1e-3]
    if all(map(probe, near)):
        inside = [change(number) for number in (trait.value, *near)]
        text = f"{trait.name} is not {own!r}"
        return Term(text, cure, lambda case, _: given(case) != own, inside, [_lacking(trait)])
    if (found := threshold(probe, own, trait.value)) is None:
        return None
    way, edge = 1 if trait.value > own else -1, found.outside[0]
    return Term(
        f"{trait.name} is {'above' if way > 0 else 'below'} {found.text}",
        cure,
        lambda case, _: (given(case) - edge) * way > 0,
        [*map(change, found.inside)],
        [*map(change, found.outside)],
        found.is_sharp,
    )
