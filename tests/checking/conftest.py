import json
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from harness.backends.local import LocalHost
from harness.catalogue.index import BUNDLED
from harness.catalogue.plan import groups_of
from harness.runs.options import Options
from harness.runs.run import Run

SHIPPED = sorted(path.stem for path in (BUNDLED / "structure").glob("[!_]*.yaml"))


@pytest.fixture
def entries(write):
    """`entries(subject, ops)` checks those ops' entries in this process: {"op: name": record}.

    `subject` is as after --subject, or an adapter. The folder `own` holds further specs.
    """
    with ExitStack() as stack:

        def check(subject, ops=SHIPPED):
            folders = (Path("own"),) * Path("own").is_dir()
            given = subject if isinstance(subject, str) else "torch"
            run = stack.enter_context(
                closing(Run(Options(subject=given, specs=folders, in_process=True)))
            )
            if given is not subject:
                run.pair.subject = LocalHost(subject)
            return {
                f"{op}: {case.structure}": run.check_groups(run.targets[spec.op], [[case]])[0][
                    "cases"
                ][0]
                for op in ops
                for spec in [run.catalogue[op]]
                for dtype in groups_of(spec)["structure"]
                for case in run.samples(spec, "structure", dtype)
            }

        yield check


@pytest.fixture
def claim(write, entries):
    """`claim(subject, expr, entry)` is the problems of one entry over x and y, each 3 by 4."""

    def check(subject, expr, **entry):
        spec = {"op": "mine", "family": "structure", "expr": expr}
        write("own/mine.yaml", json.dumps(spec | {"structure": [{"name": "it", **entry}]}))
        problems = entries(subject, ["mine"])["mine: it"].get("problems", [])
        return [problem for problem in problems if problem["verdict"] != "imprecise"]

    return check
