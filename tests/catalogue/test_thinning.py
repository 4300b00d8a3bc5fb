"""What `quick` keeps for a subject that compiles."""

from pathlib import Path

import pytest

from harness.adapters.engine import EngineAdapter
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import groups_of, plan
from harness.runs import finalize
from harness.runs.stored_results import read_results
from harness.samples.layouts import LAYOUTS
from harness.samples.programs import program_of

CATALOGUE = Catalogue()


def planned(op, compiles, level="quick", seed=0, only=()):
    spec = CATALOGUE[op]
    groups = [
        g for g, dtypes in groups_of(spec).items() if "float32" in dtypes and g in (only or g)
    ]
    return [s for g in groups for s in plan(spec, g, "float32", level, seed, compiles=compiles)]


def settings_in(samples, group):
    return {each for sample in samples if sample.group == group for each in sample.params.items()}


def test_a_flag_is_still_tried_alone_and_a_stride_only_in_company():
    def changed_alone(compiles):
        barest, *others = planned("avg_pool2d", compiles, only=["shapes"])
        changes = [dict(sample.params.items() - barest.params.items()) for sample in others]
        return {name for change in changes if len(change) == 1 for name in change}

    assert changed_alone(compiles=False) >= {"ceil_mode", "stride"}
    assert changed_alone(compiles=True) & {"ceil_mode", "stride"} == {"ceil_mode"}


def test_it_keeps_every_value_and_parameter_in_under_two_thirds_of_the_programs():
    for op in ("mul", "softmax", "conv1d"):
        whole, thin = planned(op, False), planned(op, True)
        left_out = [sample for sample in whole if sample not in thin]
        assert len(left_out) == len(whole) - len(thin)
        thinned = {"in_place", "usage", "sizes", "triples", "shapes", "jvp", "vmap"}
        assert {sample.group for sample in left_out} <= thinned
        assert settings_in(thin, "shapes") == settings_in(whole, "shapes")
        assert {"accumulate", "again"} <= {sample.use for sample in thin}
        assert len({*map(program_of, thin)}) < len({*map(program_of, whole)}) * 2 / 3
        assert [s.but(seed=3).id for s in thin] == [s.id for s in planned(op, True, seed=3)]


def test_the_other_levels_keep_all():
    assert planned("exp", True, "full", only=["usage"]) == planned(
        "exp", False, "full", only=["usage"]
    )


def test_between_them_the_ops_meet_every_layout():
    ops = CATALOGUE.names((), ["unary", "binary", "matmul"])
    samples = [sample for op in ops for sample in planned(op, True, only=["usage"])]
    assert {operand.layout for sample in samples for operand in sample.operands} >= {*LAYOUTS}


class Compiling(EngineAdapter):
    compiles = True
    ops = {"tanh": lambda x: EngineAdapter().find_op("tanh")(x) * 1.5}  # noqa: RUF012


@pytest.mark.slow
def test_a_thinned_run_says_so_and_its_acceptance_holds_at_another_level(
    run_as, command, monkeypatch
):
    monkeypatch.setattr(finalize, "ask_subject", lambda *_, **__: {})  # no experiments
    assert "ops take turns at layouts" in run_as(Compiling, "--op tanh").out
    assert read_results(Path("reports"))["thinned"]
    assert command("harness accept --known known.yaml").status == 0
    assert "left them out" not in Path("known.yaml").read_text()
    assert run_as(Compiling, "--op tanh --known known.yaml --seed 1").status == 0
    run_as(Compiling, "--op tanh --known known.yaml --level full")
    assert "changed" not in Path("reports/results.json").read_text()
