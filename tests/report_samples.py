"""Made-up runs for the tests of findings and reports."""

import random
from collections import Counter

from harness.core import dtypes
from harness.core.problem import VERDICTS, failing_verdicts
from harness.findings.evidence import Evidence
from harness.findings.grouping import explain

RERUN = "harness run --subject mine.py:Mine"
AWKWARD = "</script><img src=x>&amp;\"'<!-- cases -->{{ 7 * 7 }}]]>"
CONTROLS = "\x1b[31m\x00\r\x9b\ud800\uffff\u202e"
FIXED = {"id": "3f9a1c", "title": "exp: forward raises", "ops": ["exp"]}
WORST = {"index": [1, 2], "got": "nan", "expected": "0.25", "bound": "2.4e-07", "inputs": "x=1.5"}


def problem(kind="value", phase="forward", verdict="fail", message="3 of 6 are wrong", **more):
    operand = "output" if phase == "forward" else "gradient of x"
    found = {"verdict": verdict, "phase": phase, "kind": kind, "operand": operand}
    return {**found, "message": message, **more}


def case(case_id, *problems, call="f(x[2x3])", triggers="", bound_used=0.0):
    record = {"id": case_id, "verdict": "pass", "call": call, "triggers": triggers}
    if problems:
        record |= {"verdict": problems[0]["verdict"], "problems": list(problems)}
    return {**record, "bound_used": bound_used}


def group(op, *cases, dtype="float32", family="unary", name="shapes", via_expr=()):
    return {
        "op": op,
        "family": family,
        "group": name,
        "dtype": dtype,
        "seconds": 0.01,
        "via_expr": list(via_expr),
        "cases": list(cases),
    }


def results(*groups, strict=False, findings=None, **changes):
    ops = {}
    for item in groups:
        ops.setdefault(item["op"], Counter()).update(case["verdict"] for case in item["cases"])
    return {
        "version": 1,
        "counts": {verdict: sum(op[verdict] for op in ops.values()) for verdict in VERDICTS},
        "ops": {op: dict(counts) for op, counts in ops.items()},
        "findings": findings or find(groups, strict),
        "subject": {"name": "mine.py:Mine", "version": "0.3", "device": "cpu"},
        "reference": {"name": "torch", "version": "2.13.0", "device": "cpu"},
        "level": "full",
        "seed": 0,
        "strict": strict,
        "complete": True,
        "started": "2026-01-02T03:04:05+00:00",
        "seconds": 12.3,
        "rerun": RERUN,
        "options": {"subject": "mine.py:Mine"},
        "notes": [],
        "groups": list(groups),
        **changes,
    }


def mixed_run():
    """A wrong gradient among many passes, an unsupported op and an imprecise composite."""
    wrong = case(
        "gelu-float32-bad",
        problem(phase="backward", worst=WORST),
        call="gelu(x[2x3])",
        triggers="values=ties",
        bound_used=4200.0,
    )
    passes = [case(f"gelu-float32-{n:03}", bound_used=n / 200) for n in range(120)]
    lacking = problem("missing", verdict="unsupported", message="the subject has no conv2d")
    rough = case("mlp-float32-a", problem(verdict="imprecise"), bound_used=3.0)
    return results(
        group("gelu", *passes, wrong),
        group("gelu", case("gelu-float64-a"), dtype="float64"),
        group("conv2d", case("conv2d-float32-a", lacking), family="conv"),
        group("mlp", rough, family="composite", via_expr=["subject", "reference"]),
        notes=["The bundled spec of gelu was replaced."],
    )


def large_run(ops=160, failing_ops=16):
    """Some 100,000 cases and 10,000 failures, with random calls, so that they compress badly."""
    rng = random.Random(0)
    groups = []
    for number in range(ops):
        op = f"operation{number}"
        for dtype in dtypes.ALL:
            for name in ("shapes", "values", "layouts"):
                cases = [_random_case(rng, op, dtype, number < failing_ops) for _ in range(21)]
                groups.append(group(op, *cases, dtype=dtype, family=f"f{number % 12}", name=name))
    # Grouping so many failures is slow, and is not what these runs are for.
    first = results(groups[0])["findings"][0]
    findings = [_random_finding(rng, first) for _ in range(20 * failing_ops)]
    return results(*groups, findings=findings)


