"""Cases and groups in plain words, for pytest, JUnit, the terminal and the page."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from harness.core.policy import is_set_aside
from harness.core.problem import Problem, Verdict, failing_verdicts
from harness.core.results import CaseRecord, GroupRecord, Results, cases_with
from harness.core.words import plural, printable
from harness.report.tally import share_failing

_CASES_IN_FULL = 3


def side_names(results: Results) -> tuple[str, str]:
    """Subject and reference with their versions, and devices unless both are on the CPU."""
    sides = results["subject"], results["reference"]
    plain = all(side["device"].lower() in ("", "cpu") for side in sides)
    subject, reference = (
        f"{side['name']} {side['version']}".strip()
        + ("" if plain or not side["device"] else f" on {side['device']}")
        for side in sides
    )
    return subject, reference


def run_settings(results: Results) -> str:
    return f"level {results['level']}, seed {results['seed']}{', strict' * results['strict']}"


def mismatches(runs: Sequence[Results]) -> list[str]:
    """The settings in which runs differ, so that their figures are not like for like."""
    settings = {
        "level": [run["level"] for run in runs],
        "seed": [str(run["seed"]) for run in runs],
        "policies": ["+".join(sorted(r["options"].get("policies", ()))) or "none" for r in runs],
        "reference": [f"{r['reference']['name']} {r['reference']['version']}" for r in runs],
    }
    return [f"{name} ({', '.join(own)})" for name, own in settings.items() if len(set(own)) > 1]


def problem_heading(problem: Problem) -> str:
    where = ", ".join(filter(None, [problem["phase"].replace("_", " "), problem["operand"]]))
    verdict = "" if problem["verdict"] == "fail" else f" ({problem['verdict']})"
    return printable(f"{where}{verdict}: {problem['message']}")


def problem_details(problem: Problem) -> list[str]:
    """The lines under a problem's heading: its worst element, traceback or schedule."""
    lines = []
    if worst := problem.get("worst"):
        place = str(worst["index"]) if worst["index"] else "the only one"
        inputs = f", at {worst['inputs']}" if worst["inputs"] else ""
        lines += [
            f"worst element: {place}{inputs}",
            f"got:           {worst['got']}",
            f"expected:      {worst['expected']}",
            f"bound:         {worst['bound']}",
        ]
    if diagnosis := problem.get("diagnosis"):
        lines.append(f"diagnosis:     {diagnosis}")
    if changed := problem.get("changed"):
        lines.append(f"not known:     {changed}")
    if entry := problem.get("entry"):
        lines.append(f"known as:      {entry}")
    if is_set_aside(problem):
        lines.append(f"set aside by:  {problem['policy']}")
    if traceback := problem.get("traceback"):
        lines += traceback.rstrip("\n").split("\n")
    if listing := problem.get("listing"):
        lines += listing.rstrip("\n").split("\n")
    return [printable(line) for line in lines]


def each_listing_once(problems: Sequence[Problem]) -> list[Problem]:
    """Where several problems have the same graph or schedule, only the last keeps it."""
    shown = [problem.copy() for problem in problems]
    for problem, following in pairwise(shown):
        if problem.get("listing") == following.get("listing"):
            problem.pop("listing", None)
    return shown


def describe_case(case: CaseRecord, rerun: str, verdicts: Collection[Verdict]) -> str:
    """The call, its problems that have one of `verdicts`, and the command that reruns it."""
    lines = [printable(case["call"])]
    if case["triggers"]:
        lines.append(printable(f"  triggers: {case['triggers']}"))
    problems = [problem for problem in case.get("problems", ()) if problem["verdict"] in verdicts]
    for problem in each_listing_once(problems):
        lines.append(f"  {problem_heading(problem)}")
        lines += [f"    {detail}" for detail in problem_details(problem)]
    if rerun:
        lines.append(printable(f"  rerun: {rerun} --case {case['id']}"))
    return "\n".join(lines)


def describe_group(group: GroupRecord, rerun: str, strict: bool) -> str:
    """The failure message of one pytest item."""
    verdicts = failing_verdicts(strict)
    failing = cases_with(group, verdicts)
    failing.sort(key=lambda case: verdicts.index(case["verdict"]))
    parts = [share_failing(len(failing), len(group["cases"]))]
    parts += [describe_case(case, rerun, verdicts) for case in failing[:_CASES_IN_FULL]]
    if len(failing) > _CASES_IN_FULL:
        parts.append(f"... and {plural(len(failing) - _CASES_IN_FULL, 'more failing case')}")
    return "\n\n".join(parts)


def ratio(used: float) -> str:
    """An error over its bound, as a percentage while it is within."""
    if used > 1:
        return f"{used:.3g}\N{MULTIPLICATION SIGN}".replace("e+0", "e")
    return "<1%" if 0 < used < 0.01 else f"{used:.0%}"
