import itertools
import re
from pathlib import Path

import pytest
from planted_faults import TEN, slope_times

from harness import engine as e
from harness.backends.failures import Died
from harness.core.errors import HarnessError
from harness.core.results import is_red
from harness.findings.evidence import Evidence
from harness.findings.known.apply import Known
from harness.findings.known.owner import other_subject
from harness.findings.known.schema import read_known
from harness.report.difference import compare
from harness.report.outputs import write_reports
from harness.runs.assembly import lost_group
from harness.runs.options import Options
from harness.runs.run import Run

KNOWN = Path("known.yaml")
AT_ZERO = {"sin": lambda x: e.sin(x) + (x.detach() == 0)}
STEEP = {"tanh": TEN["tanh"]}
EXAMPLES = sorted((Path(__file__).parents[2] / "known").glob("*.yaml"))


@pytest.fixture
def accept(command):
    def accept_results(results):
        write_reports(results, Path("out"))
        ended = command(f"harness accept out --known {KNOWN}")
        assert ended.status == 0, ended.err
        return ended.out

    return accept_results


def titles(results):
    return [finding["title"] for finding in results["findings"]]


@pytest.mark.slow
def test_what_is_accepted_is_green_under_any_seed(run_with, accept):
    ops = "gelu amax log1p sqrt cos"
    accept(run_with(TEN, ops, groups="shapes values"))
    for seed in (0, 1):
        again = run_with(TEN, ops, groups="shapes values", known=KNOWN, seed=seed)
        assert (titles(again), is_red(again), again["fixed"]) == ([], False, [])
        assert again["counts"]["known"] > 0


@pytest.mark.parametrize(
    "sin",
    [
        lambda x: AT_ZERO["sin"](x) + (x.detach() == 3),  # only in cases that fail already
        lambda x: AT_ZERO["sin"](x) + (x.detach() == 0) * (e.where(x == 0, x.detach(), 1) ** -1),
        lambda x: slope_times(2, e.sin)(x) + (x.detach() == 0),
        lambda x: AT_ZERO["sin"](x).to(e.float64),
    ],
    ids=["other elements", "another way", "another pass", "another kind"],
)
def test_a_new_fault_in_an_accepted_op_is_red(run_with, accept, sin):
    accept(run_with(AT_ZERO, "sin", groups="values"))
    assert not is_red(run_with(AT_ZERO, "sin", groups="values", known=KNOWN))
    assert is_red(run_with({"sin": sin}, "sin", groups="values", known=KNOWN))


def scrambled(x):
    return e.sin(x * 3) * 2


@pytest.mark.parametrize("run", [{}, {"seed": 1}, {"level": "full"}], ids=str)
def test_a_new_fault_is_red_under_a_cover_for_any_gross_error(run_with, accept, run):
    accept(run_with({"sin": scrambled}, "sin", groups="shapes"))
    [entry] = read_known(KNOWN)[0].divergences
    assert (entry.covers[0].ways, entry.covers[0].when) == (["far off"], ["always"])
    assert not is_red(run_with({"sin": scrambled}, "sin", groups="shapes", known=KNOWN, **run))
    worse = {"sin": lambda x: scrambled(x) + (len(x.shape) == 3)}
    [finding] = run_with(worse, "sin", groups="shapes", known=KNOWN, **run)["findings"]
    assert f"entry {entry.id} of known.yaml would cover it" in finding["diagnosis"]


def test_a_rare_failure_may_show_at_other_values_under_another_seed(run_with, accept):
    def wrong_in(*spans):
        def sin(x):
            result, values = e.sin(x), x.detach()
            for low, high in spans:
                result = result + e.where(values > low, values < high, False)
            return result

        return {"sin": sin}

    # The cover is narrowed so that no case meets it.
    accept(run_with(wrong_in((1, 2)), "sin", groups="values"))
    narrow = re.sub(r"when: .*", "when: [x is exactly 1.2345]", KNOWN.read_text())
    KNOWN.write_text(re.sub(r"cases: \d+", "cases: 1", narrow))

    def is_red_with(faults, seed):
        return is_red(run_with(faults, "sin", groups="values", known=KNOWN, seed=seed, hurry=True))

    assert is_red_with(wrong_in((1, 2)), seed=0)
    assert not is_red_with(wrong_in((1, 2)), seed=1)
    assert is_red_with(wrong_in((1, 2), (-1e9, -50)), seed=1)
    KNOWN.write_text(re.sub(r"cases: \d+", "cases: 10", narrow))
    assert is_red_with(wrong_in((1, 2)), seed=1)


