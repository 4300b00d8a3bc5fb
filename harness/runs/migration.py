"""Opens the results of release 0.1.0, which hold their options and some facts only as text.

This is the one place that reads facts out of a message or a displayed command.
"""

import argparse
import re
import shlex
from pathlib import Path
from typing import Any

from harness.core.errors import HarnessError
from harness.core.problem import Kind, Problem
from harness.core.results import Results
from harness.runs.options import FLAGS, FuzzOptions

# By the kind of problem: a fact, the pattern whose group holds it, and its type.
_FACTS: dict[Kind, list[tuple[str, str, type]]] = {
    "exception": [("error_type", r"^([^:]+)", str), ("lost_worker", r"^(GroupLost)", bool)],
    "crash": [
        ("seconds_exceeded", r"gave no answer within (\d+\.?\d*(?:e[-+]\d+)?) s", float),
        ("gigabytes_exceeded", r"took more than (\d+\.?\d*(?:e[-+]\d+)?) GB", float),
        ("not_run", r"(so this one was not run)$", bool),
    ],
    "dtype": [("got", r"^got (.+?), expected ", str)],
    "value": [("convention", r"another convention: (.*)", str)],
    "missing": [
        ("in_reference", r"^(in the reference)", bool),
        ("limit", r"(?s)^(.*), but .* lists (?:it|its structure) as supported$", str),
    ],
}


def add_typed_facts(results: Results, path: Path) -> None:
    results["options"] = _options_in(results["rerun"], path) | {"strict": results["strict"]}
    cases = [case for group in results["groups"] for case in group["cases"]]
    cases += [finding["example"] for finding in results["findings"]]
    problems = [problem for case in cases for problem in case.get("problems", ())]
    for problem in (*problems, *(finding["problem"] for finding in results["findings"])):
        _add_facts(problem)


def _add_facts(problem: Problem) -> None:
    for fact, pattern, convert in _FACTS.get(problem["kind"], ()):
        if found := re.search(pattern, problem["message"]):
            problem[fact] = convert(found[1])  # type: ignore[literal-required]
    if worst := problem.get("worst"):
        worst["values"] = dict(re.findall(r"([^ =]+)=([^,]*)", worst["inputs"]))


def _options_in(command: str, path: Path) -> dict[str, Any]:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for name in FuzzOptions.deciding_names():
        if (flag := FLAGS[name]).metavar:
            action = "append" if flag.is_repeated else "store"
            parser.add_argument(flag.name, dest=name, action=action, default=argparse.SUPPRESS)
    try:
        return vars(parser.parse_known_args(shlex.split(command)[2:])[0])
    except (argparse.ArgumentError, ValueError) as error:
        raise HarnessError(f'{path}: "rerun" is damaged ({error}). Make the run again.') from None
