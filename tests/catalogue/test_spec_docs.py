"""The page on specs stays true."""

import re
from pathlib import Path

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.plan import check_plannable
from harness.catalogue.schema import spec_file
from harness.core.expr.plain_values import HELPERS
from harness.samples.values import TRIGGERS

PAGE = (Path(__file__).parents[2] / "docs/specs.md").read_text("utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def test_every_example_loads_and_gives_cases(write):
    ops = []
    for at, text in enumerate(EXAMPLES):
        op = re.search(r"^op: (\w+)", text, re.MULTILINE)
        write(f"own/{'' if op else '_'}example{at}.yaml", text)
        ops += [op[1]] if op else []
    catalogue = Catalogue([Path("own")])
    for op in ops:
        check_plannable(catalogue[op])
    assert len(set(ops)) == len(ops) > 3


@pytest.mark.parametrize(
    "names",
    [
        *(
            model.model_fields
            for model in (spec_file.SpecFile, spec_file.FamilyFile, spec_file.InputFields)
        ),
        TRIGGERS,
        HELPERS,
    ],
    ids=["spec keys", "family keys", "input keys", "triggers", "helpers"],
)
def test_every_name_is_described(names):
    assert [name for name in names if not re.search(rf"`{name}[`(:]", PAGE)] == []
