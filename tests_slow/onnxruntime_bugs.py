"""The bugs of docs/frameworks/onnxruntime.md, called without the harness.

It runs in ONNX Runtime's interpreter. For each bug it prints what the runtime gives, and what
`onnx.reference` does. Given the argument `absent-bias`, it makes the call that ends the process.
"""

import json
import os
import sys

import numpy as np
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort


def both(op, *inputs, stored=(), opset=28, outputs=1, **attributes):
    """The first output, by the runtime and by the reference. None stands for an absent input."""
    names = ["" if x is None else f"x{at}" for at, x in enumerate(inputs)]
    feeds = {name: x for name, x in zip(names, inputs, strict=True) if name}
    declared = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in feeds.items()
    ]
    results = [helper.make_empty_tensor_value_info(f"y{at}") for at in range(outputs)]
    constants = [numpy_helper.from_array(x, f"c{at}") for at, x in enumerate(stored)]
    names += [x.name for x in constants]
    node = helper.make_node(op, names, [y.name for y in results], **attributes)
    graph = helper.make_graph([node], op, declared, results, constants)
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])
    with np.errstate(all="ignore"):
        right = ReferenceEvaluator(model).run(None, feeds)[0].ravel().tolist()
    try:
        session = ort.InferenceSession(model.SerializeToString())
        return session.run(None, feeds)[0].ravel().tolist(), right
    except Exception as error:
        return type(error).__name__, right


def f16(*values):
    return np.array(values, "float16")


def f32(*values):
    return np.array(values, "float32")


def f64(*values):
    return np.array(values, "float64")


def i64(*values):
    return np.array(values, "int64")


def main():
    ort.set_default_logger_severity(4)
    if sys.argv[1:] == ["absent-bias"]:
        return both("LayerNormalization", f32([1, 2]), f32(1, 1), None)
    nan, inf = np.nan, np.inf
    neutral = f16(1), f16(0), f16(0), f16(1)
    cell = [np.ones(shape, "float32") for shape in ((1, 4, 1), (1, 4, 1), (1, 8))]
    one = f32([[[1]]])
    return {
        "bernoulli": both("Bernoulli", f32(0, 1), opset=21),
        "logsumexp": both("ReduceLogSumExp", f32(710, 710)),
        "logsumexp at 27": both("ReduceLogSumExp", f32(710, 710), opset=27),
        "batch norm": both(
            "BatchNormalization", f16([1], [2]), stored=neutral, training_mode=1, outputs=3
        ),
        "group norm": both("GroupNormalization", f32([[4097, 4098]]), f32(1), f32(0), num_groups=1),
        "sum": both("ReduceSum", i64(2**53, 1)),
        "prod": both("ReduceProd", i64(3**20, 3**19)),
        "pow": both("Pow", i64(3), i64(39)),
        "shrink": both("Shrink", f64(0.9), lambd=0.5),
        "max pool": both("MaxPool", f32([[-inf, -inf]]), kernel_shape=[2]),
        "log softmax": both("LogSoftmax", f64(1, 2, nan)),
        "sigmoid": both("Sigmoid", f32(-16, -17, -18)),
        "sigmoid in float64": both("Sigmoid", f64(-40)),
        "elu": both("Elu", f32(-1e-8)),
        "dropout": both("Dropout", f64(*[1] * 50), np.array(0.1), np.array(True)),
        "swish": both("Swish", f32(1)),
        "random": both("RandomUniformLike", f32(1), low=2.0, high=2.0),
        "same": both("Conv", f32([[1, 2, 3]]), f32([[1, 1]]), dilations=[2], auto_pad="SAME_UPPER"),
        "max": both("ReduceMax", f32(1, 2, nan)),
        "max of nan first": both("ReduceMax", f32(nan, 1, 2)),
        "argmax": both("ArgMax", f32(1, 2, nan)),
        "lstm": both("LSTM", f32([[nan]]), stored=cell, hidden_size=1),
        "attention": both("Attention", f32([[[-inf]]]), one, one, f32([0])),
        "mask": both("Attention", f32([[[1], [1]]]), one, one, f32([0]), opset=24),
        "wrap": both("Pad", np.zeros((0, 2), "float32"), i64(0, 1, 0, 1), mode="wrap"),
        "border": both("GridSample", f32([[[1, 2]]]), f32([[[1e10, 0]]]), padding_mode="border"),
        "lrn": both("LRN", f32([[nan]], [[1]], [[1]]).reshape(1, 3, 1, 1), size=1),
        "unique": both("Unique", f32(2, nan, 1)),
        "range": both("Range", *(np.array(end, "float32") for end in (-100, 0.05, 0.1))),
        "dft": both("DFT", np.eye(515, dtype="float32")[None, :, 514:]),
        "irfft": both("DFT", f32([[1, 0], [2, 0]]), np.array(1), inverse=1, onesided=1),
        "swiglu": both("SwiGLU", f32(0), f32(1)),
        "quantize": both("QuantizeLinear", f32(3), stored=[np.array(1, "float32")]),
    }


if __name__ == "__main__":
    print(json.dumps(main()))
