"""A run that did not check what it was asked to does not pass."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from harness import Unsupported, engine
from harness.adapters.engine import EngineAdapter
from harness.adapters.torch import TorchAdapter

FUSED = "op: fused\nfamily: unary\nexpr: x * sigmoid(x) * len(range(1))\n"


def torch_with(**attributes):
    return type("Mine", (TorchAdapter,), attributes)


def results():
    return json.loads(Path("reports/results.json").read_text())


def cases_of(op):
    """Without the transforms, which judge only rules that the adapter's author wrote."""
    groups = (group for group in results()["groups"] if group["group"] not in ("jvp", "vmap"))
    return [case for group in groups if group["op"] == op for case in group["cases"]]


def wrong(x, dim=None):
    return x * 0


@pytest.mark.parametrize(
    "adapter",
    [
        torch_with(ops={"sofmax": wrong}),
        type("Child", (torch_with(ops={"sofmax": wrong}),), {"ops": {"neg": torch.neg}}),
        type("OnEngine", (EngineAdapter,), {"ops": {"sofmax": wrong}}),
    ],
    ids=["torch", "parent", "engine"],
)
def test_an_entry_that_names_no_op_is_an_error(run_as, adapter):
    ended = run_as(adapter, "--op softmax")
    assert ended.status == 2
    assert 'ops["sofmax"] names no op' in ended.err
    assert 'Did you mean "softmax"?' in ended.err


@pytest.mark.parametrize("base", ["torch import TorchAdapter", "engine import EngineAdapter"])
def test_a_misspelt_table_of_ops_is_an_error(write, base):
    from harness.adapters.loading import load_adapter
    from harness.core.errors import HarnessError

    name = base.split()[-1]
    write("typo.py", f"from harness.adapters.{base}\nclass Subject({name}): op = {{'exp': abs}}")
    with pytest.raises(HarnessError, match=r'"op" is not read\. Name it "ops"'):
        load_adapter("typo.py")


@pytest.mark.parametrize("op", ["softmax", "fused", "sgd"])
def test_torch_is_not_compared_with_itself_for_a_user(run_as, write, op):
    write("specs/fused.yaml", FUSED)
    ended = run_as(
        torch_with(ops={**TorchAdapter.ops, "neg": torch.neg}), f"--specs specs --op {op}"
    )
    assert ended.status == 2
    assert "torch would be compared with itself" in ended.err
    assert {case["verdict"] for case in cases_of(op)} == {"unsupported"}


def test_the_summary_says_why_torchs_own_ops_are_left_out(run_as):
    ended = run_as(torch_with(ops={"mm": torch.mm}), "--family matmul")
    assert ended.status == 0
    assert re.search(r"^Unsupported: .* \(no entry of the adapter", ended.out, re.M)


def own_from_numpy(self, array):
    return TorchAdapter.from_numpy(self, array)


@pytest.mark.parametrize(
    "adapter",
    [
        TorchAdapter,
        torch_with(ops={"sigmoid": torch.sigmoid}),
        torch_with(ops={"fused": torch.nn.functional.silu}),
        torch_with(namespaces=(SimpleNamespace(sigmoid=torch.special.expit), torch)),
        torch_with(from_numpy=own_from_numpy),
        EngineAdapter,
    ],
    ids=["torch itself", "a step", "the op", "a namespace", "a mode", "the engine"],
)
def test_what_runs_code_of_its_own_passes(run_as, write, adapter):
    write("specs/fused.yaml", FUSED)
    assert run_as(adapter, "--specs specs --op fused").status == 0
    assert "unsupported" not in {case["verdict"] for case in cases_of("fused")}


def test_a_kernel_that_may_have_been_forgotten_is_named(run_as, write):
    write("specs/fused.yaml", FUSED)
    ended = run_as(torch_with(ops={"sigmoid": torch.sigmoid}), "--specs specs --op fused")
    assert "the adapter has no entry for fused, so the spec's expr ran instead" in ended.out


def test_only_the_branch_of_an_expr_that_reaches_the_entry_passes(run_as, write):
    branches = "params: {smooth: {each: [true, false]}}\nexpr: tanh(x) if smooth else x * 2\n"
    write("specs/either.yaml", f"op: either\nfamily: unary\n{branches}")
    assert run_as(torch_with(ops={"tanh": torch.tanh}), "--specs specs --op either").status == 0
    verdicts = {("smooth=True" in case["call"], case["verdict"]) for case in cases_of("either")}
    assert verdicts == {(True, "pass"), (False, "unsupported")}


def test_a_complex_result_is_unsupported_where_complex_is_not_declared(run_as, write):
    write("specs/complex.yaml", "op: complex\nfamily: binary\ndtypes: float32\ninvalid: []\n")
    constant = torch_with(ops={"complex": lambda x, y: torch.full((x + y).shape, 7 - 3j)})
    ended = run_as(constant, "--specs specs --op complex")
    assert ended.status != 0
    assert {case["verdict"] for case in cases_of("complex")} == {"unsupported"}


