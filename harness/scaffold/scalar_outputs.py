"""Keeps a fault in the product of a 0-d output and its cotangent off every reduction."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from harness.adapters.base import Function
from harness.adapters.doctor.known_ops import KnownOp, Y
from harness.scaffold.entry import OpEntry
from harness.scaffold.recipes import ONE_OUTPUT, KnownAnswer, Recipe, indented

_NONE_AMONG_SEVERAL = (
    "if len(cotangents) > 1 and any(self.to_numpy(c).ndim == 0 for c in cotangents):",
    '    raise Unsupported("the engine cannot weigh a 0-d output among several")',
)


class ScalarAnswers(NamedTuple):
    alone: list[KnownAnswer]
    among_others: list[KnownAnswer]


def scalar_answers(
    reductions: Mapping[str, OpEntry],
    ops: Mapping[KnownOp, Function],
    plain: KnownAnswer,
    zero_dim: bool,
) -> ScalarAnswers:
    """Known answers with a 0-d output. `plain` is one without, which the engine gets right."""
    seed, answers = np.array(-1.5), ScalarAnswers([], [])
    seeds = [seed if zero_dim else seed[None]]
    for name, entry in reductions.items():
        total = partial(entry.function, **{"dim": 0} if "dim" in entry.matched else {})
        slopes = np.full(3, seed / 3 if name == "mean" else seed)
        label = f"a 0-d {name}"
        answers.alone.append(
            KnownAnswer(label, lambda x, f=total: (f(x),), [Y[0]], seeds, [slopes])
        )
        answers.among_others.append(
            KnownAnswer(
                f"{label} among other outputs",
                lambda x, *xs, f=total: (f(x), *plain.fn(*xs)),
                [Y[0], *plain.inputs],
                [*seeds, *plain.cotangents],
                [slopes, *plain.gradients],
            )
        )
    for known in [known for known in ops if known.arity == 1 and zero_dim][:3]:
        inputs, label = [np.array(0.75)], f"a 0-d {known.name}"
        slopes = np.asarray(known.gradients(inputs, seed)[0])
        answers.alone.append(
            KnownAnswer(label, lambda x, f=ops[known]: (f(x),), inputs, seeds, [slopes])
        )
    return answers


def for_scalar_outputs(
    recipe: Recipe, plain: KnownAnswer, answers: ScalarAnswers, gives: Callable[..., bool]
) -> Recipe:
    """The recipe itself, unless a way round the product gives more of the answers."""

    def passed(option: Recipe) -> list[int]:
        body = option.body()
        return [sum(gives(body, plain, answer) for answer in some) for some in answers]

    scores = {option: passed(option) for option in (recipe, *_without_product(recipe))}
    best = max(scores, key=scores.__getitem__)
    alone, among_others = scores[best]
    if alone and answers.among_others and not among_others and best.preface[:2] != ONE_OUTPUT:
        return replace(best, preface=(*best.preface, *_NONE_AMONG_SEVERAL))
    return best


def _without_product(recipe: Recipe) -> Iterator[Recipe]:
    """Ways round a product with a 0-d cotangent, for an engine that cannot differentiate one."""
    if not recipe.seeding[0].startswith(("root = ", "terms = ")):
        return  # it hands a single output its cotangent without a product
    note = "# The engine cannot differentiate a product with a 0-d tensor"
    widened = "cotangents = [self.from_numpy(np.atleast_1d(self.to_numpy(c))) for c in cotangents]"
    yield replace(recipe, preface=(*recipe.preface, f"{note}.", widened))
    if recipe.by_output:
        return
    preface = (
        f"{note}, so such",
        "# an output is the root itself, and its cotangent scales the gradients afterwards.",
        "factor = self.to_numpy(cotangents[0])",
        "scales = len(cotangents) == 1 and factor.ndim == 0",
        "if scales and not np.isfinite(factor):",
        '    raise Unsupported("a 0-d cotangent that is not finite")',
    )
    *steps, last = recipe.gradients
    yield replace(
        recipe,
        preface=(*recipe.preface, *preface),
        seeding=("if scales:", "    root = outputs[0]", "else:", *indented(recipe.seeding)),
        gradients=(
            *steps,
            f"gradients = {last.removeprefix('return outputs, ')}",
            "if scales:",
            "    gradients = [g if g is None else factor * self.to_numpy(g) for g in gradients]",
            "return outputs, gradients",
        ),
    )
