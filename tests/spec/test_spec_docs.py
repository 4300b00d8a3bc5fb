"""The page on specs stays true."""

import re
from pathlib import Path

import pytest

from harness.cases.plan import check_plannable
from harness.cases.values import TRIGGERS
from harness.program.host import HELPERS
from harness.spec import schema
from harness.spec.catalogue import Catalogue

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
        *(model.model_fields for model in (schema.SpecFile, schema.FamilyFile, schema.Input)),
        TRIGGERS,
        HELPERS,
    ],
    ids=["spec keys", "family keys", "input keys", "triggers", "helpers"],
)
def test_every_name_is_described(names):
    assert [name for name in names if not re.search(rf"`{name}[`(:]", PAGE)] == []