def test_the_values_of_a_result_that_should_be_real_are_still_judged(run_as):
    run_as(torch_with(ops={"sign": lambda x: torch.sign(x.detach()) + 1j}), "--op sign")
    kinds = {(finding["phase"], finding["kind"]) for finding in results()["findings"]}
    assert {("forward", "dtype"), ("forward", "value")} <= kinds


def test_a_complex_draw_is_the_subjects_fault(run_as):
    draw = torch_with(ops={"rand_like": lambda x: torch.rand_like(x) + 1j})
    assert run_as(draw, "--op rand_like").status == 1


class ForwardOnly(EngineAdapter):
    def vjp(self, fn, inputs, cotangents):
        raise Unsupported("no gradients")

    accumulate = vjp


def test_the_verdict_says_that_only_forward_was_checked(run_as):
    ended = run_as(ForwardOnly, "--op add --op exp")
    counts = results()["counts"]
    share = f"{counts['pass']} of {sum(counts.values())} cases checked"
    assert ended.status == 0
    assert re.search(rf"^PASSED: forward only: {share} \(<?\d+%\) and \d+ more", ended.out, re.M)
    assert "forward only" in Path("reports/summary.md").read_text()


def test_the_verdict_gives_the_share_that_was_checked(run_as):
    def exp(x):
        if x.ndim > 1:
            raise Unsupported("vectors only")
        return engine.exp(x)

    ended = run_as({"exp": exp}, "--op exp")
    cases = [case for group in results()["groups"] for case in group["cases"]]
    total, checked = len(cases), sum(case["verdict"] != "unsupported" for case in cases)
    assert 0 < checked < total
    verdict = (
        f"PASSED: {checked} of {total} cases checked ({100 * checked // total}%), none fails\n"
    )
    assert verdict in ended.out


def refuses_all_but_invalid_calls(x, dim):
    if not -max(x.ndim, 1) <= dim < max(x.ndim, 1):
        raise IndexError(dim)
    raise Unsupported("not yet")


@pytest.mark.parametrize(
    ("attributes", "flags", "said"),
    [
        ({"ops": {"exp": None}}, "--op neg --op exp", "--op exp (no op exp)"),
        (
            {"ops": {"softmax": refuses_all_but_invalid_calls}},
            "--op neg --op softmax",
            "--op softmax (not yet)",
        ),
        ({"dtypes": ["float32"]}, "--op neg --dtype float32 --dtype int8", "--dtype int8"),
    ],
    ids=["absent", "only invalid calls", "dtype"],
)
def test_something_must_run_of_all_that_is_named(run_as, attributes, flags, said):
    ended = run_as(type("Mine", (EngineAdapter,), attributes), flags)
    assert ended.status == 2
    assert f"no case ran for {said}" in ended.err
    assert "UNCHECKED" in ended.out
    assert 'errors="1"' in Path("reports/junit.xml").read_text()


def test_a_dtype_that_no_selected_spec_has_is_no_gap(run_as):
    assert run_as({}, "--op softmax --dtype float32 --dtype int64").status == 0


def test_fuzzing_needs_every_named_op_but_need_not_draw_it(command, write):
    assert command("harness fuzz --op abs --op neg --op exp --rounds 1 --graphs 0").status == 0
    head = "from harness.adapters.engine import EngineAdapter\n"
    write("mine.py", f"{head}class Subject(EngineAdapter): ops = {{'exp': None}}")
    ended = command("harness fuzz --subject mine.py --op abs --op exp --rounds 1")
    assert (ended.status, "no case can run for --op exp" in ended.err) == (2, True)


def test_a_named_op_must_run_in_some_shard(run_as, command):
    for shard in (1, 2):
        flags = f"--op neg --op exp --shard {shard}/2 --out shard{shard}"
        assert run_as({"exp": None}, flags).status == 0
    ended = command("harness merge shard1 shard2")
    assert (ended.status, "no case ran for --op exp" in ended.err) == (2, True)


def test_a_reference_that_lacks_a_parameter_costs_only_those_cases(run_as):
    def div(x, y, **options):
        if options:
            raise TypeError("div() got an unexpected keyword argument 'rounding_mode'")
        return torch.div(x, y)

    assert run_as({}, "--op div", reference=torch_with(ops={"div": div})).status == 0
    valid = [case for case in cases_of("div") if "must raise" not in case["triggers"]]
    verdicts = {("rounding_mode" in case["call"], case["verdict"]) for case in valid}
    assert verdicts == {(True, "unsupported"), (False, "pass")}


def test_a_parameter_that_a_users_spec_made_up_is_still_an_error(run_as, write):
    write("specs/exp.yaml", "op: exp\nfamily: unary\nparams: {base: {each: [2], optional: true}}")
    ended = run_as({}, "--specs specs --op exp")
    assert (ended.status, "Correct the spec" in ended.err) == (2, True)
