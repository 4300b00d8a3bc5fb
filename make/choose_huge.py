"""Writes the calls of the group "huge", by trying each spec's calls at a small size.

A call is taken if its result stays small, depends on the operand's last element, and costs torch
few enough bytes for each element. Those are measured in float32 and in the float64 of the truth.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

import numpy as np
import torch

from harness.adapters.torch import TorchAdapter
from harness.backends.failures import Raised
from harness.backends.local import LocalHost
from harness.backends.sides import Hosts
from harness.catalogue.catalogue import Catalogue
from harness.catalogue.geometry import Call
from harness.catalogue.huge import HUGE_CALLS
from harness.catalogue.models import model_dtypes
from harness.catalogue.planner import geometry_of
from harness.catalogue.spec import Example, Spec
from harness.catalogue.stored_calls import (
    StoredCall,
    StoredOperand,
    encoded,
    stored_sample,
    text_of,
)
from harness.catalogue.targets import Targets
from harness.checking.checker import Checker, quiet
from harness.core.errors import HarnessError
from harness.core.files import write_files
from harness.core.sample import Shape
from harness.judge.oracle import Oracle
from harness.samples.huge import DISTANT

CATALOGUE = Catalogue()
TARGETS, TORCH = Targets(CATALOGUE), LocalHost(TorchAdapter())
CHECKER = Checker(Hosts(TORCH, TORCH))
MOST_BYTES = 1e9  # that torch may allocate for one case
SMALL_SHARE = 1 / 500  # of the elements: a row of a trial is small, and a column is not


class Form(NamedTuple):
    """A huge shape, with the like one on which a call is tried."""

    shape: Shape
    trial: Shape
    layout: str


class Tier(NamedTuple):
    dtype: str
    forms: tuple[Form, ...]  # the first that suits an op is taken
    takes_selections: bool  # as well as sums
    takes_gradients: bool = False


_MATRIX, _LINE = (1021, 263), (265_001,)
TIERS = (
    # A running float32 sum of ones stalls at 2**24, a third of the way.
    Tier(
        "float32",
        (
            Form((50_000_003, 2), (*_LINE, 2), "batch_expanded"),
            Form((7001, 7151), _MATRIX, "expanded"),
            Form((50_000_003,), _LINE, "expanded"),
        ),
        takes_selections=False,
        takes_gradients=True,
    ),
    # The last 900 rows lie past 2**31.
    Tier(
        "float32",
        (Form((524_801, 4099), _MATRIX, "expanded"), Form((2**31 + 4099,), _LINE, "expanded")),
        takes_selections=True,
    ),
)
DENSE = Tier("bfloat16", (Form((2**24 + 4100,), _LINE, ""), Form((4099, 4099), _MATRIX, "")), True)


def _enlarged(spec: Spec, call: Call, names: tuple[str, ...], shape: Shape) -> Call | None:
    """The call with these sizes set to the shape, or to its one length."""
    sizes = {name: shape if type(call.names[name]) is tuple else shape[0] for name in names}
    if len(shape) > 1 and shape not in sizes.values():
        return None
    example = Example(spec.place, sizes, {}, {}, None, {}, is_limited=False)
    with suppress(HarnessError, TypeError):  # not every size is a length or a shape
        return geometry_of(spec, "float32").call(call.row, example)
    return None


def _as_it_is(call: Call, dtype: str) -> StoredCall:
    operands: list[StoredOperand] = [
        {"name": declared.name, "shape": [*shape]} for declared, _, shape in call.shapes
    ]
    params = {name: encoded(value) for name, value in call.params.items()}
    return {"dtype": dtype, "operands": operands, "params": params, "terms": call.terms}


def _stored(call: Call, tier: Tier, form: Form, count: int, frozen: bool) -> StoredCall | None:
    """None unless each operand is small, or has just the form's elements."""
    stored = _as_it_is(call, tier.dtype)
    for operand, (declared, _, shape) in zip(stored["operands"], call.shapes, strict=True):
        is_data = declared.options.kind == "data"
        if frozen and is_data:
            operand["frozen"] = True
        if math.prod(shape) > count * SMALL_SHARE:
            if not is_data or shape not in (form.shape, form.trial):
                return None
            if form.layout:
                operand["layout"] = form.layout
    return stored if max(call.sizes) == count else None


def _oracle(spec: Spec, stored: StoredCall, seed: int = 0) -> Oracle:
    return CHECKER.oracle(TARGETS[spec.op], stored_sample(spec, stored, "huge", seed))


def _is_telling(oracle: Oracle, count: int) -> bool:
    """Whether the result is small, is no constant such as 0 or inf, and reads the last element."""
    outputs = oracle.truth[: oracle.output_count]
    if not all(0 < y.size <= count * SMALL_SHARE and np.isfinite(y).all() for y in outputs):
        return False
    return all(y.any() for y in outputs) and _reads_the_end(oracle, 1)


def _reads_the_end(oracle: Oracle, count: int) -> bool:
    """Whether the result changes with the last `count` stored elements of the operands."""
    leaves = [leaf._replace(stored=leaf.stored.copy()) for leaf in oracle.job.leaves]
    for leaf in leaves:
        if leaf.operand.is_data:
            leaf.stored.flat[-count:] = 0
    changed = oracle.sides.truth.forward(oracle.job._replace(leaves=leaves)).outputs
    return not np.array_equal(changed[0], oracle.truth[0])