def test_a_gradient_may_inherit_an_accepted_infinity_under_another_seed(run_with, accept):
    def overflowing_early(x):
        return e.exp(x) * e.where(x.detach() > 88, float("inf"), e.ones_like(x.detach()))

    faults = {"exp": overflowing_early}
    accept(run_with(faults, "exp", groups="values"))
    # Whether the true gradient overflows too depends on the cotangent, so a seed may not show it.
    KNOWN.write_text(KNOWN.read_text().replace("[forward, backward]", "[forward]"))
    for seed in range(1, 5):
        assert not is_red(run_with(faults, "exp", groups="values", known=KNOWN, seed=seed))


def test_a_case_that_passed_is_not_excused_by_a_wide_cover(run_with, accept):
    def failing_in(*ranks):
        return {"sin": lambda x: scrambled(x) if len(x.shape) in ranks else e.sin(x)}

    accept(run_with(failing_in(3), "sin", groups="shapes", hurry=True))
    accept(run_with(failing_in(3), "sin", groups="usage", hurry=True))  # keeps the other group's
    assert read_known(KNOWN)[0].divergences[0].covers[0].when == ["always"]
    assert not is_red(run_with(failing_in(3), "sin", groups="shapes", known=KNOWN))
    results = run_with(failing_in(1, 3), "sin", groups="shapes", known=KNOWN)
    assert "did not fail so when it was accepted" in results["findings"][0]["diagnosis"]
    accept(results)
    assert not is_red(run_with(failing_in(1, 3), "sin", groups="shapes", known=KNOWN, seed=2))


def test_garbage_that_differs_in_every_call_stays_accepted(run_with, accept):
    calls = itertools.count(1)
    garbage = {"sin": lambda x: e.sin(x) + 1.5 ** (next(calls) % 40)}
    accept(run_with(garbage, "sin", groups="shapes", hurry=True))
    assert not is_red(run_with(garbage, "sin", groups="shapes", known=KNOWN))


def ending(*causes, **limit):
    def sin(x):
        raise Died(causes[len(x.shape) % len(causes)], "", **limit)

    return {"sin": sin}


@pytest.mark.parametrize("written", ["died", "was killed by SIGBUS", "exited with status N"])
def test_a_death_is_one_failure_whatever_its_signal_but_a_hang_is_another(
    run_with, accept, written
):
    results = run_with(ending("was killed by SIGABRT", "exited with status 1"), "sin")
    assert titles(results) == ["sin: forward ends the process"]
    accept(results)
    assert "as: [the process died]" in KNOWN.read_text()
    KNOWN.write_text(KNOWN.read_text().replace("process died]", f"process {written}]"))
    assert not is_red(run_with(ending("was killed by SIGSEGV"), "sin", known=KNOWN))
    assert is_red(run_with(ending("gave no answer within 5 s", seconds=5), "sin", known=KNOWN))


def test_a_file_knows_its_adapter_from_a_subfolder(write, monkeypatch):
    file, _ = read_known(write("known.yaml", "version: 3\nsubject: adapter.py"))
    Path("sub").mkdir()
    monkeypatch.chdir("sub")
    assert other_subject(file, "../adapter.py", Path("../known.yaml")) is None
    assert other_subject(file, "../other.py", Path("../known.yaml")) == "adapter.py"


def test_an_entry_that_a_policy_makes_needless_is_removed(run_with, accept):
    lenient = {"sin": lambda x: e.nan_to_num(e.sin(x))}
    accept(run_with(lenient, "sin", hurry=True))
    assert "1 removed" in accept(run_with(lenient, "sin", policies=("finite-only",)))


