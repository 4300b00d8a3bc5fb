"""Every op that torch tests is a spec, an alias of one, or left out for a reason."""

import re
import sys
import unittest
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from ruamel.yaml import YAML

from harness.catalogue.catalogue import Catalogue

HERE = Path(__file__).parent
LISTS = YAML(typ="safe").load(HERE / "opinfo.yaml")
LISTED = [name for part in LISTS.values() for names in part.values() for name in names.split()]
SPECS = set(Catalogue())
PAGE = (HERE.parent / "docs/catalogue.md").read_text("utf-8")
ANOTHER_OP = {"unfold"}  # OpInfo's is the method, and the spec is that of nn.functional


@pytest.fixture(scope="module")
def names():
    # Torch's test tools import expecttest for a base class alone, and do not depend on it.
    sys.modules.setdefault("expecttest", SimpleNamespace(TestCase=unittest.TestCase))
    from torch.testing._internal.common_methods_invocations import op_db

    return {op.name for op in op_db}


def has_spec(name):
    bare = re.sub(r"^(nn\.functional|linalg|fft|special)\.", "", name)
    return bare in SPECS and name not in ANOTHER_OP


def test_the_file_lists_exactly_the_names_without_a_spec(names):
    assert sorted(LISTED) == sorted(name for name in names if not has_spec(name))


def test_each_alias_is_of_a_spec():
    assert LISTS["aliases"].keys() - SPECS == set()


def test_the_manual_has_each_group_and_the_true_counts(names):
    rows = dict(
        re.findall(
            r"^\| ([A-Z][\w ]+) \| (\d+) \|", PAGE.partition("## Torch's other ops")[2], re.M
        )
    )
    counts = {group: str(len(listed.split())) for group, listed in LISTS["left_out"].items()}
    assert rows == counts
    kinds = Counter(map(has_spec, names))
    aliases = kinds[False] - sum(map(int, counts.values()))
    assert f"{len(names)} names, {kinds[True]} have a spec and {aliases} are" in " ".join(
        PAGE.split()
    )
