"""An op that hangs in case after case is given up on, and fails."""

import json
from pathlib import Path

import pytest

from harness import engine
from harness.backends.failures import Died


def hang(hangs):
    hangs.append(1)
    raise Died("gave no answer within 120 s", "", seconds=120)


def groups():
    return json.loads(Path("reports/results.json").read_text())["groups"]


def verdicts(op, dtype):
    chosen = (group for group in groups() if (group["op"], group["dtype"]) == (op, dtype))
    plain = (group for group in chosen if group["group"] != "in_place")  # that needs an "erf_"
    return {case["verdict"] for group in plain for case in group["cases"]}


@pytest.mark.slow
def test_an_op_that_always_hangs_is_tried_a_few_times(command, write):
    write(
        "mine.py",
        """\
        import time
        from harness.adapters.engine import EngineAdapter

        def erf(x):
            print("tried", file=open("tries", "a"))
            time.sleep(99)

        class Subject(EngineAdapter):
            ops = {"erf": erf}
        """,
    )
    flags = "--op erf --op neg --dtype float32 --level quick --timeout 0.3 --shrink 0"
    ended = command(f"harness run --subject mine.py {flags}")
    assert ended.status == 1
    assert (verdicts("erf", "float32"), verdicts("neg", "float32")) == ({"fail"}, {"pass"})
    assert len(Path("tries").read_text().split()) <= 8
    [finding] = json.loads(Path("reports/results.json").read_text())["findings"]
    assert "not_run" not in finding["problem"]
    assert finding["cases"] > 5
    assert f"so {finding['cases'] - 5} more cases failed without being run" in ended.out


def test_a_hang_in_backward_leaves_the_cases_without_gradients(run_as):
    hangs = []
    erf = {"erf": lambda x: hang(hangs) if x.requires_grad else engine.erf(x)}
    assert run_as(erf, "--op erf --dtype float32 --dtype int32").status == 1
    assert ("fail" in verdicts("erf", "float32"), verdicts("erf", "int32")) == (True, {"pass"})
    assert len(hangs) <= 7


def test_a_hang_in_one_dtype_does_not_fail_the_others(run_as):
    hangs = []
    erf = {"erf": lambda x: hang(hangs) if x.dtype == engine.float16 else engine.erf(x)}
    run_as(erf, "--op erf --dtype float16 --dtype float32")
    assert (verdicts("erf", "float16"), verdicts("erf", "float32")) == ({"fail"}, {"pass"})


def test_an_accepted_hang_covers_the_cases_that_were_given_up_on(run_as, command):
    erf = {"erf": lambda x: hang([])}
    run_as(erf, "--op erf")
    command("harness accept reports --known known.yaml")
    assert run_as(erf, "--op erf --known known.yaml").status == 0
    assert verdicts("erf", "float32") == {"known"}
