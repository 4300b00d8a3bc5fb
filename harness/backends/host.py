"""Where a framework's ops run: in this process, or through `harness.remote` in another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from harness.adapters.base import Adapter, Unsupported
from harness.adapters.doctor.checks import examine
from harness.adapters.lookup import Provider, user_entries
from harness.adapters.tensor_ops import DeviceChosen
from harness.backends.describer import Describer
from harness.backends.failures import Died, Raised
from harness.backends.joint_backward import JointRunner
from harness.backends.noise import NoisyRunner
from harness.backends.runner import Job, Ops, Outcome, Runner
from harness.core.dtypes import ALL, is_available
from harness.core.errors import HarnessError
from harness.core.expr.tree import Definition, Tree

Request: TypeAlias = tuple[Job, bool]  # with whether to go backward too
Answer: TypeAlias = Outcome | Raised | Unsupported


class Facts(NamedTuple):
    """What an adapter declares."""

    name: str
    version: str
    device: str
    dtypes: tuple[str, ...]
    zero_dim: bool
    overrides: tuple[str, ...]  # the names that the user put in its `ops`
    notes: tuple[str, ...]
    options: tuple[str, ...] = ()  # those that were chosen
    adds_to_stock: bool = False  # whether the ops that it does not replace are plain torch's
    own_methods: tuple[str, ...] = ()  # if so, those of the optional ones that it replaces
    free_gigabytes: float = 0  # on its device, where that is known

    @classmethod
    def from_plain(cls, fields: Iterable[Any]) -> "Facts":
        """From its JSON, in which tuples are lists."""
        return cls._make(tuple(one) if isinstance(one, list) else one for one in fields)

    @property
    def is_numeric(self) -> bool:
        """Finite differences run the subject's own forward, so agreeing with it proves nothing."""
        return self.name == "numeric"


@dataclass(frozen=True)
class Role:
    """Subject, reference or truth. They differ in which ops run by a spec's formula."""

    name: str
    definitions: Callable[[str], Definition | None]
    formula_for: Callable[[Definition], Tree | None]


class Host(ABC):
    @property
    @abstractmethod
    def facts(self) -> Facts: ...

    @abstractmethod
    def provider(self, op: str) -> Provider: ...

    def has(self, op: str) -> bool:
        return self.provider(op) in ("own", "stock")

    @abstractmethod
    def execute(self, job: Job, role: Role, backward: bool) -> Outcome:
        """What the framework does wrong comes as `Raised`, and a limit as `Unsupported`."""

    def answers(self, requests: Sequence[Request], role: Role) -> list[Answer]:
        """To the first requests, and at least one: a death ends the list."""
        answers: list[Answer] = []
        for job, backward in requests:
            try:
                answers.append(self.execute(job, role, backward).copied())
            except (Raised, Unsupported) as error:
                answers.append(error)
                if isinstance(error, Died):
                    break
        return answers

    def run_jointly(self, jobs: Sequence[Job], role: Role) -> list[Outcome]:
        """The outcomes of joinable jobs, or none, where each has to be run by itself."""
        return []

    @abstractmethod
    def examine(self) -> list[tuple[str, str, str]]:
        """The known-answer checks of the adapter: what was checked, the status, and the detail."""

    @abstractmethod
    def close(self) -> None:
        """End any process that it started. It starts another if it is used again."""


class LocalHost(Host):
    def __init__(self, adapter: Adapter) -> None:
        self.adapter, self._ops = adapter, Ops(adapter)

    @cached_property
    def facts(self) -> Facts:
        adapter, stock, free_gigabytes = self.adapter, self.adapter._stock, 0.0
        with suppress(Exception):  # a device that cannot be used is for `examine` to report
            free_gigabytes = adapter._free_gigabytes()
        return Facts(
            str(adapter.name or type(adapter).__name__),
            str(adapter.version),
            str(adapter.device),
            tuple(name for name in ALL if name in adapter.dtypes and is_available(name)),
            bool(adapter.zero_dim),
            tuple(map(str, user_entries(adapter))),
            tuple(map(str, adapter.notes)),
            adapter._taken_options,
            stock is not None,
            tuple(
                method
                for method in ("accumulate", "structure")
                if stock and getattr(type(adapter), method) is not getattr(type(stock), method)
            ),
            free_gigabytes,
        )

    def provider(self, op: str) -> Provider:
        try:
            return self._ops.look_up(op).provider
        except HarnessError:
            raise
        except Exception as error:
            raise HarnessError(
                f'the adapter {self.facts.name} is broken: looking up "{op}" raises '
                f"{Raised.of(error)}. Correct it and run again."
            ) from None

    def execute(self, job: Job, role: Role, backward: bool) -> Outcome:
        is_subject = role.name == "subject"
        runner = Runner(self._ops, role.definitions, role.formula_for, is_subject)
        runner = NoisyRunner(runner, job.noise) if job.noise else runner
        self._ops.called.clear()
        try:
            if job.watched is not None:
                return Describer(self._ops, role.definitions, role.formula_for).describe(job)
            outcome = runner.run(job) if backward else runner.forward(job)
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
            dtypes = [leaf.operand.dtype for leaf in job.leaves if leaf.is_data]
            if is_subject and self.adapter._device_lacks(error, dtypes):
                raise Unsupported(f"the device has no kernel: {Raised.of(error)}") from error
            raise Raised.of(error, self.adapter._lacks_kernel(error)) from error
        if self.adapter._stock:
            outcome.called = sorted(self._ops.called)
        return outcome

    def run_jointly(self, jobs: Sequence[Job], role: Role) -> list[Outcome]:
        if self.adapter._runs_jointly:
            with suppress(Exception):  # alone, the job that raised will raise again
                return JointRunner(self._ops, role.definitions, role.formula_for).run_all(jobs)
        return []

    def examine(self) -> list[tuple[str, str, str]]:
        return examine(self.adapter)

    def close(self) -> None:
        self.adapter._close()
