"""Where a framework's ops run: in this process or in another. Needs only numpy."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from harness.adapters.base import Unsupported
from harness.adapters.lookup import Provider
from harness.backends.failures import Died, Raised
from harness.backends.job import Job, Outcome
from harness.core.expr.tree import Definition, Tree

Request: TypeAlias = tuple[Job, bool]  # with whether to go backward too
Answer: TypeAlias = Outcome | Raised | Unsupported


class AdapterInfo(NamedTuple):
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
    # Each value that an entry demands through `only`: the op, the parameter, and an expression.
    demands: tuple[Sequence[str], ...] = ()
    compiles: bool = False
    renamed: tuple[str, ...] = ()  # the keys of its `renames`
    conjugates_gradients: bool = True

    @classmethod
    def from_plain(cls, fields: Iterable[Any]) -> "AdapterInfo":
        """From its JSON, in which tuples are lists."""
        return cls._make(tuple(item) if isinstance(item, list) else item for item in fields)

    @property
    def is_numeric(self) -> bool:
        """Finite differences run the subject's own forward, so agreeing with it proves nothing."""
        return self.name == "numeric"


@dataclass(frozen=True)
class Role:
    """Subject, reference or truth. They differ in which ops run by a formula."""

    name: str
    definitions: Callable[[str], Definition | None]
    formula_for: Callable[[Definition], Tree | None]


class Host(ABC):
    @property
    @abstractmethod
    def info(self) -> AdapterInfo: ...

    @abstractmethod
    def provider(self, op: str) -> Provider: ...

    def has(self, op: str) -> bool:
        return self.provider(op) in ("own", "stock")

    @abstractmethod
    def execute(self, job: Job, role: Role, backward: bool) -> Outcome:
        """What the framework does wrong comes as `Raised`, and a limit as `Unsupported`."""

    def answers(self, requests: Sequence[Request], role: Role) -> list[Answer]:
        """Answers the requests in order. If the process dies, that is the last answer."""
        answers: list[Answer] = []
        for job, backward in requests:
            try:
                answers.append(self.execute(job, role, backward).copied())
            except (Raised, Unsupported) as error:
                answers.append(error)
                if isinstance(error, Died):
                    break
        return answers

    @abstractmethod
    def examine(self) -> list[tuple[str, str, str]]:
        """The known-answer checks of the adapter: what was checked, the status, and the detail."""

    @abstractmethod
    def close(self) -> None:
        """End any process that it started. It starts another if it is used again."""
