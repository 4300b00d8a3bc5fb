"""Turns a valid call into a case, and applies one trigger to a case where it makes sense."""

from collections.abc import Iterable, Iterator
from typing import Any

from harness.catalogue.geometry import Call
from harness.catalogue.spec import Example, Spec
from harness.core.dtypes import INFO
from harness.core.errors import suggestion
from harness.core.sample import Case, Operand
from harness.samples.layouts import LAYOUTS, suits
from harness.samples.values import NOT_FINITE, TRIGGERS

GRAPH_USES = ("shared", "residual", "diamond", "unused", "again")
COTANGENTS = ("ones", "transposed", "expanded", "stepped")
_FIXED_DTYPES = {"index": "int64", "mask": "bool"}


class Variations:
    def __init__(self, spec: Spec, group: str, dtype: str, seed: int) -> None:
        self.spec, self.group, self.dtype, self.seed = spec, group, dtype, seed
        self.options = {one.name: one.options for one in spec.inputs}
        self._plain: dict[Call, Case] = {}

    def plain(self, call: Call) -> Case:
        if call not in self._plain:
            self._plain[call] = self._case_of(call)
        return self._plain[call]

    def _case_of(self, call: Call) -> Case:
        operands = []
        for one, slot, shape in call.shapes:
            dtype = _FIXED_DTYPES.get(one.options.kind, self.dtype)
            operands.append(Operand(one.name, slot, shape, dtype, self.wants_grad(one.name, dtype)))
        return Case(
            *(self.spec.op, self.group, self.dtype, self.seed, tuple(operands), call.params),
            terms=call.terms,
            names=call.names,
        )

    def wants_grad(self, name: str, dtype: str) -> bool:
        return self.spec.settings.backward and self.options[name].grad and dtype in INFO

    def data_operands(self, case: Case) -> list[int]:
        return [at for at, one in enumerate(case.operands) if self.options[one.name].kind == "data"]

    def with_values(self, case: Case, trigger: str) -> Iterator[Case]:
        """The trigger in all operands at once, in each in turn, or both, as the trigger asks."""
        targets = [at for at, one in enumerate(case.operands) if self._takes(one, trigger)]
        mode = TRIGGERS[trigger].operands
        # Large values in every operand of a product overflow, and prove nothing.
        together = mode == "all" or (mode == "both" and self.spec.settings.elementwise)
        if together and len(targets) > 1:
            yield changed(case, targets, values=trigger)
        if mode != "all" or len(targets) == 1:
            for at in targets:
                yield changed(case, [at], values=trigger)

    def _takes(self, operand: Operand, trigger: str) -> bool:
        options = self.options[operand.name]
        if options.kind != "data":
            return options.kind == "mask" and trigger == "masked_row"
        refused = options.ordinary or (options.confined and trigger in NOT_FINITE)
        return not refused and 0 not in operand.shape

    def with_layout(self, case: Case, layout: str) -> Iterator[Case]:
        for at, one in enumerate(case.operands):
            repeats = layout == "expanded" and self.options[one.name].distinct_along is not None
            if suits(layout, one.shape) and not repeats and not one.scalar:
                yield changed(case, [at], layout=layout)

    def is_safe(self, case: Case) -> bool:
        unsafes = self.spec.settings.skip_layouts
        return not unsafes or not any(
            one.name in unsafe.of
            and one.layout in ([unsafe.layout] if unsafe.layout else LAYOUTS)
            and not (unsafe.frozen and one.grad)
            for unsafe in unsafes
            for one in case.operands
        )

    def with_use(self, case: Case, use: str) -> Iterator[Case]:
        needing = [at for at, one in enumerate(case.operands) if one.grad]
        if not needing:
            return
        if use in COTANGENTS:
            yield case.but(cotangent=use)
        elif use == "subsets":
            subsets = [[at] for at in needing] if len(needing) > 1 else []
            if len(needing) > 2:
                subsets += [[other for other in needing if other != at] for at in needing]
            for kept in [*subsets, []]:
                labels = ",".join(case.operands[at].label for at in kept) or "nothing"
                dropped = [at for at in needing if at not in kept]
                yield changed(case, dropped, grad=False).but(use=f"grad_of:{labels}")
        elif use != "shared" or self._can_share([case.operands[at] for at in needing[:2]]):
            yield case.but(use=use)

    def _can_share(self, operands: list[Operand]) -> bool:
        limits = [self.options[one.name].domain for one in operands]
        confined = self.options[operands[-1].name].confined and limits[0] != limits[-1]
        alike = {(one.shape, one.layout, one.values) for one in operands}
        return len(operands) == 2 and len(alike) == 1 and not confined

    def set_up(self, case: Case, example: Example) -> Case:
        """Apply what a literal case says beyond its shapes, parameters and values."""
        setting, labels = example.setting, [one.label for one in case.operands]
        for label in {*setting.dtypes, *setting.numbers, *setting.layouts, *setting.frozen}:
            if label not in labels:
                raise example.place.error(f'no operand is "{label}". {suggestion(label, labels)}')
        for at, label in enumerate(labels):
            if label in setting.dtypes or label in setting.numbers:
                dtype = setting.dtypes.get(label, "float64")
                case = self.with_dtype(case, at, dtype, scalar=label in setting.numbers)
            if layout := setting.layouts.get(label):
                if not suits(layout, case.operands[at].shape):
                    raise example.place.error(f"{label} is too small to be {layout}. Enlarge it.")
                case = changed(case, [at], layout=layout)
            if label in setting.frozen:
                case = changed(case, [at], grad=False)
        if setting.use == "shared" and not any(self.with_use(case, "shared")):
            raise example.place.error("only two operands that are alike can be shared.")
        if not self.is_safe(case):
            raise example.place.error('"skip_layouts" rules this case out. Remove one of the two.')
        use, cotangent = setting.use or "", setting.cotangent_layout or ""
        return case.but(use=use, cotangent=cotangent, cotangent_values=example.cotangent)

    def with_dtype(self, case: Case, at: int, dtype: str, scalar: bool = False) -> Case:
        if scalar:
            return changed(case, [at], dtype=dtype, scalar=True, shape=(), grad=False)
        return changed(case, [at], dtype=dtype, grad=self.wants_grad(case.operands[at].name, dtype))


def changed(case: Case, positions: list[int], **changes: Any) -> Case:
    operands = list(case.operands)
    for at in positions:
        operands[at] = operands[at]._replace(**changes)
    return case.but(operands=tuple(operands))


def keeping_values(cases: Iterable[Case]) -> list[Case]:
    """Less those in which expanding an operand would discard the values placed in it."""
    return [
        case
        for case in cases
        if not any(one.layout == "expanded" and one.values for one in case.operands)
    ]
