"""All the calls that follow from one example, and the job of each case."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from harness.api import trees
from harness.api.bound.units import is_narrow
from harness.api.cases import contents
from harness.api.cases.axes import Axes, Point, moved
from harness.api.cases.case import Case
from harness.api.cases.contents import Content, Request, sampled
from harness.api.cases.indices import Indices
from harness.api.cases.masks import mask_content
from harness.api.cases.slots import Sizes, Slot, elements, shape_of, shrunk, sizes_of
from harness.api.cases.ties import TieFinder
from harness.api.contract import Contract, called_with
from harness.api.example import Example, cast, dtype_name
from harness.api.running.compiler import eagerly
from harness.api.running.global_state import reseed
from harness.api.running.job import Job, Operand, Outcome, in_layout
from harness.api.running.memory import are_same
from harness.api.running.side import Raising, Side
from harness.api.trees import Path
from harness.core.dtypes import INFO
from harness.core.errors import HarnessError

_MOST_DRAWN_FOR_A_TRIAL = 1 << 20


class Space:
    def __init__(self, example: Example, contract: Contract, reference: Side) -> None:
        self.example, self.contract, self._reference = example, contract, reference
        self._sizes = sizes_of(example)
        self._names = {Slot(*dim): name for dim, name in contract.named_dims(example).items()}
        self.given = {example.path_of(name, "inputs"): v for name, v in contract.inputs.items()}
        self._template = trees.mapped(example.arguments, _without_tensor)
        self._values = {
            at: sampled(t) for at, t in example.tensors.items() if at not in example.twins
        }
        self.indices: dict[Path, Indices] = {}
        self.longest: Sizes = {}  # sizes to climb to, where they are past the level's own
        self.contents = {path: self._content(path) for path in self._values}
        self.data = [path for path, content in self.contents.items() if content.is_data]
        marked = [path for path in example.marked if path in self.contents]
        self.differentiated = (marked or self.data) if contract.order else []

    @cached_property
    def axes(self) -> Axes:
        start = shrunk(self._sizes, self.accepts)
        data = [path for path in self.data if path in (self.example.marked or self.data)]
        ignores = partial(self._ignores, start)
        axes = TieFinder(self._sizes, start, self._names, data, self.accepts, ignores).axes()
        for path, indices in self.indices.items():
            leads = [tie.slots[0] for tie in axes.ties]
            is_on_cpu = self.example.tensors[path].is_cpu
            far = 2 * max([indices.high, *self._sizes.values()])
            far = min(far, torch.iinfo(self.example.tensors[path].dtype).max)
            takes_any = self._forward(start, {path: far}) is not None or not is_on_cpu
            indices.find_bound(leads, partial(self._limits, axes, path), takes_any)
        return axes

    @property
    def has_halves(self) -> bool:
        tensors = [*self.example.tensors.values(), *self._reference.parameters.values()]
        return any(is_narrow(tensor.dtype) for tensor in tensors)

    def argument(self, path: Path) -> Any:
        return trees.leaves(self.example.arguments)[path]

    def drop_backward(self) -> None:
        self.contract, self.differentiated = replace(self.contract, forward_only=True), []

    def allows(self, point: Point) -> bool:
        return self.contract.allows(self._named(self.axes.sizes(point)))

    def accepts(self, sizes: Sizes) -> bool:
        return self._forward(sizes) is not None

    def job(self, case: Case) -> Job:
        """Raises ValueError where no data fits the sizes."""
        if case.point is None:
            return self._example_job()
        sizes, use = self.axes.sizes(case.point), case.of_kind("use").get((), "")
        layouts, frozen = case.of_kind("layout"), case.of_kind("frozen")
        values = self._drawn(sizes, case.draw, case.of_kind("values"))
        operands = {
            path: in_layout(tensor, layouts.get(path, ""))._replace(
                needs_gradient=path in self.differentiated and path not in frozen
            )
            for path, tensor in values.items()
        }
        job = self._job(sizes, operands, case.of_kind("argument"))
        for path, first in case.of_kind("shared").items():
            if values[path].shape != values[first].shape:
                raise ValueError("tensors of two shapes cannot be one")
            job.twins[path] = first
        job.only_output = case.of_kind("only_output").get(())
        job.frozen = tuple(path[0] for path in frozen if path not in values)
        job.cotangent_kind = case.of_kind("cotangent").get((), "")
        job.cotangent_layout = case.of_kind("cotangent_layout").get((), "")
        job.seed = self.contract.seed << 20 | case.draw
        job.order = {"no_grad": 0, "second_order": 2}.get(use, job.order)
        if use in ("again", "updated", "retained"):
            job.use, job.other_values = use, self._drawn(sizes, case.draw + (1 << 19), {})
        if use in ("updated", "weights"):
            job.weights = self._other_weights
        return job

    @cached_property
    def _other_weights(self) -> dict[str, Tensor]:
        """A new module's gains are 1 and its biases 0, which hides a kernel that drops them."""
        generator, weights = torch.Generator().manual_seed(self.contract.seed), {}
        for name, weight in self._reference.parameters.items():
            if weight.is_floating_point() and weight.numel():
                noise = torch.randn(weight.shape, generator=generator, device="cpu").to(weight)
                scale = float(weight.detach().float().std(correction=0)) or 0.3
                weights[name] = weight.detach() + noise * scale
        return weights

    def _example_job(self) -> Job:
        operands = {
            path: Operand(
                t.detach(), t.stride(), int(t.storage_offset()) % 64, path in self.differentiated
            )
            for path, t in self.example.tensors.items()
        }
        job = Job(self._template, self.example.positional, operands, dict(self.example.twins))
        job.order, job.seed = self.contract.order, self.contract.seed << 20
        return job

    def _job(self, sizes: Sizes, operands: dict[Path, Operand], plain: Mapping[Path, Any]) -> Job:
        numbers: dict[Path, Any] = {slot.path: n for slot, n in sizes.items() if slot.dim is None}
        for path, given in self.given.items():
            if callable(given) and path not in operands:
                numbers[path] = called_with(given, self._named(sizes), "inputs")
        numbers |= plain
        arguments = trees.mapped(self._template, lambda path, leaf: numbers.get(path, leaf))
        twins = dict(self.example.twins)
        operands = operands | {path: operands[first] for path, first in twins.items()}
        return Job(arguments, self.example.positional, operands, twins, self.contract.order)

    def _named(self, sizes: Sizes) -> dict[str, int]:
        return {name: sizes[slot] for slot, name in self._names.items()}

    def _drawn(self, sizes: Sizes, draw: int, triggers: Mapping[Path, Any]) -> dict[Path, Tensor]:
        drawn, seed = {}, self.contract.seed << 20 | draw
        for path, content in self.contents.items():
            like, shape = self.example.tensors[path], shape_of(path, sizes)
            if 0 in shape:
                drawn[path] = like.new_empty(shape)
                continue
            rng = np.random.default_rng([seed, zlib.crc32(trees.label(path).encode())])
            name = dtype_name(like.dtype) if dtype_name(like.dtype) in INFO else "float16"
            position = self.data.index(path) if path in self.data else 0
            filled = content.fill(
                Request(rng, seed, shape, sizes, name, position, triggers.get(path, ""))
            )
            values = filled if isinstance(filled, Tensor) else torch.from_numpy(np.array(filled))
            drawn[path] = cast(values.detach(), like.dtype).to(like.device)
        return drawn

    def _forward(self, sizes: Sizes, filled: Mapping[Path, int] = {}) -> Outcome | None:
        """The reference's result, or None if it raises. `filled` gives a tensor one value."""
        tensors = {path: self.example.tensors[path] for path in self.contents}
        try:
            if elements(sizes) > _MOST_DRAWN_FOR_A_TRIAL:
                values = {
                    at: t.new_zeros(()).expand(shape_of(at, sizes)) for at, t in tensors.items()
                }
            else:
                values = self._drawn(sizes, 0, {})
            for path, value in filled.items():
                # On a GPU, an index out of range would end every later call of the process.
                values = {at: tensor.cpu() for at, tensor in values.items()}
                values[path] = torch.full_like(values[path], value)
            job = self._job(sizes, {path: Operand(t) for path, t in values.items()}, {})
            job.order = 0
            # Fused attention does not compare the lengths of k and v, and reads past the shorter.
            with eagerly(), sdpa_kernel(SDPBackend.MATH):
                return self._reference.run(job)
        except (Raising, ValueError):
            return None

    def _ignores(self, sizes: Sizes, slot: Slot) -> bool:
        one, other = self._forward(sizes), self._forward({**sizes, slot: sizes[slot] // 2})
        if one is None or other is None:
            return False
        pairs = zip(one.results.values(), other.results.values(), strict=False)
        return all(are_same(a, b) for a, b in pairs if isinstance(a, Tensor))

    def _limits(self, axes: Axes, path: Path, slot: Slot) -> bool:
        """Whether the reference takes indices below this size and no others, also as it grows."""
        tie = next(tie for tie in axes.ties if slot in tie.slots)
        points = [axes.start, *(moved(axes.start, at, 2 * axes.start[at]) for at in tie.axes[:1])]
        taken = [
            [self._forward(sizes, {path: sizes[slot] + step}) is not None for step in (-1, 0)]
            for sizes in map(axes.sizes, points)
        ]
        return all(pair == [True, False] for pair in taken)

    def _content(self, path: Path) -> Content:
        values, tensor, name = self._values[path], self.example.tensors[path], trees.label(path)
        is_float = tensor.is_floating_point()
        if callable(given := self.given.get(path)):
            return Content(partial(self._generated, name, given), is_float)
        if given is not None and is_float:
            return contents.within(*given)
        if given is not None:
            return Content(lambda r: np.asarray(r.rng.integers(given[0], given[1] + 1, r.shape)))
        if mask := mask_content(values, name, tensor.dtype == torch.bool):
            return mask
        if is_float:
            return self._float_content(path)
        if tensor.is_complex():  # of size 1 throughout, it is a table of rotations
            return contents.resampled(values)._replace(is_data=not np.allclose(abs(values), 1))
        if tensor.itemsize == 1 or not values.size:
            return contents.resampled(values)
        own = [slot for slot in self._sizes if slot.path == path]
        ignored = [int(n) for at, n in self.example.numbers.items() if "ignore" in str(at[0])]
        whole = np.asarray(tensor.cpu().long().numpy())
        self.indices[path] = Indices(
            whole, name, own, self._sizes, ignored[: len(self.indices) == 0]
        )
        return self.indices[path].content

    def _float_content(self, path: Path) -> Content:
        values = self._values[path]
        others = {at: self._values[at] for at in self.example.floats if at in self._values}
        for at, other in others.items():
            if at != path and contents.is_rotation(values, other):
                return contents.rotation(values, list(others).index(path) < list(others).index(at))
        # Beside data of both signs, one sign is a choice. Data from `torch.rand` alone is not.
        is_chosen = any(other.size and other.min() < 0 < other.max() for other in others.values())
        is_gain = path in self.example.marked and bool(values.size) and values.max() > 1
        return contents.float_content(values, is_chosen and not is_gain)

    def _generated(self, name: str, generator: Any, request: Request) -> Tensor:
        reseed(int(request.rng.integers(1 << 62)))
        known = {**self._named(request.sizes), "shape": request.shape}
        made = called_with(generator, known, "inputs")
        if not isinstance(made, Tensor) or made.shape != request.shape:
            shown = (
                f"the shape {tuple(made.shape)}" if isinstance(made, Tensor) else f"{made!r:.40}"
            )
            raise HarnessError(
                f"inputs: the function of {name} gives {shown}, where a tensor of the shape "
                f"{request.shape} is needed. Let it take `shape`."
            )
        return made


def _without_tensor(path: Path, leaf: Any) -> Any:
    return None if isinstance(leaf, Tensor) else leaf
