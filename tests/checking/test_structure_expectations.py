"""Each expectation passes and fails on the answers of an adapter that makes them up."""

import pytest

from harness.adapters.torch import TorchAdapter
from harness.catalogue.schema import literal_cases
from harness.core.errors import HarnessError

EXPR = "scaled = x * y\nshifted = scaled + x\nshifted * 2"
ANSWER = {
    "text": "the schedule",
    "ops": ["mul", "add", "mul"],
    "op_types": ["add", "exp", "mul"],
    "tensors": 6,
    "kernels": 2,
    "routines": ["gemm"],
    "routine_names": ["gemm", "winograd"],
    "views": [1, 2, 2],
    "reaches": [(0, 11, 12), (3, 3, 4), (0, 0, 1)],
    "buffers": [12, 40],
    "stored": {"scaled": False, "shifted": True},
}
# What holds, what does not, and the complaint.
CLAIMS = {
    "kernels": (2, {"max": 1}, "got 2 kernels, expected at most 1"),
    "ops": ({"mul": 2, "exp": 0}, {"add": 0}, 'got 1 op of the type "add", expected 0'),
    "op_count": ({"min": 3}, {"min": 4}, "got 3 ops, expected at least 4"),
    "tensors": (6, {"min": 3, "max": 5}, "got 6 tensors, expected 3 to 5"),
    "routines": ({"gemm": 1}, {"winograd": 1}, 'got 0 calls of the routine "winograd", expected 1'),
    "tuned": (1, 0, "got 1 tuned kernel, expected 0"),
    "loads": (3, 2, "got 3 loads, expected 2"),
    "views_per_load": ({"max": 2}, 1, "got 2 views on 2 of 3 loads, expected 1"),
    "fused_away": ("scaled", "shifted", "shifted is written to memory, and should be fused away"),
    "stored": ("shifted", "scaled", "scaled is fused away, and should be written to memory"),
    "buffers": (2, 1, "got 2 written buffers, expected 1"),
    "largest_buffer": (40, 12, "the largest written buffer has 40 elements, expected 12"),
}


def answering(*descriptions):
    return type("Subject", (TorchAdapter,), {"structure": lambda *_: list(descriptions)})()


def messages(problems):
    return [(problem["verdict"], problem["phase"], problem["message"]) for problem in problems]


def test_every_expectation_is_tried_here():
    assert {*CLAIMS, "in_bounds"} == set(literal_cases.Expected.model_fields)


def test_what_holds_passes(claim):
    holding = {key: right for key, (right, _, _) in CLAIMS.items()} | {"in_bounds": True}
    assert claim(answering(ANSWER, ANSWER), EXPR, forward=holding, backward=holding) == []


def test_each_that_does_not_hold_is_a_problem_with_the_schedule(claim):
    problems = claim(answering({}, ANSWER), EXPR, backward={k: v[1] for k, v in CLAIMS.items()})
    assert messages(problems) == [("fail", "backward", claim[2]) for claim in CLAIMS.values()]
    assert {(problem["kind"], problem["listing"]) for problem in problems} == {
        ("structure", "the schedule")
    }


@pytest.mark.parametrize("reach", [(-1, 3, 12), (0, 12, 12)])
def test_a_load_may_pass_neither_end_of_its_buffer(claim, reach):
    (found,) = claim(answering({"reaches": [(0, 0, 1), reach]}), EXPR, forward={"in_bounds": True})
    assert found["message"] == f"a kernel touches positions {reach[0]} to {reach[1]} of 12 elements"


def test_a_claim_about_every_load_needs_a_load(claim):
    wanted = {"views_per_load": 1, "in_bounds": True}
    problems = claim(answering({"views": [], "reaches": []}), EXPR, forward=wanted)
    assert [problem["pattern"] for problem in problems] == [
        "views_per_load no load",
        "in_bounds no load",
    ]


def test_a_misspelt_name_is_not_taken_for_absent(claim):
    problems = claim(answering(ANSWER), EXPR, forward={"ops": {"ad": 0}, "routines": {"gem": 0}})
    assert [(problem["verdict"], problem["message"]) for problem in problems] == [
        ("fail", 'the subject has no type "ad". Did you mean "add"?'),
        ("fail", 'the subject has no routine "gem". Did you mean "gemm"?'),
    ]


