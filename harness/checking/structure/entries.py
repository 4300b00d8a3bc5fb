"""The cases of a spec's `structure`: whom they are for, and what they ask beyond values."""

import re
from collections.abc import Callable, Iterator

from harness.adapters import numeric
from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.host import Facts, Host
from harness.backends.runner import Job, Outcome
from harness.backends.sides import Sides
from harness.catalogue.catalogue import is_bundled
from harness.catalogue.spec import Spec, Structure
from harness.catalogue.tolerances import Tolerances
from harness.checking.structure.expectations import unmet
from harness.core.errors import HarnessError
from harness.core.expr.tree import ops_in
from harness.core.results import Phase, Problem
from harness.core.sample import Case
from harness.judge.comparison import Comparison, failure, problem
from harness.judge.oracle import Oracle


def is_addressed(spec: Spec, entry: Structure, subject: Facts) -> bool:
    if subject.name == "torch" and is_bundled(spec):
        # These describe torch's own kernels, and a custom one is right to dispatch otherwise.
        called = {spec.op, *ops_in((spec.definition.expr, entry.instead))}
        if called.intersection(subject.overrides):
            return False
    patterns = entry.setting.subjects
    return patterns is None or any(_matches(pattern, subject) for pattern in patterns)


def _matches(pattern: str, subject: Facts) -> bool:
    name, _, options = pattern.casefold().partition(":")
    chosen = {option.casefold() for option in subject.options}
    if name != subject.name.casefold():
        return False
    return bool(chosen) if options == "*" else chosen.issuperset(filter(None, options.split(",")))


def structure_problems(entry: Structure, oracle: Oracle) -> Iterator[Problem]:
    setting, subject = entry.setting, oracle.sides.subject
    job = oracle.given._replace(watched=entry.watched)
    if setting.backward and not job.cotangents:
        raise entry.example.place.error(
            'this case has no gradient, so it has no backward. Remove "backward".'
        )
    phase: Phase = "forward"
    try:
        if setting.forward:
            # Not from the call below, so that what backward lacks or breaks is put down to it.
            description = subject.run(job._replace(cotangents=())).descriptions[0]
            yield from unmet(setting.forward, description, phase)
        phase = "backward"
        if setting.backward:
            descriptions = subject.run(job).descriptions
            yield from unmet(setting.backward, descriptions[1] if descriptions[1:] else {}, phase)
    except Unsupported as limit:
        yield problem("unsupported", phase, "missing", "", str(limit) or "a declared limit")
    except Raised as error:
        yield failure(error, phase)


def is_second_opinion(found: Problem) -> bool:
    return bool(re.search(r" \(against \w+\)$", found["message"]))


class SecondOpinions:
    """Judges values by the subject's own finite differences, or by it under another option."""

    def __init__(
        self, sides: Sides, tolerances: Tolerances, host_for: Callable[[str], Host] | None
    ) -> None:
        self._sides, self._tolerances, self._host_for = sides, tolerances, host_for

    def problems(self, spec: Spec, case: Case, job: Job, outcome: Outcome) -> Iterator[Problem]:
        entry = spec.structures[case.structure]
        for name in entry.setting.against:
            try:
                found = list(self._by(name, spec, case, job, outcome))
            except Unsupported as limit:
                found = [problem("unsupported", "forward", "missing", "", str(limit))]
            except Raised as error:
                found = [failure(error, "backward" if outcome.gradients else "forward")]
            except HarnessError as error:
                raise entry.example.place.error(f"against {name}: {error}") from None
            for one in found:
                one["message"] += f" (against {name})"
                yield one

    def _by(self, name: str, spec: Spec, case: Case, job: Job, got: Outcome) -> Iterator[Problem]:
        subject = self._sides.subject
        if name == "numeric":
            if not job.varying or not numeric.suits(case):
                raise HarnessError(
                    f"finite differences need a float32 or float64 case with a gradient, of at "
                    f"most {numeric.MAX_ELEMENTS} elements. Make it one."
                )
            if "float64" not in subject.facts.dtypes:
                raise Unsupported("no dtype float64")
        if self._host_for is None:
            raise Unsupported("no second judge can be started here")
        sides = Sides(subject.host, self._host_for(name), self._sides.catalogue, akin=True)
        oracle = Oracle(sides, spec, case, job)
        return Comparison(spec, case, oracle, self._tolerances).problems(got)
