"""How a repro script calls tinygrad."""

from harness.adapters.dialect import VJP_HEADER, Dialect

_PULL = """\
    outputs = f(*inputs)
    shares = [y.gradient(*inputs, gradient=c) for y, c in zip(outputs, cotangents)]
    return outputs, [sum(rest, first) for first, *rest in zip(*shares)]"""
# As in the adapter, a 0-d cotangent is no constant.
_STORE = (
    "    cotangents = [c if c.device else c.clone(Device.DEFAULT).realize() for c in cotangents]\n"
)

DIALECT = Dialect(
    {n: f"from tinygrad import {n}" for n in ("Context", "Device", "Tensor", "dtypes", "nn")},
    tensor="Tensor({0}).realize()",
    array="{0}.numpy()",
    vjp=VJP_HEADER + _STORE + _PULL,
    nested_vjp=VJP_HEADER + _PULL,
    is_lazy=True,
    seed="Tensor.manual_seed({0})",
    dtype="dtypes.{0}",
    setup='os.environ.setdefault("DEV", {device})',
    accumulate=VJP_HEADER
    + """\
    for _ in range(2):
        outputs = f(*inputs)
        for y, c in zip(outputs, cotangents):
            y.backward(c.clone())
    return outputs, [x.grad for x in inputs]""",
    bfloat16_tensor='Tensor(np.atleast_1d({0}).view("uint16")).bitcast({dtype})'
    ".realize().reshape({shape})",
    bfloat16_array='{0}.contiguous().bitcast(dtypes.uint16).numpy().view("bfloat16")',
)
