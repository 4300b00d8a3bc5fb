"""The protocol's frames: exact for every value, and never silently misread."""

import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.backends.remote.wire import Garbled, Reader, encode
from harness.core.dtypes import ALL, numpy_dtype
from harness.core.expr.tree import DTypeName

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)
SAMPLE = encode({"outputs": [np.arange(6, dtype="float32").reshape(2, 3)], "at": slice(1, None)})


def read(stream, step=None):
    reader, messages, step = Reader(), [], step or len(stream) or 1
    for start in range(0, len(stream), step):
        reader.feed(stream[start : start + step])
        while (message := reader.take()) is not None:
            messages.append(message)
    return messages, reader


def frame(text, data=b""):
    return b"HARNESS 1 %d %d\n%s%s" % (len(text), len(data), text, data)


@pytest.mark.parametrize("dtype", ALL)
@pytest.mark.parametrize("shape", [(), (0, 3), (5, 64)])
def test_every_bit_of_a_tensor_arrives(dtype, shape):
    size = math.prod(shape) * numpy_dtype(dtype).itemsize
    bits = np.random.default_rng(0).integers(0, 2 if dtype == "bool" else 256, size, np.uint8)
    sent = bits.view(numpy_dtype(dtype)).reshape(shape).T
    got = read(encode({"a": np.ones(1, "int8"), "b": sent}))[0][0]["b"]
    assert (got.dtype, got.shape, got.tobytes()) == (sent.dtype, sent.shape, sent.tobytes())


leaves = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(),
    st.slices(9),
    st.sampled_from([..., DTypeName("int8")]),
)


@seeded
@given(st.recursive(leaves, lambda inner: st.lists(inner).map(tuple)), st.integers(1, 40))
def test_plain_values_arrive_however_the_stream_is_cut(value, step):
    messages, _ = read(b"printed\nHARN" + encode({"value": value}) * 2, step)
    assert repr(messages) == repr([{"value": value}] * 2)


def test_the_documented_frame_of_version_1_is_read():
    text = b'{"outputs":[{"$":"tensor","dtype":"float32","shape":[2],"offset":0}]}'
    (message,), _ = read(frame(text, bytes.fromhex("0000803f000000c0")))
    assert message["outputs"][0].tolist() == [1, -2]


@pytest.mark.parametrize(
    ("stream", "message"),
    [
        (b"HARNESS 2 2 0\n{}", "version 2"),
        (b"HARNESS one\n", "header"),
        (b"HARNESS 1 9999999999 0\n", "over"),
        (b"\x00\x01binary", "where a frame should begin"),
        (b"y\n" * 600_000, "where a frame should begin"),
        (frame(b"{oops"), "not the JSON"),
        (frame(b"[1]"), "a JSON object"),
        (frame(b"[" * 100_000), "not the JSON"),
        (frame(b'{"a":{"$":"tensor"}}'), "lacks 'dtype'"),
        (frame(b'{"a":{"$":"tensor","dtype":"O","shape":[],"offset":0}}'), "dtype 'O'"),
        (frame(b'{"a":{"$":"tensor","dtype":"int8","shape":[-1],"offset":0}}'), "shape"),
        (frame(b'{"a":{"$":"tensor","dtype":"int8","shape":[3],"offset":0}}', b"12"), "needs 3"),
        (b"HARNESS 1 99999999 0\n", "of JSON are over"),
        (frame(b'{"$":"tensor","dtype":"int8","shape":[%s1],"offset":0}' % (b"9," * 99)), "axes"),
    ],
    ids=range(14),
)
def test_a_garbled_frame_is_refused(stream, message):
    with pytest.raises(Garbled, match=message):
        read(stream)


def test_tensors_that_share_their_bytes_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr("harness.backends.remote.wire.MAX_FRAME", 2500)
    tensor = b'{"$":"tensor","dtype":"int8","shape":[1000],"offset":0}'
    two, three = (frame(b'{"a":[%s]}' % b",".join([tensor] * n), bytes(1000)) for n in (2, 3))
    assert len(read(two)[0][0]["a"]) == 2
    with pytest.raises(Garbled, match="come to over"):
        read(three)


def test_a_truncated_frame_gives_nothing_and_says_so():
    for end in range(8, len(SAMPLE)):
        messages, reader = read(SAMPLE[:end])
        assert messages == []
        assert "stops" in reader.shortfall()


@seeded
@given(st.integers(0, len(SAMPLE)), st.integers(0, 4), st.binary(max_size=4))
def test_damage_raises_nothing_but_garbled(at, removed, added):
    try:
        messages, _ = read(SAMPLE[:at] + added + SAMPLE[at + removed :])
    except Garbled:
        messages = []
    assert all(isinstance(message, dict) for message in messages)


odd = st.sampled_from(
    [0, 1, -1, 2**64, 1.5, True, None, "", "inf", "int8", [], [0, 2**70], [2], {}]
)
fields = st.sampled_from(["dtype", "shape", "offset", "start", "stop", "step", "value", "name"])
TAGGED = [
    {"$": "tensor", "dtype": "float32", "shape": [2], "offset": 0},
    {"$": "slice", "start": 1, "stop": None, "step": 2},
    {"$": "float", "value": "inf"},
    {"$": "dtype", "name": "int8"},
]


@seeded
@given(st.sampled_from(TAGGED), st.dictionaries(fields | st.just("$"), odd, max_size=2))
def test_a_tagged_value_with_odd_fields_is_refused_or_read_from_its_own_bytes(tagged, changes):
    sent, data = tagged | changes, bytes(range(16))
    try:
        (message,), _ = read(frame(json.dumps({"a": sent}).encode(), data))
    except Garbled:
        return
    if isinstance(got := message["a"], np.ndarray):
        assert (got.dtype.name, list(got.shape)) == (sent["dtype"], sent["shape"])
        assert got.tobytes() == data[sent["offset"] :][: got.nbytes]
