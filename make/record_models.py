"""Writes the calls of the group "models": traces the models, cuts their calls, and drops repeats.

The same step is traced at several batch sizes and lengths, so a call's strides and parameters are
real at each. A call takes the largest of those that fits its level. Widths stay as they are, except
that a weight which is too large is cut on one side, and then again on the other.
"""

import copy
import json
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from model_mapping import spec_calls
from model_steps import STEPS, TracedCall, traced_calls

from harness.adapters.torch import TorchAdapter
from harness.backends.job import Outcome
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts, Sides
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.models import MODEL_CALLS
from harness.catalogue.spec import Spec
from harness.catalogue.stored_calls import StoredCall, stored_sample, text_of
from harness.catalogue.targets import Targets
from harness.checking.examination import make_job
from harness.core.dtypes import FLOATS, Array, name_of
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.samples.layouts import suits
from harness.samples.variations import is_safe

# The elements that a call should have at each level, in its operands and its result together.
BUDGETS = {"full": 400_000, "deep": 3_000_000}
MOST_AT_FULL = 2_000_000  # for a call that cannot be cut to its budget
LEAST_SIDE = 8  # of a weight that is cut, which so stays aligned

CATALOGUE = Catalogue()
TARGETS, TORCH = Targets(CATALOGUE), LocalHost(TorchAdapter())


class Sized(NamedTuple):
    """A call at one size, with the shape of its result."""

    call: StoredCall
    result: tuple[int, ...]

    @property
    def elements(self) -> int:
        shapes = [self.result, *(operand["shape"] for operand in self.call["operands"])]
        return sum(map(math.prod, shapes))


class Recorded(NamedTuple):
    spec: Spec
    sizes: list[Sized]  # the largest first
    result_dtype: str
    models: set[str]


def gather(traces: Iterable[tuple[str, Sequence[TracedCall]]]) -> list[Recorded]:
    """The distinct calls that the catalogue has a spec for."""
    found: dict[str, Recorded] = {}
    for model, calls in traces:
        # At a batch of one, a call may have nothing to do.
        mapped = [(call, [*spec_calls(CATALOGUE, call)]) for call in calls]
        for at, (spec, largest) in enumerate(mapped[0][1]):
            sizes = [Sized(own[at][1], call.output.shape) for call, own in mapped if own]
            # A size at which a layout has turned dense would no longer show it.
            sizes = [size for size in sizes if _layouts(size.call) == _layouts(largest)]
            dtype = calls[0].output.dtype
            key = json.dumps([spec.op, largest, dtype])
            found.setdefault(key, Recorded(spec, sizes, dtype, set())).models.add(model)
    return list(found.values())


def _layouts(call: StoredCall) -> list[bool]:
    return ["layout" in operand for operand in call["operands"]]


def _result(spec: Spec, call: StoredCall) -> Array | None:
    """Torch's first output, or None if torch or the spec refuses the call."""
    try:
        sample, target = stored_sample(spec, call, "models", 0), TARGETS[spec.op]
    except HarnessError:
        return None
    if call["dtype"] not in spec.settings.dtypes or not is_safe(sample):
        return None
    reference = Sides(target, Hosts(TORCH, TORCH)).reference
    answer = reference.attempt(make_job(target, sample), backward=False)
    return answer.outputs[0] if isinstance(answer, Outcome) else None


def _cut(size: Sized, axes: Iterable[tuple[int, int]], side: int) -> Sized:
    """An axis is the place of an operand, or -1 for the result, and a place in its shape."""
    call, result = copy.deepcopy(size.call), list(size.result)
    for at, axis in axes:
        (result if at < 0 else call["operands"][at]["shape"])[axis] = side
    return Sized(call, tuple(result))


def _cast(size: Sized, dtype: str) -> Sized:
    call = copy.deepcopy(size.call)
    for operand in call["operands"]:
        if operand["dtype"] in FLOATS and "number" not in operand:
            call["dtype"] = operand["dtype"] = dtype
    return size._replace(call=call)


def _weight_of(call: StoredCall) -> int | None:
    weights = (
        at for at, given in enumerate(call["operands"]) if "scale" in given.get("domain", ())
    )
    return next(weights, None)


def _tied_axes(spec: Spec, size: Sized, weight: int, axis: int) -> list[tuple[int, int]]:
    """An axis of a weight, and the fewest others to cut with it so that torch takes the call."""
    shapes = [operand["shape"] for operand in size.call["operands"]]
    length = shapes[weight][axis]
    equal = [(at, a) for at, own in enumerate(shapes) for a, n in enumerate(own) if n == length]
    others = [place for place in equal if place[0] != weight]
    for count in range(len(others) + 1):
        for tied in combinations(others, count):
            axes = [(weight, axis), *tied]
            cut = _cut(_cast(size, "float32"), axes, LEAST_SIDE)
            if (result := _result(spec, cut.call)) is not None:
                pairs = enumerate(zip(result.shape, size.result, strict=True))
                return axes + [(-1, a) for a, (new, old) in pairs if new != old]
    return []


