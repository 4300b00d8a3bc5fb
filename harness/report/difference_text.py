"""The difference of two runs, for the terminal."""

from collections.abc import Iterator

from harness.core.dtypes import in_order
from harness.core.results import Results
from harness.core.words import line, plural, printable, some
from harness.report.difference import BREAKING, Change, Changed, Difference, by_change_and_op
from harness.report.finding_text import LONGEST_FACT
from harness.report.tally import outcome
from harness.report.text import mismatches, problem_heading, ratio, run_settings, side_names

_OPS_IN_FULL = 5
_NAMES_SHOWN = 20


def describe_difference(old: Results, new: Results, difference: Difference) -> str:
    lines = [_run("Old", old), _run("New", new), *_caveats(old, new, difference)]
    arranged = by_change_and_op(difference)
    for change, by_op in arranged.items():
        ranked = sorted(by_op.values(), key=lambda cases: (-_weight(cases), cases[0].op))
        cases = sum(map(len, ranked))
        lines += ["", f"{change.value}: {plural(cases, 'case')} in {plural(len(ranked), 'op')}"]
        for changed in ranked[:_OPS_IN_FULL]:
            lines += _op(changed, new["rerun"])
        if rest := [changed[0].op for changed in ranked[_OPS_IN_FULL:]]:
            lines.append(f"  also {some(rest, _NAMES_SHOWN)}")
    broken = {op for change, by_op in arranged.items() if change in BREAKING for op in by_op}
    if broken:
        verdict = f"BROKE: {some(sorted(broken), 5)}"
    elif difference.shortfall:
        verdict = f"INCOMPLETE: {difference.shortfall}. Nothing broke in what can be compared."
    elif difference.only_old or difference.only_new:
        verdict = "NOTHING BROKE, as far as the runs can be compared"
    else:
        verdict = "NOTHING BROKE"
    return "\n".join(map(printable, [*lines, "", verdict]))


def _run(label: str, results: Results) -> str:
    subject, reference = side_names(results)
    detail = outcome(results).detail
    return f"{label}: {subject} against {reference} ({run_settings(results)}): {detail}"


def _caveats(old: Results, new: Results, difference: Difference) -> Iterator[str]:
    if difference.only_old or difference.only_new:
        yield (
            f"Cases that match by id: {difference.matched:,}. Only in the old run: "
            f"{difference.only_old:,}. Only in the new: {difference.only_new:,}."
        )
        yield (
            "A case without a match is held against its whole group, which cannot show a fix "
            "or a growth of error."
        )
    else:
        yield f"Cases that match by id: all {difference.matched:,}."
    if differing := mismatches([old, new]):
        yield f"The runs differ in {' and '.join(differing)}."
    for label, results in ("old", old), ("new", new):
        if not results["complete"]:
            yield f"The {label} run is incomplete."
    if ops := difference.ops_only_old:
        yield f"Not compared, for groups that only the old run has: {some(ops, _NAMES_SHOWN)}"
    if ops := difference.ops_only_new:
        yield f"Groups that only the new run has: {some(ops, _NAMES_SHOWN)}"


def _weight(cases: list[Changed]) -> float:
    return max(map(_growth, cases)) if cases[0].change is Change.ERROR_GREW else len(cases)


def _growth(changed: Changed) -> float:
    old, new = changed.old, changed.new
    return new["bound_used"] - old["bound_used"] if old and new else 0


def _op(cases: list[Changed], rerun: str) -> list[str]:
    change = cases[0].change
    if change is Change.ERROR_GREW:
        example = max(cases, key=_growth)
    else:
        example = min(cases, key=lambda case: (case.dtype != "float32", _length(case)))
    dtypes = some(in_order({case.dtype for case in cases}), 3)
    head, remark = f"  {example.op}: {plural(len(cases), 'case')} in {dtypes}", example.remark
    if change is Change.ERROR_GREW and example.old and example.new:
        before, after = example.old["bound_used"], example.new["bound_used"]
        remark = f"from {ratio(before)} to {ratio(after)} of the bound"
    if not remark or not example.new:
        return [head]
    words = remark if isinstance(remark, str) else problem_heading(remark)
    lines = [head, *(f"    {line(text, LONGEST_FACT)}" for text in (example.new["call"], words))]
    if change is not Change.SUPPORT_LOST:
        lines.append(f"    {rerun} --case {example.new['id']}")
    return lines


def _length(changed: Changed) -> int:
    return len(changed.new["call"] + changed.new["triggers"]) if changed.new else 0
