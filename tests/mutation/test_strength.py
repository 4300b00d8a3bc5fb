from harness.mutation.measure import measure_op
from harness.mutation.score import describe, score


def fates(result):
    return {name: fate for _, name, fate in result.faults}


def test_the_bundled_spec_catches_every_fault_in_exp():
    result = measure_op("exp", (), "full", 0)
    assert len(result.faults) > 50
    assert score([result]) == 1


def test_a_weak_spec_scores_low_and_each_survivor_has_its_reason(tmp_path):
    (tmp_path / "exp.yaml").write_text(
        "op: exp\nfamily: unary\ndtypes: float32\nvalues: [ordinary]\nsizes: {S: [[3, 4]]}\n"
        "tolerance: {rtol: 0.01, reason: a test}"
    )
    result = measure_op("exp", (tmp_path,), "full", 0)
    assert fates(result)["wrong value where x holds NaN"] == "no case meets its condition"
    assert fates(result)["the value is 0.1% too large"] == "its results stay within the bounds"
    assert fates(result)["the gradient of x is dropped"] == "caught"
    assert score([result]) < 0.6
    assert "exp: wrong value where x holds NaN (no case meets its condition)" in describe([result])


def test_checks_that_prove_nothing_are_listed(tmp_path):
    base = "family: unary\ndtypes: float32\nvalues: [ordinary]\nsizes: {S: [[3]]}\n"
    specs = {
        "flat": ("expr: floor(x)", "gradients are all zero"),
        "undefined": ("expr: log(-1 - x * x)", "outputs are all NaN"),
        "slack": (
            "expr: x * 2\ntolerance: {atol: 99, reason: a test}",
            "the bound is wider than the signal",
        ),
    }
    for op, (text, _) in specs.items():
        (tmp_path / f"{op}.yaml").write_text(f"op: {op}\n{base}{text}")
    for op, (_, finding) in specs.items():
        result = measure_op(op, (tmp_path,), "quick", 0)
        assert result.vacuous[finding] > result.cases / 3
        assert result.has_only_zero_gradients == (op == "flat")