def _narrowed(recorded: Recorded, budget: int) -> Iterator[list[Sized]]:
    """The call's sizes, once for each side on which its weight has to be cut."""
    sizes = recorded.sizes
    weight = _weight_of(sizes[0].call)
    shape = [] if weight is None else sizes[-1].call["operands"][weight]["shape"]
    if weight is None or 2 * math.prod(shape) <= budget:
        yield sizes
        return
    for axis in (0, 1):
        room = budget * shape[axis] // (2 * math.prod(shape))
        side = max(2 ** room.bit_length() // 2, LEAST_SIDE)
        if side < shape[axis] and (axes := _tied_axes(recorded.spec, sizes[-1], weight, axis)):
            yield [_cut(size, axes, side) for size in sizes]


def fitted(recorded: Recorded, level: str) -> Iterator[StoredCall]:
    spec, budget = recorded.spec, BUDGETS[level]
    for sizes in _narrowed(recorded, budget):
        fitting = [size for size in sizes if size.elements <= budget] or sizes[-1:]
        if level == "full" and fitting[0].elements > MOST_AT_FULL:
            continue
        # A spec may rule out the larger sizes. Autocast converts the operands of some ops, after
        # the recorder has seen them.
        for tried in (
            way for size in fitting for way in (size, _cast(size, recorded.result_dtype))
        ):
            result = _result(spec, tried.call)
            # An `expr` may give another result than the function that it calls.
            if result is not None and (spec.expr or name_of(result) == recorded.result_dtype):
                yield _tidied(tried.call, result, level, recorded.models)
                break
        else:
            print(f"left out, since the spec does not take it: {spec.op} {fitting[0].call}")


def _tidied(call: StoredCall, result: Array, level: str, models: set[str]) -> StoredCall:
    call = copy.deepcopy(call)
    for operand in call["operands"]:
        if operand["dtype"] == call["dtype"]:
            del operand["dtype"]
    if "cotangent" in call and not suits(call["cotangent"], result.shape):
        del call["cotangent"]
    call["level"], call["models"] = level, sorted(models)
    return call


def _traits(recorded: Recorded) -> set[str]:
    """A call is a near-duplicate if others have each of its traits.

    One trait is its form: the dtypes, the layouts, what is broadcast, and the flags. The other is
    its widths with its parameters, which count only where the op sums along them.
    """
    spec, call = recorded.spec, recorded.sizes[0].call
    operands, settings = call["operands"], spec.settings
    flags = {name: value for name, value in call["params"].items() if isinstance(value, bool | str)}
    forms = [(given["dtype"], given.get("layout"), "number" in given) for given in operands]
    is_broadcast = settings.elementwise and len({str(given["shape"]) for given in operands}) > 1
    traits: list[object] = [(forms, flags, is_broadcast, recorded.result_dtype)]
    weight = _weight_of(call)
    if weight is not None or not (settings.elementwise or settings.exact):
        shape = operands[weight or 0]["shape"]
        # Of the input's sizes, those that are the same at every batch size and length.
        others = [size.call["operands"][weight or 0]["shape"] for size in recorded.sizes]
        widths = [n for axis, n in enumerate(shape) if all(own[axis] == n for own in others)]
        traits.append((widths, call["params"]))
    return {json.dumps([spec.op, trait]) for trait in traits}


def representatives(calls: list[Recorded]) -> list[Recorded]:
    """Few calls that have all the traits between them. The hash spreads dtypes over the widths."""
    calls = sorted(calls, key=lambda call: zlib.crc32(json.dumps(call.sizes[0].call).encode()))
    covered: set[str] = set()
    kept = []
    for least in (2, 1):
        for call in calls:
            if len(_traits(call) - covered) >= least:
                covered |= _traits(call)
                kept.append(call)
    return kept


def record(traces: Iterable[tuple[str, Sequence[TracedCall]]]) -> dict[str, list[StoredCall]]:
    calls = gather(traces)
    by_op: dict[str, dict[str, StoredCall]] = defaultdict(dict)
    for level in BUDGETS:
        for recorded in representatives(calls):
            for call in fitted(recorded, level):
                key = json.dumps([call["dtype"], call["operands"], call["params"]])
                by_op[recorded.spec.op].setdefault(key, call)
    print(f"{len(calls)} distinct calls")
    return {op: [stored[key] for key in sorted(stored)] for op, stored in by_op.items()}


def main() -> None:
    calls = record((step.model, calls) for step in STEPS for calls in traced_calls(step))
    write_files({MODEL_CALLS: text_of(calls)})
    for level in BUDGETS:
        kept = [(op, call) for op in sorted(calls) for call in calls[op] if call["level"] == level]
        print(f"{level} adds {len(kept)} calls")
        print("  by op:", dict(Counter(op for op, _ in kept)))
        print("  by model:", dict(Counter(name for _, call in kept for name in call["models"])))


if __name__ == "__main__":
    main()