@pytest.mark.slow
def test_another_factor_is_a_new_fault_and_keeps_the_note_when_accepted(run_with, accept):
    accept(run_with(STEEP, "tanh"))
    KNOWN.write_text(KNOWN.read_text().replace('note: ""', "note: ticket 12"))
    steeper = {"tanh": slope_times(3, e.tanh)}
    results = run_with(steeper, "tanh", known=KNOWN)
    assert (titles(results), results["fixed"]) == (["tanh: backward gives wrong values"], [])
    accept(results)
    assert [entry.note for entry in read_known(KNOWN)[0].divergences] == ["ticket 12"]
    assert not is_red(run_with(steeper, "tanh", groups="shapes", known=KNOWN))


@pytest.mark.parametrize(
    "subject", [{"ops": {"sin": None}}, {"dtypes": ["float64"]}], ids=["op", "dtype"]
)
def test_losing_support_is_red_until_it_is_accepted(run_with, accept, subject):
    from harness.adapters.engine import EngineAdapter

    accept(run_with({}, "sin", groups="shapes"))
    lesser = type("Lesser", (EngineAdapter,), subject)
    results = run_with(lesser, "sin", groups="shapes", known=KNOWN)
    assert titles(results) == ["sin: forward is no longer supported"]
    accept(results)
    assert not is_red(run_with(lesser, "sin", groups="shapes", known=KNOWN))


def test_ceasing_to_describe_structure_is_red_until_it_is_accepted(run_with, accept):
    from harness import Adapter
    from harness.adapters.engine import EngineAdapter

    ops = "ops_of_mul ops_of_sub"
    mute = type("Mute", (EngineAdapter,), {"structure": Adapter.structure})
    accept(run_with({}, ops, groups="structure"))
    assert not is_red(run_with({}, ops, groups="structure", known=KNOWN))
    results = run_with(mute, ops, groups="structure", known=KNOWN)
    assert titles(results) == ["ops_of_mul, ops_of_sub: its structure can no longer be checked"]
    accept(results)
    assert not is_red(run_with(mute, ops, groups="structure", known=KNOWN))


def test_fixed_entries_and_partial_runs(run_with, accept):
    accept(run_with(STEEP | AT_ZERO, "sin tanh"))
    second, first = (entry.id for entry in read_known(KNOWN)[0].divergences)
    text = KNOWN.read_text().replace(f'  - id: "{first}"', f'  # on sin\n  - id: "{first}"')
    text = text.replace(f'  - id: "{second}"', f'  # on tanh\n  - id: "{second}"  # beside')
    KNOWN.write_text(text)

    assert run_with({}, "sin", groups="shapes", known=KNOWN)["fixed"] == []
    assert "2 kept" in accept(run_with(STEEP, "tanh", groups="shapes", known=KNOWN))
    assert KNOWN.read_text() == text

    results = run_with({}, "sin", known=KNOWN)
    assert [(entry["id"], entry["ops"]) for entry in results["fixed"]] == [(first, ["sin"])]
    assert (is_red(results), is_red({**results, "strict": True})) == (False, True)
    accept(results)
    accept(run_with(TEN, "sqrt", groups="shapes"))
    text = KNOWN.read_text()
    assert "on sin" not in text
    assert f'  # on tanh\n  - id: "{second}"  # beside' in text
    assert [divergence.covers[0].ops for divergence in read_known(KNOWN)[0].divergences] == [
        ["tanh"],
        ["sqrt"],
    ]


@pytest.mark.slow
def test_the_commands_and_pytest_agree(command, write):
    write(
        "mine.py",
        """\
        from harness import engine
        from harness.adapters.engine import EngineAdapter

        class Subject(EngineAdapter):
            ops = {"neg": lambda x: engine.neg(x) * 2}
        """,
    )
    run = "harness run --op neg --dtype float32 --level quick --shrink 0 -n 0"
    assert command(f"{run} --subject mine.py --strict").status == 1
    assert (
        "neg: forward gives wrong values" in command(f"harness accept reports --known {KNOWN}").out
    )
    assert command(f"{run} --subject mine.py --known {KNOWN} --strict").status == 0
    fixed = command(f"{run} --known {KNOWN} --strict")
    assert (fixed.status, "neg: forward gives wrong values" in fixed.out) == (1, True)

    assert command("harness generate --out generated").status == 0
    flags = ["generated/test_unary.py::test_neg", "-k=float32", "--level=quick", f"--known={KNOWN}"]
    flags += ["-p", "no:cacheprovider", "--import-mode=importlib"]
    assert (pytest.main(flags), pytest.main([*flags, "--strict-verdicts"])) == (0, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 5", "known.yaml:1:1: this release reads version 1 or 2 or 3 or 4"),
        ("divergences:\n- id: a\n  cover: []", 'known.yaml:3:3: unknown key "cover"'),
        ("divergences:\n- id: a\n  covers:\n  - {ops: sin, pass: forward, kind: value}", '"when"'),
    ],
)
def test_a_bad_file_is_refused_with_its_line(write, text, message):
    with pytest.raises(HarnessError, match=message):
        read_known(write("known.yaml", text))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_the_example_files_are_valid(path):
    assert read_known(path)[0].divergences


