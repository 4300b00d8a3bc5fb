"""What a known-divergence file lists as supported stays so, case by case."""

import json
import re
from pathlib import Path

import pytest

from harness import Unsupported, engine
from harness.adapters.engine import EngineAdapter
from harness.findings.known.schema import read_known

pytestmark = pytest.mark.slow

GATE = "--op sum --known known.yaml"
KNOWN = Path("known.yaml")


def sum_unless(refuses):
    def total(x, dim=None, keepdim=False, **options):
        if refuses(x, keepdim):
            raise Unsupported("not this call")
        return engine.sum(x, dim=dim, keepdim=keepdim, **options)

    return {"sum": total}


NO_MATRICES = sum_unless(lambda x, keepdim: x.ndim == 2)
NO_KEEPDIM = sum_unless(lambda x, keepdim: keepdim)
NO_SECOND_ORDER = type("Once", (EngineAdapter,), {"second_order": False})


@pytest.fixture
def accept(command):
    def accept_last_run():
        ended = command(f"harness accept reports --known {KNOWN}")
        assert ended.status == 0, ended.err
        return ended.out

    return accept_last_run


def counts():
    return json.loads(Path("reports/results.json").read_text())["counts"]


@pytest.mark.parametrize("lesser", [NO_MATRICES, NO_KEEPDIM, NO_SECOND_ORDER])
def test_a_loss_is_red_until_it_is_accepted_and_accept_lists_it(run_as, accept, lesser):
    run_as({}, "--op sum")
    assert "dropped" not in accept()
    ended = run_as(lesser, GATE)
    assert (ended.status, "is no longer supported" in ended.out) == (1, True)
    lost = counts()["fail"]
    assert re.search(rf"^dropped support of sum: {lost} cases? in float32", accept(), re.M)
    assert "lists it" not in KNOWN.read_text()
    assert run_as(lesser, GATE).status == 0
    assert counts()["unsupported"] == lost


@pytest.mark.parametrize(
    "refuses",
    [lambda x, keepdim: x.ndim >= 2, lambda x, keepdim: x.ndim == 1],
    ids=["a wider limit", "fewer but other cases"],
)
@pytest.mark.parametrize("flags", ["", "--seed 1", "--level full"])
def test_an_accepted_limit_does_not_cover_other_cases(run_as, accept, refuses, flags):
    run_as(NO_MATRICES, "--op sum")
    accept()
    assert run_as(sum_unless(refuses), f"{GATE} {flags}").status == 1


def test_a_loss_shows_at_a_level_that_has_other_cases(run_as, accept):
    run_as({}, "--op sum")
    accept()
    assert run_as(NO_SECOND_ORDER, f"{GATE} --level full").status == 1
    assert counts()["unsupported"] == 0
    assert "dropped support of sum" in accept()


@pytest.mark.parametrize(
    "limited",
    [NO_MATRICES, sum_unless(lambda x, keepdim: x.numel() and x.numpy().flat[0] < 0)],
    ids=["by shape", "by value"],
)
def test_an_accepted_limit_holds_under_another_seed_and_level(run_as, accept, limited):
    run_as(limited, "--op sum")
    accept()
    for flags in ("--seed 1", "--level full", "--dtype float32 --dtype float64"):
        assert run_as(limited, f"{GATE} {flags}").status == 0


def test_a_limit_on_values_holds_after_levels_were_accepted_under_several_seeds(run_as, accept):
    limited = sum_unless(lambda x, keepdim: x.numel() and x.numpy().flat[0] < 0)
    for flags in ("--level full", "--seed 1"):
        run_as(limited, f"--op sum {flags}")
        accept()
    assert run_as(limited, f"{GATE} --level full --seed 1").status == 0
    assert run_as(NO_KEEPDIM, f"{GATE} --seed 2").status == 1


def test_support_that_was_gained_is_guarded_once_it_is_accepted(run_as, accept):
    run_as(NO_MATRICES, "--op sum")
    accept()
    assert run_as({}, GATE).status == 0
    accept()
    assert read_known(KNOWN)[0].limits == []
    assert run_as(NO_MATRICES, GATE).status == 1


def test_accepting_one_dtype_keeps_what_is_known_of_another(run_as, accept):
    run_as(NO_MATRICES, "--op sum --dtype float32 --dtype float64")
    accept()
    text = KNOWN.read_text()
    run_as(NO_MATRICES, "--op sum --dtype float64")
    accept()
    assert KNOWN.read_text() == text


def test_cases_that_the_accepted_run_left_out_are_not_lost(run_as, accept):
    run_as(NO_MATRICES, "--op sum")
    results = json.loads(Path("reports/results.json").read_text())
    results["groups"] = [group for group in results["groups"] if group["group"] == "shapes"]
    Path("reports/results.json").write_text(json.dumps(results))
    accept()
    assert run_as(NO_MATRICES, GATE).status == 0
    assert run_as(NO_KEEPDIM, GATE).status == 1


def test_a_fresh_case_that_is_unsupported_is_no_loss(run_as, accept, command, write):
    run_as({}, "--op sum")
    accept()
    write(
        "mine.py",
        """\
        from harness import engine, only
        from harness.adapters.engine import EngineAdapter

        class Subject(EngineAdapter):
            ops = {"sum": only(engine.sum, when=lambda keepdim: not keepdim)}
        """,
    )
    assert command(f"harness fuzz --subject mine.py {GATE} --rounds 60 --graphs 0").status == 0
    assert counts()["unsupported"] > 0


WRONG = {"neg": lambda x: engine.neg(x) * 2}


@pytest.mark.parametrize("other", ["engine", "mine.py:Other", "mine.py:Subject:fused"])
def test_a_run_of_another_subject_is_not_accepted(run_as, accept, command, other):
    run_as(WRONG, "--op neg", name="mine.py")
    accept()
    before = KNOWN.read_bytes()
    run_as({}, "--op neg", name=other)
    ended = command(f"harness accept reports --known {KNOWN}")
    assert (ended.status, KNOWN.read_bytes()) == (2, before)
    assert f"of the subject mine.py, and the run is of {other}" in ended.err


def test_a_run_against_another_reference_is_not_accepted(run_as, accept, command):
    run_as(WRONG, "--op neg", name="engine")
    accept()
    assert command("harness run --op neg --level quick --reference numeric").status == 0
    ended = command(f"harness accept reports --known {KNOWN}")
    assert (ended.status, "against torch, and the run is against numeric" in ended.err) == (2, True)


def test_a_new_version_or_spelling_of_the_subject_is_accepted(run_as, accept):
    run_as(WRONG, "--op neg", name="mine.py")
    accept()
    run_as(type("Newer", (EngineAdapter,), {"version": "9"}), "--op neg", name="./mine.py:Subject")
    assert "1 removed" in accept()
