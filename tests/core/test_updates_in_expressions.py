"""`y[i] = v`, `y[i] += v` and `y += v` in an expression."""

from pathlib import Path

import numpy as np
import pytest

from harness.adapters.base import Adapter, Unsupported
from harness.backends.ops import Ops
from harness.backends.runner import plain_runner
from harness.core.errors import HarnessError
from harness.core.expr.parser import parse
from harness.core.place import Place

PLACE = Place(Path("a.yaml"), 3, 1)


class Arrays(Adapter):
    ops = {"clone": np.copy, "transpose": np.swapaxes}  # noqa: RUF012
    updates_in_place = views_write_through = True
    vjp = None

    def from_numpy(self, array):
        return array

    def to_numpy(self, tensor):
        return tensor


class CopyingSlices(Arrays):
    views_write_through = False


def result_of(text, adapter=Arrays):
    x = np.array([[1, 2], [3, 4]])
    names = {"x": x, "i": np.array([0, 0]), "n": 5, "xs": (x, x)}
    result = plain_runner(Ops(adapter()), lambda op: None).evaluate(parse(text, PLACE).tree, names)
    assert x.tolist() == [[1, 2], [3, 4]]
    return np.asarray(result).tolist()


ALONE = {
    "x[0, 1] = n\nx": [[1, 5], [3, 4]],
    "x[i] += x[i]\nx": [[2, 4], [3, 4]],
    "x *= 2\nx -= 1\nx": [[1, 3], [5, 7]],
    "y = clone(x)\ny[0] = x[1]\ny - x": [[2, 2], [0, 0]],
    "row = x[0]\nrow += 1\nrow": [2, 3],
    "for k in range(2):\n  row = x[k]\n  x[1 - k] = row * 2\nx": [[4, 8], [2, 4]],
    "m = n\nm += 1\n[m, n]": [6, 5],
}
THROUGH_VIEWS = {
    "row = x[0]\nrow[1] = 9\nx": [[1, 9], [3, 4]],
    "row = x[0]\nx[0] = x[1]\nx[1] = row\nx": [[3, 4], [3, 4]],
    "t = transpose(x, 0, 1)\nt[0] = 0\nx": [[0, 2], [0, 4]],
    "y = x * 1\nif n:\n  y = x\ny += 1\nx": [[2, 3], [4, 5]],
    "row = x[0]\ntotal = 0\nfor k in range(2):\n  total = total + row\n  x += 1\ntotal": [3, 5],
    "for each in xs:\n  each += 1\nxs[1]": [[2, 3], [4, 5]],
}


@pytest.mark.parametrize(("text", "expected"), (ALONE | THROUGH_VIEWS).items())
def test_an_update_does_what_python_does_and_leaves_the_inputs_alone(text, expected):
    assert result_of(text) == expected


@pytest.mark.parametrize(("text", "expected"), ALONE.items())
def test_a_framework_whose_slices_are_copies_runs_what_needs_no_view(text, expected):
    assert result_of(text, CopyingSlices) == expected


@pytest.mark.parametrize("text", THROUGH_VIEWS)
def test_and_is_not_asked_what_does(text):
    with pytest.raises(Unsupported, match="views_write_through"):
        result_of(text, CopyingSlices)


def test_an_adapter_that_declares_no_updates_is_not_asked_for_one():
    with pytest.raises(Unsupported, match="no op setitem_"):
        result_of("x[0] = 1\nx", type("Older", (Arrays,), {"updates_in_place": False}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x[0][1] = 2\nx", "Name the tensor first"),
        ("x[0], x[1] = x[1], x[0]\nx", "Assign to a name"),
        ("x @= x\nx", "is not allowed"),
        ("S[0] = 1\nS", '"S" is no tensor'),
    ],
)
def test_a_mistake_gets_its_place_and_a_remedy(text, cause):
    with pytest.raises(HarnessError, match=rf"(?s)a\.yaml:3:1.*{cause}"):
        parse(text, PLACE).value({"S": (2, 3)})


def test_an_update_that_nothing_reads_is_noticed():
    assert parse("y = clone(x)\ny[0] = 1\nx", PLACE).unread == {"y"}
