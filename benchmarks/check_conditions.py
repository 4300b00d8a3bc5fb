"""How often `harness.check` states exactly the trigger of a planted fault.

A condition is exact if it names the planted trigger and nothing else, with a size as planted and
any other threshold within 2%. A fault that is missed, or told in two findings, is not exact.
"""

import argparse
import math
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

import harness
from benchmarks.measuring import print_table

_NUMBER = re.compile(r"(?<=above )\S+|(?<=below )\S+")
_NUMBERED = 1_000_003  # so that no two seeds share a draw


class Call(NamedTuple):
    """What a trigger can see."""

    x: Tensor
    y: Tensor
    scale: float
    has_graph: bool
    needs: tuple[bool, ...]  # whether x and y need a gradient
    cotangent: Tensor | None = None


class Trigger(NamedTuple):
    text: str  # the exact condition
    holds: Callable[[Call], Any]  # a truth value, or one for each element of x
    phase: str = ""  # the only one that can see it
    options: tuple[tuple[str, Any], ...] = ()  # that the check needs in order to reach it


class Planted(NamedTuple):
    triggers: Sequence[Trigger]  # which must all hold
    result: str  # "output", "gradient of x" or "gradient of y"


def _norm(x: Tensor, y: Tensor, scale: float) -> Tensor:
    return x * (x.square().mean(-1, keepdim=True) + 1e-3).rsqrt() * y * scale


# Each has x of 6 rows and 32 columns, and a y of this shape.
KERNELS: dict[str, tuple[Callable[[Tensor, Tensor, float], Tensor], tuple[int, ...]]] = {
    "gate": (lambda x, y, scale: functional.silu(x) * y * scale, (6, 32)),
    "norm": (_norm, (32,)),
    "softmax": (lambda x, y, scale: (x * scale + y).softmax(-1), (32,)),
    "product": (lambda x, y, scale: x @ y * scale, (32, 12)),
    "distance": (lambda x, y, scale: (x - y).square().sum(-1) * scale, (6, 32)),
}


def _between(rng: random.Random, low: float, high: float) -> float:
    return float(f"{math.exp(rng.uniform(math.log(low), math.log(high))):.3g}")


def _size(rng: random.Random) -> Trigger:
    axis, least = rng.randrange(2), int(_between(rng, 10, 3500)) + rng.randrange(10)
    most, count = rng.randrange(2, 6), rng.randrange(600, 9000)
    name = f"x.shape[{axis}]"
    return rng.choice(
        [
            *[Trigger(f"{name} is {least} or more", lambda c: c.x.shape[axis] >= least)] * 4,
            Trigger(f"{name} is {most} or less", lambda c: c.x.shape[axis] <= most),
            Trigger(f"{name} is 1", lambda c: c.x.shape[axis] == 1),
            Trigger(f"x.shape[0] * x.shape[1] is {count} or more", lambda c: c.x.numel() >= count),
        ]
    )


def _tail(rng: random.Random) -> Trigger:
    axis, tile = rng.randrange(2), rng.choice([4, 8, 16, 32, 64, 128])
    name, text = f"x.shape[{axis}]", f"not a multiple of {tile}"
    after = Trigger(
        f"{name} is {tile + 1} or more and {text}",
        lambda c: c.x.shape[axis] > tile and c.x.shape[axis] % tile,
    )
    return rng.choice([Trigger(f"{name} is {text}", lambda c: c.x.shape[axis] % tile), after])


def _alignment(rng: random.Random) -> Trigger:
    axis, tile = rng.randrange(2), rng.choice([8, 16, 32, 48, 64, 128, 256])
    text = f"x.shape[{axis}] is a multiple of {tile}"
    return Trigger(text, lambda c: c.x.shape[axis] % tile == 0)


def _value(rng: random.Random) -> Trigger:
    large, small, huge = _between(rng, 2, 8e3), _between(rng, 1e-7, 3e-3), _between(rng, 10, 1e9)
    low = _between(rng, 5, 100)
    return rng.choice(
        [
            Trigger(f"x is above {large}", lambda c: c.x > large),
            Trigger(f"x is below {-large}", lambda c: c.x < -large),
            Trigger(f"|x| is above {large}", lambda c: c.x.abs() > large),
            Trigger(f"|y| is above {large}", lambda c: (c.y.abs() > large).any()),
            Trigger(f"|x| is below {small}", lambda c: c.x.abs() < small),
            Trigger(f"|x| is below {small} throughout", lambda c: (c.x.abs() < small).all()),
            Trigger(f"x is below {-low} throughout", lambda c: (c.x < -low).all()),
            Trigger(
                f"|cotangent| is above {huge}",
                lambda c: c.cotangent is not None and (c.cotangent.abs() > huge).any(),
                "backward",
            ),
        ]
    )


