"""`torch:compile` with its real backend, whose first C++ build takes half a minute."""

import numpy as np

from harness.adapters.torch import TorchAdapter


def test_compile_makes_a_kernel_that_differentiates():
    adapter = TorchAdapter()
    adapter.ops = {"square": lambda x: x * x}
    adapter.choose("compile")
    x, seed = (adapter.from_numpy(np.array(row, np.float32)) for row in ([1, -3], [1, 2]))
    [y], [gradient] = adapter.vjp(lambda x: (adapter.find_op("square")(x),), [x], [seed])
    assert (y.tolist(), gradient.tolist()) == ([1, 9], [2, -12])
    assert "Compiled" in y.grad_fn.name()
    assert (adapter.device, adapter.second_order) == ("cpu,compile", False)
