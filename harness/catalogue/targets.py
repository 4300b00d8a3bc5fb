"""Turns a spec into a target, which is all that checking and judging see of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from harness.catalogue.catalogue import Catalogue, is_bundled
from harness.catalogue.samples import fixed_domains
from harness.catalogue.schema.literal_cases import Bounds
from harness.catalogue.spec import Spec, Structure
from harness.catalogue.tolerances import Tolerances
from harness.core.target import (
    CountRange,
    InvalidCall,
    Mistake,
    StructureClaim,
    Target,
    TensorArgument,
    Tolerance,
)
from harness.core.transform import GRADIENT, PHASES, SECOND_GRADIENT, Phase

_REMEDIES: dict[Mistake, str] = {
    "unknown_op": "Use torch's name for the op, or define it with expr.",
    "raises": "Correct the spec, or rule the call out under require.",
    "accepts_invalid": 'Give the spec an "invalid:" list of its own without it.',
    "odd_dtype": "Cast it to a dtype that cases have.",
    "barred": "A spec may call no other kind. If it is one, list it in the ops of an adapter. "
    "If not, give the op another name.",
}


class Targets(Mapping[str, Target]):
    """The target of each op of a catalogue, made when it is first needed."""

    def __init__(self, catalogue: Catalogue, tolerance_files: Sequence[Path] = ()) -> None:
        self.catalogue, self._tolerance_files = catalogue, tolerance_files
        self._made: dict[str, Target] = {}

    @cached_property
    def tolerances(self) -> Tolerances:
        return Tolerances(self.catalogue, self._tolerance_files)

    def __iter__(self) -> Iterator[str]:
        return iter(self.catalogue)

    def __len__(self) -> int:
        return len(self.catalogue)

    def __contains__(self, op: object) -> bool:
        return op in self.catalogue

    def __getitem__(self, op: str) -> Target:
        if op not in self._made:
            self._made[op] = self._target_of(self.catalogue[op])
        return self._made[op]

    def _target_of(self, spec: Spec) -> Target:
        settings, domains = spec.settings, fixed_domains(spec)

        def tolerance(dtype: str, phase: Phase, *further: Phase) -> Tolerance:
            # The tables are read only now, since grouping stored results needs none.
            own = settings.tolerance
            table = self.tolerances
            return table.of(spec.op, spec.family, dtype, phase, settings.exact, own, further)

        return Target(
            spec.definition,
            spec.place,
            cache(tolerance),
            inputs={
                given.name: TensorArgument(
                    domains[given.name], given.is_list, given.options.optional
                )
                for given in spec.inputs
            },
            family=spec.family,
            other_definitions=self.catalogue.definition,
            expr=spec.expr,
            parameters={
                name: tuple(choice[at] for choice in factor.choices)
                for factor in spec.factors
                if factor.is_param
                for at, name in enumerate(factor.names)
            },
            conditions=spec.require,
            highest_transform=SECOND_GRADIENT if settings.second_order else GRADIENT,
            is_elementwise=settings.elementwise,
            is_dtype_defined=settings.dtype_defined,
            is_bundled=is_bundled(spec),
            normwise=spec.normwise,
            is_of_matrices=any(given.matrix for given in spec.inputs) or bool(settings.invariants),
            factors=spec.of_outputs,
            variants=spec.variants,
            randomness=spec.randomness,
            invalid_calls={
                example.why: InvalidCall(
                    example.place,
                    {name: (pin.type, pin.message) for name, pin in example.raises.items()},
                    getattr(example.setting, "or_not_finite", False),
                )
                for example in reversed(spec.examples)  # of two with one reason, the first counts
                if example.why
            },
            structures={name: _claim_of(entry) for name, entry in spec.structures.items()},
            remedies=_REMEDIES,
        )


def _claim_of(entry: Structure) -> StructureClaim:
    setting = entry.setting
    expected = {
        phase: {question: _plain(answer) for question, answer in given if answer is not None}
        for phase, given in zip(PHASES, (setting.forward, setting.backward), strict=False)
        if given
    }
    subjects = tuple(setting.subjects) if setting.subjects else None
    return StructureClaim(
        entry.example.place, subjects, entry.instead, entry.watched, (*setting.against,), expected
    )


def _plain(answer: Any) -> Any:
    if isinstance(answer, dict):
        return {name: _plain(count) for name, count in answer.items()}
    return CountRange(answer.min, answer.max) if isinstance(answer, Bounds) else answer
