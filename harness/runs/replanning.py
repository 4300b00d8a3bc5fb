"""Gives records their samples back, where they came from a worker or from `results.json`.

A sample follows from its spec, level and seed, which is far less to send or store than itself.
A fitted one also needs the changes that its group's record holds.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from harness.adapters import numeric
from harness.catalogue.fitted import every_source, fitted_cases
from harness.catalogue.plan import plan
from harness.catalogue.spec import Spec
from harness.catalogue.targets import Targets
from harness.core.results import LEVELS, GroupRecord, Results
from harness.core.sample import Sample
from harness.findings.known.apply import Planner


class StoredPlan:
    """The samples that a stored run had, and the entries of `structure` for other subjects too."""

    def __init__(self, results: Results, targets: Targets) -> None:
        self.targets, self.level, self.seed = targets, results["level"], results["seed"]
        self._is_numeric = results["reference"]["name"] == "numeric"
        self._compiles = results.get("thinned", False)

    def samples(self, spec: Spec, group: str, dtype: str) -> list[Sample]:
        planned = plan(spec, group, dtype, self.level, self.seed, compiles=self._compiles)
        return [sample for sample in planned if not self._is_numeric or numeric.suits(sample)]


def restore_samples(groups: Iterable[GroupRecord], planner: Planner) -> None:
    for group in groups:
        if "samples" not in group and group["op"] in planner.targets:
            group["samples"] = _PlannedOnDemand(planner, group)


class _PlannedOnDemand(Mapping[str, Sample]):
    """Most ops have no failure, and nobody asks for their samples."""

    def __init__(self, planner: Planner, group: GroupRecord) -> None:
        self._planner, self._group = planner, group

    @cached_property
    def _by_id(self) -> dict[str, Sample]:
        spec = self._planner.targets.catalogue[self._group["op"]]
        samples = self._planner.samples(spec, self._group["group"], self._group["dtype"])
        return {sample.id: sample for sample in (*samples, *self._fitted(spec))}

    def _fitted(self, spec: Spec) -> Iterator[Sample]:
        record, planner = self._group, self._planner
        left = dict(record.get("fitted", {}))
        for level in (planner.level, *LEVELS):  # --case takes a case of any level
            if left:
                sources = every_source(spec, record["group"], record["dtype"], level, planner.seed)
                yield from fitted_cases(spec, sources, lambda source: left.pop(source.id, None))

    def __getitem__(self, case_id: str) -> Sample:
        return self._by_id[case_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)
