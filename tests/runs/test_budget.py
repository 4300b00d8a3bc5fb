"""`--budget` and `--replay`. A test ends a run by its count of cases, and never by the clock."""

import math
from pathlib import Path

import pytest

from harness.adapters.engine import EngineAdapter
from harness.backends.host import AdapterInfo
from harness.core.dtypes import ALL
from harness.core.errors import HarnessError
from harness.core.results import cases_in
from harness.runs.budget import timed_run
from harness.runs.budget.ranking import ranked
from harness.runs.budget.turns import Replay, turns
from harness.runs.options import Options
from harness.runs.run import Run
from harness.runs.stored_results import read_results
from harness.samples.programs import program_of

WRONG = """\
import harness.engine as E
from harness import only
from harness.adapters.engine import EngineAdapter

class Subject(EngineAdapter):
    ops = {
        "sigmoid": lambda x: E.exp(x) / (1 + E.exp(x)),
        "softmax": only(lambda x, dim: E.softmax(x, dim), when=lambda x: x.shape[-1:] == (8,)),
    }
"""
FLAGS = "--subject wrong.py --op sigmoid --op softmax --op sum --dtype float32 --level quick"


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90", 90), ("90s", 90), ("10m", 600), (" 1.5 min", 90), ("1h30m", 5400), ("2M 5s", 125)],
)
def test_a_time_is_read_as_people_type_it(text, seconds):
    assert Options(budget=text).seconds == seconds


@pytest.mark.parametrize("text", ["", "0", "-5", "m", "10ms", "1,5m", "5s1m", "inf", "9" * 400])
def test_any_other_time_is_refused(text):
    with pytest.raises(HarnessError, match=r"--budget cannot be .* such as 90s"):
        Options(budget=text)


@pytest.mark.parametrize("other", ["--shard 1/2", "--case abs-float32-0", "--tx popen"])
def test_a_budget_refuses_what_also_chooses_cases_or_machines(command, other):
    ended = command(f"harness run --budget 1m {other}")
    assert ended.status == 2
    assert f"Leave it out, or {other.split()[0]}." in ended.err


def samples_of(op, seed=0):
    run = Run(Options(level="quick", seed=seed))
    groups = ("shapes", "values", "special", "usage", "invalid")
    return [s for group in groups for s in run.samples(run.catalogue[op], group, "float32")]


def info(dtypes=ALL, compiles=False):
    return AdapterInfo("mine", "", "", dtypes, True, (), (), compiles=compiles)


def test_edges_and_invalid_calls_come_before_layouts_under_every_seed():
    first, second = (ranked(samples_of("div", seed), "float32", info()) for seed in (0, 1))
    assert [each.sample.but(seed=1).id for each in first] == [each.sample.id for each in second]
    early = " ".join(each.sample.triggers for each in first[: len(first) // 10])
    assert all(word in early for word in ("minute", "specials", "singular", "must raise"))
    assert "layout" not in early


def test_a_dtype_that_the_subject_lacks_promises_nothing():
    assert {each.promise for each in ranked(samples_of("exp"), "float32", info(("int8",)))} == {0}


def test_a_compiler_gets_fewer_programs_among_its_first_cases():
    def programs(compiles):
        order = ranked(samples_of("sum"), "float32", info(compiles=compiles))
        valid = [each.sample for each in order if not each.sample.invalid]  # only those compile
        return len({*map(program_of, valid[:12])})

    assert programs(compiles=True) < programs(compiles=False) / 2


def test_turns_begin_with_every_op_and_end_with_every_case():
    run, ops = Run(Options(dtypes=("float32", "int8"), level="quick")), ["abs", "neg", "flip"]
    taken = [turn for turn in turns(run, ops, None) if not isinstance(turn, str)]
    assert [turn.op for turn in taken[:3]] == ops
    assert {turn.op: turn.left for turn in taken} == dict.fromkeys(ops, 0)
    ids = [case["id"] for turn in taken for case in cases_in(turn.records)]
    keys = {(r["op"], r["group"], r["dtype"]) for turn in taken for r in turn.records}
    planned = [s.id for op, *rest in keys for s in run.samples(run.catalogue[op], *rest)]
    assert sorted(ids) == sorted(planned)
    assert {group for _, group, _ in keys} >= {"sizes", "triples", "invalid"}


def test_a_replay_has_the_earlier_cases_whatever_the_subject_declares():
    options = Options(dtypes=("float32",), level="quick")
    run, replaying = Run(options), Run(options)
    ids = {sample.id for sample in run.samples(run.catalogue["neg"], "usage", "float32")}
    replaying.pair.infos = info(compiles=True), run.pair.infos[1]
    taken = [t for t in turns(replaying, ["neg"], Replay({"neg": ids}, False)) if t != "neg"]
    assert {case["id"] for turn in taken for case in cases_in(turn.records)} == ids


@pytest.mark.parametrize("has_expr", [True, False])
def test_an_op_that_a_known_file_lists_and_the_subject_lost_fails(write, monkeypatch, has_expr):
    op = "graph_diamond" if has_expr else "neg"
    write("known.yaml", f"version: 1\nsupported:\n  - {{dtypes: [float32], ops: [{op}]}}\n")
    monkeypatch.setattr(EngineAdapter, "ops", {op: None})
    run = Run(Options(dtypes=("float32",), level="quick", known=Path("known.yaml")))
    records = [record for turn in turns(run, [op], None) if turn != op for record in turn.records]
    assert "fail" in {case["verdict"] for case in cases_in(records)}


def verdicts(results):
    return {
        case["id"]: (case["verdict"], case["bound_used"]) for case in cases_in(results["groups"])
    }


@pytest.mark.slow
def test_a_run_that_is_cut_short_says_so_and_can_be_replayed(command, write, monkeypatch):
    write("wrong.py", WRONG)
    with monkeypatch.context() as patch:
        moment = property(lambda run: -math.inf if run._cases > 60 else math.inf)
        patch.setattr(timed_run.TimedRun, "_last_moment", moment)
        ended = command(f"harness run {FLAGS} --budget 1h -n 1 --shrink 0")
    first = read_results(Path("reports"))
    assert (ended.status, first["complete"]) == (1, True)
    assert ended.out.startswith("found: sigmoid: forward gives wrong values: sigmoid(x[")
    assert first["budget"]["left"].keys() == {"sigmoid", "softmax", "sum"}
    assert any("fitted" in group for group in first["groups"])
    for report in (ended.out, Path("reports/summary.md").read_text()):
        assert "Reached in part: 3 ops" in report
        assert "more not reached in 3600 s" in report
    assert "not reached within the budget of 3600 s" in Path("reports/index.html").read_text()
    assert 'name="not_reached"' in Path("reports/junit.xml").read_text()

    refused = command("harness accept --known known.yaml")
    assert (refused.status, Path("known.yaml").exists()) == (2, False)
    assert "If you trust it, add: --subject wrong.py" in command("harness run --replay reports").err
    replay = next(line for line in ended.out.splitlines() if line.startswith("Replay: "))[8:]
    assert "Leave out --seed" in command(f"{replay} --seed 0").err
    assert command(f"{replay} -n 1 --shrink 0").status == 1
    again = read_results(Path("reports/replay"))
    assert verdicts(again) == verdicts(first)
    assert [f["title"] for f in again["findings"]] == [f["title"] for f in first["findings"]]


def test_only_a_run_with_a_budget_is_replayed(run_as, command):
    run_as({}, "--op neg")
    ended = command("harness run --replay reports")
    assert ended.status == 2
    assert "this run had no --budget" in ended.err
