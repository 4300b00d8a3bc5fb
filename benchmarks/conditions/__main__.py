"""Plants faults with known triggers in torch's ops, and counts the conditions that are exact.

A condition is exact if the run gives one finding, whose clauses are those of the trigger and no
others. A third of the faults have two triggers. A fault that no case meets is left out.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import torch

from benchmarks.conditions.triggers import KINDS, Drawer, Trigger
from harness.adapters.torch import TorchAdapter
from harness.backends.local import LocalHost
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of
from harness.catalogue.spec import Spec
from harness.core.results import Finding
from harness.mutation.planting import (
    Fault,
    OpCall,
    Planted,
    always,
    changing_gradient,
    changing_outputs,
    off_where,
)
from harness.runs.finalize import conclude
from harness.runs.options import Options
from harness.runs.run import Run

_OPS = """sin atan erf softsign asinh neg leaky_relu add sub mul sum mean amax cumsum var logsumexp
softmax log_softmax layer_norm matmul linear bmm conv1d conv2d max_pool2d avg_pool2d flip roll pad
tril gather index_select mse_loss cross_entropy sort"""


def _draw(spec: Spec, rng: Random) -> tuple[Fault, list[Trigger]]:
    drawer, count = Drawer(spec, rng), rng.choice([1, 1, 2])
    by_topic: dict[str, Trigger] = {}
    while len(by_topic) < count:
        if trigger := getattr(drawer, rng.choice(KINDS))():
            by_topic.setdefault(trigger.topic, trigger)
    triggers, symptom = [*by_topic.values()], rng.choice(["value", "value", "gradient", "raises"])
    name = f"{symptom} where {' and '.join(trigger.text for trigger in triggers)}"
    run = partial(_spoiled, symptom, drawer.name, triggers)
    return Fault("", name, always, run), triggers


def _spoiled(symptom: str, name: str, triggers: Sequence[Trigger], call: OpCall) -> Any:
    marks: Any = True
    for trigger in triggers:
        marks = marks & trigger.marks(call)
    if not torch.as_tensor(marks).any():
        return call.result()
    if symptom == "raises":
        raise ArithmeticError("planted")
    change = off_where(marks if call.spec.settings.elementwise else True)
    return (changing_outputs(change) if symptom == "value" else changing_gradient(name, change))(
        call
    )


def _findings(catalogue: Catalogue, spec: Spec, fault: Fault) -> tuple[list[Finding], list[str]]:
    run, planted = Run(Options(level="quick", shrink=0)), Planted(spec, catalogue)
    planted.plant(fault)
    run.catalogue = catalogue
    run.pair.subject, run.pair.reference = LocalHost(planted), LocalHost(TorchAdapter())
    groups = groups_of(spec)
    # Mixed dtypes and invalid calls would show what planting does to them, and not the fault.
    names = groups.keys() - {"promotion", "invalid", "structure", "second_order", "state", "huge"}
    floats = {group: [d for d in groups[group] if "float" in d] for group in sorted(names)}
    records = [record for group in floats for record in run.check_plan(spec, group, floats[group])]
    results = conclude(run, records, time.time(), complete=True)
    return results["findings"], results["notes"]


def _is_exact(findings: Sequence[Finding], triggers: Sequence[Trigger]) -> bool:
    if len(findings) != 1 or "condition" not in findings[0]:
        return False
    clauses, matchers = (
        findings[0]["condition"]["text"].split(" and "),
        [m for t in triggers for m in t.clauses],
    )
    return len(clauses) == len(matchers) and all(any(map(match, clauses)) for match in matchers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, default=0, help="the seed of the faults")
    parser.add_argument("--faults", type=int, default=60)
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of some faults")
    parser.add_argument("--min", type=float, default=0, help="exit 1 below this percentage")
    given = parser.parse_args()
    torch.set_num_threads(1)
    catalogue, counts = Catalogue(), Counter[str]()
    for number in given.only or range(given.faults):
        rng = Random(f"{given.draw} {number}")
        spec = catalogue[rng.choice(_OPS.split())]
        fault, triggers = _draw(spec, rng)
        findings, notes = _findings(catalogue, spec, fault)
        outcome = "exact" if _is_exact(findings, triggers) else "inexact" if findings else "unmet"
        counts[outcome] += 1
        print(f"{number:3} {outcome:8} {spec.op}: {fault.name}", flush=True)
        for finding in findings if outcome == "inexact" else ():
            symptom, condition = finding["title"].partition(" when")[0], finding.get("condition")
            print(f"      {symptom}: {condition and condition['text']}", *notes)
    exact, caught = counts["exact"], counts["exact"] + counts["inexact"]
    print(f"{exact} of {caught} conditions are exact ({exact / max(caught, 1):.0%})")
    sys.exit(100 * exact < given.min * caught)


if __name__ == "__main__":
    main()
