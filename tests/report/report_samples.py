"""Made-up runs for the tests of findings and reports."""

import random
from collections import Counter

from harness import dtypes
from harness.findings.grouping import find
from harness.results import VERDICTS

RERUN = "harness run --subject mine.py:Mine"
AWKWARD = "</script><img src=x>&amp;\"'<!-- cases -->{{ 7 * 7 }}]]>"
CONTROLS = "\x1b[31m\x00\r\x9b\ud800\uffff\u202e"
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


def results(*groups, strict=False, **changes):
    ops = {}
    for item in groups:
        ops.setdefault(item["op"], Counter()).update(one["verdict"] for one in item["cases"])
    return {
        "version": 1,
        "counts": {verdict: sum(op[verdict] for op in ops.values()) for verdict in VERDICTS},
        "ops": {op: dict(counts) for op, counts in ops.items()},
        "findings": find(list(groups), strict, RERUN),
        "subject": {"name": "mine.py:Mine", "version": "0.3", "device": "cpu"},
        "reference": {"name": "torch", "version": "2.13.0", "device": "cpu"},
        "level": "full",
        "seed": 0,
        "strict": strict,
        "complete": True,
        "started": "2026-01-02T03:04:05+00:00",
        "seconds": 12.3,
        "rerun": RERUN,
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


def large_run(ops=240, failing_ops=16):
    """Some 150,000 cases, with random calls, so that they compress badly."""
    rng = random.Random(0)
    groups = []
    for number in range(ops):
        op = f"operation{number}"
        for dtype in dtypes.ALL:
            for name in ("shapes", "values", "layouts"):
                cases = [_random_case(rng, op, dtype, number < failing_ops) for _ in range(21)]
                groups.append(group(op, *cases, dtype=dtype, family=f"f{number % 12}", name=name))
    return results(*groups)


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