def _special(rng: random.Random) -> Trigger:
    choices: dict[str, Callable[[Tensor], Tensor]] = {
        "NaN": torch.isnan,
        "inf": torch.isposinf,
        "-inf": torch.isneginf,
        "an infinity": torch.isinf,
        "a zero": lambda x: x == 0,
        "-0.0": lambda x: (x == 0) & x.signbit(),
        "0.0 (not -0.0)": lambda x: (x == 0) & ~x.signbit(),
        "1": lambda x: x == 1,
    }
    text, holds = rng.choice(list(choices.items()))
    # Where the reference's own gradient is NaN, nothing is held against a kernel's.
    phase = "forward" if text == "NaN" or "inf" in text else ""
    return Trigger(f"x holds {text}", lambda c: holds(c.x), phase, (("non_finite", True),))


def _layout(rng: random.Random) -> Trigger:
    def is_expanded(c: Call) -> bool:
        return c.cotangent is not None and c.cotangent.stride(-1) == 0

    return rng.choice(
        [
            Trigger("x is transposed", lambda c: c.x.T.is_contiguous() > c.x.is_contiguous()),
            Trigger(
                "x is transposed or otherwise not contiguous", lambda c: not c.x.is_contiguous()
            ),
            Trigger(
                "x starts inside its storage",
                lambda c: c.x.storage_offset() and c.x.is_contiguous(),
            ),
            Trigger("x is expanded (stride 0)", lambda c: c.x.stride(1) == 0),
            Trigger("the cotangent is expanded (stride 0)", is_expanded, "backward"),
        ]
    )


def _argument(rng: random.Random) -> Trigger:
    high, low = _between(rng, 0.52, 0.73), _between(rng, 0.13, 0.48)
    return rng.choice(
        [
            Trigger(f"scale is above {high}", lambda c: c.scale > high),
            Trigger(f"scale is below {low}", lambda c: c.scale < low),
            Trigger("scale is not 0.5", lambda c: c.scale != 0.5),
        ]
    )


def _dtype(rng: random.Random) -> Trigger:
    name = rng.choice(["float16", "bfloat16", "float64"])
    options = (("dtypes", ["float32", name]),)
    return Trigger(f"the dtype is {name}", lambda c: c.x.dtype == getattr(torch, name), "", options)


def _use(rng: random.Random) -> Trigger:
    return rng.choice(
        [
            Trigger("it runs under no_grad", lambda c: not c.has_graph, "forward"),
            Trigger("y needs no gradient", lambda c: c.has_graph and c.needs == (True, False)),
        ]
    )


KINDS: dict[str, Callable[[random.Random], Trigger]] = {
    "size": _size,
    "tail": _tail,
    "alignment": _alignment,
    "value": _value,
    "special value": _special,
    "layout": _layout,
    "argument": _argument,
    "dtype": _dtype,
    "use": _use,
}
# The check meets other pairs only by chance, in its mixed cases.
_MEETING = [
    *[("dtype", kind) for kind in ("size", "tail", "value", "layout", "argument")],
    *[("tail", kind) for kind in ("value", "layout", "argument", "use")],
]
ROWS = (*KINDS, "both of two triggers", "two faults")


def _planted(rng: random.Random, kinds: Sequence[str]) -> Planted:
    triggers = [KINDS[kind](rng) for kind in kinds]
    phases = {trigger.phase for trigger in triggers}
    results = ["output"] * 2 * ("backward" not in phases)
    if "forward" not in phases:
        results += ["gradient of x", *["gradient of y"] * ("use" not in kinds)]
    return Planted(triggers, rng.choice(results))


def drawn(rng: random.Random, row: str) -> list[Planted]:
    if row == "two faults":
        return [_planted(rng, [kind]) for kind in rng.sample(sorted(KINDS.keys() - {"dtype"}), 2)]
    return [_planted(rng, [row] if row in KINDS else rng.choice(_MEETING))]