def peak_bytes(oracle: Oracle) -> int:
    """The most that torch holds at once, for the truth and for its own result."""
    with torch.profiler.profile(profile_memory=True) as profile:
        oracle.sides.truth.run(oracle.job)
        oracle.sides.reference.run(oracle.given)
    assert profile.profiler is not None
    events = [event for event in profile.profiler.kineto_results.events() if event.nbytes()]
    changes = [event.nbytes() for event in sorted(events, key=lambda event: event.start_ns())]
    return int(np.cumsum([0, *changes]).max())


def _candidates(spec: Spec, tier: Tier) -> Iterator[tuple[Form, Call, Call]]:
    """The plainest first: each at the size of its trial, and at its own."""
    geometry = geometry_of(spec, tier.dtype)
    calls = dict.fromkeys([geometry.barest, *geometry.one_at_a_time, *geometry.each_pair])
    sizes = [factor.names for factor in spec.factors if factor.long or factor.up_to]
    for form, call, names in product(tier.forms, calls, sizes):
        trial, huge = (_enlarged(spec, call, names, shape) for shape in (form.trial, form.shape))
        if trial and huge:
            yield form, trial, huge


def chosen(spec: Spec, tier: Tier) -> StoredCall | None:
    """The first call that suits the tier."""
    selects = spec.settings.exact
    if tier.dtype not in spec.settings.dtypes or (selects and not tier.takes_selections):
        return None
    for form, trial, huge in _candidates(spec, tier):
        count, real_count = math.prod(form.trial), math.prod(form.shape)
        # Rows that are all alike test a sum along them. Nothing else could tell them apart.
        if form.layout == "batch_expanded" and trial.terms != form.trial[0]:
            continue
        if not selects and trial.terms < min(count, _LINE[0]):
            continue
        if not form.layout and sorted(trial.sizes)[-2:] == [count, count]:
            continue  # two dense operands cost seconds, and the expanded tiers reach most such ops
        # Valid answers differ at a tie, and an expanded operand is full of ties.
        if form.layout and spec.variants and (selects or not spec.settings.backward):
            continue
        for frozen in (False, True) if tier.takes_gradients else (True,):
            if not (stored := _stored(trial, tier, form, count, frozen)):
                break
            with suppress(Raised, HarnessError):
                if not _is_telling(oracle := _oracle(spec, stored), count):
                    break
                # A few rows of the trial are a larger share of it than of the huge operand.
                if (peak_bytes(oracle) / count - 0.1) * real_count <= MOST_BYTES:
                    return _stored(huge, tier, form, real_count, frozen)
    return None


def dense_elementwise(spec: Spec) -> StoredCall | None:
    """Each costs seconds, so only the ops that the recorded models call get one."""
    if DENSE.dtype not in model_dtypes(spec):
        return None
    for form, _, huge in _candidates(spec, DENSE):
        return _stored(huge, DENSE, form, math.prod(form.shape), frozen=True)
    return None


def distant(spec: Spec, far: StoredCall) -> StoredCall | None:
    """In int8, so that a framework which copies the storage can still do so within 4 GB.

    The parameters of `far` are tried first, since they select the end of the first axis.
    """
    if "int8" not in spec.settings.dtypes:
        return None
    tier = Tier("int8", (Form((17, 19), (17, 19), DISTANT),), takes_selections=True)
    [form], calls = tier.forms, [call for _, _, call in _candidates(spec, tier)]
    calls.sort(key=lambda call: _as_it_is(call, tier.dtype)["params"] != far["params"])
    for call in calls:
        if call.shapes[0][2] == form.shape and call.shapes[0][0].options.kind == "data":
            stored = _as_it_is(call, tier.dtype)
            stored["operands"][0]["layout"] = form.layout
            with suppress(Raised, HarnessError):
                # On several seeds, since an index that is drawn may reach the last row by chance.
                oracles = (_oracle(spec, stored, seed) for seed in range(3))
                if all(_reads_the_end(oracle, form.shape[1]) for oracle in oracles):
                    return stored
    return None


def calls_of(spec: Spec) -> list[StoredCall]:
    if not spec.settings.generated or spec.randomness:
        return []
    if spec.settings.elementwise:
        return [*filter(None, [dense_elementwise(spec)])]
    calls = [*filter(None, (chosen(spec, tier) for tier in (*TIERS, DENSE)))]
    # Copying the storage takes a second, so only the ops that go past 2**31 anyway get one.
    far = [call for call in calls if math.prod(call["operands"][0]["shape"]) > 2**31]
    return [*calls, *filter(None, (distant(spec, call) for call in far))]


def main() -> None:
    torch.set_num_threads(1)
    with quiet():
        calls = {op: calls_of(CATALOGUE[op]) for op in CATALOGUE}
    write_files({HUGE_CALLS: text_of(calls)})
    print(f"{sum(map(len, calls.values()))} calls of {sum(map(bool, calls.values()))} ops")


if __name__ == "__main__":
    main()
