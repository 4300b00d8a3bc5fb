"""All that a run says nothing about, for the page's section "Not covered"."""

from typing import NamedTuple

from harness.core import dtypes
from harness.core.results import Results
from harness.report.coverage import CommonLimit, Coverage, common_limits


class NotCovered(NamedTuple):
    # An unsupported case is in exactly one of these two lists and `Coverage.limits`.
    op_limits: list[CommonLimit]  # of the ops in which no case ran
    dtype_limits: list[CommonLimit]  # of the other ops, in the dtypes in which no case ran
    absent_ops: list[str]  # selected, but without a case, as when the run stopped early
    absent_dtypes: list[str]
    unselected_ops: list[str] | None  # None if the results do not say
    unselected_dtypes: list[str] | None


def not_covered(results: Results, covered: Coverage) -> NotCovered:
    present = [group for group in results["groups"] if group["cases"]]
    ops = set(covered.ops)
    op_limits = common_limits(group for group in present if group["op"] not in ops)
    dtype_limits = common_limits(
        group for group in present if group["op"] in ops and group["dtype"] not in covered.dtypes
    )
    if not (selection := results.get("selection")):
        return NotCovered(op_limits, dtype_limits, [], [], None, None)
    return NotCovered(
        op_limits,
        dtype_limits,
        absent_ops=sorted({*selection["ops"]} - {group["op"] for group in present}),
        absent_dtypes=dtypes.in_order({*selection["dtypes"]} - {g["dtype"] for g in present}),
        unselected_ops=selection.get("other_ops"),
        unselected_dtypes=[dtype for dtype in dtypes.KNOWN if dtype not in selection["dtypes"]],
    )
