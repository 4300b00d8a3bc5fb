"""A user's family may have a name that a bundled one has too."""

import pytest

from harness.catalogue.catalogue import Catalogue
from harness.catalogue.index import BUNDLED
from harness.catalogue.spec import names_of

LINALG = "family: linalg\ninputs:\n  m: [3, 3]\n"


@pytest.mark.parametrize("family", ["linalg", "_mine"])
def test_a_family_with_specs_of_its_own_leaves_the_bundled_ones_alone(write, family):
    folder = write("mine/_linalg.yaml", LINALG).parent
    write(
        "mine/_mine.yaml",
        "family: _mine\nextends: linalg\n"
        if family == "_mine"
        else "family: _mine\nextends: unary\n",
    )
    write("mine/squared.yaml", f"op: squared\nfamily: {family}\nexpr: m @ m\n")
    catalogue = Catalogue([folder])
    assert [*names_of(catalogue["squared"].inputs)] == ["m"]
    assert [[*names_of(catalogue[op].inputs)] for op in ("det", "svd")] == [["A"], ["A"]]
    assert catalogue.notes[0].endswith("in your own specs")


def test_a_family_without_specs_replaces_the_bundled_one(write):
    text = (BUNDLED / "linalg" / "_family.yaml").read_text()
    folder = write("mine/_linalg.yaml", text.replace("terms: N", "terms: 2 * N")).parent
    assert Catalogue([folder])["inv"].settings.terms == "2 * N"
