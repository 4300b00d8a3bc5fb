"""A finding in a few plain lines, for the terminal, the Markdown summary and the page."""

import shlex
from pathlib import Path

from harness.core.results import Finding
from harness.core.words import line, plural, printable, some
from harness.report.text import problem_heading

WIDTH = 100
LONGEST_FACT = 300
_DEFAULT_OUT = Path("reports")
_NAMES_SHOWN = 5


def repro_command(finding: Finding, out: Path | None) -> str:
    """`harness repro` reads the run's folder, so a run that wrote none reruns the example."""
    if out is None or "is_of_check" in finding:
        return finding["rerun"]
    folder = str(out.absolute() if str(out).startswith("-") else out)
    flags = [] if out == _DEFAULT_OUT else ["--out", folder]
    return shlex.join(["harness", "repro", finding["id"], *flags, *finding.get("repro_flags", ())])


def extent(finding: Finding) -> str:
    """How many cases of the run show it."""
    return f"{plural(finding['cases'], 'case')} in {some(finding['dtypes'], 3)}"


def support(finding: Finding) -> str:
    """The counts behind the condition; empty if there are none."""
    condition = finding.get("condition")
    if condition is None:
        return ""
    noun = "fresh case" if condition.get("tested") else "case"
    verb = "fails" if condition["failing"] == 1 else "fail"
    words = f"{condition['failing']:,} of {plural(condition['matching'], noun)} {verb}"
    if condition["text"]:
        is_in_title = finding["title"].endswith(condition["text"])
        words += " there" if is_in_title else f" when {condition['text']}"
    if others := condition["others"]:
        words += f", and {condition['others_failing']:,} of {others:,} elsewhere"
    return words


def counts(finding: Finding) -> str:
    return "; ".join(filter(None, [extent(finding), support(finding)]))


def origin(finding: Finding) -> str:
    return finding.get("origin") or finding["problem"].get("origin", "")


def explanations(finding: Finding) -> list[str]:
    """What is known of the cause, a line each."""
    lines = [finding.get("diagnosis", "")]
    if finding["kind"] != "value" and not lines[0]:
        lines = [finding["problem"]["message"]]
    if step := finding.get("first_step"):
        lines.append(f"first step that diverges: {step}")
    if folded := finding.get("folded"):
        lines.append(f"also breaks {some(folded, _NAMES_SHOWN)}")
    return list(filter(None, [adapter_warning(finding), *lines]))


def adapter_warning(finding: Finding) -> str:
    if not (ops := finding.get("check_adapter")):
        return ""
    subject = f"{some(ops, _NAMES_SHOWN)} {'fails' if len(ops) == 1 else 'fail'}"
    return f"check the adapter first: {subject} nearly every case, the plainest included"


def operand_of(finding: Finding) -> str:
    """Which output or gradient the values in `evidence` are of."""
    if "invariant" in finding["problem"]:  # the values are its two sides, and not an output's
        return "in the invariant"
    own = finding["problem"]["operand"]
    return finding["smallest"].get("operand", own) if "smallest" in finding else own


def evidence(finding: Finding) -> tuple[str, str, str]:
    """A label, the least call known to fail, and what is wrong with its values."""
    problem, example = finding["problem"], finding["example"]
    result = f"{operand_of(finding)}: " * bool(operand_of(finding))
    if smallest := finding.get("smallest"):
        values = f"{result}got {smallest['got']}, expected {smallest['expected']}"
        return "smallest", smallest["call"], values if finding["kind"] == "value" else ""
    values = problem_heading(problem) if finding["kind"] == "value" else ""
    if worst := problem.get("worst"):
        inputs = f" at {worst['inputs']}" if worst["inputs"] else ""
        values = f"{result}got {worst['got']}, expected {worst['expected']}{inputs}"
    triggers = f"  [{example['triggers']}]" if example["triggers"] else ""
    return "example", example["call"] + triggers, values


def describe_finding(finding: Finding, number: int, out: Path | None) -> str:
    label, call, values = evidence(finding)
    head = f"{number}. "
    indent = " " * len(head)
    facts = [counts(finding), *explanations(finding), f"{label}: {call}", values]
    lines = [indent + line(fact, LONGEST_FACT) for fact in facts if fact]
    title = head + line(finding["title"], LONGEST_FACT)
    first = _beside(title, line(origin(finding), LONGEST_FACT), indent)
    last = _beside(lines[-1], printable(repro_command(finding, out)), indent)
    return "\n".join([*first, *lines[:-1], *last])


def _beside(left: str, right: str, indent: str) -> list[str]:
    """`right` at the right margin, or on a line of its own where there is no room."""
    if not right:
        return [left]
    if len(left) + len(right) + 3 > WIDTH:
        return [left, indent + right]
    return [left + right.rjust(WIDTH - len(left))]
