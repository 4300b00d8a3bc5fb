"""Deals a run's groups out to its shards."""

import hashlib
import re
from collections.abc import Collection
from typing import NamedTuple

from harness.core.errors import HarnessError
from harness.core.results import Selection

MOST_SHARDS = 10_000
DTYPE_JOINER = "+"  # in the name of an item that runs several groups


class Group(NamedTuple):
    op: str
    group: str
    dtype: str


class ShardNumber(NamedTuple):
    """`--shard I/N`."""

    number: int
    of: int

    @classmethod
    def parse(cls, text: str) -> "ShardNumber":
        found = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
        if not found or not 1 <= int(found[1]) <= int(found[2]) <= MOST_SHARDS:
            raise HarnessError(
                f'--shard cannot be "{text}". Give I/N, such as 2/4, with I from 1 to N and N at '
                f"most {MOST_SHARDS:,}."
            )
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.of}"

    def share(self, groups: Collection[Group]) -> set[Group]:
        """This shard's groups. They are sorted and dealt in turn, so that costs are even."""
        ordered = sorted(groups, key=lambda group: (group.dtype, group.group, group.op))
        return set(ordered[self.number - 1 :: self.of])


def selection_of(groups: Collection[Group]) -> Selection:
    names = "\n".join(sorted(map(" ".join, groups)))
    return {
        "ops": sorted({group.op for group in groups}),
        "dtypes": sorted({group.dtype for group in groups}),
        "groups": len(groups),
        "digest": hashlib.sha256(names.encode()).hexdigest()[:12],
    }