def test_what_is_not_answered_is_unsupported_and_hides_no_failure(claim):
    wanted = {"kernels": 1, "tensors": 3, "fused_away": "scaled"}
    problems = claim(answering({"kernels": 2, "stored": {}}), EXPR, forward=wanted, backward=wanted)
    lacks = "the adapter's structure does not answer"
    assert messages(problems) == [
        ("fail", "forward", "got 2 kernels, expected 1"),
        ("unsupported", "forward", f"{lacks} tensors, fused_away"),
        ("unsupported", "backward", f"{lacks} kernels, tensors, fused_away"),
    ]


def test_an_adapter_without_the_ability_is_unsupported(claim):
    problems = claim("autograd", "x * y", forward={"kernels": 1})
    assert messages(problems) == [("unsupported", "forward", "the adapter has no structure method")]


def test_an_exception_while_describing_is_a_failure_of_its_pass(claim):
    def structure(self, computation):
        return [{"kernels": 1 // (not computation.cotangents)}]

    subject = type("Subject", (TorchAdapter,), {"structure": structure})()
    (found,) = claim(subject, EXPR, forward={"kernels": 1}, backward={"kernels": 1})
    assert (found["verdict"], found["phase"], found["kind"]) == ("fail", "backward", "exception")


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ([], "must return a list"),
        ([None], "Give a mapping"),
        ([{"kernel": 1}], 'unknown key "kernel". Did you mean "kernels"'),
        ([{"kernels": [1]}], "Give a whole number"),
        ([{"ops": "mul"}], "Give a list of names"),
        ([{"reaches": [(0, 1)]}], "first, last, size"),
        ([{"stored": ["x"]}], "a mapping of names"),
    ],
)
def test_a_malformed_answer_stops_the_run(claim, answer, complaint):
    with pytest.raises(HarnessError, match=f"Subject.structure.*{complaint}"):
        claim(answering(*answer), EXPR, forward={"kernels": 1})


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ({}, "this entry asks nothing"),
        ({"forward": {}}, "nothing is expected"),
        ({"forward": None, "as": "x"}, '"forward" has no value'),
        ({"forward": {"kernels": None}}, '"kernels" has no value'),
        ({"forward": {"kernel": 1}}, 'unknown key "kernel".* Did you mean "kernels"'),
        ({"forward": {"kernels": {"most": 1}}}, 'unknown key "most"'),
        ({"forward": {"ops": {"mul": {"mxa": 1}}}}, 'Did you mean "max"'),
        ({"forward": {"kernels": -1}}, "-1 is no count"),
        ({"forward": {"kernels": True}}, "True is no count"),
        ({"forward": {"kernels": {"min": 0}}}, "every count meets this"),
        ({"forward": {"kernels": {"min": 3, "max": 2}}}, "min is above max"),
        ({"forward": {"ops": {}}}, '"ops" under structure.forward'),
        ({"forward": {"ops": ["mul"]}}, 'Write lines of "key: value"'),
        ({"forward": {"in_bounds": False}}, '"in_bounds" cannot be False'),
        ({"forward": {"fused_away": "scald"}}, 'named "scald". Did you mean "scaled"'),
        ({"forward": {"stored": "scaled"}, "as": "x * y"}, 'no step .* named "scaled"'),
        ({"as": "x * z"}, 'unknown name "z"'),
        ({"as": "sum(x, dims=1)"}, 'no argument "dims"'),
        ({"as": "x", "subjects": []}, '"subjects" under structure'),
        ({"as": "x", "subjects": "engine:"}, "is no subject"),
        ({"as": "x", "use": "accumulate"}, "one backward pass"),
        ({"as": "x", "shapes": {"z": [1]}}, 'unknown key "z" under shapes'),
        ({"against": "./mine.py"}, "is no judge"),
        ({"against": "exec:ls"}, "is no judge"),
        ({"against": "untuned"}, 'against untuned: .*"untuned" cannot be chosen'),
        ({"against": "numeric", "shapes": {"x": [99, 4], "y": [4]}}, "at most 200 elements"),
        ({"backward": {"kernels": 1}, "frozen": ["x", "y"]}, "has no gradient"),
    ],
)
def test_a_mistake_in_an_entry_names_its_place(claim, entry, complaint):
    with pytest.raises(HarnessError, match=rf"^own/mine\.yaml:1:\d+: .*{complaint}"):
        claim("torch", EXPR, **entry)


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("", 'only the entries of "structure" run'),
        ("structure: [{name: a, as: x}, {name: a, as: y}]", 'two entries are named "a"'),
    ],
)
def test_a_mistake_in_the_section(write, entries, lines, complaint):
    write("own/mine.yaml", f"op: mine\nfamily: structure\nexpr: x * y\n{lines}")
    with pytest.raises(HarnessError, match=complaint):
        entries("torch", ["mine"])
