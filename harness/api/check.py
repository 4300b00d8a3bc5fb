"""`harness.check`."""

import os
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import nn

from harness.api.captured import capture
from harness.api.cases.case import Case
from harness.api.cases.space import Space
from harness.api.contract import Contract, read_dtypes
from harness.api.dtypes import check_dtypes
from harness.api.example import Example, Function, dtype_name, name_of, read_example
from harness.api.modules.pair import Pair, in_dtype
from harness.api.modules.submodules import first_divergence
from harness.api.result import Result
from harness.api.running.global_state import borrowed_process
from harness.api.running.side import Side
from harness.api.session import Session
from harness.core.errors import HarnessError
from harness.core.words import plural, some


def check(
    fn: Function,
    reference: Function,
    args: Sequence[Any] | torch.Tensor,
    kwargs: Mapping[str, Any] | None = None,
    *,
    dtypes: Any = None,
    raise_exception: bool = True,
    axes: Mapping[str, str] | None = None,
    sizes: Mapping[str, Collection[int]] | None = None,
    where: Callable[..., Any] | None = None,
    inputs: Mapping[str, Any] | None = None,
    overwrites: Collection[str] = (),
    forward_only: bool = False,
    second_order: bool = False,
    non_finite: bool = False,
    empty: bool = False,
    skip: Collection[str] = (),
    names: Mapping[str, str] | None = None,
    level: str = "full",
    seed: int = 0,
    out: str | os.PathLike[str] | None = None,
) -> Result:
    """Checks `fn` against `reference`, forward and backward, starting from one example call.

    Both may be any callables, or two modules. The bound comes from the reference, and other sizes,
    layouts, values and uses come from the example. A failed check raises AssertionError, and a
    call that cannot be checked raises `harness.HarnessError`.

    Args:
        dtypes: Torch dtypes or their names. The default is the example's.
        raise_exception: If false, a failed check returns its result too.
        axes: Names for the axes of arguments, as in {"x": "rows hidden"}.
        sizes: The sizes that a named axis may have, as in {"hidden": [64, 128]}.
        where: A predicate on named axes, as in `lambda hidden: hidden % 8 == 0`.
        inputs: For a tensor, (lowest, highest) or a function of `shape` and of named axes. For
            another argument, a list of values or a function of named axes.
        overwrites: The arguments that `fn` may write to, or "cotangent", or "output".
        forward_only: Check no gradients.
        second_order: Also check gradients of gradients.
        non_finite: Also try NaN and infinities. If false, the kernel makes no promise for them.
        empty: Also try axes of size 0.
        skip: Groups of cases to leave out, such as "layouts".
        names: For modules, the names in `fn` of the reference's parameters or submodules.
        level: "example", "quick", "full" or "deep".
        seed: Changes the data of the derived cases.
        out: A folder for the HTML report and results.json.
    """
    __tracebackhide__ = True
    started = time.time()
    for role, given in (("fn", fn), ("reference", reference)):
        if not callable(given):
            raise HarnessError(
                f"{role} is a {type(given).__name__}. Give the function itself, and not its result."
            )
    mappings = {"axes": axes, "sizes": sizes, "inputs": inputs, "names": names}
    for option, given_map in mappings.items():
        if not isinstance(given_map, Mapping | None):
            raise HarnessError(f"{option} is a {type(given_map).__name__}. Give a dict, by name.")
    example = read_example([fn, reference], args, kwargs)
    overwrites, skip = ([own] if isinstance(own, str) else own for own in (overwrites, skip))
    contract = Contract(
        *(axes or {}, sizes or {}, where, inputs or {}, overwrites, skip),
        *(forward_only, second_order, non_finite, empty, level, seed),
    )
    contract.validate(example)
    are_modules = isinstance(fn, nn.Module) and isinstance(reference, nn.Module)
    if names and not are_modules:
        raise HarnessError("names pairs up two modules. Leave it out for functions.")
    if out is not None:
        from harness.api.reports import require_folder  # the reports bring Jinja

        require_folder(Path(out))
    own_name = name_of(reference)
    result = Result(name_of(fn), "the reference" if own_name in ("fn", name_of(fn)) else own_name)
    result.device = str(next(iter(example.tensors.values())).device)
    with borrowed_process():
        session = partial(_session, result, fn, reference, example, contract, names or {})
        check_dtypes(result, read_dtypes(dtypes), lambda dtype: nullcontext(session(dtype)))
    if out is not None:
        from harness.api.reports import calling_command, write_result

        write_result(result, contract, started, Path(out), calling_command())
    if raise_exception and not result.passed:
        raise AssertionError(str(result))
    return result


def _session(
    result: Result,
    fn: Function,
    reference: Function,
    example: Example,
    contract: Contract,
    names: Mapping[str, str],
    dtype: torch.dtype | None,
) -> Session:
    weights = reference.parameters() if isinstance(reference, nn.Module) else ()
    main = example.dtype or next((w.dtype for w in weights if w.is_floating_point()), None)
    example, given = example.in_dtype(dtype, main), (fn, reference)
    fn, reference = (
        in_dtype(side, dtype, role) if isinstance(side, nn.Module) else side
        for side, role in ((fn, "fn"), (reference, "the reference"))
    )
    shown = dtype or main or next((t.dtype for t in example.tensors.values()), torch.float32)
    if not (isinstance(fn, nn.Module) and isinstance(reference, nn.Module)):
        sides = Side(fn), Side(reference)
        space = Space(example, contract, sides[1])
        if contract.order and (others := capture(*sides, *given, space.job(Case("example")))):
            result.note(
                f"no gradient is checked for {plural(others, 'weight')} that only the reference "
                "uses. Pass weights as arguments, or give two modules"
            )
        return Session(result, space, *sides, dtype_name(shown))
    if fn.training != reference.training:
        result.note("one module is in training mode, and the other in eval mode")
    pair = Pair(fn, reference, names)
    space = Space(example, contract, pair.reference)
    if stopped := pair.stop_dropout(space.job(Case("example"))):
        result.note(f"{some(stopped, 3)} ran in eval mode, since dropout cannot be compared")
    locate = partial(first_divergence, pair)
    return Session(result, space, pair.subject, pair.reference, dtype_name(shown), locate)
