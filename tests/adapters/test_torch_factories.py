"""An op without a tensor operand makes its result where the adapter's tensors are."""

import pytest

from harness.adapters.torch import TorchAdapter
from harness.catalogue.catalogue import Catalogue


class OnMeta(TorchAdapter):
    def from_numpy(self, array):
        return super().from_numpy(array).to("meta")


@pytest.mark.parametrize(("op", "args"), [("arange", (0, 3)), ("fftfreq", (4,)), ("eye", (2,))])
def test_a_factory_follows_the_device(op, args):
    assert OnMeta().find_op(op)(*args).device.type == "meta"
    assert TorchAdapter().find_op(op)(*args).device.type == "cpu"


def test_every_bundled_op_without_inputs_is_given_the_device():
    specs = Catalogue().select([], ["creation"])
    assert len(specs) > 10
    assert {OnMeta().find_op(spec.op).keywords["device"].type for spec in specs} == {"meta"}
