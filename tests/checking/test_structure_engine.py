"""The shipped entries on the engine's executors, with and without planted faults."""

import json
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from harness import engine
from harness.adapters.description import Description
from harness.adapters.engine import adapter
from harness.catalogue.index import BUNDLED
from harness.catalogue.schema.literal_cases import Expected
from harness.engine.compiler import fused


def failing(records):
    return {
        name: [problem.get("pattern", problem["message"]) for problem in record["problems"]]
        for name, record in records.items()
        if record["verdict"] not in ("pass", "imprecise")
    }


def test_the_default_engine_answers_all_that_it_is_asked_without_a_compiler(entries, monkeypatch):
    monkeypatch.setattr(fused, "toolchain", pytest.fail)
    records = entries("engine")
    assert len(records) >= 9
    assert failing(records) == {}


@pytest.mark.parametrize("subject", ["engine:fused", "engine:untuned"])
def test_the_shipped_entries_hold(entries, subject):
    records = entries(subject)
    assert len(records) >= 18
    assert failing(records) == {}


def test_turning_fusion_off_fails_the_entries_about_fusion(entries):
    records = entries("engine:unfused")
    found = failing(records)
    assert {name.partition(":")[0] for name in found} == {
        *("conv_kernels", "conv_input_gradient", "conv_transpose_by_reindex"),
        *("matmul_by_reindex", "softmax_nll_gradient"),
    }
    assert (
        "fused_away product" in found["matmul_by_reindex: the product of reindexes is fused away"]
    )
    problems = [problem for name in found for problem in records[name]["problems"]]
    assert {problem["kind"] for problem in problems if problem["verdict"] == "fail"} == {
        "structure"
    }
    assert all(
        "kernel 1 (C)" in problem["listing"] for problem in problems if problem["verdict"] == "fail"
    )


def test_without_tuning_the_entry_about_it_would_fail(entries, write):
    text = (BUNDLED / "structure/conv_tuned.yaml").read_text()
    write("own/conv_tuned.yaml", text.replace("subjects: engine:fused", "subjects: engine"))
    assert failing(entries("engine:untuned", ["conv_tuned"])) == {
        "conv_tuned: tuned in both gradients": [
            "routines conv 0",
            "routines conv_input 0",
            "routines conv_weight 0",
        ]
    }


@pytest.mark.parametrize(
    ("op", "part", "fault"),
    [
        ("pad_by_reindex", "loads", {"mask": ()}),
        ("conv_input_gradient", "loads", {"offset": 1}),
        ("conv_input_gradient", "stores", {"offset": 1}),
    ],
)
def test_a_view_that_strays_is_out_of_bounds(entries, monkeypatch, op, part, fault):
    plain = engine.recording_kernels

    def faulty(access):
        return replace(access, views=tuple(view._replace(**fault) for view in access.views))

    @contextmanager
    def misreporting():  # what runs stays safe
        with plain() as ran:
            yield ran
        ran[:] = [replace(k, **{part: tuple(map(faulty, getattr(k, part)))}) for k in ran]

    monkeypatch.setattr(engine, "recording_kernels", misreporting)
    assert list(failing(entries("engine:fused", [op])).values()) == [["in_bounds false"]]


def test_an_op_that_is_taken_apart_fails_though_its_values_are_right(entries):
    subject = type("Subject", (adapter.EngineAdapter,), {"ops": {"sub": lambda x, y: x + -y}})()
    assert failing(entries(subject, ["ops_of_sub"])) == {
        "ops_of_sub: one sub": ["ops sub 0", "op_count 2", "tensors 4"]
    }


def test_a_wrong_gradient_in_the_c_op_fails(entries, monkeypatch):
    wrong = engine.c_op("twice_squared", adapter._TWICE_SQUARED.replace("4 * x", "2 * x"))
    monkeypatch.setattr(adapter._CUSTOM_OPS, "twice_squared", wrong)
    records = entries("engine:fused", ["twice_squared"])
    assert failing(records) == {"twice_squared: one custom op": ["factor 0.5"] * 2}


def test_a_step_is_stored_only_by_the_pass_that_writes_it(claim):
    expr = "product = x * y\ntotals = sum(product, dim=0)\nx / totals"
    forward, backward = {"stored": "totals", "fused_away": "product"}, {"fused_away": "totals"}
    assert claim("engine:fused", expr, forward=forward, backward=backward) == []


def test_the_command_runs_both_executors_in_children(command):
    assert command("harness run --subject engine:fused --op conv_tuned -n 0").status == 0
    results = json.loads(Path("reports/results.json").read_text())
    assert (sum(results["counts"].values()), results["counts"]["unsupported"]) == (1, 0)


def test_the_manual_has_a_true_example_and_every_key(entries, write):
    page = (BUNDLED.parent / "docs/structure.md").read_text("utf-8")
    write("own/example.yaml", page.partition("```yaml\n")[2].partition("```")[0])
    assert list(failing(entries("engine:unfused", ["row_dots"]))) == [
        "row_dots: the product is fused away"
    ]
    assert failing(entries("engine:fused", ["row_dots"])) == {}
    keys = [*Expected.model_fields, *Description.__annotations__]
    assert [key for key in keys if f"`{key}`" not in page and f"`{key}:" not in page] == []
