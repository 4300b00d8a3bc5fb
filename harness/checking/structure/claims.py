"""A target's claims about structure: whom they are for, and what they ask beyond values."""

from collections.abc import Callable, Iterator

from harness.adapters import numeric
from harness.adapters.base import Unsupported
from harness.backends.failures import Raised
from harness.backends.host import AdapterInfo, Host
from harness.backends.job import Job, Outcome
from harness.backends.sides import Hosts, Sides
from harness.checking.diagnose.patterns import add_diagnoses
from harness.checking.structure.expectations import unmet
from harness.core.errors import HarnessError
from harness.core.expr.tree import ops_in
from harness.core.problem import Problem, unsupported
from harness.core.target import StructureClaim, Target
from harness.judge.comparison import Comparison
from harness.judge.oracle import Oracle
from harness.judge.verdict import judge_error


def is_addressed(target: Target, claim: StructureClaim, subject: AdapterInfo) -> bool:
    if subject.name == "torch" and target.is_bundled:
        # These describe torch's own kernels, and a custom one is right to dispatch otherwise.
        called = {target.name, *ops_in((target.definition.expr, claim.instead))}
        if called.intersection(subject.overrides):
            return False
    return claim.subjects is None or any(_matches(pattern, subject) for pattern in claim.subjects)


def _matches(pattern: str, subject: AdapterInfo) -> bool:
    name, _, options = pattern.casefold().partition(":")
    chosen = {option.casefold() for option in subject.options}
    if name != subject.name.casefold():
        return False
    return bool(chosen) if options == "*" else chosen.issuperset(filter(None, options.split(",")))


def structure_problems(oracle: Oracle) -> Iterator[Problem]:
    claim = oracle.target.structures[oracle.sample.structure]
    job = oracle.given._replace(watched=claim.watched)
    if "backward" in claim.expected and not job.cotangents:
        raise claim.place.error(
            'this case has no gradient, so it has no backward. Remove "backward".'
        )
    for phase, expected in claim.expected.items():
        # Forward is asked about alone, so that what backward lacks or breaks is put down to it.
        is_backward = phase == "backward"
        asked = job if is_backward else job._replace(cotangents=())
        answer = oracle.sides.subject.attempt(asked, backward=True)
        if not isinstance(answer, Outcome):
            yield judge_error(answer, phase)
            return
        descriptions = answer.descriptions[is_backward:]
        yield from unmet(expected, descriptions[0] if descriptions else {}, phase)


def second_opinions(
    oracle: Oracle, job: Job, outcome: Outcome, host_for: Callable[[str], Host] | None
) -> Iterator[Problem]:
    """Judges the values by the subject's own finite differences, or by it under another option."""
    claim = oracle.target.structures[oracle.sample.structure]
    for name in claim.against:
        try:
            comparison = Comparison(_other_oracle(name, oracle, job, host_for), outcome)
            add_diagnoses(comparison)
            problems = comparison.problems
        except Unsupported as limit:
            problems = [unsupported("forward", str(limit))]
        except Raised as error:
            problems = [judge_error(error, "backward" if outcome.gradients else "forward")]
        except HarnessError as error:
            raise claim.place.error(f"against {name}: {error}") from None
        for problem in problems:
            yield {**problem, "against": name, "message": f"{problem['message']} (against {name})"}


def _other_oracle(
    name: str, oracle: Oracle, job: Job, host_for: Callable[[str], Host] | None
) -> Oracle:
    subject = oracle.sides.subject
    if name == "numeric":
        if not job.varying or not numeric.suits(oracle.sample):
            raise HarnessError(
                f"finite differences need a float32 or float64 case with a gradient, of at "
                f"most {numeric.MAX_ELEMENTS} elements. Make it one."
            )
        if "float64" not in subject.info.dtypes:
            raise Unsupported("no dtype float64")
    if host_for is None:
        raise Unsupported("no second judge can be started here")
    hosts = Hosts(subject.host, host_for(name), is_akin=True)
    return Oracle(Sides(oracle.target, hosts), oracle.sample, job)