def _spoiled(result: Tensor, name: str, faults: Sequence[Planted], call: Call) -> Tensor:
    """A trigger among the elements of x spoils only their rows, where the result has those."""
    for fault in (fault for fault in faults if fault.result == name):
        rows = torch.ones(len(call.x), dtype=torch.bool)
        for trigger in fault.triggers:
            holds = torch.as_tensor(trigger.holds(call)).bool()
            rows &= holds.any(1) if holds.ndim else holds
        has_rows = name != "gradient of y"
        chosen = rows.reshape(-1, *[1] * (result.ndim - 1)) if has_rows else rows.any()
        result = torch.where(chosen, 0.5 * result.nan_to_num(0, 0, 0) - 1, result)
    return result


def with_faults(reference: Callable[..., Tensor], faults: Sequence[Planted]) -> Callable[..., Any]:
    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(ctx: Any, x: Tensor, y: Tensor, call: Call) -> Tensor:
            ctx.call = call
            return _spoiled(reference(x, y, call.scale), "output", faults, call)

        @staticmethod
        def backward(ctx: Any, cotangent: Tensor) -> tuple[Tensor | None, ...]:
            call = ctx.call._replace(cotangent=cotangent)
            with torch.enable_grad():
                x, y = (own.detach().requires_grad_() for own in (call.x, call.y))
                found = torch.autograd.grad(reference(x, y, call.scale), (x, y), cotangent)
            named = zip(found, ("gradient of x", "gradient of y"), strict=True)
            return *(_spoiled(own, name, faults, call) for own, name in named), None

    def kernel(x: Tensor, y: Tensor, scale: float) -> Any:
        needs = x.requires_grad, y.requires_grad
        call = Call(x.detach(), y.detach(), scale, torch.is_grad_enabled(), needs)
        return Kernel.apply(x, y, call)  # type: ignore[no-untyped-call]

    return kernel


def is_exact(title: str, fault: Planted) -> bool:
    def parts(condition: str) -> list[str]:
        return sorted(re.split(r" and (?!not )", condition))

    def is_same(stated: str, planted: str) -> bool:
        numbers = zip(_NUMBER.findall(stated), _NUMBER.findall(planted), strict=True)
        return _NUMBER.sub("", stated) == _NUMBER.sub("", planted) and all(
            a != "about" and abs(float(a) - float(b)) <= 0.02 * abs(float(b)) for a, b in numbers
        )

    symptom, _, condition = title.partition(" when ")
    stated, planted = parts(condition), sorted(trigger.text for trigger in fault.triggers)
    is_alike = symptom == f"wrong {fault.result}" and len(stated) == len(planted)
    return is_alike and all(map(is_same, stated, planted))


def titles_of(rng: random.Random, faults: Sequence[Planted], level: str) -> tuple[str, list[str]]:
    name, seed = rng.choice(list(KERNELS)), rng.randrange(1 << 16)
    (reference, shape), generator = KERNELS[name], torch.Generator().manual_seed(seed)
    example = torch.randn(6, 32, generator=generator), torch.randn(shape, generator=generator), 0.5
    options = dict(own for fault in faults for t in fault.triggers for own in t.options)
    kernel = with_faults(reference, faults)
    result = harness.check(
        kernel, reference, example, level=level, seed=seed, raise_exception=False, **options
    )
    return name, [finding.title for finding in result.findings]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.check_conditions", description=__doc__
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", type=int, default=10, help="the kernels drawn for each row")
    parser.add_argument("--level", default="quick")
    parser.add_argument(
        "--min", type=float, default=0, help="exit 1 below this share of exact ones"
    )
    options = parser.parse_args()
    torch.set_num_threads(1)
    counts: dict[str, Counter[str]] = {row: Counter() for row in (*ROWS, "all")}
    for number in range(options.each * len(ROWS)):
        rng, row = random.Random(options.seed * _NUMBERED + number), ROWS[number % len(ROWS)]
        faults = drawn(rng, row)
        name, titles = titles_of(rng, faults, options.level)
        for fault in faults:
            is_found = any(title.startswith(f"wrong {fault.result}") for title in titles)
            exact = len(titles) <= len(faults) and any(is_exact(own, fault) for own in titles)
            for own in (row, "all"):
                counts[own].update(planted=1, found=is_found, exact=exact)
            if not exact:
                planted = " and ".join(trigger.text for trigger in fault.triggers)
                print(f"{number}. {name}, {fault.result} when {planted}: {titles}", flush=True)
    print_table(
        ["Trigger", "Planted", "Found", "Exact"],
        *([row, own["planted"], own["found"], own["exact"]] for row, own in counts.items()),
    )
    share = 100 * counts["all"]["exact"] / counts["all"]["planted"]
    print(f"{share:.0f}% of the planted faults have an exact condition")
    sys.exit(share < options.min)


if __name__ == "__main__":
    main()
