"""The two sides of a broken invariant are not shown as if they were an output."""

from harness.report.finding_text import evidence


def test_the_values_of_an_invariant_say_what_they_are():
    def shown(**facts):
        smallest = {"call": "cholesky([[4.]])", "got": "[[9.]]", "expected": "[[4.]]"}
        problem = {"operand": "outputs", **facts}
        return evidence({"kind": "value", "problem": problem, "example": {}, "smallest": smallest})

    assert shown(invariant="L L' is A")[2] == "in the invariant: got [[9.]], expected [[4.]]"
    assert shown()[2].startswith("outputs: ")
