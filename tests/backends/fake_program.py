"""A subject that has only float32 `neg`. Its argument is a statement that it runs before it
answers about 1,025 elements, or with a second argument, before it answers hello."""

import json
import os
import sys
from array import array

fault, on_hello = sys.argv[1], len(sys.argv) > 2


def frame(version=1):
    text = json.dumps(reply).encode()
    return b"HARNESS %d %d %d\n%s%s" % (version, len(text), len(data), text, data)


def send(raw):
    sys.stdout.buffer.write(raw)
    sys.stdout.buffer.flush()


while header := sys.stdin.buffer.readline():
    text_size, data_size = map(int, header.split()[2:])
    request = json.loads(sys.stdin.buffer.read(text_size))
    payload = sys.stdin.buffer.read(data_size)
    backward = request["request"] == "backward"
    if request["request"] == "hello":
        reply, data, is_due = {"ops": ["neg"], "dtypes": ["float32"]}, b"", on_hello
    else:
        (tensor,) = request["cotangents" if backward else "args"]
        data = array("f", [-number for number in array("f", payload[tensor["offset"] :])]).tobytes()
        tensor["offset"], is_due = 0, tensor["shape"] == [1025] and not on_hello
        reply = {"gradients" if backward else "outputs": [tensor]}
    if is_due:
        exec(fault, globals(), {"os": os})
    send(frame())
