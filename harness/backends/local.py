"""A framework in this process. Needs only numpy."""

from contextlib import nullcontext, suppress
from functools import cached_property, partial

from harness.adapters.base import Adapter, Unsupported, declared_dtypes
from harness.adapters.doctor.checks import examine
from harness.adapters.lookup import Provider, user_entries
from harness.adapters.tensor_ops import DeviceChosen
from harness.backends.admission import admit, demands_of
from harness.backends.allocator import keep_freed_memory
from harness.backends.conjugation import converted_job, converted_outcome
from harness.backends.describer import Describer
from harness.backends.failures import Raised
from harness.backends.host import AdapterInfo, Host, Role
from harness.backends.job import Job, Outcome
from harness.backends.noise import NoisyRunner
from harness.backends.ops import Ops
from harness.backends.runner import Runner
from harness.backends.state import StateRunner
from harness.backends.transforms import TransformRunner, looped, transposed
from harness.core.dtypes import KNOWN, is_available
from harness.core.errors import HarnessError
from harness.core.transform import JVP_AND_VMAP
from harness.samples.overlaps import OVERLAPS


class LocalHost(Host):
    def __init__(self, adapter: Adapter) -> None:
        self.adapter, self._ops = adapter, Ops(adapter)
        keep_freed_memory()

    @cached_property
    def info(self) -> AdapterInfo:
        adapter, stock, free_gigabytes = self.adapter, self.adapter._stock, 0.0
        with suppress(Exception):  # a device that cannot be used is for `examine` to report
            free_gigabytes = adapter._free_gigabytes()
        return AdapterInfo(
            str(adapter.name or type(adapter).__name__),
            str(adapter.version),
            str(adapter.device),
            tuple(
                name for name in KNOWN if name in declared_dtypes(adapter) and is_available(name)
            ),
            bool(adapter.zero_dim),
            tuple(map(str, user_entries(adapter))),
            tuple(map(str, adapter.notes)),
            adapter._taken_options,
            stock is not None,
            tuple(
                method
                for method in ("accumulate", "structure", "jvp", "vmap")
                if stock and getattr(type(adapter), method) is not getattr(type(stock), method)
            ),
            free_gigabytes,
            tuple(demands_of(adapter)),
            bool(adapter.compiles),
            tuple(adapter.renames),
            conjugates_gradients=bool(adapter.conjugates_gradients),
        )

    def provider(self, op: str) -> Provider:
        try:
            return self._ops.look_up(op).provider
        except HarnessError:
            raise
        except Exception as error:
            raise HarnessError(
                f'the adapter {self.info.name} is broken: looking up "{op}" raises '
                f"{Raised.of(error)}. Correct it and run again."
            ) from None

    def execute(self, job: Job, role: Role, backward: bool) -> Outcome:
        is_subject = role.name == "subject"
        self._ops.called.clear()
        try:
            if job.watched is not None:
                return Describer(self._ops, role.definitions, role.formula_for).describe(job)
            if job.asks:
                return admit(self._ops, role, job)
            with (
                self.adapter._poisoning_memory() if is_subject else nullcontext(),
                self.adapter._flushing_denormals() if job.flushes else nullcontext(),
            ):
                outcome = self._outcome(job, role, backward)
        except (HarnessError, Unsupported, Raised):
            raise
        except DeviceChosen as choice:
            definition = role.definitions(job.op)
            assert definition is not None
            raise HarnessError(
                f"{definition.place}: {choice}, which names a device. A spec cannot choose one, "
                "since some are files. Remove it, and choose the device with --subject."
            ) from None
        except SystemExit as error:
            raise Raised.of(error) from error
        except Exception as error:
            dtypes = [leaf.operand.dtype for leaf in job.leaves if leaf.operand.is_data]
            if is_subject and self.adapter._device_lacks(error, dtypes):
                raise Unsupported(f"the device has no kernel: {Raised.of(error)}") from error
            raise Raised.of(error, self.adapter._lacks_kernel(error)) from error
        if self.adapter._stock:
            outcome.called = sorted(self._ops.called)
        return outcome

    def _outcome(self, job: Job, role: Role, backward: bool) -> Outcome:
        is_subject, aliases = role.name == "subject", []
        parts = self._ops, role.definitions, role.formula_for
        if job.finds_aliases or (is_subject and job.use == "overwritten"):
            aliases = StateRunner(*parts).aliases(job, backward)
        # Overlapping operands are strided, and so may meet the reference's own faults of layout.
        overlaps = (
            job.use in OVERLAPS and role.name == "reference" and self.adapter.aliases_like_torch
        )
        runner = StateRunner(*parts, is_subject) if is_subject or overlaps else Runner(*parts)
        runner = NoisyRunner(runner, job.noise) if job.noise else runner
        if job.output_phase in JVP_AND_VMAP:
            return self._transformed(runner, job, role, backward)
        outcome = self._computed(runner, job, backward)
        outcome.aliases = aliases
        return outcome

    def _transformed(self, plain: Runner, job: Job, role: Role, backward: bool) -> Outcome:
        is_subject, is_jvp = role.name == "subject", job.output_phase == "jvp"
        if is_subject or (is_jvp and self.info.is_numeric):
            own = TransformRunner(self._ops, role.definitions, role.formula_for, is_subject)
            return self._computed(own, job, backward)
        compute = partial(self._computed, plain)
        # In float64 the reference would only repeat the truth. By rows, it is a second opinion.
        by_rows = role.name == "reference" and job.leaves[-1].operand.dtype == "float64"
        return transposed(compute, job, by_rows) if is_jvp else looped(compute, job, backward)

    def _computed(self, runner: Runner, job: Job, backward: bool) -> Outcome:
        compute = runner.run if backward else runner.forward
        if self.adapter.conjugates_gradients:
            return compute(job)
        return converted_outcome(job, compute(converted_job(job)))

    def examine(self) -> list[tuple[str, str, str]]:
        return examine(self.adapter)

    def close(self) -> None:
        self.adapter._close()
