from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import RERUN, case, find, group, problem

from harness.findings.signatures import template


def titles(*groups, strict=False):
    return [finding["title"] for finding in find(groups, strict)]


def raising(message, phase="forward"):
    return problem("exception", phase, message=message, error_type=message.partition(":")[0])


def became(dtype, phase="forward"):
    return problem("dtype", phase, message=f"got {dtype}, expected float16", got=dtype)


ASSORTED = [
    group("abs", case("a", raising("TypeError: no"))),
    group("block", case("b", problem()), via_expr=["subject", "reference"]),
    group("cos", case("c", raising("ValueError: no", "backward"))),
    group("div", case("d", problem(phase="second_order"))),
    group("exp", case("e", problem(phase="backward"))),
    group("tanh", case("f", problem())),
    group("tanh", case("g", problem()), name="values"),
    group("tanh", case("h", problem()), dtype="float16"),
]


def test_records_alone_put_wrong_values_before_exceptions():
    assert titles(*ASSORTED) == [
        "tanh: forward gives wrong values",
        "exp: backward gives wrong values",
        "block: forward gives wrong values",
        "div: the second derivative gives wrong values",
        "abs: forward raises TypeError",
        "cos: backward raises ValueError",
    ]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.permutations(ASSORTED))
def test_the_order_of_groups_does_not_matter(shuffled):
    assert find(shuffled) == find(ASSORTED)


def test_one_finding_spans_dtypes_and_shows_the_simplest_case():
    wrong = problem(phase="backward")
    groups = [
        group("exp", case("half", wrong, wrong, call="f()"), dtype="float16"),
        group(
            "exp",
            case("triggered", wrong, call="f()", triggers="values=ties"),
            case("long", wrong, call="f(x[2x3x4x5])"),
            case("simple", problem(verdict="imprecise"), wrong),
            case("fine"),
        ),
    ]
    [finding] = find(groups)
    assert (finding["cases"], finding["dtypes"]) == (4, ["float16", "float32"])
    assert finding["problem"] == wrong
    assert finding["rerun"] == f"{RERUN} --case simple"


def test_exceptions_group_by_type_and_message_without_its_numbers():
    messages = ["KeyError: no axis 3 in (2, 3)", "KeyError: no axis -1 in (7,)", "OSError"]
    cases = [case(message, raising(message)) for message in messages]
    assert titles(group("exp", *cases)) == [
        "exp: forward raises KeyError",
        "exp: forward raises OSError",
    ]


def test_wrong_dtypes_group_across_ops_by_the_dtype_got():
    groups = [
        group(op, case(op, became("float64"), became("float64", "backward"))) for op in "abcdef"
    ]
    assert titles(*groups, group("g", case("g", became("int64")))) == [
        "a, b, c, d and 2 more ops: results are float64 where another dtype is expected",
        "g: results are int64 where another dtype is expected",
    ]


def test_mild_verdicts_are_findings_only_when_strict():
    verdicts = ["convention", "imprecise", "known", "unsupported"]
    groups = [group(v, case(v, problem(verdict=v))) for v in verdicts]
    assert titles(*groups) == []
    assert titles(*groups, strict=True) == [
        "imprecise: forward is imprecise",
        "convention: forward follows another convention",
    ]


def test_an_id_depends_only_on_the_cause():
    ids = [finding["id"] for finding in find(ASSORTED)]
    [alone] = find([group("tanh", case("other", problem()), dtype="float64")])
    assert alone["id"] == ids[0]
    assert len(set(ids)) == len(ids)


def test_where_the_stack_ended_is_no_part_of_a_cause():
    message = "RecursionError: maximum recursion depth exceeded"
    assert template(f"{message} in comparison") == template(message) == message
