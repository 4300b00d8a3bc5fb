"""Marks the findings of an op that fails so often that its entry may call something else."""

from collections import defaultdict
from collections.abc import Sequence

from harness.adapters.loading import BUILT_IN
from harness.core.results import CaseRecord, Results

# A wrong entry still passes where its op and the right one happen to agree, as at zeros.
_NEARLY_ALL = 0.8
_FEWEST_CASES = 10


def mark_suspect_ops(results: Results) -> None:
    """A built-in adapter is not the user's to check, and a fuzzer lists few passing cases."""
    if results["subject"]["name"].partition(":")[0] in BUILT_IN or results["level"] == "fuzz":
        return
    judged: dict[str, list[CaseRecord]] = defaultdict(list)
    for group in results["groups"]:
        # An op that runs by its `expr` has no entry, and raising is right for an invalid call.
        if "subject" not in group["via_expr"] and group["group"] != "invalid":
            judged[group["op"]] += [c for c in group["cases"] if c["verdict"] != "unsupported"]
    suspects = {op for op, cases in judged.items() if _is_suspect(cases)}
    for finding in results["findings"]:
        if ops := [op for op in finding["ops"] if op in suspects]:
            finding["check_adapter"] = ops


def _is_suspect(cases: Sequence[CaseRecord]) -> bool:
    plain = [case for case in cases if not case["triggers"]]
    return len(cases) >= _FEWEST_CASES and _nearly_all_fail(cases) and _nearly_all_fail(plain)


def _nearly_all_fail(cases: Sequence[CaseRecord]) -> bool:
    failing = sum(case["verdict"] == "fail" for case in cases)
    return failing > 0 and failing >= _NEARLY_ALL * len(cases)
