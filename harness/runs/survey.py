"""Which ops of the catalogue a subject really runs, as a few plain calls of each show.

The calls go forward only, and nothing judges their values, so this needs no reference.
"""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr
from dataclasses import dataclass, field
from time import monotonic

from harness.adapters.base import Unsupported
from harness.backends.failures import Died, Raised
from harness.backends.host import Answer, Host, Role
from harness.backends.job import Outcome
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.planner import geometry_of, main_dtype
from harness.catalogue.samples import sample_of
from harness.catalogue.spec import Spec
from harness.catalogue.targets import Targets
from harness.checking.checker import quiet
from harness.checking.examination import make_job
from harness.core.sample import Sample
from harness.core.target import Target

SECONDS = 60  # after which no further op is begun, since a subject may compile each for seconds
_MOST_CALLS = 10


@dataclass
class Survey:
    """Each mapping gives an op's reason. An op that the subject lacks is in none of these."""

    native: list[str] = field(default_factory=list)
    by_expr: list[str] = field(default_factory=list)
    partial: dict[str, str] = field(default_factory=dict)  # native, but refusing the fullest call
    refusing: dict[str, str] = field(default_factory=dict)
    raising: dict[str, str] = field(default_factory=dict)
    untried: list[str] = field(default_factory=list)


def survey_ops(host: Host, catalogue: Catalogue, done: Callable[[str], None]) -> Survey:
    survey, targets, deadline = Survey(), Targets(catalogue), monotonic() + SECONDS
    for op in catalogue:
        provider = host.provider(op)
        if provider == "own" or (provider == "none" and catalogue[op].expr):
            if monotonic() > deadline:
                survey.untried.append(op)
            else:
                with quiet(), redirect_stderr(io.StringIO()):  # of what the subject prints
                    answers = list(_answers(host, catalogue[op], targets[op]))
                _note(survey, host, op, answers)
        done(op)
    return survey


def _note(survey: Survey, host: Host, op: str, answers: list[Answer]) -> None:
    first, last, is_native = answers[0], answers[-1], host.has(op)
    errors = [answer for answer in answers if isinstance(answer, Raised)]
    if isinstance(last, Outcome):
        if is_native:
            survey.native.append(op)
            if isinstance(first, Unsupported):
                survey.partial[op] = _reason(op, first)
        elif not host.info.adds_to_stock or "own" in map(host.provider, last.called):
            survey.by_expr.append(op)
    elif errors:
        survey.raising[op] = str(errors[-1])
    elif is_native:
        survey.refusing[op] = _reason(op, first)


def _reason(op: str, answer: Answer) -> str:
    """Without the op's name, so that ops with one reason can be listed together."""
    return re.sub(rf"(^|(?<=\bof )){op}\b", "the op", str(answer))


def _answers(host: Host, spec: Spec, target: Target) -> Iterator[Answer]:
    """Until a call runs or ends the process."""
    role = Role("subject", target.definition_of, lambda op: None if host.has(op.name) else op.expr)
    dtypes = [
        name for name in (main_dtype(spec), *spec.settings.dtypes) if name in host.info.dtypes
    ]
    if not dtypes:
        yield Unsupported(f"no dtype {main_dtype(spec)}")
    for sample in _samples(spec, dtypes[0]) if dtypes else ():
        needed = {operand.dtype for operand in sample.operands if not operand.scalar}
        if lacking := needed.difference(host.info.dtypes):
            yield Unsupported(f"no dtype {min(lacking)}")
            continue
        (answer,) = host.answers([(make_job(target, sample), False)], role)
        yield answer
        if isinstance(answer, Outcome | Died):
            break


def _samples(spec: Spec, dtype: str) -> Iterator[Sample]:
    """First the call with the most parameters, which shows a keyword that the op lacks."""
    geometry = geometry_of(spec, dtype)
    fullest = max([geometry.plainest, *geometry.roomy], key=lambda call: len(call.params))
    calls = dict.fromkeys([fullest, geometry.barest, geometry.plainest, *geometry.each_param])
    return (sample_of(spec, call, "shapes", dtype, 0) for call in list(calls)[:_MOST_CALLS])