def _random_finding(rng, finding):
    cells = [[10 ** rng.uniform(-2, 9) for _ in range(64)] for _ in range(32)]
    curve = [[rng.gauss(0, 9), rng.random()] for _ in range(400)]
    heat_map = {"operand": "output", "shape": [320, 64], "cells": cells}
    return explained(finding | {"id": f"{rng.getrandbits(32):08x}"}, heat_map=heat_map, curve=curve)


def _random_case(rng, op, dtype, fails):
    case_id = f"{op}-{dtype}-{rng.getrandbits(40):010x}"
    shape = "x".join(map(str, rng.choices(range(1, 7), k=3)))
    call = f"{op}(input[{shape}], dim={rng.randrange(-3, 3)}, keepdim={rng.random() < 0.5})"
    triggers = rng.choice(["", "", "values=ties", "layout=transposed:x", "values=large use=twice"])
    if not fails:
        return case(case_id, call=call, triggers=triggers, bound_used=rng.random() / 3)
    problems = [
        problem(phase=phase, worst=WORST | {k: f"{rng.random():.9g}" for k in ("got", "expected")})
        for phase in ("forward", "backward")
    ]
    return case(case_id, *problems, call=call, triggers=triggers, bound_used=1 / rng.random())


def explained(finding, **changes):
    """A finding with everything that diagnosis and shrinking can add."""
    counts = {"failing": 272, "matching": 304, "others_failing": 0, "others": 416}
    inputs = [sign * 10.0**power for sign in (-1, 1) for power in range(-38, 39, 2)]
    return {
        **finding,
        "condition": {"text": "dim < 0", **counts},
        "diagnosis": "the gradient is 1.5 times the right one",
        "origin": "mine/functions.py:99",
        "folded": ["mlp"],
        "first_step": "hidden = gelu(x)",
        "smallest": {"call": "gelu([2.])", "elements": 1, "got": "[1.6]", "expected": "[1.08]"},
        "script": f"repro/{finding['id']}.py",
        "heat_map": {"operand": "output", "shape": [2, 3], "cells": [[0, 1, 1.004], [0, 50, 1e9]]},
        "curve": [[0, 0], *([x, 4200 if x > 1e30 else 0.1] for x in inputs)],
        **changes,
    }


def explained_run(**changes):
    run = mixed_run()
    return run | {"findings": [explained(run["findings"][0], **changes)]}


def awkward_run(text):
    """`text` in every place that a spec or a subject can fill."""
    raised = problem("exception", message=text, error_type=text, traceback=text, origin=text)
    limit = problem("missing", verdict="unsupported", message=text)
    other = problem(
        verdict="convention", message=text, convention=text, worst=WORST | {"inputs": text}
    )
    listed = problem(verdict="known", message=text, entry=text, was="fail")
    cases = [case(text, raised, call=text, triggers=text)]
    cases += [case(f"c{n}", found, call=text) for n, found in enumerate([limit, other, listed])]
    run = results(
        group(text, *cases, family=text),
        subject={"name": text, "version": text, "device": text},
        notes=[text],
        rerun=text,
        fixed=[{"id": text, "title": text, "ops": [text]}],
    )
    finding = explained(run["findings"][0], diagnosis=text, first_step=text, folded=[text])
    finding["smallest"] |= dict.fromkeys(["call", "got", "expected"], text)
    finding["condition"]["text"] = finding["heat_map"]["operand"] = finding["origin"] = text
    return run | {"findings": [finding]}


def find(groups, strict=False):
    evidence = Evidence(groups, {})
    failing = evidence.occurrences(failing_verdicts(strict))
    return [found.finding for found in explain(evidence, failing, RERUN)]