def test_a_stray_vague_pattern_lets_no_other_fault_in(run_with, accept):
    accept(run_with({"sqrt": slope_times(2, e.sqrt)}, "sqrt"))
    assert "far off" in read_known(KNOWN)[0].divergences[0].covers[0].ways
    other = run_with({"sqrt": lambda x: e.sqrt(x) + (x - x.detach()) * 9}, "sqrt", known=KNOWN)
    assert other["counts"]["fail"] > 3 * other["counts"]["known"]


def test_another_fault_under_the_same_id_gets_its_own_entry(run_with, accept):
    accept(run_with(AT_ZERO, "sin", groups="values"))
    [old] = read_known(KNOWN)[0].divergences
    doubled = {"sin": lambda x: e.sin(x) * 2}
    accept(run_with(doubled, "sin", groups="shapes", known=KNOWN))
    first, second = read_known(KNOWN)[0].divergences
    assert (first, second.id) == (old, f"{old.id}-2")


def test_a_diff_shows_known_cases_that_now_fail(run_with, accept):
    accept(run_with(STEEP, "tanh", groups="shapes"))
    before = run_with(STEEP, "tanh", groups="shapes", known=KNOWN)
    assert not compare(before, run_with(STEEP, "tanh", groups="shapes")).broke
    steeper = {"tanh": slope_times(3, e.tanh)}
    assert compare(before, run_with(steeper, "tanh", groups="shapes")).broke
    KNOWN.write_text(KNOWN.read_text().replace("[always]", "[an input is 2-d]"))
    assert compare(before, run_with(STEEP, "tanh", groups="shapes", known=KNOWN)).broke


@pytest.mark.parametrize("place", ["      - ops: [tanh]", "\n    ops: [tanh]"])
def test_a_misspelt_op_is_pointed_out(run_with, accept, place):
    def notes():
        return run_with(STEEP, "tanh", groups="shapes", known=KNOWN)["notes"]

    accept(run_with(STEEP, "tanh", groups="shapes"))
    assert notes() == []
    KNOWN.write_text(KNOWN.read_text().replace(place, place.replace("tanh", "tanhh")))
    [note] = notes()
    assert ("no spec has the name tanhh" in note, 'mean "tanh"' in note) == (True, True)


def test_a_lost_worker_is_not_accepted_and_an_incomplete_run_is_named(run_with, accept, command):
    results = run_with(STEEP, "tanh", groups="shapes")
    assert "The run is incomplete" in accept(results | {"complete": False})
    before = KNOWN.read_bytes()
    results["groups"].append(lost_group(Run(Options()), "sin", "shapes", "float32", "crashed"))
    write_reports(results, Path("out"))
    ended = command(f"harness accept out --known {KNOWN}")
    assert (ended.status, "lost a worker" in ended.err, KNOWN.read_bytes()) == (2, True, before)


def test_a_misspelt_condition_is_pointed_out(run_with, accept):
    def notes():
        groups = run_with(STEEP, "tanh", groups="shapes", known=KNOWN)["groups"]
        return list(Known(read_known(KNOWN)[0], "k").notes(Evidence(groups, {})))

    accept(run_with(STEEP, "tanh", groups="shapes"))
    assert notes() == []
    KNOWN.write_text(KNOWN.read_text().replace("[always]", "[allways]"))
    assert 'no failing case of tanh meets "allways"' in notes()[0]
