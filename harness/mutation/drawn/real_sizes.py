"""How long each axis of an op gets in real models, told from the names of a spec's sizes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.catalogue.spec import Spec


class Role(NamedTuple):
    name: str
    limit: int


KERNEL = Role("kernel", 7)
BATCH = Role("batch", 256)
HEAD = Role("head", 256)
MATRIX = Role("matrix", 256)  # one that is factored, at a cost of its size cubed
CHANNELS = Role("channels", 2048)
SEQUENCE = Role("sequence", 2048)
HIDDEN = Role("hidden", 12_288)
VOCABULARY = Role("vocabulary", 128_256)
# By the count of spatial axes: frames of audio, the side of a picture, the side of a scan.
IMAGES = (Role("image", 3000), Role("image", 512), Role("image", 128))
MAX_RANK = 6

_IN_PRODUCTS = {"M": SEQUENCE, "K": HIDDEN, "N": VOCABULARY, "J": HIDDEN, "B": BATCH}
_IN_ATTENTION = {"L": SEQUENCE, "S": SEQUENCE, "E": HEAD, "V": HEAD}
_ELSEWHERE = {"C": VOCABULARY, "ROWS": VOCABULARY, "N": BATCH, "K": SEQUENCE}


def role_of(spec: Spec, names: Mapping[str, Any], name: str, from_end: int | None) -> Role:
    """`from_end` is the place in a size that is a list: 1 for its last item."""
    if spec.family == "linalg":
        return BATCH if name in ("BATCH", "OTHER") else MATRIX
    if "IMAGE" in names or {"H", "W"} <= names.keys():
        return _in_image(names, name)
    if "L" in names:
        return _IN_ATTENTION.get(name, BATCH)
    if from_end is None:
        return (_IN_PRODUCTS if spec.family == "matmul" else _ELSEWHERE).get(name, HIDDEN)
    if spec.family == "matmul":
        return SEQUENCE if from_end < 3 else BATCH
    if name in ("B", "EXTRA", "I", "J"):  # these count tokens or indices, and hold no features
        return SEQUENCE if from_end == 1 else BATCH
    if from_end == 1:
        may_be_logits = name == "S" and spec.family in ("reduce", "composite")
        return VOCABULARY if may_be_logits else HIDDEN
    return SEQUENCE if from_end == 2 else BATCH


def _in_image(names: Mapping[str, Any], name: str) -> Role:
    if name.startswith("K"):
        return KERNEL
    if name in ("C", "O"):
        return CHANNELS
    if name in ("N", "B"):
        return BATCH
    image = names.get("IMAGE")
    return IMAGES[min(len(image), 3) - 1 if isinstance(image, tuple) else 1]
